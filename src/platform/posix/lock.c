#include "platform/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "platform/posix/private.h"

/* The lock is on bytes past the end of any game, where it cannot hinder a reader on a network share. */
enum { LOCK_START = 1 << 30 };

/* A lock on the open file, unlike a classic one, also keeps out a second window of the same process, and is
 * not dropped when that process closes some other descriptor. It does not record its holder, so its length
 * does: that leaves no lock file to go stale. */
gboolean adj_lock_take(AdjFile *file, GError **error)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = LOCK_START, .l_len = getpid()};

    if (fcntl(file->fd, F_OFD_SETLK, &lock) == 0)
        return TRUE;
    /* POSIX allows either for a lock that is held. */
    if (errno == EACCES)
        errno = EAGAIN;
    return adj_posix_fail(error);
}

static gboolean find_lock(const AdjFile *file, struct flock *lock)
{
    *lock = (struct flock){.l_type = F_RDLCK, .l_whence = SEEK_SET, .l_start = LOCK_START, .l_len = 1};
    return fcntl(file->fd, F_OFD_GETLK, lock) == 0 && lock->l_type != F_UNLCK;
}

gboolean adj_lock_is_held_elsewhere(const AdjFile *file)
{
    struct flock lock;

    return find_lock(file, &lock);
}

/* Whether the process has the same file open, other than as our own `file`. */
static gboolean has_open(int process, const AdjFile *file)
{
    g_autofree char *folder = g_strdup_printf("/proc/%d/fd", process);
    g_autofree char *ours = g_strdup_printf("/proc/%d/fd/%d", getpid(), file->fd);
    g_autoptr(GDir) descriptors = g_dir_open(folder, 0, NULL);

    for (const char *name; descriptors != NULL && (name = g_dir_read_name(descriptors)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);

        if (!g_str_equal(path, ours) && adj_file_is_at(file, path))
            return TRUE;
    }
    return FALSE;
}

/* A number from another machine or container means some other process here. */
char *adj_lock_holder(const AdjFile *file, int *process)
{
    struct flock lock;

    if (!find_lock(file, &lock) || !has_open((int) lock.l_len, file))
        return NULL;
    *process = (int) lock.l_len;

    g_autofree char *path = g_strdup_printf("/proc/%d/comm", *process);
    g_autofree char *name = NULL;
    if (!g_file_get_contents(path, &name, NULL, NULL))
        return NULL;
    return g_utf8_make_valid(g_strchomp(name), -1);
}

AdjFile *adj_lock_wait(const char *path, GError **error)
{
    g_autoptr(AdjFile) file = adj_posix_file_new(open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600), error);

    if (file == NULL)
        return NULL;
    if (flock(file->fd, LOCK_EX) != 0) {
        adj_posix_fail(error);
        return NULL;
    }
    return g_steal_pointer(&file);
}
