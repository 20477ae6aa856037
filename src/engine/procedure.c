#include "engine/procedure.h"

#include "model/text.h"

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

const AdjFigure *adj_procedure_figure(const AdjProcedure *procedure, const char *id)
{
    for (const AdjFigure *const *figure = procedure->figures; figure && *figure; figure++)
        if (adj_text_same_id((*figure)->field.id, id))
            return *figure;
    return NULL;
}

static gboolean is_tested(const AdjProcedure *procedure, const AdjCharts *charts, const char *word)
{
    AdjTag tag = adj_charts_tag(charts, word);
    for (guint i = 0; tag != ADJ_NO_TAG && i < charts->charts->len; i++) {
        const AdjChart *chart = g_ptr_array_index(charts->charts, i);
        if (!adj_text_lists(procedure->modifiers, chart->id))
            continue;
        for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row));)
            if (adj_condition_mentions(&row->condition, tag))
                return TRUE;
    }
    return FALSE;
}

/* A procedure takes a word that its modifiers test, and every word of a chart that it lists itself. */
static void add_chart_words(const AdjProcedure *procedure, const AdjCharts *charts, const AdjChart *chart,
                            GArray *words)
{
    gboolean takes_all = adj_text_lists(procedure->modifiers, chart->id);
    for (guint i = 0; i < chart->rows->len; i++) {
        const AdjHeading *row = g_ptr_array_index(chart->rows, i);
        if (row->removed || adj_words_find(words, row->name) ||
            !(takes_all || is_tested(procedure, charts, row->name)))
            continue;
        AdjWord word = {row->name,
                        adj_translate(row->label),
                        row->owner,
                        chart->role == ADJ_CHART_CHOICE ? chart->id : NULL,
                        row->in_force ? NULL : row->needs,
                        row->is_rare};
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
    for (const AdjWordSpec *spec = procedure->words; spec && spec->id; spec++) {
        gboolean is_off = spec->needs && !adj_charts_is_on(charts, spec->needs);
        AdjWord word = {spec->id, adj_translate(spec->label),  spec->owner,
                        NULL,     is_off ? spec->needs : NULL, spec->is_rare};
        g_array_append_val(words, word);
    }
    for (guint i = 0; i < charts->charts->len; i++) {
        const AdjChart *chart = g_ptr_array_index(charts->charts, i);
        if (chart->role == ADJ_CHART_WORDS || chart->role == ADJ_CHART_CHOICE)
            add_chart_words(procedure, charts, chart, words);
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
