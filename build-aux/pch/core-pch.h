/* Precompiled for the layers below the window. Each file still includes what it uses. */
#include <gio/gio.h>
#include <glib/gi18n-lib.h>
