#include "app/charts/sharing.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/dialogs.h"
#include "app/widgets/text-rows.h"
#include "app/widgets/widgets.h"
#include "charts/charts-xml.h"
#include "files/charts/merge.h"
#include "systems/registry.h"

struct _AdjSharing {
    GtkBox parent_instance;

    GtkLabel *own_charts_problem;
    GtkWidget *lacking;
    GtkLabel *outcome;

    AdjReference *reference;
};

G_DEFINE_FINAL_TYPE(AdjSharing, adj_sharing, GTK_TYPE_BOX)

static const GArray *patches_in(AdjSharing *self, const AdjOwnCharts *own_charts)
{
    return adj_own_charts_usual(own_charts, adj_reference_get_context(self->reference)->system)->patches;
}

static gboolean charts_agree(const AdjCharts *a, const AdjCharts *b)
{
    g_autoptr(GString) first = g_string_new(NULL);
    g_autoptr(GString) second = g_string_new(NULL);

    adj_charts_write(a, first);
    adj_charts_write(b, second);
    return g_string_equal(first, second);
}

/* His patches, but for those that the game's house rules stand in place of. */
static GArray *patches_for_game(AdjSharing *self, const AdjOwnCharts *own_charts)
{
    g_autoptr(GArray) house =
        adj_state_layer(adj_reference_get_context(self->reference)->state, ADJ_LAYER_HOUSE);
    const GArray *his = patches_in(self, own_charts);
    GArray *patches = adj_patches_new();

    for (guint i = 0; i < his->len; i++)
        if (!adj_patches_find(house, g_array_index(his, AdjPatch, i).id))
            g_array_append_val(patches, g_array_index(his, AdjPatch, i));
    return patches;
}

static gboolean game_lacks(AdjSharing *self, const AdjOwnCharts *own_charts)
{
    g_autoptr(GArray) patches = patches_for_game(self, own_charts);

    if (!adj_reference_get_game(self->reference) || patches->len == 0)
        return FALSE;

    g_autoptr(AdjCharts) with_his = adj_reference_try(self->reference, patches, NULL);

    /* Charts that would not fit are offered too, so that he can learn why. */
    return !with_his || !charts_agree(with_his, adj_reference_get_context(self->reference)->charts);
}

static void refresh(AdjSharing *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;

    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_current();

    adj_part_say(self->outcome, NULL);
    adj_part_say(self->own_charts_problem, adj_own_charts_problem(own_charts));
    gtk_widget_set_visible(self->lacking, game_lacks(self, own_charts));
}

static void tell(AdjSharing *self, const char *text, gboolean is_problem)
{
    adj_part_say(self->outcome, text);
    adj_part_style(GTK_WIDGET(self->outcome), "error", is_problem);
}

static void use_in_game(AdjSharing *self, const AdjOwnCharts *own_charts, const char *success)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) patches = patches_for_game(self, own_charts);

    if (adj_reference_amend_layer(self->reference, ADJ_LAYER_USUAL, patches, &error))
        tell(self, success, FALSE);
    else
        tell(self, error->message, TRUE);
}

static void on_use_mine(AdjSharing *self)
{
    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_current();

    use_in_game(self, own_charts, _("This game now uses your charts. Earlier results stand."));
}

void adj_sharing_export(GtkWidget *sharing, const char *path)
{
    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_current();
    g_autoptr(GError) error = NULL;
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *success = g_strdup_printf(_("Your charts were exported to “%s”."), name);
    gboolean written = adj_own_book_export(
        adj_own_charts_usual(own_charts, adj_reference_get_context(ADJ_SHARING(sharing)->reference)->system),
        path, &error);

    tell(ADJ_SHARING(sharing), written ? success : error->message, !written);
}

static GPtrArray *merge_all(AdjOwnCharts *own_charts, const AdjOwnCharts *theirs, GError **error)
{
    g_autoptr(GPtrArray) books = adj_own_charts_offered(theirs);
    g_autoptr(GPtrArray) differences = adj_differences_new();

    for (guint i = 0; i < books->len; i++)
        if (!adj_own_charts_merge(own_charts, books->pdata[i], ADJ_MERGE_OVER,
                                  adj_own_charts_counterpart(own_charts, books->pdata[i], NULL), differences,
                                  error))
            return NULL;
    return g_steal_pointer(&differences);
}

/* The merge is made afresh, as another window may have changed his charts while he read. */
static void accept_import(GtkWidget *sharing, GtkWidget *preview)
{
    AdjSharing *self = ADJ_SHARING(sharing);
    GtkCheckButton *in_game = g_object_get_data(G_OBJECT(preview), "in-game");
    const AdjOwnCharts *theirs = g_object_get_data(G_OBJECT(preview), "theirs");
    g_autoptr(GError) error = NULL;
    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_hold(&error);
    g_autoptr(GPtrArray) differences = own_charts ? merge_all(own_charts, theirs, &error) : NULL;

    if (!differences || !adj_own_charts_keep(own_charts, &error)) {
        tell(self, error->message, TRUE);
        return;
    }
    if (!adj_reference_get_game(self->reference))
        adj_reference_open_book(self->reference, NULL);
    refresh(self);
    if (gtk_check_button_get_active(in_game) && game_lacks(self, own_charts))
        use_in_game(self, own_charts, _("The charts were imported, for this game and for new ones."));
    else
        tell(self, _("The charts were imported, for new games."), FALSE);
}

static char *word_change(const AdjDifference *difference)
{
    if (!difference->to)
        return g_strdup(_("Removed"));
    if (!difference->from)
        return *difference->to ? g_strdup_printf(_("Added: %s"), difference->to) : g_strdup(_("Added"));
    if (g_str_equal(difference->from, difference->to))
        return g_strdup_printf(_("%s, confirmed"), difference->to);
    /* Translators: a chart value before and after. */
    return g_strdup_printf(_("%s → %s"), difference->from, difference->to);
}

static void list_system(GListStore *rows, const GPtrArray *differences, const AdjSystem *system,
                        gboolean name_it)
{
    g_autoptr(AdjCharts) charts = name_it ? adj_systems_charts(system) : NULL;

    for (guint i = 0; i < differences->len; i++) {
        const AdjDifference *difference = differences->pdata[i];
        if (difference->system != system)
            continue;

        /* Translators: a rule system, and a place in its charts. */
        g_autofree char *title =
            charts ? g_strdup_printf(_("%s · %s"), adj_translate(charts->name), difference->place)
                   : g_strdup(difference->place);
        g_autofree char *change = word_change(difference);
        g_autoptr(GtkStringObject) row =
            adj_text_row_new(title, difference->was_his ? _("Replaces yours") : NULL, change);

        g_list_store_append(rows, row);
    }
}

/* It takes `theirs`. */
static GtkWidget *new_preview(AdjSharing *self, AdjOwnCharts *theirs, const GPtrArray *differences)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(ADJ_UI("charts/import.ui"));
    GObject *preview = gtk_builder_get_object(builder, "preview");
    GtkListView *list = GTK_LIST_VIEW(gtk_builder_get_object(builder, "list"));
    GObject *in_game = gtk_builder_get_object(builder, "in_game");
    gboolean concerns_game = adj_reference_get_game(self->reference) && patches_in(self, theirs)->len > 0;
    GListStore *rows = g_list_store_new(GTK_TYPE_STRING_OBJECT);
    g_autoptr(GtkNoSelection) model = gtk_no_selection_new(G_LIST_MODEL(rows));

    for (const AdjSystem *const *system = adj_systems(); *system; system++)
        list_system(rows, differences, *system,
                    *system != adj_reference_get_context(self->reference)->system);
    adj_text_rows_show_in(list);
    gtk_list_view_set_model(list, GTK_SELECTION_MODEL(model));
    g_object_set(in_game, "visible", concerns_game, "active", concerns_game, NULL);
    g_object_set_data(preview, "in-game", in_game);
    g_object_set_data_full(preview, "theirs", theirs, (GDestroyNotify) adj_own_charts_free);
    return GTK_WIDGET(g_object_ref(preview));
}

static char *word_extent(const GPtrArray *differences)
{
    guint his = 0;

    for (guint i = 0; i < differences->len; i++)
        his += ((const AdjDifference *) differences->pdata[i])->was_his ? 1 : 0;

    g_autofree char *all =
        g_strdup_printf(ngettext("It would make %u change.", "It would make %u changes.", differences->len),
                        differences->len);
    g_autofree char *own = g_strdup_printf(
        ngettext("%u value of your own would be replaced.", "%u values of your own would be replaced.", his),
        his);

    return g_strjoin(" ", all, his > 0 ? own : NULL, NULL);
}

void adj_sharing_import(GtkWidget *sharing, const char *path)
{
    AdjSharing *self = ADJ_SHARING(sharing);
    g_autoptr(GError) error = NULL;
    g_autoptr(AdjOwnCharts) theirs = adj_own_charts_read(path, &error);
    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_current();
    g_autoptr(GPtrArray) differences = theirs ? merge_all(own_charts, theirs, &error) : NULL;

    tell(self, differences ? NULL : error->message, TRUE);
    if (!differences)
        return;
    if (differences->len == 0) {
        tell(self, _("Your charts already have all that is in that file."), FALSE);
        return;
    }

    g_autofree char *extent = word_extent(differences);
    g_autoptr(GtkWidget) preview = new_preview(self, g_steal_pointer(&theirs), differences);

    adj_dialog_ask(sharing, _("Import These Charts?"), extent, preview, _("_Import"), accept_import);
}

static void on_export(AdjSharing *self)
{
    adj_dialog_choose_path(GTK_WIDGET(self), GTK_FILE_CHOOSER_ACTION_SAVE, _("Export My Charts"),
                           _("My charts.xml"), adj_sharing_export);
}

static void on_import(AdjSharing *self)
{
    adj_dialog_choose_path(GTK_WIDGET(self), GTK_FILE_CHOOSER_ACTION_OPEN, _("Import Charts"), NULL,
                           adj_sharing_import);
}

static void adj_sharing_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(adj_sharing_parent_class)->map(widget);
    refresh(ADJ_SHARING(widget));
}

static void adj_sharing_finalize(GObject *object)
{
    g_clear_object(&ADJ_SHARING(object)->reference);
    G_OBJECT_CLASS(adj_sharing_parent_class)->finalize(object);
}

static void adj_sharing_class_init(AdjSharingClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = adj_sharing_finalize;
    widget_class->map = adj_sharing_map;
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("charts/sharing.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjSharing, own_charts_problem);
    gtk_widget_class_bind_template_child(widget_class, AdjSharing, lacking);
    gtk_widget_class_bind_template_child(widget_class, AdjSharing, outcome);
    gtk_widget_class_bind_template_callback(widget_class, on_use_mine);
    gtk_widget_class_bind_template_callback(widget_class, on_export);
    gtk_widget_class_bind_template_callback(widget_class, on_import);
}

static void adj_sharing_init(AdjSharing *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *adj_sharing_new(AdjReference *reference)
{
    AdjSharing *self = g_object_new(ADJ_TYPE_SHARING, NULL);

    self->reference = g_object_ref(reference);
    g_signal_connect_object(reference, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
