/* Ammunition, stragglers and trains as a tree of plain data, with the orders that would mend each. */
#pragma once

#include "engine/army/view.h"

/* Something that can be done about a node. */
typedef struct {
    char *label;           /* translated, for a button */
    char *order;           /* can be given as it stands */
    gboolean is_suggested; /* it mends what is wrong, as against recording that something has gone wrong */
} AdjRemedy;

typedef struct AdjSupplyNode AdjSupplyNode;

/* A side or formation that groups others, a train with those it serves under it, or whoever holds
 * ammunition or stragglers: a brigade, a regiment or a battery. */
struct AdjSupplyNode {
    AdjKey key;
    char *title; /* translated, for a stock that the record holds: "Artillery pool"; NULL for its own name */
    AdjTone tone;
    char *state;  /* translated: "Half fire", "Cut off", "3 stragglers"; NULL when all is well */
    char *advice; /* translated: what can be done, or why nothing can; or NULL */
    gboolean has_ammunition;
    AdjFraction ammunition; /* from 0 to 1 */
    char *amount;           /* translated, where it is counted: "4 of 5"; or NULL */
    gboolean is_cut_off;    /* the line from the node above is cut */
    GPtrArray *remedies;    /* AdjRemedy */
    GPtrArray *children;    /* AdjSupplyNode */
};

/* A root with no record, whose children are the sides. Removed units and those to come are left out. */
AdjSupplyNode *adj_supply_tree(const AdjContext *context);
void adj_supply_node_free(AdjSupplyNode *node);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjSupplyNode, adj_supply_node_free)

/* The rest is for rule systems. The new node belongs to its parent. */
AdjSupplyNode *adj_supply_add(AdjSupplyNode *parent, const AdjRecord *record);
/* Adds to the node's state, and raises its tone. It takes the text. */
void adj_supply_note(AdjSupplyNode *node, AdjTone tone, char *state);
/* Notes how many stragglers the unit has. */
void adj_supply_note_stragglers(AdjSupplyNode *node, const AdjRecord *unit);
/* Offers `VERB NODE TAIL`. The tail may be NULL. */
void adj_supply_offer(const AdjContext *context, AdjSupplyNode *node, gboolean is_suggested,
                      const char *label, const char *verb, const char *tail);
