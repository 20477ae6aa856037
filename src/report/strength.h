/* The plot of each side's strength, at the start of every turn and now. It is laid out here, and inked by the
 * window or the battle report through a surface. */
#pragma once

#include "engine/context.h"
#include "report/block.h"

typedef struct {
    const char *name; /* interned */
    GArray *men;      /* gint64, one for each point */
} AdjStrengthSeries;

typedef struct {
    GArray *series; /* AdjStrengthSeries, one for each side */
    guint n_points; /* at least two */
    gint64 step;    /* the men between two lines of the grid */
    gint64 ceiling; /* the men at the top line */
    gboolean is_over;
} AdjStrengths;

typedef struct {
    double x;
    double y;
} AdjPoint;

/* What a plot is drawn on. Each function is given `data` first. */
typedef struct {
    gpointer data;
    double line_height;
    double (*text_width)(gpointer data, const char *text);
    /* `at` is the middle of the text's left edge. */
    void (*write)(gpointer data, const char *text, AdjPoint at);
    void (*rule)(gpointer data, AdjPoint start, double length, gboolean is_axis);
    void (*trace)(gpointer data, guint side, const AdjPoint *points, guint n_points);
    void (*mark)(gpointer data, guint side, AdjPoint at);
} AdjPlotSurface;

/* Of the first `most_sides` sides. It does not keep the context. */
AdjStrengths *adj_strengths_new(const AdjContext *context, guint most_sides);
void adj_strengths_free(AdjStrengths *strengths);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjStrengths, adj_strengths_free)

const AdjStrengthSeries *adj_strengths_series(const AdjStrengths *strengths, guint side);
/* The key takes as many lines as it needs at the top, and the axes have the rest of the height. */
void adj_strengths_draw(const AdjStrengths *strengths, const AdjPlotSurface *surface, double width,
                        double height);
