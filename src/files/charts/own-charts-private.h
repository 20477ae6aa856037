/* What a book is made of, for the files that read, amend and compare one. */
#pragma once

#include "files/charts/own-charts.h"
#include "platform/file.h"

/* His charts for one system. Each array is of AdjPatch. */
typedef struct {
    const AdjSystem *system;
    GArray *patches;
    /* A weapon's ranges, or a chart's band limits, fit together. When he changes one, the stand-ins beside it
     * are pinned as they were, so that an update to ours cannot make them overlap his. */
    GArray *pins;
    /* What a patch was before a game that lacked it changed it, so that an undo there can put it back. */
    GArray *earlier;
} AdjChapter;

struct AdjOwnCharts {
    GPtrArray *chapters; /* AdjChapter: one for each system */
    char *problem;
    gboolean is_newer; /* the problem is that a later release wrote the file */
    AdjFile *lock;     /* while it is held; otherwise NULL */
};

AdjOwnCharts *adj_own_charts_new(void);
AdjChapter *adj_own_charts_chapter(const AdjOwnCharts *own_charts, const AdjSystem *system);
/* The shipped charts with the pins in them. */
AdjCharts *adj_chapter_base(const AdjChapter *chapter, GError **error);
/* With his patches too, at a scale (NULL for the first) and the default switches. */
AdjCharts *adj_chapter_charts(const AdjChapter *chapter, const char *scale, GError **error);
/* The same, at every scale. */
gboolean adj_chapter_check(const AdjChapter *chapter, GError **error);
