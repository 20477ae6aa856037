#include "engine/kit/due.h"

#include <glib/gi18n-lib.h>

#include "engine/army/tally.h"
#include "engine/kit/sequence.h"
#include "engine/order/who.h"
#include "engine/phrases.h"
#include "engine/system.h"
#include "engine/wording.h"

/* A duty that each unit is still to be asked about. */
typedef struct {
    AdjDuty duty;
    AdjOwes owes;
    const AdjPhrase *alone;
    const AdjPhrase *together;
    GPtrArray *owing; /* a formation's together */
} Question;

struct AdjDue {
    const AdjContext *context;
    GPtrArray *items;
    GArray *questions;
};

static void free_item(gpointer data)
{
    AdjDueItem *item = data;
    g_free(item->text);
    g_free(item->action);
    g_free(item->order);
    g_clear_pointer(&item->candidates, g_array_unref);
    g_free(item);
}

static AdjDueItem *add_item(AdjDue *due, const AdjDuty *duty, const char *who, AdjMessage text)
{
    AdjDueItem *item = g_new0(AdjDueItem, 1);
    item->urgency = duty->urgency;
    item->text = adj_word_message(due->context, &text);
    item->action = g_strdup(adj_translate(duty->action));
    item->order = g_strjoin(" ", duty->verb, who, duty->tail, NULL);
    g_ptr_array_add(due->items, item);
    return item;
}

static void add_owing(AdjDue *due, const Question *question)
{
    const GPtrArray *owing = question->owing;
    for (guint i = 0; i < owing->len;) {
        const AdjRecord *first = adj_records_get(owing, i);
        AdjKey formation = adj_record_key(first, ADJ_PARENT);
        g_autoptr(GString) labels = g_string_new(NULL);
        int count = 0;
        for (; i < owing->len && adj_record_key(adj_records_get(owing, i), ADJ_PARENT) == formation; i++) {
            g_autofree char *label = adj_who_to_text(due->context->state, adj_records_get(owing, i));
            g_string_append_printf(labels, "%s%s", count++ ? "+" : "", label);
        }
        add_item(due, &question->duty, labels->str,
                 count == 1 ? ADJ_SAY(*question->alone, adj_key(first->key))
                            : ADJ_SAY(*question->together, adj_key(formation), adj_int(count)));
    }
}

static void ask_unit(AdjDue *due, const AdjRecord *unit)
{
    for (guint i = 0; i < due->questions->len; i++) {
        const Question *question = &g_array_index(due->questions, Question, i);
        if (question->owes(due->context, unit))
            adj_records_add(question->owing, unit);
    }
}

/* All in one pass, as a large army does not fit in the processor's cache. */
static void ask_questions(AdjDue *due)
{
    const AdjState *state = due->context->state;
    for (const AdjRecord *formation = NULL;
         due->questions->len > 0 && (formation = adj_state_next(state, formation, ADJ_WHO_FORMATION));) {
        g_autoptr(GPtrArray) units = adj_state_referrers(state, formation->key, ADJ_WHO_UNIT, ADJ_PARENT);
        for (guint i = 0; i < units->len; i++)
            if (!adj_record_flag(adj_records_get(units, i), ADJ_UNIT_REMOVED))
                ask_unit(due, adj_records_get(units, i));
    }
    for (guint i = 0; i < due->questions->len; i++) {
        add_owing(due, &g_array_index(due->questions, Question, i));
        g_ptr_array_unref(g_array_index(due->questions, Question, i).owing);
    }
    g_array_set_size(due->questions, 0);
}

AdjDueItem *adj_due_add(AdjDue *due, const AdjDuty *duty, const AdjRecord *record, AdjMessage text)
{
    g_autofree char *who = record ? adj_who_to_text(due->context->state, record) : NULL;
    ask_questions(due);
    return add_item(due, duty, who, text);
}

void adj_due_add_units(AdjDue *due, const AdjDuty *duty, AdjOwes owes, const AdjPhrase *alone,
                       const AdjPhrase *together)
{
    Question question = {*duty, owes, alone, together, g_ptr_array_new()};
    g_array_append_val(due->questions, question);
}

static void list_the_end(const AdjContext *context, AdjDue *due)
{
    static const AdjDuty end = {ADJ_DUE_MAY, N_("End the Battle"), "end", NULL};
    const AdjRecord *game = adj_state_game(context->state);
    const AdjHeading *phase = adj_sequence_phase(context);
    for (const AdjRecord *side = NULL; (side = adj_state_next(context->state, side, ADJ_WHO_SIDE));) {
        if (adj_tally_is_beaten(context, side)) {
            adj_due_add(due, &end, NULL, ADJ_SAY(adj_say_due_side_beaten, adj_key(side->key)));
            return;
        }
    }
    int turns_left = adj_record_int(game, ADJ_GAME_LAST_TURN) - adj_record_int(game, ADJ_GAME_TURN);
    if (adj_record_has(game, ADJ_GAME_LAST_TURN) &&
        (turns_left < 0 || (turns_left == 0 && !adj_chart_next_row(phase->chart, phase))))
        adj_due_add(due, &end, NULL,
                    ADJ_SAY(adj_say_due_last_turn, adj_record_get(game, ADJ_GAME_LAST_TURN)));
}

static int by_urgency(gconstpointer a, gconstpointer b)
{
    return (int) (*(const AdjDueItem *const *) a)->urgency - (int) (*(const AdjDueItem *const *) b)->urgency;
}

GPtrArray *adj_due_list(const AdjContext *context)
{
    g_autoptr(GArray) questions = g_array_new(FALSE, FALSE, sizeof(Question));
    AdjDue due = {context, g_ptr_array_new_with_free_func(free_item), questions};
    if (adj_record_flag(adj_state_game(context->state), ADJ_GAME_OVER))
        return due.items;
    list_the_end(context, &due);
    context->system->list_due(context, &due);
    ask_questions(&due);
    g_ptr_array_sort(due.items, by_urgency); /* GLib's sort is stable. */
    return due.items;
}
