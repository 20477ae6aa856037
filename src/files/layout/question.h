/* What a roster leaves in doubt, and what it lacks that could be supplied. Each is put to the umpire once,
 * for the whole import. Reading goes on meanwhile by the likely answer, so that there is an army to show. */
#pragma once

#include <glib.h>

typedef enum {
    ADJ_ASK_BLANKS,     /* "above" or "empty" */
    ADJ_ASK_SIZE,       /* "men" or "figures" */
    ADJ_ASK_STAND_SIZE, /* a number of figures */
    ADJ_ASK_ARTILLERY,  /* "above" or "higher" */
    ADJ_ASK_NAMES,      /* "commanders" or "units" */
    ADJ_OFFER_GENERALS,
    ADJ_OFFER_LABELS,
    ADJ_N_TOPICS
} AdjTopic;

typedef struct {
    const char *value; /* as the command line gives it */
    const char *label; /* untranslated */
} AdjRosterAnswer;

/* What is the same about a question whatever the roster. The command line makes an option of each. */
typedef struct {
    const char *id;   /* the option's name */
    const char *help; /* untranslated, for --help */
    const AdjRosterAnswer
        *answers; /* ended by an empty one. An offer's first takes it, its second declines */
    guint most;   /* if not 0, any number from 1 to this will do as well */
    gboolean is_offer;
} AdjTopicInfo;

const AdjTopicInfo *adj_topic_info(AdjTopic topic);
/* Its answers as --help gives them: "above|empty". The caller frees it. */
char *adj_topic_usage(AdjTopic topic);
/* The value in its usual spelling, interned; NULL if it is no answer to that question. */
const char *adj_topic_parse(AdjTopic topic, const char *text, GError **error);

/* What the umpire has said. */
typedef struct {
    const char *values[ADJ_N_TOPICS]; /* interned; NULL where he has not answered */
    gboolean takes_offers;            /* an offer that he has not answered is taken, as in the window */
} AdjRosterAnswers;

typedef struct {
    AdjTopic topic;
    const AdjTopicInfo *info;
    char *text;         /* translated, with an example from the roster */
    const char *likely; /* interned, as is the next */
    const char *answer; /* the one in force: the umpire's, or else the likely one */
    gboolean is_open;   /* it is no offer and he has not answered, so no game can be made yet */
} AdjRosterQuestion;

typedef struct {
    AdjRosterAnswers answers;
    GPtrArray *asked; /* AdjRosterQuestion, answered or not, in the order in which they arose */
} AdjQuestions;

AdjQuestions *adj_questions_begin(const AdjRosterAnswers *answers);
void adj_questions_free(AdjQuestions *questions);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjQuestions, adj_questions_free)

/* The answer in force. Only the first asking of a topic is recorded, and its likely answer holds for all. */
const char *adj_questions_ask(AdjQuestions *questions, AdjTopic topic, const char *likely, const char *format,
                              ...) G_GNUC_PRINTF(4, 5);
/* Records an offer likewise, and says whether it is taken. */
gboolean adj_questions_offer(AdjQuestions *questions, AdjTopic topic, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
/* NULL if it has not arisen. */
const AdjRosterQuestion *adj_questions_find(const AdjQuestions *questions, AdjTopic topic);

/* The question, and the options that would answer it on the command line. The caller frees it. */
char *adj_question_with_options(const AdjRosterQuestion *question);
