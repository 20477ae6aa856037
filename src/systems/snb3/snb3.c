#include "systems/snb3/snb3.h"

#include <glib/gi18n-lib.h>

#include "model/limits.h"
#include "systems/snb3/element.h"

#define PHRASES_FILE "systems/snb3/phrases.def"
#define PHRASES_PREFIX "snb3."
#define PHRASES_NAME(name) snb_say_##name
#include "engine/phrase-table.h"

const AdjQuantity snb_percent = {.field = {"percent", N_("Percentage"), ADJ_TYPE_NUMBER, .max = 9999},
                                 .shown = ADJ_SHOWN_PERCENT};
const AdjQuantity snb_fail = {
    {"fail", N_("Chance to fail"), .type = ADJ_TYPE_INTEGER}, .each = TRUE, .shown = ADJ_SHOWN_PERCENT};
const AdjQuantity snb_ammo = {.field = {"ammo", N_("Brigade’s ammunition"), ADJ_TYPE_NUMBER, .max = 1},
                              .shown = ADJ_SHOWN_SHARE};
const AdjQuantity snb_last_canister = {
    .field = {"last_canister", N_("Last canister in hand"), .type = ADJ_TYPE_FLAG}};
const AdjQuantity snb_held = {.field = {"held", N_("Whole impulses held"), ADJ_TYPE_INTEGER, .max = 99}};

static const AdjChoice ammunition[] = {
    {"full", N_("Full")}, {"last-canister", N_("Only its last canister")}, {"out", N_("Out")}, {0}};

#define QUIET ADJ_FIELD_HIDDEN
#define QUIET_IF_ANY (ADJ_FIELD_HIDDEN | ADJ_FIELD_OPTIONAL)
#define QUIET_LIST (ADJ_FIELD_HIDDEN | ADJ_FIELD_OPTIONAL | ADJ_FIELD_LIST)
#define FIGHTERS (ADJ_WHO_TROOPS | ADJ_WHO_TRAIN)

static const AdjField game_fields[] = {
    {"acting", N_("Acting element"), ADJ_TYPE_WHO,
     ADJ_FIELD_PUBLIC | ADJ_FIELD_OPTIONAL | ADJ_FIELD_OF_THE_PHASE,
     .takes = ADJ_WHO_FORMATION | ADJ_WHO_ARTILLERY},
};

#define OF_FORMATION(field) [(field) -ADJ_FORMATION_N_FIELDS]
static const AdjField formation_fields[] = {
    OF_FORMATION(SNB_BRIGADE_ORDERS) = {"orders", N_("Orders"), ADJ_TYPE_WORD,
                                        ADJ_FIELD_OPTIONAL | ADJ_FIELD_OF_THE_DAY, .charts = "orders"},
    OF_FORMATION(SNB_BRIGADE_AMMO) = {"ammo", N_("Ammunition, from 1 down to 0"), ADJ_TYPE_NUMBER,
                                      ADJ_FIELD_SUPPLY, .max = 1, .needs = "brigade-ammunition"},
    OF_FORMATION(SNB_THRESHOLD) = {"ammo_threshold", N_("Runs low on a roll from"), ADJ_TYPE_INTEGER,
                                   ADJ_FIELD_OPTIONAL, 1, 101, .needs = "brigade-ammunition"},
    OF_FORMATION(SNB_COLUMN) = {"column", N_("Brigade column"), ADJ_TYPE_WHO,
                                ADJ_FIELD_PUBLIC | QUIET_LIST | ADJ_FIELD_OF_THE_DAY,
                                .takes = ADJ_WHO_REGIMENT, .holders = ADJ_WHO_BRIGADE},
    OF_FORMATION(SNB_FORMING) = {"forming", N_("Still forming its column"), ADJ_TYPE_FLAG,
                                 ADJ_FIELD_PUBLIC | QUIET | ADJ_FIELD_OF_THE_DAY, .holders = ADJ_WHO_BRIGADE},
};

#define OF_UNIT(field) [(field) -ADJ_UNIT_N_FIELDS]
static const AdjField unit_fields[] = {
    OF_UNIT(SNB_BATTERY_ORDERS) = {"orders", N_("Orders"), ADJ_TYPE_WORD,
                                   ADJ_FIELD_OPTIONAL | ADJ_FIELD_OF_THE_DAY, .charts = "orders",
                                   .holders = ADJ_WHO_ARTILLERY},
    OF_UNIT(SNB_BATTERY_AMMO) = {"ammo", N_("Ammunition"), ADJ_TYPE_WORD,
                                 ADJ_FIELD_OPTIONAL | ADJ_FIELD_SUPPLY, .choices = ammunition,
                                 .holders = ADJ_WHO_ARTILLERY},
    OF_UNIT(SNB_SERVES) = {"serves", N_("Attached to brigade"), ADJ_TYPE_WHO, ADJ_FIELD_OPTIONAL,
                           .takes = ADJ_WHO_BRIGADE, .holders = ADJ_WHO_ARTILLERY},
    OF_UNIT(SNB_BORE) = {"bore", N_("Bore in inches, if not its guns’ usual"), ADJ_TYPE_NUMBER,
                         ADJ_FIELD_OPTIONAL | ADJ_FIELD_ROSTER, 0, 99, .holders = ADJ_WHO_ARTILLERY,
                         .needs = "siege-guns"},
    OF_UNIT(SNB_RANGED_ON) = {"ranged_on", N_("Mortars’ target"), ADJ_TYPE_WHO,
                              QUIET_IF_ANY | ADJ_FIELD_OF_THE_DAY, .takes = FIGHTERS,
                              .holders = ADJ_WHO_ARTILLERY},
    OF_UNIT(SNB_ROUNDS_FIRED) = {"rounds_fired", N_("Rounds fired at it"), ADJ_TYPE_INTEGER,
                                 QUIET | ADJ_FIELD_OF_THE_DAY, 0, 999, .holders = ADJ_WHO_ARTILLERY},
    OF_UNIT(SNB_RANGING_SINCE) = {"ranging_since", N_("First fired at it on turn"), ADJ_TYPE_INTEGER,
                                  QUIET | ADJ_FIELD_OF_THE_DAY | ADJ_FIELD_TURN_PAST, 0, ADJ_MAX_TURN,
                                  .holders = ADJ_WHO_ARTILLERY},
    OF_UNIT(SNB_FRONTAGE) = {"frontage", N_("Frontage, if not the usual"), ADJ_TYPE_DISTANCE,
                             ADJ_FIELD_OPTIONAL, .holders = ADJ_WHO_TROOPS, .needs = "suppression-frontage"},
    OF_UNIT(SNB_ENGAGED) = {"engaged", N_("Engaged this hour"), ADJ_TYPE_FLAG, ADJ_FIELD_OF_THE_TURN,
                            .holders = ADJ_WHO_TROOPS, .needs = "ammo-trains"},
    OF_UNIT(SNB_SUPPRESSED) = {"suppressed", N_("Suppressed"), ADJ_TYPE_FLAG,
                               ADJ_FIELD_PUBLIC | ADJ_FIELD_OF_THE_PHASE, .holders = ADJ_WHO_TROOPS},
    OF_UNIT(SNB_OCCUPYING) = {"occupying", N_("Has only taken the ground"), ADJ_TYPE_FLAG,
                              ADJ_FIELD_PUBLIC | QUIET | ADJ_FIELD_OF_THE_PHASE, .holders = ADJ_WHO_REGIMENT},
    OF_UNIT(SNB_JUST_TAKEN) = {"just_taken", N_("Captured in this phase"), ADJ_TYPE_FLAG,
                               ADJ_FIELD_PUBLIC | QUIET | ADJ_FIELD_OF_THE_PHASE, .holders = ADJ_WHO_TRAIN},
    OF_UNIT(SNB_OLD_TESTS) = {"owed_tests", N_("Morale tests owed"), ADJ_TYPE_INTEGER,
                              ADJ_FIELD_PUBLIC | QUIET | ADJ_FIELD_OF_THE_DAY, 0, 99, .holders = FIGHTERS},
    OF_UNIT(SNB_BEHIND_BROKEN) = {"behind_broken", N_("Behind a broken regiment"), ADJ_TYPE_FLAG,
                                  ADJ_FIELD_PUBLIC | QUIET | ADJ_FIELD_OF_THE_DAY,
                                  .holders = ADJ_WHO_REGIMENT},
    OF_UNIT(SNB_DISORDERED_UNTIL) = {"disordered_until", N_("Disordered to the end of turn"),
                                     ADJ_TYPE_INTEGER,
                                     ADJ_FIELD_OPTIONAL | ADJ_FIELD_OF_THE_DAY | ADJ_FIELD_TURN_DUE, 1,
                                     ADJ_MAX_TURN + 1, .holders = FIGHTERS, .needs = "demolitions"},
    OF_UNIT(SNB_ONLY_BLASTED) = {"only_blasted", N_("Disordered only by a demolition"), ADJ_TYPE_FLAG,
                                 QUIET | ADJ_FIELD_OF_THE_DAY, .holders = FIGHTERS},
    OF_UNIT(SNB_CUT_OFF) = {"cut_off", N_("Cut off"), ADJ_TYPE_FLAG, ADJ_FIELD_SUPPLY,
                            .holders = ADJ_WHO_TRAIN},
    OF_UNIT(SNB_EXHAUSTED) = {"exhausted", N_("Exhausted"), ADJ_TYPE_FLAG, ADJ_FIELD_SUPPLY,
                              .holders = ADJ_WHO_TRAIN},
    OF_UNIT(SNB_ROLLED_IN) = {"rolled_in", N_("Last rolled on turn"), ADJ_TYPE_INTEGER,
                              QUIET | ADJ_FIELD_OF_THE_DAY | ADJ_FIELD_TURN_PAST, 0, ADJ_MAX_TURN,
                              .holders = ADJ_WHO_TRAIN},
    OF_UNIT(SNB_OWED_ROLLS) = {"owed_rolls", N_("Rolls owed"), ADJ_TYPE_INTEGER,
                               QUIET_LIST | ADJ_FIELD_OF_THE_DAY, 0, ADJ_MAX_UNITS, .holders = ADJ_WHO_TRAIN},
    OF_UNIT(SNB_OVERRUN_BY) = {"overrun_by", N_("Overrun by"), ADJ_TYPE_WHO,
                               ADJ_FIELD_PUBLIC | QUIET_IF_ANY | ADJ_FIELD_OF_THE_DAY,
                               .takes = ADJ_WHO_TROOPS, .holders = ADJ_WHO_TRAIN},
    OF_UNIT(SNB_CAPTOR) = {"captor", N_("Held by"), ADJ_TYPE_WHO,
                           ADJ_FIELD_PUBLIC | ADJ_FIELD_OPTIONAL | ADJ_FIELD_DAMAGE, .takes = ADJ_WHO_TROOPS,
                           .holders = ADJ_WHO_TRAIN},
    OF_UNIT(SNB_DESTROYING) = {"destroying", N_("Its captors are destroying it"), ADJ_TYPE_FLAG,
                               ADJ_FIELD_PUBLIC | ADJ_FIELD_DAMAGE, .holders = ADJ_WHO_TRAIN},
    OF_UNIT(SNB_HELD) = {"held", N_("Whole impulses held"), ADJ_TYPE_INTEGER,
                         ADJ_FIELD_PUBLIC | ADJ_FIELD_DAMAGE, .max = 99, .holders = ADJ_WHO_TRAIN},
};

static const AdjField casualty_fields[] = {
    [SNB_VICTIM] = {"victim", N_("Unit"), ADJ_TYPE_WHO, QUIET | ADJ_FIELD_OF_THE_PHASE, .takes = FIGHTERS},
    [SNB_COUNT] = {"count", N_("Losses"), ADJ_TYPE_INTEGER, QUIET, 0, .max = ADJ_MAX_STRENGTH},
    [SNB_FIRERS] = {"firers", N_("Firer"), ADJ_TYPE_WHO, QUIET_LIST, .takes = FIGHTERS},
    [SNB_BY_ELEMENT] = {"elements", N_("Element"), ADJ_TYPE_WHO, QUIET_LIST,
                        .takes = ADJ_WHO_FORMATION | FIGHTERS},
    [SNB_IN_REPLY] = {"in_reply", N_("In reply to its own action"), ADJ_TYPE_FLAG, .flags = QUIET},
    [SNB_DURING] = {"during", N_("Acting element"), ADJ_TYPE_WHO, QUIET_IF_ANY,
                    .takes = ADJ_WHO_FORMATION | ADJ_WHO_ARTILLERY},
};

const AdjKind snb_casualty_kind = {"casualty", NULL, 0, casualty_fields, G_N_ELEMENTS(casualty_fields), NULL};

static const AdjKind *const other_kinds[] = {&snb_casualty_kind, NULL};

static const AdjProcedure *const procedures[] = {
    &snb_fire_procedure,        &snb_morale_procedure,    &snb_charge_procedure,   &snb_move_procedure,
    &snb_rally_procedure,       &snb_firefight_procedure, &snb_order_procedure,    &snb_form_procedure,
    &snb_column_procedure,      &snb_deploy_procedure,    &snb_resupply_procedure, &snb_supply_procedure,
    &snb_train_check_procedure, &snb_capture_procedure,   &snb_recrew_procedure,   &snb_demolish_procedure,
    &snb_lose_procedure,        &snb_attach_procedure,    &snb_detach_procedure,   NULL,
};

const AdjSystem snb3_system = {
    .id = "snb3",
    .game = ADJ_GAME_KIND(game_fields, G_N_ELEMENTS(game_fields)),
    .formation = ADJ_FORMATION_KIND(formation_fields, G_N_ELEMENTS(formation_fields)),
    .unit = ADJ_UNIT_KIND(unit_fields, G_N_ELEMENTS(unit_fields), "stragglers"),
    .old_checks = SNB_OLD_TESTS,
    .acting_field = SNB_ACTING,
    .serves_field = SNB_SERVES,
    .other_kinds = other_kinds,
    .procedures = procedures,
    .phrases = phrases,
    .secrets = snb_secrets,
    .muster = snb_muster,
    .begin_phase = snb_begin_phase,
    .corrected = snb_corrected,
    .switched = snb_switched,
    .suffer = snb_suffer,
    .element_of = snb_element_of,
    .part_in_phase = snb_part_in_phase,
    .list_due = snb_list_due,
    .view = snb_view,
    .supply = snb_supply,
    .handbook = &snb_handbook,
    .band_effect = snb_band_effect,
    .rate_formation = snb_rate_formation,
};

AdjValue snb_distance(AdjWork *work, const AdjCharts *charts, const char *name)
{
    const AdjHeading *row = adj_chart_row(adj_charts_get(charts, "distances"), name);
    const AdjCell *cell = adj_row_cell(row, "value");
    AdjValue inches = adj_distance(adj_cell_distance(cell, charts));
    adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY(adj_say_plain, row->term), inches, cell);
    return inches;
}

int snb_number(const AdjCharts *charts, const char *chart, const char *row)
{
    return adj_cell_int(adj_charts_value(charts, chart, row));
}

gboolean snb_is_broken(const AdjCharts *charts, const AdjRecord *unit)
{
    return adj_morale_of(charts, unit) == SNB_BROKEN;
}
