#include "engine/context.h"

#include "charts/tailor.h"

AdjCharts *adj_charts_with_patches(const AdjCharts *base, const AdjState *state, const AdjPatch *more,
                                   guint n_more, GError **error)
{
    g_autoptr(GArray) patches = g_array_new(FALSE, FALSE, sizeof(AdjPatch));
    for (const AdjRecord *record = NULL; (record = adj_state_next(state, record, ADJ_WHO_OTHER));) {
        if (record->kind != &adj_correction_kind)
            continue;
        AdjPatch patch = {adj_record_text(record, ADJ_CORRECTION_ID),
                          adj_record_text(record, ADJ_CORRECTION_VALUE)};
        if (patch.id && patch.value)
            g_array_append_val(patches, patch);
    }
    g_array_append_vals(patches, more, n_more);

    const AdjRecord *game = adj_state_game(state);
    AdjTailoring tailoring = {adj_record_text(game, ADJ_GAME_SCALE), adj_record_get(game, ADJ_GAME_SWITCHES),
                              &g_array_index(patches, AdjPatch, 0), patches->len};
    return adj_charts_tailor(base, &tailoring, error);
}

AdjCharts *adj_charts_for_state(const AdjCharts *base, const AdjState *state, GError **error)
{
    return adj_charts_with_patches(base, state, NULL, 0, error);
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
