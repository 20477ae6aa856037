#include "charts/tags.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "model/error.h"
#include "model/text.h"
#include "model/value.h"

void adj_tags_put(AdjTags *tags, AdjTag tag, gboolean on)
{
    guint64 bit = G_GUINT64_CONSTANT(1) << (tag % 64);
    if (on && tag != ADJ_NO_TAG)
        tags->bits[tag / 64] |= bit;
    else
        tags->bits[tag / 64] &= ~bit;
}

gboolean adj_tags_have(const AdjTags *tags, AdjTag tag)
{
    return (tags->bits[tag / 64] >> (tag % 64) & 1) != 0;
}

gboolean adj_tags_overlap(const AdjTags *a, const AdjTags *b)
{
    guint64 shared = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(a->bits); i++)
        shared |= a->bits[i] & b->bits[i];
    return shared != 0;
}

static AdjTag number_word(GHashTable *numbers, const char *word)
{
    const AdjTag *known = g_hash_table_lookup(numbers, word);
    AdjTag tag = known ? *known : g_hash_table_size(numbers) + 1;
    if (!known && tag < ADJ_MAX_TAGS)
        g_hash_table_insert(numbers, ADJ_BORROWED(adj_intern(word)), g_memdup2(&tag, sizeof tag));
    return tag;
}

const char *adj_comparison_sign(AdjComparison comparison)
{
    static const char *const signs[] = {"<", "<=", "=", ">=", ">"};
    return signs[comparison];
}

gboolean adj_term_admits(const AdjTerm *term, AdjFraction amount)
{
    int order = adj_fraction_compare(amount, term->number);
    if (order < 0)
        return term->comparison <= ADJ_AT_MOST;
    if (order > 0)
        return term->comparison >= ADJ_AT_LEAST;
    return term->comparison != ADJ_LESS && term->comparison != ADJ_MORE;
}

/* `text` is what follows `unit.`, and `sign` the place in it where the sign begins. */
static gboolean parse_comparison(const char *text, const char *sign, AdjTerm *term)
{
    g_autofree char *amount = g_strndup(text, (gsize) (sign - text));
    g_autofree char *written = g_strndup(sign, strspn(sign, "<=>"));
    for (AdjComparison comparison = ADJ_LESS; *amount && comparison <= ADJ_MORE; comparison++) {
        if (g_str_equal(written, adj_comparison_sign(comparison))) {
            term->amount = adj_intern(amount);
            term->comparison = comparison;
            return adj_fraction_parse(sign + strlen(written), &term->number);
        }
    }
    return FALSE;
}

static gboolean parse_term(const char *text, GHashTable *numbers, AdjTerm *term, GError **error)
{
    term->negated = *text == '!';
    const char *subject = text + term->negated;
    term->of_enemy = g_str_has_prefix(subject, "enemy.");
    if ((!term->of_enemy && !g_str_has_prefix(subject, "unit.")) || g_str_has_suffix(subject, ".")) {
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_INPUT,
                    _("“%s” is not a condition. Write one as unit.shaken or !enemy.woods."), text);
        return FALSE;
    }
    const char *tested = strchr(subject, '.') + 1;
    const char *sign = strpbrk(tested, "<=>");
    if (sign) {
        if (parse_comparison(tested, sign, term))
            return TRUE;
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_INPUT,
                    _("“%s” is not a comparison. Write one as unit.strength<4 or unit.share-lost>=1/3."),
                    text);
        return FALSE;
    }
    g_auto(GStrv) words = g_strsplit(tested, "|", -1);
    for (guint i = 0; words[i]; i++) {
        AdjTag tag = number_word(numbers, words[i]);
        if (tag >= ADJ_MAX_TAGS) {
            g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT,
                        _("Conditions can test at most %d different words."), ADJ_MAX_TAGS - 1);
            return FALSE;
        }
        adj_tags_put(&term->any, tag, TRUE);
    }
    return TRUE;
}

gboolean adj_condition_parse(const char *text, GHashTable *numbers, AdjCondition *out, GError **error)
{
    *out = (AdjCondition){0};
    g_auto(GStrv) terms = g_strsplit(text, " ", -1);
    for (guint i = 0; terms[i]; i++) {
        if (!*terms[i])
            continue;
        if (out->n_terms == ADJ_MAX_TERMS) {
            g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT, _("A modifier can have at most %d conditions."),
                        ADJ_MAX_TERMS);
            return FALSE;
        }
        if (!parse_term(terms[i], numbers, &out->terms[out->n_terms++], error))
            return FALSE;
    }
    return TRUE;
}

gboolean adj_condition_holds(const AdjCondition *condition, const AdjTags *unit, const AdjTags *enemy)
{
    for (guint i = 0; i < condition->n_terms; i++) {
        const AdjTerm *term = &condition->terms[i];
        const AdjTags *tags = term->of_enemy ? enemy : unit;
        if ((tags && adj_tags_overlap(tags, &term->any)) == term->negated)
            return FALSE;
    }
    return TRUE;
}

gboolean adj_condition_mentions(const AdjCondition *condition, AdjTag tag)
{
    for (guint i = 0; i < condition->n_terms; i++)
        if (adj_tags_have(&condition->terms[i].any, tag))
            return TRUE;
    return FALSE;
}
