#include "game/carry.h"

#include <glib/gi18n-lib.h>

#include "charts/build.h"
#include "engine/system.h"
#include "files/game/soundness.h"
#include "files/problems.h"
#include "model/counts.h"
#include "model/error.h"

GPtrArray *adj_carry_copies(const AdjState *state)
{
    GPtrArray *copies = g_ptr_array_new_full(adj_state_next_key(state), g_free);
    for (AdjKey key = ADJ_NO_KEY; key < adj_state_next_key(state); key++) {
        const AdjRecord *record = adj_state_get(state, key);
        g_ptr_array_add(copies, record ? adj_record_copy(record) : NULL);
    }
    return copies;
}

void adj_carry_put(GPtrArray *copies, AdjKey key, AdjRecord *record)
{
    g_free(copies->pdata[key]);
    copies->pdata[key] = record;
}

static void write_in(AdjSetup *setup, const GPtrArray *copies)
{
    g_autofree AdjKey *new_keys = g_new0(AdjKey, copies->len);
    for (AdjKey key = ADJ_GAME_KEY; key < copies->len; key++) {
        const AdjRecord *record = copies->pdata[key];
        if (!record || record->kind == &adj_correction_kind)
            continue;
        new_keys[key] = key == ADJ_GAME_KEY ? key : adj_state_create(setup->state, record->kind)->key;
        setup->n_units += (record->who & ADJ_WHO_UNIT) != 0;
    }
    for (AdjKey key = ADJ_GAME_KEY; key < copies->len; key++) {
        const AdjRecord *record = copies->pdata[key];
        for (guint field = 0; new_keys[key] != ADJ_NO_KEY && field < adj_kind_n_fields(record->kind); field++)
            adj_state_set(setup->state, new_keys[key], field,
                          adj_value_with_keys(adj_record_get(record, field), new_keys));
    }
}

static AdjSetup *set_up(const GPtrArray *copies, const char *book, const AdjSystem *system, AdjCharts *base,
                        const GArray *usual, const GArray *house, GError **error)
{
    g_autoptr(AdjSetup) setup = adj_setup_new(system, base);
    if (!adj_setup_patches(setup, usual, error) || !adj_setup_house(setup, house, error))
        return NULL;
    write_in(setup, copies);
    adj_state_set_book(setup->state, book);
    const char *scale = adj_record_text(adj_state_game(setup->state), ADJ_GAME_SCALE);
    if (!adj_state_check(setup->state, base, error) || (scale && !adj_setup_scale(setup, scale, error)))
        return NULL;
    adj_state_tell_of_corrections(setup->state, setup->notices);
    return g_steal_pointer(&setup);
}

/* A row that is switched off counts, since a unit keeps its word when a switch changes. */
static const AdjHeading *row_named(const AdjCharts *charts, const AdjField *field, const char *word)
{
    g_auto(GStrv) ids = g_strsplit(field->charts, " ", -1);
    for (guint i = 0; ids[i]; i++) {
        const AdjChart *chart = adj_charts_get(charts, ids[i]);
        const AdjHeading *row = chart ? adj_headings_named(chart->rows, word) : NULL;
        if (row)
            return row;
    }
    return NULL;
}

static void note_lost_rows(const AdjRecord *record, const AdjCharts *was, const AdjCharts *now,
                           GPtrArray *lost)
{
    for (guint index = 0; index < adj_kind_n_fields(record->kind); index++) {
        const AdjField *field = adj_kind_field(record->kind, index);
        AdjValue words = adj_record_get(record, index);
        /* Of a count or a mark, only the first of each pair names a row. */
        guint step = adj_field_holds_pairs(field) ? 2 : 1;
        for (guint i = 0; field->charts && i < adj_list_length(words); i += step) {
            const char *word = adj_value_word(adj_list_item(words, i));
            const AdjHeading *row = row_named(now, field, word);
            const AdjHeading *old = !row || row->removed ? row_named(was, field, word) : NULL;
            if (old && !g_ptr_array_find(lost, old, NULL))
                g_ptr_array_add(lost, ADJ_BORROWED(old));
        }
    }
}

static gboolean is_about_any(const AdjPatch *patch, const GPtrArray *rows)
{
    g_auto(GStrv) parts = g_strsplit(patch->id, ".", 3);
    for (guint i = 0; i < rows->len; i++) {
        const AdjHeading *row = rows->pdata[i];
        if (g_str_equal(parts[0], row->chart->id) && g_strcmp0(parts[1], row->id) == 0)
            return TRUE;
    }
    return FALSE;
}

static gboolean removes_any(const AdjPatch *patch, const GPtrArray *rows)
{
    return g_str_has_suffix(patch->id, ".removed") && is_about_any(patch, rows);
}

/* The umpire's patches, but for the rows that were lost, which are as the old game had them. */
static GArray *patches_keeping(const GPtrArray *lost, const AdjState *own, const AdjState *old)
{
    g_autoptr(GArray) his = adj_state_layer(own, ADJ_LAYER_USUAL);
    g_autoptr(GArray) theirs = adj_state_layer(old, ADJ_LAYER_USUAL);
    GArray *patches = adj_patches_new();
    for (guint i = 0; i < his->len; i++)
        if (!is_about_any(&g_array_index(his, AdjPatch, i), lost))
            g_array_append_val(patches, g_array_index(his, AdjPatch, i));
    for (guint i = 0; i < theirs->len; i++) {
        const AdjPatch *patch = &g_array_index(theirs, AdjPatch, i);
        if (is_about_any(patch, lost) && !removes_any(patch, lost))
            g_array_append_val(patches, *patch);
    }
    return patches;
}

static AdjSetup *with_book(const GPtrArray *copies, const AdjContext *old, const AdjOwnBook *book)
{
    g_autoptr(AdjSetup) own = adj_own_book_setup(book);
    g_autoptr(GArray) house = adj_state_layer(old->state, ADJ_LAYER_HOUSE);
    g_autoptr(GPtrArray) lost = g_ptr_array_new();
    /* They may not fit until the rows that were lost are back. */
    adj_setup_house(own, house, NULL);
    for (AdjKey key = ADJ_GAME_KEY; key < copies->len; key++)
        if (copies->pdata[key])
            note_lost_rows(copies->pdata[key], old->charts, own->charts, lost);

    g_autoptr(GArray) patches = patches_keeping(lost, own->state, old->state);
    for (guint i = house->len; i > 0; i--)
        if (removes_any(&g_array_index(house, AdjPatch, i - 1), lost))
            g_array_remove_index(house, i - 1);
    AdjSetup *setup = set_up(copies, book->name, old->system, own->base_charts, patches, house, NULL);
    for (guint i = 0; setup && i < lost->len; i++)
        adj_sentences_add(setup->notices, _("Your charts lack “%s”, so it is kept from the old game."),
                          adj_translate(((const AdjHeading *) lost->pdata[i])->label));
    return setup;
}

static AdjSetup *with_latest_charts(const GPtrArray *copies, const AdjContext *old)
{
    g_autoptr(GArray) usual = adj_state_layer(old->state, ADJ_LAYER_USUAL);
    g_autoptr(GArray) house = adj_state_layer(old->state, ADJ_LAYER_HOUSE);
    return set_up(copies, adj_state_book(old->state), old->system, ADJ_BORROWED(old->base_charts), usual,
                  house, NULL);
}

static GArray *copied_layer(const GPtrArray *copies, guint field)
{
    GArray *patches = adj_patches_new();
    for (AdjKey key = ADJ_GAME_KEY; key < copies->len; key++) {
        const AdjRecord *record = copies->pdata[key];
        if (record && record->kind == &adj_correction_kind && adj_record_has(record, field))
            adj_patches_add(patches, adj_record_text(record, ADJ_CORRECTION_ID),
                            adj_record_text(record, field));
    }
    return patches;
}

/* The armies as they began may need a row that was withdrawn in play. */
static AdjSetup *with_first_charts(const GPtrArray *copies, const AdjContext *old, GError **error)
{
    g_autoptr(GArray) usual = copied_layer(copies, ADJ_CORRECTION_VALUE);
    g_autoptr(GArray) house = copied_layer(copies, ADJ_CORRECTION_HOUSE);
    AdjSetup *setup = set_up(copies, adj_state_book(old->state), old->system, ADJ_BORROWED(old->base_charts),
                             usual, house, error);
    if (setup)
        adj_sentences_add(setup->notices, "%s",
                          _("Your charts do not fit these armies, so the old game’s charts are used, with "
                            "the house rules that it began with."));
    return setup;
}

AdjSetup *adj_carry_over(const GPtrArray *copies, const AdjContext *old, const AdjOwnCharts *own_charts,
                         const char *name_or_path, GError **error)
{
    g_autoptr(AdjOwnBook) chosen = NULL;
    const AdjOwnBook *book = adj_own_charts_find(own_charts, old->system, adj_state_book(old->state), NULL);
    if (name_or_path) {
        book = chosen = adj_own_charts_choose(own_charts, old->system, name_or_path, error);
        if (!book)
            return NULL;
    }

    AdjSetup *setup = book ? with_book(copies, old, book) : NULL;
    if (setup)
        return setup;
    if (chosen) {
        adj_fail(error, _("The book “%s” does not fit these armies or their house rules."),
                 adj_book_title(chosen->name));
        return NULL;
    }
    setup = with_latest_charts(copies, old);
    if (setup && book)
        adj_sentences_add(setup->notices, "%s",
                          _("Your charts do not fit these armies or their house rules, so the old game’s "
                            "charts are used."));
    return setup ? setup : with_first_charts(copies, old, error);
}
