/* One field of some records, as it is shown to someone who may correct it. A correction is a `set` order, so
 * it is logged and can be undone. */
#pragma once

#include "game/game.h"

typedef enum { ADJ_CORRECTION_TYPED, ADJ_CORRECTION_SWITCHED, ADJ_CORRECTION_CHOSEN } AdjCorrectionManner;

/* Read it freely. */
typedef struct {
    AdjGame *game;
    GArray *keys; /* AdjKey */
    guint index;
    const AdjField *field;
    AdjCorrectionManner manner;
    AdjValue value;  /* when it was last read */
    gboolean varies; /* the records then had different values, and `value` is ADJ_NONE */
} AdjCorrection;

/* For one or more records of one kind. It borrows the game, and does not keep the array. */
AdjCorrection *adj_correction_new(AdjGame *game, const GPtrArray *records, guint field);
void adj_correction_free(AdjCorrection *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjCorrection, adj_correction_free)

/* Reads the records afresh. TRUE if what it shows has changed. */
gboolean adj_correction_read(AdjCorrection *self);
/* The value as it could be typed again. The caller frees it. */
char *adj_correction_text(const AdjCorrection *self);
/* What stands in for an empty text; NULL for a field that must have a value. */
const char *adj_correction_placeholder(const AdjCorrection *self);
/* What stands under the field's label; may be empty. */
const char *adj_correction_remark(const AdjCorrection *self);
/* AdjChoice, translated, with the place of the value among them. An empty id is none. Free the array. */
GArray *adj_correction_choices(const AdjCorrection *self, guint *place);
/* `text` is what was typed, "yes" or "no", or a choice's id. */
gboolean adj_correction_give(const AdjCorrection *self, const char *text, GError **error);
