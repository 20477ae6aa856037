#include "session/charts/clauses.h"

#include <glib/gi18n-lib.h>

#include "charts/book/book.h"
#include "engine/system.h"
#include "model/text.h"

#define NOT_EQUAL "!="

const AdjChoice adj_comparisons[] = {
    {">=", N_("at least")}, {">", N_("more than")},        {"<=", N_("at most")}, {"<", N_("less than")},
    {"=", N_("exactly")},   {NOT_EQUAL, N_("other than")}, {NULL, NULL},
};

const AdjTrait *adj_traits_find(const GArray *traits, const char *word)
{
    for (guint i = 0; i < traits->len; i++)
        if (g_str_equal(g_array_index(traits, AdjTrait, i).word, word))
            return &g_array_index(traits, AdjTrait, i);
    return NULL;
}

static void add_trait(GArray *traits, const char *word, const char *label, const char *group)
{
    AdjTrait trait = {adj_intern(word), adj_intern(label), adj_intern(group), FALSE};

    if (!adj_traits_find(traits, word))
        g_array_append_val(traits, trait);
}

static void add_rows(GArray *traits, const AdjChart *chart)
{
    for (const AdjHeading *row = NULL; chart && (row = adj_chart_next_row(chart, row));) {
        g_autofree char *title = adj_heading_title(row);
        add_trait(traits, row->name, title, adj_translate(chart->label));
    }
}

/* A unit is tagged with its fields' words and true flags. Those that are only bookkeeping, and the choices
 * that it holds as no value, are offered only if the charts test them already. */
static void add_field(GArray *traits, const AdjCharts *charts, const AdjField *field)
{
    gboolean is_shown = !(field->flags & ADJ_FIELD_HIDDEN);
    g_auto(GStrv) ids =
        g_strsplit(field->charts && field->type == ADJ_TYPE_WORD ? field->charts : "", " ", -1);

    if (field->type == ADJ_TYPE_FLAG && (is_shown || adj_charts_tag(charts, field->id) != ADJ_NO_TAG))
        add_trait(traits, field->id, _(field->label), _("The unit’s card"));
    for (char **id = ids; is_shown && !(field->flags & ADJ_FIELD_LIST) && *id; id++)
        add_rows(traits, adj_charts_get(charts, *id));
    for (const AdjChoice *choice = field->choices; choice && choice->id; choice++)
        if (adj_charts_tag(charts, choice->id) != ADJ_NO_TAG) {
            /* Translators: a field and its value, as in "Low (Ammunition)". */
            g_autofree char *label =
                g_strdup_printf(C_("trait", "%s (%s)"), _(choice->label), _(field->label));
            gboolean names_field = g_str_has_prefix(_(choice->label), _(field->label));

            add_trait(traits, choice->id, names_field ? _(choice->label) : label, _("The unit’s card"));
        }
}

static void add_amounts(GArray *traits, const AdjChart *chart)
{
    for (const AdjHeading *row = NULL; chart && (row = adj_chart_next_row(chart, row));) {
        AdjTrait trait = {row->name, adj_intern(adj_translate(row->label)), NULL, TRUE};
        g_array_append_val(traits, trait);
    }
}

GArray *adj_traits_list(const AdjContext *context)
{
    static const char *const known[] = {"states", "grades", "formations", "arms", ADJ_MARKS};
    const AdjCharts *charts = context->charts;
    GArray *traits = g_array_new(FALSE, FALSE, sizeof(AdjTrait));

    for (guint i = 0; i < G_N_ELEMENTS(known); i++)
        add_rows(traits, adj_charts_get(charts, known[i]));
    for (guint i = 0; i < charts->charts->len; i++) {
        const AdjChart *chart = g_ptr_array_index(charts->charts, i);
        if (chart->role == ADJ_CHART_WORDS || chart->role == ADJ_CHART_CHOICE)
            add_rows(traits, chart);
    }
    for (guint i = 0; i < adj_kind_n_fields(&context->system->unit); i++)
        add_field(traits, charts, adj_kind_field(&context->system->unit, i));
    add_trait(traits, "fought", _("Fought this turn"), _("In this turn"));
    add_trait(traits, "idle", _("Idle this turn"), _("In this turn"));

    g_autoptr(GList) tested = g_list_sort(g_hash_table_get_keys(charts->tags), (GCompareFunc) g_strcmp0);
    for (const GList *word = tested; word; word = word->next)
        add_trait(traits, word->data, adj_chart_word_label(word->data), _("Known from the order"));
    add_amounts(traits, adj_charts_get(charts, ADJ_AMOUNTS));
    add_amounts(traits, adj_charts_get(charts, ADJ_COUNTS));
    return traits;
}

char *adj_traits_word(const GArray *traits, AdjValue words)
{
    char *text = NULL;

    for (guint i = 0; i < adj_list_length(words); i++) {
        const char *word = adj_value_word(adj_list_item(words, i));
        const AdjTrait *trait = adj_traits_find(traits, word);
        const char *label = trait ? trait->label : adj_chart_word_label(word);
        g_autofree char *before = text;

        text = before ? g_strdup_printf(_("%s or %s"), before, label) : g_strdup(label);
    }
    return text;
}

/* One that is negated becomes its opposite. */
static void read_comparison(const char *text, const char *sign, AdjClause *clause)
{
    static const char *const opposites[][2] = {
        {"<", ">="}, {"<=", ">"}, {"=", NOT_EQUAL}, {">=", "<"}, {">", "<="}};
    g_autofree char *amount = g_strndup(text, (gsize) (sign - text));
    g_autofree char *comparison = g_strndup(sign, strspn(sign, "<=>"));

    clause->amount = adj_intern(amount);
    clause->comparison = adj_intern(comparison);
    clause->number = adj_intern(sign + strlen(comparison));
    for (guint i = 0; clause->negated && i < G_N_ELEMENTS(opposites); i++)
        if (g_str_equal(opposites[i][0], comparison))
            clause->comparison = adj_intern(opposites[i][1]);
    clause->negated = FALSE;
}

GArray *adj_clauses_read(const char *when)
{
    GArray *clauses = g_array_new(FALSE, FALSE, sizeof(AdjClause));
    g_auto(GStrv) terms = g_strsplit(when ? when : "", " ", -1);

    for (char **term = terms; *term; term++) {
        const char *dot = strchr(*term, '.');
        if (!dot)
            continue;

        AdjClause clause = {.negated = **term == '!'};
        g_auto(GStrv) words = g_strsplit(dot + 1, "|", -1);
        clause.of_enemy = g_str_has_prefix(*term + clause.negated, "enemy.");
        if (strpbrk(dot, "<=>"))
            read_comparison(dot + 1, strpbrk(dot, "<=>"), &clause);
        for (char **word = words; !clause.amount && *word; word++)
            clause.words = adj_list_append(clause.words, adj_word(*word));
        g_array_append_val(clauses, clause);
    }
    return clauses;
}

static void write_comparison(GString *when, const AdjClause *clause)
{
    gboolean negated = g_str_equal(clause->comparison, NOT_EQUAL);

    g_string_append_printf(when, "%s%s%s.%s%s%s", when->len ? " " : "", negated ? "!" : "",
                           clause->of_enemy ? "enemy" : "unit", clause->amount,
                           negated ? "=" : clause->comparison, clause->number);
}

char *adj_clauses_write(const GArray *clauses)
{
    GString *when = g_string_new(NULL);

    for (guint i = 0; i < clauses->len; i++) {
        const AdjClause *clause = &g_array_index(clauses, AdjClause, i);

        if (clause->amount)
            write_comparison(when, clause);
        for (guint w = 0; w < adj_list_length(clause->words); w++) {
            if (w == 0)
                g_string_append_printf(when, "%s%s%s.", when->len ? " " : "", clause->negated ? "!" : "",
                                       clause->of_enemy ? "enemy" : "unit");
            else
                g_string_append_c(when, '|');
            g_string_append(when, adj_value_word(adj_list_item(clause->words, w)));
        }
    }
    return g_string_free(when, FALSE);
}

static const char *word_amount(const GArray *traits, const char *amount)
{
    for (guint i = 0; i < traits->len; i++) {
        const AdjTrait *trait = &g_array_index(traits, AdjTrait, i);

        if (trait->is_amount && g_str_equal(trait->word, amount))
            return trait->label;
    }
    return adj_chart_word_label(amount);
}

static char *word_comparison(const GArray *traits, const AdjClause *clause)
{
    const AdjChoice *choice = adj_comparisons;

    while (choice[1].id && !g_str_equal(choice->id, clause->comparison))
        choice++;
    /* Translators: an amount, a comparison and a number, as in "Fatigue at least 2". */
    return g_strdup_printf(C_("comparison", "%s %s %s"), word_amount(traits, clause->amount),
                           _(choice->label), clause->number);
}

char *adj_clause_word_test(const GArray *traits, const AdjClause *clause)
{
    return clause->amount ? word_comparison(traits, clause) : adj_traits_word(traits, clause->words);
}

static char *word_clause(const GArray *traits, const AdjClause *clause)
{
    g_autofree char *words = adj_clause_word_test(traits, clause);

    if (clause->of_enemy)
        return g_strdup_printf(clause->negated ? _("Enemy: not %s") : _("Enemy: %s"), words);
    return g_strdup_printf(clause->negated ? _("Unit: not %s") : _("Unit: %s"), words);
}

char *adj_clauses_word(const GArray *traits, const char *when)
{
    g_autoptr(GArray) clauses = adj_clauses_read(when);
    char *text = NULL;

    for (guint i = 0; i < clauses->len; i++) {
        g_autofree char *clause = word_clause(traits, &g_array_index(clauses, AdjClause, i));
        g_autofree char *before = text;

        /* Translators: two conditions that must both hold. */
        text = before ? g_strdup_printf(C_("conditions", "%s; %s"), before, clause) : g_strdup(clause);
    }
    return text ? text : g_strdup(_("Always"));
}

char *adj_modifier_word(const GArray *traits, const AdjHeading *row)
{
    g_autofree char *when = adj_clauses_word(traits, row->when);
    if (!row->each)
        return g_steal_pointer(&when);

    const char *dot = strchr(row->each, '.');
    const char *amount = word_amount(traits, dot ? dot + 1 : row->each);
    if (g_str_has_prefix(row->each, "enemy."))
        return g_strdup_printf(_("%s; for each of the enemy’s %s"), when, amount);
    return g_strdup_printf(_("%s; for each of %s"), when, amount);
}
