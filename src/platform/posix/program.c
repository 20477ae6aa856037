#include "config.h"

#include "platform/program.h"

GStrv adj_program_arguments(char **argv)
{
    return g_strdupv(argv);
}

char *adj_program_locale_folder(void)
{
    return g_strdup(ADJ_LOCALE_DIR);
}
