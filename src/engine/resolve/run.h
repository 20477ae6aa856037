/* One resolving of an order, as its procedure sees it. The procedure reads the state and edits drafts of its
 * records; the differences become the ruling's changes. */
#pragma once

#include "engine/resolve/plan.h"
#include "engine/resolve/ruling.h"

typedef struct {
    const AdjRecord *unit;
    AdjValue distance; /* its own, or the order's; or ADJ_NONE */
    guint rank; /* where a party has been regrouped in columns, 1 for a front, 2 for the next; otherwise 0 */
} AdjMember;

/* The units that a slot comes to. It is never empty, and belongs to the run. */
typedef struct {
    guint count;
    AdjValue names; /* for a sentence: a list of the units, or of the formation if they are all of it */
    AdjMember members[];
} AdjParty;

/* Something that a unit has done in this order: see engine/kit/memory.h. */
typedef struct {
    AdjKey unit;
    guint deed;
} AdjRunDeed;

/* The time that an order lets pass. */
typedef struct {
    gboolean ends_phase;
    gboolean ends_turn;
    gboolean brings_night;
} AdjPassing;

struct AdjRun {
    const AdjContext *context;
    const AdjState *state;
    const AdjCharts *charts;
    const AdjOrder *order;
    AdjWork *work;
    gconstpointer enclosure; /* what came with the order that no line could hold; or NULL */

    /* The engine's own. */
    AdjRuling *ruling;
    AdjPlan *plan;
    GArray *words;
    AdjParty *parties[ADJ_MAX_SLOTS];
    GPtrArray *drafts;     /* AdjRecord, in the order first edited */
    GHashTable *draft_for; /* the same, by key */
    GHashTable *discarded; /* the keys of the drafts that are to go */
    GHashTable *paying;    /* by a unit's key, the record of the check that it is taking */
    GArray *deeds;         /* AdjRunDeed */
    AdjPassing passing;
    AdjValue chain; /* the tables that led to the order: see engine/book/moments.h */
    AdjKey next_key;
    AdjMessage refusal;
};

/* The record as this order has left it so far. */
const AdjRecord *adj_run_record(const AdjRun *run, AdjKey key);
AdjRecord *adj_run_edit(AdjRun *run, AdjKey key);
AdjRecord *adj_run_create(AdjRun *run, const AdjKind *kind);
/* Removes a record that nothing refers to. It may be asked twice. */
void adj_run_discard(AdjRun *run, AdjKey key);
void adj_run_set(AdjRun *run, AdjKey key, guint field, AdjValue value);

/* A sentence of the result, to be read aloud. */
void adj_run_say(AdjRun *run, AdjMessage sentence);
/* Advice: the order is carried out all the same. */
void adj_run_warn(AdjRun *run, AdjMessage warning);
/* What the rules forbid. The procedure goes on, so that the working shows what `anyway` would do. */
void adj_run_forbid(AdjRun *run, AdjMessage rule);
/* Forbids the order if the switch is off. */
void adj_run_require(AdjRun *run, const char *switch_id);
/* What cannot be done at all. The procedure should return. */
void adj_run_reject(AdjRun *run, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* An optional slot that this order turns out to need. The procedure should return. */
void adj_run_need(AdjRun *run, guint slot);
/* The same for an order that has no NAME=VALUE yet. */
void adj_run_need_values(AdjRun *run);

gboolean adj_run_is_on(const AdjRun *run, const char *switch_id);
gboolean adj_run_is_from_book(const AdjRun *run);
/* ADJ_NONE when it was not given. */
AdjValue adj_run_slot(const AdjRun *run, guint slot);
AdjValue adj_run_input(const AdjRun *run, const char *id);
/* An input that is a list of troops, with each formation in it as its troops on the table. */
AdjValue adj_run_input_troops(const AdjRun *run, const char *id);
/* Shows a weapon's bands, with the distance marked. */
void adj_run_ruler(AdjRun *run, const AdjHeading *weapon, AdjValue distance);

/* Why the rules forbid a unit its part in the order, or ADJ_NO_MESSAGE. */
typedef AdjMessage (*AdjObjection)(const AdjRun *run, const AdjMember *member);

/* A unit named for itself is kept, and any objection to it forbids the order. A formation gives those of
 * its units that are on the table and that nothing objects to. NULL, with the order rejected, when that
 * leaves nobody. `objection` may be NULL. */
const AdjParty *adj_run_party(AdjRun *run, guint slot, AdjObjection objection);
/* The same, with units that have yet to arrive. */
const AdjParty *adj_run_party_to_come(AdjRun *run, guint slot, AdjObjection objection);
/* Or with units that have been removed. */
const AdjParty *adj_run_party_removed(AdjRun *run, guint slot, AdjObjection objection);
/* The targets of a volley, in the order in which odd hits fall on them: the first named, if it is a unit and
 * not a formation, and then whichever has lost least. So over a game a brigade's regiments suffer alike. */
const AdjParty *adj_run_targets(AdjRun *run, guint slot, AdjObjection objection);
/* A member's place when odd losses are dealt out in a fight, whatever the order of naming: 0 for the one that
 * has lost least. */
guint adj_party_place(const AdjParty *party, guint index);
/* Puts other members, an array of AdjMember, in the place of a slot's party, as when a whole column follows
 * one of its regiments. The old party is freed. */
const AdjParty *adj_run_regroup(AdjRun *run, guint slot, const GArray *members, AdjValue names);
/* Forbids the order if there is an objection to any member, as to one that regrouping has brought in. */
void adj_run_judge(AdjRun *run, const AdjParty *party, AdjObjection objection);
/* Makes the odds, and a quantity's bare name, be about that unit and not the party's first. */
void adj_run_single_out(AdjRun *run, AdjKey unit);
gboolean adj_party_has(const AdjParty *party, AdjKey key);
/* Forbids the order unless each party is of one side, and the two are enemies. FALSE when it is
 * rejected outright. */
gboolean adj_run_oppose(AdjRun *run, const AdjParty *actors, const AdjParty *targets);

/* Whether the order has the word at all. */
gboolean adj_run_has_word(const AdjRun *run, const char *id);
/* Whether it has the word for this unit: by name, or as the word's natural owner. */
gboolean adj_run_word_is_for(const AdjRun *run, const char *id, const AdjRecord *unit);
/* Whether the order has the word `flank` or `rear` for it. */
gboolean adj_run_is_outflanked(const AdjRun *run, const AdjRecord *unit);
/* The cover that it was left in, or NULL. Cover that faces the front, as the column `faces-front` of the
 * chart `cover` says, does not shelter a unit that is outflanked. */
const char *adj_run_standing_cover(const AdjRun *run, const AdjRecord *unit);
/* Tagged with each word and true flag of its fields, its standing cover, the situation of any check that it
 * is paying, and the order's words for it. */
AdjSubject adj_run_subject(const AdjRun *run, const AdjRecord *unit);
