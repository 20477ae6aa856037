#include "files/roster/roster.h"

#include <glib/gi18n-lib.h>

#include "files/input.h"
#include "model/error.h"
#include "model/text.h"
#include "model/value.h"

AdjImport *adj_import_new(GBytes *bytes)
{
    AdjImport *import = g_new0(AdjImport, 1);

    import->bytes = g_bytes_ref(bytes);
    import->maps = g_ptr_array_new();
    import->means = g_ptr_array_new();
    import->take_the_rest = TRUE;
    import->picks = g_array_new(FALSE, FALSE, sizeof(AdjPick));
    import->retyped = g_array_new(FALSE, FALSE, sizeof(AdjCellMend));
    return import;
}

static void add_all(GPtrArray *list, const char *const *strings)
{
    for (; strings != NULL && *strings != NULL; strings++)
        g_ptr_array_add(list, ADJ_BORROWED(adj_intern(*strings)));
}

static gboolean skip_lines(AdjImport *import, const char *const *lines, GError **error)
{
    for (; lines != NULL && *lines != NULL; lines++) {
        guint64 line = 0;

        if (!g_ascii_string_to_unsigned(*lines, 10, 1, G_MAXINT, &line, NULL))
            return adj_fail(error, _("“%s” is not the number of a line."), *lines);
        adj_import_retype(import, (AdjCellMend){.line = (guint) line, .column = ADJ_LEAVE_ROW});
    }
    return TRUE;
}

AdjImport *adj_import_open(const char *path, const AdjRosterOptions *options, GError **error)
{
    g_autoptr(GBytes) bytes = adj_input_read(path, error);

    if (bytes == NULL)
        return NULL;

    g_autoptr(AdjImport) import = adj_import_new(bytes);
    import->encoding = adj_intern(options->encoding);
    add_all(import->maps, options->maps);
    add_all(import->means, options->means);
    for (const char *const *only = options->only; only != NULL && *only != NULL; only++) {
        AdjPick pick = {adj_intern(*only), TRUE};

        g_array_append_val(import->picks, pick);
        import->take_the_rest = FALSE;
    }
    return skip_lines(import, options->skips, error) ? g_steal_pointer(&import) : NULL;
}

AdjImport *adj_import_copy(const AdjImport *import)
{
    AdjImport *copy = g_memdup2(import, sizeof *import);

    g_bytes_ref(copy->bytes);
    copy->maps = g_ptr_array_copy(import->maps, NULL, NULL);
    copy->means = g_ptr_array_copy(import->means, NULL, NULL);
    copy->picks = g_array_copy(import->picks);
    copy->retyped = g_array_copy(import->retyped);
    return copy;
}

void adj_import_free(AdjImport *import)
{
    g_bytes_unref(import->bytes);
    g_ptr_array_unref(import->maps);
    g_ptr_array_unref(import->means);
    g_array_unref(import->picks);
    g_array_unref(import->retyped);
    g_free(import);
}

gboolean adj_import_reread(AdjImport *import, const char *path, GError **error)
{
    GBytes *bytes = adj_input_read(path, error);

    if (bytes == NULL)
        return FALSE;
    g_bytes_unref(import->bytes);
    import->bytes = bytes;
    return TRUE;
}

void adj_import_mean(AdjImport *import, const char *field, const char *word, const char *meaning)
{
    g_autofree char *plain = g_strdelimit(g_strdup(word), "=", ' ');
    g_autofree char *said = g_strdup_printf("%s:%s=%s", field, plain, meaning);

    g_ptr_array_add(import->means, ADJ_BORROWED(adj_intern(said)));
}

void adj_import_retype(AdjImport *import, AdjCellMend retyping)
{
    g_autofree char *clean = adj_text_clean(retyping.text != NULL ? retyping.text : "");

    for (guint i = import->retyped->len; i > 0; i--) {
        const AdjCellMend *old = &g_array_index(import->retyped, AdjCellMend, i - 1);

        if (old->line == retyping.line &&
            MAX(old->column, ADJ_TAKE_ROW) == MAX(retyping.column, ADJ_TAKE_ROW))
            g_array_remove_index(import->retyped, i - 1);
    }
    retyping.text = adj_intern(clean);
    g_array_append_val(import->retyped, retyping);
}
