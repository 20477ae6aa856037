#include "report/troops.h"

#include <glib/gi18n-lib.h>

#include "engine/order/fields.h"
#include "report/chart-table.h"

/* The rows of the charts that a command has a use for. */
typedef struct {
    const AdjContext *context;
    const AdjHandbook *handbook;
    GHashTable *rows;
} Troops;

static void use_row(Troops *troops, const char *chart_ids, AdjValue name)
{
    const AdjHeading *row = adj_value_word(name)
                                ? adj_charts_row(troops->context->charts, chart_ids, adj_value_word(name))
                                : NULL;

    if (row)
        g_hash_table_add(troops->rows, ADJ_BORROWED(row));
}

/* Where units have no weapons of their own, each fires with its arm's. */
static AdjValue weapons_of(const AdjContext *context, const AdjRecord *unit)
{
    if (adj_record_has(unit, ADJ_UNIT_GUNS) && adj_field_is_shown(context, unit, ADJ_UNIT_GUNS))
        return adj_record_get(unit, ADJ_UNIT_GUNS);
    if (adj_record_has(unit, ADJ_UNIT_WEAPON) && adj_field_applies(unit, ADJ_UNIT_WEAPON))
        return adj_record_get(unit, ADJ_UNIT_WEAPON);
    return adj_charts_cell(context->charts, "arms", adj_record_text(unit, ADJ_UNIT_ARM), "weapon")->value;
}

static gboolean moves_at(const Troops *troops, const AdjRecord *unit, const AdjHeading *rate)
{
    if (troops->handbook->moves_at)
        return troops->handbook->moves_at(troops->context->charts, unit, rate);
    return g_str_has_prefix(rate->name, adj_record_text(unit, ADJ_UNIT_ARM));
}

static void use_unit(Troops *troops, const AdjRecord *unit)
{
    const AdjChart *movement = adj_charts_get(troops->context->charts, "movement");
    AdjValue weapons = weapons_of(troops->context, unit);

    for (guint i = 0; i < adj_list_length(weapons); i++)
        use_row(troops, adj_unit_fields[ADJ_UNIT_WEAPON].charts, adj_list_item(weapons, i));
    use_row(troops, "grades", adj_record_get(unit, ADJ_UNIT_GRADE));
    for (const AdjHeading *rate = NULL; (rate = adj_chart_next_row(movement, rate));)
        if (moves_at(troops, unit, rate))
            g_hash_table_add(troops->rows, ADJ_BORROWED(rate));
}

/* "2″ · 3 dice", or a dash for a band that the weapon lacks. */
static char *band_text(const AdjLookup *lookup, const AdjLookupWeapon *weapon, const AdjHeading *row)
{
    for (guint i = 0; i < weapon->bands->len; i++) {
        const AdjLookupBand *band = &g_array_index(weapon->bands, AdjLookupBand, i);
        if (band->row != row)
            continue;

        g_autofree char *limit = adj_paper_value(lookup->charts, band->cell);
        if (!band->effect.cell)
            return g_steal_pointer(&limit);
        /* A band that is named for its range need not give it twice. */
        if (adj_label_has_length(adj_translate(row->label), band->limit, lookup->measure) &&
            band->cell->source == ADJ_SOURCED)
            return g_strconcat(band->effect.text, adj_paper_mark(band->effect.cell->source), NULL);
        return g_strconcat(limit, " · ", band->effect.text, adj_paper_mark(band->effect.cell->source), NULL);
    }
    return g_strdup("–");
}

/* Those of one chart. Free only the array. */
static GPtrArray *weapons_in_use(const Troops *troops, const AdjLookup *lookup, const AdjChart *chart)
{
    GPtrArray *weapons = g_ptr_array_new();

    for (guint i = 0; i < lookup->weapons->len; i++) {
        AdjLookupWeapon *weapon = lookup->weapons->pdata[i];

        if (weapon->row->chart == chart && g_hash_table_contains(troops->rows, weapon->row))
            g_ptr_array_add(weapons, weapon);
    }
    return weapons;
}

static void add_ranges(AdjFlow *flow, const Troops *troops, const AdjLookup *lookup, const char *chart_id)
{
    const AdjChart *chart = adj_charts_get(lookup->charts, chart_id);
    g_autoptr(GPtrArray) weapons = weapons_in_use(troops, lookup, chart);
    if (weapons->len == 0)
        return;

    const AdjLookupWeapon *first = weapons->pdata[0];
    const char *more = troops->handbook->weapon_columns;
    g_autoptr(GPtrArray) columns =
        adj_chart_in_force(g_array_index(first->bands, AdjLookupBand, 0).row->chart, ADJ_ROWS);
    guint n_bands = columns->len;
    g_ptr_array_extend_and_steal(columns, adj_paper_columns(chart, more ? more : ""));
    /* Translators: a table's title, as in "Ranges: Small arms". */
    g_autofree char *title = g_strdup_printf(_("Ranges: %s"), adj_translate(chart->label));
    g_autoptr(AdjPaperTable) table = adj_paper_table_new(title, NULL, columns->len + 1);

    adj_paper_table_add(table, "");
    for (guint i = 0; i < columns->len; i++)
        adj_paper_table_add(table, adj_translate(((const AdjHeading *) columns->pdata[i])->label));
    for (guint w = 0; w < weapons->len; w++) {
        const AdjLookupWeapon *weapon = weapons->pdata[w];

        adj_paper_table_add(table, adj_translate(weapon->row->label));
        for (guint i = 0; i < columns->len; i++) {
            const AdjHeading *column = columns->pdata[i];

            adj_paper_table_take(
                table, i < n_bands ? band_text(lookup, weapon, column)
                                   : adj_paper_value(lookup->charts, &weapon->row->cells[column->index]));
        }
    }
    adj_flow_add_table(flow, table);
}

static void add_pace(AdjFlow *flow, const Troops *troops, const AdjLookup *lookup, const AdjLookupPace *pace)
{
    g_autoptr(AdjPaperTable) table = adj_paper_table_new(pace->title, NULL, pace->grounds->len + 1);

    adj_paper_table_add(table, "");
    for (guint i = 0; i < pace->grounds->len; i++)
        adj_paper_table_add(table, pace->grounds->pdata[i]);
    for (guint r = 0; r < pace->rates->len; r++) {
        const AdjLookupRate *rate = pace->rates->pdata[r];
        if (!g_hash_table_contains(troops->rows, rate->row))
            continue;

        adj_paper_table_add(table, adj_translate(rate->row->label));
        for (guint i = 0; i < rate->moves->len; i++) {
            const AdjLookupMove *move = &g_array_index(rate->moves, AdjLookupMove, i);
            g_autofree char *length = adj_length_display(move->length, lookup->measure);

            adj_paper_table_take(table, g_strconcat(length, adj_paper_mark(move->source), NULL));
        }
    }
    adj_flow_add_table(flow, table);
}

void adj_flow_add_troops(AdjFlow *flow, const AdjContext *context, const AdjLookup *lookup,
                         const AdjCommand *command)
{
    const AdjCharts *charts = context->charts;
    g_autoptr(GHashTable) rows = g_hash_table_new(NULL, NULL);
    Troops troops = {context, context->system->handbook, rows};

    for (guint body = 0; body < command->bodies->len; body++) {
        const GPtrArray *units = command->bodies->pdata[body];

        for (guint i = 0; i < units->len; i++)
            use_unit(&troops, units->pdata[i]);
    }
    add_ranges(flow, &troops, lookup, "small-arms");
    add_ranges(flow, &troops, lookup, "guns");
    for (guint i = 0; i < lookup->paces->len; i++)
        add_pace(flow, &troops, lookup, lookup->paces->pdata[i]);
    /* Moves that are points, and not distances, are given as their chart has them. */
    if (lookup->paces->len == 0)
        adj_flow_add_chart(flow, charts, (AdjChartPart){adj_charts_get(charts, "movement"), .rows = rows});
    adj_flow_add_chart(
        flow, charts, (AdjChartPart){adj_charts_get(charts, "grades"), troops.handbook->grade_columns, rows});
}
