#include "files/game-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "files/disk.h"
#include "files/game-format.h"
#include "files/game-repair.h"
#include "files/game-write.h"
#include "files/soundness.h"
#include "model/error.h"

#define CLOSING_BYTES (sizeof ADJ_GAME_CLOSING - 1)

struct AdjGameFile {
    char *path;
    char *name; /* the path, fit for a message */
    int fd;
    AdjOpenMode mode;
    goffset end;  /* where the next element goes */
    goffset size; /* as we left it */
    guint n_entries;
    gboolean is_old; /* it still has the number of an earlier format */
};

void adj_game_contents_clear(AdjGameContents *contents)
{
    g_clear_pointer(&contents->base_charts, adj_charts_unref);
    g_clear_pointer(&contents->history, adj_history_free);
    g_clear_pointer(&contents->state, adj_state_free);
    g_clear_pointer(&contents->set_aside, g_ptr_array_unref);
    g_clear_pointer(&contents->repair, g_free);
}

static gboolean fail_to_write(const char *path, int cause, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);

    if (cause == EEXIST)
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_WRITE,
                    _("“%s” already exists, and will not be overwritten. Choose another name."), name);
    else
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_WRITE, _("The game cannot be saved to “%s”: %s."), name,
                    g_strerror(cause));
    return FALSE;
}

static gboolean check_size(goffset size, GError **error)
{
    if (size <= ADJ_MAX_GAME_BYTES)
        return TRUE;
    g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT, _("A game’s file can be at most %d MiB."),
                ADJ_MAX_GAME_BYTES / ADJ_MEBIBYTE);
    return FALSE;
}

/* Ends the text, and saves it as a new file. Gives its descriptor, which holds the lock; or -1. */
static int write_new(const char *path, GString *text, GError **error)
{
    g_auto(AdjDraft) draft = ADJ_DRAFT_INIT;

    g_string_append(text, ADJ_GAME_CLOSING);
    if (!check_size((goffset) text->len, error))
        return -1;
    if (adj_draft_begin(&draft, path) && adj_disk_lock(draft.fd) &&
        adj_disk_write(draft.fd, 0, text->str, text->len) && adj_draft_publish(&draft, path))
        return g_steal_fd(&draft.fd);
    fail_to_write(path, errno, error);
    return -1;
}

gboolean adj_game_file_create(const char *path, const AdjSetup *setup, guint64 seed, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);

    if (!adj_state_check(setup->state, setup->base_charts, error))
        return FALSE;
    adj_game_write_head(text, &setup->context, seed);

    int fd = write_new(path, text, error);
    if (fd >= 0)
        close(fd);
    return fd >= 0;
}

static void set_path(AdjGameFile *file, const char *path)
{
    g_free(file->path);
    g_free(file->name);
    file->path = g_strdup(path);
    file->name = g_filename_display_name(path);
}

static gboolean lock(const AdjGameFile *file, GError **error)
{
    if (adj_disk_lock(file->fd))
        return TRUE;
    if (errno != EAGAIN && errno != EACCES)
        return fail_to_write(file->path, errno, error);

    int holder = adj_disk_lock_holder(file->fd);
    g_autofree char *program = adj_disk_program_name(holder);
    if (program != NULL)
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_LOCKED,
                    _("“%s” is already open in %s (process %d). Close it there first."), file->name, program,
                    holder);
    else
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_LOCKED,
                    _("“%s” is already open in another program. Close it there first."), file->name);
    return FALSE;
}

static gboolean open_descriptor(AdjGameFile *file, GError **error)
{
    struct stat status;

    /* Without O_NONBLOCK, opening a pipe would wait for ever. */
    file->fd = open(file->path, (file->mode == ADJ_OPEN_WRITE ? O_RDWR : O_RDONLY) | O_CLOEXEC | O_NONBLOCK);
    if (file->fd < 0 && (errno == EACCES || errno == EPERM || errno == EROFS) &&
        access(file->path, R_OK) == 0) {
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_WRITE, _("“%s” is read-only."), file->name);
        return FALSE;
    }
    if (file->fd >= 0 && file->mode == ADJ_OPEN_WRITE && !lock(file, error))
        return FALSE;
    if (file->fd < 0 || fstat(file->fd, &status) != 0) {
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_READ, _("“%s” cannot be opened: %s."), file->name,
                    g_strerror(errno));
        return FALSE;
    }
    if (!S_ISREG(status.st_mode)) {
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_INPUT, _("“%s” is not an Adjutant game."), file->name);
        return FALSE;
    }
    file->size = status.st_size;
    if (!check_size(file->size, error)) {
        g_prefix_error(error, "%s: ", file->name);
        return FALSE;
    }
    return TRUE;
}

/* Makes `text` the whole of the file past its last element. */
static gboolean write_tail(const AdjGameFile *file, const char *text, gsize length)
{
    goffset size = file->end + (goffset) length;

    return adj_disk_write(file->fd, file->end, text, length) &&
           (size >= file->size || ftruncate(file->fd, size) == 0) && fdatasync(file->fd) == 0;
}

/* Truncating comes first: it needs no room, and by itself takes back an entry that may be whole. */
static gboolean restore_tail(AdjGameFile *file)
{
    gboolean restored = ftruncate(file->fd, MIN(file->size, file->end + (goffset) CLOSING_BYTES)) == 0 &&
                        write_tail(file, ADJ_GAME_CLOSING, CLOSING_BYTES);
    int cause = errno;

    file->size = lseek(file->fd, 0, SEEK_END);
    errno = cause;
    return restored;
}

static gboolean mend(AdjGameFile *file, const AdjLoadReport *report, char **sentence, GError **error)
{
    if (file->mode == ADJ_OPEN_READ) {
        /* A writer mends the file as it opens it, so what looks torn now is an entry on its way. */
        if (adj_disk_lock_holder(file->fd) == 0)
            *sentence = adj_game_describe_damage(file->fd, report, NULL);
        return TRUE;
    }

    g_autofree char *kept = adj_game_keep_damaged(file->fd, file->path, file->size, error);
    if (kept == NULL)
        return FALSE;
    *sentence = adj_game_describe_damage(file->fd, report, kept);
    return restore_tail(file) || fail_to_write(file->path, errno, error);
}

AdjGameFile *adj_game_file_open(const char *path, AdjOpenMode mode, AdjProgress *progress,
                                AdjGameContents *contents, GError **error)
{
    g_autoptr(AdjGameFile) file = g_new0(AdjGameFile, 1);
    g_auto(AdjLoadReport) report = {0};

    *contents = (AdjGameContents){0};
    file->mode = mode;
    set_path(file, path);
    if (!open_descriptor(file, error) ||
        !adj_game_load(file->fd, file->name, progress, contents, &report, error))
        return NULL;

    file->end = report.end;
    file->is_old = report.is_old;
    file->n_entries = report.n_entries;
    if (report.damage != NULL && !mend(file, &report, &contents->repair, error)) {
        adj_game_contents_clear(contents);
        return NULL;
    }
    return g_steal_pointer(&file);
}

void adj_game_file_close(AdjGameFile *file)
{
    if (file == NULL)
        return;
    if (file->fd >= 0)
        close(file->fd);
    g_free(file->path);
    g_free(file->name);
    g_free(file);
}

const char *adj_game_file_path(const AdjGameFile *file)
{
    return file->path;
}

gboolean adj_game_file_check(const AdjGameFile *file, GError **error)
{
    struct stat ours;
    struct stat named;

    if (fstat(file->fd, &ours) != 0 || stat(file->path, &named) != 0 || ours.st_dev != named.st_dev ||
        ours.st_ino != named.st_ino)
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_WRITE,
                    _("The game cannot be saved, because “%s” has been moved, replaced or deleted."),
                    file->name);
    else if (ours.st_size != file->size)
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_WRITE,
                    _("The game cannot be saved, because another program has changed “%s”."), file->name);
    else
        return TRUE;
    return FALSE;
}

/* Writing to a file that has lost its name would succeed, and the action would be lost all the same. */
static gboolean check_writable(const AdjGameFile *file, GError **error)
{
    if (file->mode == ADJ_OPEN_WRITE)
        return adj_game_file_check(file, error);
    g_set_error(error, ADJ_ERROR, ADJ_ERROR_WRITE, _("“%s” is open only for reading."), file->name);
    return FALSE;
}

static gboolean check_element(const GString *text, GError **error)
{
    if (text->len <= ADJ_MAX_ELEMENT_BYTES)
        return TRUE;
    g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT,
                _("One entry can be at most %d MiB. Give the order to fewer units at a time."),
                ADJ_MAX_ELEMENT_BYTES / ADJ_MEBIBYTE);
    return FALSE;
}

static gboolean append(AdjGameFile *file, GString *text, GError **error)
{
    goffset end = file->end + (goffset) text->len;
    goffset size = end + (goffset) CLOSING_BYTES;

    if (!check_writable(file, error) || !check_element(text, error) || !check_size(size, error))
        return FALSE;

    if (file->is_old && !adj_game_raise_format(file->fd))
        return fail_to_write(file->path, errno, error);
    file->is_old = FALSE;

    g_string_append(text, ADJ_GAME_CLOSING);
    if (!write_tail(file, text->str, text->len)) {
        int cause = errno;

        restore_tail(file);
        return fail_to_write(file->path, cause, error);
    }
    file->end = end;
    file->size = size;
    return TRUE;
}

static gboolean append_counted(AdjGameFile *file, GString *text, GError **error)
{
    if (file->n_entries >= ADJ_MAX_ENTRIES) {
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT,
                    _("A game can have at most %d entries, counting each undo and redo."), ADJ_MAX_ENTRIES);
        return FALSE;
    }
    if (!append(file, text, error))
        return FALSE;
    file->n_entries++;
    return TRUE;
}

gboolean adj_game_file_add_entry(AdjGameFile *file, const AdjEntry *entry, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);

    adj_game_write_entry(text, entry);
    return append_counted(file, text, error);
}

gboolean adj_game_file_add_travel(AdjGameFile *file, int steps, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);

    g_return_val_if_fail(steps != 0, FALSE);
    adj_game_write_travel(text, steps);
    return append_counted(file, text, error);
}

gboolean adj_game_file_set_aside(AdjGameFile *file, const GPtrArray *lines, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);

    adj_game_write_aside(text, lines);
    return append(file, text, error);
}

/* Gives the number of entries, counting an undo. The state is wound back to write the start, and on again. */
static guint write_contents(GString *text, const AdjGameContents *game)
{
    guint cursor = adj_history_cursor(game->history);
    guint length = adj_history_length(game->history);
    guint n_entries = length + (cursor < length ? 1 : 0);
    const AdjContext start = {.system = game->system, .state = game->state, .base_charts = game->base_charts};

    for (guint i = cursor; i > 0; i--)
        adj_state_revert(game->state, adj_history_entry(game->history, i - 1)->changes);
    /* The app's dice follow from the seed and the number of entries, and must not come round again. */
    adj_game_write_head(text, &start, game->seed + adj_history_written(game->history) - n_entries);
    for (guint i = 0; i < cursor; i++)
        adj_state_apply(game->state, adj_history_entry(game->history, i)->changes, NULL);

    for (guint i = 0; i < length; i++)
        adj_game_write_entry(text, adj_history_entry(game->history, i));
    if (cursor < length)
        adj_game_write_travel(text, (int) cursor - (int) length);
    if (game->set_aside->len > 0)
        adj_game_write_aside(text, game->set_aside);
    return n_entries;
}

gboolean adj_game_file_move_to(AdjGameFile *file, const AdjGameContents *contents, const char *path,
                               GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    guint n_entries = write_contents(text, contents);
    int fd = write_new(path, text, error);

    if (fd < 0)
        return FALSE;
    close(file->fd);
    file->fd = fd;
    file->mode = ADJ_OPEN_WRITE;
    file->size = (goffset) text->len;
    file->end = file->size - (goffset) CLOSING_BYTES;
    file->n_entries = n_entries;
    file->is_old = FALSE;
    set_path(file, path);
    return TRUE;
}
