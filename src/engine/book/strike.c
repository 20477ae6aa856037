/* What each effect does. */
#include "engine/book/layout.h"
#include "engine/book/notes.h"
#include "engine/kit/leaders.h"
#include "engine/kit/troops.h"

static gboolean is_ammunition(const AdjEffect *effect)
{
    return effect->kind == ADJ_EFFECT_AMMUNITION_DOWN || effect->kind == ADJ_EFFECT_AMMUNITION_OUT;
}

static guint count_ammunition(const GArray *effects)
{
    guint count = 0;
    for (guint i = 0; i < effects->len; i++)
        count += is_ammunition(&g_array_index(effects, AdjEffect, i)) ? 1 : 0;
    return count;
}

gboolean adj_effects_touch_ammunition(const GArray *effects)
{
    return count_ammunition(effects) > 0;
}

gboolean adj_effects_are_all_ammunition(const GArray *effects)
{
    return effects->len > 0 && count_ammunition(effects) == effects->len;
}

AdjWhom adj_stroke_whom(const AdjStroke *stroke, const AdjEffect *effect)
{
    return !effect->on_enemy == !stroke->is_turned ? ADJ_THE_UNIT : ADJ_THE_ENEMY;
}

AdjValue adj_stroke_value(const AdjScene *scene, const AdjStroke *stroke, const AdjEffect *effect)
{
    AdjEffectNumber takes = adj_effect_form(effect->kind)->number;
    if (takes == ADJ_TAKES_NO_NUMBER)
        return ADJ_NONE;

    AdjFraction number = adj_scene_operand(scene, &effect->operand, stroke->n);
    if (takes != ADJ_TAKES_SIGNED && number.num < 0)
        number = ADJ_WHOLE(0);
    if (takes == ADJ_TAKES_DISTANCE)
        return adj_distance(adj_cell_distance(&(AdjCell){.value = adj_distance(number)}, scene->charts));
    /* A part counts as a whole one, in either direction. */
    int whole = number.num < 0 ? adj_fraction_floor(number) : adj_fraction_ceiling(number);
    return adj_int(CLAMP(whole, -ADJ_MAX_COUNT, ADJ_MAX_COUNT));
}

/* FALSE for an effect that is no part of a blow. */
static gboolean add_to_blow(const AdjCharts *charts, const AdjEffect *effect, int number, AdjBlow *sum)
{
    AdjBlow blow = {0};
    switch (effect->kind) {
    case ADJ_EFFECT_LOSE:
        blow.hits = number;
        break;
    case ADJ_EFFECT_LOSE_STAND:
        blow.stands = 1;
        break;
    case ADJ_EFFECT_SAVE:
        blow.saves = number;
        break;
    case ADJ_EFFECT_RECOVER:
        blow.recovered = number;
        break;
    case ADJ_EFFECT_CHECK:
        blow.checks = TRUE;
        blow.check_modifier = number;
        break;
    case ADJ_EFFECT_DROP:
        blow.drops = number;
        break;
    case ADJ_EFFECT_REGAIN:
        blow.drops = -number;
        break;
    case ADJ_EFFECT_STATE:
        blow.least_rung = (int) adj_rung_named(charts, effect->name);
        break;
    case ADJ_EFFECT_AMMUNITION_DOWN:
        blow.ammunition = 1;
        break;
    case ADJ_EFFECT_AMMUNITION_OUT:
        blow.ammunition = ADJ_ALL_AMMUNITION;
        break;
    case ADJ_EFFECT_STRAGGLE:
        blow.stragglers = number;
        break;
    case ADJ_EFFECT_VOID:
        blow.is_void = TRUE;
        break;
    case ADJ_EFFECT_WINS:
        blow.wins = TRUE;
        break;
    case ADJ_EFFECT_LEADER_WOUNDED:
        blow.fate = ADJ_WOUNDED;
        break;
    case ADJ_EFFECT_LEADER_KILLED:
        blow.fate = ADJ_KILLED;
        break;
    default:
        return FALSE;
    }
    adj_blow_add(sum, &blow);
    return TRUE;
}

static AdjBookNote note_of(const AdjStroke *stroke, const AdjEffect *effect, AdjValue value)
{
    AdjBookNote note = {.name = effect->name, .value = value, .cell = stroke->written};
    if (effect->kind == ADJ_EFFECT_BACK) {
        note.kind = ADJ_NOTE_BACK;
    } else if (effect->kind == ADJ_EFFECT_BREAKTHROUGH) {
        note.kind = ADJ_NOTE_BREAKTHROUGH;
    } else if (effect->kind == ADJ_EFFECT_COUNT) {
        note.kind = ADJ_NOTE_COUNT;
    } else if (effect->kind == ADJ_EFFECT_MARK) {
        note.kind = ADJ_NOTE_MARK;
        note.value = adj_word(adj_until_id(effect->until));
    } else if (effect->kind == ADJ_EFFECT_UNMARK) {
        note.kind = ADJ_NOTE_UNMARK;
    } else if (effect->kind == ADJ_EFFECT_ORDERS) {
        note.kind = ADJ_NOTE_ORDERS;
    } else {
        note.kind = ADJ_NOTE_SAY;
        note.value = adj_text(effect->name);
    }
    return note;
}

static void note_for_all(AdjWork *work, const AdjCast *cast, AdjBookNote note)
{
    guint count = note.kind == ADJ_NOTE_SAY ? MIN(adj_cast_count(cast), 1) : adj_cast_count(cast);
    int whole = adj_value_int(note.value);

    for (guint i = 0; i < count; i++) {
        note.unit = adj_cast_key(cast, i);
        if (note.kind == ADJ_NOTE_COUNT)
            note.value = adj_int(adj_share(ABS(whole), i, count) * (whole < 0 ? -1 : 1));
        adj_work_note(work, note);
    }
}

gboolean adj_strike(AdjWork *work, const AdjScene *scene, const AdjStroke *stroke, AdjBlow *blows)
{
    gboolean is_held = TRUE;

    for (guint i = 0; i < stroke->effects->len; i++) {
        const AdjEffect *effect = &g_array_index(stroke->effects, AdjEffect, i);
        AdjWhom whom = adj_stroke_whom(stroke, effect);
        AdjValue value = adj_stroke_value(scene, stroke, effect);

        if (!adj_stroke_has(scene, stroke, effect) ||
            add_to_blow(scene->charts, effect, adj_value_int(value), &blows[whom]))
            continue;
        is_held = FALSE;
        if (effect->kind != ADJ_EFFECT_ROLL && adj_work_is_shown(work))
            note_for_all(work, &scene->cast[whom], note_of(stroke, effect, value));
    }
    return is_held;
}

gboolean adj_stroke_has(const AdjScene *scene, const AdjStroke *stroke, const AdjEffect *effect)
{
    if (stroke->is_only_ammunition)
        return is_ammunition(effect);
    return effect->kind == ADJ_EFFECT_CHECK || effect->operand.kind == ADJ_OPERAND_NONE ||
           adj_scene_operand(scene, &effect->operand, stroke->n).num != 0;
}
