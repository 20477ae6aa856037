/* The orders `chart` and `house`: the umpire's patches become the game's corrections. */
#include <glib/gi18n-lib.h>
#include <string.h>

#include "charts/patch-apply.h"
#include "engine/orders/orders.h"
#include "engine/phrases.h"
#include "engine/resolve/run.h"
#include "model/text.h"

/* More changes than this to one chart are counted, not listed. */
enum { MOST_LISTED = 3 };

/* What an order does to the corrections. */
typedef struct {
    AdjLayer layer;
    GHashTable *named;  /* the ids that it gives a value, interned */
    GPtrArray *cleared; /* the values, rows and charts that it returns to ours, or to the usual */
    GArray *usual;      /* the usual patches that it leaves */
    gboolean changes_usual;
} Amendment;

static void amendment_clear(Amendment *amendment)
{
    g_hash_table_unref(amendment->named);
    g_ptr_array_unref(amendment->cleared);
    g_array_unref(amendment->usual);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Amendment, amendment_clear)

static gboolean says(const AdjPatch *change, const char *word)
{
    return g_ascii_strcasecmp(change->value, word) == 0;
}

static gboolean drops_house_rules(AdjLayer layer, const AdjPatch *change)
{
    return layer == ADJ_LAYER_HOUSE && says(change, ADJ_PATCH_USUAL);
}

static void spell_out_usual(const AdjState *state, const char *scope, GArray *changes)
{
    g_autoptr(GArray) house = adj_state_layer(state, ADJ_LAYER_HOUSE);
    g_autoptr(GHashTable) records = adj_state_corrections(state);
    for (guint i = house->len; i > 0; i--) {
        const char *id = g_array_index(house, AdjPatch, i - 1).id;
        const char *usual = adj_record_text(g_hash_table_lookup(records, id), ADJ_CORRECTION_VALUE);
        if (adj_patch_is_within(id, scope))
            adj_patches_add(changes, id, usual ? usual : ADJ_PATCH_OURS);
    }
}

/* The order's patches as the charts take them, or NULL once it is rejected. */
static GArray *read_changes(AdjRun *run, const GArray *given, Amendment *amendment)
{
    g_autoptr(GArray) changes = adj_patches_new();
    for (guint i = 0; i < given->len; i++) {
        const AdjPatch *change = &g_array_index(given, AdjPatch, i);
        if (!drops_house_rules(amendment->layer, change)) {
            g_array_append_vals(changes, change, 1);
            if (!says(change, ADJ_PATCH_OURS))
                g_hash_table_add(amendment->named, ADJ_BORROWED(change->id));
            else if (amendment->layer == ADJ_LAYER_USUAL)
                g_ptr_array_add(amendment->cleared, ADJ_BORROWED(change->id));
        } else if (adj_state_has_house_rule(run->state, change->id)) {
            spell_out_usual(run->state, change->id, changes);
            g_ptr_array_add(amendment->cleared, ADJ_BORROWED(change->id));
        } else {
            adj_run_reject(run, _("This game has no house rule for “%s”."), change->id);
            return NULL;
        }
    }
    return g_steal_pointer(&changes);
}

static gboolean is_cleared(const Amendment *amendment, const char *id)
{
    for (guint i = 0; i < amendment->cleared->len; i++)
        if (adj_patch_is_within(id, amendment->cleared->pdata[i]))
            return TRUE;
    return FALSE;
}

/* A record's two layers. Each is interned, or NULL. */
typedef struct {
    const char *usual;
    const char *house;
} Layers;

/* The layers that put `value` in force, which is NULL for ours. `record` is NULL for a new id. */
static Layers layers_for(const Amendment *amendment, const char *id, const AdjRecord *record,
                         const char *value)
{
    Layers was = {0};
    if (record)
        was = (Layers){adj_record_text(record, ADJ_CORRECTION_VALUE),
                       adj_record_text(record, ADJ_CORRECTION_HOUSE)};
    gboolean is_named = g_hash_table_contains(amendment->named, id);
    gboolean is_dropped = !is_named && is_cleared(amendment, id);
    if (record && !is_named && !is_dropped && value == adj_correction_in_force(record))
        return was;
    if (amendment->layer == ADJ_LAYER_USUAL)
        return (Layers){value, NULL};
    if (value == was.usual && (is_dropped || !value))
        return (Layers){was.usual, NULL};
    return (Layers){was.usual, value ? value : adj_intern(ADJ_PATCH_OURS)};
}

static AdjValue text_or_none(const char *text)
{
    return text ? adj_text(text) : ADJ_NONE;
}

static void record_one(AdjRun *run, Amendment *amendment, const char *id, const AdjRecord *record,
                       const char *value)
{
    Layers now = layers_for(amendment, id, record, value);
    amendment->changes_usual |= now.usual != (record ? adj_record_text(record, ADJ_CORRECTION_VALUE) : NULL);
    if (now.usual)
        adj_patches_add(amendment->usual, id, now.usual);

    if (!record) {
        AdjRecord *added = adj_run_create(run, &adj_correction_kind);
        if (!added)
            return;
        adj_record_set(added, ADJ_CORRECTION_ID, adj_text(id));
        adj_record_set(added, ADJ_CORRECTION_VALUE, text_or_none(now.usual));
        adj_record_set(added, ADJ_CORRECTION_HOUSE, text_or_none(now.house));
    } else if (!now.usual && !now.house) {
        adj_run_discard(run, record->key);
    } else if (now.usual != adj_record_text(record, ADJ_CORRECTION_VALUE) ||
               now.house != adj_record_text(record, ADJ_CORRECTION_HOUSE)) {
        adj_run_set(run, record->key, ADJ_CORRECTION_VALUE, text_or_none(now.usual));
        adj_run_set(run, record->key, ADJ_CORRECTION_HOUSE, text_or_none(now.house));
    }
}

/* `patches` are all those that are to be in force. */
static void record_patches(AdjRun *run, Amendment *amendment, const GArray *patches)
{
    g_autoptr(GHashTable) left = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < patches->len; i++) {
        const AdjPatch *patch = &g_array_index(patches, AdjPatch, i);
        g_hash_table_insert(left, ADJ_BORROWED(patch->id), ADJ_BORROWED(patch->value));
    }
    for (const AdjRecord *record = NULL; (record = adj_state_next(run->state, record, ADJ_WHO_OTHER));) {
        if (record->kind != &adj_correction_kind || !adj_record_has(record, ADJ_CORRECTION_ID))
            continue;
        const char *id = adj_record_text(record, ADJ_CORRECTION_ID);
        record_one(run, amendment, id, record, g_hash_table_lookup(left, id));
        g_hash_table_remove(left, id);
    }
    for (guint i = 0; i < patches->len; i++) {
        const AdjPatch *patch = &g_array_index(patches, AdjPatch, i);
        if (g_hash_table_contains(left, patch->id))
            record_one(run, amendment, patch->id, NULL, patch->value);
    }
}

/* New games will not have the house rules, so the usual values must be sound without them. */
static gboolean check_usual(AdjRun *run, const Amendment *amendment)
{
    g_autoptr(GArray) house = adj_state_layer(run->state, ADJ_LAYER_HOUSE);
    if (house->len == 0 || !amendment->changes_usual)
        return TRUE;
    g_autoptr(GError) error = NULL;
    g_autoptr(AdjCharts) charts = adj_charts_with_patches(run->context, amendment->usual, &error);
    if (!charts)
        adj_run_reject(
            run,
            _("That fits only this game’s house rules, so make it a house rule too. In new games it "
              "would not do. %s"),
            error->message);
    return charts != NULL;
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
        if (chart->table || chart->role == ADJ_CHART_PARTS)
            continue;
        for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row));) {
            const AdjHeading *heir = successor(row, adj_charts_get(now, chart->id));
            if (heir->name != row->name)
                hand_over(run, row, heir);
        }
    }
}

static AdjMessage describe_shape(const AdjPatchTarget *place)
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

static AdjMessage describe(const AdjCharts *now, const AdjPatch *change, AdjLayer layer)
{
    const AdjCell *cell = adj_charts_find_cell(now, change->id);
    gboolean is_ours = says(change, ADJ_PATCH_OURS) || drops_house_rules(layer, change);
    gboolean is_confirmed = says(change, ADJ_PATCH_CONFIRMED);
    AdjPatchTarget place;
    if (cell)
        return ADJ_SAY(*(is_confirmed ? &adj_say_chart_confirmed : &adj_say_chart_corrected),
                       adj_cell_term(cell), cell->value);
    if (!is_ours && adj_patch_locate(now, change->id, &place) && place.heading)
        return describe_shape(&place);

    g_autofree char *id = g_strndup(change->id, strcspn(change->id, "."));
    gboolean is_whole = g_str_equal(id, change->id);
    AdjValue chart = adj_term("charts", id);
    if (drops_house_rules(layer, change))
        return ADJ_SAY(*(is_whole ? &adj_say_house_all_dropped : &adj_say_house_part_dropped), chart);
    if (is_confirmed)
        return ADJ_SAY(*(is_whole ? &adj_say_chart_all_confirmed : &adj_say_chart_part_confirmed), chart);
    return ADJ_SAY(*(is_whole ? &adj_say_chart_all_restored : &adj_say_chart_part_restored), chart);
}

/* What fills in a row or column that the same order adds goes without saying. */
static gboolean is_worth_saying(const AdjRun *run, const AdjCharts *now, const char *id)
{
    AdjPatchTarget place;
    return !adj_patch_locate(now, id, &place) || adj_patch_adds(&place) ||
           adj_patch_locate(run->charts, id, &place);
}

static void say_of_chart(AdjRun *run, const AdjCharts *now, const AdjChart *chart, const GArray *changes,
                         AdjLayer layer)
{
    g_autoptr(GArray) sentences = g_array_new(FALSE, FALSE, sizeof(AdjMessage));
    for (guint i = 0; i < changes->len; i++) {
        const AdjPatch *change = &g_array_index(changes, AdjPatch, i);
        if (!adj_patch_is_within(change->id, chart->id) || !is_worth_saying(run, now, change->id))
            continue;
        AdjMessage sentence = describe(now, change, layer);
        g_array_append_val(sentences, sentence);
    }
    if (sentences->len > MOST_LISTED)
        adj_run_say(
            run, ADJ_SAY(adj_say_chart_many, adj_term("charts", chart->id), adj_int((int) sentences->len)));
    for (guint i = 0; sentences->len <= MOST_LISTED && i < sentences->len; i++)
        adj_run_say(run, g_array_index(sentences, AdjMessage, i));
}

static void say_how_far(AdjRun *run, const Amendment *amendment)
{
    gboolean gives_values = g_hash_table_size(amendment->named) > 0;
    if (amendment->layer == ADJ_LAYER_USUAL && (amendment->changes_usual || gives_values))
        adj_run_say(run, ADJ_SAY_ONLY(adj_say_chart_for_new_games));
    else if (amendment->layer == ADJ_LAYER_HOUSE && (amendment->cleared->len == 0 || gives_values))
        adj_run_say(run, ADJ_SAY_ONLY(adj_say_house_for_this_game));
}

static void amend(AdjRun *run, AdjLayer layer)
{
    const GArray *values = run->order->values;
    if (values->len == 0)
        adj_run_need_values(run);
    if (values->len == 0 || run->order->mistake)
        return;

    g_auto(Amendment) amendment = {layer, g_hash_table_new(NULL, NULL), g_ptr_array_new(), adj_patches_new(),
                                   FALSE};
    g_autoptr(GArray) given = adj_order_patches(run->order);
    g_autoptr(GArray) changes = read_changes(run, given, &amendment);
    if (!changes)
        return;

    g_autoptr(GArray) patches = NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(AdjCharts) now = adj_charts_amended(run->context, changes, &patches, &error);
    if (!now) {
        adj_run_reject(run, "%s", error->message);
        return;
    }
    record_patches(run, &amendment, patches);
    if (!check_usual(run, &amendment))
        return;
    for (guint i = 0; i < now->charts->len; i++)
        say_of_chart(run, now, g_ptr_array_index(now->charts, i), given, layer);
    hand_over_lost_rows(run, now);
    say_how_far(run, &amendment);
}

static void chart(AdjRun *run)
{
    amend(run, ADJ_LAYER_USUAL);
}

static void house(AdjRun *run)
{
    amend(run, ADJ_LAYER_HOUSE);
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

const AdjProcedure adj_house_procedure = {
    .verb = "house",
    .label = N_("Make a House Rule"),
    .help = N_("Puts a value into a chart, for this game alone. Earlier results stand."),
    .example = "house small-arms.rifled-musket.long=8",
    .purpose = ADJ_FOR_UMPIRE,
    .source = ADJ_USER,
    .tail = ADJ_TAIL_CELLS,
    .resolve = house,
};
