#include "engine/log/mending.h"

#include <glib/gi18n-lib.h>

#include "charts/patch-apply.h"
#include "engine/order/fields.h"
#include "engine/order/parse.h"
#include "engine/orders/orders.h"
#include "engine/phrases.h"
#include "model/text.h"

static gboolean has_phrase(const GArray *messages, const AdjPhrase *phrase)
{
    for (guint i = 0; i < messages->len; i++)
        if (g_array_index(messages, AdjMessage, i).phrase == phrase)
            return TRUE;
    return FALSE;
}

char *adj_mending_obstacle(const AdjHistory *history, guint number)
{
    if (number == 0 || number > adj_history_length(history))
        return g_strdup_printf(_("There is no entry %u in the log."), number);
    if (number > adj_history_cursor(history))
        return g_strdup_printf(_("Entry %u has been undone."), number);
    if (adj_history_waits(history, number))
        return g_strdup_printf(_("Entry %u has been taken back already, and waits to be given again."),
                               number);
    if (adj_history_settled_by(history, number - 1))
        return g_strdup_printf(_("Entry %1$u has been taken back already, and entry %2$u took its place."),
                               number, adj_history_settled_by(history, number - 1));

    const AdjEntry *entry = adj_history_entry(history, number - 1);
    if (entry->takes_back || has_phrase(entry->summary, &adj_say_dropped))
        return g_strdup_printf(_("Entry %u is itself part of a mend. It can be undone, but not mended."),
                               number);
    return NULL;
}

char *adj_mending_fate(const AdjHistory *history, guint number)
{
    guint mend = adj_history_taken_back_by(history, number - 1);
    guint settled = adj_history_settled_by(history, number - 1);
    if (!mend)
        return NULL;
    if (!settled)
        return g_strdup_printf(_("Taken back by entry %u, and waiting to be given again."), mend);
    return g_strdup_printf(has_phrase(adj_history_entry(history, settled - 1)->summary, &adj_say_dropped)
                               ? _("Taken back by entry %1$u, and dropped by entry %2$u.")
                               : _("Taken back by entry %1$u, and given again as entry %2$u."),
                           mend, settled);
}

/* What one entry, or several together, had to do with. Every order reads the game's own record, so that
 * alone is followed field by field. */
typedef struct {
    const AdjContext *context;
    GHashTable *read;     /* the keys of the records that it may have read */
    GHashTable *changed;  /* those that it changed */
    GHashTable *settings; /* the fields of the game that it changed */
    GHashTable *names;    /* the labels and formations' names, folded, that it gave out or gave up */
    gboolean moves_clock;
    gboolean moves_play; /* it changed the rule system's own part of the game, such as who is acting */
    gboolean changes_armies;
    gboolean shapes_charts; /* it changed their rows, ranges or limits, which must fit together */
    gboolean needs_shape;   /* it changed the charts at all, or gave a record a row that the umpire added */
    gboolean follows_rules; /* so that its phase matters, unlike a correction's */
} Footprint;

static Footprint footprint_new(const AdjContext *context)
{
    return (Footprint){context, g_hash_table_new(NULL, NULL), g_hash_table_new(NULL, NULL),
                       .settings = g_hash_table_new(NULL, NULL),
                       .names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
}

static void footprint_clear(Footprint *print)
{
    g_hash_table_unref(print->read);
    g_hash_table_unref(print->changed);
    g_hash_table_unref(print->settings);
    g_hash_table_unref(print->names);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Footprint, footprint_clear)

static gboolean add_number(GHashTable *set, guint number)
{
    return g_hash_table_add(set, GUINT_TO_POINTER(number));
}

/* A rule that reads a unit may read the formations above it. */
static void add_key(Footprint *print, AdjKey key)
{
    const AdjState *state = print->context->state;
    while (key > ADJ_GAME_KEY && add_number(print->read, key)) {
        const AdjRecord *record = adj_state_get(state, key);
        gboolean is_in_army = record && (record->who & (ADJ_WHO_UNIT | ADJ_WHO_FORMATION));
        key = is_in_army ? adj_record_key(record, ADJ_PARENT) : ADJ_NO_KEY;
    }
}

static void add_keys(Footprint *print, AdjValue value)
{
    for (guint i = 0; i < adj_list_length(value); i++)
        add_key(print, adj_value_key(adj_list_item(value, i)));
}

static void add_message(Footprint *print, const AdjMessage *message)
{
    for (guint i = 0; i < ADJ_MESSAGE_MAX_ARGS; i++)
        add_keys(print, message->args[i]);
}

/* A formation in an order stands for its units, even those that the entry has nothing to say of. */
static void add_named(Footprint *print, AdjValue who)
{
    add_keys(print, who);
    for (guint i = 0; i < adj_list_length(who); i++) {
        const AdjRecord *record = adj_state_get(print->context->state, adj_value_key(adj_list_item(who, i)));
        if (!record || !(record->who & ADJ_WHO_FORMATION))
            continue;
        g_autoptr(GPtrArray) members = adj_army_members(print->context->state, record, ADJ_WHO_UNIT);
        for (guint m = 0; m < members->len; m++)
            add_key(print, adj_records_get(members, m)->key);
    }
}

static void add_order(Footprint *print, const char *line)
{
    g_autoptr(AdjOrder) order = adj_order_parse(print->context, line);
    for (guint slot = 0; slot < ADJ_MAX_SLOTS; slot++)
        add_named(print, order->slots[slot].value);
    for (guint i = 0; i < order->values->len; i++)
        add_named(print, g_array_index(order->values, AdjGivenValue, i).value);
}

static void add_name(Footprint *print, const AdjChange *change, AdjValue name)
{
    gboolean must_be_unique = change->kind->shared == adj_unit_fields
                                  ? change->field == ADJ_UNIT_LABEL
                                  : change->kind->shared == adj_formation_fields && change->field == ADJ_NAME;
    if (must_be_unique && name.type == ADJ_VALUE_TEXT)
        g_hash_table_add(print->names, adj_text_fold(name.text));
}

static void add_correction(Footprint *print, const AdjChange *change)
{
    const AdjRecord *record = adj_state_get(print->context->state, change->key);
    const char *id = record ? adj_record_text(record, ADJ_CORRECTION_ID) : NULL;
    AdjPatchTarget place;
    print->needs_shape = TRUE;
    print->shapes_charts |= !id || !adj_patch_locate(print->context->charts, id, &place) || !place.column ||
                            place.column->is_range;
}

static void add_rows_named(Footprint *print, const AdjChange *change)
{
    const AdjField *field = adj_kind_field(change->kind, change->field);
    for (guint i = 0; field->charts && i < adj_list_length(change->to); i++) {
        const AdjHeading *row =
            adj_field_row(print->context->charts, field, adj_value_word(adj_list_item(change->to, i)));
        print->needs_shape |= row && row->model;
    }
}

static void add_change(Footprint *print, const AdjChange *change)
{
    if (change->kind == &adj_correction_kind)
        add_correction(print, change);
    else if (change->type == ADJ_CHANGE_SET)
        add_rows_named(print, change);
    add_name(print, change, change->from);
    add_name(print, change, change->to);
    add_keys(print, change->from);
    add_keys(print, change->to);
    if (change->key == ADJ_GAME_KEY) {
        add_number(print->settings, change->field);
        print->moves_clock |= change->field == ADJ_GAME_TURN || change->field == ADJ_GAME_PHASE ||
                              change->field == ADJ_GAME_OVER;
        print->moves_play |= change->field >= ADJ_GAME_N_FIELDS;
    } else {
        add_key(print, change->key);
        add_number(print->changed, change->key);
        print->changes_armies |= change->kind != &adj_correction_kind;
    }
}

static void add_entry(Footprint *print, const AdjEntry *entry)
{
    add_order(print, entry->order);
    for (guint i = 0; i < entry->summary->len; i++)
        add_message(print, &g_array_index(entry->summary, AdjMessage, i));
    for (guint i = 0; i < entry->lines->len; i++)
        add_message(print, &g_array_index(entry->lines, AdjLine, i).label);
    for (guint i = 0; i < entry->changes->len; i++)
        add_change(print, &g_array_index(entry->changes, AdjChange, i));
    print->follows_rules |= entry->procedure != ADJ_USER;
}

static gboolean overlap(GHashTable *few, GHashTable *many)
{
    GHashTableIter iter;
    gpointer member;
    g_hash_table_iter_init(&iter, few);
    while (g_hash_table_iter_next(&iter, &member, NULL))
        if (g_hash_table_contains(many, member))
            return TRUE;
    return FALSE;
}

/* An order is given again on the books as they then stand. So an entry must go too, not only when it built
 * on what is taken back, but when it would be in the way: it weakened the firer, or ended the phase. And once
 * the clock goes back, all that was done by the later clock goes with it. Notes and corrected charts stay. */
static gboolean rests_on(const AdjEntry *entry, const Footprint *taken)
{
    g_auto(Footprint) later = footprint_new(taken->context);
    add_entry(&later, entry);
    return overlap(later.read, taken->changed) || overlap(later.changed, taken->read) ||
           overlap(later.settings, taken->settings) || overlap(later.names, taken->names) ||
           (taken->shapes_charts && later.needs_shape) ||
           (taken->follows_rules && (later.moves_clock || later.moves_play)) ||
           (taken->moves_clock && (later.follows_rules || later.changes_armies));
}

GArray *adj_mending_reach(const AdjContext *context, guint number)
{
    const AdjHistory *history = context->history;
    GArray *numbers = g_array_new(FALSE, FALSE, sizeof(guint));
    g_auto(Footprint) taken = footprint_new(context);
    for (guint later = number; later <= adj_history_cursor(history); later++) {
        const AdjEntry *entry = adj_history_entry(history, later - 1);
        if (later == number || (adj_history_stands(history, later - 1) && rests_on(entry, &taken))) {
            g_array_append_val(numbers, later);
            add_entry(&taken, entry);
        }
    }
    return numbers;
}

char *adj_mending_line(const AdjContext *context, guint number)
{
    g_autofree char *order = adj_order_of_entry(context, number);
    return g_strdup_printf("%s %u %s", adj_again_procedure.verb, number, order);
}

gboolean adj_mending_changed_result(const AdjEntry *entry)
{
    return has_phrase(entry->warnings, &adj_say_result_changed);
}
