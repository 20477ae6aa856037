/* A ruling's prompt in words: what is asked, what each total would mean, and the answers to choose from. */
#pragma once

#include "engine/resolve/ruling.h"

typedef enum {
    ADJ_ASK_FOR_TOTAL,  /* each total that the dice can show is an answer */
    ADJ_ASK_BY_KEYPAD,  /* they have too many totals for that: see keying.h */
    ADJ_ASK_FOR_RESULT, /* from the umpire's book */
} AdjAsking;

typedef struct {
    char *label;
    char *text; /* for adj_pending_answer() */
} AdjAnswer;

/* Answers that all come to the same thing. */
typedef struct {
    char *meaning; /* "No effect"; NULL when that is not known */
    int lowest;    /* of its totals, in a roll */
    int highest;
    GArray *answers; /* AdjAnswer; empty when they are keyed in */
} AdjAnswerGroup;

typedef struct {
    AdjAsking asking;
    char *title;    /* "Morale of 6th North Carolina" */
    char *means;    /* "2d6", or "From your book" */
    GArray *groups; /* AdjAnswerGroup, rising */
} AdjQuestion;

AdjQuestion *adj_question_new(const AdjContext *context, const AdjPrompt *prompt);
void adj_question_free(AdjQuestion *question);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjQuestion, adj_question_free)

/* The caller frees each of these. */

/* "1–35:", to stand before the group's meaning. */
char *adj_question_totals(const AdjAnswerGroup *group);
/* For an empty field that the answer is typed in: "Total of 2d6: Morale of 6th North Carolina". */
char *adj_question_as_placeholder(const AdjContext *context, const AdjPrompt *prompt);
/* Of a roll, for plain text, with every unit named: "Roll 2d6: Morale of 6th North Carolina". */
char *adj_question_as_heading(const AdjContext *context, const AdjPrompt *prompt);
