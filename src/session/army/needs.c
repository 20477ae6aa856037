#include "session/army/needs.h"

#include <glib/gi18n-lib.h>

#include "engine/army/tally.h"
#include "engine/army/view.h"
#include "engine/system.h"

GHashTable *adj_needs_cache_new(void)
{
    return g_hash_table_new_full(NULL, NULL, NULL, g_free);
}

static AdjNeeds of_unit(const AdjContext *context, const AdjRecord *unit)
{
    g_autoptr(AdjView) view = adj_view_new(context, unit);
    AdjNeeds needs = {.guns = (int) adj_list_length(adj_record_get(unit, ADJ_UNIT_GUNS)),
                      .stands = (int) view->stands->len};

    if (unit->who == ADJ_WHO_ARTILLERY)
        needs.gun_points = view->track.boxes;
    for (guint i = 0; (unit->who & ADJ_WHO_REGIMENT) && i < view->stands->len; i++) {
        const AdjStand *stand = &g_array_index(view->stands, AdjStand, i);
        needs.figures += stand->present + stand->straggling + stand->lost;
    }
    return needs;
}

static AdjNeeds of_formation(const AdjContext *context, const AdjRecord *formation, GHashTable *cache)
{
    g_autoptr(GPtrArray) children = adj_army_children(context->state, formation);
    AdjNeeds total = {.men = adj_tally(context, formation).men};

    for (guint i = 0; i < children->len; i++) {
        AdjNeeds part = adj_needs_of(context, adj_records_get(children, i), cache);

        total.guns += part.guns;
        total.gun_points += part.gun_points;
        total.figures += part.figures;
        total.stands += part.stands;
    }
    return total;
}

AdjNeeds adj_needs_of(const AdjContext *context, const AdjRecord *record, GHashTable *cache)
{
    const AdjNeeds *known = g_hash_table_lookup(cache, GUINT_TO_POINTER(record->key));
    if (known)
        return *known;

    AdjNeeds needs =
        record->who & ADJ_WHO_UNIT ? of_unit(context, record) : of_formation(context, record, cache);
    g_hash_table_insert(cache, GUINT_TO_POINTER(record->key), g_memdup2(&needs, sizeof needs));
    return needs;
}

static char *points_display(AdjNeeds needs)
{
    gulong count = (gulong) needs.gun_points;

    if (needs.gun_points == 0)
        return needs.figures > 0 ? g_strdup_printf("%d", needs.figures) : g_strdup("");
    if (needs.figures == 0)
        return g_strdup_printf(ngettext("%d gun point", "%d gun points", count), needs.gun_points);
    /* Translators: the first number is of strength points, under that heading. */
    return g_strdup_printf(ngettext("%d, and %d gun point", "%d, and %d gun points", count), needs.figures,
                           needs.gun_points);
}

char *adj_needs_display(const AdjContext *context, AdjNeeds needs)
{
    if (context->system->strength_title)
        return points_display(needs);
    if (needs.stands == 0)
        return g_strdup("");

    char *stands = g_strdup_printf(ngettext("%d stand", "%d stands", (gulong) needs.stands), needs.stands);
    if (needs.figures == 0)
        return stands;

    /* Translators: %s is a number of stands, such as “3 stands”. */
    char *both = g_strdup_printf(ngettext("%d figure, %s", "%d figures, %s", (gulong) needs.figures),
                                 needs.figures, stands);
    g_free(stands);
    return both;
}
