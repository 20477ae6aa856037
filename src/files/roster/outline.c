#include "files/roster/outline.h"

#include <glib/gi18n-lib.h>

#include "files/columns/problem.h"
#include "files/problems.h"
#include "model/text.h"

static void branch_free(gpointer data)
{
    AdjBranch *branch = data;

    g_clear_pointer(&branch->children, g_ptr_array_unref);
    g_free(branch);
}

static AdjBranch *add_branch(AdjBranch *parent, const char *name, const char *path)
{
    AdjBranch *branch = g_new0(AdjBranch, 1);

    branch->parent = parent;
    branch->name = adj_intern(name);
    branch->path = adj_intern(path);
    if (path != NULL)
        branch->children = g_ptr_array_new_with_free_func(branch_free);
    if (parent != NULL)
        g_ptr_array_add(parent->children, branch);
    return branch;
}

AdjOutline *adj_outline_new(void)
{
    AdjOutline *outline = g_new0(AdjOutline, 1);

    outline->root = add_branch(NULL, "", "");
    outline->formations = g_ptr_array_new();
    outline->rows = g_ptr_array_new();
    outline->places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return outline;
}

void adj_outline_free(AdjOutline *outline)
{
    branch_free(outline->root);
    g_ptr_array_unref(outline->formations);
    g_ptr_array_unref(outline->rows);
    g_hash_table_unref(outline->places);
    g_free(outline);
}

AdjBranch *adj_outline_formation(AdjOutline *outline, AdjBranch *parent, AdjLevel level, const char *name)
{
    g_autofree char *folded = adj_text_fold(name);
    g_autofree char *place = g_strdup_printf("%p %u %s", (void *) parent, level, folded);
    AdjBranch *formation = g_hash_table_lookup(outline->places, place);

    if (formation != NULL)
        return formation;

    g_autofree char *path = g_strconcat(parent->path, parent->parent != NULL ? "/" : "", folded, NULL);
    formation = add_branch(parent, name, path);
    formation->level = level;
    g_ptr_array_add(outline->formations, formation);
    g_hash_table_insert(outline->places, g_steal_pointer(&place), formation);
    return formation;
}

AdjBranch *adj_outline_add_row(AdjOutline *outline, AdjBranch *parent, guint row, const char *name)
{
    AdjBranch *branch = add_branch(parent, name, NULL);

    branch->row = row;
    branch->n_rows = 1;
    g_ptr_array_add(outline->rows, branch);
    return branch;
}

static gboolean is_called(const AdjBranch *branch, const char *name)
{
    g_autofree char *own = adj_text_fold(branch->name);
    g_autofree char *wanted = adj_text_fold(name);

    return g_str_equal(own, wanted);
}

/* The last name is its own, and the others are of formations above it, in order. */
static gboolean answers_to(const AdjBranch *formation, GStrv names)
{
    guint left = g_strv_length(names);

    if (left == 0 || !is_called(formation, names[left - 1]))
        return FALSE;
    for (const AdjBranch *above = formation; above->parent != NULL && left > 0; above = above->parent)
        left -= is_called(above, names[left - 1]) ? 1 : 0;
    return left == 0;
}

static char *shown_path(const AdjBranch *formation)
{
    GString *path = g_string_new(formation->name);

    for (const AdjBranch *above = formation->parent; above->parent != NULL; above = above->parent)
        g_string_prepend(g_string_prepend_c(path, '/'), above->name);
    return g_string_free(path, FALSE);
}

/* The folded path of the one formation that is meant, or NULL. */
static const char *find_path(const AdjOutline *outline, const char *wanted, GPtrArray *problems)
{
    g_auto(GStrv) names = g_strsplit(wanted, "/", -1);
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
    const char *path = NULL;

    for (guint i = 0; i < outline->formations->len; i++) {
        const AdjBranch *formation = outline->formations->pdata[i];

        if (answers_to(formation, names)) {
            path = formation->path;
            g_ptr_array_add(found, shown_path(formation));
        }
    }
    if (found->len == 1)
        return path;

    g_autofree char *list = adj_strings_join(found, ", ");
    if (found->len == 0)
        adj_roster_problems_add(problems, _("The roster has no formation “%s” to take."), wanted);
    else
        adj_roster_problems_add(problems, _("“%s” could be any of these: %s."), wanted, list);
    return NULL;
}

void adj_outline_pick(AdjOutline *outline, AdjImport *import, GPtrArray *problems)
{
    g_autoptr(GHashTable) picks = g_hash_table_new(NULL, NULL); /* from every path to its pick, or NULL */

    for (guint i = 0; i < outline->formations->len; i++)
        g_hash_table_insert(picks, ADJ_BORROWED(((AdjBranch *) outline->formations->pdata[i])->path), NULL);
    for (guint i = 0; i < import->picks->len; i++) {
        AdjPick *pick = &g_array_index(import->picks, AdjPick, i);
        g_autofree char *folded = adj_text_fold(pick->path);
        const char *path = adj_intern(folded);

        if (!g_hash_table_contains(picks, path))
            path = find_path(outline, pick->path, problems);
        pick->path = path != NULL ? path : pick->path;
        g_hash_table_insert(picks, ADJ_BORROWED(path), pick);
    }

    outline->root->take = import->take_the_rest;
    for (guint i = 0; i < outline->formations->len; i++) {
        AdjBranch *formation = outline->formations->pdata[i];
        const AdjPick *pick = g_hash_table_lookup(picks, formation->path);

        formation->take = pick != NULL ? pick->take : formation->parent->take;
    }
    for (guint i = 0; i < outline->rows->len; i++) {
        AdjBranch *row = outline->rows->pdata[i];

        /* A row with no side may belong to a formation that is taken. */
        row->take = row->parent->take || row->parent == outline->root;
    }
}

void adj_outline_total(AdjOutline *outline)
{
    for (guint i = 0; i < outline->rows->len; i++) {
        AdjBranch *row = outline->rows->pdata[i];

        row->n_taken = row->take ? 1 : 0;
        for (AdjBranch *above = row->parent; above != NULL; above = above->parent) {
            above->n_rows++;
            above->n_taken += row->n_taken;
            above->n_faulty += row->n_faulty;
            above->men += row->men;
        }
    }
}

gboolean adj_branch_is_within(const AdjBranch *branch, const AdjBranch *above)
{
    while (branch != NULL && branch != above)
        branch = branch->parent;
    return branch != NULL;
}
