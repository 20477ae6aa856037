/* What one line of an army list says: "3rd Ohio (400, veteran)", "1st Brigade – Col. John Alder". */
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
    char *details[ADJ_N_DETAILS]; /* each as a roster's cell would have it, or NULL */
} AdjListed;

/* One AdjListed or more, since a heading may have its units after it on the line. `text` has no markup. Free
 * the array. */
GPtrArray *adj_listing_line_read(const AdjContext *context, const char *text);
/* A name that is taken as it stands. */
AdjListed *adj_listed_new(const char *name);
void adj_listed_free(AdjListed *listed);
gboolean adj_listed_has_size(const AdjListed *listed);
