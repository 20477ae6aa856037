/* A rule system's numbers. Every chart is a table whose rows and columns have permanent ids, and every
 * value has a source and the id `chart.row.column`. docs/chart-files.md describes the file.
 *
 * Charts never change once built, so any thread may read them. All their strings are interned; labels are
 * untranslated, and everything reached from an AdjCharts belongs to it. */
#pragma once

#include "charts/measure.h"
#include "charts/tags.h"
#include "model/entry.h"

typedef struct AdjChart AdjChart;
typedef struct AdjBook AdjBook;

typedef struct {
    const char *id; /* NULL where the table has no value */
    AdjValue value;
    AdjSource source;
    const char *citation; /* or NULL */
    AdjDice dice;         /* in a column of dice */
} AdjCell;

typedef enum {
    ADJ_CELL_INTEGER,
    ADJ_CELL_NUMBER,
    ADJ_CELL_DISTANCE,
    ADJ_CELL_DICE,
    ADJ_CELL_FLAG,
    ADJ_CELL_WORD,
    ADJ_CELL_TEXT, /* such as effects, which the book reads; a dash when nothing is given */
} AdjCellType;

/* What a row or column may hold. */
typedef struct {
    gboolean declared;
    AdjCellType type;
    int min; /* no range when both are 0 */
    int max;
    const char *choices; /* the words allowed, separated by spaces, beside any number; or NULL */
    const char *rows_of; /* the charts whose rows a word may name, or NULL */
    gboolean is_percent; /* its numbers are percentages already, so 50% is 50 */
} AdjCellRule;

/* Whom a situation word is about, unless the order says otherwise. */
typedef enum { ADJ_OWNER_ACTOR, ADJ_OWNER_TARGET } AdjOwner;

typedef enum { ADJ_ROWS, ADJ_COLUMNS } AdjAxis;

/* A row or a column. */
typedef struct {
    const AdjChart *chart;
    guint index; /* among the chart's rows or columns */
    const char *id;
    const char *name; /* what the rules ask for; variants for other switches or scales share it */
    const char *label;
    const char *help;   /* or NULL */
    const char *also;   /* other spellings, separated by commas; or NULL */
    const char *needs;  /* switches and a scale, each perhaps negated by !; or NULL */
    gboolean in_force;  /* whether `needs` is met, and it is not removed */
    gboolean is_range;  /* of a column: a row of the chart of bands names it */
    gboolean removed;   /* by the umpire. It stays, so that old entries can still be worded */
    const char *heir;   /* of a removed row: the name of the one that takes its place, or NULL */
    const char *model;  /* of one that the umpire added: the name of the one that it copied; otherwise NULL */
    const char *former; /* the label that it had before he renamed it, or NULL */
    AdjValue term;
    AdjCell limit;    /* the upper limit of a band; the last band has none */
    AdjCellRule rule; /* a column's, which a row's own replaces */
    AdjOwner owner;   /* of a row that is a situation word */
    gboolean is_rare; /* the same: it is seldom needed */
    const char *when; /* of a row that is a modifier or a table: its conditions */
    AdjCondition condition;
    const char *each;  /* of a modifier: the amount that multiplies it, such as `enemy.stands`; or NULL */
    const char *means; /* of a column of results: the effects of a bare number in it, or NULL */
    AdjCell *cells;    /* of a row: one for each column */
} AdjHeading;

typedef enum {
    ADJ_CHART_TABLE,
    ADJ_CHART_FIXED,     /* the rules know its rows, so they cannot be added or removed */
    ADJ_CHART_MODIFIERS, /* each row applies when its conditions hold */
    ADJ_CHART_WORDS,     /* each row is a situation word */
    ADJ_CHART_CHOICE,    /* the same, but a unit has one of them at most */
    ADJ_CHART_PARTS,     /* each row is a part of the book, such as a table or a code */
    ADJ_CHART_LADDER,    /* the rules know its rows, so none can be removed; but others can go among them */
} AdjChartRole;

struct AdjChart {
    const char *id;
    const char *label;
    const char *help;    /* or NULL */
    const char *axes[2]; /* by AdjAxis: what its rows, or its columns, stand for; or NULL */
    AdjChartRole role;
    AdjMeasure measure;     /* that of its rules */
    const char *bands;      /* of a chart of weapons: the chart whose rows name its columns of ranges */
    const char *per;        /* of any other chart with a column for each range band: the same */
    gboolean is_fractional; /* its bands are of a number that need not be whole */
    gboolean is_unprinted;  /* the reference sheet leaves it out */
    gboolean takes_codes;   /* it holds a table's results, so any cell may hold one of the book's codes */
    const char *table;      /* of a chart that was made for a table of his: that table's id */
    gboolean is_banded[2];  /* by AdjAxis: whether its rows, or its columns, are bands of a number */
    GPtrArray *rows;        /* AdjHeading, in force or not */
    GPtrArray *columns;     /* AdjHeading, in force or not */
    GHashTable *spellings;  /* made when a row is first matched */
};

typedef struct {
    const char *id;
    const char *label;
    const char *help;
    const char *citation; /* NULL for a switch that is our own */
    gboolean on_by_default;
    gboolean on;
} AdjSwitch;

typedef struct {
    const char *id;
    const char *name;
    const char *credit;
    AdjMeasure measure;  /* inches, hexes or squares */
    const char *scale;   /* the row of `scales` in force */
    AdjFraction stretch; /* what the scale multiplies distances by */
    GArray *switches;    /* AdjSwitch */
    GPtrArray *charts;   /* AdjChart */
    GHashTable *by_id;
    GHashTable *tags;
    AdjBook *book; /* see book/book.h */
} AdjCharts;

AdjCharts *adj_charts_ref(AdjCharts *charts);
void adj_charts_unref(AdjCharts *charts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjCharts, adj_charts_unref)

/* Each gives NULL for what is not there. */
const AdjChart *adj_charts_get(const AdjCharts *charts, const char *id);
const AdjSwitch *adj_charts_switch(const AdjCharts *charts, const char *id);
const AdjCell *adj_charts_find_cell(const AdjCharts *charts, const char *id);
/* The row in force with that name. */
const AdjHeading *adj_chart_row(const AdjChart *chart, const char *name);
const AdjHeading *adj_chart_column(const AdjChart *chart, const char *name);
/* The row in force that a person means by `text`: its name, label or another spelling. */
const AdjHeading *adj_chart_match_row(const AdjChart *chart, const char *text);
/* The row in force after `previous` (NULL to start). */
const AdjHeading *adj_chart_next_row(const AdjChart *chart, const AdjHeading *previous);

/* The id of the chart whose rows name this one's columns, or NULL. */
const char *adj_chart_bands_id(const AdjChart *chart);
/* Whether it lists the book's moments, amounts or parts, and so is no chart to show or to print. */
gboolean adj_chart_lists_parts(const AdjChart *chart);
AdjAxis adj_heading_axis(const AdjHeading *heading);
/* Its rows or its columns, in force or not. */
const GPtrArray *adj_chart_headings(const AdjChart *chart, AdjAxis axis);
/* Those in force. Free only the array. */
GPtrArray *adj_chart_in_force(const AdjChart *chart, AdjAxis axis);
/* The row in force that takes the place of a removed one, or NULL. */
const AdjHeading *adj_row_heir(const AdjHeading *row);

gboolean adj_charts_is_on(const AdjCharts *charts, const char *switch_id);
/* The band that holds `value`; a band includes its limit, and the last takes all the rest. */
const AdjHeading *adj_chart_row_for(const AdjChart *chart, AdjFraction value);
const AdjHeading *adj_chart_column_for(const AdjChart *chart, AdjFraction value);

/* Never NULL: where there is no value, the cell has no id and reads as zero. */
const AdjCell *adj_row_cell(const AdjHeading *row, const char *column);
const AdjCell *adj_charts_cell(const AdjCharts *charts, const char *chart, const char *row,
                               const char *column);
/* A value of a chart that has the single column `value`. */
const AdjCell *adj_charts_value(const AdjCharts *charts, const char *chart, const char *row);

int adj_cell_int(const AdjCell *cell);
AdjFraction adj_cell_number(const AdjCell *cell);
/* Its text or word; NULL for a dash or a number. */
const char *adj_cell_text(const AdjCell *cell);
gboolean adj_cell_is(const AdjCell *cell, const char *word);
/* The distance on the table, at the scale in force. */
AdjFraction adj_cell_distance(const AdjCell *cell, const AdjCharts *charts);
/* Every value, chart by chart. Free only the array. */
GPtrArray *adj_charts_all_cells(const AdjCharts *charts);

/* The tag that conditions know by that word. */
AdjTag adj_charts_tag(const AdjCharts *charts, const char *word);
/* The translation of a label, which may be NULL. */
const char *adj_translate(const char *label);
/* A cell's value as `chart ID=VALUE` takes it. The caller frees it. */
char *adj_cell_to_text(const AdjCell *cell);
/* The row in force with that name in any of the charts listed, which are separated by spaces; or NULL. */
const AdjHeading *adj_charts_row(const AdjCharts *charts, const char *chart_ids, const char *name);
/* The term that is worded as the cell's chart, row and column. */
AdjValue adj_cell_term(const AdjCell *cell);
/* The row of its chart's bands in which a weapon has that distance; NULL beyond its range. */
const AdjHeading *adj_weapon_band(const AdjCharts *charts, const AdjHeading *weapon, AdjFraction distance);
/* The row that has a weapon's ranges: the weapon itself, or the one that its cell `class` names. NULL for
 * NULL. */
const AdjHeading *adj_weapon_ranges(const AdjCharts *charts, const AdjHeading *weapon);
/* The limit of the last band of a row of ranges. */
AdjFraction adj_weapon_reach(const AdjCharts *charts, const AdjHeading *ranges);
/* The last row in force, or NULL. */
const AdjHeading *adj_chart_last_row(const AdjChart *chart);
