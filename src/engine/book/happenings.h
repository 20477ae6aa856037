/* What an order has brought about, as the `after` moments of a book know it. */
#pragma once

#include "engine/resolve/run.h"

#define ADJ_MOMENT_NIGHT "night"

typedef struct {
    const char *moment;
    AdjKey unit;  /* ADJ_NO_KEY when time has passed, which is a moment for everyone */
    AdjKey enemy; /* or ADJ_NO_KEY */
    int losses;   /* that the unit took in it */
} AdjHappening;

/* Follows a run, and tells each thing once. */
typedef struct AdjWatch AdjWatch;

AdjWatch *adj_watch_new(AdjRun *run);
void adj_watch_free(AdjWatch *watch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjWatch, adj_watch_free)

/* AdjHappening: all since it was last asked, in the order in which they are played. Free the array. */
GArray *adj_watch_news(AdjWatch *watch);
