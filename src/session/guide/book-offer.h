/* A file of books that the umpire is thinking of taking, and what each way of taking it would change. */
#pragma once

#include "files/charts/merge.h"
#include "session/charts/reference.h"
#include "session/guide/differences.h"

typedef struct AdjBookOffer AdjBookOffer;

/* NULL if the file is bad, or holds no book. */
AdjBookOffer *adj_book_offer_read(AdjReference *reference, const char *path, GError **error);
void adj_book_offer_free(AdjBookOffer *offer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjBookOffer, adj_book_offer_free)

/* "Import “Larch”?", and "Replace “Larch”". The caller frees each. */
char *adj_book_offer_heading(const AdjBookOffer *offer);
char *adj_book_offer_word_way(const AdjBookOffer *offer, AdjMergeWay way);
/* A new version replaces his book of the same name, and values in no named book are laid over his. */
AdjMergeWay adj_book_offer_likely_way(const AdjBookOffer *offer);
/* Whether that way would change the book of the open game. */
gboolean adj_book_offer_concerns_game(const AdjBookOffer *offer, AdjMergeWay way);

/* AdjDifference; NULL if it cannot be taken that way. A new book is compared with our charts. */
GPtrArray *adj_book_offer_preview(const AdjBookOffer *offer, AdjMergeWay way, GError **error);
/* Takes all of it or none, into his books. With no game the reference goes on to the book that has it. */
gboolean adj_book_offer_take(const AdjBookOffer *offer, AdjMergeWay way, GError **error);
