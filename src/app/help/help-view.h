/* Shows one page of the manual, and scrolls it. A link activates `help.follow` with its address. */
#pragma once

#include <adwaita.h>

#include "manual/manual.h"

#define ADJ_TYPE_HELP_VIEW (adj_help_view_get_type())
G_DECLARE_FINAL_TYPE(AdjHelpView, adj_help_view, ADJ, HELP_VIEW, AdwBin)

/* What `marked` matches is highlighted. It may be NULL. */
void adj_help_view_show(AdjHelpView *self, AdjBookmark place, GRegex *marked);
/* The passage at the top of the view. */
AdjBookmark adj_help_view_get_place(AdjHelpView *self);
