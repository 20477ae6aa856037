#include "json/json.h"

#include "engine/order/fields.h"
#include "engine/system.h"
#include "model/counts.h"
#include "json/value.h"

static void set_field(json_t *object, const char *name, const AdjContext *context, const AdjRecord *record,
                      guint index)
{
    const AdjField *field = adj_kind_field(record->kind, index);
    AdjValue value = adj_field_value(record, index);

    if (!adj_seat_sees_field(context->state, context->seat, record, index)) {
        json_object_set_new(object, name, json_null());
        return;
    }
    if (adj_field_holds_pairs(field)) {
        json_t *pairs = json_object();
        for (guint i = 0; i < adj_pairs_length(value); i++)
            json_object_set_new(pairs, adj_pairs_word(value, i),
                                adj_json_value(context->state, adj_pairs_value(value, i)));
        json_object_set_new(object, name, pairs);
        return;
    }
    if (field->type != ADJ_TYPE_TALLY && !(field->flags & ADJ_FIELD_LIST)) {
        json_object_set_new(object, name, adj_json_value(context->state, value));
        return;
    }
    json_t *items = adj_json_add_array(object, name);
    for (guint i = 0; i < adj_list_length(value); i++)
        json_array_append_new(items, adj_json_value(context->state, adj_list_item(value, i)));
}

/* Those that are not there yet. */
static void add_fields(json_t *object, const AdjContext *context, const AdjRecord *record)
{
    for (guint index = 0; index < adj_kind_n_fields(record->kind); index++) {
        const char *id = adj_kind_field(record->kind, index)->id;

        if (adj_field_applies(record, index) && !json_object_get(object, id))
            set_field(object, id, context, record, index);
    }
}

static void add_status(json_t *object, const AdjView *view)
{
    json_t *status = adj_json_add_array(object, "status");

    for (guint i = 0; i < view->badges->len; i++) {
        const char *word = g_array_index(view->badges, AdjBadge, i).status;

        if (word != NULL)
            json_array_append_new(status, adj_json_text(word));
    }
}

static void add_stands(json_t *object, const AdjView *view)
{
    json_t *stands = adj_json_add_array(object, "stands");

    for (guint i = 0; i < view->stands->len; i++) {
        const AdjStand *stand = &g_array_index(view->stands, AdjStand, i);

        if (stand->present + stand->straggling > 0)
            json_array_append_new(stands, json_integer(stand->present + stand->straggling));
    }
}

static json_t *secret_number(const AdjContext *context, const AdjRecord *unit, int number)
{
    return adj_context_knows(context, unit) ? json_integer(number) : json_null();
}

static void fill_unit(json_t *object, const AdjContext *context, const AdjRecord *unit)
{
    /* Every unit has these, so that a script need not treat leaders and trains apart. */
    static const guint promised[] = {
        ADJ_UNIT_LABEL,         ADJ_NAME,          ADJ_UNIT_ARM,        ADJ_UNIT_GRADE,
        ADJ_UNIT_FULL_STRENGTH, ADJ_UNIT_STRENGTH, ADJ_UNIT_STRAGGLERS, ADJ_UNIT_MORALE};
    g_autoptr(AdjView) view = adj_view_new(context, unit);

    for (guint i = 0; i < G_N_ELEMENTS(promised); i++)
        set_field(object, adj_unit_fields[promised[i]].id, context, unit, promised[i]);
    json_object_set_new(object, "men", secret_number(context, unit, adj_record_int(unit, ADJ_UNIT_MEN)));
    json_object_set_new(object, "side", adj_json_text(adj_record_name(adj_army_side(context->state, unit))));
    add_stands(object, view);
    add_status(object, view);
    if (adj_field_applies(unit, ADJ_UNIT_GUNS)) {
        json_object_set_new(object, "guns", json_integer(view->guns));
        set_field(object, "gun_types", context, unit, ADJ_UNIT_GUNS);
    }
    add_fields(object, context, unit);
}

static void fill_formation(json_t *object, const AdjContext *context, const AdjRecord *formation)
{
    g_autoptr(AdjView) view = adj_view_new(context, formation);

    json_object_set_new(object, "id", adj_json_take_text(adj_army_path(context->state, formation)));
    add_status(object, view);
    add_fields(object, context, formation);
}

static void fill_other(json_t *object, const AdjContext *context, const AdjRecord *record)
{
    json_object_set_new(object, "kind", adj_json_text(record->kind->id));
    add_fields(object, context, record);
}

static void add_records(json_t *array, const AdjContext *context, AdjWho who,
                        void (*fill)(json_t *, const AdjContext *, const AdjRecord *))
{
    for (const AdjRecord *record = NULL; (record = adj_state_next(context->state, record, who)) != NULL;)
        fill(adj_json_append_object(array), context, record);
}

json_t *adj_json_state(const AdjContext *context)
{
    json_t *object = json_object();

    json_object_set_new(object, "rules", adj_json_text(context->system->id));
    add_fields(object, context, adj_state_game(context->state));
    add_records(adj_json_add_array(object, "units"), context, ADJ_WHO_UNIT, fill_unit);
    add_records(adj_json_add_array(object, "formations"), context, ADJ_WHO_FORMATION, fill_formation);
    add_records(adj_json_add_array(object, "records"), context, ADJ_WHO_OTHER | ADJ_WHO_OBJECTIVE,
                fill_other);
    return object;
}

json_t *adj_json_due(const AdjContext *context)
{
    g_autoptr(GPtrArray) due = adj_due_list(context);
    json_t *object = json_object();
    json_t *items = adj_json_add_array(object, "items");

    for (guint i = 0; i < due->len; i++) {
        const AdjDueItem *item = g_ptr_array_index(due, i);
        json_t *element = adj_json_append_object(items);

        json_object_set_new(element, "text", adj_json_text(item->text));
        json_object_set_new(element, "order", adj_json_text(item->order));
        json_object_set_new(element, "side", adj_json_text(adj_state_last_name(context->state, item->side)));
        json_object_set_new(element, "player", adj_json_text(item->player));
        json_object_set_new(element, "urgency",
                            adj_json_text(item->urgency == ADJ_DUE_MUST ? "must" : "may"));
    }
    return object;
}

/* The order `chart` takes a flag as a word. */
static json_t *cell_value(const AdjCell *cell)
{
    if (cell->value.type == ADJ_VALUE_FLAG)
        return adj_json_text(cell->value.number.num != 0 ? "yes" : "no");
    return adj_json_value(NULL, cell->value);
}

json_t *adj_json_charts(const AdjCharts *charts)
{
    g_autoptr(GPtrArray) cells = adj_charts_all_cells(charts);
    json_t *object = json_object();

    json_object_set_new(object, "rules", adj_json_text(charts->id));

    json_t *values = adj_json_add_array(object, "values");
    for (guint i = 0; i < cells->len; i++) {
        const AdjCell *cell = g_ptr_array_index(cells, i);
        json_t *element = adj_json_append_object(values);

        json_object_set_new(element, "id", adj_json_text(cell->id));
        json_object_set_new(element, "value", cell_value(cell));
        json_object_set_new(element, "source", adj_json_text(adj_source_id(cell->source)));
        json_object_set_new(element, "citation", adj_json_text(cell->citation));
    }
    return object;
}
