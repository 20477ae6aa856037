/* The umpire's changes to the charts. Each is an id and a value, as the order `chart` takes them, and
 * docs/charts.md lists the forms. A list of them is a GArray of AdjPatch. */
#pragma once

#include "charts/charts.h"

/* Both are interned. */
typedef struct {
    const char *id;
    const char *value;
} AdjPatch;

/* As values, these two take a chart value, a whole `chart.row` or a whole `chart` back to ours, or mark what
 * it holds as the umpire's own. */
#define ADJ_PATCH_OURS "ours"
#define ADJ_PATCH_CONFIRMED "confirmed"

GArray *adj_patches_new(void);
void adj_patches_add(GArray *patches, const char *id, const char *value);
/* The patch with that id, or NULL. */
const AdjPatch *adj_patches_find(const GArray *patches, const char *id);
/* Gives a patch that is there its new value, and adds one that is not. */
void adj_patches_put(GArray *patches, const char *id, const char *value);
/* Whether an id is `scope`, or lies in the chart or row that `scope` names. */
gboolean adj_patch_is_within(const char *id, const char *scope);
