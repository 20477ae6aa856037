/* The counts and marks that a book keeps on units and formations. Each is a field whose value is a list of
 * pairs, in the order of the alphabet: a row of the chart `counts` and its number, or a row of `marks` and
 * the word for how long it lasts. */
#pragma once

#include "model/record.h"

/* How long a mark lasts, shortest first: to the end of the phase, of the turn or of the next turn, to the
 * night, or until it is taken off. */
typedef enum {
    ADJ_UNTIL_PHASE,
    ADJ_UNTIL_TURN,
    ADJ_UNTIL_NEXT_TURN,
    ADJ_UNTIL_NIGHT,
    ADJ_UNTIL_CLEARED,
    ADJ_N_UNTILS,
} AdjUntil;

/* By AdjUntil. */
extern const AdjChoice adj_until_choices[];

gboolean adj_field_holds_pairs(const AdjField *field);
guint adj_pairs_length(AdjValue pairs);
const char *adj_pairs_word(AdjValue pairs, guint index);
AdjValue adj_pairs_value(AdjValue pairs, guint index);
/* ADJ_NONE for a word that it does not have. */
AdjValue adj_pairs_get(AdjValue pairs, const char *word);
/* With the word's value replaced; ADJ_NONE takes the word out. */
AdjValue adj_pairs_with(AdjValue pairs, const char *word, AdjValue value);
/* FALSE for a value that is not the word of an AdjUntil. */
gboolean adj_until_from_value(AdjValue value, AdjUntil *until);

/* The rest is for a unit or a formation. A formation's counts and marks are its own, and not its units'. */
guint adj_counts_field(const AdjRecord *record);
guint adj_marks_field(const AdjRecord *record);
/* Its pairs. */
AdjValue adj_record_counts(const AdjRecord *record);
AdjValue adj_record_marks(const AdjRecord *record);

int adj_record_count(const AdjRecord *record, const char *count);
/* A count stays from 0 to ADJ_MAX_COUNT. Returns how much it changed by. */
int adj_record_add_count(AdjRecord *record, const char *count, int change);

gboolean adj_record_is_marked(const AdjRecord *record, const char *mark);
/* A mark that it has already keeps the longer of the two times. */
void adj_record_mark(AdjRecord *record, const char *mark, AdjUntil until);
void adj_record_unmark(AdjRecord *record, const char *mark);
/* The marks that are left once a phase, a turn or a night has ended, as `ended` says. A night ends a turn and
 * the next one too. */
AdjValue adj_marks_after(AdjValue marks, AdjUntil ended);
/* Less only those that last until then. */
AdjValue adj_marks_without(AdjValue marks, AdjUntil until);

/* Adds up the counts of many records. */
typedef GHashTable AdjCountSum;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjCountSum, g_hash_table_unref)

AdjCountSum *adj_count_sum_new(void);
void adj_count_sum_add(AdjCountSum *sum, const AdjRecord *record);
/* As pairs. A sum may be past ADJ_MAX_COUNT. */
AdjValue adj_count_sum_pairs(AdjCountSum *sum);
