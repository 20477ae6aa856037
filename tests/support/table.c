#include "support/table.h"

#include <glib/gstdio.h>

#include "engine/army/view.h"
#include "engine/kit/due.h"
#include "engine/order/fields.h"
#include "engine/order/who.h"
#include "engine/wording.h"
#include "files/scenario/scenario.h"
#include "game/recipe.h"
#include "model/text.h"
#include "support/every-throw.h"

static const char *keep(Table *table, char *text)
{
    g_free(table->text);
    return table->text = text;
}

static void keep_ruling(Table *table, AdjRuling *ruling)
{
    g_clear_pointer(&table->last, adj_ruling_free);
    table->last = ruling;
}

Table *table_new(const char *rules, const char *armies, const char *settings)
{
    g_autoptr(GError) error = NULL;
    Table *table = g_new0(Table, 1);
    table->folder = g_dir_make_tmp("adjutant-XXXXXX", NULL);
    table->path = g_build_filename(table->folder, "game.xml", NULL);
    g_autofree char *roster = g_build_filename(table->folder, "roster.csv", NULL);
    gboolean is_roster = armies && strchr(armies, '\n') != NULL;
    g_assert_true(!is_roster ||
                  g_file_set_contents_full(roster, armies, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));

    g_auto(GStrv) words = g_strsplit(settings ? settings : "", " ", -1);
    const char *on[32] = {0};
    const char *off[32] = {0};
    AdjRecipe recipe = {rules, is_roster ? NULL : armies, is_roster ? roster : NULL, .on = on, .off = off};
    for (guint i = 0, n_on = 0, n_off = 0; words[i]; i++)
        if (*words[i] == '@')
            recipe.scale = words[i] + 1;
        else if (*words[i] == '-')
            off[n_off++] = words[i] + 1;
        else
            on[n_on++] = words[i];

    g_autoptr(AdjSetup) setup = adj_recipe_prepare(&recipe, &error);
    g_assert_no_error(error);
    table->game = adj_game_create(table->path, setup, &(guint64){1863}, &error);
    g_assert_no_error(error);
    table->context = adj_game_context(table->game);
    g_remove(roster);
    return table;
}

void table_free(Table *table)
{
    keep_ruling(table, NULL);
    g_clear_pointer(&table->game, adj_game_close);
    g_remove(table->path);
    g_rmdir(table->folder);
    g_free(table->path);
    g_free(table->folder);
    g_free(table->text);
    g_free(table);
}

void table_reopen(Table *table)
{
    g_autoptr(GError) error = NULL;
    adj_game_close(table->game);
    table->game = adj_game_open(table->path, ADJ_OPEN_WRITE, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(adj_game_repair(table->game), ==, NULL);
    table->context = adj_game_context(table->game);
}

void play(Table *table, const char *orders)
{
    g_auto(GStrv) lines = g_strsplit(orders, ";", -1);
    for (guint i = 0; lines[i]; i++) {
        g_autoptr(GError) error = NULL;
        keep_ruling(table, adj_game_do(table->game, lines[i], &error));
        if (error)
            g_error("“%s” was refused: %s", lines[i], error->message);
    }
}

void preview(Table *table, const char *order)
{
    keep_ruling(table, adj_game_preview(table->game, order, ADJ_DICE_ASK));
    if (table->last->status == ADJ_RULING_MISTAKEN || table->last->status == ADJ_RULING_INCOMPLETE)
        g_error("“%s” cannot be worked: %s", order, table->last->problem);
}

void refuse(Table *table, const char *order, const char *words)
{
    g_autofree char *before = snapshot(table);
    guint written = adj_history_written(table->context->history);
    g_autoptr(GError) error = NULL;
    keep_ruling(table, adj_game_do(table->game, order, &error));
    if (!error || !strstr(error->message, words))
        g_error("“%s” should be refused with “%s”, but gave: %s", order, words,
                error ? error->message : said(table));
    g_autofree char *after = snapshot(table);
    g_assert_cmpstr(after, ==, before);
    g_assert_cmpuint(adj_history_written(table->context->history), ==, written);
}

static AdjValue find_quantity(Table *table, const char *name)
{
    g_auto(GStrv) parts = g_strsplit(name, ".", 2);
    AdjValue value =
        adj_ruling_quantity(table->last, parts[0], parts[1] ? who(table, parts[1])->key : ADJ_NO_KEY);
    if (value.type == ADJ_VALUE_NONE)
        g_error("The working has no figure “%s”", name);
    return value;
}

static char *plain(const Table *table, AdjValue value)
{
    if (value.type == ADJ_VALUE_TEXT)
        return g_strdup(value.text);
    if (value.type == ADJ_VALUE_KEY)
        return adj_word_value(table->context, value);
    return adj_value_word(value) ? g_strdup(adj_value_word(value))
                                 : adj_fraction_to_text(adj_value_number(value));
}

int quantity(Table *table, const char *name)
{
    return adj_value_int(find_quantity(table, name));
}

const char *quantity_text(Table *table, const char *name)
{
    return keep(table, plain(table, find_quantity(table, name)));
}

const char *said(Table *table)
{
    return keep(table, adj_word_messages(table->context, table->last->entry->summary));
}

const char *warned(Table *table)
{
    return keep(table, adj_word_messages(table->context, table->last->entry->warnings));
}

double chance(Table *table, const char *quantity, const char *outcome)
{
    g_autoptr(AdjOdds) odds = adj_plan_count_odds(table->last->plan, NULL, NULL);
    const GArray *chances = adj_odds_spread(odds, quantity)->chances;
    for (guint i = 0; i < chances->len; i++) {
        g_autofree char *text = plain(table, g_array_index(chances, AdjChance, i).outcome);
        if (g_str_equal(text, outcome))
            return g_array_index(chances, AdjChance, i).chance;
    }
    return 0;
}

const AdjRecord *who(Table *table, const char *name)
{
    g_autoptr(GError) error = NULL;
    const AdjRecord *record =
        adj_who_find(table->context->state, name, ADJ_WHO_UNIT | ADJ_WHO_FORMATION | ADJ_WHO_GAME, &error);
    g_assert_no_error(error);
    return record;
}

const char *field(Table *table, const char *name, const char *field_id)
{
    const AdjRecord *record = who(table, name);
    guint index = 0;
    g_assert_true(adj_kind_find_field(record->kind, field_id, &index));
    return keep(table, adj_field_to_text(table->context, adj_kind_field(record->kind, index),
                                         adj_field_value(record, index)));
}

gboolean has_status(Table *table, const char *name, const char *status)
{
    g_autoptr(AdjView) view = adj_view_new(table->context, who(table, name));
    for (guint i = 0; i < view->badges->len; i++)
        if (g_strcmp0(g_array_index(view->badges, AdjBadge, i).status, status) == 0)
            return TRUE;
    return FALSE;
}

const char *stands(Table *table, const char *name)
{
    g_autoptr(AdjView) view = adj_view_new(table->context, who(table, name));
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < view->stands->len; i++) {
        const AdjStand *stand = &g_array_index(view->stands, AdjStand, i);
        if (stand->present + stand->straggling > 0)
            g_string_append_printf(text, "%s%d", text->len ? " " : "", stand->present + stand->straggling);
    }
    return keep(table, g_string_free(text, FALSE));
}

const char *due(Table *table)
{
    g_autoptr(GPtrArray) items = adj_due_list(table->context);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < items->len; i++)
        g_string_append_printf(text, "[%s]", ((const AdjDueItem *) g_ptr_array_index(items, i))->order);
    return keep(table, g_string_free(text, FALSE));
}

char *snapshot(Table *table)
{
    GString *text = g_string_new(NULL);
    for (const AdjRecord *record = NULL;
         (record = adj_state_next(table->context->state, record, (AdjWho) ~0U));) {
        for (guint i = 0; i < adj_kind_n_fields(record->kind); i++) {
            g_autofree char *value = adj_value_encode(adj_record_get(record, i));
            g_string_append_printf(text, "%s,", value);
        }
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}

/* Takes the chance of each way that the order can go off the outcomes that it comes to. */
static void play_out(Table *table, const char *order, double reached, AdjOdds *odds)
{
    g_autoptr(AdjRuling) ruling = adj_game_preview(table->game, order, ADJ_DICE_ASK);
    for (guint s = 0; ruling->status == ADJ_RULING_READY && s < odds->spreads->len; s++) {
        const AdjSpread *spread = &g_array_index(odds->spreads, AdjSpread, s);
        AdjValue outcome = adj_ruling_quantity(ruling, spread->quantity->field.id, ADJ_NO_KEY);
        guint i = 0;
        while (i < spread->chances->len &&
               !adj_value_equal(g_array_index(spread->chances, AdjChance, i).outcome, outcome))
            i++;
        g_assert_cmpuint(i, <, spread->chances->len);
        g_array_index(spread->chances, AdjChance, i).chance -= reached;
    }
    if (ruling->status == ADJ_RULING_READY)
        return;

    g_assert_cmpstr(ruling->problem, ==, NULL);
    g_autoptr(GArray) rolls = every_throw(order, ruling->prompt);
    for (guint i = 0; i < rolls->len; i++) {
        const NextRoll *next = &g_array_index(rolls, NextRoll, i);
        play_out(table, next->order, reached * next->chance, odds);
    }
}

void assert_odds_are_exact(Table *table, const char *order)
{
    preview(table, order);
    g_autoptr(AdjOdds) odds = adj_plan_count_odds(table->last->plan, NULL, NULL);
    g_assert_cmpuint(odds->spreads->len, >, 0);
    play_out(table, order, 1, odds);
    for (guint s = 0; s < odds->spreads->len; s++) {
        const GArray *left = g_array_index(odds->spreads, AdjSpread, s).chances;
        for (guint i = 0; i < left->len; i++)
            g_assert_cmpfloat_with_epsilon(g_array_index(left, AdjChance, i).chance, 0, 1e-9);
    }
}

const char *example_for(const char *rules, guint number)
{
    g_autoptr(GPtrArray) examples = adj_scenario_examples();
    g_autoptr(GPtrArray) played = g_ptr_array_new();
    for (guint i = 0; i < examples->len; i++) {
        const AdjExample *example = g_ptr_array_index(examples, i);
        if (g_strv_contains((const char *const *) example->rules, rules))
            g_ptr_array_add(played, example->id);
    }
    g_assert_cmpuint(played->len, >, 0);
    return adj_intern(g_ptr_array_index(played, number % played->len));
}
