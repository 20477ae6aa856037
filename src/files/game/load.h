/* Streams a game file into its contents, with one element in memory at a time. It only reads. */
#pragma once

#include "files/game/game-file.h"

typedef enum {
    ADJ_DAMAGE_NONE,
    ADJ_DAMAGE_AT_END, /* the file is sound up to `end` */
    ADJ_DAMAGE_WITHIN,
} AdjDamage;

typedef struct {
    goffset end;     /* just past the last element that counts */
    gboolean is_old; /* of an earlier format */
    guint n_steps;   /* the entries, undos and redos that count */
    AdjDamage damage;
    guint n_dropped;   /* entries */
    GPtrArray *losses; /* translated: each thing that was dropped, and why */
} AdjLoadReport;

void adj_load_report_clear(AdjLoadReport *report);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AdjLoadReport, adj_load_report_clear)

/* Damage after the starting state is not an error: the contents hold all that can be saved from it. After an
 * error the contents are empty. `name` is for messages. */
gboolean adj_game_load(int fd, goffset size, const char *name, AdjProgress *progress,
                       AdjGameContents *contents, AdjLoadReport *report, GError **error);
