#include "app/help/topics.h"

#define TOPIC_KEY "adj-help-topic"

void adj_help_set_topic(GtkWidget *widget, const char *address)
{
    g_object_set_data_full(G_OBJECT(widget), TOPIC_KEY, g_strdup(address), g_free);
}

static const char *innermost_topic(GtkWidget *widget)
{
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        const char *topic = gtk_widget_get_mapped(child) ? innermost_topic(child) : NULL;
        if (topic)
            return topic;
    }
    return g_object_get_data(G_OBJECT(widget), TOPIC_KEY);
}

char *adj_help_topic(GtkWidget *window)
{
    const char *topic = innermost_topic(window);

    return g_strdup(topic ? topic : "window.md");
}
