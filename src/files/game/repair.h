/* What is done and said about a game file that is torn or damaged. The caller frees each result. */
#pragma once

#include "files/game/contents.h"
#include "platform/file.h"

/* Copies the file as it is to a new one beside it, and gives that one's path. */
char *adj_game_keep_damaged(const AdjFile *file, const char *path, goffset size, GError **error);
/* A line that sums it up, and then one for each loss. `kept` is NULL when the file was only read. */
char *adj_game_describe_damage(const AdjLoadReport *report, const char *kept);
/* Each format only adds to the one before, so a game is upgraded by writing the new number over the old. Its
 * error is as in platform/file.h. */
gboolean adj_game_raise_format(AdjFile *file, GError **cause);
