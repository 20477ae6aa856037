#include "session/order/repeats.h"

#include <glib/gi18n-lib.h>

#include "engine/kit/troops.h"
#include "engine/order/edit.h"
#include "engine/order/parse.h"
#include "engine/order/short-form.h"

enum { FIRER, TARGET };

static void clear_repeat(gpointer data)
{
    AdjRepeat *repeat = data;

    g_free(repeat->label);
    g_free(repeat->line);
}

static gboolean has_fled(const AdjContext *context, const AdjRecord *unit)
{
    return !adj_unit_is_present(context->state, unit) ||
           adj_rung_is_broken(context->charts, adj_rung_of(context->charts, unit));
}

static gboolean any_stands(const AdjContext *context, const AdjRecord *record)
{
    if (record->who & ADJ_WHO_UNIT)
        return !has_fled(context, record);

    g_autoptr(GPtrArray) children = adj_army_children(context->state, record);

    for (guint i = 0; i < children->len; i++) {
        const AdjRecord *child = adj_records_get(children, i);

        if ((child->who & (ADJ_WHO_TROOPS | ADJ_WHO_FORMATION)) && any_stands(context, child))
            return TRUE;
    }
    return FALSE;
}

static gboolean names_the_fled(const AdjContext *context, const AdjFilling *slot)
{
    for (guint i = 0; i < adj_list_length(slot->value); i++) {
        if (!any_stands(context, adj_state_get(context->state, adj_value_key(adj_list_item(slot->value, i)))))
            return TRUE;
    }
    return FALSE;
}

/* NULL unless the letter comes to a shot that has a target, between units that are still where they were. */
static AdjOrder *shot_for(const AdjContext *context, const char *letter)
{
    g_autofree char *line = adj_short_form_fill(context, letter, TRUE);
    g_autoptr(AdjOrder) shot = line != NULL ? adj_order_parse(context, line) : NULL;

    if (shot == NULL || shot->slots[TARGET].text == NULL || names_the_fled(context, &shot->slots[FIRER]) ||
        names_the_fled(context, &shot->slots[TARGET]))
        return NULL;
    return g_steal_pointer(&shot);
}

/* It takes the label. `firer` may be NULL, for the umpire to choose one. */
static void offer(GArray *repeats, const AdjContext *context, const char *key, char *label,
                  const AdjOrder *shot, const char *firer)
{
    g_autofree char *line = adj_order_with_slot(context, shot, FIRER, firer);
    AdjRepeat repeat = {key, label, g_strconcat(line, " ", NULL)};

    g_array_append_val(repeats, repeat);
}

GArray *adj_repeats_offered(AdjPending *pending)
{
    const AdjContext *context = adj_pending_get_context(pending);
    GArray *repeats = g_array_new(FALSE, FALSE, sizeof(AdjRepeat));

    g_array_set_clear_func(repeats, clear_repeat);
    if (adj_pending_get_ruling(pending) != NULL)
        return repeats;

    g_autoptr(AdjOrder) reply = shot_for(context, "x");
    g_autoptr(AdjOrder) same = shot_for(context, "t");
    g_autoptr(AdjOrder) again = shot_for(context, "f");

    if (reply != NULL && reply->slots[FIRER].text != NULL) {
        const char *firer = reply->slots[FIRER].text;

        offer(repeats, context, "x", g_strdup_printf(_("Reply: %s at %s"), firer, reply->slots[TARGET].text),
              reply, firer);
    }
    if (same != NULL)
        offer(repeats, context, "t", g_strdup_printf(_("Same target: %s"), same->slots[TARGET].text), same,
              NULL);
    if (again != NULL) {
        const char *firer = again->slots[FIRER].text;

        offer(repeats, context, "f", g_strdup_printf(_("Again: %s at %s"), firer, again->slots[TARGET].text),
              again, firer);
    }
    return repeats;
}

char *adj_repeats_meaning(AdjPending *pending)
{
    const AdjRuling *ruling = adj_pending_get_ruling(pending);

    if (ruling == NULL || adj_pending_is_at_prompt(pending))
        return NULL;
    return adj_game_spell_out(adj_pending_get_game(pending), adj_pending_get_line(pending), TRUE);
}
