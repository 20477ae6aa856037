#include "engine/corrections.h"

#include <glib/gi18n-lib.h>

#include "model/army.h"

const char *adj_state_book(const AdjState *state)
{
    const char *name = adj_record_text(adj_state_game(state), ADJ_GAME_BOOK);
    return name ? name : ADJ_FIRST_BOOK;
}

void adj_state_set_book(AdjState *state, const char *name)
{
    adj_state_set(state, ADJ_GAME_KEY, ADJ_GAME_BOOK,
                  g_str_equal(name, ADJ_FIRST_BOOK) ? ADJ_NONE : adj_text(name));
}

const char *adj_book_title(const char *name)
{
    return g_str_equal(name, ADJ_FIRST_BOOK) ? _("My book") : name;
}

static const AdjRecord *next_correction(const AdjState *state, const AdjRecord *record)
{
    while ((record = adj_state_next(state, record, ADJ_WHO_OTHER)))
        if (record->kind == &adj_correction_kind && adj_record_has(record, ADJ_CORRECTION_ID))
            return record;
    return NULL;
}

const char *adj_correction_in_force(const AdjRecord *correction)
{
    const char *house = adj_record_text(correction, ADJ_CORRECTION_HOUSE);
    if (!house)
        return adj_record_text(correction, ADJ_CORRECTION_VALUE);
    return g_str_equal(house, ADJ_PATCH_OURS) ? NULL : house;
}

GArray *adj_state_patches(const AdjState *state)
{
    GArray *patches = adj_patches_new();
    for (const AdjRecord *record = NULL; (record = next_correction(state, record));)
        if (adj_correction_in_force(record))
            adj_patches_add(patches, adj_record_text(record, ADJ_CORRECTION_ID),
                            adj_correction_in_force(record));
    return patches;
}

GArray *adj_state_layer(const AdjState *state, AdjLayer layer)
{
    guint field = layer == ADJ_LAYER_HOUSE ? ADJ_CORRECTION_HOUSE : ADJ_CORRECTION_VALUE;
    GArray *patches = adj_patches_new();
    for (const AdjRecord *record = NULL; (record = next_correction(state, record));)
        if (adj_record_has(record, field))
            adj_patches_add(patches, adj_record_text(record, ADJ_CORRECTION_ID),
                            adj_record_text(record, field));
    return patches;
}

gboolean adj_state_has_house_rule(const AdjState *state, const char *scope)
{
    for (const AdjRecord *record = NULL; (record = next_correction(state, record));)
        if (adj_record_has(record, ADJ_CORRECTION_HOUSE) &&
            adj_patch_is_within(adj_record_text(record, ADJ_CORRECTION_ID), scope))
            return TRUE;
    return FALSE;
}

GHashTable *adj_state_corrections(const AdjState *state)
{
    GHashTable *by_id = g_hash_table_new(NULL, NULL);
    for (const AdjRecord *record = NULL; (record = next_correction(state, record));)
        g_hash_table_insert(by_id, ADJ_BORROWED(adj_record_text(record, ADJ_CORRECTION_ID)),
                            ADJ_BORROWED(record));
    return by_id;
}

void adj_state_tell_of_corrections(const AdjState *state, GPtrArray *notices)
{
    guint usual = 0;
    guint house = 0;
    for (const AdjRecord *record = NULL; (record = next_correction(state, record));) {
        if (adj_record_has(record, ADJ_CORRECTION_HOUSE))
            house++;
        else
            usual++;
    }
    if (adj_record_has(adj_state_game(state), ADJ_GAME_BOOK))
        g_ptr_array_add(notices,
                        g_strdup_printf(_("This game is played by the book “%s”."), adj_state_book(state)));
    if (usual > 0)
        g_ptr_array_add(
            notices,
            g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "This game uses %u chart value of your own.",
                                        "This game uses %u chart values of your own.", usual),
                            usual));
    if (house > 0)
        g_ptr_array_add(
            notices,
            g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "House rules set %u chart value for this game.",
                                        "House rules set %u chart values for this game.", house),
                            house));
}
