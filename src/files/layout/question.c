#include "files/layout/question.h"

#include <glib/gi18n-lib.h>

#include "model/error.h"
#include "model/text.h"

enum { MOST_FIGURES_ON_A_STAND = 99 };

static const AdjRosterAnswer blanks[] = {
    {"above", N_("The same as the row above")}, {"empty", N_("No formation at that level")}, {0}};
static const AdjRosterAnswer sizes[] = {{"men", N_("Real men")}, {"figures", N_("Model figures")}, {0}};
static const AdjRosterAnswer stand_sizes[] = {{"1", N_("1 figure")},  {"2", N_("2 figures")},
                                              {"3", N_("3 figures")}, {"4", N_("4 figures")},
                                              {"6", N_("6 figures")}, {0}};
static const AdjRosterAnswer artillery[] = {
    {"above", N_("The formation listed above it")}, {"higher", N_("The next formation up")}, {0}};
static const AdjRosterAnswer names[] = {{"commanders", N_("A commander")}, {"units", N_("A unit")}, {0}};
static const AdjRosterAnswer generals[] = {{"yes", N_("Add generals")}, {"no", N_("Add no generals")}, {0}};
static const AdjRosterAnswer labels[] = {
    {"by-side", N_("Label by side")}, {"in-order", N_("Label in order")}, {0}};

static const AdjTopicInfo topics[ADJ_N_TOPICS] = {
    [ADJ_ASK_BLANKS] = {"blanks", N_("new: what an empty corps, division or brigade means"), blanks},
    [ADJ_ASK_SIZE] = {"size", N_("new: what a roster’s sizes count, where that is in doubt"), sizes},
    [ADJ_ASK_STAND_SIZE] = {"stand-size", N_("new: how many figures make one of a roster’s stands"),
                            stand_sizes, .most = MOST_FIGURES_ON_A_STAND},
    [ADJ_ASK_ARTILLERY] = {"artillery", N_("new: whose the artillery is that ends a list with no indents"),
                           artillery},
    [ADJ_ASK_NAMES] = {"names", N_("new: what a name alone under a brigade’s heading is"), names},
    [ADJ_OFFER_GENERALS] = {"generals", N_("new: add a general to each formation that has none"), generals,
                            .is_offer = TRUE},
    [ADJ_OFFER_LABELS] = {"labels", N_("new: how to number the units that have no label"), labels,
                          .is_offer = TRUE},
};

const AdjTopicInfo *adj_topic_info(AdjTopic topic)
{
    return &topics[topic];
}

char *adj_topic_usage(AdjTopic topic)
{
    if (topics[topic].most > 0)
        return g_strdup("N");

    GString *usage = g_string_new(NULL);
    for (const AdjRosterAnswer *answer = topics[topic].answers; answer->value != NULL; answer++)
        g_string_append_printf(usage, "%s%s", usage->len > 0 ? "|" : "", answer->value);
    return g_string_free(usage, FALSE);
}

static const char *parse_number(const AdjTopicInfo *info, const char *text, GError **error)
{
    guint64 number = 0;

    if (!g_ascii_string_to_unsigned(text, 10, 1, info->most, &number, NULL)) {
        adj_fail(error, _("--%s takes a whole number from 1 to %u, not “%s”."), info->id, info->most, text);
        return NULL;
    }

    g_autofree char *plain = g_strdup_printf("%u", (guint) number);
    return adj_intern(plain);
}

const char *adj_topic_parse(AdjTopic topic, const char *text, GError **error)
{
    const AdjTopicInfo *info = &topics[topic];

    if (info->most > 0)
        return parse_number(info, text, error);
    for (const AdjRosterAnswer *answer = info->answers; answer->value != NULL; answer++) {
        if (g_ascii_strcasecmp(answer->value, text) == 0)
            return adj_intern(answer->value);
    }

    g_autofree char *usage = adj_topic_usage(topic);
    adj_fail(error, _("--%s takes %s, not “%s”."), info->id, usage, text);
    return NULL;
}

static void question_free(gpointer data)
{
    AdjRosterQuestion *question = data;

    g_free(question->text);
    g_free(question);
}

AdjQuestions *adj_questions_begin(const AdjRosterAnswers *answers)
{
    AdjQuestions *questions = g_new0(AdjQuestions, 1);

    questions->answers = *answers;
    questions->asked = g_ptr_array_new_with_free_func(question_free);
    return questions;
}

void adj_questions_free(AdjQuestions *questions)
{
    g_ptr_array_unref(questions->asked);
    g_free(questions);
}

const AdjRosterQuestion *adj_questions_find(const AdjQuestions *questions, AdjTopic topic)
{
    for (guint i = 0; i < questions->asked->len; i++) {
        const AdjRosterQuestion *question = questions->asked->pdata[i];

        if (question->topic == topic)
            return question;
    }
    return NULL;
}

G_GNUC_PRINTF(4, 0)
static const char *record(AdjQuestions *questions, AdjTopic topic, const char *likely, const char *format,
                          va_list arguments)
{
    const AdjRosterQuestion *earlier = adj_questions_find(questions, topic);

    if (earlier != NULL)
        return earlier->answer;

    const char *given = questions->answers.values[topic];
    AdjRosterQuestion *question = g_new0(AdjRosterQuestion, 1);
    question->topic = topic;
    question->info = &topics[topic];
    question->text = g_strdup_vprintf(format, arguments);
    question->likely = adj_intern(likely);
    question->answer = given != NULL ? given : question->likely;
    question->is_open = given == NULL && !question->info->is_offer;
    g_ptr_array_add(questions->asked, question);
    return question->answer;
}

const char *adj_questions_ask(AdjQuestions *questions, AdjTopic topic, const char *likely, const char *format,
                              ...)
{
    va_list arguments;

    va_start(arguments, format);
    const char *answer = record(questions, topic, likely, format, arguments);
    va_end(arguments);
    return answer;
}

gboolean adj_questions_offer(AdjQuestions *questions, AdjTopic topic, const char *format, ...)
{
    const char *take = topics[topic].answers[0].value;
    const char *decline = topics[topic].answers[1].value;
    const char *likely = questions->answers.takes_offers ? take : decline;
    va_list arguments;

    va_start(arguments, format);
    const char *answer = record(questions, topic, likely, format, arguments);
    va_end(arguments);
    return g_str_equal(answer, take);
}

char *adj_question_with_options(const AdjRosterQuestion *question)
{
    const AdjTopicInfo *info = question->info;
    GString *text = g_string_new(question->text);

    if (info->most > 0) {
        g_string_append_c(text, ' ');
        g_string_append_printf(text, _("Give the number, as in --%s %s."), info->id, question->likely);
        return g_string_free(text, FALSE);
    }
    for (const AdjRosterAnswer *answer = info->answers; answer->value != NULL; answer++) {
        g_string_append(text, "\n  ");
        /* Translators: a command-line option, its value, and what that answer means. */
        g_string_append_printf(
            text, g_str_equal(answer->value, question->likely) ? _("--%s %s: %s (likely)") : _("--%s %s: %s"),
            info->id, answer->value, _(answer->label));
    }
    return g_string_free(text, FALSE);
}
