#include "engine/context.h"

#include "charts/tailor.h"
#include "engine/tested-words.h"

static AdjTailoring tailoring_of(const AdjState *state, const GArray *patches)
{
    const AdjRecord *game = adj_state_game(state);
    return (AdjTailoring){adj_record_text(game, ADJ_GAME_SCALE), adj_record_get(game, ADJ_GAME_SWITCHES),
                          patches};
}

AdjCharts *adj_charts_for_state(const AdjCharts *base, const AdjState *state, GError **error)
{
    g_autoptr(GArray) patches = adj_state_patches(state);
    AdjTailoring tailoring = tailoring_of(state, patches);
    return adj_charts_tailor(base, &tailoring, error);
}

AdjCharts *adj_charts_amended(const AdjContext *context, const GArray *changes, GArray **all, GError **error)
{
    g_autoptr(GArray) before = adj_state_patches(context->state);
    AdjTailoring tailoring = tailoring_of(context->state, before);
    g_autoptr(GArray) after = adj_patches_amend(context->base_charts, &tailoring, changes, error);
    if (!after)
        return NULL;
    if (all)
        *all = g_array_ref(after);
    return adj_charts_with_patches(context, after, error);
}

AdjCharts *adj_charts_with_patches(const AdjContext *context, const GArray *patches, GError **error)
{
    AdjTailoring tailoring = tailoring_of(context->state, patches);
    g_autoptr(AdjCharts) charts = adj_charts_tailor(context->base_charts, &tailoring, error);
    if (!charts ||
        !adj_check_tested_words(context->system, context->base_charts, context->charts, charts, error))
        return NULL;
    return g_steal_pointer(&charts);
}

gboolean adj_changes_correct_charts(const GArray *changes)
{
    for (guint i = 0; i < changes->len; i++)
        if (g_array_index(changes, AdjChange, i).kind == &adj_correction_kind)
            return TRUE;
    return FALSE;
}

AdjValue adj_default_switches(const AdjCharts *charts)
{
    AdjValue on = ADJ_NONE;
    for (guint i = 0; i < charts->switches->len; i++)
        if (g_array_index(charts->switches, AdjSwitch, i).on_by_default)
            on = adj_list_append(on, adj_word(g_array_index(charts->switches, AdjSwitch, i).id));
    return on;
}

gboolean adj_changes_touch_charts(const GArray *changes)
{
    for (guint i = 0; i < changes->len; i++) {
        const AdjChange *change = &g_array_index(changes, AdjChange, i);
        if (change->kind == &adj_correction_kind ||
            (change->key == ADJ_GAME_KEY &&
             (change->field == ADJ_GAME_SCALE || change->field == ADJ_GAME_SWITCHES)))
            return TRUE;
    }
    return FALSE;
}

AdjValue adj_switches_with(const AdjCharts *charts, const char *id, gboolean on)
{
    AdjValue list = ADJ_NONE;
    for (guint i = 0; i < charts->switches->len; i++) {
        const AdjSwitch *option = &g_array_index(charts->switches, AdjSwitch, i);
        if (g_str_equal(option->id, id) ? on : option->on)
            list = adj_list_append(list, adj_word(option->id));
    }
    return list;
}

gboolean adj_context_knows(const AdjContext *context, const AdjRecord *record)
{
    return adj_seat_knows(context->state, context->seat, record);
}
