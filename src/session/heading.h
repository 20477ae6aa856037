/* What stands above every page of a game: its name, the turn, who is acting, and what Undo and Redo would do.
 */
#pragma once

#include "engine/context.h"

typedef struct {
    const char *title;
    char *clock; /* the turn, the time and the phase */
    gboolean is_over;
    gboolean has_briefing;
} AdjTurnHeading;

/* Who is acting and who is next. Each is NULL where there is nothing to say. */
typedef struct {
    char *text;     /* "Davis is acting (Confederate, Heth) · then Cutler (Union, I Corps)" */
    char *brief;    /* the same for the header: where that is long, without the sides, or the players too */
    char *pass;     /* the order that gives the next its turn */
    char *pass_tip; /* what that would do */
} AdjWhoseTurn;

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

AdjWhoseTurn adj_whose_turn(const AdjContext *context);
void adj_whose_turn_clear(AdjWhoseTurn *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AdjWhoseTurn, adj_whose_turn_clear)

AdjUndoTips adj_undo_tips(const AdjContext *context);
void adj_undo_tips_clear(AdjUndoTips *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AdjUndoTips, adj_undo_tips_clear)
