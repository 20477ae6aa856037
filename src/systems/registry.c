#include "systems/registry.h"

#include <glib/gi18n-lib.h>

#include "charts/charts-xml.h"
#include "data/data-resources.h"
#include "model/error.h"
#include "systems/adf/adf.h"
#include "systems/cwb/cwb.h"
#include "systems/portable/portable.h"
#include "systems/snb3/snb3.h"

static const AdjSystem *const systems[] = {&adf_system, &snb3_system, &cwb_system, &portable_system, NULL};

const AdjSystem *const *adj_systems(void)
{
    return systems;
}

guint adj_systems_count(void)
{
    return G_N_ELEMENTS(systems) - 1;
}

const AdjSystem *adj_systems_find(const char *id, GError **error)
{
    g_autoptr(GString) known = g_string_new(NULL);
    for (const AdjSystem *const *system = systems; *system; system++) {
        if (g_ascii_strcasecmp((*system)->id, id) == 0)
            return *system;
        g_string_append_printf(known, "%s%s", known->len ? ", " : "", (*system)->id);
    }
    adj_fail(error, _("There are no rules called “%s”. Adjutant plays: %s."), id, known->str);
    return NULL;
}

GResource *adj_shipped_data(void)
{
    return adj_data_get_resource();
}

static AdjCharts *read_charts(const AdjSystem *system)
{
    g_autofree char *path = g_strconcat(ADJ_DATA_PATH "rules/", system->id, ".xml", NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes =
        g_resource_lookup_data(adj_shipped_data(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
    AdjCharts *charts = bytes ? adj_charts_parse(bytes, &error) : NULL;
    if (!charts)
        g_error("%s: %s", path, error->message);
    return charts;
}

AdjCharts *adj_systems_charts(const AdjSystem *system)
{
    static GMutex lock;
    static GData *read;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);

    if (!g_datalist_get_data(&read, system->id))
        g_datalist_set_data(&read, system->id, read_charts(system));
    return adj_charts_ref(g_datalist_get_data(&read, system->id));
}
