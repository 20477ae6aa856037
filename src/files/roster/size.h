/* A row's size, which it may give in men, figures, stands or guns. */
#pragma once

#include "files/roster/row.h"

/* What a column of that target counts; ADJ_COUNTS_UNSAID if it is no size. */
AdjCounted adj_target_counts(AdjTarget target);
/* Fills in the reader's `sizes`. A cell that says what it counts is believed over its header. */
void adj_row_sort_sizes(AdjRowReader *reader);
/* Gives the unit the strength of that many stands, asking how many figures make one. */
void adj_row_size_by_stands(AdjRowReader *reader, AdjRecord *unit, int stands);
