#include "support/shown.h"

#include "engine/army/supply.h"
#include "engine/order/fields.h"
#include "engine/wording.h"
#include "lookup/lookup.h"
#include "session/between/summary-words.h"
#include "session/heading.h"
#include "session/log/story.h"
#include "session/order/account.h"
#include "session/order/question.h"
#include "session/order/working.h"
#include "session/players.h"
#include "session/table/board-line.h"
#include "session/table/card.h"
#include "session/table/due-list.h"
#include "support/random-order.h"
#include "support/table.h"

enum { EXAMPLES = 3, ORDERS = 300, LOOK_EVERY = 30, NEXT_EVERY = 10, BOARD_ROWS = 400 };

static void note(GString *shown, const char *text)
{
    if (text != NULL)
        g_string_append_printf(shown, "%s\n", text);
}

static void take(GString *shown, char *text)
{
    note(shown, text);
    g_free(text);
}

static void read_topics(GString *shown, const GPtrArray *topics)
{
    for (guint t = 0; t < topics->len; t++) {
        const AdjLookupTopic *topic = topics->pdata[t];

        note(shown, topic->help);
        for (guint i = 0; i < topic->notes->len; i++) {
            const AdjLookupNote *found = topic->notes->pdata[i];

            note(shown, found->title);
            note(shown, found->value);
            note(shown, found->detail);
        }
    }
}

static void look_up(GString *shown, const AdjContext *context, const char *words)
{
    g_autoptr(AdjLookup) lookup = adj_lookup(context, words);

    note(shown, lookup->summary);
    read_topics(shown, lookup->topics);
    for (guint i = 0; i < lookup->groups->len; i++)
        read_topics(shown, g_array_index(lookup->groups, AdjLookupGroup, i).topics);
}

static void read_lookup(GString *shown, const AdjContext *context)
{
    look_up(shown, context, "");
    look_up(shown, context, "musket 4");
    look_up(shown, context, "optional rules");
    for (guint i = 0; i < context->charts->charts->len; i++)
        look_up(shown, context, ((const AdjChart *) context->charts->charts->pdata[i])->label);
}

static void read_entry(GString *shown, const AdjContext *context, const AdjEntry *entry)
{
    AdjWorking working = {context, .entry = entry};

    take(shown, adj_account_gist(context, entry, G_MAXUINT));
    take(shown, adj_summary_result(context, entry));
    for (guint i = 0; i < entry->lines->len; i++) {
        g_auto(AdjWorkingLine) line = adj_working_line(&working, i);

        note(shown, line.label);
        note(shown, line.value);
        take(shown, adj_working_tip(&working, i));
    }
}

static void read_preview(GString *shown, const Table *table, const char *order)
{
    g_autoptr(AdjRuling) ruling = adj_game_preview(table->game, order, ADJ_DICE_ASK);

    if (ruling->problem != NULL) {
        /* A refusal may quote the order, which is the umpire's own text. */
        if (strstr(ruling->problem, "“") == NULL)
            note(shown, ruling->problem);
        return;
    }

    g_autoptr(GPtrArray) questions = adj_questions_new(table->context, ruling);
    g_auto(AdjRollsWanted) wanted = adj_rolls_wanted(table->context, ruling);

    note(shown, wanted.title);
    note(shown, wanted.rolls);
    for (guint q = 0; q < questions->len; q++) {
        const AdjQuestion *question = questions->pdata[q];

        note(shown, question->title);
        for (guint i = 0; i < question->groups->len; i++)
            note(shown, g_array_index(question->groups, AdjAnswerGroup, i).meaning);
    }
}

static void read_board(GString *shown, const AdjContext *context)
{
    g_autoptr(AdjBoard) board = adj_board_new(context);

    adj_board_set_room(board, BOARD_ROWS);
    for (guint c = 0; c < adj_board_n_columns(board); c++) {
        const GArray *rows = adj_board_column(board, c)->lines;

        for (guint i = 0; i < rows->len; i++) {
            g_autoptr(AdjBoardLine) line = adj_board_line_new(board, &g_array_index(rows, AdjBoardRow, i));
            note(shown, line->spoken);
        }
    }
}

static void read_cards(GString *shown, const AdjContext *context)
{
    for (const AdjRecord *unit = NULL; (unit = adj_state_next(context->state, unit, ADJ_WHO_UNIT));) {
        g_autoptr(GArray) fields = adj_card_fields(context, unit, ADJ_CARD_CONDITION);

        for (guint i = 0; i < fields->len; i++) {
            guint index = g_array_index(fields, guint, i);
            const AdjField *field = adj_kind_field(unit->kind, index);

            note(shown, field->label);
            take(shown, adj_field_display(context, field, adj_record_get(unit, index)));
        }
    }
}

static void read_supply(GString *shown, const AdjSupplyNode *node)
{
    note(shown, node->state);
    note(shown, node->advice);
    for (guint i = 0; i < node->children->len; i++)
        read_supply(shown, node->children->pdata[i]);
}

static void read_items(GString *shown, const GArray *items)
{
    for (guint i = 0; i < items->len; i++) {
        note(shown, g_array_index(items, AdjSummaryItem, i).state);
        note(shown, g_array_index(items, AdjSummaryItem, i).advice);
    }
}

static void read_summary(GString *shown, const AdjContext *context)
{
    int turn = adj_record_int(adj_state_game(context->state), ADJ_GAME_TURN);
    g_autoptr(AdjSummary) summary = adj_summary_new(context, turn, NULL);

    take(shown, adj_summary_lead(summary));
    read_items(shown, summary->due);
    for (guint i = 0; i < summary->sides->len; i++) {
        const AdjSummarySide *side = adj_summary_side(summary, i);

        take(shown, adj_summary_losses(summary, side));
        take(shown, adj_summary_coming(summary, side));
        read_items(shown, side->needs);
    }
}

static void read_pages(GString *shown, const AdjContext *context)
{
    g_autoptr(AdjSupplyNode) supply = adj_supply_tree(context);
    g_autoptr(GPtrArray) results = adj_players_results(context);
    g_auto(AdjWhoseTurn) turn = adj_whose_turn(context);

    note(shown, turn.text);
    take(shown, adj_players_earlier(context, results, 0));
    read_board(shown, context);
    read_cards(shown, context);
    read_supply(shown, supply);
    read_summary(shown, context);
}

static void read_due(GString *shown, const AdjContext *context)
{
    g_autoptr(GPtrArray) items = adj_due_list(context);

    for (guint i = 0; i < items->len; i++)
        note(shown, ((const AdjDueItem *) items->pdata[i])->text);
}

static void play_example(GString *shown, const char *rules, guint number)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(number);
    g_autoptr(Table) table = table_new(rules, example_for(rules, number), NULL);
    const AdjContext *context = table->context;

    take(shown, adj_seat_briefing(context->state, ADJ_UMPIRE_SEAT));
    read_lookup(shown, context);
    for (guint i = 1; i <= ORDERS; i++) {
        g_autofree char *order = i % NEXT_EVERY == 0 ? g_strdup("next") : any_order(context, rand);

        read_preview(shown, table, order);
        g_autoptr(AdjRuling) ruling = adj_game_do(table->game, order, NULL);
        if (ruling != NULL) {
            read_entry(shown, context, ruling->entry);
            take(shown, adj_story_of(context, ruling->entry));
            take(shown, adj_word_changes(context, ruling->entry->changes, G_MAXUINT));
            read_due(shown, context);
        }
        if (i % LOOK_EVERY == 0)
            read_pages(shown, context);
    }
}

char *all_that_is_shown(const char *rules)
{
    GString *shown = g_string_new(NULL);

    for (guint number = 0; number < EXAMPLES; number++)
        play_example(shown, rules, number);
    return g_string_free(shown, FALSE);
}
