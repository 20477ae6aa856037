#include "files/game/repair.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <unistd.h>

#include "files/disk.h"
#include "files/game/format.h"
#include "model/error.h"

char *adj_game_keep_damaged(int fd, const char *path, goffset size, GError **error)
{
    g_autofree char *kept = g_strconcat(path, ".damaged", NULL);
    g_auto(AdjDraft) copy = ADJ_DRAFT_INIT;
    gboolean goes_on = adj_draft_begin(&copy, path, O_WRONLY);

    if (goes_on) {
        adj_draft_take_mode(&copy, path);
        goes_on = adj_disk_copy(fd, copy.fd, size);
    }
    for (guint number = 2; goes_on; number++) {
        if (adj_draft_publish(&copy, kept))
            return g_steal_pointer(&kept);
        goes_on = errno == EEXIST;
        if (goes_on) {
            g_free(kept);
            kept = g_strdup_printf("%s.damaged-%u", path, number);
        }
    }

    const char *cause = g_strerror(errno);
    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, ADJ_ERROR, ADJ_ERROR_WRITE,
                _("“%s” is damaged, and was not repaired because no copy could be kept beside it: %s."), name,
                cause);
    return NULL;
}

static char *describe_dropped(const AdjLoadReport *report)
{
    if (report->n_dropped == 0 && report->damage == ADJ_DAMAGE_AT_END)
        return g_strdup(_("Only the damaged end of the file was dropped."));
    if (report->n_dropped == 0)
        return g_strdup(_("No entry was dropped."));
    return g_strdup_printf(ngettext("%u entry was dropped, and all the others stand.",
                                    "%u entries were dropped, and all the others stand.", report->n_dropped),
                           report->n_dropped);
}

static char *describe_kept(const char *kept)
{
    if (kept == NULL)
        return g_strdup(_("The file itself has not been changed."));

    g_autofree char *name = g_filename_display_basename(kept);
    return g_strdup_printf(_("The file as it was is kept beside it as “%s”."), name);
}

char *adj_game_describe_damage(const AdjLoadReport *report, const char *kept)
{
    g_autofree char *dropped = describe_dropped(report);
    g_autofree char *where = describe_kept(kept);
    GString *account = g_string_new(NULL);

    g_string_printf(account, "%s %s %s", _("The game’s file was damaged."), dropped, where);
    for (guint i = 0; i < report->losses->len; i++)
        g_string_append_printf(account, "\n%s", (const char *) report->losses->pdata[i]);
    return g_string_free(account, FALSE);
}

gboolean adj_game_raise_format(int fd)
{
    G_STATIC_ASSERT(ADJ_GAME_FORMAT < 10);
    char head[BUFSIZ] = "";
    g_autoptr(GRegex) number =
        g_regex_new("<" ADJ_GAME_ROOT "\\b[^>]*\\sformat\\s*=\\s*[\"']0*(\\d)", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    const char digit = '0' + ADJ_GAME_FORMAT;
    int offset = 0;

    if (pread(fd, head, sizeof head - 1, 0) < 0)
        return FALSE;
    errno = EINVAL;
    return g_regex_match(number, head, 0, &match) && g_match_info_fetch_pos(match, 1, &offset, NULL) &&
           adj_disk_write(fd, offset, &digit, 1) && fdatasync(fd) == 0;
}
