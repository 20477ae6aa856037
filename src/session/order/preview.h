/* What is said about the pending order around its form and working, and what its main button does. */
#pragma once

#include "session/order/pending.h"

/* Any part may be NULL. */
typedef struct {
    const char *title; /* a prominent order has none, as its own button names it */
    const char *help;  /* until there is a working to show */
    char *warnings;
    char *outcome; /* what it will do, once nothing is left to chance */
} AdjPreview;

/* The pending order must have a procedure. */
AdjPreview adj_preview_describe(AdjPending *pending);
void adj_preview_clear(AdjPreview *preview);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AdjPreview, adj_preview_clear)

/* The pending order's problem, cut to a length that can be shown; or NULL. The caller frees it. */
char *adj_preview_problem(AdjPending *pending);

typedef enum { ADJ_GO_SUBMITS, ADJ_GO_ROLLS, ADJ_GO_INSISTS } AdjGoAction;

/* The main button. */
typedef struct {
    AdjGoAction action;
    const char *label;
    gboolean is_possible;
} AdjGo;

/* The pending order must have a ruling. */
AdjGo adj_go_describe(AdjPending *pending);
void adj_go_press(AdjPending *pending);
