/* A random army, and the many ways in which a wargamer might write it down. */
#pragma once

#include <glib.h>

enum { LIST_SIDE, LIST_DIVISION, LIST_BRIGADE, LIST_N_LEVELS };

/* Its strings are interned. */
typedef struct {
    const char *formations[LIST_N_LEVELS];
    const char *name;
    const char *arm; /* no list says it: the name and the guns do */
    const char *grade;
    int men;  /* 0 for a battery */
    int guns; /* 0 for a regiment */
} ListedUnit;

/* ListedUnit: two sides of `n_units` between them, at least two each. No two have the same name. */
GArray *listed_army_new(guint32 seed, guint n_units);

typedef enum {
    LAYOUT_TIDY,
    LAYOUT_STACKED,
    LAYOUT_SIDE_BY_SIDE,
    LAYOUT_NAMED_ONCE,
    LAYOUT_DITTO,
    LAYOUT_TOTALS,
    LAYOUT_HEADINGS,
    LAYOUT_INDENTED,
    LAYOUT_STAIRCASE,
    LAYOUT_PLAIN_LIST,
    LAYOUT_MARKDOWN_LIST,
    LAYOUT_MARKDOWN_TABLE,
    LAYOUT_XLSX,
    LAYOUT_ODS,
    N_LAYOUTS
} ListLayout;

typedef struct {
    GBytes *bytes;
    GPtrArray *lines; /* "SHEET:LINE" for each that is not empty; the sheet of a text is "" */
    guint n_totals;
} ArmyList;

const char *list_layout_name(ListLayout layout);
/* The seed chooses the separator, the ditto mark, the bullet and the like. */
ArmyList *army_list_write(const GArray *army, ListLayout layout, guint32 seed);
void army_list_free(ArmyList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ArmyList, army_list_free)
