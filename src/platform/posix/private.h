/* What the files of this folder share. */
#pragma once

#include "platform/file.h"

struct AdjFile {
    int fd;
    char *hidden_path; /* of a draft that has no name yet; or NULL */
};

/* Takes what open() has just returned, and so gives NULL and an error for -1. */
AdjFile *adj_posix_file_new(int fd, GError **error);
/* Makes an error of errno, and gives FALSE. */
gboolean adj_posix_fail(GError **error);
