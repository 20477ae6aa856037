#include "engine/resolve/subject.h"

#include <string.h>

#include "model/counts.h"

void adj_subject_tag(AdjSubject *subject, const AdjCharts *charts, const char *word, gboolean on)
{
    adj_tags_put(&subject->tags, adj_charts_tag(charts, word), on);
}

void adj_subject_lose(AdjSubject *subject, int losses)
{
    subject->amounts.strength -= losses;
    subject->amounts.lost += losses;
    subject->amounts.just_lost += losses;
}

AdjFraction adj_subject_amount(const AdjSubject *subject, const char *name)
{
    if (!subject)
        return ADJ_WHOLE(0);
    for (guint i = 0; subject->supplied && i < ADJ_MAX_AMOUNTS && subject->supplied[i].name; i++)
        if (g_str_equal(subject->supplied[i].name, name))
            return adj_value_number(subject->supplied[i].value);

    const AdjUnitAmounts *has = &subject->amounts;
    if (g_str_equal(name, "share-lost"))
        return adj_fraction(has->lost, MAX(has->full_strength, 1));
    const struct {
        const char *name;
        int value;
    } wholes[] = {
        {"strength", has->strength},     {"lost", has->lost},
        {"just-lost", has->just_lost},   {"stands", has->stands},
        {"stragglers", has->stragglers}, {"rating", has->rating},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(wholes); i++)
        if (g_str_equal(wholes[i].name, name))
            return ADJ_WHOLE(wholes[i].value);
    return ADJ_WHOLE(adj_value_int(adj_pairs_get(has->counts, name)));
}

const char *adj_modifier_each(const AdjHeading *row, gboolean *of_enemy)
{
    *of_enemy = row->each && g_str_has_prefix(row->each, "enemy.");
    return *of_enemy ? row->each + strlen("enemy.") : row->each;
}

gboolean adj_subject_meets(const AdjCondition *condition, const AdjSubject *unit, const AdjSubject *enemy)
{
    for (guint i = 0; i < condition->n_terms; i++) {
        const AdjTerm *term = &condition->terms[i];
        const AdjSubject *whose = term->of_enemy ? enemy : unit;
        gboolean is_so =
            whose && (term->amount ? adj_term_admits(term, adj_subject_amount(whose, term->amount))
                                   : adj_tags_overlap(&whose->tags, &term->any));
        if (is_so == term->negated)
            return FALSE;
    }
    return TRUE;
}
