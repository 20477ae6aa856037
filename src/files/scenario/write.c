/* A scenario is written as any rule system can read it. It is then read back and mustered, and whatever the
 * game has that the muster lacks is added for the game's own system alone. */
#include <glib/gi18n-lib.h>

#include "engine/kit/sequence.h"
#include "engine/order/fields.h"
#include "engine/order/lexer.h"
#include "engine/system.h"
#include "files/output.h"
#include "files/scenario/house.h"
#include "files/scenario/read.h"
#include "files/scenario/scenario.h"
#include "model/clock.h"
#include "model/error.h"

/* The attributes that take a mustered record to the game's. */
typedef struct {
    GString *state;
    GString *exact;
} Difference;

/* Its arrays of keys have a place for each of the game's. */
typedef struct {
    const AdjContext *context;
    GString *out;
    GPtrArray *written;      /* the game's records that are in the text */
    AdjKey *file_keys;       /* the game's keys, closed up */
    AdjKey implied_key;      /* that which the next element need not give; or ADJ_NO_KEY */
    GHashTable *cited;       /* the keys that an <exact> holds */
    GHashTable *own_trains;  /* those that the system would make itself; NULL while all trains are left out */
    AdjSetup *mustered;      /* of the last text that was read back, or NULL */
    AdjKey *twins;           /* that setup's keys */
    GHashTable *differences; /* from a record to its Difference, once that is known */
    gboolean is_complete;    /* the system would add units that the game does not have */
} Writer;

static void open_element(const Writer *writer, int depth, const char *name, gboolean is_for_system)
{
    g_string_append_printf(writer->out, "%*s<%s", 2 * depth, "", name);
    adj_xml_append_attribute(writer->out, "rules", is_for_system ? writer->context->system->id : NULL);
}

static void open_record(Writer *writer, int depth, const char *name, const AdjRecord *record,
                        gboolean is_for_system)
{
    AdjKey key = writer->file_keys[record->key];
    gboolean gives_key =
        key != writer->implied_key || g_hash_table_contains(writer->cited, GUINT_TO_POINTER(record->key));

    adj_records_add(writer->written, record);
    open_element(writer, depth, name, is_for_system);
    if (gives_key)
        g_string_append_printf(writer->out, " key=\"%u\"", key);
    /* The next unit cannot go by a key that other systems will not read. */
    writer->implied_key = gives_key && is_for_system && record->who != ADJ_WHO_OTHER ? ADJ_NO_KEY : key + 1;
}

/* As the order `set` takes it. The caller frees it. */
static char *spell(const Writer *writer, const AdjField *field, AdjValue value)
{
    g_autofree char *text = adj_field_to_text(writer->context, field, value);

    /* A bare 120 would be read as a time. */
    if (field->type == ADJ_TYPE_TURN && value.type == ADJ_VALUE_NUMBER)
        return g_strconcat("turn ", text, NULL);
    return field->flags & ADJ_FIELD_LIST ? g_steal_pointer(&text)
                                         : adj_lex_unquote(text, text + strlen(text));
}

static void write_value(const Writer *writer, const AdjField *field, AdjValue value)
{
    g_autofree char *text = spell(writer, field, value);

    adj_xml_append_attribute(writer->out, field->id, text);
}

static void write_field(const Writer *writer, const AdjRecord *record, guint field)
{
    if (adj_record_has(record, field) && adj_field_applies(record, field))
        write_value(writer, adj_kind_field(record->kind, field), adj_record_get(record, field));
}

static void write_time(const Writer *writer, const AdjField *field, int minutes)
{
    g_autofree char *text = adj_clock_to_text((minutes + ADJ_MINUTES_A_DAY) % ADJ_MINUTES_A_DAY);

    adj_xml_append_attribute(writer->out, field->id, text);
}

static void difference_free(gpointer data)
{
    Difference *difference = data;

    g_string_free(difference->state, TRUE);
    g_string_free(difference->exact, TRUE);
    g_free(difference);
}

static gboolean reads_back(const Writer *writer, const AdjRecord *record, guint field, const char *text)
{
    g_autofree AdjRecord *copy = adj_record_copy(record);
    AdjValue value;

    if (!adj_field_applies(record, field) ||
        !adj_field_parse(writer->context, adj_kind_field(record->kind, field), text, &value, NULL))
        return FALSE;
    adj_record_set(copy, field, value);
    return adj_value_equal(adj_record_get(copy, field), adj_record_get(record, field));
}

/* A value is written for people to read wherever that gives it back unchanged. */
static void add_to_difference(const Writer *writer, const AdjRecord *record, guint index,
                              Difference *difference)
{
    const AdjField *field = adj_kind_field(record->kind, index);
    AdjValue value = adj_record_get(record, index);
    g_autofree char *text = spell(writer, field, adj_field_value(record, index));

    if (reads_back(writer, record, index, text)) {
        adj_xml_append_attribute(difference->state, field->id, text);
        return;
    }
    g_autofree char *exact = adj_value_encode(adj_value_with_keys(value, writer->file_keys));
    adj_xml_append_attribute(difference->exact, field->id, exact);
    for (guint i = 0; i < adj_list_length(value); i++)
        g_hash_table_add(writer->cited, GUINT_TO_POINTER(adj_value_key(adj_list_item(value, i))));
}

static void find_difference(const Writer *writer, const AdjRecord *record)
{
    gboolean musters_empty = adj_record_is_bookkeeping(record);
    const AdjRecord *twin = adj_state_get(writer->mustered->state, writer->twins[record->key]);
    Difference *difference = g_new(Difference, 1);

    *difference = (Difference){g_string_new(NULL), g_string_new(NULL)};
    for (guint i = 0; i < adj_kind_n_fields(record->kind); i++) {
        AdjValue ours = adj_value_with_keys(adj_record_get(record, i), writer->twins);
        gboolean differs =
            musters_empty ? adj_record_has(record, i) : !adj_value_equal(ours, adj_record_get(twin, i));

        if (differs && adj_scenario_is_state(record, i))
            add_to_difference(writer, record, i, difference);
    }
    if (difference->state->len > 0 || difference->exact->len > 0)
        g_hash_table_insert(writer->differences, ADJ_BORROWED(record), difference);
    else
        difference_free(difference);
}

static void write_attributes_in(const Writer *writer, int depth, const char *name, const GString *attributes)
{
    if (attributes->len == 0)
        return;
    open_element(writer, depth, name, TRUE);
    g_string_append_printf(writer->out, "%s/>\n", attributes->str);
}

static void write_difference(const Writer *writer, int depth, const AdjRecord *record)
{
    const Difference *difference = g_hash_table_lookup(writer->differences, record);

    if (difference == NULL)
        return;
    write_attributes_in(writer, depth, "state", difference->state);
    write_attributes_in(writer, depth, "exact", difference->exact);
}

/* A regiment that was given only in figures, or has no strength, still needs men, for a system that counts
 * them otherwise. */
static void write_men(const Writer *writer, const AdjRecord *unit)
{
    const AdjField *field = &adj_unit_fields[ADJ_UNIT_MEN];
    const AdjCell *each =
        adj_charts_cell(writer->context->charts, "arms", adj_record_text(unit, ADJ_UNIT_ARM), "men");
    int estimate = MAX(adj_record_int(unit, ADJ_UNIT_FULL_STRENGTH), 1) * adj_cell_int(each);

    if ((unit->who & ADJ_WHO_REGIMENT) && adj_record_int(unit, ADJ_UNIT_MEN) == 0)
        write_value(writer, field, adj_int(CLAMP(estimate, 1, field->max)));
    else
        write_field(writer, unit, ADJ_UNIT_MEN);
}

static void write_unit_attributes(const Writer *writer, const AdjRecord *unit)
{
    static const guint as_they_are[] = {ADJ_UNIT_GUNS, ADJ_UNIT_GRADE, ADJ_UNIT_RATING, ADJ_UNIT_COVER,
                                        ADJ_UNIT_PLAYER};
    const AdjRecord *with = adj_state_get(writer->context->state, adj_record_key(unit, ADJ_UNIT_ATTACHED));

    write_field(writer, unit, ADJ_UNIT_LABEL);
    write_field(writer, unit, ADJ_NAME);
    if (unit->who != ADJ_WHO_INFANTRY)
        write_field(writer, unit, ADJ_UNIT_ARM);
    write_men(writer, unit);
    if (!adj_record_has(unit, ADJ_UNIT_GUNS))
        write_field(writer, unit, ADJ_UNIT_WEAPON);
    for (size_t i = 0; i < G_N_ELEMENTS(as_they_are); i++)
        write_field(writer, unit, as_they_are[i]);
    if (with != NULL && with->who != ADJ_WHO_TRAIN)
        write_field(writer, unit, ADJ_UNIT_ATTACHED);
    /* Systems differ in the length of a turn. */
    if (adj_record_has(unit, ADJ_UNIT_ARRIVES))
        write_time(writer, &adj_unit_fields[ADJ_UNIT_ARRIVES],
                   adj_sequence_time_of(writer->context, adj_record_int(unit, ADJ_UNIT_ARRIVES)));
}

static void write_branch(Writer *writer, const AdjRecord *record, int depth);

/* Ends the opening tag, and writes all that stands inside the element. */
static void close_record(Writer *writer, int depth, const char *name, const AdjRecord *record)
{
    g_autoptr(GPtrArray) children = adj_army_children(writer->context->state, record);

    if (children->len == 0 && !g_hash_table_contains(writer->differences, record)) {
        g_string_append(writer->out, "/>\n");
        return;
    }
    g_string_append(writer->out, ">\n");
    write_difference(writer, depth + 1, record);
    for (guint i = 0; i < children->len; i++)
        write_branch(writer, adj_records_get(children, i), depth + 1);
    g_string_append_printf(writer->out, "%*s</%s>\n", 2 * depth, "", name);
}

static void write_branch(Writer *writer, const AdjRecord *record, int depth)
{
    if (record->who == ADJ_WHO_TRAIN && writer->own_trains == NULL)
        return;
    gboolean is_unit = (record->who & ADJ_WHO_UNIT) != 0;
    const char *element = is_unit ? "unit" : adj_record_text(record, ADJ_FORMATION_LEVEL);

    open_record(writer, depth, element, record,
                record->who == ADJ_WHO_TRAIN && g_hash_table_contains(writer->own_trains, record));
    if (is_unit)
        write_unit_attributes(writer, record);
    else
        write_field(writer, record, ADJ_NAME);
    if (record->who == ADJ_WHO_SIDE)
        write_field(writer, record, ADJ_FORMATION_BRIEFING);
    close_record(writer, depth, element, record);
}

static void write_root(const Writer *writer, const AdjRecord *game)
{
    g_string_printf(writer->out,
                    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<adjutant-scenario format=\"%d\"",
                    ADJ_SCENARIO_FORMAT);
    write_field(writer, game, ADJ_NAME);
    if (adj_record_has(game, ADJ_GAME_DATE))
        write_value(writer, &adj_game_fields[ADJ_GAME_DATE],
                    adj_sequence_date(writer->context, adj_sequence_day_of(writer->context, 1)));
    write_time(writer, &adj_game_fields[ADJ_GAME_TIME], adj_sequence_time_of(writer->context, 1));
    write_field(writer, game, ADJ_GAME_FIRST);
    write_field(writer, game, ADJ_GAME_OPEN);
    if (adj_record_has(game, ADJ_GAME_LAST_TURN)) /* its last minute, so that shorter turns fill it */
        write_time(writer, &adj_game_fields[ADJ_GAME_LAST_TURN],
                   adj_sequence_time_of(writer->context, adj_record_int(game, ADJ_GAME_LAST_TURN) + 1) - 1);
    if (writer->is_complete)
        adj_xml_append_attribute(writer->out, "complete", writer->context->system->id);
    g_string_append(writer->out, ">\n");
}

/* Values that he has put in no named book stay his own. */
static void write_book(const Writer *writer)
{
    if (!adj_record_has(adj_state_game(writer->context->state), ADJ_GAME_BOOK))
        return;

    g_autoptr(AdjOwnBook) book = adj_own_book_of_game(writer->context);
    adj_own_book_to_xml(book, writer->out);
}

static void write_house_rules(const Writer *writer)
{
    g_autoptr(GArray) house = adj_scenario_house_of(writer->context);

    for (guint i = 0; i < house->len; i++) {
        open_element(writer, 1, "house", TRUE);
        adj_xml_append_attribute(writer->out, "id", g_array_index(house, AdjPatch, i).id);
        adj_xml_append_attribute(writer->out, "value", g_array_index(house, AdjPatch, i).value);
        g_string_append(writer->out, "/>\n");
    }
}

static void write_choices(const Writer *writer, const AdjRecord *game)
{
    const AdjCharts *charts = writer->context->charts;
    AdjValue usual = adj_default_switches(writer->context->base_charts);
    const AdjHeading *usual_scale =
        adj_chart_next_row(adj_charts_get(writer->context->base_charts, "scales"), NULL);

    if (usual_scale != NULL && !adj_record_is(game, ADJ_GAME_SCALE, usual_scale->name)) {
        open_element(writer, 1, "set", TRUE);
        write_field(writer, game, ADJ_GAME_SCALE);
        g_string_append(writer->out, "/>\n");
    }
    for (guint i = 0; i < charts->switches->len; i++) {
        const char *id = g_array_index(charts->switches, AdjSwitch, i).id;
        gboolean on = adj_list_contains(adj_record_get(game, ADJ_GAME_SWITCHES), adj_word(id));

        if (on == adj_list_contains(usual, adj_word(id)))
            continue;
        open_element(writer, 1, "switch", TRUE);
        adj_xml_append_attribute(writer->out, "id", id);
        adj_xml_append_attribute(writer->out, "on", on ? "yes" : "no");
        g_string_append(writer->out, "/>\n");
    }
}

static void write_briefing(const Writer *writer, const char *briefing)
{
    g_auto(GStrv) paragraphs = g_strsplit(briefing != NULL ? briefing : "", "\n\n", -1);

    for (guint i = 0; paragraphs[i] != NULL; i++) {
        g_autofree char *element = g_markup_printf_escaped("  <briefing>%s</briefing>\n", paragraphs[i]);

        g_string_append(writer->out, element);
    }
}

static void write_objective(Writer *writer, const AdjRecord *objective)
{
    open_record(writer, 1, objective->kind->id, objective, FALSE);
    for (guint field = 0; field < adj_kind_n_fields(objective->kind); field++)
        write_field(writer, objective, field);
    close_record(writer, 1, objective->kind->id, objective);
}

/* All that it holds is in its difference. It may name a train, so it is left out while they are. */
static void write_bookkeeping(Writer *writer, const AdjRecord *record)
{
    if (writer->own_trains == NULL)
        return;
    open_record(writer, 1, "record", record, TRUE);
    adj_xml_append_attribute(writer->out, "kind", record->kind->id);
    close_record(writer, 1, "record", record);
}

static void compose(Writer *writer)
{
    const AdjState *state = writer->context->state;
    const AdjRecord *game = adj_state_game(state);

    g_ptr_array_set_size(writer->written, 0);
    writer->implied_key = ADJ_GAME_KEY + 1;
    write_root(writer, game);
    write_book(writer);
    write_house_rules(writer);
    write_choices(writer, game);
    write_difference(writer, 1, game);
    write_briefing(writer, adj_record_text(game, ADJ_GAME_BRIEFING));
    for (const AdjRecord *objective = NULL;
         (objective = adj_state_next(state, objective, ADJ_WHO_OBJECTIVE));)
        write_objective(writer, objective);
    for (const AdjRecord *side = NULL; (side = adj_state_next(state, side, ADJ_WHO_SIDE));)
        write_branch(writer, side, 1);
    for (const AdjRecord *other = NULL; (other = adj_state_next(state, other, ADJ_WHO_OTHER));) {
        if (adj_record_is_bookkeeping(other))
            write_bookkeeping(writer, other);
    }
    g_string_append(writer->out, "</adjutant-scenario>\n");
}

/* The records that were read stand in the same order as the game's. */
static gboolean pair_records(const Writer *writer, AdjKey first, GError **error)
{
    if (first + writer->written->len != writer->mustered->first_mustered)
        return adj_fail(error, "%s",
                        _("Two formations in one place have the same name. Rename one of them."));
    adj_records_sort(writer->written);
    writer->twins[ADJ_GAME_KEY] = ADJ_GAME_KEY;
    for (guint i = 0; i < writer->written->len; i++)
        writer->twins[adj_records_get(writer->written, i)->key] = first + i;
    return TRUE;
}

static gboolean compose_and_muster(Writer *writer, GError **error)
{
    compose(writer);
    g_clear_pointer(&writer->mustered, adj_setup_free);
    writer->mustered = adj_setup_new(writer->context->system, writer->context->base_charts);

    g_autoptr(GArray) usual = adj_state_layer(writer->context->state, ADJ_LAYER_USUAL);
    g_autoptr(GArray) house = adj_state_layer(writer->context->state, ADJ_LAYER_HOUSE);
    g_autoptr(GBytes) bytes = g_bytes_new_static(writer->out->str, writer->out->len);
    g_autoptr(xmlDoc) document = adj_xml_parse(bytes, error);
    /* The house rules are laid now, so that reading them makes no record before the armies'. */
    if (document == NULL || !adj_setup_patches(writer->mustered, usual, error) ||
        !adj_setup_house(writer->mustered, house, error))
        return FALSE;
    AdjKey first = adj_state_next_key(writer->mustered->state);
    return adj_scenario_read(xmlDocGetRootElement(document), writer->mustered, error) &&
           adj_setup_muster(writer->mustered, error) && pair_records(writer, first, error);
}

/* The game's trains that a muster without any has made again. */
static void find_own_trains(const Writer *writer, GHashTable *own)
{
    const AdjState *state = writer->context->state;

    for (const AdjRecord *train = NULL; (train = adj_state_next(state, train, ADJ_WHO_TRAIN));) {
        AdjKey owner = writer->twins[adj_record_key(train, ADJ_PARENT)];
        g_autoptr(GPtrArray) made =
            adj_state_referrers(writer->mustered->state, owner, ADJ_WHO_TRAIN, ADJ_PARENT);

        if (made->len > 0 && adj_records_get(made, 0)->folded_name == train->folded_name)
            g_hash_table_add(own, ADJ_BORROWED(train));
    }
}

/* Those of the bookkeeping, or those of all else that was mustered. */
static void find_differences(const Writer *writer, gboolean of_bookkeeping)
{
    const AdjState *state = writer->context->state;

    for (AdjKey key = ADJ_GAME_KEY; key < adj_state_next_key(state); key++) {
        const AdjRecord *record = adj_state_get(state, key);

        if (writer->file_keys[key] != ADJ_NO_KEY && adj_record_is_bookkeeping(record) == of_bookkeeping)
            find_difference(writer, record);
    }
}

/* The last muster proves that the file can be played. */
static gboolean compose_in_full(Writer *writer, GHashTable *own_trains, GError **error)
{
    if (!compose_and_muster(writer, error))
        return FALSE;
    find_own_trains(writer, own_trains);
    writer->own_trains = own_trains;
    find_differences(writer, TRUE);
    if (!compose_and_muster(writer, error))
        return FALSE;
    find_differences(writer, FALSE);
    writer->is_complete = writer->mustered->first_mustered < adj_state_next_key(writer->mustered->state);
    return compose_and_muster(writer, error);
}

/* The caller frees them. */
static AdjKey *close_up_keys(const AdjState *state)
{
    AdjKey *keys = g_new0(AdjKey, adj_state_next_key(state));
    AdjKey next = ADJ_GAME_KEY;

    for (AdjKey key = ADJ_GAME_KEY; key < adj_state_next_key(state); key++) {
        const AdjRecord *record = adj_state_get(state, key);

        if (record != NULL && (record->who != ADJ_WHO_OTHER || adj_record_is_bookkeeping(record)))
            keys[key] = next++;
    }
    return keys;
}

gboolean adj_scenario_write(const AdjContext *context, const char *path, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GPtrArray) written = g_ptr_array_new();
    g_autofree AdjKey *file_keys = close_up_keys(context->state);
    g_autofree AdjKey *twins = g_new0(AdjKey, adj_state_next_key(context->state));
    g_autoptr(GHashTable) cited = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) own_trains = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) differences = g_hash_table_new_full(NULL, NULL, NULL, difference_free);
    Writer writer = {
        context, text, written, file_keys, .cited = cited, .twins = twins, .differences = differences};
    gboolean is_composed = compose_in_full(&writer, own_trains, error);

    adj_setup_free(writer.mustered);
    return is_composed && adj_output_write(path, ADJ_OUTPUT_SCENARIO, text->str, text->len, error);
}
