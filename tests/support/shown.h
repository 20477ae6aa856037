/* A walk over what the window says. */
#pragma once

/* Plays every example of the rules at random, from a fixed seed, and gathers the words of the briefing,
 * Lookup, each order's preview, prompts, working and result, the log, the board, the cards, Due, Supply, the
 * players' window and the page between turns, a line for each. The caller frees it. */
char *all_that_is_shown(const char *rules);
