/* An entry's working in words. An order to an army has thousands of lines, so each is worded only when it is
 * asked for, and they are divided into pages. */
#pragma once

#include "engine/context.h"
#include "engine/order/procedure.h"

/* An entry, and who is reading it. All is borrowed. */
typedef struct {
    const AdjContext *context;
    const AdjEntry *entry;
    const AdjProcedure
        *pending;        /* of an order not yet carried out, whose figures can be overruled; or NULL */
    gboolean is_in_full; /* a heading names all its units, however many */
} AdjWorking;

/* Whose a line's value is. */
typedef enum {
    ADJ_ORIGIN_PLAIN, /* the book's, the table's, or worked out from other lines */
    ADJ_ORIGIN_STAND_IN,
    ADJ_ORIGIN_OWN,
    ADJ_ORIGIN_HOUSE_RULE,
    ADJ_ORIGIN_OVERRULED,
    ADJ_N_ORIGINS,
} AdjOrigin;

typedef enum {
    ADJ_CLICK_NOTHING,
    ADJ_CLICK_CORRECTS,  /* the chart value that the line reads, for good */
    ADJ_CLICK_OVERRULES, /* the figure, for this order */
} AdjClick;

typedef struct {
    AdjLineKind kind;
    char *label;
    char *value; /* "" for a heading */
    gboolean is_number;
    gboolean is_ahead; /* of a step after the first missing roll */
    AdjOrigin origin;
    const char *tag; /* "House rule"; or NULL */
    AdjClick click;
    gboolean can_overrule; /* it may be so of a line whose click corrects, too */
} AdjWorkingLine;

/* Only the umpire's seat can change anything. */
gboolean adj_working_is_read_only(const AdjWorking *working);

AdjWorkingLine adj_working_line(const AdjWorking *working, guint index);
void adj_working_line_clear(AdjWorkingLine *line);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AdjWorkingLine, adj_working_line_clear)

/* What clicking the line would do, for a screen reader. The caller frees it. */
char *adj_working_click_name(const AdjWorkingLine *line);
/* Where a line's value comes from, and how to put it right. The caller frees it. */
char *adj_working_tip(const AdjWorking *working, guint index);

/* Its mark; a space for a plain value. */
const char *adj_origin_sign(AdjOrigin origin);
/* For plain text, which has no tags or tips: each sign that is used, with its meaning. The caller frees it.
 */
GStrv adj_working_key(const AdjWorking *working);
/* For a screen: one sentence about the stand-ins, or NULL. The caller frees it. */
char *adj_working_legend(const AdjWorking *working);

/* The first line of the step that a line is in. */
guint adj_working_start_of_step(const AdjWorking *working, guint index);
/* What a step says in place of lines, when it is a heading alone and its roll is still to come; or NULL. */
const char *adj_working_wait(const AdjWorking *working, guint start);
/* Fills `starts` (guint) with the first line of each page, and then the number of lines. Returns the page to
 * open at: the first of a result, or the one that a pending order has reached. */
guint adj_working_divide(const AdjWorking *working, GArray *starts);
