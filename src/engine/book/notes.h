/* Effects that no later step can feel. They are noted on the work as tables are played, are passed over while
 * the odds are counted, and are written on the books when the order ends. */
#pragma once

#include "engine/resolve/run.h"

typedef enum {
    ADJ_NOTE_BACK,         /* `value` is the distance on the table */
    ADJ_NOTE_BREAKTHROUGH, /* the same */
    ADJ_NOTE_COUNT,        /* `name` is a row of `counts`, and `value` is added */
    ADJ_NOTE_MARK,         /* `name` is a row of `marks`, and `value` is the word for until when */
    ADJ_NOTE_UNMARK,
    ADJ_NOTE_ORDERS, /* `name` is its new orders */
    ADJ_NOTE_SAY,    /* `value` is the book's sentence */
} AdjNoteKind;

typedef struct {
    AdjNoteKind kind;
    AdjKey unit; /* a count is shared among a party's units, a sentence is the first's, and the rest each's */
    const char *name;
    AdjValue value;
    const AdjCell *cell; /* where the effect is written, for a line of the working */
} AdjBookNote;

void adj_work_note(AdjWork *work, AdjBookNote note);
/* For a procedure that tells of falling back or breaking through in its own way: the farthest that is noted
 * for the unit, or zero. Those notes are then dropped. `cell`, which may be NULL, is set to where it is. */
AdjFraction adj_run_take_distance(AdjRun *run, AdjNoteKind kind, AdjKey unit, const AdjCell **cell);
/* Whether anything is still to be written. */
gboolean adj_run_has_notes(const AdjRun *run);
/* Writes and tells what is still noted, and drops it. The engine calls it when a procedure has ended. */
void adj_run_write_notes(AdjRun *run);
