/* Labels for the units that a roster gives none. */
#include <glib/gi18n-lib.h>

#include "files/problems.h"
#include "files/roster/supply.h"

enum { SMALLEST_BLOCK = 100 };

/* A block is the labels that begin alike: the 100s, or in a larger army the 1000s. */
typedef struct {
    AdjSetup *setup;
    guint64 block_size;
    guint64 last_block; /* that was given to a side */
    GHashTable *blocks; /* those in which some unit has a label of its own */
} Labeller;

/* 0 for a label that is not a number, and for none. */
static guint64 number_of(const AdjRecord *unit)
{
    guint64 number = 0;

    if (adj_record_label(unit) == NULL ||
        !g_ascii_string_to_unsigned(adj_record_label(unit), 10, 0, G_MAXINT, &number, NULL))
        return 0;
    return number;
}

static guint64 highest_number(const AdjState *state, const AdjRecord *side)
{
    g_autoptr(GPtrArray) units = adj_army_members(state, side, ADJ_WHO_UNIT);
    guint64 highest = 0;

    for (guint i = 0; i < units->len; i++)
        highest = MAX(highest, number_of(adj_records_get(units, i)));
    return highest;
}

/* With room for the trains that some rules give each division and corps. */
static guint64 block_size(const AdjState *state)
{
    guint64 size = SMALLEST_BLOCK;

    for (const AdjRecord *side = NULL; (side = adj_state_next(state, side, ADJ_WHO_SIDE));) {
        guint needed = adj_state_count_under(state, side->key, ADJ_WHO_UNIT) +
                       adj_state_count_under(state, side->key, ADJ_WHO_DIVISION | ADJ_WHO_CORPS);

        while (size <= needed)
            size *= 10;
    }
    return size;
}

static void note_blocks(Labeller *labeller, const AdjState *state)
{
    for (const AdjRecord *unit = NULL; (unit = adj_state_next(state, unit, ADJ_WHO_UNIT));)
        g_hash_table_add(labeller->blocks, GSIZE_TO_POINTER(number_of(unit) / labeller->block_size));
}

/* A side counts on from the labels that it has, and otherwise takes a block to itself. */
static guint64 number_before_first(Labeller *labeller, const AdjRecord *side)
{
    const AdjSetup *setup = labeller->setup;
    const AdjRecord *joined = adj_roster_joins(setup, side);
    guint64 highest = highest_number(setup->state, side);

    if (joined != NULL)
        highest = MAX(highest, highest_number(setup->reinforces, joined));
    if (highest > 0)
        return highest;
    do
        labeller->last_block++;
    while (g_hash_table_contains(labeller->blocks, GSIZE_TO_POINTER(labeller->last_block)));
    return labeller->last_block * labeller->block_size;
}

static gboolean is_free(const AdjSetup *setup, const char *label)
{
    return adj_state_labelled(setup->state, label) == NULL &&
           (setup->reinforces == NULL || adj_state_labelled(setup->reinforces, label) == NULL);
}

static void label_side(Labeller *labeller, const AdjRecord *side)
{
    AdjSetup *setup = labeller->setup;
    g_autoptr(GPtrArray) units = adj_army_members(setup->state, side, ADJ_WHO_UNIT);
    guint64 number = number_before_first(labeller, side);

    for (guint i = 0; i < units->len; i++) {
        const AdjRecord *unit = adj_records_get(units, i);

        while (adj_record_label(unit) == NULL) {
            g_autofree char *label = g_strdup_printf("%" G_GUINT64_FORMAT, ++number);

            if (is_free(setup, label))
                adj_state_set(setup->state, unit->key, ADJ_UNIT_LABEL, adj_text(label));
        }
    }
}

static void label_by_side(AdjSetup *setup)
{
    g_autoptr(GHashTable) blocks = g_hash_table_new(NULL, NULL);
    Labeller labeller = {setup, block_size(setup->state), .blocks = blocks};

    note_blocks(&labeller, setup->state);
    if (setup->reinforces != NULL)
        note_blocks(&labeller, setup->reinforces);
    for (const AdjRecord *side = NULL; (side = adj_state_next(setup->state, side, ADJ_WHO_SIDE));)
        label_side(&labeller, side);
}

static gboolean offer(AdjRosterPreview *preview, guint n_unlabelled)
{
    const AdjSetup *setup = preview->setup;
    guint size = (guint) block_size(setup->state);

    if (n_unlabelled < setup->n_units)
        return adj_questions_offer(preview->questions, ADJ_OFFER_LABELS, "%s",
                                   _("Label by side, counting on from the labels that each side has"));
    return adj_questions_offer(preview->questions, ADJ_OFFER_LABELS,
                               _("Label by side: the first from %u, the second from %u"), size + 1,
                               2 * size + 1);
}

gboolean adj_roster_give_labels(AdjRosterPreview *preview)
{
    AdjSetup *setup = preview->setup;
    gboolean reinforces = setup->reinforces != NULL;
    guint count = 0;

    for (const AdjRecord *unit = NULL; (unit = adj_state_next(setup->state, unit, ADJ_WHO_UNIT));)
        count += adj_record_label(unit) == NULL ? 1 : 0;
    if (count == 0)
        return reinforces;
    if (!reinforces && !offer(preview, count)) {
        /* Mustering does it. */
        adj_sentences_add(setup->notices,
                          ngettext("%u row has no label, so it is given the first free number.",
                                   "%u rows have no label, so they are numbered in order.", count),
                          count);
        return FALSE;
    }
    label_by_side(setup);
    if (preview->import->is_on_show && !reinforces)
        return TRUE;
    adj_sentences_add(setup->notices,
                      ngettext("%u unit has no label, so it is given a free number of its side.",
                               "%u units have no label, so they are numbered by side.", count),
                      count);
    return TRUE;
}

void adj_roster_label_additions(AdjSetup *setup)
{
    for (const AdjRecord *unit = NULL; (unit = adj_state_next(setup->state, unit, ADJ_WHO_UNIT));) {
        if (unit->key >= setup->first_mustered)
            adj_state_set(setup->state, unit->key, ADJ_UNIT_LABEL, ADJ_NONE);
    }
    label_by_side(setup);
}
