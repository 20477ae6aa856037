/* A walk through one XML part of a workbook, a node at a time. Names are matched without their namespaces,
 * which differ between the programs that write them. */
#pragma once

#include "files/workbook/package.h"

typedef struct AdjPart AdjPart;

/* What adj_part_next() stays within. */
typedef struct {
    int depth;
    gboolean is_empty;
} AdjElement;

#define ADJ_WHOLE_PART ((AdjElement){.depth = -1})

/* Never NULL. A part that cannot be read sets the package's fault, and has no nodes. */
AdjPart *adj_part_open(AdjPackage *package, const char *path);
void adj_part_free(AdjPart *part);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjPart, adj_part_free)

/* The element at which the walk stands. */
AdjElement adj_part_element(const AdjPart *part);
/* Moves to the next element or text, at any depth within `element`. FALSE at its end, or after a fault. */
gboolean adj_part_next(AdjPart *part, AdjElement element);
/* The same, to the next element of that name. */
gboolean adj_part_find(AdjPart *part, AdjElement element, const char *name);
/* Moves to the end of the element at which the walk stands, adding the text in it to `text` unless NULL. */
void adj_part_finish(AdjPart *part, GString *text);

gboolean adj_part_is(const AdjPart *part, const char *name);
/* These strings last until the walk moves. Each is "" where there is none. */
const char *adj_part_text(const AdjPart *part);
const char *adj_part_attribute(const AdjPart *part, const char *name);
gboolean adj_part_attribute_is(const AdjPart *part, const char *name, const char *value);
gboolean adj_part_flag(const AdjPart *part, const char *name);
/* A whole number, held low enough that two can be added. */
guint adj_part_count(const AdjPart *part, const char *name, guint otherwise);
