#include "engine/log/outcomes.h"

#include "model/kinds.h"

typedef struct {
    const AdjState *state;
    const AdjEntry *entry;
    AdjOutcomes outcomes;
    GHashTable *places; /* by a unit's key, its place in the outcomes, from 1 */
} Reader;

/* NULL if it has none yet. It lasts until another is added. */
static AdjUnitOutcome *find_outcome(const Reader *reader, AdjKey unit)
{
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(reader->places, GUINT_TO_POINTER(unit)));
    return place > 0 ? &g_array_index(reader->outcomes.units, AdjUnitOutcome, place - 1) : NULL;
}

static AdjUnitOutcome *outcome_for(Reader *reader, AdjKey unit)
{
    if (!find_outcome(reader, unit)) {
        AdjUnitOutcome outcome = {unit, .moves = ADJ_WHOLE(0)};
        g_array_append_val(reader->outcomes.units, outcome);
        g_hash_table_insert(reader->places, GUINT_TO_POINTER(unit),
                            GUINT_TO_POINTER(reader->outcomes.units->len));
    }
    return find_outcome(reader, unit);
}

static GPtrArray *told_of(Reader *reader, AdjKey unit)
{
    AdjUnitOutcome *outcome = outcome_for(reader, unit);
    if (!outcome->told)
        outcome->told = g_ptr_array_new();
    return outcome->told;
}

static AdjTelling part_of(const AdjMessage *message)
{
    return message->phrase ? message->phrase->part : ADJ_TELLS_REMARK;
}

static AdjFraction distance_in(const AdjMessage *message)
{
    for (guint i = 0; i < ADJ_MESSAGE_MAX_ARGS; i++)
        if (message->args[i].type == ADJ_VALUE_DISTANCE)
            return message->args[i].number;
    return ADJ_WHOLE(0);
}

static gboolean names_records(AdjValue value)
{
    return value.type != ADJ_VALUE_NONE && adj_list_item(value, 0).type == ADJ_VALUE_KEY;
}

/* A key with no record is taken for a unit that has since left the roster. */
static gboolean names_only_units(const AdjState *state, AdjValue names)
{
    for (guint i = 0; i < adj_list_length(names); i++) {
        const AdjRecord *record = adj_state_get(state, adj_value_key(adj_list_item(names, i)));
        if (record && !(record->who & ADJ_WHO_UNIT))
            return FALSE;
    }
    return names_records(names);
}

static void tell_unit(Reader *reader, AdjKey unit, const AdjMessage *sentence)
{
    g_ptr_array_add(told_of(reader, unit), ADJ_BORROWED(sentence));
    AdjUnitOutcome *outcome = find_outcome(reader, unit);
    if (part_of(sentence) == ADJ_TELLS_BACK)
        outcome->moves = adj_fraction_subtract(outcome->moves, distance_in(sentence));
}

static gboolean is_change_of(const AdjChange *change, guint field)
{
    return change->type == ADJ_CHANGE_SET && change->kind->shared == adj_unit_fields &&
           change->field == field;
}

/* The sentence may name a brigade. Its units are in the entry's states or, in an old game, marked as moved.
 */
static void read_move(Reader *reader, const AdjMessage *sentence)
{
    const AdjEntry *entry = reader->entry;
    AdjFraction distance = distance_in(sentence);

    if (names_only_units(reader->state, sentence->args[0])) {
        for (guint i = 0; i < adj_list_length(sentence->args[0]); i++)
            outcome_for(reader, adj_value_key(adj_list_item(sentence->args[0], i)))->moves = distance;
        return;
    }
    for (guint i = 0; i < entry->states->len; i++)
        outcome_for(reader, g_array_index(entry->states, AdjUnitState, i).unit)->moves = distance;
    for (guint i = 0; i < entry->changes->len; i++) {
        const AdjChange *change = &g_array_index(entry->changes, AdjChange, i);
        if (is_change_of(change, ADJ_UNIT_MOVED))
            outcome_for(reader, change->key)->moves = distance;
    }
}

static void read_sentences(Reader *reader)
{
    AdjValue subjects = ADJ_NONE;

    for (guint i = 0; i < reader->entry->summary->len; i++) {
        const AdjMessage *sentence = &g_array_index(reader->entry->summary, AdjMessage, i);
        AdjTelling part = part_of(sentence);
        gboolean is_for_rows = part >= ADJ_TELLS_STORY;

        if (part == ADJ_TELLS_MOVE)
            read_move(reader, sentence);
        if (is_for_rows && part != ADJ_TELLS_SEQUEL && names_records(sentence->args[0]))
            subjects = sentence->args[0];
        if (!is_for_rows || !names_only_units(reader->state, subjects)) {
            g_ptr_array_add(reader->outcomes.others, ADJ_BORROWED(sentence));
            continue;
        }
        for (guint n = 0; n < adj_list_length(subjects); n++)
            tell_unit(reader, adj_value_key(adj_list_item(subjects, n)), sentence);
    }
}

/* A verdict is about the unit whose step it is in. */
static void read_verdicts(Reader *reader)
{
    AdjKey tested = ADJ_NO_KEY;

    for (guint i = 0; i < reader->entry->lines->len; i++) {
        const AdjLine *line = &g_array_index(reader->entry->lines, AdjLine, i);

        if (line->kind == ADJ_LINE_HEADING)
            tested = line->subject;
        if (part_of(&line->label) == ADJ_TELLS_STORY && tested != ADJ_NO_KEY)
            g_ptr_array_add(told_of(reader, tested), ADJ_BORROWED(&line->label));
    }
}

/* It is all that an old game has for a unit whose state did not change. */
static void read_worked_morale(Reader *reader)
{
    for (guint i = 0; i < reader->entry->lines->len; i++) {
        const AdjLine *line = &g_array_index(reader->entry->lines, AdjLine, i);

        if (line->kind != ADJ_LINE_QUANTITY || g_strcmp0(line->quantity, "morale") != 0)
            continue;
        AdjUnitOutcome *outcome = find_outcome(reader, line->subject);
        if (outcome)
            outcome->morale = adj_word(adj_value_word(line->value));
    }
}

/* Figures that are detached, or struck from the unit's full strength, are not lost. */
static int losses_in(const AdjChange *change)
{
    int fall = adj_value_int(change->from) - adj_value_int(change->to);

    if (is_change_of(change, ADJ_UNIT_STRENGTH) || is_change_of(change, ADJ_UNIT_DETACHED))
        return fall;
    return is_change_of(change, ADJ_UNIT_FULL_STRENGTH) ? -fall : 0;
}

/* A unit that joins or leaves the roster has had nothing done to it. */
static void read_changes(Reader *reader)
{
    g_autoptr(GHashTable) passing = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < reader->entry->changes->len; i++) {
        const AdjChange *change = &g_array_index(reader->entry->changes, AdjChange, i);

        if (change->type == ADJ_CHANGE_CREATE || change->type == ADJ_CHANGE_REMOVE)
            g_hash_table_add(passing, GUINT_TO_POINTER(change->key));
    }
    for (guint i = 0; i < reader->entry->changes->len; i++) {
        const AdjChange *change = &g_array_index(reader->entry->changes, AdjChange, i);

        if (g_hash_table_contains(passing, GUINT_TO_POINTER(change->key)))
            continue;
        if (losses_in(change) != 0)
            outcome_for(reader, change->key)->losses += losses_in(change);
        else if (is_change_of(change, ADJ_UNIT_MORALE))
            outcome_for(reader, change->key)->morale = change->to;
        else if (is_change_of(change, ADJ_UNIT_REMOVED))
            outcome_for(reader, change->key)->is_removed = adj_value_int(change->to);
    }
}

static void read_states(Reader *reader)
{
    for (guint i = 0; i < reader->entry->states->len; i++) {
        const AdjUnitState *state = &g_array_index(reader->entry->states, AdjUnitState, i);
        AdjUnitOutcome *outcome = find_outcome(reader, state->unit);

        if (outcome)
            outcome->morale = state->morale;
    }
}

static void clear_outcome(gpointer outcome)
{
    g_clear_pointer(&((AdjUnitOutcome *) outcome)->told, g_ptr_array_unref);
}

AdjOutcomes adj_entry_outcomes(const AdjState *state, const AdjEntry *entry)
{
    g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
    Reader reader = {
        state, entry, {g_array_new(FALSE, FALSE, sizeof(AdjUnitOutcome)), g_ptr_array_new()}, places};
    const GArray *summary = entry->summary;

    g_array_set_clear_func(reader.outcomes.units, clear_outcome);
    if (summary->len == 0 || part_of(&g_array_index(summary, AdjMessage, 0)) == ADJ_TELLS_QUOTES) {
        for (guint i = 0; i < summary->len; i++)
            g_ptr_array_add(reader.outcomes.others, &g_array_index(summary, AdjMessage, i));
        return reader.outcomes;
    }
    read_verdicts(&reader);
    read_sentences(&reader);
    read_worked_morale(&reader);
    read_changes(&reader);
    read_states(&reader);
    return reader.outcomes;
}

void adj_outcomes_clear(AdjOutcomes *outcomes)
{
    g_array_unref(outcomes->units);
    g_ptr_array_unref(outcomes->others);
}

void adj_entry_note_states(AdjEntry *entry, const AdjState *state)
{
    g_auto(AdjOutcomes) outcomes = adj_entry_outcomes(state, entry);
    g_autoptr(GHashTable) changed = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < entry->changes->len; i++) {
        const AdjChange *change = &g_array_index(entry->changes, AdjChange, i);
        if (is_change_of(change, ADJ_UNIT_MORALE))
            g_hash_table_add(changed, GUINT_TO_POINTER(change->key));
    }
    g_array_set_size(entry->states, 0);
    for (guint i = 0; i < outcomes.units->len; i++) {
        AdjKey key = g_array_index(outcomes.units, AdjUnitOutcome, i).unit;
        const AdjRecord *unit = adj_state_get(state, key);

        if (unit && !g_hash_table_contains(changed, GUINT_TO_POINTER(key))) {
            AdjUnitState kept = {key, adj_record_get(unit, ADJ_UNIT_MORALE)};
            g_array_append_val(entry->states, kept);
        }
    }
}
