/* Streams a game file into its contents, with one element in memory at a time. It only reads. */
#pragma once

#include "files/game-file.h"

typedef struct {
    goffset end;     /* just past the last element that counts */
    gboolean is_old; /* of an earlier format */
    guint n_entries; /* actions, undos and redos */
    GError *damage;  /* why nothing past `end` counts; NULL for a whole file */
    char *lost;      /* the order that the damage interrupts, where it can be read; or NULL */
} AdjLoadReport;

void adj_load_report_clear(AdjLoadReport *report);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AdjLoadReport, adj_load_report_clear)

/* Damage after the starting state is not an error: the contents hold all that came before it. After an
 * error the contents are empty. `name` is for messages. */
gboolean adj_game_load(int fd, const char *name, AdjProgress *progress, AdjGameContents *contents,
                       AdjLoadReport *report, GError **error);
