#include "session/guide/books.h"

#include <glib/gi18n-lib.h>

static const AdjSystem *system_of(AdjReference *reference)
{
    return adj_reference_get_context(reference)->system;
}

/* NULL when `own_charts` is, which leaves alone the error that it came with. */
static AdjOwnBook *find(AdjReference *reference, const AdjOwnCharts *own_charts, const char *name,
                        GError **error)
{
    return own_charts ? adj_own_charts_find(own_charts, system_of(reference), name, error) : NULL;
}

/* The values of some patches, by their interned ids. */
static GHashTable *by_id(const GArray *patches)
{
    GHashTable *values = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < patches->len; i++) {
        const AdjPatch *patch = &g_array_index(patches, AdjPatch, i);
        g_hash_table_insert(values, ADJ_BORROWED(patch->id), ADJ_BORROWED(patch->value));
    }
    return values;
}

/* The patches that make the game's copy agree with his book, but for what its house rules stand in place of.
 */
static GArray *patches_to_agree(const AdjState *state, const AdjOwnBook *book)
{
    g_autoptr(GArray) copy = adj_state_layer(state, ADJ_LAYER_USUAL);
    g_autoptr(GArray) house = adj_state_layer(state, ADJ_LAYER_HOUSE);
    g_autoptr(GHashTable) in_copy = by_id(copy);
    g_autoptr(GHashTable) in_house = by_id(house);
    g_autoptr(GHashTable) in_book = by_id(book->patches);
    GArray *patches = adj_patches_new();

    for (guint i = copy->len; i > 0; i--) {
        const char *id = g_array_index(copy, AdjPatch, i - 1).id;
        if (!g_hash_table_contains(in_book, id) && !g_hash_table_contains(in_house, id))
            adj_patches_add(patches, id, ADJ_PATCH_OURS);
    }
    for (guint i = 0; i < book->patches->len; i++) {
        const AdjPatch *patch = &g_array_index(book->patches, AdjPatch, i);
        if (g_hash_table_lookup(in_copy, patch->id) != patch->value &&
            !g_hash_table_contains(in_house, patch->id))
            g_array_append_vals(patches, patch, 1);
    }
    return patches;
}

static char *word_detail(const AdjOwnBook *book, gboolean is_of_game)
{
    guint count = book->patches->len;
    g_autofree char *changes = g_strdup_printf(ngettext("%u change", "%u changes", count), count);
    GString *detail = g_string_new(NULL);
    if (is_of_game)
        g_string_append_printf(detail, "%s · ", _("This game’s"));
    if (book->is_usual)
        g_string_append_printf(detail, "%s · ", C_("book", "Usual"));
    g_string_append(detail, count > 0 ? changes : _("Nothing entered yet"));
    return g_string_free(detail, FALSE);
}

static void compare_copy(AdjReference *reference, const AdjOwnBook *book, AdjBookListing *listing)
{
    const char *title = adj_book_title(book ? book->name : adj_reference_get_book(reference));
    if (!book) {
        listing->copy = ADJ_COPY_ALONE;
        listing->notice = g_strdup_printf(_("This game is played by “%s”, which is not among your books. "
                                            "Changes to it hold in this game alone."),
                                          title);
        return;
    }
    g_autoptr(GArray) patches = patches_to_agree(adj_reference_get_context(reference)->state, book);
    if (patches->len == 0)
        return;
    listing->copy = ADJ_COPY_DIFFERS;
    listing->notice = g_strdup_printf(_("This game’s copy of “%s” differs from yours."), title);
}

AdjBookListing *adj_books_list(AdjReference *reference)
{
    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_current();
    g_autoptr(GPtrArray) books = adj_own_charts_books(own_charts, system_of(reference));
    const AdjOwnBook *open = find(reference, own_charts, adj_reference_get_book(reference), NULL);
    gboolean has_game = adj_reference_get_game(reference) != NULL;
    AdjBookListing *listing = g_new0(AdjBookListing, 1);

    listing->books = g_array_new(FALSE, FALSE, sizeof(AdjListedBook));
    listing->problem = g_strdup(adj_own_charts_problem(own_charts));
    for (guint i = 0; i < books->len; i++) {
        const AdjOwnBook *book = books->pdata[i];
        AdjListedBook listed = {book->name, word_detail(book, has_game && book == open), book->is_usual,
                                book == open};
        g_array_append_val(listing->books, listed);
    }
    if (has_game)
        compare_copy(reference, open, listing);
    return listing;
}

void adj_book_listing_free(AdjBookListing *listing)
{
    for (guint i = 0; i < listing->books->len; i++)
        g_free(g_array_index(listing->books, AdjListedBook, i).detail);
    g_array_unref(listing->books);
    g_free(listing->notice);
    g_free(listing->problem);
    g_free(listing);
}

char *adj_books_suggest_name(AdjReference *reference, const char *source)
{
    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_current();
    return adj_own_charts_unused_name(own_charts, system_of(reference), source ? source : _("New book"));
}

/* Saves his books, and with no game goes on to the one named, or with NULL reads the open one again. */
static gboolean keep(AdjReference *reference, AdjOwnCharts *own_charts, const char *name, GError **error)
{
    if (!adj_own_charts_keep(own_charts, error))
        return FALSE;
    if (!adj_reference_get_game(reference))
        adj_reference_open_book(reference, name ? name : adj_reference_get_book(reference));
    return TRUE;
}

gboolean adj_books_add(AdjReference *reference, const char *source, const char *name, GError **error)
{
    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_hold(error);
    if (!own_charts)
        return FALSE;
    g_autoptr(AdjOwnBook) blank = adj_own_book_new(system_of(reference), ADJ_FIRST_BOOK);
    const AdjOwnBook *model = source ? find(reference, own_charts, source, error) : blank;
    const AdjOwnBook *added = model ? adj_own_charts_add(own_charts, model, name, error) : NULL;
    return added && keep(reference, own_charts, added->name, error);
}

gboolean adj_books_rename(AdjReference *reference, const char *name, const char *new_name, GError **error)
{
    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_hold(error);
    AdjOwnBook *book = find(reference, own_charts, name, error);
    return book && adj_own_charts_rename(own_charts, book, new_name, error) &&
           keep(reference, own_charts, NULL, error);
}

gboolean adj_books_delete(AdjReference *reference, const char *name, GError **error)
{
    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_hold(error);
    AdjOwnBook *book = find(reference, own_charts, name, error);
    if (!book)
        return FALSE;
    adj_own_charts_remove(own_charts, book);
    return keep(reference, own_charts, NULL, error);
}

gboolean adj_books_make_usual(AdjReference *reference, const char *name, GError **error)
{
    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_hold(error);
    AdjOwnBook *book = find(reference, own_charts, name, error);
    if (!book)
        return FALSE;
    adj_own_charts_make_usual(own_charts, book);
    return keep(reference, own_charts, NULL, error);
}

gboolean adj_books_export(AdjReference *reference, const char *name, const char *path, GError **error)
{
    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_current();
    const AdjOwnBook *book = find(reference, own_charts, name, error);
    return book && adj_own_book_export(book, path, error);
}

gboolean adj_books_keep_copy(AdjReference *reference, GError **error)
{
    g_autoptr(AdjOwnBook) copy = adj_own_book_of_game(adj_reference_get_context(reference));
    if (!adj_own_book_check(copy, error))
        return FALSE;
    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_hold(error);
    return own_charts && adj_own_charts_add(own_charts, copy, copy->name, error) &&
           adj_own_charts_keep(own_charts, error);
}

gboolean adj_books_update_copy(AdjReference *reference, GError **error)
{
    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_current();
    const AdjOwnBook *book = find(reference, own_charts, adj_reference_get_book(reference), error);
    if (!book)
        return FALSE;
    g_autoptr(GArray) patches = patches_to_agree(adj_reference_get_context(reference)->state, book);
    return adj_reference_amend_layer(reference, ADJ_LAYER_USUAL, patches, error);
}
