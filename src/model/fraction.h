/* Exact numbers. A rule's arithmetic never uses floating point; a distance is a fraction of inches. */
#pragma once

#include <glib.h>

/* Always in lowest terms, with a positive denominator. */
typedef struct {
    int num;
    int den;
} AdjFraction;

#define ADJ_WHOLE(n) ((AdjFraction){(n), 1})

/* A result too large or too fine for two ints becomes the nearest one that fits. */
AdjFraction adj_fraction(gint64 num, gint64 den);
AdjFraction adj_fraction_add(AdjFraction a, AdjFraction b);
AdjFraction adj_fraction_subtract(AdjFraction a, AdjFraction b);
AdjFraction adj_fraction_multiply(AdjFraction a, AdjFraction b);
AdjFraction adj_fraction_divide(AdjFraction a, AdjFraction b);
int adj_fraction_compare(AdjFraction a, AdjFraction b);
int adj_fraction_floor(AdjFraction a);
int adj_fraction_ceiling(AdjFraction a);
int adj_fraction_round_half_up(AdjFraction a);
double adj_fraction_to_double(AdjFraction a);
/* The part of `total` that falls to one place when it is dealt out in turn among `count`. */
int adj_share(int total, guint place, guint count);

/* Exact and the same in every locale: "4", "4.5", "550/127". The caller frees it. */
char *adj_fraction_to_text(AdjFraction a);
/* For people: two decimals at most, or four where they make a small number exact (0.0625), with the locale's
 * decimal mark. The caller frees it. */
char *adj_fraction_display(AdjFraction a);

/* Reads 4, -4, 4.5, 4,5, .5, 1/2, 4 1/2 or 4½ at *cursor, and moves the cursor past it. */
gboolean adj_fraction_scan(const char **cursor, AdjFraction *out);
/* The same, unsigned, with an optional unit (", in, cm), as inches. */
gboolean adj_distance_scan(const char **cursor, AdjFraction *inches);
/* The whole of `text` as a number, which may also be written x0.5 or 50%. */
gboolean adj_fraction_parse(const char *text, AdjFraction *out);
gboolean adj_distance_parse(const char *text, AdjFraction *inches);
