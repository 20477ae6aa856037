#include <glib/gi18n-lib.h>

#include "systems/snb3/snb3.h"

static const AdjDrillStep orders[] = {
    {.text = N_("Give each element its orders. They stand until it has others.")},
    {.text = N_("Under Defend orders it may advance {distances.defend} past its baseline.")},
    {0},
};

static const AdjDrillStep fire[] = {
    {.text = N_(
         "Measure the range. Its band gives a percentage for each casting or gun that fires. Add them up; a "
         "brigade fires as one."),
     .amount = "percent"},
    {.text = N_("Multiply by the firer’s grade, by its brigade’s ammunition, and by each factor for the "
                "firer and for the target.")},
    /* xgettext:no-c-format */
    {.text =
         N_("Each whole 100% is a casualty. Throw {dice.fire}: a roll at or under what is left over is one "
            "more."),
     .moment = "fire-roll"},
    {.text = N_("A unit that takes a casualty tests its morale."), .moment = "casualties"},
    {.text = N_("Any leader attached to it first throws {dice.leader}."), .moment = "leader-risk"},
    {.text = N_("Each {suppression.least} of fire can suppress one unit until the phase ends.")},
    {.text = N_("On a roll of {ammunition.brigade} or more a brigade runs low. Each time, its later fire is "
                "multiplied by {ammunition.step}, until it refills."),
     .needs = "brigade-ammunition"},
    {.text = N_("On a roll of {ammunition.battery} or more a battery runs out.")},
    {.text = N_("An empty battery keeps one shot of canister, which reaches {distances.last-canister}."),
     .needs = "artillery-ammunition"},
    {0},
};

static gboolean any_failure_breaks(const AdjCharts *charts)
{
    return adj_fraction_compare(adj_cell_number(adj_charts_value(charts, "morale", "collapse")),
                                ADJ_WHOLE(1)) >= 0;
}

static gboolean only_a_bad_failure_breaks(const AdjCharts *charts)
{
    return !any_failure_breaks(charts);
}

static const AdjDrillStep morale[] = {
    {.text = N_(
         "Start from the grade’s chance to fail. Add {morale.loss} for each casting just lost, "
         "{morale.leader} for each point of a leader’s rating, the morale modifiers, and the value for the "
         "share lost in all."),
     .amount = "fail"},
    {.text = N_("Throw {dice.morale}. Over the chance, the unit holds."), .moment = "check"},
    {.text = N_("At or under it, the unit breaks, and falls back {distances.broken}."),
     .holds = any_failure_breaks,
     .moment = "check"},
    {.text =
         N_("At or under it, the unit fails. It breaks if it was disordered, or if the roll is within "
            "{morale.collapse} × the chance; any other failure disorders it. A unit that breaks falls back "
            "{distances.broken}."),
     .holds = only_a_bad_failure_breaks,
     .moment = "check"},
    {.text = N_("To rally, throw {dice.morale}. Over its chance to fail, a unit regains one state."),
     .moment = "rally"},
    {0},
};

static const AdjDrillStep charge[] = {
    {.text = N_("Each defender tests its morale, and fights unless it breaks.")},
    {.text =
         N_("The defenders fire, as at {distances.volley}, unless they are struck in the flank or rear.")},
    {.text = N_(
         "Each attacker tests its morale, and stops if it fails. The rest fire, unless they charge with the "
         "sabre. If only one side is left, it wins.")},
    {.text = N_(
         "The attackers’ chance starts at {action.even}. Add the modifiers. Each side then counts in its own "
         "favour its weight of numbers, its strongest unit’s grade, {action.leader} for each point of that "
         "unit’s leader, {action.casualty} for each enemy casualty, and {action.failed} for each enemy "
         "casting that failed its test."),
     .amount = "chance"},
    {.text = N_("A brigade column adds {action.column} for each unbroken regiment after the first."),
     .needs = "brigade-mass"},
    {.text = N_("Throw {dice.action}. At or under the chance, the attackers win."), .moment = "fight-roll"},
    {.text = N_("The winner throws {dice.severity} for severity."), .moment = "fight-result"},
    {.text = N_("A sabre charge goes {distances.sabre} farther, and adds {action.sabre} to the roll for "
                "severity if it wins.")},
    {.text = N_("A bayonet charge goes {distances.bayonet} farther, and adds {action.bayonet} to that roll "
                "if it wins."),
     .needs = "bayonet-charges"},
    {0},
};

static const AdjDrillStep firefight[] = {
    {.text =
         N_("Within {distances.firefight}, the defenders fire and then the attackers. Nobody tests morale.")},
    {.text = N_("Throw for the winner as in a close action.")},
    {.text = N_("The winner throws {dice.severity} for severity."), .moment = "firefight-result"},
    {0},
};

static const AdjDrill drills[] = {
    {"order", N_("To give orders"), orders, "orders"},
    {"fire", N_("To fire"), fire, "firer-factors target-factors ranks leader-fates"},
    {"morale", N_("To test morale"), morale, "grades morale-modifiers attrition"},
    {"charge", N_("To charge"), charge, "action-modifiers numbers severity"},
    {"firefight", N_("To fight a firefight"), firefight, "firefight"},
    {0},
};

/* A limbered battery goes at the pace of its guns, and a train as siege artillery. */
static gboolean moves_at(const AdjCharts *charts, const AdjRecord *unit, const AdjHeading *rate)
{
    if (unit->who == ADJ_WHO_TRAIN)
        return g_str_equal(rate->name, "artillery-siege");
    if (!g_str_has_prefix(rate->name, adj_record_text(unit, ADJ_UNIT_ARM)))
        return FALSE;
    if (unit->who != ADJ_WHO_ARTILLERY || g_str_equal(rate->name, "artillery-unlimbered"))
        return TRUE;

    AdjValue guns =
        adj_list_append(adj_record_get(unit, ADJ_UNIT_GUNS), adj_record_get(unit, ADJ_UNIT_WEAPON));
    for (guint i = 0; i < adj_list_length(guns); i++) {
        const AdjCell *pace = adj_charts_cell(charts, "guns", adj_value_word(adj_list_item(guns, i)), "pace");

        if (adj_cell_is(pace, rate->name + strlen("artillery-")))
            return TRUE;
    }
    return FALSE;
}

const AdjHandbook snb_handbook = {drills, "morale", .grade_columns = "fail,fire,action",
                                  .moves_at = moves_at};
