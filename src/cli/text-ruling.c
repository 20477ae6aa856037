#include "cli/text.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "cli/output.h"
#include "engine/log/mending.h"
#include "engine/wording.h"

enum { FULL_BAR = 20 };

#define TAKEN_BACK_MARK "✗"

typedef enum { MARK_NONE, MARK_STAND_IN, MARK_OWN, MARK_HOUSE, MARK_OVERRULED, N_MARKS } Mark;

static const struct {
    const char *sign;
    const char *meaning;
} marks[N_MARKS] = {
    [MARK_NONE] = {" ", NULL},
    [MARK_STAND_IN] = {"°", N_("A stand-in of ours, not the book’s figure.")},
    [MARK_OWN] = {"†", N_("Your own value.")},
    [MARK_HOUSE] = {"‡", N_("A house rule, for this game alone.")},
    [MARK_OVERRULED] = {"*", N_("Overruled by the umpire.")},
};

static Mark mark_of(const AdjContext *context, const AdjLine *line)
{
    if (line->overruled)
        return MARK_OVERRULED;
    if (adj_line_shows_stand_in(line))
        return MARK_STAND_IN;
    if (line->source != ADJ_USER || !line->cell)
        return MARK_NONE;
    return adj_state_has_house_rule(context->state, line->cell) ? MARK_HOUSE : MARK_OWN;
}

static void add_line(AdjGrid *grid, const AdjContext *context, const AdjLine *line, Mark mark)
{
    g_autofree char *label = adj_word_message(context, &line->label);
    g_autofree char *value = adj_word_line_value(context, line);
    g_autofree char *marked = g_strconcat(value, marks[mark].sign, NULL);
    g_autofree char *indented = g_strconcat(line->kind == ADJ_LINE_HEADING    ? "  "
                                            : line->kind == ADJ_LINE_QUANTITY ? "  = "
                                                                              : "    ",
                                            label, NULL);

    if (line->kind == ADJ_LINE_HEADING)
        adj_grid_add_heading(grid, indented);
    else
        adj_grid_add(grid, (const char *[]){indented, marked});
}

static void print_working(const AdjContext *context, const GArray *lines)
{
    g_autoptr(AdjGrid) grid = adj_grid_new("lr");
    gboolean is_used[N_MARKS] = {FALSE};

    for (guint i = 0; i < lines->len; i++) {
        const AdjLine *line = &g_array_index(lines, AdjLine, i);
        Mark mark = mark_of(context, line);

        add_line(grid, context, line, mark);
        is_used[mark] = TRUE;
        is_used[MARK_STAND_IN] |= line->source == ADJ_STAND_IN && line->kind != ADJ_LINE_HEADING;
    }
    adj_grid_print(grid);
    for (Mark mark = MARK_STAND_IN; mark < N_MARKS; mark++)
        if (is_used[mark])
            adj_print_line("  %s %s", marks[mark].sign, _(marks[mark].meaning));
}

static void print_sentences(const AdjContext *context, const AdjEntry *entry, const char *indent)
{
    g_autofree char *summary = adj_word_messages(context, entry->summary);

    if (*summary != '\0')
        adj_print_line("%s%s", indent, summary);
    for (guint i = 0; i < entry->warnings->len; i++) {
        g_autofree char *text = adj_word_message(context, &g_array_index(entry->warnings, AdjMessage, i));
        g_autofree char *warning = g_strdup_printf(_("Warning: %s"), text);

        adj_print_line("%s%s", indent, warning);
    }
}

void adj_print_entry(const AdjContext *context, const AdjEntry *entry)
{
    print_sentences(context, entry, "");
    print_working(context, entry->lines);
}

static void add_chance(AdjGrid *grid, const AdjContext *context, const AdjChance *chance)
{
    g_autofree char *outcome = adj_word_value(context, chance->outcome);
    g_autofree char *indented = g_strconcat("    ", outcome, NULL);
    /* What can happen must not read as 0%. */
    g_autofree char *percent = chance->chance < 0.001 ? g_strdup_printf("<%.1f%%", 0.1)
                                                      : g_strdup_printf("%.1f%%", 100 * chance->chance);
    g_autoptr(GString) bar = g_string_new(NULL);

    for (long n = lround(chance->chance * FULL_BAR); n > 0; n--)
        g_string_append(bar, "▇");
    adj_grid_add(grid, (const char *[]){indented, percent, bar->str});
}

static void print_odds(const AdjContext *context, const AdjOdds *odds)
{
    g_autoptr(AdjGrid) grid = adj_grid_new("lrl");

    for (guint i = 0; i < odds->spreads->len; i++) {
        const AdjSpread *spread = &g_array_index(odds->spreads, AdjSpread, i);
        g_autofree char *heading = g_strconcat("  ", adj_translate(spread->quantity->field.label), NULL);

        adj_grid_add_heading(grid, heading);
        for (guint n = 0; n < spread->chances->len; n++)
            add_chance(grid, context, &g_array_index(spread->chances, AdjChance, n));
    }
    adj_print_line("\n%s", _("Odds"));
    adj_grid_print(grid);
}

static void print_prompt(const AdjContext *context, const AdjPrompt *prompt)
{
    g_autofree char *question = adj_word_message(context, &prompt->question);
    g_autofree char *dice = adj_dice_to_text(prompt->dice);
    g_autofree char *heading = g_strdup_printf(_("Roll %s: %s"), dice, question);
    g_autoptr(AdjGrid) grid = adj_grid_new("ll");

    adj_print_line("\n%s", heading);
    for (guint i = 0; i < prompt->needs->len; i++) {
        const AdjNeed *need = &g_array_index(prompt->needs, AdjNeed, i);
        g_autofree char *result = adj_word_message(context, &need->result);
        g_autofree char *totals = need->lowest == need->highest
                                      ? g_strdup_printf("    %d", need->lowest)
                                      : g_strdup_printf("    %d–%d", need->lowest, need->highest);

        adj_grid_add(grid, (const char *[]){totals, result});
    }
    adj_grid_print(grid);
}

void adj_print_preview(const AdjContext *context, const AdjRuling *ruling, const AdjOdds *odds)
{
    adj_print_entry(context, ruling->entry);
    if (ruling->prompt != NULL && ruling->prompt->quantity == NULL)
        print_prompt(context, ruling->prompt);
    if (odds != NULL && odds->spreads->len > 0)
        print_odds(context, odds);
}

static void print_phase(const AdjContext *context, const AdjEntry *entry, const AdjEntry *previous)
{
    if (previous != NULL && previous->turn == entry->turn && previous->phase == entry->phase)
        return;

    g_autofree char *phase = adj_word_phase(context, entry->phase);
    g_autofree char *heading = g_strdup_printf(_("Turn %d · %s"), entry->turn, phase);
    adj_print_line("%s%s", previous != NULL ? "\n" : "", heading);
}

void adj_print_waiting(const AdjContext *context)
{
    if (adj_history_n_waiting(context->history) > 0)
        adj_print_line("\n%s", _("Waiting to be given again, with the same dice:"));
    for (guint number = 0; (number = adj_history_next_waiting(context->history, number)) != 0;) {
        g_autofree char *line = adj_mending_line(context, number);

        adj_print_line("  %s", line);
    }
}

void adj_print_log(const AdjContext *context)
{
    guint in_force = adj_history_cursor(context->history);
    guint undone = adj_history_length(context->history) - in_force;
    const AdjEntry *previous = NULL;

    if (in_force == 0)
        adj_print_line("%s", _("Nothing has happened yet."));
    for (guint i = 0; i < in_force; i++) {
        const AdjEntry *entry = adj_history_entry(context->history, i);
        g_autofree char *fate = adj_mending_fate(context->history, i + 1);

        print_phase(context, entry, previous);
        adj_print_line("%5u%s %s", i + 1, fate != NULL ? TAKEN_BACK_MARK : " ", entry->order);
        if (fate != NULL)
            adj_print_line("       %s", fate);
        print_sentences(context, entry, "       ");
        previous = entry;
    }
    if (undone > 0)
        adj_print_line(ngettext("%u more entry has been undone, and can be redone.",
                                "%u more entries have been undone, and can be redone.", undone),
                       undone);
    adj_print_waiting(context);
}
