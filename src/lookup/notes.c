/* The sequence of play, the modifiers, the optional rules and the other charts' rows that match. */
#include <glib/gi18n-lib.h>

#include "charts/prose.h"
#include "charts/titles.h"
#include "engine/kit/sequence.h"
#include "engine/wording.h"
#include "lookup/conditions.h"
#include "lookup/tables.h"
#include "lookup/topics.h"
#include "model/language.h"
#include "model/text.h"

static char *phase_title(const AdjContext *context, const AdjHeading *phase)
{
    if (adj_sequence_side(context, phase))
        return adj_word_phase(context, phase->name);

    GString *title = g_string_new(adj_translate(phase->label));
    gboolean is_first = adj_cell_is(adj_row_cell(phase, "side"), "first");
    g_string_replace(title, "{side}", is_first ? _("First side") : _("Second side"), 1);
    return g_string_free(title, FALSE);
}

static void find_sequence(const AdjSearch *search)
{
    const AdjChart *chart = adj_charts_get(search->context->charts, "phases");
    AdjLookupTopic *topic = adj_topic_new(adj_translate(chart->label), adj_translate(chart->help));
    /* Translators: words that find the sequence of play in Lookup. */
    AdjFound by_title = adj_terms_find_label(search->terms, N_("turn order phases")) |
                        adj_terms_find(search->terms, topic->title);
    guint number = 1;

    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row)); number++) {
        g_autofree char *title = phase_title(search->context, row);
        if (!adj_terms_all(search->terms, by_title | adj_terms_find(search->terms, title) |
                                              adj_terms_find(search->terms, row->name)))
            continue;

        /* Translators: a phase's number in the turn, and its name. */
        AdjLookupNote *note = adj_topic_add_note(topic, g_strdup_printf(_("%u. %s"), number, title));
        note->detail = adj_help_display(row->help);
        note->plain = adj_word(row->name);
        if (adj_row_cell(row, "side")->id)
            g_ptr_array_add(note->cells, ADJ_BORROWED(adj_row_cell(row, "side")));
        adj_note_cite(note, chart);
    }
    adj_topic_keep(search, topic);
}

static void find_switches(const AdjSearch *search)
{
    const GArray *switches = search->context->charts->switches;
    AdjLookupTopic *topic = adj_topic_new(_("Optional rules"), NULL);
    AdjFound by_title = adj_terms_find_label(search->terms, N_("Optional rules"));

    for (guint i = 0; i < switches->len; i++) {
        const AdjSwitch *rule = &g_array_index(switches, AdjSwitch, i);
        AdjFound found = by_title | adj_terms_find_label(search->terms, rule->label) |
                         adj_terms_find_label(search->terms, rule->help);
        if (!adj_terms_all(search->terms, found))
            continue;

        AdjLookupNote *note = adj_topic_add_note(topic, g_strdup(adj_translate(rule->label)));
        note->value = g_strdup(rule->on ? _("On") : _("Off"));
        note->plain = adj_flag(rule->on);
        note->detail = adj_help_display(rule->help);
        note->source = rule->citation ? ADJ_SOURCED : ADJ_STAND_IN;
        note->sources =
            g_strdup(rule->citation ? adj_translate(rule->citation) : _("A rule of Adjutant’s own"));
    }
    adj_topic_keep(search, topic);
}

static const AdjCellRule *rule_of(const AdjHeading *row, const AdjHeading *column)
{
    return row->rule.declared ? &row->rule : &column->rule;
}

static AdjValue plain_value(const AdjSearch *search, const AdjHeading *row, const AdjHeading *column)
{
    const AdjCell *cell = &row->cells[column->index];

    return rule_of(row, column)->type == ADJ_CELL_DISTANCE
               ? adj_distance(adj_cell_distance(cell, search->context->charts))
               : cell->value;
}

static char *value_display(const AdjSearch *search, const AdjHeading *row, const AdjHeading *column)
{
    const AdjCellRule *rule = rule_of(row, column);
    AdjLine line = {.kind = ADJ_LINE_FACT, .value = plain_value(search, row, column)};
    const char *word = rule->rows_of ? adj_value_word(line.value) : NULL;
    const AdjHeading *named = word ? adj_charts_row(search->context->charts, rule->rows_of, word) : NULL;
    char *result = adj_result_display(search->context->charts, row, column);

    if (result)
        return result;
    if (named)
        return adj_heading_title(named);
    /* A letter, or a result such as m-1, is shown as the book prints it. */
    if (line.value.type == ADJ_VALUE_WORD && g_regex_match_simple("^[a-z]{2}", line.value.text, 0, 0))
        return g_strdup(adj_language_word(line.value.text));
    if (rule->type == ADJ_CELL_DISTANCE)
        return adj_length_display(line.value.number, search->lookup->measure);
    if (row->chart->role == ADJ_CHART_MODIFIERS)
        line.kind = rule->type == ADJ_CELL_NUMBER ? ADJ_LINE_FACTOR : ADJ_LINE_MODIFIER;
    return adj_word_line_value(search->context, &line);
}

/* One value stands beside the title; several are listed beneath it, each with its column. */
static void add_row(const AdjSearch *search, AdjLookupTopic *topic, const AdjHeading *row,
                    const GPtrArray *columns)
{
    AdjLookupNote *note = adj_topic_add_note(topic, adj_modifier_title(search->context->charts, row));
    g_autoptr(GPtrArray) details = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    char *conditions = adj_conditions_display(search->context, row->when);

    if (conditions)
        g_ptr_array_add(details, conditions);
    if (row->help)
        g_ptr_array_add(details, adj_help_display(row->help));
    for (guint i = 0; i < columns->len; i++) {
        const AdjHeading *column = columns->pdata[i];
        const AdjCell *cell = &row->cells[column->index];
        g_autofree char *value = value_display(search, row, column);
        g_autofree char *marked = adj_marked(value, cell->source);
        g_autofree char *heading = adj_heading_title(column);

        g_ptr_array_add(note->cells, ADJ_BORROWED(cell));
        if (columns->len == 1)
            note->plain = plain_value(search, row, column);
        if (columns->len == 1 && g_str_equal(column->name, "value"))
            note->value = g_steal_pointer(&marked);
        else
            g_ptr_array_add(details, g_strdup_printf(_("%s: %s"), heading, marked));
    }
    if (row->limit.id)
        g_ptr_array_add(note->cells, ADJ_BORROWED(&row->limit));
    if (row->limit.id && row->label != row->id) {
        g_autofree char *limit = adj_word_value(search->context, row->limit.value);
        g_autofree char *marked = adj_marked(limit, row->limit.source);
        g_ptr_array_add(details, g_strdup_printf(_("Up to %s"), marked));
    }
    note->detail = details->len > 0 ? g_strjoinv(" · ", (GStrv) details->pdata) : NULL;
    adj_note_cite(note, row->chart);
}

/* A chart of one column says what its values are: "Fire modifiers: Die roll modifier". */
static AdjLookupTopic *topic_for(const AdjCharts *charts, const AdjChart *chart)
{
    const AdjHeading *column = chart->role == ADJ_CHART_FIXED ? NULL : adj_chart_column(chart, "value");
    g_autofree char *title =
        g_strjoin(" · ", adj_translate(chart->label), column ? adj_translate(column->label) : NULL, NULL);

    return adj_topic_new(title, adj_chart_help_in_force(charts, chart));
}

static void find_rows(const AdjSearch *search, const AdjChart *chart)
{
    const GPtrArray *terms = search->terms;
    AdjLookupTopic *topic = topic_for(search->context->charts, chart);
    AdjFound by_title =
        adj_terms_find_label(terms, chart->label) |
        adj_terms_find_label(terms, chart->role == ADJ_CHART_MODIFIERS ? N_("modifiers") : NULL);
    g_autofree AdjFound *by_column = g_new(AdjFound, chart->columns->len);

    for (guint i = 0; i < chart->columns->len; i++)
        by_column[i] = adj_find_in_heading(terms, chart->columns->pdata[i]);
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row));) {
        g_autoptr(GPtrArray) columns = g_ptr_array_new();
        AdjFound found = by_title | adj_find_in_heading(terms, row) | adj_terms_find_label(terms, row->help) |
                         adj_find_in_conditions(search->context, terms, row->when);

        for (guint i = 0; i < chart->columns->len; i++) {
            AdjHeading *column = chart->columns->pdata[i];
            if (column->in_force && row->cells[i].id && adj_terms_all(terms, found | by_column[i]))
                g_ptr_array_add(columns, column);
        }
        gboolean is_a_band = row->limit.id || (row->index > 0 && adj_chart_next_row(chart, NULL)->limit.id);
        if (columns->len > 0 || (is_a_band && adj_terms_all(terms, found)))
            add_row(search, topic, row, columns);
    }
    adj_topic_keep(search, topic);
}

/* Distances have a table of their own, by the ground. */
static gboolean is_movement_in_points(const AdjChart *chart)
{
    return chart && ((const AdjHeading *) chart->columns->pdata[0])->rule.type != ADJ_CELL_DISTANCE;
}

static gboolean is_shown_elsewhere(const AdjChart *chart)
{
    return chart->bands || adj_chart_lists_parts(chart) ||
           g_strv_contains((const char *const[]){"phases", "movement", NULL}, chart->id);
}

static void find_charts(const AdjSearch *search, gboolean of_modifiers)
{
    const GPtrArray *charts = search->context->charts->charts;

    for (guint i = 0; i < charts->len; i++) {
        const AdjChart *chart = charts->pdata[i];
        if ((chart->role == ADJ_CHART_MODIFIERS) == of_modifiers && !is_shown_elsewhere(chart) &&
            !adj_chart_is_superseded(search->context->charts, chart))
            find_rows(search, chart);
    }
}

typedef enum { OF_FIRE, OF_MORALE, OF_CLOSE_ACTION, OF_NO_GROUP } Group;

static gboolean is_used_by(const AdjSystem *system, const char *verb, const AdjChart *chart)
{
    const char *modifiers = adj_system_procedure(system, verb)->modifiers;

    return modifiers && adj_text_lists(modifiers, chart->id);
}

static Group group_in_book(const AdjCharts *charts, const AdjChart *chart)
{
    const AdjBookTable *table = adj_book_table(charts, chart->table);
    const char *procedure =
        table && table->moment && adj_table_is_played(table) ? table->moment->procedure : "";

    if (g_str_equal(procedure, "morale") || g_str_equal(procedure, "rally"))
        return OF_MORALE;
    if (g_str_equal(procedure, "fire"))
        return OF_FIRE;
    return g_str_equal(procedure, "charge") ? OF_CLOSE_ACTION : OF_NO_GROUP;
}

/* A volley ends in a morale check, and a charge has both in it, so a chart goes with the simplest that uses
 * it. */
static Group group_of(const AdjContext *context, const AdjChart *chart)
{
    const AdjSystem *system = context->system;

    if (chart->role != ADJ_CHART_MODIFIERS)
        return OF_NO_GROUP;
    if (chart->table)
        return group_in_book(context->charts, chart);
    if (is_used_by(system, "morale", chart) || is_used_by(system, "rally", chart))
        return OF_MORALE;
    if (is_used_by(system, "fire", chart))
        return OF_FIRE;
    return is_used_by(system, "charge", chart) ? OF_CLOSE_ACTION : OF_NO_GROUP;
}

static void find_groups(AdjSearch search)
{
    static const char *const titles[] = {
        [OF_FIRE] = N_("Fire"), [OF_MORALE] = N_("Morale"), [OF_CLOSE_ACTION] = N_("Close Action")};
    const GPtrArray *charts = search.context->charts->charts;

    for (Group which = OF_FIRE; which < OF_NO_GROUP; which++) {
        AdjLookupGroup group = {_(titles[which]), g_ptr_array_new_with_free_func(adj_lookup_topic_free)};

        search.topics = group.topics;
        for (guint i = 0; i < charts->len; i++)
            if (group_of(search.context, charts->pdata[i]) == which)
                find_rows(&search, charts->pdata[i]);
        if (group.topics->len > 0)
            g_array_append_val(search.lookup->groups, group);
        else
            adj_lookup_group_clear(&group);
    }
}

void adj_find_topics(AdjLookup *lookup, const AdjContext *context, const GPtrArray *terms)
{
    const AdjSearch search = {lookup, context, terms, lookup->topics};
    const AdjChart *movement = adj_charts_get(context->charts, "movement");

    if (is_movement_in_points(movement))
        find_rows(&search, movement);
    find_sequence(&search);
    if (terms->len == 0) {
        find_groups(search);
        return;
    }
    find_charts(&search, TRUE);
    adj_find_in_book(&search);
    find_switches(&search);
    find_charts(&search, FALSE);
}
