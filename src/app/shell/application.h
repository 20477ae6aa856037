/* The program: its command line, style sheets and keys. */
#pragma once

#include <adwaita.h>

#define ADJ_TYPE_APPLICATION (adj_application_get_type())
G_DECLARE_FINAL_TYPE(AdjApplication, adj_application, ADJ, APPLICATION, AdwApplication)

AdjApplication *adj_application_new(void);
