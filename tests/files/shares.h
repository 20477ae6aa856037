/* A folder that behaves as a network share or a pulled stick does. These stand in for the C library's
 * functions in the one program that includes them, and act only on files in a folder called "remote". */
#pragma once

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <stdarg.h>
#include <sys/syscall.h>
#include <unistd.h>

/* The errno with which each fails, or 0. */
static struct {
    int reopening; /* a file that exists, to write */
    int creating;  /* to read and write; the file is made all the same, as gvfs makes it */
    int locking;
    int syncing;
} share_fault;

static inline gboolean is_on_share(int fd)
{
    g_autofree char *link = g_strdup_printf("/proc/self/fd/%d", fd);
    g_autofree char *path = g_file_read_link(link, NULL);

    return path != NULL && strstr(path, "/remote/") != NULL;
}

static inline int fail_with(int cause)
{
    errno = cause;
    return -1;
}

/* Under the names that programs with large files call, which the headers would otherwise map onto these. */
int share_open(const char *path, int flags, ...) __asm__("open64");
int share_checked_open(const char *path, int flags) __asm__("__open64_2");
int share_fcntl(int fd, int command, ...) __asm__("fcntl64");
int share_sync(int fd) __asm__("fdatasync");

__attribute__((visibility("default"))) int share_open(const char *path, int flags, ...)
{
    va_list args;
    va_start(args, flags);
    int mode = flags & O_CREAT ? va_arg(args, int) : 0;
    va_end(args);

    int fd = (int) syscall(SYS_openat, AT_FDCWD, path, flags, mode);
    int fault = flags & O_CREAT ? share_fault.creating : share_fault.reopening;
    if (fd < 0 || fault == 0 || (flags & O_ACCMODE) != O_RDWR || !is_on_share(fd))
        return fd;
    close(fd);
    return fail_with(fault);
}

int share_checked_open(const char *path, int flags)
{
    return share_open(path, flags);
}

int share_fcntl(int fd, int command, ...)
{
    va_list args;
    va_start(args, command);
    void *argument = va_arg(args, void *);
    va_end(args);

    if (share_fault.locking != 0 && (command == F_OFD_SETLK || command == F_OFD_GETLK) && is_on_share(fd))
        return fail_with(share_fault.locking);
    return (int) syscall(SYS_fcntl, fd, command, argument);
}

int share_sync(int fd)
{
    if (share_fault.syncing != 0 && is_on_share(fd))
        return fail_with(share_fault.syncing);
    return (int) syscall(SYS_fdatasync, fd);
}
