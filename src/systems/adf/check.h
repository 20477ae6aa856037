/* The rolls that several procedures share: a morale check, a rally, and the danger to an attached leader.
 * Each is the whole of a step, and plays the book's table for it. */
#pragma once

#include "systems/adf/unit.h"

typedef enum {
    ADF_CHECK_PLAIN = 0,
    ADF_CHECK_MODIFIED = 1 << 0, /* the umpire's +N or -N belongs to this check */
    ADF_CHECK_INTERIM = 1 << 1,  /* the figure `morale` is what comes of the whole order, not of this */
    ADF_CHECK_GOING_IN = 1 << 2, /* an attacker's, which may stop it short */
} AdfCheck;

/* `enemy` is the unit that it is charging, or NULL. */
void adf_check_morale(AdjWork *work, const AdfUnit *unit, AdfCondition *condition, AdfCheck kind,
                      const AdjSubject *enemy);
void adf_rally(AdjWork *work, const AdfUnit *unit, AdfCondition *condition);
/* Shows the figure `morale`, and gives the unit that state or the umpire's. */
void adf_settle_morale(AdjWork *work, const AdfUnit *unit, AdfCondition *condition, guint rung);
/* Does nothing unless the unit has a leader attached and has taken losses. */
void adf_risk_leader(AdjWork *work, const AdfUnit *unit, AdfCondition *condition);
/* Shows the benefit of its better leader, attached or close by, times `sign`, and returns it. */
int adf_leader_benefit(AdjWork *work, const AdfUnit *unit, const AdfCondition *condition, int sign);
/* Whether an attacker stops short of the enemy: it does once the charge has left it shaken. */
gboolean adf_has_faltered(const AdfUnit *unit, const AdfCondition *condition);
