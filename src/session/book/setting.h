/* Where a text stands in the book, and the pickers whose options follow from that. */
#pragma once

#include "charts/book/book.h"
#include "session/book/picker.h"

typedef struct {
    const AdjContext *context;
    const char *table; /* the id of the table that the text belongs to, or NULL */
} AdjSetting;

/* The moment of its table, or NULL. */
const AdjMoment *adj_setting_moment(const AdjSetting *setting);

/* The words of a picker for a party. */
#define ADJ_PARTY_UNIT "unit"
#define ADJ_PARTY_ENEMY "enemy"

/* Asks which party is meant, in the words of the moment. `word` is NULL for the unit. */
void adj_setting_ask_party(const AdjSetting *setting, GArray *pickers, guint slot, const char *word);
/* One operand, as it is stored, by its title. A word that is no operand is not offered. */
void adj_setting_offer_operand(const AdjSetting *setting, AdjPicker *picker, const char *word,
                               const char *detail);
/* Each amount and count that can be named there, after `sign`, and whatever the picker holds now. */
void adj_setting_offer_amounts(const AdjSetting *setting, AdjPicker *picker, const char *sign);
