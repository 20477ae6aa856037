/* What an army list says of a unit or a heading besides its name: "400 men", "veteran", "arrives turn 3". */
#pragma once

#include "engine/context.h"
#include "files/layout/listing-words.h"

typedef enum {
    ADJ_DETAIL_NUMBER, /* with no word to say what it counts */
    ADJ_DETAIL_MEN,
    ADJ_DETAIL_FIGURES,
    ADJ_DETAIL_STANDS,
    ADJ_DETAIL_GUNS,
    ADJ_DETAIL_ARM,
    ADJ_DETAIL_GRADE,
    ADJ_DETAIL_WEAPON,
    ADJ_DETAIL_RATING,
    ADJ_DETAIL_ARRIVES,
    ADJ_DETAIL_LABEL,
    ADJ_DETAIL_COMMANDER,
    ADJ_DETAIL_REMARKS, /* whatever else it says */
    ADJ_N_DETAILS
} AdjDetail;

/* A unit, a leader or a heading, as the list has it. */
typedef struct {
    char *name;
    AdjNameKind kind;
    gboolean commander_is_a_guess; /* he has no rank or office to show what he is */
    char *details[ADJ_N_DETAILS];  /* each as a roster's cell would have it, or NULL */
} AdjListed;

/* A name that is taken as it stands. */
AdjListed *adj_listed_new(const char *name);
void adj_listed_free(AdjListed *listed);
gboolean adj_listed_has_size(const AdjListed *listed);
/* Guns add up. Two of anything else make a cell that the importer refuses, so that neither is lost. */
void adj_listed_add(AdjListed *listed, AdjDetail detail, const char *text);
/* The detail that the text is, whole, and its value. ADJ_DETAIL_REMARKS, and no value, if it is none. */
AdjDetail adj_detail_recognise(const AdjContext *context, const char *words, char **value);
/* Reads details that only spaces part, as in "400 men veteran", each as long as it can be. FALSE, with
 * nothing added, unless all the text is read. `listed` may be NULL. */
gboolean adj_details_read(const AdjContext *context, const char *text, AdjListed *listed);
/* Once all its details are in, settles what a bare number counts, and guns that are counted twice. */
void adj_listed_settle(AdjListed *listed);
