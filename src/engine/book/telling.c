/* A table's lines of the working, and what its prompt says. The lines are saved, so they hold the umpire's
 * own names as text, and can be worded whatever becomes of his book. */
#include "engine/book/telling.h"

#include <glib/gi18n-lib.h>

#include "charts/book/sentences.h"
#include "charts/ladder.h"
#include "charts/titles.h"
#include "engine/book/layout.h"
#include "engine/phrases.h"

AdjMessage adj_table_question(const AdjScene *scene, const AdjBookTable *table)
{
    AdjValue names = adj_cast_names(&scene->cast[ADJ_THE_UNIT]);
    if (names.type == ADJ_VALUE_NONE)
        return ADJ_SAY(adj_say_plain, adj_book_name(table->row));
    return ADJ_SAY(adj_say_table_question, names, adj_book_name(table->row));
}

static AdjValue part_name(const AdjCharts *charts, const char *chart, const char *name)
{
    const AdjHeading *row = adj_chart_row(adj_charts_get(charts, chart), name);
    return row ? adj_book_name(row) : adj_word(name);
}

static const AdjPhrase *const effect_labels[ADJ_N_EFFECTS] = {
    [ADJ_EFFECT_LOSE] = &adj_say_effect_lose,
    [ADJ_EFFECT_LOSE_STAND] = &adj_say_effect_lose_stand,
    [ADJ_EFFECT_SAVE] = &adj_say_effect_save,
    [ADJ_EFFECT_RECOVER] = &adj_say_effect_recover,
    [ADJ_EFFECT_CHECK] = &adj_say_effect_check_at,
    [ADJ_EFFECT_DROP] = &adj_say_effect_drop,
    [ADJ_EFFECT_REGAIN] = &adj_say_effect_regain,
    [ADJ_EFFECT_STATE] = &adj_say_effect_state,
    [ADJ_EFFECT_BACK] = &adj_say_falls_back_line,
    [ADJ_EFFECT_BREAKTHROUGH] = &adj_say_effect_breakthrough,
    [ADJ_EFFECT_AMMUNITION_DOWN] = &adj_say_effect_ammunition_down,
    [ADJ_EFFECT_AMMUNITION_OUT] = &adj_say_effect_ammunition_out,
    [ADJ_EFFECT_STRAGGLE] = &adj_say_effect_straggle,
    [ADJ_EFFECT_COUNT] = &adj_say_effect_count,
    [ADJ_EFFECT_MARK] = &adj_say_effect_mark,
    [ADJ_EFFECT_UNMARK] = &adj_say_effect_unmark,
    [ADJ_EFFECT_ORDERS] = &adj_say_effect_orders,
    [ADJ_EFFECT_VOID] = &adj_say_effect_void,
    [ADJ_EFFECT_WINS] = &adj_say_need_wins,
    [ADJ_EFFECT_LEADER_WOUNDED] = &adj_say_effect_leader_wounded,
    [ADJ_EFFECT_LEADER_KILLED] = &adj_say_effect_leader_killed,
    [ADJ_EFFECT_ROLL] = &adj_say_effect_roll,
    /* A sentence is said with the result. */
};

static void tell_effect(AdjWork *work, const AdjScene *scene, const AdjStroke *stroke,
                        const AdjEffect *effect, const AdjCell *cell)
{
    AdjValue whom = adj_cast_names(&scene->cast[adj_stroke_whom(stroke, effect)]);
    const char *chart = adj_effect_form(effect->kind)->names;
    AdjValue named = chart ? part_name(scene->charts, chart, effect->name) : ADJ_NONE;
    AdjMessage label = {effect_labels[effect->kind], {whom}};
    AdjValue value = adj_stroke_value(scene, stroke, effect);
    if (!label.phrase || whom.type == ADJ_VALUE_NONE)
        return;

    if (effect->kind == ADJ_EFFECT_CHECK && adj_value_int(value) == 0) {
        label.phrase = &adj_say_effect_check;
        value = ADJ_NONE;
    }
    if (value.type == ADJ_VALUE_NONE)
        value = chart ? named : adj_flag(TRUE);
    else
        label.args[1] = named;
    adj_work_line(work, ADJ_LINE_FACT, label, value, effect->operand.cell ? effect->operand.cell : cell);
}

static void tell_effects(AdjWork *work, const AdjScene *scene, const AdjStroke *stroke, const AdjCell *cell)
{
    for (guint i = 0; i < stroke->effects->len; i++) {
        const AdjEffect *effect = &g_array_index(stroke->effects, AdjEffect, i);
        if (adj_stroke_has(scene, stroke, effect))
            tell_effect(work, scene, stroke, effect, cell);
    }
}

static void tell_natural(AdjWork *work, const AdjLayout *layout, const AdjStroke *stroke)
{
    const AdjCell *cell;
    AdjDice dice = adj_layout_dice(layout);
    AdjShows shows = adj_natural_shows(layout->scene, stroke->natural, dice, &cell);
    /* One that is just the failing of the test adds nothing to the test's own lines. */
    if (stroke->natural->within && shows.highest == layout->against && stroke->written->source != ADJ_USER)
        return;

    g_autofree char *shown = adj_shows_display(shows, &dice);
    const AdjPhrase *label = stroke->natural->instead ? &adj_say_natural_instead : &adj_say_natural_as_well;

    adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY_ONLY(*label), adj_text(shown), cell);
    tell_effects(work, layout->scene, stroke, stroke->written);
}

/* "Fire results, for a total of 14". */
static AdjMessage place_label(const AdjLayout *layout, const AdjVerdict *verdict)
{
    static const AdjPhrase *const by_roll[ADJ_N_READINGS] = {
        [ADJ_READ_TOTAL] = &adj_say_result_of_total,       [ADJ_READ_BEAT] = &adj_say_result_of_miss,
        [ADJ_READ_WITHIN] = &adj_say_result_of_miss,       [ADJ_READ_POOL] = &adj_say_result_of_successes,
        [ADJ_READ_PERCENT] = &adj_say_result_of_successes, [ADJ_READ_HIGHER] = &adj_say_result_of_margin,
        [ADJ_READ_LOWER] = &adj_say_result_of_margin,
    };
    const AdjBookTable *table = layout->table;
    AdjValue name = table->is_his ? adj_book_name(table->row) : adj_term("charts", table->results->id);

    if (!adj_table_is_read_by_roll(table))
        return ADJ_SAY(adj_say_plain, name);
    return ADJ_SAY(*by_roll[table->reading], name, adj_int(verdict->n));
}

static void tell_cell(AdjWork *work, const AdjLayout *layout, const AdjVerdict *verdict,
                      const AdjStroke *stroke)
{
    const AdjCell *cell = stroke->written;
    gboolean is_one_of_several = verdict->at[ADJ_COLUMNS] == NULL;
    gboolean is_spelt_out = cell->value.type == ADJ_VALUE_TEXT;
    AdjValue value = stroke->code ? adj_text(stroke->code->row->label) : cell->value;
    gboolean is_only_cell = layout->table->read_by[ADJ_ROWS].kind == ADJ_BY_NOTHING &&
                            layout->table->read_by[ADJ_COLUMNS].kind == ADJ_BY_NOTHING;
    if ((is_one_of_several || is_only_cell) && stroke->effects->len == 0)
        return;

    if (is_spelt_out)
        value = adj_flag(stroke->effects->len > 0);
    else if (!stroke->code && value.type == ADJ_VALUE_WORD)
        value = adj_text("–");
    if (is_spelt_out && !is_one_of_several)
        value = adj_book_name(verdict->at[ADJ_ROWS]);
    adj_work_line(work, ADJ_LINE_FACT,
                  is_one_of_several ? ADJ_SAY(adj_say_plain, adj_book_name(stroke->column))
                                    : place_label(layout, verdict),
                  value, cell);
    /* What a number means in one of our own charts goes without saying. */
    if (stroke->code)
        tell_effects(work, layout->scene, stroke, adj_row_cell(stroke->code->row, "effects"));
    else if (is_spelt_out)
        tell_effects(work, layout->scene, stroke, cell);
    else if (layout->table->is_his || !layout->is_step)
        tell_effects(work, layout->scene, stroke, adj_row_cell(layout->table->row, "means"));
}

static gboolean reads_a_chart(const GArray *effects)
{
    for (guint i = 0; i < effects->len; i++)
        if (g_array_index(effects, AdjEffect, i).operand.cell)
            return TRUE;
    return FALSE;
}

void adj_tell_stroke(AdjWork *work, const AdjLayout *layout, const AdjVerdict *verdict,
                     const AdjStroke *stroke)
{
    if (!adj_work_is_shown(work))
        return;
    if (stroke->natural)
        tell_natural(work, layout, stroke);
    else if (stroke->column)
        tell_cell(work, layout, verdict, stroke);
    else if (!layout->is_step || stroke->written->source == ADJ_USER || reads_a_chart(stroke->effects))
        tell_effects(work, layout->scene, stroke, stroke->written);
}

static AdjValue contestant(const AdjCast *cast)
{
    return cast->side != ADJ_NO_KEY ? adj_key(cast->side) : adj_cast_names(cast);
}

void adj_tell_contest(AdjWork *work, const AdjLayout *layout, const AdjPlayed *played)
{
    if (!layout->is_step)
        adj_work_fact(work, ADJ_LINE_FACT,
                      ADJ_SAY(adj_say_table_totals, adj_int(played->totals[ADJ_THE_UNIT]),
                              adj_int(played->totals[ADJ_THE_ENEMY])),
                      adj_int(played->blows[ADJ_THE_UNIT].margin));
}

/* ---- Prompts ---- */

AdjMessage adj_contest_meaning(const AdjLayout *layout, int lead)
{
    AdjValue winner = contestant(&layout->scene->cast[lead > 0 ? ADJ_THE_UNIT : ADJ_THE_ENEMY]);
    AdjPlayed played = {.blows = {{.wins = lead > 0}, {.wins = lead < 0}}};
    AdjMessage own = layout->is_step && layout->scene->word
                         ? layout->scene->word(&played, layout->scene->data)
                         : ADJ_NO_MESSAGE;
    if (own.phrase)
        return own;
    if (lead == 0)
        return ADJ_SAY_ONLY(adj_say_need_tie);
    return winner.type == ADJ_VALUE_NONE ? ADJ_SAY_ONLY(adj_say_need_fails)
                                         : ADJ_SAY(adj_say_need_wins, winner);
}

char *adj_effect_clause(const AdjCharts *charts, const AdjMoment *moment, const AdjEffect *effect,
                        const AdjFraction *n)
{
    if (!effect->on_enemy || !moment || !moment->enemy)
        return adj_effect_sentence(charts, effect, n);

    AdjEffect plain = *effect;
    plain.on_enemy = FALSE;
    g_autofree char *clause = adj_effect_sentence(charts, &plain, n);
    /* Translators: an effect, and whom it befalls: "Run out of ammunition (the firers)". */
    return g_strdup_printf(C_("effect", "%s (%s)"), clause, adj_translate(moment->enemy));
}

/* Each amount is given as the number that it comes to. */
static void add_clauses(GString *text, const AdjLayout *layout, const AdjStroke *stroke)
{
    for (guint i = 0; i < stroke->effects->len; i++) {
        AdjEffect effect = g_array_index(stroke->effects, AdjEffect, i);
        if (!adj_stroke_has(layout->scene, stroke, &effect))
            continue;
        if (effect.operand.kind != ADJ_OPERAND_NONE) {
            gboolean is_distance = adj_effect_form(effect.kind)->number == ADJ_TAKES_DISTANCE;
            AdjFraction number = is_distance ? adj_scene_operand(layout->scene, &effect.operand, stroke->n)
                                             : adj_stroke_value(layout->scene, stroke, &effect).number;
            effect.operand = (AdjOperand){ADJ_OPERAND_NUMBER, .number = number};
        }
        g_autofree char *clause =
            adj_effect_clause(layout->scene->charts, layout->table->moment, &effect, NULL);
        g_string_append_printf(text, "%s%s", text->len > 0 ? ADJ_BETWEEN_CLAUSES : "", clause);
    }
}

static AdjMessage as_meaning(const GString *text)
{
    return text->len > 0 ? ADJ_SAY(adj_say_plain, adj_text(text->str)) : ADJ_SAY_ONLY(adj_say_need_no_effect);
}

/* A natural that comes as well as the result has a line of its own in the prompt. */
static gboolean is_the_result(const AdjStroke *stroke)
{
    return !stroke->natural || stroke->natural->instead;
}

static gboolean is_only_distances(const GArray *effects)
{
    for (guint i = 0; i < effects->len; i++) {
        AdjEffectKind kind = g_array_index(effects, AdjEffect, i).kind;
        if (kind == ADJ_EFFECT_COUNT || kind == ADJ_EFFECT_MARK || kind == ADJ_EFFECT_UNMARK ||
            kind == ADJ_EFFECT_ORDERS || kind == ADJ_EFFECT_ROLL || kind == ADJ_EFFECT_SAY)
            return FALSE;
    }
    return TRUE;
}

/* In the procedure's own words; or none. */
static AdjMessage meaning_to_the_step(const AdjLayout *layout, const AdjVerdict *verdict)
{
    AdjPlayed played = {0};
    AdjStroke stroke;

    if (!layout->is_step || !layout->scene->word)
        return ADJ_NO_MESSAGE;
    for (guint place = 0; adj_verdict_next(layout, verdict, &place, &stroke);)
        if (is_the_result(&stroke) && !adj_strike(NULL, layout->scene, &stroke, played.blows) &&
            !is_only_distances(stroke.effects))
            return ADJ_NO_MESSAGE;
    adj_verdict_describe(layout, verdict, &played);
    return layout->scene->word(&played, layout->scene->data);
}

AdjMessage adj_verdict_meaning(const AdjLayout *layout, const AdjVerdict *verdict)
{
    AdjMessage own = meaning_to_the_step(layout, verdict);
    if (own.phrase)
        return own;

    g_autoptr(GString) text = g_string_new(NULL);
    AdjStroke stroke;
    for (guint place = 0; adj_verdict_next(layout, verdict, &place, &stroke);)
        if (is_the_result(&stroke))
            add_clauses(text, layout, &stroke);

    /* "No effect" would read as failure where passing is all that is wanted, as for new orders. */
    gboolean is_test = layout->table->reading == ADJ_READ_BEAT || layout->table->reading == ADJ_READ_WITHIN;
    if (text->len == 0 && is_test && !verdict->has_failed)
        g_string_append(text, C_("a roll", "Passes"));
    return as_meaning(text);
}

AdjMessage adj_natural_meaning(const AdjLayout *layout, const AdjBookNatural *natural)
{
    const AdjPhrase *runs_low = layout->is_step ? layout->scene->ammunition.runs_low : NULL;
    const GArray *effects = natural->effects;
    if (runs_low && effects->len == 1 &&
        g_array_index(effects, AdjEffect, 0).kind == ADJ_EFFECT_AMMUNITION_DOWN)
        return ADJ_SAY_ONLY(*runs_low);

    g_autoptr(GString) text = g_string_new(NULL);
    AdjStroke stroke = adj_natural_stroke(natural);
    add_clauses(text, layout, &stroke);
    return as_meaning(text);
}
