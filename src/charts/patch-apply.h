/* What a patch's id names, and carrying patches out on charts that are still being put together. */
#pragma once

#include "charts/build.h"
#include "charts/patch.h"

typedef enum {
    ADJ_PATCH_VALUE, /* a cell, or a band's limit */
    ADJ_PATCH_AFTER, /* this and the next add a row or column */
    ADJ_PATCH_BEFORE,
    ADJ_PATCH_REMOVED,
    ADJ_PATCH_LABEL,
    ADJ_PATCH_MEANS, /* for columns alone */
    ADJ_PATCH_ALSO,  /* this and the rest are for rows alone */
    ADJ_PATCH_WHEN,
    ADJ_PATCH_OWNER,
    ADJ_PATCH_HELP,
    ADJ_PATCH_EACH,
} AdjPatchKey;

typedef struct {
    AdjChart *chart;
    AdjPatchKey key;
    AdjAxis axis;
    const char *id;      /* of the row or column, interned */
    AdjHeading *heading; /* the same; NULL when a patch has yet to add it */
    AdjHeading *column;  /* of a cell, whose row is `heading`; otherwise NULL */
} AdjPatchTarget;

/* FALSE when the id names nothing. */
gboolean adj_patch_locate(const AdjCharts *charts, const char *id, AdjPatchTarget *place);
gboolean adj_patch_adds(const AdjPatchTarget *place);
/* Whether a word has a meaning in patches, and so cannot be a new id. */
gboolean adj_patch_reserves(const char *word);
/* The id of the column that a new range band gets beside `model`. The caller frees it. */
char *adj_band_column_id(const char *band, const AdjHeading *model);

/* Only those that add rows and columns, or that shape the charts of his tables. */
gboolean adj_patches_grow(AdjCharts *charts, const GArray *patches, GError **error);
gboolean adj_patches_apply(AdjCharts *charts, const GArray *patches, GError **error);
/* Puts a stand-in of our own in a cell or limit that is there. */
gboolean adj_patch_stand_in(AdjCharts *charts, const AdjPatch *patch, GError **error);
