/* What a table can come to read, and where it can lead, whatever the dice show. */
#pragma once

#include "charts/book/book.h"
#include "engine/book/scene.h"

/* The first two have a bit for each AdjWhom. */
typedef struct {
    guint units;   /* whose tags or amounts are read */
    guint ratings; /* whose leader's rating is, the one amount that the enemy cannot see */
    AdjTags tags[ADJ_N_CAST];
    gboolean changes_strength; /* by some effect */
} AdjReads;

/* The AdjBookTable given, and all that they lead to. */
AdjReads adj_tables_read(const AdjCharts *charts, const GPtrArray *tables);
/* Whether that takes in anything of the party which its enemy cannot see. */
gboolean adj_reads_secrets(const AdjContext *context, const AdjReads *reads, AdjWhom whom);
/* Without what its enemy cannot see. */
AdjSubject adj_subject_as_seen(const AdjContext *context, AdjSubject subject);
/* Whether the losses of an order's targets may rest on their secrets, by the tables of its procedure or those
 * of the checks that it leads to. */
gboolean adj_book_losses_rest_on_secrets(const AdjContext *context, const char *procedure);

/* Whether any result of it rolls on another table. */
gboolean adj_table_leads_on(const AdjCharts *charts, const AdjBookTable *table);
/* For each AdjWhom, a bit for each AdjEffectKind that it, or any table that it leads to, can bring on that
 * party. */
void adj_table_effects_on(const AdjCharts *charts, const AdjBookTable *table, guint kinds[ADJ_N_CAST]);
/* Adds the table and each that it can lead to, in order, unless the array has them. */
void adj_table_add_family(const AdjCharts *charts, const AdjBookTable *table, GPtrArray *tables);
/* The AdjCode that stand in its results, in the book's order. Free only the array. */
GPtrArray *adj_table_codes(const AdjCharts *charts, const AdjBookTable *table);
