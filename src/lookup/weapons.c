/* The weapons' bands, which weapon was meant, and which number is the distance. */
#include <glib/gi18n-lib.h>

#include "lookup/findings.h"

/* How well some terms name a weapon, best first. */
typedef enum { FIT_EXACT, FIT_START, FIT_ONE_SPELLING, FIT_ITS_SPELLINGS, FIT_ITS_CHART, FIT_NONE } Fit;

enum { NO_TERM = G_MAXINT };

void adj_lookup_weapon_free(gpointer data)
{
    AdjLookupWeapon *weapon = data;

    for (guint i = 0; i < weapon->bands->len; i++)
        g_free(g_array_index(weapon->bands, AdjLookupBand, i).effect.text);
    g_array_unref(weapon->bands);
    g_free(weapon->sources);
    g_free(weapon);
}

static AdjLookupWeapon *weapon_new(const AdjContext *context, const AdjHeading *row, const AdjHeading *ranges)
{
    const AdjChart *bands = adj_charts_get(context->charts, ranges->chart->bands);
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    AdjLookupWeapon *weapon = g_new0(AdjLookupWeapon, 1);
    AdjFraction reached = ADJ_WHOLE(0);

    weapon->row = row;
    weapon->bands = g_array_new(FALSE, FALSE, sizeof(AdjLookupBand));
    for (const AdjHeading *each = NULL; (each = adj_chart_next_row(bands, each));) {
        AdjLookupBand band = {.row = each, .cell = adj_row_cell(ranges, each->name)};

        band.limit = adj_cell_distance(band.cell, context->charts);
        if (adj_fraction_compare(band.limit, reached) <= 0)
            continue;
        reached = band.limit;
        band.effect = adj_band_effect(context, row, each);
        g_array_append_val(weapon->bands, band);
        g_ptr_array_add(cells, ADJ_BORROWED(band.cell));
        if (band.effect.cell)
            g_ptr_array_add(cells, ADJ_BORROWED(band.effect.cell));
    }
    weapon->source = adj_cells_source(cells);
    weapon->sources = adj_cells_sources(cells);
    return weapon;
}

static void list_weapons(GPtrArray *weapons, const AdjContext *context, const char *chart_id)
{
    const AdjChart *chart = adj_charts_get(context->charts, chart_id);

    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row));) {
        const AdjHeading *ranges = adj_weapon_ranges(context->charts, row);
        AdjLookupWeapon *weapon = ranges ? weapon_new(context, row, ranges) : NULL;

        if (weapon && weapon->bands->len > 0)
            g_ptr_array_add(weapons, weapon);
        else if (weapon)
            adj_lookup_weapon_free(weapon);
    }
}

/* By the terms that are not set `aside`. */
static Fit fit_by_name(const AdjHeading *row, const GPtrArray *terms, AdjFound aside)
{
    g_autoptr(GString) name = g_string_new(NULL);

    for (guint i = 0; i < terms->len; i++) {
        const AdjSearchTerm *term = terms->pdata[i];
        if (!(aside & 1U << i))
            g_string_append_printf(name, "%s%s%s", name->len ? "-" : "", term->text,
                                   term->has_unit ? "in" : "");
    }
    if (adj_chart_match_row(row->chart, name->str) == row)
        return FIT_EXACT;
    return name->len > 0 && g_str_has_prefix(row->name, name->str) ? FIT_START : FIT_NONE;
}

static AdjFound find_in_chart(const AdjLookupWeapon *weapon, const GPtrArray *terms)
{
    /* Translators: words that find the ruler in Lookup. */
    AdjFound found = adj_terms_find_label(terms, N_("weapons ranges bands")) |
                     adj_terms_find_label(terms, weapon->row->chart->label);

    for (guint i = 0; i < weapon->bands->len; i++)
        found |= adj_find_in_heading(terms, g_array_index(weapon->bands, AdjLookupBand, i).row);
    return found;
}

static Fit fit_of(const AdjLookupWeapon *weapon, const GPtrArray *terms)
{
    if (terms->len == 0)
        return FIT_NONE;
    if (fit_by_name(weapon->row, terms, 0) == FIT_EXACT)
        return FIT_EXACT;

    g_autofree char *all =
        g_strjoin(",", weapon->row->label, adj_translate(weapon->row->label), weapon->row->also, NULL);
    g_auto(GStrv) spellings = g_strsplit(all, ",", -1);
    AdjFound anywhere = 0;

    for (char **spelling = spellings; *spelling; spelling++) {
        AdjFound found = adj_terms_find(terms, *spelling);
        if (adj_terms_all(terms, found))
            return MIN(fit_by_name(weapon->row, terms, 0), FIT_ONE_SPELLING);
        anywhere |= found;
    }
    if (!adj_terms_all(terms, anywhere | find_in_chart(weapon, terms)))
        return FIT_NONE;
    return anywhere ? MIN(fit_by_name(weapon->row, terms, ~anywhere), FIT_ITS_SPELLINGS) : FIT_ITS_CHART;
}

/* Whether the terms, less one, name any weapon. */
static gboolean name_a_weapon(const GPtrArray *weapons, const GPtrArray *terms, guint left_out)
{
    g_autoptr(GPtrArray) rest = g_ptr_array_new();

    for (guint i = 0; i < terms->len; i++)
        if (i != left_out)
            g_ptr_array_add(rest, terms->pdata[i]);
    for (guint i = 0; i < weapons->len; i++)
        if (fit_of(weapons->pdata[i], rest) != FIT_NONE)
            return TRUE;
    return FALSE;
}

static gboolean may_be_distance(const GPtrArray *terms, guint index)
{
    const AdjSearchTerm *term = terms->pdata[index];
    return term->is_number && (term->has_unit || !adj_terms_is_weight(terms, index));
}

/* A number after a weapon's name is the distance ("nap 12"). One before it is part of the name if it can be
 * ("12 napoleon"), and otherwise the distance ("5.5 carbine"). */
static guint find_distance(const GPtrArray *weapons, const GPtrArray *terms)
{
    guint last = terms->len - 1;
    guint latest = NO_TERM;

    if (terms->len == 0)
        return NO_TERM;
    if (may_be_distance(terms, last) && (last == 0 || name_a_weapon(weapons, terms, last)))
        return last;
    if (name_a_weapon(weapons, terms, NO_TERM))
        return NO_TERM;
    for (guint i = terms->len; i-- > 0;) {
        const AdjSearchTerm *term = terms->pdata[i];

        if (term->is_number && name_a_weapon(weapons, terms, i))
            return i;
        if (latest == NO_TERM && may_be_distance(terms, i))
            latest = i;
    }
    return latest;
}

static void take_distance(AdjLookup *lookup, GPtrArray *terms)
{
    guint index = find_distance(lookup->weapons, terms);
    if (index == NO_TERM)
        return;

    const AdjSearchTerm *term = terms->pdata[index];
    g_autoptr(GError) error = NULL;
    AdjFraction length;

    lookup->distance_is_a_name =
        terms->len == 1 && term->has_unit && name_a_weapon(lookup->weapons, terms, NO_TERM);
    if (adj_length_parse(term->typed, lookup->measure, &length, &error))
        lookup->distance =
            adj_distance(term->has_unit ? length : adj_measure_length(length, lookup->measure));
    else if (!lookup->distance_is_a_name)
        lookup->refusal = g_strdup(error->message);
    if (!lookup->distance_is_a_name)
        g_ptr_array_remove_index(terms, index);
}

static const AdjLookupBand *band_at(const AdjLookupWeapon *weapon, AdjValue distance)
{
    for (guint i = 0; distance.type != ADJ_VALUE_NONE && i < weapon->bands->len; i++) {
        const AdjLookupBand *band = &g_array_index(weapon->bands, AdjLookupBand, i);
        if (adj_fraction_compare(distance.number, band->limit) <= 0)
            return band;
    }
    return NULL;
}

static void put_matches_first(AdjLookup *lookup, const GPtrArray *terms)
{
    gsize n_weapons = 0;
    g_autofree gpointer *weapons = g_ptr_array_steal(lookup->weapons, &n_weapons);
    g_autofree Fit *fits = g_new(Fit, n_weapons);

    for (gsize i = 0; i < n_weapons; i++)
        fits[i] = fit_of(weapons[i], terms);
    for (Fit fit = FIT_EXACT; fit <= FIT_NONE; fit++)
        for (gsize i = 0; i < n_weapons; i++) {
            AdjLookupWeapon *weapon = weapons[i];
            if (fits[i] != fit)
                continue;
            weapon->matches = fit != FIT_NONE;
            weapon->there = band_at(weapon, lookup->distance);
            if (!lookup->best && fit < FIT_ITS_CHART)
                lookup->best = weapon;
            g_ptr_array_add(lookup->weapons, weapon);
        }
}

void adj_find_weapons(AdjLookup *lookup, const AdjContext *context, GPtrArray *terms)
{
    list_weapons(lookup->weapons, context, "small-arms");
    list_weapons(lookup->weapons, context, "guns");
    take_distance(lookup, terms);
    put_matches_first(lookup, terms);

    const AdjLookupWeapon *first = lookup->weapons->len > 0 ? lookup->weapons->pdata[0] : NULL;
    if (first && terms->len > 0 && !first->matches)
        g_ptr_array_set_size(lookup->weapons, 0);
}

char *adj_lookup_reading(const AdjLookupWeapon *weapon)
{
    const AdjLookupBand *band = weapon->there;

    if (!band)
        return g_strdup(_("Out of range"));

    g_autofree char *effect =
        band->effect.cell ? adj_marked(band->effect.text, band->effect.cell->source) : NULL;
    return g_strjoin(" · ", adj_translate(band->row->label), effect, NULL);
}
