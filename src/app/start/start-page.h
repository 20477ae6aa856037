/* Start: the recent games, the example battles, New Game and Open. */
#pragma once

#include <adwaita.h>

#define ADJ_TYPE_START_PAGE (adj_start_page_get_type())
G_DECLARE_FINAL_TYPE(AdjStartPage, adj_start_page, ADJ, START_PAGE, AdwBin)

GtkWidget *adj_start_page_new(void);
