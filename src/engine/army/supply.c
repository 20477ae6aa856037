#include "engine/army/supply.h"

#include <glib/gi18n-lib.h>

#include "engine/order/who.h"
#include "engine/system.h"

static void free_remedy(gpointer data)
{
    AdjRemedy *remedy = data;
    g_free(remedy->label);
    g_free(remedy->order);
    g_free(remedy);
}

static void free_child(gpointer node)
{
    adj_supply_node_free(node);
}

static AdjSupplyNode *node_new(AdjKey key)
{
    AdjSupplyNode *node = g_new0(AdjSupplyNode, 1);
    node->key = key;
    node->ammunition = ADJ_WHOLE(1);
    node->remedies = g_ptr_array_new_with_free_func(free_remedy);
    node->children = g_ptr_array_new_with_free_func(free_child);
    return node;
}

void adj_supply_node_free(AdjSupplyNode *node)
{
    g_ptr_array_unref(node->remedies);
    g_ptr_array_unref(node->children);
    g_free(node->title);
    g_free(node->amount);
    g_free(node->state);
    g_free(node->advice);
    g_free(node);
}

AdjSupplyNode *adj_supply_add(AdjSupplyNode *parent, const AdjRecord *record)
{
    AdjSupplyNode *node = node_new(record->key);
    g_ptr_array_add(parent->children, node);
    return node;
}

void adj_supply_note(AdjSupplyNode *node, AdjTone tone, char *state)
{
    g_autofree char *earlier = node->state;
    g_autofree char *added = state;
    node->state = earlier ? g_strconcat(earlier, " · ", added, NULL) : g_steal_pointer(&added);
    node->tone = MAX(node->tone, tone);
}

void adj_supply_note_stragglers(AdjSupplyNode *node, const AdjRecord *unit)
{
    int count = adj_record_int(unit, ADJ_UNIT_STRAGGLERS);
    adj_supply_note(
        node, ADJ_TONE_CAUTION,
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d straggler", "%d stragglers", (gulong) count),
                        count));
}

void adj_supply_offer(const AdjContext *context, AdjSupplyNode *node, gboolean is_suggested,
                      const char *label, const char *verb, const char *tail)
{
    g_autofree char *who = adj_who_to_text(context->state, adj_state_get(context->state, node->key));
    AdjRemedy remedy = {g_strdup(label), g_strjoin(" ", verb, who, tail, NULL), is_suggested};
    g_ptr_array_add(node->remedies, g_memdup2(&remedy, sizeof remedy));
}

/* A formation with nothing to show, in itself or below, is left out. */
static void prune(const AdjState *state, AdjSupplyNode *node)
{
    for (guint i = node->children->len; i > 0; i--) {
        AdjSupplyNode *child = g_ptr_array_index(node->children, i - 1);
        prune(state, child);
        if (child->children->len == 0 && !child->has_ammunition &&
            (adj_state_get(state, child->key)->who & (ADJ_WHO_CORPS | ADJ_WHO_DIVISION | ADJ_WHO_BRIGADE)))
            g_ptr_array_remove_index(node->children, i - 1);
    }
}

AdjSupplyNode *adj_supply_tree(const AdjContext *context)
{
    AdjSupplyNode *root = node_new(ADJ_NO_KEY);
    for (const AdjRecord *side = NULL;
         context->system->supply && (side = adj_state_next(context->state, side, ADJ_WHO_SIDE));)
        if (adj_context_knows(context, side))
            context->system->supply(context, side, adj_supply_add(root, side));
    prune(context->state, root);
    return root;
}
