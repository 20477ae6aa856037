/* What an umpire calls a row, a column or a cell. The caller frees each result, which is translated. */
#pragma once

#include "charts/charts.h"

/* Its label; or, for a band of numbers that has none, "3–4" or "15 or more". */
char *adj_heading_title(const AdjHeading *heading);
/* The numbers that a band holds, whether or not it has a label. */
char *adj_band_title(const AdjHeading *band);
/* "Small arms: Rifled musket, Long". For a band's upper limit, one of the two is NULL. */
char *adj_cell_title(const AdjHeading *row, const AdjHeading *column);
/* "Modified roll ↓" or "Firepower →"; NULL when the chart does not name that axis. */
char *adj_axis_title(const AdjChart *chart, AdjAxis axis);
