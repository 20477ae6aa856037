#include "charts/patch-apply.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "charts/book/read.h"
#include "charts/reshape.h"
#include "model/error.h"
#include "model/text.h"

enum { LONGEST_LABEL = 80, LONGEST_TEXT = 1000 };

static const char *const key_ids[] = {"to",   "after", "before", "removed", "label", "means",
                                      "also", "when",  "owner",  "help",    "each"};

static gboolean find_key(const char *word, AdjPatchKey last, AdjPatchKey *key)
{
    for (*key = ADJ_PATCH_VALUE; *key <= last; ++*key)
        if (g_str_equal(key_ids[*key], word))
            return TRUE;
    return FALSE;
}

gboolean adj_patch_reserves(const char *word)
{
    return adj_text_lists("to after before removed label also when owner help yes no " ADJ_PATCH_OURS
                          " " ADJ_PATCH_CONFIRMED,
                          word);
}

gboolean adj_patch_adds(const AdjPatchTarget *place)
{
    return place->key == ADJ_PATCH_AFTER || place->key == ADJ_PATCH_BEFORE;
}

gboolean adj_patch_locate(const AdjCharts *charts, const char *id, AdjPatchTarget *place)
{
    g_auto(GStrv) parts = g_strsplit(id, ".", 4);
    AdjChart *chart = g_strv_length(parts) == 3 ? g_hash_table_lookup(charts->by_id, parts[0]) : NULL;
    if (!chart || adj_chart_is_the_programs(chart))
        return FALSE;
    AdjHeading *row = adj_headings_find(chart->rows, parts[1]);
    AdjHeading *column = adj_headings_find(chart->columns, parts[2]);
    AdjPatchKey key = ADJ_PATCH_VALUE;
    if (row && column)
        *place = (AdjPatchTarget){chart, key, ADJ_ROWS, row->id, row, column};
    else if (find_key(parts[2], ADJ_PATCH_EACH, &key) && key != ADJ_PATCH_MEANS)
        *place = (AdjPatchTarget){chart, key, ADJ_ROWS, adj_intern(parts[1]), row, NULL};
    else if (find_key(parts[1], ADJ_PATCH_MEANS, &key))
        *place = (AdjPatchTarget){chart, key, ADJ_COLUMNS, adj_intern(parts[2]), column, NULL};
    else
        return FALSE;
    if (!place->heading)
        return adj_patch_adds(place);
    /* The last band has no limit to correct, but a new one that copied it needs one. */
    return place->column || key != ADJ_PATCH_VALUE || place->heading->limit.id ||
           (place->heading->model && chart->is_banded[place->axis]);
}

/* The row's variants for other switches and scales; and for a range band, the columns that it names. Free
 * only the array. */
static GPtrArray *list_namesakes(const AdjCharts *charts, const AdjHeading *heading)
{
    GPtrArray *namesakes = g_ptr_array_new();
    AdjAxis axis = adj_heading_axis(heading);
    for (guint i = 0; i < charts->charts->len; i++) {
        const AdjChart *chart = g_ptr_array_index(charts->charts, i);
        gboolean follows = axis == ADJ_ROWS && adj_chart_bands_id(chart) == heading->chart->id;
        const GPtrArray *others = adj_chart_headings(chart, follows ? ADJ_COLUMNS : axis);
        for (guint o = 0; (follows || chart == heading->chart) && o < others->len; o++)
            if (((const AdjHeading *) others->pdata[o])->name == heading->name)
                g_ptr_array_add(namesakes, others->pdata[o]);
    }
    return namesakes;
}

static gboolean check_room(const AdjChart *chart, AdjAxis axis, const char *id, GError **error)
{
    const GPtrArray *headings = adj_chart_headings(chart, axis);
    if (!adj_is_chart_id(id) || adj_patch_reserves(id) || adj_headings_find(headings, id))
        return adj_fail(error, _("%s: “%s” cannot be the id of something new."), adj_translate(chart->label),
                        id);
    if (headings->len >= (axis == ADJ_ROWS ? ADJ_MAX_ROWS : ADJ_MAX_COLUMNS)) {
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT,
                    _("%s: a chart can have at most %d rows and %d columns."), adj_translate(chart->label),
                    ADJ_MAX_ROWS, ADJ_MAX_COLUMNS);
        return FALSE;
    }
    return TRUE;
}

/* A column of his in a table of results whose columns all apply. */
static gboolean is_further_result(const AdjPatchTarget *place)
{
    const AdjChart *chart = place->chart;
    return place->axis == ADJ_COLUMNS && chart->takes_codes && !chart->is_banded[ADJ_COLUMNS] &&
           !adj_chart_bands_id(chart) && (!place->heading || place->heading->model);
}

static gboolean check_reshapable(const AdjPatchTarget *place, GError **error)
{
    if (is_further_result(place))
        return TRUE;
    AdjGrowth growth = adj_chart_growth(place->chart, place->axis);
    if (growth == ADJ_GROWS_NOT)
        return adj_fail(
            error,
            place->axis == ADJ_ROWS
                ? _("The rules know the rows of “%s” by name, so none can be added or removed.")
                : _("The rules know the columns of “%s” by name, so none can be added or removed."),
            adj_translate(place->chart->label));
    return place->axis == ADJ_ROWS || growth == ADJ_GROWS_BY_LIMIT ||
           adj_fail(error, _("The ranges of “%s” are added and removed as rows of the chart %s."),
                    adj_translate(place->chart->label), adj_chart_bands_id(place->chart));
}

/* Variant columns, such as long and long-15, give extreme and extreme-15. */
char *adj_band_column_id(const char *band, const AdjHeading *model)
{
    return g_strconcat(band, model->id + (g_str_has_prefix(model->id, model->name) ? strlen(model->name) : 0),
                       NULL);
}

static gboolean add_band_columns(const GPtrArray *namesakes, const AdjPatchTarget *place, GError **error)
{
    for (guint i = 0; i < namesakes->len; i++) {
        AdjHeading *model = g_ptr_array_index(namesakes, i);
        if (model->chart == place->chart)
            continue;
        g_autofree char *id = adj_band_column_id(place->id, model);
        if (!check_room(model->chart, ADJ_COLUMNS, id, error))
            return FALSE;
        adj_heading_copy(model, id, place->id, place->key == ADJ_PATCH_BEFORE)->needs = model->needs;
    }
    return TRUE;
}

static gboolean may_be_blank(const AdjPatchTarget *place)
{
    AdjChartRole role = place->chart->role;
    return is_further_result(place) ||
           (place->axis == ADJ_ROWS && (role == ADJ_CHART_PARTS || role == ADJ_CHART_MODIFIERS));
}

static void add_blank(const AdjPatchTarget *place)
{
    AdjHeading blank = {.id = place->id, .name = place->id, .label = place->id, .model = adj_intern("-")};
    if (place->axis == ADJ_COLUMNS)
        blank.rule = (AdjCellRule){.declared = TRUE, .type = ADJ_CELL_NUMBER, .choices = adj_intern("-")};
    adj_chart_add_blank(place->chart, place->axis, &blank);
}

/* A release may bring an optional modifier with an id that the umpire had already given to one of his own.
 * His book must still open, so ours takes another. */
static void make_way(const AdjPatchTarget *place)
{
    AdjHeading *ours = place->heading;
    if (!ours || ours->model || ours->in_force || place->axis != ADJ_ROWS ||
        place->chart->role != ADJ_CHART_MODIFIERS)
        return;
    g_autofree char *id = g_strconcat("our-", ours->id, NULL);
    ours->id = ours->name = adj_intern(id);
    ours->term = adj_term(place->chart->id, ours->name);
    for (guint c = 0; c < place->chart->columns->len; c++) {
        g_autofree char *cell_id = adj_cell_id(ours, g_ptr_array_index(place->chart->columns, c));
        ours->cells[c].id = adj_intern(cell_id);
    }
}

static gboolean add(AdjCharts *charts, const AdjPatchTarget *place, const char *model_id, GError **error)
{
    make_way(place);
    if (!check_reshapable(place, error) || !check_room(place->chart, place->axis, place->id, error))
        return FALSE;
    if (g_str_equal(model_id, "-") && may_be_blank(place)) {
        add_blank(place);
        return TRUE;
    }
    AdjHeading *model = adj_headings_find(adj_chart_headings(place->chart, place->axis), model_id);
    if (!model)
        return adj_fail(error, _("%s: there is no “%s” to put “%s” beside."),
                        adj_translate(place->chart->label), model_id, place->id);
    g_autoptr(GPtrArray) namesakes = list_namesakes(charts, model);
    adj_heading_copy(model, place->id, place->id, place->key == ADJ_PATCH_BEFORE);
    return add_band_columns(namesakes, place, error);
}

static gboolean add_all(AdjCharts *charts, const GArray *patches, gboolean to_his_tables, GError **error)
{
    for (guint i = 0; i < patches->len; i++) {
        const AdjPatch *patch = &g_array_index(patches, AdjPatch, i);
        AdjPatchTarget place;
        gboolean might_add = strstr(patch->id, ".after") || strstr(patch->id, ".before");
        if (might_add && adj_patch_locate(charts, patch->id, &place) && adj_patch_adds(&place) &&
            (place.chart->table != NULL) == to_his_tables && !add(charts, &place, patch->value, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean fill(const AdjPatchTarget *place, const char *value, AdjSource source, GError **error)
{
    return place->column ? adj_cell_fill(place->heading, place->column, value, source, NULL, error)
                         : adj_limit_fill(place->heading, value, source, NULL, error);
}

/* What a table is read by decides the shape of its charts, so its own cells come before them. */
static gboolean fill_tables(AdjCharts *charts, const GArray *patches, GError **error)
{
    for (guint i = 0; i < patches->len; i++) {
        const AdjPatch *patch = &g_array_index(patches, AdjPatch, i);
        AdjPatchTarget place;
        if (adj_patch_is_within(patch->id, ADJ_TABLES) && adj_patch_locate(charts, patch->id, &place) &&
            place.column && !fill(&place, patch->value, ADJ_USER, error))
            return FALSE;
    }
    return TRUE;
}

gboolean adj_patches_grow(AdjCharts *charts, const GArray *patches, GError **error)
{
    return !patches || (add_all(charts, patches, FALSE, error) && fill_tables(charts, patches, error) &&
                        adj_tables_make_charts(charts, error) && add_all(charts, patches, TRUE, error));
}

/* The value is yes, no, or the row that takes its place. */
static gboolean mark_removed(const GPtrArray *namesakes, const AdjPatchTarget *place, const char *value,
                             GError **error)
{
    const AdjHeading *heir = place->axis == ADJ_ROWS ? adj_headings_named(place->chart->rows, value) : NULL;
    gboolean removed = TRUE;
    if (!check_reshapable(place, error))
        return FALSE;
    if (place->chart->role == ADJ_CHART_LADDER && !place->heading->model)
        return adj_fail(error, _("%1$s: the rules know “%2$s” by name, so it cannot be removed."),
                        adj_translate(place->chart->label), adj_translate(place->heading->label));
    if (!heir && !adj_text_to_flag(value, &removed))
        return adj_fail(error, _("%s: there is no “%s” to take the place of “%s”."),
                        adj_translate(place->chart->label), value, adj_translate(place->heading->label));
    for (guint i = 0; i < namesakes->len; i++) {
        AdjHeading *heading = g_ptr_array_index(namesakes, i);
        heading->removed = removed;
        heading->heir = heir && heading->chart == heir->chart ? heir->name : NULL;
    }
    return TRUE;
}

static gboolean rename_all(const GPtrArray *namesakes, const AdjPatchTarget *place, const char *label,
                           GError **error)
{
    if (!*label || g_utf8_strlen(label, -1) > LONGEST_LABEL)
        return adj_fail(error, _("%s: a name has from 1 to %d letters."), adj_translate(place->chart->label),
                        LONGEST_LABEL);
    for (guint i = 0; i < namesakes->len; i++) {
        AdjHeading *heading = g_ptr_array_index(namesakes, i);
        heading->former = heading->former ? heading->former : heading->label;
        heading->label = label;
    }
    return TRUE;
}

static gboolean describe(AdjHeading *row, AdjPatchKey key, const char *text, GError **error)
{
    const char *value = g_str_equal(text, "-") || !*text ? NULL : text;
    if (strlen(text) > LONGEST_TEXT)
        return adj_fail(error, _("%s: that can be at most %d bytes long."), adj_translate(row->label),
                        LONGEST_TEXT);
    if (key == ADJ_PATCH_OWNER && !adj_text_lists("actor target", text))
        return adj_fail(error, _("%s: a word is about the actor or the target, not “%s”."),
                        adj_translate(row->label), text);
    if (key == ADJ_PATCH_WHEN && row->chart->role != ADJ_CHART_MODIFIERS &&
        !g_str_equal(row->chart->id, ADJ_TABLES))
        return adj_fail(error, _("%s is not a modifier, so it has no conditions."),
                        adj_translate(row->label));
    if (key == ADJ_PATCH_EACH && row->chart->role != ADJ_CHART_MODIFIERS)
        return adj_fail(error, _("%s is not a modifier, so nothing multiplies it."),
                        adj_translate(row->label));
    if (key == ADJ_PATCH_MEANS && !row->chart->takes_codes)
        return adj_fail(error, _("“%s” is not a table of results."), adj_translate(row->chart->label));

    if (key == ADJ_PATCH_OWNER)
        row->owner = g_str_equal(text, "actor") ? ADJ_OWNER_ACTOR : ADJ_OWNER_TARGET;
    else if (key == ADJ_PATCH_WHEN)
        row->when = value;
    else if (key == ADJ_PATCH_EACH)
        row->each = value;
    else if (key == ADJ_PATCH_MEANS)
        row->means = text;
    else if (key == ADJ_PATCH_ALSO)
        row->also = value;
    else
        row->help = value;
    return TRUE;
}

static gboolean apply(AdjCharts *charts, const AdjPatch *patch, GError **error)
{
    AdjPatchTarget place;
    if (!adj_patch_locate(charts, patch->id, &place))
        return adj_fail(error, _("There is no chart value called “%s”."), patch->id);
    if (adj_patch_adds(&place))
        return TRUE;
    if (place.key == ADJ_PATCH_VALUE)
        return fill(&place, patch->value, ADJ_USER, error);

    g_autoptr(GPtrArray) namesakes = list_namesakes(charts, place.heading);
    if (place.key == ADJ_PATCH_REMOVED)
        return mark_removed(namesakes, &place, patch->value, error);
    if (place.key == ADJ_PATCH_LABEL)
        return rename_all(namesakes, &place, patch->value, error);
    if (place.key == ADJ_PATCH_WHEN || place.key == ADJ_PATCH_EACH)
        return describe(place.heading, place.key, patch->value, error);
    for (guint i = 0; i < namesakes->len; i++)
        if (!describe(g_ptr_array_index(namesakes, i), place.key, patch->value, error))
            return FALSE;
    return TRUE;
}

/* Where the last band has been removed, the one before it takes all the rest. */
static void open_last_band(const GPtrArray *bands)
{
    for (guint i = bands->len; i > 0; i--) {
        AdjHeading *band = g_ptr_array_index(bands, i - 1);
        if (band->removed)
            continue;
        if (i < bands->len)
            band->limit = (AdjCell){0};
        return;
    }
}

/* A choice such as cover falls back on its first row, which is having none; anything else on a neighbour. */
static const char *natural_heir(const AdjHeading *row)
{
    const GPtrArray *rows = row->chart->rows;
    const char *heir = NULL;
    for (guint i = 0; i < rows->len; i++) {
        const AdjHeading *other = g_ptr_array_index(rows, i);
        if (!other->removed && (!heir || (i < row->index && row->chart->role != ADJ_CHART_CHOICE)))
            heir = other->name;
    }
    return heir;
}

/* An heir may have been removed in its turn, and two may name each other. */
static const char *final_heir(const AdjHeading *row)
{
    const GPtrArray *rows = row->chart->rows;
    for (guint step = 0; step < rows->len && row->removed && row->heir; step++)
        row = adj_headings_named(rows, row->heir);
    return row->removed ? natural_heir(row) : row->name;
}

static void settle_removals(const AdjChart *chart)
{
    for (AdjAxis axis = ADJ_ROWS; axis <= ADJ_COLUMNS; axis++)
        if (chart->is_banded[axis])
            open_last_band(adj_chart_headings(chart, axis));
    for (guint i = 0; i < chart->rows->len; i++) {
        AdjHeading *row = g_ptr_array_index(chart->rows, i);
        if (row->removed)
            row->heir = adj_row_needs_heir(row) ? final_heir(row) : NULL;
    }
}

gboolean adj_patches_apply(AdjCharts *charts, const GArray *patches, GError **error)
{
    if (!adj_patches_grow(charts, patches, error))
        return FALSE;
    for (guint i = 0; patches && i < patches->len; i++)
        if (!apply(charts, &g_array_index(patches, AdjPatch, i), error))
            return FALSE;
    for (guint i = 0; i < charts->charts->len; i++)
        settle_removals(g_ptr_array_index(charts->charts, i));
    adj_tables_settle_charts(charts, patches);
    return TRUE;
}

gboolean adj_patch_stand_in(AdjCharts *charts, const AdjPatch *patch, GError **error)
{
    AdjPatchTarget place;
    if (!adj_patch_locate(charts, patch->id, &place) || place.key != ADJ_PATCH_VALUE)
        return adj_fail(error, _("There is no chart value called “%s”."), patch->id);
    return fill(&place, patch->value, ADJ_STAND_IN, error);
}
