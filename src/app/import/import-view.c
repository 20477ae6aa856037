#include <glib/gi18n-lib.h>

#include "app/help/topics.h"
#include "app/import/drop-and-paste.h"
#include "app/import/import-view-private.h"
#include "app/widgets/panes.h"
#include "app/widgets/recycler.h"
#include "app/widgets/widgets.h"
#include "model/error.h"
#include "session/import/summary.h"

enum { TICK_MS = 200 };

static const AdjChoice encodings[] = {
    {"UTF-8", N_("Unicode (UTF-8)")},           {"WINDOWS-1252", N_("Western (Windows)")},
    {"MACINTOSH", N_("Western (Mac)")},         {"WINDOWS-1250", N_("Central European (Windows)")},
    {"WINDOWS-1251", N_("Cyrillic (Windows)")}, {"UTF-16", N_("Unicode (UTF-16)")},
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(AdjImportView, adj_import_view, ADW_TYPE_BIN)

AdjSetup *adj_import_view_get_setup(AdjImportView *self)
{
    const AdjRosterPreview *preview = self->preview;

    return preview && !self->reading && adj_preview_is_ready(preview) ? preview->setup : NULL;
}

gboolean adj_import_view_has_choices(AdjImportView *self)
{
    const AdjImport *import = self->import;

    return import && import->sheets->len + import->taken->len + import->maps->len + import->means->len +
                             import->picks->len + import->retyped->len >
                         0;
}

const char *adj_import_view_get_path(AdjImportView *self)
{
    return self->paths ? self->paths[0] : NULL;
}

const char *adj_import_view_get_title(AdjImportView *self)
{
    return gtk_label_get_text(self->source);
}

void adj_import_view_suggest_side(AdjImportView *self, const char *side)
{
    self->likely_side = g_intern_string(side);
}

gboolean adj_import_view_takes_nothing(AdjImportView *self)
{
    const AdjBranch *all = self->preview->outline->root;

    return all->n_rows > 0 && all->n_taken == 0;
}

static void show_status(AdjImportView *self, const char *title, const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);

    adw_status_page_set_title(self->status, title);
    adw_status_page_set_description(self->status, markup);
    gtk_widget_set_visible(GTK_WIDGET(self->status), TRUE);
    gtk_widget_set_visible(self->panes, FALSE);
}

static void show_source(AdjImportView *self)
{
    g_autofree char *name = adj_import_title((const char *const *) self->paths);
    guint chosen = 0;

    for (guint i = 0; self->import && i < G_N_ELEMENTS(encodings); i++)
        if (g_strcmp0(encodings[i].id, self->import->encoding) == 0)
            chosen = i;
    self->showing = TRUE;
    gtk_drop_down_set_selected(self->encoding, chosen);
    self->showing = FALSE;
    gtk_label_set_text(self->source, self->import || self->paths ? name : NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->encoding),
                           self->import && adj_import_has_text_file(self->import));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "import.reread", self->paths || self->import);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "import.forget", self->import != NULL);
}

static void show_summary(AdjImportView *self)
{
    const AdjRosterPreview *preview = self->preview;
    g_auto(AdjImportSummary) summary = adj_import_summary(preview, adj_import_view_takes_nothing(self));

    gtk_label_set_text(self->verdict, summary.title);
    adj_part_say(self->counts, summary.counts);
    adj_part_say(self->notices, summary.notices);
    gtk_widget_set_visible(GTK_WIDGET(self->tally), preview->is_mustered);
    if (preview->is_mustered)
        adj_tally_view_show(self->tally, &preview->setup->context);
}

/* It takes the preview, which may be NULL. */
static void show_preview(AdjImportView *self, AdjRosterPreview *preview)
{
    g_autoptr(AdjRosterPreview) old = self->preview;
    gboolean was_usable = gtk_widget_get_visible(self->panes);
    gboolean was_answering = gtk_widget_get_focus_child(GTK_WIDGET(self->question_box)) && old &&
                             adj_preview_has_open_question(old);
    guint retyping = adj_recycler_focus_place(self->problem_list);
    gboolean was_retyping = retyping != GTK_INVALID_LIST_POSITION;

    /* GTK drops a focus that is in a row as it goes, even if it has been given elsewhere since. */
    if (was_retyping)
        gtk_widget_grab_focus(self->open_button);
    self->preview = preview;
    adj_question_list_show(self);
    adj_column_list_show(self);
    adj_problem_list_show(self);
    adj_line_list_show(self);
    adj_command_list_show(self);
    if (!preview)
        return;
    if (g_error_matches(preview->refusal, ADJ_ERROR, ADJ_ERROR_ENCODING)) {
        show_status(
            self, _("The Text Is in Another Encoding"),
            _("Choose its encoding above, which is most often Western (Windows) or Unicode (UTF-16). Or "
              "save it from your spreadsheet as “CSV UTF-8”, and choose Read Again."));
        return;
    }
    if (preview->refusal) {
        show_status(self, _("The Roster Cannot Be Read"), preview->refusal->message);
        return;
    }
    gtk_widget_set_visible(GTK_WIDGET(self->status), FALSE);
    gtk_widget_set_visible(self->panes, TRUE);
    show_summary(self);
    if (was_retyping && adj_problem_list_focus(self, retyping))
        return;
    if (gtk_widget_is_visible(GTK_WIDGET(self)) && (!was_usable || was_retyping || was_answering))
        gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void stop_reading(AdjImportView *self)
{
    g_clear_pointer(&self->reading, adj_reading_abandon);
    g_clear_handle_id(&self->ticker, g_source_remove);
    gtk_widget_set_visible(self->busy, FALSE);
}

/* The preview knows where each mended row now stands. */
static void come_to_rest(AdjImportView *self)
{
    stop_reading(self);
    if (self->preview) {
        adj_import_free(self->import);
        self->import = adj_import_copy(self->preview->import);
    }
    show_source(self);
    g_signal_emit(self, changed_signal, 0);
}

static void on_read(gpointer data, AdjRosterPreview *preview)
{
    AdjImportView *self = data;

    self->reading = NULL;
    stop_reading(self);
    show_preview(self, preview);
    come_to_rest(self);
}

static gboolean on_tick(gpointer data)
{
    AdjImportView *self = data;

    gtk_widget_set_visible(self->busy, TRUE);
    gtk_progress_bar_set_fraction(self->progress, adj_reading_fraction(self->reading));
    return G_SOURCE_CONTINUE;
}

void adj_import_view_review(AdjImportView *self)
{
    if (!self->import)
        return;
    stop_reading(self);
    self->reading = adj_reading_start(self->import, self->blank(self->blank_data), on_read, self);
    self->ticker = g_timeout_add(TICK_MS, on_tick, self);
    g_signal_emit(self, changed_signal, 0);
}

/* It takes the import, which may be NULL. */
static void start_afresh(AdjImportView *self, AdjImport *import, const char *const *paths)
{
    g_auto(GStrv) old_paths = self->paths;

    show_preview(self, NULL);
    show_status(self, _("Reading the Roster…"), "");
    g_hash_table_remove_all(self->flipped);
    g_clear_pointer(&self->import, adj_import_free);
    self->import = import;
    self->paths = g_strdupv(ADJ_BORROWED(paths));
    if (import) {
        import->answers.takes_offers = TRUE;
        import->is_on_show = TRUE;
    }
    gtk_widget_grab_focus(GTK_WIDGET(self));
    come_to_rest(self);
    adj_import_view_review(self);
}

void adj_import_view_open(AdjImportView *self, const char *const *paths)
{
    g_autoptr(GError) error = NULL;

    start_afresh(self, adj_import_open_all(paths, &(AdjRosterOptions){0}, &error), paths);
    if (error)
        show_status(self, _("The Roster Cannot Be Read"), error->message);
}

void adj_import_view_paste(AdjImportView *self, const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));

    start_afresh(self, adj_import_new(bytes), NULL);
}

void adj_import_view_set_blank(AdjImportView *self, AdjBlankFunc blank, gpointer data)
{
    self->blank = blank;
    self->blank_data = data;
}

static void on_encoding_chosen(AdjImportView *self)
{
    if (self->showing || !self->import)
        return;
    self->import->encoding = encodings[gtk_drop_down_get_selected(self->encoding)].id;
    adj_import_view_review(self);
}

static GtkListView *list_on_show(AdjImportView *self)
{
    return gtk_toggle_button_get_active(self->command_tab) ? self->command_list : self->line_list;
}

static void on_tab_clicked(AdjImportView *self)
{
    adj_line_list_show(self);
    adj_recycler_focus(list_on_show(self));
}

static void take_paths(GtkWidget *widget, const char *const *paths)
{
    adj_import_view_open(ADJ_IMPORT_VIEW(widget), paths);
}

static void open_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    AdjImportView *self = ADJ_IMPORT_VIEW(widget);
    g_autofree char *folder = self->paths ? g_path_get_dirname(self->paths[0]) : NULL;

    adj_dialog_choose_paths(widget, _("Choose a Roster"), folder, take_paths);
}

static void take_text(GtkWidget *widget, const char *text)
{
    adj_import_view_paste(ADJ_IMPORT_VIEW(widget), text);
}

static void paste_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    adj_roster_paste(widget, take_text);
}

static void reread_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    AdjImportView *self = ADJ_IMPORT_VIEW(widget);
    g_autoptr(GError) error = NULL;

    if (!self->import)
        adj_import_view_open(self, (const char *const *) self->paths);
    else if (adj_import_reread(self->import, &error))
        adj_import_view_review(self);
    else
        adj_dialog_tell(widget, _("The Roster Cannot Be Read"), error->message);
}

static void forget_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    AdjImportView *self = ADJ_IMPORT_VIEW(widget);
    AdjImport *plain = adj_import_afresh(self->import);

    plain->encoding = self->import->encoding;
    start_afresh(self, plain, (const char *const *) self->paths);
}

/* What is on show may have been read under other rules than those now chosen, so it goes. */
static void cancel_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    AdjImportView *self = ADJ_IMPORT_VIEW(widget);

    show_preview(self, NULL);
    show_status(self, _("Reading Was Cancelled"), _("Your choices are kept. Choose Read Again to go on."));
    come_to_rest(self);
    gtk_widget_grab_focus(widget);
}

static gboolean adj_import_view_grab_focus(GtkWidget *widget)
{
    AdjImportView *self = ADJ_IMPORT_VIEW(widget);

    return adj_question_list_focus(self) || adj_problem_list_focus(self, 0) ||
           adj_recycler_focus(list_on_show(self)) || adj_recycler_focus(self->column_list) ||
           gtk_widget_grab_focus(self->open_button);
}

static void adj_import_view_dispose(GObject *object)
{
    AdjImportView *self = ADJ_IMPORT_VIEW(object);

    self->showing = TRUE;
    g_clear_pointer(&self->reading, adj_reading_abandon);
    g_clear_handle_id(&self->ticker, g_source_remove);
    G_OBJECT_CLASS(adj_import_view_parent_class)->dispose(object);
}

static void adj_import_view_finalize(GObject *object)
{
    AdjImportView *self = ADJ_IMPORT_VIEW(object);

    g_strfreev(self->paths);
    g_clear_pointer(&self->import, adj_import_free);
    g_clear_pointer(&self->preview, adj_roster_preview_free);
    g_ptr_array_unref(self->problems);
    g_array_unref(self->lines);
    g_ptr_array_unref(self->branches);
    g_hash_table_unref(self->flipped);
    G_OBJECT_CLASS(adj_import_view_parent_class)->finalize(object);
}

static void bind_template(GtkWidgetClass *widget_class)
{
    g_type_ensure(ADJ_TYPE_TALLY_VIEW);
    g_type_ensure(ADJ_TYPE_PANES);
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("import/import-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjImportView, source);
    gtk_widget_class_bind_template_child(widget_class, AdjImportView, encoding);
    gtk_widget_class_bind_template_child(widget_class, AdjImportView, open_button);
    gtk_widget_class_bind_template_child(widget_class, AdjImportView, busy);
    gtk_widget_class_bind_template_child(widget_class, AdjImportView, progress);
    gtk_widget_class_bind_template_child(widget_class, AdjImportView, status);
    gtk_widget_class_bind_template_child(widget_class, AdjImportView, panes);
    gtk_widget_class_bind_template_child(widget_class, AdjImportView, question_box);
    gtk_widget_class_bind_template_child(widget_class, AdjImportView, offer_box);
    gtk_widget_class_bind_template_child(widget_class, AdjImportView, column_list);
    gtk_widget_class_bind_template_child(widget_class, AdjImportView, problem_pane);
    gtk_widget_class_bind_template_child(widget_class, AdjImportView, problem_heading);
    gtk_widget_class_bind_template_child(widget_class, AdjImportView, problem_list);
    gtk_widget_class_bind_template_child(widget_class, AdjImportView, left_out_tab);
    gtk_widget_class_bind_template_child(widget_class, AdjImportView, command_tab);
    gtk_widget_class_bind_template_child(widget_class, AdjImportView, line_list);
    gtk_widget_class_bind_template_child(widget_class, AdjImportView, command_list);
    gtk_widget_class_bind_template_child(widget_class, AdjImportView, verdict);
    gtk_widget_class_bind_template_child(widget_class, AdjImportView, counts);
    gtk_widget_class_bind_template_child(widget_class, AdjImportView, tally);
    gtk_widget_class_bind_template_child(widget_class, AdjImportView, notices);
    gtk_widget_class_bind_template_callback(widget_class, on_encoding_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_tab_clicked);
}

static void adj_import_view_class_init(AdjImportViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = adj_import_view_dispose;
    G_OBJECT_CLASS(klass)->finalize = adj_import_view_finalize;
    adj_part_class_set_home(widget_class, adj_import_view_grab_focus);
    changed_signal =
        g_signal_new("changed", ADJ_TYPE_IMPORT_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    bind_template(widget_class);
    gtk_widget_class_install_action(widget_class, "import.open", NULL, open_action);
    gtk_widget_class_install_action(widget_class, "import.paste", NULL, paste_action);
    gtk_widget_class_install_action(widget_class, "import.reread", NULL, reread_action);
    gtk_widget_class_install_action(widget_class, "import.forget", NULL, forget_action);
    gtk_widget_class_install_action(widget_class, "import.cancel", NULL, cancel_action);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "import.paste", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_F5, 0, "import.reread", NULL);
    adj_column_list_install_actions(widget_class);
    adj_problem_list_install_actions(widget_class);
    adj_command_list_install_actions(widget_class);
}

static void adj_import_view_init(AdjImportView *self)
{
    g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);

    self->problems = g_ptr_array_new();
    self->branches = g_ptr_array_new();
    self->flipped = g_hash_table_new(NULL, NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
    adj_help_set_topic(GTK_WIDGET(self), "rosters.md");
    for (guint i = 0; i < G_N_ELEMENTS(encodings); i++)
        gtk_string_list_append(names, _(encodings[i].label));
    gtk_drop_down_set_model(self->encoding, G_LIST_MODEL(names));
    adj_question_list_init(self);
    adj_column_list_init(self);
    adj_problem_list_init(self);
    adj_line_list_init(self);
    adj_line_list_show(self);
    adj_command_list_init(self);
    show_source(self);
}
