#include "json/json.h"

#include <stdio.h>

#include "cli/output.h"
#include "engine/log/mending.h"
#include "engine/order/fields.h"
#include "engine/wording.h"

static void add_lines(JsonArray *array, const AdjContext *context, const AdjEntry *entry)
{
    for (guint i = 0; i < entry->lines->len; i++) {
        const AdjLine *line = &g_array_index(entry->lines, AdjLine, i);
        /* A heading has no value of its own. It names a step of the procedure. */
        AdjSource source = line->kind == ADJ_LINE_HEADING ? entry->procedure : line->source;
        JsonObject *object = adj_json_append_object(array);

        adj_json_take_string(object, "label", adj_word_message(context, &line->label));
        json_object_set_member(object, "value", adj_json_value(context->state, line->value));
        json_object_set_string_member(object, "source", adj_source_id(source));
        json_object_set_string_member(object, "kind", adj_line_kind_id(line->kind));
        if (line->quantity != NULL)
            json_object_set_string_member(object, "figure", line->quantity);
        if (line->subject != ADJ_NO_KEY)
            json_object_set_member(object, "who", adj_json_value(context->state, adj_key(line->subject)));
        if (line->cell != NULL)
            json_object_set_string_member(object, "chart_value", line->cell);
        if (line->overruled)
            json_object_set_boolean_member(object, "overruled", TRUE);
    }
}

static void add_rolls(JsonArray *array, const GArray *rolls)
{
    for (guint i = 0; i < rolls->len; i++) {
        const AdjRoll *roll = &g_array_index(rolls, AdjRoll, i);
        JsonObject *object = adj_json_append_object(array);

        adj_json_take_string(object, "dice", adj_dice_to_text(roll->dice));
        json_object_set_int_member(object, "value", roll->value);
        json_object_set_string_member(object, "by", roll->by_app ? "app" : "table");
    }
}

/* As `show` would give it: with what an empty field stands for spelled out. */
static JsonNode *changed_value(const AdjContext *context, const AdjChange *change, AdjValue value)
{
    g_autofree AdjRecord *record = adj_record_new(change->kind, change->key);

    adj_record_set(record, change->field, value);
    return adj_json_value(context->state, adj_field_value(record, change->field));
}

static void add_changes(JsonArray *array, const AdjContext *context, const GArray *changes)
{
    static const char *const types[] = {
        [ADJ_CHANGE_SET] = "set", [ADJ_CHANGE_CREATE] = "create", [ADJ_CHANGE_REMOVE] = "remove"};

    for (guint i = 0; i < changes->len; i++) {
        const AdjChange *change = &g_array_index(changes, AdjChange, i);
        JsonObject *object = adj_json_append_object(array);

        json_object_set_string_member(object, "change", types[change->type]);
        json_object_set_string_member(object, "kind", change->kind->id);
        json_object_set_member(object, "who", adj_json_value(context->state, adj_key(change->key)));
        if (change->type != ADJ_CHANGE_SET)
            continue;
        json_object_set_string_member(object, "field", adj_kind_field(change->kind, change->field)->id);
        json_object_set_member(object, "from", changed_value(context, change, change->from));
        json_object_set_member(object, "to", changed_value(context, change, change->to));
    }
}

static void add_warnings(JsonArray *array, const AdjContext *context, const GArray *warnings)
{
    for (guint i = 0; i < warnings->len; i++) {
        g_autofree char *text = adj_word_message(context, &g_array_index(warnings, AdjMessage, i));

        json_array_add_string_element(array, text);
    }
}

static void add_stand_ins(JsonArray *array, const AdjEntry *entry)
{
    g_autoptr(GPtrArray) ids = adj_entry_stand_ins(entry);

    for (guint i = 0; i < ids->len; i++)
        json_array_add_string_element(array, g_ptr_array_index(ids, i));
}

static void set_entry_number(JsonObject *object, const char *name, guint number)
{
    if (number != 0)
        json_object_set_int_member(object, name, number);
}

static void add_mending(JsonObject *object, const AdjEntry *entry)
{
    JsonArray *array = entry->takes_back != NULL ? adj_json_add_array(object, "takes_back") : NULL;

    for (guint i = 0; array != NULL && i < entry->takes_back->len; i++)
        json_array_add_int_element(array, g_array_index(entry->takes_back, guint, i));
    set_entry_number(object, "settles", entry->settles);
}

JsonObject *adj_json_entry(const AdjContext *context, const AdjEntry *entry)
{
    JsonObject *object = json_object_new();

    json_object_set_string_member(object, "order", entry->order);
    json_object_set_int_member(object, "turn", entry->turn);
    json_object_set_string_member(object, "phase", entry->phase);
    adj_json_take_string(object, "summary", adj_word_messages(context, entry->summary));
    json_object_set_string_member(object, "procedure", adj_source_id(entry->procedure));
    add_lines(adj_json_add_array(object, "lines"), context, entry);
    add_rolls(adj_json_add_array(object, "rolls"), entry->rolls);
    add_changes(adj_json_add_array(object, "changes"), context, entry->changes);
    add_warnings(adj_json_add_array(object, "warnings"), context, entry->warnings);
    add_stand_ins(adj_json_add_array(object, "stand_ins"), entry);
    add_mending(object, entry);
    return object;
}

JsonObject *adj_json_ruling(const AdjContext *context, const AdjRuling *ruling)
{
    JsonObject *object = adj_json_entry(context, ruling->entry);
    JsonObject *values = adj_json_add_object(object, "values");

    for (guint i = 0; i < ruling->quantities->len; i++) {
        const AdjNamedQuantity *quantity = &g_array_index(ruling->quantities, AdjNamedQuantity, i);
        g_autofree char *subject =
            quantity->subject != ADJ_NO_KEY ? adj_json_key(context->state, adj_key(quantity->subject)) : NULL;
        g_autofree char *name = g_strjoin(".", quantity->name, subject, NULL);

        json_object_set_member(values, name, adj_json_value(context->state, quantity->value));
    }
    return object;
}

static void add_spread(JsonObject *odds, const AdjContext *context, const AdjSpread *spread)
{
    JsonObject *object = adj_json_add_object(odds, spread->quantity->field.id);

    for (guint i = 0; i < spread->chances->len; i++) {
        const AdjChance *chance = &g_array_index(spread->chances, AdjChance, i);
        g_autofree char *outcome = adj_json_key(context->state, chance->outcome);

        json_object_set_member(object, outcome,
                               adj_json_number(spread->chances->len > 1 ? chance->chance : 1));
    }
}

JsonObject *adj_json_preview(const AdjContext *context, const AdjRuling *ruling, const AdjOdds *odds)
{
    JsonObject *object = adj_json_ruling(context, ruling);
    JsonObject *spreads = adj_json_add_object(object, "odds");

    for (guint i = 0; odds != NULL && i < odds->spreads->len; i++)
        add_spread(spreads, context, &g_array_index(odds->spreads, AdjSpread, i));
    if (ruling->prompt != NULL && ruling->prompt->quantity == NULL) {
        JsonObject *roll = adj_json_add_object(object, "next_roll");

        adj_json_take_string(roll, "label", adj_word_message(context, &ruling->prompt->question));
        adj_json_take_string(roll, "dice", adj_dice_to_text(ruling->prompt->dice));
    }
    if (ruling->problem != NULL)
        json_object_set_string_member(object, "refusal", ruling->problem);
    return object;
}

static JsonObject *logged_entry(const AdjContext *context, guint index)
{
    JsonObject *object = adj_json_entry(context, adj_history_entry(context->history, index));

    set_entry_number(object, "number", index + 1);
    set_entry_number(object, "taken_back_by", adj_history_taken_back_by(context->history, index));
    set_entry_number(object, "settled_by", adj_history_settled_by(context->history, index));
    if (adj_history_waits(context->history, index + 1))
        adj_json_take_string(object, "waiting", adj_mending_line(context, index + 1));
    return object;
}

void adj_json_print_log(const AdjContext *context)
{
    guint in_force = adj_history_cursor(context->history);

    fputs("{\"entries\":[", stdout);
    for (guint i = 0; i < in_force; i++) {
        g_autofree char *text = adj_json_to_text(logged_entry(context, i));

        printf("%s%s", i > 0 ? "," : "", text);
    }
    adj_print_line("],\"undone\":%u}", adj_history_length(context->history) - in_force);
}
