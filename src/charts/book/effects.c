#include "charts/book/effects.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "charts/book/book.h"
#include "charts/build.h"
#include "model/error.h"
#include "model/text.h"

static const AdjEffectForm forms[ADJ_N_EFFECTS] = {
    [ADJ_EFFECT_LOSE] = {"lose", N_("Take losses"), ADJ_TAKES_NUMBER, NULL},
    [ADJ_EFFECT_LOSE_STAND] = {"lose stand", N_("Lose the rest of a stand"), ADJ_TAKES_NO_NUMBER, NULL},
    [ADJ_EFFECT_SAVE] = {"save", N_("Save hits"), ADJ_TAKES_NUMBER, NULL},
    [ADJ_EFFECT_RECOVER] = {"recover", N_("Recover losses"), ADJ_TAKES_NUMBER, NULL},
    [ADJ_EFFECT_CHECK] = {"check", N_("Check morale"), ADJ_TAKES_SIGNED, NULL},
    [ADJ_EFFECT_DROP] = {"drop", N_("Drop morale states"), ADJ_TAKES_NUMBER, NULL},
    [ADJ_EFFECT_REGAIN] = {"regain", N_("Regain morale states"), ADJ_TAKES_NUMBER, NULL},
    [ADJ_EFFECT_STATE] = {"state", N_("Take a morale state"), ADJ_TAKES_NO_NUMBER, "states"},
    [ADJ_EFFECT_BACK] = {"back", N_("Fall back"), ADJ_TAKES_DISTANCE, NULL},
    [ADJ_EFFECT_BREAKTHROUGH] = {"breakthrough", N_("Break through"), ADJ_TAKES_DISTANCE, NULL},
    [ADJ_EFFECT_AMMUNITION_DOWN] = {"ammunition down", N_("Use up ammunition"), ADJ_TAKES_NO_NUMBER, NULL},
    [ADJ_EFFECT_AMMUNITION_OUT] = {"ammunition out", N_("Run out of ammunition"), ADJ_TAKES_NO_NUMBER, NULL},
    [ADJ_EFFECT_STRAGGLE] = {"straggle", N_("Leave stragglers"), ADJ_TAKES_NUMBER, NULL},
    [ADJ_EFFECT_COUNT] = {"count", N_("Add to a count"), ADJ_TAKES_SIGNED, ADJ_COUNTS},
    [ADJ_EFFECT_MARK] = {"mark", N_("Take a mark"), ADJ_TAKES_NO_NUMBER, ADJ_MARKS},
    [ADJ_EFFECT_UNMARK] = {"unmark", N_("Lose a mark"), ADJ_TAKES_NO_NUMBER, ADJ_MARKS},
    [ADJ_EFFECT_ORDERS] = {"orders", N_("Change its orders"), ADJ_TAKES_NO_NUMBER, "orders"},
    [ADJ_EFFECT_VOID] = {"void", N_("The order does not take effect"), ADJ_TAKES_NO_NUMBER, NULL},
    [ADJ_EFFECT_WINS] = {"wins", N_("Win the fight"), ADJ_TAKES_NO_NUMBER, NULL},
    [ADJ_EFFECT_LEADER_WOUNDED] = {"leader wounded", N_("The leader is wounded"), ADJ_TAKES_NO_NUMBER, NULL},
    [ADJ_EFFECT_LEADER_KILLED] = {"leader killed", N_("The leader is killed"), ADJ_TAKES_NO_NUMBER, NULL},
    [ADJ_EFFECT_ROLL] = {"roll", N_("Roll on another table"), ADJ_TAKES_NO_NUMBER, ADJ_TABLES},
    [ADJ_EFFECT_SAY] = {"say", N_("Say a sentence"), ADJ_TAKES_NO_NUMBER, NULL},
};

static const char *const until_ids[ADJ_N_UNTILS] = {"phase", "turn", "next-turn", "night", "cleared"};

const AdjEffectForm *adj_effect_form(AdjEffectKind kind)
{
    return &forms[kind];
}

static gboolean lists_effect(const AdjHeading *moment, const char *column, AdjEffectKind kind)
{
    const char *listed = adj_cell_text(adj_row_cell(moment, column));
    g_autofree char *verb = g_strndup(forms[kind].words, strcspn(forms[kind].words, " "));
    return listed && adj_text_lists(listed, verb);
}

gboolean adj_effect_is_heeded(const AdjHeading *moment, AdjEffectKind kind)
{
    if (kind == ADJ_EFFECT_WINS || kind == ADJ_EFFECT_VOID)
        return lists_effect(moment, "heeds", kind);
    return !lists_effect(moment, "ignores", kind);
}

gboolean adj_effect_is_offered(const AdjCharts *charts, AdjEffectKind kind)
{
    const AdjChart *moments = adj_charts_get(charts, ADJ_MOMENTS);
    const AdjHeading *moment = adj_chart_next_row(moments, NULL);
    while (moment &&
           (adj_cell_is(adj_row_cell(moment, "kind"), "fixed") || !adj_effect_is_heeded(moment, kind)))
        moment = adj_chart_next_row(moments, moment);
    if (!moment)
        return FALSE;
    return !forms[kind].names || adj_chart_next_row(adj_charts_get(charts, forms[kind].names), NULL);
}

const char *adj_until_id(AdjUntil until)
{
    return until_ids[until];
}

const char *adj_until_title(AdjUntil until)
{
    static const char *const titles[ADJ_N_UNTILS] = {
        N_("Until the end of the phase"), N_("Until the end of the turn"),
        N_("Until the end of the next turn"), N_("Until night"), N_("Until it is cleared")};
    return _(titles[until]);
}

GArray *adj_effects_new(void)
{
    return g_array_new(FALSE, TRUE, sizeof(AdjEffect));
}

gboolean adj_effects_have(const GArray *effects, AdjEffectKind kind)
{
    for (guint i = 0; i < effects->len; i++)
        if (g_array_index(effects, AdjEffect, i).kind == kind)
            return TRUE;
    return FALSE;
}

static const char *skip_spaces(const char *at)
{
    return at + strspn(at, " ");
}

/* Moves the cursor past the words, if they are next and are whole. */
static gboolean take_words(const char **cursor, const char *words)
{
    gsize length = strlen(words);
    if (g_ascii_strncasecmp(*cursor, words, length) != 0 || !strchr(" ;", (*cursor)[length]))
        return FALSE;
    *cursor = skip_spaces(*cursor + length);
    return TRUE;
}

static char *take_until(const char **cursor, const char *stops)
{
    gsize length = strcspn(*cursor, stops);
    char *text = g_strchomp(g_strndup(*cursor, length));
    *cursor = skip_spaces(*cursor + length);
    return text;
}

/* From the last, so that `lose stand` is tried before `lose`. */
static gboolean take_kind(const char **cursor, AdjEffect *effect, GError **error)
{
    for (guint kind = ADJ_N_EFFECTS; kind > 0; kind--) {
        effect->kind = kind - 1;
        if (take_words(cursor, forms[effect->kind].words))
            return TRUE;
    }
    g_autofree char *text = take_until(cursor, ";");
    return adj_fail(error, _("“%s” is not an effect."), text);
}

/* A quotation mark within the sentence is doubled. */
static gboolean take_saying(const char **cursor, AdjEffect *effect, GError **error)
{
    g_autoptr(GString) sentence = g_string_new(NULL);
    const char *at = *cursor;
    if (*at != '"')
        return adj_fail(error, _("A sentence to say goes in quotation marks."));
    for (at++; *at != '"' || at[1] == '"'; at += *at == '"' ? 2 : 1) {
        if (!*at)
            return adj_fail(error, _("A sentence to say goes in quotation marks."));
        g_string_append_c(sentence, *at);
    }
    if (!*skip_spaces(sentence->str) || g_utf8_strlen(sentence->str, -1) > ADJ_LONGEST_SAYING)
        return adj_fail(error, _("A sentence to say has from 1 to %d letters."), ADJ_LONGEST_SAYING);
    effect->name = adj_intern(sentence->str);
    *cursor = skip_spaces(at + 1);
    return TRUE;
}

static gboolean take_name(const AdjCharts *charts, const char **cursor, AdjEffect *effect, GError **error)
{
    const AdjEffectForm *form = &forms[effect->kind];
    const AdjChart *chart = adj_charts_get(charts, form->names);
    g_autofree char *name = take_until(cursor, " ;");
    if (!chart)
        return adj_fail(error, _("These rules cannot have the effect “%s”."), _(form->label));
    const AdjHeading *row = adj_chart_match_row(chart, name);
    if (!row) {
        const AdjHeading *gone = adj_headings_named(chart->rows, name);
        return adj_fail(error, _("The effect “%1$s” names “%2$s”, which is not in the list “%3$s”."),
                        _(form->label), gone ? adj_translate(gone->label) : name,
                        adj_translate(chart->label));
    }
    effect->name = row->name;
    return TRUE;
}

static gboolean take_time(const char **cursor, AdjEffect *effect, GError **error)
{
    gboolean has_until = take_words(cursor, "until");
    for (effect->until = 0; has_until && effect->until < ADJ_N_UNTILS; effect->until++)
        if (take_words(cursor, until_ids[effect->until]))
            return TRUE;
    return adj_fail(error, _("A mark lasts until phase, turn, next-turn, night or cleared."));
}

static gboolean take_operand(const AdjCharts *charts, const char **cursor, AdjEffect *effect, GError **error)
{
    const AdjEffectForm *form = &forms[effect->kind];
    AdjOperand *operand = &effect->operand;
    g_autofree char *text = take_until(cursor, ";");
    AdjFraction length;
    if (form->number == ADJ_TAKES_DISTANCE && g_ascii_isdigit(*text) &&
        adj_length_parse(text, charts->measure, &length, NULL)) {
        g_free(text);
        text = adj_fraction_to_text(length);
    }
    if (!adj_operand_parse(charts, text, operand, error))
        return FALSE;

    if (operand->kind == ADJ_OPERAND_NONE && effect->kind != ADJ_EFFECT_CHECK)
        return adj_fail(error, _("The effect “%s” needs a number."), _(form->label));
    gboolean is_number = operand->kind == ADJ_OPERAND_NUMBER;
    if (form->number != ADJ_TAKES_SIGNED && (operand->negated || (is_number && operand->number.num < 0)))
        return adj_fail(error, _("The effect “%s” cannot take a number below 0."), _(form->label));
    gboolean may_be_part = form->number == ADJ_TAKES_DISTANCE && !adj_measure_is_grid(charts->measure);
    if (is_number && operand->number.den != 1 && !may_be_part)
        return adj_fail(error, _("The effect “%s” takes a whole number."), _(form->label));
    return TRUE;
}

static gboolean take_effect(const AdjCharts *charts, const char **cursor, AdjEffect *effect, GError **error)
{
    static const char enemy[] = "enemy:";
    effect->on_enemy = g_ascii_strncasecmp(*cursor, enemy, strlen(enemy)) == 0;
    if (effect->on_enemy)
        *cursor = skip_spaces(*cursor + strlen(enemy));
    if (!take_kind(cursor, effect, error))
        return FALSE;

    const AdjEffectForm *form = &forms[effect->kind];
    if (effect->kind == ADJ_EFFECT_SAY && !take_saying(cursor, effect, error))
        return FALSE;
    if (form->names && !take_name(charts, cursor, effect, error))
        return FALSE;
    if (effect->kind == ADJ_EFFECT_MARK && !take_time(cursor, effect, error))
        return FALSE;
    if (form->number != ADJ_TAKES_NO_NUMBER && !take_operand(charts, cursor, effect, error))
        return FALSE;

    g_autofree char *rest = take_until(cursor, ";");
    return !*rest ||
           adj_fail(error, _("“%1$s” does not belong after the effect “%2$s”."), rest, _(form->label));
}

GArray *adj_effects_parse(const AdjCharts *charts, const char *text, GError **error)
{
    if (!text || g_str_equal(text, "-"))
        return adj_effects_new();

    g_autoptr(GArray) effects = adj_effects_new();
    const char *at = text;
    while (*(at += strspn(at, " ;"))) {
        if (effects->len == ADJ_MAX_EFFECTS) {
            g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT, _("A result can have at most %d effects."),
                        ADJ_MAX_EFFECTS);
            return NULL;
        }
        AdjEffect effect = {.operand.number = ADJ_WHOLE(0)};
        if (!take_effect(charts, &at, &effect, error))
            return NULL;
        g_array_append_val(effects, effect);
    }
    return g_steal_pointer(&effects);
}

static void append_effect(GString *out, const AdjEffect *effect)
{
    const AdjEffectForm *form = &forms[effect->kind];
    g_string_append_printf(out, "%s%s", effect->on_enemy ? "enemy: " : "", form->words);
    if (effect->kind == ADJ_EFFECT_SAY) {
        g_autoptr(GString) sentence = g_string_new(effect->name);
        g_string_replace(sentence, "\"", "\"\"", 0);
        g_string_append_printf(out, " \"%s\"", sentence->str);
    }
    if (form->names && effect->name)
        g_string_append_printf(out, " %s", effect->name);
    if (effect->kind == ADJ_EFFECT_MARK)
        g_string_append_printf(out, " until %s", until_ids[effect->until]);
    if (form->number != ADJ_TAKES_NO_NUMBER && effect->operand.kind != ADJ_OPERAND_NONE) {
        g_autofree char *operand = adj_operand_to_text(&effect->operand);
        gboolean needs_plus = form->number == ADJ_TAKES_SIGNED && *operand != '-';
        g_string_append_printf(out, " %s%s", needs_plus ? "+" : "", operand);
    }
}

char *adj_effects_to_text(const GArray *effects)
{
    GString *text = g_string_new(effects->len ? NULL : "-");
    for (guint i = 0; i < effects->len; i++) {
        if (i > 0)
            g_string_append(text, "; ");
        append_effect(text, &g_array_index(effects, AdjEffect, i));
    }
    return g_string_free(text, FALSE);
}
