/* clang-tidy reads this before each file. GTK's headers define thousands of inline cleanup functions for
 * g_autoptr(), and checking their bodies anew for every file takes a third of the run. Here they are only
 * declared. The analyzer does not follow cleanups, so it finds the same in our own code. */
#pragma once

#include <glib.h>

#undef _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS
#define _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS(Type, Parent, cleanup) \
    typedef Type *_GLIB_AUTOPTR_TYPENAME(Type);                   \
    typedef GList *_GLIB_AUTOPTR_LIST_TYPENAME(Type);             \
    void _GLIB_AUTOPTR_FUNC_NAME(Type)(Type **);                  \
    void _GLIB_AUTOPTR_LIST_FUNC_NAME(Type)(GList **);
