/* The battle itself, on the Armies page: its name, date and clock, its optional rules and its briefing. */
#pragma once

#include <adwaita.h>

#include "game/game.h"

#define ADJ_TYPE_BATTLE_FORM (adj_battle_form_get_type())
G_DECLARE_FINAL_TYPE(AdjBattleForm, adj_battle_form, ADJ, BATTLE_FORM, AdwBin)

/* It borrows the game. */
AdjBattleForm *adj_battle_form_new(AdjGame *game);
void adj_battle_form_refresh(AdjBattleForm *self);
/* Gives the order for anything typed. */
void adj_battle_form_settle(AdjBattleForm *self);
