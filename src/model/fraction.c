#include "model/fraction.h"

#include <math.h>
#include <string.h>

#include "platform/locale.h"

/* With these, every number that can be read fits a fraction exactly or to nine places. */
enum { MAX_DIGITS = 9 };

static gint64 greatest_divisor(gint64 a, gint64 b)
{
    while (b != 0) {
        gint64 rest = a % b;
        a = b;
        b = rest;
    }
    return ABS(a);
}

AdjFraction adj_fraction(gint64 num, gint64 den)
{
    g_return_val_if_fail(den != 0, ADJ_WHOLE(0));

    gint64 divisor = greatest_divisor(num, den) * (den < 0 ? -1 : 1);
    num /= divisor;
    den /= divisor;
    if (ABS(num) <= G_MAXINT && den <= G_MAXINT)
        return (AdjFraction){(int) num, (int) den};

    double value = CLAMP((double) num / (double) den, -(double) G_MAXINT, (double) G_MAXINT);
    gint64 finest = 1;
    while (finest < 1000000000 && fabs(value) * (double) finest * 10 <= G_MAXINT)
        finest *= 10;
    return adj_fraction(llround(value * (double) finest), finest);
}

AdjFraction adj_fraction_add(AdjFraction a, AdjFraction b)
{
    return adj_fraction((gint64) a.num * b.den + (gint64) b.num * a.den, (gint64) a.den * b.den);
}

AdjFraction adj_fraction_subtract(AdjFraction a, AdjFraction b)
{
    return adj_fraction_add(a, (AdjFraction){-b.num, b.den});
}

AdjFraction adj_fraction_multiply(AdjFraction a, AdjFraction b)
{
    return adj_fraction((gint64) a.num * b.num, (gint64) a.den * b.den);
}

AdjFraction adj_fraction_divide(AdjFraction a, AdjFraction b)
{
    return adj_fraction((gint64) a.num * b.den, (gint64) a.den * b.num);
}

int adj_fraction_compare(AdjFraction a, AdjFraction b)
{
    gint64 left = (gint64) a.num * b.den;
    gint64 right = (gint64) b.num * a.den;
    return (left > right) - (left < right);
}

int adj_fraction_floor(AdjFraction a)
{
    if (a.den == 1)
        return a.num;
    return a.num / a.den - (a.num % a.den < 0);
}

int adj_fraction_ceiling(AdjFraction a)
{
    return a.num / a.den + (a.num % a.den > 0);
}

int adj_fraction_round_half_up(AdjFraction a)
{
    return adj_fraction_floor(adj_fraction_add(a, (AdjFraction){1, 2}));
}

double adj_fraction_to_double(AdjFraction a)
{
    return (double) a.num / a.den;
}

int adj_share(int total, guint place, guint count)
{
    return count == 0 ? 0 : total / (int) count + ((int) place < total % (int) count);
}

/* `scaled` is the number times ten to the `places`. */
static char *decimal(gint64 scaled, int places, const char *mark)
{
    gint64 unit = 1;
    for (int i = 0; i < places; i++)
        unit *= 10;
    for (; places > 0 && scaled % 10 == 0; places--) {
        scaled /= 10;
        unit /= 10;
    }
    const char *sign = scaled < 0 ? "-" : "";
    if (places == 0)
        return g_strdup_printf("%s%" G_GINT64_FORMAT, sign, ABS(scaled));
    return g_strdup_printf("%s%" G_GINT64_FORMAT "%s%0*" G_GINT64_FORMAT, sign, ABS(scaled) / unit, mark,
                           places, ABS(scaled) % unit);
}

char *adj_fraction_to_text(AdjFraction a)
{
    if (1000000 % a.den == 0)
        return decimal((gint64) a.num * (1000000 / a.den), 6, ".");
    return g_strdup_printf("%d/%d", a.num, a.den);
}

char *adj_fraction_display(AdjFraction a)
{
    gboolean is_fine = ABS(a.num) < a.den && 10000 % a.den == 0;
    return decimal(llround(adj_fraction_to_double(a) * (is_fine ? 10000 : 100)), is_fine ? 4 : 2,
                   adj_locale_decimal_mark());
}

static gboolean take(const char **cursor, const char *text)
{
    size_t length = strlen(text);
    if (g_ascii_strncasecmp(*cursor, text, length) != 0)
        return FALSE;
    *cursor += length;
    return TRUE;
}

static const char *skip_spaces(const char *text)
{
    return text + strspn(text, " ");
}

static gboolean scan_digits(const char **cursor, gint64 *out)
{
    const char *at = *cursor;
    gint64 number = 0;
    for (; g_ascii_isdigit(*at) && number <= G_MAXINT; at++)
        number = number * 10 + (*at - '0');
    if (at == *cursor || number > G_MAXINT)
        return FALSE;
    *cursor = at;
    *out = number;
    return TRUE;
}

/* 1/2, or a character such as ½, which decomposes to its digits around a fraction slash. */
static gboolean scan_ratio(const char **cursor, AdjFraction *out)
{
    const char *at = *cursor;
    gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
    gunichar first = g_utf8_get_char_validated(at, -1);
    if (first > 0x7f && g_unichar_validate(first) &&
        g_unichar_fully_decompose(first, TRUE, parts, G_N_ELEMENTS(parts)) == 3 && parts[1] == 0x2044) {
        *out = adj_fraction(g_unichar_digit_value(parts[0]), g_unichar_digit_value(parts[2]));
        *cursor = g_utf8_next_char(at);
        return TRUE;
    }
    gint64 num = 0;
    gint64 den = 0;
    if (!scan_digits(&at, &num) || !(take(&at, "/") || take(&at, "⁄")) || !scan_digits(&at, &den) || den == 0)
        return FALSE;
    *out = adj_fraction(num, den);
    *cursor = at;
    return TRUE;
}

static gboolean scan_decimals(const char **cursor, AdjFraction *out)
{
    const char *at = *cursor;
    if ((*at != '.' && *at != ',') || !g_ascii_isdigit(at[1]))
        return FALSE;
    gint64 num = 0;
    gint64 den = 1;
    at++;
    for (int places = 0; g_ascii_isdigit(*at); at++, places++)
        if (places < MAX_DIGITS) {
            num = num * 10 + (*at - '0');
            den *= 10;
        }
    *out = adj_fraction(num, den);
    *cursor = at;
    return TRUE;
}

static gboolean scan_unsigned(const char **cursor, AdjFraction *out)
{
    if (scan_ratio(cursor, out) || scan_decimals(cursor, out))
        return TRUE;
    gint64 whole = 0;
    if (!scan_digits(cursor, &whole))
        return FALSE;

    AdjFraction part = ADJ_WHOLE(0);
    const char *after_gap = skip_spaces(*cursor);
    if (!scan_decimals(cursor, &part) && scan_ratio(&after_gap, &part))
        *cursor = after_gap;
    *out = adj_fraction_add(adj_fraction(whole, 1), part);
    return TRUE;
}

gboolean adj_fraction_scan(const char **cursor, AdjFraction *out)
{
    const char *at = *cursor;
    gboolean negative = take(&at, "-") || take(&at, "−") || take(&at, "–");
    if (!negative)
        take(&at, "+");
    if (!scan_unsigned(&at, out))
        return FALSE;
    if (negative)
        out->num = -out->num;
    *cursor = at;
    return TRUE;
}

gboolean adj_distance_scan(const char **cursor, AdjFraction *inches)
{
    static const struct {
        const char *name;
        AdjFraction inches;
    } units[] = {
        {"inches", {1, 1}}, {"inch", {1, 1}}, {"in", {1, 1}},      {"cm", {50, 127}},  {"mm", {5, 127}},
        {"hexes", {1, 1}},  {"hex", {1, 1}},  {"squares", {1, 1}}, {"square", {1, 1}},
    };

    if (!scan_unsigned(cursor, inches))
        return FALSE;
    if (take(cursor, "\"") || take(cursor, "″") || take(cursor, "”") || take(cursor, "''"))
        return TRUE;
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++) {
        const char *at = skip_spaces(*cursor);
        if (take(&at, units[i].name) && !g_ascii_isalnum(*at) && *at != '-' && *at != '=') {
            *inches = adj_fraction_multiply(*inches, units[i].inches);
            *cursor = at;
            break;
        }
    }
    return TRUE;
}

gboolean adj_fraction_parse(const char *text, AdjFraction *out)
{
    const char *at = skip_spaces(text);
    if (take(&at, "x") || take(&at, "×") || take(&at, "*"))
        at = skip_spaces(at);
    if (!adj_fraction_scan(&at, out))
        return FALSE;
    at = skip_spaces(at);
    if (take(&at, "%"))
        *out = adj_fraction_divide(*out, ADJ_WHOLE(100));
    return *skip_spaces(at) == '\0';
}

gboolean adj_distance_parse(const char *text, AdjFraction *inches)
{
    const char *at = skip_spaces(text);
    return adj_distance_scan(&at, inches) && *skip_spaces(at) == '\0';
}
