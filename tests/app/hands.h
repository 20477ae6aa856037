/* Real keys, clicks and turns of the wheel, sent through the X server to the application in the test's own
 * process. Nothing outside is reached: a file chooser waits unseen for hands_choose(), printing is cancelled,
 * and a link opens nothing. */
#pragma once

#include <gtk/gtk.h>

/* Call it before g_test_init(). It refuses to run except under on-display, as the keys would go to the user's
 * own windows. */
void hands_init(void);
GtkApplication *hands_application(void);

/* Lets the windows take in what was sent, lay themselves out and draw. */
void hands_settle(void);
/* The window that a user could work: the latest modal one, or else the latest but the players'. It is given
 * the keys. NULL when there is none. */
GtkWindow *hands_front(void);
/* The widgets in it that a click could reach now. Free the array. */
GPtrArray *hands_within_reach(GtkWindow *window);
gboolean is_open_popover(GtkWidget *widget, gconstpointer unused);
/* As a user must before he can close the window. */
void hands_close_popovers(GtkWindow *window);
void hands_close_all(void);

/* FALSE when a touch of Shift does not reach the window in front. */
gboolean hands_are_heard(void);
/* As gtk_accelerator_parse() reads it. */
void hands_press(const char *accelerator);
/* ASCII; a newline is Enter. */
void hands_type(const char *text);

typedef enum { LEFT_BUTTON = 1, MIDDLE_BUTTON, RIGHT_BUTTON, WHEEL_UP, WHEEL_DOWN } Button;

/* `across` and `down` go from 0 to 1. */
void hands_point(GtkWidget *widget, double across, double down);
void hands_click(Button button);

/* The file chooser that waits, or NULL. */
GtkFileChooser *hands_chooser(void);
/* NULL cancels it. */
void hands_choose(const char *path);
