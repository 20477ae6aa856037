/* Correcting any field of any record. */
#include <glib/gi18n-lib.h>

#include "engine/army/settle.h"
#include "engine/order/fields.h"
#include "engine/orders/orders.h"
#include "engine/phrases.h"
#include "engine/resolve/run.h"
#include "engine/system.h"
#include "model/counts.h"
#include "platform/locale.h"

static gboolean set_on(AdjRun *run, const AdjRecord *record, const AdjGivenValue *given)
{
    guint field = 0;
    if (!adj_kind_find_field(record->kind, given->name, &field) ||
        !adj_field_applies(adj_run_record(run, record->key), field))
        return FALSE;
    adj_run_set(run, record->key, field, given->value);
    return TRUE;
}

/* A formation that lacks the field passes it down to those of its units that have it. */
static const AdjKind *set_within(AdjRun *run, const AdjRecord *record, const AdjGivenValue *given)
{
    guint field = 0;
    if (adj_kind_find_field(record->kind, given->name, &field))
        return set_on(run, record, given) ? record->kind : NULL;
    g_autoptr(GPtrArray) units = adj_army_members(run->state, record, ADJ_WHO_UNIT);
    gboolean any = FALSE;
    for (guint i = 0; i < units->len; i++)
        if (!adj_record_flag(adj_records_get(units, i), ADJ_UNIT_REMOVED) ||
            g_str_equal(given->name, "removed"))
            any |= set_on(run, adj_records_get(units, i), given);
    return any ? &run->context->system->unit : NULL;
}

static AdjValue pairs_in_words(const AdjRun *run, const AdjField *field, AdjValue pairs)
{
    g_autofree char *text = adj_field_display(run->context, field, pairs);
    return adj_text(text);
}

static void say_corrected(AdjRun *run, const AdjRecord *record, const AdjKind *kind,
                          const AdjGivenValue *given)
{
    AdjValue name = adj_term(kind->id, given->name);
    AdjValue value = given->value;
    const AdjField *field = adj_order_field(run->context, run->order, given->name);
    if ((field->flags & ADJ_FIELD_PROSE) && value.type != ADJ_VALUE_NONE) {
        adj_run_say(run, ADJ_SAY(adj_say_rewritten, adj_key(record->key), name));
        return;
    }
    if (value.type == ADJ_VALUE_WORD)
        value = adj_term(name.text, value.text);
    else if (adj_field_holds_pairs(field))
        value = pairs_in_words(run, field, value);
    else if (field->type == ADJ_TYPE_TALLY)
        value = adj_int((int) adj_list_length(value));
    adj_run_say(run, value.type == ADJ_VALUE_NONE
                         ? ADJ_SAY(adj_say_cleared, adj_key(record->key), name)
                         : ADJ_SAY(adj_say_corrected, adj_key(record->key), name, value));
}

/* An order must mean the same in every locale. With dots the day comes first. */
static void parse_date(GDate *date, const char *text)
{
    g_autoptr(GRegex) dotted = g_regex_new("^([0-9]{1,2})\\. ?([0-9]{1,2})\\. ?([0-9]{4})$", 0, 0, NULL);
    g_autofree char *plain = g_regex_replace(dotted, text, -1, 0, "\\3-\\2-\\1", 0, NULL);

    AdjLocale *own = adj_locale_suspend();
    g_date_clear(date, 1);
    g_date_set_parse(date, plain);
    adj_locale_resume(own);
}

/* The date is held as 1863-07-01. GLib would supply a missing day or century, so those are insisted on. */
static AdjValue read_date(AdjRun *run, AdjValue given)
{
    GDate date;
    parse_date(&date, given.text);
    g_autofree char *year = g_date_valid(&date) ? g_strdup_printf("%04u", g_date_get_year(&date)) : NULL;
    if (!year || !strstr(given.text, year) || !g_regex_match_simple("[0-9][^0-9]+[0-9]", given.text, 0, 0)) {
        adj_run_reject(run, _("“%s” is not a date, such as 1 July 1863."), given.text);
        return given;
    }
    g_autofree char *text =
        g_strdup_printf("%s-%02d-%02d", year, (int) g_date_get_month(&date), (int) g_date_get_day(&date));
    return adj_text(text);
}

static void correct(AdjRun *run, const AdjRecord *record, AdjGivenValue given)
{
    if (given.name == adj_game_fields[ADJ_GAME_DATE].id && given.value.type != ADJ_VALUE_NONE)
        given.value = read_date(run, given.value);
    const AdjKind *kind = set_within(run, record, &given);
    if (kind)
        say_corrected(run, record, kind, &given);
    else
        adj_run_reject(run, _("%s has no “%s” to correct."), adj_record_name(record), given.name);
}

static void set(AdjRun *run)
{
    const GArray *named = run->order->slots[0].named;
    const GArray *values = run->order->values;
    if (run->order->mistake)
        return;
    if (values->len == 0)
        adj_run_need_values(run);
    /* The arm comes first, as it decides which other fields a unit has. */
    const AdjGivenValue *arm = adj_order_value(run->order, adj_unit_fields[ADJ_UNIT_ARM].id, ADJ_NO_KEY);
    for (guint n = 0; n < named->len; n++) {
        const AdjRecord *record = adj_state_get(run->state, g_array_index(named, AdjNamed, n).key);
        if (arm)
            correct(run, record, *arm);
        for (guint v = 0; v < values->len; v++)
            if (&g_array_index(values, AdjGivenValue, v) != arm)
                correct(run, record, g_array_index(values, AdjGivenValue, v));
    }
    adj_settle_edits(run);
}

const AdjProcedure adj_set_procedure = {
    .verb = "set",
    .label = N_("Correct"),
    .help = N_("Corrects any field of a unit, a formation or the game, with no rule applied."),
    .example = "set Coster cover=fence",
    .purpose = ADJ_FOR_UMPIRE,
    .source = ADJ_USER,
    .slots = {{.field = {"who", N_("Who"), ADJ_TYPE_WHO, ADJ_FIELD_LIST,
                         .takes = ADJ_WHO_UNIT | ADJ_WHO_FORMATION | ADJ_WHO_GAME}}},
    .tail = ADJ_TAIL_FIELDS,
    .resolve = set,
};
