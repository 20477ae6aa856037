/* What the chart editor shares with its actions. */
#pragma once

#include "app/book/page-view.h"
#include "app/charts/chart-editor.h"
#include "app/charts/chart-grid.h"
#include "app/charts/chart-list.h"
#include "app/charts/heading-form.h"
#include "session/book/trial.h"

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
    GtkWidget *bar;
    GtkWidget *page_tools;
    GtkWidget *form_tab;
    GtkWidget *results_tab;
    GtkWidget *modifiers_tab;
    GtkWidget *page_sheet;
    GtkViewport *page_viewport;
    GtkLabel *page_notice;
    GtkWidget *page_house;
    GtkButton *make_code;
    AdwBin *trial;
    AdjPageView *page_view;

    AdjReference *reference;
    GHashTable *drafts;
    GHashTable *part_drafts;
    const char *owner; /* of the drafts. It is interned, as are those below */
    const char *chart;
    const char *page;       /* of the book, which is shown in the chart's place; or NULL */
    const char *table;      /* whose form, results or modifiers are shown; or NULL */
    const char *left_field; /* the one that he left for the trial */
    const char *origin;     /* the page at the start of the way back, or NULL */
    AdjBookTrial tried;
    GArray *trail; /* the way back */
    AdjAxis form_axis;
};

const AdjCharts *adj_chart_editor_charts(AdjChartEditor *self);
const AdjChart *adj_chart_editor_chart(AdjChartEditor *self);
void adj_chart_editor_refresh(AdjChartEditor *self);
/* Says how an action went, until the cursor moves. */
void adj_chart_editor_say(AdjChartEditor *self, const char *text, gboolean is_fault);
void adj_chart_editor_open_form(AdjChartEditor *self, AdjHeadingTask task);
/* As adj_chart_editor_show(), but the way back stays. */
void adj_chart_editor_go(AdjChartEditor *self, const char *id);

void adj_chart_editor_add_pages(AdjChartEditor *self);
void adj_chart_editor_install_page_actions(GtkWidgetClass *widget_class);
void adj_chart_editor_refresh_page(AdjChartEditor *self);
/* Offers to make a code of a draft that would need one. */
void adj_chart_editor_offer_code(AdjChartEditor *self);
/* FALSE when there is nowhere to go back to. */
gboolean adj_chart_editor_go_back(AdjChartEditor *self);

gboolean adj_chart_editor_can_add(AdjChartEditor *self, AdjAxis axis);
void adj_chart_editor_install_actions(GtkWidgetClass *widget_class);
void adj_chart_editor_add_keys(AdjChartEditor *self);
