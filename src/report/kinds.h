/* The makers behind adj_report_compose(). Each stops early, with what it has, when it is cancelled. */
#pragma once

#include "report/flow.h"
#include "report/report.h"

typedef struct {
    const AdjContext *context;
    AdjReportOptions options;
    AdjProgress *progress;
    const char *title; /* "Rosters · The Brickyard" */
} AdjReportJob;

AdjDocument *adj_compose_roster(const AdjReportJob *job);
AdjDocument *adj_compose_labels(const AdjReportJob *job);
AdjDocument *adj_compose_reference(const AdjReportJob *job);
AdjDocument *adj_compose_battle(const AdjReportJob *job);

/* Adds an item to a list such as "Veteran · Rifled musket". NULL and "" add nothing. */
void adj_join(GString *list, const char *item);
/* The label of the scale in force. */
const char *adj_scale_label(const AdjCharts *charts);
