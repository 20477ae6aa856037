#include <glib/gi18n-lib.h>

#include "systems/portable/portable.h"

static const AdjDrillStep fire[] = {
    {.text = N_("Count the squares to the target, through their edges. It must be in range.")},
    {.text = N_("Each firer throws {dice.fire}, and adds the shooting modifiers.")},
    {.text = N_("A total of {to-hit.fire} or more is a hit.")},
    {.text = N_("A commander whose unit is hit throws {dice.leader}.")},
    {0},
};

static const AdjDrillStep rally[] = {
    {.text = N_("Each disordered unit throws {dice.rally} in its side’s rally phase.")},
    {.text =
         N_("Add its grade and the rally modifiers, and read the rally results. A unit that routs is gone.")},
    {.text = N_("A unit that falls back may still move."), .needs = "move-after-retreat"},
    {.text = N_("A unit that falls back may not move in this turn."), .needs = "!move-after-retreat"},
    {0},
};

static const AdjDrillStep charge[] = {
    {.text = N_(
         "Only infantry and cavalry attack, and not once their side is exhausted. Men on foot cannot attack "
         "mounted cavalry.")},
    {.text =
         N_("The units strike one at a time, in the order given with the attackers’ modifiers. The defender "
            "strikes once, at the first attacker named.")},
    {.text = N_(
         "Each throws {dice.combat} and adds its modifiers. A total of {to-hit.combat} or more is a hit.")},
    {.text = N_(
         "A unit that is hit does not strike. Once the defender is hit, the attackers have won. If it is not "
         "hit, it keeps its square.")},
    {0},
};

static const AdjDrill drills[] = {
    {"fire", N_("To fire"), fire, "small-arms guns fire-modifiers hits leader-fates"},
    {"rally", N_("To rally"), rally, "grades rally-modifiers rally"},
    {"charge", N_("To charge"), charge, "combat-modifiers attack-modifiers"},
    {0},
};

const AdjHandbook portable_handbook = {drills, "rally", .grade_columns = "rally"};
