/* A game that is being made: its scale and switches are chosen, a roster or scenario fills in its armies,
 * and mustering supplies the rest. */
#pragma once

#include "engine/context.h"

typedef struct {
    AdjContext context; /* always current; it points at the three below */
    AdjState *state;    /* to be filled with adj_state_create() and adj_state_set() */
    AdjCharts *base_charts;
    AdjCharts *charts;
    GPtrArray *notices;   /* translated sentences: each default used, and anything else worth knowing */
    AdjState *reinforces; /* a copy of the game under way that these armies are to join, or NULL */
    GHashTable *formations;
    guint n_units;
    GArray *insisted;      /* AdjChange */
    gboolean may_be_empty; /* it needs no troops, as they are to be added in the game */
    gboolean is_complete;  /* the system is to add no unit of its own */
    AdjKey first_mustered; /* once mustered, records from this key on are those that the system added */
} AdjSetup;

/* Turn 1, with the first scale and the default switches. */
AdjSetup *adj_setup_new(const AdjSystem *system, AdjCharts *base_charts);
void adj_setup_free(AdjSetup *setup);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjSetup, adj_setup_free)

/* Makes the umpire's patches the game's first corrections. Call it before anything else. */
gboolean adj_setup_patches(AdjSetup *setup, const GArray *patches, GError **error);

/* Lays house rules over those, before any unit is made. When they do not fit, nothing is changed. */
gboolean adj_setup_house(AdjSetup *setup, const GArray *house, GError **error);

/* Each error lists what would do. */
gboolean adj_setup_scale(AdjSetup *setup, const char *scale, GError **error);
gboolean adj_setup_switch(AdjSetup *setup, const char *id, gboolean on, GError **error);
/* The id of the switch that the text names, or NULL. */
const char *adj_setup_find_switch(const AdjSetup *setup, const char *text, GError **error);

/* The formation of that name (in any case) and level under `parent`, made if it is new. A side's parent is
 * ADJ_NO_KEY. */
AdjKey adj_setup_formation(AdjSetup *setup, AdjKey parent, AdjLevel level, const char *name);
/* ADJ_NO_KEY past ADJ_MAX_UNITS. */
AdjKey adj_setup_unit(AdjSetup *setup, AdjKey parent, AdjArm arm, const char *name, GError **error);

/* Sets a field, and holds it so through mustering, which would take a 0 or a `none` for a blank to fill. */
void adj_setup_insist(AdjSetup *setup, AdjKey key, guint field, AdjValue value);
/* Sets a field only once the muster is over, so that nothing else follows from it. */
void adj_setup_amend(AdjSetup *setup, AdjKey key, guint field, AdjValue value);

/* Gives the records from `first` on new keys, so that they stand in the order of `keys`, which has each of
 * theirs once. No formation may be added afterwards. */
void adj_setup_reorder(AdjSetup *setup, AdjKey first, const AdjKey *keys);

/* Call once, last. Gives out the labels that are missing; fills in grade, weapon, formation and rating from
 * the chart `arms`; takes a battery's weapon as its kind of gun when its guns are unnamed (the word
 * ADJ_ANY_GUN); and has the system work out strengths from ADJ_UNIT_MEN and ADJ_UNIT_GUNS where neither
 * ADJ_UNIT_FULL_STRENGTH nor ADJ_UNIT_STRENGTH is set. Fails on a label used twice, a regiment with neither
 * men nor strength, or no units at all. */
gboolean adj_setup_muster(AdjSetup *setup, GError **error);
/* The part of that which fills in the records, by the charts as they stand. Every unit must have a label. */
gboolean adj_setup_fill_in(AdjSetup *setup, GError **error);

/* What adj_field_parse() gives for each gun of a tally that is only a number. */
#define ADJ_ANY_GUN "any"
/* What such a gun is: the battery's weapon, or else the usual one. */
AdjValue adj_kind_of_gun(const AdjCharts *charts, const AdjRecord *battery);
/* The guns, with each such one made a `kind`. */
AdjValue adj_guns_named(AdjValue guns, AdjValue kind);

/* Sets both full strength and strength. */
void adj_setup_strength(AdjSetup *setup, const AdjRecord *unit, int strength);
