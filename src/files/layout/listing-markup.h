/* The marks that set out a line of a list, as a web page, a word processor or Markdown leaves them. */
#pragma once

#include <glib.h>

/* How far in a line stands. The earlier fields count for more. */
typedef struct {
    guint column; /* of its first cell */
    guint indent;
    guint style; /* a heading's # come first, then emphasis, plain text, numbers and bullets */
} AdjDepth;

/* Negative when `a` stands further out than `b`. */
int adj_depth_compare(AdjDepth a, AdjDepth b);
/* By column and indent alone. */
gboolean adj_depth_is_indented(AdjDepth inner, AdjDepth outer);
/* It is set as a heading, with # or by emphasis. */
gboolean adj_depth_is_prominent(AdjDepth depth);

/* The line without its bullet, number, emphasis, links and footnotes; "" for a rule across the page. It sets
 * the style of `depth`. The caller frees it. */
char *adj_markup_strip(const char *line, AdjDepth *depth);
/* Without emphasis, links and footnotes only. The caller frees it. */
char *adj_markup_strip_inline(const char *text);
