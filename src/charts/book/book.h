/* A book's parts, read from the charts `moments`, `tables`, `codes` and `naturals` whenever charts are
 * finished. docs/chart-files.md describes those. Like the charts that own it, a book never changes.
 *
 * Only what is in force is here. Strings are interned, no array is NULL, and each part's name and label are
 * those of its `row`. Counts, marks and amounts are plain rows of the charts named below. */
#pragma once

#include "charts/book/effects.h"
#include "model/natural.h"

#define ADJ_MOMENTS "moments"
#define ADJ_AMOUNTS "amounts"
#define ADJ_TABLES "tables"
#define ADJ_CODES "codes"
#define ADJ_NATURALS "naturals"
#define ADJ_COUNTS "counts"
#define ADJ_MARKS "marks"

enum {
    ADJ_MAX_TABLES = 60,
    ADJ_MAX_CODES = 200,
    ADJ_MOST_NATURALS = 8, /* of one table */
    ADJ_MAX_COUNTS = 8,
    ADJ_MAX_MARKS = 16,
    ADJ_MAX_CHAIN = 6,        /* tables, each of which rolls on the next */
    ADJ_MAX_CHAIN_ROLLS = 32, /* all the tables that playing one can lead to, counted each time */
    ADJ_MAX_FACTORS = 4,      /* in `times` */
    ADJ_LONGEST_CODE = 16,
};

typedef enum {
    ADJ_MOMENT_FIXED,   /* C does it */
    ADJ_MOMENT_STEP,    /* the first table whose conditions hold is played; the last has none */
    ADJ_MOMENT_BETWEEN, /* every table whose conditions hold is played, inside the order */
    ADJ_MOMENT_AFTER,   /* the same, once the order is over */
} AdjMomentKind;

typedef struct {
    const AdjHeading *row;
    const char *procedure; /* fire, morale, rally, charge, orders, turn or events */
    AdjMomentKind kind;
    const char *unit;   /* what "unit" is here, untranslated: "the target" */
    const char *enemy;  /* the same, or NULL where there is none */
    GPtrArray *amounts; /* AdjHeading: the rows of `amounts` that it supplies, beside those of any unit */
    GPtrArray *charts;  /* AdjChart: those that C reads here */
    GPtrArray *tables;  /* AdjBookTable: his, and then ours */
} AdjMoment;

typedef enum {
    ADJ_READ_TOTAL,
    ADJ_READ_BEAT,   /* passes on more than `against` */
    ADJ_READ_WITHIN, /* passes on `against` or less */
    ADJ_READ_POOL,
    ADJ_READ_PERCENT,
    ADJ_READ_HIGHER,
    ADJ_READ_LOWER,
    ADJ_N_READINGS,
} AdjTableReading;

/* For whom a table at an `after` moment is played. */
typedef enum {
    ADJ_FOR_UNIT,
    ADJ_FOR_BRIGADE,
    ADJ_FOR_DIVISION,
    ADJ_FOR_CORPS,
    ADJ_FOR_SIDE,
    ADJ_N_FORS,
} AdjTableFor;

typedef enum {
    ADJ_BY_NOTHING, /* `-`: there is one row, or one column */
    ADJ_BY_ROLL,    /* the modified roll; for a test how far it missed, and for a contest the margin */
    ADJ_BY_AMOUNT,
    ADJ_BY_WORDS, /* the heading named as the row of `words` that the party has: `grades`, `enemy.cover` */
    ADJ_BY_ALL,   /* every column applies */
} AdjReadByKind;

/* What one axis of a table's results is read by. */
typedef struct {
    AdjReadByKind kind;
    AdjOperand amount;
    const AdjChart *words;
    gboolean of_enemy; /* of words */
} AdjReadBy;

typedef struct {
    const AdjHeading *row;
    AdjShows shows;
    const AdjChart
        *margins;       /* for `top ammunition`: it gives the number of `shows` for so many dice; or NULL */
    const char *within; /* for `within collapse`: the step's amount that the total must not pass; or NULL */
    const GArray *effects;
    gboolean instead; /* of the table's result, rather than as well */
} AdjBookNatural;

typedef struct {
    const AdjHeading *row; /* its label is the code */
    const GArray *effects;
} AdjCode;

typedef struct {
    const AdjHeading *row; /* its `condition` says when the table is played */
    gboolean is_his;
    const AdjMoment *moment; /* or NULL */
    AdjTableFor played_for;
    const AdjCell *dice; /* its own cell or one of the chart `dice`, whose `dice` are thrown; or NULL */
    guint n_factors;     /* the dice are thrown so many times as their product, rounded up; 0 for once */
    AdjOperand factors[ADJ_MAX_FACTORS];
    AdjTableReading reading;
    AdjOperand against;
    AdjReadBy read_by[2]; /* by AdjAxis */
    const GArray *means;
    const GArray *passes; /* of a test; and what a table with no dice does, beside any result */
    const GArray *fails;
    const AdjChart *results;   /* or NULL */
    const AdjChart *modifiers; /* or NULL */
    GArray *naturals;          /* AdjBookNatural */
    GHashTable *reads;         /* see adj_table_reads() */
} AdjBookTable;

struct AdjBook {
    GPtrArray *moments;  /* AdjMoment, in order */
    GPtrArray *tables;   /* AdjBookTable */
    GPtrArray *codes;    /* AdjCode */
    GHashTable *effects; /* by their interned text: every list of them that the book has */
};

/* Each gives NULL for what is not there. */
const AdjMoment *adj_book_moment(const AdjCharts *charts, const char *name);
const AdjBookTable *adj_book_table(const AdjCharts *charts, const char *name);
/* `code` is as it stands in a cell. */
const AdjCode *adj_book_code(const AdjCharts *charts, const char *code);
/* The first table whose results the chart holds. */
const AdjBookTable *adj_book_table_of(const AdjCharts *charts, const AdjChart *results);
/* Whether a table that is placed at a moment, or any that it leads to, goes by that amount or chart of words.
 * A step need not work out or show one that nothing reads. */
gboolean adj_table_reads(const AdjBookTable *table, const char *name);
/* The row of `amounts` or `counts`. */
const AdjHeading *adj_book_amount(const AdjCharts *charts, const char *name);
/* The rows of `amounts` and `counts` that a table at that moment can name; with NULL, those that any unit
 * has. Free only the array. */
GPtrArray *adj_book_amounts_at(const AdjCharts *charts, const AdjMoment *moment);
/* Whether every unit has the amount, so that it can be asked of the enemy too. */
gboolean adj_amount_is_of_unit(const AdjHeading *amount);
/* The charts of words by which an axis can be read. Free only the array. */
GPtrArray *adj_book_word_charts(const AdjCharts *charts);

/* What a cell of a table's results stands for. */
typedef struct {
    const GArray *effects; /* never NULL; a dash, `no`, and a nought among columns that all apply have none */
    AdjFraction n;         /* the cell's number, 1 for `yes`, and otherwise 0 */
    gboolean is_number;    /* so `effects` are what the column or the table `means` */
    const AdjCode *code;   /* or NULL */
} AdjTableResult;

AdjTableResult adj_book_result(const AdjCharts *charts, const AdjBookTable *table, const AdjHeading *row,
                               const AdjHeading *column);
/* The effects of a bare number in that column, which may be NULL. */
const GArray *adj_book_means(const AdjCharts *charts, const AdjBookTable *table, const AdjHeading *column);

/* As stored: "within", "brigade". */
const char *adj_table_reading_id(AdjTableReading reading);
const char *adj_table_for_id(AdjTableFor played_for);
/* Fills in `shows` and `margins` from text as adj_shows_parse() takes it, `top CHART` or
 * `within AMOUNT`. */
gboolean adj_book_natural_parse(const AdjCharts *charts, const char *text, AdjBookNatural *out,
                                GError **error);
/* As stored. The caller frees it. */
char *adj_read_by_to_text(const AdjReadBy *by);
/* Whether both parties roll on it. */
gboolean adj_table_is_contest(const AdjBookTable *table);
