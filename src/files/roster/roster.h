/* A roster on its way in: its files as they stand, and what the umpire has said about them. Nothing is
 * read here; preview.h gives what it all comes to. docs/rosters.md gives the columns. */
#pragma once

#include "files/layout/ledger.h"
#include "files/layout/question.h"
#include "files/layout/source.h"

/* The choices as a command line gives them. Each list is NULL-terminated, or NULL. */
typedef struct {
    const char *encoding;     /* NULL for UTF-8 */
    const char *const *maps;  /* "FIELD=COLUMN[+COLUMN]" */
    const char *const *means; /* "FIELD:WORD=MEANING" */
    const char *const *only;  /* "Corps/Division" */
    const char *const *skips; /* "14" or "Sheet!14" */
    const char *const *sheets;
    AdjRosterAnswers answers;
} AdjRosterOptions;

/* A formation that is taken or left. The choice nearest above a row decides it. */
typedef struct {
    const char *path;
    gboolean take;
} AdjPick;

enum { ADJ_TAKE_ROW = -1, ADJ_LEAVE_ROW = -2 };

/* A change to one row. It follows the row when a corrected file moves it, and lapses if the row is altered.
 */
typedef struct {
    guint line;
    guint row_hash; /* as the table has it; 0 for whatever stands on that line */
    int column;     /* or ADJ_TAKE_ROW or ADJ_LEAVE_ROW */
    const char *text;
    const char *within; /* the sheet or file that has the line; NULL if only one has */
    guint row;          /* of the table, in the preview that last found it */
} AdjCellMend;

/* Its strings are interned. */
typedef struct {
    GArray *sources;   /* AdjRosterSource; at least one */
    GPtrArray *sheets; /* the names of those to read; empty for every sheet that holds units */
    AdjRosterAnswers answers;
    const char *encoding;
    GPtrArray *maps;
    GPtrArray *means; /* of two for one word, the later holds */
    gboolean take_the_rest;
    GArray *picks;       /* AdjPick */
    GArray *retyped;     /* AdjCellMend */
    GArray *taken;       /* AdjTakenLine */
    gboolean is_on_show; /* the umpire sees the ledger, columns and offers, so no notice need repeat them */
} AdjImport;

AdjImport *adj_import_new(GBytes *bytes);
AdjImport *adj_import_open(const char *path, const AdjRosterOptions *options, GError **error);
/* The same for several files; `paths` is NULL-terminated. */
AdjImport *adj_import_open_all(const char *const *paths, const AdjRosterOptions *options, GError **error);
/* The same sources, with no choice made about them. It takes offers if `import` does. */
AdjImport *adj_import_afresh(const AdjImport *import);
AdjImport *adj_import_copy(const AdjImport *import);
void adj_import_free(AdjImport *import);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjImport, adj_import_free)

/* Takes each file as it now is, and keeps the choices. If one cannot be read, nothing changes. */
gboolean adj_import_reread(AdjImport *import, GError **error);
/* `value` is one of the topic's answers, or NULL to take an answer back. */
void adj_import_answer(AdjImport *import, AdjTopic topic, const char *value);
/* With an empty `word`, it says what an empty or missing cell means. */
void adj_import_mean(AdjImport *import, const char *field, const char *word, const char *meaning);
/* It replaces any earlier mend of that cell, or any earlier choice of that row. */
void adj_import_retype(AdjImport *import, AdjCellMend retyping);
