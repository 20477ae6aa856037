#include "session/heading.h"

#include <glib/gi18n-lib.h>

#include "engine/wording.h"
#include "model/language.h"

AdjTurnHeading adj_turn_heading(const AdjContext *context)
{
    const AdjRecord *game = adj_state_game(context->state);
    g_autofree char *briefing = adj_seat_briefing(context->state, context->seat);

    return (AdjTurnHeading){
        .title = adj_language_example(adj_record_name(game)),
        .clock = adj_word_clock(context),
        .is_over = adj_record_flag(game, ADJ_GAME_OVER),
        .has_briefing = briefing != NULL,
    };
}

void adj_turn_heading_clear(AdjTurnHeading *self)
{
    g_free(self->clock);
}

static char *summary_of(const AdjContext *context, guint index)
{
    return adj_word_gist(context, adj_history_entry(context->history, index)->summary);
}

AdjUndoTips adj_undo_tips(const AdjContext *context)
{
    guint cursor = adj_history_cursor(context->history);
    AdjUndoTips tips = {.can_undo = cursor > 0, .can_redo = cursor < adj_history_length(context->history)};
    g_autofree char *last = tips.can_undo ? summary_of(context, cursor - 1) : NULL;
    g_autofree char *next = tips.can_redo ? summary_of(context, cursor) : NULL;

    tips.undo = last ? g_strdup_printf(_("Undo: %s"), last) : g_strdup(_("Nothing to undo"));
    tips.redo = next ? g_strdup_printf(_("Redo: %s"), next) : g_strdup(_("Nothing to redo"));
    return tips;
}

void adj_undo_tips_clear(AdjUndoTips *self)
{
    g_free(self->undo);
    g_free(self->redo);
}
