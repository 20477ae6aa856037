/* Natural rolls: what the dice themselves show, whatever is added to them. */
#pragma once

#include "model/dice.h"

typedef enum {
    ADJ_SHOWS_TOTAL,   /* `2`, `2-4`, `17+`: from `number` to `highest`. A pool's total is its successes. */
    ADJ_SHOWS_TOP,     /* `top 1`: a total no more than `number` below the highest that the dice can show */
    ADJ_SHOWS_DOUBLES, /* `doubles`: any two dice alike */
    ADJ_SHOWS_ALIKE,   /* `alike`: two dice or more, and all alike */
    ADJ_SHOWS_ALL,     /* `all 6`: every die shows `number` */
} AdjShowsKind;

typedef struct {
    AdjShowsKind kind;
    int number;
    int highest; /* G_MAXINT for `17+` */
} AdjShows;

/* A set of the naturals of one roll: bit i stands for the natural at place i. */
typedef guint32 AdjNaturalSet;
enum { ADJ_MAX_NATURALS = 32 };

/* Reads the forms above. */
gboolean adj_shows_parse(const char *text, AdjShows *out);
/* As it is stored. The caller frees it. */
char *adj_shows_to_text(AdjShows shows);
/* For people: "Double 1", "Natural 17 or more". With no `dice` it suits any. The caller frees it. */
char *adj_shows_display(AdjShows shows, const AdjDice *dice);

/* Whether any of them is told by the faces, and not by the total. */
gboolean adj_naturals_read_faces(const AdjShows *naturals, guint n_naturals);

/* All the throws that come to one total and meet the same naturals. */
typedef struct {
    int total;
    AdjNaturalSet met;
    double chance;
} AdjThrowClass;

/* Every AdjThrowClass that the dice can show, by rising total. A total that stands in it twice does not say
 * which naturals are met. */
GArray *adj_naturals_classify(AdjDice dice, const AdjShows *naturals, guint n_naturals);
/* Those that these faces meet. They must suit the dice. */
AdjNaturalSet adj_naturals_met(AdjDice dice, const AdjFaces *faces, const AdjShows *naturals,
                               guint n_naturals);
