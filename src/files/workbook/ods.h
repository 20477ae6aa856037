/* OpenDocument spreadsheets. */
#pragma once

#include "files/workbook/package.h"

gboolean adj_is_open_document(const AdjPackage *package);
/* Adds an AdjTable for each sheet, or sets the package's fault. It adds none for another kind of document. */
void adj_ods_read(AdjPackage *package, GPtrArray *sheets);
