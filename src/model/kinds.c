#include "model/kinds.h"

#include <glib/gi18n-lib.h>

#include "model/limits.h"
#include "model/text.h"

static const AdjChoice arms[] = {
    {"infantry", N_("Infantry")}, {"cavalry", N_("Cavalry")}, {"artillery", N_("Artillery")},
    {"leader", N_("Leader")},     {"train", N_("Train")},     {0},
};

const AdjChoice adj_level_choices[] = {
    {"side", N_("Side")},
    {"corps", N_("Corps")},
    {"division", N_("Division")},
    {"brigade", N_("Brigade")},
    {0},
};

const AdjChoice adj_results_choices[] = {
    {"table", N_("The players roll")},
    {"app", N_("The app rolls")},
    {"book", N_("From my book")},
    {0},
};

static const AdjChoice deeds[] = {
    {"moved", N_("Moved")},
    {"formed", N_("Changed formation")},
    {"fired", N_("Fired")},
    {"charged", N_("Charged")},
    {"broke_through", N_("Broke through")},
    {"bayonet", N_("Fixed bayonets")},
    {"tried_rally", N_("Tried to rally")},
    {"refilled", N_("Refilled")},
    {"busy", N_("Did something")},
    {"shot_at", N_("Was shot at")},
    {"checked", N_("Checked morale")},
    {0},
};

#define REMEMBERED (ADJ_FIELD_HIDDEN | ADJ_FIELD_OF_THE_PHASE)
#define OF_A_BOOK (ADJ_FIELD_PUBLIC | ADJ_FIELD_OPTIONAL | ADJ_FIELD_DAMAGE)
#define NOTED (ADJ_FIELD_PUBLIC | ADJ_FIELD_HIDDEN | ADJ_FIELD_OPTIONAL)
#define FIGHTERS (ADJ_WHO_TROOPS | ADJ_WHO_TRAIN)

const AdjField adj_game_fields[ADJ_GAME_N_FIELDS] = {
    [ADJ_NAME] = {"name", N_("Name"), .type = ADJ_TYPE_TEXT, .flags = ADJ_FIELD_PUBLIC},
    [ADJ_PARENT] = {"parent", N_("Belongs to"), .type = ADJ_TYPE_WHO, .flags = ADJ_FIELD_PUBLIC,
                    .holders = ADJ_WHO_OTHER},
    [ADJ_GAME_TURN] = {"turn", N_("Turn"), .type = ADJ_TYPE_INTEGER, .flags = ADJ_FIELD_PUBLIC, .min = 1,
                       .max = ADJ_MAX_TURN},
    [ADJ_GAME_PHASE] = {"phase", N_("Phase"), .type = ADJ_TYPE_WORD, .flags = ADJ_FIELD_PUBLIC,
                        .charts = "phases"},
    [ADJ_GAME_TIME] = {"time", N_("Time"), .type = ADJ_TYPE_TIME, .flags = ADJ_FIELD_PUBLIC},
    [ADJ_GAME_DATE] = {"date", N_("Date"), .type = ADJ_TYPE_TEXT,
                       .flags = ADJ_FIELD_PUBLIC | ADJ_FIELD_OPTIONAL},
    [ADJ_GAME_FIRST] = {"first", N_("Side that goes first"), .type = ADJ_TYPE_WHO, .flags = ADJ_FIELD_PUBLIC,
                        .takes = ADJ_WHO_SIDE},
    [ADJ_GAME_LAST_TURN] = {"last_turn", N_("Last turn"), .type = ADJ_TYPE_TURN,
                            .flags = ADJ_FIELD_PUBLIC | ADJ_FIELD_OPTIONAL, .min = 1, .max = ADJ_MAX_TURN},
    [ADJ_GAME_OVER] = {"over", N_("Battle over"), .type = ADJ_TYPE_FLAG,
                       .flags = ADJ_FIELD_PUBLIC | ADJ_FIELD_OF_THE_DAY},
    [ADJ_GAME_WINNER] = {"winner", N_("Winner"), .type = ADJ_TYPE_WHO,
                         .flags = ADJ_FIELD_PUBLIC | ADJ_FIELD_OPTIONAL | ADJ_FIELD_OF_THE_DAY,
                         .takes = ADJ_WHO_SIDE},
    [ADJ_GAME_SCALE] = {"scale", N_("Scale"), .type = ADJ_TYPE_WORD, .flags = ADJ_FIELD_PUBLIC,
                        .charts = "scales"},
    [ADJ_GAME_SWITCHES] = {"switches", N_("Optional rules"), .type = ADJ_TYPE_WORD,
                           .flags = ADJ_FIELD_PUBLIC | ADJ_FIELD_LIST | ADJ_FIELD_OPTIONAL | ADJ_FIELD_HIDDEN,
                           .charts = "switches"},
    [ADJ_GAME_RESULTS] = {"results", N_("Results"), .type = ADJ_TYPE_WORD,
                          .flags = ADJ_FIELD_PUBLIC | ADJ_FIELD_OPTIONAL, .choices = adj_results_choices},
    [ADJ_GAME_BRIEFING] = {"briefing", N_("Briefing"), .type = ADJ_TYPE_TEXT,
                           .flags = ADJ_FIELD_PUBLIC | ADJ_FIELD_OPTIONAL | ADJ_FIELD_HIDDEN |
                                    ADJ_FIELD_PROSE | ADJ_FIELD_OF_THE_DAY},
    [ADJ_GAME_OPEN] = {"open", N_("Open game"), .type = ADJ_TYPE_FLAG, .flags = ADJ_FIELD_PUBLIC},
    [ADJ_GAME_BOOK] = {"book", N_("Book"), .type = ADJ_TYPE_TEXT,
                       .flags = ADJ_FIELD_PUBLIC | ADJ_FIELD_OPTIONAL | ADJ_FIELD_HIDDEN},
};

const AdjField adj_formation_fields[ADJ_FORMATION_N_FIELDS] = {
    [ADJ_NAME] = {"name", N_("Name"), .type = ADJ_TYPE_TEXT, .flags = ADJ_FIELD_PUBLIC},
    [ADJ_PARENT] = {"parent", N_("Belongs to"), .type = ADJ_TYPE_WHO,
                    .flags = ADJ_FIELD_PUBLIC | ADJ_FIELD_HIDDEN, .takes = ADJ_WHO_FORMATION,
                    .holders = ADJ_WHO_FORMATION & ~ADJ_WHO_SIDE},
    [ADJ_FORMATION_LEVEL] = {"level", N_("Level"), .type = ADJ_TYPE_WORD,
                             .flags = ADJ_FIELD_PUBLIC | ADJ_FIELD_HIDDEN, .choices = adj_level_choices},
    [ADJ_FORMATION_BRIEFING] = {"briefing", N_("Private briefing"), .type = ADJ_TYPE_TEXT,
                                .flags = ADJ_FIELD_OPTIONAL | ADJ_FIELD_HIDDEN | ADJ_FIELD_PROSE |
                                         ADJ_FIELD_OF_THE_DAY,
                                .holders = ADJ_WHO_SIDE},
    [ADJ_FORMATION_ACTED] = {"acted", N_("Has acted this phase"), ADJ_TYPE_FLAG,
                             .flags = ADJ_FIELD_PUBLIC | REMEMBERED},
    [ADJ_FORMATION_VACATED] = {"vacated", N_("A leader was promoted from it"), ADJ_TYPE_FLAG,
                               .flags = ADJ_FIELD_HIDDEN},
    [ADJ_FORMATION_COUNTS] = {"counts", N_("Counts"), ADJ_TYPE_COUNTS, OF_A_BOOK, .charts = "counts"},
    [ADJ_FORMATION_MARKS] = {"marks", N_("Marks"), ADJ_TYPE_MARKS, OF_A_BOOK, .charts = "marks"},
};

const AdjField adj_unit_fields[ADJ_UNIT_N_FIELDS] = {
    [ADJ_NAME] = {"name", N_("Name"), .type = ADJ_TYPE_TEXT, .flags = ADJ_FIELD_PUBLIC},
    [ADJ_PARENT] = {"parent", N_("Belongs to"), .type = ADJ_TYPE_WHO, .flags = ADJ_FIELD_PUBLIC,
                    .takes = ADJ_WHO_FORMATION},
    [ADJ_UNIT_LABEL] = {"id", N_("Label"), .type = ADJ_TYPE_TEXT, .flags = ADJ_FIELD_PUBLIC},
    [ADJ_UNIT_ARM] = {"arm", N_("Arm"), .type = ADJ_TYPE_WORD,
                      .flags = ADJ_FIELD_PUBLIC | ADJ_FIELD_ROSTER | ADJ_FIELD_HIDDEN, .choices = arms,
                      .charts = "arms"},
    [ADJ_UNIT_GRADE] = {"grade", N_("Grade"), .type = ADJ_TYPE_WORD, .flags = ADJ_FIELD_ROSTER,
                        .charts = "grades", .holders = ADJ_WHO_TROOPS | ADJ_WHO_TRAIN},
    [ADJ_UNIT_WEAPON] = {"weapon", N_("Weapon"), .type = ADJ_TYPE_WORD, .flags = ADJ_FIELD_ROSTER,
                         .charts = "small-arms guns", .holders = ADJ_WHO_TROOPS},
    [ADJ_UNIT_GUNS] = {"guns", N_("Guns"), .type = ADJ_TYPE_TALLY, .flags = ADJ_FIELD_ROSTER, .min = 0,
                       .max = ADJ_MAX_GUNS, .charts = "guns", .holders = ADJ_WHO_ARTILLERY},
    [ADJ_UNIT_MEN] = {"men", N_("Men at the start"), .type = ADJ_TYPE_INTEGER,
                      .flags = ADJ_FIELD_ROSTER | ADJ_FIELD_OPTIONAL, .min = 0, .max = 50000,
                      .holders = ADJ_WHO_TROOPS | ADJ_WHO_TRAIN},
    [ADJ_UNIT_FULL_STRENGTH] = {"full_strength", N_("Full strength"), .type = ADJ_TYPE_INTEGER,
                                .flags = ADJ_FIELD_PUBLIC, .min = 1, .max = ADJ_MAX_STRENGTH,
                                .holders = ADJ_WHO_TROOPS | ADJ_WHO_TRAIN},
    [ADJ_UNIT_STRENGTH] = {"strength", N_("Strength"), .type = ADJ_TYPE_INTEGER, .flags = ADJ_FIELD_PUBLIC,
                           .min = 0, .max = ADJ_MAX_STRENGTH, .holders = ADJ_WHO_TROOPS | ADJ_WHO_TRAIN},
    [ADJ_UNIT_STRAGGLERS] = {"stragglers", N_("Stragglers"), .type = ADJ_TYPE_INTEGER,
                             .flags = ADJ_FIELD_PUBLIC, .min = 0, .max = ADJ_MAX_STRENGTH,
                             .holders = ADJ_WHO_REGIMENT},
    [ADJ_UNIT_MORALE] = {"morale", N_("Morale"), .type = ADJ_TYPE_WORD, .flags = ADJ_FIELD_PUBLIC,
                         .charts = "states", .holders = ADJ_WHO_TROOPS | ADJ_WHO_TRAIN},
    [ADJ_UNIT_FORMATION] = {"formation", N_("Formation"), .type = ADJ_TYPE_WORD, .flags = ADJ_FIELD_PUBLIC,
                            .charts = "formations", .holders = ADJ_WHO_TROOPS},
    [ADJ_UNIT_COVER] = {"cover", N_("Cover"), .type = ADJ_TYPE_WORD,
                        .flags = ADJ_FIELD_PUBLIC | ADJ_FIELD_OPTIONAL, .charts = "cover",
                        .holders = ADJ_WHO_TROOPS | ADJ_WHO_TRAIN},
    [ADJ_UNIT_RATING] = {"rating", N_("Rating"), .type = ADJ_TYPE_INTEGER,
                         .flags = ADJ_FIELD_ROSTER | ADJ_FIELD_OPTIONAL, .min = -5, .max = 9,
                         .holders = ADJ_WHO_LEADER},
    [ADJ_UNIT_ATTACHED] = {"attached", N_("Attached to"), .type = ADJ_TYPE_WHO,
                           .flags = ADJ_FIELD_PUBLIC | ADJ_FIELD_OPTIONAL,
                           .takes = ADJ_WHO_TROOPS | ADJ_WHO_TRAIN, .holders = ADJ_WHO_LEADER},
    [ADJ_UNIT_ARRIVES] = {"arrives", N_("Arrives on turn"), .type = ADJ_TYPE_TURN,
                          .flags =
                              ADJ_FIELD_PUBLIC | ADJ_FIELD_ROSTER | ADJ_FIELD_OPTIONAL | ADJ_FIELD_TURN_PAST,
                          .min = 1, .max = ADJ_MAX_TURN},
    [ADJ_UNIT_PLAYER] = {"player", N_("Player"), .type = ADJ_TYPE_TEXT,
                         .flags = ADJ_FIELD_PUBLIC | ADJ_FIELD_ROSTER | ADJ_FIELD_OPTIONAL},
    [ADJ_UNIT_REMOVED] = {"removed", N_("Removed from play"), .type = ADJ_TYPE_FLAG,
                          .flags = ADJ_FIELD_PUBLIC},
    [ADJ_UNIT_DETACHED] = {"detached", N_("Figures detached"), ADJ_TYPE_INTEGER,
                           ADJ_FIELD_PUBLIC | ADJ_FIELD_HIDDEN | ADJ_FIELD_DAMAGE, .max = ADJ_MAX_STRENGTH,
                           .holders = ADJ_WHO_REGIMENT},

    [ADJ_UNIT_MOVED] = {"moved", N_("Moved this phase"), ADJ_TYPE_FLAG,
                        .flags = ADJ_FIELD_PUBLIC | ADJ_FIELD_OF_THE_PHASE},
    [ADJ_UNIT_FORMED] = {"formed", N_("Changed formation this phase"), ADJ_TYPE_FLAG,
                         .flags = ADJ_FIELD_PUBLIC | REMEMBERED},
    [ADJ_UNIT_FIRED] = {"fired", N_("Fired this phase"), ADJ_TYPE_FLAG, ADJ_FIELD_PUBLIC | REMEMBERED,
                        .formerly = "shot"},
    [ADJ_UNIT_CHARGED] = {"charged", N_("Charged this phase"), ADJ_TYPE_FLAG, ADJ_FIELD_PUBLIC | REMEMBERED,
                          .formerly = "attacked"},
    [ADJ_UNIT_BROKE_THROUGH] = {"broke_through", N_("Broke through this phase"), ADJ_TYPE_FLAG,
                                .flags = ADJ_FIELD_PUBLIC | REMEMBERED},
    [ADJ_UNIT_FIXED_BAYONETS] = {"bayonet", N_("Fixed bayonets this phase"), ADJ_TYPE_FLAG,
                                 .flags = ADJ_FIELD_PUBLIC | REMEMBERED},
    [ADJ_UNIT_TRIED_RALLY] = {"tried_rally", N_("Tried to rally this phase"), ADJ_TYPE_FLAG,
                              ADJ_FIELD_PUBLIC | REMEMBERED, .formerly = "rallied"},
    [ADJ_UNIT_REFILLED] = {"refilled", N_("Refilled this phase"), ADJ_TYPE_FLAG, .flags = REMEMBERED},
    [ADJ_UNIT_BUSY] = {"busy", N_("Has done something this phase"), ADJ_TYPE_FLAG,
                       .flags = ADJ_FIELD_PUBLIC | REMEMBERED},
    [ADJ_UNIT_SHOT_AT] = {"shot_at", N_("Shot at this phase"), ADJ_TYPE_FLAG,
                          .flags = ADJ_FIELD_PUBLIC | REMEMBERED},
    [ADJ_UNIT_CHECKED] = {"checked", N_("Checked morale this phase"), ADJ_TYPE_FLAG,
                          .flags = ADJ_FIELD_PUBLIC | REMEMBERED},
    [ADJ_UNIT_EARLIER] = {"earlier", N_("Earlier in this turn"), ADJ_TYPE_WORD,
                          ADJ_FIELD_HIDDEN | ADJ_FIELD_LIST | ADJ_FIELD_OPTIONAL | ADJ_FIELD_OF_THE_TURN,
                          .choices = deeds},
    [ADJ_UNIT_BREAKTHROUGH] = {"breakthrough", N_("Breakthrough earned"), ADJ_TYPE_DISTANCE,
                               ADJ_FIELD_PUBLIC | REMEMBERED | ADJ_FIELD_OPTIONAL,
                               .holders = ADJ_WHO_REGIMENT},
    [ADJ_UNIT_ACTED] = {"acted", N_("Has acted this phase"), ADJ_TYPE_FLAG, ADJ_FIELD_PUBLIC | REMEMBERED,
                        .holders = ADJ_WHO_TROOPS},

    [ADJ_UNIT_COUNTS] = {"counts", N_("Counts"), ADJ_TYPE_COUNTS, OF_A_BOOK, .charts = "counts"},
    [ADJ_UNIT_MARKS] = {"marks", N_("Marks"), ADJ_TYPE_MARKS, OF_A_BOOK, .charts = "marks"},
};

static const AdjField correction_fields[ADJ_CORRECTION_N_FIELDS] = {
    [ADJ_CORRECTION_ID] = {"id", N_("Chart value"), .type = ADJ_TYPE_TEXT, .flags = ADJ_FIELD_HIDDEN},
    [ADJ_CORRECTION_VALUE] = {"value", N_("Value"), .type = ADJ_TYPE_TEXT, .flags = ADJ_FIELD_HIDDEN},
    [ADJ_CORRECTION_HOUSE] = {"house", N_("House rule"), .type = ADJ_TYPE_TEXT, .flags = ADJ_FIELD_HIDDEN},
};

const AdjKind adj_correction_kind = {"correction", correction_fields, .n_shared = ADJ_CORRECTION_N_FIELDS};

static const AdjField check_fields[ADJ_CHECK_N_FIELDS] = {
    [ADJ_CHECK_UNIT] = {"unit", N_("Unit"), ADJ_TYPE_WHO,
                        ADJ_FIELD_PUBLIC | ADJ_FIELD_HIDDEN | ADJ_FIELD_OF_THE_DAY, .takes = FIGHTERS},
    [ADJ_CHECK_CAUSE] = {"cause", N_("Cause"), ADJ_TYPE_WORD,
                         ADJ_FIELD_PUBLIC | ADJ_FIELD_HIDDEN | ADJ_FIELD_OPTIONAL, .charts = "checks"},
    [ADJ_CHECK_LOSSES] = {"losses", N_("Losses"), ADJ_TYPE_INTEGER, ADJ_FIELD_PUBLIC | ADJ_FIELD_HIDDEN,
                          .max = ADJ_MAX_STRENGTH},
    [ADJ_CHECK_SEEN] = {"seen", N_("Its situation is known"), ADJ_TYPE_FLAG,
                        .flags = ADJ_FIELD_PUBLIC | ADJ_FIELD_HIDDEN},
    [ADJ_CHECK_WORDS] = {"words", N_("Situation"), ADJ_TYPE_WORD,
                         ADJ_FIELD_PUBLIC | ADJ_FIELD_HIDDEN | ADJ_FIELD_LIST | ADJ_FIELD_OPTIONAL,
                         .charts = "situations cover"},
    [ADJ_CHECK_LEADER] = {"leader", N_("Leader close by"), ADJ_TYPE_WHO,
                          ADJ_FIELD_PUBLIC | ADJ_FIELD_HIDDEN | ADJ_FIELD_OPTIONAL, .takes = ADJ_WHO_LEADER},
    [ADJ_CHECK_MODIFIER] = {"modifier", N_("Modifier"), ADJ_TYPE_INTEGER,
                            .flags = ADJ_FIELD_PUBLIC | ADJ_FIELD_HIDDEN},
    [ADJ_CHECK_CHAIN] = {"chain", N_("Tables that led to it"), ADJ_TYPE_WORD,
                         .flags = NOTED | ADJ_FIELD_LIST},
};

const AdjKind adj_check_kind = {"check", check_fields, .n_shared = ADJ_CHECK_N_FIELDS};

/* Its tables are plain words, since a book may lose a table while a roll on it is owed. */
static const AdjField owed_fields[ADJ_OWED_N_FIELDS] = {
    [ADJ_OWED_WHO] = {"who", N_("Who"), ADJ_TYPE_WHO, ADJ_FIELD_PUBLIC | ADJ_FIELD_HIDDEN,
                      .takes = ADJ_WHO_UNIT | ADJ_WHO_FORMATION},
    [ADJ_OWED_TABLE] = {"table", N_("Table"), ADJ_TYPE_WORD, .flags = ADJ_FIELD_PUBLIC | ADJ_FIELD_HIDDEN},
    [ADJ_OWED_ENEMY] = {"enemy", N_("Enemy"), ADJ_TYPE_WHO, NOTED, .takes = ADJ_WHO_UNIT | ADJ_WHO_FORMATION},
    [ADJ_OWED_AMOUNTS] = {"amounts", N_("Amounts"), ADJ_TYPE_COUNTS, .flags = NOTED},
    [ADJ_OWED_WORDS] = {"words", N_("Situation"), ADJ_TYPE_WORD, .flags = NOTED | ADJ_FIELD_LIST},
    [ADJ_OWED_CHAIN] = {"chain", N_("Tables that led to it"), ADJ_TYPE_WORD, .flags = NOTED | ADJ_FIELD_LIST},
};

const AdjKind adj_owed_roll_kind = {"owed-roll", owed_fields, .n_shared = ADJ_OWED_N_FIELDS};

static const AdjField objective_fields[ADJ_OBJECTIVE_N_FIELDS] = {
    [ADJ_NAME] = {"name", N_("Name"), .type = ADJ_TYPE_TEXT},
    [ADJ_OBJECTIVE_POINTS] = {"points", N_("Points"), .type = ADJ_TYPE_INTEGER, .max = ADJ_MAX_POINTS},
    [ADJ_OBJECTIVE_SIDE] = {"side", N_("Awarded to"), .type = ADJ_TYPE_WHO,
                            .flags = ADJ_FIELD_OPTIONAL | ADJ_FIELD_OF_THE_DAY, .takes = ADJ_WHO_SIDE},
};

const AdjKind adj_objective_kind = {"objective", objective_fields, .n_shared = ADJ_OBJECTIVE_N_FIELDS};

gboolean adj_record_is_bookkeeping(const AdjRecord *record)
{
    return record->who == ADJ_WHO_OTHER && record->kind != &adj_correction_kind;
}

static gboolean find_subject(const AdjKind *kind, guint *index)
{
    for (*index = 0; *index < adj_kind_n_fields(kind); ++*index) {
        const AdjField *field = adj_kind_field(kind, *index);
        if (field->type == ADJ_TYPE_WHO && !(field->flags & (ADJ_FIELD_OPTIONAL | ADJ_FIELD_LIST)))
            return TRUE;
    }
    return FALSE;
}

AdjKey adj_record_subject(const AdjRecord *record)
{
    guint field = 0;
    return find_subject(record->kind, &field) ? adj_record_key(record, field) : ADJ_NO_KEY;
}

gboolean adj_record_lacks_subject(const AdjRecord *record)
{
    guint field = 0;
    return find_subject(record->kind, &field) && !adj_record_has(record, field);
}

guint adj_acted_field(const AdjRecord *element)
{
    return element->who & ADJ_WHO_FORMATION ? ADJ_FORMATION_ACTED : ADJ_UNIT_ACTED;
}

const char *adj_record_name(const AdjRecord *record)
{
    const char *name = adj_record_text(record, ADJ_NAME);
    return name ? name : "";
}

const char *adj_name_shorten(const char *name)
{
    if (strlen(name) <= ADJ_MAX_NAME_SHOWN)
        return name;
    g_autofree char *abridged = adj_text_abridge(name, ADJ_MAX_NAME_SHOWN);
    return adj_intern(abridged);
}

const char *adj_record_short_name(const AdjRecord *record)
{
    return adj_name_shorten(adj_record_name(record));
}

const char *adj_record_label(const AdjRecord *record)
{
    return record->who & ADJ_WHO_UNIT ? adj_record_text(record, ADJ_UNIT_LABEL) : NULL;
}
