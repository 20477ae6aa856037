/* The tally as a tree: each side, the formations in it, and their troops. */
#pragma once

#include <gio/gio.h>

#include "engine/army/tally.h"

typedef enum {
    ADJ_TALLY_FULL,
    ADJ_TALLY_LOST,
    ADJ_TALLY_SHARE,
    ADJ_TALLY_STRAGGLING,
    ADJ_TALLY_LEFT,
    ADJ_N_TALLY_COLUMNS
} AdjTallyColumn;

#define ADJ_TYPE_TALLY_LINE (adj_tally_line_get_type())
G_DECLARE_FINAL_TYPE(AdjTallyLine, adj_tally_line, ADJ, TALLY_LINE, GObject)

struct _AdjTallyLine {
    GObject parent_instance;

    AdjKey key;
    char *name;
    AdjWho who;
    AdjTally tally;
    GListModel *parts; /* AdjTallyLine; NULL when there is nothing below it */
};

/* An AdjTallyLine for each side, with only such parts as `who` takes in. The caller owns it. */
GListModel *adj_tally_lines(const AdjContext *context, AdjWho who);
/* Whether the rules have stragglers to count. */
gboolean adj_tally_has_stragglers(const AdjState *state);

const char *adj_tally_column_title(AdjTallyColumn column);
/* A dash for none. The caller frees it. */
char *adj_tally_line_cell(const AdjTallyLine *line, AdjCounting counting, AdjTallyColumn column);
