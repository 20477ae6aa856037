#include "engine/book/play.h"

#include "engine/book/layout.h"
#include "engine/book/reach.h"
#include "engine/phrases.h"
#include "engine/resolve/trial.h"

typedef enum {
    AS_THE_STEP, /* the step's own table */
    WITHIN_A_STEP,
    BY_ITSELF,
} Manner;

typedef struct {
    AdjWork *work;
    AdjValue secrets_of; /* those whose secrets the tables' lines may rest on, whichever of them are played */
} Player;

static gboolean play(const Player *player, const AdjScene *scene, const AdjBookTable *table, Manner manner,
                     AdjPlayed *played);

/* Plays a table after others, on the hits that they have left. `whom` is its unit. */
static gboolean play_next(const Player *player, const AdjScene *scene, const AdjBookTable *table,
                          AdjWhom whom, Manner manner, AdjBlow *blows)
{
    AdjScene now = whom == ADJ_THE_ENEMY ? adj_scene_turned(scene) : *scene;
    const AdjSceneAmount *hits = adj_scene_supplied(scene, "hits");
    int before = hits && whom == ADJ_THE_UNIT ? adj_value_int(hits->value) : 0;
    AdjPlayed played = {0};

    now.cast[ADJ_THE_UNIT].takes_own_modifier = now.cast[ADJ_THE_ENEMY].takes_own_modifier = FALSE;
    adj_scene_supply(&now, "hits", MAX(before + blows[whom].hits - blows[whom].saves, 0));
    if (!adj_scene_meets(&now, &table->row->condition))
        return TRUE;
    if (!play(player, &now, table, manner, &played))
        return FALSE;
    for (AdjWhom each = ADJ_THE_UNIT; each < ADJ_N_CAST; each++) {
        /* A contest along the way does not decide the one that led to it. */
        if (adj_table_is_contest(table))
            played.blows[each].wins = played.blows[each].margin = 0;
        adj_blow_add(&blows[each == ADJ_THE_UNIT ? whom : ADJ_THE_ENEMY - whom], &played.blows[each]);
    }
    return TRUE;
}

static gboolean roll_on(const Player *player, const AdjScene *scene, const AdjStroke *stroke, AdjBlow *blows)
{
    for (guint i = 0; i < stroke->effects->len; i++) {
        const AdjEffect *effect = &g_array_index(stroke->effects, AdjEffect, i);
        if (effect->kind == ADJ_EFFECT_ROLL &&
            !play_next(player, scene, adj_book_table(scene->charts, effect->name),
                       adj_stroke_whom(stroke, effect), WITHIN_A_STEP, blows))
            return FALSE;
    }
    return TRUE;
}

/* All of a table's own effects come before the tables that it leads to. */
static gboolean carry_out(const Player *player, const AdjLayout *layout, const AdjVerdict *verdict,
                          AdjBlow *blows)
{
    gboolean is_held = TRUE;
    AdjStroke stroke;

    for (guint place = 0; adj_verdict_next(layout, verdict, &place, &stroke);) {
        adj_tell_stroke(player->work, layout, verdict, &stroke);
        is_held &= adj_strike(player->work, layout->scene, &stroke, blows);
    }
    for (guint place = 0; !is_held && adj_verdict_next(layout, verdict, &place, &stroke);)
        if (!roll_on(player, layout->scene, &stroke, blows))
            return FALSE;
    return TRUE;
}

static void spend_ammunition(AdjWork *work, const AdjLayout *layout, const AdjVerdict *verdict,
                             AdjBlow *blows)
{
    AdjStroke stroke;
    for (guint place = 0; adj_verdict_next(layout, verdict, &place, &stroke);) {
        if (!stroke.natural)
            continue;
        stroke.is_only_ammunition = TRUE;
        adj_tell_stroke(work, layout, verdict, &stroke);
        adj_strike(work, layout->scene, &stroke, blows);
    }
}

static gboolean play_roll(const Player *player, const AdjLayout *layout, AdjPlayed *played)
{
    AdjVerdict verdict;
    if (!adj_throw_table(player->work, layout, played->is_given, &verdict))
        return FALSE;
    if (played->is_given) {
        spend_ammunition(player->work, layout, &verdict, played->blows);
        return TRUE;
    }
    if (layout->is_idle)
        return TRUE;
    if (!carry_out(player, layout, &verdict, played->blows))
        return FALSE;
    adj_verdict_describe(layout, &verdict, played);
    return TRUE;
}

static gboolean carry_out_naturals(const Player *player, const AdjLayout *side, AdjWhom whom,
                                   AdjNaturalSet met, AdjBlow *blows)
{
    AdjBlow own[ADJ_N_CAST] = {0};
    if (!carry_out(player, side, &(AdjVerdict){.met = met}, own))
        return FALSE;
    adj_blow_add(&blows[whom], &own[ADJ_THE_UNIT]);
    adj_blow_add(&blows[ADJ_THE_ENEMY - whom], &own[ADJ_THE_ENEMY]);
    return TRUE;
}

static gboolean play_contest(const Player *player, const AdjLayout *layout, AdjPlayed *played)
{
    const AdjBookTable *table = layout->table;
    AdjScene turned = adj_scene_turned(layout->scene);
    const AdjLayout sides[] = {*layout, adj_lay_out_answer(player->work, &turned, layout)};
    AdjNaturalSet met[ADJ_N_CAST] = {0};
    if (!adj_throw_contest(player->work, sides, played->totals, met))
        return FALSE;

    int lead = adj_contest_lead(table, played->totals);
    AdjVerdict verdict = adj_layout_read_lead(layout, lead);
    for (AdjWhom whom = ADJ_THE_UNIT; whom < ADJ_N_CAST; whom++) {
        played->blows[whom].wins = whom == ADJ_THE_UNIT ? lead > 0 : lead < 0;
        played->blows[whom].margin = ABS(lead);
    }
    played->has_failed = verdict.has_failed;
    adj_tell_contest(player->work, layout, played);
    if (!adj_verdict_is_replaced(layout, &(AdjVerdict){.met = met[ADJ_THE_UNIT] | met[ADJ_THE_ENEMY]}) &&
        !carry_out(player, layout, &verdict, played->blows))
        return FALSE;
    for (AdjWhom whom = ADJ_THE_UNIT; whom < ADJ_N_CAST; whom++)
        if (met[whom] && !carry_out_naturals(player, &sides[whom], whom, met[whom], played->blows))
            return FALSE;
    return TRUE;
}

/* Our own step needs no heading of its own, unless a seat that reads the step may not read its table. */
static void head(const Player *player, const AdjScene *scene, const AdjBookTable *table, Manner manner)
{
    static const AdjPhrase *const headings[] = {[AS_THE_STEP] = &adj_say_table_of_step,
                                                [WITHIN_A_STEP] = &adj_say_table_within_step,
                                                [BY_ITSELF] = &adj_say_table_step};
    const AdjCast *unit = &scene->cast[ADJ_THE_UNIT];
    AdjMessage heading = {headings[manner], {player->secrets_of, adj_book_name(table->row)}};

    if (manner != AS_THE_STEP && adj_cast_count(unit) > 0)
        heading.args[2] = adj_cast_names(unit);
    else if (manner != AS_THE_STEP)
        heading.phrase = &adj_say_table_of_step;
    if (manner != AS_THE_STEP || table->is_his || player->secrets_of.type != ADJ_VALUE_NONE)
        adj_work_heading(player->work, heading,
                         adj_cast_count(unit) == 1 ? adj_cast_key(unit, 0) : ADJ_NO_KEY);
}

static gboolean play(const Player *player, const AdjScene *scene, const AdjBookTable *table, Manner manner,
                     AdjPlayed *played)
{
    gboolean is_contest = adj_table_is_contest(table);
    if (played->is_given && is_contest)
        return TRUE;

    AdjWork *shown = played->is_given ? NULL : player->work;
    if (adj_work_is_shown(shown))
        head(player, scene, table, manner);
    AdjLayout layout = adj_lay_out(shown, scene, table, manner == AS_THE_STEP);
    if (is_contest ? play_contest(player, &layout, played) : play_roll(player, &layout, played))
        return TRUE;
    if (manner == WITHIN_A_STEP || is_contest || adj_table_leads_on(scene->charts, table))
        adj_work_stop_gathering(player->work);
    return FALSE;
}

static Player player_for(AdjWork *work, const AdjScene *scene, const GPtrArray *tables, Manner manner)
{
    if (!adj_work_is_shown(work) || tables->len == 0)
        return (Player){.work = work};

    AdjReads reads = adj_tables_read(scene->charts, tables);
    g_autoptr(GArray) keys = adj_list_begin();
    for (AdjWhom whom = ADJ_THE_UNIT; whom < ADJ_N_CAST; whom++) {
        const AdjCast *cast = &scene->cast[whom];
        gboolean is_read = (manner == BY_ITSELF && whom == ADJ_THE_UNIT) ||
                           adj_reads_secrets(adj_work_context(work), &reads, whom);
        if (is_read && adj_cast_count(cast) > 0)
            adj_list_add(keys, adj_key(adj_cast_key(cast, 0)));
    }
    return (Player){work, adj_list_end(keys)};
}

static const AdjBookTable *step_table(const AdjScene *scene, const AdjMoment *moment)
{
    for (guint i = 0; moment && i < moment->tables->len; i++) {
        const AdjBookTable *table = moment->tables->pdata[i];
        if (adj_scene_meets(scene, &table->row->condition))
            return table;
    }
    return NULL;
}

static gboolean play_step(AdjWork *work, const AdjScene *scene, const AdjMoment *moment, AdjPlayed *played)
{
    const AdjBookTable *table = step_table(scene, moment);
    if (scene->decides)
        played->given = adj_work_overrule(work, scene->decides, scene->subject);
    played->is_given = scene->is_given || played->given.type != ADJ_VALUE_NONE;

    Player player = player_for(work, scene, moment->tables, AS_THE_STEP);
    return !table || play(&player, scene, table, AS_THE_STEP, played);
}

gboolean adj_book_play(AdjWork *work, const AdjScene *scene, const char *name, AdjPlayed *played)
{
    const AdjMoment *moment = adj_book_moment(scene->charts, name);

    *played = (AdjPlayed){0};
    if (!moment)
        return TRUE;
    if (moment->kind == ADJ_MOMENT_STEP)
        return play_step(work, scene, moment, played);

    Player player = player_for(work, scene, moment->tables, WITHIN_A_STEP);
    for (guint i = 0; i < moment->tables->len; i++)
        if (!play_next(&player, scene, moment->tables->pdata[i], ADJ_THE_UNIT, WITHIN_A_STEP, played->blows))
            return FALSE;
    return TRUE;
}

gboolean adj_book_play_table(AdjWork *work, const AdjScene *scene, const char *name, AdjPlayed *played)
{
    const AdjBookTable *table = adj_book_table(scene->charts, name);

    *played = (AdjPlayed){0};
    if (!table)
        return TRUE;

    g_autoptr(GPtrArray) tables = g_ptr_array_new();
    g_ptr_array_add(tables, ADJ_BORROWED(table));
    Player player = player_for(work, scene, tables, BY_ITSELF);
    return play(&player, scene, table, BY_ITSELF, played);
}

void adj_book_favour(AdjScene *scene, const char *moment, int unit, int enemy)
{
    const AdjBookTable *table = adj_book_step(scene, moment);
    if (table && adj_table_is_contest(table)) {
        scene->cast[ADJ_THE_UNIT].modifier = unit;
        scene->cast[ADJ_THE_ENEMY].modifier = enemy;
    } else if (table && table->reading == ADJ_READ_BEAT) {
        scene->cast[ADJ_THE_UNIT].modifier = enemy - unit;
    } else {
        scene->cast[ADJ_THE_UNIT].modifier = unit - enemy;
    }
}

void adj_book_foresee(const AdjWork *work, const AdjScene *scene, const char *moment, AdjForeseen foreseen,
                      gpointer data)
{
    g_autoptr(AdjWork) trial = adj_trial_new(work);
    do {
        AdjPlayed played;
        adj_book_play(trial, scene, moment, &played);
        foreseen(&played, adj_trial_chance(trial), data);
    } while (adj_trial_next(trial));
}

gboolean adj_book_has(const AdjCharts *charts, const char *name)
{
    const AdjMoment *moment = adj_book_moment(charts, name);
    return moment && moment->tables->len > 0;
}

gboolean adj_book_reads_units(const AdjCharts *charts, const char *name)
{
    const AdjMoment *moment = adj_book_moment(charts, name);
    return moment && adj_tables_read(charts, moment->tables).units != 0;
}

static gboolean would_roll(const AdjScene *scene, const AdjBookTable *table, gboolean is_step)
{
    AdjLayout layout = adj_lay_out(NULL, scene, table, is_step);
    return table->dice ? !layout.is_idle : adj_table_leads_on(scene->charts, table);
}

gboolean adj_book_would_roll(const AdjScene *scene, const char *name)
{
    const AdjMoment *moment = adj_book_moment(scene->charts, name);

    for (guint i = 0; moment && i < moment->tables->len; i++) {
        const AdjBookTable *table = moment->tables->pdata[i];
        if (!adj_scene_meets(scene, &table->row->condition))
            continue;
        if (moment->kind == ADJ_MOMENT_STEP)
            return would_roll(scene, table, TRUE);
        if (would_roll(scene, table, FALSE))
            return TRUE;
    }
    return FALSE;
}

const AdjBookTable *adj_book_step(const AdjScene *scene, const char *name)
{
    return step_table(scene, adj_book_moment(scene->charts, name));
}

AdjDice adj_book_dice(const AdjScene *scene, const char *name)
{
    const AdjBookTable *table = adj_book_step(scene, name);
    if (!table)
        return (AdjDice){0};
    AdjLayout layout = adj_lay_out(NULL, scene, table, TRUE);
    return adj_layout_dice(&layout);
}
