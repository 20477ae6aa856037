#include "support/own-tables.h"

#include "charts/book/edit.h"
#include "engine/kit/sequence.h"

void add_part(AdjGame *game, const char *chart, const char *label, ...)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) patches = adj_patches_new();
    const char *id = adj_reshape_add_part(adj_game_context(game)->charts, chart, label, patches, &error);
    g_assert_no_error(error);

    va_list cells;
    va_start(cells, label);
    for (const char *key; (key = va_arg(cells, const char *));)
        adj_reshape_set_part(chart, id, key, va_arg(cells, const char *), patches);
    va_end(cells);

    g_autofree char *line = adj_patches_to_order(patches, ADJ_LAYER_HOUSE);
    g_autoptr(AdjRuling) ruling = adj_game_do(game, line, &error);
    g_assert_no_error(error);
}

void end_turn(Table *table)
{
    for (int turn = adj_sequence_turn(table->context); turn == adj_sequence_turn(table->context);)
        play(table, "next");
}
