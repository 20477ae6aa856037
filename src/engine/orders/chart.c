/* The order `chart`: the umpire's patches become the game's corrections. */
#include <glib/gi18n-lib.h>
#include <string.h>

#include "charts/patch-apply.h"
#include "engine/orders/orders.h"
#include "engine/phrases.h"
#include "engine/run.h"
#include "model/text.h"

/* More changes than this to one chart are counted, not listed. */
enum { MOST_LISTED = 3 };

static void record_patches(AdjRun *run, const GArray *patches)
{
    g_autoptr(GHashTable) left = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < patches->len; i++) {
        const AdjPatch *patch = &g_array_index(patches, AdjPatch, i);
        g_hash_table_insert(left, ADJ_BORROWED(patch->id), ADJ_BORROWED(patch->value));
    }
    for (const AdjRecord *record = NULL; (record = adj_state_next(run->state, record, ADJ_WHO_OTHER));) {
        if (record->kind != &adj_correction_kind)
            continue;
        gpointer value = NULL;
        if (!g_hash_table_steal_extended(left, adj_record_text(record, ADJ_CORRECTION_ID), NULL, &value))
            adj_run_discard(run, record->key);
        else if (value != adj_record_text(record, ADJ_CORRECTION_VALUE))
            adj_run_set(run, record->key, ADJ_CORRECTION_VALUE, adj_text(value));
    }
    for (guint i = 0; i < patches->len; i++) {
        const AdjPatch *patch = &g_array_index(patches, AdjPatch, i);
        AdjRecord *added =
            g_hash_table_contains(left, patch->id) ? adj_run_create(run, &adj_correction_kind) : NULL;
        if (added) {
            adj_record_set(added, ADJ_CORRECTION_ID, adj_text(patch->id));
            adj_record_set(added, ADJ_CORRECTION_VALUE, adj_text(patch->value));
        }
    }
}

/* The row that serves for one that was in force: itself, its heir, or what a withdrawn addition copied. */
static const AdjHeading *successor(const AdjHeading *row, const AdjChart *now)
{
    const AdjHeading *same = adj_headings_named(now->rows, row->name);
    if (!same)
        return successor(adj_headings_named(row->chart->rows, row->model), now);
    return same->removed && adj_row_heir(same) ? adj_row_heir(same) : same;
}

static AdjValue with_word_replaced(AdjValue value, AdjValue gone, AdjValue heir)
{
    if (value.type != ADJ_VALUE_LIST)
        return heir;
    while (adj_list_contains(value, gone))
        value = adj_list_append(adj_list_remove(value, gone), heir);
    return value;
}

static void hand_over(AdjRun *run, const AdjHeading *gone, const AdjHeading *heir)
{
    AdjValue word = adj_word(gone->name);
    int count = 0;
    for (AdjKey key = ADJ_GAME_KEY; key < adj_state_next_key(run->state); key++) {
        const AdjRecord *record = adj_state_get(run->state, key);
        gboolean had_it = FALSE;
        for (guint field = 0; record && field < adj_kind_n_fields(record->kind); field++) {
            AdjValue value = adj_record_get(adj_run_record(run, key), field);
            if (adj_list_contains(value, word) &&
                adj_text_lists(adj_kind_field(record->kind, field)->charts, gone->chart->id)) {
                adj_run_set(run, key, field, with_word_replaced(value, word, adj_word(heir->name)));
                had_it = TRUE;
            }
        }
        count += had_it && key != ADJ_GAME_KEY;
    }
    if (count > 0)
        adj_run_say(run, ADJ_SAY(adj_say_chart_handed_over, adj_int(count), heir->term));
}

/* No record may be left naming a row that has gone. */
static void hand_over_lost_rows(AdjRun *run, const AdjCharts *now)
{
    for (guint i = 0; i < run->charts->charts->len; i++) {
        const AdjChart *chart = g_ptr_array_index(run->charts->charts, i);
        for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row));) {
            const AdjHeading *heir = successor(row, adj_charts_get(now, chart->id));
            if (heir->name != row->name)
                hand_over(run, row, heir);
        }
    }
}

static AdjMessage describe_shape(const AdjPatchPlace *place)
{
    AdjValue chart = adj_term("charts", place->chart->id);
    if (adj_patch_adds(place))
        return ADJ_SAY(adj_say_chart_added, chart, place->heading->term);
    if (place->key == ADJ_PATCH_LABEL)
        return ADJ_SAY(adj_say_chart_renamed, chart, adj_text(place->heading->former),
                       adj_text(place->heading->label));
    if (place->key == ADJ_PATCH_REMOVED && place->heading->removed)
        return ADJ_SAY(adj_say_chart_removed, chart, place->heading->term);
    return ADJ_SAY(adj_say_chart_changed, chart, place->heading->term);
}

static AdjMessage describe(const AdjCharts *now, const AdjPatch *change)
{
    const AdjCell *cell = adj_charts_find_cell(now, change->id);
    gboolean is_ours = g_ascii_strcasecmp(change->value, ADJ_PATCH_OURS) == 0;
    gboolean is_confirmed = g_ascii_strcasecmp(change->value, ADJ_PATCH_CONFIRMED) == 0;
    AdjPatchPlace place;
    if (cell)
        return ADJ_SAY(*(is_confirmed ? &adj_say_chart_confirmed : &adj_say_chart_corrected),
                       adj_cell_term(cell), cell->value);
    if (!is_ours && adj_patch_locate(now, change->id, &place) && place.heading)
        return describe_shape(&place);

    g_autofree char *id = g_strndup(change->id, strcspn(change->id, "."));
    gboolean is_whole = g_str_equal(id, change->id);
    AdjValue chart = adj_term("charts", id);
    if (is_confirmed)
        return ADJ_SAY(*(is_whole ? &adj_say_chart_all_confirmed : &adj_say_chart_part_confirmed), chart);
    return ADJ_SAY(*(is_whole ? &adj_say_chart_all_restored : &adj_say_chart_part_restored), chart);
}

/* What fills in a row or column that the same order adds goes without saying. */
static gboolean is_worth_saying(const AdjRun *run, const AdjCharts *now, const char *id)
{
    AdjPatchPlace place;
    return !adj_patch_locate(now, id, &place) || adj_patch_adds(&place) ||
           adj_patch_locate(run->charts, id, &place);
}

static void say_of_chart(AdjRun *run, const AdjCharts *now, const AdjChart *chart, const GArray *changes)
{
    g_autoptr(GArray) sentences = g_array_new(FALSE, FALSE, sizeof(AdjMessage));
    for (guint i = 0; i < changes->len; i++) {
        const AdjPatch *change = &g_array_index(changes, AdjPatch, i);
        if (!adj_patch_is_within(change->id, chart->id) || !is_worth_saying(run, now, change->id))
            continue;
        AdjMessage sentence = describe(now, change);
        g_array_append_val(sentences, sentence);
    }
    if (sentences->len > MOST_LISTED)
        adj_run_say(
            run, ADJ_SAY(adj_say_chart_many, adj_term("charts", chart->id), adj_int((int) sentences->len)));
    for (guint i = 0; sentences->len <= MOST_LISTED && i < sentences->len; i++)
        adj_run_say(run, g_array_index(sentences, AdjMessage, i));
}

static void chart(AdjRun *run)
{
    const GArray *values = run->order->values;
    if (values->len == 0)
        adj_run_need_values(run);
    if (values->len == 0 || run->order->mistake)
        return;

    g_autoptr(GArray) changes = adj_order_patches(run->order);
    g_autoptr(GArray) patches = NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(AdjCharts) now = adj_charts_amended(run->context, changes, &patches, &error);
    if (!now) {
        adj_run_reject(run, "%s", error->message);
        return;
    }
    record_patches(run, patches);
    for (guint i = 0; i < now->charts->len; i++)
        say_of_chart(run, now, g_ptr_array_index(now->charts, i), changes);
    hand_over_lost_rows(run, now);
}

const AdjProcedure adj_chart_procedure = {
    .verb = "chart",
    .label = N_("Correct a Chart"),
    .help = N_("Puts your book’s value into a chart, for this game and new ones. Earlier results stand."),
    .example = "chart small-arms.rifled-musket.long=8",
    .purpose = ADJ_FOR_UMPIRE,
    .source = ADJ_USER,
    .tail = ADJ_TAIL_CELLS,
    .resolve = chart,
};
