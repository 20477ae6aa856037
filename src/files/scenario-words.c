#include "files/scenario-words.h"

#include <glib/gi18n-lib.h>

#include "engine/fields.h"

static void notice(AdjSetup *setup, const AdjField *field, const char *word)
{
    /* Translators: a field such as Grade, and the scenario's word for it. */
    g_autofree char *text =
        g_strdup_printf(_("%s: the charts have no “%s”, so units with that have the usual one instead."),
                        adj_translate(field->label), word);

    if (!g_ptr_array_find_with_equal_func(setup->notices, text, g_str_equal, NULL))
        g_ptr_array_add(setup->notices, g_steal_pointer(&text));
}

static gboolean substitute_guns(AdjSetup *setup, const AdjField *field, const char *text, AdjValue *out)
{
    g_auto(GStrv) parts = g_strsplit(text, "+", -1);

    for (guint i = 0; parts[i] != NULL; i++) {
        char *kind = strchr(g_strstrip(parts[i]), ' ');

        if (kind == NULL || adj_field_parse(&setup->context, field, parts[i], out, NULL))
            continue;
        notice(setup, field, kind + 1);
        *kind = '\0';
    }
    g_autofree char *known = g_strjoinv("+", parts);
    return adj_field_parse(&setup->context, field, known, out, NULL);
}

gboolean adj_scenario_substitute(AdjSetup *setup, const AdjField *field, const char *text, AdjValue *out)
{
    if (field == &adj_unit_fields[ADJ_UNIT_GUNS])
        return substitute_guns(setup, field, text, out);
    if (field != &adj_unit_fields[ADJ_UNIT_GRADE] && field != &adj_unit_fields[ADJ_UNIT_WEAPON] &&
        field != &adj_unit_fields[ADJ_UNIT_COVER])
        return FALSE;
    notice(setup, field, text);
    *out = ADJ_NONE;
    return TRUE;
}
