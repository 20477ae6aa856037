#include "support/random-order.h"

#include "engine/order/fields.h"
#include "engine/order/order.h"
#include "engine/order/parse.h"
#include "engine/order/who.h"
#include "engine/system.h"

guint pick(GRand *rand, guint count)
{
    return (guint) g_rand_int_range(rand, 0, (gint32) count);
}

/* Where several may be named, one is sometimes joined by its neighbour on the roster. */
static char *random_who(const AdjContext *context, const AdjField *field, GRand *rand)
{
    g_autoptr(GPtrArray) all = adj_who_search(context->state, "", field->takes);
    if (all->len == 0)
        return g_strdup("_");
    guint place = pick(rand, all->len);
    g_autofree char *first = adj_who_to_text(context->state, adj_records_get(all, place));
    if (!(field->flags & ADJ_FIELD_LIST) || place + 1 == all->len || pick(rand, 4) > 0)
        return g_steal_pointer(&first);
    g_autofree char *second = adj_who_to_text(context->state, adj_records_get(all, place + 1));
    return g_strconcat(first, "+", second, NULL);
}

static char *random_value(const AdjContext *context, const AdjField *field, GRand *rand)
{
    if (field->type == ADJ_TYPE_WHO)
        return random_who(context, field, rand);
    g_autoptr(GArray) choices = adj_field_choices(context, field, NULL);
    return choices->len ? g_strdup(g_array_index(choices, AdjChoice, pick(rand, choices->len)).id)
                        : g_strdup_printf("%u", pick(rand, 4));
}

char *random_order(const AdjContext *context, const AdjProcedure *procedure, GRand *rand)
{
    GString *line = g_string_new(procedure->verb);
    for (guint i = 0; i < adj_procedure_n_slots(procedure); i++) {
        const AdjField *field = &procedure->slots[i].field;
        gboolean is_left_out = (field->flags & ADJ_FIELD_OPTIONAL) && pick(rand, 4) == 0;
        g_autofree char *value = is_left_out ? g_strdup("_") : random_value(context, field, rand);
        g_string_append_printf(line, " %s", value);
    }
    g_autoptr(GArray) words = adj_procedure_words(procedure, context->charts);
    if (words->len > 0 && pick(rand, 2))
        g_string_append_printf(line, " %s", g_array_index(words, AdjWord, pick(rand, words->len)).id);
    g_autoptr(AdjOrder) order = adj_order_parse(context, line->str);
    g_autoptr(GPtrArray) names = order->procedure ? adj_order_names(context, order) : NULL;
    if (names && names->len > 0 && (procedure->tail == ADJ_TAIL_FIELDS || pick(rand, 4) == 0)) {
        const char *name = g_ptr_array_index(names, pick(rand, names->len));
        g_autofree char *value = random_value(context, adj_order_field(context, order, name), rand);
        g_string_append_printf(line, " %s=%s", name, value);
    }
    return g_string_free(g_string_append(line, pick(rand, 4) ? "" : " anyway"), FALSE);
}

char *any_order(const AdjContext *context, GRand *rand)
{
    g_autoptr(GPtrArray) procedures = adj_system_procedures(context);
    return random_order(context,
                        g_ptr_array_index(procedures, pick(rand, pick(rand, 2) ? 4 : procedures->len)), rand);
}
