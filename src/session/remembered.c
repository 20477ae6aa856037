#include "session/remembered.h"

#define GROUP "Lookup"

static char *file_path(void)
{
    return g_build_filename(g_get_user_state_dir(), "adjutant", "lookup.ini", NULL);
}

static GKeyFile *load(void)
{
    g_autofree char *path = file_path();
    GKeyFile *file = g_key_file_new();

    g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL);
    return file;
}

char *adj_remembered(const char *key)
{
    g_autoptr(GKeyFile) file = load();
    return g_key_file_get_string(file, GROUP, key, NULL);
}

void adj_remember(const char *key, const char *choice)
{
    g_autoptr(GKeyFile) file = load();
    g_autofree char *path = file_path();
    g_autofree char *folder = g_path_get_dirname(path);

    g_key_file_set_string(file, GROUP, key, choice);
    g_mkdir_with_parents(folder, 0700);
    g_key_file_save_to_file(file, path, NULL);
}

AdjMeasure adj_remembered_measure(void)
{
    g_autofree char *measure = adj_remembered("measure");
    return g_strcmp0(measure, "cm") == 0 ? ADJ_CENTIMETRES : ADJ_INCHES;
}

void adj_remember_measure(AdjMeasure measure)
{
    adj_remember("measure", measure == ADJ_CENTIMETRES ? "cm" : "in");
}
