/* The control for one attribute of one side: a list, a check box or an entry, by its type. It changes nothing
 * itself.
 *
 * Signals: described (const char *text) at each key or choice, and left when an entry loses the focus. */
#pragma once

#include <adwaita.h>

#include "game/what-if.h"

#define ADJ_TYPE_ATTRIBUTE_EDITOR (adj_attribute_editor_get_type())
G_DECLARE_FINAL_TYPE(AdjAttributeEditor, adj_attribute_editor, ADJ, ATTRIBUTE_EDITOR, AdwBin)

/* It keeps none of them. `name` is its accessible name. What is being typed is left alone. */
void adj_attribute_editor_show(AdjAttributeEditor *self, const AdjContext *context,
                               const AdjAttribute *attribute, const char *name);
