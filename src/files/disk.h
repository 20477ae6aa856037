/* The system calls behind a file that must survive a crash. A function that fails leaves errno set. */
#pragma once

#include <glib.h>

gboolean adj_disk_write(int fd, goffset offset, const char *bytes, gsize length);
/* Copies the first `length` bytes. */
gboolean adj_disk_copy(int from, int to, goffset length);
/* A new file, open for reading and writing; -1 with EEXIST rather than overwrite one. */
int adj_disk_create(const char *path);
/* Syncs a new file and its name. */
gboolean adj_disk_settle(int fd, const char *path);
/* Closes and deletes a new file that could not be finished, and leaves errno as it was. */
void adj_disk_abandon(int fd, const char *path);

/* The writer's lock lasts until the file is closed or its process dies. Fails with EAGAIN when it is held. */
gboolean adj_disk_lock(int fd);
/* The process that holds the lock through another descriptor, or 0. */
int adj_disk_lock_holder(int fd);
/* The name of a running program, or NULL. The caller frees it. */
char *adj_disk_program_name(int process);
