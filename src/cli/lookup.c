/* The command `lookup`. */
#include "lookup/lookup.h"

#include <glib/gi18n-lib.h>

#include "cli/commands.h"
#include "cli/output.h"
#include "lookup/listing.h"
#include "model/error.h"
#include "json/json.h"

static void add_line(AdjGrid *grid, const AdjLookupLine *line)
{
    if (line->kind == ADJ_LINE_HEADING) {
        adj_grid_add_heading(grid, line->label);
        return;
    }

    g_autofree char *cited = line->sources ? g_strdup_printf("[%s]", line->sources) : NULL;
    g_autofree char *rest = line->detail ? g_strjoin("  ", line->detail, cited, NULL) : g_strdup(cited);
    adj_grid_add(grid, (const char *[]){"", line->label, line->shown, rest});
}

static void print_text(const AdjLookup *lookup)
{
    g_autoptr(AdjLookupListing) listing = adj_lookup_listing(lookup);
    g_autoptr(AdjGrid) grid = adj_grid_new("llrl");

    for (guint i = 0; i < listing->lines->len; i++)
        add_line(grid, &g_array_index(listing->lines, AdjLookupLine, i));
    adj_print_line("%s\n", lookup->summary);
    adj_grid_print(grid);
}

gboolean adj_command_lookup(const AdjCall *call, GError **error)
{
    g_autoptr(AdjSetup) setup = adj_command_rules(call, error);
    if (!setup)
        return FALSE;
    if (call->recipe.scale && !adj_setup_scale(setup, call->recipe.scale, error))
        return FALSE;

    g_autofree char *words = g_utf8_make_valid(call->order ? call->order : "", -1);
    g_autoptr(AdjLookup) lookup = adj_lookup(&setup->context, words);
    if (lookup->refusal)
        return adj_fail(error, "%s", lookup->refusal);
    if (adj_lookup_is_empty(lookup))
        return adj_fail(error, _("Nothing in the charts matches “%s”."), words);
    if (call->json)
        adj_print_json(adj_json_lookup(lookup));
    else
        print_text(lookup);
    return TRUE;
}
