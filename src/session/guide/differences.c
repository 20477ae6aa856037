#include "session/guide/differences.h"

#include <glib/gi18n-lib.h>

#include "charts/book/sentences.h"
#include "charts/build.h"
#include "charts/titles.h"
#include "lookup/conditions.h"
#include "model/text.h"
#include "session/book/table-wording.h"
#include "session/charts/cell.h"

typedef struct {
    const AdjContext *before;
    const AdjContext *after;
    GPtrArray *differences;
} Comparison;

/* Where a value is. For a band's limit, one of the two is NULL. */
typedef struct {
    const AdjHeading *row;
    const AdjHeading *column;
} Crossing;

static void free_difference(gpointer data)
{
    AdjDifference *difference = data;
    g_free(difference->place);
    g_free(difference->change);
    g_free(difference);
}

GPtrArray *adj_differences_new(void)
{
    return g_ptr_array_new_with_free_func(free_difference);
}

/* It takes `change`. */
static void note(const Comparison *comparison, const char *place, char *change, gboolean was_his)
{
    AdjDifference *difference = g_new(AdjDifference, 1);
    difference->place = g_strdup(place);
    difference->change = change;
    difference->was_his = was_his;
    g_ptr_array_add(comparison->differences, difference);
}

/* `from` is NULL for what is added, and `to` for what is removed. */
static char *word_change(const char *from, const char *to)
{
    if (!to)
        return g_strdup_printf(_("Removed: %s"), from);
    if (!from)
        return g_strdup_printf(_("Added: %s"), to);
    /* Translators: a chart value before and after. */
    return g_strdup_printf(_("%s → %s"), from, to);
}

/* Variants of a value share its title, so the scale or switch tells them apart. */
static void add_needs(const AdjCharts *charts, const AdjHeading *heading, GString *place)
{
    g_auto(GStrv) needs = g_strsplit(heading && heading->needs ? heading->needs : "", " ", -1);
    for (guint i = 0; needs[i]; i++) {
        gboolean negated = *needs[i] == '!';
        const AdjSwitch *option = adj_charts_switch(charts, needs[i] + negated);
        const AdjHeading *scale = adj_chart_row(adj_charts_get(charts, "scales"), needs[i]);
        if (scale)
            g_string_append_printf(place, " (%s)", adj_translate(scale->label));
        else if (option && negated)
            g_string_append_printf(place, _(" (without “%s”)"), adj_translate(option->label));
    }
}

/* NULL where there is no value. */
static const AdjCell *cell_at(Crossing at)
{
    const AdjHeading *band = at.row ? at.row : at.column;
    if (!band)
        return NULL;
    const AdjCell *cell = at.row && at.column ? &at.row->cells[at.column->index] : &band->limit;
    return cell->id ? cell : NULL;
}

static char *word_effects(const AdjCharts *charts, const char *text)
{
    g_autoptr(GArray) effects = adj_effects_parse(charts, text, NULL);
    return effects ? adj_effects_sentence(charts, effects, NULL) : g_strdup(text);
}

static char *word_factors(const AdjCharts *charts, const AdjBookTable *table)
{
    GString *product = g_string_new(NULL);
    for (guint i = 0; i < table->n_factors; i++) {
        g_autofree char *factor = adj_operand_title(charts, &table->factors[i]);
        g_string_append_printf(product, "%s%s", i > 0 ? " × " : "", factor);
    }
    return g_string_free(product, FALSE);
}

/* NULL for a value that reads well as it is stored. */
static char *word_of_table(const AdjCharts *charts, const AdjBookTable *table, const char *key)
{
    if (g_str_equal(key, "moment") && table->moment)
        return g_strdup(adj_translate(table->moment->row->label));
    if (g_str_equal(key, "for"))
        return g_strdup(adj_table_for_title(table->played_for));
    if (g_str_equal(key, "dice") && table->dice)
        return adj_cell_to_text(table->dice);
    if (g_str_equal(key, "times"))
        return word_factors(charts, table);
    if (g_str_equal(key, "reading"))
        return g_strdup(adj_table_reading_title(table->reading));
    if (g_str_equal(key, "against"))
        return adj_operand_title(charts, &table->against);
    if (g_str_equal(key, "down") || g_str_equal(key, "across"))
        return adj_read_by_title(charts, &table->read_by[g_str_equal(key, "down") ? ADJ_ROWS : ADJ_COLUMNS]);
    if (g_str_equal(key, "results") && table->results)
        return g_strdup(adj_translate(table->results->label));
    if (g_str_equal(key, "modifiers") && table->modifiers)
        return g_strdup(adj_translate(table->modifiers->label));
    return NULL;
}

/* NULL for one that is not in force. */
static char *word_natural(const AdjCharts *charts, const AdjHeading *row)
{
    for (guint t = 0; t < charts->book->tables->len; t++) {
        const GArray *naturals = ((const AdjBookTable *) charts->book->tables->pdata[t])->naturals;
        for (guint i = 0; i < naturals->len; i++)
            if (g_array_index(naturals, AdjBookNatural, i).row == row)
                return adj_book_natural_title(&g_array_index(naturals, AdjBookNatural, i));
    }
    return NULL;
}

static char *word_of_part(const AdjCharts *charts, Crossing at, const char *text)
{
    const char *key = at.column->name;
    gboolean is_table = g_str_equal(at.row->chart->id, ADJ_TABLES);
    const AdjBookTable *table = is_table ? adj_book_table(charts, at.row->name) : NULL;
    if (adj_text_lists("effects means passes fails", key))
        return word_effects(charts, text);
    if (g_str_equal(key, "table") && adj_book_table(charts, text))
        return g_strdup(adj_translate(adj_book_table(charts, text)->row->label));
    if (g_str_equal(key, "shows"))
        return word_natural(charts, at.row);
    return table ? word_of_table(charts, table, key) : NULL;
}

/* NULL where there is no value. */
static char *word_cell(const AdjCharts *charts, Crossing at)
{
    const AdjCell *cell = cell_at(at);
    if (!cell)
        return NULL;
    g_autofree char *text = adj_cell_to_text(cell);
    if (g_str_equal(text, "-"))
        return g_strdup(_("None"));

    gboolean is_of_part = at.row && at.column && at.row->chart->role == ADJ_CHART_PARTS;
    char *words = is_of_part ? word_of_part(charts, at, text) : NULL;
    if (words)
        return words;
    return cell->value.type == ADJ_VALUE_TEXT ? g_steal_pointer(&text) : adj_cell_display(charts, cell);
}

static void compare_cell(const Comparison *comparison, Crossing before, Crossing after)
{
    const AdjCell *was = cell_at(before);
    const AdjCell *is = cell_at(after);
    gboolean is_same = was && is && adj_value_equal(was->value, is->value);
    if (!is || (is_same && was->source == is->source))
        return;
    g_autofree char *from = word_cell(comparison->before->charts, before);
    g_autofree char *to = word_cell(comparison->after->charts, after);
    if (!from && g_str_equal(to, _("None")))
        return;

    g_autofree char *title = adj_cell_title(after.row, after.column);
    g_autoptr(GString) place = g_string_new(title);
    add_needs(comparison->after->charts, after.row, place);
    add_needs(comparison->after->charts, after.column, place);
    gboolean was_his = was && was->source == ADJ_USER;
    if (is_same)
        note(comparison, place->str,
             g_strdup_printf(was_his ? _("%s, no longer confirmed") : _("%s, confirmed"), to), was_his);
    else
        note(comparison, place->str, was ? word_change(from, to) : g_steal_pointer(&to), was_his);
}

static void compare_text(const Comparison *comparison, const char *place, const char *what, const char *was,
                         const char *is)
{
    if (g_strcmp0(was, is) == 0)
        return;
    g_autofree char *where = g_strdup_printf(_("%s, %s"), place, what);
    note(comparison, where, word_change(was, is), FALSE);
}

static const char *owner_label(const AdjHeading *row)
{
    return row->owner == ADJ_OWNER_TARGET ? _("The target") : _("The unit that acts");
}

static char *word_each(const AdjCharts *charts, const char *each)
{
    AdjOperand operand;
    if (each && adj_operand_parse(charts, each, &operand, NULL))
        return adj_operand_title(charts, &operand);
    return g_strdup(each);
}

/* What is said of a row or column beside its values. One that is new is compared with a blank. */
static void compare_details(const Comparison *comparison, const char *place, const AdjHeading *was,
                            const AdjHeading *is)
{
    const AdjCharts *before = comparison->before->charts;
    const AdjCharts *after = comparison->after->charts;
    compare_text(comparison, place, _("Other spellings"), was->also, is->also);
    compare_text(comparison, place, _("Note"), was->help, is->help);
    compare_text(comparison, place, C_("whom a word describes", "About"), owner_label(was), owner_label(is));
    if (was->when != is->when) {
        g_autofree char *from = adj_conditions_display(comparison->before, was->when);
        g_autofree char *to = adj_conditions_display(comparison->after, is->when);
        compare_text(comparison, place, _("Conditions"), from, to);
    }
    if (was->each != is->each) {
        g_autofree char *from = word_each(before, was->each);
        g_autofree char *to = word_each(after, is->each);
        compare_text(comparison, place, _("For each"), from, to);
    }
    if (was->means != is->means) {
        g_autofree char *from = was->means ? word_effects(before, was->means) : NULL;
        g_autofree char *to = is->means ? word_effects(after, is->means) : NULL;
        compare_text(comparison, place, _("A number means"), from, to);
    }
}

/* A band's columns, and a row's variants, only repeat what is said of it. */
static gboolean is_repeat(const AdjHeading *heading)
{
    const GPtrArray *all = adj_chart_headings(heading->chart, adj_heading_axis(heading));
    return heading->is_range || adj_headings_named(all, heading->name) != heading;
}

/* Either may be NULL, where that book lacks it. */
static void compare_heading(const Comparison *comparison, const AdjHeading *was, const AdjHeading *is)
{
    const AdjHeading *either = is ? is : was;
    if (is_repeat(either))
        return;
    const char *chart = adj_translate(either->chart->label);
    g_autofree char *from = was ? adj_heading_title(was) : NULL;
    g_autofree char *to = is ? adj_heading_title(is) : NULL;
    /* The values of a chart that comes with a new table name its rows and columns well enough. */
    gboolean is_news = adj_charts_get(comparison->before->charts, either->chart->id) != NULL;
    if (is_news && (!was || !is || was->label != is->label))
        note(comparison, chart, word_change(from, to), was && (was->model || was->former));
    if (!is)
        return;
    g_autofree char *place = g_strdup_printf(_("%s: %s"), chart, to);
    compare_details(comparison, place, was ? was : &(AdjHeading){0}, is);
}

/* NULL if the chart lacks it, or is NULL itself. */
static const AdjHeading *counterpart(const AdjChart *chart, const AdjHeading *heading)
{
    const AdjHeading *found =
        chart ? adj_headings_find(adj_chart_headings(chart, adj_heading_axis(heading)), heading->id) : NULL;
    return found && !found->removed ? found : NULL;
}

static void note_removed(const Comparison *comparison, const AdjChart *before, const AdjChart *after,
                         AdjAxis axis)
{
    const GPtrArray *headings = adj_chart_headings(before, axis);
    for (guint i = 0; i < headings->len; i++) {
        const AdjHeading *was = headings->pdata[i];
        if (!was->removed && !counterpart(after, was))
            compare_heading(comparison, was, NULL);
    }
}

static void note_new_table(const Comparison *comparison, const AdjBookTable *table)
{
    g_autofree char *place = g_strdup_printf(_("New table: %s"), adj_translate(table->row->label));
    g_autofree char *sentences = adj_table_word(comparison->after, table);
    const char *moment =
        table->moment ? adj_translate(table->moment->row->label) : _("Only when it is called for");
    /* Translators: the step or moment at which a table is played, and the sentences that say what it does. */
    note(comparison, place, g_strdup_printf(C_("table", "%s. %s"), moment, sentences), FALSE);

    /* Charts of its own follow with their values, but nothing else would tell of one that it borrows. */
    const AdjChart *charts[] = {table->results, table->modifiers};
    for (gsize i = 0; i < G_N_ELEMENTS(charts); i++)
        if (charts[i] && adj_charts_get(comparison->before->charts, charts[i]->id))
            note(comparison, place,
                 g_strdup_printf(_("It reads the chart “%s”."), adj_translate(charts[i]->label)), FALSE);
}

/* The new table that a row of `tables` or `naturals` belongs to; otherwise NULL. */
static const AdjBookTable *new_table_of(const Comparison *comparison, const AdjHeading *row)
{
    g_autofree char *name = NULL;
    if (g_str_equal(row->chart->id, ADJ_TABLES))
        name = g_strdup(row->name);
    else if (g_str_equal(row->chart->id, ADJ_NATURALS))
        name = adj_cell_to_text(adj_row_cell(row, "table"));
    if (!name || !row->in_force || adj_book_table(comparison->before->charts, name))
        return NULL;
    return adj_book_table(comparison->after->charts, name);
}

static void compare_row(const Comparison *comparison, const AdjChart *before, const AdjHeading *row)
{
    const AdjBookTable *table = new_table_of(comparison, row);
    if (table) {
        if (table->row == row)
            note_new_table(comparison, table);
        return;
    }

    const AdjHeading *was = counterpart(before, row);
    compare_heading(comparison, was, row);
    if (was)
        compare_cell(comparison, (Crossing){was, NULL}, (Crossing){row, NULL});
    for (guint c = 0; c < row->chart->columns->len; c++) {
        const AdjHeading *column = row->chart->columns->pdata[c];
        const AdjHeading *old_column = was ? counterpart(before, column) : NULL;
        if (!column->removed)
            compare_cell(comparison, (Crossing){old_column ? was : NULL, old_column},
                         (Crossing){row, column});
    }
}

/* `before` is NULL for a chart that comes with a new table. */
static void compare_chart(const Comparison *comparison, const AdjChart *before, const AdjChart *after)
{
    for (guint c = 0; c < after->columns->len; c++) {
        const AdjHeading *column = after->columns->pdata[c];
        const AdjHeading *was = counterpart(before, column);
        if (!column->removed)
            compare_heading(comparison, was, column);
        if (was && !column->removed)
            compare_cell(comparison, (Crossing){NULL, was}, (Crossing){NULL, column});
    }
    for (guint r = 0; r < after->rows->len; r++)
        if (!((const AdjHeading *) after->rows->pdata[r])->removed)
            compare_row(comparison, before, after->rows->pdata[r]);
    if (!before)
        return;
    note_removed(comparison, before, after, ADJ_COLUMNS);
    note_removed(comparison, before, after, ADJ_ROWS);
}

static void compare_charts(const Comparison *comparison, gboolean of_parts)
{
    const GPtrArray *charts = comparison->after->charts->charts;
    for (guint i = 0; i < charts->len; i++) {
        const AdjChart *chart = charts->pdata[i];
        if ((chart->role == ADJ_CHART_PARTS) == of_parts)
            compare_chart(comparison, adj_charts_get(comparison->before->charts, chart->id), chart);
    }
}

void adj_differences_find(const AdjOwnBook *was, const AdjOwnBook *is, GPtrArray *differences)
{
    g_autoptr(AdjSetup) before = adj_own_book_setup(was);
    g_autoptr(AdjSetup) after = adj_own_book_setup(is);
    Comparison comparison = {&before->context, &after->context, differences};
    /* A new step changes play more than a new number does, so it must not be lost among hundreds of those. */
    compare_charts(&comparison, TRUE);
    compare_charts(&comparison, FALSE);
}

char *adj_differences_sum_up(const GPtrArray *differences)
{
    guint his = 0;
    for (guint i = 0; i < differences->len; i++)
        his += ((const AdjDifference *) differences->pdata[i])->was_his ? 1 : 0;
    if (differences->len == 0)
        return g_strdup(_("It would change nothing."));

    g_autofree char *all =
        g_strdup_printf(ngettext("It would make %u change.", "It would make %u changes.", differences->len),
                        differences->len);
    g_autofree char *own = g_strdup_printf(
        ngettext("%u value of your own would be replaced.", "%u values of your own would be replaced.", his),
        his);
    return g_strjoin(" ", all, his > 0 ? own : NULL, NULL);
}
