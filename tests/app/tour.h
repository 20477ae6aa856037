/* A tour of every page and dialog, in the test's own process, with the application's styles. */
#pragma once

#include <gtk/gtk.h>

/* `window` has come to rest, showing what `scene` names. */
typedef void (*Visit)(GtkWindow *window, const char *scene);

typedef struct {
    int width; /* of the screen */
    int height;
    int text_percent;
} Screen;

void tour_take(GtkApplication *application, const Screen *screen, Visit visit);
/* Waits until the window has been laid out. */
void tour_settle(GtkWindow *window);
