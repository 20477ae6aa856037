#include "charts/measure.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "model/error.h"

static const AdjFraction centimetre = {50, 127};

static AdjMeasure preferred = ADJ_INCHES;

gboolean adj_measure_is_grid(AdjMeasure measure)
{
    return measure == ADJ_HEXES || measure == ADJ_SQUARES;
}

void adj_measure_prefer(AdjMeasure measure)
{
    g_return_if_fail(!adj_measure_is_grid(measure));
    preferred = measure;
}

AdjMeasure adj_measure_preferred(void)
{
    return preferred;
}

AdjMeasure adj_measure_shown(AdjMeasure of_rules)
{
    return of_rules == ADJ_INCHES ? preferred : of_rules;
}

AdjFraction adj_measure_length(AdjFraction number, AdjMeasure measure)
{
    return measure == ADJ_CENTIMETRES ? adj_fraction_multiply(number, centimetre) : number;
}

const char *adj_measure_title(AdjMeasure measure)
{
    static const char *const titles[] = {N_("Inches"), N_("Centimetres"), N_("Hexes"), N_("Squares")};
    return _(titles[adj_measure_shown(measure)]);
}

/* What the unit after the number belongs to, in text that is known to be a distance. */
static AdjMeasure typed_measure(const char *text, AdjMeasure if_bare)
{
    AdjFraction number;
    const char *unit = text + strspn(text, " ");

    adj_fraction_scan(&unit, &number);
    unit += strspn(unit, " ");
    if (*unit == '\0')
        return if_bare;
    if (g_ascii_strncasecmp(unit, "hex", strlen("hex")) == 0)
        return ADJ_HEXES;
    return g_ascii_strncasecmp(unit, "square", strlen("square")) == 0 ? ADJ_SQUARES : ADJ_INCHES;
}

gboolean adj_length_parse(const char *text, AdjMeasure measure, AdjFraction *length, GError **error)
{
    AdjMeasure kept = adj_measure_is_grid(measure) ? measure : ADJ_INCHES;

    if (adj_distance_parse(text, length) && typed_measure(text, kept) == kept &&
        (kept == ADJ_INCHES || length->den == 1))
        return TRUE;
    if (kept == ADJ_HEXES)
        return adj_fail(error, _("“%s” is not a distance here: these rules count whole hexes, such as 2."),
                        text);
    if (kept == ADJ_SQUARES)
        return adj_fail(error, _("“%s” is not a distance here: these rules count whole squares, such as 2."),
                        text);
    return adj_fail(error, _("“%s” is not a distance, such as 4.5, 4 1/2 or 11cm."), text);
}

static char *number_in(AdjFraction length, AdjMeasure measure)
{
    /* Rounded down, so that a limit that is shown and typed again is still within its band. */
    if (measure == ADJ_CENTIMETRES) {
        AdjFraction tenths = adj_fraction_multiply(adj_fraction_divide(length, centimetre), ADJ_WHOLE(10));
        length = adj_fraction(adj_fraction_floor(tenths), 10);
    }

    g_autofree char *digits = adj_fraction_display(length);
    return *digits == '-' ? g_strconcat("−", digits + 1, NULL) : g_steal_pointer(&digits);
}

char *adj_length_number(AdjFraction length, AdjMeasure measure)
{
    return number_in(length, adj_measure_shown(measure));
}

char *adj_length_in_words(AdjFraction length, AdjMeasure measure)
{
    g_autofree char *number = adj_length_number(length, measure);
    gulong count = length.den == 1 ? (gulong) ABS(length.num) : 2;

    switch (adj_measure_shown(measure)) {
    case ADJ_HEXES:
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%s hex", "%s hexes", count), number);
    case ADJ_SQUARES:
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%s square", "%s squares", count), number);
    case ADJ_CENTIMETRES:
        return g_strdup_printf(_("%s cm"), number);
    case ADJ_INCHES:
        break;
    }
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%s inch", "%s inches", count), number);
}

char *adj_length_as_charted(AdjFraction length, AdjMeasure measure)
{
    if (measure != ADJ_INCHES)
        return adj_length_in_words(length, measure);

    g_autofree char *number = number_in(length, measure);
    return g_strdup_printf(_("%s″"), number);
}

char *adj_length_display(AdjFraction length, AdjMeasure measure)
{
    return adj_length_as_charted(length, adj_measure_shown(measure));
}

gboolean adj_label_has_length(const char *label, AdjFraction length, AdjMeasure measure)
{
    g_autofree char *shown = adj_length_display(length, measure);
    size_t before = strlen(label) - strlen(shown);

    return g_str_has_suffix(label, shown) && (before == 0 || !g_ascii_isdigit(label[before - 1]));
}

char *adj_length_to_text(AdjFraction length, AdjMeasure measure)
{
    if (adj_measure_shown(measure) != ADJ_CENTIMETRES && length.den % centimetre.den != 0)
        return adj_fraction_to_text(length);

    g_autofree char *number = adj_fraction_to_text(adj_fraction_divide(length, centimetre));
    return g_strconcat(number, "cm", NULL);
}

char *adj_length_as_typed(const char *typed, AdjMeasure measure)
{
    AdjFraction number;

    if (adj_measure_shown(measure) != ADJ_CENTIMETRES || !adj_fraction_parse(typed, &number))
        return g_strdup(typed);

    g_autofree char *bare = g_strstrip(g_strdup(typed));
    return g_strconcat(bare, "cm", NULL);
}
