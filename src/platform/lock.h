/* Locks that keep out other writers, in this program or another, and never a reader. Each lasts until its
 * file is closed or its process dies. Errors are as in file.h. */
#pragma once

#include "platform/file.h"

/* Fails with G_FILE_ERROR_AGAIN when another holds the lock. Any other error means that the disk has no
 * locks. */
gboolean adj_lock_take(AdjFile *file, GError **error);
/* Whether it is held, other than through this opening of the file. */
gboolean adj_lock_is_held_elsewhere(const AdjFile *file);
/* The name and number of the program that holds it; NULL unless that is seen to run on this computer. The
 * caller frees it. */
char *adj_lock_holder(const AdjFile *file, int *process);

/* For a lock that is held only for a moment, on an empty file of its own: makes that file if need be, and
 * waits for its turn. Close the result to let go. */
AdjFile *adj_lock_wait(const char *path, GError **error);
