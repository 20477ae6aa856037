#include "files/columns/problem.h"

#include <glib/gi18n-lib.h>

#include "model/text.h"

static void problem_free(gpointer data)
{
    AdjProblem *problem = data;

    g_clear_pointer(&problem->choices, g_array_unref);
    g_free(problem->reason);
    g_free(problem->sentence);
    g_free(problem);
}

GPtrArray *adj_roster_problems_new(void)
{
    return g_ptr_array_new_with_free_func(problem_free);
}

AdjProblem *adj_roster_problems_add(GPtrArray *problems, const char *format, ...)
{
    AdjProblem *problem = g_new0(AdjProblem, 1);
    va_list arguments;

    va_start(arguments, format);
    problem->reason = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    problem->sentence = g_strdup(problem->reason);
    problem->column = -1;
    g_ptr_array_add(problems, problem);
    return problem;
}

void adj_problem_in_row(AdjProblem *problem, guint row, guint line, const char *place)
{
    problem->row = row;
    problem->line = line;
    problem->place = adj_intern(place);
    g_free(problem->sentence);
    problem->sentence = g_strdup_printf(_("%s: %s"), place, problem->reason);
}

void adj_problem_in_cell(AdjProblem *problem, int column, const char *header, const char *value)
{
    const char *place = problem->place;
    const char *reason = problem->reason;

    problem->column = column;
    problem->header = adj_intern(header);
    problem->value = adj_intern(value);
    g_free(problem->sentence);
    if (*value == '\0')
        problem->sentence = g_strdup_printf(_("%s, column “%s” is empty: %s"), place, header, reason);
    else if (strstr(reason, value) != NULL)
        problem->sentence = g_strdup_printf(_("%s, column “%s”: %s"), place, header, reason);
    else
        problem->sentence =
            g_strdup_printf(_("%s, column “%s”, value “%.80s”: %s"), place, header, value, reason);
}

void adj_problem_advise(AdjProblem *problem, const char *format, ...)
{
    g_autofree char *sentence = problem->sentence;
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *advice = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    problem->sentence = g_strjoin(" ", sentence, advice, NULL);
}

void adj_roster_problems_group(GPtrArray *problems)
{
    g_autoptr(GHashTable) firsts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < problems->len; i++) {
        AdjProblem *problem = problems->pdata[i];

        if (problem->word == NULL) {
            problem->n_alike = 1;
            continue;
        }
        g_autofree char *word = adj_text_fold(problem->word);
        char *key = g_strjoin(":", problem->field, word, NULL);
        AdjProblem *first = g_hash_table_lookup(firsts, key);

        first = first != NULL ? first : problem;
        first->n_alike++;
        g_hash_table_insert(firsts, key, first);
    }
}
