/* What the board's own files share. */
#pragma once

#include "session/table/board.h"

/* In rows. */
enum { USUAL_CLOSE_UP = 8, LEAST_CLOSE_UP = 3 };

typedef enum { FOLD_TO_FIT, FOLD_BY_HAND, UNFOLD_BY_HAND } Folding;

/* What the board keeps about a unit or formation. */
typedef struct {
    Folding folding;
    gboolean is_folded;
    gboolean is_left_out; /* by the narrowing */
    guint last_seen;      /* when it, or one under it, was last in the spotlight */
    AdjMark mark;         /* this and the next count only if that is now */
    AdjMark mark_within;
    gboolean is_in_result;
} Place;

typedef struct {
    AdjBoardColumn shown;
    guint start; /* its items */
    guint end;
    GPtrArray *close_up; /* AdjRosterItem */
    AdjKey open;
} Column;

struct AdjBoard {
    const AdjContext *context;
    AdjRosterModel *roster;
    AdjBoardSums *sums;
    GArray *places; /* Place, by key */
    Column columns[ADJ_BOARD_MOST_COLUMNS];
    guint n_columns;
    guint room;
    AdjSpotlight spotlight;
    guint now; /* counts the spotlight's moves */
    int turn;
    AdjNarrowing narrowing;
    const char *player; /* interned */
};

static inline AdjRosterItem *item_at(const AdjBoard *self, guint index)
{
    return adj_roster_model_item(self->roster, index);
}

static inline const AdjRecord *record_at(const AdjBoard *self, guint index)
{
    return adj_state_get(self->context->state, item_at(self, index)->key);
}

static inline Place *place_of(const AdjBoard *self, const AdjRosterItem *item)
{
    return &g_array_index(self->places, Place, item->key);
}

static inline gboolean is_lit(const AdjBoard *self, const AdjRosterItem *item)
{
    return place_of(self, item)->last_seen == self->now;
}

static inline gboolean is_in_column(const Column *column, const AdjRosterItem *item)
{
    return item && column->start <= item->index && item->index < column->end;
}

/* board-fit.c */
void adj_board_share_room(AdjBoard *self);
void adj_board_apply_narrowing(AdjBoard *self);
void adj_board_fold_to_fit(AdjBoard *self, const Column *column);

/* board-marks.c */
void adj_board_move_spotlight(AdjBoard *self);
void adj_board_fill_close_up(AdjBoard *self, Column *column, gboolean afresh);
