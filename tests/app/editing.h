/* The chart editor in a window of its own, over a fresh game, worked by its controls' accessible names. */
#pragma once

#include "app/charts/chart-editor.h"
#include "support/sitting.h"

typedef struct {
    Sitting sitting;
    AdjReference *reference;
    GtkWidget *window;
    AdjChartEditor *editor;
} Editing;

/* These two are a GLib test's fixture functions. The editor opens at the chart or value with that id. */
void editing_open(Editing *e, gconstpointer id);
void editing_close(Editing *e, gconstpointer unused);

/* NULL when nothing on show has that name. */
GtkWidget *editing_find(Editing *e, const char *name);
GtkWidget *editing_named(Editing *e, const char *name);
gboolean editing_says(Editing *e, const char *text);
gboolean editing_is_at(Editing *e, const char *name);
const char *editing_text(Editing *e, const char *name);

/* At the focus. A tab or a newline is that key. */
void editing_type(Editing *e, const char *keys);
gboolean editing_press(Editing *e, guint key);
/* Searches the picker with that name, and takes the first that it finds. */
void editing_pick(Editing *e, const char *name, const char *search);
void editing_act(Editing *e, const char *action);
void editing_rest(void);

const AdjCharts *editing_charts(Editing *e);
const AdjCell *editing_cell(Editing *e, const char *id);
