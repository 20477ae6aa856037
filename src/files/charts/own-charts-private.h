/* What the umpire's charts are made of, for the files that read and change them. */
#pragma once

#include "files/charts/own-charts.h"
#include "platform/file.h"

struct AdjOwnCharts {
    GPtrArray *books; /* AdjOwnBook */
    char *problem;
    gboolean is_newer; /* the problem is that a later release wrote the file */
    AdjFile *lock;     /* while it is held; otherwise NULL */
};

/* With no books, until it is completed. */
AdjOwnCharts *adj_own_charts_new(void);
/* Gives each system a book if it has none, and makes one of its books the usual one. */
void adj_own_charts_complete(AdjOwnCharts *own_charts);
/* Whether it is only there because every system has a book. */
gboolean adj_own_charts_implies(const AdjOwnCharts *own_charts, const AdjOwnBook *book);
