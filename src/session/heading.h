/* What stands above every page of a game: its name, the turn, and what Undo and Redo would do. */
#pragma once

#include "engine/context.h"

typedef struct {
    const char *title;
    char *clock; /* the turn, the time and the phase */
    gboolean is_over;
    gboolean has_briefing;
} AdjTurnHeading;

typedef struct {
    gboolean can_undo;
    gboolean can_redo;
    char *undo; /* "Undo: " and the result, or that there is nothing to undo */
    char *redo;
} AdjUndoTips;

/* It lasts until the game changes. */
AdjTurnHeading adj_turn_heading(const AdjContext *context);
void adj_turn_heading_clear(AdjTurnHeading *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AdjTurnHeading, adj_turn_heading_clear)

AdjUndoTips adj_undo_tips(const AdjContext *context);
void adj_undo_tips_clear(AdjUndoTips *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AdjUndoTips, adj_undo_tips_clear)
