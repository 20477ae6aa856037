#include "report/drill.h"

#include <glib/gi18n-lib.h>

#include "charts/book/sentences.h"
#include "engine/book/reach.h"
#include "lookup/tables.h"
#include "report/chart-table.h"

static gboolean put_value(const GMatchInfo *match, GString *text, gpointer charts)
{
    g_autofree char *place = g_match_info_fetch(match, 1);
    g_auto(GStrv) parts = g_strsplit(place, ".", 3);
    g_autofree char *value =
        adj_paper_value(charts, adj_charts_cell(charts, parts[0], parts[1], parts[2] ? parts[2] : "value"));

    g_string_append(text, *value ? value : "–");
    return FALSE;
}

static char *word_step(const AdjCharts *charts, const AdjDrillStep *step)
{
    g_autoptr(GRegex) places = g_regex_new("\\{([\\w-]+\\.[\\w.-]+)\\}", 0, 0, NULL);

    return g_regex_replace_eval(places, _(step->text), -1, 0, 0, put_value, ADJ_BORROWED(charts), NULL);
}

static gboolean is_in_force(const AdjCharts *charts, const AdjDrillStep *step)
{
    if (step->holds && !step->holds(charts))
        return FALSE;
    if (step->amount && !adj_book_uses_amount(charts, step->amount))
        return FALSE;
    if (!step->needs)
        return TRUE;
    return *step->needs == '!' ? !adj_charts_is_on(charts, step->needs + 1)
                               : adj_charts_is_on(charts, step->needs);
}

static void add_once(GPtrArray *array, gconstpointer item)
{
    if (item && !g_ptr_array_find(array, item, NULL))
        g_ptr_array_add(array, ADJ_BORROWED(item));
}

typedef struct {
    const AdjContext *context;
    const AdjDrill *drill;
    AdjDrillText *text;
    GPtrArray *told; /* the AdjMoment and AdjBookTable that have had their turn */
} Writer;

static void add_naturals(const Writer *writer, const AdjBookTable *table, GString *step)
{
    const AdjCharts *charts = writer->context->charts;

    for (guint i = 0; i < table->naturals->len; i++) {
        const AdjBookNatural *natural = &g_array_index(table->naturals, AdjBookNatural, i);
        if (!adj_natural_is_played(charts, natural))
            continue;
        g_autofree char *title = adj_book_natural_title(natural);
        g_autofree char *effects = adj_natural_description(charts, table, natural);
        g_string_append_c(step, ' ');
        g_string_append_printf(step, C_("natural roll, its effects", "%s: %s."), title, effects);
        add_once(writer->text->charts, natural->margins);
    }
}

static void add_table(const Writer *writer, const AdjBookTable *table)
{
    g_autofree char *occasion = adj_table_occasion(table);
    g_autofree char *description = adj_table_description(writer->context, table);
    g_autoptr(GPtrArray) codes = adj_table_codes(writer->context->charts, table);
    const char *name = adj_translate(table->row->label);
    GString *step = g_string_new(NULL);

    if (table->moment && table->moment->kind != ADJ_MOMENT_STEP)
        g_string_printf(step, C_("moment, table, how it is played", "%s: “%s”. %s"), occasion, name,
                        description);
    else
        g_string_printf(step, C_("table, how it is played", "“%s”. %s"), name, description);
    add_naturals(writer, table, step);
    g_ptr_array_add(writer->text->steps, g_string_free(step, FALSE));
    add_once(writer->text->charts, table->modifiers);
    add_once(writer->text->charts, table->results);
    for (guint i = 0; i < codes->len; i++)
        add_once(writer->text->codes, codes->pdata[i]);
}

/* With the tables that it leads to. */
static void add_family(const Writer *writer, const AdjBookTable *table)
{
    g_autoptr(GPtrArray) family = g_ptr_array_new();

    adj_table_add_family(writer->context->charts, table, family);
    for (guint i = 0; i < family->len; i++) {
        if (!g_ptr_array_find(writer->told, family->pdata[i], NULL))
            add_table(writer, family->pdata[i]);
        add_once(writer->told, family->pdata[i]);
    }
}

static gboolean is_in_the_handbook(const AdjCharts *charts, const AdjBookTable *table)
{
    return table->moment->kind == ADJ_MOMENT_STEP && adj_table_is_as_shipped(charts, table);
}

/* TRUE if it had anything to add. */
static gboolean add_moment(const Writer *writer, const AdjMoment *moment)
{
    guint before = writer->text->steps->len;

    if (g_ptr_array_find(writer->told, moment, NULL))
        return FALSE;
    add_once(writer->told, moment);
    for (guint i = 0; i < moment->tables->len; i++) {
        const AdjBookTable *table = moment->tables->pdata[i];
        if (adj_table_is_played(table) && !is_in_the_handbook(writer->context->charts, table))
            add_family(writer, table);
    }
    return writer->text->steps->len > before;
}

static gboolean is_still_ours(const AdjCharts *charts, const AdjMoment *moment)
{
    for (guint i = 0; i < moment->tables->len; i++)
        if (adj_table_is_played(moment->tables->pdata[i]) &&
            is_in_the_handbook(charts, moment->tables->pdata[i]))
            return TRUE;
    return FALSE;
}

static gboolean describes(const AdjDrill *drill, const AdjMoment *moment)
{
    for (const AdjDrillStep *step = drill->steps; step->text; step++)
        if (g_strcmp0(step->moment, moment->row->name) == 0)
            return TRUE;
    return FALSE;
}

/* The drill that describes it, or else the one for its procedure; or NULL. */
static const AdjDrill *drill_for(const AdjHandbook *handbook, const AdjMoment *moment)
{
    const char *verb = g_str_equal(moment->procedure, "orders") ? "order" : moment->procedure;
    const AdjDrill *found = NULL;

    for (const AdjDrill *drill = handbook->drills; drill->verb; drill++) {
        if (describes(drill, moment))
            return drill;
        if (g_str_equal(drill->verb, verb) ||
            (!found && g_str_equal(verb, "rally") && g_str_equal(drill->verb, handbook->morale_verb)))
            found = drill;
    }
    return found;
}

/* Those of the drill's moments that come before `end`, which may be NULL, and that no step of it describes.
 */
static void add_moments_before(const Writer *writer, const AdjMoment *end)
{
    const GPtrArray *moments = writer->context->charts->book->moments;

    for (guint i = 0; i < moments->len && moments->pdata[i] != end; i++) {
        const AdjMoment *moment = moments->pdata[i];
        if (drill_for(writer->context->system->handbook, moment) == writer->drill &&
            !(writer->drill && describes(writer->drill, moment)))
            add_moment(writer, moment);
    }
}

static void add_drill_step(const Writer *writer, const AdjDrillStep *step)
{
    const AdjCharts *charts = writer->context->charts;
    const AdjMoment *moment = adj_book_moment(charts, step->moment);
    gboolean follows_his = FALSE;

    if (moment) {
        add_moments_before(writer, moment);
        follows_his = add_moment(writer, moment);
    }
    if (!is_in_force(charts, step) ||
        (moment && moment->kind == ADJ_MOMENT_STEP && !is_still_ours(charts, moment)))
        return;

    g_autofree char *text = word_step(charts, step);
    gboolean is_otherwise = follows_his && moment->kind == ADJ_MOMENT_STEP;
    g_ptr_array_add(writer->text->steps, is_otherwise ? g_strdup_printf(_("In any other case: %s"), text)
                                                      : g_steal_pointer(&text));
}

static gboolean is_led_to(const AdjCharts *charts, const AdjBookTable *table)
{
    g_autoptr(GPtrArray) family = g_ptr_array_new();

    for (guint i = 0; i < charts->book->tables->len; i++) {
        const AdjBookTable *other = charts->book->tables->pdata[i];
        if (other->moment && adj_table_is_played(other))
            adj_table_add_family(charts, other, family);
    }
    return g_ptr_array_find(family, table, NULL);
}

static void add_unplaced(const Writer *writer)
{
    const AdjCharts *charts = writer->context->charts;

    for (guint i = 0; i < charts->book->tables->len; i++) {
        const AdjBookTable *table = charts->book->tables->pdata[i];
        if (!table->moment && !is_led_to(charts, table))
            add_family(writer, table);
    }
}

AdjDrillText *adj_drill_text_new(const AdjContext *context, const AdjDrill *drill)
{
    AdjDrillText *text = g_new(AdjDrillText, 1);
    g_autoptr(GPtrArray) told = g_ptr_array_new();
    const Writer writer = {context, drill, text, told};

    *text = (AdjDrillText){g_ptr_array_new_with_free_func(g_free), g_ptr_array_new(), g_ptr_array_new()};
    for (const AdjDrillStep *step = drill ? drill->steps : NULL; step && step->text; step++)
        add_drill_step(&writer, step);
    add_moments_before(&writer, NULL);
    if (!drill)
        add_unplaced(&writer);
    return text;
}

void adj_drill_text_free(AdjDrillText *text)
{
    g_ptr_array_unref(text->steps);
    g_ptr_array_unref(text->charts);
    g_ptr_array_unref(text->codes);
    g_free(text);
}
