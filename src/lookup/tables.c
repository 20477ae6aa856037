#include "lookup/tables.h"

#include <glib/gi18n-lib.h>

#include "charts/book/sentences.h"
#include "charts/titles.h"
#include "engine/book/layout.h"
#include "engine/book/reach.h"
#include "engine/book/telling.h"
#include "lookup/conditions.h"

gboolean adj_table_is_played(const AdjBookTable *table)
{
    const AdjMoment *moment = table->moment;

    for (guint i = 0; moment && moment->kind == ADJ_MOMENT_STEP && moment->tables->pdata[i] != table; i++)
        if (((const AdjBookTable *) moment->tables->pdata[i])->row->condition.n_terms == 0)
            return FALSE;
    return TRUE;
}

static gboolean is_untouched(const AdjHeading *part)
{
    for (guint i = 0; i < part->chart->columns->len; i++)
        if (part->cells[i].id && part->cells[i].source == ADJ_USER)
            return FALSE;
    return !part->model && !part->removed;
}

static gboolean has_our_naturals(const AdjCharts *charts, const AdjBookTable *table)
{
    const GPtrArray *rows = adj_charts_get(charts, ADJ_NATURALS)->rows;

    for (guint i = 0; i < rows->len; i++) {
        const AdjHeading *row = rows->pdata[i];
        if (g_strcmp0(adj_row_cell(row, "table")->value.text, table->row->name) == 0 && !is_untouched(row))
            return FALSE;
    }
    return TRUE;
}

static gboolean has_our_results(const AdjCharts *charts, const AdjBookTable *table)
{
    g_autoptr(GPtrArray) codes = adj_table_codes(charts, table);

    for (guint i = 0; i < codes->len; i++)
        if (!is_untouched(((const AdjCode *) codes->pdata[i])->row))
            return FALSE;
    for (guint i = 0; table->results && i < table->results->columns->len; i++) {
        const AdjHeading *column = table->results->columns->pdata[i];
        if (column->in_force && column->model && column->means)
            return FALSE;
    }
    return TRUE;
}

gboolean adj_table_is_as_shipped(const AdjCharts *charts, const AdjBookTable *table)
{
    return is_untouched(table->row) && has_our_naturals(charts, table) && has_our_results(charts, table);
}

gboolean adj_chart_is_superseded(const AdjCharts *charts, const AdjChart *chart)
{
    const GPtrArray *tables = charts->book->tables;
    gboolean is_of_a_table = FALSE;

    for (guint i = 0; i < tables->len; i++) {
        const AdjBookTable *table = tables->pdata[i];
        if (table->results != chart && table->modifiers != chart)
            continue;
        if (adj_table_is_played(table) && (table->modifiers == chart || adj_table_has_results(table)))
            return FALSE;
        is_of_a_table |= table->results == chart;
    }
    return is_of_a_table;
}

gboolean adj_natural_is_played(const AdjCharts *charts, const AdjBookNatural *natural)
{
    const AdjSwitch *rule = adj_charts_switch(charts, "ammunition");
    return !rule || rule->on || !adj_effects_are_all_ammunition(natural->effects);
}

gboolean adj_book_uses_amount(const AdjCharts *charts, const char *amount)
{
    const GPtrArray *tables = charts->book->tables;

    for (guint i = 0; i < tables->len; i++)
        if (adj_table_is_played(tables->pdata[i]) && adj_table_reads(tables->pdata[i], amount))
            return TRUE;
    return FALSE;
}

const char *adj_chart_help_in_force(const AdjCharts *charts, const AdjChart *chart)
{
    const AdjBookTable *table = adj_book_table_of(charts, chart);
    return table && !adj_table_is_as_shipped(charts, table) ? NULL : adj_translate(chart->help);
}

char *adj_table_occasion(const AdjBookTable *table)
{
    if (!table->moment)
        return g_strdup(_("When an order or another table calls for it"));

    const char *moment = adj_translate(table->moment->row->label);
    if (table->moment->kind != ADJ_MOMENT_AFTER || table->played_for == ADJ_FOR_UNIT)
        return g_strdup(moment);
    /* Translators: a moment, and for whom a table is played: "At night (Each brigade)". */
    return g_strdup_printf(C_("moment", "%s (%s)"), moment, adj_table_for_title(table->played_for));
}

char *adj_table_effects(const AdjCharts *charts, const AdjBookTable *table, const GArray *effects)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < effects->len; i++) {
        g_autofree char *clause = adj_effect_clause(charts, table ? table->moment : NULL,
                                                    &g_array_index(effects, AdjEffect, i), NULL);
        g_string_append_printf(text, "%s%s", i > 0 ? ADJ_BETWEEN_CLAUSES : "", clause);
    }
    if (effects->len == 0)
        g_string_append(text, _("No effect"));
    return g_string_free(text, FALSE);
}

char *adj_natural_description(const AdjCharts *charts, const AdjBookTable *table,
                              const AdjBookNatural *natural)
{
    g_autofree char *effects = adj_table_effects(charts, table, natural->effects);

    return natural->instead ? g_strdup_printf(_("%s, in place of the table’s result"), effects)
                            : g_steal_pointer(&effects);
}

char *adj_code_description(const AdjCharts *charts, const AdjCode *code)
{
    const GPtrArray *tables = charts->book->tables;

    for (guint i = 0; i < tables->len; i++) {
        g_autoptr(GPtrArray) codes = adj_table_codes(charts, tables->pdata[i]);
        if (g_ptr_array_find(codes, code, NULL))
            return adj_table_effects(charts, tables->pdata[i], code->effects);
    }
    return adj_table_effects(charts, NULL, code->effects);
}

char *adj_result_display(const AdjCharts *charts, const AdjHeading *row, const AdjHeading *column)
{
    const AdjBookTable *table = adj_book_table_of(charts, row->chart);
    if (!table)
        return NULL;

    AdjTableResult result = adj_book_result(charts, table, row, column);
    if (result.code)
        return g_strdup(result.code->row->label);
    if (row->cells[column->index].value.type != ADJ_VALUE_TEXT)
        return NULL;
    return adj_table_effects(charts, table, result.effects);
}

char *adj_modifier_title(const AdjCharts *charts, const AdjHeading *heading)
{
    g_autofree char *title = adj_heading_title(heading);
    AdjOperand each = {.kind = ADJ_OPERAND_AMOUNT};

    each.name = adj_modifier_each(heading, &each.of_enemy);
    if (!each.name)
        return g_steal_pointer(&title);
    g_autofree char *amount = adj_operand_title(charts, &each);
    /* Translators: a modifier, and the amount that multiplies it: "Tired (× Fatigue)". */
    return g_strdup_printf(C_("modifier", "%s (× %s)"), title, amount);
}

static void G_GNUC_PRINTF(2, 3) say(GString *text, const char *format, ...)
{
    va_list args;

    if (text->len > 0)
        g_string_append_c(text, ' ');
    va_start(args, format);
    g_string_append_vprintf(text, format, args);
    va_end(args);
}

static void say_roll(GString *text, const AdjCharts *charts, const AdjBookTable *table)
{
    g_autofree char *dice = adj_dice_to_text(table->dice->dice);
    g_autoptr(GString) thrown = g_string_new(dice);
    g_autofree char *number =
        table->against.kind == ADJ_OPERAND_NONE && adj_table_has_results(table)
            ? g_strdup_printf(_("the number in “%s”"), adj_translate(table->results->label))
            : adj_operand_title(charts, &table->against);

    for (guint i = 0; i < table->n_factors; i++) {
        g_autofree char *factor = adj_operand_title(charts, &table->factors[i]);
        g_string_append_printf(thrown, " × %s", factor);
    }
    g_autofree char *sentence = adj_roll_sentence(table->reading, thrown->str, number);
    say(text, "%s", sentence);
    if (table->n_factors > 1)
        say(text, "%s", _("Round the number of dice up."));
    if (table->reading == ADJ_READ_POOL)
        say(text, "%s", _("N is how many succeed."));
    else if (table->reading == ADJ_READ_PERCENT)
        say(text, "%s", _("N is one for each whole hundred, and one more on a roll within the rest."));
}

static void say_modifiers(GString *text, const AdjBookTable *table)
{
    if (!table->modifiers || !adj_chart_next_row(table->modifiers, NULL))
        return;

    const char *chart = adj_translate(table->modifiers->label);
    if (table->reading == ADJ_READ_TOTAL || table->reading == ADJ_READ_HIGHER)
        say(text, _("Add “%s” to the roll."), chart);
    else if (table->reading == ADJ_READ_POOL)
        say(text, _("Add “%s” to each die."), chart);
    else if (table->reading == ADJ_READ_LOWER)
        say(text, _("Take “%s” off the roll."), chart);
    else
        say(text, _("Add “%s” to that number."), chart);
}

static char *axis_title(const AdjCharts *charts, const AdjBookTable *table, AdjAxis axis)
{
    static const char *const rolls[ADJ_N_READINGS] = {
        [ADJ_READ_TOTAL] = N_("the total"),
        [ADJ_READ_BEAT] = N_("how far the roll missed"),
        [ADJ_READ_WITHIN] = N_("how far the roll missed"),
        [ADJ_READ_POOL] = "N",
        [ADJ_READ_PERCENT] = "N",
        [ADJ_READ_HIGHER] = N_("the loser’s margin"),
        [ADJ_READ_LOWER] = N_("the loser’s margin"),
    };
    const AdjReadBy *by = &table->read_by[axis];

    if (by->kind == ADJ_BY_NOTHING || by->kind == ADJ_BY_ALL)
        return NULL;
    return by->kind == ADJ_BY_ROLL ? g_strdup(_(rolls[table->reading])) : adj_read_by_title(charts, by);
}

static void say_results(GString *text, const AdjCharts *charts, const AdjBookTable *table)
{
    const char *chart = adj_translate(table->results->label);
    g_autofree char *down = axis_title(charts, table, ADJ_ROWS);
    g_autofree char *across = axis_title(charts, table, ADJ_COLUMNS);

    if (down && across)
        say(text, _("Read “%s” by %s and by %s."), chart, down, across);
    else if (down || across)
        say(text, _("Read “%s” by %s."), chart, down ? down : across);
    else
        say(text, _("Read “%s”."), chart);
    if (table->read_by[ADJ_COLUMNS].kind == ADJ_BY_ALL)
        say(text, "%s", _("Every column applies."));
    for (guint i = 0; i < table->results->columns->len; i++) {
        const AdjHeading *column = table->results->columns->pdata[i];
        if (!column->in_force || !column->means || !column->model)
            continue;
        g_autofree char *title = adj_heading_title(column);
        g_autofree char *effects = adj_table_effects(charts, table, adj_book_means(charts, table, column));
        say(text, _("A number N under “%s”: %s."), title, effects);
    }
}

static void say_effects(GString *text, const AdjCharts *charts, const AdjBookTable *table)
{
    gboolean is_test = table->reading == ADJ_READ_BEAT || table->reading == ADJ_READ_WITHIN;
    gboolean is_contest = table->reading == ADJ_READ_HIGHER || table->reading == ADJ_READ_LOWER;
    g_autofree char *passes = adj_table_effects(charts, table, table->passes);
    g_autofree char *fails = adj_table_effects(charts, table, table->fails);
    g_autofree char *means = adj_table_effects(charts, table, table->means);

    if (table->passes->len > 0 && (is_test || is_contest))
        say(text, is_test ? _("On a pass: %s.") : _("On winning: %s."), passes);
    else if (table->passes->len > 0 && !table->dice)
        say(text, _("With no roll: %s."), passes);
    if (table->fails->len > 0 && (is_test || is_contest))
        say(text, is_test ? _("On a failure: %s.") : _("On losing: %s."), fails);
    gboolean counts = table->reading == ADJ_READ_POOL || table->reading == ADJ_READ_PERCENT;
    if (table->means->len > 0 && counts && !adj_table_is_read_by_roll(table))
        say(text, "%s.", means);
    else if (table->means->len > 0 && (adj_table_has_results(table) || !is_test))
        say(text, C_("effects", "%s: %s."), _("A number N means"), means);
}

char *adj_table_description(const AdjContext *context, const AdjBookTable *table)
{
    const AdjCharts *charts = context->charts;
    g_autofree char *conditions = adj_conditions_display(context, table->row->when);
    GString *text = g_string_new(NULL);

    if (conditions)
        say(text, _("Its conditions are “%s”."), conditions);
    if (table->dice)
        say_roll(text, charts, table);
    say_modifiers(text, table);
    if (adj_table_has_results(table))
        say_results(text, charts, table);
    say_effects(text, charts, table);
    return g_string_free(text, FALSE);
}
