/* The supply tree laid out as a list of lines for each side. A line lasts for as long as
 * its record stays in the tree, so that a list keeps its rows and its place from one action to the next. */
#pragma once

#include "engine/army/supply.h"
#include "session/row-list.h"

#define ADJ_TYPE_SUPPLY_LINE (adj_supply_line_get_type())
G_DECLARE_FINAL_TYPE(AdjSupplyLine, adj_supply_line, ADJ, SUPPLY_LINE, GObject)

struct _AdjSupplyLine {
    GObject parent_instance;

    const AdjSupplyNode *node;
    const AdjSupplyLine *above; /* NULL directly under the side */
    int depth;                  /* 0 directly under the side */
    gboolean is_last;           /* of those shown under `above` */
    gboolean serves;            /* some are shown under it */
};

typedef struct {
    const AdjSupplyNode *node;
    AdjRowList *lines; /* AdjSupplyLine */
    guint n_in_need;
} AdjSupplySide;

/* Read it freely; each update replaces its nodes. */
typedef struct {
    const AdjContext *context;
    AdjSupplyNode *tree;
    GArray *sides;      /* AdjSupplySide; it never shrinks, and one that has gone has no node */
    GPtrArray *in_need; /* AdjSupplyNode, the gravest first */
    guint n_nodes;      /* under the sides, whether shown or not */
    gboolean is_bare;   /* no node has ammunition, a state or a remedy */
    GHashTable *lines;
} AdjSupplyModel;

/* It borrows the context, and is empty until it is updated. */
AdjSupplyModel *adj_supply_model_new(const AdjContext *context);
void adj_supply_model_free(AdjSupplyModel *model);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjSupplyModel, adj_supply_model_free)

/* Reads the game afresh. `only_in_need` leaves out all but those in need and the nodes above them. */
void adj_supply_model_update(AdjSupplyModel *model, gboolean only_in_need);
/* "2 Need Attention", or that all is well. The caller frees it. */
char *adj_supply_model_verdict(const AdjSupplyModel *model);
/* Names the worst off: "Davis: Half fire; Heth's train: Cut off". The caller frees it. */
char *adj_supply_model_summary(const AdjSupplyModel *model);
