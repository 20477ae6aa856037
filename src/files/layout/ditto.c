#include "files/layout/ditto.h"

#include "model/value.h"

static gboolean is_ditto(const char *text)
{
    static const char *const marks[] = {"\"", "''",   "”",  "“",   "„",     "″",
                                        "〃", "-\"-", "do", "do.", "ditto", "ditto."};

    /* With a capital and no stop, it is somebody's name. */
    if (g_str_equal(text, "Do"))
        return FALSE;
    for (guint i = 0; i < G_N_ELEMENTS(marks); i++) {
        if (g_ascii_strcasecmp(text, marks[i]) == 0)
            return TRUE;
    }
    return FALSE;
}

/* "6th do." under "2nd Wisconsin" is the 6th Wisconsin. NULL if the name is not of that kind. */
static const char *complete_name(AdjTable *table, const char *name, const char *above)
{
    const char *mark = strchr(name, ' ');
    const char *state = strchr(above, ' ');

    if (!g_ascii_isdigit(*name) || !g_ascii_isdigit(*above) || mark == NULL || state == NULL ||
        !is_ditto(mark + 1))
        return NULL;

    g_autofree char *whole = g_strdup_printf("%.*s%s", (int) (mark - name), name, state);
    return g_string_chunk_insert(table->text, whole);
}

void adj_dittos_replace(const AdjBlock *block)
{
    AdjTable *table = block->table;
    const char *above[ADJ_MAX_COLUMNS] = {0};

    for (guint row = 1; row < table->rows->len; row++) {
        const AdjTableRow *cells = adj_table_row(table, row);

        for (guint column = 0; column < MIN(cells->n_cells, ADJ_MAX_COLUMNS); column++) {
            const char *cell = adj_table_cell(table, row, column);
            const char *meant = NULL;

            if (*cell == '\0')
                continue;
            if (is_ditto(cell))
                meant = above[column];
            else if (above[column] != NULL && adj_block_role(block, column) == ADJ_ROLE_NAME)
                meant = complete_name(table, cell, above[column]);
            if (meant != NULL)
                table->cells->pdata[cells->first + column] = ADJ_BORROWED(meant);
            else
                above[column] = strlen(cell) <= ADJ_LONGEST_REPEATED ? cell : NULL;
        }
    }
}
