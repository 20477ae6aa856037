/* The marks that say where a value comes from, in the window, in plain text and on paper. */
#pragma once

/* It cannot be read as a unit, an exponent or a nought, and every common text font has it. */
#define ADJ_STAND_IN_MARK "≈"
#define ADJ_USER_MARK "†"
#define ADJ_HOUSE_RULE_MARK "‡"
