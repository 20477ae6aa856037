/* The command `scenario`. */
#include "files/scenario/scenario.h"

#include <glib/gi18n-lib.h>

#include "cli/commands.h"
#include "cli/output.h"
#include "json/json.h"

gboolean adj_command_scenario(const AdjCall *call, GError **error)
{
    g_autoptr(AdjGame) game = adj_command_open(call, ADJ_OPEN_READ, error);
    g_autofree char *name = g_filename_display_name(call->output);

    if (game == NULL || !adj_scenario_write(adj_game_context(game), call->output, error))
        return FALSE;
    if (call->json)
        adj_print_json(adj_json_saved_scenario(call->output));
    else
        adj_print_line(_("Wrote the scenario to %s."), name);
    return TRUE;
}
