/* Columns that are known by what they hold, where their headers mislead or do not say enough. */
#pragma once

#include "files/columns/columns.h"
#include "files/layout/question.h"

typedef struct {
    const AdjContext *context;
    const AdjTable *table;
    AdjColumns *columns;
    GHashTable *meanings;
    GPtrArray *notices;
    AdjQuestions *questions;
} AdjSurvey;

/* Rebinds those of the columns that the umpire has not mapped, with a notice or a question for
 * each. */
void adj_roster_read_contents(const AdjSurvey *survey);
