/* One row of a roster as a unit that is in no army yet. */
#pragma once

#include "files/columns/cell.h"
#include "files/roster/preview.h"

/* The rows that one notice is about. */
typedef struct {
    guint count;
    const char *first_place; /* interned, as in "line 7" */
} AdjRows;

/* It reads the rows in turn, and keeps what must be said of them all. */
typedef struct {
    const AdjRosterPreview *preview;
    GHashTable *meanings;
    GPtrArray *problems;
    GHashTable *labels; /* from a folded label to its row */
    const char *date;   /* the first that came with a time of arrival */
    const char *date_place;
    AdjRows no_arm;
    AdjRows guns_but_no_arm;
    AdjRows arm_by_name;
    AdjRows heavy_artillery;
    AdjRows stands_unused;
    AdjRows stands_of_guns;
    AdjRows rebased;
    AdjRows strength_like_men;
    AdjRows timed;
    AdjRows before_the_start;
    AdjRows *ignored; /* for each field, the rows that give it to a unit that has no such thing */
    guint row;
    const AdjBinding *sizes[ADJ_COUNTS_UNSAID]; /* where that row has each of its sizes */
} AdjRowReader;

AdjRowReader *adj_row_reader_new(const AdjRosterPreview *preview, GHashTable *meanings, GPtrArray *problems);
void adj_row_reader_free(AdjRowReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjRowReader, adj_row_reader_free)

/* What the reader's row says of a level or field, as the umpire means it. The caller frees it. */
char *adj_row_text(const AdjRowReader *reader, AdjTargetKind kind, guint index);
/* As much of the unit as can be read, without the fields that name other records. The caller frees it. */
AdjRecord *adj_row_read(AdjRowReader *reader);
/* Makes the reader's row one of those that a notice is about. */
void adj_row_count(const AdjRowReader *reader, AdjRows *rows);
/* Adds a problem with the reader's row, and lends it. `binding` is NULL when no column is at fault. */
AdjProblem *adj_row_complain_of(AdjRowReader *reader, const AdjBinding *binding, const char *reason);
void adj_row_reader_add_notices(const AdjRowReader *reader, GPtrArray *notices);

/* Of a row that gives none. `rows` is set to those of the notice that says so. */
AdjArm adj_row_likely_arm(AdjRowReader *reader, gboolean has_guns, AdjRows **rows);
/* Whether the row's arm is heavy artillery that has no guns. */
gboolean adj_row_serves_as_infantry(const AdjRowReader *reader, gboolean has_guns);

/* What a column of that target counts; ADJ_COUNTS_UNSAID if it is no size. */
AdjCounted adj_target_counts(AdjTarget target);
/* Fills in the reader's `sizes`. A cell that says what it counts is believed over its header. */
void adj_row_sort_sizes(AdjRowReader *reader);
/* Gives the unit the strength of that many stands, asking how many figures make one. */
void adj_row_size_by_stands(AdjRowReader *reader, AdjRecord *unit, int stands);
