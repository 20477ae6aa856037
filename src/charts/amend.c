/* Laying new patches over the umpire's earlier ones: the words `ours` and `confirmed`, and plain values. */
#include <glib/gi18n-lib.h>
#include <string.h>

#include "charts/book/read.h"
#include "charts/patch-apply.h"
#include "charts/tailor.h"
#include "model/error.h"
#include "model/limits.h"
#include "model/text.h"

static gboolean check_scope(const AdjCharts *charts, const char *scope, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(scope, ".", 3);
    const AdjChart *chart = parts[0] ? adj_charts_get(charts, parts[0]) : NULL;
    AdjPatchTarget place;
    if (chart && !adj_chart_is_the_programs(chart) &&
        (!parts[1] ||
         (parts[2] ? adj_patch_locate(charts, scope, &place) : !!adj_headings_find(chart->rows, parts[1]))))
        return TRUE;
    return adj_fail(error, _("There is no chart value called “%s”."), scope);
}

static void confirm_cell(const AdjCell *cell, const char *scope, GArray *patches)
{
    if (!cell->id || !adj_patch_is_within(cell->id, scope) || adj_patches_find(patches, cell->id))
        return;
    g_autofree char *text = adj_cell_to_text(cell);
    if (cell->source == ADJ_STAND_IN || g_str_equal(cell->id, scope))
        adj_patches_add(patches, cell->id, text);
}

/* Only what he can see: a value for another scale or switch is not in the table before him. */
static void confirm(const AdjCharts *charts, const char *scope, GArray *patches)
{
    const AdjCell *cell = adj_charts_find_cell(charts, scope);
    if (cell) {
        confirm_cell(cell, scope, patches);
        return;
    }
    g_autofree char *chart_id = g_strndup(scope, strcspn(scope, "."));
    const AdjChart *chart = adj_charts_get(charts, chart_id);
    g_autoptr(GPtrArray) columns = adj_chart_in_force(chart, ADJ_COLUMNS);
    for (guint c = 0; c < columns->len; c++)
        confirm_cell(&((const AdjHeading *) columns->pdata[c])->limit, scope, patches);
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row));) {
        confirm_cell(&row->limit, scope, patches);
        for (guint c = 0; c < columns->len; c++)
            confirm_cell(&row->cells[((const AdjHeading *) columns->pdata[c])->index], scope, patches);
    }
}

/* A chart of weapons shows its range bands as columns, so their shape goes back with it. */
static gboolean goes_back(const AdjCharts *charts, const char *id, const char *scope)
{
    const AdjChart *whole = adj_charts_get(charts, scope);
    AdjPatchTarget place;
    return adj_patch_is_within(id, scope) ||
           (whole && adj_patch_locate(charts, id, &place) && place.chart->id == whole->bands &&
            place.key != ADJ_PATCH_VALUE);
}

/* What was added beside the row that goes, or is to take its place, is pointed at that row's own model. */
static void hand_on(const AdjCharts *charts, const AdjPatchTarget *gone, const char *model, GArray *patches)
{
    for (guint i = 0; i < patches->len; i++) {
        AdjPatch *patch = &g_array_index(patches, AdjPatch, i);
        AdjPatchTarget place;
        if (patch->value == gone->id && adj_patch_locate(charts, patch->id, &place) &&
            place.chart == gone->chart && place.axis == gone->axis &&
            (adj_patch_adds(&place) || place.key == ADJ_PATCH_REMOVED))
            patch->value = model;
    }
}

static gboolean names_lost_row(const AdjCharts *before, const AdjCharts *after, const AdjPatchTarget *place,
                               const char *word)
{
    const char *ids = place->column ? adj_cell_rule(place->heading, place->column)->rows_of : NULL;
    g_auto(GStrv) charts = g_strsplit(ids ? ids : "", " ", -1);
    for (guint i = 0; charts[i]; i++)
        if (adj_chart_row(adj_charts_get(before, charts[i]), word) &&
            !adj_headings_named(adj_charts_get(after, charts[i])->rows, word))
            return TRUE;
    return FALSE;
}

/* Drops what was said of, or in terms of, rows and columns that are no longer added. */
static gboolean drop_orphans(const AdjCharts *base, const AdjCharts *before, GArray *patches, GError **error)
{
    g_autoptr(AdjCharts) after = adj_charts_copy(base);
    if (!adj_patches_grow(after, patches, error))
        return FALSE;
    for (guint i = patches->len; i > 0; i--) {
        const AdjPatch *patch = &g_array_index(patches, AdjPatch, i - 1);
        AdjPatchTarget place;
        if (adj_patch_locate(after, patch->id, &place) ? names_lost_row(before, after, &place, patch->value)
                                                       : adj_patch_locate(before, patch->id, &place))
            g_array_remove_index(patches, i - 1);
    }
    return TRUE;
}

static void restore(const AdjCharts *charts, const char *scope, GArray *patches)
{
    for (guint i = patches->len; i > 0; i--) {
        AdjPatch patch = g_array_index(patches, AdjPatch, i - 1);
        AdjPatchTarget place;
        if (!goes_back(charts, patch.id, scope))
            continue;
        g_array_remove_index(patches, i - 1);
        if (adj_patch_locate(charts, patch.id, &place) && adj_patch_adds(&place))
            hand_on(charts, &place, patch.value, patches);
    }
}

/* When a table of his comes to be read by another kind of thing, what he added along that axis goes. TRUE if
 * the change is to such an axis. */
static gboolean clear_axis(const AdjCharts *charts, const char *id, const char *value, GArray *patches)
{
    AdjPatchTarget place;
    if (!adj_patch_is_within(id, ADJ_TABLES) || !adj_patch_locate(charts, id, &place) || !place.column ||
        !place.heading->model || !adj_text_lists("down across", place.column->id))
        return FALSE;
    AdjAxis axis = g_str_equal(place.column->id, "down") ? ADJ_ROWS : ADJ_COLUMNS;
    const AdjChart *results = adj_charts_get(charts, place.id);
    AdjReadBy by;
    adj_read_by_classify(charts, g_ascii_strcasecmp(value, ADJ_PATCH_OURS) == 0 ? NULL : value, &by);
    gboolean by_number = by.kind == ADJ_BY_ROLL || by.kind == ADJ_BY_AMOUNT;
    if (results->is_banded[axis] ? by_number : by.kind == ADJ_BY_ALL)
        return TRUE;

    for (guint i = patches->len; i > 0; i--)
        if (adj_patch_locate(charts, g_array_index(patches, AdjPatch, i - 1).id, &place) &&
            adj_patch_adds(&place) && place.heading && place.chart == results && place.axis == axis)
            g_array_remove_index(patches, i - 1);
    return TRUE;
}

static gboolean lay_over(const AdjCharts *base, const AdjCharts *charts, const GArray *changes,
                         GArray *patches, GError **error)
{
    gboolean restored = FALSE;
    for (guint i = 0; i < changes->len; i++) {
        const AdjPatch *change = &g_array_index(changes, AdjPatch, i);
        g_autofree char *value = adj_text_clean(change->value);
        gboolean is_ours = g_ascii_strcasecmp(value, ADJ_PATCH_OURS) == 0;
        gboolean is_confirmed = g_ascii_strcasecmp(value, ADJ_PATCH_CONFIRMED) == 0;
        if (!is_confirmed && clear_axis(charts, change->id, *value ? value : "-", patches))
            restored = TRUE;
        if (!is_ours && !is_confirmed)
            adj_patches_put(patches, change->id, *value ? value : "-");
        else if (!adj_patches_find(patches, change->id) && !check_scope(charts, change->id, error))
            return FALSE;
        else
            (is_ours ? restore : confirm)(charts, change->id, patches);
        restored = restored || is_ours;
        if (patches->len > ADJ_MAX_PATCHES) {
            g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT,
                        _("A rule system can have at most %d changes to its charts."), ADJ_MAX_PATCHES);
            return FALSE;
        }
    }
    return !restored || drop_orphans(base, charts, patches, error);
}

GArray *adj_patches_amend(const AdjCharts *base, const AdjTailoring *tailoring, const GArray *changes,
                          GError **error)
{
    g_autoptr(AdjCharts) before = adj_charts_tailor(base, tailoring, error);
    g_autoptr(GArray) patches = g_array_copy(ADJ_BORROWED(tailoring->patches));
    if (!before || !lay_over(base, before, changes, patches, error))
        return NULL;

    g_autoptr(AdjCharts) after =
        adj_charts_tailor(base, &(AdjTailoring){tailoring->scale, tailoring->switches, patches}, error);
    if (!after)
        return NULL;
    for (guint i = 0; i < patches->len; i++) {
        AdjPatch *patch = &g_array_index(patches, AdjPatch, i);
        const AdjCell *cell = adj_charts_find_cell(after, patch->id);
        const AdjPatch *earlier = adj_patches_find(tailoring->patches, patch->id);
        g_autofree char *text =
            cell && !(earlier && earlier->value == patch->value) ? adj_cell_to_text(cell) : NULL;
        patch->value = text ? adj_intern(text) : patch->value;
    }
    return g_steal_pointer(&patches);
}
