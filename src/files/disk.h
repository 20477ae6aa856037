/* The system calls behind a file that must survive a crash. A function that fails leaves errno set. */
#pragma once

#include <glib.h>

gboolean adj_disk_write(int fd, goffset offset, const char *bytes, gsize length);
/* Copies the first `length` bytes. */
gboolean adj_disk_copy(int from, int to, goffset length);

/* A new file. It has a hidden name until it is whole, so that a crash never leaves half a game under its own.
 */
typedef struct {
    int fd; /* open for reading and writing; take it with g_steal_fd() to keep it open */
    char *hidden_path;
} AdjDraft;

#define ADJ_DRAFT_INIT \
    {                  \
        -1, NULL       \
    }

/* In the folder of `path`. */
gboolean adj_draft_begin(AdjDraft *draft, const char *path);
/* Syncs it and gives it its name. Fails with EEXIST rather than overwrite a file, and may then be tried
 * again. */
gboolean adj_draft_publish(AdjDraft *draft, const char *path);
/* Closes it, and deletes it unless it was published. */
void adj_draft_clear(AdjDraft *draft);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AdjDraft, adj_draft_clear)

/* The writer's lock lasts until the file is closed or its process dies. Fails with EAGAIN when it is held. */
gboolean adj_disk_lock(int fd);
/* The process that holds the lock through another descriptor, or 0. */
int adj_disk_lock_holder(int fd);
/* The name of a running program, or NULL. The caller frees it. */
char *adj_disk_program_name(int process);
