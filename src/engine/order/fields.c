#include "engine/order/fields.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "engine/kit/sequence.h"
#include "engine/order/lexer.h"
#include "engine/order/pairs.h"
#include "engine/order/who.h"
#include "engine/system.h"
#include "engine/wording.h"
#include "model/clock.h"
#include "model/counts.h"
#include "model/error.h"
#include "model/limits.h"
#include "model/text.h"

#define PARAGRAPH_MARK "¶"

enum { SHORTEST_ABBREVIATION = 3, LARGEST_UNRANGED = 9999 };

const AdjHeading *adj_field_row(const AdjCharts *charts, const AdjField *field, const char *word)
{
    return field->charts && word ? adj_charts_row(charts, field->charts, word) : NULL;
}

/* Guns are for batteries alone, and a chart with a column for each arm says whom each row is for. */
static gboolean row_suits(const AdjHeading *row, const AdjRecord *record)
{
    if (!record || !(record->who & ADJ_WHO_UNIT))
        return TRUE;
    if (adj_text_lists(adj_unit_fields[ADJ_UNIT_WEAPON].charts, row->chart->id))
        return adj_text_lists(adj_unit_fields[ADJ_UNIT_GUNS].charts, row->chart->id) ==
               (record->who == ADJ_WHO_ARTILLERY);
    const AdjCell *for_arm = adj_row_cell(row, adj_record_text(record, ADJ_UNIT_ARM));
    return for_arm->value.type != ADJ_VALUE_FLAG || adj_cell_int(for_arm);
}

static void add_choice(GArray *choices, const char *id, const char *label)
{
    AdjChoice choice = {id, adj_translate(label)};
    g_array_append_val(choices, choice);
}

GArray *adj_field_choices(const AdjContext *context, const AdjField *field, const AdjRecord *record)
{
    static const AdjChoice yes_or_no[] = {{"yes", N_("Yes")}, {"no", N_("No")}, {0}};
    const AdjCharts *charts = context->charts;
    GArray *choices = g_array_new(FALSE, FALSE, sizeof(AdjChoice));

    const AdjChoice *fixed = field->type == ADJ_TYPE_FLAG && !field->choices ? yes_or_no : field->choices;
    for (const AdjChoice *choice = fixed; choice && choice->id; choice++)
        add_choice(choices, choice->id, choice->label);
    for (guint i = 0; adj_text_lists(field->charts, "switches") && i < charts->switches->len; i++)
        add_choice(choices, g_array_index(charts->switches, AdjSwitch, i).id,
                   g_array_index(charts->switches, AdjSwitch, i).label);
    for (guint i = 0; !fixed && i < charts->charts->len; i++) {
        const AdjChart *chart = g_ptr_array_index(charts->charts, i);
        if (!adj_text_lists(field->charts, chart->id))
            continue;
        for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row));)
            if (row_suits(row, record))
                add_choice(choices, row->name, row->label);
    }
    return choices;
}

static gboolean reads_as(const char *label, const char *squeezed)
{
    g_autofree char *own = adj_text_squeeze(label);
    return g_str_equal(own, squeezed);
}

/* What can be typed in English can be typed in every language. */
static const char *match_english_label(const AdjContext *context, const AdjField *field, const char *wanted)
{
    const GArray *switches = context->charts->switches;

    for (const AdjChoice *choice = field->choices; choice && choice->id; choice++)
        if (reads_as(choice->label, wanted))
            return choice->id;
    for (guint i = 0; adj_text_lists(field->charts, "switches") && i < switches->len; i++)
        if (reads_as(g_array_index(switches, AdjSwitch, i).label, wanted))
            return g_array_index(switches, AdjSwitch, i).id;
    return NULL;
}

static const char *match_word(const AdjContext *context, const AdjField *field, const char *text)
{
    for (guint i = 0; i < context->charts->charts->len; i++) {
        const AdjChart *chart = g_ptr_array_index(context->charts->charts, i);
        const AdjHeading *row =
            adj_text_lists(field->charts, chart->id) ? adj_chart_match_row(chart, text) : NULL;
        if (row)
            return row->name;
    }

    g_autoptr(GArray) choices = adj_field_choices(context, field, NULL);
    g_autofree char *wanted = adj_text_squeeze(text);
    const char *in_english = match_english_label(context, field, wanted);
    if (in_english)
        return in_english;

    const char *begun = NULL;
    guint n_begun = 0;
    for (guint i = 0; i < choices->len; i++) {
        const AdjChoice *choice = &g_array_index(choices, AdjChoice, i);
        g_autofree char *id = adj_text_squeeze(choice->id);
        if (g_str_equal(id, wanted) || reads_as(choice->label, wanted))
            return choice->id;
        if (strlen(wanted) >= SHORTEST_ABBREVIATION && g_str_has_prefix(id, wanted)) {
            begun = choice->id;
            n_begun++;
        }
    }
    return n_begun == 1 ? begun : NULL;
}

static gboolean refuse_word(const AdjContext *context, const AdjField *field, const char *text,
                            GError **error)
{
    g_autoptr(GArray) choices = adj_field_choices(context, field, NULL);
    g_autoptr(GString) ids = g_string_new(NULL);
    for (guint i = 0; i < choices->len; i++)
        g_string_append_printf(ids, "%s%s", i ? ", " : "", g_array_index(choices, AdjChoice, i).id);
    return adj_fail(error, _("“%s” is not one of: %s."), text, ids->str);
}

static gboolean check_range(const AdjField *field, const char *text, AdjFraction number, GError **error)
{
    gboolean ranged = field->min != 0 || field->max != 0;
    int min = ranged ? field->min : -LARGEST_UNRANGED;
    int max = ranged ? field->max : LARGEST_UNRANGED;
    return (adj_fraction_compare(number, ADJ_WHOLE(min)) >= 0 &&
            adj_fraction_compare(number, ADJ_WHOLE(max)) <= 0) ||
           adj_fail(error, _("“%s” is not from %d to %d."), text, min, max);
}

/* In a whole number, a mark before three digits parts the thousands: 1,200. A slash, as in 400/20, parts two
 * numbers, which are not to be divided. */
static gboolean parse_integer(const AdjField *field, const char *text, AdjValue *out, GError **error)
{
    g_autoptr(GString) digits = g_string_new(text);
    if (strlen(text) > 4 && g_regex_match_simple("^[1-9][0-9]{0,2}([,. '’][0-9]{3})+$", text, 0, 0)) {
        g_autofree char *squeezed = adj_text_squeeze(text);
        g_string_assign(digits, squeezed);
    }
    const char *end = digits->str;
    AdjFraction number;
    if (!adj_fraction_scan(&end, &number) || *end || number.den != 1 || strchr(text, '/') ||
        strstr(text, "⁄"))
        return adj_fail(error, _("“%s” is not a whole number."), text);
    *out = adj_number(number);
    return check_range(field, text, number, error);
}

static gboolean parse_turn(const AdjContext *context, const AdjField *field, const char *text, AdjValue *out,
                           GError **error)
{
    gboolean is_military = strlen(text) > 2 && !text[strspn(text, G_CSET_DIGITS)];
    g_autofree char *time = g_strconcat(text, is_military ? "h" : "", NULL);
    int minutes = 0;
    if (adj_clock_parse(time, &minutes)) {
        *out = adj_int(adj_sequence_turn_at(context, minutes));
        return TRUE;
    }
    g_autofree char *lower = g_ascii_strdown(text, -1);
    const char *number = lower + (g_str_has_prefix(lower, "turn") ? 4 : *lower == 't');
    return parse_integer(field, number + strspn(number, " "), out, NULL) ||
           adj_fail(error, _("“%1$s” is neither a turn from %2$d to %3$d, nor a time, such as 4:30pm."), text,
                    field->min, field->max);
}

static gboolean parse_tally_part(const AdjContext *context, const AdjField *field, const char *part,
                                 GArray *items, GError **error)
{
    char *rest = NULL;
    guint64 count = g_ascii_strtoull(part, &rest, 10);
    const char *kind = rest + strspn(rest, " ");
    if (*kind == 'x' || *kind == 'X' || g_str_has_prefix(kind, "×"))
        kind = g_utf8_next_char(kind);
    const char *word = *kind ? match_word(context, field, kind) : ADJ_ANY_GUN;
    if (!g_ascii_isdigit(*part) || !word)
        return match_word(context, field, part)
                   ? adj_fail(error, _("“%s” does not say how many. Write it as “4 %s”."), part, part)
                   : refuse_word(context, field, g_ascii_isdigit(*part) ? kind : part, error);
    if (count > ADJ_MAX_GUNS - items->len)
        return adj_fail(error, _("A battery can have at most %d guns."), ADJ_MAX_GUNS);
    for (AdjValue item = adj_word(word); count > 0; count--)
        g_array_append_val(items, item);
    return TRUE;
}

static gboolean parse_tally(const AdjContext *context, const AdjField *field, const char *text, AdjValue *out,
                            GError **error)
{
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(AdjValue));
    AdjValue number = ADJ_NONE;
    g_autofree char *bare = parse_integer(field, text, &number, NULL) ? adj_value_encode(number) : NULL;
    g_auto(GStrv) parts = g_regex_split_simple(" *(?:[+,;&]|\\band\\b) *", bare ? bare : text, 0, 0);
    for (guint i = 0; parts[i]; i++)
        if (*parts[i] && !parse_tally_part(context, field, parts[i], items, error))
            return FALSE;
    *out = adj_list((const AdjValue *) items->data, items->len);
    return TRUE;
}

static AdjValue parse_prose(const char *text)
{
    g_auto(GStrv) paragraphs = g_strsplit(text, PARAGRAPH_MARK, -1);
    g_autoptr(GString) prose = g_string_new(NULL);
    for (guint i = 0; paragraphs[i]; i++)
        if (*g_strstrip(paragraphs[i]))
            g_string_append_printf(prose, "%s%s", prose->len ? "\n\n" : "", paragraphs[i]);
    return adj_text(prose->str);
}

static gboolean parse_one(const AdjContext *context, const AdjField *field, const char *text, AdjValue *out,
                          GError **error)
{
    AdjFraction number;
    int whole = 0;
    switch (field->type) {
    case ADJ_TYPE_INTEGER:
        return parse_integer(field, text, out, error);
    case ADJ_TYPE_NUMBER:
        if (!adj_fraction_parse(text, &number))
            return adj_fail(error, _("“%s” is not a number."), text);
        *out = adj_number(number);
        return check_range(field, text, number, error);
    case ADJ_TYPE_DISTANCE:
        if (!adj_length_parse(text, context->charts->measure, &number, error))
            return FALSE;
        *out = adj_distance(number);
        return adj_fraction_compare(number, ADJ_WHOLE(LARGEST_UNRANGED)) <= 0 ||
               adj_fail(error, _("“%s” is farther than any table is long."), text);
    case ADJ_TYPE_FLAG:
        if (!adj_text_to_flag(text, &whole))
            return refuse_word(context, field, text, error);
        *out = adj_flag(whole);
        return TRUE;
    case ADJ_TYPE_TIME:
        if (!adj_clock_parse(text, &whole))
            return adj_fail(error, _("“%s” is not a time, such as 15:30 or 3:30pm."), text);
        *out = adj_time(whole);
        return TRUE;
    case ADJ_TYPE_TURN:
        return parse_turn(context, field, text, out, error);
    case ADJ_TYPE_TEXT:
        *out = field->flags & ADJ_FIELD_PROSE ? parse_prose(text) : adj_text(text);
        return TRUE;
    case ADJ_TYPE_WORD:
        *out = adj_word(match_word(context, field, text));
        return out->type != ADJ_VALUE_NONE || refuse_word(context, field, text, error);
    case ADJ_TYPE_TALLY:
        return parse_tally(context, field, text, out, error);
    case ADJ_TYPE_COUNTS:
    case ADJ_TYPE_MARKS:
        return adj_pairs_parse(context, field, text, out, error);
    case ADJ_TYPE_WHO: {
        const AdjRecord *record = adj_who_find(context->state, text, field->takes, error);
        *out = adj_key(record ? record->key : ADJ_NO_KEY);
        return record != NULL;
    }
    }
    g_return_val_if_reached(FALSE);
}

static gboolean parse_list(const AdjContext *context, const AdjField *field, const char *text, AdjValue *out,
                           GError **error)
{
    g_auto(GStrv) parts = g_strsplit(text, "+", -1);
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(AdjValue));
    for (guint i = 0; parts[i]; i++) {
        g_strstrip(parts[i]);
        g_autofree char *part = adj_lex_unquote(parts[i], parts[i] + strlen(parts[i]));
        AdjValue item = ADJ_NONE;
        if (!parse_one(context, field, part, &item, error))
            return FALSE;
        g_array_append_val(items, item);
    }
    *out = adj_list((const AdjValue *) items->data, items->len);
    return TRUE;
}

gboolean adj_field_parse(const AdjContext *context, const AdjField *field, const char *text, AdjValue *out,
                         GError **error)
{
    if (strlen(text) > ADJ_MAX_TEXT_BYTES) {
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT, _("The text is longer than the limit of %d bytes."),
                    ADJ_MAX_TEXT_BYTES);
        return FALSE;
    }
    g_autofree char *clean = adj_text_clean(text);
    *out = ADJ_NONE;
    if ((field->flags & ADJ_FIELD_OPTIONAL) && (!*clean || g_ascii_strcasecmp(clean, "none") == 0))
        return TRUE;
    if (!*clean)
        return adj_fail(error, _("“%s” needs a value."), adj_translate(field->label));
    return (field->flags & ADJ_FIELD_LIST ? parse_list : parse_one)(context, field, clean, out, error);
}

static char *word_label(const AdjContext *context, const AdjField *field, AdjValue value)
{
    g_autoptr(GArray) choices = adj_field_choices(context, field, NULL);
    for (guint i = 0; i < choices->len; i++)
        if (g_strcmp0(g_array_index(choices, AdjChoice, i).id, adj_value_word(value)) == 0)
            return g_str_equal(field->charts ? field->charts : "", "phases")
                       ? adj_word_phase(context, value.text)
                       : g_strdup(g_array_index(choices, AdjChoice, i).label);
    return adj_word_value(context, value);
}

static char *item_text(const AdjContext *context, AdjValue value)
{
    const AdjRecord *record = adj_state_get(context->state, adj_value_key(value));
    if (record)
        return adj_who_to_text(context->state, record);
    if (value.type == ADJ_VALUE_TIME)
        return adj_clock_to_text(adj_value_int(value));
    if (value.type == ADJ_VALUE_TEXT)
        return adj_lex_quote(value.text);
    if (value.type == ADJ_VALUE_DISTANCE)
        return adj_fraction_to_text(value.number);
    return adj_value_word(value) ? g_strdup(adj_value_word(value)) : adj_value_encode(value);
}

static char *tally_text(const AdjContext *context, const AdjField *field, AdjValue value, gboolean for_people)
{
    GString *text = g_string_new(NULL);
    for (guint first = 0, end = 0; first < adj_list_length(value); first = end) {
        AdjValue item = adj_list_item(value, first);
        while (adj_value_equal(adj_list_item(value, end), item))
            end++;
        g_autofree char *kind = for_people ? word_label(context, field, item) : item_text(context, item);
        g_string_append_printf(text, for_people ? "%s%u × %s" : "%s%u %s", first ? " + " : "", end - first,
                               kind);
    }
    return g_string_free(text, FALSE);
}

char *adj_field_to_text(const AdjContext *context, const AdjField *field, AdjValue value)
{
    if (value.type == ADJ_VALUE_NONE)
        return g_strdup(field->type == ADJ_TYPE_TALLY ? "0" : "none");
    if (field->type == ADJ_TYPE_TALLY) {
        g_autofree char *tally = tally_text(context, field, value, FALSE);
        return adj_lex_quote(tally);
    }
    if (adj_field_holds_pairs(field)) {
        g_autofree char *pairs = adj_pairs_to_text(value);
        return adj_lex_quote(pairs);
    }
    if (field->flags & ADJ_FIELD_PROSE) {
        g_autoptr(GString) prose = g_string_new(value.text);
        g_string_replace(prose, "\n\n", "\n", 0);
        g_string_replace(prose, "\n", PARAGRAPH_MARK, 0);
        return adj_lex_quote(prose->str);
    }
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < adj_list_length(value); i++) {
        g_autofree char *item = item_text(context, adj_list_item(value, i));
        g_string_append_printf(text, "%s%s", i ? "+" : "", item);
    }
    return g_string_free(text, FALSE);
}

char *adj_field_as_typed(const AdjContext *context, const AdjField *field, const char *typed)
{
    return field->type == ADJ_TYPE_DISTANCE ? adj_length_as_typed(typed, context->charts->measure)
                                            : g_strdup(typed);
}

char *adj_field_display(const AdjContext *context, const AdjField *field, AdjValue value)
{
    if (field->type == ADJ_TYPE_TALLY)
        return tally_text(context, field, value, TRUE);
    if (adj_field_holds_pairs(field))
        return adj_pairs_display(context->charts, field, value);
    if (field->type != ADJ_TYPE_WORD)
        return adj_word_value(context, value);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < adj_list_length(value); i++) {
        g_autofree char *label = word_label(context, field, adj_list_item(value, i));
        g_string_append_printf(text, "%s%s", i ? ", " : "", label);
    }
    return g_string_free(text, FALSE);
}

gboolean adj_field_applies(const AdjRecord *record, guint field)
{
    const AdjField *declared = adj_kind_field(record->kind, field);
    return (declared->holders == 0 || (declared->holders & record->who) != 0) &&
           !adj_text_lists(record->kind->unused, declared->id);
}

gboolean adj_field_is_shown(const AdjContext *context, const AdjRecord *record, guint field)
{
    const AdjField *declared = adj_kind_field(record->kind, field);
    gboolean makes_strength =
        declared == &adj_unit_fields[ADJ_UNIT_MEN] || declared == &adj_unit_fields[ADJ_UNIT_GUNS];
    gboolean takes_words =
        (declared->type == ADJ_TYPE_WORD && !declared->choices) || adj_field_holds_pairs(declared);
    g_autoptr(GArray) choices = takes_words ? adj_field_choices(context, declared, record) : NULL;
    return adj_field_applies(record, field) && !(declared->flags & ADJ_FIELD_HIDDEN) &&
           (!declared->needs || adj_charts_is_on(context->charts, declared->needs)) &&
           (!choices || choices->len > (declared->flags & ADJ_FIELD_OPTIONAL ? 0 : 1)) &&
           (!makes_strength || adj_system_has_strengths(context->system));
}

AdjValue adj_field_value(const AdjRecord *record, guint field)
{
    const AdjField *declared = adj_kind_field(record->kind, field);
    if (adj_record_has(record, field) || (declared->flags & ADJ_FIELD_LIST))
        return adj_record_get(record, field);
    if (declared->type == ADJ_TYPE_FLAG)
        return adj_flag(FALSE);
    if (declared->choices)
        return adj_word(declared->choices[0].id);
    gboolean is_number = declared->type == ADJ_TYPE_INTEGER || declared->type == ADJ_TYPE_NUMBER;
    return is_number && !(declared->flags & ADJ_FIELD_OPTIONAL) ? adj_int(0) : ADJ_NONE;
}

gboolean adj_field_suits(const AdjContext *context, const AdjRecord *unit, guint field)
{
    const AdjHeading *row =
        adj_field_row(context->charts, adj_kind_field(unit->kind, field), adj_record_text(unit, field));
    return adj_field_applies(unit, field) && (!row || row_suits(row, unit));
}

gboolean adj_unit_check(const AdjContext *context, const AdjRecord *unit, GError **error)
{
    const char *name = adj_record_name(unit);
    for (guint field = 0; field < adj_kind_n_fields(unit->kind); field++) {
        const AdjHeading *row =
            adj_field_row(context->charts, adj_kind_field(unit->kind, field), adj_record_text(unit, field));
        if (row && !row_suits(row, unit))
            return adj_fail(error, _("“%s” is not for the arm of %s."), adj_translate(row->label), name);
    }
    int strength = adj_record_int(unit, ADJ_UNIT_STRENGTH);
    if (strength > adj_record_int(unit, ADJ_UNIT_FULL_STRENGTH))
        return adj_fail(error, _("%s cannot have a strength of %d, which is more than its full strength."),
                        name, strength);
    if (adj_record_int(unit, ADJ_UNIT_STRAGGLERS) > strength)
        return adj_fail(error, _("%s cannot have more stragglers than its strength of %d."), name, strength);
    return TRUE;
}

gboolean adj_stock_has_measure(const AdjKind *kind, guint stock, guint *full)
{
    const AdjField *field = adj_kind_field(kind, stock);
    g_autofree char *id = field->flags & ADJ_FIELD_SUPPLY ? g_strconcat("full_", field->id, NULL) : NULL;
    return id && adj_kind_find_field(kind, id, full);
}
