/* One working-out of a roster's preview, off the main thread. */
#pragma once

#include "files/roster/preview.h"

typedef struct AdjReading AdjReading;
/* It is given the preview. */
typedef void (*AdjReadingDone)(gpointer data, AdjRosterPreview *preview);

/* It takes `blank`. The reading is freed once `done` has been called, or when it is abandoned. */
AdjReading *adj_reading_start(const AdjImport *import, AdjSetup *blank, AdjReadingDone done, gpointer data);
void adj_reading_abandon(AdjReading *reading);
double adj_reading_fraction(AdjReading *reading);
