/* Precompiled for the window: reading these is most of the time that a file takes to compile. */
#include <adwaita.h>
#include <glib/gi18n-lib.h>
