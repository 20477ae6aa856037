#include "files/charts/own-book.h"

#include <glib/gi18n-lib.h>

#include "charts/patch-apply.h"
#include "engine/tested-words.h"
#include "model/error.h"
#include "model/limits.h"
#include "model/text.h"
#include "systems/registry.h"

AdjOwnBook *adj_own_book_new(const AdjSystem *system, const char *name)
{
    AdjOwnBook *book = g_new0(AdjOwnBook, 1);
    book->system = system;
    book->name = adj_intern(name);
    book->former = g_ptr_array_new();
    book->patches = adj_patches_new();
    book->pins = adj_patches_new();
    book->earlier = adj_patches_new();
    return book;
}

AdjOwnBook *adj_own_book_copy(const AdjOwnBook *book)
{
    AdjOwnBook *copy = adj_own_book_new(book->system, book->name);
    g_array_append_vals(copy->patches, book->patches->data, book->patches->len);
    g_array_append_vals(copy->pins, book->pins->data, book->pins->len);
    return copy;
}

void adj_own_book_free(AdjOwnBook *book)
{
    g_ptr_array_unref(book->former);
    g_array_unref(book->patches);
    g_array_unref(book->pins);
    g_array_unref(book->earlier);
    g_free(book);
}

const char *adj_own_book_read_name(const char *text, GError **error)
{
    g_autofree char *name = adj_text_clean(text ? text : "");
    if (*name == '\0')
        adj_fail(error, _("A book needs a name."));
    else if (g_utf8_strlen(name, -1) > ADJ_MAX_NAME_SHOWN)
        adj_fail(error, _("A book’s name can have at most %d characters."), ADJ_MAX_NAME_SHOWN);
    else
        return adj_intern(name);
    return NULL;
}

gboolean adj_own_books_agree(const AdjOwnBook *a, const AdjOwnBook *b)
{
    g_autoptr(GHashTable) values = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < a->patches->len; i++) {
        const AdjPatch *patch = &g_array_index(a->patches, AdjPatch, i);
        g_hash_table_insert(values, ADJ_BORROWED(patch->id), ADJ_BORROWED(patch->value));
    }
    for (guint i = 0; i < b->patches->len; i++) {
        const AdjPatch *patch = &g_array_index(b->patches, AdjPatch, i);
        if (g_hash_table_lookup(values, patch->id) != patch->value)
            return FALSE;
    }
    return a->patches->len == b->patches->len;
}

/* The shipped charts with the pins in them. */
static AdjCharts *base_of(const AdjOwnBook *book, GError **error)
{
    g_autoptr(AdjCharts) shipped = adj_systems_charts(book->system);
    return book->pins->len ? adj_charts_with_stand_ins(shipped, book->pins, error)
                           : g_steal_pointer(&shipped);
}

gboolean adj_own_book_check(const AdjOwnBook *book, GError **error)
{
    if (book->patches->len + book->pins->len == 0)
        return TRUE;
    g_autoptr(AdjCharts) base = base_of(book, error);
    const AdjChart *scales = base ? adj_charts_get(base, "scales") : NULL;
    for (const AdjHeading *scale = NULL; (scale = adj_chart_next_row(scales, scale));) {
        g_autoptr(AdjCharts) charts = adj_charts_tailor(
            base, &(AdjTailoring){scale->id, adj_default_switches(base), book->patches}, error);
        if (!charts || !adj_check_tested_words(book->system, base, base, charts, error))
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

AdjOwnBook *adj_own_book_of_game(const AdjContext *game)
{
    AdjOwnBook *book = adj_own_book_new(game->system, adj_state_book(game->state));
    g_array_unref(book->patches);
    g_array_unref(book->pins);
    book->patches = adj_state_layer(game->state, ADJ_LAYER_USUAL);
    book->pins = choose_pins(game->base_charts, book->patches);
    return book;
}

gboolean adj_own_book_amend(AdjOwnBook *book, const GArray *patches, GError **error)
{
    g_autoptr(AdjCharts) base = base_of(book, NULL);
    g_autoptr(GArray) amended = adj_patches_amend(
        base, &(AdjTailoring){NULL, adj_default_switches(base), book->patches}, patches, error);
    g_autoptr(GArray) pins = amended ? choose_pins(base, amended) : NULL;
    if (!amended || !adj_own_book_check(&(AdjOwnBook){book->system, .patches = amended, .pins = pins}, error))
        return FALSE;
    g_array_unref(book->patches);
    g_array_unref(book->pins);
    book->patches = g_steal_pointer(&amended);
    book->pins = g_steal_pointer(&pins);
    return TRUE;
}

AdjSetup *adj_own_book_setup(const AdjOwnBook *book)
{
    g_autoptr(AdjCharts) base = base_of(book, NULL);
    AdjSetup *setup = adj_setup_new(book->system, base);
    g_autoptr(GError) error = NULL;
    /* A book was checked when it was read, and at each change since. */
    if (book->patches->len > 0 && !adj_setup_patches(setup, book->patches, &error))
        g_error("%s", error->message);
    adj_state_set_book(setup->state, book->name);
    return setup;
}

static gboolean has_value(const GArray *patches, const char *id, const char *value)
{
    const AdjPatch *patch = adj_patches_find(patches, id);
    return (patch ? patch->value : NULL) == value;
}

/* What the book should now say of an id that a game has taken from one value to another; NULL to leave it. */
static const char *follow_one(AdjOwnBook *book, const char *id, const char *from, const char *to,
                              gboolean is_undo)
{
    const AdjPatch *own = adj_patches_find(book->patches, id);
    const AdjPatch *earlier = adj_patches_find(book->earlier, id);
    gboolean agreed = has_value(book->patches, id, from);
    if (is_undo && !agreed)
        return NULL;
    if (is_undo && earlier && !to)
        return earlier->value;
    if (!is_undo && !from)
        adj_patches_put(book->earlier, id, own ? own->value : ADJ_PATCH_OURS);
    if (!to)
        return own ? ADJ_PATCH_OURS : NULL;
    return to;
}

gboolean adj_own_book_follow(AdjOwnBook *book, const GArray *before, const GArray *after, gboolean is_undo,
                             GError **error)
{
    g_autoptr(GArray) changes = adj_patches_new();
    for (guint i = 0; i < after->len + before->len; i++) {
        const char *id = (i < after->len ? g_array_index(after, AdjPatch, i)
                                         : g_array_index(before, AdjPatch, i - after->len))
                             .id;
        const AdjPatch *from = adj_patches_find(before, id);
        const AdjPatch *to = adj_patches_find(after, id);
        if ((from && to && from->value == to->value) || (to && i >= after->len))
            continue;
        const char *value = follow_one(book, id, from ? from->value : NULL, to ? to->value : NULL, is_undo);
        if (value)
            adj_patches_add(changes, id, value);
    }
    return adj_own_book_amend(book, changes, error);
}
