#include "session/direct-order.h"

gboolean adj_direct_order(AdjGame *game, const char *line, GError **error)
{
    g_autoptr(AdjRuling) ruling = adj_game_do(game, line, error);
    return ruling != NULL;
}
