#include "json/json.h"

#include "engine/system.h"
#include "json/value.h"

static json_t *name_of(const char *path)
{
    return adj_json_take_text(g_filename_display_name(path));
}

json_t *adj_json_new_game(const AdjSetup *setup, const char *path)
{
    json_t *object = json_object();

    json_object_set_new(object, "game", name_of(path));
    json_object_set_new(object, "rules", adj_json_text(setup->context.system->id));
    json_object_set_new(object, "unit_count", json_integer(setup->n_units));
    json_object_set_new(object, "notices", adj_json_texts(setup->notices));
    return object;
}

json_t *adj_json_saved_scenario(const char *path)
{
    return json_pack("{s:o}", "file", name_of(path));
}

json_t *adj_json_saved_roster(const char *path, guint n_units)
{
    return json_pack("{s:o, s:i}", "file", name_of(path), "unit_count", (int) n_units);
}

json_t *adj_json_saved_pdf(const char *path, const char *paper, guint n_pages)
{
    return json_pack("{s:o, s:s, s:i}", "file", name_of(path), "paper", paper, "pages", (int) n_pages);
}
