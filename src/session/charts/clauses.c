#include "session/charts/clauses.h"

#include <glib/gi18n-lib.h>

#include "engine/system.h"
#include "model/text.h"

const AdjTrait *adj_traits_find(const GArray *traits, const char *word)
{
    for (guint i = 0; i < traits->len; i++)
        if (g_str_equal(g_array_index(traits, AdjTrait, i).word, word))
            return &g_array_index(traits, AdjTrait, i);
    return NULL;
}

static void add_trait(GArray *traits, const char *word, const char *label, const char *group)
{
    AdjTrait trait = {adj_intern(word), adj_intern(label), adj_intern(group)};

    if (!adj_traits_find(traits, word))
        g_array_append_val(traits, trait);
}

static void add_rows(GArray *traits, const AdjChart *chart)
{
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row));) {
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

GArray *adj_traits_list(const AdjContext *context)
{
    static const char *const known[] = {"states", "grades", "formations", "arms"};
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

    g_autoptr(GList) tested = g_list_sort(g_hash_table_get_keys(charts->tags), (GCompareFunc) g_strcmp0);
    for (const GList *word = tested; word; word = word->next)
        add_trait(traits, word->data, adj_chart_word_label(word->data), _("Known from the order"));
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
        for (char **word = words; *word; word++)
            clause.words = adj_list_append(clause.words, adj_word(*word));
        g_array_append_val(clauses, clause);
    }
    return clauses;
}

char *adj_clauses_write(const GArray *clauses)
{
    GString *when = g_string_new(NULL);

    for (guint i = 0; i < clauses->len; i++) {
        const AdjClause *clause = &g_array_index(clauses, AdjClause, i);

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

static char *word_clause(const GArray *traits, const AdjClause *clause)
{
    g_autofree char *words = adj_traits_word(traits, clause->words);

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
