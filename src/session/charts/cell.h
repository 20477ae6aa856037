/* What one chart value may hold, and how it is shown to someone who is to correct it. */
#pragma once

#include "charts/charts.h"
#include "model/record.h"

/* Where a value is. It all belongs to the charts. */
typedef struct {
    const AdjChart *chart;
    const AdjHeading *column; /* NULL for a band's limit */
    const AdjCellRule *rule;
} AdjCellAddress;

/* The charts must have a value with that id. */
AdjCellAddress adj_cell_place(const AdjCharts *charts, const char *id);
/* AdjChoice, with translated labels, for a word or a flag; empty for a value that is typed. */
GArray *adj_cell_choices(const AdjCharts *charts, const AdjCell *cell);
/* "4.5″", "Yes", "Rifled musket": as the chart has it, before any scale. The caller frees it. */
char *adj_cell_display(const AdjCharts *charts, const AdjCell *cell);
