/* What the Portable Wargame keeps from the enemy. */
#include "systems/portable/portable.h"

const AdjSecret portable_secrets[] = {
    /* The exhaustion point */
    {&portable_say_units_lost, .secrecy = ADJ_SECRET},
    {&portable_say_exhausted, .secrecy = ADJ_SECRET},

    {&portable_say_shot_step, .secrecy = ADJ_OWN_STEP},
    {&portable_say_effect_step, .secrecy = ADJ_OWN_STEP},
    {0},
};
