#include "session/count.h"

char *adj_count_display(gint64 count)
{
    return g_strdup_printf("%'" G_GINT64_FORMAT, count);
}
