/* Shared by army-page.c and army-actions.c, which gives the orders of its buttons and keys. */
#pragma once

#include "app/army/army-page.h"
#include "app/army/battle-form.h"
#include "app/army/details.h"

struct _AdjArmyPage {
    AdwBin parent_instance;

    AdwToastOverlay *toasts;
    GtkToggleButton *units_tab;
    GtkToggleButton *battle_tab;
    GtkWidget *tools;
    GtkWidget *units;
    GtkWidget *welcome;
    AdwBin *battle_bin;
    GtkEditable *search;
    AdjSheet *sheet;
    AdjDetails *details;
    GtkLabel *hint;
    GtkBox *choosers;
    GtkWidget *move;
    GtkWidget *attach;

    AdjGame *game;
    AdjBattleForm *battle; /* NULL until it is first shown */
};

void adj_army_actions_install(GtkWidgetClass *widget_class);
void adj_army_actions_add_choosers(AdjArmyPage *self);
/* Enables those that suit the rows chosen. */
void adj_army_actions_update(AdjArmyPage *self);
