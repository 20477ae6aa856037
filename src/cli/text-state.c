#include "cli/text.h"

#include <glib/gi18n-lib.h>

#include "cli/output.h"
#include "engine/kit/due.h"
#include "engine/system.h"
#include "session/heading.h"
#include "session/table/badge-words.h"

enum { INDENT = 2 };

void adj_print_setup(const AdjSetup *setup, const char *path)
{
    g_autofree char *name = g_filename_display_name(path);

    adj_print_line(ngettext("Made “%s”: %u unit, for %s.", "Made “%s”: %u units, for %s.", setup->n_units),
                   name, setup->n_units, adj_translate(setup->charts->name));
    for (guint i = 0; i < setup->notices->len; i++)
        adj_print_line("%s", (const char *) g_ptr_array_index(setup->notices, i));
}

static void add_unit(AdjGrid *grid, const AdjContext *context, const AdjRecord *unit, int depth)
{
    g_autoptr(AdjView) view = adj_view_new(context, unit);
    const char *label = adj_record_label(unit);
    g_autofree char *name =
        g_strdup_printf("%*s%s %s", depth * INDENT, "", label != NULL ? label : "", adj_record_name(unit));
    g_autofree char *grade = adj_grade_in_words(context, unit);
    g_autofree char *formation = adj_formation_in_words(context, unit);
    g_autofree char *badges = adj_badges_in_words(view);

    adj_grid_add(grid, (const char *[]){name, grade, formation, view->strength, badges});
}

static void add_formation(AdjGrid *grid, const AdjContext *context, const AdjRecord *formation, int depth)
{
    g_autoptr(GPtrArray) members = adj_army_children(context->state, formation);
    g_autoptr(AdjView) view = adj_view_new(context, formation);
    g_autofree char *badges = adj_badges_in_words(view);
    g_autofree char *heading =
        g_strdup_printf("%*s%s  %s", depth * INDENT, "", adj_record_name(formation), badges);

    adj_grid_add_heading(grid, heading);
    for (guint i = 0; i < members->len; i++) {
        const AdjRecord *member = g_ptr_array_index(members, i);

        if (member->who & ADJ_WHO_UNIT)
            add_unit(grid, context, member, depth + 1);
        else
            add_formation(grid, context, member, depth + 1);
    }
}

static void print_notes(const AdjContext *context, const AdjRecord *side)
{
    g_autoptr(AdjView) view = adj_view_new(context, side);
    g_autoptr(AdjGrid) grid = adj_grid_new("llll");

    if (view->notes->len > 0)
        adj_print_line("\n%s", adj_record_name(side));
    for (guint i = 0; i < view->notes->len; i++) {
        const AdjNote *note = &g_array_index(view->notes, AdjNote, i);

        adj_grid_add(grid, (const char *[]){note->title, note->state, note->text, note->detail});
    }
    adj_grid_print(grid);
}

void adj_print_state(const AdjContext *context)
{
    g_autoptr(GPtrArray) sides = adj_army_sides(context->state);
    g_autoptr(AdjGrid) grid = adj_grid_new("lllll");
    g_auto(AdjTurnHeading) heading = adj_turn_heading(context);

    adj_print_line("%s · %s", heading.title, adj_translate(context->charts->name));
    adj_print_line("%s", heading.clock);
    for (guint i = 0; i < sides->len; i++) {
        adj_grid_add_heading(grid, "");
        add_formation(grid, context, g_ptr_array_index(sides, i), 0);
    }
    adj_grid_print(grid);
    for (guint i = 0; i < sides->len; i++)
        print_notes(context, g_ptr_array_index(sides, i));
}

void adj_print_due(const AdjContext *context)
{
    g_autoptr(GPtrArray) due = adj_due_list(context);
    g_autoptr(AdjGrid) grid = adj_grid_new("lll");

    if (due->len == 0)
        adj_print_line("%s", _("Nothing is due."));
    for (guint i = 0; i < due->len; i++) {
        const AdjDueItem *item = g_ptr_array_index(due, i);
        const char *urgency = item->urgency == ADJ_DUE_MUST ? _("Must") : _("May");

        adj_grid_add(grid, (const char *[]){urgency, item->text, item->order});
    }
    adj_grid_print(grid);
}

static char *cell_text(const AdjCell *cell)
{
    const char *word = adj_value_word(cell->value);

    return word != NULL ? g_strdup(word) : adj_value_encode(cell->value);
}

void adj_print_charts(const AdjCharts *charts)
{
    g_autoptr(GPtrArray) cells = adj_charts_all_cells(charts);
    g_autoptr(AdjGrid) grid = adj_grid_new("lll");

    adj_print_line("%s\n%s\n", adj_translate(charts->name), adj_translate(charts->credit));
    for (guint i = 0; i < cells->len; i++) {
        const AdjCell *cell = g_ptr_array_index(cells, i);
        g_autofree char *value = cell_text(cell);
        const char *sources[] = {[ADJ_SOURCED] = adj_translate(cell->citation),
                                 [ADJ_STAND_IN] = _("stand-in"),
                                 [ADJ_USER] = _("yours")};

        adj_grid_add(grid, (const char *[]){cell->id, value, sources[cell->source]});
    }
    adj_grid_print(grid);
}
