/* Reads a running program through AT-SPI, as a screen reader does.
 *
 * Widgets come and go while they are read, so any call may fail. A failure reads as nothing being there. */
#pragma once

#include <gio/gio.h>

typedef struct ScreenReader ScreenReader;

typedef struct {
    char *object; /* its path on the bus */
    char *name;
} Seen;

typedef struct {
    int x, y, width, height;
} Extents;

/* AT-SPI's numbers. */
typedef enum { STATE_FOCUSED = 12, STATE_SENSITIVE = 24 } SeenState;

ScreenReader *screen_reader_new(guint32 pid);
void screen_reader_free(ScreenReader *reader);

/* The program's widgets now, as a tree of Seen that the reader keeps until it next looks. NULL until the
 * program has come onto the bus. */
GNode *screen_reader_look(ScreenReader *reader);

gboolean screen_reader_has_state(ScreenReader *reader, const Seen *widget, SeenState state);
/* Within its window; all zero if it has none. */
Extents screen_reader_extents(ScreenReader *reader, const Seen *widget);
/* What an entry holds, or NULL. The caller frees it. */
char *screen_reader_text(ScreenReader *reader, const Seen *widget);
