/* Office Open XML workbooks (ECMA-376), transitional and strict. */
#pragma once

#include "files/workbook/package.h"

/* Adds an AdjTable for each sheet, or sets the package's fault. It adds none for another kind of file. */
void adj_xlsx_read(AdjPackage *package, GPtrArray *sheets);
