#include "session/charts/places.h"

#include <glib/gi18n-lib.h>

#include "charts/book/sentences.h"
#include "model/language.h"
#include "model/text.h"

const AdjHeading *adj_live_heading(const AdjChart *chart, AdjAxis axis, const char *id)
{
    if (!chart || !id)
        return NULL;

    const GPtrArray *all = adj_chart_headings(chart, axis);
    for (guint i = 0; i < all->len; i++) {
        const AdjHeading *heading = g_ptr_array_index(all, i);
        if (heading->in_force && g_str_equal(heading->id, id))
            return heading;
    }
    return NULL;
}

static void list_place(GArray *places, const AdjHeading *row, const AdjHeading *column)
{
    AdjEditorPlace place = {row, column};

    if (adj_chart_place_cell(place)->id)
        g_array_append_val(places, place);
}

GArray *adj_live_places(const AdjChart *chart)
{
    g_autoptr(GPtrArray) columns = adj_chart_in_force(chart, ADJ_COLUMNS);
    GArray *places = g_array_new(FALSE, FALSE, sizeof(AdjEditorPlace));

    for (guint c = 0; c < columns->len; c++)
        list_place(places, NULL, columns->pdata[c]);
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row));) {
        list_place(places, row, NULL);
        for (guint c = 0; c < columns->len; c++)
            list_place(places, row, columns->pdata[c]);
    }
    return places;
}

guint adj_live_stand_ins(const AdjChart *chart)
{
    g_autoptr(GArray) places = adj_live_places(chart);
    guint count = 0;

    for (guint i = 0; i < places->len; i++)
        count += adj_chart_place_cell(g_array_index(places, AdjEditorPlace, i))->source == ADJ_STAND_IN;
    return count;
}

gboolean adj_chart_place_find(const AdjCharts *charts, const char *id, AdjEditorPlace *out)
{
    g_auto(GStrv) parts = g_strsplit(id, ".", -1);
    if (g_strv_length(parts) != 3)
        return FALSE;

    const AdjChart *chart = adj_charts_get(charts, parts[0]);
    *out = (AdjEditorPlace){adj_live_heading(chart, ADJ_ROWS, parts[1]),
                            adj_live_heading(chart, ADJ_COLUMNS, parts[2])};
    return (out->row || out->column) && g_strcmp0(adj_chart_place_cell(*out)->id, id) == 0;
}

const AdjCell *adj_chart_place_cell(AdjEditorPlace place)
{
    static const AdjCell nothing;

    if (place.row)
        return place.column ? &place.row->cells[place.column->index] : &place.row->limit;
    return place.column ? &place.column->limit : &nothing;
}

const AdjCellRule *adj_chart_place_rule(AdjEditorPlace place)
{
    static const AdjCellRule limit = {.type = ADJ_CELL_NUMBER};

    if (!place.row || !place.column)
        return &limit;
    return place.row->rule.declared ? &place.row->rule : &place.column->rule;
}

char *adj_chart_place_name(AdjEditorPlace place)
{
    g_autofree char *row = place.row ? adj_heading_title(place.row) : NULL;
    g_autofree char *column = place.column ? adj_heading_title(place.column) : NULL;

    if (row && column)
        /* Translators: a row and a column of a chart. */
        return g_strdup_printf(C_("chart value", "%s, %s"), row, column);
    return g_strdup_printf(row ? _("Row %s, upper limit") : _("Column %s, upper limit"), row ? row : column);
}

const char *adj_chart_word_label(const char *word)
{
    return g_str_equal(word, "-") ? adj_intern("–") : adj_language_word(word);
}

static void offer(GArray *choices, const char *word, const char *label)
{
    AdjChartWord choice = {adj_intern(word), adj_intern(label)};

    g_array_append_val(choices, choice);
}

static gboolean is_offered(const GArray *choices, const char *word)
{
    for (guint i = 0; i < choices->len; i++)
        if (g_array_index(choices, AdjChartWord, i).word == word)
            return TRUE;
    return FALSE;
}

/* A column of effects is filled by picking among those that it has, or with a code. */
static void offer_effects(GArray *choices, const AdjCharts *charts, const AdjHeading *column)
{
    offer(choices, "-", _("No effect"));
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(column->chart, row));) {
        const char *text = adj_value_text(row->cells[column->index].value);
        g_autoptr(GArray) effects = text ? adj_effects_parse(charts, text, NULL) : NULL;
        g_autofree char *sentence = effects ? adj_effects_sentence(charts, effects, NULL) : NULL;

        if (sentence && !is_offered(choices, text))
            offer(choices, text, sentence);
    }
}

GArray *adj_chart_place_choices(const AdjCharts *charts, AdjEditorPlace place)
{
    const AdjCellRule *rule = adj_chart_place_rule(place);
    GArray *choices = g_array_new(FALSE, FALSE, sizeof(AdjChartWord));

    if (rule->type == ADJ_CELL_FLAG) {
        offer(choices, "yes", _("Yes"));
        offer(choices, "no", _("No"));
    } else if (rule->type == ADJ_CELL_TEXT && place.column->chart->takes_codes) {
        offer_effects(choices, charts, place.column);
    } else if (rule->type == ADJ_CELL_WORD) {
        g_auto(GStrv) words = g_strsplit(rule->choices ? rule->choices : "", " ", -1);
        g_auto(GStrv) ids = g_strsplit(rule->rows_of ? rule->rows_of : "", " ", -1);

        for (char **word = words; *word; word++)
            offer(choices, *word, adj_chart_word_label(*word));
        for (char **id = ids; *id; id++)
            for (const AdjHeading *row = NULL;
                 (row = adj_chart_next_row(adj_charts_get(charts, *id), row));) {
                g_autofree char *title = adj_heading_title(row);
                offer(choices, row->name, title);
            }
    }
    return choices;
}

char *adj_chart_place_text(const AdjCharts *charts, AdjEditorPlace place)
{
    const AdjCell *cell = adj_chart_place_cell(place);
    if (cell->value.type == ADJ_VALUE_NUMBER || cell->value.type == ADJ_VALUE_DISTANCE || !cell->id)
        return adj_fraction_display(adj_cell_number(cell));

    g_autofree char *word = adj_cell_to_text(cell);
    g_autoptr(GArray) choices = adj_chart_place_choices(charts, place);
    for (guint i = 0; i < choices->len; i++)
        if (g_str_equal(g_array_index(choices, AdjChartWord, i).word, word))
            return g_strdup(g_array_index(choices, AdjChartWord, i).label);
    return g_strdup(adj_cell_is(cell, "-") ? "–" : word);
}

char *adj_chart_place_read(const AdjCharts *charts, AdjEditorPlace place, const char *typed)
{
    g_autoptr(GArray) choices = adj_chart_place_choices(charts, place);
    g_autofree char *clean = adj_text_clean(typed);
    g_autofree char *wanted = adj_text_fold(clean);
    const char *begun = NULL;
    guint n_begun = 0;

    if (place.row && place.row->chart->takes_codes && adj_book_code(charts, clean))
        return g_steal_pointer(&clean);
    for (guint i = 0; *wanted && i < choices->len; i++) {
        const AdjChartWord *choice = &g_array_index(choices, AdjChartWord, i);
        g_autofree char *label = adj_text_fold(choice->label);

        if (g_str_equal(label, wanted))
            return g_strdup(choice->word);
        if (g_str_has_prefix(label, wanted)) {
            begun = choice->word;
            n_begun++;
        }
    }
    return g_strdup(n_begun == 1 ? begun : clean);
}
