#include "session/charts/reference.h"

#include <glib/gi18n-lib.h>

#include "files/charts/own-charts.h"
#include "model/error.h"
#include "session/direct-order.h"

struct _AdjReference {
    GObject parent;
    AdjGame *game;
    AdjCharts *seen;    /* the game's, when "changed" was last emitted */
    AdjSetup *setup;    /* with no game */
    GPtrArray *earlier; /* with no game: his patches before each amendment */
    AdjLayer layer;
};

G_DEFINE_FINAL_TYPE(AdjReference, adj_reference, G_TYPE_OBJECT)

enum { PROP_HOUSE = 1 };

static guint changed_signal;

static void on_game_changed(AdjGame *game, const AdjRuling *ruling, gpointer data)
{
    AdjReference *self = data;
    if (self->seen == adj_game_context(game)->charts)
        return;
    AdjCharts *old = self->seen;
    self->seen = adj_charts_ref(adj_game_context(game)->charts);
    g_signal_emit(self, changed_signal, 0);
    adj_charts_unref(old);
}

AdjReference *adj_reference_new_for_game(AdjGame *game)
{
    AdjReference *self = g_object_new(ADJ_TYPE_REFERENCE, NULL);
    self->game = game;
    self->seen = adj_charts_ref(adj_game_context(game)->charts);
    adj_game_keep_charts(game);
    adj_game_watch(game, on_game_changed, self);
    return self;
}

/* A book that has gone gives way to the usual one, to which nothing that was done can be undone. */
static void load(AdjReference *self, const AdjSystem *system, const char *name, const char *scale)
{
    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_current();
    const AdjOwnBook *book = name ? adj_own_charts_find(own_charts, system, name, NULL) : NULL;
    AdjSetup *old = self->setup;
    if (!book) {
        book = adj_own_charts_usual(own_charts, system);
        g_ptr_array_set_size(self->earlier, 0);
    }
    self->setup = adj_own_book_setup(book);
    if (scale)
        adj_setup_scale(self->setup, scale, NULL);
    g_signal_emit(self, changed_signal, 0);
    g_clear_pointer(&old, adj_setup_free);
}

AdjReference *adj_reference_new(const AdjSystem *system)
{
    AdjReference *self = g_object_new(ADJ_TYPE_REFERENCE, NULL);
    load(self, system, NULL, NULL);
    return self;
}

const char *adj_reference_get_book(AdjReference *self)
{
    return adj_state_book(adj_reference_get_context(self)->state);
}

AdjGame *adj_reference_get_game(AdjReference *self)
{
    return self->game;
}

const AdjContext *adj_reference_get_context(AdjReference *self)
{
    return self->game ? adj_game_context(self->game) : &self->setup->context;
}

void adj_reference_choose(AdjReference *self, const AdjSystem *system, const char *scale)
{
    g_return_if_fail(self->setup);
    load(self, system, system == self->setup->context.system ? adj_reference_get_book(self) : NULL, scale);
}

static void load_again(AdjReference *self)
{
    load(self, self->setup->context.system, adj_reference_get_book(self), self->setup->charts->scale);
}

void adj_reference_open_book(AdjReference *self, const char *name)
{
    g_return_if_fail(self->setup);
    g_ptr_array_set_size(self->earlier, 0);
    load(self, self->setup->context.system, name, self->setup->charts->scale);
}

AdjLayer adj_reference_get_layer(AdjReference *self)
{
    return self->layer;
}

AdjCharts *adj_reference_try(AdjReference *self, const GArray *patches, GError **error)
{
    return adj_charts_amended(adj_reference_get_context(self), patches, NULL, error);
}

/* Another window may have changed his charts since they were read, so only the difference is kept. */
static gboolean keep(AdjReference *self, const GArray *before, const GArray *after, gboolean is_undo,
                     GError **error)
{
    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_hold(error);
    if (!own_charts)
        return FALSE;
    AdjOwnBook *book =
        adj_own_charts_find(own_charts, self->setup->context.system, adj_reference_get_book(self), error);
    return book && adj_own_book_follow(book, before, after, is_undo, error) &&
           adj_own_charts_keep(own_charts, error);
}

gboolean adj_reference_amend(AdjReference *self, const GArray *patches, GError **error)
{
    return adj_reference_amend_layer(self, self->layer, patches, error);
}

gboolean adj_reference_amend_layer(AdjReference *self, AdjLayer layer, const GArray *patches, GError **error)
{
    g_return_val_if_fail(self->game || layer == ADJ_LAYER_USUAL, FALSE);

    if (patches->len == 0)
        return TRUE;
    if (self->game) {
        g_autofree char *line = adj_patches_to_order(patches, layer);
        return adj_direct_order(self->game, line, error);
    }
    g_autoptr(GArray) before = adj_state_patches(self->setup->state);
    g_autoptr(GArray) after = NULL;
    g_autoptr(AdjCharts) charts = adj_charts_amended(&self->setup->context, patches, &after, error);
    if (!charts || !keep(self, before, after, FALSE, error))
        return FALSE;
    g_ptr_array_add(self->earlier, g_steal_pointer(&before));
    load_again(self);
    return TRUE;
}

gboolean adj_reference_can_undo(AdjReference *self)
{
    if (!self->game)
        return self->earlier->len > 0;
    const AdjHistory *history = adj_game_context(self->game)->history;
    guint cursor = adj_history_cursor(history);
    return cursor > 0 && adj_changes_correct_charts(adj_history_entry(history, cursor - 1)->changes);
}

gboolean adj_reference_undo(AdjReference *self, GError **error)
{
    if (!adj_reference_can_undo(self))
        return adj_fail(error, _("There is nothing to undo."));
    if (self->game)
        return adj_direct_order(self->game, "undo", error);
    g_autoptr(GArray) now = adj_state_patches(self->setup->state);
    if (!keep(self, now, g_ptr_array_index(self->earlier, self->earlier->len - 1), TRUE, error))
        return FALSE;
    g_ptr_array_remove_index(self->earlier, self->earlier->len - 1);
    load_again(self);
    return TRUE;
}

static void adj_reference_dispose(GObject *object)
{
    AdjReference *self = ADJ_REFERENCE(object);
    if (self->game)
        adj_game_unwatch(g_steal_pointer(&self->game), self);
    G_OBJECT_CLASS(adj_reference_parent_class)->dispose(object);
}

static void adj_reference_finalize(GObject *object)
{
    AdjReference *self = ADJ_REFERENCE(object);
    g_clear_pointer(&self->seen, adj_charts_unref);
    g_clear_pointer(&self->setup, adj_setup_free);
    g_ptr_array_unref(self->earlier);
    G_OBJECT_CLASS(adj_reference_parent_class)->finalize(object);
}

static void adj_reference_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_boolean(value, ADJ_REFERENCE(object)->layer == ADJ_LAYER_HOUSE);
}

static void adj_reference_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    ADJ_REFERENCE(object)->layer = g_value_get_boolean(value) ? ADJ_LAYER_HOUSE : ADJ_LAYER_USUAL;
}

static void adj_reference_class_init(AdjReferenceClass *klass)
{
    G_OBJECT_CLASS(klass)->get_property = adj_reference_get_property;
    G_OBJECT_CLASS(klass)->set_property = adj_reference_set_property;
    g_object_class_install_property(
        G_OBJECT_CLASS(klass), PROP_HOUSE,
        g_param_spec_boolean("house", NULL, NULL, FALSE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
    G_OBJECT_CLASS(klass)->dispose = adj_reference_dispose;
    G_OBJECT_CLASS(klass)->finalize = adj_reference_finalize;
    changed_signal =
        g_signal_new("changed", ADJ_TYPE_REFERENCE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void drop_patches(gpointer patches)
{
    g_array_unref(patches);
}

static void adj_reference_init(AdjReference *self)
{
    self->earlier = g_ptr_array_new_with_free_func(drop_patches);
}
