/* What Across A Deadly Field keeps from the enemy. */
#include "systems/adf/adf.h"

const AdjSecret adf_secrets[] = {
    /* Ammunition */
    {&adf_say_low_on_ammunition, .secrecy = ADJ_SECRET},
    {&adf_say_need_ammunition, .secrecy = ADJ_SECRET},
    {&adf_say_need_plenty, .secrecy = ADJ_SECRET},

    {&adf_say_straggle_step, .secrecy = ADJ_OWN_STEP},
    {&adf_say_over_step, .secrecy = ADJ_OWN_STEP},
    {0},
};
