/* What a program learns from the system as it starts. The caller frees each result. */
#pragma once

#include <glib.h>

/* Takes main()'s, and gives them fit for g_option_context_parse_strv(). */
GStrv adj_program_arguments(char **argv);
/* Where the translations are installed. */
char *adj_program_locale_folder(void);
