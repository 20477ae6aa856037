#include "session/order/repeats.h"

#include <glib/gi18n-lib.h>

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

/* NULL unless the letter comes to a shot that has a target. */
static AdjOrder *shot_for(const AdjContext *context, const char *letter)
{
    g_autofree char *line = adj_short_form_fill(context, letter, TRUE);
    g_autoptr(AdjOrder) shot = line != NULL ? adj_order_parse(context, line) : NULL;

    return shot != NULL && shot->slots[TARGET].text != NULL ? g_steal_pointer(&shot) : NULL;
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
