#include "charts/book/sentences.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "charts/titles.h"

static char *of_party(const char *label, gboolean of_enemy)
{
    /* Translators: an amount such as Stands, or a list of words such as Cover. */
    return of_enemy ? g_strdup_printf(_("%s (the enemy’s)"), label) : g_strdup(label);
}

char *adj_operand_title(const AdjCharts *charts, const AdjOperand *operand)
{
    if (operand->kind == ADJ_OPERAND_N)
        return g_strdup(operand->negated ? "−N" : "N");
    if (operand->kind != ADJ_OPERAND_AMOUNT)
        return adj_fraction_display(adj_operand_value(operand, ADJ_WHOLE(0)));
    const AdjHeading *amount = adj_book_amount(charts, operand->name);
    g_autofree char *title =
        of_party(amount ? adj_translate(amount->label) : operand->name, operand->of_enemy);
    return g_strconcat(operand->negated ? "−" : "", title, NULL);
}

/* An effect's number, as its sentence gives it. */
typedef struct {
    char *text;
    gulong count; /* which chooses the plural form */
    gboolean is_zero;
} Spelt;

static Spelt spell_number(const AdjCharts *charts, const AdjEffect *effect, const AdjFraction *n)
{
    const AdjOperand *operand = &effect->operand;
    AdjEffectNumber takes = adj_effect_form(effect->kind)->number;
    if (operand->kind == ADJ_OPERAND_AMOUNT || (operand->kind == ADJ_OPERAND_N && !n)) {
        g_autofree char *title = adj_operand_title(charts, operand);
        const char *plus = takes == ADJ_TAKES_SIGNED && !operand->negated ? "+" : "";
        char *text = operand->kind == ADJ_OPERAND_N ? g_strconcat(plus, title, NULL)
                                                    : g_strconcat(plus, "[", title, "]", NULL);
        return (Spelt){text, 2, FALSE};
    }

    AdjFraction value = adj_operand_value(operand, n ? *n : ADJ_WHOLE(0));
    Spelt spelt = {.count = value.den == 1 ? (gulong) ABS(value.num) : 2, .is_zero = value.num == 0};
    if (takes == ADJ_TAKES_DISTANCE) {
        spelt.text = adj_length_in_words(adj_fraction_multiply(value, charts->stretch), charts->measure);
    } else {
        g_autofree char *number = adj_fraction_display(value);
        spelt.text = g_strconcat(takes == ADJ_TAKES_SIGNED && value.num >= 0 ? "+" : "", number, NULL);
    }
    return spelt;
}

static const char *name_of(const AdjCharts *charts, const AdjEffect *effect)
{
    const char *chart = adj_effect_form(effect->kind)->names;
    const AdjHeading *row = chart ? adj_chart_row(adj_charts_get(charts, chart), effect->name) : NULL;
    if (row)
        return adj_translate(row->label);
    return effect->name ? effect->name : "…";
}

static char *word_mark(const char *mark, AdjUntil until)
{
    switch (until) {
    case ADJ_UNTIL_PHASE:
        return g_strdup_printf(_("Take the mark “%s” until the end of the phase"), mark);
    case ADJ_UNTIL_TURN:
        return g_strdup_printf(_("Take the mark “%s” until the end of the turn"), mark);
    case ADJ_UNTIL_NEXT_TURN:
        return g_strdup_printf(_("Take the mark “%s” until the end of the next turn"), mark);
    case ADJ_UNTIL_NIGHT:
        return g_strdup_printf(_("Take the mark “%s” until night"), mark);
    default:
        return g_strdup_printf(_("Take the mark “%s” until it is cleared"), mark);
    }
}

static char *word_effect(const AdjEffect *effect, const char *name, const Spelt *number)
{
    const char *text = number->text;
    gulong n = number->count;
    switch (effect->kind) {
    case ADJ_EFFECT_LOSE:
        return g_strdup_printf(ngettext("Take %s loss", "Take %s losses", n), text);
    case ADJ_EFFECT_SAVE:
        return g_strdup_printf(ngettext("Save %s hit", "Save %s hits", n), text);
    case ADJ_EFFECT_RECOVER:
        return g_strdup_printf(ngettext("Recover %s loss", "Recover %s losses", n), text);
    case ADJ_EFFECT_CHECK:
        return number->is_zero ? g_strdup(_("Check morale")) : g_strdup_printf(_("Check morale at %s"), text);
    case ADJ_EFFECT_DROP:
        return g_strdup_printf(ngettext("Drop %s state", "Drop %s states", n), text);
    case ADJ_EFFECT_REGAIN:
        return g_strdup_printf(ngettext("Regain %s state", "Regain %s states", n), text);
    case ADJ_EFFECT_STATE:
        return g_strdup_printf(_("Take the state “%s”"), name);
    case ADJ_EFFECT_BACK:
        return g_strdup_printf(_("Fall back %s"), text);
    case ADJ_EFFECT_BREAKTHROUGH:
        return g_strdup_printf(_("Break through %s"), text);
    case ADJ_EFFECT_STRAGGLE:
        return g_strdup_printf(ngettext("Leave %s straggler", "Leave %s stragglers", n), text);
    case ADJ_EFFECT_COUNT:
        return g_strdup_printf("%s %s", name, text);
    case ADJ_EFFECT_MARK:
        return word_mark(name, effect->until);
    case ADJ_EFFECT_UNMARK:
        return g_strdup_printf(_("Lose the mark “%s”"), name);
    case ADJ_EFFECT_ORDERS:
        return g_strdup_printf(_("Take the orders “%s”"), name);
    case ADJ_EFFECT_ROLL:
        return g_strdup_printf(_("Roll on “%s”"), name);
    case ADJ_EFFECT_SAY:
        return g_strdup_printf(_("Say “%s”"), name);
    default:
        return g_strdup(_(adj_effect_form(effect->kind)->label));
    }
}

char *adj_effect_sentence(const AdjCharts *charts, const AdjEffect *effect, const AdjFraction *n)
{
    Spelt number = spell_number(charts, effect, n);
    g_autofree char *sentence = word_effect(effect, name_of(charts, effect), &number);
    g_free(number.text);
    /* Translators: an effect, such as "Check morale", that falls on the other party. */
    return effect->on_enemy ? g_strdup_printf(_("The enemy: %s"), sentence) : g_steal_pointer(&sentence);
}

/* "Fall back 0 inches" is what a nought in a column of results would say. */
static gboolean comes_to_nothing(const AdjEffect *effect, const AdjFraction *n)
{
    return n && n->num == 0 && effect->operand.kind == ADJ_OPERAND_N && effect->kind != ADJ_EFFECT_CHECK;
}

char *adj_effects_sentence(const AdjCharts *charts, const GArray *effects, const AdjFraction *n)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < effects->len; i++) {
        const AdjEffect *effect = &g_array_index(effects, AdjEffect, i);
        if (comes_to_nothing(effect, n))
            continue;
        g_autofree char *sentence = adj_effect_sentence(charts, effect, n);
        g_string_append_printf(text, "%s%s", text->len ? ". " : "", sentence);
    }
    if (text->len == 0)
        g_string_append(text, _("No effect"));
    return g_string_free(text, FALSE);
}

char *adj_book_natural_title(const AdjBookNatural *natural)
{
    if (natural->margins)
        return g_strdup_printf(_("Near the top, by the chart “%s”"), adj_translate(natural->margins->label));
    if (natural->within)
        return g_strdup(_("A roll within a number that the step works out"));
    return adj_shows_display(natural->shows, NULL);
}

char *adj_read_by_title(const AdjCharts *charts, const AdjReadBy *by)
{
    switch (by->kind) {
    case ADJ_BY_ROLL:
        return g_strdup(_("The roll"));
    case ADJ_BY_AMOUNT:
        return adj_operand_title(charts, &by->amount);
    case ADJ_BY_WORDS:
        return of_party(adj_translate(by->words->label), by->of_enemy);
    case ADJ_BY_ALL:
        return g_strdup(_("Every column applies"));
    default:
        return g_strdup(_("Nothing"));
    }
}

const char *adj_table_reading_title(AdjTableReading reading)
{
    static const char *const titles[ADJ_N_READINGS] = {
        [ADJ_READ_TOTAL] = N_("The total is looked up"),
        [ADJ_READ_BEAT] = N_("The roll must beat a number"),
        [ADJ_READ_WITHIN] = N_("The roll must be at most a number"),
        [ADJ_READ_POOL] = N_("Each die succeeds on a number or more"),
        [ADJ_READ_PERCENT] = N_("The roll is against a percentage"),
        [ADJ_READ_HIGHER] = N_("Both sides roll, and the higher wins"),
        [ADJ_READ_LOWER] = N_("Both sides roll, and the lower wins"),
    };
    return _(titles[reading]);
}

char *adj_roll_sentence(AdjTableReading reading, const char *dice, const char *number)
{
    switch (reading) {
    case ADJ_READ_BEAT:
        return g_strdup_printf(_("Roll %s, which must beat %s."), dice, number);
    case ADJ_READ_WITHIN:
        return g_strdup_printf(_("Roll %s, which must be no more than %s."), dice, number);
    case ADJ_READ_POOL:
        return g_strdup_printf(_("Roll %s. Each die succeeds on %s or more."), dice, number);
    case ADJ_READ_PERCENT:
        return g_strdup_printf(_("Roll %s against a percentage: %s."), dice, number);
    case ADJ_READ_HIGHER:
        return g_strdup_printf(_("Each side rolls %s, and the higher wins."), dice);
    case ADJ_READ_LOWER:
        return g_strdup_printf(_("Each side rolls %s, and the lower wins."), dice);
    default:
        return g_strdup_printf(_("Roll %s."), dice);
    }
}

const char *adj_table_for_title(AdjTableFor played_for)
{
    static const char *const titles[ADJ_N_FORS] = {N_("Each unit"), N_("Each brigade"), N_("Each division"),
                                                   N_("Each corps"), N_("Each side")};
    return _(titles[played_for]);
}

const char *adj_procedure_title(const char *procedure)
{
    static const char *const titles[][2] = {{"fire", N_("Fire")},     {"morale", N_("Morale")},
                                            {"rally", N_("Rally")},   {"charge", N_("Close action")},
                                            {"orders", N_("Orders")}, {"turn", N_("The turn")}};
    for (gsize i = 0; i < G_N_ELEMENTS(titles); i++)
        if (g_str_equal(titles[i][0], procedure))
            return _(titles[i][1]);
    return _("Events");
}
