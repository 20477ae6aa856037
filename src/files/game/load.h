/* Streams a game file into its contents, with one element in memory at a time. It only reads. */
#pragma once

#include "files/game/contents.h"
#include "model/progress.h"
#include "platform/file.h"

/* Damage after the starting state is not an error: the contents hold all that can be saved from it. After an
 * error the contents are empty. `name` is for messages. */
gboolean adj_game_load(const AdjFile *file, goffset size, const char *name, AdjProgress *progress,
                       AdjGameContents *contents, AdjLoadReport *report, GError **error);
