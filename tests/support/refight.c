#include "support/refight.h"

#include <glib/gstdio.h>
#include <math.h>

#include "engine/army/tally.h"
#include "engine/kit/due.h"
#include "engine/order/who.h"
#include "engine/resolve/ruling.h"
#include "game/recipe.h"

typedef struct {
    const char *rules;
    double yards_an_inch;
    const char *phases;  /* a letter for each in a turn: `f` where troops fight */
    const char *reply;   /* the word for STEP_REPLY */
    const char *mounted; /* and for STEP_MOUNTED */
} Manner;

static const Manner manners[] = {{"adf", 100, "ff", "", ""}, {"snb3", 32, "--fff--", "opportunity", "sabre"}};

typedef struct {
    const Fight *fight;
    const Manner *manner;
    AdjState *state;
    AdjHistory *history;
    AdjContext context;
    guint64 seed;
    guint phases_ended;
} Battle;

static const AdjRecord *find(const Battle *battle, const char *name)
{
    return adj_who_find(battle->state, name, ADJ_WHO_UNIT | ADJ_WHO_FORMATION, NULL);
}

static void carry_out(Battle *battle, const char *order)
{
    g_autoptr(GError) error = NULL;
    AdjLuck luck = {battle->seed, adj_history_written(battle->history)};
    g_autoptr(AdjRuling) ruling =
        adj_resolve(&battle->context, order, (AdjTerms){ADJ_DICE_ROLL, .luck = luck});
    if (ruling->status != ADJ_RULING_READY)
        g_error("“%s” was refused: %s", order, ruling->problem);
    if (!adj_history_add(battle->history, battle->state, ruling->entry, &error))
        g_error("“%s” could not be applied: %s", order, error->message);
    if (adj_changes_touch_charts(ruling->entry->changes)) {
        adj_charts_unref(battle->context.charts);
        battle->context.charts = adj_charts_for_state(battle->context.base_charts, battle->state, NULL);
    }
}

/* A rout is seen by the rest of the unit's brigade. */
static char *due_order(const Battle *battle, const AdjDueItem *item)
{
    GString *order = g_string_new(item->order);
    const AdjRecord *routed = item->candidates ? find(battle, strrchr(item->order, ' ') + 1) : NULL;
    for (guint i = 0, named = 0; routed && i < item->candidates->len; i++) {
        const AdjRecord *unit = adj_state_get(battle->state, g_array_index(item->candidates, AdjKey, i));
        if (adj_army_parent(battle->state, unit) == adj_army_parent(battle->state, routed))
            g_string_append_printf(order, "%s%s", named++ ? "+" : " ", adj_record_text(unit, ADJ_UNIT_LABEL));
    }
    return g_string_free(order, FALSE);
}

static void do_what_must_be_done(Battle *battle)
{
    for (;;) {
        g_autoptr(GPtrArray) due = adj_due_list(&battle->context);
        const AdjDueItem *first = due->len > 0 ? g_ptr_array_index(due, 0) : NULL;
        if (!first || first->urgency != ADJ_DUE_MUST)
            return;
        g_autofree char *order = due_order(battle, first);
        carry_out(battle, order);
    }
}

static void end_phase(Battle *battle)
{
    carry_out(battle, "next");
    battle->phases_ended++;
    do_what_must_be_done(battle);
}

static void skip_idle_phases(Battle *battle)
{
    const char *phases = battle->manner->phases;
    while (phases[battle->phases_ended % strlen(phases)] != 'f')
        end_phase(battle);
}

/* A unit of the line loses its cover when it is driven back, and then takes no further part. */
static gboolean is_in_action(const Battle *battle, const char *label)
{
    const AdjRecord *unit = find(battle, label);
    gboolean is_of_the_line = strstr(battle->fight->line, label) != NULL;
    return adj_unit_is_present(battle->state, unit) &&
           (!is_of_the_line || adj_record_has(unit, ADJ_UNIT_COVER));
}

static gboolean line_is_broken(const Battle *battle)
{
    g_auto(GStrv) units = g_strsplit(battle->fight->line, "+", -1);
    guint holding = 0;
    for (guint i = 0; units[i]; i++)
        holding += is_in_action(battle, units[i]);
    return 2 * holding < g_strv_length(units);
}

static char *order_for(const Battle *battle, const Step *step, const char *actors, const char *targets)
{
    GString *order = g_string_new(NULL);
    g_string_printf(order, "%s %s %s", step->verb, actors, targets);
    if (step->yards > 0) {
        char inches[G_ASCII_DTOSTR_BUF_SIZE];
        g_ascii_formatd(inches, sizeof inches, "%.1f", step->yards / battle->manner->yards_an_inch);
        g_string_append_printf(order, " %s", inches);
    }
    if (step->words)
        g_string_append_printf(order, " %s", step->words);
    if (step->kind == STEP_REPLY)
        g_string_append_printf(order, " %s", battle->manner->reply);
    if (step->kind == STEP_MOUNTED)
        g_string_append_printf(order, " %s", battle->manner->mounted);
    return g_string_free(order, FALSE);
}

static gboolean may_act(const Battle *battle, const Step *step, const char *actor, const char *targets)
{
    g_autofree char *order = order_for(battle, step, actor, targets);
    g_autoptr(AdjRuling) ruling = adj_resolve(&battle->context, order, (AdjTerms){.preview = TRUE});
    return ruling->status != ADJ_RULING_FORBIDDEN;
}

/* Those of `labels` that are in action and, given `targets`, that the rules allow to take the step. */
static char *those_left(const Battle *battle, const Step *step, const char *labels, const char *targets)
{
    g_auto(GStrv) each = g_strsplit(labels ? labels : "", "+", -1);
    GString *left = g_string_new(NULL);
    for (guint i = 0; each[i]; i++)
        if (is_in_action(battle, each[i]) && (!targets || may_act(battle, step, each[i], targets)))
            g_string_append_printf(left, "%s%s", left->len ? "+" : "", each[i]);
    return g_string_free(left, FALSE);
}

static void take_step(Battle *battle, const Step *step)
{
    if (g_str_equal(step->verb, "next")) {
        end_phase(battle);
        skip_idle_phases(battle);
        return;
    }
    if (step->kind == STEP_PURSUIT && !line_is_broken(battle))
        return;
    g_autofree char *targets = those_left(battle, step, step->targets, NULL);
    if (step->targets && !*targets)
        return;
    g_autofree char *actors = those_left(battle, step, step->actors, targets);
    if (!*actors)
        return;
    g_autofree char *order = order_for(battle, step, actors, targets);
    carry_out(battle, order);
    do_what_must_be_done(battle);
}

static void measure(const Battle *battle, double *measures)
{
    AdjTally north = adj_tally(&battle->context, find(battle, "Union"));
    AdjTally south = adj_tally(&battle->context, find(battle, "Confederate"));
    measures[REFIGHT_BREAKS] = line_is_broken(battle);
    measures[REFIGHT_UNION] = (double) north.men_lost;
    measures[REFIGHT_CONFEDERATE] = (double) south.men_lost;
    measures[REFIGHT_UNION_GUNS] = north.guns_lost;
    measures[REFIGHT_CONFEDERATE_GUNS] = south.guns_lost;
}

/* Undoes the battle afterwards, which leaves its state ready for the next. */
static void fight_once(Battle battle, const char *opening, double *measures)
{
    g_autoptr(AdjHistory) history = adj_history_new();
    battle.history = history;
    battle.context.history = history;
    adj_charts_ref(battle.context.charts);
    if (opening)
        carry_out(&battle, opening);
    skip_idle_phases(&battle);
    for (guint i = 0; i < battle.fight->times; i++)
        for (const Step *step = battle.fight->script; step->verb; step++)
            take_step(&battle, step);
    measure(&battle, measures);

    if (!adj_history_travel(history, battle.state, -(int) adj_history_cursor(history), NULL))
        g_error("The battle could not be undone.");
    adj_charts_unref(battle.context.charts);
}

static AdjSetup *prepare(const Fight *fight, const char *rules, GError **error)
{
    if (!fight->roster)
        return adj_recipe_prepare(&(AdjRecipe){rules, .scenario = fight->id}, error);

    g_autofree char *path = NULL;
    int file = g_file_open_tmp("refight-XXXXXX.csv", &path, error);
    if (file < 0 || !g_close(file, error) || !g_file_set_contents(path, fight->roster, -1, error))
        return NULL;
    AdjSetup *setup = adj_recipe_prepare(&(AdjRecipe){rules, .roster = path}, error);
    (void) g_remove(path);
    return setup;
}

static const Manner *manner_of(const char *rules)
{
    for (size_t i = 0; i < G_N_ELEMENTS(manners); i++)
        if (g_str_equal(manners[i].rules, rules))
            return &manners[i];
    g_error("The scripts are not written for “%s”.", rules);
}

Refights refight(const Fight *fight, const char *rules, guint count, const char *opening)
{
    const Manner *manner = manner_of(rules);
    g_autoptr(GError) error = NULL;
    g_autoptr(AdjSetup) setup = prepare(fight, rules, &error);
    g_assert_no_error(error);

    Refights all = {0};
    double mean_square[REFIGHT_N_MEASURES] = {0};
    for (guint seed = 1; seed <= count; seed++) {
        double measures[REFIGHT_N_MEASURES];
        fight_once((Battle){fight, manner, setup->state, .context = setup->context, .seed = seed}, opening,
                   measures);
        for (guint m = 0; m < REFIGHT_N_MEASURES; m++) {
            all.mean[m] += measures[m] / count;
            mean_square[m] += measures[m] * measures[m] / count;
        }
    }
    for (guint m = 0; m < REFIGHT_N_MEASURES; m++)
        all.deviation[m] = sqrt(MAX(mean_square[m] - all.mean[m] * all.mean[m], 0));
    return all;
}
