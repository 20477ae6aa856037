/* The Civil War Brigade series: its records, sentences and orders. docs/cwb.md says how it is played. */
#pragma once

#include "engine/kit/leaders.h"
#include "engine/kit/manoeuvre.h"
#include "engine/kit/memory.h"
#include "engine/kit/quantities.h"
#include "engine/kit/sequence.h"
#include "engine/kit/troops.h"
#include "engine/phrases.h"
#include "engine/resolve/run.h"
#include "engine/system.h"

extern const AdjSystem cwb_system;
extern const AdjHandbook cwb_handbook;

enum {
    CWB_DUSK = ADJ_GAME_N_FIELDS, /* night lasts from this time to the next */
    CWB_DAWN,
    CWB_GAME_N_FIELDS,
};

enum {
    CWB_DIVISION_WRECK = ADJ_FORMATION_N_FIELDS, /* how many wrecked brigades wreck it; optional */
    CWB_GUN_AMMO,                                /* of a side: the points in its artillery pool */
    CWB_SUPPLY_CUT, /* of a side, or any part of it: its guns have no supply path */
    /* Supply */
    CWB_FULL_GUN_AMMO,
    CWB_MAY_BUILD,      /* its leader has had the initiative to build breastworks */
    CWB_ASKED_TO_BUILD, /* the last turn in which he tried for it */

    /* Command */
    CWB_ORDERS, /* a CwbOrders: those in force */
    CWB_GOAL,   /* their wording */
    CWB_LEADER_LOST,
    CWB_STOPPAGE_DUE,     /* the turn in which it came to owe a check */
    CWB_MUST_RETREAT,     /* its defence has failed */
    CWB_TRIED_INITIATIVE, /* the last turn in which its leader did */

    CWB_FORMATION_N_FIELDS,
};

enum {
    CWB_WRECK = ADJ_UNIT_N_FIELDS, /* its printed limit; optional */
    CWB_LEVELS,                    /* its own upper limits for the fire levels, from C up; optional */
    CWB_AMMO,                      /* a CwbAmmo */
    CWB_UNDER_FIRE,                /* the last turn in which it took small-arms fire */
    CWB_RECOVERING,                /* it is marked for straggler recovery */
    CWB_MARKED_ON,                 /* the last turn in which it was */
    /* Fire */
    CWB_EXTENDED,   /* the extra hexes that its line covers */
    CWB_OWES_RALLY, /* its rally phase ended without it */

    /* Movement */
    CWB_SPENT,
    CWB_MARCHES,
    CWB_RETREATED, /* it has made an emergency retreat this turn */
    CWB_ARMY_TRAIN,
    CWB_LOAD, /* a wagon's supply points */
    CWB_FULL_LOAD,
    CWB_WORK,       /* a CwbWork */
    CWB_WORK_BEGUN, /* a turn */
    CWB_FACING,
    CWB_HEX,
    CWB_DUG,              /* minutes */
    CWB_FIRE_ALLOWED_FOR, /* unused, but games of format 2 set it */
    CWB_TRENCH,           /* the number of the one that it holds */
    CWB_WORKS_WITH,       /* the others in its works */
    CWB_REFACING,         /* its trench has finished breastworks, from which to dig it again */
    CWB_NEW_FACING,       /* theirs */

    /* Leaders */
    CWB_ANTI_INITIATIVE,
    CWB_UNIT_ORDERS, /* these two are a formation's, for cavalry or guns sent off on their own */
    CWB_UNIT_GOAL,

    CWB_UNIT_N_FIELDS,
};

/* The rows of the chart `states`, in order. */
typedef enum { CWB_BLOOD_LUST, CWB_NORMAL, CWB_SHAKEN, CWB_DISORGANIZED, CWB_ROUTED } CwbMorale;
typedef enum { CWB_AMMO_FULL, CWB_AMMO_LOW } CwbAmmo;

#define ADJ_PHRASE(name, ...) extern const AdjPhrase cwb_say_##name;
#include "systems/cwb/phrases.def"
#undef ADJ_PHRASE

extern const AdjSecret cwb_secrets[];

void cwb_muster(AdjSetup *setup);
void cwb_corrected(AdjRun *run, const AdjRecord *before, AdjRecord *after);
void cwb_view(const AdjContext *context, const AdjRecord *record, AdjView *view);

/* Fire, morale and close combat */
extern const AdjProcedure cwb_fire_procedure, cwb_morale_procedure, cwb_charge_procedure, cwb_rally_procedure,
    cwb_extend_procedure, cwb_stack_procedure, cwb_displace_procedure, cwb_blocked_procedure,
    cwb_lose_procedure;

void cwb_suffer(AdjRun *run, const AdjRecord *unit, const AdjBlow *blow);
void cwb_end_combat_phase(AdjRun *run);
void cwb_list_rallies(const AdjContext *context, AdjDue *due);
AdjBandEffect cwb_band_effect(const AdjCharts *charts, const AdjHeading *weapon, const AdjHeading *band);

/* Movement, recovery, ammunition and fieldworks */

/* What the books can hold; none is a rule. */
enum { CWB_MAX_POINTS = 999, CWB_MAX_POOL = 9999, CWB_MAX_TRENCHES = 99999 };

extern const AdjProcedure cwb_move_procedure, cwb_form_procedure, cwb_join_procedure, cwb_march_procedure,
    cwb_retreat_procedure, cwb_mark_procedure, cwb_recover_procedure, cwb_resupply_procedure,
    cwb_supply_procedure, cwb_build_procedure, cwb_finish_procedure, cwb_permit_procedure,
    cwb_entrench_procedure, cwb_occupy_procedure;
extern const AdjChoice cwb_work_choices[], cwb_facing_choices[];
extern const AdjKind cwb_trench_kind, cwb_vacant_kind;

/* The first reads the roster's strengths, so it comes before they are filled in; the second comes after. */
void cwb_load_trains(AdjSetup *setup);
void cwb_muster_stores(AdjSetup *setup);
void cwb_works_corrected(AdjRun *run, const AdjRecord *before, AdjRecord *after);
void cwb_stores_view(const AdjRecord *record, AdjView *view);
void cwb_works_badge(const AdjContext *context, const AdjRecord *unit, AdjView *view);
void cwb_note_trenches(const AdjContext *context, AdjView *view);
void cwb_supply(const AdjContext *context, const AdjRecord *side, AdjSupplyNode *node);

void cwb_movement_upkeep(AdjRun *run);
void cwb_recovery_upkeep(AdjRun *run);
void cwb_digging_upkeep(AdjRun *run);
void cwb_vacant_upkeep(AdjRun *run);
void cwb_dig_overnight(const AdjContext *old, GPtrArray *copies, int minutes);
void cwb_arrivals_due(const AdjContext *context, AdjDue *due);
void cwb_recovery_due(const AdjContext *context, AdjDue *due);
void cwb_works_due(const AdjContext *context, AdjDue *due);
void cwb_resupply_due(const AdjContext *context, AdjDue *due);

/* Command */

typedef enum { CWB_NO_ORDERS, CWB_ATTACK, CWB_DEFEND, CWB_MOVE, CWB_RUNS_LOOSE } CwbOrders;

extern const AdjChoice cwb_orders_choices[];
extern const AdjKind cwb_dispatch_kind;
extern const AdjProcedure cwb_order_procedure, cwb_accept_procedure, cwb_delay_procedure,
    cwb_initiative_procedure, cwb_stoppage_procedure;

void cwb_begin_command(AdjRun *run);
void cwb_list_command_due(const AdjContext *context, AdjDue *due);
void cwb_view_command(const AdjContext *context, const AdjRecord *record, AdjView *view);
/* Whether any of its troops has yet to make the emergency retreat that it owes. `run` may be NULL. */
gboolean cwb_owes_retreat(const AdjState *state, const AdjRun *run, const AdjRecord *command);
/* Whether its orders are of a kind that fire can stop. */
gboolean cwb_is_liable_to_stop(const AdjCharts *charts, const AdjRecord *command);
/* Why the leader of a corps or division may not try now, or ADJ_NO_MESSAGE. */
AdjMessage cwb_bar_to_initiative(const AdjContext *context, const AdjRecord *command);

/* Takes a leader out of play, if he is not out yet, and says who replaces him. The caller says how he fell.
 */
void cwb_leader_falls(AdjRun *run, AdjKey leader);
