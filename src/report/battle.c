/* The battle report: the result, a plot, the losses by formation, and the story turn by turn. */
#include <glib/gi18n-lib.h>

#include "engine/army/tally.h"
#include "engine/kit/sequence.h"
#include "engine/log/preparation.h"
#include "engine/phrases.h"
#include "engine/system.h"
#include "engine/wording.h"
#include "model/clock.h"
#include "model/language.h"
#include "platform/locale.h"
#include "report/kinds.h"
#include "report/plot.h"
#include "session/log/story.h"

enum {
    PAD = 4,
    INDENT = 9,
    N_MAIN_COUNTS = 3,
    N_COUNTS = 8,
    COUNT_WIDTH = 45,
    NUMBER_WIDTH = 30,
    SPACE = 12
};

static const AdjFace body_face = {.size = 9};

typedef struct {
    const AdjReportJob *job;
    const AdjContext *context;
    AdjFlow *flow;
    double width;
    AdjCounting counting;
} Report;

static AdjBlock *heading(const Report *report, const char *title)
{
    AdjBlock *block = adj_block_new();
    double y = adj_block_text(block, (AdjFace){.size = 11.5, .bold = TRUE}, 0, 0, report->width, title);

    adj_block_line(block, (AdjBox){0, y + 1, report->width, 0}, 0.8, ADJ_INK_BLACK);
    block->height += 2;
    return block;
}

static void add_group(const Report *report, const char *title, const GPtrArray *rows)
{
    g_autofree char *continued = adj_continued(title);
    g_autoptr(AdjBlock) head = heading(report, title);
    g_autoptr(AdjBlock) again = heading(report, continued);

    if (rows->len > 0)
        adj_flow_add(report->flow, (AdjRowGroup){head, again, rows, .space_after = SPACE});
}

/* It takes the text. */
static void add_paragraph(const Report *report, GPtrArray *rows, AdjFace face, char *text)
{
    AdjBlock *row = adj_block_new();

    row->height = adj_block_text(row, face, 0, 1, report->width, text) + 1;
    g_ptr_array_add(rows, row);
    g_free(text);
}

static char *objective_text(const AdjState *state, const AdjRecord *objective)
{
    const AdjRecord *side = adj_state_get(state, adj_record_key(objective, ADJ_OBJECTIVE_SIDE));
    int points = adj_record_int(objective, ADJ_OBJECTIVE_POINTS);

    if (!side)
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%s, %d point: not awarded.",
                                           "%s, %d points: not awarded.", (gulong) points),
                               adj_record_name(objective), points);
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%s, %d point: awarded to %s.",
                                       "%s, %d points: awarded to %s.", (gulong) points),
                           adj_record_name(objective), points, adj_record_name(side));
}

static void add_result(const Report *report)
{
    const AdjState *state = report->context->state;
    AdjValue winner = adj_record_get(adj_state_game(state), ADJ_GAME_WINNER);
    AdjFace bold = {.size = 9, .bold = TRUE};
    g_autoptr(GPtrArray) rows = adj_blocks_new();

    if (winner.type != ADJ_VALUE_NONE)
        add_paragraph(report, rows, bold,
                      adj_word_message(report->context, &ADJ_SAY(adj_say_victory, winner)));
    for (const AdjRecord *side = NULL; adj_state_next(state, NULL, ADJ_WHO_OBJECTIVE) &&
                                       (side = adj_state_next(state, side, ADJ_WHO_SIDE));) {
        int points = adj_tally_points(state, side);
        add_paragraph(
            report, rows, bold,
            g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%s: %d point", "%s: %d points", (gulong) points),
                            adj_record_name(side), points));
    }
    for (const AdjRecord *objective = NULL;
         (objective = adj_state_next(state, objective, ADJ_WHO_OBJECTIVE));)
        add_paragraph(report, rows, body_face, objective_text(state, objective));
    add_group(report, _("Result"), rows);
}

static void add_plot(const Report *report)
{
    g_autoptr(GPtrArray) rows = adj_blocks_new();

    g_ptr_array_add(rows, adj_strength_plot_block(report->context, report->width));
    add_group(report,
              report->counting == ADJ_IN_UNITS ? _("Units at the start of each turn")
                                               : _("Men at the start of each turn"),
              rows);
}

static double add_counts(const Report *report, AdjBlock *row, AdjFace face, double y,
                         const char *const *counts)
{
    guint n_counts = report->counting == ADJ_IN_UNITS ? N_MAIN_COUNTS : N_COUNTS;
    double left = report->width - n_counts * COUNT_WIDTH - PAD;

    face.align = PANGO_ALIGN_RIGHT;
    for (guint i = 0; i < n_counts; i++)
        adj_block_text(row, face, left + i * COUNT_WIDTH, y, COUNT_WIDTH, counts[i]);
    return left;
}

/* A formation with no guns shows no figures for them. */
static char *count_text(gint64 count, gint64 full)
{
    return full > 0 ? adj_locale_group_digits(count) : g_strdup("");
}

static AdjBlock *losses_row(const Report *report, const AdjRecord *record, const AdjTally *tally, guint depth)
{
    gboolean is_unit = (record->who & ADJ_WHO_UNIT) != 0;
    AdjFace face = {.size = 8.5, .bold = !is_unit};
    g_autofree char *name =
        is_unit ? g_strdup_printf(_("%s (%s)"), adj_record_name(record), adj_record_label(record))
                : g_strdup(adj_record_name(record));
    AdjCount count = adj_tally_count(tally, report->counting);
    char *counts[N_COUNTS] = {
        count_text(count.full, count.full),
        count_text(count.lost, count.full),
        g_strdup_printf(_("%d%%"), count.percent_lost),
        count_text(tally->figures, tally->figures),
        count_text(tally->figures_lost, tally->figures),
        count_text(tally->figures_straggling, tally->figures_straggling),
        count_text(tally->guns, tally->guns),
        count_text(tally->guns_lost, tally->guns),
    };
    g_autoptr(AdjBlock) words = adj_block_new();
    AdjBlock *row = adj_block_new();
    double x = PAD + depth * INDENT;

    adj_block_text(words, face, x, 1, add_counts(report, words, face, 1, (const char *const *) counts) - x,
                   name);
    if (depth == 0)
        adj_block_fill(row, (AdjBox){0, 0, report->width, words->height + 1}, ADJ_INK_TINT);
    adj_block_place(row, words, 0, 0, 1);
    adj_block_line(row, (AdjBox){0, words->height + 1, report->width, 0}, 0.25, ADJ_INK_GREY);
    for (guint i = 0; i < N_COUNTS; i++)
        g_free(counts[i]);
    return row;
}

/* Every formation with troops, and those units that have suffered. */
static void add_losses_of(const Report *report, GPtrArray *rows, const AdjRecord *record, guint depth)
{
    AdjTally tally = adj_tally(report->context, record);
    gboolean has_suffered = adj_tally_count(&tally, report->counting).lost > 0 || tally.figures_lost > 0 ||
                            tally.figures_straggling > 0;

    if (!((record->who & ADJ_WHO_UNIT) ? has_suffered : tally.units > 0) ||
        !adj_progress_check(report->job->progress, NULL))
        return;
    g_ptr_array_add(rows, losses_row(report, record, &tally, depth));

    g_autoptr(GPtrArray) parts = adj_tally_parts(report->context->state, record);
    for (guint i = 0; i < parts->len; i++)
        add_losses_of(report, rows, parts->pdata[i], depth + 1);
}

static AdjBlock *losses_heading(const Report *report, const char *title)
{
    gboolean in_units = report->counting == ADJ_IN_UNITS;
    const AdjSystem *system = report->context->system;
    const char *const heads[N_COUNTS] = {in_units ? _("Units") : _("Men"),
                                         in_units ? _("Units lost") : _("Men lost"),
                                         _("Share lost"),
                                         adj_system_strength_title(system),
                                         system->strength_title ? _("Of them, lost") : _("Figures lost"),
                                         _("Straggling"),
                                         _("Guns"),
                                         _("Guns lost")};
    AdjBlock *block = heading(report, title);

    add_counts(report, block, (AdjFace){.size = 7.5}, block->height, heads);
    block->height += 2;
    return block;
}

static void add_losses(const Report *report)
{
    g_autoptr(GPtrArray) sides = adj_army_sides(report->context->state);

    for (guint i = 0; i < sides->len; i++) {
        g_autofree char *title = g_strdup_printf(_("Losses: %s"), adj_record_name(sides->pdata[i]));
        g_autofree char *continued = adj_continued(title);
        g_autoptr(AdjBlock) head = losses_heading(report, title);
        g_autoptr(AdjBlock) again = losses_heading(report, continued);
        g_autoptr(GPtrArray) rows = adj_blocks_new();

        add_losses_of(report, rows, sides->pdata[i], 0);
        adj_flow_add(report->flow, (AdjRowGroup){head, again, rows, .space_after = SPACE});
    }
}

/* `phase` is the last that was named in this turn. */
static void tell_entry(const Report *report, GPtrArray *rows, guint index, const char **phase)
{
    const AdjEntry *entry = adj_history_entry(report->context->history, index);
    g_autofree char *text = adj_story_of(report->context, entry);
    if (!*text)
        return;

    g_autofree char *number = g_strdup_printf("%u", index + 1);
    g_autofree char *title = entry->phase != *phase ? adj_word_phase(report->context, entry->phase) : NULL;
    AdjBlock *row = adj_block_new();
    double x = NUMBER_WIDTH + 2 * PAD;
    double y = adj_block_text(row, (AdjFace){.size = 9, .bold = TRUE}, 0, 2, report->width, title);

    adj_block_text(row, (AdjFace){.size = 7.5, .align = PANGO_ALIGN_RIGHT}, 0, y + 1.5, NUMBER_WIDTH, number);
    row->height = adj_block_text(row, body_face, x, y, report->width - x, text) + 1;
    g_ptr_array_add(rows, row);
    *phase = entry->phase;
}

/* Tells the turn that starts at that entry, and gives the index of the first entry after it. */
static guint tell_turn(const Report *report, guint index)
{
    const AdjHistory *history = report->context->history;
    int turn = adj_history_entry(history, index)->turn;
    g_autofree char *time = adj_clock_display(adj_sequence_time_of(report->context, turn));
    g_autofree char *title = g_strdup_printf(_("Turn %d · %s"), turn, time);
    g_autoptr(GPtrArray) rows = adj_blocks_new();
    const char *phase = NULL;

    for (; index < adj_history_cursor(history); index++) {
        if (!adj_history_stands(history, index))
            continue;
        if (adj_history_entry(history, index)->turn != turn)
            break;
        if (adj_progress_step(report->job->progress, index, adj_history_cursor(history)))
            tell_entry(report, rows, index, &phase);
    }
    add_group(report, title, rows);
    return index;
}

AdjDocument *adj_compose_battle(const AdjReportJob *job)
{
    const AdjContext *context = job->context;
    g_autofree char *clock = adj_word_clock(context);
    g_autoptr(GString) detail = g_string_new(adj_translate(context->charts->name));
    AdjFlow *flow = adj_flow_new(job->options.paper, 1, job->title, clock);
    Report report = {job, context, flow, adj_flow_width(flow), adj_tally_counting(context)};

    adj_join(detail, adj_value_text(adj_sequence_date(context, adj_sequence_day_of(context, 1))));
    adj_join(detail, clock);
    adj_flow_section(flow, adj_language_example(adj_record_name(adj_state_game(context->state))),
                     detail->str);
    add_result(&report);
    add_plot(&report);
    add_losses(&report);
    for (guint index = adj_history_preparation(context->history);
         index < adj_history_cursor(context->history);)
        index = tell_turn(&report, index);
    return adj_flow_finish(flow);
}
