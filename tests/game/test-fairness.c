/* What must hold of every procedure of every system, whatever the battle has come to: the order of naming
 * decides no more than docs/orders.md says, a check loses nothing by waiting, and a firer never hinders.
 *
 * To compare two orders, each roll is made to depend on its question alone, and not on when it is asked. */
#include "engine/kit/checks.h"
#include "engine/order/edit.h"
#include "engine/order/parse.h"
#include "engine/order/who.h"
#include "engine/system.h"
#include "support/random-order.h"
#include "support/table.h"
#include "systems/registry.h"

enum {
    WARM_UP = 12, /* random orders between one round of trials and the next */
    ROUNDS = 3,   /* in each battle */
    TRIES = 8,    /* of each procedure in each round */
    MOST_NAMED = 3,
};

typedef struct {
    Table *table;
    GRand *rand;
    guint luck; /* what the rolls of the present trial are made from */
    guint compared;
} Trial;

typedef void (*Examine)(Trial *trial, const AdjProcedure *procedure);

static const AdjContext *context_of(const Trial *trial)
{
    return trial->table->context;
}

/* ---- Making up orders ---- */

/* Up to `count` different records of one side that the slot takes, formations among them. */
static GPtrArray *choose_records(Trial *trial, const AdjSlot *slot, const AdjRecord *side, guint count)
{
    const AdjState *state = context_of(trial)->state;
    AdjWho takes = slot->field.takes & (ADJ_WHO_UNIT | ADJ_WHO_BRIGADE);
    g_autoptr(GPtrArray) all = adj_army_members(state, side, takes);
    GPtrArray *chosen = g_ptr_array_new();
    while (all->len > 0 && chosen->len < count) {
        const AdjRecord *record = g_ptr_array_steal_index(all, pick(trial->rand, all->len));
        if (!(record->who & ADJ_WHO_UNIT) || adj_unit_is_present(state, record))
            adj_records_add(chosen, record);
    }
    return chosen;
}

static char *with_records(const Trial *trial, const char *line, guint slot, const GPtrArray *records)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < records->len; i++) {
        g_autofree char *name = adj_who_to_text(context_of(trial)->state, adj_records_get(records, i));
        g_string_append_printf(names, "%s%s", i > 0 ? "+" : "", name);
    }
    g_autoptr(AdjOrder) order = adj_order_parse(context_of(trial), line);
    return adj_order_with_slot(context_of(trial), order, slot, names->str);
}

static gboolean takes_several(const AdjSlot *slot)
{
    return slot->field.type == ADJ_TYPE_WHO && (slot->field.flags & ADJ_FIELD_LIST);
}

static const AdjRecord *side_for(const Trial *trial, const AdjSlot *slot, guint acting)
{
    g_autoptr(GPtrArray) sides = adj_army_sides(context_of(trial)->state);
    return adj_records_get(sides, slot->role == ADJ_ROLE_TARGET ? 1 - acting : acting);
}

/* A random order in which one side acts against the other. It has no overrule, since a bare one is about the
 * first unit named. NULL when none could be made. */
static char *make_order(Trial *trial, const AdjProcedure *procedure, guint acting)
{
    const AdjContext *context = context_of(trial);
    char *line = random_order(context, procedure, trial->rand);
    g_autoptr(AdjOrder) order = adj_order_parse(context, line);
    if (order->mistake || (order->values->len > 0 && procedure->tail == ADJ_TAIL_SITUATION)) {
        g_free(line);
        return NULL;
    }
    for (guint i = 0; i < adj_procedure_n_slots(procedure); i++) {
        const AdjSlot *slot = &procedure->slots[i];
        if (slot->field.type != ADJ_TYPE_WHO || slot->role == ADJ_ROLE_NONE)
            continue;
        guint count = takes_several(slot) ? 1 + pick(trial->rand, 2) : 1;
        g_autoptr(GPtrArray) records = choose_records(trial, slot, side_for(trial, slot, acting), count);
        g_autofree char *before = line;
        line = with_records(trial, before, i, records);
    }
    return line;
}

/* ---- Playing an order out ---- */

static int roll_for(const Trial *trial, const AdjPrompt *prompt)
{
    guint seed = trial->luck + g_str_hash(prompt->question.phrase->id);
    /* A question that names several units names them in the order given, so only a lone one counts. */
    if (prompt->question.args[0].type == ADJ_VALUE_KEY)
        seed += prompt->question.args[0].key * 7919;
    return adj_dice_throw(prompt->dice, (AdjLuck){.seed = seed}, 0);
}

/* Gives every roll or, with a `tested` unit, stops at the roll for that one's morale. */
static AdjRuling *play_out(const Trial *trial, const char *order, AdjKey tested)
{
    g_autoptr(GString) line = g_string_new(order);
    for (;;) {
        AdjRuling *ruling = adj_game_preview(trial->table->game, line->str, ADJ_DICE_ASK);
        if (ruling->status != ADJ_RULING_WAITING)
            return ruling;
        const AdjMessage *question = &ruling->prompt->question;
        if (g_str_equal(question->phrase->id, "morale_step") && adj_value_key(question->args[0]) == tested)
            return ruling;
        g_string_append_printf(line, " roll %d", roll_for(trial, ruling->prompt));
        adj_ruling_free(ruling);
    }
}

static int by_text(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *) a, *(char *const *) b);
}

/* A line for each item of each change, sorted. A record that the order makes goes by its kind, not its key.
 */
static char *describe_changes(const Trial *trial, const AdjRuling *ruling)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    const GArray *changes = ruling->entry->changes;
    for (guint i = 0; i < changes->len; i++) {
        const AdjChange *change = &g_array_index(changes, AdjChange, i);
        AdjKey key = adj_state_get(context_of(trial)->state, change->key) ? change->key : ADJ_NO_KEY;
        for (guint item = 0; change->type == ADJ_CHANGE_SET && item < MAX(adj_list_length(change->to), 1);
             item++) {
            g_autofree char *value = adj_value_encode(adj_list_item(change->to, item));
            g_ptr_array_add(lines, g_strdup_printf("%s %u %s=%s", change->kind->id, key,
                                                   adj_kind_field(change->kind, change->field)->id, value));
        }
    }
    g_ptr_array_sort(lines, by_text);
    g_ptr_array_add(lines, NULL);
    return g_strjoinv("; ", (char **) lines->pdata);
}

/* ---- The order of naming ---- */

/* Where the manual gives the order of the names a meaning of its own. */
static gboolean order_is_the_point(const AdjProcedure *procedure, const AdjSlot *slot)
{
    gboolean gives_out_labels = g_str_equal(procedure->verb, "renumber");
    return gives_out_labels || g_str_equal(slot->field.id, "ranks");
}

/* The first target of a volley checks at once, and takes an odd hit. The first of a stack is its top.
 * On the square grid, the defender strikes back at the first attacker. */
static gboolean first_decides(const AdjSystem *system, const AdjProcedure *procedure, const AdjSlot *slot)
{
    gboolean is_volley = adj_procedure_quantity(procedure, "hits") != NULL;
    if (g_str_equal(system->id, "cwb"))
        return !g_str_equal(slot->field.id, "firer");
    if (g_str_equal(system->id, "portable"))
        return g_str_equal(procedure->verb, "charge") && slot->role == ADJ_ROLE_ACTOR;
    return is_volley && slot->role == ADJ_ROLE_TARGET;
}

static void assert_same_result(Trial *trial, const char *one, const char *other)
{
    g_autoptr(AdjRuling) first = play_out(trial, one, ADJ_NO_KEY);
    g_autoptr(AdjRuling) second = play_out(trial, other, ADJ_NO_KEY);
    if ((first->status == ADJ_RULING_READY) != (second->status == ADJ_RULING_READY))
        g_error("Only one of “%s” and “%s” is allowed: %s", one, other,
                first->problem ? first->problem : second->problem);
    if (first->status != ADJ_RULING_READY)
        return;
    g_autofree char *did = describe_changes(trial, first);
    g_autofree char *does = describe_changes(trial, second);
    if (!g_str_equal(did, does))
        g_error("“%s” and “%s” differ:\n%s\n%s", first->entry->order, second->entry->order, did, does);
    trial->compared++;
}

static void assert_same_hits(Trial *trial, const char *one, const char *other)
{
    g_autoptr(AdjRuling) first = play_out(trial, one, ADJ_NO_KEY);
    g_autoptr(AdjRuling) second = play_out(trial, other, ADJ_NO_KEY);
    if (first->status != ADJ_RULING_READY || second->status != ADJ_RULING_READY)
        return;
    if (!adj_value_equal(adj_ruling_quantity(first, "hits", ADJ_NO_KEY),
                         adj_ruling_quantity(second, "hits", ADJ_NO_KEY)))
        g_error("“%s” and “%s” score different hits", first->entry->order, second->entry->order);
}

static void swap(GPtrArray *records, guint a, guint b)
{
    gpointer held = records->pdata[a];
    records->pdata[a] = records->pdata[b];
    records->pdata[b] = held;
}

static void examine_naming(Trial *trial, const AdjProcedure *procedure)
{
    const AdjSystem *system = context_of(trial)->system;
    guint acting = pick(trial->rand, 2);
    g_autofree char *line = make_order(trial, procedure, acting);
    for (guint i = 0; line && i < adj_procedure_n_slots(procedure); i++) {
        const AdjSlot *slot = &procedure->slots[i];
        if (!takes_several(slot) || order_is_the_point(procedure, slot))
            continue;
        g_autoptr(GPtrArray) records = choose_records(trial, slot, side_for(trial, slot, acting), MOST_NAMED);
        if (records->len < MOST_NAMED)
            continue;
        g_autofree char *one = with_records(trial, line, i, records);
        swap(records, 1, 2);
        g_autofree char *same_first = with_records(trial, line, i, records);
        assert_same_result(trial, one, same_first);

        swap(records, 0, 1);
        g_autofree char *other_first = with_records(trial, line, i, records);
        if (!first_decides(system, procedure, slot))
            assert_same_result(trial, one, other_first);
        else if (!g_str_equal(system->id, "cwb"))
            assert_same_hits(trial, one, other_first);
    }
}

/* ---- A check that waits ---- */

static char *describe_odds(const AdjRuling *ruling, const char *quantity)
{
    g_autoptr(AdjOdds) odds = adj_plan_count_odds(ruling->plan, NULL, NULL);
    const GArray *chances = adj_odds_spread(odds, quantity)->chances;
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < chances->len; i++) {
        const AdjChance *each = &g_array_index(chances, AdjChance, i);
        g_string_append_printf(text, "%s %.9f; ", adj_value_word(each->outcome), each->chance);
    }
    return g_string_free(text, FALSE);
}

/* The other target takes no loss, so that nothing that befalls it can matter. */
static char *volley_at(Trial *trial, const char *line, guint slot, const GPtrArray *pair,
                       const AdjRecord *hit)
{
    const AdjRecord *spared = adj_records_get(pair, adj_records_get(pair, 0) == hit ? 1 : 0);
    g_autofree char *order = with_records(trial, line, slot, pair);
    return g_strdup_printf("%s losses.%s=%u losses.%s=0 check.%s=no", order, adj_record_label(hit),
                           1 + trial->luck % 2, adj_record_label(spared), adj_record_label(spared));
}

static void examine_waiting(Trial *trial, const AdjProcedure *procedure)
{
    int slot = adj_procedure_slot_for(procedure, ADJ_ROLE_TARGET);
    guint acting = pick(trial->rand, 2);
    g_autofree char *line =
        adj_procedure_quantity(procedure, "check") ? make_order(trial, procedure, acting) : NULL;
    if (!line || slot < 0)
        return;
    AdjSlot units = procedure->slots[slot];
    units.field.takes &= ADJ_WHO_UNIT;
    g_autoptr(GPtrArray) pair = choose_records(trial, &units, side_for(trial, &units, acting), 2);
    if (pair->len < 2 || adj_owes_check(context_of(trial), adj_records_get(pair, 0)))
        return;

    const AdjRecord *hit = adj_records_get(pair, 0);
    AdjKey key = hit->key;
    g_autofree char *check = g_strconcat("morale ", adj_record_label(hit), NULL);
    g_autofree char *as_first = volley_at(trial, line, (guint) slot, pair, hit);
    swap(pair, 0, 1);
    g_autofree char *as_second = volley_at(trial, line, (guint) slot, pair, hit);
    g_autoptr(AdjRuling) at_once = play_out(trial, as_first, key);
    g_autoptr(AdjRuling) volley = play_out(trial, as_second, ADJ_NO_KEY);
    if (at_once->status != ADJ_RULING_WAITING || at_once->principal != key ||
        volley->status != ADJ_RULING_READY)
        return;

    play(trial->table, volley->entry->order);
    g_assert_true(adj_owes_check(context_of(trial), adj_state_get(context_of(trial)->state, key)));
    preview(trial->table, check);
    g_autofree char *then = describe_odds(at_once, "morale");
    g_autofree char *later = describe_odds(trial->table->last, "morale");
    if (!g_str_equal(then, later))
        g_error("After “%s”, “%s” has the odds %s At once it had %s", as_second, check, later, then);
    play(trial->table, "undo");
    trial->compared++;
}

/* ---- One more firer ---- */

/* Negative when the order is not allowed. */
static double chance_of_a_loss(const Trial *trial, const char *line)
{
    g_autoptr(AdjRuling) ruling = adj_game_preview(trial->table->game, line, ADJ_DICE_ASK);
    if (ruling->problem || !ruling->plan)
        return -1;
    g_autoptr(AdjOdds) odds = adj_plan_count_odds(ruling->plan, NULL, NULL);
    const GArray *chances = adj_odds_spread(odds, "losses")->chances;
    const AdjChance *least = &g_array_index(chances, AdjChance, 0);
    return adj_value_int(least->outcome) == 0 ? 1 - least->chance : 1;
}

/* The Civil War Brigade series' own chart shifts the whole volley a column for one firer who is low. */
static gboolean hinders_by_the_book(const Trial *trial, const AdjRecord *firer)
{
    return g_str_equal(context_of(trial)->system->id, "cwb") &&
           has_status(trial->table, adj_record_label(firer), "low-ammo");
}

static void examine_firers(Trial *trial, const AdjProcedure *procedure)
{
    gboolean is_volley = adj_procedure_slot_for(procedure, ADJ_ROLE_TARGET) >= 0 &&
                         adj_procedure_quantity(procedure, "losses") &&
                         !adj_procedure_quantity(procedure, "winner");
    guint acting = pick(trial->rand, 2);
    g_autofree char *line = is_volley ? make_order(trial, procedure, acting) : NULL;
    if (!line || !takes_several(&procedure->slots[0]))
        return;
    AdjSlot units = procedure->slots[0];
    units.field.takes &= ADJ_WHO_UNIT;
    g_autoptr(GPtrArray) firers = choose_records(trial, &units, side_for(trial, &units, acting), MOST_NAMED);
    while (firers->len > 1) {
        g_autofree char *more = with_records(trial, line, 0, firers);
        const AdjRecord *added = g_ptr_array_steal_index(firers, pick(trial->rand, firers->len));
        g_autofree char *fewer = with_records(trial, line, 0, firers);
        double with = chance_of_a_loss(trial, more);
        double without = chance_of_a_loss(trial, fewer);
        if (with < 0 || without < 0 || hinders_by_the_book(trial, added))
            continue;
        if (with < without - 1e-9)
            g_error("“%s” causes a loss with chance %g, but “%s” with %g", more, with, fewer, without);
        trial->compared++;
    }
}

/* ---- The battles ---- */

static void play_at_random(Trial *trial)
{
    const AdjContext *context = context_of(trial);
    for (guint i = 0; i < WARM_UP; i++) {
        g_autofree char *line = any_order(context, trial->rand);
        g_autoptr(AdjOrder) order = adj_order_parse(context, line);
        gboolean is_play = order->procedure && order->procedure->purpose == ADJ_FOR_PLAY;
        AdjRuling *ruling = is_play ? adj_game_do(trial->table->game, line, NULL) : NULL;
        g_clear_pointer(&ruling, adj_ruling_free);
    }
}

/* Gives how many comparisons were made. */
static guint try_battles(const AdjSystem *system, Examine examine, guint tries)
{
    guint compared = 0;
    for (guint32 seed = 1; seed <= (g_test_slow() ? 100 : 2); seed++) {
        g_autoptr(Table) table = table_new(system->id, example_for(system->id, seed), NULL);
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        Trial trial = {.table = table, .rand = rand};
        for (guint round = 0; round < ROUNDS; round++) {
            play_at_random(&trial);
            g_autoptr(GPtrArray) procedures = adj_system_procedures(table->context);
            for (guint i = 0; i < procedures->len * tries; i++) {
                trial.luck = g_rand_int(rand);
                examine(&trial, g_ptr_array_index(procedures, i / tries));
            }
        }
        compared += trial.compared;
    }
    g_test_message("%u comparisons", compared);
    return compared;
}

static gboolean fire_can(const AdjSystem *system, const char *quantity)
{
    return adj_procedure_quantity(adj_system_procedure(system, "fire"), quantity) != NULL;
}

static void the_order_of_naming_decides_only_what_the_manual_says(gconstpointer system)
{
    g_assert_cmpuint(try_battles(system, examine_naming, TRIES), >, 50);
}

static void a_check_taken_later_has_the_odds_that_it_had_at_once(gconstpointer system)
{
    g_assert_cmpuint(try_battles(system, examine_waiting, 4 * TRIES), >, 10);
}

static void adding_a_firer_never_lowers_the_chance_of_a_loss(gconstpointer system)
{
    g_assert_cmpuint(try_battles(system, examine_firers, 4 * TRIES), >, 10);
}

static void add_test(const AdjSystem *system, const char *name, GTestDataFunc test)
{
    g_autofree char *path = g_strdup_printf("/fairness/%s/%s", system->id, name);
    g_test_add_data_func(path, system, test);
}

#define ADD_FOR(system, test) add_test(system, #test, test)

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        ADD_FOR(*system, the_order_of_naming_decides_only_what_the_manual_says);
        /* Where a volley has one target or one firer, there is nothing to compare. */
        if (fire_can(*system, "check") && fire_can(*system, "hits"))
            ADD_FOR(*system, a_check_taken_later_has_the_odds_that_it_had_at_once);
        if (takes_several(&adj_system_procedure(*system, "fire")->slots[0]))
            ADD_FOR(*system, adding_a_firer_never_lowers_the_chance_of_a_loss);
    }
    return g_test_run();
}
