#include "session/after/totals.h"

#include <glib/gi18n-lib.h>

#include "engine/army/tally.h"
#include "platform/locale.h"

/* A roster whose columns are mixed up can name a side in every row. */
enum { MOST_SIDES = 12 };

typedef enum { SIDE, UNITS, MEN, FIGHTING, LOST, POINTS, N_COLUMNS } Column;

static gboolean has_column(const AdjContext *context, Column column)
{
    if (column == MEN)
        return adj_tally_counting(context) != ADJ_IN_UNITS;
    if (column >= FIGHTING && !context->history)
        return FALSE;
    return column != POINTS || adj_state_next(context->state, NULL, ADJ_WHO_OBJECTIVE);
}

static GStrv make_row(const AdjContext *context, const char *const cells[N_COLUMNS])
{
    g_autoptr(GStrvBuilder) row = g_strv_builder_new();

    for (Column column = SIDE; column < N_COLUMNS; column++)
        if (has_column(context, column))
            g_strv_builder_add(row, cells[column]);
    return g_strv_builder_end(row);
}

static GStrv word_side(const AdjContext *context, const AdjRecord *side)
{
    AdjTally tally = adj_tally(context, side);
    AdjCount count = adj_tally_count(&tally, adj_tally_counting(context));
    g_autofree char *units = adj_locale_group_digits(tally.units);
    g_autofree char *men = adj_locale_group_digits(tally.men);
    g_autofree char *fighting = adj_locale_group_digits(tally.fighting);
    g_autofree char *number = adj_locale_group_digits(count.lost);
    /* Translators: men or units lost, and their share of the whole. */
    g_autofree char *lost = g_strdup_printf(_("%1$s (%2$d%%)"), number, count.percent_lost);
    g_autofree char *points = adj_locale_group_digits(adj_tally_points(context->state, side));

    return make_row(context,
                    (const char *[]){adj_record_short_name(side), units, men, fighting, lost, points});
}

static void free_row(gpointer row)
{
    g_strfreev(row);
}

GPtrArray *adj_totals(const AdjContext *context)
{
    g_autoptr(GPtrArray) sides = adj_army_sides(context->state);
    const char *lost = adj_tally_counting(context) == ADJ_IN_UNITS ? _("Lost") : _("Men lost");
    const char *headings[] = {_("Side"), _("Units"), _("Men"), _("Units fighting"), lost, _("Points")};
    GPtrArray *rows = g_ptr_array_new_with_free_func(free_row);

    g_ptr_array_add(rows, make_row(context, headings));
    for (guint i = 0; i < MIN(sides->len, MOST_SIDES); i++)
        g_ptr_array_add(rows, word_side(context, sides->pdata[i]));
    return rows;
}
