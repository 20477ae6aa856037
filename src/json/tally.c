#include "json/json.h"

#include "engine/army/tally.h"
#include "json/value.h"

static void add_count(json_t *parent, const char *name, const AdjTally *tally, AdjCounting counting)
{
    AdjCount count = adj_tally_count(tally, counting);
    json_t *object = adj_json_add_object(parent, name);

    json_object_set_new(object, "full", json_integer(count.full));
    json_object_set_new(object, "lost", json_integer(count.lost));
    json_object_set_new(object, "straggling", json_integer(count.straggling));
    json_object_set_new(object, "left", json_integer(count.left));
}

static void fill_formation(json_t *object, const AdjContext *context, const AdjRecord *formation)
{
    AdjTally tally = adj_tally(context, formation);
    g_autoptr(GPtrArray) below =
        adj_state_referrers(context->state, formation->key, ADJ_WHO_FORMATION, ADJ_PARENT);
    const AdjChoice *levels = adj_formation_fields[ADJ_FORMATION_LEVEL].choices;

    json_object_set_new(object, "id", adj_json_take_text(adj_army_path(context->state, formation)));
    json_object_set_new(object, "name", adj_json_text(adj_record_name(formation)));
    json_object_set_new(object, "level",
                        adj_json_text(levels[adj_record_choice(formation, ADJ_FORMATION_LEVEL)].id));
    if (formation->who == ADJ_WHO_SIDE)
        json_object_set_new(object, "points", json_integer(adj_tally_points(context->state, formation)));
    json_object_set_new(object, "unit_count", json_integer(tally.units));
    json_object_set_new(object, "fighting", json_integer(tally.fighting));
    add_count(object, "men", &tally, ADJ_IN_MEN);
    add_count(object, "figures", &tally, ADJ_IN_FIGURES);
    add_count(object, "guns", &tally, ADJ_IN_GUNS);

    json_t *formations = adj_json_add_array(object, "formations");
    for (guint i = 0; i < below->len; i++)
        fill_formation(adj_json_append_object(formations), context, adj_records_get(below, i));
}

json_t *adj_json_tally(const AdjContext *context)
{
    const AdjState *state = context->state;
    const AdjRecord *game = adj_state_game(state);
    json_t *object = json_object();

    json_object_set_new(object, "turn", json_integer(adj_record_int(game, ADJ_GAME_TURN)));
    json_object_set_new(object, "over", json_boolean(adj_record_flag(game, ADJ_GAME_OVER)));
    json_object_set_new(object, "winner", adj_json_value(state, adj_record_get(game, ADJ_GAME_WINNER)));

    json_t *sides = adj_json_add_array(object, "sides");
    for (const AdjRecord *side = NULL; (side = adj_state_next(state, side, ADJ_WHO_SIDE));)
        fill_formation(adj_json_append_object(sides), context, side);

    json_t *objectives = adj_json_add_array(object, "objectives");
    for (const AdjRecord *objective = NULL;
         (objective = adj_state_next(state, objective, ADJ_WHO_OBJECTIVE));) {
        json_t *element = adj_json_append_object(objectives);

        json_object_set_new(element, "name", adj_json_text(adj_record_name(objective)));
        json_object_set_new(element, "points", json_integer(adj_record_int(objective, ADJ_OBJECTIVE_POINTS)));
        json_object_set_new(element, "side",
                            adj_json_value(state, adj_record_get(objective, ADJ_OBJECTIVE_SIDE)));
    }
    return object;
}
