/* Which page of the manual suits what a window shows. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    GType (*widget_type)(void);
    const char *address;
} AdjHelpTopic;

/* It ends with an empty one. */
extern const AdjHelpTopic adj_help_topics[];

/* An address in the manual, which the caller frees. */
char *adj_help_topic(GtkWidget *window);
