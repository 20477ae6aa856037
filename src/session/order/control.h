/* The control for one blank of the pending order: its kind, what it says, and what using it writes in the
 * line. To be described, the order must have a procedure. */
#pragma once

#include "session/order/blank.h"

typedef enum {
    ADJ_CONTROL_UNITS, /* see picking.h */
    ADJ_CONTROL_CHOICES,
    ADJ_CONTROL_TEXT,
    ADJ_CONTROL_NUMBER,
    ADJ_CONTROL_COUNT, /* a number that can be stepped up and down too */
} AdjControlKind;

AdjControlKind adj_control_kind(const AdjBlank *place);
/* The caller frees it. */
char *adj_control_label(const AdjBlank *place, const AdjContext *context);
/* Whether it is the slot that the order waits for. */
gboolean adj_control_is_wanted(const AdjBlank *place, AdjPending *pending);

/* Of a control that is typed in. The caller frees the text. */
char *adj_control_text(const AdjBlank *place, AdjPending *pending);
char *adj_control_hint(const AdjBlank *place, AdjPending *pending);
void adj_control_type(const AdjBlank *place, AdjPending *pending, const char *typed);
void adj_control_enter(const AdjBlank *place, AdjPending *pending);
void adj_control_step(const AdjBlank *place, AdjPending *pending, int by);

/* AdjChoice, translated. They follow the unit: a battery limbers, and a regiment forms line. Free the array.
 */
GArray *adj_control_choices(const AdjBlank *place, AdjPending *pending);
gboolean adj_control_is_chosen(const AdjBlank *place, AdjPending *pending, const char *id);
/* Choosing what is chosen already takes it out. */
void adj_control_choose(const AdjBlank *place, AdjPending *pending, const char *id);
