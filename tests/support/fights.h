/* Real actions, each as a script of orders and what came of it on the day. docs/refight.md says what each
 * figure rests on. */
#pragma once

#include <glib.h>

typedef enum {
    STEP_PLAIN,
    STEP_REPLY,   /* fire that answers a move of the enemy's */
    STEP_MOUNTED, /* a charge on horseback */
    STEP_PURSUIT, /* taken only when the line has broken */
} StepKind;

/* The verb `next` starts the next part: a phase of Across A Deadly Field, an impulse of Stars 'N' Bars III.
 */
typedef struct {
    const char *verb; /* NULL ends a script */
    const char *actors;
    const char *targets;
    int yards; /* 0 for no distance */
    const char *words;
    StepKind kind;
} Step;

typedef struct {
    gboolean line_broke;
    int union_men; /* lost */
    int confederate_men;
} History;

typedef struct {
    const char *id;
    const char *name;
    const char *roster; /* its text, or NULL for the example scenario with this id */
    const char *line;   /* the units whose ground is at stake; the roster gives each its cover */
    const Step *script;
    guint times; /* that the script is played */
    History history;
} Fight;

typedef enum { BRICKYARD, BENNERS_HILL, PICKETTS_CHARGE, GAINESS_MILL, N_FIGHTS } FightId;

extern const Fight fights[N_FIGHTS];
