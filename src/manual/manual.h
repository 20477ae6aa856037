/* The manual: the pages of docs/, which are compiled in, in the order of the README's tables. */
#pragma once

#include "manual/page.h"

/* What a page's pictures are relative to. */
#define ADJ_MANUAL_RESOURCES "/org/adjutant/Adjutant/manual/docs/"

typedef struct {
    const AdjPage *page; /* NULL for nowhere */
    guint passage;
} AdjBookmark;

/* The AdjPages. They are read when first asked for, and last as long as the program. */
const GPtrArray *adj_manual_pages(void);

/* Where a link leads: "orders.md", "orders.md#the-apps-dice" or, within `from`, "#the-apps-dice". */
AdjBookmark adj_manual_follow(const AdjPage *from, const char *address);
