#include "app/table/badges.h"

#include "app/widgets/widgets.h"
#include "session/table/badge-words.h"

struct _AdjBadges {
    GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE(AdjBadges, adj_badges, GTK_TYPE_BOX)

static const char *const tone_styles[] = {
    [ADJ_TONE_PLAIN] = "plain",
    [ADJ_TONE_GOOD] = "good",
    [ADJ_TONE_CAUTION] = "caution",
    [ADJ_TONE_DANGER] = "danger",
};

/* Labels are used again, since the roster shows its rows afresh at every action. Returns the one after. */
static GtkWidget *put(AdjBadges *self, GtkWidget *label, const char *text, const char *spoken, AdjTone tone)
{
    if (!label) {
        label = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
        gtk_box_append(GTK_BOX(self), label);
    }
    if (!g_str_equal(gtk_label_get_text(GTK_LABEL(label)), text)) {
        gtk_label_set_text(GTK_LABEL(label), text);
        adj_part_tip(label, spoken);
        adj_part_name(label, spoken);
    }
    for (guint i = 0; i < G_N_ELEMENTS(tone_styles); i++)
        adj_part_style(label, tone_styles[i], i == tone);
    return gtk_widget_get_next_sibling(label);
}

GtkWidget *adj_badge_new(const char *text, AdjTone tone)
{
    AdjBadges *self = g_object_new(ADJ_TYPE_BADGES, "valign", GTK_ALIGN_CENTER, NULL);

    put(self, NULL, text, text, tone);
    return GTK_WIDGET(self);
}

void adj_badges_show(AdjBadges *self, const AdjView *view, AdjGaugeStyle style)
{
    GtkWidget *label = gtk_widget_get_first_child(GTK_WIDGET(self));

    for (guint i = 0; i < view->badges->len; i++) {
        const AdjBadge *badge = &g_array_index(view->badges, AdjBadge, i);
        label = put(self, label, badge->label, badge->label, badge->tone);
    }
    for (guint i = 0; i < view->gauges->len; i++) {
        const AdjGauge *gauge = &g_array_index(view->gauges, AdjGauge, i);
        g_autofree char *words = adj_gauge_in_words(gauge);
        g_autofree char *pips = style == ADJ_GAUGES_AS_PIPS ? adj_gauge_in_pips(gauge) : NULL;
        label = put(self, label, pips ? pips : words, words, ADJ_TONE_PLAIN);
    }
    while (label) {
        GtkWidget *spare = label;
        label = gtk_widget_get_next_sibling(spare);
        gtk_box_remove(GTK_BOX(self), spare);
    }
    gtk_widget_set_visible(GTK_WIDGET(self), view->badges->len + view->gauges->len > 0);
}

void adj_rank_show(GtkLabel *label, int rank)
{
    gtk_widget_set_visible(GTK_WIDGET(label), rank > 0);
    if (rank == 0)
        return;

    g_autofree char *number = g_strdup_printf("%d", rank);
    g_autofree char *spoken = adj_rank_in_words(rank);

    gtk_label_set_text(label, number);
    gtk_label_set_xalign(label, 0.5F);
    adj_part_tip(GTK_WIDGET(label), spoken);
    adj_part_name(GTK_WIDGET(label), spoken);
    adj_part_style(GTK_WIDGET(label), "front", rank == 1);
}

static void adj_badges_class_init(AdjBadgesClass *klass)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "badges");
}

static void adj_badges_init(AdjBadges *self)
{
}
