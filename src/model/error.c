#include "model/error.h"

G_DEFINE_QUARK(adj_error, adj_error)

gboolean adj_fail(GError **error, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_propagate_error(error, g_error_new_valist(ADJ_ERROR, ADJ_ERROR_INPUT, format, args));
    va_end(args);
    return FALSE;
}
