/* Reduces a roster's files, however they are laid out, to one tidy table and a ledger of their lines. */
#pragma once

#include "files/layout/question.h"
#include "files/layout/tidy.h"

typedef AdjHeaderSense (*AdjSenseFunc)(const char *header, gpointer data);

typedef struct {
    const AdjContext *context;
    const GArray *sources;   /* AdjRosterSource */
    const char *encoding;    /* NULL for UTF-8 */
    const GPtrArray *sheets; /* the names of those to read; empty for every sheet that holds units */
    AdjSenseFunc sense;
    gboolean (*is_way_to_form)(const char *cell, gpointer data); /* as "line" is, under Formation */
    gpointer sense_data;                                         /* for both */
    gboolean has_default[ADJ_N_LEVEL_ROLES]; /* the umpire has said what an empty cell of that level means */
    AdjQuestions *questions;
    /* Whether the umpire leaves out the row that a line gives, so that it is not worth a question. */
    gboolean (*is_skipped)(const AdjTableRow *line, const AdjLinePlace *place, gconstpointer data);
    gconstpointer skip_data;
} AdjLayoutRequest;

/* The table's row 0 is its headers. `tidy` is new, and is left with the ledger and each row's place. It fails
 * if a file cannot be read or is no roster. */
AdjTable *adj_layout_reduce(const AdjLayoutRequest *request, AdjTidy *tidy, GError **error);
