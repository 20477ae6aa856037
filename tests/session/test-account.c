/* A result as a headline and rows, and the wording of its working. */
#include "engine/wording.h"
#include "lookup/conditions.h"
#include "session/log/log-entry.h"
#include "session/order/account.h"
#include "session/order/chances.h"
#include "session/order/working.h"
#include "systems/snb3/snb3-armies.h"

static const AdjEntry *last_entry(const Table *t)
{
    return adj_history_entry(t->context->history, adj_history_cursor(t->context->history) - 1);
}

static const char *keep(Table *t, char *text)
{
    g_free(t->text);
    return t->text = text;
}

static const char *told(Table *t)
{
    return keep(t, adj_account_gist(t->context, last_entry(t), G_MAXUINT));
}

/* Of the last order or preview, as lines of "label=value". */
static const char *worked(Table *t)
{
    AdjWorking working = {t->context, .entry = t->last->entry};
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < working.entry->lines->len; i++) {
        g_auto(AdjWorkingLine) line = adj_working_line(&working, i);
        g_string_append_printf(text, "%s=%s\n", line.label, line.value);
    }
    return keep(t, g_string_free(text, FALSE));
}

/* Of the last order, "[who losses morale moves]" for each unit. */
static const char *outcomes(Table *t)
{
    g_auto(AdjOutcomes) all = adj_entry_outcomes(t->context->state, t->last->entry);
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < all.units->len; i++) {
        const AdjUnitOutcome *one = &g_array_index(all.units, AdjUnitOutcome, i);
        g_string_append_printf(text, "[%s %d %s %g]",
                               adj_record_text(adj_state_get(t->context->state, one->unit), ADJ_UNIT_LABEL),
                               one->losses, adj_value_word(one->morale), adj_fraction_to_double(one->moves));
    }
    return keep(t, g_string_free(text, FALSE));
}

static void a_volley_is_a_headline_and_a_row_for_its_target(void)
{
    g_autoptr(Table) t = table_new("adf", "brickyard", NULL);
    play(t, "chart states.shaken.back=3; f 103 206 losses=1 morale=shaken");
    g_assert_cmpstr(told(t), ==,
                    "134th New York fires on 6th North Carolina.\n"
                    "206 6th North Carolina · −1 · Shaken · back 3 inches");
    g_assert_cmpstr(outcomes(t), ==, "[206 1 shaken -3]");
    play(t, "undo");
    g_assert_cmpstr(outcomes(t), ==, "");
}

static void a_row_keeps_the_state_of_its_time(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "set 1 morale=disordered; lose 1 2; set 1 morale=broken; undo; redo");
    table_reopen(t);

    g_autofree char *then = adj_account_gist(t->context, adj_history_entry(t->context->history, 1), 1);
    assert_has(then, "\n1 1st Maine · −2 · Disordered");
}

/* Games of formats 1 and 2 keep no states in their entries. */
static void an_old_entry_has_its_rows_too(void)
{
    g_autoptr(Table) t = table_new("adf", "brickyard", NULL);
    play(t, "f 103 206 losses=1 morale=good");
    g_array_set_size(last_entry(t)->states, 0);
    g_assert_cmpstr(outcomes(t), ==, "[206 1 good 0]");
    assert_has(told(t), "\n206 6th North Carolina · −1 · Holds");
}

static void a_brigade_moves_under_its_own_name(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "move Gist 3; move Gist 2");
    g_assert_cmpstr(outcomes(t), ==, "[21 0 good 2][22 0 good 2]");
    g_assert_cmpstr(told(t), ==, "Gist moves 2 inches.");
    assert_has(worked(t), "move of Gist=");

    g_autoptr(Table) adf = table_new("adf", "brickyard", NULL);
    play(adf, "move Hays");
    assert_has(worked(adf), "Move of Hays=");
}

static void a_fight_tells_who_holds_and_who_halts(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t,
         "chart grades.trained.fail=60 morale.collapse.value=0; charge 1 21 defenders_fire=0 roll 100 50 60");
    assert_has(worked(t), "Roll of d100=100\nIt holds=Good order\n");
    assert_has(worked(t), "It halts=Disordered\nWhat counts");
    assert_has(told(t), "\n21 1st Texas · Holds");
    assert_has(told(t), "\n1 1st Maine · Halts · Disordered");

    g_autoptr(Table) adf = table_new("adf", "brickyard", NULL);
    preview(adf, "charge 207 103 1 flank roll 12 12");
    assert_has(worked(adf), "It holds=Good order\n");
    assert_has(worked(adf), "It goes in=Good order\n");
}

static void each_that_breaks_is_named_with_its_distance(void)
{
    g_autoptr(Table) t = table_new("snb3", "brickyard", NULL);
    play(t, "charge Hays at Coster 2 anyway roll 1 1 1");
    assert_has(worked(t), "A unit that breaks falls back (27th Pennsylvania)=10");
    assert_has(worked(t), "A unit that breaks falls back (134th New York)=10");
}

static void a_step_that_is_only_a_roll_says_that_it_waits(void)
{
    g_autoptr(Table) t = table_new("adf", "brickyard", NULL);
    preview(t, "charge 206 at 103 1 anyway roll 9 4 9");
    AdjWorking working = {t->context, .entry = t->last->entry};
    guint last = working.entry->lines->len - 1;
    g_assert_cmpstr(adj_working_wait(&working, last), ==, "Waiting for the roll.");
    g_assert_null(adj_working_wait(&working, 0));

    preview(t, "charge 206 at 103 1 anyway roll 9 4 9 6");
    working.entry = t->last->entry;
    g_assert_null(adj_working_wait(&working, last));
}

static void a_beaten_column_goes_back_together(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, TO_FIRST_IMPULSE "; column Bell 3+1+2+4; next");
    play(t,
         "charge Bell 21 defenders_fire=0 attackers_fire=0 winner=Confederate severity=1 roll 100 50 100 50");

    g_auto(AdjOutcomes) all = adj_entry_outcomes(t->context->state, last_entry(t));
    guint gone_back = 0;
    for (guint i = 0; i < all.units->len; i++) {
        const AdjUnitOutcome *outcome = &g_array_index(all.units, AdjUnitOutcome, i);
        g_assert_cmpint(outcome->moves.num < 0, ==, outcome->unit != who(t, "21")->key);
        gone_back += outcome->moves.num < 0;
    }
    g_assert_cmpuint(gone_back, ==, 4);
    assert_has(told(t), "Driven back");
}

static void a_rally_is_told_once_and_has_no_losses(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "set 1 morale=broken");
    preview(t, "rally 1");

    const GArray *needs = t->last->prompt->needs;
    g_autofree char *success =
        adj_word_message(t->context, &g_array_index(needs, AdjNeed, needs->len - 1).result);
    g_autoptr(AdjOdds) odds = adj_plan_count_odds(t->last->plan, NULL, NULL);
    g_autoptr(GArray) rows = adj_chances_rows(t->context, odds, ADJ_WHOLE_PERCENT);
    g_assert_cmpstr(success, ==, "Rallies to: Disordered");
    g_assert_cmpuint(rows->len, ==, 1);
    g_assert_cmpstr(g_array_index(rows, AdjOddsRow, 0).title, ==, "Morale");

    play(t, "rally 1 roll 100");
    g_assert_cmpstr(said(t), ==, "1st Maine rallies, but is still disordered.");
    assert_has(told(t), "\n1 1st Maine · Rallies · Disordered");
}

static void the_working_names_batteries_and_shows_percentages(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    preview(t, "fire 6 21 5 percent=107.36");
    assert_has(worked(t), "Battery A: 4 × Napoleon");
    assert_has(worked(t), "Percentage=107%\n");
    assert_near(percent_of(t, "fire 6 21 5 percent=107.36"), 107.36);
    preview(t, "fire 1 21 2");
    assert_has(worked(t), "Brigade’s ammunition=Full\n");
    preview(t, "fire 1 21 2 ammo=0.25");
    assert_has(worked(t), "Brigade’s ammunition=25%\n");
}

static void a_leaders_fate_is_shown_once(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    play(t, "attach 9 1; fire 21 1 2 percent=100 roll 50 2 100");

    g_auto(GStrv) parts = g_strsplit(worked(t), "Leader’s fate=Unhurt", -1);
    g_assert_cmpuint(g_strv_length(parts), ==, 2);
}

static void conditions_read_as_a_phrase(void)
{
    g_autoptr(Table) t = SNB3(NULL);
    g_autofree char *text = adj_conditions_display(t->context, "enemy.flank !enemy.rear !unit.broken");
    g_assert_cmpstr(text, ==, "Unit: not Broken · Enemy: Flank, but not Rear");
}

static void the_log_shows_no_ids_or_bookkeeping(void)
{
    g_autoptr(Table) t = table_new("adf", "brickyard", NULL);
    play(t, "objective 3 The wood; chart small-arms.rifled-musket.long=8");

    g_auto(AdjLogDetail) objective = adj_log_detail(t->context, adj_history_entry(t->context->history, 0), 0);
    g_auto(AdjLogDetail) chart = adj_log_detail(t->context, last_entry(t), 1);
    g_autofree char *all = g_strconcat(chart.order, chart.changes, chart.account->headline, NULL);
    g_assert_cmpstr(objective.changes, ==, "");
    g_assert_null(strstr(all, "small-arms."));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    ADD_TEST("account", a_volley_is_a_headline_and_a_row_for_its_target);
    ADD_TEST("account", a_row_keeps_the_state_of_its_time);
    ADD_TEST("account", an_old_entry_has_its_rows_too);
    ADD_TEST("account", a_brigade_moves_under_its_own_name);
    ADD_TEST("account", a_fight_tells_who_holds_and_who_halts);
    ADD_TEST("account", each_that_breaks_is_named_with_its_distance);
    ADD_TEST("account", a_step_that_is_only_a_roll_says_that_it_waits);
    ADD_TEST("account", a_beaten_column_goes_back_together);
    ADD_TEST("account", a_rally_is_told_once_and_has_no_losses);
    ADD_TEST("account", the_working_names_batteries_and_shows_percentages);
    ADD_TEST("account", a_leaders_fate_is_shown_once);
    ADD_TEST("account", conditions_read_as_a_phrase);
    ADD_TEST("account", the_log_shows_no_ids_or_bookkeeping);
    return g_test_run();
}
