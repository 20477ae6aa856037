#include <glib/gi18n-lib.h>

#include "systems/cwb/cwb.h"

static const AdjDrillStep fire[] = {
    {.text =
         N_("Add up the fire points of all who fire at the hex, by range. A hex fires at most {hex.fires} C "
            "levels and {hex.fires-guns} gun points. A disorganized unit’s points are multiplied by "
            "{fire.disorganized}.")},
    {.text = N_("The points, rounded down, give a column of the fire table. Move it by the column shifts.")},
    {.text =
         N_("Throw {dice.fire}, add any modifier, and read the result. On a natural {fire.runs-low} or more, "
            "small arms run low.")},
    {.text = N_("For half a casualty, throw {dice.rounding}. It rounds up on {fire.rounds-up} or more.")},
    {.text = N_("After a casualty, each leader in the hex throws {dice.leader}.")},
    {.text = N_(
         "After any number, the top brigade throws {dice.stragglers} for stragglers. Then the stack checks "
         "morale.")},
    {0},
};

static const AdjDrillStep morale[] = {
    {.text = N_("A stack checks as one. The top unit’s rating gives a row of the morale table.")},
    {.text = N_("Move by the row shifts, and up by the senior leader’s rating less {morale.leader}.")},
    {.text = N_(
         "Throw {dice.morale}, as tens and units. The stack keeps the worse of its state and the result, but "
         "disorganized twice is routed. A stack in blood lust only throws to keep it, on {morale.blood-lust} "
         "or less.")},
    {.text =
         N_("In the rally phase, shaken and disorganized units recover one state. A routed stack throws "
            "{dice.rally} less its leader’s rating, and becomes disorganized on {morale.rally} or less.")},
    {0},
};

static const AdjDrillStep charge[] = {
    {.text = N_(
         "The defender fires, and then the attacker, each with its close combat points. Take casualties and "
         "stragglers, but make no morale check yet.")},
    {.text = N_("The attacker checks morale, if it was fired on. If it retreats, it has lost.")},
    {.text = N_("The defender checks morale. If it retreats or routs, it has lost.")},
    {.text = N_(
         "Add up each stack’s odds strength, to at most {close-combat.most}, and apply any multiplier. Guns "
         "count {close-combat.guns}. Round the ratio in the defender’s favour.")},
    {.text =
         N_("Throw {dice.odds} on the odds table. The attacker wins a second roll on {close-combat.again} or "
            "more.")},
    {.text = N_(
         "A loser that has not yet retreated does so: in hexes, {close-combat.attacker} for the attacker and "
         "{close-combat.defender} for the defender. A beaten defender throws for its guns, and checks morale "
         "again.")},
    {0},
};

static const AdjDrill drills[] = {
    {"fire", N_("To fire"), fire,
     "small-arms-points gun-points fire-shifts fire-modifiers fire-results leader-loss stragglers-light "
     "stragglers-heavy straggler-modifiers"},
    {"morale", N_("To check morale"), morale,
     "grades:morale morale-shifts morale-table morale-results:back,optional,stragglers"},
    {"charge", N_("To charge"), charge, "odds-strengths odds-factors odds-modifiers odds-table gun-loss"},
    {0},
};

const AdjHandbook cwb_handbook = {drills, "morale", .grade_columns = "morale,stragglers"};
