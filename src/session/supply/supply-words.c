#include "session/supply/supply-words.h"

#include <glib/gi18n-lib.h>

#include "engine/wording.h"

const char *adj_supply_name(const AdjState *state, const AdjSupplyNode *node)
{
    return node->title ? node->title : adj_record_short_name(adj_state_get(state, node->key));
}

static char *amount_in_words(AdjFraction ammunition)
{
    if (ammunition.num == 0)
        return g_strdup(C_("ammunition", "Empty"));
    if (ammunition.num == ammunition.den)
        return g_strdup(C_("ammunition", "Full"));
    if (ammunition.den == 2)
        return g_strdup(C_("ammunition", "Half"));
    return g_strdup_printf(C_("ammunition", "%d%%"),
                           adj_fraction_round_half_up(adj_fraction_multiply(ammunition, ADJ_WHOLE(100))));
}

char *adj_supply_amount(const AdjSupplyNode *node)
{
    if (node->amount)
        return g_strdup(node->amount);
    return node->has_ammunition ? amount_in_words(node->ammunition) : NULL;
}

char *adj_supply_remedy_name(const AdjRemedy *remedy, const char *whom)
{
    /* Translators: "Resupply: 7th Louisiana". */
    return g_strdup_printf(C_("remedy", "%1$s: %2$s"), remedy->label, whom);
}

char *adj_supply_need(guint n_in_need)
{
    return n_in_need > 0 ? g_strdup_printf(ngettext("%u in need", "%u in need", n_in_need), n_in_need) : NULL;
}

/* An order that lacks a part is left ready to be finished, not given and refused. */
static void give_or_begin(AdjPending *pending, const char *order)
{
    g_autoptr(AdjRuling) ruling = adj_game_preview(adj_pending_get_game(pending), order, ADJ_DICE_ASK);
    g_autofree char *beginning = g_strconcat(order, " ", NULL);

    if (ruling->status == ADJ_RULING_INCOMPLETE)
        adj_pending_start(pending, beginning);
    else
        adj_pending_give(pending, order);
}

char *adj_supply_give(AdjPending *pending, const char *order)
{
    const AdjContext *context = adj_pending_get_context(pending);
    guint n_before = adj_history_cursor(context->history);

    give_or_begin(pending, order);
    if (adj_history_cursor(context->history) <= n_before)
        return NULL;

    const AdjEntry *entry = adj_history_entry(context->history, n_before);
    g_autofree char *summary = adj_word_gist(context, entry->summary);
    g_autofree char *warnings = adj_word_gist(context, entry->warnings);
    return g_strjoin("\n", summary, *warnings ? warnings : NULL, NULL);
}
