#include "app/widgets/direct-order.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/dialogs.h"
#include "model/error.h"

void adj_direct_order_or_tell(GtkWidget *origin, AdjGame *game, const char *line)
{
    g_autoptr(GError) error = NULL;

    if (!adj_direct_order(game, line, &error) && !g_error_matches(error, ADJ_ERROR, ADJ_ERROR_WRITE))
        adj_dialog_tell(origin, _("Nothing Was Changed"), error->message);
}
