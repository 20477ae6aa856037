#include "lookup/conditions.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "charts/book/book.h"
#include "model/language.h"

static const AdjHeading *row_named(const AdjCharts *charts, const char *word)
{
    return adj_charts_row(charts, "situations cover states formations arms grades small-arms guns marks",
                          word);
}

static const char *label_in_field(const AdjField *field, const char *word)
{
    for (const AdjChoice *choice = field->choices; choice && choice->id; choice++)
        if (g_str_equal(choice->id, word))
            return choice->label;
    return g_str_equal(field->id, word) ? field->label : NULL;
}

/* A word that only a procedure knows, such as `attacking`, is shown as it reads. */
static char *word_display(const AdjContext *context, const char *word)
{
    const AdjHeading *row = row_named(context->charts, word);
    const char *label = row ? row->label : NULL;

    for (guint i = 0; !label && i < adj_kind_n_fields(&context->system->unit); i++)
        label = label_in_field(adj_kind_field(&context->system->unit, i), word);
    return g_strdup(label ? adj_translate(label) : adj_language_word(word));
}

/* The words of `unit.shaken|routed`. */
static GStrv words_of(const char *term)
{
    const char *dot = strchr(term, '.');
    return g_strsplit(dot ? dot + 1 : "", "|", -1);
}

/* "Fatigue > 2". */
static char *comparison_display(const AdjContext *context, const char *tested, const char *sign)
{
    g_autofree char *name = g_strndup(tested, (gsize) (sign - tested));
    const AdjHeading *amount = adj_book_amount(context->charts, name);
    GString *text = g_string_new(amount ? adj_translate(amount->label) : name);
    gsize length = strspn(sign, "<=>");

    g_string_append_c(text, ' ');
    if (length == 2)
        g_string_append(text, *sign == '<' ? "≤" : "≥");
    else
        g_string_append_c(text, *sign);
    g_string_append_printf(text, " %s", sign + length);
    return g_string_free(text, FALSE);
}

static char *term_display(const AdjContext *context, const char *term)
{
    const char *sign = strpbrk(term, "<=>");
    if (sign)
        return comparison_display(context, strchr(term, '.') + 1, sign);

    g_auto(GStrv) words = words_of(term);
    g_autofree char *any = NULL;

    for (char **word = words; *word; word++) {
        g_autofree char *before = g_steal_pointer(&any);
        g_autofree char *label = word_display(context, *word);

        any = before ? g_strdup_printf(_("%s or %s"), before, label) : g_steal_pointer(&label);
    }
    return g_steal_pointer(&any);
}

/* Those of the terms that start so, joined; NULL if there are none. */
static char *join_terms(const AdjContext *context, GStrv terms, const char *start)
{
    char *all = NULL;

    for (char **term = terms; *term; term++) {
        if (!g_str_has_prefix(*term, start))
            continue;
        g_autofree char *before = all;
        g_autofree char *words = term_display(context, *term);

        if (!before)
            all = g_steal_pointer(&words);
        else
            all = *start == '!' ? g_strdup_printf(_("%s or %s"), before, words)
                                : g_strdup_printf(_("%s and %s"), before, words);
    }
    return all;
}

/* "Flank, but not Rear"; NULL when nothing is asked of that owner. */
static char *owner_display(const AdjContext *context, GStrv terms, const char *owner)
{
    g_autofree char *negated = g_strconcat("!", owner, NULL);
    g_autofree char *is = join_terms(context, terms, owner);
    g_autofree char *is_not = join_terms(context, terms, negated);

    if (!is_not)
        return g_steal_pointer(&is);
    return is ? g_strdup_printf(_("%s, but not %s"), is, is_not) : g_strdup_printf(_("not %s"), is_not);
}

char *adj_conditions_display(const AdjContext *context, const char *when)
{
    g_auto(GStrv) terms = g_strsplit(when ? when : "", " ", -1);
    g_autofree char *unit = owner_display(context, terms, "unit");
    g_autofree char *enemy = owner_display(context, terms, "enemy");

    if (unit && enemy)
        return g_strdup_printf(_("Unit: %s · Enemy: %s"), unit, enemy);
    if (enemy)
        return g_strdup_printf(_("Enemy: %s"), enemy);
    return unit ? g_strdup_printf(_("Unit: %s"), unit) : NULL;
}

AdjFound adj_find_in_conditions(const AdjContext *context, const GPtrArray *terms, const char *when)
{
    g_auto(GStrv) conditions = g_strsplit(when ? when : "", " ", -1);
    AdjFound found = 0;

    for (char **condition = conditions; *condition; condition++) {
        g_auto(GStrv) words = words_of(**condition == '!' ? "" : *condition);

        for (char **word = words; *word; word++) {
            const AdjHeading *row = row_named(context->charts, *word);
            found |= row ? adj_find_in_heading(terms, row) : adj_terms_find(terms, *word);
        }
    }
    return found;
}
