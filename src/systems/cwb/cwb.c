#include "systems/cwb/cwb.h"

#include <glib/gi18n-lib.h>

#include "engine/kit/successors.h"
#include "model/limits.h"

#define PHRASES_FILE "systems/cwb/phrases.def"
#define PHRASES_PREFIX "cwb."
#define PHRASES_NAME(name) cwb_say_##name
#include "engine/phrase-table.h"

static const AdjField game_fields[] = {
    {"dusk", N_("Night falls at"), .type = ADJ_TYPE_TIME, .flags = ADJ_FIELD_PUBLIC},
    {"dawn", N_("Day breaks at"), .type = ADJ_TYPE_TIME, .flags = ADJ_FIELD_PUBLIC},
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
    OF_FORMATION(CWB_GUN_AMMO) = {"gun_ammo", N_("Artillery ammunition"), ADJ_TYPE_INTEGER, ADJ_FIELD_SUPPLY,
                                  .max = CWB_MAX_POOL, .holders = ADJ_WHO_SIDE},
    OF_FORMATION(CWB_SUPPLY_CUT) = {"cut_off", N_("Guns have no supply path"), ADJ_TYPE_FLAG,
                                    ADJ_FIELD_OF_THE_DAY, .holders = ADJ_WHO_FORMATION},
    /* Supply */
    OF_FORMATION(CWB_FULL_GUN_AMMO) = {"full_gun_ammo", N_("Artillery ammunition when full"),
                                       ADJ_TYPE_INTEGER, .max = CWB_MAX_POOL, .holders = ADJ_WHO_SIDE},
    OF_FORMATION(CWB_MAY_BUILD) = {"may_build", N_("Has leave to build breastworks"), ADJ_TYPE_FLAG,
                                   ADJ_FIELD_OF_THE_DAY, .holders = ADJ_WHO_FORMATION,
                                   .needs = "breastwork-initiative"},
    OF_FORMATION(CWB_ASKED_TO_BUILD) = {"asked_to_build", N_("Last sought leave to build on turn"),
                                        ADJ_TYPE_INTEGER,
                                        ADJ_FIELD_HIDDEN | ADJ_FIELD_OF_THE_DAY | ADJ_FIELD_TURN_PAST,
                                        .max = ADJ_MAX_TURN, .holders = ADJ_WHO_FORMATION},

    /* Command */
    OF_FORMATION(CWB_ORDERS) = {"orders", N_("Orders in force"), ADJ_TYPE_WORD,
                                ADJ_FIELD_OPTIONAL | ADJ_FIELD_OF_THE_DAY, .choices = cwb_orders_choices},
    OF_FORMATION(CWB_GOAL) = {"goal", N_("Their wording"), ADJ_TYPE_TEXT,
                              .flags = ADJ_FIELD_OPTIONAL | ADJ_FIELD_OF_THE_DAY},
    OF_FORMATION(CWB_LEADER_LOST) = {"leader_lost", N_("Original leader lost or promoted"), ADJ_TYPE_FLAG,
                                     .holders = ADJ_WHO_CORPS | ADJ_WHO_DIVISION},
    OF_FORMATION(CWB_STOPPAGE_DUE) = {"stoppage_due", N_("Stoppage check due on turn"), ADJ_TYPE_INTEGER,
                                      ADJ_FIELD_HIDDEN | ADJ_FIELD_OF_THE_DAY | ADJ_FIELD_TURN_DUE,
                                      .max = ADJ_MAX_TURN, .holders = ADJ_WHO_CORPS | ADJ_WHO_DIVISION},
    OF_FORMATION(CWB_MUST_RETREAT) = {"must_retreat", N_("Owes an emergency retreat"), ADJ_TYPE_FLAG,
                                      ADJ_FIELD_HIDDEN | ADJ_FIELD_OF_THE_DAY,
                                      .holders = ADJ_WHO_CORPS | ADJ_WHO_DIVISION},
    OF_FORMATION(CWB_TRIED_INITIATIVE) = {"tried_initiative", N_("Last tried for initiative on turn"),
                                          ADJ_TYPE_INTEGER,
                                          ADJ_FIELD_HIDDEN | ADJ_FIELD_OF_THE_DAY | ADJ_FIELD_TURN_PAST,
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
                           ADJ_FIELD_HIDDEN | ADJ_FIELD_OF_THE_DAY | ADJ_FIELD_TURN_PAST, .max = ADJ_MAX_TURN,
                           .holders = ADJ_WHO_TROOPS | ADJ_WHO_TRAIN},
    OWN(CWB_RECOVERING) = {"recovering", N_("Recovering stragglers"), ADJ_TYPE_FLAG,
                           ADJ_FIELD_PUBLIC | ADJ_FIELD_HIDDEN | ADJ_FIELD_OF_THE_DAY,
                           .holders = ADJ_WHO_REGIMENT},
    OWN(CWB_MARKED_ON) = {"marked_on", N_("Marked for recovery on turn"), ADJ_TYPE_INTEGER,
                          ADJ_FIELD_HIDDEN | ADJ_FIELD_OF_THE_DAY | ADJ_FIELD_TURN_PAST, .max = ADJ_MAX_TURN,
                          .holders = ADJ_WHO_REGIMENT},
    /* Fire */
    OWN(CWB_EXTENDED) = {"extended", N_("Extra hexes of line"), ADJ_TYPE_INTEGER,
                         ADJ_FIELD_PUBLIC | ADJ_FIELD_OF_THE_DAY, .max = 8, .holders = ADJ_WHO_REGIMENT},
    OWN(CWB_OWES_RALLY) = {"owes_rally", N_("Still owes a rally"), ADJ_TYPE_FLAG,
                           ADJ_FIELD_PUBLIC | ADJ_FIELD_HIDDEN | ADJ_FIELD_OF_THE_DAY,
                           .holders = ADJ_WHO_TROOPS | ADJ_WHO_TRAIN},

    /* Movement */
    OWN(CWB_SPENT) = {"spent", N_("Movement points spent"), ADJ_TYPE_NUMBER,
                      .flags = ADJ_FIELD_HIDDEN | ADJ_FIELD_OF_THE_PHASE},
    OWN(CWB_MARCHES) = {"marches", N_("Forced marches made"), ADJ_TYPE_INTEGER,
                        ADJ_FIELD_HIDDEN | ADJ_FIELD_OF_THE_PHASE, .max = 9, .holders = ADJ_WHO_INFANTRY},
    OWN(CWB_RETREATED) = {"retreated", N_("Made an emergency retreat this turn"), ADJ_TYPE_FLAG,
                          ADJ_FIELD_HIDDEN | ADJ_FIELD_OF_THE_TURN, .holders = ADJ_WHO_TROOPS},
    OWN(CWB_ARMY_TRAIN) = {"army_train", N_("Army train"), ADJ_TYPE_FLAG, ADJ_FIELD_ROSTER,
                           .holders = ADJ_WHO_TRAIN},
    OWN(CWB_LOAD) = {"supply", N_("Supply points"), ADJ_TYPE_INTEGER, ADJ_FIELD_SUPPLY,
                     .max = ADJ_MAX_STRENGTH, .holders = ADJ_WHO_TRAIN},
    OWN(CWB_FULL_LOAD) = {"full_supply", N_("Supply points when full"), ADJ_TYPE_INTEGER, ADJ_FIELD_HIDDEN,
                          .max = ADJ_MAX_STRENGTH, .holders = ADJ_WHO_TRAIN},
    OWN(CWB_WORK) = {"work", N_("Work in hand"), ADJ_TYPE_WORD,
                     ADJ_FIELD_PUBLIC | ADJ_FIELD_OPTIONAL | ADJ_FIELD_HIDDEN, .choices = cwb_work_choices,
                     .holders = ADJ_WHO_TROOPS},
    OWN(CWB_WORK_BEGUN) = {"work_begun", N_("Began building on turn"), ADJ_TYPE_INTEGER,
                           ADJ_FIELD_HIDDEN | ADJ_FIELD_OF_THE_DAY | ADJ_FIELD_TURN_PAST, .max = ADJ_MAX_TURN,
                           .holders = ADJ_WHO_TROOPS},
    OWN(CWB_FACING) = {"facing", N_("Its works face"), ADJ_TYPE_WORD, ADJ_FIELD_PUBLIC | ADJ_FIELD_OPTIONAL,
                       .choices = cwb_facing_choices, .holders = ADJ_WHO_TROOPS, .needs = "breastworks"},
    OWN(CWB_HEX) = {"hex", N_("Hex of its works"), ADJ_TYPE_TEXT,
                    ADJ_FIELD_PUBLIC | ADJ_FIELD_OPTIONAL | ADJ_FIELD_HIDDEN, .holders = ADJ_WHO_TROOPS},
    OWN(CWB_DUG) = {"dug", N_("Minutes dug"), ADJ_TYPE_INTEGER, ADJ_FIELD_PUBLIC | ADJ_FIELD_HIDDEN,
                    .max = 9999, .holders = ADJ_WHO_TROOPS},
    OWN(CWB_FIRE_ALLOWED_FOR) = {"fire_allowed_for", N_("Digs on after the fire of turn"), ADJ_TYPE_INTEGER,
                                 ADJ_FIELD_HIDDEN | ADJ_FIELD_OF_THE_DAY | ADJ_FIELD_TURN_PAST,
                                 .max = ADJ_MAX_TURN, .holders = ADJ_WHO_TROOPS},
    OWN(CWB_TRENCH) = {"trench_number", N_("Trench held"), ADJ_TYPE_INTEGER,
                       ADJ_FIELD_PUBLIC | ADJ_FIELD_HIDDEN, .max = CWB_MAX_TRENCHES,
                       .holders = ADJ_WHO_TROOPS},
    OWN(CWB_WORKS_WITH) = {"works_with", N_("Shares its works with"), ADJ_TYPE_WHO,
                           ADJ_FIELD_PUBLIC | ADJ_FIELD_LIST | ADJ_FIELD_OPTIONAL | ADJ_FIELD_HIDDEN,
                           .takes = ADJ_WHO_TROOPS, .holders = ADJ_WHO_TROOPS},
    OWN(CWB_REFACING) = {"refacing", N_("Has new breastworks at its trench"), ADJ_TYPE_FLAG,
                         ADJ_FIELD_PUBLIC | ADJ_FIELD_HIDDEN, .holders = ADJ_WHO_TROOPS},
    OWN(CWB_NEW_FACING) = {"new_facing", N_("Its new breastworks face"), ADJ_TYPE_WORD,
                           ADJ_FIELD_PUBLIC | ADJ_FIELD_OPTIONAL | ADJ_FIELD_HIDDEN,
                           .choices = cwb_facing_choices, .holders = ADJ_WHO_TROOPS},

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
    &cwb_trench_kind,
    &cwb_vacant_kind,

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
    &cwb_move_procedure,
    &cwb_form_procedure,
    &cwb_join_procedure,
    &cwb_march_procedure,
    &cwb_retreat_procedure,
    &cwb_mark_procedure,
    &cwb_recover_procedure,
    &cwb_resupply_procedure,
    &cwb_supply_procedure,
    &cwb_build_procedure,
    &cwb_finish_procedure,
    &cwb_permit_procedure,
    &cwb_entrench_procedure,
    &cwb_occupy_procedure,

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
    cwb_movement_upkeep(run);
    cwb_recovery_upkeep(run);
    cwb_digging_upkeep(run);
    cwb_vacant_upkeep(run);

    /* Command */
    cwb_begin_command(run);
}

/* In the fire phase the other side fires first. */
static AdjPart part_in_phase(const AdjContext *context, const AdjRecord *side)
{
    gboolean is_phasing = adj_sequence_is_active(context, side);
    if (adj_sequence_phase_is(context, "fire"))
        return (AdjPart){ADJ_WHO_TROOPS, .waits = is_phasing};
    return (AdjPart){.arms = is_phasing && adj_sequence_phase_is(context, "movement") ? ADJ_WHO_TROOPS : 0};
}

static void list_due(const AdjContext *context, AdjDue *due)
{
    /* Command */
    cwb_list_command_due(context, due);
    adj_due_add_successors(due);

    /* Movement */
    cwb_arrivals_due(context, due);
    cwb_recovery_due(context, due);
    cwb_works_due(context, due);
    cwb_resupply_due(context, due);

    /* Fire */
    static const AdjDuty check = {ADJ_DUE_MUST, N_("Check"), .verb = "morale"};
    adj_due_add_checks(due, &check, NULL);
    cwb_list_rallies(context, due);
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
    .secrets = cwb_secrets,
    .muster = cwb_muster,
    .begin_phase = begin_phase,
    .pass_night = cwb_dig_overnight,
    .corrected = cwb_corrected,
    .suffer = cwb_suffer,
    .part_in_phase = part_in_phase,
    .list_due = list_due,
    .view = cwb_view,
    .handbook = &cwb_handbook,
    .band_effect = cwb_band_effect,
    .supply = cwb_supply,
};
