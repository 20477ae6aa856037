/* Stars 'N' Bars III: its records, figures, sentences and orders. docs/snb3.md says how it is played. */
#pragma once

#include "charts/book/book.h"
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
#include "engine/system.h"

extern const AdjSystem snb3_system;
extern const AdjHandbook snb_handbook;

enum { SNB_ACTING = ADJ_GAME_N_FIELDS };

enum {
    SNB_BRIGADE_ORDERS = ADJ_FORMATION_N_FIELDS,
    SNB_BRIGADE_AMMO, /* what its small-arms fire is multiplied by */
    SNB_THRESHOLD,
    SNB_COLUMN,  /* its regiments, front first */
    SNB_FORMING, /* the column is not formed yet */
};

enum {
    SNB_BATTERY_ORDERS = ADJ_UNIT_N_FIELDS,
    SNB_BATTERY_AMMO, /* an SnbAmmo */
    SNB_SERVES,       /* the brigade that a battery is attached to */
    SNB_BORE,
    SNB_RANGED_ON,
    SNB_ROUNDS_FIRED,
    SNB_RANGING_SINCE,
    SNB_FRONTAGE,
    SNB_ENGAGED, /* in this hour */
    SNB_SUPPRESSED,
    SNB_OCCUPYING,
    SNB_JUST_TAKEN,
    SNB_OLD_TESTS, /* see `old_checks` in engine/system.h */
    SNB_BEHIND_BROKEN,
    SNB_DISORDERED_UNTIL,
    SNB_ONLY_BLASTED, /* nothing but a demolition has disordered it */
    SNB_CUT_OFF,
    SNB_EXHAUSTED,
    SNB_ROLLED_IN,  /* the turn of a train's last roll */
    SNB_OWED_ROLLS, /* for each hour that ended with no roll, the number engaged */
    SNB_OVERRUN_BY, /* the enemy who has killed or driven off its crew, and stands at the wagon */
    SNB_CAPTOR,
    SNB_DESTROYING,
    SNB_HELD,
};

/* Casualties of the present impulse, by cause. Only games of formats 1 and 2 name the firers. */
enum { SNB_VICTIM, SNB_COUNT, SNB_FIRERS, SNB_BY_ELEMENT, SNB_IN_REPLY, SNB_DURING };
extern const AdjKind snb_casualty_kind;

/* Our own rows of the chart `states`, in order. Any other counts as one of them. */
typedef enum { SNB_GOOD, SNB_DISORDERED, SNB_BROKEN } SnbMorale;
typedef enum { SNB_AMMO_FULL, SNB_LAST_CANISTER, SNB_AMMO_OUT } SnbAmmo;

enum { SNB_CERTAIN = 100 }; /* per cent */

extern const AdjQuantity snb_percent, snb_fail, snb_ammo, snb_last_canister, snb_held;

#define ADJ_PHRASE(name, ...) extern const AdjPhrase snb_say_##name;
#include "systems/snb3/phrases.def"
#undef ADJ_PHRASE

extern const AdjSecret snb_secrets[];

extern const AdjProcedure snb_fire_procedure, snb_morale_procedure, snb_rally_procedure, snb_lose_procedure,
    snb_demolish_procedure, snb_charge_procedure, snb_firefight_procedure, snb_move_procedure,
    snb_form_procedure, snb_order_procedure, snb_attach_procedure, snb_detach_procedure, snb_column_procedure,
    snb_deploy_procedure, snb_resupply_procedure, snb_supply_procedure, snb_train_check_procedure,
    snb_capture_procedure, snb_recrew_procedure;

void snb_muster(AdjSetup *setup);
void snb_switched(AdjRun *run, const char *switch_id, gboolean on);
void snb_corrected(AdjRun *run, const AdjRecord *before, AdjRecord *after);
void snb_suffer(AdjRun *run, const AdjRecord *record, const AdjBlow *blow);
void snb_begin_phase(AdjRun *run);
void snb_list_due(const AdjContext *context, AdjDue *due);
void snb_view(const AdjContext *context, const AdjRecord *record, AdjView *view);
void snb_supply(const AdjContext *context, const AdjRecord *side, AdjSupplyNode *node);
AdjBandEffect snb_band_effect(const AdjCharts *charts, const AdjHeading *weapon, const AdjHeading *band);
const char *snb_rate_formation(const AdjHeading *rate);

/* A row of the chart `distances`, in inches on the table. It is shown as a line unless `work` is NULL. */
AdjValue snb_distance(AdjWork *work, const AdjCharts *charts, const char *name);
gboolean snb_is_broken(const AdjCharts *charts, const AdjRecord *unit);
/* A whole number from a chart of single values. */
int snb_number(const AdjCharts *charts, const char *chart, const char *row);
