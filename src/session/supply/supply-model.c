#include "session/supply/supply-model.h"

#include <glib/gi18n-lib.h>

enum { MOST_IN_SUMMARY = 3 };

G_DEFINE_FINAL_TYPE(AdjSupplyLine, adj_supply_line, G_TYPE_OBJECT)

static void adj_supply_line_class_init(AdjSupplyLineClass *klass)
{
}

static void adj_supply_line_init(AdjSupplyLine *self)
{
}

static void clear_side(gpointer side)
{
    g_object_unref(((AdjSupplySide *) side)->lines);
}

AdjSupplyModel *adj_supply_model_new(const AdjContext *context)
{
    AdjSupplyModel *model = g_new0(AdjSupplyModel, 1);

    model->context = context;
    model->sides = g_array_new(FALSE, FALSE, sizeof(AdjSupplySide));
    g_array_set_clear_func(model->sides, clear_side);
    model->in_need = g_ptr_array_new();
    model->lines = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
    return model;
}

void adj_supply_model_free(AdjSupplyModel *model)
{
    g_array_unref(model->sides);
    g_ptr_array_unref(model->in_need);
    g_hash_table_unref(model->lines);
    g_clear_pointer(&model->tree, adj_supply_node_free);
    g_free(model);
}

static gboolean is_in_need(const AdjSupplyNode *node)
{
    return node->state && node->tone >= ADJ_TONE_CAUTION;
}

static gboolean leads_to_need(const AdjSupplyNode *node)
{
    for (guint i = 0; i < node->children->len; i++)
        if (leads_to_need(node->children->pdata[i]))
            return TRUE;
    return is_in_need(node);
}

static void take_stock(AdjSupplyModel *model, const AdjSupplyNode *above)
{
    for (guint i = 0; i < above->children->len; i++) {
        AdjSupplyNode *node = above->children->pdata[i];

        model->n_nodes++;
        model->is_bare &= !node->has_ammunition && !node->state && node->remedies->len == 0;
        if (is_in_need(node))
            g_ptr_array_add(model->in_need, node);
        take_stock(model, node);
    }
}

static AdjSupplyLine *line_for(AdjSupplyModel *model, const AdjSupplyNode *node)
{
    AdjSupplyLine *line = g_hash_table_lookup(model->lines, GUINT_TO_POINTER(node->key));

    if (!line) {
        line = g_object_new(ADJ_TYPE_SUPPLY_LINE, NULL);
        g_hash_table_insert(model->lines, GUINT_TO_POINTER(node->key), line);
    }
    line->node = node;
    return line;
}

/* Returns whether it added any. */
static gboolean add_lines(AdjSupplyModel *model, const AdjSupplyNode *parent, const AdjSupplyLine *above,
                          gboolean only_in_need, GPtrArray *lines)
{
    AdjSupplyLine *line = NULL;

    for (guint i = 0; i < parent->children->len; i++) {
        const AdjSupplyNode *node = parent->children->pdata[i];
        if (only_in_need && !leads_to_need(node))
            continue;

        line = line_for(model, node);
        line->above = above;
        line->depth = above ? above->depth + 1 : 0;
        line->is_last = FALSE;
        g_ptr_array_add(lines, line);
        line->serves = add_lines(model, node, line, only_in_need, lines);
    }
    if (line)
        line->is_last = TRUE;
    return line != NULL;
}

static void update_side(AdjSupplyModel *model, guint index, gboolean only_in_need)
{
    AdjSupplySide *side = &g_array_index(model->sides, AdjSupplySide, index);
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    guint n_before = model->in_need->len;

    side->node = index < model->tree->children->len ? model->tree->children->pdata[index] : NULL;
    if (side->node) {
        take_stock(model, side->node);
        add_lines(model, side->node, NULL, only_in_need, lines);
    }
    side->n_in_need = model->in_need->len - n_before;
    adj_row_list_become(side->lines, lines);
}

static int gravest_first(gconstpointer a, gconstpointer b)
{
    return (int) (*(AdjSupplyNode *const *) b)->tone - (int) (*(AdjSupplyNode *const *) a)->tone;
}

void adj_supply_model_update(AdjSupplyModel *model, gboolean only_in_need)
{
    /* Lines point into the old tree until their side has been done. */
    AdjSupplyNode *old = model->tree;

    model->tree = adj_supply_tree(model->context);
    model->n_nodes = 0;
    model->is_bare = TRUE;
    g_ptr_array_set_size(model->in_need, 0);
    while (model->sides->len < model->tree->children->len) {
        AdjSupplySide side = {.lines = adj_row_list_new()};
        g_array_append_val(model->sides, side);
    }
    for (guint i = 0; i < model->sides->len; i++)
        update_side(model, i, only_in_need);
    g_ptr_array_sort(model->in_need, gravest_first);
    g_clear_pointer(&old, adj_supply_node_free);
}

char *adj_supply_model_verdict(const AdjSupplyModel *model)
{
    guint n_in_need = model->in_need->len;

    if (n_in_need == 0)
        return g_strdup(_("All Is Well"));
    return g_strdup_printf(ngettext("%u Needs Attention", "%u Need Attention", n_in_need), n_in_need);
}

char *adj_supply_model_summary(const AdjSupplyModel *model)
{
    if (model->in_need->len == 0)
        return g_strdup(_("Nobody is short, straggling or cut off."));

    guint n_named = MIN(model->in_need->len, MOST_IN_SUMMARY);
    guint n_more = model->in_need->len - n_named;
    g_autoptr(GPtrArray) parts = g_ptr_array_new_null_terminated(0, g_free, TRUE);

    for (guint i = 0; i < n_named; i++) {
        const AdjSupplyNode *node = model->in_need->pdata[i];
        const char *name = adj_record_name(adj_state_get(model->context->state, node->key));

        /* Translators: "Davis: Half fire". */
        g_ptr_array_add(parts, g_strdup_printf(_("%1$s: %2$s"), name, node->state));
    }
    if (n_more > 0)
        g_ptr_array_add(parts, g_strdup_printf(ngettext("and %u more", "and %u more", n_more), n_more));
    /* Translators: what stands between the items of that list. */
    return g_strjoinv(_("; "), (char **) parts->pdata);
}
