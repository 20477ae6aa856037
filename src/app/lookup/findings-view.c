#include "app/lookup/findings-view.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/widgets.h"

enum { VALUE_CHARACTERS = 6, SOURCE_CHARACTERS = 30 };

static GtkWidget *column_new(int spacing)
{
    return gtk_box_new(GTK_ORIENTATION_VERTICAL, spacing);
}

static void append(GtkWidget *box, GtkWidget *child)
{
    gtk_box_append(GTK_BOX(box), child);
}

char *adj_band_and_limit(const AdjLookup *lookup, const AdjLookupBand *band)
{
    g_autofree char *length = adj_length_display(band->limit, lookup->measure);
    g_autofree char *limit = adj_marked(length, band->cell->source);
    const char *label = adj_translate(band->row->label);

    if (adj_label_has_length(label, band->limit, lookup->measure))
        return adj_marked(label, band->cell->source);
    /* Translators: a range band and its limit. */
    return g_strdup_printf(_("%s to %s"), label, limit);
}

static GtkWidget *band_new(const AdjLookup *lookup, const AdjLookupBand *band)
{
    gboolean is_there = adj_lookup_is_a_shot(lookup) && band == lookup->best->there;
    g_autofree char *title = adj_band_and_limit(lookup, band);
    GtkWidget *box = column_new(0);

    gtk_widget_add_css_class(box, "band");
    adj_part_style(box, "there", is_there);
    append(box, adj_part_paragraph(title, "heading"));
    if (band->effect.cell) {
        g_autofree char *effect = adj_marked(band->effect.text, band->effect.cell->source);
        append(box, adj_part_paragraph(effect, NULL));
    }
    return box;
}

GtkWidget *adj_bands_view_new(const AdjLookup *lookup)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);

    for (guint i = 0; i < lookup->best->bands->len; i++)
        append(box, band_new(lookup, &g_array_index(lookup->best->bands, AdjLookupBand, i)));
    return box;
}

static void lead_to_chart(GtkWidget *widget, const char *place)
{
    gtk_actionable_set_action_target(GTK_ACTIONABLE(widget), "s", place);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(widget), "lookup.show-chart");
}

static GtkWidget *figure_new(const char *text, const char *style)
{
    GtkWidget *label = adj_part_label(text, style);

    gtk_label_set_xalign(GTK_LABEL(label), 1);
    gtk_widget_add_css_class(label, "numeric");
    return label;
}

static void add_rate(GtkGrid *grid, int line, const AdjLookupRate *rate, AdjMeasure measure)
{
    gtk_grid_attach(grid, adj_part_short_label(adj_translate(rate->row->label), NULL), 0, line, 1, 1);
    for (guint i = 0; i < rate->moves->len; i++) {
        const AdjLookupMove *move = &g_array_index(rate->moves, AdjLookupMove, i);
        g_autofree char *length = adj_length_number(move->length, measure);
        g_autofree char *marked = adj_marked(length, move->source);

        gtk_grid_attach(grid, figure_new(marked, i == 0 ? "heading" : NULL), (int) i + 1, line, 1, 1);
    }
}

static GtkWidget *table_new(const AdjLookupPace *pace, AdjMeasure measure)
{
    GtkGrid *grid = GTK_GRID(gtk_grid_new());

    gtk_widget_add_css_class(GTK_WIDGET(grid), "card");
    gtk_widget_add_css_class(GTK_WIDGET(grid), "rates");
    gtk_grid_attach(grid, adj_part_short_label(adj_measure_title(measure), "dim-label"), 0, 0, 1, 1);
    for (guint i = 0; i < pace->grounds->len; i++) {
        GtkWidget *heading = adj_part_paragraph(pace->grounds->pdata[i], "dim-label");

        g_object_set(heading, "xalign", 1.0F, "justify", GTK_JUSTIFY_RIGHT, "hexpand", TRUE, NULL);
        gtk_grid_attach(grid, heading, (int) i + 1, 0, 1, 1);
    }
    for (guint i = 0; i < pace->rates->len; i++) {
        gtk_grid_attach(grid, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), 0, 2 * (int) i + 1,
                        (int) pace->grounds->len + 1, 1);
        add_rate(grid, 2 * (int) i + 2, pace->rates->pdata[i], measure);
    }
    return GTK_WIDGET(grid);
}

GtkWidget *adj_pace_view_new(const AdjLookupPace *pace, AdjMeasure measure)
{
    g_autofree char *name = g_strdup_printf(_("Edit the chart “%s”"), pace->title);
    GtkWidget *edit = adj_part_icon_button("document-edit-symbolic", name);
    GtkWidget *sources = adj_part_short_label(pace->sources, "source");
    GtkWidget *header = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    GtkWidget *box = column_new(3);

    lead_to_chart(edit, ((const AdjLookupRate *) pace->rates->pdata[0])->cell->id);
    gtk_widget_add_css_class(edit, "flat");
    g_object_set(sources, "xalign", 1.0F, "hexpand", TRUE, NULL);
    append(header, adj_part_short_label(pace->title, "heading"));
    append(header, sources);
    append(header, edit);
    append(box, header);
    append(box, table_new(pace, measure));
    return box;
}

static GtkWidget *note_new(const AdjLookupNote *note, gboolean with_values)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    GtkWidget *words = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE,
                                    "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *sources = adj_part_paragraph(note->sources, "source");
    GtkWidget *row =
        g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", note->place != NULL, NULL);

    if (with_values) {
        GtkWidget *value = figure_new(note->value, "title-4");
        gtk_label_set_width_chars(GTK_LABEL(value), VALUE_CHARACTERS);
        append(box, value);
    }
    append(words, adj_part_paragraph(note->title, NULL));
    if (note->detail)
        append(words, adj_part_paragraph(note->detail, "detail"));
    g_object_set(sources, "xalign", 1.0F, "justify", GTK_JUSTIFY_RIGHT, "width-chars", SOURCE_CHARACTERS,
                 "max-width-chars", SOURCE_CHARACTERS, NULL);
    append(box, words);
    append(box, sources);
    adj_part_name(row, note->title);
    if (note->place) {
        append(box, gtk_image_new_from_icon_name("go-next-symbolic"));
        gtk_widget_set_tooltip_text(row, _("Show in the chart"));
        lead_to_chart(row, note->place);
    }
    return row;
}

GtkWidget *adj_topic_view_new(const AdjLookupTopic *topic, guint most)
{
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    GtkWidget *box = column_new(6);
    gboolean with_values = FALSE;

    for (guint i = 0; i < topic->notes->len; i++)
        with_values |= ((const AdjLookupNote *) topic->notes->pdata[i])->value != NULL;
    for (guint i = 0; i < MIN(topic->notes->len, most); i++)
        gtk_list_box_append(GTK_LIST_BOX(list), note_new(topic->notes->pdata[i], with_values));
    gtk_widget_add_css_class(list, "boxed-list");
    adj_part_name(list, topic->title);
    append(box, adj_part_paragraph(topic->title, "heading"));
    if (topic->help)
        append(box, adj_part_paragraph(topic->help, "detail"));
    append(box, list);
    return box;
}

static GtkWidget *modifier_new(const AdjLookupNote *note)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 9);
    GtkWidget *title = adj_part_paragraph(note->title, NULL);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "tooltip-text", note->detail, NULL);
    const char *value = note->value ? note->value : note->detail;

    gtk_widget_set_hexpand(title, TRUE);
    append(box, title);
    append(box, note->value ? figure_new(value, "heading") : adj_part_paragraph(value, "detail"));
    adj_part_name(row, note->title);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   value ? value : "", -1);
    lead_to_chart(row, note->place);
    return row;
}

static GtkWidget *group_new(const AdjLookupGroup *group)
{
    GtkWidget *box = column_new(6);

    append(box, adj_part_paragraph(group->title, "title-4"));
    for (guint i = 0; i < group->topics->len; i++) {
        const AdjLookupTopic *topic = group->topics->pdata[i];
        GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

        for (guint n = 0; n < topic->notes->len; n++)
            gtk_list_box_append(GTK_LIST_BOX(list), modifier_new(topic->notes->pdata[n]));
        gtk_widget_add_css_class(list, "boxed-list");
        adj_part_name(list, topic->title);
        append(box, adj_part_paragraph(topic->title, "detail"));
        append(box, list);
    }
    return box;
}

GtkWidget *adj_modifiers_view_new(const AdjLookup *lookup)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "spacing", 12, "homogeneous", TRUE, NULL);

    gtk_widget_add_css_class(box, "modifiers");
    for (guint i = 0; i < lookup->groups->len; i++)
        append(box, group_new(&g_array_index(lookup->groups, AdjLookupGroup, i)));
    return box;
}
