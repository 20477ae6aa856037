/* What the words of a name in an army list say of it: "Brigade", "Col.", "Union Forces", "3rd". */
#pragma once

#include "model/kinds.h"

/* Beside the values of AdjLevel. */
enum { ADJ_NO_LEVEL = -1 };
/* In bytes. What is longer is a paragraph, and is not looked into. */
enum { ADJ_LONGEST_LISTED_NAME = 200, ADJ_LONGEST_LISTED_LINE = 1000 };

typedef enum {
    ADJ_NAME_PLAIN,          /* "Meredith", "Bucktails": only its place can tell what it is */
    ADJ_NAME_SIDE,           /* "Confederate Forces" */
    ADJ_NAME_ARMY,           /* "Army of the Ohio" */
    ADJ_NAME_FORMATION,      /* "Alder's Brigade" */
    ADJ_NAME_TROOPS_OF,      /* "Corps Artillery", which stands directly under a corps */
    ADJ_NAME_REINFORCEMENTS, /* a heading that is no formation */
    ADJ_NAME_UNIT,           /* "3rd Ohio", "Hall's Battery" */
    ADJ_NAME_LEADER,         /* "Brig. Gen. John Alder" */
    ADJ_NAME_TOTAL,
    ADJ_NAME_REMARK, /* a title, a date or a sentence */
} AdjNameKind;

AdjNameKind adj_name_kind(const char *name);
/* The AdjLevel that it names first, or ADJ_NO_LEVEL. */
int adj_name_level(const char *name);
/* "Union" of "UNION FORCES"; NULL if it names no side. The caller frees it. */
char *adj_name_side(const char *name);
/* Where a commander starts in it, with his rank or with "commanded by"; NULL for nowhere. */
const char *adj_name_find_commander(const char *name);
/* Without "Commander", "led by" and the like. The caller frees it. */
char *adj_name_of_commander(const char *name);
/* Its last word. */
const char *adj_name_surname(const char *name);
gboolean adj_name_could_be_a_person(const char *name);
gboolean adj_name_is_battery(const char *name);
gboolean adj_name_is_numbered(const char *name);

/* A pattern that ignores case, compiled when it is first needed. */
typedef struct {
    const char *pattern;
    GRegex *regex;
} AdjPattern;

GRegex *adj_pattern_regex(AdjPattern *pattern);
gboolean adj_pattern_matches(AdjPattern *pattern, const char *text);
/* One group of the first match, or NULL if there is no match. The caller frees it. */
char *adj_pattern_fetch(AdjPattern *pattern, const char *text, int group);
/* A paragraph is left as it is. The caller frees it. */
char *adj_pattern_replace(AdjPattern *pattern, const char *text, const char *replacement);
