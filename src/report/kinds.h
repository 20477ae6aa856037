/* The makers behind adj_report_compose(). Each stops early, with what it has, when it is cancelled. */
#pragma once

#include "report/commands.h"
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
AdjDocument *adj_compose_pack(const AdjReportJob *job);

/* The two parts of the reference, which the pack has too. */
AdjDocument *adj_compose_quick_reference(const AdjReportJob *job);
AdjDocument *adj_compose_charts(const AdjReportJob *job);
/* How to test morale, as the quick reference has it, but with no chart of all the grades. */
void adj_flow_add_morale_drill(AdjFlow *flow, const AdjContext *context);

/* What the rosters of several commands share. It borrows the job. */
typedef struct AdjRosters AdjRosters;

AdjRosters *adj_rosters_new(const AdjReportJob *job, const GPtrArray *commands);
void adj_rosters_free(AdjRosters *rosters);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjRosters, adj_rosters_free)
/* One command's roster, and the ranges, moves and morale of its troops: on one sheet, if they can be. */
AdjDocument *adj_compose_command(AdjRosters *rosters, const AdjCommand *command);

/* Adds an item to a list such as "Veteran · Rifled musket". NULL and "" add nothing. */
void adj_join(GString *list, const char *item);
/* The caller frees each of these. The name of the rules and their scale; and whose they are. */
char *adj_rules_title(const AdjCharts *charts);
char *adj_rules_credit(const AdjCharts *charts);
