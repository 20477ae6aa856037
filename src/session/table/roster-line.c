#include "session/table/roster-line.h"

#include <glib/gi18n-lib.h>

#include "engine/order/fields.h"

static void word_formation(AdjRosterLine *line, guint n_units)
{
    const AdjRecord *record = line->record;
    const AdjChoice *levels = adj_formation_fields[ADJ_FORMATION_LEVEL].choices;

    line->fold_action =
        g_strdup_printf(line->is_folded ? _("Unfold %s") : _("Fold %s"), adj_record_short_name(record));
    if (line->is_folded || record->who == ADJ_WHO_SIDE)
        line->detail = g_strdup_printf(ngettext("%u unit", "%u units", n_units), n_units);
    else
        line->detail = g_strdup(adj_translate(levels[adj_record_choice(record, ADJ_FORMATION_LEVEL)].label));
}

static void word_unit(AdjRosterLine *line)
{
    int left = adj_track_left(&line->view->track);
    const AdjTrackLevel *level = adj_track_level(&line->view->track, left);

    line->is_level = level != NULL;
    if (line->view->stands->len == 0)
        line->detail = g_strdup(line->view->strength);
    else if (level)
        /* Translators: a fire level and a strength, as in "AB · 14". */
        line->detail = g_strdup_printf(C_("level, strength", "%s · %d"), level->label, left);
}

AdjRosterLine adj_roster_line(const AdjContext *context, const AdjRosterItem *item, gboolean can_fold)
{
    const AdjRecord *record = adj_state_get(context->state, item->key);
    AdjRosterLine line = {.record = record, .view = adj_view_new(context, record)};

    if (record->who & ADJ_WHO_FORMATION) {
        line.is_folded = can_fold && item->folded;
        word_formation(&line, item->n_units);
    } else {
        line.is_absent = !adj_unit_is_present(context->state, record);
        word_unit(&line);
    }
    return line;
}

void adj_roster_line_clear(AdjRosterLine *self)
{
    g_free(self->detail);
    g_free(self->fold_action);
    adj_view_free(self->view);
}

static char *display_field(const AdjContext *context, const AdjRecord *unit, guint field)
{
    return adj_field_display(context, adj_kind_field(unit->kind, field), adj_field_value(unit, field));
}

char *adj_roster_grade(const AdjContext *context, const AdjRecord *unit)
{
    guint field = unit->who & ADJ_WHO_TROOPS ? ADJ_UNIT_GRADE : ADJ_UNIT_ARM;
    return adj_field_applies(unit, field) ? display_field(context, unit, field) : NULL;
}

char *adj_roster_formation(const AdjContext *context, const AdjRecord *unit)
{
    if (!adj_field_is_shown(context, unit, ADJ_UNIT_FORMATION))
        return NULL;
    return display_field(context, unit, ADJ_UNIT_FORMATION);
}

void adj_roster_find_marks(GHashTable *marks, const AdjOrder *order)
{
    guint n_slots = order && order->procedure ? adj_procedure_n_slots(order->procedure) : 0;

    g_hash_table_remove_all(marks);
    for (guint slot = 0; slot < n_slots; slot++) {
        const GArray *named = order->slots[slot].named;
        AdjMark mark =
            order->procedure->slots[slot].role == ADJ_ROLE_TARGET ? ADJ_MARK_TARGET : ADJ_MARK_NAMED;

        for (guint i = 0; i < named->len; i++)
            g_hash_table_insert(marks, GUINT_TO_POINTER(g_array_index(named, AdjNamed, i).key),
                                GUINT_TO_POINTER(mark));
    }
}
