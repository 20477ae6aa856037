/* The stated limits, as docs/files.md gives them. Input past one is refused at once. */
#pragma once

enum {
    ADJ_MAX_UNITS = 20000,
    ADJ_MAX_RECORDS = 500000,
    ADJ_MAX_ENTRIES = 100000, /* in the log, beside the one that ends the game */
    ADJ_MAX_STEPS = 110000,   /* entries, undos and redos in a file, which is then written afresh */
    ADJ_MAX_GAME_BYTES = 256 * 1024 * 1024,
    ADJ_MAX_INPUT_BYTES = 16 * 1024 * 1024, /* a roster, scenario or chart file */
    ADJ_MAX_ORDER_BYTES = 8192,
    ADJ_MAX_CHART_ORDER_BYTES = 256 * 1024, /* the order `chart`, which may carry whole tables */
    ADJ_MAX_PATCHES = 4000,                 /* to the charts of one rule system */
    ADJ_MAX_TEXT_BYTES = 4096,              /* a name, a note or a briefing */
    ADJ_MAX_NAME_SHOWN = 100,               /* characters of a name, in a sentence or a list */
    ADJ_MAX_STRENGTH = 999,
    ADJ_MAX_GUNS = 99,
    ADJ_MAX_COUNT = 9999,      /* of prisoners, or anything else that a book counts */
    ADJ_MAX_IN_A_VOLLEY = 500, /* firers, and likewise targets */
    ADJ_MAX_TURN = 9999,
    ADJ_MAX_OBJECTIVES = 200,
    ADJ_MAX_POINTS = 9999, /* of one objective */
};
