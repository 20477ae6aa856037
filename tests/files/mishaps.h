/* A full disk and a read-only folder, for root as for anyone else. */
#pragma once

#include <glib/gstdio.h>
#include <linux/capability.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

/* A write past that many bytes of any file fails, part done. Gives the limit that was in force. */
static inline rlim_t limit_file_size(rlim_t bytes)
{
    struct rlimit limit;

    g_assert_cmpint(getrlimit(RLIMIT_FSIZE, &limit), ==, 0);
    rlim_t before = limit.rlim_cur;
    limit.rlim_cur = bytes;
    g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &limit), ==, 0);
    return before;
}

/* This thread gives up, for good, root's right to write in spite of a mode. Threads that are already running
 * keep it, so a test whose files are opened by a worker calls this before any thread starts. */
static inline void obey_file_modes(void)
{
    struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
    struct __user_cap_data_struct rights[_LINUX_CAPABILITY_U32S_3] = {0};

    g_assert_no_errno((int) syscall(SYS_capget, &header, rights));
    rights[0].effective &= ~(1U << CAP_DAC_OVERRIDE);
    rights[0].permitted &= ~(1U << CAP_DAC_OVERRIDE);
    g_assert_no_errno((int) syscall(SYS_capset, &header, rights));
}

static inline void make_read_only(const char *path)
{
    obey_file_modes();
    g_assert_no_errno(g_chmod(path, 0500));
    g_assert_cmpint(g_access(path, W_OK), !=, 0);
}

static inline void make_writable(const char *path)
{
    g_assert_no_errno(g_chmod(path, 0700));
}
