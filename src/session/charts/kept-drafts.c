#include "session/charts/kept-drafts.h"

#include "engine/system.h"
#include "model/text.h"

/* A draft is a group, named by its id. */
#define TEXT "text"
#define REASON "reason"

const char *adj_drafts_owner(AdjReference *reference)
{
    g_autofree char *book =
        g_compute_checksum_for_string(G_CHECKSUM_SHA1, adj_reference_get_book(reference), -1);
    g_autofree char *owner = g_strjoin("-", adj_reference_get_context(reference)->system->id, book, NULL);

    return adj_intern(owner);
}

static char *file_path(const char *owner, AdjDraftsKind kind)
{
    g_autofree char *name =
        g_strconcat(owner, kind == ADJ_DRAFTS_OF_PARTS ? "-parts.ini" : "-values.ini", NULL);

    return g_build_filename(g_get_user_state_dir(), "adjutant", "drafts", name, NULL);
}

void adj_drafts_load(GHashTable *drafts, const char *owner, AdjDraftsKind kind)
{
    g_autofree char *path = file_path(owner, kind);
    g_autoptr(GKeyFile) file = g_key_file_new();

    g_hash_table_remove_all(drafts);
    if (!g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL))
        return;

    g_auto(GStrv) ids = g_key_file_get_groups(file, NULL);
    for (char **id = ids; *id; id++) {
        g_autofree char *text = g_key_file_get_string(file, *id, TEXT, NULL);

        if (!text)
            continue;
        adj_drafts_put(drafts, *id, text);
        ((AdjDraft *) g_hash_table_lookup(drafts, *id))->reason =
            g_key_file_get_string(file, *id, REASON, NULL);
    }
}

static char *write_drafts(GHashTable *drafts)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autoptr(GList) ids = g_list_sort(g_hash_table_get_keys(drafts), (GCompareFunc) g_strcmp0);

    for (const GList *id = ids; id; id = id->next) {
        const AdjDraft *draft = g_hash_table_lookup(drafts, id->data);

        g_key_file_set_string(file, id->data, TEXT, draft->text);
        if (draft->reason)
            g_key_file_set_string(file, id->data, REASON, draft->reason);
    }
    return g_key_file_to_data(file, NULL, NULL);
}

gboolean adj_drafts_keep(GHashTable *drafts, const char *owner, AdjDraftsKind kind, GError **error)
{
    g_autofree char *path = file_path(owner, kind);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *text = write_drafts(drafts);
    g_autofree char *kept = NULL;

    g_file_get_contents(path, &kept, NULL, NULL);
    if (g_str_equal(text, kept ? kept : ""))
        return TRUE;
    g_mkdir_with_parents(folder, 0700);
    return g_file_set_contents(path, text, -1, error);
}
