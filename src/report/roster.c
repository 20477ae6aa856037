/* Rosters: a row for each unit, with a box for each figure and room to pencil in what changes. */
#include <glib/gi18n-lib.h>

#include "engine/army/supply.h"
#include "engine/order/fields.h"
#include "engine/wording.h"
#include "report/commands.h"
#include "report/kinds.h"

enum {
    PAD = 4,
    BOX = 10,
    STAND_GAP = 5,
    LEVEL_HEIGHT = 10,
    LEAST_ROW = 30,
    MOST_BOXES_BESIDE = 48, /* more go beneath, across the page */
    NAME_X = 40,
    BOXES_X = 190,
    STATE_X = 340,
    NOTES_X = 432,
};

static const AdjFace name_face = {.size = 9.5, .bold = TRUE};
static const AdjFace small_face = {.size = 8};
static const AdjFace grave_face = {.size = 8, .bold = TRUE};

typedef struct {
    const AdjReportJob *job;
    AdjFlow *flow;
    GHashTable *supplied; /* the records whose ammunition is counted, and full */
    guint done;
    guint n_units;
} Roster;

static void find_supplied(Roster *roster, const AdjSupplyNode *node)
{
    if (node->has_ammunition && adj_fraction_compare(node->ammunition, ADJ_WHOLE(1)) == 0)
        g_hash_table_add(roster->supplied,
                         ADJ_BORROWED(adj_state_get(roster->job->context->state, node->key)));
    for (guint i = 0; i < node->children->len; i++)
        find_supplied(roster, node->children->pdata[i]);
}

static int figures_of(const AdjStand *stand)
{
    return stand->present + stand->straggling + stand->lost;
}

static void add_box(AdjBlock *block, double x, double y, gboolean is_lost, gboolean is_absent)
{
    AdjBox box = {x, y, BOX, BOX};

    if (is_lost) {
        adj_block_fill(block, box, 2 * ADJ_INK_TINT);
        adj_block_line(block, box, 0.9, ADJ_INK_BLACK);
    }
    if (is_absent)
        adj_block_line(block, (AdjBox){x, y + BOX, BOX, -BOX}, 0.9, ADJ_INK_BLACK);
    adj_block_frame(block, box, 0.6, ADJ_INK_BLACK);
}

/* A stand's boxes touch, and stay on one line unless they need more. Gives the y beneath them. */
static double add_boxes(AdjBlock *block, const GArray *stands, double left, double y, double right)
{
    double x = left;

    for (guint i = 0; i < stands->len; i++) {
        const AdjStand *stand = &g_array_index(stands, AdjStand, i);

        if (x > left && x + figures_of(stand) * BOX > right) {
            x = left;
            y += BOX + STAND_GAP;
        }
        for (int figure = 0; figure < figures_of(stand); figure++) {
            if (x + BOX > right) {
                x = left;
                y += BOX;
            }
            add_box(block, x, y, figure >= stand->present + stand->straggling, figure >= stand->present);
            x += BOX;
        }
        x += STAND_GAP;
    }
    return stands->len > 0 ? y + BOX + 1 : y;
}

/* The levels stand above their boxes, and a heavy rule follows the box that wrecks. Gives the y beneath. */
static double add_track(AdjBlock *block, const AdjTrack *track, double left, double y, double right)
{
    int across = (int) ((right - left) / BOX);
    double above = track->levels->len > 0 ? LEVEL_HEIGHT : 0;

    for (int i = 0; i < track->boxes; i++) {
        AdjTrackBox box = adj_track_box(track, i, across);
        double x = left + i % across * BOX;

        y += i > 0 && i % across == 0 ? above + BOX + PAD : 0;
        add_box(block, x, y + above, box.is_lost, box.is_lost || box.is_straggling);
        if (box.run > 0) {
            adj_block_line(block, (AdjBox){x, y + 1, 0, above}, 0.6, ADJ_INK_BLACK);
            adj_block_text(block, (AdjFace){.size = box.run > 1 ? 6.5 : 3.8, .one_line = TRUE}, x + 1, y + 1,
                           box.run * BOX - 1, box.level->label);
        }
        if (box.wrecks)
            adj_block_line(block, (AdjBox){x + BOX, y + above - 1, 0, BOX + PAD}, 2.2, ADJ_INK_BLACK);
    }
    return y + above + BOX + PAD;
}

static double add_strength(AdjBlock *block, const AdjView *view, double left, double y, double right)
{
    return view->track.boxes > 0 ? add_track(block, &view->track, left, y, right)
                                 : add_boxes(block, view->stands, left, y, right);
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
static void describe_state(const Roster *roster, const AdjRecord *record, const AdjView *view, GString *grave,
                           GString *plain)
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

static void add_identity(const Roster *roster, AdjBlock *row, const AdjRecord *unit)
{
    g_autofree char *particulars = adj_unit_particulars(roster->job->context, unit);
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

static AdjBlock *unit_row(const Roster *roster, const AdjRecord *unit)
{
    AdjBlock *row = adj_block_new();
    double width = adj_flow_width(roster->flow);
    g_autoptr(AdjView) view = adj_view_new(roster->job->context, unit);
    g_autoptr(GString) grave = g_string_new(NULL);
    g_autoptr(GString) plain = g_string_new(NULL);
    gboolean is_large = adj_record_int(unit, ADJ_UNIT_FULL_STRENGTH) > MOST_BOXES_BESIDE;
    gboolean has_levels = !is_large && view->track.levels->len > 0;

    add_identity(roster, row, unit);
    double y = is_large || has_levels ? PAD : add_strength(row, view, BOXES_X, PAD + 1, STATE_X - PAD);
    double beneath = adj_block_text(row, small_face, BOXES_X, y, STATE_X - BOXES_X - PAD, view->strength);

    describe_state(roster, unit, view, grave, plain);
    y = adj_block_text(row, grave_face, STATE_X, PAD, NOTES_X - STATE_X - PAD, grave->str);
    y = adj_block_text(row, small_face, STATE_X, y, NOTES_X - STATE_X - PAD, plain->str);
    if (has_levels)
        add_track(row, &view->track, BOXES_X, MAX(y, beneath), NOTES_X);
    adj_block_line(row, (AdjBox){NOTES_X, 0, 0, MAX(row->height + PAD, LEAST_ROW)}, 0.4, ADJ_INK_GREY);

    if (is_large)
        row->height = add_strength(row, view, NAME_X, row->height + PAD, width) + PAD;
    adj_block_line(row, (AdjBox){0, row->height, width, 0}, 0.4, ADJ_INK_GREY);
    return row;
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

static AdjBlock *heading(const Roster *roster, const char *title, const char *chain, const char *state)
{
    g_autoptr(AdjBlock) words = adj_block_new();
    AdjBlock *block = adj_block_new();
    double width = adj_flow_width(roster->flow);

    double y = adj_block_text(words, (AdjFace){.size = 11, .bold = TRUE}, PAD, 2, STATE_X - 2 * PAD, title);
    adj_block_text(words, small_face, PAD, y, STATE_X - 2 * PAD, chain);
    adj_block_text(words, grave_face, STATE_X, PAD, NOTES_X - STATE_X - PAD, state);
    adj_block_text(words, small_face, NOTES_X + PAD, PAD, width - NOTES_X - PAD, _("Notes"));
    adj_block_fill(block, (AdjBox){0, 0, width, words->height + 2}, ADJ_INK_TINT);
    adj_block_place(block, words, 0, 0, 1);
    adj_block_line(block, (AdjBox){0, block->height, width, 0}, 0.8, ADJ_INK_BLACK);
    return block;
}

static void add_body(Roster *roster, const GPtrArray *units)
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
        g_ptr_array_add(rows, unit_row(roster, units->pdata[i]));
    }
    g_autoptr(AdjBlock) head = heading(roster, adj_record_name(formation), chain->str, state->str);
    g_autoptr(AdjBlock) again = heading(roster, continued, NULL, NULL);
    adj_flow_add(roster->flow, (AdjRowGroup){head, again, rows, .keep_whole = TRUE, .space_after = 10});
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

AdjDocument *adj_compose_roster(const AdjReportJob *job)
{
    const char *key = key_for(job->context);
    g_autoptr(GPtrArray) commands = adj_commands(job->context->state, job->options.grouping);
    g_autoptr(GHashTable) supplied = g_hash_table_new(NULL, NULL);
    g_autoptr(AdjSupplyNode) supply = adj_supply_tree(job->context);
    g_autofree char *clock = adj_word_clock(job->context);
    Roster roster = {job, adj_flow_new(job->options.paper, 1, job->title, key), supplied, 0,
                     adj_commands_n_units(commands)};

    find_supplied(&roster, supply);
    for (guint i = 0; i < commands->len && adj_progress_check(job->progress, NULL); i++) {
        const AdjCommand *command = commands->pdata[i];
        g_autoptr(GString) detail = g_string_new(command->detail);

        adj_join(detail, clock);
        adj_flow_section(roster.flow, command->title, detail->str);
        for (guint body = 0; body < command->bodies->len; body++)
            add_body(&roster, command->bodies->pdata[body]);
    }
    return adj_flow_finish(roster.flow);
}
