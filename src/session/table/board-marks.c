/* Shows the spotlight on the board: the marks that rows bear, and the units that each close-up holds. */
#include <glib/gi18n-lib.h>

#include "session/table/board-private.h"
#include "session/table/close-up.h"

static void light(AdjBoard *self, AdjKey key, AdjMark mark, gboolean is_in_result)
{
    const AdjRosterItem *lit = adj_roster_model_find(self->roster, key);

    for (const AdjRosterItem *item = lit; item; item = item->above) {
        Place *place = place_of(self, item);

        if (place->last_seen != self->now) {
            place->last_seen = self->now;
            place->mark = place->mark_within = ADJ_MARK_NONE;
            place->is_in_result = FALSE;
        }
        place->is_in_result |= is_in_result;
        if (item == lit)
            place->mark = MAX(place->mark, mark);
        else if (mark != ADJ_MARK_CARD)
            place->mark_within = MAX(place->mark_within, mark);
    }
}

static void light_all(AdjBoard *self, const GArray *keys, AdjMark mark)
{
    for (guint i = 0; i < keys->len; i++)
        light(self, g_array_index(keys, AdjKey, i), mark, keys == self->spotlight.result);
}

void adj_board_move_spotlight(AdjBoard *self)
{
    self->now++;
    light_all(self, self->spotlight.result, ADJ_MARK_NONE);
    light_all(self, self->spotlight.named, ADJ_MARK_NAMED);
    light_all(self, self->spotlight.targets, ADJ_MARK_TARGET);
    light(self, self->spotlight.acting, ADJ_MARK_NONE, FALSE);
    light(self, self->spotlight.card, ADJ_MARK_CARD, FALSE);
}

static GPtrArray *wanted_in(const AdjBoard *self, const Column *column)
{
    g_autoptr(GArray) keys = adj_spotlight_keys(&self->spotlight);
    GPtrArray *wanted = g_ptr_array_new();

    for (guint i = 0; i < keys->len; i++) {
        AdjRosterItem *item = adj_roster_model_find(self->roster, g_array_index(keys, AdjKey, i));

        /* A formation's card opens it, which is all that it needs. */
        if (is_in_column(column, item) && ((item->who & ADJ_WHO_UNIT) || item->key != self->spotlight.card))
            g_ptr_array_add(wanted, item);
    }
    return wanted;
}

/* Unless a line has just been opened, the close-up stays as it is while it shows all that it must. */
void adj_board_fill_close_up(AdjBoard *self, Column *column, gboolean afresh)
{
    g_array_set_size(column->shown.close_up, 0);
    if (column->shown.close_up_room == 0) {
        g_ptr_array_set_size(column->close_up, 0);
        return;
    }

    guint room = column->shown.close_up_room - 1;
    g_autoptr(GPtrArray) wanted = wanted_in(self, column);
    if (afresh || !adj_close_up_shows(self->roster, column->close_up, wanted, room)) {
        if (!afresh)
            column->open = ADJ_NO_KEY;
        g_ptr_array_unref(column->close_up);
        column->close_up = adj_close_up_choose(
            self->roster, adj_roster_model_find(self->roster, column->open), wanted, room);
    }
    for (guint i = 0; i < column->close_up->len; i++) {
        const AdjRosterItem *item = column->close_up->pdata[i];
        AdjBoardRow row = {item, 1, (item->who & ADJ_WHO_UNIT) ? ADJ_ROW_UNIT : ADJ_ROW_FOLDED};

        g_array_append_val(column->shown.close_up, row);
    }
}

char *adj_board_caption(const AdjBoard *self, guint index)
{
    const GPtrArray *close_up = self->columns[index].close_up;
    g_autoptr(GPtrArray) named = g_ptr_array_new();
    GString *caption = g_string_new(close_up->len == 0 ? _("Open a line to see its units here") : NULL);

    for (guint i = 0; i < close_up->len; i++) {
        AdjRosterItem *above = ((AdjRosterItem *) close_up->pdata[i])->above;

        if (!above || g_ptr_array_find(named, above, NULL))
            continue;
        g_string_append_printf(caption, "%s%s", named->len > 0 ? " · " : "",
                               adj_record_short_name(adj_state_get(self->context->state, above->key)));
        g_ptr_array_add(named, above);
    }
    return g_string_free(caption, FALSE);
}

AdjMark adj_board_mark(const AdjBoard *self, const AdjBoardRow *row)
{
    const Place *place = place_of(self, row->item);
    AdjMark mark = ADJ_MARK_NONE;

    if (is_lit(self, row->item))
        mark = row->shape == ADJ_ROW_UNFOLDED ? place->mark : MAX(place->mark, place->mark_within);
    if (!(row->item->who & ADJ_WHO_TROOPS))
        return mark;
    for (const AdjRosterItem *above = row->item->above; above; above = above->above)
        if (is_lit(self, above) && place_of(self, above)->mark != ADJ_MARK_CARD)
            mark = MAX(mark, place_of(self, above)->mark);
    return mark;
}

AdjKey adj_board_acting(const AdjBoard *self)
{
    return self->spotlight.acting;
}

gboolean adj_board_is_in_result(const AdjBoard *self, const AdjBoardRow *row)
{
    return row->shape != ADJ_ROW_UNFOLDED && is_lit(self, row->item) &&
           place_of(self, row->item)->is_in_result;
}
