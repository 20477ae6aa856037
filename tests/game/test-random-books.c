/* What holds of play by any book, in every system: it ends, undo is exact, and the odds are those of the
 * rolls. */
#include "charts/book/book.h"
#include "engine/book/owed.h"
#include "engine/kit/due.h"
#include "engine/system.h"
#include "engine/wording.h"
#include "support/odds-walk.h"
#include "support/random-book.h"
#include "support/random-order.h"
#include "systems/registry.h"

enum {
    ORDERS = 14,         /* that are carried out under each book */
    TRIES = 400,         /* to make those up */
    MOST_WALKED = 5,     /* of those that roll */
    MOST_LINES = 45,     /* a longer working is of too many units to count at each throw */
    MOST_RULINGS = 60,   /* in a tree that is played out whole */
    MOST_FOLLOWING = 300 /* rolls and checks that one order may bring on */
};

/* What the books of one system came to, so that the test cannot pass by playing nothing. */
typedef struct {
    guint tables;
    guint walked;
    guint owed;
    guint pools;
    guint faces;
} Tally;

typedef struct {
    Table *table;
    GRand *rand;
    Tally *tally;
    GPtrArray *snapshots; /* before each entry */
    guint walks;          /* that are left */
} Battle;

static void tally_rolls(Tally *tally, const AdjEntry *entry)
{
    for (guint i = 0; i < entry->rolls->len; i++) {
        const AdjRoll *roll = &g_array_index(entry->rolls, AdjRoll, i);
        tally->pools += roll->dice.reading == ADJ_DICE_POOL;
        tally->faces += roll->dice.reading == ADJ_DICE_SUM && roll->faces.count > 0;
    }
}

static void assert_state_is(Table *t, const char *expected)
{
    g_autofree char *now = snapshot(t);
    g_assert_cmpstr(now, ==, expected);
}

/* The order as the log has it, with its rolls, must do the same again. */
static void carry_out(Battle *battle, const char *line)
{
    Table *t = battle->table;
    char *before = snapshot(t);
    g_test_message("%s", line);
    g_ptr_array_add(battle->snapshots, before);
    play(t, line);
    tally_rolls(battle->tally, t->last->entry);
    g_assert_nonnull(said(t));
    if (t->last->entry->rolls->len == 0)
        return;

    g_autofree char *after = snapshot(t);
    g_autofree char *in_full = g_strdup(t->last->entry->order);
    play(t, "undo");
    assert_state_is(t, before);
    play(t, in_full);
    assert_state_is(t, after);
}

static gboolean examine(Battle *battle, const char *line)
{
    g_autoptr(AdjRuling) ruling = adj_game_preview(battle->table->game, line, ADJ_DICE_ASK);
    if (ruling->problem)
        return FALSE;
    if (ruling->prompt && battle->walks > 0 && ruling->entry->lines->len <= MOST_LINES) {
        g_test_message("odds of %s", line);
        walk_odds(battle->table, line, battle->rand, MOST_RULINGS);
        battle->walks--;
        battle->tally->walked++;
    }
    return TRUE;
}

/* The order for an owed check or roll, or NULL. The caller frees it. */
static char *next_owed(Battle *battle)
{
    const AdjContext *context = battle->table->context;
    char *roll = adj_owed_rolls_order(context, ADJ_GAME_KEY);
    if (roll) {
        battle->tally->owed++;
        return roll;
    }
    g_autoptr(GPtrArray) items = adj_due_pressing(context);
    for (guint i = 0; i < items->len; i++) {
        AdjDueItem *item = g_ptr_array_index(items, i);
        if (g_strcmp0(item->duty.verb, "morale") == 0) {
            adj_due_word(context, item);
            return g_strdup(item->order);
        }
    }
    return NULL;
}

static void pay_all_that_follows(Battle *battle)
{
    for (guint paid = 0;; paid++) {
        g_autofree char *line = next_owed(battle);
        if (!line)
            return;
        if (paid == MOST_FOLLOWING)
            g_error("There is no end to “%s”", line);
        if (paid == 0)
            examine(battle, line);
        carry_out(battle, line);
    }
}

static char *make_up_order(Battle *battle)
{
    static const char *const verbs[] = {"fire", "fire", "morale", "charge", "rally", "next", "next", "table"};
    const AdjContext *context = battle->table->context;
    const char *verb = verbs[pick(battle->rand, G_N_ELEMENTS(verbs))];
    /* Most made-up fights are refused, so `next` would otherwise crowd them out. */
    if (g_str_equal(verb, "next") && pick(battle->rand, 2) == 0)
        verb = "charge";
    return random_order(context, adj_system_procedure(context->system, verb), battle->rand);
}

/* Chance would seldom bring on some of the moments. */
static void roll_on_each_table(Battle *battle)
{
    const GPtrArray *tables = battle->table->context->charts->book->tables;
    for (guint i = 0; i < tables->len; i++) {
        const AdjBookTable *table = g_ptr_array_index(tables, i);
        g_autofree char *line = g_strdup_printf("table %s 102 at 202 anyway", table->row->name);
        if (table->is_his && examine(battle, line)) {
            carry_out(battle, line);
            pay_all_that_follows(battle);
        }
    }
}

static void take_it_all_back(Battle *battle)
{
    g_autofree char *end = snapshot(battle->table);
    table_reopen(battle->table);
    assert_state_is(battle->table, end);
    for (guint i = battle->snapshots->len; i > 0; i--) {
        play(battle->table, "undo");
        assert_state_is(battle->table, g_ptr_array_index(battle->snapshots, i - 1));
    }
}

static void fight_by_a_random_book(const AdjSystem *system, guint32 seed, Tally *tally)
{
    g_autoptr(Table) t = table_new(system->id, example_for(system->id, 0), NULL);
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(GPtrArray) snapshots = g_ptr_array_new_with_free_func(g_free);
    Battle battle = {t, rand, tally, snapshots, MOST_WALKED};
    guint ours = t->context->charts->book->tables->len;

    g_test_message("Seed %u", seed);
    /* The first book has a table at every moment. */
    give_random_book(t, rand, seed == 1 ? 1 : 3);
    tally->tables += t->context->charts->book->tables->len - ours;
    for (guint tried = 0, played = 0; tried < TRIES && played < ORDERS; tried++) {
        g_autofree char *line = make_up_order(&battle);
        if (!examine(&battle, line))
            continue;
        carry_out(&battle, line);
        pay_all_that_follows(&battle);
        played++;
    }
    roll_on_each_table(&battle);
    take_it_all_back(&battle);
}

static void play_ends_undo_is_exact_and_the_odds_are_true(gconstpointer data)
{
    Tally tally = {0};
    for (guint32 seed = 1; seed <= (g_test_slow() ? 100 : 3); seed++)
        fight_by_a_random_book(data, seed, &tally);
    g_test_message("%u tables, %u orders walked, %u owed rolls, %u pools, %u throws with faces", tally.tables,
                   tally.walked, tally.owed, tally.pools, tally.faces);
    g_assert_cmpuint(tally.tables, >, 10);
    g_assert_cmpuint(tally.walked, >, 10);
    g_assert_cmpuint(tally.owed, >, 0);
    g_assert_cmpuint(tally.pools, >, 0);
    g_assert_cmpuint(tally.faces, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        g_autofree char *path =
            g_strdup_printf("/random-books/play_ends_undo_is_exact_and_the_odds_are_true/%s", (*system)->id);
        g_test_add_data_func(path, *system, play_ends_undo_is_exact_and_the_odds_are_true);
    }
    return g_test_run();
}
