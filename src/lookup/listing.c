#include "lookup/listing.h"

#include <glib/gi18n-lib.h>

typedef struct {
    AdjLookupListing *listing;
    AdjMeasure measure;
    GHashTable *cited;
} Lister;

static void rest_on(Lister *lister, const AdjCell *cell)
{
    if (cell && cell->id && cell->source == ADJ_STAND_IN &&
        g_hash_table_add(lister->cited, ADJ_BORROWED(cell->id)))
        g_ptr_array_add(lister->listing->stand_ins, ADJ_BORROWED(cell->id));
}

static void rest_on_all(Lister *lister, const GPtrArray *cells)
{
    for (guint i = 0; i < cells->len; i++)
        rest_on(lister, cells->pdata[i]);
}

/* It copies what the line shows and its detail. */
static void add_line(Lister *lister, AdjLookupLine line)
{
    if (line.shown)
        line.shown = g_string_chunk_insert(lister->listing->texts, line.shown);
    if (line.detail)
        line.detail = g_string_chunk_insert(lister->listing->texts, line.detail);
    g_array_append_val(lister->listing->lines, line);
}

static void add_heading(Lister *lister, const char *label, AdjSource source)
{
    add_line(lister, (AdjLookupLine){ADJ_LINE_HEADING, label, .source = source});
}

static void add_band(Lister *lister, const AdjLookupWeapon *weapon, const AdjLookupBand *band)
{
    g_autofree char *limit = adj_length_display(band->limit, lister->measure);
    g_autofree char *marked = adj_marked(limit, band->cell->source);
    g_autofree char *shown = g_strconcat(band == weapon->there ? "→ " : "", marked, NULL);
    g_autofree char *effect =
        band->effect.cell ? adj_marked(band->effect.text, band->effect.cell->source) : NULL;
    const char *citation = band->cell->source == ADJ_SOURCED ? adj_translate(band->cell->citation) : NULL;

    add_line(lister,
             (AdjLookupLine){ADJ_LINE_FACT, adj_translate(band->row->label), adj_distance(band->limit), shown,
                             effect, band->cell->source, citation, band->cell->id});
    rest_on(lister, band->cell);
    rest_on(lister, band->effect.cell);
}

/* Those that match, or all of them when none was named. */
static void add_weapons(Lister *lister, const AdjLookup *lookup)
{
    gboolean is_any_named = FALSE;

    for (guint i = 0; i < lookup->weapons->len; i++) {
        const AdjLookupWeapon *weapon = lookup->weapons->pdata[i];
        is_any_named |= weapon->matches;
        if (is_any_named && !weapon->matches)
            break;

        add_heading(lister, adj_translate(weapon->row->label), weapon->source);
        for (guint j = 0; j < weapon->bands->len; j++)
            add_band(lister, weapon, &g_array_index(weapon->bands, AdjLookupBand, j));
    }
}

static void add_rate(Lister *lister, const AdjLookupPace *pace, const AdjLookupRate *rate)
{
    g_autoptr(GPtrArray) moves = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    const AdjLookupMove *open = &g_array_index(rate->moves, AdjLookupMove, 0);

    for (guint i = 0; i < rate->moves->len; i++) {
        const AdjLookupMove *move = &g_array_index(rate->moves, AdjLookupMove, i);
        g_autofree char *length = adj_length_display(move->length, lister->measure);
        g_autofree char *marked = adj_marked(length, move->source);

        g_ptr_array_add(
            moves, i == 0 ? g_steal_pointer(&marked)
                          : g_strdup_printf(_("%s: %s"), (const char *) pace->grounds->pdata[i], marked));
    }

    g_autofree char *others = g_strjoinv(" · ", (GStrv) moves->pdata + 1);
    add_line(lister,
             (AdjLookupLine){ADJ_LINE_FACT, adj_translate(rate->row->label), adj_distance(open->length),
                             moves->pdata[0], others, open->source, NULL, rate->cell->id});
}

static void add_paces(Lister *lister, const AdjLookup *lookup)
{
    for (guint i = 0; i < lookup->paces->len; i++) {
        const AdjLookupPace *pace = lookup->paces->pdata[i];

        add_heading(lister, pace->title, adj_cells_source(pace->cells));
        for (guint j = 0; j < pace->rates->len; j++)
            add_rate(lister, pace, pace->rates->pdata[j]);
        rest_on_all(lister, pace->cells);
    }
}

static void add_topic(Lister *lister, const AdjLookupTopic *topic)
{
    add_heading(lister, topic->title, ((const AdjLookupNote *) topic->notes->pdata[0])->source);
    for (guint i = 0; i < topic->notes->len; i++) {
        const AdjLookupNote *note = topic->notes->pdata[i];

        add_line(lister,
                 (AdjLookupLine){ADJ_LINE_FACT, note->title, note->plain, note->value, note->detail,
                                 note->source, note->sources, note->cells->len == 1 ? note->place : NULL});
        rest_on_all(lister, note->cells);
    }
}

AdjLookupListing *adj_lookup_listing(const AdjLookup *lookup)
{
    enum { CHUNK_BYTES = 1024 };
    AdjLookupListing *listing = g_new(AdjLookupListing, 1);
    g_autoptr(GHashTable) cited = g_hash_table_new(NULL, NULL);
    Lister lister = {listing, lookup->measure, cited};

    listing->lines = g_array_new(FALSE, FALSE, sizeof(AdjLookupLine));
    listing->stand_ins = g_ptr_array_new();
    listing->texts = g_string_chunk_new(CHUNK_BYTES);

    add_weapons(&lister, lookup);
    if (!lookup->paces_are_aside)
        add_paces(&lister, lookup);
    for (guint i = 0; i < lookup->topics->len; i++)
        add_topic(&lister, lookup->topics->pdata[i]);
    if (lookup->paces_are_aside)
        add_paces(&lister, lookup);
    return listing;
}

void adj_lookup_listing_free(AdjLookupListing *listing)
{
    g_array_unref(listing->lines);
    g_ptr_array_unref(listing->stand_ins);
    g_string_chunk_free(listing->texts);
    g_free(listing);
}
