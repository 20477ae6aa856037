#include "app/lookup/sides-view.h"

#include <glib/gi18n-lib.h>

#include "app/lookup/attribute-editor.h"
#include "app/widgets/parts.h"

enum { NAME_CHARACTERS = 13 };

typedef struct {
    const char *id;
    GtkWidget *name;
    GtkWidget *editors[ADJ_WHAT_IF_N_SIDES];
    gboolean is_wanted[ADJ_WHAT_IF_N_SIDES];
} Row;

struct _AdjSidesView {
    GtkGrid parent_instance;

    AdjWhatIf *what_if;
    gboolean with_rare;
    GtkWidget *headings[ADJ_WHAT_IF_N_SIDES];
    GArray *rows; /* Row, from the top; one that is not wanted is hidden, so that the focus is never lost */
};

G_DEFINE_FINAL_TYPE(AdjSidesView, adj_sides_view, GTK_TYPE_GRID)

static guint refused_signal;

static void describe(AdjSidesView *self, AdjWhatIfSide side, const Row *row, const char *text)
{
    g_autoptr(GError) error = NULL;
    GtkWidget *editor = row->editors[side];

    if (!adj_what_if_describe(self->what_if, side, row->id, text, &error)) {
        adj_sides_view_show(self, self->what_if, self->with_rare);
        adj_part_style(adw_bin_get_child(ADW_BIN(editor)), "error", TRUE);
        g_signal_emit(self, refused_signal, 0, error->message);
    }
}

static void on_described(AdjSidesView *self, const char *text, const GtkWidget *editor)
{
    for (guint i = 0; self->what_if && i < self->rows->len; i++)
        for (AdjWhatIfSide side = 0; side < ADJ_WHAT_IF_N_SIDES; side++)
            if (g_array_index(self->rows, Row, i).editors[side] == editor) {
                describe(self, side, &g_array_index(self->rows, Row, i), text);
                return;
            }
}

static void on_left(AdjSidesView *self)
{
    adj_sides_view_show(self, self->what_if, self->with_rare);
}

static void insert_row(AdjSidesView *self, guint place, const char *id)
{
    Row row = {id, .name = adj_part_paragraph("", "attribute-name")};
    int top = (int) place + 1;

    gtk_label_set_wrap_mode(GTK_LABEL(row.name), PANGO_WRAP_WORD);
    gtk_label_set_width_chars(GTK_LABEL(row.name), NAME_CHARACTERS);
    gtk_label_set_max_width_chars(GTK_LABEL(row.name), NAME_CHARACTERS);
    gtk_grid_insert_row(GTK_GRID(self), top);
    gtk_grid_attach(GTK_GRID(self), row.name, 0, top, 1, 1);
    for (AdjWhatIfSide side = 0; side < ADJ_WHAT_IF_N_SIDES; side++) {
        row.editors[side] =
            g_object_new(ADJ_TYPE_ATTRIBUTE_EDITOR, "valign", GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);
        g_signal_connect_object(row.editors[side], "described", G_CALLBACK(on_described), self,
                                G_CONNECT_SWAPPED);
        g_signal_connect_object(row.editors[side], "left", G_CALLBACK(on_left), self, G_CONNECT_SWAPPED);
        gtk_grid_attach(GTK_GRID(self), row.editors[side], (int) side + 1, top, 1, 1);
    }
    g_array_insert_val(self->rows, place, row);
}

/* The place of the attribute's row, which is made at `next` if it is new. */
static guint row_for(AdjSidesView *self, const char *id, guint next)
{
    for (guint i = 0; i < self->rows->len; i++)
        if (g_str_equal(g_array_index(self->rows, Row, i).id, id))
            return i;
    insert_row(self, next, id);
    return next;
}

static void show_side(AdjSidesView *self, AdjWhatIfSide side)
{
    const AdjContext *context = adj_game_context(adj_what_if_game(self->what_if));
    const AdjRecord *unit = adj_what_if_unit(self->what_if, side);
    g_autoptr(GArray) attributes = adj_what_if_attributes(self->what_if, side);

    adj_part_say(GTK_LABEL(self->headings[side]), unit ? adj_record_short_name(unit) : NULL);
    for (guint i = 0; i < self->rows->len; i++)
        g_array_index(self->rows, Row, i).is_wanted[side] = FALSE;
    for (guint i = 0, next = 0; unit && i < attributes->len; i++) {
        const AdjAttribute *attribute = &g_array_index(attributes, AdjAttribute, i);
        const char *label = adj_translate(attribute->field.label);
        g_autofree char *name =
            g_strdup_printf(C_("figure, unit", "%s, %s"), label, adj_record_short_name(unit));

        next = row_for(self, attribute->field.id, next) + 1;

        Row *row = &g_array_index(self->rows, Row, next - 1);

        row->is_wanted[side] = self->with_rare || !attribute->is_rare;
        gtk_label_set_text(GTK_LABEL(row->name), label);
        if (row->is_wanted[side])
            adj_attribute_editor_show(ADJ_ATTRIBUTE_EDITOR(row->editors[side]), context, attribute, name);
    }
}

void adj_sides_view_show(AdjSidesView *self, AdjWhatIf *what_if, gboolean with_rare)
{
    self->what_if = what_if;
    self->with_rare = with_rare;
    if (!what_if)
        return;
    show_side(self, ADJ_WHAT_IF_TARGET);
    show_side(self, ADJ_WHAT_IF_ACTOR);
    for (guint i = 0; i < self->rows->len; i++) {
        const Row *row = &g_array_index(self->rows, Row, i);

        gtk_widget_set_visible(row->name,
                               row->is_wanted[ADJ_WHAT_IF_ACTOR] || row->is_wanted[ADJ_WHAT_IF_TARGET]);
        for (AdjWhatIfSide side = 0; side < ADJ_WHAT_IF_N_SIDES; side++)
            gtk_widget_set_visible(row->editors[side], row->is_wanted[side]);
    }
    g_signal_emit(self, refused_signal, 0, NULL);
}

static void adj_sides_view_finalize(GObject *object)
{
    g_array_unref(ADJ_SIDES_VIEW(object)->rows);
    G_OBJECT_CLASS(adj_sides_view_parent_class)->finalize(object);
}

static void adj_sides_view_class_init(AdjSidesViewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = adj_sides_view_finalize;
    refused_signal = g_signal_new("refused", ADJ_TYPE_SIDES_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void adj_sides_view_init(AdjSidesView *self)
{
    self->rows = g_array_new(FALSE, FALSE, sizeof(Row));
    for (AdjWhatIfSide side = 0; side < ADJ_WHAT_IF_N_SIDES; side++) {
        self->headings[side] = adj_part_label("", "heading");
        gtk_grid_attach(GTK_GRID(self), self->headings[side], (int) side + 1, 0, 1, 1);
    }
}
