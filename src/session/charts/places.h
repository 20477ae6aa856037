/* The places of a chart as the editor shows and words them. The caller frees each string and array. */
#pragma once

#include "charts/titles.h"

/* A value has a row and a column. A heading, and with it a band's limit, has one of them. */
typedef struct {
    const AdjHeading *row;
    const AdjHeading *column;
} AdjEditorPlace;

/* A word that a place or a condition can hold. Both strings are interned, and the label is translated. */
typedef struct {
    const char *word;
    const char *label;
} AdjChartWord;

/* The row or column in force with that id, or NULL. `chart` and `id` may be NULL. */
const AdjHeading *adj_live_heading(const AdjChart *chart, AdjAxis axis, const char *id);
/* Every AdjEditorPlace in force that holds a value or a limit. */
GArray *adj_live_places(const AdjChart *chart);
guint adj_live_stand_ins(const AdjChart *chart);

/* FALSE when no value in force has that id. */
gboolean adj_chart_place_find(const AdjCharts *charts, const char *id, AdjEditorPlace *out);
const AdjCell *adj_chart_place_cell(AdjEditorPlace place);
const AdjCellRule *adj_chart_place_rule(AdjEditorPlace place);
/* "Rifled musket, Close"; "3–4, upper limit". */
char *adj_chart_place_name(AdjEditorPlace place);
/* Its value, with words by their labels. */
char *adj_chart_place_text(const AdjCharts *charts, AdjEditorPlace place);
/* The AdjChartWord to choose from; none for a number. */
GArray *adj_chart_place_choices(const AdjCharts *charts, AdjEditorPlace place);
/* What was typed there as a patch's value: a label, or the start of only one, gives its word. */
char *adj_chart_place_read(const AdjCharts *charts, AdjEditorPlace place, const char *typed);

/* "Horse hit" for `horse-hit`, interned: the label of a word that has none. */
const char *adj_chart_word_label(const char *word);
