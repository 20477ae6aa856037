#include "files/roster-headers.h"

#include "engine/system.h"
#include "files/roster-state.h"
#include "model/text.h"

/* Squeezed, and within each list the surest first. */
static const struct {
    const char *id;
    const char *headers;
} synonyms[] = {
    {"id", "label unitid unitno unitnumber labelnumber idno number no nr num ref"},
    {"side", "army faction nation allegiance force"},
    {"corps", "corp wing"},
    {"division", "div divn"},
    {"brigade", "bde brig"},
    {"name", "unitname unit regiment regimentorbattery regimentbattery regt reg battery designation"},
    {"arm", "branch armofservice unittype trooptype type kind"},
    {"men",
     "strengthmen menengaged numberofmen noofmen engaged effectives troops soldiers manpower present size"},
    {"strength", "figures figs castings strengthpoints sp"},
    {"grade", "quality experience class training"},
    {"weapon", "weapons smallarms armament arms"},
    {"guns", "numberofguns noofguns gun cannon cannons pieces"},
    {"rating", "leaderrating leaderbenefit lb leadership"},
    {"arrives", "arrival arrive arrivaltime arrivalturn timeofarrival entry enters turn"},
    {"player", "playedby owner"},
    {"wreck", "wrecklimit"},
};

static const AdjChoice *levels(void)
{
    return adj_formation_fields[ADJ_FORMATION_LEVEL].choices;
}

/* A field that names another record cannot be filled while the army is still being read. The arm is hidden
 * only because it cannot be changed in play. */
static gboolean is_importable(const AdjField *field)
{
    return field->type != ADJ_TYPE_WHO &&
           (!(field->flags & ADJ_FIELD_HIDDEN) || field == &adj_unit_fields[ADJ_UNIT_ARM]);
}

static gboolean squeezes_to(const char *id, const char *squeezed)
{
    g_autofree char *own = adj_text_squeeze(id);

    return g_str_equal(own, squeezed);
}

static AdjTarget find_by_id(const AdjKind *unit, const char *squeezed)
{
    for (guint level = 0; levels()[level].id != NULL; level++) {
        if (g_str_equal(levels()[level].id, squeezed))
            return (AdjTarget){ADJ_TARGET_LEVEL, level, .id = levels()[level].id};
    }
    for (guint index = 0; index < adj_kind_n_fields(unit); index++) {
        const AdjField *field = adj_kind_field(unit, index);

        if (is_importable(field) && squeezes_to(field->id, squeezed))
            return (AdjTarget){ADJ_TARGET_FIELD, index, .id = field->id};
    }
    return (AdjTarget){ADJ_TARGET_NONE};
}

static AdjTarget find_by_synonym(const AdjKind *unit, const char *squeezed, guint *rank)
{
    for (guint i = 0; i < G_N_ELEMENTS(synonyms); i++) {
        g_auto(GStrv) headers = g_strsplit(synonyms[i].headers, " ", -1);

        for (guint place = 0; headers[place] != NULL; place++) {
            if (g_str_equal(headers[place], squeezed)) {
                *rank = place + 1;
                return find_by_id(unit, synonyms[i].id);
            }
        }
    }
    return (AdjTarget){ADJ_TARGET_NONE};
}

static AdjTarget find_gun(const AdjCharts *charts, const char *header)
{
    g_auto(GStrv) ids = g_strsplit(adj_unit_fields[ADJ_UNIT_GUNS].charts, " ", -1);

    for (guint i = 0; ids[i] != NULL; i++) {
        const AdjChart *chart = adj_charts_get(charts, ids[i]);
        const AdjHeading *row = chart != NULL ? adj_chart_match_row(chart, header) : NULL;

        if (row != NULL)
            return (AdjTarget){ADJ_TARGET_GUN, ADJ_UNIT_GUNS, .id = row->name};
    }
    return (AdjTarget){ADJ_TARGET_NONE};
}

static AdjTarget find(const AdjContext *context, const char *header, guint *rank)
{
    g_autofree char *squeezed = adj_text_squeeze(g_str_equal(header, "#") ? "number" : header);
    AdjTarget target = find_by_id(&context->system->unit, squeezed);

    *rank = 0;
    if (target.kind == ADJ_TARGET_NONE)
        target = adj_state_column_target(context->system, header);
    if (target.kind == ADJ_TARGET_NONE)
        target = find_by_synonym(&context->system->unit, squeezed, rank);
    if (target.kind == ADJ_TARGET_NONE && *squeezed != '\0')
        target = find_gun(context->charts, header);
    return target;
}

AdjTarget adj_roster_target(const AdjContext *context, const char *header, guint *rank)
{
    guint found_rank = 0;
    AdjTarget target = find(context, header, &found_rank);

    /* "Men (1 July)" */
    if (target.kind == ADJ_TARGET_NONE && strchr(header, '(') != NULL) {
        g_autofree char *bare = g_strndup(header, strcspn(header, "("));

        target = find(context, bare, &found_rank);
    }
    if (rank != NULL)
        *rank = found_rank;
    return target;
}

gboolean adj_target_equal(AdjTarget a, AdjTarget b)
{
    return a.kind == b.kind && g_strcmp0(a.id, b.id) == 0;
}

char *adj_roster_target_ids(const AdjContext *context)
{
    const AdjKind *unit = &context->system->unit;
    GString *ids = g_string_new(NULL);

    for (guint level = 0; levels()[level].id != NULL; level++)
        g_string_append_printf(ids, "%s%s", level > 0 ? ", " : "", levels()[level].id);
    for (guint index = 0; index < adj_kind_n_fields(unit); index++) {
        if (is_importable(adj_kind_field(unit, index)))
            g_string_append_printf(ids, ", %s", adj_kind_field(unit, index)->id);
    }
    return g_string_free(ids, FALSE);
}
