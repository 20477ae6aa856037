#include "files/charts/own-charts-private.h"

#include "charts/patch-apply.h"
#include "systems/registry.h"

static void free_chapter(gpointer data)
{
    AdjChapter *chapter = data;
    g_array_unref(chapter->patches);
    g_array_unref(chapter->pins);
    g_array_unref(chapter->earlier);
    g_free(chapter);
}

AdjOwnCharts *adj_own_charts_new(void)
{
    AdjOwnCharts *own_charts = g_new0(AdjOwnCharts, 1);
    own_charts->chapters = g_ptr_array_new_with_free_func(free_chapter);
    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        AdjChapter chapter = {*system, adj_patches_new(), adj_patches_new(), adj_patches_new()};
        g_ptr_array_add(own_charts->chapters, g_memdup2(&chapter, sizeof chapter));
    }
    return own_charts;
}

void adj_own_charts_free(AdjOwnCharts *own_charts)
{
    adj_file_close(own_charts->lock);
    g_ptr_array_unref(own_charts->chapters);
    g_free(own_charts->problem);
    g_free(own_charts);
}

const char *adj_own_charts_problem(const AdjOwnCharts *own_charts)
{
    return own_charts->problem;
}

AdjChapter *adj_own_charts_chapter(const AdjOwnCharts *own_charts, const AdjSystem *system)
{
    guint i = 0;
    while (((const AdjChapter *) g_ptr_array_index(own_charts->chapters, i))->system != system)
        i++;
    return g_ptr_array_index(own_charts->chapters, i);
}

const GArray *adj_own_charts_patches(const AdjOwnCharts *own_charts, const AdjSystem *system)
{
    return adj_own_charts_chapter(own_charts, system)->patches;
}

AdjCharts *adj_chapter_base(const AdjChapter *chapter, GError **error)
{
    g_autoptr(AdjCharts) shipped = adj_systems_charts(chapter->system);
    return chapter->pins->len ? adj_charts_with_stand_ins(shipped, chapter->pins, error)
                              : g_steal_pointer(&shipped);
}

AdjCharts *adj_chapter_charts(const AdjChapter *chapter, const char *scale, GError **error)
{
    g_autoptr(AdjCharts) base = adj_chapter_base(chapter, error);
    return base ? adj_charts_tailor(
                      base, &(AdjTailoring){scale, adj_default_switches(base), chapter->patches}, error)
                : NULL;
}

gboolean adj_chapter_check(const AdjChapter *chapter, GError **error)
{
    if (chapter->patches->len + chapter->pins->len == 0)
        return TRUE;
    g_autoptr(AdjCharts) base = adj_chapter_base(chapter, error);
    const AdjChart *scales = base ? adj_charts_get(base, "scales") : NULL;
    for (const AdjHeading *scale = NULL; (scale = adj_chart_next_row(scales, scale));) {
        g_autoptr(AdjCharts) charts = adj_charts_tailor(
            base, &(AdjTailoring){scale->id, adj_default_switches(base), chapter->patches}, error);
        if (!charts)
            return FALSE;
    }
    return base != NULL;
}

static void pin(const AdjCell *cell, GArray *pins)
{
    g_autofree char *text = cell->id && cell->source == ADJ_STAND_IN ? adj_cell_to_text(cell) : NULL;
    if (text)
        adj_patches_put(pins, cell->id, text);
}

static void pin_neighbours(const AdjPatchTarget *place, GArray *pins)
{
    const AdjChart *chart = place->chart;
    const GPtrArray *bands = adj_chart_headings(chart, place->axis);
    if (place->column && place->column->is_range && chart->bands) {
        for (guint c = 0; c < chart->columns->len; c++)
            if (((const AdjHeading *) chart->columns->pdata[c])->is_range)
                pin(&place->heading->cells[c], pins);
    } else if (!place->column && chart->is_banded[place->axis] && place->key < ADJ_PATCH_LABEL) {
        for (guint i = 0; i < bands->len; i++)
            pin(&((const AdjHeading *) bands->pdata[i])->limit, pins);
    }
}

/* A weapon that he adds starts with its model's ranges, so those are pinned too. */
static void pin_model(const AdjPatchTarget *place, const char *model_id, GArray *pins)
{
    AdjHeading *model = place->chart->bands ? adj_headings_find(place->chart->rows, model_id) : NULL;
    for (guint c = 0; model && c < place->chart->columns->len; c++)
        if (((const AdjHeading *) place->chart->columns->pdata[c])->is_range)
            pin(&model->cells[c], pins);
}

static GArray *choose_pins(const AdjCharts *base, const GArray *patches)
{
    GArray *pins = adj_patches_new();
    for (guint i = 0; i < patches->len; i++) {
        const AdjPatch *patch = &g_array_index(patches, AdjPatch, i);
        AdjPatchTarget place;
        if (!adj_patch_locate(base, patch->id, &place))
            continue;
        pin_neighbours(&place, pins);
        if (adj_patch_adds(&place))
            pin_model(&place, patch->value, pins);
    }
    return pins;
}

gboolean adj_own_charts_amend(AdjOwnCharts *own_charts, const AdjSystem *system, const GArray *patches,
                              GError **error)
{
    AdjChapter *chapter = adj_own_charts_chapter(own_charts, system);
    g_autoptr(AdjCharts) base = adj_chapter_base(chapter, NULL);
    g_autoptr(GArray) amended = adj_patches_amend(
        base, &(AdjTailoring){NULL, adj_default_switches(base), chapter->patches}, patches, error);
    g_autoptr(GArray) pins = amended ? choose_pins(base, amended) : NULL;
    if (!amended || !adj_chapter_check(&(AdjChapter){system, amended, pins, NULL}, error))
        return FALSE;
    g_array_unref(chapter->patches);
    g_array_unref(chapter->pins);
    chapter->patches = g_steal_pointer(&amended);
    chapter->pins = g_steal_pointer(&pins);
    return TRUE;
}

AdjSetup *adj_own_charts_setup(const AdjOwnCharts *own_charts, const AdjSystem *system)
{
    const AdjChapter *chapter = own_charts ? adj_own_charts_chapter(own_charts, system) : NULL;
    g_autoptr(AdjCharts) base = chapter ? adj_chapter_base(chapter, NULL) : adj_systems_charts(system);
    AdjSetup *setup = adj_setup_new(system, base);
    g_autoptr(GError) error = NULL;
    /* A book was checked when it was read, and at each change since. */
    if (chapter && chapter->patches->len > 0 && !adj_setup_patches(setup, chapter->patches, &error))
        g_error("%s", error->message);
    return setup;
}

static gboolean has_value(const GArray *patches, const char *id, const char *value)
{
    const AdjPatch *patch = adj_patches_find(patches, id);
    return (patch ? patch->value : NULL) == value;
}

/* What the book should now say of an id that a game has taken from one value to another; NULL to leave it. */
static const char *follow_one(AdjChapter *chapter, const char *id, const char *from, const char *to,
                              gboolean is_undo)
{
    const AdjPatch *own = adj_patches_find(chapter->patches, id);
    const AdjPatch *earlier = adj_patches_find(chapter->earlier, id);
    gboolean agreed = has_value(chapter->patches, id, from);
    if (is_undo && !agreed)
        return NULL;
    if (is_undo && earlier && !to)
        return earlier->value;
    if (!is_undo && !from)
        adj_patches_put(chapter->earlier, id, own ? own->value : ADJ_PATCH_OURS);
    if (!to)
        return own ? ADJ_PATCH_OURS : NULL;
    return to;
}

gboolean adj_own_charts_follow(AdjOwnCharts *own_charts, const AdjSystem *system, const GArray *before,
                               const GArray *after, gboolean is_undo, GError **error)
{
    AdjChapter *chapter = adj_own_charts_chapter(own_charts, system);
    g_autoptr(GArray) changes = adj_patches_new();
    for (guint i = 0; i < after->len + before->len; i++) {
        const char *id = (i < after->len ? g_array_index(after, AdjPatch, i)
                                         : g_array_index(before, AdjPatch, i - after->len))
                             .id;
        const AdjPatch *from = adj_patches_find(before, id);
        const AdjPatch *to = adj_patches_find(after, id);
        if ((from && to && from->value == to->value) || (to && i >= after->len))
            continue;
        const char *value =
            follow_one(chapter, id, from ? from->value : NULL, to ? to->value : NULL, is_undo);
        if (value)
            adj_patches_add(changes, id, value);
    }
    return adj_own_charts_amend(own_charts, system, changes, error);
}
