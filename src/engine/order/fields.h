/* Reading and showing the value of any declared field, slot, input or quantity. */
#pragma once

#include "engine/context.h"

/* The error names the value and what would do, but not the place. Empty text or `none` gives ADJ_NONE
 * where the field is optional. */
gboolean adj_field_parse(const AdjContext *context, const AdjField *field, const char *text, AdjValue *out,
                         GError **error);
/* As an order would give it, quoted if need be, in any locale. The caller frees it. */
char *adj_field_to_text(const AdjContext *context, const AdjField *field, AdjValue value);
/* What the umpire typed for the field, as adj_field_parse() must be given it: a distance may need its unit.
 */
char *adj_field_as_typed(const AdjContext *context, const AdjField *field, const char *typed);
/* For people. The caller frees it. */
char *adj_field_display(const AdjContext *context, const AdjField *field, AdjValue value);

/* The words that a field of words, or a flag, takes: AdjChoice, with translated labels. With a record,
 * only those that suit it. Free the array. */
GArray *adj_field_choices(const AdjContext *context, const AdjField *field, const AdjRecord *record);
/* The chart row that a field's word names, or NULL. */
const AdjHeading *adj_field_row(const AdjCharts *charts, const AdjField *field, const char *word);
/* Whether the record has that field of its kind: a leader has no strength. */
gboolean adj_field_applies(const AdjRecord *record, guint field);
/* Whether it applies, and holds nothing that is for another arm. */
gboolean adj_field_suits(const AdjContext *context, const AdjRecord *unit, guint field);
/* Whether a card shows it: it applies, is not hidden or switched off, and leaves something to choose. Where
 * units have no strength, a roster's men are kept but not shown. */
gboolean adj_field_is_shown(const AdjContext *context, const AdjRecord *record, guint field);
/* The record's value, with what ADJ_NONE stands for spelled out: 0, no, or the first choice. */
AdjValue adj_field_value(const AdjRecord *record, guint field);
/* Whether a field of supply, ID, has a field full_ID beside it, and which that is. */
gboolean adj_stock_has_measure(const AdjKind *kind, guint stock, guint *full);
/* Whether a unit's fields agree: its weapon and formation suit its arm, and its numbers add up. */
gboolean adj_unit_check(const AdjContext *context, const AdjRecord *unit, GError **error);
