/* A row's arm, where it takes more than one cell to tell. */
#include "files/roster/row.h"

#include "files/columns/arm.h"

/* Of a roster that has a column of regiments and another of batteries. */
static gboolean is_named_as_a_battery(const AdjRowReader *reader)
{
    const AdjTable *table = reader->preview->table;
    const AdjBinding *names = adj_columns_binding(reader->preview->columns, ADJ_TARGET_FIELD, ADJ_NAME);
    guint n_columns = names != NULL ? names->columns->len - (names->ends_with_state ? 1 : 0) : 0;

    for (guint i = 0; n_columns > 1 && i < n_columns; i++) {
        guint column = g_array_index(names->columns, guint, i);
        const char *header = adj_table_cell(table, 0, column);

        if (g_ascii_strcasecmp(header, "battery") == 0 &&
            !adj_cell_is_blank(adj_table_cell(table, reader->row, column)))
            return TRUE;
    }
    return FALSE;
}

static gboolean has_small_arms(const AdjRowReader *reader)
{
    g_autofree char *weapon = adj_row_text(reader, ADJ_TARGET_FIELD, ADJ_UNIT_WEAPON);

    return adj_chart_match_row(adj_charts_get(reader->preview->setup->charts, "small-arms"), weapon) != NULL;
}

AdjArm adj_row_likely_arm(AdjRowReader *reader, gboolean has_guns, AdjRows **rows)
{
    g_autofree char *name = adj_row_text(reader, ADJ_TARGET_FIELD, ADJ_NAME);
    AdjArm arm = ADJ_ARTILLERY;

    *rows = &reader->guns_but_no_arm;
    if (has_guns)
        return ADJ_ARTILLERY;
    *rows = &reader->heavy_artillery;
    if (adj_roster_is_heavy_artillery(name) && !adj_roster_mentions(name, "battery bty"))
        return ADJ_INFANTRY;
    *rows = &reader->arm_by_name;
    if ((is_named_as_a_battery(reader) || adj_roster_arm_in(name, &arm)) &&
        !(arm == ADJ_ARTILLERY && has_small_arms(reader)))
        return arm;
    *rows = &reader->no_arm;
    return ADJ_INFANTRY;
}

gboolean adj_row_serves_as_infantry(const AdjRowReader *reader, gboolean has_guns)
{
    g_autofree char *arm = adj_row_text(reader, ADJ_TARGET_FIELD, ADJ_UNIT_ARM);
    g_autofree char *weapon = adj_row_text(reader, ADJ_TARGET_FIELD, ADJ_UNIT_WEAPON);

    return !has_guns && adj_roster_is_heavy_artillery(arm) && (*weapon == '\0' || has_small_arms(reader));
}
