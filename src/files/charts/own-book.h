/* One of the umpire's books: a name, and his patches to the charts of one rule system. They are kept apart
 * from the shipped charts so that they outlive an update to those. */
#pragma once

#include "charts/xml.h"
#include "engine/army/setup.h"

/* Each array is of AdjPatch. Only files/charts/ changes the members. */
typedef struct {
    const AdjSystem *system;
    const char *name; /* interned; show it through adj_book_title() */
    gboolean is_usual;
    GPtrArray *former; /* interned: the names that it had, which older games still give it */
    GArray *patches;
    /* A weapon's ranges, or a chart's band limits, fit together. When he changes one, the stand-ins beside it
     * are pinned as they were, so that an update to ours cannot make them overlap his. */
    GArray *pins;
    /* What a patch was before a game that lacked it changed it, so that an undo there can put it back. */
    GArray *earlier;
} AdjOwnBook;

AdjOwnBook *adj_own_book_new(const AdjSystem *system, const char *name);
/* With its name and contents, but nothing of its past. */
AdjOwnBook *adj_own_book_copy(const AdjOwnBook *book);
/* The book that a game carries, without its house rules. */
AdjOwnBook *adj_own_book_of_game(const AdjContext *game);
void adj_own_book_free(AdjOwnBook *book);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjOwnBook, adj_own_book_free)

/* The text as a book's name, interned; NULL if it is empty or too long. */
const char *adj_own_book_read_name(const char *text, GError **error);
/* Whether they have the same patches, in whatever order. */
gboolean adj_own_books_agree(const AdjOwnBook *a, const AdjOwnBook *b);
/* Whether its charts are sound at every scale. The error names the place. */
gboolean adj_own_book_check(const AdjOwnBook *book, GError **error);
/* A game in the making, with no units yet, that is played by a sound book. */
AdjSetup *adj_own_book_setup(const AdjOwnBook *book);

/* Changes it in memory. When that would leave a chart unsound it fails, names the place and changes nothing.
 */
gboolean adj_own_book_amend(AdjOwnBook *book, const GArray *patches, GError **error);
/* The same, making the change that a game has made to its own patches. An undo leaves alone whatever he has
 * changed elsewhere since. */
gboolean adj_own_book_follow(AdjOwnBook *book, const GArray *before, const GArray *after, gboolean is_undo,
                             GError **error);

/* A <book>, as his own file, a shared one and a scenario all have it; or the <rules> of format 1. It is
 * checked. */
AdjOwnBook *adj_own_book_from_xml(const xmlNode *node, GError **error);
void adj_own_book_to_xml(const AdjOwnBook *book, GString *out);
