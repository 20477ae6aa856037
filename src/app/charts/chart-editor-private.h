/* What the chart editor shares with its actions. */
#pragma once

#include "app/charts/chart-editor.h"
#include "app/charts/chart-grid.h"
#include "app/charts/chart-list.h"
#include "app/charts/heading-form.h"

struct _AdjChartEditor {
    AdwBin parent_instance;

    AdjChartList *list;
    GtkStack *stack;
    GtkWidget *sheet;
    AdjHeadingForm *form;
    GtkLabel *title;
    GtkLabel *count;
    GtkWidget *house;
    GtkLabel *help;
    GtkLabel *legend;
    GtkLabel *scale;
    GtkButton *add_row;
    GtkWidget *add_column;
    GtkMenuButton *more;
    GtkViewport *viewport;
    GtkLabel *empty;
    GtkLabel *notice;
    GtkLabel *reason;
    GtkLabel *place;
    GtkLabel *source;
    AdjChartGrid *grid;

    AdjReference *reference;
    GHashTable *drafts;
    const char *rules; /* interned, as is the next */
    const char *chart;
    AdjAxis form_axis;
};

const AdjCharts *adj_chart_editor_charts(AdjChartEditor *self);
const AdjChart *adj_chart_editor_chart(AdjChartEditor *self);
void adj_chart_editor_refresh(AdjChartEditor *self);
/* Says how an action went, until the cursor moves. */
void adj_chart_editor_say(AdjChartEditor *self, const char *text, gboolean is_fault);
void adj_chart_editor_open_form(AdjChartEditor *self, AdjHeadingTask task);

gboolean adj_chart_editor_can_add(AdjChartEditor *self, AdjAxis axis);
void adj_chart_editor_install_actions(GtkWidgetClass *widget_class);
void adj_chart_editor_add_keys(AdjChartEditor *self);
