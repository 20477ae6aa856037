#include "files/game/repair.h"

#include <errno.h>
#include <glib/gi18n-lib.h>

#include "files/game/format.h"
#include "model/error.h"

enum { HEAD_BYTES = 8192 };

char *adj_game_keep_damaged(const AdjFile *file, const char *path, goffset size, GError **error)
{
    g_autofree char *kept = g_strconcat(path, ".damaged", NULL);
    g_autoptr(GError) cause = NULL;
    g_autoptr(AdjFile) copy = adj_file_new_copy(file, path, size, &cause);

    for (guint number = 2; copy != NULL; number++) {
        if (adj_file_publish(copy, kept, &cause))
            return g_steal_pointer(&kept);
        if (cause->code != G_FILE_ERROR_EXIST)
            break;
        g_clear_error(&cause);
        g_free(kept);
        kept = g_strdup_printf("%s.damaged-%u", path, number);
    }

    g_autofree char *name = g_filename_display_name(path);
    g_set_error(error, ADJ_ERROR, ADJ_ERROR_WRITE,
                _("“%s” is damaged, and was not repaired because no copy could be kept beside it: %s."), name,
                cause->message);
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

gboolean adj_game_raise_format(AdjFile *file, GError **cause)
{
    G_STATIC_ASSERT(ADJ_GAME_FORMAT < 10);
    char head[HEAD_BYTES] = "";
    g_autoptr(GRegex) number =
        g_regex_new("<" ADJ_GAME_ROOT "\\b[^>]*\\sformat\\s*=\\s*[\"']0*(\\d)", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    const char digit = '0' + ADJ_GAME_FORMAT;
    int offset = 0;

    if (adj_file_read_at(file, 0, head, sizeof head - 1, cause) < 0)
        return FALSE;
    if (!g_regex_match(number, head, 0, &match) || !g_match_info_fetch_pos(match, 1, &offset, NULL)) {
        g_set_error_literal(cause, G_FILE_ERROR, G_FILE_ERROR_INVAL, g_strerror(EINVAL));
        return FALSE;
    }
    return adj_file_write_at(file, offset, &digit, 1, cause) && adj_file_sync(file, cause);
}
