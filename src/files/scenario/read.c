#include "files/scenario/read.h"

#include <glib/gi18n-lib.h>

#include "engine/order/fields.h"
#include "engine/system.h"
#include "files/game/soundness.h"
#include "files/scenario/house.h"
#include "files/scenario/keys.h"
#include "files/scenario/words.h"
#include "model/error.h"
#include "model/limits.h"
#include "model/text.h"

/* A field that must wait for the whole file: it may name another record, or is a turn given as a time. */
typedef struct {
    const xmlNode *node;
    const char *text;
    AdjKey key;
    guint field;
} Deferred;

typedef struct {
    AdjSetup *setup;
    GArray *deferred; /* Deferred */
    GArray *kept;     /* Deferred, with only the node and key of each <record> */
    AdjScenarioKeys *keys;
    GHashTable *objectives; /* their folded names */
    GHashTable *noticed;    /* the notices that have been given */
    gboolean substitutes;   /* from format 2, which travels between systems, an unknown grade is no mistake */
} Reader;

GStrv adj_scenario_rules(const xmlNode *node)
{
    const char *rules = adj_xml_attribute(node, "rules");
    g_autofree char *clean = adj_text_clean(rules != NULL ? rules : "");

    return g_strsplit(clean, " ", -1);
}

static gboolean serves_system(const Reader *reader, const xmlNode *node)
{
    g_auto(GStrv) rules = adj_scenario_rules(node);

    return rules[0] == NULL ||
           g_strv_contains((const char *const *) rules, reader->setup->context.system->id);
}

/* The first element at or after `node` that serves the system in play. */
static const xmlNode *next_element(const Reader *reader, const xmlNode *node)
{
    while (node != NULL && (node->type != XML_ELEMENT_NODE || !serves_system(reader, node)))
        node = node->next;
    return node;
}

static gboolean fail_with(const xmlNode *node, const GError *cause, GError **error)
{
    adj_xml_fail(node, error, "%s", cause->message);
    if (error != NULL)
        (*error)->code = cause->code;
    return FALSE;
}

static gboolean holds_state(const xmlNode *node)
{
    return adj_xml_is(node, "state") || adj_xml_is(node, "exact");
}

/* Nothing is mustered for bookkeeping, so its state need not wait. */
static void put(Reader *reader, const xmlNode *node, AdjKey key, guint field, AdjValue value)
{
    if (holds_state(node) && !adj_record_is_bookkeeping(adj_state_get(reader->setup->state, key)))
        adj_setup_amend(reader->setup, key, field, value);
    else
        adj_state_set(reader->setup->state, key, field, value);
}

static gboolean set_field(Reader *reader, const xmlNode *node, AdjKey key, guint index, const char *text,
                          GError **error)
{
    const AdjField *field = adj_kind_field(adj_state_get(reader->setup->state, key)->kind, index);
    g_autoptr(GError) cause = NULL;
    AdjValue value;

    if (!adj_field_parse(&reader->setup->context, field, text, &value, &cause) &&
        !(reader->substitutes &&
          adj_scenario_substitute(reader->setup, reader->noticed, field, text, &value)))
        return adj_xml_fail(node, error, "%s: %s", field->id, cause->message);
    put(reader, node, key, index, value);
    return TRUE;
}

static gboolean set_exactly(Reader *reader, const Deferred *later, GError **error)
{
    const AdjField *field =
        adj_kind_field(adj_state_get(reader->setup->state, later->key)->kind, later->field);
    g_autoptr(GError) cause = NULL;
    AdjValue value;

    if (!adj_value_decode(later->text, &value) || !adj_scenario_keys_resolve(reader->keys, &value))
        return adj_xml_fail(later->node, error, _("The field “%s” cannot hold “%s”."), field->id,
                            later->text);
    if (value.type == ADJ_VALUE_TEXT && strlen(value.text) > ADJ_MAX_TEXT_BYTES)
        return adj_xml_fail(later->node, error, _("The text is longer than the limit of %d bytes."),
                            ADJ_MAX_TEXT_BYTES);
    if (!adj_value_check(&reader->setup->context, field, value, &cause))
        return fail_with(later->node, cause, error);
    put(reader, later->node, later->key, later->field, value);
    return TRUE;
}

static gboolean set_deferred(Reader *reader, const Deferred *later, GError **error)
{
    if (adj_xml_is(later->node, "exact"))
        return set_exactly(reader, later, error);
    return set_field(reader, later->node, later->key, later->field, later->text, error);
}

/* These follow from the file's shape, or have an element of their own. */
static gboolean is_structural(const AdjRecord *record, guint field)
{
    if (record->who == ADJ_WHO_GAME)
        return field == ADJ_PARENT || field == ADJ_GAME_SWITCHES || field == ADJ_GAME_BRIEFING ||
               field == ADJ_GAME_BOOK;
    if (record->who & ADJ_WHO_FORMATION)
        return field == ADJ_PARENT || field == ADJ_FORMATION_LEVEL;
    return (record->who & ADJ_WHO_UNIT) && field == ADJ_PARENT;
}

gboolean adj_scenario_is_state(const AdjRecord *record, guint field)
{
    if (record->who == ADJ_WHO_OTHER)
        return TRUE;
    if (field == ADJ_NAME || is_structural(record, field))
        return FALSE;
    if (record->who == ADJ_WHO_GAME)
        return field != ADJ_GAME_SCALE;
    return !(record->who & ADJ_WHO_UNIT) || (field != ADJ_UNIT_ARM && field != ADJ_UNIT_LABEL);
}

static gboolean read_attribute(Reader *reader, const xmlNode *node, AdjKey key, const char *id,
                               GError **error)
{
    const AdjRecord *record = adj_state_get(reader->setup->state, key);
    const char *text = adj_xml_attribute(node, id);
    guint field = 0;

    if (text == NULL || !adj_kind_find_field(record->kind, id, &field) || is_structural(record, field) ||
        (holds_state(node) && !adj_scenario_is_state(record, field)))
        return adj_xml_fail(node, error, _("<%s> has no attribute “%s”."), (const char *) node->name, id);

    Deferred later = {node, text, key, field};
    if (adj_xml_is(node, "exact")) {
        g_array_append_val(reader->deferred, later);
        return TRUE;
    }
    /* A scenario may serve other rules too, which have a use for it. */
    if (adj_text_lists(record->kind->unused, adj_kind_field(record->kind, field)->id))
        return TRUE;
    if (!adj_field_applies(record, field))
        return adj_xml_fail(node, error, _("“%s” does not apply to %s."), id, adj_record_name(record));
    if (key == ADJ_GAME_KEY && field == ADJ_GAME_SCALE)
        return TRUE; /* read_choices() has it */

    AdjType type = adj_kind_field(record->kind, field)->type;
    if (type != ADJ_TYPE_WHO && type != ADJ_TYPE_TURN)
        return set_field(reader, node, key, field, text, error);
    g_array_append_val(reader->deferred, later);
    return TRUE;
}

static gboolean is_about_the_file(const xmlNode *node, const char *id)
{
    if (g_str_equal(id, "rules"))
        return TRUE;
    if (node->parent->type == XML_DOCUMENT_NODE)
        return adj_text_lists("format summary complete", id);
    if (adj_xml_is(node, "set") || holds_state(node))
        return FALSE;
    return g_str_equal(id, "key") || (adj_xml_is(node, "record") && g_str_equal(id, "kind"));
}

static gboolean read_attributes(Reader *reader, const xmlNode *node, AdjKey key, GError **error)
{
    for (const xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next) {
        const char *id = (const char *) attribute->name;

        if (!is_about_the_file(node, id) && !read_attribute(reader, node, key, id, error))
            return FALSE;
    }
    return TRUE;
}

/* The last word of the file on the scale and on each switch. */
typedef struct {
    const xmlNode *scale_node;
    const char *scale;
    GHashTable *switches; /* from an id to its <switch> */
} Choices;

static gboolean note_scale(const Reader *reader, const xmlNode *node, Choices *choices, GError **error)
{
    const AdjField *field = &adj_game_fields[ADJ_GAME_SCALE];

    for (const xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next) {
        const char *id = (const char *) attribute->name;
        const char *text = adj_text_same_id(id, field->id) ? adj_xml_attribute(node, id) : NULL;
        g_autoptr(GError) cause = NULL;
        AdjValue scale;

        if (text == NULL)
            continue;
        if (!adj_field_parse(&reader->setup->context, field, text, &scale, &cause))
            return adj_xml_fail(node, error, "%s: %s", adj_translate(field->label), cause->message);
        choices->scale_node = node;
        choices->scale = scale.text;
    }
    return TRUE;
}

static gboolean note_switch(const Reader *reader, const xmlNode *node, Choices *choices, GError **error)
{
    static const char *const known[] = {"id", "on", "rules", NULL};
    const char *id = adj_xml_attribute(node, "id");
    const char *on = adj_xml_attribute(node, "on");
    g_autoptr(GError) cause = NULL;

    if (!adj_xml_check_attributes(node, known, error))
        return FALSE;
    if (id == NULL || on == NULL || (!g_str_equal(on, "yes") && !g_str_equal(on, "no")))
        return adj_xml_fail(node, error, _("A <switch> needs an id, and on=\"yes\" or on=\"no\"."));

    const char *found = adj_setup_find_switch(reader->setup, id, &cause);
    if (found == NULL)
        return fail_with(node, cause, error);
    g_hash_table_insert(choices->switches, ADJ_BORROWED(found), ADJ_BORROWED(node));
    return TRUE;
}

static gboolean make_choices(AdjSetup *setup, const Choices *choices, GError **error)
{
    const GArray *switches = setup->base_charts->switches;
    g_autoptr(GError) cause = NULL;

    if (choices->scale != NULL && !adj_setup_scale(setup, choices->scale, &cause))
        return fail_with(choices->scale_node, cause, error);
    for (guint i = 0; i < switches->len; i++) {
        const char *id = g_array_index(switches, AdjSwitch, i).id;
        const xmlNode *node = g_hash_table_lookup(choices->switches, id);

        if (node != NULL &&
            !adj_setup_switch(setup, id, g_str_equal(adj_xml_attribute(node, "on"), "yes"), &cause))
            return fail_with(node, cause, error);
    }
    return TRUE;
}

/* Each choice makes the charts afresh, which is slow. So each is made once, before the rest is read. */
static gboolean read_choices(Reader *reader, const xmlNode *root, GError **error)
{
    g_autoptr(GHashTable) switches = g_hash_table_new(g_str_hash, g_str_equal);
    Choices choices = {.switches = switches};

    if (!note_scale(reader, root, &choices, error))
        return FALSE;
    for (const xmlNode *child = next_element(reader, root->children); child != NULL;
         child = next_element(reader, child->next)) {
        if (adj_xml_is(child, "set") && !note_scale(reader, child, &choices, error))
            return FALSE;
        if (adj_xml_is(child, "switch") && !note_switch(reader, child, &choices, error))
            return FALSE;
    }
    return make_choices(reader->setup, &choices, error);
}

/* The armies may name a row that they add, so they come before all else. */
static gboolean read_house_rules(Reader *reader, const xmlNode *root, GError **error)
{
    g_autoptr(GArray) house = adj_patches_new();
    g_autoptr(GError) cause = NULL;
    const xmlNode *first = NULL;

    for (const xmlNode *child = next_element(reader, root->children); child != NULL;
         child = next_element(reader, child->next)) {
        if (!adj_xml_is(child, "house"))
            continue;
        if (!adj_scenario_house_note(child, house, error))
            return FALSE;
        if (first == NULL)
            first = child;
    }
    return adj_scenario_house_lay(reader->setup, house, &cause) || fail_with(first, cause, error);
}

/* Adds a paragraph to the game's briefing, or to a side's private one. */
static gboolean read_briefing(Reader *reader, const xmlNode *node, AdjKey key, GError **error)
{
    static const char *const known[] = {"rules", NULL};

    if (!adj_xml_check_attributes(node, known, error))
        return FALSE;

    xmlChar *content = xmlNodeGetContent(node);
    g_autofree char *paragraph = adj_text_clean((const char *) content);
    xmlFree(content);

    guint field = key == ADJ_GAME_KEY ? (guint) ADJ_GAME_BRIEFING : (guint) ADJ_FORMATION_BRIEFING;
    const char *before = adj_record_text(adj_state_get(reader->setup->state, key), field);
    g_autofree char *briefing = before ? g_strjoin("\n\n", before, paragraph, NULL) : g_strdup(paragraph);
    if (strlen(briefing) > ADJ_MAX_TEXT_BYTES)
        return adj_xml_fail(node, error, _("A briefing can be at most %d bytes long."), ADJ_MAX_TEXT_BYTES);
    adj_state_set(reader->setup->state, key, field, adj_text(briefing));
    return TRUE;
}

static AdjKey make_unit(Reader *reader, const xmlNode *node, AdjKey parent, const char *name, GError **error)
{
    const AdjField *field = &adj_unit_fields[ADJ_UNIT_ARM];
    const char *text = adj_xml_attribute(node, field->id);
    g_autoptr(GError) cause = NULL;
    AdjKey key = adj_setup_unit(reader->setup, parent, ADJ_INFANTRY, name, &cause);

    if (key == ADJ_NO_KEY) {
        fail_with(node, cause, error);
        return ADJ_NO_KEY;
    }
    /* The arm comes first, as it decides which other fields the unit has. */
    return text == NULL || set_field(reader, node, key, ADJ_UNIT_ARM, text, error) ? key : ADJ_NO_KEY;
}

/* The level that the element is named after, or -1. */
static int level_of(const xmlNode *node)
{
    const AdjChoice *levels = adj_formation_fields[ADJ_FORMATION_LEVEL].choices;

    for (int level = 0; levels[level].id != NULL; level++) {
        if (adj_xml_is(node, levels[level].id))
            return level;
    }
    return -1;
}

static gboolean belongs_in(const xmlNode *node, const AdjRecord *parent)
{
    if (parent->who == ADJ_WHO_GAME)
        return level_of(node) == ADJ_SIDE;
    if (!(parent->who & ADJ_WHO_FORMATION))
        return FALSE;
    return adj_xml_is(node, "unit") || level_of(node) > level_of(node->parent);
}

static gboolean fail_to_belong(const xmlNode *node, GError **error)
{
    return adj_xml_fail(node, error, _("<%s> does not belong inside <%s>."), (const char *) node->name,
                        (const char *) node->parent->name);
}

static gboolean check_childless(const Reader *reader, const xmlNode *node, GError **error)
{
    const xmlNode *child = next_element(reader, node->children);

    return child == NULL || fail_to_belong(child, error);
}

static AdjKey make_record(Reader *reader, const xmlNode *node, AdjKey parent, GError **error)
{
    const char *given = adj_xml_attribute(node, "name");
    g_autofree char *name = adj_text_clean(given != NULL ? given : "");

    if (!belongs_in(node, adj_state_get(reader->setup->state, parent)))
        fail_to_belong(node, error);
    else if (*name == '\0')
        adj_xml_fail(node, error, _("<%s> needs a name."), (const char *) node->name);
    else if (adj_xml_is(node, "unit"))
        return make_unit(reader, node, parent, name, error);
    else
        return adj_setup_formation(reader->setup, parent == ADJ_GAME_KEY ? ADJ_NO_KEY : parent,
                                   (AdjLevel) level_of(node), name);
    return ADJ_NO_KEY;
}

static gboolean read_record(Reader *reader, const xmlNode *node, AdjKey key, GError **error);

static gboolean read_objective(Reader *reader, const xmlNode *node, GError **error)
{
    const AdjRecord *objective = adj_state_create(reader->setup->state, &adj_objective_kind);

    if (!read_record(reader, node, objective->key, error))
        return FALSE;
    if (!adj_record_has(objective, ADJ_NAME))
        return adj_xml_fail(node, error, _("<%s> needs a name."), (const char *) node->name);
    if (!g_hash_table_add(reader->objectives, ADJ_BORROWED(objective->folded_name)))
        return adj_xml_fail(node, error, _("There is an objective called “%s” already."),
                            adj_record_name(objective));
    return g_hash_table_size(reader->objectives) <= ADJ_MAX_OBJECTIVES ||
           adj_xml_fail(node, error, _("A game can have at most %d objectives."), ADJ_MAX_OBJECTIVES);
}

static gboolean read_bookkeeping(Reader *reader, const xmlNode *node, GError **error)
{
    const char *given = adj_xml_attribute(node, "kind");
    const char *id = given != NULL ? given : "";
    const AdjKind *kind = adj_system_kind(reader->setup->context.system, id);
    const AdjRecord *record = kind != NULL ? adj_state_create(reader->setup->state, kind) : NULL;

    if (record == NULL || !adj_record_is_bookkeeping(record))
        return adj_xml_fail(node, error, _("A <record> of these rules cannot be of the kind “%s”."), id);
    g_array_append_vals(reader->kept, &(Deferred){node, .key = record->key}, 1);
    return read_record(reader, node, record->key, error);
}

static gboolean read_child(Reader *reader, const xmlNode *node, AdjKey parent, GError **error)
{
    if (adj_xml_is(node, "set") || holds_state(node))
        return check_childless(reader, node, error) && read_attributes(reader, node, parent, error);
    if (parent == ADJ_GAME_KEY && (adj_xml_is(node, "switch") || adj_xml_is(node, "house")))
        return check_childless(reader, node, error);
    if (parent == ADJ_GAME_KEY && adj_xml_is(node, "book"))
        return TRUE; /* the setup was made from it, or from another in its place */
    if (adj_xml_is(node, "briefing") &&
        (adj_state_get(reader->setup->state, parent)->who & (ADJ_WHO_GAME | ADJ_WHO_SIDE)))
        return check_childless(reader, node, error) && read_briefing(reader, node, parent, error);
    if (parent == ADJ_GAME_KEY && adj_xml_is(node, adj_objective_kind.id))
        return read_objective(reader, node, error);
    if (parent == ADJ_GAME_KEY && adj_xml_is(node, "record"))
        return read_bookkeeping(reader, node, error);

    AdjKey key = make_record(reader, node, parent, error);
    return key != ADJ_NO_KEY && read_record(reader, node, key, error);
}

static gboolean read_record(Reader *reader, const xmlNode *node, AdjKey key, GError **error)
{
    if (key != ADJ_GAME_KEY && !adj_scenario_keys_note(reader->keys, node, key, error))
        return FALSE;
    if (!read_attributes(reader, node, key, error))
        return FALSE;
    for (const xmlNode *child = next_element(reader, node->children); child != NULL;
         child = next_element(reader, child->next)) {
        if (!read_child(reader, child, key, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_root(Reader *reader, const xmlNode *root, GError **error)
{
    const char *text = adj_xml_attribute(root, "format");
    guint64 format = 0;

    if (!adj_xml_is(root, "adjutant-scenario") || text == NULL ||
        !g_ascii_string_to_unsigned(text, 10, 1, G_MAXUINT64, &format, NULL))
        return adj_xml_fail(root, error,
                            _("This is not a scenario, which starts with <adjutant-scenario format=\"1\">."));
    if (format > ADJ_SCENARIO_FORMAT) {
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_NEWER,
                    _("This scenario is for a newer version of Adjutant. It is in format %s, and this "
                      "version reads format %d."),
                    text, ADJ_SCENARIO_FORMAT);
        return FALSE;
    }
    reader->substitutes = format > 1;
    reader->setup->is_complete =
        adj_text_lists(adj_xml_attribute(root, "complete"), reader->setup->context.system->id);
    return serves_system(reader, root) ||
           adj_xml_fail(root, error, _("This scenario is not for the rules “%s”. It is for: %s."),
                        reader->setup->context.system->id, adj_xml_attribute(root, "rules"));
}

gboolean adj_scenario_read(const xmlNode *root, AdjSetup *setup, GError **error)
{
    g_autoptr(GArray) deferred = g_array_new(FALSE, FALSE, sizeof(Deferred));
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(Deferred));
    g_autoptr(GHashTable) objectives = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) noticed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Reader reader = {setup, deferred, kept, NULL, objectives, noticed, FALSE};

    if (!read_root(&reader, root, error) || !read_house_rules(&reader, root, error))
        return FALSE;

    g_autoptr(AdjScenarioKeys) keys = adj_scenario_keys_new(adj_state_next_key(setup->state));
    reader.keys = keys;
    if (!read_choices(&reader, root, error) || !read_record(&reader, root, ADJ_GAME_KEY, error))
        return FALSE;
    for (guint i = 0; i < deferred->len; i++) {
        if (!set_deferred(&reader, &g_array_index(deferred, Deferred, i), error))
            return FALSE;
    }
    for (guint i = 0; i < kept->len; i++) {
        const Deferred *record = &g_array_index(kept, Deferred, i);

        if (adj_record_lacks_subject(adj_state_get(setup->state, record->key)))
            return adj_xml_fail(record->node, error, _("This <record> does not say whom it is about."));
    }
    adj_scenario_keys_reorder(keys, setup);
    return TRUE;
}
