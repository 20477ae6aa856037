#include "session/after/outcome.h"

#include <glib/gi18n-lib.h>

#include "engine/army/tally.h"
#include "engine/order/who.h"
#include "files/problems.h"
#include "model/language.h"
#include "platform/locale.h"

GStrv adj_outcome_choices(const AdjState *state)
{
    g_autoptr(GPtrArray) sides = adj_army_sides(state);
    GStrv choices = g_new0(char *, sides->len + 2);

    choices[0] = g_strdup(_("No winner"));
    for (guint i = 0; i < sides->len; i++)
        choices[i + 1] = g_strdup_printf(_("%s victory"), adj_record_name(sides->pdata[i]));
    return choices;
}

char *adj_outcome_order(const AdjState *state, guint choice)
{
    g_autoptr(GPtrArray) sides = adj_army_sides(state);
    g_autofree char *winner = choice > 0 ? adj_who_to_text(state, sides->pdata[choice - 1]) : NULL;

    return g_strjoin(" ", "end", winner, NULL);
}

AdjBattleOutcome adj_battle_outcome(const AdjState *state)
{
    const AdjRecord *game = adj_state_game(state);
    const AdjRecord *winner = adj_state_get(state, adj_record_key(game, ADJ_GAME_WINNER));

    return (AdjBattleOutcome){
        .title = winner ? g_strdup_printf(_("%s Victory"), adj_record_short_name(winner))
                        : g_strdup(_("The Battle Is Over")),
        .ending =
            g_strdup_printf(_("%1$s ended in turn %2$d."), adj_language_example(adj_record_short_name(game)),
                            adj_record_int(game, ADJ_GAME_TURN)),
    };
}

void adj_battle_outcome_clear(AdjBattleOutcome *self)
{
    g_free(self->title);
    g_free(self->ending);
}

char *adj_outcome_sequel_strengths(const AdjSetup *setup)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);

    for (const AdjRecord *side = NULL; (side = adj_state_next(setup->state, side, ADJ_WHO_SIDE));) {
        AdjTally tally = adj_tally(&setup->context, side);
        AdjCounting counting = adj_tally_counting(&setup->context);
        gint64 left = adj_tally_count(&tally, counting).left;
        g_autofree char *number = adj_locale_group_digits(left);

        adj_sentences_add(lines,
                          counting == ADJ_IN_UNITS
                              ? ngettext("%s will have %s unit.", "%s will have %s units.", (gulong) left)
                              : ngettext("%s will have %s man.", "%s will have %s men.", (gulong) left),
                          adj_record_name(side), number);
    }
    for (guint i = 0; i < setup->notices->len; i++)
        g_ptr_array_add(lines, g_strdup(setup->notices->pdata[i]));
    return adj_strings_join(lines, " ");
}
