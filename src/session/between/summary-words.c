#include "session/between/summary-words.h"

#include <glib/gi18n-lib.h>

#include "engine/kit/sequence.h"
#include "engine/phrases.h"
#include "engine/system.h"
#include "engine/wording.h"
#include "files/problems.h"
#include "model/clock.h"
#include "model/counts.h"
#include "session/after/objectives.h"

enum { MOST_NAMED = 12 };

static gboolean has_ended(const AdjSummary *summary)
{
    const AdjContext *context = summary->context;
    return summary->turn < adj_sequence_turn(context) || adj_turn_is_closing(context) ||
           adj_record_flag(adj_state_game(context->state), ADJ_GAME_OVER);
}

char *adj_summary_title(const AdjSummary *summary)
{
    return g_strdup_printf(has_ended(summary) ? _("End of Turn %d") : _("Turn %d So Far"), summary->turn);
}

static char *time_of(const AdjSummary *summary, int turn)
{
    return adj_clock_display(adj_sequence_time_of(summary->context, turn));
}

static gboolean was_bloodless(const AdjSummary *summary)
{
    for (guint i = 0; i < summary->sides->len; i++)
        if (!adj_losses_are_none(adj_summary_side(summary, i)->total.in_turn))
            return FALSE;
    return TRUE;
}

static void add_turns_left(const AdjSummary *summary, GPtrArray *sentences)
{
    const AdjRecord *game = adj_state_game(summary->books->state);
    int left = adj_record_int(game, ADJ_GAME_LAST_TURN) - summary->turn;

    if (!adj_record_has(game, ADJ_GAME_LAST_TURN) || adj_record_flag(game, ADJ_GAME_OVER))
        return;
    if (left > 0)
        adj_sentences_add(
            sentences,
            ngettext("%d more turn is to be played.", "%d more turns are to be played.", (gulong) left),
            left);
    else if (left == 0)
        adj_sentences_add(sentences, "%s", _("This is the last turn of the battle."));
}

char *adj_summary_lead(const AdjSummary *summary)
{
    g_autoptr(GPtrArray) sentences = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *start = time_of(summary, summary->turn);
    g_autofree char *end = time_of(summary, summary->turn + 1);
    gboolean is_night =
        adj_sequence_is_night_at(summary->context, adj_sequence_time_of(summary->context, summary->turn));
    gboolean night_follows =
        adj_sequence_is_night_at(summary->context, adj_sequence_time_of(summary->context, summary->turn + 1));

    /* Translators: the times at which a turn starts and ends. */
    adj_sentences_add(sentences, _("From %1$s to %2$s."), start, end);
    if (was_bloodless(summary))
        adj_sentences_add(sentences, "%s", _("There were no losses."));
    if (has_ended(summary) && is_night != night_follows)
        adj_sentences_add(sentences, "%s", night_follows ? _("Night falls.") : _("Day breaks."));
    add_turns_left(summary, sentences);
    return adj_strings_join(sentences, " ");
}

const char *adj_summary_aside_title(const AdjSummary *summary)
{
    return summary->has_secrets ? _("Not to Be Read Out") : _("Supply and Arrivals");
}

char *adj_summary_way_on(const AdjSummary *summary)
{
    int turn = adj_sequence_turn(summary->context);

    if (summary->turn == turn && adj_turn_is_closing(summary->context))
        return g_strdup_printf(_("Begin Turn %d"), turn + 1);
    if (summary->turn < turn && summary->is_current)
        return g_strdup_printf(_("Begin Turn %d"), turn);
    return g_strdup(_("Back to the Table"));
}

const char *adj_summary_name(const AdjSummary *summary, AdjKey key)
{
    return adj_record_short_name(adj_state_get(summary->context->state, key));
}

/* ---- Losses ---- */

static char *word_guns(int guns)
{
    return g_strdup_printf(ngettext("%d gun", "%d guns", (gulong) ABS(guns)), guns);
}

/* "7 figures and 1 gun". */
static char *word_losses(const AdjSummary *summary, AdjLosses losses)
{
    if (adj_tally_counting(summary->context) == ADJ_IN_UNITS)
        return g_strdup_printf(ngettext("%d unit", "%d units", (gulong) ABS(losses.units)), losses.units);
    if (losses.figures == 0 && losses.guns != 0)
        return word_guns(losses.guns);

    gulong count = (gulong) ABS(losses.figures);
    g_autofree char *figures = g_strdup_printf(
        summary->context->system->strength_title ? ngettext("%d strength point", "%d strength points", count)
                                                 : ngettext("%d figure", "%d figures", count),
        losses.figures);
    g_autofree char *guns = word_guns(losses.guns);
    /* Translators: "7 figures and 1 gun". */
    return losses.guns ? g_strdup_printf(C_("losses", "%1$s and %2$s"), figures, guns)
                       : g_steal_pointer(&figures);
}

char *adj_summary_losses(const AdjSummary *summary, const AdjSummarySide *side)
{
    g_autofree char *in_turn = word_losses(summary, side->total.in_turn);
    g_autofree char *in_all = word_losses(summary, side->total.in_all);

    if (adj_losses_are_none(side->total.in_turn) && adj_losses_are_none(side->total.in_all))
        return g_strdup(_("No losses so far."));
    if (adj_losses_are_none(side->total.in_turn))
        return g_strdup_printf(_("No losses this turn; %s in all."), in_all);
    if (g_str_equal(in_turn, in_all))
        return g_strdup_printf(_("Lost %s this turn."), in_turn);
    return g_strdup_printf(_("Lost %1$s this turn; %2$s in all."), in_turn, in_all);
}

static char *count_cell(int count)
{
    return count ? g_strdup_printf("%d", count) : g_strdup(ADJ_SUMMARY_NOTHING);
}

static char *losses_cell(AdjLosses losses)
{
    int count = losses.figures + losses.units;
    if (losses.guns == 0)
        return count_cell(count);

    g_autofree char *guns = word_guns(losses.guns);
    return count ? g_strdup_printf("%d + %s", count, guns) : g_steal_pointer(&guns);
}

static char *left_cell(const AdjSummary *summary, const AdjSummaryLine *line)
{
    AdjTally tally = {.units = line->full.units,
                      .fighting = line->full.units - line->in_all.units,
                      .figures = line->full.figures,
                      .figures_lost = line->in_all.figures,
                      .guns = line->full.guns,
                      .guns_lost = line->in_all.guns};
    AdjCounting counting = ADJ_IN_UNITS;

    if (adj_tally_counting(summary->context) != ADJ_IN_UNITS)
        counting = line->full.figures > 0 ? ADJ_IN_FIGURES : ADJ_IN_GUNS;
    return g_strdup_printf(_("%d%%"), 100 - adj_tally_count(&tally, counting).percent_lost);
}

static gboolean has_stragglers(const AdjSummary *summary)
{
    for (guint i = 0; i < summary->sides->len; i++)
        if (adj_summary_side(summary, i)->total.stragglers > 0)
            return TRUE;
    return FALSE;
}

static GStrv word_line(const AdjSummary *summary, const char *name, const AdjSummaryLine *line,
                       gboolean with_stragglers)
{
    GStrv cells = g_new0(char *, ADJ_N_SUMMARY_COLUMNS + 1);

    cells[ADJ_SUMMARY_NAME] = g_strdup(name);
    cells[ADJ_SUMMARY_IN_TURN] = losses_cell(line->in_turn);
    cells[ADJ_SUMMARY_IN_ALL] = losses_cell(line->in_all);
    cells[ADJ_SUMMARY_LEFT] = left_cell(summary, line);
    if (with_stragglers)
        cells[ADJ_SUMMARY_STRAGGLING] = count_cell(line->stragglers);
    return cells;
}

/* Where a formation's brigades have lines of their own, its name alone would be read as their total. */
static char *name_line(const AdjSummary *summary, const AdjSummaryLine *line)
{
    const AdjState *state = summary->context->state;
    g_autoptr(GPtrArray) children = adj_army_children(state, adj_state_get(state, line->key));
    const AdjRecord *troops = NULL;
    guint n_troops = 0;
    gboolean has_formations = FALSE;

    for (guint i = 0; i < children->len; i++) {
        const AdjRecord *child = adj_records_get(children, i);

        has_formations |= (child->who & ADJ_WHO_FORMATION) != 0;
        if (child->who & ADJ_WHO_TROOPS) {
            troops = child;
            n_troops++;
        }
    }
    if (!has_formations)
        return g_strdup(adj_summary_name(summary, line->key));
    if (n_troops == 1)
        return g_strdup(adj_record_short_name(troops));
    /* Translators: the units of a division or corps that are in none of its brigades. */
    return g_strdup_printf(_("%s, other units"), adj_summary_name(summary, line->key));
}

static GStrv word_headings(gboolean with_stragglers)
{
    g_autoptr(GStrvBuilder) headings = g_strv_builder_new();

    g_strv_builder_add_many(headings, "", _("This Turn"), _("In All"), _("Left"), NULL);
    if (with_stragglers)
        g_strv_builder_add(headings, _("Straggling"));
    return g_strv_builder_end(headings);
}

static int weight(AdjLosses losses)
{
    return losses.figures + losses.guns + losses.units;
}

static int hardest_hit_first(gconstpointer a, gconstpointer b)
{
    const AdjSummaryLine *one = *(const AdjSummaryLine *const *) a;
    const AdjSummaryLine *other = *(const AdjSummaryLine *const *) b;
    int in_turn = weight(other->in_turn) - weight(one->in_turn);

    return in_turn ? in_turn : weight(other->in_all) - weight(one->in_all);
}

/* The set of the lines that have a row of their own. */
static GHashTable *choose_lines(const AdjSummarySide *side, guint most)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    GHashTable *chosen = g_hash_table_new(NULL, NULL);
    guint count = side->lines->len > most ? most - 1 : side->lines->len;

    for (guint i = 0; i < side->lines->len; i++)
        g_ptr_array_add(lines, &g_array_index(side->lines, AdjSummaryLine, i));
    g_ptr_array_sort(lines, hardest_hit_first);
    for (guint i = 0; i < count; i++)
        g_hash_table_add(chosen, lines->pdata[i]);
    return chosen;
}

static void free_row(gpointer row)
{
    g_strfreev(row);
}

GPtrArray *adj_summary_table(const AdjSummary *summary, const AdjSummarySide *side, guint most)
{
    g_autoptr(GHashTable) chosen = choose_lines(side, most);
    GPtrArray *rows = g_ptr_array_new_with_free_func(free_row);
    gboolean with_stragglers = has_stragglers(summary);
    guint n_others = side->lines->len - g_hash_table_size(chosen);
    AdjSummaryLine others = {0};

    g_ptr_array_add(rows, word_headings(with_stragglers));
    for (guint i = 0; i < side->lines->len; i++) {
        const AdjSummaryLine *line = &g_array_index(side->lines, AdjSummaryLine, i);
        if (g_hash_table_contains(chosen, line)) {
            g_autofree char *name = name_line(summary, line);
            g_ptr_array_add(rows, word_line(summary, name, line, with_stragglers));
        } else {
            adj_summary_line_add(&others, line);
        }
    }
    if (n_others > 0) {
        g_autofree char *name = g_strdup_printf(ngettext("%u other", "%u others", n_others), n_others);
        g_ptr_array_add(rows, word_line(summary, name, &others, with_stragglers));
    }
    return rows;
}

/* ---- News ---- */

const char *adj_summary_news_title(AdjNews news)
{
    const char *const titles[ADJ_N_NEWS] = {
        [ADJ_NEWS_KILLED] = C_("news", "Killed"),
        [ADJ_NEWS_WOUNDED] = C_("news", "Wounded"),
        [ADJ_NEWS_REMOVED] = C_("news", "Out of the battle"),
        [ADJ_NEWS_BROKE] = C_("news", "Broke"),
        [ADJ_NEWS_RALLIED] = C_("news", "Rallied"),
        [ADJ_NEWS_STILL_BROKEN] = C_("news", "Yet to rally"),
        [ADJ_NEWS_ARRIVED] = C_("news", "Arrived"),
        [ADJ_NEWS_HOLDS] = C_("news", "Objectives"),
    };
    return titles[news];
}

char *adj_summary_record(const AdjRecord *record)
{
    if (record->who == ADJ_WHO_OBJECTIVE) {
        g_autofree char *points = adj_points_display(adj_record_int(record, ADJ_OBJECTIVE_POINTS));
        return g_strdup_printf(_("%s (%s)"), adj_record_short_name(record), points);
    }
    if (record->who & ADJ_WHO_TROOPS)
        return g_strdup_printf(_("%s (%s)"), adj_record_short_name(record), adj_record_label(record));
    return g_strdup(adj_record_short_name(record));
}

static char *word_with_count(const AdjRecord *record, const char *count)
{
    g_autofree char *name = adj_summary_record(record);
    g_autofree char *number = g_strdup_printf("%d", count ? adj_record_count(record, count) : 0);
    return count ? g_strdup_printf(_("%1$s: %2$s"), name, number) : g_steal_pointer(&name);
}

/* `count` may be NULL. */
static char *word_records(const GPtrArray *records, const char *count)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    guint n_named = MIN(records->len, MOST_NAMED);
    guint n_more = records->len - n_named;

    for (guint i = 0; i < n_named; i++)
        g_ptr_array_add(names, word_with_count(adj_records_get(records, i), count));
    if (n_more > 0)
        adj_sentences_add(names, ngettext("and %u more", "and %u more", n_more), n_more);
    return adj_strings_join(names, ", ");
}

char *adj_summary_news(const AdjSummarySide *side, AdjNews news)
{
    return side->news[news]->len > 0 ? word_records(side->news[news], NULL) : NULL;
}

char *adj_summary_kept(const AdjSummaryKept *kept)
{
    g_autofree char *names = word_records(kept->records, kept->total > 0 ? kept->row->name : NULL);
    if (kept->total == 0 || kept->records->len == 1)
        return g_steal_pointer(&names);
    /* Translators: the sum of a count, such as prisoners, and the units that have the most. */
    return g_strdup_printf(_("%1$d in all. %2$s"), kept->total, names);
}

char *adj_summary_coming(const AdjSummary *summary, const AdjSummarySide *side)
{
    if (side->arrival_turn == 0)
        return NULL;

    g_autofree char *names = word_records(side->coming, NULL);
    g_autofree char *time = time_of(summary, side->arrival_turn);
    return g_strdup_printf(side->arrival_turn == summary->turn + 1
                               ? _("Arriving on turn %1$d, at %2$s: %3$s.")
                               : _("Nobody arrives until turn %1$d, at %2$s: %3$s."),
                           side->arrival_turn, time, names);
}

const char *adj_summary_all_is_well(const AdjSummary *summary, const AdjSummarySide *side)
{
    if (!side->is_known || side->needs->len > 0 || !summary->context->system->supply)
        return NULL;
    return _("Nobody is short, straggling or cut off.");
}

char *adj_summary_result(const AdjContext *context, const AdjEntry *entry)
{
    g_autoptr(GArray) told = g_array_new(FALSE, FALSE, sizeof(AdjMessage));

    for (guint i = 0; i < entry->summary->len; i++) {
        const AdjMessage *message = &g_array_index(entry->summary, AdjMessage, i);
        if (message->phrase != &adj_say_new_turn && message->phrase != &adj_say_new_phase)
            g_array_append_val(told, *message);
    }
    /* The warnings end with what was left undone, which the page lists as it stands now. */
    for (guint i = 0; i < entry->warnings->len; i++) {
        const AdjMessage *warning = &g_array_index(entry->warnings, AdjMessage, i);
        if (warning->phrase == &adj_say_carried_over)
            break;
        g_array_append_val(told, *warning);
    }
    return adj_word_gist(context, told);
}
