/* Across A Deadly Field: its records, figures, sentences and orders. docs/adf.md says how it is played. */
#pragma once

#include "engine/book/notes.h"
#include "engine/book/play.h"
#include "engine/kit/breakthrough.h"
#include "engine/kit/checks.h"
#include "engine/kit/given.h"
#include "engine/kit/leaders.h"
#include "engine/kit/manoeuvre.h"
#include "engine/kit/memory.h"
#include "engine/kit/quantities.h"
#include "engine/kit/sequence.h"
#include "engine/kit/troops.h"
#include "engine/phrases.h"
#include "engine/resolve/run.h"
#include "engine/system.h"

extern const AdjSystem adf_system;
extern const AdjHandbook adf_handbook;

enum {
    ADF_STANDS = ADJ_UNIT_N_FIELDS,
    ADF_AMMO, /* an AdfAmmo */
    ADF_HORSE_HITS,
    ADF_ARTILLERY_LEADER,
    ADF_ARTILLERY_RATING,
    ADF_ACTIONS_USED, /* this and the next five last for a phase */
    ADF_MARCHED,      /* it has moved continuously */
    ADF_THIRD_MOVE,   /* the part of that march which a check on the way would cost it */
    ADF_LOST_ORDER,   /* a morale check took it out of good order */
    ADF_DISENGAGING,
    ADF_WITHDRAWAL, /* an AdfWithdrawal */
    ADF_MUST_DEPLOY,
    ADF_OLD_CHECKS,  /* see `old_checks` in engine/system.h */
    ADF_ROUT_UNSEEN, /* the table has yet to say who was near its rout */
    ADF_ARRIVAL,     /* an AdfArrival */
    ADF_UNIT_N_FIELDS,
};

enum { ADF_ARMY = ADJ_FORMATION_N_FIELDS, ADF_FORMATION_N_FIELDS };

/* Our own rows of the chart `states`, in order. Any that the umpire adds counts as one of them. */
typedef enum { ADF_GOOD, ADF_DISORDERED, ADF_SHAKEN, ADF_ROUTED } AdfMorale;
typedef enum { ADF_AMMO_FULL, ADF_AMMO_LOW, ADF_AMMO_OUT } AdfAmmo;
typedef enum { ADF_NOT_WITHDRAWING, ADF_WITHDRAWING, ADF_WITHDRAWING_HIT } AdfWithdrawal;
typedef enum { ADF_EXPECTED, ADF_ARRIVAL_ROLLED, ADF_ENTERED } AdfArrival;

extern const AdjQuantity adf_fire_points, adf_dice, adf_drm, adf_mmp;

#define ADJ_PHRASE(name, ...) extern const AdjPhrase adf_say_##name;
#include "systems/adf/phrases.def"
#undef ADJ_PHRASE

extern const AdjSecret adf_secrets[];

extern const AdjProcedure adf_fire_procedure, adf_withdraw_procedure, adf_morale_procedure,
    adf_rally_procedure, adf_reform_procedure, adf_nearby_procedure, adf_lose_procedure,
    adf_resupply_procedure, adf_charge_procedure, adf_move_procedure, adf_straggle_procedure,
    adf_form_procedure, adf_disengage_procedure, adf_arrive_procedure;

void adf_muster(AdjSetup *setup);
void adf_corrected(AdjRun *run, const AdjRecord *before, AdjRecord *after);
void adf_suffer(AdjRun *run, const AdjRecord *record, const AdjBlow *blow);
void adf_list_due(const AdjContext *context, AdjDue *due);
gboolean adf_owes_arrival_roll(const AdjContext *context, const AdjRecord *unit);
/* Puts one roll on Due for each sequence of units that is about to begin arriving. */
void adf_list_arrivals(const AdjContext *context, AdjDue *due);
void adf_view(const AdjContext *context, const AdjRecord *record, AdjView *view);
void adf_supply(const AdjContext *context, const AdjRecord *side, AdjSupplyNode *node);
