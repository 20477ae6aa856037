/* Drives the real program as a user would: keys and clicks go in through xdotool, and the window is read
 * through AT-SPI, as a screen reader reads it. Run the test under on-display.
 *
 * Nothing sleeps for a fixed time. Each wait polls for its condition, and fails the test, printing all that
 * the window says, if the program dies or a generous deadline passes. */
#pragma once

#include <gio/gio.h>

#include "app/screen-reader.h"

typedef struct Driver Driver;

/* `game` may be NULL. Returns once the window has the keyboard. */
Driver *driver_start(const char *program, const char *game);
/* Each ends the program and frees the driver: by Ctrl+Q, which must end it cleanly, or by SIGKILL. */
void driver_quit(Driver *driver);
void driver_kill(Driver *driver);

/* A newline is Enter. */
void driver_type(Driver *driver, const char *text);
/* As xdotool names it: "ctrl+z". */
void driver_key(Driver *driver, const char *key);
/* Puts text on the clipboard, as another program would. */
void driver_copy(const char *text);
/* With no window manager, a dialog has to be given the keyboard. `title` is a regular expression. */
void driver_focus_window(Driver *driver, const char *title);
/* Gives a path to the file chooser with that title, and waits for it to go. */
void driver_choose_file(Driver *driver, const char *title, const char *path);
/* Presses Escape, and waits for that window to go. */
void driver_dismiss(Driver *driver, const char *title);

/* A widget is named by a path of accessible names, each a pattern with * and ?, and each somewhere inside
 * the one before: "Board > 103 134th*". GTK 4.8 also reports the pages of a stack that are out of sight.
 */
void driver_wait_for(Driver *driver, const char *path);
void driver_wait_until_gone(Driver *driver, const char *path);
void driver_wait_for_focus(Driver *driver, const char *path);
/* Until an entry holds exactly that. */
void driver_wait_for_text(Driver *driver, const char *path, const char *text);
/* Both are in the main window, once the widget has come to rest. */
Extents driver_place(Driver *driver, const char *path);
void driver_click(Driver *driver, const char *path);
/* The names of the widget and all inside it, one a line. The caller frees it. */
char *driver_read(Driver *driver, const char *path);

typedef gboolean (*DriverCondition)(gconstpointer data);

/* `what` is for the message when it fails. */
void driver_wait_until(Driver *driver, DriverCondition condition, gconstpointer data, const char *what);
