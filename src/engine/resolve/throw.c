#include "engine/resolve/throw.h"

#include "engine/phrases.h"

AdjDice adj_roll_table_dice(const AdjRollTable *table)
{
    AdjDice dice = table->dice->dice;
    if (table->is_pool) {
        gint64 count = (gint64) dice.count * table->times;
        return (AdjDice){ADJ_DICE_POOL, (int) CLAMP(count, 0, G_MAXINT), dice.sides,
                         CLAMP(table->succeeds_on, 1, dice.sides + 1)};
    }
    if (table->times == 0)
        return dice;
    int times = MIN(table->times, ADJ_MAX_DICE);
    return (AdjDice){ADJ_DICE_SUM, .count = MIN(dice.count * times, ADJ_MAX_DICE), .sides = dice.sides};
}

gboolean adj_throw_init(AdjThrow *throw, const AdjRollTable *table, gboolean is_given)
{
    g_return_val_if_fail(table->n_naturals <= ADJ_MAX_NATURALS, FALSE);
    static const AdjShows never = {ADJ_SHOWS_TOTAL, .number = -1, .highest = -1};
    throw->n_naturals = 0;
    for (guint i = 0; i < table->n_naturals; i++) {
        gboolean counts = !is_given || table->naturals[i].is_apart;
        throw->naturals[i] = counts ? table->naturals[i].shows : never;
        if (counts)
            throw->n_naturals = i + 1;
    }
    if (is_given && throw->n_naturals == 0)
        return FALSE;

    throw->table = table;
    throw->question = is_given && table->apart.question.phrase ? table->apart.question : table->question;
    throw->asked_as = table->asked_as.phrase ? table->asked_as : throw->question;
    throw->dice = adj_roll_table_dice(table);
    throw->is_apart = is_given;
    return TRUE;
}

AdjKey adj_throw_roller(const AdjThrow *throw)
{
    if (throw->table->roller != ADJ_NO_KEY)
        return throw->table->roller;
    AdjKey named = adj_value_key(adj_list_item(throw->asked_as.args[0], 0));
    return named != ADJ_NO_KEY ? named : throw->table->subject;
}

AdjReading adj_throw_locate(const AdjThrow *throw, int natural, AdjNaturalSet met)
{
    const AdjRollTable *table = throw->table;
    if (throw->is_apart)
        return (AdjReading){natural, .met = met};
    AdjReading reading = {natural, .total = natural + table->modifier, .met = met};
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

static AdjMessage meaning_apart(const AdjRollTable *table, AdjNaturalSet met)
{
    if (met != 0)
        return table->naturals[g_bit_nth_lsf(met, -1)].meaning;
    return table->apart.otherwise.phrase ? table->apart.otherwise : ADJ_SAY_ONLY(adj_say_no_natural);
}

AdjRollResult adj_throw_result(const AdjThrow *throw, int natural, AdjNaturalSet met)
{
    if (throw->is_apart)
        return (AdjRollResult){.meaning = meaning_apart(throw->table, met)};
    AdjReading reading = adj_throw_locate(throw, natural, met);
    return result_of(throw->table, &reading);
}

int adj_throw_alike_up_to(const AdjThrow *throw, int natural)
{
    const AdjRollTable *table = throw->table;
    if (table->alike_up_to)
        return table->alike_up_to(natural, table->data);
    if (!table->bands || table->result_of)
        return natural;
    int highest = band_for(table, natural + table->modifier)->highest;
    return highest == ADJ_OR_MORE ? ADJ_OR_MORE : highest - table->modifier;
}

/* What a total tells of the naturals. */
typedef struct {
    int total;
    AdjNaturalSet sure;
    AdjNaturalSet possible;
} Told;

/* Reads the classes of one total, and leaves `at` on those of the next. */
static Told read_total(const GArray *classes, guint *at)
{
    const AdjThrowClass *all = (gconstpointer) classes->data;
    Told told = {all[*at].total, .sure = all[*at].met};
    for (; *at < classes->len && all[*at].total == told.total; ++*at) {
        told.sure &= all[*at].met;
        told.possible |= all[*at].met;
    }
    return told;
}

gboolean adj_throw_reads_faces(const AdjThrow *throw)
{
    if (throw->dice.reading == ADJ_DICE_POOL)
        return TRUE;
    return throw->dice.reading == ADJ_DICE_SUM && throw->dice.count > 1 &&
           adj_naturals_read_faces(throw->naturals, throw->n_naturals);
}

AdjNaturalSet adj_throw_met(const AdjThrow *throw, const AdjRoll *roll, AdjNaturalSet *in_doubt)
{
    *in_doubt = 0;
    if (throw->n_naturals == 0)
        return 0;
    if (roll->faces.count > 0)
        return adj_naturals_met(throw->dice, &roll->faces, throw->naturals, throw->n_naturals);

    g_autoptr(GArray) classes = adj_naturals_classify(throw->dice, throw->naturals, throw->n_naturals);
    for (guint at = 0; at < classes->len;) {
        Told told = read_total(classes, &at);
        if (told.total == roll->value) {
            *in_doubt = told.possible & ~told.sure;
            return told.sure;
        }
    }
    g_return_val_if_reached(0);
}

static void add_need(GArray *needs, int total, AdjMessage result)
{
    AdjNeed *last = needs->len ? &g_array_index(needs, AdjNeed, needs->len - 1) : NULL;
    AdjNeed need = {total, total, result};
    if (last && adj_message_equal(&last->result, &result))
        last->highest = total;
    else
        g_array_append_val(needs, need);
}

void adj_throw_foretell(const AdjThrow *throw, AdjPrompt *prompt)
{
    g_autoptr(GArray) classes = adj_naturals_classify(throw->dice, throw->naturals, throw->n_naturals);
    AdjNaturalSet to_tell = 0;
    gboolean has_meanings = TRUE;
    for (guint at = 0; at < classes->len;) {
        Told told = read_total(classes, &at);
        if (told.sure != told.possible)
            g_array_append_val(prompt->in_doubt, told.total);
        /* With the result given, the runs of totals already tell of the naturals that they are sure of. */
        to_tell |= throw->is_apart ? told.possible & ~told.sure : told.possible;
        AdjMessage meaning = adj_throw_result(throw, told.total, told.sure).meaning;
        has_meanings = has_meanings && meaning.phrase;
        if (has_meanings)
            add_need(prompt->needs, told.total, meaning);
    }
    for (guint i = 0; i < throw->n_naturals; i++) {
        AdjNaturalNeed need = {throw->naturals[i], throw->table->naturals[i].meaning};
        if ((to_tell >> i & 1) && need.result.phrase)
            g_array_append_val(prompt->naturals, need);
    }
}
