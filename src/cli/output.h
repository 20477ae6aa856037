/* Printing. It is UTF-8 in every locale: g_print() would turn a name's accents into question marks. */
#pragma once

#include <glib.h>
#include <jansson.h>

void adj_print(const char *text);
void adj_print_line(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* On one line. It takes the object. */
void adj_print_json(json_t *object);
/* To standard error, after the program's name. */
void adj_print_complaint(const char *message);
/* Fails when anything printed so far could not be written. */
gboolean adj_print_flush(GError **error);

/* Rows of cells that are printed in aligned columns. */
typedef struct AdjGrid AdjGrid;

/* A letter for each column: l to align it left, r right. The string must outlive the grid. */
AdjGrid *adj_grid_new(const char *alignment);
/* Takes one string for each column, and copies them. NULL is an empty cell. */
void adj_grid_add(AdjGrid *grid, const char *const *cells);
/* A row that stands across the columns. */
void adj_grid_add_heading(AdjGrid *grid, const char *text);
void adj_grid_print(const AdjGrid *grid);
void adj_grid_free(AdjGrid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjGrid, adj_grid_free)
