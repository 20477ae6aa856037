/* Giving a chart the shape that the umpire's book has. Each function changes nothing: it appends the patches
 * that would do the work. A new row or column starts as a copy of its neighbour, marked as stand-ins. */
#pragma once

#include "charts/patch.h"
#include "charts/titles.h"

/* What can be added to a chart along an axis, and so removed from it. Anything can be renamed. */
typedef enum {
    ADJ_GROWS_NOT,       /* the rules know them by name */
    ADJ_GROWS_BY_NAME,   /* weapons, grades, words; a weapon's range bands */
    ADJ_GROWS_BY_LIMIT,  /* bands of a number, such as a roll */
    ADJ_GROWS_MODIFIERS, /* rows with conditions */
} AdjGrowth;

AdjGrowth adj_chart_growth(const AdjChart *chart, AdjAxis axis);
/* Whether it can be the model for a new one. */
gboolean adj_heading_can_be_copied(const AdjCharts *charts, const AdjHeading *heading);
gboolean adj_heading_is_removable(const AdjCharts *charts, const AdjHeading *heading);

/* For ADJ_GROWS_BY_NAME: next to `model`, and like it. */
gboolean adj_reshape_add(const AdjCharts *charts, const AdjHeading *model, gboolean before, const char *label,
                         GArray *patches, GError **error);
/* For ADJ_GROWS_BY_LIMIT: splits the band that holds `limit`, so that a new one ends there. */
gboolean adj_reshape_add_band(const AdjChart *chart, AdjAxis axis, const char *limit, GArray *patches,
                              GError **error);

typedef struct {
    const char *label;
    const char *value;
    const char *when; /* conditions, as in the file; or NULL for a new situation word made from the label */
    AdjOwner owner;   /* whom that new word is about */
} AdjNewModifier;

gboolean adj_reshape_add_modifier(const AdjCharts *charts, const AdjChart *chart,
                                  const AdjNewModifier *modifier, GArray *patches, GError **error);
/* Whom most of the situation words that the chart tests are about. */
AdjOwner adj_modifiers_usual_owner(const AdjCharts *charts, const AdjChart *chart);

/* `key` is "label", or for a row "also", "when", "each", "owner" or "help", or for a column of results
 * "means". */
void adj_reshape_set(const AdjHeading *heading, const char *key, const char *text, GArray *patches);
/* Whether units or other charts can name the row, so that another must take its place when it goes. */
gboolean adj_row_needs_heir(const AdjHeading *row);
/* `heir` is the row that takes its place, or NULL for its neighbour. */
void adj_reshape_remove(const AdjHeading *heading, const AdjHeading *heir, GArray *patches);

/* Whether a new row could have that label. */
gboolean adj_reshape_check_name(const AdjChart *chart, const char *label, GError **error);
/* Gives the id, made from `stem`, of a new last row or column with nothing in it. */
const char *adj_reshape_blank(const AdjCharts *charts, const AdjChart *chart, AdjAxis axis, const char *stem,
                              GArray *patches);

/* What the functions above are made of. The first sets a key of a row or column that need not exist yet. The
 * second gives the copy's id; for a band of numbers `charts` and `label` are NULL. */
void adj_reshape_put(const AdjChart *chart, AdjAxis axis, const char *id, const char *key, const char *value,
                     GArray *patches);
const char *adj_reshape_copy(const AdjCharts *charts, const AdjHeading *model, gboolean before,
                             const char *label, GArray *patches);
