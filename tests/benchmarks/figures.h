/* Clocks, medians and the rows of a Markdown table, for the benchmarks. */
#pragma once

#include <glib.h>

/* From now on, time is the processor's and not the wall's. It leaves out the disk, but suffers less on a busy
 * machine. */
void clock_use_processor(void);
gboolean clock_is_processor(void);
double now_ms(void);
/* The most memory that a process has had resident, in MiB. */
double peak_mib(GPid process);

/* It sorts the samples. */
double median(double *samples, gsize count);

/* A heading, and a table's head from its columns with " | " between them. */
void table_begin(const char *title, const char *columns);
/* A row that ends in whether the figure met its target, or by how much it did not. */
void table_row(double figure, double target, const char *format, ...) G_GNUC_PRINTF(3, 4);
gboolean all_targets_met(void);
