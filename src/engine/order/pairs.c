#include "engine/order/pairs.h"

#include <glib/gi18n-lib.h>

#include "model/counts.h"
#include "model/error.h"
#include "model/limits.h"

#define UNTIL " until "

static const AdjHeading *find_row(const AdjChart *chart, const char *text, GError **error)
{
    const AdjHeading *found = chart ? adj_chart_match_row(chart, text) : NULL;
    if (found)
        return found;
    g_autoptr(GString) names = g_string_new(NULL);
    for (const AdjHeading *row = NULL; chart && (row = adj_chart_next_row(chart, row));)
        g_string_append_printf(names, "%s%s", names->len ? ", " : "", row->name);
    if (names->len > 0)
        adj_fail(error, _("“%s” is not one of: %s."), text, names->str);
    else
        adj_fail(error, _("The book in force has no “%s”."), text);
    return NULL;
}

static gboolean parse_count(const AdjChart *chart, const char *text, AdjValue *pairs, GError **error)
{
    char *name = NULL;
    guint64 number = g_ascii_strtoull(text, &name, 10);
    if (!g_ascii_isdigit(*text))
        return adj_fail(error, _("“%s” does not say how many. Write it as “4 %s”."), text, text);
    if (number > ADJ_MAX_COUNT)
        return adj_fail(error, _("“%s” is not from %d to %d."), text, 0, ADJ_MAX_COUNT);
    const AdjHeading *row = find_row(chart, name + strspn(name, " "), error);
    if (row)
        *pairs = adj_pairs_with(*pairs, row->name, number > 0 ? adj_int((int) number) : ADJ_NONE);
    return row != NULL;
}

static gboolean parse_mark(const AdjChart *chart, const char *text, AdjValue *pairs, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text, UNTIL, 2);
    AdjUntil until = ADJ_UNTIL_CLEARED;
    if (parts[1] && !adj_until_from_value(adj_word(g_strstrip(parts[1])), &until))
        return adj_fail(error, _("“%s” is not one of: %s."), parts[1],
                        "phase, turn, next-turn, night, cleared");
    const AdjHeading *row = find_row(chart, parts[0], error);
    if (row)
        *pairs = adj_pairs_with(*pairs, row->name, adj_word(adj_until_choices[until].id));
    return row != NULL;
}

gboolean adj_pairs_parse(const AdjContext *context, const AdjField *field, const char *text, AdjValue *out,
                         GError **error)
{
    const AdjChart *chart = field->charts ? adj_charts_get(context->charts, field->charts) : NULL;
    g_auto(GStrv) parts = g_strsplit_set(text, "+,", -1);
    *out = ADJ_NONE;
    for (guint i = 0; parts[i]; i++) {
        if (!*g_strstrip(parts[i]))
            continue;
        if (!(field->type == ADJ_TYPE_COUNTS ? parse_count : parse_mark)(chart, parts[i], out, error))
            return FALSE;
    }
    return TRUE;
}

char *adj_pairs_to_text(AdjValue pairs)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < adj_pairs_length(pairs); i++) {
        AdjValue value = adj_pairs_value(pairs, i);
        AdjUntil until;
        if (i > 0)
            g_string_append(text, " + ");
        if (!adj_until_from_value(value, &until))
            g_string_append_printf(text, "%d ", adj_value_int(value));
        g_string_append(text, adj_pairs_word(pairs, i));
        if (until != ADJ_UNTIL_CLEARED)
            g_string_append_printf(text, UNTIL "%s", adj_until_choices[until].id);
    }
    return g_string_free(text, FALSE);
}

char *adj_pairs_display(const AdjCharts *charts, const AdjField *field, AdjValue pairs)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; field->charts && i < adj_pairs_length(pairs); i++) {
        const AdjHeading *row = adj_charts_row(charts, field->charts, adj_pairs_word(pairs, i));
        AdjValue value = adj_pairs_value(pairs, i);
        AdjUntil until;
        if (!row)
            continue;
        g_string_append_printf(text, "%s%s", text->len ? ", " : "", adj_translate(row->label));
        if (!adj_until_from_value(value, &until))
            g_string_append_printf(text, " %d", adj_value_int(value));
        else if (until != ADJ_UNTIL_CLEARED)
            g_string_append_printf(text, " (%s)", adj_translate(adj_until_choices[until].label));
    }
    return g_string_free(text, FALSE);
}
