/* New Game: the choices that make one, beside what they come to. Nothing is written until it is started. */
#pragma once

#include <adwaita.h>

#define ADJ_TYPE_NEW_GAME_PAGE (adj_new_game_page_get_type())
G_DECLARE_FINAL_TYPE(AdjNewGamePage, adj_new_game_page, ADJ, NEW_GAME_PAGE, AdwBin)

GtkWidget *adj_new_game_page_new(void);
/* The files of a roster, or one scenario file if its name ends in .xml. `paths` is NULL-terminated. */
void adj_new_game_page_open(AdjNewGamePage *self, const char *const *paths);
/* A roster's rows. */
void adj_new_game_page_paste(AdjNewGamePage *self, const char *text);
