#include "game/sequel.h"

#include <glib/gi18n-lib.h>

#include "engine/book/happenings.h"
#include "engine/book/owed.h"
#include "engine/kit/sequence.h"
#include "engine/log/preparation.h"
#include "engine/order/fields.h"
#include "engine/orders/orders.h"
#include "engine/phrases.h"
#include "engine/system.h"
#include "engine/wording.h"
#include "files/problems.h"
#include "game/carry.h"
#include "model/clock.h"

static const AdjChange *change_at(const AdjEntry *entry, guint index)
{
    return &g_array_index(entry->changes, AdjChange, index);
}

static AdjRecord *copy_at(const GPtrArray *copies, AdjKey key)
{
    return g_ptr_array_index(copies, key);
}

static void take_back(GPtrArray *copies, const AdjEntry *entry)
{
    for (guint i = entry->changes->len; i > 0; i--) {
        const AdjChange *change = change_at(entry, i - 1);
        if (change->type == ADJ_CHANGE_SET)
            adj_record_set(copy_at(copies, change->key), change->field, change->from);
        else
            adj_carry_put(copies, change->key,
                          change->type == ADJ_CHANGE_REMOVE ? adj_record_new(change->kind, change->key)
                                                            : NULL);
    }
}

/* As it is now, so that corrections to it hold, but fresh, and with no place on the table yet. */
static AdjRecord *as_reinforcement(const AdjContext *old, const AdjRecord *record, const AdjEntry *added)
{
    static const guint placing[] = {ADJ_UNIT_FORMATION, ADJ_UNIT_COVER, ADJ_UNIT_ATTACHED};
    AdjRecord *fresh = adj_record_copy(record);
    adj_night_pass(&(AdjNight){.restore_losses = TRUE}, fresh);
    if (!(fresh->who & ADJ_WHO_UNIT))
        return fresh;
    for (size_t p = 0; p < G_N_ELEMENTS(placing); p++) {
        adj_record_set(fresh, placing[p], ADJ_NONE);
        for (guint i = 0; i < added->changes->len; i++)
            if (change_at(added, i)->key == fresh->key && change_at(added, i)->field == placing[p])
                adj_record_set(fresh, placing[p], change_at(added, i)->to);
    }
    if (added->turn > MAX(adj_record_int(fresh, ADJ_UNIT_ARRIVES), 1))
        adj_record_set(fresh, ADJ_UNIT_ARRIVES, adj_int(added->turn));
    return fresh;
}

/* What an optional rule brought with it goes when the rule is switched back. */
static void add_reinforcements(GPtrArray *copies, const AdjContext *old, const AdjEntry *entry)
{
    if (adj_changes_touch_charts(entry->changes))
        return;
    for (guint i = 0; i < entry->changes->len; i++) {
        const AdjRecord *record = adj_state_get(old->state, change_at(entry, i)->key);
        if (change_at(entry, i)->type == ADJ_CHANGE_CREATE && record &&
            (record->who & (ADJ_WHO_UNIT | ADJ_WHO_FORMATION)))
            adj_carry_put(copies, record->key, as_reinforcement(old, record, entry));
    }
}

/* A reinforcement may have the label that another unit began with. */
static void part_labels(GPtrArray *copies)
{
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (AdjKey key = ADJ_GAME_KEY; key < copies->len; key++) {
        AdjRecord *unit = copy_at(copies, key);
        const char *label = unit ? adj_record_label(unit) : NULL;
        for (guint n = 2; label && !g_hash_table_add(taken, g_ascii_strdown(adj_record_label(unit), -1));
             n++) {
            g_autofree char *other = g_strdup_printf("%s.%u", label, n);
            adj_record_set(unit, ADJ_UNIT_LABEL, adj_text(other));
        }
    }
}

/* Objectives are as often named at the end as at the start, so the latest are kept. */
static void renew_objectives(GPtrArray *copies, const AdjState *state)
{
    for (AdjKey key = ADJ_GAME_KEY; key < copies->len; key++)
        if (copy_at(copies, key) && copy_at(copies, key)->who == ADJ_WHO_OBJECTIVE)
            adj_carry_put(copies, key, NULL);
    for (const AdjRecord *objective = NULL;
         (objective = adj_state_next(state, objective, ADJ_WHO_OBJECTIVE));) {
        adj_carry_put(copies, objective->key, adj_record_copy(objective));
        adj_record_set(copy_at(copies, objective->key), ADJ_OBJECTIVE_SIDE, ADJ_NONE);
    }
}

static gboolean set_as_typed(AdjRecord *game, const AdjContext *old, guint field, const char *text,
                             GError **error)
{
    AdjValue value = adj_record_get(game, field);
    if (text && !adj_field_parse(old, &adj_game_fields[field], text, &value, error))
        return FALSE;
    adj_record_set(game, field, value);
    return TRUE;
}

AdjSetup *adj_sequel_again(const AdjContext *old, const AdjSequel *sequel, GError **error)
{
    g_autoptr(GPtrArray) copies = adj_carry_copies(old->state);
    guint preparation = adj_history_preparation(old->history);
    guint cursor = adj_history_cursor(old->history);
    for (guint i = cursor; i > preparation; i--)
        take_back(copies, adj_history_entry(old->history, i - 1));
    for (guint i = preparation; i < cursor; i++)
        if (adj_history_stands(old->history, i))
            add_reinforcements(copies, old, adj_history_entry(old->history, i));
    part_labels(copies);
    renew_objectives(copies, old->state);
    if (!set_as_typed(copy_at(copies, ADJ_GAME_KEY), old, ADJ_NAME, sequel->name, error))
        return NULL;
    return adj_carry_over(copies, old, sequel->own_charts, sequel->book, error);
}

static gboolean removes(const AdjState *state, const AdjChange *change, AdjWho who)
{
    const AdjRecord *unit = adj_state_get(state, change->key);
    return unit && (unit->who & who) && change->type == ADJ_CHANGE_SET && change->field == ADJ_UNIT_REMOVED &&
           adj_value_int(change->to);
}

static gboolean is_retreat(const AdjState *state, const AdjEntry *entry)
{
    if (entry->summary->len == 0 ||
        g_array_index(entry->summary, AdjMessage, 0).phrase != &adj_say_left_field)
        return FALSE;
    for (guint i = 0; i < entry->changes->len; i++)
        if (removes(state, change_at(entry, i), ADJ_WHO_TROOPS))
            return TRUE;
    return FALSE;
}

/* A leader or train that left the field together with troops was not lost. Only the log can tell. */
static void recall_escorts(GPtrArray *copies, const AdjContext *old)
{
    for (guint index = 0; index < adj_history_cursor(old->history); index++) {
        const AdjEntry *entry = adj_history_entry(old->history, index);
        gboolean is_lost = !is_retreat(old->state, entry);
        for (guint i = 0; adj_history_stands(old->history, index) && i < entry->changes->len; i++) {
            AdjKey key = change_at(entry, i)->key;
            if (removes(old->state, change_at(entry, i), ADJ_WHO_LEADER | ADJ_WHO_TRAIN) &&
                adj_record_flag(adj_state_get(old->state, key), ADJ_UNIT_REMOVED))
                adj_record_set(copy_at(copies, key), ADJ_UNIT_REMOVED, adj_flag(is_lost));
        }
    }
}

/* One that never came has as many turns to wait as it had at nightfall. */
static void move_arrival(AdjRecord *unit, int last_turn)
{
    int wait = adj_record_int(unit, ADJ_UNIT_ARRIVES) - last_turn;
    adj_record_set(unit, ADJ_UNIT_ARRIVES, wait > 0 ? adj_int(1 + wait) : ADJ_NONE);
}

static char *name_of_day(const char *battle, guint64 day)
{
    return g_strdup_printf("%s, day %u", battle, (guint) day);
}

static AdjValue next_name(const char *name)
{
    gsize stem = strlen(name);
    while (stem > 0 && g_ascii_isdigit(name[stem - 1]))
        stem--;
    guint64 day = g_ascii_strtoull(name + stem, NULL, 10);
    g_autofree char *suffix = name_of_day("", day);
    gboolean is_numbered = g_str_has_suffix(name, suffix);
    g_autofree char *battle = g_strndup(name, strlen(name) - (is_numbered ? strlen(suffix) : 0));
    g_autofree char *next = name_of_day(battle, is_numbered ? day + 1 : 2);
    return adj_text(next);
}

/* A battle that went on past midnight is in its next day already, until the hour at which that starts. */
static gboolean is_same_date(const AdjContext *old, const AdjRecord *game)
{
    return adj_sequence_day_of(old, 1) < 0 &&
           adj_record_int(adj_state_game(old->state), ADJ_GAME_TIME) <= adj_record_int(game, ADJ_GAME_TIME);
}

/* From the start of the old game's last turn to the start of the new one's first. */
static int length_of_night(const AdjContext *old, const AdjRecord *game)
{
    int minutes =
        adj_record_int(game, ADJ_GAME_TIME) - adj_record_int(adj_state_game(old->state), ADJ_GAME_TIME);
    return is_same_date(old, game) ? minutes : minutes + ADJ_MINUTES_A_DAY;
}

static void move_date(AdjSetup *setup, const AdjContext *old)
{
    const AdjRecord *game = adj_state_game(setup->state);
    AdjValue date = adj_record_get(game, ADJ_GAME_DATE);
    AdjValue tomorrow = adj_sequence_date(old, 1);
    if (date.type == ADJ_VALUE_NONE || is_same_date(old, game))
        return;
    if (adj_value_equal(date, tomorrow))
        adj_sentences_add(setup->notices,
                          _("The date “%s” is not written as 1863-07-01, so it is left as it is."),
                          date.text);
    adj_state_set(setup->state, ADJ_GAME_KEY, ADJ_GAME_DATE, tomorrow);
}

static gboolean begin_day(AdjRecord *game, const AdjContext *old, const AdjSequel *sequel, GError **error)
{
    const AdjHeading *phase = adj_chart_next_row(adj_charts_get(old->charts, "phases"), NULL);
    adj_record_set(game, ADJ_NAME, next_name(adj_record_name(game)));
    adj_record_set(game, ADJ_GAME_TURN, adj_int(1));
    adj_record_set(game, ADJ_GAME_PHASE, adj_word(phase->name));
    adj_record_set(game, ADJ_GAME_TIME, adj_time(adj_sequence_time_of(old, 1)));
    return set_as_typed(game, old, ADJ_NAME, sequel->name, error) &&
           set_as_typed(game, old, ADJ_GAME_TIME, sequel->time, error);
}

/* Of the rolls that are owed on a book's tables, only the night's outlast the day. */
static gboolean lapses(const AdjContext *old, const AdjRecord *record)
{
    const AdjBookTable *table = adj_owed_table(old->charts, record);
    gboolean is_the_nights = table && table->moment == adj_book_moment(old->charts, ADJ_MOMENT_NIGHT);
    return record->kind == &adj_owed_roll_kind && !is_the_nights;
}

static void play_night_tables(AdjSetup *setup)
{
    g_autoptr(AdjRuling) ruling = adj_resolve(&setup->context, adj_night_procedure.verb, (AdjTerms){0});
    if (ruling->entry->changes->len == 0 || !adj_state_apply(setup->state, ruling->entry->changes, NULL))
        return;
    g_autofree char *gist = adj_word_gist(&setup->context, ruling->entry->summary);
    adj_sentences_add(setup->notices, "%s", gist);
}

AdjSetup *adj_sequel_next_day(const AdjContext *old, const AdjSequel *sequel, GError **error)
{
    g_autoptr(GPtrArray) copies = adj_carry_copies(old->state);
    recall_escorts(copies, old);
    for (AdjKey key = ADJ_GAME_KEY; key < copies->len; key++) {
        AdjRecord *record = copy_at(copies, key);
        if (record && (record->who & ADJ_WHO_UNIT))
            move_arrival(record, adj_record_int(adj_state_game(old->state), ADJ_GAME_TURN));
        if (record && (lapses(old, record) || !adj_night_pass(&sequel->night, record)))
            adj_carry_put(copies, key, NULL);
    }
    if (!begin_day(copy_at(copies, ADJ_GAME_KEY), old, sequel, error))
        return NULL;
    if (old->system->pass_night)
        old->system->pass_night(old, copies, length_of_night(old, copy_at(copies, ADJ_GAME_KEY)));
    AdjSetup *setup = adj_carry_over(copies, old, sequel->own_charts, sequel->book, error);
    if (!setup)
        return NULL;
    move_date(setup, old);
    /* A battle that went on after dark has had its night. */
    if (!adj_sequence_is_night(old))
        play_night_tables(setup);
    return setup;
}
