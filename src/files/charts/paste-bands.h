/* The headings of a pasted table of bands, such as 1-2, 3-4 and 5+, as the bands of a chart. */
#pragma once

#include "charts/patch.h"

gboolean adj_reads_as_band(const char *text);
/* Gives, for each of the `headings` (strings), the id of the band that it is to fill, and appends the patches
 * that make the chart's bands those. Free only the array. */
GPtrArray *adj_paste_bands(const AdjChart *chart, AdjAxis axis, const GPtrArray *headings, GArray *patches,
                           GError **error);
