/* The door for dice, and the three things behind it: the table's rolls, the app's, and every outcome. */
#include "engine/resolve/work-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "engine/phrases.h"
#include "engine/wording.h"

/* One roll that is to be made. */
typedef struct {
    const AdjRollTable *table;
    AdjMessage question;
    AdjDice dice;
    gboolean is_for_ammunition; /* and nothing else */
    AdjMessage asked_as;
} Throw;

static AdjReading locate(const AdjRollTable *table, int natural)
{
    AdjReading reading = {natural, .total = natural + table->modifier};
    if (table->chart)
        reading.row = adj_chart_row_for(table->chart, ADJ_WHOLE(reading.total));
    if (table->chart && table->column)
        reading.cell = &reading.row->cells[table->column->index];
    return reading;
}

static const AdjRollBand *band_for(const AdjRollTable *table, int total)
{
    const AdjRollBand *band = table->bands;
    while (total > band->highest)
        band++;
    return band;
}

static AdjRollResult result_on_chart(const AdjRollTable *table, const AdjReading *reading)
{
    AdjValue value = reading->cell ? reading->cell->value : reading->row->term;
    if (table->results)
        value = adj_chart_row(table->results, adj_value_word(value))->term;
    if (table->at_most.type != ADJ_VALUE_NONE && adj_value_int(value) > adj_value_int(table->at_most))
        value = table->at_most;
    if (table->meaning_of_zero && adj_value_int(value) == 0)
        return (AdjRollResult){value, .meaning = ADJ_SAY_ONLY(*table->meaning_of_zero)};
    const AdjPhrase *meaning = table->meaning ? table->meaning : &adj_say_plain;
    return (AdjRollResult){value, .meaning = ADJ_SAY(*meaning, value)};
}

static AdjRollResult result_of(const AdjRollTable *table, const AdjReading *reading)
{
    if (table->result_of)
        return table->result_of(reading, table->data);
    if (table->bands)
        return band_for(table, reading->total)->result;
    if (table->chart)
        return result_on_chart(table, reading);
    return (AdjRollResult){.value = adj_int(reading->total)};
}

static gboolean runs_low(const AdjRollTable *table, int natural)
{
    return table->ammunition.at_least > 0 && natural >= table->ammunition.at_least;
}

static AdjRollResult result_for(const Throw *throw, int natural)
{
    const AdjAmmunitionRisk *risk = &throw->table->ammunition;
    if (throw->is_for_ammunition) {
        const AdjPhrase *meaning = runs_low(throw->table, natural) ? risk->runs_low : risk->holds;
        return (AdjRollResult){.meaning = ADJ_SAY_ONLY(*meaning)};
    }
    AdjReading reading = locate(throw->table, natural);
    return result_of(throw->table, &reading);
}

/* ---- Every outcome ---- */

static AdjBranch *branch_for(AdjWork *work, const Throw *throw, int natural)
{
    AdjRollResult result = result_for(throw, natural);
    AdjBranch branch = {natural, result.value, result.side_effect,
                        .runs_low = runs_low(throw->table, natural)};
    for (guint i = work->branches->len; i > 0; i--) {
        AdjBranch *known = &g_array_index(work->branches, AdjBranch, i - 1);
        if (known->side_effect == branch.side_effect && known->runs_low == branch.runs_low &&
            adj_value_equal(known->value, branch.value))
            return known;
    }
    g_array_append_val(work->branches, branch);
    return &g_array_index(work->branches, AdjBranch, work->branches->len - 1);
}

/* The highest natural total that is sure to do just what this one does. */
static int alike_up_to(const Throw *throw, int natural)
{
    const AdjRollTable *table = throw->table;
    if (!table->bands || table->ammunition.at_least > 0)
        return natural;
    int highest = band_for(table, natural + table->modifier)->highest;
    return highest == ADJ_OR_MORE ? ADJ_OR_MORE : highest - table->modifier;
}

static void find_branches(AdjWork *work, const Throw *throw)
{
    if (!work->chances || memcmp(&work->dice, &throw->dice, sizeof work->dice) != 0) {
        g_free(work->chances);
        work->dice = throw->dice;
        work->chances = adj_dice_chances(throw->dice);
    }
    AdjBranch *branch = NULL;
    int alike = 0;
    int highest = adj_dice_highest(throw->dice);
    for (int natural = adj_dice_lowest(throw->dice); natural <= highest; natural++) {
        if (work->chances[natural] <= 0)
            continue;
        if (!branch || natural > alike) {
            branch = branch_for(work, throw, natural);
            alike = alike_up_to(throw, natural);
        }
        branch->chance += work->chances[natural];
    }
}

/* ---- The players' rolls, and the app's ---- */

static void list_needs(const Throw *throw, GArray *needs)
{
    for (int natural = adj_dice_lowest(throw->dice); natural <= adj_dice_highest(throw->dice); natural++) {
        if (!adj_dice_can_show(throw->dice, natural))
            continue;
        AdjNeed need = {natural, natural, result_for(throw, natural).meaning};
        if (!need.result.phrase)
            return;
        AdjNeed *last = needs->len ? &g_array_index(needs, AdjNeed, needs->len - 1) : NULL;
        if (last && adj_message_equal(&last->result, &need.result))
            last->highest = natural;
        else
            g_array_append_val(needs, need);
    }
}

static AdjPrompt *wait_for(AdjWork *work, AdjMessage question, const AdjQuantity *quantity, AdjKey subject)
{
    AdjPrompt prompt = {question, .needs = g_array_new(FALSE, FALSE, sizeof(AdjNeed)), .quantity = quantity,
                        .subject = subject == work->principal ? ADJ_NO_KEY : subject,
                        .n_lines = work->ruling->entry->lines->len};
    AdjPrompt *added = g_memdup2(&prompt, sizeof prompt);
    g_ptr_array_add(work->ruling->asked, added);
    work->ruling->prompt = g_ptr_array_index(work->ruling->asked, 0);
    work->is_ahead = TRUE;
    return added;
}

static AdjKey roller_of(const Throw *throw)
{
    if (throw->table->roller != ADJ_NO_KEY)
        return throw->table->roller;
    AdjKey named = adj_value_key(adj_list_item(throw->asked_as.args[0], 0));
    return named != ADJ_NO_KEY ? named : throw->table->subject;
}

static const AdjGivenRoll *next_given(const AdjWork *work)
{
    guint made = work->ruling->entry->rolls->len;
    return made < work->order->rolls->len ? &g_array_index(work->order->rolls, AdjGivenRoll, made) : NULL;
}

static void keep_roll(AdjWork *work, const Throw *throw, AdjRoll roll)
{
    g_autofree char *name = adj_dice_to_text(throw->dice);
    g_array_append_val(work->ruling->entry->rolls, roll);
    AdjMessage label = {roll.by_app ? &adj_say_app_roll : &adj_say_table_roll, {adj_word(name)}};
    adj_work_line(work, ADJ_LINE_ROLL, label, adj_int(roll.value), throw->table->dice);
}

char *adj_prompt_name(const AdjContext *context, const AdjPrompt *prompt)
{
    const AdjRecord *roller = adj_state_get(context->state, prompt->roller);
    g_autofree char *title = adj_word_title(context, &prompt->question);
    if (!roller || !(roller->who & ADJ_WHO_UNIT))
        return g_steal_pointer(&title);
    /* Translators: what a roll is for, and the label of the unit that makes it. */
    return g_strdup_printf(C_("roll", "%s (%s)"), title, adj_record_label(roller));
}

static void refuse_roll(AdjWork *work, const Throw *throw, int total)
{
    AdjDice dice = throw->dice;
    g_autofree char *dice_name = adj_dice_to_text(dice);
    g_autofree char *name =
        adj_prompt_name(work->context, &(AdjPrompt){throw->asked_as, .roller = roller_of(throw)});
    guint place = work->ruling->entry->rolls->len + 1;
    if (work->ruling->status != ADJ_RULING_MISTAKEN)
        work->ruling->refused_roll = place;
    if (dice.reading == ADJ_DICE_TENS_UNITS)
        adj_ruling_reject(
            work->ruling,
            g_strdup_printf(_("%s: roll %u cannot be %d. Read as tens and units, each die shows 1 to %d."),
                            name, place, total, dice.sides));
    else
        adj_ruling_reject(work->ruling,
                          g_strdup_printf(_("%s: roll %u cannot be %d, as %s can show only %d to %d."), name,
                                          place, total, dice_name, adj_dice_lowest(dice),
                                          adj_dice_highest(dice)));
}

static void prompt_for(AdjWork *work, const Throw *throw, gboolean has_a_roll)
{
    gboolean is_from_book = work->terms.dice == ADJ_DICE_BOOK;
    gboolean asks_book = is_from_book && !has_a_roll && !throw->is_for_ammunition;
    AdjPrompt *prompt =
        wait_for(work, throw->asked_as, asks_book ? throw->table->decides : NULL, throw->table->subject);
    prompt->dice = throw->dice;
    prompt->roller = roller_of(throw);
    prompt->is_owed = work->is_foreseeing;
    if (!prompt->quantity)
        list_needs(throw, prompt->needs);
    work->is_gathering = !is_from_book && work->ruling->asked->len < ADJ_MOST_ASKED;
}

/* Asks for a later roll with the first that is missing. Rolls are given in their order, so one that a mend
 * has kept ends those that can be asked. */
static void gather(AdjWork *work, const Throw *throw)
{
    if (work->is_gathering && work->old_rolls &&
        adj_old_rolls_take(work->old_rolls, &throw->question, throw->dice))
        work->is_gathering = FALSE;
    if (work->is_gathering)
        prompt_for(work, throw, FALSE);
}

static gboolean is_left_to_the_app(const AdjWork *work, const Throw *throw)
{
    if (work->terms.dice == ADJ_DICE_BOOK)
        return throw->is_for_ammunition && throw->table->ammunition.is_stand_in;
    return work->terms.dice == ADJ_DICE_ROLL;
}

/* What the dice show; 0 while they are still to be thrown. */
static int throw_dice(AdjWork *work, const Throw *throw)
{
    if (!work->ruling) {
        if (work->branch == 0)
            find_branches(work, throw);
        return g_array_index(work->branches, AdjBranch, work->branch).natural;
    }
    if (work->is_ahead) {
        gather(work, throw);
        return 0;
    }

    const AdjGivenRoll *given = next_given(work);
    const AdjRoll *old =
        work->old_rolls ? adj_old_rolls_take(work->old_rolls, &throw->question, throw->dice) : NULL;
    AdjGivenRoll kept = {.value = old ? old->value : 0, .by_app = old && old->by_app};
    if (old && !given)
        given = &kept;
    gboolean is_the_apps = given ? given->pending : is_left_to_the_app(work, throw);
    AdjRoll roll = {throw->dice, given ? given->value : 0, is_the_apps || (given && given->by_app),
                    throw->question};
    if (is_the_apps && !work->terms.preview)
        roll.value = adj_dice_throw(throw->dice, work->terms.luck, work->ruling->entry->rolls->len);
    else if (given && !given->pending && !adj_dice_can_show(throw->dice, given->value))
        refuse_roll(work, throw, given->value);

    if (!adj_dice_can_show(throw->dice, roll.value)) {
        prompt_for(work, throw, given != NULL);
        return 0;
    }
    keep_roll(work, throw, roll);
    return roll.value;
}

static AdjDice dice_of(const AdjRollTable *table)
{
    AdjDice dice = table->dice->dice;
    if (table->times == 0)
        return dice;
    return (AdjDice){ADJ_DICE_SUM, MIN(dice.count * table->times, ADJ_MAX_DICE), dice.sides};
}

const AdjRolled *adj_work_roll(AdjWork *work, const AdjRollTable *table)
{
    AdjRolled *rolled = &work->rolled;
    *rolled = (AdjRolled){.value = table->decides ? adj_work_overrule(work, table->decides, table->subject)
                                                  : ADJ_NONE};
    rolled->is_given = table->is_given || rolled->value.type != ADJ_VALUE_NONE;
    if (rolled->is_given && table->ammunition.at_least == 0)
        return rolled;

    Throw throw = {table, rolled->is_given ? table->ammunition.question : table->question, dice_of(table),
                   .is_for_ammunition = rolled->is_given};
    throw.asked_as = table->asked_as.phrase ? table->asked_as : throw.question;
    int natural = throw_dice(work, &throw);
    if (natural == 0)
        return NULL;
    rolled->runs_low = runs_low(table, natural);
    rolled->reading.natural = natural;
    if (!rolled->is_given) {
        rolled->reading = locate(table, natural);
        AdjRollResult result = result_of(table, &rolled->reading);
        rolled->value = result.value;
        rolled->side_effect = result.side_effect;
    }
    return rolled;
}

gboolean adj_work_foresees(AdjWork *work)
{
    work->is_foreseeing = work->is_gathering && !work->old_rolls;
    return work->is_foreseeing;
}

void adj_work_show_cell(AdjWork *work, const AdjRolled *rolled, AdjMessage label)
{
    const AdjCell *cell = rolled->reading.cell;
    if (cell)
        adj_work_line(work, ADJ_LINE_FACT, label, cell->value, cell);
}

gboolean adj_work_asks_book(AdjWork *work, AdjMessage question, const AdjQuantity *quantity, AdjKey subject)
{
    if (!work->ruling || work->is_ahead || work->terms.dice != ADJ_DICE_BOOK ||
        adj_work_is_overruled(work, quantity, subject))
        return FALSE;
    wait_for(work, question, quantity, subject);
    return TRUE;
}
