/* The rows of the Armies sheet, the cell that is in hand and the rows that are picked with it. It holds keys,
 * so that it keeps its place through any change to the game. It needs no display. */
#pragma once

#include "session/table/roster-model.h"

typedef struct {
    const AdjContext *context;
    AdjRosterModel *model;
    AdjKey key; /* ADJ_NO_KEY when there are no rows */
    guint row;
    guint column;
    AdjKey anchor;      /* where a range starts */
    GHashTable *picked; /* keys; when it is empty, the row in hand is meant */
} AdjCursor;

typedef enum {
    ADJ_PICK_ONE,
    ADJ_PICK_RANGE,
    ADJ_PICK_ALSO, /* or no longer, if it was */
    ADJ_PICK_SAME, /* the rows picked stay as they are */
} AdjRowPick;

/* It borrows the context. */
AdjCursor *adj_cursor_new(const AdjContext *context);
void adj_cursor_free(AdjCursor *cursor);

guint adj_cursor_n_rows(const AdjCursor *cursor);
/* It belongs to the model; NULL past the end. */
AdjRosterItem *adj_cursor_item(const AdjCursor *cursor, guint row);
/* The record in hand, or NULL. */
const AdjRecord *adj_cursor_record(const AdjCursor *cursor);

/* A row past either end means the one at that end. */
void adj_cursor_go(AdjCursor *cursor, int row, AdjRowPick pick);
/* Unfolds whatever hides the record. */
void adj_cursor_go_to(AdjCursor *cursor, AdjKey key);
/* Every side; in a search, every unit found. */
void adj_cursor_pick_all(AdjCursor *cursor);
/* Whether the row, or a formation above it, is picked. */
gboolean adj_cursor_covers(const AdjCursor *cursor, const AdjRosterItem *item);
/* The records meant, from the top down, less those under another of them. Free only the array. */
GPtrArray *adj_cursor_chosen(const AdjCursor *cursor);

void adj_cursor_fold(AdjCursor *cursor, gboolean folded);
void adj_cursor_search(AdjCursor *cursor, const char *text);
/* After an array of AdjChange has been applied. */
void adj_cursor_follow(AdjCursor *cursor, const GArray *changes);
