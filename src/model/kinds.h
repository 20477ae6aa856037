/* The fields that every rule system shares. Their ids are public: `set`, JSON and files all use them. */
#pragma once

#include "model/record.h"

/* The game, formations and units all start with these two. */
enum { ADJ_NAME, ADJ_PARENT };

enum {
    ADJ_GAME_TURN = ADJ_PARENT + 1,
    ADJ_GAME_PHASE, /* a row of the chart `phases` */
    ADJ_GAME_TIME,
    ADJ_GAME_DATE,      /* text, as 1863-07-01 */
    ADJ_GAME_FIRST,     /* the side that starts each turn */
    ADJ_GAME_LAST_TURN, /* optional */
    ADJ_GAME_OVER,
    ADJ_GAME_WINNER,
    ADJ_GAME_SCALE,
    ADJ_GAME_SWITCHES, /* the list of those that are on */
    ADJ_GAME_RESULTS,  /* an AdjResults */
    ADJ_GAME_BRIEFING,
    ADJ_GAME_OPEN, /* the sides keep no secrets but their briefings */
    ADJ_GAME_BOOK, /* the name of the book that it carries: see engine/corrections.h */
    ADJ_GAME_N_FIELDS,
};

enum {
    ADJ_FORMATION_LEVEL = ADJ_PARENT + 1,
    ADJ_FORMATION_BRIEFING, /* a side's, for its own players */
    ADJ_FORMATION_ACTED,    /* as an element, in this phase */
    ADJ_FORMATION_VACATED,  /* a leader of it has been promoted */
    ADJ_FORMATION_COUNTS,   /* these two are a book's: see model/counts.h */
    ADJ_FORMATION_MARKS,
    ADJ_FORMATION_N_FIELDS,
};

enum {
    ADJ_UNIT_LABEL = ADJ_PARENT + 1, /* text; its id is `id` */
    ADJ_UNIT_ARM,
    ADJ_UNIT_GRADE,
    ADJ_UNIT_WEAPON,
    ADJ_UNIT_GUNS,
    ADJ_UNIT_MEN,
    ADJ_UNIT_FULL_STRENGTH,
    ADJ_UNIT_STRENGTH,
    ADJ_UNIT_STRAGGLERS,
    ADJ_UNIT_MORALE,
    ADJ_UNIT_FORMATION,
    ADJ_UNIT_COVER,
    ADJ_UNIT_RATING,
    ADJ_UNIT_ATTACHED, /* the record that this one is attached to */
    ADJ_UNIT_ARRIVES,  /* a turn; none for a unit that starts on the table */
    ADJ_UNIT_PLAYER,
    ADJ_UNIT_REMOVED,
    ADJ_UNIT_DETACHED, /* figures that serve elsewhere: they are not in its strength, and are not lost */

    /* What the game remembers of this phase: engine/kit/memory.h reads and writes these, in this order. */
    ADJ_UNIT_MOVED,
    ADJ_UNIT_FORMED,
    ADJ_UNIT_FIRED,
    ADJ_UNIT_CHARGED,
    ADJ_UNIT_BROKE_THROUGH,
    ADJ_UNIT_FIXED_BAYONETS,
    ADJ_UNIT_TRIED_RALLY,
    ADJ_UNIT_REFILLED,
    ADJ_UNIT_BUSY,
    ADJ_UNIT_SHOT_AT,
    ADJ_UNIT_CHECKED,
    ADJ_UNIT_EARLIER,      /* the ids of those that were set in this turn's earlier phases */
    ADJ_UNIT_BREAKTHROUGH, /* the distance that it has earned in this phase, and not yet gone */
    ADJ_UNIT_ACTED,        /* as an element of its own, in this phase */

    ADJ_UNIT_COUNTS, /* these two are a book's: see model/counts.h */
    ADJ_UNIT_MARKS,
    ADJ_UNIT_N_FIELDS,
};

/* The row of the chart `states` that every system has, and in which a unit starts. */
#define ADJ_GOOD_ORDER "good"

/* One chart value corrected in this game. */
enum { ADJ_CORRECTION_ID, ADJ_CORRECTION_VALUE, ADJ_CORRECTION_HOUSE, ADJ_CORRECTION_N_FIELDS };

/* A morale check that a unit owes: see engine/kit/checks.h. */
enum {
    ADJ_CHECK_UNIT,
    ADJ_CHECK_CAUSE,
    ADJ_CHECK_LOSSES,
    ADJ_CHECK_SEEN, /* the words are all that was so, and take the place of the unit's present cover */
    ADJ_CHECK_WORDS,
    ADJ_CHECK_LEADER,   /* one who was close by */
    ADJ_CHECK_MODIFIER, /* that a book's result gave it */
    ADJ_CHECK_CHAIN,    /* the tables that led to it: see engine/book/moments.h */
    ADJ_CHECK_N_FIELDS,
};

/* A roll on a book's table that a unit or a formation owes: see engine/book/owed.h. */
enum {
    ADJ_OWED_WHO,
    ADJ_OWED_TABLE,
    ADJ_OWED_ENEMY,   /* optional */
    ADJ_OWED_AMOUNTS, /* those that its moment supplied, as pairs */
    ADJ_OWED_WORDS,   /* the situation that it was in */
    ADJ_OWED_CHAIN,   /* the tables that led to it */
    ADJ_OWED_N_FIELDS,
};

/* Something worth fighting for, which has an ADJ_NAME. Its side is the one that it is awarded to, if any. */
enum { ADJ_OBJECTIVE_POINTS = ADJ_NAME + 1, ADJ_OBJECTIVE_SIDE, ADJ_OBJECTIVE_N_FIELDS };

/* The choices of ADJ_UNIT_ARM, ADJ_FORMATION_LEVEL and ADJ_GAME_RESULTS, in order. */
typedef enum { ADJ_INFANTRY, ADJ_CAVALRY, ADJ_ARTILLERY, ADJ_LEADER, ADJ_TRAIN } AdjArm;
typedef enum { ADJ_SIDE, ADJ_CORPS, ADJ_DIVISION, ADJ_BRIGADE } AdjLevel;
typedef enum { ADJ_RESULTS_TABLE, ADJ_RESULTS_APP, ADJ_RESULTS_BOOK } AdjResults;

extern const AdjField adj_game_fields[ADJ_GAME_N_FIELDS];
extern const AdjField adj_formation_fields[ADJ_FORMATION_N_FIELDS];
extern const AdjField adj_unit_fields[ADJ_UNIT_N_FIELDS];
extern const AdjChoice adj_level_choices[];
extern const AdjChoice adj_results_choices[];
extern const AdjKind adj_correction_kind;
extern const AdjKind adj_check_kind;
extern const AdjKind adj_owed_roll_kind;
extern const AdjKind adj_objective_kind;

/* A system's kinds: the shared fields, then `n` of its own. */
#define ADJ_GAME_KIND(own, n)                                    \
    {                                                            \
        "game", adj_game_fields, ADJ_GAME_N_FIELDS, own, n, NULL \
    }
#define ADJ_FORMATION_KIND(own, n)                                              \
    {                                                                           \
        "formation", adj_formation_fields, ADJ_FORMATION_N_FIELDS, own, n, NULL \
    }
#define ADJ_UNIT_KIND(own, n, unused)                              \
    {                                                              \
        "unit", adj_unit_fields, ADJ_UNIT_N_FIELDS, own, n, unused \
    }

/* Whether the rules keep it beside the armies, as they do an order in transit or a check that is owed. */
gboolean adj_record_is_bookkeeping(const AdjRecord *record);
/* The one that it is about, which is the first that it must refer to; or ADJ_NO_KEY. */
AdjKey adj_record_subject(const AdjRecord *record);
/* Whether it is of a kind that is about someone, and names nobody. */
gboolean adj_record_lacks_subject(const AdjRecord *record);

/* ADJ_FORMATION_ACTED or ADJ_UNIT_ACTED, whichever the record has. */
guint adj_acted_field(const AdjRecord *element);

/* Never NULL. */
const char *adj_record_name(const AdjRecord *record);
/* The name as it stands in a sentence or a list: one of great length is cut short. Never free it. */
const char *adj_name_shorten(const char *name);
const char *adj_record_short_name(const AdjRecord *record);
/* A unit's label; NULL for any other record. */
const char *adj_record_label(const AdjRecord *record);
