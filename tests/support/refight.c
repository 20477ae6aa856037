#include "support/refight.h"

#include <math.h>

#include "engine/due.h"
#include "engine/ruling.h"
#include "engine/tally.h"
#include "engine/who.h"
#include "game/recipe.h"

#define COSTER "101+102+103"
#define HAYS "201+202+203+204+205"
#define AVERY "206+207+208"
#define HECKMAN "104"

typedef struct {
    const char *verb;
    const char *actors;
    const char *targets;
    int yards; /* 0 for no distance */
    const char *words;
    gboolean is_reply; /* it answers a move of the enemy's */
} Step;

/* Each part is a phase of Across A Deadly Field, and an impulse of Stars 'N' Bars III. */
static const Step script[] = {
    {"move", .actors = HAYS},
    {"move", .actors = AVERY},
    {"fire", HECKMAN, "205", 400, .is_reply = TRUE},

    {.verb = "next"},
    {"fire", HECKMAN, "206", .yards = 250},
    {"fire", "101+102", "203+204", .yards = 90},
    {"fire", "103", "207", .yards = 90},
    {"fire", HAYS, "101+102", .yards = 90},
    {"fire", AVERY, "103", 90, .words = "flank"},

    {.verb = "next"},
    {"fire", HECKMAN, "205", 150, .is_reply = TRUE},
    {"charge", "201+202", "101", .words = "flank"},
    {"charge", "203+204+205", .targets = "102"},
    {"charge", AVERY, "103", .words = "flank"},
};

/* Only when the line has broken. */
static const Step pursuit = {"charge", "206", .targets = HECKMAN};

typedef struct {
    const char *rules;
    double yards_an_inch;
    guint idle_phases; /* before the first in which troops fight */
    const char *reply; /* the word for fire at an enemy who is moving */
} Manner;

static const Manner manners[] = {{"adf", 100, 0, ""}, {"snb3", 32, 2, "opportunity"}};

typedef struct {
    const Manner *manner;
    AdjState *state;
    AdjHistory *history;
    AdjContext context;
    guint64 seed;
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
        adj_resolve(&battle->context, order, (AdjTerms){ADJ_DICE_ROLL, FALSE, luck});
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

/* A regiment of Coster's that has been driven from the fence takes no further part. */
static gboolean is_in_action(const Battle *battle, const char *label)
{
    const AdjRecord *unit = find(battle, label);
    return adj_unit_is_present(battle->state, unit) &&
           (adj_army_parent(battle->state, unit) != adj_army_parent(battle->state, find(battle, "101")) ||
            adj_record_is(unit, ADJ_UNIT_COVER, "fence"));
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
    g_string_append_printf(order, " %s %s", step->words ? step->words : "",
                           step->is_reply ? battle->manner->reply : "");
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
    g_autofree char *targets = those_left(battle, step, step->targets, NULL);
    if (step->targets && !*targets)
        return;
    g_autofree char *actors = those_left(battle, step, step->actors, targets);
    if (step->actors && !*actors)
        return;
    g_autofree char *order = order_for(battle, step, actors, targets);
    carry_out(battle, order);
    do_what_must_be_done(battle);
}

static void measure_line(const Battle *battle, double *measures)
{
    g_auto(GStrv) regiments = g_strsplit(COSTER, "+", -1);
    guint holding = 0;
    for (guint i = 0; regiments[i]; i++)
        holding += is_in_action(battle, regiments[i]);
    measures[REFIGHT_BREAKS] = 2 * holding < g_strv_length(regiments);
    measures[REFIGHT_CLEARED] = holding == 0;
}

static void measure_losses(const Battle *battle, double *measures)
{
    const AdjRecord *battery = find(battle, HECKMAN);
    double left = adj_record_int(battery, ADJ_UNIT_STRENGTH);
    measures[REFIGHT_UNION] = (double) adj_tally(&battle->context, find(battle, "Union")).men_lost;
    measures[REFIGHT_CONFEDERATE] =
        (double) adj_tally(&battle->context, find(battle, "Confederate")).men_lost;
    measures[REFIGHT_TOTAL] = measures[REFIGHT_UNION] + measures[REFIGHT_CONFEDERATE];
    measures[REFIGHT_GUNS] = adj_list_length(adj_record_get(battery, ADJ_UNIT_GUNS)) *
                             (1 - left / adj_record_int(battery, ADJ_UNIT_FULL_STRENGTH));
}

/* Undoes the battle afterwards, which leaves the setup ready for the next. */
static void fight(AdjSetup *setup, const Manner *manner, guint64 seed, const char *opening, double *measures)
{
    g_autoptr(AdjHistory) history = adj_history_new();
    Battle battle = {manner, setup->state, history, setup->context, seed};
    battle.context.history = history;
    adj_charts_ref(battle.context.charts);
    if (opening)
        carry_out(&battle, opening);
    for (guint i = 0; i < manner->idle_phases; i++)
        carry_out(&battle, "next");
    for (size_t i = 0; i < G_N_ELEMENTS(script); i++)
        take_step(&battle, &script[i]);
    measure_line(&battle, measures);
    if (measures[REFIGHT_BREAKS] > 0)
        take_step(&battle, &pursuit);
    measure_losses(&battle, measures);

    if (!adj_history_travel(history, setup->state, -(int) adj_history_cursor(history), NULL))
        g_error("The battle could not be undone.");
    adj_charts_unref(battle.context.charts);
}

static const Manner *manner_of(const char *rules)
{
    for (size_t i = 0; i < G_N_ELEMENTS(manners); i++)
        if (g_str_equal(manners[i].rules, rules))
            return &manners[i];
    g_error("The script is not written for “%s”.", rules);
}

Refights refight(const char *rules, guint count, const char *opening)
{
    const Manner *manner = manner_of(rules);
    g_autoptr(GError) error = NULL;
    g_autoptr(AdjSetup) setup = adj_recipe_prepare(&(AdjRecipe){rules, .scenario = "brickyard"}, &error);
    g_assert_no_error(error);

    Refights all = {0};
    double mean_square[REFIGHT_N_MEASURES] = {0};
    for (guint seed = 1; seed <= count; seed++) {
        double measures[REFIGHT_N_MEASURES];
        fight(setup, manner, seed, opening, measures);
        for (guint m = 0; m < REFIGHT_N_MEASURES; m++) {
            all.mean[m] += measures[m] / count;
            mean_square[m] += measures[m] * measures[m] / count;
        }
    }
    for (guint m = 0; m < REFIGHT_N_MEASURES; m++)
        all.deviation[m] = sqrt(MAX(mean_square[m] - all.mean[m] * all.mean[m], 0));
    return all;
}
