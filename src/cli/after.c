/* After the battle: the tally, the game that follows, and the roster as a spreadsheet. */
#include <glib/gi18n-lib.h>

#include "cli/commands.h"
#include "cli/output.h"
#include "engine/army/tally.h"
#include "engine/system.h"
#include "files/roster/export.h"
#include "session/after/tally-lines.h"
#include "session/heading.h"
#include "json/json.h"

enum { INDENT = 2 };

static void add_row(AdjGrid *grid, const AdjContext *context, const AdjTallyLine *line, int depth)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    const char *name = adj_record_name(adj_state_get(context->state, line->key));
    AdjCounting first = adj_tally_counting(context);

    g_ptr_array_add(cells, g_strdup_printf("%*s%s", depth * INDENT, "", name));
    for (AdjCounting counting = first; counting <= MAX(first, ADJ_IN_GUNS); counting++) {
        AdjCount count = adj_tally_count(&line->tally, counting);

        g_ptr_array_add(cells, g_strdup_printf("%" G_GINT64_FORMAT, count.full));
        g_ptr_array_add(cells, g_strdup_printf("%" G_GINT64_FORMAT, count.lost));
        if (counting < ADJ_IN_GUNS)
            g_ptr_array_add(cells, g_strdup_printf("%" G_GINT64_FORMAT, count.straggling));
        g_ptr_array_add(cells, g_strdup_printf("%" G_GINT64_FORMAT, count.left));
    }
    adj_grid_add(grid, (const char *const *) cells->pdata);
}

static void add_rows(AdjGrid *grid, const AdjContext *context, GListModel *lines, int depth)
{
    for (guint i = 0; i < g_list_model_get_n_items(lines); i++) {
        g_autoptr(AdjTallyLine) line = g_list_model_get_item(lines, i);

        add_row(grid, context, line, depth);
        if (line->parts)
            add_rows(grid, context, line->parts, depth + 1);
    }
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
    g_auto(AdjTurnHeading) heading = adj_turn_heading(context);
    g_autoptr(GListModel) sides = adj_tally_lines(context, ADJ_WHO_FORMATION);

    adj_print_line("%s\n%s\n", heading.title, heading.clock);
    if (in_units)
        adj_grid_add(grid, (const char *[]){NULL, _("Units"), _("lost"), _("left")});
    else
        adj_grid_add(grid, (const char *[]){NULL, _("Men"), _("lost"), _("straggling"), _("left"),
                                            adj_system_strength_title(context->system), _("lost"),
                                            _("straggling"), _("left"), _("Guns"), _("lost"), _("left")});
    add_rows(grid, context, sides, 0);
    adj_grid_print(grid);
    if (adj_state_next(context->state, NULL, ADJ_WHO_OBJECTIVE))
        print_objectives(context->state);
}

AdjSetup *adj_command_sequel(const AdjCall *call, const AdjOwnCharts *own_charts, GError **error)
{
    const AdjCall reading = {.subject = call->old_game};
    g_autoptr(AdjGame) old = adj_command_open(&reading, ADJ_OPEN_READ, error);
    const AdjSequel sequel = {call->recipe.name, own_charts, call->night, call->recipe.start,
                              call->recipe.book};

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
