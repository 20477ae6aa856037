#include "app/between/summary-aside.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/box-filler.h"
#include "app/widgets/parts.h"
#include "session/after/objectives.h"
#include "session/between/summary-words.h"

enum { MOST_ITEMS = 12, MOST_SIDES = 12, NUMBERED_KEYS = 9, LONG_NAME = 12, GAP = 6 };

typedef struct {
    AdjBoxFiller filler;
    const AdjSummary *summary;
    GPtrArray *orders;
} Aside;

static void add_text(Aside *aside, const char *text, const char *style)
{
    if (text && !adj_box_filler_keep(&aside->filler, text))
        adj_box_filler_add(&aside->filler, text, adj_part_paragraph(text, style));
}

static GtkWidget *new_button(const char *label, const char *name, const char *order)
{
    GtkWidget *button = adj_part_button(label, NULL);

    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", order);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "summary.give");
    adj_part_name(button, name);
    return button;
}

/* `number` is that of its first button's key. */
static GtkWidget *new_item(const AdjSummaryItem *item, guint number)
{
    gboolean has_two_lines = item->actions->len > 1;
    GtkWidget *row = gtk_box_new(has_two_lines ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, 2);
    GtkWidget *buttons = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, GAP);
    g_autofree char *text =
        item->name ? g_strdup_printf(_("%1$s: %2$s"), item->name, item->state) : g_strdup(item->state);
    GtkWidget *label = adj_part_paragraph(text, item->tone == ADJ_TONE_DANGER ? "strong" : NULL);

    gtk_widget_add_css_class(row, "item");
    gtk_widget_set_hexpand(label, TRUE);
    adj_part_tip(label, item->advice);
    gtk_widget_set_halign(buttons, GTK_ALIGN_END);
    gtk_box_append(GTK_BOX(row), label);
    gtk_box_append(GTK_BOX(row), buttons);
    for (guint i = 0; i < item->actions->len; i++, number++) {
        const AdjSummaryAction *action = &g_array_index(item->actions, AdjSummaryAction, i);
        g_autofree char *key = g_strdup_printf(_("Alt+%u"), number);
        GtkWidget *button = new_button(action->label, action->name, action->order);

        gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), PANGO_ELLIPSIZE_NONE);
        if (number <= NUMBERED_KEYS)
            gtk_box_append(GTK_BOX(buttons), adj_part_label(key, "key-hint"));
        gtk_box_append(GTK_BOX(buttons), button);
    }
    return row;
}

static void add_item(Aside *aside, const AdjSummaryItem *item)
{
    guint number = aside->orders->len + 1;
    g_autoptr(GString) key = g_string_new(item->name);

    g_string_append_printf(key, "\n%s\n%s\n%u", item->state, item->advice ? item->advice : "",
                           MIN(number, NUMBERED_KEYS + 1));
    for (guint i = 0; i < item->actions->len; i++) {
        const char *order = g_array_index(item->actions, AdjSummaryAction, i).order;
        g_string_append_printf(key, "\n%s", order);
        g_ptr_array_add(aside->orders, g_strdup(order));
    }
    if (!adj_box_filler_keep(&aside->filler, key->str))
        adj_box_filler_add(&aside->filler, key->str, new_item(item, number));
    if (item->actions->len == 0 && aside->summary->is_current)
        add_text(aside, item->advice, "advice");
}

/* `action` leads to the page that has the rest. */
static void add_items(Aside *aside, const GArray *items, const char *action)
{
    guint n_shown = MIN(items->len, MOST_ITEMS);
    guint n_more = items->len - n_shown;

    for (guint i = 0; i < n_shown; i++)
        add_item(aside, &g_array_index(items, AdjSummaryItem, i));
    if (n_more == 0)
        return;

    g_autofree char *more = g_strdup_printf(ngettext("%u More…", "%u More…", n_more), n_more);
    GtkWidget *button = adj_part_button(more, "flat");
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    gtk_widget_set_sensitive(button, aside->summary->is_current);
    adj_box_filler_add(&aside->filler, "more", button);
}

static void add_side(Aside *aside, const AdjSummarySide *side)
{
    g_autofree char *coming = adj_summary_coming(aside->summary, side);
    const char *all_is_well = adj_summary_all_is_well(aside->summary, side);

    if (coming || all_is_well || side->needs->len > 0)
        add_text(aside, adj_summary_name(aside->summary, side->total.key), "group");
    add_text(aside, coming, "item");
    add_text(aside, all_is_well, "item");
    add_items(aside, side->needs, "game.supply");
}

/* A button for each side. The holder's is pressed in, and takes the objective back. */
static GtkWidget *new_objective(const AdjState *state, const AdjRecord *objective, const char *text)
{
    g_auto(GStrv) holders = adj_objective_holders(state);
    guint holder = adj_objective_holder(state, objective);
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, GAP);
    GtkWidget *label = adj_part_paragraph(text, NULL);

    gtk_widget_add_css_class(row, "item");
    gtk_widget_set_hexpand(label, TRUE);
    gtk_box_append(GTK_BOX(row), label);
    for (guint i = 1; i <= MOST_SIDES && holders[i]; i++) {
        g_autofree char *order = adj_objective_award_order(state, objective, i == holder ? 0 : i);
        g_autofree char *held = g_strconcat("✓ ", holders[i], NULL);
        g_autofree char *name =
            g_strdup_printf(i == holder ? _("Take %1$s back from %2$s") : _("Award %1$s to %2$s"),
                            adj_record_short_name(objective), holders[i]);
        GtkWidget *button = new_button(i == holder ? held : holders[i], name, order);

        if (g_utf8_strlen(holders[i], -1) <= LONG_NAME)
            gtk_label_set_ellipsize(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))),
                                    PANGO_ELLIPSIZE_NONE);
        adj_part_tip(button, name);
        adj_part_style(button, "suggested-action", i == holder);
        gtk_box_append(GTK_BOX(row), button);
    }
    return row;
}

static void add_objectives(Aside *aside)
{
    const AdjState *state = aside->summary->context->state;
    const AdjRecord *objective = adj_state_next(state, NULL, ADJ_WHO_OBJECTIVE);
    g_auto(GStrv) holders = adj_objective_holders(state);
    g_autofree char *sides = g_strjoinv("\n", holders);

    if (objective)
        add_text(aside, _("Objectives"), "group");
    for (guint i = 0; objective && i < MOST_ITEMS; i++) {
        g_autofree char *text = adj_summary_record(objective);
        g_autofree char *key =
            g_strdup_printf("%s\n%u\n%s", text, adj_objective_holder(state, objective), sides);

        if (!adj_box_filler_keep(&aside->filler, key))
            adj_box_filler_add(&aside->filler, key, new_objective(state, objective, text));
        objective = adj_state_next(state, objective, ADJ_WHO_OBJECTIVE);
    }
}

void adj_summary_aside_show(GtkWidget *box, const AdjSummary *summary, GPtrArray *orders)
{
    Aside aside = {{.box = box}, summary, orders};

    g_ptr_array_set_size(orders, 0);
    if (summary->due->len > 0)
        add_text(&aside, _("Due"), "group");
    add_items(&aside, summary->due, "summary.close");
    for (guint i = 0; i < MIN(summary->sides->len, MOST_SIDES); i++)
        add_side(&aside, adj_summary_side(summary, i));
    if (summary->is_current)
        add_objectives(&aside);
    if (!aside.filler.last)
        add_text(&aside, _("Nothing is owed, and nobody is to come."), "item");
    adj_box_filler_end(&aside.filler);
}
