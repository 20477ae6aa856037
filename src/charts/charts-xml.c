#include "charts/charts-xml.h"

#include <glib/gi18n-lib.h>

#include "charts/build.h"
#include "model/error.h"
#include "model/text.h"

enum { FORMAT = 3 };

static const char *const role_ids[] = {"table",  "fixed", "modifiers", "words",
                                       "choice", "parts", "ladder",    NULL};
static const char *const type_ids[] = {"integer", "number", "distance", "dice", "flag", "word", "text", NULL};
static const char *const measure_ids[] = {"inches", "hexes", "squares", NULL};
static const AdjMeasure measures[] = {ADJ_INCHES, ADJ_HEXES, ADJ_SQUARES};
static const char *const no_or_yes[] = {"no", "yes", NULL};
static const char *const owner_ids[] = {"actor", "target", NULL};
static const char *const heading_keys[] = {
    "id",   "as",  "label", "help",    "also",    "needs",   "to",   "owner",  "rare", "when",
    "type", "min", "max",   "choices", "rows-of", "percent", "each", "source", "cite", NULL};

/* Where values come from, unless something nearer to them says otherwise. */
typedef struct {
    gboolean given;
    AdjSource source;
    const char *citation;
} Origin;

static const char *interned(const xmlNode *node, const char *name)
{
    return adj_intern(adj_xml_attribute(node, name));
}

static const xmlNode *next_element(const xmlNode *parent, const xmlNode *previous)
{
    const xmlNode *node = previous ? previous->next : parent->children;
    while (node && node->type != XML_ELEMENT_NODE)
        node = node->next;
    return node;
}

static gboolean out_of_place(const xmlNode *node, GError **error)
{
    return adj_xml_fail(node, error, _("<%s> does not belong here."), (const char *) node->name);
}

static gboolean with_line(const xmlNode *node, const GError *cause, GError **error)
{
    return adj_xml_fail(node, error, "%s", cause->message);
}

/* An absent attribute gives the first of the ids. */
static gboolean read_choice(const xmlNode *node, const char *name, const char *const *ids, guint *out,
                            GError **error)
{
    const char *text = adj_xml_attribute(node, name);
    for (*out = 0; ids[*out]; ++*out)
        if (!text || g_str_equal(ids[*out], text))
            return TRUE;
    return adj_xml_fail(node, error, _("“%s” will not do for the key “%s”."), text, name);
}

static gboolean read_int(const xmlNode *node, const char *name, int *out, GError **error)
{
    const char *text = adj_xml_attribute(node, name);
    gint64 number = 0;
    if (text && !g_ascii_string_to_signed(text, 10, -9999, 9999, &number, NULL))
        return adj_xml_fail(node, error, _("“%s” will not do for the key “%s”."), text, name);
    *out = (int) number;
    return TRUE;
}

static gboolean read_origin(const xmlNode *node, Origin *origin, GError **error)
{
    const char *source = adj_xml_attribute(node, "source");
    if (!source)
        return TRUE;
    *origin = (Origin){.given = TRUE, .citation = interned(node, "cite")};
    if (!adj_source_parse(source, &origin->source))
        return adj_xml_fail(node, error, _("“%s” will not do for the key “%s”."), source, "source");
    if (origin->source == ADJ_SOURCED && !origin->citation)
        return adj_xml_fail(node, error, _("A sourced value needs a citation, in the key “cite”."));
    return TRUE;
}

static gboolean read_id(const xmlNode *node, const char **id, const char **label, GError **error)
{
    *id = interned(node, "id");
    *label = adj_xml_attribute(node, "label") ? interned(node, "label") : *id;
    return adj_is_chart_id(*id) ||
           adj_xml_fail(node, error, _("<%s> needs an id of letters, digits and hyphens."),
                        (const char *) node->name);
}

static gboolean read_heading(const xmlNode *node, const GPtrArray *others, AdjHeading *heading,
                             GError **error)
{
    guint type = 0;
    guint owner = 0;
    guint rare = 0;
    guint percent = 0;
    if (!read_id(node, &heading->id, &heading->label, error) ||
        !read_choice(node, "type", type_ids, &type, error) ||
        !read_choice(node, "owner", owner_ids, &owner, error) ||
        !read_choice(node, "rare", no_or_yes, &rare, error) ||
        !read_choice(node, "percent", no_or_yes, &percent, error) ||
        !read_int(node, "min", &heading->rule.min, error) ||
        !read_int(node, "max", &heading->rule.max, error))
        return FALSE;
    if (adj_headings_find(others, heading->id))
        return adj_xml_fail(node, error, _("The id “%s” is used twice."), heading->id);
    heading->name = adj_xml_attribute(node, "as") ? interned(node, "as") : heading->id;
    heading->help = interned(node, "help");
    heading->also = interned(node, "also");
    heading->needs = interned(node, "needs");
    heading->when = interned(node, "when");
    heading->each = interned(node, "each");
    heading->owner = (AdjOwner) owner;
    heading->is_rare = rare != 0;
    heading->rule.declared = adj_xml_attribute(node, "type") != NULL;
    heading->rule.type = (AdjCellType) type;
    heading->rule.is_percent = percent != 0;
    heading->rule.choices = interned(node, "choices");
    heading->rule.rows_of = interned(node, "rows-of");
    return TRUE;
}

/* `column` is NULL for the limit of a band. */
static gboolean read_value(const xmlNode *node, AdjHeading *heading, const AdjHeading *column,
                           const char *text, Origin origin, GError **error)
{
    if (!origin.given)
        return adj_xml_fail(node, error, _("The value “%s” has no source."), text);
    g_autoptr(GError) cause = NULL;
    if (column)
        adj_cell_fill(heading, column, text, origin.source, origin.citation, &cause);
    else
        adj_limit_fill(heading, text, origin.source, origin.citation, &cause);
    return !cause || with_line(node, cause, error);
}

static gboolean read_column(const xmlNode *node, AdjChart *chart, Origin of_chart, Origin *own,
                            GError **error)
{
    static const char *const keys[] = {"id",      "as",      "label", "help",   "also", "needs", "to",
                                       "owner",   "rare",    "when",  "type",   "min",  "max",   "choices",
                                       "rows-of", "percent", "means", "source", "cite", NULL};
    AdjHeading model = {.means = interned(node, "means")};
    if (chart->columns->len == ADJ_MAX_COLUMNS)
        return adj_xml_fail(node, error, _("A chart can have at most %d columns."), ADJ_MAX_COLUMNS);
    if (!adj_xml_check_attributes(node, keys, error) || !read_heading(node, chart->columns, &model, error) ||
        !read_origin(node, own, error))
        return FALSE;
    if (!g_ascii_isalpha(*model.id) || g_strv_contains(heading_keys, model.id))
        return adj_xml_fail(node, error, _("A column cannot be called “%s”."), model.id);
    AdjHeading *column = adj_chart_add_column(chart, &model);
    const char *limit = adj_xml_attribute(node, "to");
    return !limit || read_value(node, column, NULL, limit, own->given ? *own : of_chart, error);
}

static gboolean read_cell(const xmlNode *node, AdjHeading *row, GError **error)
{
    static const char *const keys[] = {"column", "value", "source", "cite", NULL};
    Origin origin = {0};
    if (!adj_xml_is(node, "cell"))
        return out_of_place(node, error);
    if (!adj_xml_check_attributes(node, keys, error) || !read_origin(node, &origin, error))
        return FALSE;
    const char *id = adj_xml_attribute(node, "column");
    const char *value = adj_xml_attribute(node, "value");
    const AdjHeading *column = id ? adj_headings_find(row->chart->columns, id) : NULL;
    if (!value || (!column && g_strcmp0(id, "to") != 0))
        return adj_xml_fail(node, error, _("<cell> needs a value, and one of its chart’s columns."));
    return read_value(node, row, column, value, origin, error);
}

/* In a list of the book's parts, a cell that is left out is a dash. */
static gboolean read_dashes(const xmlNode *node, AdjHeading *row, Origin origin, GError **error)
{
    for (guint i = 0; adj_chart_lists_parts(row->chart) && i < row->chart->columns->len; i++) {
        const AdjHeading *column = g_ptr_array_index(row->chart->columns, i);
        if (!row->cells[i].id && adj_cell_accepts(row, column, "-") &&
            !read_value(node, row, column, "-", origin, error))
            return FALSE;
    }
    return TRUE;
}

/* A row gives its values as attributes named for their columns. Its own source wins over a column's. */
static gboolean read_row(const xmlNode *node, AdjChart *chart, Origin of_chart, const Origin *of_columns,
                         GError **error)
{
    AdjHeading model = {0};
    Origin own = {0};
    if (chart->rows->len == ADJ_MAX_ROWS)
        return adj_xml_fail(node, error, _("A chart can have at most %d rows."), ADJ_MAX_ROWS);
    if (!read_heading(node, chart->rows, &model, error) || !read_origin(node, &own, error))
        return FALSE;
    AdjHeading *row = adj_chart_add_row(chart, &model);

    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next) {
        const char *key = (const char *) attribute->name;
        const AdjHeading *column = adj_headings_find(chart->columns, key);
        if (!column && !g_strv_contains(heading_keys, key))
            return adj_xml_fail(node, error, _("The chart %s has no column called “%s”."), chart->id, key);
        Origin above = column && of_columns[column->index].given ? of_columns[column->index] : of_chart;
        if ((column || g_str_equal(key, "to")) &&
            !read_value(node, row, column, adj_xml_attribute(node, key), own.given ? own : above, error))
            return FALSE;
    }
    for (const xmlNode *child = NULL; (child = next_element(node, child));)
        if (!read_cell(child, row, error))
            return FALSE;
    return read_dashes(node, row, own.given ? own : of_chart, error);
}

static gboolean read_chart(const xmlNode *node, AdjCharts *charts, GError **error)
{
    static const char *const keys[] = {"id",        "label", "help", "role",   "bands",  "per",  "fractional",
                                       "unprinted", "codes", "down", "across", "source", "cite", NULL};
    AdjChart model = {
        .help = interned(node, "help"),
        .bands = interned(node, "bands"),
        .per = interned(node, "per"),
        .axes = {[ADJ_ROWS] = interned(node, "down"), [ADJ_COLUMNS] = interned(node, "across")}};
    Origin origin = {0};
    Origin of_columns[ADJ_MAX_COLUMNS + 1] = {0};
    guint role = 0;
    guint fractional = 0;
    guint unprinted = 0;
    guint codes = 0;
    if (charts->charts->len == ADJ_MAX_CHARTS)
        return adj_xml_fail(node, error, _("Rules can have at most %d charts."), ADJ_MAX_CHARTS);
    if (!adj_xml_check_attributes(node, keys, error) || !read_id(node, &model.id, &model.label, error) ||
        !read_choice(node, "role", role_ids, &role, error) ||
        !read_choice(node, "codes", no_or_yes, &codes, error) ||
        !read_choice(node, "unprinted", no_or_yes, &unprinted, error) ||
        !read_choice(node, "fractional", no_or_yes, &fractional, error) || !read_origin(node, &origin, error))
        return FALSE;
    if (adj_charts_get(charts, model.id))
        return adj_xml_fail(node, error, _("The id “%s” is used twice."), model.id);
    model.role = (AdjChartRole) role;
    model.is_unprinted = unprinted != 0;
    model.takes_codes = codes != 0;
    model.is_fractional = fractional != 0;
    AdjChart *chart = adj_charts_add_chart(charts, &model);

    gboolean sound = TRUE;
    for (const xmlNode *child = NULL; sound && (child = next_element(node, child));)
        if (adj_xml_is(child, "column"))
            sound = read_column(child, chart, origin, &of_columns[chart->columns->len], error);
        else if (adj_xml_is(child, "row"))
            sound = read_row(child, chart, origin, of_columns, error);
        else
            sound = out_of_place(child, error);
    return sound;
}

static gboolean read_switch(const xmlNode *node, AdjCharts *charts, GError **error)
{
    static const char *const keys[] = {"id", "label", "help", "cite", "default", NULL};
    static const char *const defaults[] = {"on", "off", NULL};
    AdjSwitch added = {.help = interned(node, "help"), .citation = interned(node, "cite")};
    guint is_off = 0;
    if (!adj_xml_check_attributes(node, keys, error) || !read_id(node, &added.id, &added.label, error) ||
        !read_choice(node, "default", defaults, &is_off, error))
        return FALSE;
    if (charts->switches->len == ADJ_MAX_ROWS)
        return adj_xml_fail(node, error, _("Rules can have at most %d switches."), ADJ_MAX_ROWS);
    if (adj_charts_switch(charts, added.id))
        return adj_xml_fail(node, error, _("The id “%s” is used twice."), added.id);
    added.on = added.on_by_default = !is_off;
    g_array_append_val(charts->switches, added);
    return TRUE;
}

AdjCharts *adj_charts_read(const xmlNode *rules, GError **error)
{
    static const char *const keys[] = {"format", "id", "name", "credit", "measure", NULL};
    guint measure = 0;
    int format = 0;
    if (!adj_xml_is(rules, "rules") || !adj_xml_attribute(rules, "id") || !adj_xml_attribute(rules, "name")) {
        adj_xml_fail(rules, error, _("Charts begin with a <rules> that has an id and a name."));
        return NULL;
    }
    if (!read_int(rules, "format", &format, error))
        return NULL;
    if (format > FORMAT) {
        g_set_error_literal(error, ADJ_ERROR, ADJ_ERROR_NEWER, _("These charts need a newer Adjutant."));
        return NULL;
    }
    if (!read_choice(rules, "measure", measure_ids, &measure, error))
        return NULL;

    g_autoptr(AdjCharts) charts =
        adj_charts_new(adj_xml_attribute(rules, "id"), adj_xml_attribute(rules, "name"),
                       adj_xml_attribute(rules, "credit"), measures[measure]);
    gboolean sound = adj_xml_check_attributes(rules, keys, error);
    for (const xmlNode *child = NULL; sound && (child = next_element(rules, child));)
        if (adj_xml_is(child, "switch"))
            sound = read_switch(child, charts, error);
        else if (adj_xml_is(child, "chart"))
            sound = read_chart(child, charts, error);
        else
            sound = out_of_place(child, error);
    return sound && adj_charts_finish(charts, NULL, error) ? g_steal_pointer(&charts) : NULL;
}

AdjCharts *adj_charts_parse(GBytes *bytes, GError **error)
{
    g_autoptr(xmlDoc) doc = adj_xml_parse(bytes, error);
    return doc ? adj_charts_read(xmlDocGetRootElement(doc), error) : NULL;
}

static void write_origin(const AdjCell *cell, GString *out)
{
    adj_xml_append_attribute(out, "source", adj_source_id(cell->source));
    adj_xml_append_attribute(out, "cite", cell->citation);
}

static void write_value(const char *key, const AdjCell *cell, GString *out)
{
    g_autofree char *text = adj_cell_to_text(cell);
    adj_xml_append_attribute(out, key, text);
}

static void write_heading(const char *element, const AdjHeading *heading, GString *out)
{
    const AdjCellRule *rule = &heading->rule;
    g_string_append_printf(out, "<%s", element);
    adj_xml_append_attribute(out, "id", heading->id);
    adj_xml_append_attribute(out, "as", heading->name != heading->id ? heading->name : NULL);
    adj_xml_append_attribute(out, "label", heading->label);
    adj_xml_append_attribute(out, "help", heading->help);
    adj_xml_append_attribute(out, "also", heading->also);
    adj_xml_append_attribute(out, "needs", heading->needs);
    adj_xml_append_attribute(out, "when", heading->when);
    adj_xml_append_attribute(out, "each", heading->each);
    adj_xml_append_attribute(out, "means", heading->means);
    adj_xml_append_attribute(out, "rare", heading->is_rare ? "yes" : NULL);
    adj_xml_append_attribute(out, "owner",
                             heading->owner != ADJ_OWNER_ACTOR ? owner_ids[heading->owner] : NULL);
    adj_xml_append_attribute(out, "type", rule->declared ? type_ids[rule->type] : NULL);
    adj_xml_append_attribute(out, "choices", rule->choices);
    adj_xml_append_attribute(out, "rows-of", rule->rows_of);
    adj_xml_append_attribute(out, "percent", rule->is_percent ? "yes" : NULL);
    if (rule->min != 0 || rule->max != 0)
        g_string_append_printf(out, " min=\"%d\" max=\"%d\"", rule->min, rule->max);
}

/* The values that share the first one's source are attributes, and the others are cells. */
static void write_row(const AdjHeading *row, GString *out)
{
    const GPtrArray *columns = row->chart->columns;
    const AdjCell *first = row->limit.id ? &row->limit : &row->cells[0];
    g_autoptr(GString) cells = g_string_new(NULL);
    write_heading("row", row, out);
    if (first->id)
        write_origin(first, out);
    if (row->limit.id)
        write_value("to", &row->limit, out);
    for (guint i = 0; i < columns->len; i++) {
        const char *column = ((const AdjHeading *) g_ptr_array_index(columns, i))->id;
        const AdjCell *cell = &row->cells[i];
        if (cell->source == first->source && cell->citation == first->citation) {
            write_value(column, cell, out);
            continue;
        }
        g_string_append_printf(cells, "<cell column=\"%s\"", column);
        write_value("value", cell, cells);
        write_origin(cell, cells);
        g_string_append(cells, "/>");
    }
    if (cells->len)
        g_string_append_printf(out, ">%s</row>\n", cells->str);
    else
        g_string_append(out, "/>\n");
}

static void write_chart(const AdjChart *chart, GString *out)
{
    g_string_append(out, "<chart");
    adj_xml_append_attribute(out, "id", chart->id);
    adj_xml_append_attribute(out, "label", chart->label);
    adj_xml_append_attribute(out, "help", chart->help);
    adj_xml_append_attribute(out, "down", chart->axes[ADJ_ROWS]);
    adj_xml_append_attribute(out, "across", chart->axes[ADJ_COLUMNS]);
    adj_xml_append_attribute(out, "role", role_ids[chart->role]);
    adj_xml_append_attribute(out, "bands", chart->bands);
    adj_xml_append_attribute(out, "per", chart->per);
    adj_xml_append_attribute(out, "unprinted", chart->is_unprinted ? "yes" : NULL);
    adj_xml_append_attribute(out, "codes", chart->takes_codes ? "yes" : NULL);
    adj_xml_append_attribute(out, "fractional", chart->is_fractional ? "yes" : NULL);
    g_string_append(out, ">\n");
    for (guint i = 0; i < chart->columns->len; i++) {
        const AdjHeading *column = g_ptr_array_index(chart->columns, i);
        write_heading("column", column, out);
        if (column->limit.id) {
            write_origin(&column->limit, out);
            write_value("to", &column->limit, out);
        }
        g_string_append(out, "/>\n");
    }
    for (guint i = 0; i < chart->rows->len; i++)
        write_row(g_ptr_array_index(chart->rows, i), out);
    g_string_append(out, "</chart>\n");
}

void adj_charts_write(const AdjCharts *charts, GString *out)
{
    g_string_append_printf(out, "<rules format=\"%d\"", FORMAT);
    adj_xml_append_attribute(out, "id", charts->id);
    adj_xml_append_attribute(out, "name", charts->name);
    adj_xml_append_attribute(out, "credit", charts->credit);
    for (guint i = 1; measure_ids[i]; i++)
        adj_xml_append_attribute(out, "measure", measures[i] == charts->measure ? measure_ids[i] : NULL);
    g_string_append(out, ">\n");
    for (guint i = 0; i < charts->switches->len; i++) {
        const AdjSwitch *option = &g_array_index(charts->switches, AdjSwitch, i);
        g_string_append(out, "<switch");
        adj_xml_append_attribute(out, "id", option->id);
        adj_xml_append_attribute(out, "label", option->label);
        adj_xml_append_attribute(out, "help", option->help);
        adj_xml_append_attribute(out, "cite", option->citation);
        adj_xml_append_attribute(out, "default", option->on_by_default ? "on" : "off");
        g_string_append(out, "/>\n");
    }
    for (guint i = 0; i < charts->charts->len; i++)
        write_chart(g_ptr_array_index(charts->charts, i), out);
    g_string_append(out, "</rules>\n");
}
