#include "session/book/table-wording.h"

#include <glib/gi18n-lib.h>

#include "charts/book/sentences.h"
#include "charts/marks.h"
#include "session/book/setting.h"
#include "session/charts/clauses.h"

static gboolean has_value_from(const AdjHeading *row, AdjSource source)
{
    for (guint i = 0; i < row->chart->columns->len; i++)
        if (row->cells[i].id && row->cells[i].source == source)
            return TRUE;
    return FALSE;
}

gboolean adj_table_is_stand_in(const AdjBookTable *table)
{
    return !table->is_his && has_value_from(table->row, ADJ_STAND_IN);
}

char *adj_table_word_source(const AdjBookTable *table)
{
    gboolean is_changed = has_value_from(table->row, ADJ_USER);

    if (adj_table_is_stand_in(table))
        return g_strdup_printf(is_changed ? _("%s Stand-in, partly yours") : _("%s Stand-in"),
                               ADJ_STAND_IN_MARK);
    return g_strdup(table->is_his || is_changed ? _("✓ Yours") : _("§ Published"));
}

G_GNUC_PRINTF(2, 3)
static void say(GString *text, const char *format, ...)
{
    va_list args;

    if (text->len > 0)
        g_string_append_c(text, ' ');
    va_start(args, format);
    g_string_append_vprintf(text, format, args);
    va_end(args);
}

static char *word_dice(const AdjCharts *charts, const AdjBookTable *table)
{
    g_autofree char *dice = adj_cell_to_text(table->dice);
    GString *text = g_string_new(dice);

    for (guint i = 0; i < table->n_factors; i++) {
        g_autofree char *factor = adj_operand_title(charts, &table->factors[i]);
        g_string_append_printf(text, " × %s", factor);
    }
    return g_string_free(text, FALSE);
}

static char *word_against(const AdjCharts *charts, const AdjBookTable *table)
{
    gboolean is_test = table->reading == ADJ_READ_BEAT || table->reading == ADJ_READ_WITHIN;

    if (table->against.kind != ADJ_OPERAND_NONE)
        return adj_operand_title(charts, &table->against);
    return g_strdup(is_test || !table->results ? _("the number that the step works out")
                                               : _("the number in the results"));
}

static void say_roll(GString *text, const AdjCharts *charts, const AdjBookTable *table)
{
    g_autofree char *dice = word_dice(charts, table);
    g_autofree char *against = word_against(charts, table);
    g_autofree char *sentence = adj_roll_sentence(table->reading, dice, against);

    say(text, "%s", sentence);
}

/* What "the roll" picks a result by depends on how the dice are read. */
static const char *word_looking_up(AdjTableReading reading)
{
    switch (reading) {
    case ADJ_READ_BEAT:
    case ADJ_READ_WITHIN:
        return _("Look up a failure by how far it missed.");
    case ADJ_READ_POOL:
    case ADJ_READ_PERCENT:
        return _("Look up the number of successes.");
    case ADJ_READ_HIGHER:
    case ADJ_READ_LOWER:
        return _("Look up the margin.");
    default:
        return _("Look up the total.");
    }
}

static void say_results(GString *text, const AdjCharts *charts, const AdjBookTable *table)
{
    const AdjReadBy *read_by[2];
    guint n_axes = 0;

    for (AdjAxis axis = ADJ_ROWS; table->results && axis <= ADJ_COLUMNS; axis++)
        if (table->read_by[axis].kind != ADJ_BY_NOTHING && table->read_by[axis].kind != ADJ_BY_ALL)
            read_by[n_axes++] = &table->read_by[axis];

    g_autofree char *first = n_axes > 0 ? adj_read_by_title(charts, read_by[0]) : NULL;
    g_autofree char *second = n_axes > 1 ? adj_read_by_title(charts, read_by[1]) : NULL;
    if (second)
        say(text, _("Read the result by “%s” and “%s”."), first, second);
    else if (first && read_by[0]->kind == ADJ_BY_ROLL)
        say(text, "%s", word_looking_up(table->reading));
    else if (first)
        say(text, _("Read the result by “%s”."), first);
}

/* The enemy goes by the name that he has at the table's moment, such as "The firers". */
static char *word_effect(const AdjCharts *charts, const AdjMoment *moment, AdjEffect effect)
{
    if (!effect.on_enemy || !moment || !moment->enemy)
        return adj_effect_sentence(charts, &effect, NULL);

    effect.on_enemy = FALSE;
    g_autofree char *sentence = adj_effect_sentence(charts, &effect, NULL);
    return g_strdup_printf("%s (%s)", sentence, adj_translate(moment->enemy));
}

static void say_effects(GString *text, const AdjCharts *charts, const AdjBookTable *table, const char *when,
                        const GArray *effects)
{
    for (guint i = 0; i < effects->len; i++) {
        g_autofree char *sentence = word_effect(charts, table->moment, g_array_index(effects, AdjEffect, i));

        if (i > 0) {
            say(text, "%s.", sentence);
        } else {
            /* Translators: when some effects befall a unit, and what they are: "If it fails: Drop 1 state."
             */
            say(text, C_("effects", "%s: %s."), when, sentence);
        }
    }
}

static const char *word_n(const AdjBookTable *table)
{
    gboolean counts_successes = table->reading == ADJ_READ_POOL || table->reading == ADJ_READ_PERCENT;
    gboolean is_looked_up =
        table->read_by[ADJ_ROWS].kind == ADJ_BY_ROLL || table->read_by[ADJ_COLUMNS].kind == ADJ_BY_ROLL;

    return counts_successes && !is_looked_up ? _("N successes mean") : _("A number N means");
}

static void say_conditions(GString *text, const AdjContext *context, const AdjBookTable *table)
{
    g_autoptr(GArray) traits = adj_traits_list(context);
    g_autoptr(GArray) clauses = adj_clauses_read(table->row->when);

    for (guint i = 0; i < clauses->len; i++) {
        const AdjClause *clause = &g_array_index(clauses, AdjClause, i);
        const char *party = adj_setting_party(&(AdjSetting){context, table->row->name}, clause->of_enemy);
        g_autofree char *test = adj_clause_word_test(traits, clause);

        if (!party)
            party = clause->of_enemy ? _("the enemy") : _("the unit");
        /* Translators: a table's condition, and whom it is about: "Not if “Artillery” is true of the firers."
         */
        say(text, clause->negated ? _("Not if “%s” is true of %s.") : _("Only if “%s” is true of %s."), test,
            party);
    }
}

typedef struct {
    gboolean has_any; /* that is not a dash */
    gboolean has_number;
} Contents;

static Contents survey_results(const AdjCharts *charts, const AdjBookTable *table)
{
    Contents contents = {0};
    if (!table->results)
        return contents;

    g_autoptr(GPtrArray) columns = adj_chart_in_force(table->results, ADJ_COLUMNS);
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(table->results, row));) {
        for (guint i = 0; i < columns->len; i++) {
            AdjTableResult result = adj_book_result(charts, table, row, columns->pdata[i]);

            contents.has_number |= result.is_number;
            contents.has_any |= result.is_number || result.code || result.effects->len > 0;
        }
    }
    return contents;
}

char *adj_table_word(const AdjContext *context, const AdjBookTable *table)
{
    const AdjCharts *charts = context->charts;
    GString *text = g_string_new(NULL);

    if (table->played_for != ADJ_FOR_UNIT)
        say(text, "%s.", adj_table_for_title(table->played_for));
    if (table->row->condition.n_terms > 0)
        say_conditions(text, context, table);
    if (table->dice)
        say_roll(text, charts, table);
    say_effects(text, charts, table, table->dice ? _("If it passes") : _("With no roll"), table->passes);
    say_effects(text, charts, table, _("If it fails"), table->fails);

    /* A new table comes with blank results and a meaning for numbers, which he may never use. */
    Contents results = survey_results(charts, table);
    if (results.has_any)
        say_results(text, charts, table);
    if (results.has_number || table->reading == ADJ_READ_POOL || table->reading == ADJ_READ_PERCENT)
        say_effects(text, charts, table, word_n(table), table->means);
    for (guint i = 0; i < table->naturals->len; i++) {
        const AdjBookNatural *natural = &g_array_index(table->naturals, AdjBookNatural, i);
        g_autofree char *shows = adj_book_natural_title(natural);

        say_effects(text, charts, table, shows, natural->effects);
    }
    return g_string_free(text, FALSE);
}
