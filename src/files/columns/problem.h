/* Something that must be put right before a roster can be used, with what is needed to offer the remedy. */
#pragma once

#include <glib.h>

/* Its strings, but for the last two, are interned. */
typedef struct {
    guint line;         /* 0 when it is not about one row */
    guint row;          /* of the table */
    const char *place;  /* "Line 7" or "Union!C7"; NULL likewise */
    int column;         /* of the table; -1 when it is not about one cell */
    const char *header; /* of that column, or of several that are joined; or NULL */
    const char *value;

    /* These are set where adj_import_mean() would mend it. */
    const char *field;
    const char *word;
    GArray *choices; /* AdjChoice, with translated labels; NULL when any text would do */
    guint n_alike;   /* on the first problem about a word, how many there are; 0 on the rest */

    char *reason;   /* without the place */
    char *sentence; /* with it, for the command line */
} AdjProblem;

/* An array that frees the problems in it. */
GPtrArray *adj_roster_problems_new(void);
/* Adds one with no place, whose reason and sentence are the same, and lends it. */
AdjProblem *adj_roster_problems_add(GPtrArray *problems, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Each of these three rewrites the sentence. */
void adj_problem_in_row(AdjProblem *problem, guint row, guint line, const char *place);
void adj_problem_in_cell(AdjProblem *problem, int column, const char *header, const char *value);
void adj_problem_advise(AdjProblem *problem, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Fills in `n_alike`. */
void adj_roster_problems_group(GPtrArray *problems);
