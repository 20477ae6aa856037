#include "systems/cwb/cwb.h"

#include <glib/gi18n-lib.h>

#include "model/limits.h"

#define ADJ_PHRASE(name, ...) const AdjPhrase cwb_say_##name = {.id = "cwb." #name, .one = __VA_ARGS__};
#include "systems/cwb/phrases.def"
#undef ADJ_PHRASE

#define ADJ_PHRASE(name, ...) &cwb_say_##name,
static const AdjPhrase *const phrases[] = {
#include "systems/cwb/phrases.def"
    NULL,
};

static const AdjField game_fields[] = {
    {"dusk", N_("Night falls at"), .type = ADJ_TYPE_TIME},
    {"dawn", N_("Day breaks at"), .type = ADJ_TYPE_TIME},
};

const AdjChoice cwb_orders_choices[] = {{"none", N_("No orders")},
                                        {"attack", N_("Attack")},
                                        {"defend", N_("Defend")},
                                        {"move", N_("Move")},
                                        {"loose-cannon", N_("Loose cannon")},
                                        {0}};

#define OF_FORMATION(field) [(field) -ADJ_FORMATION_N_FIELDS]
static const AdjField formation_fields[] = {
    OF_FORMATION(CWB_DIVISION_WRECK) = {"wreck", N_("Wrecked brigades that wreck it"), ADJ_TYPE_INTEGER,
                                        ADJ_FIELD_OPTIONAL | ADJ_FIELD_ROSTER, .min = 1, .max = 99,
                                        .holders = ADJ_WHO_DIVISION},
    OF_FORMATION(CWB_GUN_AMMO) = {"gun_ammo", N_("Artillery ammunition"), ADJ_TYPE_INTEGER, .max = 9999,
                                  .holders = ADJ_WHO_SIDE},
    OF_FORMATION(CWB_SUPPLY_CUT) = {"cut_off", N_("Guns have no supply path"), ADJ_TYPE_FLAG,
                                    ADJ_FIELD_OF_THE_DAY, .holders = ADJ_WHO_FORMATION},
    /* Supply */

    /* Command */
    OF_FORMATION(CWB_ORDERS) = {"orders", N_("Orders in force"), ADJ_TYPE_WORD,
                                ADJ_FIELD_OPTIONAL | ADJ_FIELD_OF_THE_DAY, .choices = cwb_orders_choices},
    OF_FORMATION(CWB_GOAL) = {"goal", N_("Their wording"), ADJ_TYPE_TEXT,
                              .flags = ADJ_FIELD_OPTIONAL | ADJ_FIELD_OF_THE_DAY},
    OF_FORMATION(CWB_LEADER_LOST) = {"leader_lost", N_("Original leader lost or promoted"), ADJ_TYPE_FLAG,
                                     .holders = ADJ_WHO_CORPS | ADJ_WHO_DIVISION},
    OF_FORMATION(CWB_STOPPAGE_DUE) = {"stoppage_due", N_("Stoppage check due on turn"), ADJ_TYPE_INTEGER,
                                      ADJ_FIELD_HIDDEN | ADJ_FIELD_OF_THE_DAY, .max = ADJ_MAX_TURN,
                                      .holders = ADJ_WHO_CORPS | ADJ_WHO_DIVISION},
    OF_FORMATION(CWB_TRIED_INITIATIVE) = {"tried_initiative", N_("Last tried for initiative on turn"),
                                          ADJ_TYPE_INTEGER, ADJ_FIELD_HIDDEN | ADJ_FIELD_OF_THE_DAY,
                                          .max = ADJ_MAX_TURN, .holders = ADJ_WHO_CORPS | ADJ_WHO_DIVISION},

};

static const AdjChoice ammunition[] = {{"full", N_("Full")}, {"low", N_("Low")}, {0}};

#define OWN(field) [(field) -ADJ_UNIT_N_FIELDS]
static const AdjField unit_fields[] = {
    OWN(CWB_WRECK) = {"wreck", N_("Wreck limit"), ADJ_TYPE_INTEGER, ADJ_FIELD_OPTIONAL | ADJ_FIELD_ROSTER,
                      .min = 1, .max = ADJ_MAX_STRENGTH, .holders = ADJ_WHO_REGIMENT},
    OWN(CWB_LEVELS) = {"levels", N_("Most strength at C, B, A…"), ADJ_TYPE_INTEGER,
                       ADJ_FIELD_LIST | ADJ_FIELD_OPTIONAL | ADJ_FIELD_ROSTER, .min = 1,
                       .max = ADJ_MAX_STRENGTH, .holders = ADJ_WHO_REGIMENT},
    OWN(CWB_AMMO) = {"ammo", N_("Ammunition"), ADJ_TYPE_WORD, ADJ_FIELD_OPTIONAL | ADJ_FIELD_SUPPLY,
                     .choices = ammunition, .holders = ADJ_WHO_REGIMENT},
    OWN(CWB_UNDER_FIRE) = {"under_fire", N_("Last took small-arms fire on turn"), ADJ_TYPE_INTEGER,
                           ADJ_FIELD_HIDDEN | ADJ_FIELD_OF_THE_DAY, .max = ADJ_MAX_TURN,
                           .holders = ADJ_WHO_TROOPS | ADJ_WHO_TRAIN},
    OWN(CWB_RECOVERING) = {"recovering", N_("Recovering stragglers"), ADJ_TYPE_FLAG,
                           ADJ_FIELD_HIDDEN | ADJ_FIELD_OF_THE_DAY, .holders = ADJ_WHO_REGIMENT},
    /* Fire */
    OWN(CWB_EXTENDED) = {"extended", N_("Extra hexes of line"), ADJ_TYPE_INTEGER, ADJ_FIELD_OF_THE_DAY, .max = 8,
                         .holders = ADJ_WHO_REGIMENT},
    OWN(CWB_FIRED) = {"fired", N_("Fired this phase"), ADJ_TYPE_FLAG, ADJ_FIELD_HIDDEN | ADJ_FIELD_OF_THE_DAY,
                        .holders = ADJ_WHO_TROOPS | ADJ_WHO_TRAIN},
    OWN(CWB_SHOT_AT) = {"shot_at", N_("Shot at this phase"), ADJ_TYPE_FLAG, ADJ_FIELD_HIDDEN | ADJ_FIELD_OF_THE_DAY,
                        .holders = ADJ_WHO_TROOPS | ADJ_WHO_TRAIN},
    OWN(CWB_RALLIED) = {"rallied", N_("Rallied this phase"), ADJ_TYPE_FLAG, ADJ_FIELD_HIDDEN | ADJ_FIELD_OF_THE_DAY,
                        .holders = ADJ_WHO_TROOPS | ADJ_WHO_TRAIN},
    OWN(CWB_OWES_RALLY) = {"owes_rally", N_("Still owes a rally"), ADJ_TYPE_FLAG, ADJ_FIELD_HIDDEN | ADJ_FIELD_OF_THE_DAY,
                        .holders = ADJ_WHO_TROOPS | ADJ_WHO_TRAIN},

    /* Movement */

    /* Leaders */
    OWN(CWB_ANTI_INITIATIVE) = {"anti_initiative", N_("Anti-initiative"), ADJ_TYPE_INTEGER, ADJ_FIELD_ROSTER,
                                .min = -9, .max = 0, .holders = ADJ_WHO_LEADER},
    OWN(CWB_UNIT_ORDERS) = {"orders", N_("Orders in force"), ADJ_TYPE_WORD,
                            ADJ_FIELD_OPTIONAL | ADJ_FIELD_HIDDEN | ADJ_FIELD_OF_THE_DAY,
                            .choices = cwb_orders_choices, .holders = ADJ_WHO_CAVALRY | ADJ_WHO_ARTILLERY},
    OWN(CWB_UNIT_GOAL) = {"goal", N_("Their wording"), ADJ_TYPE_TEXT,
                          ADJ_FIELD_OPTIONAL | ADJ_FIELD_HIDDEN | ADJ_FIELD_OF_THE_DAY,
                          .holders = ADJ_WHO_CAVALRY | ADJ_WHO_ARTILLERY},

};

static const AdjKind *const other_kinds[] = {
    /* Fieldworks */

    /* Command */
    &cwb_dispatch_kind,

    NULL,
};

static const AdjProcedure *const procedures[] = {
    /* Fire */
    &cwb_fire_procedure,
    &cwb_morale_procedure,
    &cwb_charge_procedure,
    &cwb_rally_procedure,
    &cwb_extend_procedure,
    &cwb_stack_procedure,
    &cwb_displace_procedure,
    &cwb_blocked_procedure,
    &cwb_lose_procedure,

    /* Movement */

    /* Command */
    &cwb_order_procedure,
    &cwb_stoppage_procedure,
    &cwb_initiative_procedure,
    &cwb_accept_procedure,
    &cwb_delay_procedure,

    NULL,
};

static void begin_phase(AdjRun *run)
{
    /* Fire */
    cwb_end_combat_phase(run);

    /* Movement */

    /* Command */
    cwb_begin_command(run);
}

static void list_due(const AdjContext *context, AdjDue *due)
{
    /* Command */
    cwb_list_command_due(context, due);

    /* Movement */

    /* Fire */
    cwb_list_rallies(context, due);
}

static void supply(const AdjContext *context, const AdjRecord *side, AdjSupplyNode *node)
{
}

const AdjSystem cwb_system = {
    .id = "cwb",
    .strength_title = N_("Strength points"),
    .game = ADJ_GAME_KIND(game_fields, G_N_ELEMENTS(game_fields)),
    .formation = ADJ_FORMATION_KIND(formation_fields, G_N_ELEMENTS(formation_fields)),
    .unit = ADJ_UNIT_KIND(unit_fields, G_N_ELEMENTS(unit_fields), NULL),
    .other_kinds = other_kinds,
    .procedures = procedures,
    .phrases = phrases,
    .muster = cwb_muster,
    .begin_phase = begin_phase,
    .corrected = cwb_corrected,
    .list_due = list_due,
    .view = cwb_view,
    .band_effect = cwb_band_effect,
    .supply = supply,
};
