#include "session/army/columns.h"

#include <glib/gi18n-lib.h>

#include "engine/order/fields.h"
#include "engine/system.h"
#include "model/text.h"
#include "platform/locale.h"
#include "session/army/needs.h"

static const AdjColumn possible[ADJ_MAX_COLUMNS] = {
    {.field = ADJ_UNIT_LABEL, .characters = 7},
    {.field = ADJ_NAME, .characters = 32},
    {.field = ADJ_UNIT_ARM, .characters = 11},
    {ADJ_COLUMN_SIZE, ADJ_UNIT_FULL_STRENGTH, N_("Men or guns"), 12, TRUE},
    {.field = ADJ_UNIT_GRADE, .characters = 11},
    {.field = ADJ_UNIT_WEAPON, .characters = 17},
    {.field = ADJ_UNIT_RATING, .characters = 7, .is_number = TRUE},
    {.field = ADJ_UNIT_PLAYER, .characters = 9},
    {ADJ_COLUMN_FIELD, ADJ_UNIT_ARRIVES, N_("Arrives"), 9, FALSE},
    {ADJ_COLUMN_NEEDS, ADJ_UNIT_STRENGTH, N_("Figures and stands"), 24, TRUE},
};

static const AdjField *declaration(const AdjContext *context, const AdjColumn *column)
{
    return adj_kind_field(&context->system->unit, column->field);
}

AdjSheetColumns adj_sheet_columns_for(const AdjContext *context)
{
    AdjSheetColumns columns = {0};

    for (guint i = 0; i < G_N_ELEMENTS(possible); i++) {
        if (adj_text_lists(context->system->unit.unused, declaration(context, &possible[i])->id))
            continue;
        columns.all[columns.count++] = &possible[i];
        columns.characters += possible[i].characters;
    }
    return columns;
}

const char *adj_column_heading(const AdjContext *context, const AdjColumn *column)
{
    if (column->sort == ADJ_COLUMN_NEEDS && context->system->strength_title)
        return adj_system_strength_title(context->system);
    return adj_translate(column->heading ? column->heading : declaration(context, column)->label);
}

int adj_sheet_columns_edge(const AdjSheetColumns *columns, guint column, int width)
{
    int before = 0;

    for (guint i = 0; i < column; i++)
        before += columns->all[i]->characters;
    return width * before / columns->characters;
}

gboolean adj_sheet_columns_hold(const AdjSheetColumns *columns, const AdjRecord *record, guint field)
{
    guint held = 0;

    for (guint i = 0; i < columns->count; i++)
        if (adj_column_field(columns->all[i], record, &held) && held == field)
            return TRUE;
    return FALSE;
}

gboolean adj_column_field(const AdjColumn *column, const AdjRecord *record, guint *field)
{
    *field = column->field;
    if (column->sort == ADJ_COLUMN_NEEDS)
        return FALSE;
    if (!(record->who & ADJ_WHO_UNIT))
        return column->field == ADJ_NAME;
    if (column->sort == ADJ_COLUMN_SIZE && adj_field_applies(record, ADJ_UNIT_GUNS))
        *field = ADJ_UNIT_GUNS;
    else if (column->sort == ADJ_COLUMN_SIZE && adj_field_applies(record, ADJ_UNIT_MEN))
        *field = ADJ_UNIT_MEN;
    return adj_field_applies(record, *field);
}

gboolean adj_column_spreads(const AdjColumn *column)
{
    return column->field != ADJ_NAME && column->field != ADJ_UNIT_LABEL;
}

static char *field_display(const AdjContext *context, const AdjRecord *record, guint field)
{
    AdjValue value = adj_field_value(record, field);

    return value.type == ADJ_VALUE_NONE
               ? g_strdup("")
               : adj_field_display(context, adj_kind_field(record->kind, field), value);
}

static char *guns_display(int guns)
{
    return guns > 0 ? g_strdup_printf(ngettext("%d gun", "%d guns", (gulong) guns), guns) : g_strdup("");
}

static gboolean has_mixed_guns(const AdjRecord *unit)
{
    AdjValue guns = adj_record_get(unit, ADJ_UNIT_GUNS);

    for (guint i = 1; i < adj_list_length(guns); i++)
        if (!adj_value_equal(adj_list_item(guns, i), adj_list_item(guns, 0)))
            return TRUE;
    return FALSE;
}

static char *unit_display(const AdjContext *context, const AdjRecord *unit, guint field)
{
    if (field == ADJ_UNIT_GUNS)
        return guns_display((int) adj_list_length(adj_record_get(unit, field)));
    if (field == ADJ_UNIT_ARRIVES && adj_record_has(unit, field))
        return g_strdup_printf(_("Turn %d"), adj_record_int(unit, field));
    return field_display(context, unit,
                         field == ADJ_UNIT_WEAPON && has_mixed_guns(unit) ? ADJ_UNIT_GUNS : field);
}

/* What all its troops have, so that a folded formation shows what was typed beside it. */
static char *shared_display(const AdjContext *context, const AdjRecord *formation, guint field)
{
    g_autoptr(GPtrArray) troops = adj_army_members(context->state, formation, ADJ_WHO_TROOPS);
    gboolean agree = troops->len > 0;

    for (guint i = 1; agree && i < troops->len; i++)
        agree = adj_value_equal(adj_record_get(adj_records_get(troops, i), field),
                                adj_record_get(adj_records_get(troops, 0), field));
    return agree ? unit_display(context, adj_records_get(troops, 0), field) : g_strdup("");
}

static char *formation_display(const AdjContext *context, const AdjColumn *column, const AdjRecord *formation,
                               AdjNeeds needs)
{
    if (column->sort == ADJ_COLUMN_SIZE && needs.men > 0)
        return adj_locale_group_digits(needs.men);
    if (column->field == ADJ_UNIT_WEAPON)
        return guns_display(needs.guns);
    if (column->field == ADJ_UNIT_ARM)
        return field_display(context, formation, ADJ_FORMATION_LEVEL);
    if (column->field == ADJ_UNIT_GRADE || column->field == ADJ_UNIT_PLAYER ||
        column->field == ADJ_UNIT_ARRIVES)
        return shared_display(context, formation, column->field);
    return g_strdup(column->field == ADJ_NAME ? adj_record_name(formation) : "");
}

static char *needs_display(const AdjContext *context, const AdjRecord *record, GHashTable *needs)
{
    const AdjRecord *with = record->who == ADJ_WHO_LEADER
                                ? adj_state_get(context->state, adj_record_key(record, ADJ_UNIT_ATTACHED))
                                : NULL;

    return with ? g_strdup_printf(_("With %s"), adj_record_short_name(with))
                : adj_needs_display(context, adj_needs_of(context, record, needs));
}

char *adj_column_display(const AdjContext *context, const AdjColumn *column, const AdjRecord *record,
                         GHashTable *needs)
{
    guint field = 0;

    if (column->sort == ADJ_COLUMN_NEEDS)
        return needs_display(context, record, needs);
    if (!(record->who & ADJ_WHO_UNIT))
        return formation_display(context, column, record, adj_needs_of(context, record, needs));
    return adj_column_field(column, record, &field) ? unit_display(context, record, field) : g_strdup("");
}

char *adj_column_text(const AdjContext *context, const AdjColumn *column, const AdjRecord *record)
{
    guint field = 0;

    if (!adj_column_field(column, record, &field))
        return g_strdup("");
    if (field == ADJ_UNIT_GUNS && !has_mixed_guns(record))
        return g_strdup_printf("%u", adj_list_length(adj_record_get(record, field)));
    return field_display(context, record, field);
}

GArray *adj_column_choices(const AdjContext *context, const AdjColumn *column, const AdjRecord *record)
{
    const AdjField *field = declaration(context, column);
    guint index = 0;

    if (field->type != ADJ_TYPE_WORD ||
        ((record->who & ADJ_WHO_UNIT) && !adj_column_field(column, record, &index)))
        return g_array_new(FALSE, FALSE, sizeof(AdjChoice));
    return adj_field_choices(context, field, record);
}
