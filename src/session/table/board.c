#include "session/table/board.h"

#include <glib/gi18n-lib.h>

#include "engine/kit/memory.h"
#include "session/table/close-up.h"

/* In rows. A battle that a laptop's screen can list whole has one column. */
enum { MOST_IN_ONE_COLUMN = 25, USUAL_ROOM = 28, USUAL_CLOSE_UP = 8, LEAST_CLOSE_UP = 3 };

typedef enum { FOLD_TO_FIT, FOLD_BY_HAND, UNFOLD_BY_HAND } Folding;

/* What the board keeps about a unit or formation. */
typedef struct {
    Folding folding;
    gboolean is_folded;
    gboolean is_left_out; /* by the narrowing */
    guint last_seen;      /* when it, or one under it, was last in the spotlight */
    AdjMark mark;         /* this and the next count only if that is now */
    AdjMark mark_within;
    gboolean is_in_result;
} Place;

typedef struct {
    AdjBoardColumn shown;
    guint start; /* its items */
    guint end;
    GPtrArray *close_up; /* AdjRosterItem */
    AdjKey open;
} Column;

struct AdjBoard {
    const AdjContext *context;
    AdjRosterModel *roster;
    GArray *places; /* Place, by key */
    Column columns[ADJ_BOARD_MOST_COLUMNS];
    guint n_columns;
    guint room;
    AdjSpotlight spotlight;
    guint now; /* counts the spotlight's moves */
    int turn;
    AdjNarrowing narrowing;
    const char *player; /* interned */
};

static AdjRosterItem *item_at(const AdjBoard *self, guint index)
{
    return adj_roster_model_item(self->roster, index);
}

static const AdjRecord *record_at(const AdjBoard *self, guint index)
{
    return adj_state_get(self->context->state, item_at(self, index)->key);
}

static Place *place_of(const AdjBoard *self, const AdjRosterItem *item)
{
    return &g_array_index(self->places, Place, item->key);
}

static gboolean is_lit(const AdjBoard *self, const AdjRosterItem *item)
{
    return place_of(self, item)->last_seen == self->now;
}

static gboolean is_in_column(const Column *column, const AdjRosterItem *item)
{
    return item && column->start <= item->index && item->index < column->end;
}

static gboolean is_in_close_up(const Column *column, const AdjRosterItem *formation)
{
    for (guint i = 0; i < column->close_up->len; i++)
        if (((const AdjRosterItem *) column->close_up->pdata[i])->above == formation)
            return TRUE;
    return FALSE;
}

/* The lines */

static gboolean is_listed(const AdjBoard *self, const Column *column, const AdjRosterItem *item)
{
    gboolean has_close_up = column->shown.close_up_room > 0;

    if (adj_roster_model_is_searching(self->roster))
        return item->matches || item->on_path;
    if (!item->above || (!has_close_up && is_lit(self, item)))
        return TRUE;
    if (place_of(self, item)->is_left_out || place_of(self, item->above)->is_folded)
        return FALSE;
    return !has_close_up || !(item->who & (ADJ_WHO_LEADER | ADJ_WHO_TRAIN));
}

static AdjRowShape shape_of(const AdjBoard *self, const Column *column, const AdjRosterItem *item)
{
    if (item->who & ADJ_WHO_UNIT)
        return ADJ_ROW_UNIT;
    if (adj_roster_model_is_searching(self->roster))
        return ADJ_ROW_UNFOLDED;
    if (column->shown.close_up_room > 0 && (item->who & ADJ_WHO_BRIGADE))
        return is_in_close_up(column, item) ? ADJ_ROW_OPEN : ADJ_ROW_FOLDED;
    return place_of(self, item)->is_folded ? ADJ_ROW_FOLDED : ADJ_ROW_UNFOLDED;
}

static void list_lines(AdjBoard *self, Column *column)
{
    g_array_set_size(column->shown.lines, 0);
    for (guint i = column->start; i < column->end;) {
        const AdjRosterItem *item = item_at(self, i);

        if (!is_listed(self, column, item)) {
            i = item->end;
            continue;
        }

        AdjBoardRow row = {item, item->depth, shape_of(self, column, item)};
        g_array_append_val(column->shown.lines, row);
        /* With no close-up, one in the spotlight shows through a fold. */
        i = row.shape == ADJ_ROW_UNFOLDED || column->shown.close_up_room == 0 ? i + 1 : item->end;
    }
}

/* Folding to fit */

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

static void fold_to_fit(AdjBoard *self, const Column *column)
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
static void share_room(AdjBoard *self)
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

/* The spotlight */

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

static void move_spotlight(AdjBoard *self)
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
static void fill_close_up(AdjBoard *self, Column *column, gboolean afresh)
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

static void show_column(AdjBoard *self, Column *column, gboolean afresh)
{
    fill_close_up(self, column, afresh);
    list_lines(self, column);
}

static void show_spotlight(AdjBoard *self)
{
    move_spotlight(self);
    for (guint i = 0; i < self->n_columns; i++)
        show_column(self, &self->columns[i], FALSE);
}

/* The whole */

/* The first side has a column to itself. */
static void divide_into_columns(AdjBoard *self)
{
    guint n_items = adj_roster_model_n_items(self->roster);
    guint split = n_items > MOST_IN_ONE_COLUMN ? item_at(self, 0)->end : n_items;

    self->n_columns = split < n_items ? 2 : 1;
    self->columns[0].end = self->columns[1].start = split;
    self->columns[1].end = n_items;
}

static void arrange(AdjBoard *self, gboolean afresh)
{
    g_array_set_size(self->places, MAX(self->places->len, adj_state_next_key(self->context->state)));
    self->turn = adj_record_int(adj_state_game(self->context->state), ADJ_GAME_TURN);
    divide_into_columns(self);
    share_room(self);
    move_spotlight(self);
    for (guint i = 0; i < adj_roster_model_n_items(self->roster); i = item_at(self, i)->end)
        narrow_side(self, item_at(self, i));
    for (guint i = 0; i < self->n_columns; i++) {
        if (!is_in_column(&self->columns[i], adj_roster_model_find(self->roster, self->columns[i].open)))
            self->columns[i].open = ADJ_NO_KEY;
        fold_to_fit(self, &self->columns[i]);
        show_column(self, &self->columns[i], afresh);
    }
}

AdjBoard *adj_board_new(const AdjContext *context)
{
    AdjBoard *self = g_new0(AdjBoard, 1);

    self->context = context;
    self->roster = adj_roster_model_new(context);
    self->places = g_array_new(FALSE, TRUE, sizeof(Place));
    self->room = USUAL_ROOM;
    for (guint i = 0; i < ADJ_BOARD_MOST_COLUMNS; i++) {
        self->columns[i].shown.lines = g_array_new(FALSE, FALSE, sizeof(AdjBoardRow));
        self->columns[i].shown.close_up = g_array_new(FALSE, FALSE, sizeof(AdjBoardRow));
        self->columns[i].close_up = g_ptr_array_new();
    }
    adj_spotlight_init(&self->spotlight);
    adj_spotlight_read_game(&self->spotlight, context);
    arrange(self, TRUE);
    return self;
}

void adj_board_free(AdjBoard *self)
{
    for (guint i = 0; i < ADJ_BOARD_MOST_COLUMNS; i++) {
        g_array_unref(self->columns[i].shown.lines);
        g_array_unref(self->columns[i].shown.close_up);
        g_ptr_array_unref(self->columns[i].close_up);
    }
    adj_spotlight_clear(&self->spotlight);
    g_array_unref(self->places);
    adj_roster_model_free(self->roster);
    g_free(self);
}

const AdjContext *adj_board_context(const AdjBoard *self)
{
    return self->context;
}

const AdjRosterModel *adj_board_roster(const AdjBoard *self)
{
    return self->roster;
}

guint adj_board_n_columns(const AdjBoard *self)
{
    return self->n_columns;
}

const AdjBoardColumn *adj_board_column(const AdjBoard *self, guint index)
{
    g_return_val_if_fail(index < self->n_columns, NULL);
    return &self->columns[index].shown;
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

void adj_board_set_room(AdjBoard *self, guint rows)
{
    guint room = MAX(rows, LEAST_CLOSE_UP + 1);

    if (room == self->room)
        return;
    self->room = room;
    arrange(self, TRUE);
}

static gboolean changes_an_arrival(const GArray *changes)
{
    for (guint i = 0; i < changes->len; i++) {
        const AdjChange *change = &g_array_index(changes, AdjChange, i);

        if (change->kind->shared == adj_unit_fields && change->field == ADJ_UNIT_ARRIVES)
            return TRUE;
    }
    return FALSE;
}

void adj_board_follow(AdjBoard *self, const GArray *changes)
{
    gboolean is_rearranged = adj_roster_model_follow(self->roster, changes);
    gboolean is_new_turn = self->turn != adj_record_int(adj_state_game(self->context->state), ADJ_GAME_TURN);

    adj_spotlight_read_game(&self->spotlight, self->context);
    if (is_rearranged || is_new_turn || self->narrowing != ADJ_SHOW_ALL || changes_an_arrival(changes))
        arrange(self, is_rearranged);
    else
        show_spotlight(self);
}

gboolean adj_board_set_order(AdjBoard *self, const AdjOrder *order)
{
    if (!adj_spotlight_set_order(&self->spotlight, order))
        return FALSE;
    show_spotlight(self);
    return TRUE;
}

static Column *column_of(AdjBoard *self, const AdjRosterItem *item)
{
    return &self->columns[is_in_column(&self->columns[0], item) ? 0 : 1];
}

static void open_line(AdjBoard *self, const AdjRosterItem *item, gboolean open)
{
    Column *column = column_of(self, item);

    column->open = open ? item->key : ADJ_NO_KEY;
    show_column(self, column, TRUE);
}

gboolean adj_board_set_card(AdjBoard *self, AdjKey key)
{
    const AdjRosterItem *item = adj_roster_model_find(self->roster, key);

    if (key == self->spotlight.card)
        return FALSE;
    self->spotlight.card = key;
    show_spotlight(self);
    if (item && (item->who & ADJ_WHO_FORMATION))
        open_line(self, item, TRUE);
    return TRUE;
}

void adj_board_unfold(AdjBoard *self, AdjKey key, gboolean unfolded)
{
    const AdjRosterItem *item = adj_roster_model_find(self->roster, key);

    if (!item || (item->who & ADJ_WHO_UNIT) || adj_roster_model_is_searching(self->roster))
        return;

    Column *column = column_of(self, item);
    if (column->shown.close_up_room > 0 && (item->who & ADJ_WHO_BRIGADE)) {
        open_line(self, item, unfolded);
        return;
    }
    place_of(self, item)->folding = unfolded ? UNFOLD_BY_HAND : FOLD_BY_HAND;
    place_of(self, item)->is_folded = !unfolded;
    list_lines(self, column);
}

AdjKey adj_board_search(AdjBoard *self, const char *text)
{
    AdjKey best = adj_roster_model_search(self->roster, text);

    for (guint i = 0; i < self->n_columns; i++)
        list_lines(self, &self->columns[i]);
    return best;
}

void adj_board_narrow(AdjBoard *self, AdjNarrowing narrowing, const char *player)
{
    self->narrowing = narrowing;
    self->player = g_intern_string(player);
    arrange(self, FALSE);
}

GPtrArray *adj_board_players(const AdjBoard *self)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    GPtrArray *players = g_ptr_array_new();

    for (guint i = 0; i < adj_roster_model_n_items(self->roster); i++) {
        const AdjRecord *record = record_at(self, i);
        const char *player = record->who & ADJ_WHO_UNIT ? adj_record_text(record, ADJ_UNIT_PLAYER) : NULL;

        if (player && g_hash_table_add(seen, ADJ_BORROWED(player)))
            g_ptr_array_add(players, ADJ_BORROWED(player));
    }
    return players;
}
