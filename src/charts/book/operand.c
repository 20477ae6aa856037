/* Numbers that a book gives or names. */
#include <glib/gi18n-lib.h>
#include <string.h>

#include "charts/book/book.h"
#include "model/error.h"
#include "model/text.h"

enum { LARGEST_NUMBER = 9999 };

static gboolean take_number(AdjFraction number, const char *text, AdjOperand *out, GError **error)
{
    if (adj_fraction_compare(number, ADJ_WHOLE(LARGEST_NUMBER)) > 0 ||
        adj_fraction_compare(number, ADJ_WHOLE(-LARGEST_NUMBER)) < 0)
        return adj_fail(error, _("“%s” is too large. A number can be at most %d."), text, LARGEST_NUMBER);
    *out = (AdjOperand){.kind = ADJ_OPERAND_NUMBER, .number = number};
    return TRUE;
}

static gboolean take_value(const AdjCharts *charts, const char *id, GStrv parts, AdjOperand *out,
                           GError **error)
{
    const AdjCell *cell = adj_charts_cell(charts, parts[0], parts[1], parts[2]);
    if (cell->value.type != ADJ_VALUE_NUMBER && cell->value.type != ADJ_VALUE_DISTANCE)
        return adj_fail(error, _("The charts have no number called “%s”."), id);
    out->kind = ADJ_OPERAND_VALUE;
    out->name = adj_intern(id);
    out->cell = cell;
    out->number = adj_cell_number(cell);
    return TRUE;
}

static gboolean take_amount(const AdjCharts *charts, const char *text, AdjOperand *out, GError **error)
{
    out->of_enemy = g_str_has_prefix(text, "enemy.");
    const char *name = out->of_enemy || g_str_has_prefix(text, "unit.") ? strchr(text, '.') + 1 : text;
    const AdjHeading *amount = adj_book_amount(charts, name);
    if (!amount)
        return adj_fail(error, _("The book has no amount or count called “%s”."), name);
    if (out->of_enemy && !adj_amount_is_of_unit(amount))
        return adj_fail(error, _("“%s” is not something that the enemy has."), adj_translate(amount->label));
    out->kind = ADJ_OPERAND_AMOUNT;
    out->name = amount->name;
    return TRUE;
}

gboolean adj_operand_parse(const AdjCharts *charts, const char *text, AdjOperand *out, GError **error)
{
    *out = (AdjOperand){.number = ADJ_WHOLE(0)};
    if (!text || !*text || g_str_equal(text, "-"))
        return TRUE;

    AdjFraction number;
    const char *bare = text + (*text == '+' || *text == '-');
    if (!g_ascii_isalpha(*bare) && adj_fraction_parse(text + (*text == '+'), &number))
        return take_number(number, text, out, error);

    out->negated = *text == '-';
    if (g_str_equal(bare, "N")) {
        out->kind = ADJ_OPERAND_N;
        return TRUE;
    }
    g_auto(GStrv) parts = g_strsplit(bare, ".", 4);
    if (g_strv_length(parts) == 3)
        return take_value(charts, bare, parts, out, error);
    return take_amount(charts, bare, out, error);
}

char *adj_operand_to_text(const AdjOperand *operand)
{
    if (operand->kind == ADJ_OPERAND_NONE)
        return g_strdup("-");
    if (operand->kind == ADJ_OPERAND_NUMBER)
        return adj_fraction_to_text(operand->number);
    const char *name = operand->kind == ADJ_OPERAND_N ? "N" : operand->name;
    return g_strconcat(operand->negated ? "-" : "", operand->of_enemy ? "enemy." : "", name, NULL);
}

AdjFraction adj_operand_value(const AdjOperand *operand, AdjFraction named)
{
    if (operand->kind == ADJ_OPERAND_NONE)
        return ADJ_WHOLE(0);
    if (operand->kind == ADJ_OPERAND_NUMBER)
        return operand->number;
    AdjFraction value = operand->kind == ADJ_OPERAND_VALUE ? operand->number : named;
    return operand->negated ? adj_fraction_subtract(ADJ_WHOLE(0), value) : value;
}
