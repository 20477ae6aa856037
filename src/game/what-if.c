#include "game/what-if.h"

#include <glib/gi18n-lib.h>

#include "engine/order/fields.h"
#include "engine/order/who.h"
#include "engine/system.h"
#include "model/error.h"
#include "model/text.h"

/* An ordinary regiment and battery of the war, from which each system musters its own strengths. */
enum { USUAL_MEN = 400, USUAL_GUNS = 4 };

typedef struct {
    AdjKey unit;
    AdjKey brigade;
    AdjKey leader;
} Force;

struct AdjWhatIf {
    AdjGame *game;
    AdjWhatIfKind kind;
    GHashTable *said[ADJ_WHAT_IF_N_SIDES]; /* the text given for each attribute, by its id */
    Force forces[ADJ_WHAT_IF_N_SIDES];
};

static const char *const verbs[] = {"fire", "morale", "charge"};

static const AdjChoice arms[] = {
    {"infantry", N_("Infantry")}, {"cavalry", N_("Cavalry")}, {"artillery", N_("Artillery")}, {0}};
static const AdjChoice regiments[] = {{"infantry", N_("Infantry")}, {"cavalry", N_("Cavalry")}, {0}};
static const AdjField attached_field = {"attached", N_("Leader attached"), .type = ADJ_TYPE_FLAG};

/* In the order asked and applied: what comes later may rest on what came before. */
static const char *const usual_attributes[] = {"weapon",    "guns",  "strength",   "grade", "morale",
                                               "formation", "cover", "stragglers", "ammo",  NULL};
static const char never_asked[] = "name id men arrives player removed";

static const AdjField *slot_of(const AdjWhatIf *what_if, const AdjSystem *system, AdjWhatIfSide side)
{
    const AdjProcedure *procedure = adj_system_procedure(system, verbs[what_if->kind]);
    gboolean is_check = what_if->kind == ADJ_WHAT_IF_CHECK;
    if (is_check && side == ADJ_WHAT_IF_ACTOR)
        return NULL;
    AdjRole role = is_check || side == ADJ_WHAT_IF_ACTOR ? ADJ_ROLE_ACTOR : ADJ_ROLE_TARGET;
    return &procedure->slots[adj_procedure_slot_for(procedure, role)].field;
}

static AdjField arm_field(const AdjField *slot)
{
    return (AdjField){"arm", N_("Arm"), ADJ_TYPE_WORD,
                      .choices = !slot || (slot->takes & ADJ_WHO_ARTILLERY) ? arms : regiments};
}

static void add_attribute(GArray *attributes, const AdjContext *context, const AdjRecord *record, guint index,
                          gboolean is_rare)
{
    AdjAttribute attribute = {*adj_kind_field(record->kind, index), adj_field_value(record, index), record,
                              is_rare};
    if (attribute.field.type == ADJ_TYPE_WHO || adj_text_lists(never_asked, attribute.field.id) ||
        !adj_field_is_shown(context, record, index))
        return;
    for (guint i = 0; i < attributes->len; i++)
        if (g_str_equal(g_array_index(attributes, AdjAttribute, i).field.id, attribute.field.id))
            return;
    if (record->who == ADJ_WHO_LEADER && index == ADJ_UNIT_RATING)
        attribute.field.label = N_("Leader’s rating");
    if (g_str_equal(attribute.field.id, "strength"))
        attribute.field.min = 1;
    g_array_append_val(attributes, attribute);
}

static GArray *list_attributes(const AdjWhatIf *what_if, const AdjContext *context, AdjWhatIfSide side)
{
    const Force *force = &what_if->forces[side];
    const AdjRecord *unit = adj_state_get(context->state, force->unit);
    const AdjRecord *leader = adj_state_get(context->state, force->leader);
    const AdjRecord *records[] = {unit, adj_state_get(context->state, force->brigade), leader};
    GArray *attributes = g_array_new(FALSE, FALSE, sizeof(AdjAttribute));
    AdjAttribute arm = {arm_field(slot_of(what_if, context->system, side)),
                        adj_field_value(unit, ADJ_UNIT_ARM), unit, FALSE};
    AdjAttribute led = {attached_field, adj_flag(adj_record_has(leader, ADJ_UNIT_ATTACHED)), leader, FALSE};

    g_array_append_val(attributes, arm);
    for (const char *const *id = usual_attributes; *id; id++)
        for (guint r = 0, index = 0; r < G_N_ELEMENTS(records); r++)
            if (adj_kind_find_field(records[r]->kind, *id, &index))
                add_attribute(attributes, context, records[r], index, FALSE);
    g_array_append_val(attributes, led);
    add_attribute(attributes, context, leader, ADJ_UNIT_RATING, !adj_value_int(led.value));
    for (guint r = 0; r < G_N_ELEMENTS(records); r++)
        for (guint index = 0; index < adj_kind_n_fields(records[r]->kind); index++)
            add_attribute(attributes, context, records[r], index, TRUE);
    return attributes;
}

static Force raise_force(const AdjWhatIf *what_if, AdjSetup *setup, AdjWhatIfSide side)
{
    const AdjField *slot = slot_of(what_if, setup->context.system, side);
    const char *name = slot ? adj_translate(slot->label) : _("Enemy");
    g_autofree char *brigade_name = g_strdup_printf(_("%s’s brigade"), name);
    g_autofree char *leader_name = g_strdup_printf(_("%s’s leader"), name);
    const AdjChoice *choices = arm_field(slot).choices;
    AdjArm arm = ADJ_INFANTRY;
    for (guint i = 0; choices[i].id; i++)
        if (g_strcmp0(choices[i].id, g_hash_table_lookup(what_if->said[side], "arm")) == 0)
            arm = (AdjArm) i;

    AdjKey army = adj_setup_formation(setup, ADJ_NO_KEY, ADJ_SIDE, name);
    Force force = {.brigade = adj_setup_formation(setup, army, ADJ_BRIGADE, brigade_name)};
    force.unit = adj_setup_unit(setup, force.brigade, arm, name, NULL);
    force.leader = adj_setup_unit(setup, force.brigade, ADJ_LEADER, leader_name, NULL);
    AdjValue guns = ADJ_NONE;
    for (int i = 0; arm == ADJ_ARTILLERY && i < USUAL_GUNS; i++)
        guns = adj_list_append(guns, adj_word(ADJ_ANY_GUN));
    if (adj_field_applies(adj_state_get(setup->state, force.unit), ADJ_UNIT_GUNS))
        adj_state_set(setup->state, force.unit, ADJ_UNIT_GUNS, guns);
    if (arm != ADJ_ARTILLERY)
        adj_state_set(setup->state, force.unit, ADJ_UNIT_MEN, adj_int(USUAL_MEN));
    return force;
}

static void copy_rules(AdjSetup *setup, const AdjContext *rules)
{
    const AdjRecord *game = adj_state_game(rules->state);
    adj_state_set(setup->state, ADJ_GAME_KEY, ADJ_GAME_SCALE, adj_record_get(game, ADJ_GAME_SCALE));
    adj_state_set(setup->state, ADJ_GAME_KEY, ADJ_GAME_SWITCHES, adj_record_get(game, ADJ_GAME_SWITCHES));
    g_autoptr(GArray) patches = adj_state_patches(rules->state);
    adj_setup_patches(setup, patches, NULL);
}

/* By the order `set`, so that all that follows from a correction follows here too. */
static gboolean correct(AdjSetup *setup, const AdjAttribute *attribute, AdjValue value, GError **error)
{
    g_autofree char *who = adj_who_to_text(setup->state, attribute->record);
    g_autofree char *text = adj_field_to_text(&setup->context, &attribute->field, value);
    g_autofree char *line = g_strdup_printf("set %s %s=%s", who, attribute->field.id, text);
    g_autoptr(AdjRuling) ruling = adj_resolve(&setup->context, line, (AdjTerms){.preview = TRUE});
    if (ruling->problem)
        return adj_fail(error, "%s", ruling->problem);
    return adj_state_apply(setup->state, ruling->entry->changes, error);
}

static gboolean apply_attribute(AdjSetup *setup, const Force *force, const AdjAttribute *attribute,
                                const char *text, GError **error)
{
    AdjValue value = ADJ_NONE;
    if (!adj_field_parse(&setup->context, &attribute->field, text, &value, error))
        return FALSE;
    if (g_str_equal(attribute->field.id, "arm"))
        return TRUE;
    if (g_str_equal(attribute->field.id, attached_field.id)) {
        adj_state_set(setup->state, force->leader, ADJ_UNIT_ATTACHED,
                      adj_key(adj_value_int(value) ? force->unit : ADJ_NO_KEY));
        return TRUE;
    }
    if (attribute->field.type == ADJ_TYPE_TALLY)
        value = adj_guns_named(value, adj_record_get(attribute->record, ADJ_UNIT_WEAPON));
    /* A regiment has lost nobody until its full strength is given too. */
    if (g_str_equal(attribute->field.id, "strength") && (attribute->record->who & ADJ_WHO_REGIMENT))
        adj_setup_strength(setup, attribute->record, adj_value_int(value));
    return correct(setup, attribute, value, error);
}

/* What no longer fits, as a musket does not fit a battery, is passed over; but `insisted` must be taken. */
static gboolean apply_description(const AdjWhatIf *what_if, AdjSetup *setup, AdjWhatIfSide side,
                                  const char *insisted, GError **error)
{
    g_autoptr(GArray) attributes = list_attributes(what_if, &setup->context, side);
    for (guint i = 0; i < attributes->len; i++) {
        const AdjAttribute *attribute = &g_array_index(attributes, AdjAttribute, i);
        const char *text = g_hash_table_lookup(what_if->said[side], attribute->field.id);
        gboolean must = g_strcmp0(insisted, attribute->field.id) == 0;
        if (text && !apply_attribute(setup, &what_if->forces[side], attribute, text, must ? error : NULL) &&
            must)
            return FALSE;
    }
    return TRUE;
}

static char *write_line(const AdjWhatIf *what_if, const AdjContext *context)
{
    GString *line = g_string_new(verbs[what_if->kind]);
    for (AdjWhatIfSide side = 0; side < ADJ_WHAT_IF_N_SIDES; side++)
        if (slot_of(what_if, context->system, side))
            g_string_append_printf(
                line, " %s", adj_record_label(adj_state_get(context->state, what_if->forces[side].unit)));
    return g_string_free(line, FALSE);
}

/* The first phase in which the order draws the fewest warnings is the one that it belongs to. */
static void choose_phase(const AdjWhatIf *what_if, AdjSetup *setup)
{
    g_autofree char *line = write_line(what_if, &setup->context);
    const AdjChart *phases = adj_charts_get(setup->charts, "phases");
    AdjValue best = ADJ_NONE;
    guint fewest = G_MAXUINT;
    for (const AdjHeading *phase = NULL; fewest > 0 && (phase = adj_chart_next_row(phases, phase));) {
        adj_state_set(setup->state, ADJ_GAME_KEY, ADJ_GAME_PHASE, adj_word(phase->name));
        g_autoptr(AdjRuling) ruling = adj_resolve(&setup->context, line, (AdjTerms){.preview = TRUE});
        if (ruling->entry->warnings->len < fewest) {
            fewest = ruling->entry->warnings->len;
            best = adj_word(phase->name);
        }
    }
    adj_state_set(setup->state, ADJ_GAME_KEY, ADJ_GAME_PHASE, best);
}

/* The forces are raised first, so that their keys and labels are the same each time. */
static gboolean stage(AdjWhatIf *what_if, const AdjContext *rules, AdjWhatIfSide insisted_side,
                      const char *insisted, GError **error)
{
    g_autoptr(AdjSetup) setup = adj_setup_new(rules->system, rules->base_charts);
    for (AdjWhatIfSide side = 0; side < ADJ_WHAT_IF_N_SIDES; side++)
        what_if->forces[side] = raise_force(what_if, setup, side);
    copy_rules(setup, rules);
    /* Charts whose defaults do not suit an arm leave the units unmustered, and the order says what is wrong.
     */
    adj_setup_muster(setup, NULL);
    for (AdjWhatIfSide side = 0; side < ADJ_WHAT_IF_N_SIDES; side++)
        if (!apply_description(what_if, setup, side, side == insisted_side ? insisted : NULL, error))
            return FALSE;
    choose_phase(what_if, setup);
    if (what_if->game)
        adj_game_reset_scratch(what_if->game, setup);
    else
        what_if->game = adj_game_new_scratch(setup);
    return TRUE;
}

void adj_what_if_follow(AdjWhatIf *what_if, const AdjContext *rules)
{
    stage(what_if, rules, ADJ_WHAT_IF_ACTOR, NULL, NULL);
}

AdjWhatIf *adj_what_if_new(const AdjContext *rules)
{
    AdjWhatIf *what_if = g_new0(AdjWhatIf, 1);
    for (AdjWhatIfSide side = 0; side < ADJ_WHAT_IF_N_SIDES; side++)
        what_if->said[side] = g_hash_table_new(g_str_hash, g_str_equal);
    adj_what_if_follow(what_if, rules);
    return what_if;
}

void adj_what_if_free(AdjWhatIf *what_if)
{
    adj_game_close(what_if->game);
    for (AdjWhatIfSide side = 0; side < ADJ_WHAT_IF_N_SIDES; side++)
        g_hash_table_unref(what_if->said[side]);
    g_free(what_if);
}

AdjGame *adj_what_if_game(const AdjWhatIf *what_if)
{
    return what_if->game;
}

AdjWhatIfKind adj_what_if_kind(const AdjWhatIf *what_if)
{
    return what_if->kind;
}

void adj_what_if_set_kind(AdjWhatIf *what_if, AdjWhatIfKind kind)
{
    what_if->kind = kind;
    adj_what_if_follow(what_if, adj_game_context(what_if->game));
}

char *adj_what_if_line(const AdjWhatIf *what_if)
{
    return write_line(what_if, adj_game_context(what_if->game));
}

const AdjRecord *adj_what_if_unit(const AdjWhatIf *what_if, AdjWhatIfSide side)
{
    const AdjContext *context = adj_game_context(what_if->game);
    return slot_of(what_if, context->system, side) ? adj_state_get(context->state, what_if->forces[side].unit)
                                                   : NULL;
}

GArray *adj_what_if_attributes(const AdjWhatIf *what_if, AdjWhatIfSide side)
{
    return list_attributes(what_if, adj_game_context(what_if->game), side);
}

static void say(GHashTable *said, const char *id, const char *text)
{
    g_hash_table_insert(said, ADJ_BORROWED(adj_intern(id)), ADJ_BORROWED(adj_value_text(adj_text(text))));
}

/* Drops what was said earlier and would undo the attribute just given. TRUE if there may have been any. */
static gboolean make_way(AdjWhatIf *what_if, AdjWhatIfSide side, const char *id)
{
    GHashTable *said = what_if->said[side];
    if (g_str_equal(id, "arm")) {
        /* Each arm counts its strength in its own way. */
        say(said, "strength", NULL);
        say(said, "full_strength", NULL);
        return TRUE;
    }
    const AdjRecord *unit = adj_state_get(adj_game_context(what_if->game)->state, what_if->forces[side].unit);
    if (!g_str_equal(id, "weapon") || unit->who != ADJ_WHO_ARTILLERY)
        return FALSE;
    g_autofree char *count = g_strdup_printf("%u", adj_list_length(adj_record_get(unit, ADJ_UNIT_GUNS)));
    say(said, "guns", count);
    return TRUE;
}

gboolean adj_what_if_describe(AdjWhatIf *what_if, AdjWhatIfSide side, const char *id, const char *text,
                              GError **error)
{
    GHashTable *said = what_if->said[side];
    const char *before = g_hash_table_lookup(said, id);
    g_autofree char *trimmed = g_strstrip(g_strdup(text ? text : ""));
    say(said, id, trimmed);
    if (!stage(what_if, adj_game_context(what_if->game), side, id, error)) {
        say(said, id, before);
        return FALSE;
    }
    if (make_way(what_if, side, id))
        adj_what_if_follow(what_if, adj_game_context(what_if->game));
    return TRUE;
}

gboolean adj_what_if_arm_with(AdjWhatIf *what_if, const char *weapon)
{
    adj_what_if_set_kind(what_if, ADJ_WHAT_IF_SHOT);
    const char *before = g_hash_table_lookup(what_if->said[ADJ_WHAT_IF_ACTOR], "arm");
    for (const AdjChoice *arm = arms;
         !adj_what_if_describe(what_if, ADJ_WHAT_IF_ACTOR, "weapon", weapon, NULL); arm++) {
        adj_what_if_describe(what_if, ADJ_WHAT_IF_ACTOR, "arm", arm->id ? arm->id : before, NULL);
        if (!arm->id)
            return FALSE;
    }
    return TRUE;
}

void adj_what_if_clear(AdjWhatIf *what_if)
{
    for (AdjWhatIfSide side = 0; side < ADJ_WHAT_IF_N_SIDES; side++)
        g_hash_table_remove_all(what_if->said[side]);
    adj_what_if_follow(what_if, adj_game_context(what_if->game));
}
