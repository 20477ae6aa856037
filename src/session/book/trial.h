/* The what-if that stands beside a page of the book's editor, and shows what the page comes to. */
#pragma once

#include "game/what-if.h"

/* Its strings are interned, and may be NULL. */
typedef struct {
    AdjWhatIfKind kind;
    const char *order; /* the start of one that is given to the target, in place of the kind's own */
    const char *state; /* that the target must be in for it */
} AdjBookTrial;

/* FALSE when any trial would do as well. */
gboolean adj_book_trial_for(const AdjCharts *charts, const char *page, AdjBookTrial *out);
/* Its whole order, or NULL for the kind's own. The what-if must be of that kind. The caller frees it. */
char *adj_book_trial_line(const AdjWhatIf *what_if, const AdjBookTrial *trial);
