#include "session/order/account.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "charts/ladder.h"
#include "engine/order/fields.h"
#include "engine/phrases.h"
#include "engine/system.h"
#include "engine/wording.h"
#include "model/text.h"

enum { GIST_CHARACTERS = 400 };

/* It takes the text. */
static void append(GString *all, const char *separator, char *text)
{
    if (all->len > 0 && *text != '\0')
        g_string_append(all, separator);
    g_string_append(all, text);
    g_free(text);
}

static const AdjUnitOutcome *outcome_at(const AdjAccount *account, guint index)
{
    return g_ptr_array_index(account->rows, index);
}

/* For an entry that says nothing but what is in its rows. */
static char *make_up_headline(const AdjAccount *account)
{
    const AdjEntry *entry = account->entry;
    g_autofree char *verb = entry->order ? g_strndup(entry->order, strcspn(entry->order, " ")) : NULL;
    const AdjProcedure *procedure = verb ? adj_system_procedure(account->context->system, verb) : NULL;

    if (account->n_rows == 1 || procedure == NULL)
        return adj_word_headline(account->context, &g_array_index(entry->summary, AdjMessage, 0));
    /* Translators: the name of an order, such as Morale or Rally. */
    return g_strdup_printf(ngettext("%s: %u unit", "%s: %u units", account->n_rows),
                           adj_translate(procedure->label), account->n_rows);
}

static void word_sentences(AdjAccount *account)
{
    const AdjContext *context = account->context;
    const AdjMessage *opening = (const AdjMessage *) account->entry->summary->data;
    GString *headline = g_string_new(NULL);
    GString *remarks = g_string_new(NULL);
    GString *earned = g_string_new(NULL);

    for (guint i = 0; i < account->outcomes.others->len; i++) {
        const AdjMessage *sentence = g_ptr_array_index(account->outcomes.others, i);
        AdjTelling part = sentence->phrase ? sentence->phrase->part : ADJ_TELLS_REMARK;

        if (part == ADJ_TELLS_HEADLINE)
            append(headline, " ", adj_word_headline(context, sentence));
        else if (account->n_rows == 0 || sentence == opening)
            append(headline, " ", adj_word_message(context, sentence));
        else
            append(part == ADJ_TELLS_EARNED ? earned : remarks, " ", adj_word_message(context, sentence));
    }
    if (headline->len == 0 && account->n_rows > 0)
        append(headline, " ", make_up_headline(account));
    account->headline = g_string_free(headline, FALSE);
    account->remarks = g_string_free(remarks, FALSE);
    account->earned = g_string_free(earned, FALSE);
}

AdjAccount *adj_account_new(const AdjContext *context, const AdjEntry *entry)
{
    AdjAccount *account = g_rc_box_new0(AdjAccount);

    account->context = context;
    account->entry = adj_entry_ref(ADJ_BORROWED(entry));
    account->outcomes = adj_entry_outcomes(context->state, entry);
    account->rows = g_ptr_array_new();
    for (guint i = 0; i < account->outcomes.units->len; i++) {
        AdjUnitOutcome *outcome = &g_array_index(account->outcomes.units, AdjUnitOutcome, i);

        if (outcome->told != NULL)
            g_ptr_array_add(account->rows, outcome);
    }
    account->n_rows = account->rows->len;
    word_sentences(account);
    return account;
}

AdjAccount *adj_account_ref(AdjAccount *account)
{
    return g_rc_box_acquire(account);
}

static void clear_account(gpointer data)
{
    AdjAccount *account = data;

    g_free(account->headline);
    g_free(account->remarks);
    g_free(account->earned);
    g_ptr_array_unref(account->rows);
    adj_outcomes_clear(&account->outcomes);
    adj_entry_unref(account->entry);
}

void adj_account_unref(AdjAccount *account)
{
    g_rc_box_release_full(account, clear_account);
}

static char *word_brief(const AdjContext *context, const AdjMessage *sentence)
{
    const AdjPhrase brief = {.one = sentence->phrase->brief[0], .many = sentence->phrase->brief[1]};
    AdjMessage message = *sentence;

    message.phrase = brief.one != NULL ? &brief : NULL;
    return adj_word_headline(context, &message);
}

/* The last that has words of its own, or NULL. */
static const AdjMessage *find_told(const AdjUnitOutcome *outcome, AdjTelling part)
{
    for (guint i = outcome->told->len; i > 0; i--) {
        const AdjMessage *sentence = g_ptr_array_index(outcome->told, i - 1);

        if (sentence->phrase->part == part && sentence->phrase->brief[0] != NULL)
            return sentence;
    }
    return NULL;
}

static AdjTone tone_of(const AdjCharts *charts, const AdjHeading *state)
{
    if (state == NULL || state->index <= adj_rung_named(charts, ADJ_GOOD_ORDER))
        return ADJ_TONE_PLAIN;
    return adj_rung_is_broken(charts, state->index) ? ADJ_TONE_DANGER : ADJ_TONE_CAUTION;
}

/* One that passed its test and then lost the fight did not hold in the end. */
static char *word_story(const AdjContext *context, const AdjUnitOutcome *outcome, const AdjMessage *story)
{
    gboolean had_passed = story->phrase == &adj_say_test_held || story->phrase == &adj_say_test_goes_in;

    if (had_passed && outcome->moves.num < 0)
        return g_strdup(_("Driven back"));
    return word_brief(context, story);
}

static void word_state(const AdjContext *context, const AdjUnitOutcome *outcome, AdjAccountRow *row)
{
    const AdjChart *states = adj_charts_get(context->charts, "states");
    const AdjHeading *state = adj_chart_row(states, adj_value_word(outcome->morale));
    const AdjMessage *end = find_told(outcome, ADJ_TELLS_END);
    const AdjMessage *story = find_told(outcome, ADJ_TELLS_STORY);

    if (end != NULL) {
        row->state = word_brief(context, end);
        row->tone = ADJ_TONE_DANGER;
        return;
    }

    GString *text = g_string_new(NULL);
    if (story != NULL)
        append(text, " · ", word_story(context, outcome, story));
    /* Good order is worth saying only where it is all that there is to say. */
    gboolean has_other_news = story != NULL || find_told(outcome, ADJ_TELLS_NOTE) != NULL;
    if (state != NULL && !(has_other_news && g_str_equal(state->name, ADJ_GOOD_ORDER)))
        append(text, " · ", adj_word_value(context, state->term));
    row->state = g_string_free(text, FALSE);
    row->tone = tone_of(context->charts, state);
}

static char *word_action(const AdjContext *context, const AdjUnitOutcome *outcome)
{
    if (find_told(outcome, ADJ_TELLS_END) != NULL)
        return g_strdup(_("take off the table"));

    GString *text = g_string_new(NULL);
    for (guint i = 0; i < outcome->told->len; i++) {
        const AdjMessage *sentence = g_ptr_array_index(outcome->told, i);

        if (sentence->phrase->part != ADJ_TELLS_STORY)
            append(text, " · ", word_brief(context, sentence));
    }
    return g_string_free(text, FALSE);
}

AdjAccountRow adj_account_row(const AdjAccount *account, guint index)
{
    const AdjContext *context = account->context;
    const AdjUnitOutcome *outcome = outcome_at(account, index);
    const AdjRecord *unit = adj_state_get(context->state, outcome->unit);
    const char *label = unit != NULL ? adj_record_text(unit, ADJ_UNIT_LABEL) : NULL;
    AdjAccountRow row = {
        .unit = outcome->unit,
        .label = g_strdup(label != NULL ? label : ""),
        .name = adj_word_value(context, adj_key(outcome->unit)),
        .loss = outcome->losses != 0 ? adj_word_value(context, adj_int(-outcome->losses)) : g_strdup(""),
        .action = word_action(context, outcome),
    };

    word_state(context, outcome, &row);
    return row;
}

void adj_account_row_clear(AdjAccountRow *row)
{
    g_free(row->label);
    g_free(row->name);
    g_free(row->loss);
    g_free(row->state);
    g_free(row->action);
}

/* It takes the texts, and leaves out a line that has nothing to say. */
static void add_line(GArray *lines, char *label, char *text)
{
    AdjGistLine line = {label, text};

    g_array_append_val(lines, line);
    if (*text == '\0')
        g_array_set_size(lines, lines->len - 1);
}

static void add_row(GArray *lines, const AdjAccount *account, guint index)
{
    g_auto(AdjAccountRow) row = adj_account_row(account, index);
    GString *text = g_string_new(row.name);

    append(text, " · ", g_steal_pointer(&row.loss));
    append(text, " · ", g_steal_pointer(&row.state));
    append(text, " · ", g_steal_pointer(&row.action));
    add_line(lines, g_steal_pointer(&row.label), g_string_free(text, FALSE));
}

static void clear_line(gpointer data)
{
    AdjGistLine *line = data;

    g_free(line->label);
    g_free(line->text);
}

GArray *adj_account_gist_lines(const AdjContext *context, const AdjEntry *entry, guint most_rows)
{
    g_autoptr(AdjAccount) account = adj_account_new(context, entry);
    guint shown = MIN(account->n_rows, most_rows);
    guint more = account->n_rows - shown;
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(AdjGistLine));

    g_array_set_clear_func(lines, clear_line);
    add_line(lines, NULL, adj_text_abridge(account->headline, GIST_CHARACTERS));
    for (guint i = 0; i < shown; i++)
        add_row(lines, account, i);
    if (more > 0)
        add_line(lines, NULL, g_strdup_printf(ngettext("and %u more unit", "and %u more units", more), more));
    add_line(lines, NULL, adj_text_abridge(account->remarks, GIST_CHARACTERS));
    add_line(lines, NULL, g_strdup(account->earned));
    return lines;
}

char *adj_account_gist(const AdjContext *context, const AdjEntry *entry, guint most_rows)
{
    g_autoptr(GArray) lines = adj_account_gist_lines(context, entry, most_rows);
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < lines->len; i++) {
        const AdjGistLine *line = &g_array_index(lines, AdjGistLine, i);
        GString *joined = g_string_new(line->label);

        append(joined, " ", g_strdup(line->text));
        append(text, "\n", g_string_free(joined, FALSE));
    }
    return g_string_free(text, FALSE);
}
