/* The small signs on the board, each drawn in a square. */
#pragma once

#include <gtk/gtk.h>

typedef enum {
    ADJ_SIGN_FOLDED,
    ADJ_SIGN_UNFOLDED,
    ADJ_SIGN_YET_TO_ACT,
    ADJ_SIGN_ACTING,
    ADJ_SIGN_ACTED,
    ADJ_SIGN_NAMED,
    ADJ_SIGN_TARGET,
    ADJ_SIGN_LOW_AMMUNITION,
    ADJ_SIGN_NO_AMMUNITION,
} AdjSign;

void adj_sign_draw(GtkSnapshot *snapshot, AdjSign sign, const GdkRGBA *color, const graphene_rect_t *square);
