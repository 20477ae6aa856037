#include "files/workbook/number.h"

#include <math.h>

enum { SECONDS_A_MINUTE = 60, SECONDS_AN_HOUR = 3600, SECONDS_A_DAY = 86400 };

/* As in a spreadsheet: it holds 15 digits, and General shows 10, which hides the errors of binary fractions.
 */
enum { DIGITS_HELD = 15, DIGITS_SHOWN = 10, LONGEST_CODE = 255 };

/* Excel counts a 29 February 1900, which never was. */
enum { FALSE_LEAP_DAY = 60, MOST_DAYS = 3000000 };

static void keep_words(AdjNumberFormat *format, const char *text, gsize length, gboolean is_after)
{
    g_autofree char *words = g_strndup(text, length);
    char *kept = is_after ? format->after : format->before;
    gboolean has_letter = strpbrk(words, G_CSET_a_2_z G_CSET_A_2_Z) != NULL;

    if ((has_letter || *kept != '\0') && strlen(kept) + length < ADJ_FORMAT_WORDS_BYTES)
        g_strlcat(kept, words, ADJ_FORMAT_WORDS_BYTES);
}

/* The signs of the code's first section in lower case, less its words, colours and padding. [h] leaves "[".
 */
static char *take_signs(const char *code, AdjNumberFormat *format)
{
    GString *signs = g_string_new("");

    for (const char *at = code; *at != '\0' && *at != ';'; at++) {
        if (*at == '"' && strchr(at + 1, '"') != NULL) {
            gsize length = strcspn(at + 1, "\"");

            keep_words(format, at + 1, length, strpbrk(signs->str, "0#g") != NULL);
            at += length + 1;
        } else if (*at == '[' && strchr(at, ']') != NULL) {
            if (at[1 + strspn(at + 1, "hHmMsS")] == ']')
                g_string_append_c(signs, '[');
            at = strchr(at, ']');
        } else if (strchr("\\_*", *at) != NULL && at[1] != '\0') {
            at++;
        } else {
            g_string_append_c(signs, g_ascii_tolower(*at));
        }
    }
    return g_string_free(signs, FALSE);
}

static AdjShownAs classify(const char *signs)
{
    gboolean has_time = strpbrk(signs, "hs") != NULL;

    if (strstr(signs, "general") != NULL)
        return ADJ_SHOWN_GENERAL;
    if (strchr(signs, '[') != NULL)
        return ADJ_SHOWN_DURATION;
    if (has_time)
        return strpbrk(signs, "dy") != NULL ? ADJ_SHOWN_DATE_AND_TIME : ADJ_SHOWN_TIME;
    if (strpbrk(signs, "dmy") != NULL)
        return ADJ_SHOWN_DATE;
    if (strchr(signs, '%') != NULL)
        return ADJ_SHOWN_PERCENT;
    if (strpbrk(signs, "0#") != NULL && strpbrk(signs, "e/") == NULL)
        return ADJ_SHOWN_FIXED;
    return ADJ_SHOWN_GENERAL;
}

AdjNumberFormat adj_number_format_parse(const char *code)
{
    AdjNumberFormat format = {0};
    g_autofree char *head = g_strndup(code, LONGEST_CODE);
    g_autofree char *signs = take_signs(head, &format);
    const char *point = signs + strcspn(signs, ".");

    format.shown_as = classify(signs);
    for (const char *at = signs; at < point; at++)
        format.n_digits += *at == '0';
    if (*point != '\0')
        format.n_decimals = (guint) strspn(point + 1, "0#?");
    return format;
}

/* ECMA-376, part 1, 18.8.30. Each run of numbers is given one code that reads the same here. */
AdjNumberFormat adj_number_format_built_in(guint id)
{
    static const struct {
        guint first;
        guint last;
        const char *code;
    } codes[] = {
        {1, 1, "0"},   {2, 2, "0.00"},   {3, 3, "0"},     {4, 4, "0.00"},  {9, 9, "0%"},  {10, 10, "0.00%"},
        {14, 17, "d"}, {18, 21, "h"},    {22, 22, "d h"}, {27, 31, "d"},   {32, 35, "h"}, {36, 36, "d"},
        {37, 38, "0"}, {39, 40, "0.00"}, {45, 45, "h"},   {46, 46, "[h]"}, {47, 47, "h"}, {50, 58, "d"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(codes); i++)
        if (id >= codes[i].first && id <= codes[i].last)
            return adj_number_format_parse(codes[i].code);
    return (AdjNumberFormat){0};
}

static char *show_digits(double value, char conversion, guint precision)
{
    char format[sizeof "%.99f"];
    char text[G_ASCII_DTOSTR_BUF_SIZE];

    g_snprintf(format, sizeof format, "%%.%u%c", precision, conversion);
    return g_strdup(g_ascii_formatd(text, sizeof text, format, value));
}

static char *show_general(double value)
{
    return show_digits(value, 'g', fabs(value) < pow(10, DIGITS_SHOWN) ? DIGITS_SHOWN : DIGITS_HELD);
}

/* A whole number loses its ".00", so that it can be a count; 10.30 keeps its zero, so that it can be a time.
 */
static char *show_fixed(double value, const AdjNumberFormat *format)
{
    guint n_decimals = MIN(format->n_decimals, DIGITS_SHOWN);
    double scale = pow(10, n_decimals);
    double rounded = round(value * scale) / scale;

    if (!(fabs(rounded) < pow(10, DIGITS_HELD)))
        return show_general(value);
    if (rounded != floor(rounded))
        return show_digits(rounded, 'f', n_decimals);
    return g_strdup_printf("%0*" G_GINT64_FORMAT, (int) MIN(format->n_digits, DIGITS_HELD), (gint64) rounded);
}

static char *show_time(gint64 seconds)
{
    const char *sign = seconds < 0 ? "-" : "";
    int hour = (int) (ABS(seconds) / SECONDS_AN_HOUR);
    int minute = (int) (ABS(seconds) % SECONDS_AN_HOUR / SECONDS_A_MINUTE);
    int second = (int) (ABS(seconds) % SECONDS_A_MINUTE);

    if (second == 0)
        return g_strdup_printf("%s%02d:%02d", sign, hour, minute);
    return g_strdup_printf("%s%02d:%02d:%02d", sign, hour, minute, second);
}

static char *show_moment(GDateTime *moment, gboolean with_midnight)
{
    int seconds = g_date_time_get_hour(moment) * SECONDS_AN_HOUR +
                  g_date_time_get_minute(moment) * SECONDS_A_MINUTE + g_date_time_get_second(moment);
    g_autofree char *date = g_date_time_format(moment, "%F");
    g_autofree char *time = show_time(seconds);

    return seconds > 0 || with_midnight ? g_strconcat(date, " ", time, NULL) : g_steal_pointer(&date);
}

static char *show_days(double days, AdjShownAs shown_as, AdjEpoch epoch)
{
    if (!(fabs(days) < MOST_DAYS))
        return show_general(days);

    gint64 seconds = llround(days * SECONDS_A_DAY);
    gboolean is_first_day = days >= 0 && days < 1;
    if (shown_as == ADJ_SHOWN_DURATION)
        return show_time(seconds);
    if (shown_as == ADJ_SHOWN_TIME || (is_first_day && epoch == ADJ_EPOCH_1900))
        return show_time((seconds % SECONDS_A_DAY + SECONDS_A_DAY) % SECONDS_A_DAY);
    if (epoch == ADJ_EPOCH_1900 && days > 0 && days < FALSE_LEAP_DAY)
        seconds += SECONDS_A_DAY;

    g_autoptr(GDateTime) start = epoch == ADJ_EPOCH_1904 ? g_date_time_new_utc(1904, 1, 1, 0, 0, 0)
                                                         : g_date_time_new_utc(1899, 12, 30, 0, 0, 0);
    g_autoptr(GDateTime) moment = g_date_time_add(start, seconds * G_TIME_SPAN_SECOND);
    return moment != NULL ? show_moment(moment, shown_as == ADJ_SHOWN_DATE_AND_TIME) : show_general(days);
}

char *adj_number_show(double value, const AdjNumberFormat *format, AdjEpoch epoch)
{
    g_autofree char *number = NULL;

    switch (format->shown_as) {
    case ADJ_SHOWN_GENERAL:
        number = show_general(value);
        break;
    case ADJ_SHOWN_FIXED:
        number = show_fixed(value, format);
        break;
    case ADJ_SHOWN_PERCENT:
        number = show_fixed(value * 100, format);
        return g_strconcat(number, "%", NULL);
    default:
        return show_days(value, format->shown_as, epoch);
    }
    return g_strconcat(format->before, number, format->after, NULL);
}

char *adj_number_show_iso_date(const char *text)
{
    gboolean has_time = strchr(text, ':') != NULL;
    gboolean has_date = strchr(text, '-') != NULL;
    g_autofree char *whole =
        g_strconcat(has_date ? "" : "2000-01-01T", text, has_time ? "" : "T00:00:00", NULL);
    g_autoptr(GTimeZone) zone = g_time_zone_new_utc();
    g_autoptr(GDateTime) exact = g_date_time_new_from_iso8601(whole, zone);
    g_autoptr(GDateTime) rounded = exact != NULL ? g_date_time_add(exact, G_TIME_SPAN_SECOND / 2) : NULL;

    if (rounded == NULL)
        return g_strdup(text);
    return has_date ? show_moment(rounded, has_time)
                    : show_time(g_date_time_to_unix(rounded) % SECONDS_A_DAY);
}
