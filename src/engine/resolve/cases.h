/* The different progresses that a count of the odds has come to after a step, each with its chance. There may
 * be a great many, and each differs in few bytes from the progress that the count began with, so only those
 * bytes are kept. */
#pragma once

#include <glib.h>

typedef struct AdjCases AdjCases;

/* It borrows `start`. Every progress is of that size. */
AdjCases *adj_cases_new(gconstpointer start, gsize size);
void adj_cases_free(AdjCases *cases);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjCases, adj_cases_free)

/* The chance is added to that of an equal progress, if there is one. */
void adj_cases_add(AdjCases *cases, gconstpointer progress, double chance);
guint adj_cases_count(const AdjCases *cases);
/* Fills in a case's progress and gives its chance. They keep their order, so chances always add up alike. */
double adj_cases_get(const AdjCases *cases, guint index, gpointer progress);
