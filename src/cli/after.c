/* After the battle: the tally, the game that follows, and the roster as a spreadsheet. */
#include <glib/gi18n-lib.h>

#include "cli/commands.h"
#include "cli/output.h"
#include "engine/army/tally.h"
#include "engine/system.h"
#include "engine/wording.h"
#include "files/roster/export.h"
#include "model/language.h"
#include "json/json.h"

enum { INDENT = 2 };

static void add_rows(AdjGrid *grid, const AdjContext *context, const AdjRecord *formation, int depth)
{
    AdjTally tally = adj_tally(context, formation);
    g_autoptr(GPtrArray) below =
        adj_state_referrers(context->state, formation->key, ADJ_WHO_FORMATION, ADJ_PARENT);
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);

    g_ptr_array_add(cells, g_strdup_printf("%*s%s", depth * INDENT, "", adj_record_name(formation)));
    AdjCounting first = adj_tally_counting(context);
    for (AdjCounting counting = first; counting <= MAX(first, ADJ_IN_GUNS); counting++) {
        AdjCount count = adj_tally_count(&tally, counting);

        g_ptr_array_add(cells, g_strdup_printf("%" G_GINT64_FORMAT, count.full));
        g_ptr_array_add(cells, g_strdup_printf("%" G_GINT64_FORMAT, count.lost));
        if (counting < ADJ_IN_GUNS)
            g_ptr_array_add(cells, g_strdup_printf("%" G_GINT64_FORMAT, count.straggling));
        g_ptr_array_add(cells, g_strdup_printf("%" G_GINT64_FORMAT, count.left));
    }
    adj_grid_add(grid, (const char *const *) cells->pdata);
    for (guint i = 0; i < below->len; i++)
        add_rows(grid, context, adj_records_get(below, i), depth + 1);
}

static void print_objectives(const AdjState *state)
{
    g_autoptr(AdjGrid) grid = adj_grid_new("lrl");

    adj_grid_add_heading(grid, "");
    adj_grid_add(grid, (const char *[]){_("Objective"), _("Points"), _("Awarded to")});
    for (const AdjRecord *objective = NULL;
         (objective = adj_state_next(state, objective, ADJ_WHO_OBJECTIVE));) {
        const AdjRecord *side = adj_state_get(state, adj_record_key(objective, ADJ_OBJECTIVE_SIDE));
        g_autofree char *points = g_strdup_printf("%d", adj_record_int(objective, ADJ_OBJECTIVE_POINTS));

        adj_grid_add(
            grid, (const char *[]){adj_record_name(objective), points, side ? adj_record_name(side) : "–"});
    }
    adj_grid_add_heading(grid, "");
    adj_grid_print(grid);
    for (const AdjRecord *side = NULL; (side = adj_state_next(state, side, ADJ_WHO_SIDE));) {
        int points = adj_tally_points(state, side);

        adj_print_line(ngettext("%s: %d point", "%s: %d points", (gulong) points), adj_record_name(side),
                       points);
    }
}

static void print_text(const AdjContext *context)
{
    gboolean in_units = adj_tally_counting(context) == ADJ_IN_UNITS;
    g_autoptr(AdjGrid) grid = adj_grid_new(in_units ? "lrrr" : "lrrrrrrrrrrr");
    g_autofree char *clock = adj_word_clock(context);

    adj_print_line("%s\n%s\n", adj_language_example(adj_record_name(adj_state_game(context->state))), clock);
    if (in_units)
        adj_grid_add(grid, (const char *[]){NULL, _("Units"), _("lost"), _("left")});
    else
        adj_grid_add(grid, (const char *[]){NULL, _("Men"), _("lost"), _("straggling"), _("left"),
                                            adj_system_strength_title(context->system), _("lost"),
                                            _("straggling"), _("left"), _("Guns"), _("lost"), _("left")});
    for (const AdjRecord *side = NULL; (side = adj_state_next(context->state, side, ADJ_WHO_SIDE));)
        add_rows(grid, context, side, 0);
    adj_grid_print(grid);
    if (adj_state_next(context->state, NULL, ADJ_WHO_OBJECTIVE))
        print_objectives(context->state);
}

AdjSetup *adj_command_sequel(const AdjCall *call, const AdjOwnCharts *own_charts, GError **error)
{
    const AdjCall reading = {.subject = call->old_game};
    g_autoptr(AdjGame) old = adj_command_open(&reading, ADJ_OPEN_READ, error);
    const AdjSequel sequel = {call->recipe.name, own_charts, call->night, call->recipe.start};

    if (old == NULL)
        return NULL;
    return (call->is_next_day ? adj_sequel_next_day : adj_sequel_again)(adj_game_context(old), &sequel,
                                                                        error);
}

gboolean adj_command_tally(const AdjCall *call, GError **error)
{
    g_autoptr(AdjGame) game = adj_command_open(call, ADJ_OPEN_READ, error);

    if (game == NULL)
        return FALSE;
    if (call->json)
        adj_print_json(adj_json_tally(adj_game_context(game)));
    else
        print_text(adj_game_context(game));
    return TRUE;
}

static void report_export(const AdjCall *call, const AdjState *state)
{
    g_autofree char *name = g_filename_display_name(call->output);
    guint count = 0;

    for (const AdjRecord *unit = NULL; (unit = adj_state_next(state, unit, ADJ_WHO_UNIT));)
        count++;
    if (call->json)
        adj_print_json(adj_json_saved_roster(call->output, count));
    else
        adj_print_line(ngettext("Wrote “%s”: %u unit.", "Wrote “%s”: %u units.", count), name, count);
}

gboolean adj_command_export(const AdjCall *call, GError **error)
{
    g_autoptr(AdjGame) game = adj_command_open(call, ADJ_OPEN_READ, error);

    if (game == NULL || !adj_roster_export(adj_game_context(game), call->output, error))
        return FALSE;
    report_export(call, adj_game_context(game)->state);
    return TRUE;
}
