/* Fits an army into the board's room, by folding its formations and by narrowing it. */
#include "engine/kit/memory.h"
#include "session/table/board-private.h"

/* Folding */

static guint count_lines(const AdjBoard *self, guint start, guint end, gboolean as_folded)
{
    guint count = 0;

    for (guint i = start; i < end;) {
        const AdjRosterItem *item = item_at(self, i);
        const Place *place = place_of(self, item);
        gboolean is_left_out = as_folded && place->is_left_out && item->above;
        gboolean is_shut = (as_folded && place->is_folded) || (item->who & ADJ_WHO_BRIGADE);

        if (!is_left_out && !(item->who & (ADJ_WHO_LEADER | ADJ_WHO_TRAIN)))
            count++;
        i = is_left_out || is_shut ? item->end : i + 1;
    }
    return count;
}

static int compare_liveliness(gconstpointer a, gconstpointer b, gpointer board)
{
    const AdjRosterItem *first = *(AdjRosterItem *const *) a;
    const AdjRosterItem *second = *(AdjRosterItem *const *) b;
    int since = (int) place_of(board, second)->last_seen - (int) place_of(board, first)->last_seen;

    return since != 0 ? since : (int) first->index - (int) second->index;
}

static gboolean is_hidden(const AdjBoard *self, const AdjRosterItem *item)
{
    for (; item; item = item->above)
        if (place_of(self, item)->is_folded || place_of(self, item)->is_left_out)
            return TRUE;
    return FALSE;
}

static gboolean folds_to_fit(const AdjBoard *self, const AdjRosterItem *item)
{
    return (item->who & (ADJ_WHO_CORPS | ADJ_WHO_DIVISION)) && place_of(self, item)->folding == FOLD_TO_FIT;
}

/* Those that have been in the spotlight most lately have the room first. */
static void unfold_what_fits(AdjBoard *self, const Column *column, AdjWho level)
{
    guint room = self->room - column->shown.close_up_room;
    guint n_lines = count_lines(self, column->start, column->end, TRUE);
    g_autoptr(GPtrArray) formations = g_ptr_array_new();

    for (guint i = column->start; i < column->end && n_lines <= room; i++) {
        AdjRosterItem *item = item_at(self, i);

        if (item->who == level && folds_to_fit(self, item) && !is_hidden(self, item->above) &&
            adj_board_arrival(self, item) == 0)
            g_ptr_array_add(formations, item);
    }
    g_ptr_array_sort_with_data(formations, compare_liveliness, self);
    for (guint i = 0; i < formations->len; i++) {
        const AdjRosterItem *item = formations->pdata[i];
        guint more = count_lines(self, item->index + 1, item->end, TRUE);

        if (n_lines + more <= room) {
            n_lines += more;
            place_of(self, item)->is_folded = FALSE;
        }
    }
}

int adj_board_arrival(const AdjBoard *self, const AdjRosterItem *formation)
{
    int first = 0;

    for (guint i = formation->index; i < formation->end; i++) {
        const AdjRecord *unit = record_at(self, i);

        if (!(unit->who & ADJ_WHO_TROOPS))
            continue;
        if (!adj_unit_is_to_come(self->context->state, unit))
            return 0;
        if (first == 0 || adj_record_int(unit, ADJ_UNIT_ARRIVES) < first)
            first = adj_record_int(unit, ADJ_UNIT_ARRIVES);
    }
    return first;
}

void adj_board_fold_to_fit(AdjBoard *self, const Column *column)
{
    gboolean has_close_up = column->shown.close_up_room > 0;

    for (guint i = column->start; i < column->end; i++) {
        Place *place = place_of(self, item_at(self, i));

        place->is_folded =
            place->folding == FOLD_BY_HAND || (has_close_up && folds_to_fit(self, item_at(self, i)));
    }
    if (!has_close_up)
        return;
    unfold_what_fits(self, column, ADJ_WHO_CORPS);
    unfold_what_fits(self, column, ADJ_WHO_DIVISION);
}

/* The close-ups are of one size, which the lines leave them even when all have come. */
void adj_board_share_room(AdjBoard *self)
{
    guint least = CLAMP(self->room * 2 / 5, LEAST_CLOSE_UP, USUAL_CLOSE_UP);
    guint most_lines = self->room / 2;

    for (guint i = 0; i < self->n_columns; i++)
        most_lines = MAX(most_lines, count_lines(self, self->columns[i].start, self->columns[i].end, FALSE));
    for (guint i = 0; i < self->n_columns; i++) {
        Column *column = &self->columns[i];

        column->shown.close_up_room = self->room - MIN(most_lines, self->room - least);
        if (column->end - column->start <= self->room)
            column->shown.close_up_room = 0;
    }
}

/* Narrowing */

static gboolean is_picked_out(const AdjBoard *self, const AdjRecord *unit)
{
    if (self->narrowing == ADJ_SHOW_PLAYER)
        return g_strcmp0(adj_record_text(unit, ADJ_UNIT_PLAYER), self->player) == 0;
    return adj_did_this_turn(unit, ADJ_DEED_FIRED) || adj_did_this_turn(unit, ADJ_DEED_CHARGED) ||
           adj_did_this_turn(unit, ADJ_DEED_SHOT_AT) || adj_did_this_turn(unit, ADJ_DEED_CHECKED);
}

static void leave_out(AdjBoard *self, const AdjRosterItem *formation, gboolean is_left_out)
{
    for (guint i = formation->index; i < formation->end; i++)
        place_of(self, item_at(self, i))->is_left_out = is_left_out;
}

static void narrow_side(AdjBoard *self, const AdjRosterItem *side)
{
    leave_out(self, side, self->narrowing != ADJ_SHOW_ALL);
    for (guint i = side->index; i < side->end && self->narrowing != ADJ_SHOW_ALL; i++) {
        const AdjRecord *record = record_at(self, i);

        if (!(record->who & ADJ_WHO_UNIT) || !is_picked_out(self, record))
            continue;
        for (const AdjRosterItem *item = item_at(self, i); item; item = item->above)
            place_of(self, item)->is_left_out = FALSE;
    }
    if (self->narrowing == ADJ_SHOW_PLAYER && place_of(self, side)->is_left_out)
        leave_out(self, side, FALSE);
}

void adj_board_apply_narrowing(AdjBoard *self)
{
    for (guint i = 0; i < adj_roster_model_n_items(self->roster); i = item_at(self, i)->end)
        narrow_side(self, item_at(self, i));
}
