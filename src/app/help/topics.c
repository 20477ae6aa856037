#include "app/help/topics.h"

#include "app/after/sequel-window.h"
#include "app/after/tally-window.h"
#include "app/army/army-page.h"
#include "app/charts/chart-editor.h"
#include "app/charts/stand-ins-view.h"
#include "app/import/import-view.h"
#include "app/log/log-page.h"
#include "app/lookup/lookup-page.h"
#include "app/lookup/what-if-view.h"
#include "app/print/print-window.h"
#include "app/shell/rules-window.h"
#include "app/shell/window.h"
#include "app/start/new-game-page.h"
#include "app/supply/supply-page.h"
#include "app/table/table-page.h"
#include "app/table/who-window.h"
#include "engine/system.h"

/* Of those in sight, the first here wins, so a part stands before what holds it. */
const AdjHelpTopic adj_help_topics[] = {
    {adj_import_view_get_type, "rosters.md"},
    {adj_chart_editor_get_type, "chart-editor.md"},
    {adj_stand_ins_view_get_type, "stand-ins.md"},
    {adj_what_if_view_get_type, "lookup.md#what-if"},
    {adj_lookup_page_get_type, "lookup.md"},
    {adj_army_page_get_type, "armies.md"},
    {adj_log_page_get_type, "window.md#log"},
    {adj_supply_page_get_type, "window.md#supply"},
    {adj_table_page_get_type, "window.md#table"},
    {adj_new_game_page_get_type, "window.md#new-game"},
    {adj_print_window_get_type, "paper.md"},
    {adj_rules_window_get_type, "orders.md#orders-in-every-system"},
    {adj_sequel_window_get_type, "after.md#playing-again"},
    {adj_tally_window_get_type, "after.md#the-tally"},
    {adj_who_window_get_type, "window.md#due"},
    {adj_window_get_type, "first-game.md"},
    {NULL, NULL},
};

static GtkWidget *find_in_sight(GtkWidget *widget, GType type)
{
    if (!gtk_widget_get_mapped(widget))
        return NULL;

    GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE(widget, type) ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find_in_sight(child, type);
    return found;
}

char *adj_help_topic(GtkWidget *window)
{
    GtkWidget *table = find_in_sight(window, ADJ_TYPE_TABLE_PAGE);
    AdjPending *pending = table ? adj_table_page_get_pending(ADJ_TABLE_PAGE(table)) : NULL;

    /* With an order half made, the question is about the rules in play. */
    if (pending && *adj_pending_get_line(pending))
        return g_strconcat(adj_pending_get_context(pending)->system->id, ".md", NULL);

    for (const AdjHelpTopic *topic = adj_help_topics; topic->address; topic++) {
        if (find_in_sight(window, topic->widget_type()))
            return g_strdup(topic->address);
    }
    return g_strdup("window.md");
}
