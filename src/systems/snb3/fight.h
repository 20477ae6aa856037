/* The steps of a close action or a firefight, apart from the orders that set them up. */
#pragma once

#include "systems/snb3/movement.h"
#include "systems/snb3/outcome.h"
#include "systems/snb3/volley.h"

typedef enum { SNB_DEFENDERS, SNB_ATTACKERS } SnbCamp;

typedef struct {
    guint first; /* among the fight's units */
    guint count;
    AdjKey side;
    AdjValue names;
    const AdjKeys *engaged; /* all but its bystanders */
    SnbVolley volley;
    guint n_casualties;
    const SnbCasualties *casualties; /* taken earlier in the impulse */
} SnbForce;

enum { SNB_MOST_IN_A_FIGHT = 32 };

typedef struct {
    const AdjCharts *charts;
    gboolean is_firefight;
    SnbForce forces[2];   /* by SnbCamp */
    const SnbUnit *units; /* the defenders, then the attackers */
    guint n_units;
    gboolean keeps_standing; /* the tables for the winner and the result go by more than the chance */
    SnbSteel steel[SNB_MOST_IN_A_FIGHT]; /* of each unit */
} SnbFight;

/* A side as it comes to the roll to win. */
typedef struct {
    guint lead; /* the strongest unit that is still in the fight: its grade, state and ground count */
    int castings;
    int men;
    int failed;     /* castings that failed morale */
    int casualties; /* that count, by rule 14 */
} SnbStanding;

typedef struct {
    SnbStanding standings[2];
    int column_bonus;
    SnbEffect effects[2]; /* of each camp's volley */
    guint n_fighting[2];
    int most_losses[2]; /* that each camp can suffer at the hands of the other */
    SnbSteel steel;     /* of the leading attacker */
    int percent;
    gboolean is_decided;
    SnbCamp winner;
    int margin;
    gboolean has_result; /* the table of results was read */
    SnbCondition conditions[];
} SnbFightProgress;

extern const AdjQuantity snb_defenders_fire, snb_attackers_fire, snb_attacker_casualties,
    snb_defender_casualties, snb_column_bonus, snb_severity;

SnbCamp snb_enemy_of(SnbCamp camp);
SnbCamp snb_camp_of(const SnbFight *fight, guint index);
gboolean snb_fight_is_contested(const SnbFightProgress *progress);
/* The moment at which its result is read. */
const char *snb_result_moment(const SnbFight *fight);
/* A scene of the roll to win or of the result, in which `unit` is that camp. The subjects are filled in. */
AdjScene snb_fight_scene(const SnbFight *fight, const SnbFightProgress *progress, SnbCamp unit,
                         AdjSubject *subjects);
/* A whole step: finds who is still in the fight, and shows the attackers' chance. */
void snb_weigh_up(AdjWork *work, const SnbFight *fight, SnbFightProgress *progress);

/* column-fight.c. A unit outside any column is its own front. A bystander can be hit, but takes no other
 * part. */
gboolean snb_is_bystander(const SnbFight *fight, guint index);
gboolean snb_comes_to_the_front(const SnbFight *fight, const SnbFightProgress *progress, guint index);
gboolean snb_is_behind_the_broken(const SnbFight *fight, const SnbFightProgress *progress, guint index);
gboolean snb_is_fighting(const SnbFight *fight, const SnbFightProgress *progress, guint index);
int snb_add_column_bonus(AdjWork *work, const SnbFight *fight, const SnbFightProgress *progress);

/* fight-result.c. Each of the first two is a whole step. */
void snb_decide(AdjWork *work, const SnbFight *fight, SnbFightProgress *progress);
void snb_roll_severity(AdjWork *work, const SnbFight *fight, SnbFightProgress *progress);
gboolean snb_keeps_standing(const SnbFight *fight);

guint snb_fight_report(gconstpointer setup, gconstpointer data, AdjOutcome *outcomes);
void snb_fight_plan(AdjPlan *plan, const SnbFight *fight);
