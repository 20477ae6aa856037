#include "systems/cwb/combat/stack.h"

#include <glib/gi18n-lib.h>

#include "engine/order/fields.h"

int cwb_worth_of(const AdjHeading *level)
{
    return adj_cell_int(adj_row_cell(level, "worth"));
}

const AdjHeading *cwb_level_worth(const AdjCharts *charts, int worth)
{
    const AdjChart *levels = adj_charts_get(charts, "levels");
    guint column = adj_chart_column(levels, "worth")->index;
    const AdjHeading *best = NULL;
    for (const AdjHeading *level = NULL; (level = adj_chart_next_row(levels, level));)
        if (adj_cell_int(&level->cells[column]) <= worth)
            best = level;
    return best;
}

/* Each hex in turn takes the least level that is its even share or more, so AAB in three hexes is A, A and B.
 */
int cwb_hex_worth(const AdjCharts *charts, const CwbUnit *unit, int ranks, int place)
{
    int left = cwb_worth_of(cwb_level_for(charts, unit->levels, ranks));
    int share = 0;
    for (int hex = 0; hex <= place; hex++, left -= share) {
        share = hex < unit->hexes ? adj_share(left, 0, (guint) (unit->hexes - hex)) : 0;
        while (share > 0 && share < left && cwb_worth_of(cwb_level_worth(charts, share)) != share)
            share++;
    }
    return share;
}

static gboolean guns_lack_ammunition(const AdjState *state, const AdjRecord *battery)
{
    for (const AdjRecord *above = battery; (above = adj_army_parent(state, above));)
        if (adj_record_flag(above, CWB_SUPPLY_CUT))
            return TRUE;
    return adj_record_int(adj_army_side(state, battery), CWB_GUN_AMMO) <= 0;
}

static gboolean division_falls_with(const AdjRun *run, const AdjRecord *brigade)
{
    const AdjRecord *division = adj_army_above(run->state, brigade, ADJ_WHO_DIVISION);
    if (!division)
        return FALSE;
    CwbDivision count = cwb_division(run->context, division);
    return count.wrecked + !cwb_is_wrecked(run->charts, brigade) >= count.limit;
}

CwbUnit cwb_unit(const AdjRun *run, const AdjRecord *record)
{
    CwbUnit unit = {
        .subject = cwb_subject(run, record),
        .who = record->who,
        .grade = adj_grade_of(run->charts, record),
        .weapon = adj_field_row(run->charts, &adj_unit_fields[ADJ_UNIT_WEAPON],
                                adj_record_text(record, ADJ_UNIT_WEAPON)),
        .morale = adj_morale_of(run->charts, record),
        .ranks = adj_in_the_ranks(record),
        .to_wreck = G_MAXINT,
        .hexes = 1,
        .is_deployed = adj_record_is(record, ADJ_UNIT_FORMATION, "line") ||
                       adj_record_is(record, ADJ_UNIT_FORMATION, "unlimbered"),
    };
    if (record->who == ADJ_WHO_ARTILLERY) {
        const char *rating = adj_value_word(adj_charts_value(run->charts, "morale", "guns")->value);
        const AdjHeading *grade = adj_chart_row(unit.grade->chart, rating);
        unit.grade = grade ? grade : unit.grade;
        unit.is_low = guns_lack_ammunition(run->state, record);
    } else if (record->who & ADJ_WHO_REGIMENT) {
        unit.to_wreck = cwb_wreck_limit(run->charts, record) -
                        adj_record_int(record, ADJ_UNIT_FULL_STRENGTH) + unit.ranks;
        unit.levels = adj_record_get(record, CWB_LEVELS);
        unit.hexes += unit.is_deployed ? adj_record_int(record, CWB_EXTENDED) : 0;
        unit.division_falls_with_it = division_falls_with(run, record);
        unit.is_low = adj_record_choice(record, CWB_AMMO) == CWB_AMMO_LOW;
    }
    return unit;
}

/* By the size of his command, then by rating, and then by his place on the roster. */
static int by_seniority(gconstpointer a, gconstpointer b, gpointer state)
{
    const AdjRecord *one = *(const AdjRecord *const *) a;
    const AdjRecord *other = *(const AdjRecord *const *) b;
    int by_command = (int) adj_army_parent(state, one)->who - (int) adj_army_parent(state, other)->who;
    if (by_command != 0)
        return by_command;
    int by_rating = adj_record_int(other, ADJ_UNIT_RATING) - adj_record_int(one, ADJ_UNIT_RATING);
    return by_rating != 0 ? by_rating : cwb_by_roster(one->key, other->key);
}

static void find_leaders(AdjRun *run, CwbStack *stack)
{
    g_autoptr(GPtrArray) leaders = g_ptr_array_new();
    for (guint i = 0; i < stack->count; i++)
        g_ptr_array_extend_and_steal(leaders, adj_state_referrers(run->state, stack->units[i].subject.key,
                                                                  ADJ_WHO_LEADER, ADJ_UNIT_ATTACHED));
    g_ptr_array_sort_with_data(leaders, by_seniority, ADJ_BORROWED(run->state));
    for (guint i = 0; i < leaders->len; i++) {
        const AdjRecord *leader = adj_records_get(leaders, i);
        AdjKey with = adj_record_key(leader, ADJ_UNIT_ATTACHED);
        if (!adj_leader_can_lead(run->state, leader, adj_state_get(run->state, with)))
            continue;
        if (stack->n_leaders == CWB_MOST_LEADERS) {
            adj_run_reject(run, _("At most %d leaders can be in one hex."), CWB_MOST_LEADERS);
            return;
        }
        for (guint senior = 0; senior < stack->n_leaders; senior++)
            with = stack->leaders[senior].named_by == with ? ADJ_NO_KEY : with;
        stack->leaders[stack->n_leaders++] =
            (CwbLeader){leader->key, with, adj_record_int(leader, ADJ_UNIT_RATING)};
    }
}

static void find_tags(CwbStack *stack)
{
    const AdjCharts *charts = stack->charts;
    for (CwbMorale state = CWB_BLOOD_LUST; state <= CWB_ROUTED; state++)
        stack->tags.states[state] = adj_charts_tag(charts, adj_morale_row(charts, state)->name);
    stack->tags.wrecked = adj_charts_tag(charts, "wrecked");
    stack->tags.division_wrecked = adj_charts_tag(charts, "division-wrecked");
    stack->tags.low = adj_charts_tag(charts, "low");
    stack->tags.with_guns = adj_charts_tag(charts, "with-guns");
    stack->tags.limbered = adj_charts_tag(charts, "limbered");

    AdjTags *left = &stack->tags.of_the_hex;
    const AdjChart *covers = adj_charts_get(charts, "cover");
    for (const AdjHeading *cover = NULL; (cover = adj_chart_next_row(covers, cover));)
        adj_tags_put(left, adj_charts_tag(charts, cover->name), TRUE);
    adj_tags_put(left, adj_charts_tag(charts, "defending"), TRUE);
    adj_tags_put(left, stack->tags.with_guns, TRUE);
}

static void fill(AdjRun *run, CwbStack *stack, const AdjMember *members, guint count)
{
    stack->charts = run->charts;
    stack->count = count;
    for (guint i = 0; i < count; i++) {
        stack->units[i] = cwb_unit(run, members[i].unit);
        stack->names = adj_list_append(stack->names, adj_key(members[i].unit->key));
        stack->morale = MAX(stack->morale, stack->units[i].morale);
        stack->is_in_zone |= adj_run_word_is_for(run, "adjacent", members[i].unit);
        stack->yields |= adj_run_word_is_for(run, "yield", members[i].unit);
    }
    for (guint i = 0; i < count; i++)
        stack->units[i].morale = stack->morale;
    CwbCondition start = cwb_stack_start(stack);
    stack->struck = (guint) MAX(cwb_top(stack, &start), 0);
    find_leaders(run, stack);
    find_tags(stack);
}

static void forbid_overstacking(AdjRun *run, const CwbStack *stack)
{
    int worth = 0;
    int guns = 0;
    for (guint i = 0; i < stack->count; i++) {
        const CwbUnit *unit = &stack->units[i];
        worth += unit->who & ADJ_WHO_REGIMENT ? cwb_hex_worth(run->charts, unit, unit->ranks, 0) : 0;
        guns += unit->who == ADJ_WHO_ARTILLERY ? unit->ranks : 0;
    }
    const AdjCell *holds = adj_charts_value(run->charts, "hex", "holds");
    const AdjCell *holds_guns = adj_charts_value(run->charts, "hex", "holds-guns");
    if (stack->count > 1 && (worth > adj_cell_int(holds) || guns > adj_cell_int(holds_guns)))
        adj_run_forbid(run, ADJ_SAY(cwb_say_overstacked, stack->names));
}

CwbStack *cwb_stack(AdjRun *run, AdjPlan *plan, const AdjParty *party)
{
    if (party->count > CWB_MOST_IN_A_STACK) {
        adj_run_reject(run, _("At most %d units can be in one hex."), CWB_MOST_IN_A_STACK);
        return NULL;
    }
    CwbStack *stack = adj_plan_alloc(plan, sizeof *stack);
    fill(run, stack, party->members, party->count);
    forbid_overstacking(run, stack);
    return stack;
}

void cwb_stack_of_one(AdjRun *run, const AdjRecord *unit, CwbStack *stack)
{
    *stack = (CwbStack){0};
    fill(run, stack, &(AdjMember){.unit = unit}, 1);
}

CwbStack *cwb_stacks(AdjRun *run, AdjPlan *plan, const AdjParty *party, guint *count)
{
    *count = adj_run_has_word(run, "stacked") ? 1 : party->count;
    if (*count < party->count) {
        CwbStack *stack = cwb_stack(run, plan, party);
        if (!stack)
            return NULL;
        cwb_note_flank(run, stack);
        adj_run_single_out(run, cwb_struck_key(stack));
        return stack;
    }
    CwbStack *stacks = adj_plan_alloc(plan, party->count * sizeof *stacks);
    for (guint i = 0; i < party->count; i++)
        cwb_stack_of_one(run, party->members[i].unit, &stacks[i]);
    return stacks;
}

void cwb_stack_tag(CwbStack *stack, const char *word)
{
    for (guint i = 0; i < stack->count; i++)
        adj_subject_tag(&stack->units[i].subject, stack->charts, word, TRUE);
}

void cwb_note_flank(AdjRun *run, CwbStack *stack)
{
    if (!adj_run_has_word(run, "flank") && !adj_run_has_word(run, "rear"))
        return;
    cwb_stack_tag(stack, adj_run_has_word(run, "flank") ? "flank" : "rear");
    for (guint i = 0; i < stack->count; i++) {
        AdjSubject *subject = &stack->units[i].subject;
        const AdjRecord *unit = adj_state_get(run->state, subject->key);
        const char *cover = adj_record_text(unit, ADJ_UNIT_COVER);
        if (cover && adj_cell_int(adj_charts_cell(run->charts, "cover", cover, "faces-front")) &&
            !adj_run_word_is_for(run, cover, unit))
            adj_subject_tag(subject, run->charts, cover, FALSE);
    }
}

void cwb_stack_remember(AdjRun *run, const CwbStack *stack, AdjDeed deed)
{
    for (guint i = 0; i < stack->count; i++)
        adj_run_remember(run, stack->units[i].subject.key, deed);
}

void cwb_stack_leave_behind(const CwbStack *stack, AdjSubject *subject)
{
    for (guint i = 0; i < G_N_ELEMENTS(subject->tags.bits); i++)
        subject->tags.bits[i] &= ~stack->tags.of_the_hex.bits[i];
}

AdjKey cwb_struck_key(const CwbStack *stack)
{
    return stack->units[stack->struck].subject.key;
}

CwbCondition cwb_stack_start(const CwbStack *stack)
{
    return (CwbCondition){.morale = (guint8) stack->morale};
}

int cwb_ranks(const CwbStack *stack, const CwbCondition *condition, guint unit)
{
    return stack->units[unit].ranks - condition->lost[unit] - condition->strayed[unit];
}

int cwb_top(const CwbStack *stack, const CwbCondition *condition)
{
    int first = -1;
    for (guint i = 0; i < stack->count; i++) {
        if (cwb_ranks(stack, condition, i) <= 0)
            continue;
        if (stack->units[i].who & ADJ_WHO_REGIMENT)
            return (int) i;
        first = first < 0 ? (int) i : first;
    }
    return first;
}

gboolean cwb_has_unlimbered_guns(const CwbStack *stack, const CwbCondition *condition)
{
    for (guint i = 0; i < stack->count; i++)
        if (stack->units[i].who == ADJ_WHO_ARTILLERY && stack->units[i].is_deployed &&
            cwb_ranks(stack, condition, i) > 0)
            return TRUE;
    return FALSE;
}

AdjSubject cwb_stack_subject(const CwbStack *stack, const CwbCondition *condition, guint unit)
{
    const CwbUnit *own = &stack->units[unit];
    AdjSubject subject = own->subject;
    AdjTags *tags = &subject.tags;
    for (guint state = CWB_BLOOD_LUST; state <= CWB_ROUTED; state++)
        adj_tags_put(tags, stack->tags.states[state], state == condition->morale);

    if (own->who & ADJ_WHO_REGIMENT) {
        gboolean is_wrecked = condition->lost[unit] + condition->strayed[unit] >= own->to_wreck;
        adj_tags_put(tags, stack->tags.wrecked, is_wrecked);
        adj_tags_put(tags, stack->tags.division_wrecked, is_wrecked && own->division_falls_with_it);
        adj_tags_put(tags, stack->tags.low, own->is_low || (condition->runs_low && own->is_deployed));
        if (cwb_has_unlimbered_guns(stack, condition))
            adj_tags_put(tags, stack->tags.with_guns, TRUE);
    } else {
        adj_tags_put(tags, stack->tags.with_guns, FALSE);
    }

    if (condition->back > 0) {
        cwb_stack_leave_behind(stack, &subject);
        adj_tags_put(tags, stack->tags.limbered, own->who == ADJ_WHO_ARTILLERY);
    }
    return subject;
}

const CwbLeader *cwb_senior_leader(const CwbStack *stack, const CwbCondition *condition)
{
    for (guint i = 0; i < stack->n_leaders; i++)
        if (condition->fates[i] == ADJ_UNHURT)
            return &stack->leaders[i];
    return NULL;
}

void cwb_straggle(const CwbStack *stack, CwbCondition *condition, int stragglers)
{
    int top = cwb_top(stack, condition);
    if (top >= 0 && (stack->units[top].who & ADJ_WHO_REGIMENT))
        condition->strayed[top] =
            (gint16) (condition->strayed[top] + MIN(stragglers, cwb_ranks(stack, condition, (guint) top)));
}
