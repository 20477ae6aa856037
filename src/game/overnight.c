#include "game/overnight.h"

#include "engine/order/fields.h"
#include "model/counts.h"

static AdjFieldFlags cleared_by(const AdjNight *night)
{
    return ADJ_FIELD_PASSING | (night->keep_ammunition ? 0 : ADJ_FIELD_SUPPLY) |
           (night->restore_losses ? ADJ_FIELD_DAMAGE : 0);
}

static AdjValue refilled(const AdjRecord *record, guint stock)
{
    const AdjField *field = adj_kind_field(record->kind, stock);
    guint full = 0;
    if (adj_stock_has_measure(record->kind, stock, &full))
        return adj_record_get(record, full);
    return field->type == ADJ_TYPE_NUMBER ? adj_int(field->max) : ADJ_NONE;
}

/* Troops that have no strength to lose are lost when they rout. */
static gboolean has_survivors(const AdjRecord *unit)
{
    if (!(unit->who & ADJ_WHO_TROOPS))
        return FALSE;
    return adj_field_applies(unit, ADJ_UNIT_STRENGTH) ? adj_record_has(unit, ADJ_UNIT_STRENGTH)
                                                      : !adj_record_is(unit, ADJ_UNIT_MORALE, "routed");
}

static void rest_unit(const AdjNight *night, AdjRecord *unit)
{
    gboolean returns = night->restore_losses || has_survivors(unit);
    if (adj_field_applies(unit, ADJ_UNIT_MORALE) && (returns || adj_field_applies(unit, ADJ_UNIT_STRENGTH)))
        adj_record_set(unit, ADJ_UNIT_MORALE, adj_word(ADJ_GOOD_ORDER));
    if (!night->keep_stragglers)
        adj_record_set(unit, ADJ_UNIT_STRAGGLERS, ADJ_NONE);
    if (night->restore_losses)
        adj_record_set(unit, ADJ_UNIT_STRENGTH, adj_record_get(unit, ADJ_UNIT_FULL_STRENGTH));
    if (returns)
        adj_record_set(unit, ADJ_UNIT_REMOVED, ADJ_NONE);
}

gboolean adj_night_pass(const AdjNight *night, AdjRecord *record)
{
    for (guint index = 0; index < adj_kind_n_fields(record->kind); index++) {
        const AdjField *field = adj_kind_field(record->kind, index);
        if (record->who == ADJ_WHO_OTHER && (field->flags & ADJ_FIELD_PASSING))
            return FALSE;
        if ((field->flags & cleared_by(night)) && adj_field_applies(record, index))
            adj_record_set(record, index,
                           field->flags & ADJ_FIELD_SUPPLY ? refilled(record, index) : ADJ_NONE);
    }
    if (record->who & (ADJ_WHO_UNIT | ADJ_WHO_FORMATION))
        adj_record_set(record, adj_marks_field(record),
                       adj_marks_after(adj_record_marks(record), ADJ_UNTIL_NIGHT));
    if (record->who & ADJ_WHO_UNIT)
        rest_unit(night, record);
    return TRUE;
}
