/* What the Civil War Brigade series keeps from the enemy. */
#include "systems/cwb/cwb.h"

const AdjSecret cwb_secrets[] = {
    /* The loss chart */
    {&cwb_say_level_falls, .secrecy = ADJ_SECRET},
    {&cwb_say_level_is_now, .secrecy = ADJ_SECRET},
    {&cwb_say_parent_level, .secrecy = ADJ_SECRET},
    {&cwb_say_extension_level, .secrecy = ADJ_SECRET},
    {&cwb_say_now_wrecked, .secrecy = ADJ_SECRET},
    {&cwb_say_no_longer_wrecked, .secrecy = ADJ_SECRET},
    {&cwb_say_division_falls, .secrecy = ADJ_SECRET},
    {&cwb_say_division_made_whole, .secrecy = ADJ_SECRET},
    /* Ammunition */
    {&cwb_say_runs_low, .secrecy = ADJ_SECRET},
    {&cwb_say_guns_spend, .secrecy = ADJ_SECRET},
    {&cwb_say_need_low, .secrecy = ADJ_SECRET},
    {&cwb_say_need_plenty, .secrecy = ADJ_SECRET},
    /* Command */
    {&cwb_say_points_to_spend, .secrecy = ADJ_SECRET},
    {&cwb_say_loose_cannon_ends, .secrecy = ADJ_SECRET},
    {&cwb_say_leader_replaced, .secrecy = ADJ_SECRET},

    {&cwb_say_straggler_step, .secrecy = ADJ_OWN_STEP},
    {&cwb_say_second_check, .secrecy = ADJ_OWN_STEP},
    {&cwb_say_table_step, .secrecy = ADJ_SAME_STEP},
    {0},
};
