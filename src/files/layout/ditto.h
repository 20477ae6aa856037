/* Ditto marks, which stand for the cell above. */
#pragma once

#include "files/layout/block.h"

/* A longer cell is never repeated down a column, so that a table grows no faster than its file. */
enum { ADJ_LONGEST_REPEATED = 512 };

/* Puts what it stands for in place of each, in a block that has headers. One with nothing above it stays. */
void adj_dittos_replace(const AdjBlock *block);
