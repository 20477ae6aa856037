/* Rosters: a row for each unit, with a box for each figure and room to pencil in what changes. */
#include <glib/gi18n-lib.h>

#include "engine/army/supply.h"
#include "engine/order/fields.h"
#include "engine/wording.h"
#include "report/boxes.h"
#include "report/chart-table.h"
#include "report/kinds.h"
#include "report/troops.h"

enum {
    PAD = 4,
    BOX = 10,
    LEAST_ROW = 30,
    MOST_BOXES_BESIDE = 48, /* more go beneath, across the page */
    NAME_X = 40,
    BOXES_X = 190,
    STATE_X = 340,
    NOTES_X = 432,
};

/* The same for a unit on a single line. */
enum {
    LEAST_LINE = 10,
    LINE_BOX = 7,
    LINE_NAME_X = 26,
    LINE_DETAIL_X = 146,
    LINE_BOXES_X = 312,
    LINE_STATE_X = 466
};

typedef struct {
    gboolean is_close_set; /* a line to a unit, with no room for notes */
    double air;            /* above and below such a line */
    double type;           /* of the troops' tables */
    double turn_over;   /* a roster that fills more than this share of the front has the tables on the back */
    gboolean has_drill; /* how to test morale follows the tables */
} Setting;

static const Setting plain_roster = {.type = ADJ_LEAST_TYPE, .turn_over = 1};

/* A player's sheet has the first of these that it fits. */
static const Setting settings[] = {
    {.type = 9, .turn_over = 0.5, .has_drill = TRUE},
    {.is_close_set = TRUE, .air = 3, .type = 9, .turn_over = 0.5, .has_drill = TRUE},
    {.is_close_set = TRUE, .air = 1, .type = ADJ_LEAST_TYPE, .turn_over = 0.5, .has_drill = TRUE},
    {.is_close_set = TRUE, .type = ADJ_LEAST_TYPE, .turn_over = 1, .has_drill = TRUE},
    {.type = 9, .turn_over = 0.5},
    {.is_close_set = TRUE, .type = ADJ_LEAST_TYPE, .turn_over = 1},
};

static const AdjFace name_face = {.size = 9.5, .bold = TRUE};
static const AdjFace small_face = {.size = 8};
static const AdjFace grave_face = {.size = 8, .bold = TRUE};

struct AdjRosters {
    const AdjReportJob *job;
    AdjLookup *lookup;
    GHashTable *supplied; /* the records whose ammunition is counted, and full */
    guint done;
    guint n_units;

    /* Of the command in hand. */
    AdjFlow *flow;
    Setting setting;
};

static void find_supplied(AdjRosters *roster, const AdjSupplyNode *node)
{
    if (node->has_ammunition && adj_fraction_compare(node->ammunition, ADJ_WHOLE(1)) == 0)
        g_hash_table_add(roster->supplied,
                         ADJ_BORROWED(adj_state_get(roster->job->context->state, node->key)));
    for (guint i = 0; i < node->children->len; i++)
        find_supplied(roster, node->children->pdata[i]);
}

/* Badges say only what is amiss, but paper must also say that all is well. */
static void join_good_order(GString *state, const AdjContext *context, const AdjRecord *record)
{
    if (!(record->who & ADJ_WHO_TROOPS) || adj_record_flag(record, ADJ_UNIT_REMOVED))
        return;

    const AdjHeading *row = adj_field_row(context->charts, adj_kind_field(record->kind, ADJ_UNIT_MORALE),
                                          adj_record_text(record, ADJ_UNIT_MORALE));
    if (row && g_str_equal(row->name, ADJ_GOOD_ORDER))
        adj_join(state, adj_translate(row->label));
}

static void join_gauge(GString *state, const AdjGauge *gauge)
{
    g_autofree char *left = adj_fraction_display(gauge->left);
    g_autofree char *full = adj_fraction_display(gauge->full);
    /* Translators: "Actions left: 1 of 2". */
    g_autofree char *text = g_strdup_printf(_("%s: %s of %s"), gauge->label, left, full);

    adj_join(state, text);
}

/* What is amiss goes to `grave`, which may be the same as `plain`. */
static void describe_state(const AdjRosters *roster, const AdjRecord *record, const AdjView *view,
                           GString *grave, GString *plain)
{
    join_good_order(plain, roster->job->context, record);
    for (guint i = 0; i < view->badges->len; i++) {
        const AdjBadge *badge = &g_array_index(view->badges, AdjBadge, i);
        adj_join(badge->tone >= ADJ_TONE_CAUTION ? grave : plain, badge->label);
    }
    if (view->rank > 0) {
        g_autofree char *rank = g_strdup_printf(_("Rank %d"), view->rank);
        adj_join(plain, rank);
    }
    if (g_hash_table_contains(roster->supplied, record))
        adj_join(plain, _("Full ammo"));
    for (guint i = 0; i < view->gauges->len; i++)
        join_gauge(plain, &g_array_index(view->gauges, AdjGauge, i));
}

static void add_identity(const AdjRosters *roster, AdjBlock *row, const AdjRecord *unit)
{
    g_autofree char *particulars =
        adj_unit_particulars(roster->job->context, roster->job->context->seat, unit);
    g_autoptr(GString) detail = g_string_new(particulars);
    const char *player = adj_record_text(unit, ADJ_UNIT_PLAYER);
    double width = BOXES_X - NAME_X - PAD;

    if (player && roster->job->options.grouping != ADJ_BY_PLAYER) {
        g_autofree char *played = g_strdup_printf(_("Player: %s"), player);
        adj_join(detail, played);
    }
    adj_block_text(row, name_face, PAD, PAD, NAME_X - 2 * PAD, adj_record_label(unit));
    double y = adj_block_text(row, name_face, NAME_X, PAD, width, adj_record_name(unit));
    adj_block_text(row, small_face, NAME_X, y, width, detail->str);
}

static AdjBlock *unit_row(const AdjRosters *roster, const AdjRecord *unit)
{
    AdjBlock *row = adj_block_new();
    double width = adj_flow_width(roster->flow);
    g_autoptr(AdjView) view = adj_view_new(roster->job->context, unit);
    g_autoptr(GString) grave = g_string_new(NULL);
    g_autoptr(GString) plain = g_string_new(NULL);
    gboolean is_large = adj_record_int(unit, ADJ_UNIT_FULL_STRENGTH) > MOST_BOXES_BESIDE;
    gboolean has_levels = !is_large && view->track.levels->len > 0;

    add_identity(roster, row, unit);
    double y =
        is_large || has_levels ? PAD : adj_block_boxes(row, view, BOX, BOXES_X, PAD + 1, STATE_X - PAD);
    double beneath = adj_block_text(row, small_face, BOXES_X, y, STATE_X - BOXES_X - PAD, view->strength);

    describe_state(roster, unit, view, grave, plain);
    y = adj_block_text(row, grave_face, STATE_X, PAD, NOTES_X - STATE_X - PAD, grave->str);
    y = adj_block_text(row, small_face, STATE_X, y, NOTES_X - STATE_X - PAD, plain->str);
    if (has_levels)
        adj_block_boxes(row, view, BOX, BOXES_X, MAX(y, beneath), NOTES_X);
    adj_block_line(row, (AdjBox){NOTES_X, 0, 0, MAX(row->height + PAD, LEAST_ROW)}, 0.4, ADJ_INK_GREY);

    if (is_large)
        row->height = adj_block_boxes(row, view, BOX, NAME_X, row->height + PAD, width) + PAD;
    adj_block_line(row, (AdjBox){0, row->height, width, 0}, 0.4, ADJ_INK_GREY);
    return row;
}

/* It says only what is amiss or unusual. */
static AdjBlock *unit_line(const AdjRosters *roster, const AdjRecord *unit)
{
    const AdjContext *context = roster->job->context;
    g_autoptr(AdjBlock) row = adj_block_new();
    double width = adj_flow_width(roster->flow);
    g_autoptr(AdjView) view = adj_view_new(context, unit);
    g_autofree char *particulars = adj_unit_particulars(context, context->seat, unit);
    g_autoptr(GString) state = g_string_new(NULL);

    for (guint i = 0; i < view->badges->len; i++)
        adj_join(state, g_array_index(view->badges, AdjBadge, i).label);
    adj_block_text(row, grave_face, 2, 0, LINE_NAME_X - 2, adj_record_label(unit));
    adj_block_text(row, grave_face, LINE_NAME_X, 0, LINE_DETAIL_X - LINE_NAME_X - 2, adj_record_name(unit));
    adj_block_text(row, small_face, LINE_DETAIL_X, 0, LINE_BOXES_X - LINE_DETAIL_X - 2, particulars);
    adj_block_boxes(row, view, LINE_BOX, LINE_BOXES_X, 2, LINE_STATE_X - 2);
    adj_block_text(row, small_face, LINE_STATE_X, 0, width - LINE_STATE_X, state->str);

    AdjBlock *line = adj_block_new();
    adj_block_place(line, row, 0, roster->setting.air, 1);
    adj_block_line(line, (AdjBox){0, line->height + roster->setting.air, width, 0}, 0.3, ADJ_INK_GREY);
    return line;
}

/* "Confederate › Ewell › Early", for one of Early's brigades. */
static GString *chain_above(const AdjState *state, const AdjRecord *record)
{
    GString *text = g_string_new(NULL);

    while ((record = adj_army_parent(state, record))) {
        if (text->len > 0)
            g_string_prepend(text, " › ");
        g_string_prepend(text, adj_record_name(record));
    }
    return text;
}

static AdjBlock *heading(const AdjRosters *roster, const char *title, const char *chain, const char *state)
{
    g_autoptr(AdjBlock) words = adj_block_new();
    AdjBlock *block = adj_block_new();
    double width = adj_flow_width(roster->flow);

    if (roster->setting.is_close_set) {
        adj_block_text(words, name_face, 2, 0, LINE_DETAIL_X - PAD, title);
        adj_block_text(words, small_face, LINE_DETAIL_X, 1, LINE_STATE_X - LINE_DETAIL_X - PAD, chain);
        adj_block_text(words, grave_face, LINE_STATE_X, 1, width - LINE_STATE_X, state);
    } else {
        double y =
            adj_block_text(words, (AdjFace){.size = 11, .bold = TRUE}, PAD, 2, STATE_X - 2 * PAD, title);
        adj_block_text(words, small_face, PAD, y, STATE_X - 2 * PAD, chain);
        adj_block_text(words, grave_face, STATE_X, PAD, NOTES_X - STATE_X - PAD, state);
        adj_block_text(words, small_face, NOTES_X + PAD, PAD, width - NOTES_X - PAD, _("Notes"));
        words->height += 2;
    }
    adj_block_fill(block, (AdjBox){0, 0, width, words->height}, ADJ_INK_TINT);
    adj_block_place(block, words, 0, 0, 1);
    adj_block_line(block, (AdjBox){0, block->height, width, 0}, 0.8, ADJ_INK_BLACK);
    return block;
}

static void add_body(AdjRosters *roster, const GPtrArray *units)
{
    const AdjContext *context = roster->job->context;
    const AdjRecord *formation = adj_army_parent(context->state, adj_records_get(units, 0));
    g_autoptr(AdjView) view = adj_view_new(context, formation);
    g_autoptr(GString) chain = chain_above(context->state, formation);
    g_autoptr(GString) state = g_string_new(NULL);
    g_autofree char *continued = adj_continued(adj_record_name(formation));
    g_autoptr(GPtrArray) rows = adj_blocks_new();

    describe_state(roster, formation, view, state, state);
    for (guint i = 0; i < units->len; i++) {
        if (!adj_progress_step(roster->job->progress, roster->done++, roster->n_units))
            return;
        g_ptr_array_add(rows, (roster->setting.is_close_set ? unit_line : unit_row)(roster, units->pdata[i]));
    }
    g_autoptr(AdjBlock) head = heading(roster, adj_record_name(formation), chain->str, state->str);
    g_autoptr(AdjBlock) again = heading(roster, continued, NULL, NULL);
    adj_flow_add(roster->flow, (AdjRowGroup){head, again, rows, .keep_whole = TRUE,
                                             .space_after = roster->setting.is_close_set ? PAD : 10});
}

/* What the boxes mean; NULL where units have none. */
static const char *key_for(const AdjContext *context)
{
    const AdjRecord *unit = adj_state_next(context->state, NULL, ADJ_WHO_TROOPS);
    g_autoptr(AdjView) view = unit ? adj_view_new(context, unit) : NULL;

    if (view && view->track.boxes > 0)
        return _("A box for each point, marked from the left. One stroke: straggling. Crossed: lost. Fire "
                 "level: above the first clear box. "
                 "Heavy rule: wrecked.");
    if (view && view->stands->len == 0)
        return NULL;
    return _("A box for each figure, gun or section. Boxes that touch are a stand. One stroke: straggling. "
             "Crossed: lost.");
}

AdjRosters *adj_rosters_new(const AdjReportJob *job, const GPtrArray *commands)
{
    g_autoptr(AdjSupplyNode) supply = adj_supply_tree(job->context);
    AdjRosters *roster = g_new(AdjRosters, 1);

    *roster = (AdjRosters){job, adj_lookup(job->context, ""), g_hash_table_new(NULL, NULL),
                           .n_units = adj_commands_n_units(commands)};
    find_supplied(roster, supply);
    return roster;
}

void adj_rosters_free(AdjRosters *rosters)
{
    adj_lookup_free(rosters->lookup);
    g_hash_table_unref(rosters->supplied);
    g_free(rosters);
}

static AdjDocument *lay_out(AdjRosters *roster, const AdjCommand *command, Setting setting)
{
    const AdjReportJob *job = roster->job;
    g_autofree char *clock = adj_word_clock(job->context);
    g_autofree char *legend = adj_paper_legend();
    g_autoptr(GString) detail = g_string_new(command->detail);
    const char *key = key_for(job->context);

    roster->setting = setting;
    roster->flow = adj_flow_new(job->options.paper, 1, job->title, legend);
    adj_join(detail, clock);
    if (key)
        g_string_append_printf(detail, "\n%s", key);
    adj_flow_section(roster->flow, command->title, detail->str);
    for (guint body = 0; body < command->bodies->len; body++)
        add_body(roster, command->bodies->pdata[body]);
    adj_flow_turn_over(roster->flow, setting.turn_over);
    adj_flow_set_type(roster->flow, setting.type);
    if (adj_seat_knows(job->context->state, job->context->seat,
                       adj_state_get(job->context->state, command->seat.side)))
        adj_flow_add_troops(roster->flow, job->context, roster->lookup, command);
    if (setting.has_drill)
        adj_flow_add_morale_drill(roster->flow, job->context);
    return adj_flow_finish(g_steal_pointer(&roster->flow));
}

AdjDocument *adj_compose_command(AdjRosters *rosters, const AdjCommand *command)
{
    const Setting *last = &settings[G_N_ELEMENTS(settings) - 1];
    double room = ADJ_PAGES_IN_A_SHEET * adj_paper_height(rosters->job->options.paper);
    /* A track of strength points is cramped on a single line, so for those it is the last resort. */
    gboolean has_tracks = rosters->job->context->system->strength_title != NULL;
    guint done = rosters->done;

    for (const Setting *setting = settings; setting < last; setting++) {
        double least_row = setting->is_close_set ? LEAST_LINE + 2 * setting->air : LEAST_ROW;
        if (adj_command_n_units(command) * least_row > room || (setting->is_close_set && has_tracks))
            continue;

        g_autoptr(AdjDocument) sheet = lay_out(rosters, command, *setting);
        if (sheet->pages->len <= ADJ_PAGES_IN_A_SHEET)
            return g_steal_pointer(&sheet);
        rosters->done = done;
    }
    return lay_out(rosters, command, *last);
}

AdjDocument *adj_compose_roster(const AdjReportJob *job)
{
    g_autoptr(GPtrArray) commands = adj_commands(job->context->state, job->options.grouping);
    g_autoptr(AdjRosters) rosters = adj_rosters_new(job, commands);

    if (commands->len == 0)
        return adj_flow_finish(adj_flow_new(job->options.paper, 1, job->title, NULL));

    AdjDocument *document = adj_document_new(job->options.paper, job->title);
    for (guint i = 0; i < commands->len && adj_progress_check(job->progress, NULL); i++)
        adj_document_append(document, lay_out(rosters, commands->pdata[i], plain_roster));
    return document;
}
