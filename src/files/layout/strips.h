/* Parts a sheet whose tables stand side by side. */
#pragma once

#include "files/layout/header-row.h"

/* Some of a sheet's columns, in which tables stand only one below another. */
typedef struct {
    AdjTable *table;   /* it borrows the sheet's text */
    guint column;      /* of the sheet, at which it starts */
    gboolean is_aside; /* it is no roster */
} AdjStrip;

/* AdjStrip, which between them have every cell of the sheet. The array frees their tables. */
GArray *adj_strips_cut(AdjLayout *layout, AdjTable *sheet);
