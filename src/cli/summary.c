/* The summary of a turn. */
#include <glib/gi18n-lib.h>

#include "cli/commands.h"
#include "cli/output.h"
#include "model/error.h"
#include "session/between/summary-words.h"
#include "json/json.h"

static void print_table(const AdjSummary *summary, const AdjSummarySide *side)
{
    g_autoptr(GPtrArray) rows = adj_summary_table(summary, side, G_MAXUINT);
    g_autoptr(AdjGrid) grid = adj_grid_new("lrrrr");

    for (guint i = 0; rows->len > 1 && i < rows->len; i++)
        adj_grid_add(grid, rows->pdata[i]);
    adj_grid_print(grid);
}

static void print_side(const AdjSummary *summary, const AdjSummarySide *side)
{
    g_autofree char *losses = adj_summary_losses(summary, side);

    adj_print_line("\n%s\n%s", adj_summary_name(summary, side->total.key), losses);
    print_table(summary, side);
    for (AdjNews news = 0; news < ADJ_N_NEWS; news++) {
        g_autofree char *names = adj_summary_news(side, news);
        if (names)
            adj_print_line(_("%1$s: %2$s"), adj_summary_news_title(news), names);
    }
    for (guint i = 0; i < side->kept->len; i++) {
        const AdjSummaryKept *kept = &g_array_index(side->kept, AdjSummaryKept, i);
        g_autofree char *names = adj_summary_kept(kept);
        adj_print_line(_("%1$s: %2$s"), adj_translate(kept->row->label), names);
    }
}

static void add_items(GPtrArray *lines, const GArray *items)
{
    for (guint i = 0; i < items->len; i++) {
        const AdjSummaryItem *item = &g_array_index(items, AdjSummaryItem, i);
        GString *line = g_string_new("  ");

        if (item->name)
            g_string_append_printf(line, _("%1$s: %2$s"), item->name, item->state);
        else
            g_string_append(line, item->state);
        for (guint a = 0; a < item->actions->len; a++)
            g_string_append_printf(line, "  [%s]", g_array_index(item->actions, AdjSummaryAction, a).order);
        g_ptr_array_add(lines, g_string_free(line, FALSE));
    }
}

static void add_secrets(GPtrArray *lines, const AdjSummary *summary, const AdjSummarySide *side)
{
    g_autofree char *coming = adj_summary_coming(summary, side);
    const char *all_is_well = adj_summary_all_is_well(summary, side);

    if (coming || all_is_well || side->needs->len > 0)
        g_ptr_array_add(lines, g_strdup(adj_summary_name(summary, side->total.key)));
    if (coming)
        g_ptr_array_add(lines, g_strconcat("  ", coming, NULL));
    if (all_is_well)
        g_ptr_array_add(lines, g_strconcat("  ", all_is_well, NULL));
    add_items(lines, side->needs);
}

static void print_aside(const AdjSummary *summary)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);

    if (summary->due->len > 0)
        g_ptr_array_add(lines, g_strdup(_("Due")));
    add_items(lines, summary->due);
    for (guint i = 0; i < summary->sides->len; i++)
        add_secrets(lines, summary, adj_summary_side(summary, i));
    if (lines->len > 0)
        adj_print_line("\n── %s ──", adj_summary_aside_title(summary));
    for (guint i = 0; i < lines->len; i++)
        adj_print_line("%s", (const char *) lines->pdata[i]);
}

static void print_text(const AdjSummary *summary)
{
    g_autofree char *title = adj_summary_title(summary);
    g_autofree char *lead = adj_summary_lead(summary);

    adj_print_line("%s\n%s", title, lead);
    for (guint i = 0; i < summary->sides->len; i++)
        print_side(summary, adj_summary_side(summary, i));
    print_aside(summary);
}

gboolean adj_command_summary(const AdjCall *call, GError **error)
{
    g_autoptr(AdjGame) game = adj_command_open(call, ADJ_OPEN_READ, error);
    g_autoptr(AdjSight) sight = adj_command_sight(call, game, error);
    if (sight == NULL)
        return FALSE;

    const AdjContext *context = adj_sight_context(sight);
    gint64 turn = adj_review_latest_turn(context);
    if (call->order && !g_ascii_string_to_signed(call->order, 10, 0, G_MAXINT, &turn, NULL)) {
        g_autofree char *given = g_utf8_make_valid(call->order, -1);
        return adj_fail(error, _("“%s” is not the number of a turn."), given);
    }

    g_autoptr(AdjSummary) summary = adj_summary_new(context, (int) turn, error);
    if (summary == NULL)
        return FALSE;
    if (call->json)
        adj_print_json(adj_json_summary(summary));
    else
        print_text(summary);
    return TRUE;
}
