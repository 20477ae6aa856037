/* Breastworks and trenches. Those who hold a hex's works each carry the same account of them, and name one
 * another; fire sees only their cover. A trench outlasts its holders, so it also has a record. */
#pragma once

#include "systems/cwb/unit.h"

typedef enum { CWB_IDLE, CWB_BUILDING, CWB_DIGGING, CWB_PAUSED } CwbWork;

enum { CWB_TRENCH_NUMBER, CWB_TRENCH_FACING, CWB_TRENCH_HEX, CWB_TRENCH_N_FIELDS };

/* Whether it is infantry in line, on the map and not routed. */
gboolean cwb_can_dig(const AdjCharts *charts, const AdjRecord *unit);
/* Whether it is turning breastworks into a trench at this moment. */
gboolean cwb_is_digging(const AdjContext *context, const AdjRecord *unit);
/* Whether it has finished breastworks, which a trench can be dug from. */
gboolean cwb_has_breastworks(const AdjRecord *unit);
/* Whether it holds works, finished or not. */
gboolean cwb_has_works(const AdjRecord *unit);
AdjValue cwb_hours_dug(const AdjRecord *unit);
AdjValue cwb_hours_to_dig(const AdjCharts *charts);

/* The unit and all on the map who share its works, as a list in the roster's order. */
AdjValue cwb_holders(const AdjRun *run, AdjKey unit);
/* The same, as the order found them. */
AdjValue cwb_holders_before(const AdjRun *run, AdjKey unit);
/* Sets a field for the unit and for all who share its works. */
void cwb_set_for_hex(AdjRun *run, AdjKey unit, guint field, AdjValue value);
void cwb_set_work(AdjRun *run, AdjKey unit, CwbWork work);
/* The enemy is too near, so any digging in the unit's hex stops. */
void cwb_interrupt_digging(AdjRun *run, AdjKey unit);
/* The unit, which holds none, comes to share the host's works. */
void cwb_share_works(AdjRun *run, AdjKey unit, AdjKey host);
/* Says what becomes of them. */
void cwb_leave_works(AdjRun *run, AdjKey unit);
/* For a hex that is lost in close combat: its breastworks go at once. */
void cwb_raze_breastworks(AdjRun *run, AdjKey unit);

/* Breastworks that nobody holds have a record, until a unit enters them or they are lost. */
void cwb_vacate_breastworks(AdjRun *run, const AdjRecord *last_holder);
/* The latest that the unit has left empty, or NULL. */
const AdjRecord *cwb_vacated_by(const AdjState *state, AdjKey unit);
void cwb_take_vacant(AdjRun *run, AdjKey unit, const AdjRecord *vacant);

/* Fills in a trench's record from one who holds it. */
void cwb_describe_trench(AdjRecord *trench, const AdjRecord *holder);

/* Each gives NULL when there is none. */
const AdjRecord *cwb_find_trench(const AdjState *state, int number);
const AdjRecord *cwb_trench_holder(const AdjRun *run, int number);
