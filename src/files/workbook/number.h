/* Stored numbers, dates and times as text. It is the same in every locale, with no separator of thousands. */
#pragma once

#include <glib.h>

typedef enum {
    ADJ_SHOWN_GENERAL,
    ADJ_SHOWN_FIXED,
    ADJ_SHOWN_PERCENT,
    ADJ_SHOWN_DATE, /* with the time of day, if it has one */
    ADJ_SHOWN_DATE_AND_TIME,
    ADJ_SHOWN_TIME,
    ADJ_SHOWN_DURATION,
} AdjShownAs;

enum { ADJ_FORMAT_WORDS_BYTES = 32 };

/* What matters of a cell's format. Zeros are the format General. */
typedef struct {
    AdjShownAs shown_as;
    guint n_decimals;
    guint n_digits;                      /* the fewest before the point, as in the label 007 */
    char before[ADJ_FORMAT_WORDS_BYTES]; /* words, as in Turn 3 */
    char after[ADJ_FORMAT_WORDS_BYTES];  /* and in 6 stands */
} AdjNumberFormat;

typedef enum { ADJ_EPOCH_1900, ADJ_EPOCH_1904 } AdjEpoch;

/* From an XLSX format's code, such as h:mm. */
AdjNumberFormat adj_number_format_parse(const char *code);
/* The XLSX format that has this number and no code. */
AdjNumberFormat adj_number_format_built_in(guint id);

/* The caller frees these. A date or time is a number of days from the epoch. */
char *adj_number_show(double value, const AdjNumberFormat *format, AdjEpoch epoch);
/* From a date or a time in ISO 8601, or both. Other text comes back as it is. */
char *adj_number_show_iso_date(const char *text);
