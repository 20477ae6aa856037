#include "files/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

/* The lock is on bytes past the end of any game, where it cannot hinder a reader on a network share. */
enum { LOCK_START = 1 << 30, COPY_BYTES = 256 * 1024 };

gboolean adj_disk_write(int fd, goffset offset, const char *bytes, gsize length)
{
    /* A limit on file size must fail the write, which can be taken back, and not kill the program. */
    (void) signal(SIGXFSZ, SIG_IGN);

    while (length > 0) {
        gssize written = TEMP_FAILURE_RETRY(pwrite(fd, bytes, length, offset));

        if (written < 0)
            return FALSE;
        bytes += written;
        offset += written;
        length -= (gsize) written;
    }
    return TRUE;
}

gboolean adj_disk_copy(int from, int to, goffset length)
{
    g_autofree char *buffer = g_malloc(COPY_BYTES);

    for (goffset offset = 0; offset < length;) {
        gssize got = pread(from, buffer, (gsize) MIN(length - offset, COPY_BYTES), offset);

        if (got == 0)
            errno = ENODATA;
        if (got <= 0 || !adj_disk_write(to, offset, buffer, (gsize) got))
            return FALSE;
        offset += got;
    }
    return TRUE;
}

gboolean adj_draft_begin(AdjDraft *draft, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *hidden_path = g_build_filename(folder, ".adjutant-XXXXXX", NULL);

    draft->fd = g_mkstemp_full(hidden_path, O_RDWR | O_CLOEXEC, 0666);
    if (draft->fd >= 0)
        draft->hidden_path = g_steal_pointer(&hidden_path);
    return draft->fd >= 0;
}

static gboolean rename_unless_taken(const char *from, const char *to)
{
    struct stat status;

    if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0)
        return TRUE;
    if (errno != EINVAL)
        return FALSE;
    /* Network and FUSE file systems cannot look and rename in one step. */
    if (lstat(to, &status) != 0)
        return rename(from, to) == 0;
    errno = EEXIST;
    return FALSE;
}

gboolean adj_draft_publish(AdjDraft *draft, const char *path)
{
    if (fsync(draft->fd) != 0 || !rename_unless_taken(draft->hidden_path, path))
        return FALSE;
    g_clear_pointer(&draft->hidden_path, g_free);

    /* Not every file system can sync a folder, and the game is no less usable for that. */
    g_autofree char *folder = g_path_get_dirname(path);
    int folder_fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder_fd >= 0) {
        fsync(folder_fd);
        close(folder_fd);
    }
    return TRUE;
}

void adj_draft_clear(AdjDraft *draft)
{
    if (draft->fd >= 0)
        close(draft->fd);
    if (draft->hidden_path != NULL)
        unlink(draft->hidden_path);
    g_free(draft->hidden_path);
}

/* A lock on the open file, unlike a classic one, also keeps out a second window of the same process, and is
 * not dropped when that process closes some other descriptor. It does not record its holder, so its length
 * does: that leaves no lock file to go stale. */
gboolean adj_disk_lock(int fd)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = LOCK_START, .l_len = getpid()};

    return fcntl(fd, F_OFD_SETLK, &lock) == 0;
}

int adj_disk_lock_holder(int fd)
{
    struct flock lock = {.l_type = F_RDLCK, .l_whence = SEEK_SET, .l_start = LOCK_START, .l_len = 1};

    if (fcntl(fd, F_OFD_GETLK, &lock) != 0 || lock.l_type == F_UNLCK)
        return 0;
    return (int) lock.l_len;
}

char *adj_disk_program_name(int process)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/comm", process);
    g_autofree char *name = NULL;

    return g_file_get_contents(path, &name, NULL, NULL) ? g_utf8_make_valid(g_strchomp(name), -1) : NULL;
}
