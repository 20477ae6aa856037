/* What Stars 'N' Bars III keeps from the enemy. */
#include "systems/snb3/snb3.h"

const AdjSecret snb_secrets[] = {
    /* Ammunition */
    {&snb_say_brigade_low, .secrecy = ADJ_SECRET},
    {&snb_say_brigade_empty, .secrecy = ADJ_SECRET},
    {&snb_say_down_to_canister, .secrecy = ADJ_SECRET},
    {&snb_say_need_plenty, .secrecy = ADJ_SECRET},
    {&snb_say_need_low, .secrecy = ADJ_SECRET},
    {&snb_say_need_casualties_low, ADJ_SECRET, .instead = &snb_say_need_casualties},
    {&snb_say_stands_down, .secrecy = ADJ_SECRET},
    {&snb_say_broke_off, .secrecy = ADJ_SECRET},
    /* Trains */
    {&snb_say_line_cut, .secrecy = ADJ_SECRET},
    {&snb_say_line_open, .secrecy = ADJ_SECRET},
    {&snb_say_exhausted, .secrecy = ADJ_SECRET},
    {&snb_say_lasts, .secrecy = ADJ_SECRET},
    /* Orders */
    {&snb_say_may_advance, .secrecy = ADJ_SECRET},

    {&snb_say_grand_step, .secrecy = ADJ_OWN_STEP},
    {0},
};
