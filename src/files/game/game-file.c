#include "files/game/game-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "files/disk.h"
#include "files/game/format.h"
#include "files/game/load.h"
#include "files/game/repair.h"
#include "files/game/soundness.h"
#include "files/game/write.h"
#include "model/error.h"

#define CLOSING_BYTES (sizeof ADJ_GAME_CLOSING - 1)

/* The last of a file's room is kept for undoing, and for ending the game. */
enum { RESERVED_BYTES = ADJ_MEBIBYTE };

struct AdjGameFile {
    char *path;
    char *name; /* the path, fit for a message */
    int fd;     /* -1 while the file is lost */
    AdjOpenMode mode;
    const AdjGameContents *contents;
    goffset end;       /* where the next element goes */
    goffset size;      /* as we left it */
    GChecksum *digest; /* of all before `end`, by which a writer knows the file again */
    char *attempt;     /* what the last write failed to put at `end`, and may have left there; or NULL */
    guint n_steps;
    gboolean is_old; /* it still has the number of an earlier format */
};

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
    if (adj_draft_begin(&draft, path, O_RDWR) && adj_disk_lock(draft.fd) &&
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
    adj_game_write_head(text, &setup->context, seed, 0);

    int fd = write_new(path, text, error);
    if (fd < 0)
        return FALSE;
    close(fd);

    /* Some shares take a new file, but will not open it again to be added to. */
    fd = open(path, O_RDWR | O_CLOEXEC);
    if (fd < 0) {
        fail_to_write(path, errno, error);
        unlink(path);
        return FALSE;
    }
    close(fd);
    return TRUE;
}

static void set_path(AdjGameFile *file, const char *path)
{
    g_free(file->path);
    g_free(file->name);
    file->path = g_strdup(path);
    file->name = g_filename_display_name(path);
}

static gboolean fail_as_read_only(const AdjGameFile *file, int cause, GError **error)
{
    if (cause == EACCES || cause == EROFS)
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_WRITE, _("“%s” is read-only."), file->name);
    else
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_WRITE,
                    _("“%1$s” can only be read in the folder where it is: %2$s."), file->name,
                    g_strerror(cause));
    return FALSE;
}

static gboolean lock(const AdjGameFile *file, GError **error)
{
    if (adj_disk_lock(file->fd))
        return TRUE;
    if (errno != EAGAIN && errno != EACCES)
        return fail_as_read_only(file, errno, error);

    int holder = 0;
    g_autofree char *program = adj_disk_lock_holder(file->fd, &holder);
    if (program != NULL)
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_LOCKED,
                    _("“%s” is already open in %s (process %d). Close it there first."), file->name, program,
                    holder);
    else
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_LOCKED,
                    _("“%s” is already open elsewhere. Close it there first."), file->name);
    return FALSE;
}

/* Without O_NONBLOCK, opening a pipe would wait for ever. */
static int open_path(const char *path, AdjOpenMode mode)
{
    return open(path, (mode == ADJ_OPEN_WRITE ? O_RDWR : O_RDONLY) | O_CLOEXEC | O_NONBLOCK);
}

gboolean adj_game_file_is_in_play(const char *path)
{
    int fd = open_path(path, ADJ_OPEN_READ);

    if (fd < 0)
        return FALSE;
    gboolean is_locked = adj_disk_is_locked(fd);
    close(fd);
    return is_locked;
}

static gboolean open_descriptor(AdjGameFile *file, GError **error)
{
    struct stat status;

    file->fd = open_path(file->path, file->mode);
    if (file->fd < 0 && file->mode == ADJ_OPEN_WRITE && errno != EISDIR) {
        int cause = errno;

        file->fd = open_path(file->path, ADJ_OPEN_READ);
        if (file->fd >= 0)
            return fail_as_read_only(file, cause, error);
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

    if (restored)
        file->size = file->end + (goffset) CLOSING_BYTES;
    return restored;
}

/* Gives the number of steps. The state is wound back to write the start, and on again. */
static guint write_contents(GString *text, const AdjGameContents *game)
{
    guint cursor = adj_history_cursor(game->history);
    guint length = adj_history_length(game->history);
    guint n_steps = length + (cursor < length ? 1 : 0);
    const AdjContext start = {.system = game->system, .state = game->state, .base_charts = game->base_charts};

    for (guint i = cursor; i > 0; i--)
        adj_state_revert(game->state, adj_history_entry(game->history, i - 1)->changes);
    adj_game_write_head(text, &start, game->seed, game->spent + adj_history_written(game->history) - n_steps);
    for (guint i = 0; i < cursor; i++)
        adj_state_apply(game->state, adj_history_entry(game->history, i)->changes, NULL);

    for (guint i = 0; i < length; i++)
        adj_game_write_entry(text, adj_history_entry(game->history, i));
    if (cursor < length)
        adj_game_write_travel(text, (int) cursor - (int) length);
    if (game->set_aside->len > 0)
        adj_game_write_aside(text, game->set_aside);
    return n_steps;
}

/* Carries on in a file that holds `text`. */
static void adopt(AdjGameFile *file, int fd, const GString *text, guint n_steps)
{
    if (file->fd >= 0)
        close(file->fd);
    file->fd = fd;
    file->mode = ADJ_OPEN_WRITE;
    file->size = (goffset) text->len;
    file->end = file->size - (goffset) CLOSING_BYTES;
    file->n_steps = n_steps;
    file->is_old = FALSE;
    g_clear_pointer(&file->attempt, g_free);
    g_checksum_reset(file->digest);
    g_checksum_update(file->digest, (const guchar *) text->str, file->end);
}

/* Replaces the file, in one step, by the game as it is in memory. */
static gboolean write_afresh(AdjGameFile *file, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *target = adj_disk_follow_links(file->path);
    g_auto(AdjDraft) draft = ADJ_DRAFT_INIT;
    guint n_steps = write_contents(text, file->contents);

    g_string_append(text, ADJ_GAME_CLOSING);
    if (!check_size((goffset) text->len, error))
        return FALSE;
    if (!adj_draft_begin(&draft, target, O_RDWR))
        return fail_to_write(file->path, errno, error);
    adj_draft_take_mode(&draft, target);
    if (!adj_disk_lock(draft.fd) || !adj_disk_write(draft.fd, 0, text->str, text->len) ||
        !adj_draft_replace(&draft, target))
        return fail_to_write(file->path, errno, error);
    adopt(file, g_steal_fd(&draft.fd), text, n_steps);
    return TRUE;
}

static gboolean mend(AdjGameFile *file, const AdjLoadReport *report, char **sentence, GError **error)
{
    if (file->mode == ADJ_OPEN_READ) {
        /* A writer mends the file as it opens it, so what looks torn now is an entry on its way. */
        if (!adj_disk_is_locked(file->fd))
            *sentence = adj_game_describe_damage(report, NULL);
        return TRUE;
    }

    g_autofree char *kept = adj_game_keep_damaged(file->fd, file->path, file->size, error);
    if (kept == NULL)
        return FALSE;
    *sentence = adj_game_describe_damage(report, kept);
    if (report->damage == ADJ_DAMAGE_WITHIN)
        return write_afresh(file, error);
    return restore_tail(file) || fail_to_write(file->path, errno, error);
}

static gboolean take_digest(AdjGameFile *file, GError **error)
{
    return file->mode == ADJ_OPEN_READ || adj_disk_digest(file->fd, file->end, file->digest) ||
           fail_to_write(file->path, errno, error);
}

AdjGameFile *adj_game_file_open(const char *path, AdjOpenMode mode, AdjProgress *progress,
                                AdjGameContents *contents, GError **error)
{
    g_autoptr(AdjGameFile) file = g_new0(AdjGameFile, 1);
    g_auto(AdjLoadReport) report = {0};

    *contents = (AdjGameContents){0};
    file->mode = mode;
    file->contents = contents;
    file->digest = g_checksum_new(G_CHECKSUM_MD5);
    set_path(file, path);
    if (!open_descriptor(file, error) ||
        !adj_game_load(file->fd, file->size, file->name, progress, contents, &report, error))
        return NULL;

    file->end = report.end;
    file->is_old = report.is_old;
    file->n_steps = report.n_steps;
    if (!take_digest(file, error) ||
        (report.damage != ADJ_DAMAGE_NONE && !mend(file, &report, &contents->repair, error))) {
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
    g_free(file->attempt);
    g_checksum_free(file->digest);
    g_free(file);
}

const char *adj_game_file_path(const AdjGameFile *file)
{
    return file->path;
}

/* Whether all past the last element is as we left it, or is the start of our own write that failed. */
static gboolean has_our_tail(const AdjGameFile *file, goffset size)
{
    if (size == file->size)
        return TRUE;
    if (file->attempt == NULL || size < file->end || size - file->end > (goffset) strlen(file->attempt))
        return FALSE;

    gsize length = (gsize) (size - file->end);
    g_autofree char *tail = g_malloc(length + 1);
    return pread(file->fd, tail, length, file->end) == (gssize) length &&
           (length <= CLOSING_BYTES || memcmp(tail, file->attempt, length) == 0);
}

static gboolean has_our_content(const AdjGameFile *file, goffset size)
{
    g_autoptr(GChecksum) ours = g_checksum_copy(file->digest);
    g_autoptr(GChecksum) found = g_checksum_new(G_CHECKSUM_MD5);

    return has_our_tail(file, size) && adj_disk_digest(file->fd, file->end, found) &&
           g_str_equal(g_checksum_get_string(ours), g_checksum_get_string(found));
}

static gboolean fail_as_gone(const AdjGameFile *file, GError **error)
{
    g_set_error(error, ADJ_ERROR, ADJ_ERROR_WRITE,
                _("The game cannot be saved, because “%s” has been moved, replaced or deleted."), file->name);
    return FALSE;
}

static gboolean fail_as_changed(const AdjGameFile *file, GError **error)
{
    g_set_error(error, ADJ_ERROR, ADJ_ERROR_WRITE,
                _("The game cannot be saved, because another program has changed “%s”."), file->name);
    return FALSE;
}

/* Takes over the file that has just been opened, if it is the game as we wrote it. */
static gboolean resume(AdjGameFile *file, GError **error)
{
    g_autoptr(GError) refusal = NULL;

    if (!lock(file, &refusal)) {
        g_set_error_literal(error, ADJ_ERROR, ADJ_ERROR_WRITE, refusal->message);
        return FALSE;
    }

    goffset size = lseek(file->fd, 0, SEEK_END);
    if (!has_our_content(file, size))
        return fail_as_changed(file, error);
    file->size = size;
    if (size != file->end + (goffset) CLOSING_BYTES && !restore_tail(file))
        return fail_to_write(file->path, errno, error);
    g_clear_pointer(&file->attempt, g_free);
    return TRUE;
}

static gboolean open_again(AdjGameFile *file, GError **error)
{
    int fd = open_path(file->path, ADJ_OPEN_WRITE);

    if (fd < 0)
        return errno == ENOENT ? fail_as_gone(file, error) : fail_to_write(file->path, errno, error);
    /* It may be the same file, whose lock we hold. */
    if (file->fd >= 0)
        close(file->fd);
    file->fd = fd;
    if (resume(file, error))
        return TRUE;
    close(g_steal_fd(&file->fd));
    return FALSE;
}

/* A stick that is put back may give the file its old inode, while our descriptor stays dead. So a write that
 * failed is reason enough to open it again. */
gboolean adj_game_file_check(AdjGameFile *file, GError **error)
{
    gboolean is_named = adj_disk_is_named(file->fd, file->path);

    if (is_named && file->attempt == NULL && lseek(file->fd, 0, SEEK_END) == file->size)
        return TRUE;
    if (file->mode == ADJ_OPEN_WRITE)
        return open_again(file, error);
    return is_named ? fail_as_changed(file, error) : fail_as_gone(file, error);
}

/* Writing to a file that has lost its name would succeed, and the action would be lost all the same. */
static gboolean check_writable(AdjGameFile *file, GError **error)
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

static gboolean raise_format(AdjGameFile *file, GError **error)
{
    g_autoptr(GChecksum) digest = g_checksum_new(G_CHECKSUM_MD5);

    if (!adj_game_raise_format(file->fd) || !adj_disk_digest(file->fd, file->end, digest))
        return fail_to_write(file->path, errno, error);
    g_checksum_free(file->digest);
    file->digest = g_steal_pointer(&digest);
    file->is_old = FALSE;
    return TRUE;
}

static gboolean append(AdjGameFile *file, GString *text, GError **error)
{
    gssize length = (gssize) text->len;

    if (!check_writable(file, error) || !check_element(text, error))
        return FALSE;
    /* Undos, and the entries that they took away, are what fills a file beyond its log. */
    if (file->n_steps >= ADJ_MAX_STEPS && !write_afresh(file, error))
        return FALSE;
    if (!check_size(file->end + length + (goffset) CLOSING_BYTES, error))
        return FALSE;

    g_string_append(text, ADJ_GAME_CLOSING);
    file->attempt = g_strdup(text->str);
    if (file->is_old && !raise_format(file, error))
        return FALSE;
    if (!write_tail(file, text->str, text->len)) {
        int cause = errno;

        restore_tail(file);
        return fail_to_write(file->path, cause, error);
    }
    g_clear_pointer(&file->attempt, g_free);
    g_checksum_update(file->digest, (const guchar *) text->str, length);
    file->end += length;
    file->size = file->end + (goffset) CLOSING_BYTES;
    return TRUE;
}

static gboolean append_step(AdjGameFile *file, GString *text, GError **error)
{
    if (!append(file, text, error))
        return FALSE;
    file->n_steps++;
    return TRUE;
}

static gboolean ends_game(const AdjEntry *entry)
{
    for (guint i = 0; i < entry->changes->len; i++) {
        const AdjChange *change = &g_array_index(entry->changes, AdjChange, i);

        if (change->key == ADJ_GAME_KEY && change->field == ADJ_GAME_OVER)
            return adj_value_equal(change->to, adj_flag(TRUE));
    }
    return FALSE;
}

static gboolean check_room(const AdjGameFile *file, gsize length, GError **error)
{
    if (adj_history_cursor(file->contents->history) < ADJ_MAX_ENTRIES &&
        file->size + (goffset) length <= ADJ_MAX_GAME_BYTES - RESERVED_BYTES)
        return TRUE;
    g_set_error(
        error, ADJ_ERROR, ADJ_ERROR_LIMIT,
        _("This game is full: it can have at most %1$d entries, in %2$d MiB. You can still undo, or end "
          "it. To play on, export its roster and start a new game from that."),
        ADJ_MAX_ENTRIES, ADJ_MAX_GAME_BYTES / ADJ_MEBIBYTE);
    return FALSE;
}

gboolean adj_game_file_add_entry(AdjGameFile *file, const AdjEntry *entry, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);

    adj_game_write_entry(text, entry);
    return (ends_game(entry) || check_room(file, text->len, error)) && append_step(file, text, error);
}

gboolean adj_game_file_add_travel(AdjGameFile *file, int steps, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);

    g_return_val_if_fail(steps != 0, FALSE);
    adj_game_write_travel(text, steps);
    return append_step(file, text, error);
}

gboolean adj_game_file_set_aside(AdjGameFile *file, const GPtrArray *lines, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);

    adj_game_write_aside(text, lines);
    return append(file, text, error);
}

gboolean adj_game_file_move_to(AdjGameFile *file, const char *path, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    guint n_steps = write_contents(text, file->contents);
    int fd = write_new(path, text, error);

    if (fd < 0)
        return FALSE;
    adopt(file, fd, text, n_steps);
    set_path(file, path);
    return TRUE;
}
