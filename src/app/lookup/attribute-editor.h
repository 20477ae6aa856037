/* The control for one trait of one side: a list, a check box or an entry, by its type. It changes nothing
 * itself.
 *
 * Signals: described (const char *text) at each key or choice, and left when an entry loses the focus. */
#pragma once

#include <adwaita.h>

#include "game/what-if.h"

#define ADJ_TYPE_TRAIT_EDITOR (adj_trait_editor_get_type())
G_DECLARE_FINAL_TYPE(AdjTraitEditor, adj_trait_editor, ADJ, TRAIT_EDITOR, AdwBin)

/* It keeps none of them. `name` is its accessible name. What is being typed is left alone. */
void adj_trait_editor_show(AdjTraitEditor *self, const AdjContext *context, const AdjTrait *trait,
                           const char *name);
