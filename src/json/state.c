#include "json/json.h"

#include "engine/order/fields.h"
#include "engine/system.h"

static void set_field(JsonObject *object, const char *name, const AdjContext *context,
                      const AdjRecord *record, guint index)
{
    const AdjField *field = adj_kind_field(record->kind, index);
    AdjValue value = adj_field_value(record, index);

    if (field->type != ADJ_TYPE_TALLY && !(field->flags & ADJ_FIELD_LIST)) {
        json_object_set_member(object, name, adj_json_value(context->state, value));
        return;
    }
    JsonArray *items = adj_json_add_array(object, name);
    for (guint i = 0; i < adj_list_length(value); i++)
        json_array_add_element(items, adj_json_value(context->state, adj_list_item(value, i)));
}

/* Those that are not there yet. */
static void add_fields(JsonObject *object, const AdjContext *context, const AdjRecord *record)
{
    for (guint index = 0; index < adj_kind_n_fields(record->kind); index++) {
        const char *id = adj_kind_field(record->kind, index)->id;

        if (adj_field_applies(record, index) && !json_object_has_member(object, id))
            set_field(object, id, context, record, index);
    }
}

static void add_status(JsonObject *object, const AdjView *view)
{
    JsonArray *status = adj_json_add_array(object, "status");

    for (guint i = 0; i < view->badges->len; i++) {
        const char *word = g_array_index(view->badges, AdjBadge, i).status;

        if (word != NULL)
            json_array_add_string_element(status, word);
    }
}

static void add_stands(JsonObject *object, const AdjView *view)
{
    JsonArray *stands = adj_json_add_array(object, "stands");

    for (guint i = 0; i < view->stands->len; i++) {
        const AdjStand *stand = &g_array_index(view->stands, AdjStand, i);

        if (stand->present + stand->straggling > 0)
            json_array_add_int_element(stands, stand->present + stand->straggling);
    }
}

static void fill_unit(JsonObject *object, const AdjContext *context, const AdjRecord *unit)
{
    /* Every unit has these, so that a script need not treat leaders and trains apart. */
    static const guint promised[] = {
        ADJ_UNIT_LABEL,         ADJ_NAME,          ADJ_UNIT_ARM,        ADJ_UNIT_GRADE,
        ADJ_UNIT_FULL_STRENGTH, ADJ_UNIT_STRENGTH, ADJ_UNIT_STRAGGLERS, ADJ_UNIT_MORALE};
    g_autoptr(AdjView) view = adj_view_new(context, unit);

    for (guint i = 0; i < G_N_ELEMENTS(promised); i++)
        set_field(object, adj_unit_fields[promised[i]].id, context, unit, promised[i]);
    json_object_set_int_member(object, "men", adj_record_int(unit, ADJ_UNIT_MEN));
    json_object_set_string_member(object, "side", adj_record_name(adj_army_side(context->state, unit)));
    add_stands(object, view);
    add_status(object, view);
    if (adj_field_applies(unit, ADJ_UNIT_GUNS)) {
        json_object_set_int_member(object, "guns", view->guns);
        set_field(object, "gun_types", context, unit, ADJ_UNIT_GUNS);
    }
    add_fields(object, context, unit);
}

static void fill_formation(JsonObject *object, const AdjContext *context, const AdjRecord *formation)
{
    g_autoptr(AdjView) view = adj_view_new(context, formation);

    adj_json_take_string(object, "id", adj_army_path(context->state, formation));
    add_status(object, view);
    add_fields(object, context, formation);
}

static void fill_other(JsonObject *object, const AdjContext *context, const AdjRecord *record)
{
    json_object_set_string_member(object, "kind", record->kind->id);
    add_fields(object, context, record);
}

static void add_records(JsonArray *array, const AdjContext *context, AdjWho who,
                        void (*fill)(JsonObject *, const AdjContext *, const AdjRecord *))
{
    for (const AdjRecord *record = NULL; (record = adj_state_next(context->state, record, who)) != NULL;)
        fill(adj_json_append_object(array), context, record);
}

JsonObject *adj_json_state(const AdjContext *context)
{
    JsonObject *object = json_object_new();

    json_object_set_string_member(object, "rules", context->system->id);
    add_fields(object, context, adj_state_game(context->state));
    add_records(adj_json_add_array(object, "units"), context, ADJ_WHO_UNIT, fill_unit);
    add_records(adj_json_add_array(object, "formations"), context, ADJ_WHO_FORMATION, fill_formation);
    add_records(adj_json_add_array(object, "records"), context, ADJ_WHO_OTHER | ADJ_WHO_OBJECTIVE,
                fill_other);
    return object;
}

JsonObject *adj_json_setup(const AdjSetup *setup, const char *path)
{
    JsonObject *object = json_object_new();

    adj_json_take_string(object, "game", g_filename_display_name(path));
    json_object_set_string_member(object, "rules", setup->context.system->id);
    json_object_set_int_member(object, "unit_count", setup->n_units);

    JsonArray *notices = adj_json_add_array(object, "notices");
    for (guint i = 0; i < setup->notices->len; i++)
        json_array_add_string_element(notices, g_ptr_array_index(setup->notices, i));
    return object;
}

JsonObject *adj_json_due(const AdjContext *context)
{
    g_autoptr(GPtrArray) due = adj_due_list(context);
    JsonObject *object = json_object_new();
    JsonArray *items = adj_json_add_array(object, "items");

    for (guint i = 0; i < due->len; i++) {
        const AdjDueItem *item = g_ptr_array_index(due, i);
        JsonObject *element = adj_json_append_object(items);

        json_object_set_string_member(element, "text", item->text);
        json_object_set_string_member(element, "order", item->order);
        json_object_set_string_member(element, "urgency", item->urgency == ADJ_DUE_MUST ? "must" : "may");
    }
    return object;
}

/* The order `chart` takes a flag as a word. */
static JsonNode *cell_value(const AdjCell *cell)
{
    if (cell->value.type == ADJ_VALUE_FLAG)
        return json_node_init_string(json_node_alloc(), cell->value.number.num != 0 ? "yes" : "no");
    return adj_json_value(NULL, cell->value);
}

JsonObject *adj_json_charts(const AdjCharts *charts)
{
    g_autoptr(GPtrArray) cells = adj_charts_all_cells(charts);
    JsonObject *object = json_object_new();

    json_object_set_string_member(object, "rules", charts->id);

    JsonArray *values = adj_json_add_array(object, "values");
    for (guint i = 0; i < cells->len; i++) {
        const AdjCell *cell = g_ptr_array_index(cells, i);
        JsonObject *element = adj_json_append_object(values);

        json_object_set_string_member(element, "id", cell->id);
        json_object_set_member(element, "value", cell_value(cell));
        json_object_set_string_member(element, "source", adj_source_id(cell->source));
        json_object_set_string_member(element, "citation", cell->citation);
    }
    return object;
}
