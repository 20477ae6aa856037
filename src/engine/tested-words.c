#include "engine/tested-words.h"

#include <glib/gi18n-lib.h>

#include "charts/book/read.h"
#include "engine/kit/memory.h"
#include "engine/system.h"
#include "model/error.h"

typedef struct {
    const AdjCharts *charts;
    AdjTags possible;
    AdjTags removed;
} Words;

static void allow(Words *words, const char *word)
{
    adj_tags_put(&words->possible, adj_charts_tag(words->charts, word), TRUE);
}

/* A row that waits for a switch counts, since a game may turn that on. */
static void allow_rows(Words *words, const AdjChart *chart)
{
    for (guint i = 0; chart && i < chart->rows->len; i++) {
        const AdjHeading *row = chart->rows->pdata[i];
        adj_tags_put(row->removed ? &words->removed : &words->possible,
                     adj_charts_tag(words->charts, row->name), TRUE);
    }
}

static void allow_fields(Words *words, const AdjKind *kind)
{
    for (guint i = 0; i < adj_kind_n_fields(kind); i++) {
        const AdjField *field = adj_kind_field(kind, i);
        g_auto(GStrv) ids =
            g_strsplit(field->charts && field->type == ADJ_TYPE_WORD ? field->charts : "", " ", -1);

        if (field->type == ADJ_TYPE_FLAG)
            allow(words, field->id);
        for (const AdjChoice *choice = field->choices; choice && choice->id; choice++)
            allow(words, choice->id);
        for (char **id = ids; *id; id++)
            allow_rows(words, adj_charts_get(words->charts, *id));
    }
}

/* The procedures give words of their own, such as `attacking`, which the shipped conditions test. */
static void allow_shipped(Words *words, const AdjCharts *base)
{
    GHashTableIter iter;
    gpointer word;
    g_hash_table_iter_init(&iter, base->tags);
    while (g_hash_table_iter_next(&iter, &word, NULL))
        if (!adj_tags_have(&words->removed, adj_charts_tag(words->charts, word)))
            allow(words, word);
}

static Words possible_words(const AdjSystem *system, const AdjCharts *base, const AdjCharts *charts)
{
    static const char *const of_any_rules[] = {ADJ_FOUGHT, ADJ_IDLE, "attacking", "defending"};
    Words words = {.charts = charts};
    g_autoptr(GPtrArray) lists = adj_book_word_charts(charts);

    for (guint i = 0; i < charts->charts->len; i++) {
        const AdjChart *chart = charts->charts->pdata[i];
        if (chart->role == ADJ_CHART_WORDS || chart->role == ADJ_CHART_CHOICE ||
            g_ptr_array_find(lists, chart, NULL))
            allow_rows(&words, chart);
    }
    allow_rows(&words, adj_charts_get(charts, ADJ_MARKS));
    allow_rows(&words, adj_charts_get(charts, "phases"));
    allow_fields(&words, &system->unit);
    allow_fields(&words, &system->formation);
    for (gsize i = 0; i < G_N_ELEMENTS(of_any_rules); i++)
        allow(&words, of_any_rules[i]);
    allow_shipped(&words, base);
    return words;
}

static gboolean check_word(const AdjCharts *charts, const char *word, AdjTag tag, gboolean was_a_mark,
                           GError **error)
{
    for (guint i = 0; i < charts->charts->len; i++) {
        const AdjChart *chart = charts->charts->pdata[i];
        if (!was_a_mark && !chart->table && !g_str_equal(chart->id, ADJ_TABLES))
            continue;
        for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row));) {
            if (!adj_condition_mentions(&row->condition, tag))
                continue;
            adj_fail(error, _("It tests for “%s”, which is no word or mark of this book."), word);
            return adj_part_blame(row, NULL, error);
        }
    }
    return TRUE;
}

gboolean adj_check_tested_words(const AdjSystem *system, const AdjCharts *base, const AdjCharts *before,
                                const AdjCharts *charts, GError **error)
{
    Words words = possible_words(system, base, charts);
    g_autoptr(GList) tested = g_list_sort(g_hash_table_get_keys(charts->tags), (GCompareFunc) g_strcmp0);

    for (const GList *word = tested; word; word = word->next) {
        AdjTag tag = adj_charts_tag(charts, word->data);
        gboolean was_a_mark = adj_chart_row(adj_charts_get(before, ADJ_MARKS), word->data) != NULL;
        if (!adj_tags_have(&words.possible, tag) && !check_word(charts, word->data, tag, was_a_mark, error))
            return FALSE;
    }
    return TRUE;
}
