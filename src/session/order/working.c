#include "session/order/working.h"

#include <glib/gi18n-lib.h>

#include "charts/marks.h"
#include "engine/corrections.h"
#include "engine/wording.h"

/* A line takes about a millisecond to put on a screen. */
enum { PAGE_LINES = 120 };

static const struct {
    const char *sign;
    const char *meaning;
    const char *tag;
} origins[ADJ_N_ORIGINS] = {
    [ADJ_ORIGIN_PLAIN] = {" ", NULL, NULL},
    [ADJ_ORIGIN_STAND_IN] = {ADJ_STAND_IN_MARK, N_("A stand-in of ours, not the book’s figure."), NULL},
    [ADJ_ORIGIN_OWN] = {ADJ_USER_MARK, N_("Your own value."), NULL},
    [ADJ_ORIGIN_HOUSE_RULE] = {ADJ_HOUSE_RULE_MARK, N_("A house rule, for this game alone."),
                               N_("House rule")},
    [ADJ_ORIGIN_OVERRULED] = {"*", N_("Overruled by the umpire."), N_("Your figure")},
};

static const AdjLine *line_at(const AdjWorking *working, guint index)
{
    return &g_array_index(working->entry->lines, AdjLine, index);
}

static AdjOrigin origin_of(const AdjContext *context, const AdjLine *line)
{
    if (line->overruled)
        return ADJ_ORIGIN_OVERRULED;
    if (adj_line_shows_stand_in(line))
        return ADJ_ORIGIN_STAND_IN;
    if (line->source != ADJ_USER || line->cell == NULL)
        return ADJ_ORIGIN_PLAIN;
    return adj_state_has_house_rule(context->state, line->cell) ? ADJ_ORIGIN_HOUSE_RULE : ADJ_ORIGIN_OWN;
}

static gboolean can_overrule(const AdjWorking *working, const AdjLine *line)
{
    return working->pending != NULL && line->kind == ADJ_LINE_QUANTITY && line->quantity != NULL &&
           adj_procedure_quantity(working->pending, line->quantity) != NULL;
}

gboolean adj_working_is_read_only(const AdjWorking *working)
{
    return working->context->seat.kind != ADJ_SEAT_UMPIRE;
}

static AdjClick click_of(const AdjWorking *working, const AdjLine *line)
{
    if (adj_working_is_read_only(working))
        return ADJ_CLICK_NOTHING;
    if (line->cell != NULL)
        return ADJ_CLICK_CORRECTS;
    return can_overrule(working, line) ? ADJ_CLICK_OVERRULES : ADJ_CLICK_NOTHING;
}

static char *word_label(const AdjWorking *working, const AdjLine *line)
{
    if (!working->is_in_full)
        return adj_word_title(working->context, &line->label);
    return adj_word_message(working->context, &line->label);
}

AdjWorkingLine adj_working_line(const AdjWorking *working, guint index)
{
    const AdjLine *line = line_at(working, index);
    AdjOrigin origin = origin_of(working->context, line);

    return (AdjWorkingLine){
        .kind = line->kind,
        .label = word_label(working, line),
        .value = adj_word_line_value(working->context, line),
        .is_number = line->value.type == ADJ_VALUE_NUMBER || line->value.type == ADJ_VALUE_DISTANCE,
        .is_ahead = line->ahead,
        .origin = origin,
        .tag = origins[origin].tag != NULL ? _(origins[origin].tag) : NULL,
        .click = click_of(working, line),
        .can_overrule = can_overrule(working, line),
    };
}

void adj_working_line_clear(AdjWorkingLine *line)
{
    g_free(line->label);
    g_free(line->value);
}

char *adj_working_click_name(const AdjWorkingLine *line)
{
    if (line->click == ADJ_CLICK_CORRECTS)
        return g_strdup_printf(_("Correct “%s”"), line->label);
    return g_strdup_printf(_("Overrule “%s”"), line->label);
}

static const char *word_remedy(const AdjWorking *working, const AdjLine *line)
{
    if (line->cell != NULL && line->source == ADJ_STAND_IN)
        return _("Click to correct or confirm it for good.");
    if (line->cell != NULL)
        return _("Click to correct it for good.");
    if (can_overrule(working, line))
        return _("Click to overrule it for this order.");
    if (line->kind == ADJ_LINE_QUANTITY && line->source == ADJ_STAND_IN)
        return _("To overrule it, click it while the order is pending.");
    return NULL;
}

/* Whether it is a figure that is ours only for its procedure's sake: no line that makes it reads a chart. */
static gboolean is_our_step(const GArray *lines, guint index)
{
    const AdjLine *line = &g_array_index(lines, AdjLine, index);

    if (line->kind != ADJ_LINE_QUANTITY || line->source != ADJ_STAND_IN || line->cell != NULL)
        return FALSE;
    while (index > 0) {
        line = &g_array_index(lines, AdjLine, --index);
        if (line->kind == ADJ_LINE_HEADING || line->kind == ADJ_LINE_QUANTITY)
            break;
        if (line->cell != NULL)
            return FALSE;
    }
    return TRUE;
}

char *adj_working_tip(const AdjWorking *working, guint index)
{
    const AdjLine *line = line_at(working, index);
    g_autofree char *source = is_our_step(working->entry->lines, index)
                                  ? g_strdup(_("This step is Adjutant’s own, not the book’s."))
                                  : adj_word_line_source(working->context, line);

    return g_strjoin("\n", source, word_remedy(working, line), NULL);
}

const char *adj_origin_sign(AdjOrigin origin)
{
    return origins[origin].sign;
}

GStrv adj_working_key(const AdjWorking *working)
{
    GPtrArray *key = g_ptr_array_new();
    gboolean is_used[ADJ_N_ORIGINS] = {FALSE};

    for (guint i = 0; i < working->entry->lines->len; i++) {
        const AdjLine *line = line_at(working, i);

        is_used[origin_of(working->context, line)] = TRUE;
        if (line->source == ADJ_STAND_IN && line->kind != ADJ_LINE_HEADING)
            is_used[ADJ_ORIGIN_STAND_IN] = TRUE;
    }
    for (AdjOrigin origin = ADJ_ORIGIN_STAND_IN; origin < ADJ_N_ORIGINS; origin++) {
        if (is_used[origin])
            g_ptr_array_add(key, g_strjoin(" ", origins[origin].sign, _(origins[origin].meaning), NULL));
    }
    g_ptr_array_add(key, NULL);
    return (GStrv) g_ptr_array_free(key, FALSE);
}

char *adj_working_legend(const AdjWorking *working)
{
    const AdjEntry *entry = working->entry;

    for (guint i = 0; i < entry->lines->len; i++) {
        if (!adj_line_shows_stand_in(line_at(working, i)))
            continue;
        if (adj_working_is_read_only(working))
            return g_strdup_printf(_("%s A stand-in, not the book’s figure."), ADJ_STAND_IN_MARK);
        if (entry->procedure == ADJ_STAND_IN)
            return g_strdup_printf(
                _("%s A stand-in, not your book’s figure: click it to correct it. The procedure is "
                  "Adjutant’s own too."),
                ADJ_STAND_IN_MARK);
        return g_strdup_printf(_("%s A stand-in, not your book’s figure: click it to correct it."),
                               ADJ_STAND_IN_MARK);
    }
    return entry->procedure == ADJ_STAND_IN && entry->lines->len > 0
               ? g_strdup(_("The procedure is Adjutant’s own, not your book’s."))
               : NULL;
}

guint adj_working_start_of_step(const AdjWorking *working, guint index)
{
    while (index > 0 && line_at(working, index)->kind != ADJ_LINE_HEADING)
        index--;
    return index;
}

const char *adj_working_wait(const AdjWorking *working, guint start)
{
    const AdjEntry *entry = working->entry;
    gboolean has_lines =
        start + 1 < entry->lines->len && line_at(working, start + 1)->kind != ADJ_LINE_HEADING;

    if (line_at(working, start)->kind != ADJ_LINE_HEADING || has_lines || entry->summary->len > 0)
        return NULL;
    for (guint later = start + 1; later < entry->lines->len; later++) {
        if (!line_at(working, later)->ahead)
            return NULL;
    }
    return _("Waiting for the roll.");
}

/* A page ends with a step, unless that would leave it half empty. */
static guint end_of_page(const AdjWorking *working, guint start)
{
    guint full = start + PAGE_LINES;

    if (full >= working->entry->lines->len)
        return working->entry->lines->len;
    for (guint end = full; end > start + PAGE_LINES / 2; end--) {
        if (line_at(working, end)->kind == ADJ_LINE_HEADING)
            return end;
    }
    return full;
}

guint adj_working_divide(const AdjWorking *working, GArray *starts)
{
    guint length = working->entry->lines->len;
    guint first_shown = 0;

    g_array_set_size(starts, 0);
    for (guint start = 0; start < length; start = end_of_page(working, start)) {
        if (working->entry->summary->len == 0 && !line_at(working, start)->ahead)
            first_shown = starts->len;
        g_array_append_val(starts, start);
    }
    g_array_append_val(starts, length);
    return first_shown;
}
