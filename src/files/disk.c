#include "files/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

/* The lock is on bytes past the end of any game, where it cannot hinder a reader on a network share. */
enum { LOCK_START = 1 << 30, COPY_BYTES = 256 * 1024, MOST_LINKS = 40 };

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

gboolean adj_disk_digest(int fd, goffset length, GChecksum *digest)
{
    g_autofree guchar *buffer = g_malloc(COPY_BYTES);

    g_checksum_reset(digest);
    for (goffset offset = 0; offset < length;) {
        gssize got = pread(fd, buffer, (gsize) MIN(length - offset, COPY_BYTES), offset);

        if (got == 0)
            errno = ENODATA;
        if (got <= 0)
            return FALSE;
        g_checksum_update(digest, buffer, got);
        offset += got;
    }
    return TRUE;
}

gboolean adj_disk_is_named(int fd, const char *path)
{
    struct stat ours;
    struct stat named;

    return fstat(fd, &ours) == 0 && stat(path, &named) == 0 && ours.st_dev == named.st_dev &&
           ours.st_ino == named.st_ino;
}

/* realpath() would fail on a link to a file that is yet to be written. */
char *adj_disk_follow_links(const char *path)
{
    char *target = g_strdup(path);

    for (guint i = 0; i < MOST_LINKS; i++) {
        g_autofree char *next = g_file_read_link(target, NULL);
        if (next == NULL)
            break;
        g_autofree char *folder = g_path_get_dirname(target);
        g_free(target);
        target = g_path_is_absolute(next) ? g_strdup(next) : g_build_filename(folder, next, NULL);
    }
    return target;
}

gboolean adj_draft_begin(AdjDraft *draft, const char *path, int access)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *hidden_path = g_build_filename(folder, ".adjutant-XXXXXX", NULL);

    draft->fd = g_mkstemp_full(hidden_path, access | O_CLOEXEC, 0666);
    /* A share may make the file and then refuse to open it, so even a failure is cleared away. */
    if (draft->fd >= 0 || errno != EEXIST)
        draft->hidden_path = g_steal_pointer(&hidden_path);
    return draft->fd >= 0;
}

void adj_draft_take_mode(const AdjDraft *draft, const char *model)
{
    struct stat status;

    if (stat(model, &status) != 0)
        return;
    /* Only root may give a file away, and a memory stick has no owners or modes at all. */
    if (fchown(draft->fd, status.st_uid, status.st_gid) != 0 &&
        fchown(draft->fd, (uid_t) -1, status.st_gid) != 0)
        status.st_mode &= ~(mode_t) S_IRWXG; /* those rights were another group's */
    fchmod(draft->fd, status.st_mode & ACCESSPERMS);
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

static void finish_naming(AdjDraft *draft, const char *path)
{
    g_clear_pointer(&draft->hidden_path, g_free);

    /* Not every file system can sync a folder, and the game is no less usable for that. */
    g_autofree char *folder = g_path_get_dirname(path);
    int folder_fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder_fd >= 0) {
        fsync(folder_fd);
        close(folder_fd);
    }
}

gboolean adj_draft_publish(AdjDraft *draft, const char *path)
{
    if (fsync(draft->fd) != 0 || !rename_unless_taken(draft->hidden_path, path))
        return FALSE;
    finish_naming(draft, path);
    return TRUE;
}

gboolean adj_draft_replace(AdjDraft *draft, const char *path)
{
    if (fsync(draft->fd) != 0 || rename(draft->hidden_path, path) != 0)
        return FALSE;
    finish_naming(draft, path);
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

static gboolean find_lock(int fd, struct flock *lock)
{
    *lock = (struct flock){.l_type = F_RDLCK, .l_whence = SEEK_SET, .l_start = LOCK_START, .l_len = 1};
    return fcntl(fd, F_OFD_GETLK, lock) == 0 && lock->l_type != F_UNLCK;
}

gboolean adj_disk_is_locked(int fd)
{
    struct flock lock;

    return find_lock(fd, &lock);
}

/* Whether the process has the same file open, other than as our own `fd`. */
static gboolean has_open(int process, int fd)
{
    g_autofree char *folder = g_strdup_printf("/proc/%d/fd", process);
    g_autofree char *ours = g_strdup_printf("/proc/%d/fd/%d", getpid(), fd);
    g_autoptr(GDir) descriptors = g_dir_open(folder, 0, NULL);

    for (const char *name; descriptors != NULL && (name = g_dir_read_name(descriptors)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);

        if (!g_str_equal(path, ours) && adj_disk_is_named(fd, path))
            return TRUE;
    }
    return FALSE;
}

/* A number from another machine or container means some other process here. */
char *adj_disk_lock_holder(int fd, int *process)
{
    struct flock lock;

    if (!find_lock(fd, &lock) || !has_open((int) lock.l_len, fd))
        return NULL;
    *process = (int) lock.l_len;

    g_autofree char *path = g_strdup_printf("/proc/%d/comm", *process);
    g_autofree char *name = NULL;
    return g_file_get_contents(path, &name, NULL, NULL) ? g_utf8_make_valid(g_strchomp(name), -1) : NULL;
}
