/* The system calls behind a file that must survive a crash. A function that fails leaves errno set. */
#pragma once

#include <glib.h>

gboolean adj_disk_write(int fd, goffset offset, const char *bytes, gsize length);
/* Copies the first `length` bytes. */
gboolean adj_disk_copy(int from, int to, goffset length);
/* Starts the digest again, from the first `length` bytes. */
gboolean adj_disk_digest(int fd, goffset length, GChecksum *digest);
/* Whether the path leads to the very file that is open. */
gboolean adj_disk_is_named(int fd, const char *path);
/* Where a link leads, or else the path itself. The caller frees it. */
char *adj_disk_follow_links(const char *path);

/* A new file. It has a hidden name until it is whole, so that a crash never leaves half a game under its own.
 */
typedef struct {
    int fd; /* take it with g_steal_fd() to keep it open */
    char *hidden_path;
} AdjDraft;

#define ADJ_DRAFT_INIT \
    {                  \
        -1, NULL       \
    }

/* In the folder of `path`. `access` is O_RDWR, or O_WRONLY, which is all that some shares allow. */
gboolean adj_draft_begin(AdjDraft *draft, const char *path, int access);
/* Gives it the permissions and owners of another file, if there is one, as far as the disk allows. */
void adj_draft_take_mode(const AdjDraft *draft, const char *model);
/* Syncs it and gives it its name. Fails with EEXIST rather than overwrite a file, and may then be tried
 * again. */
gboolean adj_draft_publish(AdjDraft *draft, const char *path);
/* The same, in place of whatever has the name. */
gboolean adj_draft_replace(AdjDraft *draft, const char *path);
/* Closes it, and deletes it unless it was published. */
void adj_draft_clear(AdjDraft *draft);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AdjDraft, adj_draft_clear)

/* The writer's lock lasts until the file is closed or its process dies. Fails with EAGAIN when it is held. */
gboolean adj_disk_lock(int fd);
/* Whether it is held through another descriptor. */
gboolean adj_disk_is_locked(int fd);
/* The name and number of the program that holds it; NULL unless that is seen to run on this computer. The
 * caller frees it. */
char *adj_disk_lock_holder(int fd, int *process);
