#include "files/roster/roster.h"

#include <glib/gi18n-lib.h>

#include "files/input.h"
#include "model/error.h"
#include "model/text.h"
#include "model/value.h"

static void source_clear(gpointer source)
{
    g_bytes_unref(((AdjRosterSource *) source)->bytes);
}

/* Once filled it is never changed, so that the copies of an import can share it. */
static GArray *sources_new(void)
{
    GArray *sources = g_array_new(FALSE, FALSE, sizeof(AdjRosterSource));

    g_array_set_clear_func(sources, source_clear);
    return sources;
}

static void add_source(GArray *sources, AdjRosterSource source)
{
    g_bytes_ref(source.bytes);
    g_array_append_val(sources, source);
}

static gboolean read_source(GArray *sources, const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = adj_input_read(path, error);
    g_autofree char *name = g_filename_display_basename(path);

    if (bytes == NULL)
        return FALSE;
    add_source(sources, (AdjRosterSource){adj_intern(path), adj_intern(name), bytes});
    return TRUE;
}

static AdjImport *import_of(GArray *sources)
{
    AdjImport *import = g_new0(AdjImport, 1);

    import->sources = g_array_ref(sources);
    import->sheets = g_ptr_array_new();
    import->maps = g_ptr_array_new();
    import->means = g_ptr_array_new();
    import->take_the_rest = TRUE;
    import->picks = g_array_new(FALSE, FALSE, sizeof(AdjPick));
    import->retyped = g_array_new(FALSE, FALSE, sizeof(AdjCellMend));
    import->taken = g_array_new(FALSE, FALSE, sizeof(AdjTakenLine));
    return import;
}

AdjImport *adj_import_new(GBytes *bytes)
{
    g_autoptr(GArray) sources = sources_new();

    add_source(sources, (AdjRosterSource){.bytes = bytes});
    return import_of(sources);
}

AdjImport *adj_import_afresh(const AdjImport *import)
{
    AdjImport *fresh = import_of(import->sources);

    fresh->answers.takes_offers = import->answers.takes_offers;
    return fresh;
}

static void add_all(GPtrArray *list, const char *const *strings)
{
    for (; strings != NULL && *strings != NULL; strings++)
        g_ptr_array_add(list, ADJ_BORROWED(adj_intern(*strings)));
}

static gboolean skip_lines(AdjImport *import, const char *const *lines, GError **error)
{
    for (; lines != NULL && *lines != NULL; lines++) {
        const char *mark = strrchr(*lines, '!');
        g_autofree char *within = mark != NULL ? g_strndup(*lines, (gsize) (mark - *lines)) : NULL;
        guint64 line = 0;

        if (!g_ascii_string_to_unsigned(mark != NULL ? mark + 1 : *lines, 10, 1, G_MAXINT, &line, NULL))
            return adj_fail(error, _("“%s” is not the number of a line."), *lines);
        adj_import_retype(
            import,
            (AdjCellMend){.line = (guint) line, .column = ADJ_LEAVE_ROW, .within = adj_intern(within)});
    }
    return TRUE;
}

AdjImport *adj_import_open(const char *path, const AdjRosterOptions *options, GError **error)
{
    return adj_import_open_all((const char *[]){path, NULL}, options, error);
}

AdjImport *adj_import_open_all(const char *const *paths, const AdjRosterOptions *options, GError **error)
{
    g_return_val_if_fail(paths[0] != NULL, NULL);

    g_autoptr(GArray) sources = sources_new();
    for (guint i = 0; paths[i] != NULL; i++) {
        if (i == ADJ_MAX_SOURCES) {
            g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT,
                        _("At most %d rosters can be brought in together."), ADJ_MAX_SOURCES);
            return NULL;
        }
        if (!read_source(sources, paths[i], error))
            return NULL;
    }

    g_autoptr(AdjImport) import = import_of(sources);
    import->answers = options->answers;
    add_all(import->sheets, options->sheets);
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

    g_array_ref(copy->sources);
    copy->sheets = g_ptr_array_copy(import->sheets, NULL, NULL);
    copy->maps = g_ptr_array_copy(import->maps, NULL, NULL);
    copy->means = g_ptr_array_copy(import->means, NULL, NULL);
    copy->picks = g_array_copy(import->picks);
    copy->retyped = g_array_copy(import->retyped);
    copy->taken = g_array_copy(import->taken);
    return copy;
}

void adj_import_free(AdjImport *import)
{
    g_array_unref(import->sources);
    g_ptr_array_unref(import->sheets);
    g_ptr_array_unref(import->maps);
    g_ptr_array_unref(import->means);
    g_array_unref(import->picks);
    g_array_unref(import->retyped);
    g_array_unref(import->taken);
    g_free(import);
}

gboolean adj_import_reread(AdjImport *import, GError **error)
{
    g_autoptr(GArray) fresh = sources_new();

    for (guint i = 0; i < import->sources->len; i++) {
        const AdjRosterSource *source = &g_array_index(import->sources, AdjRosterSource, i);

        if (source->path == NULL)
            add_source(fresh, *source);
        else if (!read_source(fresh, source->path, error))
            return FALSE;
    }
    g_array_unref(import->sources);
    import->sources = g_steal_pointer(&fresh);
    return TRUE;
}

void adj_import_answer(AdjImport *import, AdjTopic topic, const char *value)
{
    import->answers.values[topic] = adj_intern(value);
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

        if (old->line == retyping.line && old->row_hash == retyping.row_hash &&
            old->within == retyping.within &&
            MAX(old->column, ADJ_TAKE_ROW) == MAX(retyping.column, ADJ_TAKE_ROW))
            g_array_remove_index(import->retyped, i - 1);
    }
    retyping.text = adj_intern(clean);
    g_array_append_val(import->retyped, retyping);
}
