#include "lookup/lookup.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "lookup/findings.h"

void adj_lookup_free(AdjLookup *lookup)
{
    g_free(lookup->summary);
    g_free(lookup->refusal);
    g_ptr_array_unref(lookup->weapons);
    g_ptr_array_unref(lookup->paces);
    g_ptr_array_unref(lookup->topics);
    g_array_unref(lookup->groups);
    adj_charts_unref(lookup->charts);
    g_free(lookup);
}

gboolean adj_lookup_is_empty(const AdjLookup *lookup)
{
    return lookup->weapons->len == 0 && lookup->paces->len == 0 && lookup->topics->len == 0;
}

gboolean adj_lookup_is_a_shot(const AdjLookup *lookup)
{
    return lookup->best && lookup->distance.type != ADJ_VALUE_NONE && !lookup->distance_is_a_name;
}

static char *sum_up_weapon(const AdjLookup *lookup)
{
    const AdjLookupWeapon *weapon = lookup->best;
    const AdjLookupBand *last = &g_array_index(weapon->bands, AdjLookupBand, weapon->bands->len - 1);
    const char *name = adj_translate(weapon->row->label);
    g_autofree char *reach = adj_length_display(last->limit, lookup->measure);

    if (!adj_lookup_is_a_shot(lookup))
        /* Translators: a weapon and a distance. */
        return g_strdup_printf(_("%s reaches %s"), name, reach);

    g_autofree char *distance = adj_length_display(lookup->distance.number, lookup->measure);
    g_autofree char *reading = adj_lookup_reading(weapon);
    /* Translators: a weapon, a distance, and then the range band that it falls in. */
    return g_strdup_printf(_("%s at %s: %s"), name, distance, reading);
}

static guint count_matches(const AdjLookup *lookup)
{
    guint count = 0;

    for (guint i = 0; i < lookup->weapons->len; i++)
        count += ((const AdjLookupWeapon *) lookup->weapons->pdata[i])->matches ? 1 : 0;
    for (guint i = 0; i < lookup->paces->len; i++)
        count += ((const AdjLookupPace *) lookup->paces->pdata[i])->rates->len;
    for (guint i = 0; i < lookup->topics->len; i++)
        count += ((const AdjLookupTopic *) lookup->topics->pdata[i])->notes->len;
    return count;
}

static char *sum_up(const AdjLookup *lookup)
{
    guint count = count_matches(lookup);

    if (lookup->best)
        return sum_up_weapon(lookup);
    if (lookup->weapons->len == 0 || lookup->distance.type == ADJ_VALUE_NONE)
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u match", "%u matches", count), count);

    g_autofree char *distance = adj_length_display(lookup->distance.number, lookup->measure);
    return g_strdup_printf(_("Every weapon at %s"), distance);
}

static AdjLookup *search(const AdjContext *context, const char *text, gboolean with_slips)
{
    g_autoptr(GPtrArray) terms = adj_terms_read(text);
    AdjLookup *lookup = g_new0(AdjLookup, 1);

    lookup->charts = adj_charts_ref(context->charts);
    lookup->measure = adj_measure_shown(context->charts->measure);
    lookup->weapons = g_ptr_array_new_with_free_func(adj_lookup_weapon_free);
    lookup->paces = g_ptr_array_new_with_free_func(adj_lookup_pace_free);
    lookup->topics = g_ptr_array_new_with_free_func(adj_lookup_topic_free);
    lookup->groups = g_array_new(FALSE, FALSE, sizeof(AdjLookupGroup));
    g_array_set_clear_func(lookup->groups, adj_lookup_group_clear);
    if (with_slips)
        adj_terms_allow_slips(terms);

    /* A code such as 2M+1 would be read as numbers and letters, but one such as M may begin a word. */
    if (!adj_find_code(lookup, context, text) || (terms->len == 1 && !strpbrk(text, G_CSET_DIGITS))) {
        adj_find_weapons(lookup, context, terms);
        if (terms->len > 0 || lookup->distance.type == ADJ_VALUE_NONE) {
            adj_find_paces(lookup, context, terms);
            adj_find_topics(lookup, context, terms);
        }
    }
    lookup->summary = sum_up(lookup);
    return lookup;
}

AdjLookup *adj_lookup(const AdjContext *context, const char *text)
{
    g_autoptr(AdjLookup) as_typed = search(context, text, FALSE);

    return adj_lookup_is_empty(as_typed) ? search(context, text, TRUE) : g_steal_pointer(&as_typed);
}
