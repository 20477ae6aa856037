#include "engine/book/notes.h"

#include "charts/book/book.h"
#include "engine/army/elements.h"
#include "engine/kit/breakthrough.h"
#include "engine/kit/troops.h"
#include "engine/phrases.h"
#include "engine/resolve/work-private.h"

void adj_work_note(AdjWork *work, AdjBookNote note)
{
    if (!adj_work_is_shown(work) || work->is_ahead)
        return;
    if (!work->notes)
        work->notes = g_array_new(FALSE, FALSE, sizeof(AdjBookNote));
    g_array_append_val(work->notes, note);
}

AdjFraction adj_run_take_distance(AdjRun *run, AdjNoteKind kind, AdjKey unit, const AdjCell **cell)
{
    GArray *notes = run->work->notes;
    AdjFraction farthest = ADJ_WHOLE(0);

    for (guint i = notes ? notes->len : 0; i > 0; i--) {
        const AdjBookNote *note = &g_array_index(notes, AdjBookNote, i - 1);
        if (note->kind != kind || note->unit != unit)
            continue;
        if (adj_fraction_compare(note->value.number, farthest) >= 0) {
            farthest = note->value.number;
            if (cell)
                *cell = note->cell;
        }
        g_array_remove_index(notes, i - 1);
    }
    return farthest;
}

static AdjValue part_name(const AdjRun *run, const char *chart, const char *name)
{
    return adj_book_name(adj_chart_row(adj_charts_get(run->charts, chart), name));
}

static void write_distance(AdjRun *run, const AdjRecord *record, AdjNoteKind kind)
{
    AdjValue name = adj_key(record->key);
    AdjFraction distance = adj_run_take_distance(run, kind, record->key, NULL);
    gboolean is_unit = (record->who & ADJ_WHO_UNIT) != 0;
    if (distance.num == 0 || (is_unit && adj_record_flag(record, ADJ_UNIT_REMOVED)))
        return;

    if (kind == ADJ_NOTE_BREAKTHROUGH) {
        adj_run_say(run, ADJ_SAY(adj_say_may_break_through, name, adj_distance(distance)));
        if (is_unit)
            adj_run_earn_breakthrough(run, record->key, distance);
        return;
    }
    adj_run_say(run, ADJ_SAY(adj_say_gives_ground, name));
    if (is_unit)
        adj_run_fall_back(run, record->key, distance);
    else
        adj_run_say(run, ADJ_SAY(adj_say_move_back, adj_distance(distance)));
}

static void write_count(AdjRun *run, const AdjBookNote *note)
{
    AdjRecord *record = adj_run_edit(run, note->unit);
    int change = adj_record_add_count(record, note->name, adj_value_int(note->value));
    if (change != 0)
        adj_run_say(run, ADJ_SAY(*(change > 0 ? &adj_say_count_rises : &adj_say_count_falls),
                                 adj_key(note->unit), part_name(run, ADJ_COUNTS, note->name),
                                 adj_int(ABS(change)), adj_int(adj_record_count(record, note->name))));
}

static void write_mark(AdjRun *run, const AdjBookNote *note)
{
    static const AdjPhrase *const sentences[] = {
        [ADJ_UNTIL_PHASE] = &adj_say_marked_for_phase,
        [ADJ_UNTIL_TURN] = &adj_say_marked_for_turn,
        [ADJ_UNTIL_NEXT_TURN] = &adj_say_marked_for_next_turn,
        [ADJ_UNTIL_NIGHT] = &adj_say_marked_until_night,
        [ADJ_UNTIL_CLEARED] = &adj_say_marked,
    };
    AdjRecord *record = adj_run_edit(run, note->unit);
    AdjValue before = adj_record_marks(record);
    AdjUntil until = ADJ_UNTIL_CLEARED;
    const AdjPhrase *sentence = &adj_say_unmarked;

    if (note->kind == ADJ_NOTE_MARK && adj_until_from_value(note->value, &until)) {
        adj_record_mark(record, note->name, until);
        sentence = sentences[until];
    } else {
        adj_record_unmark(record, note->name);
    }
    if (!adj_value_equal(before, adj_record_marks(record)))
        adj_run_say(run, ADJ_SAY(*sentence, adj_key(note->unit), part_name(run, ADJ_MARKS, note->name)));
}

static void order_element(AdjRun *run, AdjKey element, const char *orders)
{
    const AdjRecord *record = adj_run_record(run, element);
    guint field;
    if (!adj_kind_find_field(record->kind, "orders", &field) || adj_record_is(record, field, orders))
        return;
    adj_run_set(run, element, field, adj_word(orders));
    adj_run_say(run, ADJ_SAY(adj_say_orders_become, adj_key(element), part_name(run, "orders", orders)));
}

/* Orders are an element's, whether the note is for one of its units or for a formation above it. */
static void write_orders(AdjRun *run, const AdjBookNote *note)
{
    const AdjRecord *record = adj_state_get(run->state, note->unit);
    g_autoptr(GPtrArray) units = adj_army_members(run->state, record, ADJ_WHO_TROOPS);

    if (record->who & ADJ_WHO_TROOPS)
        adj_records_add(units, record);
    for (guint i = 0; i < units->len; i++) {
        const AdjRecord *element = adj_element_of(run->context, adj_records_get(units, i));
        if (element)
            order_element(run, element->key, note->name);
    }
}

static void write_note(AdjRun *run, const AdjBookNote *note)
{
    if (note->kind == ADJ_NOTE_COUNT)
        write_count(run, note);
    else if (note->kind == ADJ_NOTE_MARK || note->kind == ADJ_NOTE_UNMARK)
        write_mark(run, note);
    else if (note->kind == ADJ_NOTE_ORDERS)
        write_orders(run, note);
    else if (note->kind == ADJ_NOTE_SAY)
        adj_run_say(run, ADJ_SAY(adj_say_book_says, adj_key(note->unit), note->value));
}

gboolean adj_run_has_notes(const AdjRun *run)
{
    return run->work->notes && run->work->notes->len > 0;
}

void adj_run_write_notes(AdjRun *run)
{
    GArray *notes = run->work->notes;

    while (notes && notes->len > 0) {
        AdjBookNote note = g_array_index(notes, AdjBookNote, 0);
        if (note.kind == ADJ_NOTE_BACK || note.kind == ADJ_NOTE_BREAKTHROUGH) {
            write_distance(run, adj_run_record(run, note.unit), note.kind);
        } else {
            g_array_remove_index(notes, 0);
            write_note(run, &note);
        }
    }
}
