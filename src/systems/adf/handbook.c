#include <glib/gi18n-lib.h>

#include "systems/adf/adf.h"

static const AdjDrillStep fire[] = {
    {.text = N_(
         "Each figure or section that fires is worth its weapon’s firepower. One volley has at "
         "most {fire-caps.infantry} from infantry, {fire-caps.cavalry} from cavalry or {fire-caps.artillery} "
         "from guns. Routed and limbered units cannot fire.")},
    {.text = N_("Take {stragglers.firepower} off the firepower for each of the firer’s stragglers."),
     .needs = "stragglers"},
    {.text =
         N_("Measure the range. Its band says how many dice ({dice.fire} each) to throw, less any that are "
            "lost. Units that fire together throw as the worst placed of them."),
     .amount = "fire-dice"},
    {.text = N_("Add the dice, the modifiers for grade and weapon, the fire modifiers, and the benefit of an "
                "attached leader.")},
    {.text = N_("Read that total against the firepower on the fire results."), .moment = "fire-roll"},
    {.text =
         N_("A natural roll at or near the top leaves the firers low on ammunition, and a second leaves them "
            "with none."),
     .needs = "ammunition",
     .moment = "fire-roll"},
    {.text = N_("Several targets share the losses, and each makes any check.")},
    {.text = N_("A leader attached to one that has losses first throws {dice.leader}."),
     .moment = "leader-risk"},
    {0},
};

static const AdjDrillStep morale[] = {
    {.text = N_("Start from the grade’s basic morale point. A unit that has lost a stand or a section is "
                "depleted.")},
    {.text = N_("Add {morale.loss} for each loss just taken, and the morale modifiers. Take off a leader’s "
                "benefit.")},
    {.text = N_(
         "Throw {dice.morale}. Over the morale point, the unit holds. Otherwise it drops states, from good "
         "order to disordered, shaken and routed."),
     .moment = "check"},
    {.text =
         N_("A unit falls back {states.shaken.back} on becoming shaken, and {states.routed.back} on routing. "
            "Friends within {morale.rout} of a rout check too.")},
    {.text = N_("To rally, a shaken or routed unit throws {dice.morale}. Over its morale point, its state "
                "improves by "
                "{morale.rally}."),
     .moment = "rally"},
    {.text = N_("A disordered unit reforms with no roll.")},
    {0},
};

static const AdjDrillStep charge[] = {
    {.text =
         N_("A charge reaches {charge.bonus} farther than one move. Shaken and routed units cannot charge.")},
    {.text = N_("Each defender checks morale. One that routs takes no further part.")},
    {.text =
         N_("The defenders fire one volley, as at {charge.volley}, unless they are struck in the flank or "
            "rear.")},
    {.text =
         N_("Each attacker checks morale, and stops short if it becomes shaken. If only one side is left, it "
            "wins.")},
    {.text =
         N_("Each side adds up its weight of numbers, and its strongest unit’s grade, impact modifiers and "
            "leader. A section counts as {charge.gunners} figures.")},
    {.text = N_("Each side adds {dice.impact}, and the higher total wins."), .moment = "fight-roll"},
    {.text = N_("The defenders win a tie."), .moment = "fight-tie"},
    {.text = N_("Read the difference on the impact results."), .moment = "fight-result"},
    {0},
};

static const AdjDrillStep move[] = {
    {.text =
         N_("A unit of the active side has {actions.active} actions. To move, fire, charge, reform, rally or "
            "disengage costs {actions.ordinary}. The other side’s units may react.")},
    {.text =
         N_("A move is multiplied by the ground. A unit that is not in good order goes no faster than its "
            "disorder move.")},
    {.text =
         N_("To disengage, a unit makes {moves.disengage} disorder moves to the rear, and its state drops by "
            "{disengagement.disengage}.")},
    {.text = N_(
         "Troops that may move continuously can make {moves.continuous} moves from good order, and end them "
         "disordered."),
     .needs = "continuous-movement"},
    {0},
};

static const AdjDrill drills[] = {
    {"move", N_("To move"), move, "movement ground"},
    {"fire", N_("To fire"), fire,
     "small-arms small-arms-bands guns gun-bands:dice fire-dice fire-modifiers fire-results leader-fates"},
    {"morale", N_("To check morale"), morale,
     "grades:bmp,depleted,fire,impact morale-modifiers morale-results"},
    {"charge", N_("To charge"), charge, "impact-modifiers impact-numbers impact-results"},
    {0},
};

const AdjHandbook adf_handbook = {drills, "morale",
                                  .grade_columns = "bmp,depleted,fire,impact,continuous,forms",
                                  .weapon_columns = "power,fire"};
