#include "engine/order/procedure.h"

#include "model/text.h"

gboolean adj_procedure_is_news(const AdjProcedure *procedure)
{
    return procedure->is_public && !procedure->is_routine;
}

guint adj_procedure_n_slots(const AdjProcedure *procedure)
{
    guint count = 0;
    while (procedure->slots[count].field.id)
        count++;
    return count;
}

int adj_procedure_slot_for(const AdjProcedure *procedure, AdjRole role)
{
    for (int i = 0; procedure->slots[i].field.id; i++)
        if (procedure->slots[i].role == role)
            return i;
    return -1;
}

const AdjField *adj_procedure_input(const AdjProcedure *procedure, const char *id)
{
    for (const AdjField *input = procedure->inputs; input && input->id; input++)
        if (adj_text_same_id(input->id, id))
            return input;
    return NULL;
}

const AdjQuantity *adj_procedure_quantity(const AdjProcedure *procedure, const char *id)
{
    for (const AdjQuantity *const *quantity = procedure->quantities; quantity && *quantity; quantity++)
        if (adj_text_same_id((*quantity)->field.id, id))
            return *quantity;
    return NULL;
}

/* The rows in force of the charts that the procedure lists. Free only the array. */
static GPtrArray *modifiers_of(const AdjProcedure *procedure, const AdjCharts *charts)
{
    GPtrArray *rows = g_ptr_array_new();
    for (guint i = 0; procedure->modifiers && i < charts->charts->len; i++) {
        const AdjChart *chart = g_ptr_array_index(charts->charts, i);
        if (!adj_text_lists(procedure->modifiers, chart->id))
            continue;
        for (guint r = 0; r < chart->rows->len; r++)
            if (((const AdjHeading *) chart->rows->pdata[r])->in_force)
                g_ptr_array_add(rows, chart->rows->pdata[r]);
    }
    return rows;
}

static gboolean is_tested(const GPtrArray *modifiers, const AdjCharts *charts, const char *word)
{
    AdjTag tag = modifiers->len > 0 ? adj_charts_tag(charts, word) : ADJ_NO_TAG;
    for (guint i = 0; tag != ADJ_NO_TAG && i < modifiers->len; i++)
        if (adj_condition_mentions(&((const AdjHeading *) modifiers->pdata[i])->condition, tag))
            return TRUE;
    return FALSE;
}

/* A procedure takes a word that its modifiers test, and every word of a chart that it lists itself. */
static void add_chart_words(const AdjProcedure *procedure, const AdjCharts *charts, const AdjChart *chart,
                            const GPtrArray *modifiers, GArray *words)
{
    gboolean takes_all = adj_text_lists(procedure->modifiers, chart->id);
    for (guint i = 0; i < chart->rows->len; i++) {
        const AdjHeading *row = g_ptr_array_index(chart->rows, i);
        if (row->removed || !(takes_all || is_tested(modifiers, charts, row->name)) ||
            adj_words_find(words, row->name))
            continue;
        AdjWord word = {row->name,
                        adj_translate(row->label),
                        row->owner,
                        chart->role == ADJ_CHART_CHOICE ? chart->id : NULL,
                        row->in_force ? NULL : row->needs,
                        row->is_rare,
                        .is_fleeting = FALSE};
        g_array_append_val(words, word);
    }
}

static int rare_last(gconstpointer a, gconstpointer b)
{
    return ((const AdjWord *) a)->is_rare - ((const AdjWord *) b)->is_rare;
}

GArray *adj_procedure_words(const AdjProcedure *procedure, const AdjCharts *charts)
{
    GArray *words = g_array_new(FALSE, FALSE, sizeof(AdjWord));
    g_autoptr(GPtrArray) modifiers = modifiers_of(procedure, charts);
    for (const AdjWordSpec *spec = procedure->words; spec && spec->id; spec++) {
        gboolean is_off = spec->needs && !adj_charts_is_on(charts, spec->needs);
        AdjWord word = {
            spec->id,      adj_translate(spec->label), spec->owner, NULL, is_off ? spec->needs : NULL,
            spec->is_rare, spec->is_fleeting};
        g_array_append_val(words, word);
    }
    for (guint i = 0; i < charts->charts->len; i++) {
        const AdjChart *chart = g_ptr_array_index(charts->charts, i);
        if (chart->role == ADJ_CHART_WORDS || chart->role == ADJ_CHART_CHOICE)
            add_chart_words(procedure, charts, chart, modifiers, words);
    }
    g_array_sort(words, rare_last);
    return words;
}

const AdjWord *adj_words_find(const GArray *words, const char *id)
{
    for (guint i = 0; i < words->len; i++)
        if (adj_text_same_id(g_array_index(words, AdjWord, i).id, id))
            return &g_array_index(words, AdjWord, i);
    return NULL;
}
