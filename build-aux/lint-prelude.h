/* clang-tidy reads this, precompiled, before each file. GTK's headers define thousands of inline functions
 * for g_autoptr() and for casts, and checking their bodies anew for every file takes half of the run. Here
 * they are only declared. The analyzer does not follow cleanups, so it finds the same in our own code. */
#pragma once

#include <glib.h>

#undef _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS
#define _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS(Type, Parent, cleanup) \
    typedef Type *_GLIB_AUTOPTR_TYPENAME(Type);                   \
    typedef GList *_GLIB_AUTOPTR_LIST_TYPENAME(Type);             \
    void _GLIB_AUTOPTR_FUNC_NAME(Type)(Type **);                  \
    void _GLIB_AUTOPTR_LIST_FUNC_NAME(Type)(GList **);

#include <glib-object.h>

#undef _G_TYPE_CIC
#undef _G_TYPE_CIT
#define _G_TYPE_CIC(instance, type, Type) \
    ((Type *) g_type_check_instance_cast((GTypeInstance *) instance, type))
#define _G_TYPE_CIT(instance, type) g_type_check_instance_is_a((GTypeInstance *) instance, type)

#if __has_include(<adwaita.h>)
#include <adwaita.h>
#else
#include <gio/gio.h>
#endif
