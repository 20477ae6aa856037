#include "files/columns/headers.h"

#include <glib/gi18n-lib.h>

#include "engine/order/fields.h"
#include "engine/system.h"
#include "files/columns/cell.h"
#include "files/columns/records.h"
#include "files/columns/state.h"
#include "model/limits.h"
#include "model/text.h"

const AdjTarget adj_stands_target = {ADJ_TARGET_STANDS, .id = "stands"};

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
    {"men", "strengthmen menengaged numberofmen noofmen engaged effectives troops soldiers manpower present "
            "size headcount"},
    {"strength", "figures figs castings strengthpoints sp"},
    {"stands", "bases numberofstands noofstands numberofbases noofbases"},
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

/* An id is lower-case ASCII. */
static gboolean squeezes_to(const char *id, const char *squeezed)
{
    for (; *id != '\0'; id++) {
        if (g_ascii_isalnum(*id) && *id != *squeezed++)
            return FALSE;
    }
    return *squeezed == '\0';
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
    if (g_str_equal(squeezed, adj_stands_target.id))
        return adj_stands_target;
    return (AdjTarget){ADJ_TARGET_NONE};
}

static AdjTarget find_by_synonym(const AdjKind *unit, const char *squeezed, guint *rank)
{
    for (guint i = 0; i < G_N_ELEMENTS(synonyms); i++) {
        if (!adj_text_lists(synonyms[i].headers, squeezed))
            continue;

        g_auto(GStrv) headers = g_strsplit(synonyms[i].headers, " ", -1);
        for (*rank = 1; !g_str_equal(headers[*rank - 1], squeezed);)
            ++*rank;
        return find_by_id(unit, synonyms[i].id);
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

AdjTarget adj_target_at(const AdjContext *context, AdjTargetKind kind, guint index)
{
    return (AdjTarget){kind, index,
                       .id = kind == ADJ_TARGET_LEVEL ? levels()[index].id
                                                      : adj_kind_field(&context->system->unit, index)->id};
}

const AdjField *adj_target_field(const AdjContext *context, AdjTarget target)
{
    static const AdjField count = {"guns", N_("Guns"), ADJ_TYPE_INTEGER, .max = ADJ_MAX_GUNS};

    if (target.kind == ADJ_TARGET_FIELD)
        return adj_kind_field(&context->system->unit, target.index);
    if (target.kind == ADJ_TARGET_STANDS)
        return &adj_roster_stands_field;
    if (target.kind == ADJ_TARGET_STATE && target.owner == ADJ_WHO_OTHER)
        return &adj_records_column;
    if (target.kind == ADJ_TARGET_STATE)
        return adj_kind_field(target.owner == ADJ_WHO_UNIT ? &context->system->unit
                                                           : &context->system->formation,
                              target.index);
    return target.kind == ADJ_TARGET_GUN ? &count : &adj_formation_fields[ADJ_NAME];
}

const char *adj_target_label(const AdjContext *context, AdjTarget target)
{
    if (target.kind == ADJ_TARGET_GUN)
        return adj_translate(
            adj_field_row(context->charts, &adj_unit_fields[ADJ_UNIT_GUNS], target.id)->label);
    return adj_translate(target.kind == ADJ_TARGET_LEVEL ? levels()[target.index].label
                                                         : adj_target_field(context, target)->label);
}

GArray *adj_roster_targets(const AdjContext *context)
{
    const AdjKind *unit = &context->system->unit;
    GArray *targets = g_array_new(FALSE, FALSE, sizeof(AdjTarget));
    g_autoptr(GArray) guns = adj_field_choices(context, &adj_unit_fields[ADJ_UNIT_GUNS], NULL);

    for (guint level = 0; levels()[level].id != NULL; level++)
        g_array_append_vals(targets, (AdjTarget[]){adj_target_at(context, ADJ_TARGET_LEVEL, level)}, 1);
    for (guint index = 0; index < adj_kind_n_fields(unit); index++) {
        const AdjField *field = adj_kind_field(unit, index);

        if (is_importable(field) && !adj_text_lists(unit->unused, field->id))
            g_array_append_vals(targets, (AdjTarget[]){adj_target_at(context, ADJ_TARGET_FIELD, index)}, 1);
    }
    if (adj_system_has_strengths(context->system))
        g_array_append_val(targets, adj_stands_target);
    for (guint i = 0; i < guns->len && !adj_text_lists(unit->unused, adj_unit_fields[ADJ_UNIT_GUNS].id);
         i++) {
        AdjTarget gun = {ADJ_TARGET_GUN, ADJ_UNIT_GUNS, .id = g_array_index(guns, AdjChoice, i).id};

        g_array_append_val(targets, gun);
    }
    return targets;
}

char *adj_roster_target_ids(const AdjContext *context)
{
    g_autoptr(GArray) targets = adj_roster_targets(context);
    GString *ids = g_string_new(NULL);

    for (guint i = 0; i < targets->len && g_array_index(targets, AdjTarget, i).kind != ADJ_TARGET_GUN; i++)
        g_string_append_printf(ids, "%s%s", i > 0 ? ", " : "", g_array_index(targets, AdjTarget, i).id);
    return g_string_free(ids, FALSE);
}
