#include "session/charts/codes.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "charts/book/edit.h"
#include "charts/book/read.h"
#include "charts/book/sentences.h"
#include "charts/patch-apply.h"
#include "model/text.h"

static AdjEffect *find_check(GArray *effects)
{
    for (guint i = 0; i < effects->len; i++)
        if (g_array_index(effects, AdjEffect, i).kind == ADJ_EFFECT_CHECK)
            return &g_array_index(effects, AdjEffect, i);
    return NULL;
}

static AdjOperand number_operand(AdjFraction number)
{
    return (AdjOperand){.kind = ADJ_OPERAND_NUMBER, .number = number};
}

/* A number that means a check, and a code that does too, call for one between them. */
static void merge(GArray *effects, const GArray *more, int n)
{
    for (guint i = 0; i < more->len; i++) {
        AdjEffect effect = g_array_index(more, AdjEffect, i);
        if (effect.operand.kind == ADJ_OPERAND_N)
            effect.operand = number_operand(adj_operand_value(&effect.operand, ADJ_WHOLE(n)));
        if (effect.kind != ADJ_EFFECT_CHECK || !find_check(effects))
            g_array_append_val(effects, effect);
    }
}

static gboolean take_digits(const char **at, int *number)
{
    gsize length = strspn(*at, G_CSET_DIGITS);
    if (length == 0 || length > 2)
        return FALSE;
    *number = (int) g_ascii_strtoll(*at, NULL, 10);
    *at += length;
    return TRUE;
}

static const AdjCode *take_code(const AdjCharts *charts, const char **at)
{
    const AdjCode *longest = NULL;
    for (guint i = 0; i < charts->book->codes->len; i++) {
        const AdjCode *code = g_ptr_array_index(charts->book->codes, i);
        if (g_str_has_prefix(*at, code->row->label) &&
            (!longest || strlen(code->row->label) > strlen(longest->row->label)))
            longest = code;
    }
    if (longest)
        *at += strlen(longest->row->label);
    return longest;
}

static void take_modifier(const char **at, AdjEffect *check)
{
    const char *digits = *at + 1;
    int number = 0;
    if (!check || (**at != '+' && **at != '-') || !take_digits(&digits, &number))
        return;
    check->operand = number_operand(ADJ_WHOLE(**at == '-' ? -number : number));
    *at = digits;
}

static const char *suggest(const AdjCharts *charts, const GArray *means, const char *text)
{
    g_autoptr(GArray) effects = adj_effects_new();
    const char *at = text;
    int n = 0;
    if (means->len > 0 && take_digits(&at, &n))
        merge(effects, means, n);
    for (const AdjCode *code; (code = take_code(charts, &at));)
        merge(effects, code->effects, 0);
    take_modifier(&at, find_check(effects));
    if (*at || effects->len > ADJ_MAX_EFFECTS)
        return NULL;
    g_autofree char *stored = adj_effects_to_text(effects);
    return adj_intern(stored);
}

/* `column` is NULL when the patches are yet to add it. */
static gboolean is_plain_value(const AdjCharts *charts, const AdjHeading *column, const char *text)
{
    gboolean flag;
    if (!adj_code_check(text, NULL))
        return TRUE;
    if (column && column->rule.type == ADJ_CELL_TEXT) {
        g_autoptr(GArray) effects = adj_effects_parse(charts, text, NULL);
        return effects != NULL;
    }
    if (column && column->rule.type == ADJ_CELL_FLAG)
        return adj_text_to_flag(text, &flag);
    return column && !g_ascii_isalpha(*text) && adj_cell_accepts(column->chart->rows->pdata[0], column, text);
}

static gboolean has_code(const GArray *codes, const char *code)
{
    for (guint i = 0; i < codes->len; i++)
        if (g_array_index(codes, AdjNewCode, i).code == code)
            return TRUE;
    return FALSE;
}

static int unexplained_first(gconstpointer a, gconstpointer b)
{
    return (((const AdjNewCode *) a)->effects != NULL) - (((const AdjNewCode *) b)->effects != NULL);
}

GArray *adj_new_codes_find(const AdjCharts *charts, const GArray *patches)
{
    GArray *codes = g_array_new(FALSE, FALSE, sizeof(AdjNewCode));
    for (guint i = 0; i < patches->len && codes->len <= ADJ_MAX_CODES; i++) {
        const AdjPatch *patch = &g_array_index(patches, AdjPatch, i);
        g_auto(GStrv) parts = g_strsplit(patch->id, ".", 3);
        const AdjChart *chart = g_strv_length(parts) == 3 ? adj_charts_get(charts, parts[0]) : NULL;
        const AdjBookTable *table = chart ? adj_book_table_of(charts, chart) : NULL;
        if (!table || adj_patch_reserves(parts[1]) || adj_patch_reserves(parts[2]) ||
            g_str_equal(parts[1], "means"))
            continue;

        const AdjHeading *column = adj_headings_find(chart->columns, parts[2]);
        g_autofree char *text = adj_text_clean(patch->value);
        if (is_plain_value(charts, column, text) || adj_book_match_code(charts, text) ||
            has_code(codes, adj_intern(text)))
            continue;
        AdjNewCode code = {adj_intern(text), table->row->id,
                           suggest(charts, adj_book_means(charts, table, column), text)};
        g_array_append_val(codes, code);
    }
    g_array_sort(codes, unexplained_first);
    return codes;
}

GArray *adj_new_codes_add(const AdjCharts *charts, const GArray *codes, const GArray *patches, GError **error)
{
    g_autoptr(GArray) all = adj_patches_new();
    for (guint i = 0; i < codes->len; i++) {
        const AdjNewCode *code = &g_array_index(codes, AdjNewCode, i);
        if (!adj_reshape_put_code(charts, code->code, code->effects, all, error))
            return NULL;
    }
    g_array_append_vals(all, patches->data, patches->len);
    return g_steal_pointer(&all);
}

char *adj_chart_place_meaning(const AdjCharts *charts, AdjEditorPlace place)
{
    const AdjBookTable *table =
        place.row && place.column ? adj_book_table_of(charts, place.row->chart) : NULL;
    if (!table || adj_chart_place_cell(place)->value.type == ADJ_VALUE_TEXT)
        return NULL;
    AdjTableResult result = adj_book_result(charts, table, place.row, place.column);
    /* There the number is what the dice must show, and not how many suffer. */
    if (result.is_number && (table->reading == ADJ_READ_POOL || table->reading == ADJ_READ_PERCENT))
        return NULL;
    g_autofree char *text = adj_chart_place_text(charts, place);
    g_autofree char *sentence = adj_effects_sentence(charts, result.effects, &result.n);
    if (!result.is_number && !result.code)
        return g_strconcat(sentence, ".", NULL);
    /* Translators: a result in a table, such as 2M, and what it does. */
    return g_strdup_printf(C_("result", "%1$s: %2$s."), text, sentence);
}
