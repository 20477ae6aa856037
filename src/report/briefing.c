#include "report/briefing.h"

#include <glib/gi18n-lib.h>

#include "engine/army/view.h"
#include "engine/kit/sequence.h"
#include "engine/order/fields.h"
#include "engine/system.h"
#include "model/clock.h"
#include "report/commands.h"
#include "report/paper-table.h"

void adj_flow_add_briefing(AdjFlow *flow, const AdjContext *context, AdjSeat seat)
{
    g_autofree char *briefing = adj_seat_briefing(context->state, seat);
    g_auto(GStrv) paragraphs = g_strsplit(briefing ? briefing : "", "\n", -1);
    g_autoptr(GPtrArray) rows = adj_blocks_new();

    for (char **paragraph = paragraphs; *paragraph; paragraph++) {
        if (**paragraph == '\0')
            continue;
        /* A line that only introduces the next, as that of a private briefing does, is its heading. */
        AdjFace face = {.size = adj_flow_type(flow) + 1, .bold = g_str_has_suffix(*paragraph, ":")};
        AdjBlock *row = adj_block_new();
        row->height = adj_block_text(row, face, 1, 3, adj_flow_width(flow) - 2, *paragraph) + 3;
        g_ptr_array_add(rows, row);
    }
    if (rows->len > 0)
        adj_flow_add_titled(flow, _("Briefing"), rows);
}

/* The headings are untranslated, and end with NULL. */
static AdjPaperTable *list_new(const char *title, const char *const *headings)
{
    AdjPaperTable *table = adj_paper_table_new(title, NULL, g_strv_length(ADJ_BORROWED(headings)));

    table->is_prose = TRUE;
    for (const char *const *heading = headings; *heading; heading++)
        adj_paper_table_add(table, _(*heading));
    return table;
}

void adj_flow_add_objectives(AdjFlow *flow, const AdjContext *context, AdjSeat seat)
{
    const AdjState *state = context->state;
    g_autoptr(AdjPaperTable) table =
        list_new(_("Objectives"), (const char *[]){N_("Objective"), N_("Points"), N_("Held by"), NULL});

    for (const AdjRecord *objective = NULL;
         (objective = adj_state_next(state, objective, ADJ_WHO_OBJECTIVE));) {
        const AdjRecord *side = adj_state_get(state, adj_record_key(objective, ADJ_OBJECTIVE_SIDE));
        if (!adj_seat_sees(state, seat, objective))
            continue;

        adj_paper_table_add(table, adj_record_name(objective));
        adj_paper_table_take(table, g_strdup_printf("%d", adj_record_int(objective, ADJ_OBJECTIVE_POINTS)));
        adj_paper_table_add(table, side ? adj_record_name(side) : _("Nobody"));
    }
    adj_flow_add_table(flow, table);
}

static int turn_of(const AdjRecord *unit)
{
    return adj_record_int(unit, ADJ_UNIT_ARRIVES);
}

static int compare_turns(gconstpointer a, gconstpointer b)
{
    return turn_of(*(const AdjRecord *const *) a) - turn_of(*(const AdjRecord *const *) b);
}

/* By turn, and then down the chain of command. Free only the array. */
static GPtrArray *units_to_come(const AdjState *state, AdjSeat seat)
{
    g_autoptr(GPtrArray) commands = adj_commands(state, ADJ_BY_BRIGADE);
    GPtrArray *units = g_ptr_array_new();

    for (guint c = 0; c < commands->len; c++) {
        const GPtrArray *bodies = ((const AdjCommand *) commands->pdata[c])->bodies;

        for (guint b = 0; b < bodies->len; b++) {
            const GPtrArray *body = bodies->pdata[b];

            for (guint i = 0; i < body->len; i++)
                if (adj_unit_is_to_come(state, body->pdata[i]) && adj_seat_sees(state, seat, body->pdata[i]))
                    g_ptr_array_add(units, body->pdata[i]);
        }
    }
    g_ptr_array_sort(units, compare_turns);
    return units;
}

/* Units directly under a side have no formation to be told by. */
static gboolean arrive_together(const AdjState *state, const AdjRecord *a, const AdjRecord *b)
{
    if (adj_army_parent(state, a)->who == ADJ_WHO_SIDE)
        return FALSE;
    return turn_of(a) == turn_of(b) && adj_record_key(a, ADJ_PARENT) == adj_record_key(b, ADJ_PARENT) &&
           adj_record_text(a, ADJ_UNIT_PLAYER) == adj_record_text(b, ADJ_UNIT_PLAYER);
}

/* "201–205, 207". Labels are text, so only those that are plain numbers make runs. */
static char *list_labels(const GPtrArray *units, guint first, guint end)
{
    GString *text = g_string_new(NULL);

    for (guint last = first; first < end; first = ++last) {
        const char *label = adj_record_label(units->pdata[first]);
        guint64 number = 0;
        gboolean is_number = g_ascii_string_to_unsigned(label, 10, 0, G_MAXINT, &number, NULL);

        while (is_number && last + 1 < end) {
            number++;
            if (!g_ascii_string_to_unsigned(adj_record_label(units->pdata[last + 1]), 10, number, number,
                                            NULL, NULL))
                break;
            last++;
        }
        g_string_append_printf(text, "%s%s", text->len > 0 ? ", " : "", label);
        if (last > first)
            g_string_append_printf(text, "–%s", adj_record_label(units->pdata[last]));
    }
    return g_string_free(text, FALSE);
}

static char *turn_text(const AdjContext *context, int turn)
{
    g_autofree char *time = adj_clock_display(adj_sequence_time_of(context, turn));

    return g_strdup_printf("%d · %s", turn, time);
}

static char *whose_text(const AdjState *state, const AdjRecord *unit)
{
    return g_strjoin(" · ", adj_record_name(adj_army_side(state, unit)),
                     adj_record_text(unit, ADJ_UNIT_PLAYER), NULL);
}

/* A formation's units that come together are told by the formation, and a lone one by its own name. */
static char *arrival_text(const AdjState *state, const GPtrArray *units, guint first, guint end)
{
    const AdjRecord *unit = units->pdata[first];
    g_autofree char *labels = list_labels(units, first, end);

    return g_strdup_printf("%s (%s)", adj_record_name(end - first == 1 ? unit : adj_army_parent(state, unit)),
                           labels);
}

void adj_flow_add_arrivals(AdjFlow *flow, const AdjContext *context, AdjSeat seat)
{
    enum { MOST_IN_A_ROW = 8 };
    g_autoptr(GPtrArray) units = units_to_come(context->state, seat);
    g_autoptr(AdjPaperTable) table =
        list_new(_("Arrivals"), (const char *[]){N_("Turn"), N_("Whose"), N_("Troops"), NULL});

    for (guint first = 0; first < units->len;) {
        const AdjRecord *unit = units->pdata[first];
        g_autofree char *whose = whose_text(context->state, unit);
        g_autoptr(GString) troops = g_string_new(NULL);

        for (guint count = 0; first < units->len && count < MOST_IN_A_ROW; count++) {
            g_autofree char *theirs = whose_text(context->state, units->pdata[first]);
            if (turn_of(units->pdata[first]) != turn_of(unit) || !g_str_equal(theirs, whose))
                break;

            guint end = first + 1;
            while (end < units->len &&
                   arrive_together(context->state, units->pdata[first], units->pdata[end]))
                end++;
            g_autofree char *arrival = arrival_text(context->state, units, first, end);
            g_string_append_printf(troops, "%s%s", count > 0 ? ", " : "", arrival);
            first = end;
        }
        adj_paper_table_take(table, turn_text(context, turn_of(unit)));
        adj_paper_table_add(table, whose);
        adj_paper_table_add(table, troops->str);
    }
    adj_flow_add_table(flow, table);
}

typedef enum { UNITS, STANDS, FIGURES, GUNS, N_COUNTS } Count;

static void count_unit(const AdjContext *context, const AdjRecord *unit, int counts[N_COUNTS])
{
    g_autoptr(AdjView) view = adj_view_new(context, unit);

    counts[UNITS]++;
    counts[GUNS] += view->guns;
    for (guint i = 0; i < view->stands->len; i++) {
        const AdjStand *stand = &g_array_index(view->stands, AdjStand, i);
        int figures = stand->present + stand->straggling;

        counts[STANDS] += figures > 0;
        counts[FIGURES] += unit->who == ADJ_WHO_ARTILLERY ? 0 : figures;
    }
}

static void add_arm(AdjPaperTable *table, const AdjContext *context, const AdjRecord *side, AdjArm arm)
{
    g_autoptr(GPtrArray) units = adj_army_members(context->state, side, ADJ_WHO_UNIT);
    int counts[N_COUNTS] = {0};
    g_autofree char *name = NULL;

    for (guint i = 0; i < units->len; i++) {
        const AdjRecord *unit = units->pdata[i];
        if (adj_record_choice(unit, ADJ_UNIT_ARM) != arm || adj_record_flag(unit, ADJ_UNIT_REMOVED))
            continue;

        count_unit(context, unit, counts);
        if (!name)
            name = adj_field_display(context, adj_kind_field(unit->kind, ADJ_UNIT_ARM),
                                     adj_record_get(unit, ADJ_UNIT_ARM));
    }
    if (!name)
        return;
    adj_paper_table_take(table, g_strjoin(" · ", adj_record_name(side), name, NULL));
    for (guint i = 0; i < table->n_columns - 1; i++)
        adj_paper_table_take(table, counts[i] > 0 ? g_strdup_printf("%d", counts[i]) : g_strdup("–"));
}

void adj_flow_add_figures(AdjFlow *flow, const AdjContext *context)
{
    static const char *const headings[N_COUNTS] = {N_("Units"), N_("Stands"), N_("Figures"), N_("Guns")};
    /* Where strength is not figures on stands, a unit is one counter or base. */
    gboolean has_figures = adj_system_has_strengths(context->system) && !context->system->strength_title;
    g_autoptr(AdjPaperTable) table =
        adj_paper_table_new(_("Figures needed"), NULL, 1 + (has_figures ? N_COUNTS : 1));

    adj_paper_table_add(table, "");
    for (guint i = 0; i < table->n_columns - 1; i++)
        adj_paper_table_add(table, _(headings[i]));
    for (const AdjRecord *side = NULL; (side = adj_state_next(context->state, side, ADJ_WHO_SIDE));)
        for (AdjArm arm = ADJ_INFANTRY; arm <= ADJ_TRAIN; arm++)
            add_arm(table, context, side, arm);
    adj_flow_add_table(flow, table);
}
