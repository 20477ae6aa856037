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

/* What a party is called there, translated: "the firers", "the brigade". NULL if it has no name of its own.
 */
const char *adj_setting_party(const AdjSetting *setting, gboolean of_enemy);
/* Offers something that either party has, such as its stands, and says whose it is. */
void adj_setting_offer_of_party(const AdjSetting *setting, AdjPicker *picker, const char *word,
                                const char *title, gboolean of_enemy);
/* Asks which party is meant, in the words of the moment. `word` is NULL for the unit. */
void adj_setting_ask_party(const AdjSetting *setting, GArray *pickers, guint slot, const char *word);
/* Each amount and count that can be named there, after `sign`, and whatever the picker holds now. */
void adj_setting_offer_amounts(const AdjSetting *setting, AdjPicker *picker, const char *sign);
