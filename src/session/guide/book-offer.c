#include "session/guide/book-offer.h"

#include <glib/gi18n-lib.h>

#include "model/error.h"
#include "systems/registry.h"

struct AdjBookOffer {
    AdjReference *reference;
    AdjOwnCharts *theirs;
    GPtrArray *books;  /* AdjOwnBook, which are theirs */
    AdjOwnCharts *his; /* as they were when the file was read, for wording the ways */
};

AdjBookOffer *adj_book_offer_read(AdjReference *reference, const char *path, GError **error)
{
    AdjOwnCharts *theirs = adj_own_charts_read(path, error);
    if (!theirs)
        return NULL;

    g_autoptr(AdjBookOffer) offer = g_new(AdjBookOffer, 1);
    *offer = (AdjBookOffer){g_object_ref(reference), theirs, adj_own_charts_offered(theirs),
                            adj_own_charts_current()};
    if (offer->books->len > 0)
        return g_steal_pointer(&offer);
    g_autofree char *name = g_filename_display_basename(path);
    adj_fail(error, _("“%s” has no changes to the charts in it."), name);
    return NULL;
}

void adj_book_offer_free(AdjBookOffer *offer)
{
    g_object_unref(offer->reference);
    g_ptr_array_unref(offer->books);
    adj_own_charts_free(offer->theirs);
    adj_own_charts_free(offer->his);
    g_free(offer);
}

static const AdjSystem *system_on_show(const AdjBookOffer *offer)
{
    return adj_reference_get_context(offer->reference)->system;
}

/* NULL for a game's book that he lacks. */
static const AdjOwnBook *open_book(const AdjBookOffer *offer, const AdjOwnCharts *own_charts)
{
    return adj_own_charts_find(own_charts, system_on_show(offer), adj_reference_get_book(offer->reference),
                               NULL);
}

static AdjOwnBook *counterpart(const AdjBookOffer *offer, const AdjOwnCharts *own_charts,
                               const AdjOwnBook *theirs)
{
    return adj_own_charts_counterpart(own_charts, theirs, open_book(offer, own_charts));
}

char *adj_book_offer_heading(const AdjBookOffer *offer)
{
    const AdjOwnBook *first = offer->books->pdata[0];
    guint count = offer->books->len;
    if (count > 1)
        return g_strdup_printf(ngettext("Import %u Book?", "Import %u Books?", count), count);
    return g_strdup_printf(_("Import “%s”?"), adj_book_title(first->name));
}

char *adj_book_offer_word_way(const AdjBookOffer *offer, AdjMergeWay way)
{
    static const char *const of_several[ADJ_N_MERGE_WAYS] = {
        [ADJ_MERGE_BESIDE] = N_("Add them as new books"),
        [ADJ_MERGE_REPLACE] = N_("Replace my books of the same names"),
        [ADJ_MERGE_OVER] = N_("Merge them into my books of the same names"),
    };
    const AdjOwnBook *theirs = offer->books->pdata[0];
    if (offer->books->len > 1)
        return g_strdup(_(of_several[way]));
    if (way == ADJ_MERGE_BESIDE) {
        g_autofree char *name = adj_own_charts_unused_name(offer->his, theirs->system, theirs->name);
        return g_strdup_printf(_("Add it as a new book, “%s”"), adj_book_title(name));
    }
    return g_strdup_printf(way == ADJ_MERGE_REPLACE ? _("Replace “%s”") : _("Merge it into “%s”"),
                           adj_book_title(counterpart(offer, offer->his, theirs)->name));
}

AdjMergeWay adj_book_offer_likely_way(const AdjBookOffer *offer)
{
    const AdjOwnBook *first = offer->books->pdata[0];
    if (g_str_equal(first->name, ADJ_FIRST_BOOK))
        return ADJ_MERGE_OVER;
    return adj_own_charts_find(offer->his, first->system, first->name, NULL) ? ADJ_MERGE_REPLACE
                                                                             : ADJ_MERGE_BESIDE;
}

/* The book of his that one of theirs goes into; NULL for a new one. Several must not all go into one. */
static AdjOwnBook *destination(const AdjBookOffer *offer, const AdjOwnCharts *own_charts,
                               const AdjOwnBook *theirs, AdjMergeWay way)
{
    if (way == ADJ_MERGE_BESIDE)
        return NULL;
    if (offer->books->len > 1)
        return adj_own_charts_find(own_charts, theirs->system, theirs->name, NULL);
    return counterpart(offer, own_charts, theirs);
}

gboolean adj_book_offer_concerns_game(const AdjBookOffer *offer, AdjMergeWay way)
{
    const AdjOwnBook *open = adj_reference_get_game(offer->reference) ? open_book(offer, offer->his) : NULL;
    for (guint i = 0; open && i < offer->books->len; i++)
        if (destination(offer, offer->his, offer->books->pdata[i], way) == open)
            return TRUE;
    return FALSE;
}

static const AdjOwnBook *merge(AdjOwnCharts *own_charts, const AdjOwnBook *theirs, AdjOwnBook *into,
                               AdjMergeWay way, GError **error)
{
    return adj_own_charts_merge(own_charts, theirs, into ? way : ADJ_MERGE_BESIDE, into, error);
}

/* Says whose the differences from `first` on are, where that is not plain. */
static void name_owner(const AdjBookOffer *offer, const AdjOwnBook *book, GPtrArray *differences, guint first)
{
    g_autoptr(AdjCharts) rules = adj_systems_charts(book->system);
    g_autoptr(GString) owner = g_string_new(NULL);
    if (book->system != system_on_show(offer))
        g_string_append_printf(owner, "%s · ", adj_translate(rules->name));
    if (offer->books->len > 1)
        g_string_append_printf(owner, "%s · ", adj_book_title(book->name));
    for (guint i = first; i < differences->len; i++) {
        AdjDifference *difference = differences->pdata[i];
        g_autofree char *place = difference->place;
        difference->place = g_strconcat(owner->str, place, NULL);
    }
}

GPtrArray *adj_book_offer_preview(const AdjBookOffer *offer, AdjMergeWay way, GError **error)
{
    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_current();
    g_autoptr(GPtrArray) differences = adj_differences_new();
    for (guint i = 0; i < offer->books->len; i++) {
        const AdjOwnBook *theirs = offer->books->pdata[i];
        AdjOwnBook *into = destination(offer, own_charts, theirs, way);
        g_autoptr(AdjOwnBook) was =
            into ? adj_own_book_copy(into) : adj_own_book_new(theirs->system, theirs->name);
        const AdjOwnBook *is = merge(own_charts, theirs, into, way, error);
        if (!is)
            return NULL;
        guint first = differences->len;
        adj_differences_find(was, is, differences);
        name_owner(offer, is, differences, first);
    }
    return g_steal_pointer(&differences);
}

gboolean adj_book_offer_take(const AdjBookOffer *offer, AdjMergeWay way, GError **error)
{
    g_autoptr(AdjOwnCharts) own_charts = adj_own_charts_hold(error);
    const char *to_open = adj_reference_get_book(offer->reference);
    if (!own_charts)
        return FALSE;
    for (guint i = 0; i < offer->books->len; i++) {
        const AdjOwnBook *theirs = offer->books->pdata[i];
        const AdjOwnBook *taken =
            merge(own_charts, theirs, destination(offer, own_charts, theirs, way), way, error);
        if (!taken)
            return FALSE;
        if (taken->system == system_on_show(offer))
            to_open = taken->name;
    }
    if (!adj_own_charts_keep(own_charts, error))
        return FALSE;
    if (!adj_reference_get_game(offer->reference))
        adj_reference_open_book(offer->reference, to_open);
    return TRUE;
}
