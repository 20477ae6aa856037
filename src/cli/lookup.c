/* The command `lookup`. Its text and its JSON are made from the same lines. */
#include "lookup/lookup.h"

#include <glib/gi18n-lib.h>

#include "cli/commands.h"
#include "cli/output.h"
#include "files/charts/own-charts.h"
#include "model/error.h"
#include "systems/registry.h"
#include "json/json.h"

typedef struct {
    const char *label;
    AdjValue value;
    const char *shown; /* the value, for people */
    const char *detail;
    AdjSource source;
    const char *sources;
    const char *cell; /* its id, or NULL */
} Line;

/* It fills either the grid or the two arrays. */
typedef struct {
    AdjMeasure measure;
    AdjGrid *grid;
    JsonArray *lines;
    JsonArray *stand_ins;
    GHashTable *cited;
} Report;

static void rest_on(Report *report, const AdjCell *cell)
{
    if (report->stand_ins && cell && cell->id && cell->source == ADJ_STAND_IN &&
        g_hash_table_add(report->cited, ADJ_BORROWED(cell->id)))
        json_array_add_string_element(report->stand_ins, cell->id);
}

static void rest_on_all(Report *report, const GPtrArray *cells)
{
    for (guint i = 0; i < cells->len; i++)
        rest_on(report, cells->pdata[i]);
}

static JsonObject *add_json_line(Report *report, const Line *line, AdjLineKind kind)
{
    JsonObject *object = adj_json_append_object(report->lines);

    json_object_set_string_member(object, "label", line->label);
    json_object_set_member(object, "value", adj_json_value(NULL, line->value));
    json_object_set_string_member(object, "source", adj_source_id(line->source));
    json_object_set_string_member(object, "kind", adj_line_kind_id(kind));
    return object;
}

static void add_heading(Report *report, const char *label, AdjSource source)
{
    if (report->grid)
        adj_grid_add_heading(report->grid, label);
    else
        add_json_line(report, &(Line){.label = label, .source = source}, ADJ_LINE_HEADING);
}

static void add_line(Report *report, const Line *line)
{
    if (report->grid) {
        g_autofree char *cited = line->sources ? g_strdup_printf("[%s]", line->sources) : NULL;
        g_autofree char *rest = line->detail ? g_strjoin("  ", line->detail, cited, NULL) : g_strdup(cited);

        adj_grid_add(report->grid, (const char *[]){"", line->label, line->shown, rest});
        return;
    }

    JsonObject *object = add_json_line(report, line, ADJ_LINE_FACT);
    if (line->detail)
        json_object_set_string_member(object, "detail", line->detail);
    if (line->sources)
        json_object_set_string_member(object, "citation", line->sources);
    if (line->cell)
        json_object_set_string_member(object, "chart_value", line->cell);
}

static void add_band(Report *report, const AdjLookupWeapon *weapon, const AdjLookupBand *band)
{
    g_autofree char *limit = adj_length_display(band->limit, report->measure);
    g_autofree char *marked = adj_marked(limit, band->cell->source);
    g_autofree char *shown = g_strconcat(band == weapon->there ? "→ " : "", marked, NULL);
    g_autofree char *effect =
        band->effect.cell ? adj_marked(band->effect.text, band->effect.cell->source) : NULL;
    const char *citation = band->cell->source == ADJ_SOURCED ? adj_translate(band->cell->citation) : NULL;

    add_line(report, &(Line){adj_translate(band->row->label), adj_distance(band->limit), shown, effect,
                             band->cell->source, citation, band->cell->id});
    rest_on(report, band->cell);
    rest_on(report, band->effect.cell);
}

/* Those that match, or all of them when none was named. */
static void add_weapons(Report *report, const AdjLookup *lookup)
{
    gboolean is_any_named = FALSE;

    for (guint i = 0; i < lookup->weapons->len; i++) {
        const AdjLookupWeapon *weapon = lookup->weapons->pdata[i];
        is_any_named |= weapon->matches;
        if (is_any_named && !weapon->matches)
            break;

        add_heading(report, adj_translate(weapon->row->label), weapon->source);
        for (guint j = 0; j < weapon->bands->len; j++)
            add_band(report, weapon, &g_array_index(weapon->bands, AdjLookupBand, j));
    }
}

static void add_rate(Report *report, const AdjLookupPace *pace, const AdjLookupRate *rate)
{
    g_autoptr(GPtrArray) moves = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    const AdjLookupMove *open = &g_array_index(rate->moves, AdjLookupMove, 0);

    for (guint i = 0; i < rate->moves->len; i++) {
        const AdjLookupMove *move = &g_array_index(rate->moves, AdjLookupMove, i);
        g_autofree char *length = adj_length_display(move->length, report->measure);
        g_autofree char *marked = adj_marked(length, move->source);

        g_ptr_array_add(
            moves, i == 0 ? g_steal_pointer(&marked)
                          : g_strdup_printf(_("%s: %s"), (const char *) pace->grounds->pdata[i], marked));
    }

    g_autofree char *others = g_strjoinv(" · ", (GStrv) moves->pdata + 1);
    add_line(report, &(Line){adj_translate(rate->row->label), adj_distance(open->length), moves->pdata[0],
                             others, open->source, NULL, rate->cell->id});
}

static void add_paces(Report *report, const AdjLookup *lookup)
{
    for (guint i = 0; i < lookup->paces->len; i++) {
        const AdjLookupPace *pace = lookup->paces->pdata[i];

        add_heading(report, pace->title, adj_cells_source(pace->cells));
        for (guint j = 0; j < pace->rates->len; j++)
            add_rate(report, pace, pace->rates->pdata[j]);
        rest_on_all(report, pace->cells);
    }
}

static void add_topic(Report *report, const AdjLookupTopic *topic)
{
    add_heading(report, topic->title, ((const AdjLookupNote *) topic->notes->pdata[0])->source);
    for (guint i = 0; i < topic->notes->len; i++) {
        const AdjLookupNote *note = topic->notes->pdata[i];

        add_line(report, &(Line){note->title, note->plain, note->value, note->detail, note->source,
                                 note->sources, note->cells->len == 1 ? note->place : NULL});
        rest_on_all(report, note->cells);
    }
}

static void add_findings(Report *report, const AdjLookup *lookup)
{
    add_weapons(report, lookup);
    if (!lookup->paces_are_aside)
        add_paces(report, lookup);
    for (guint i = 0; i < lookup->topics->len; i++)
        add_topic(report, lookup->topics->pdata[i]);
    if (lookup->paces_are_aside)
        add_paces(report, lookup);
}

static void add_values(JsonObject *values, const AdjLookup *lookup)
{
    if (!lookup->best)
        return;
    json_object_set_string_member(values, "weapon", lookup->best->row->name);
    if (!adj_lookup_is_a_shot(lookup))
        return;

    const AdjLookupBand *band = lookup->best->there;
    json_object_set_member(values, "distance", adj_json_value(NULL, lookup->distance));
    json_object_set_string_member(values, "band", band ? band->row->name : "out");
    if (band && band->effect.cell)
        json_object_set_member(values, band->effect.quantity, adj_json_value(NULL, band->effect.cell->value));
}

static void print_json(const AdjLookup *lookup)
{
    JsonObject *object = json_object_new();
    g_autoptr(GHashTable) cited = g_hash_table_new(NULL, NULL);
    Report report = {lookup->measure, .cited = cited};

    json_object_set_string_member(object, "summary", lookup->summary);
    add_values(adj_json_add_object(object, "values"), lookup);
    report.lines = adj_json_add_array(object, "lines");
    adj_json_add_array(object, "rolls");
    adj_json_add_array(object, "changes");
    adj_json_add_array(object, "warnings");
    report.stand_ins = adj_json_add_array(object, "stand_ins");
    add_findings(&report, lookup);
    adj_json_print(object);
}

static void print_text(const AdjLookup *lookup)
{
    g_autoptr(AdjGrid) grid = adj_grid_new("llrl");

    add_findings(&(Report){lookup->measure, .grid = grid}, lookup);
    adj_print_line("%s\n", lookup->summary);
    adj_grid_print(grid);
}

gboolean adj_command_lookup(const AdjCall *call, GError **error)
{
    const AdjSystem *system = adj_systems_find(call->subject, error);
    if (!system)
        return FALSE;

    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_current();
    g_autoptr(AdjSetup) setup = adj_own_charts_setup(own_charts, system);
    if (adj_own_charts_problem(own_charts))
        adj_print_complaint(adj_own_charts_problem(own_charts));
    if (call->recipe.scale && !adj_setup_scale(setup, call->recipe.scale, error))
        return FALSE;

    g_autofree char *words = g_utf8_make_valid(call->order ? call->order : "", -1);
    g_autoptr(AdjLookup) lookup = adj_lookup(&setup->context, words, ADJ_INCHES);
    if (lookup->refusal)
        return adj_fail(error, "%s", lookup->refusal);
    if (adj_lookup_is_empty(lookup))
        return adj_fail(error, _("Nothing in the charts matches “%s”."), words);
    if (call->json)
        print_json(lookup);
    else
        print_text(lookup);
    return TRUE;
}
