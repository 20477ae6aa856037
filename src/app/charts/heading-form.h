/* The form that adds, changes or removes a row or column, asking only what that kind needs. A refusal is
 * explained in it. It is about the charts as they were when it was opened, so close it when they change.
 *
 * Signal: closed, with the id of the heading that it added, or NULL. */
#pragma once

#include <adwaita.h>

#include "charts/reshape.h"
#include "session/charts/reference.h"

#define ADJ_TYPE_HEADING_FORM (adj_heading_form_get_type())
G_DECLARE_FINAL_TYPE(AdjHeadingForm, adj_heading_form, ADJ, HEADING_FORM, AdwBin)

typedef enum { ADJ_HEADING_ADD, ADJ_HEADING_CHANGE, ADJ_HEADING_REMOVE } AdjHeadingVerb;

typedef struct {
    AdjHeadingVerb verb;
    const AdjChart *chart;
    AdjAxis axis;
    const AdjHeading *heading; /* to add by name, the model; NULL to add a band or a modifier */
} AdjHeadingTask;

/* It borrows the reference. */
void adj_heading_form_open(AdjHeadingForm *self, AdjReference *reference, AdjHeadingTask task);
/* Whether the charts are changing only because one of its pickers is making a mark or a count. */
gboolean adj_heading_form_is_making(AdjHeadingForm *self);
