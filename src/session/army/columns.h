/* The columns of the Armies sheet, and what each holds for a record. It needs no display. */
#pragma once

#include "engine/context.h"

enum { ADJ_MAX_COLUMNS = 10 };

typedef enum {
    ADJ_COLUMN_FIELD,
    ADJ_COLUMN_SIZE,  /* guns for a battery, and men for the rest */
    ADJ_COLUMN_NEEDS, /* cannot be edited */
} AdjColumnSort;

typedef struct {
    AdjColumnSort sort;
    guint field;         /* of a unit */
    const char *heading; /* untranslated; NULL for the field's own label */
    int characters;
    gboolean is_number;
} AdjColumn;

/* Those of which the system's units have the field. The label comes first, and the name second. */
typedef struct {
    const AdjColumn *all[ADJ_MAX_COLUMNS];
    guint count;
    int characters;
} AdjSheetColumns;

enum { ADJ_NAME_COLUMN = 1 };

AdjSheetColumns adj_sheet_columns_for(const AdjContext *context);
const char *adj_column_heading(const AdjContext *context, const AdjColumn *column);
/* Where a column starts in a row of that width; the one past the last gives the width. */
int adj_sheet_columns_edge(const AdjSheetColumns *columns, guint column, int width);
/* Whether some column edits that field of the record. */
gboolean adj_sheet_columns_hold(const AdjSheetColumns *columns, const AdjRecord *record, guint field);

/* The field that the column edits in the record itself, if there is one. */
gboolean adj_column_field(const AdjColumn *column, const AdjRecord *record, guint *field);
/* Whether a value typed beside a formation goes to its units. */
gboolean adj_column_spreads(const AdjColumn *column);

/* The caller frees each. The first is for reading; the second could be typed again. */
char *adj_column_display(const AdjContext *context, const AdjColumn *column, const AdjRecord *record,
                         GHashTable *needs);
char *adj_column_text(const AdjContext *context, const AdjColumn *column, const AdjRecord *record);
/* The AdjChoice that suit the record, or any unit of a formation; empty unless the column is of words. Free
 * the array. */
GArray *adj_column_choices(const AdjContext *context, const AdjColumn *column, const AdjRecord *record);
