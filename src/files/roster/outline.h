/* The chain of command that a roster's rows name, whether or not each row is sound or is taken. */
#pragma once

#include "files/roster/roster.h"
#include "model/kinds.h"

/* The whole roster, a formation, or a row. */
typedef struct AdjBranch AdjBranch;
struct AdjBranch {
    AdjBranch *parent;   /* NULL for the whole roster */
    GPtrArray *children; /* NULL for a row; a row with no side stands beside the sides */
    const char *name;
    const char *path; /* of a formation, folded; "" for the whole roster */
    AdjLevel level;   /* of a formation */
    AdjKey key;       /* its record in the setup, if it has one */
    gboolean take;

    guint row; /* of the table, for a row */
    AdjArm arm;
    guint guns;

    guint n_rows;
    guint n_taken;
    guint n_faulty; /* of those taken */
    gint64 men;     /* of all its rows */
};

typedef struct {
    AdjBranch *root;
    GPtrArray *formations; /* each after its parent */
    GPtrArray *rows;       /* in the table's order */
    GHashTable *places;
} AdjOutline;

AdjOutline *adj_outline_new(void);
void adj_outline_free(AdjOutline *outline);

/* The formation of that name, in any case, and level under `parent`, made if it is new. */
AdjBranch *adj_outline_formation(AdjOutline *outline, AdjBranch *parent, AdjLevel level, const char *name);
AdjBranch *adj_outline_add_row(AdjOutline *outline, AdjBranch *parent, guint row, const char *name);
/* Sets `take` throughout, and gives each pick its formation's whole path. It adds an AdjProblem for a pick
 * that names no formation, or several. */
void adj_outline_pick(AdjOutline *outline, AdjImport *import, GPtrArray *problems);
/* Adds each row's counts to the formations above it. */
void adj_outline_total(AdjOutline *outline);
/* Whether it is `above`, or at any depth under it. */
gboolean adj_branch_is_within(const AdjBranch *branch, const AdjBranch *above);
