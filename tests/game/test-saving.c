/* A game that is edited and played at random stays sound, and saves as a scenario that loads equal. */
#include "engine/order/fields.h"
#include "engine/order/who.h"
#include "engine/system.h"
#include "engine/wording.h"
#include "files/game/soundness.h"
#include "files/scenario/scenario.h"
#include "files/scratch.h"
#include "game/recipe.h"
#include "support/random-order.h"
#include "support/table.h"
#include "systems/registry.h"

/* Every field of every record but the umpire's charts, in order. A key is given as its record's place. */
static GStrv describe(const AdjState *state)
{
    g_autoptr(GPtrArray) records = g_ptr_array_new();
    g_autofree AdjKey *places = g_new0(AdjKey, adj_state_next_key(state));
    for (AdjKey key = ADJ_GAME_KEY; key < adj_state_next_key(state); key++) {
        const AdjRecord *record = adj_state_get(state, key);
        if (!record || record->kind == &adj_correction_kind)
            continue;
        adj_records_add(records, record);
        places[key] = records->len;
    }

    GStrv lines = g_new0(char *, records->len + 1);
    for (guint i = 0; i < records->len; i++) {
        const AdjRecord *record = adj_records_get(records, i);
        GString *line = g_string_new(record->kind->id);
        for (guint field = 0; field < adj_kind_n_fields(record->kind); field++) {
            g_autofree char *value =
                adj_value_encode(adj_value_with_keys(adj_record_get(record, field), places));
            if (*value)
                g_string_append_printf(line, " %s=%s", adj_kind_field(record->kind, field)->id, value);
        }
        lines[i] = g_string_free(line, FALSE);
    }
    return lines;
}

static AdjSetup *load(const char *rules, const char *path)
{
    g_autoptr(GError) error = NULL;
    AdjSetup *setup = adj_recipe_prepare(&(AdjRecipe){rules, .scenario = path}, &error);
    g_assert_no_error(error);
    return setup;
}

static char *save(const Table *t)
{
    g_autoptr(GError) error = NULL;
    char *path = scratch_path("saved.xml");
    adj_scenario_write(t->context, path, &error);
    g_assert_no_error(error);
    return path;
}

static void assert_loads_equal_and_serves_all(const Table *t)
{
    g_autofree char *path = save(t);
    g_autoptr(AdjSetup) same = load(t->context->system->id, path);
    g_auto(GStrv) ours = describe(t->context->state);
    g_auto(GStrv) theirs = describe(same->state);
    for (guint i = 0; i == 0 || ours[i - 1]; i++)
        g_assert_cmpstr(theirs[i], ==, ours[i]);
    for (const AdjSystem *const *system = adj_systems(); *system; system++)
        adj_setup_free(load((*system)->id, path));
}

static void assert_unit(const AdjSetup *setup, const char *name, guint field, const char *expected)
{
    g_autofree char *text =
        adj_value_encode(adj_record_get(adj_who_find(setup->state, name, ADJ_WHO_UNIT, NULL), field));
    g_assert_cmpstr(text, ==, expected);
}

static void a_roster_in_men_is_saved_free_of_any_system(void)
{
    g_autoptr(Table) t = table_new(
        "adf",
        "side,division,name,men,guns,arrives\nUnion,Wood,1st Ohio,360,,11:00\nConfederate,,Pegram,,4,\n",
        NULL);
    play(t, "set game last_turn=8");
    g_autofree char *path = save(t);
    g_autofree char *text = read_file(path);
    g_assert_null(strstr(text, "rules="));

    g_autoptr(AdjSetup) hourly = load("snb3", path);
    assert_unit(hourly, "1st Ohio", ADJ_UNIT_STRENGTH, "9");
    assert_unit(hourly, "Pegram", ADJ_UNIT_STRENGTH, "4");
    assert_unit(hourly, "1st Ohio", ADJ_UNIT_ARRIVES, "3");
    assert_unit(hourly, "Wood's train", ADJ_UNIT_ARM, ":train");
    g_assert_cmpint(adj_record_int(adj_state_game(hourly->state), ADJ_GAME_LAST_TURN), ==, 4);
}

static void trains_that_a_system_made_stay_with_it_and_a_deleted_one_stays_away(void)
{
    g_autoptr(Table) t = table_new("snb3", "brickyard", NULL);
    play(t, "delete \"Early's train\"; add Hays arm=train name=Wagons; set Hays ammo=0 ammo_threshold=80");
    assert_loads_equal_and_serves_all(t);
    g_autofree char *path = save(t);
    g_autoptr(AdjSetup) other = load("adf", path);
    g_autoptr(GPtrArray) trains = adj_who_search(other->state, "", ADJ_WHO_TRAIN);
    g_assert_cmpuint(trains->len, ==, 1);
    g_assert_cmpstr(adj_record_name(adj_records_get(trains, 0)), ==, "Wagons");
}

static void a_regiment_given_in_figures_has_men_elsewhere(void)
{
    g_autoptr(Table) t = table_new("adf", "side,name,strength\nUnion,1st Ohio,8\n", NULL);
    assert_loads_equal_and_serves_all(t);
    g_autofree char *path = save(t);
    g_autoptr(AdjSetup) other = load("snb3", path);
    assert_unit(other, "1st Ohio", ADJ_UNIT_STRENGTH, "12"); /* 8 × 60 ÷ 40 */
}

static void a_word_that_the_charts_lack_gives_the_default_and_a_notice(void)
{
    g_autoptr(Table) t = table_new("adf", "brickyard", NULL);
    play(t, "chart grades.levy.after=green guns.blakely.after=whitworth; set Coster grade=levy; set "
            "104 guns=\"2 3-inch + 4 blakely\"");
    g_autofree char *path = save(t);
    g_autoptr(AdjSetup) setup = load("adf", path);
    assert_unit(setup, "101", ADJ_UNIT_GRADE, ":trained");
    assert_unit(setup, "104", ADJ_UNIT_STRENGTH, "3");
    assert_mentions(setup->notices->pdata[0], "no “levy”");
    assert_mentions(setup->notices->pdata[1], "no “blakely”");
}

static void any_text_stays_text(void)
{
    g_autoptr(Table) t = table_new("adf", "brickyard", "@25mm -stragglers");
    play(t, "set 101 name=\"<b>&\"\"é\" id=\"a b\" player=\"'A'\"; set 105 attached=\"a b\"; set game "
            "briefing=\"a<b¶]]>&\"; "
            "objective 3 The <kiln>; set 102 arrives=\"turn 120\"");
    assert_loads_equal_and_serves_all(t);
}

static void orders_in_transit_and_works_are_saved(void)
{
    g_autoptr(Table) t = table_new("cwb", "mcphersons-ridge", "trenches");
    play(t,
         "order Hill attack 12 \"Take the ridge\"; entrench Archer anyway; set Archer dug=690; next; next");
    assert_has(said(t), "completes trench 1");
    g_assert_nonnull(adj_state_next(t->context->state, NULL, ADJ_WHO_OTHER));
    assert_loads_equal_and_serves_all(t);
    g_autofree char *path = save(t);
    g_autofree char *text = read_file(path);
    assert_mentions(text, "text=\"Take the ridge\"");
}

static void casualties_of_the_impulse_are_saved_whatever_the_labels(void)
{
    g_autoptr(Table) t = table_new("snb3", "brickyard", NULL);
    play(t, "fire 101+102 201 losses=1 anyway");
    g_assert_nonnull(adj_state_next(t->context->state, NULL, ADJ_WHO_OTHER));
    assert_loads_equal_and_serves_all(t);
    play(t, "set 101 id=\"a+b\"; set 102 id=none; attach 105 none");
    assert_loads_equal_and_serves_all(t);
}

static void units_keep_their_order_under_every_system(void)
{
    g_autoptr(Table) t = table_new(
        "snb3", "side,division,name,men\nUnion,Wood,A,300\nConfederate,Hood,B,300\nUnion,Wood,C,300\n", NULL);
    play(t, "add Wood name=D men=300; add Hood name=E men=300; transfer 1 Union");
    assert_loads_equal_and_serves_all(t);
    g_autofree char *path = save(t);
    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        g_autoptr(AdjSetup) setup = load((*system)->id, path);
        g_autoptr(GString) names = g_string_new(NULL);
        for (const AdjRecord *unit = NULL; (unit = adj_state_next(setup->state, unit, ADJ_WHO_TROOPS));)
            g_string_append(names, adj_record_name(unit));
        g_assert_cmpstr(names->str, ==, "ABCDE");
    }
}

static void a_game_is_never_written_over_and_an_empty_one_is_not_saved(void)
{
    g_autoptr(Table) t = table_new("adf", NULL, NULL);
    g_autofree char *path = scratch_path("saved.xml");
    g_autoptr(GError) error = NULL;
    g_assert_false(adj_scenario_write(t->context, path, &error));
    assert_mentions(error->message, "no regiments");
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));

    g_clear_error(&error);
    play(t, "add Union men=300");
    g_autofree char *game = read_file(t->path);
    g_assert_false(adj_scenario_write(t->context, t->path, &error));
    assert_mentions(error->message, "is a game");
    assert_file_holds(t->path, game);
}

static char *any_of(const AdjContext *context, AdjWho who, GRand *rand)
{
    g_autoptr(GPtrArray) all = adj_who_search(context->state, "", who);
    return all->len ? adj_who_to_text(context->state, adj_records_get(all, pick(rand, all->len)))
                    : g_strdup("_");
}

static char *any_edit(const AdjContext *context, GRand *rand)
{
    static const char *const verbs[] = {"add",    "transfer", "transfer", "renumber",
                                        "delete", "set",      "set",      "mend"};
    static const char *const sorts[] = {"men=250", "arm=cavalry men=500", "arm=artillery guns=5",
                                        "arm=leader", "arm=train"};
    g_autofree char *formation = any_of(context, ADJ_WHO_FORMATION, rand);
    g_autofree char *unit = any_of(context, ADJ_WHO_UNIT, rand);
    const char *sort = sorts[pick(rand, G_N_ELEMENTS(sorts))];
    switch (pick(rand, 8)) {
    case 0:
        return g_strdup_printf("add %s %s arrives=%u", formation, sort, 1 + pick(rand, 2));
    case 1:
        return g_strdup_printf("add %s like=%s", formation, unit);
    case 2:
        return g_strdup_printf("set %s %s", unit, sort);
    case 3:
        return g_strdup_printf("organize %s F%u in=%s", adj_level_choices[1 + pick(rand, 3)].id,
                               pick(rand, 9), formation);
    default:
        return random_order(
            context, adj_system_procedure(context->system, verbs[pick(rand, G_N_ELEMENTS(verbs))]), rand);
    }
}

static void assert_sound(Table *t)
{
    g_autoptr(GError) error = NULL;
    adj_state_check(t->context->state, t->context->base_charts, &error);
    g_assert_no_error(error);
    for (const AdjRecord *unit = NULL; (unit = adj_state_next(t->context->state, unit, ADJ_WHO_UNIT));) {
        adj_unit_check(t->context, unit, &error);
        g_assert_no_error(error);
        g_assert_true(adj_who_find(t->context->state, adj_record_label(unit), ADJ_WHO_UNIT, NULL) == unit);
        g_autoptr(AdjView) view = adj_view_new(t->context, unit);
    }
    g_autoptr(GPtrArray) items = adj_due_list(t->context);
    for (guint i = 0; i < items->len; i++) {
        const AdjDueItem *item = g_ptr_array_index(items, i);
        g_autoptr(AdjRuling) ruling = adj_game_resolve(t->game, item->order, ADJ_DICE_ROLL);
        if (ruling->problem)
            g_error("Due offers “%s”, which is refused: %s", item->order, ruling->problem);
    }
}

static void edit_at_random(const char *rules, guint32 seed)
{
    g_autoptr(Table) t = table_new(rules, seed % 2 ? example_for(rules, 0) : NULL, NULL);
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autofree char *start = snapshot(t);
    g_test_message("%s, seed %u", rules, seed);
    for (int i = 1; i <= 200; i++) {
        g_autofree char *line =
            i < 60 || pick(rand, 2) ? any_edit(t->context, rand) : any_order(t->context, rand);
        g_autoptr(AdjRuling) ruling = adj_game_resolve(t->game, line, ADJ_DICE_ROLL);
        g_autoptr(GError) error = NULL;
        if (ruling->status == ADJ_RULING_READY && !adj_game_commit(t->game, ruling, &error))
            g_error("“%s” is ruled ready, and then fails: %s", line, error->message);
        assert_sound(t);
        if (i % 50 == 0 && adj_state_next(t->context->state, NULL, ADJ_WHO_TROOPS))
            assert_loads_equal_and_serves_all(t);
    }
    g_assert_cmpuint(adj_history_cursor(t->context->history), >, 30);
    g_autofree char *end = snapshot(t);
    table_reopen(t);
    g_autofree char *reopened = snapshot(t);
    g_assert_cmpstr(reopened, ==, end);
    g_autofree char *back = g_strdup_printf("undo %u", adj_history_cursor(t->context->history));
    play(t, back);
    g_autofree char *undone = snapshot(t);
    g_assert_cmpstr(undone, ==, start);
}

static void random_edits_and_play_stay_sound_save_equal_reopen_alike_and_undo(void)
{
    for (guint32 seed = 1; seed <= (g_test_slow() ? 100 : 2); seed++)
        for (const AdjSystem *const *system = adj_systems(); *system; system++)
            edit_at_random((*system)->id, seed);
}

static void play_at_random(const char *rules, guint32 seed)
{
    g_autoptr(Table) t = table_new(rules, example_for(rules, seed), NULL);
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_test_message("%s, seed %u", rules, seed);
    for (int i = 1; i <= 240; i++) {
        g_autofree char *line = i % 12 == 6 ? g_strdup("next") : any_order(t->context, rand);
        g_autoptr(AdjRuling) ruling = adj_game_resolve(t->game, line, ADJ_DICE_ROLL);
        /* A scenario does not hold the umpire's charts. */
        if (!adj_changes_correct_charts(ruling->entry->changes))
            adj_game_commit(t->game, ruling, NULL);
        if (i % 40 == 0)
            assert_loads_equal_and_serves_all(t);
    }
    g_assert_cmpuint(adj_history_written(t->context->history), >, 20);
}

static void any_battle_is_saved_whole(void)
{
    for (guint32 seed = 1; seed <= (g_test_slow() ? 50 : 1); seed++)
        for (const AdjSystem *const *system = adj_systems(); *system; system++)
            play_at_random((*system)->id, seed);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    ADD_TEST("saving", a_roster_in_men_is_saved_free_of_any_system);
    ADD_TEST("saving", trains_that_a_system_made_stay_with_it_and_a_deleted_one_stays_away);
    ADD_TEST("saving", a_regiment_given_in_figures_has_men_elsewhere);
    ADD_TEST("saving", a_word_that_the_charts_lack_gives_the_default_and_a_notice);
    ADD_TEST("saving", any_text_stays_text);
    ADD_TEST("saving", orders_in_transit_and_works_are_saved);
    ADD_TEST("saving", casualties_of_the_impulse_are_saved_whatever_the_labels);
    ADD_TEST("saving", units_keep_their_order_under_every_system);
    ADD_TEST("saving", a_game_is_never_written_over_and_an_empty_one_is_not_saved);
    ADD_TEST("saving", random_edits_and_play_stay_sound_save_equal_reopen_alike_and_undo);
    ADD_TEST("saving", any_battle_is_saved_whole);
    return g_test_run();
}
