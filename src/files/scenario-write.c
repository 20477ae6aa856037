/* A scenario is written as any rule system can read it. It is then read back and mustered, and whatever the
 * game has that the muster lacks is added for the game's own system alone. */
#include <glib/gi18n-lib.h>

#include "engine/fields.h"
#include "engine/lexer.h"
#include "engine/sequence.h"
#include "engine/system.h"
#include "files/output.h"
#include "files/scenario-read.h"
#include "files/scenario.h"
#include "model/clock.h"
#include "model/error.h"

typedef struct {
    const AdjContext *context;
    GString *out;
    GPtrArray *written;     /* the game's records, in the order in which a reader makes them */
    GHashTable *own_trains; /* those that the system would make itself; NULL while all trains are left out */
    AdjSetup *mustered;     /* of the last text that was read back, or NULL */
    GHashTable *twins;      /* for each of the game's records, that setup's */
    gboolean with_state;
} Writer;

static void open_element(const Writer *writer, int depth, const char *name, gboolean is_for_system)
{
    g_string_append_printf(writer->out, "%*s<%s", 2 * depth, "", name);
    adj_xml_append_attribute(writer->out, "rules", is_for_system ? writer->context->system->id : NULL);
}

static void write_value(const Writer *writer, GString *out, const AdjField *field, AdjValue value)
{
    g_autofree char *text = adj_field_to_text(writer->context, field, value);
    g_autofree char *plain =
        field->flags & ADJ_FIELD_LIST ? g_strdup(text) : adj_lex_unquote(text, text + strlen(text));
    /* A bare 120 would be read as a time. */
    g_autofree char *turn = field->type == ADJ_TYPE_TURN && value.type != ADJ_VALUE_NONE
                                ? g_strconcat("turn ", plain, NULL)
                                : NULL;

    adj_xml_append_attribute(out, field->id, turn != NULL ? turn : plain);
}

static void write_field(const Writer *writer, const AdjRecord *record, guint field)
{
    if (adj_record_has(record, field) && adj_field_applies(record, field))
        write_value(writer, writer->out, adj_kind_field(record->kind, field), adj_record_get(record, field));
}

static void write_time(const Writer *writer, const AdjField *field, int minutes)
{
    g_autofree char *text = adj_clock_to_text((minutes + ADJ_MINUTES_A_DAY) % ADJ_MINUTES_A_DAY);

    adj_xml_append_attribute(writer->out, field->id, text);
}

static gboolean is_as_mustered(const Writer *writer, const AdjRecord *record, guint field)
{
    AdjValue ours = adj_record_get(record, field);
    AdjValue theirs = adj_record_get(g_hash_table_lookup(writer->twins, record), field);

    if (adj_kind_field(record->kind, field)->type != ADJ_TYPE_WHO ||
        adj_list_length(ours) != adj_list_length(theirs))
        return adj_value_equal(ours, theirs);
    for (guint i = 0; i < adj_list_length(ours); i++) {
        const AdjRecord *twin = g_hash_table_lookup(
            writer->twins, adj_state_get(writer->context->state, adj_list_item(ours, i).key));

        if (twin == NULL || twin->key != adj_list_item(theirs, i).key)
            return FALSE;
    }
    return TRUE;
}

/* The attributes of the record's <state>. The caller frees them. */
static char *differences(const Writer *writer, const AdjRecord *record)
{
    GString *out = g_string_new(NULL);

    for (guint i = 0; writer->with_state && i < adj_kind_n_fields(record->kind); i++) {
        const AdjField *field = adj_kind_field(record->kind, i);
        AdjValue value = adj_field_value(record, i);
        gboolean can_be_said = value.type != ADJ_VALUE_NONE || (field->flags & ADJ_FIELD_OPTIONAL) ||
                               field->type == ADJ_TYPE_TALLY;

        if (can_be_said && adj_scenario_is_state(record, i) && adj_field_applies(record, i) &&
            !is_as_mustered(writer, record, i))
            write_value(writer, out, field, value);
    }
    return g_string_free(out, FALSE);
}

static void write_state(const Writer *writer, int depth, const char *attributes)
{
    if (*attributes == '\0')
        return;
    open_element(writer, depth, "state", TRUE);
    g_string_append_printf(writer->out, "%s/>\n", attributes);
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
        write_value(writer, writer->out, field, adj_int(CLAMP(estimate, 1, field->max)));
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

static void write_branch(const Writer *writer, const AdjRecord *record, int depth)
{
    if (record->who == ADJ_WHO_TRAIN && writer->own_trains == NULL)
        return;
    gboolean is_unit = (record->who & ADJ_WHO_UNIT) != 0;
    const char *element = is_unit ? "unit" : adj_record_text(record, ADJ_FORMATION_LEVEL);
    g_autoptr(GPtrArray) children = adj_army_children(writer->context->state, record);
    g_autofree char *state = differences(writer, record);

    adj_records_add(writer->written, record);
    open_element(writer, depth, element,
                 record->who == ADJ_WHO_TRAIN && g_hash_table_contains(writer->own_trains, record));
    if (is_unit)
        write_unit_attributes(writer, record);
    else
        write_field(writer, record, ADJ_NAME);
    if (children->len == 0 && *state == '\0') {
        g_string_append(writer->out, "/>\n");
        return;
    }
    g_string_append(writer->out, ">\n");
    write_state(writer, depth + 1, state);
    for (guint i = 0; i < children->len; i++)
        write_branch(writer, adj_records_get(children, i), depth + 1);
    g_string_append_printf(writer->out, "%*s</%s>\n", 2 * depth, "", element);
}

static void write_root(const Writer *writer, const AdjRecord *game)
{
    const AdjSetup *mustered = writer->mustered;

    g_string_printf(writer->out,
                    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<adjutant-scenario format=\"%d\"",
                    ADJ_SCENARIO_FORMAT);
    write_field(writer, game, ADJ_NAME);
    if (adj_record_has(game, ADJ_GAME_DATE))
        write_value(writer, writer->out, &adj_game_fields[ADJ_GAME_DATE],
                    adj_sequence_date(writer->context, adj_sequence_day_of(writer->context, 1)));
    write_time(writer, &adj_game_fields[ADJ_GAME_TIME], adj_sequence_time_of(writer->context, 1));
    write_field(writer, game, ADJ_GAME_FIRST);
    if (adj_record_has(game, ADJ_GAME_LAST_TURN)) /* its last minute, so that shorter turns fill it */
        write_time(writer, &adj_game_fields[ADJ_GAME_LAST_TURN],
                   adj_sequence_time_of(writer->context, adj_record_int(game, ADJ_GAME_LAST_TURN) + 1) - 1);
    if (writer->with_state && mustered->first_mustered < adj_state_next_key(mustered->state))
        adj_xml_append_attribute(writer->out, "complete", writer->context->system->id);
    g_string_append(writer->out, ">\n");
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

static void write_objective(const Writer *writer, const AdjRecord *objective)
{
    adj_records_add(writer->written, objective);
    open_element(writer, 1, objective->kind->id, FALSE);
    for (guint field = 0; field < adj_kind_n_fields(objective->kind); field++)
        write_field(writer, objective, field);
    g_string_append(writer->out, "/>\n");
}

static void compose(const Writer *writer)
{
    const AdjState *state = writer->context->state;
    const AdjRecord *game = adj_state_game(state);
    g_autofree char *clock = differences(writer, game);

    g_ptr_array_set_size(writer->written, 0);
    write_root(writer, game);
    write_choices(writer, game);
    write_state(writer, 1, clock);
    write_briefing(writer, adj_record_text(game, ADJ_GAME_BRIEFING));
    for (const AdjRecord *objective = NULL;
         (objective = adj_state_next(state, objective, ADJ_WHO_OBJECTIVE));)
        write_objective(writer, objective);
    for (const AdjRecord *side = NULL; (side = adj_state_next(state, side, ADJ_WHO_SIDE));)
        write_branch(writer, side, 1);
    g_string_append(writer->out, "</adjutant-scenario>\n");
}

static gboolean pair_records(const Writer *writer, AdjKey first, GError **error)
{
    const AdjState *state = writer->mustered->state;

    if (first + writer->written->len != writer->mustered->first_mustered)
        return adj_fail(error, "%s",
                        _("Two formations in one place have the same name. Rename one of them."));
    g_hash_table_insert(writer->twins, ADJ_BORROWED(adj_state_game(writer->context->state)),
                        ADJ_BORROWED(adj_state_game(state)));
    for (guint i = 0; i < writer->written->len; i++)
        g_hash_table_insert(writer->twins, writer->written->pdata[i],
                            ADJ_BORROWED(adj_state_get(state, first + i)));
    return TRUE;
}

static gboolean compose_and_muster(Writer *writer, GError **error)
{
    compose(writer);
    g_hash_table_remove_all(writer->twins);
    g_clear_pointer(&writer->mustered, adj_setup_free);
    writer->mustered = adj_setup_new(writer->context->system, writer->context->base_charts);

    g_autoptr(GArray) patches = adj_state_patches(writer->context->state);
    g_autoptr(GBytes) bytes = g_bytes_new_static(writer->out->str, writer->out->len);
    g_autoptr(xmlDoc) document = adj_xml_parse(bytes, error);
    if (document == NULL || !adj_setup_patches(writer->mustered, patches, error))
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
        const AdjRecord *owner = g_hash_table_lookup(writer->twins, adj_army_parent(state, train));
        g_autoptr(GPtrArray) made =
            adj_state_referrers(writer->mustered->state, owner->key, ADJ_WHO_TRAIN, ADJ_PARENT);

        if (made->len > 0 && adj_records_get(made, 0)->folded_name == train->folded_name)
            g_hash_table_add(own, ADJ_BORROWED(train));
    }
}

/* The last muster proves that the file can be played. */
static gboolean compose_in_full(Writer *writer, GHashTable *own_trains, GError **error)
{
    if (!compose_and_muster(writer, error))
        return FALSE;
    find_own_trains(writer, own_trains);
    writer->own_trains = own_trains;
    if (!compose_and_muster(writer, error))
        return FALSE;
    writer->with_state = TRUE;
    return compose_and_muster(writer, error);
}

gboolean adj_scenario_write(const AdjContext *context, const char *path, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GPtrArray) written = g_ptr_array_new();
    g_autoptr(GHashTable) twins = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) own_trains = g_hash_table_new(NULL, NULL);
    Writer writer = {context, text, written, .twins = twins};
    gboolean is_composed = compose_in_full(&writer, own_trains, error);

    adj_setup_free(writer.mustered);
    return is_composed && adj_output_write(path, text->str, text->len, error);
}
