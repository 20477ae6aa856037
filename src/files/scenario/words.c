#include "files/scenario/words.h"

#include <glib/gi18n-lib.h>

#include "engine/order/fields.h"

static void notice(AdjSetup *setup, GHashTable *noticed, const AdjField *field, const char *word)
{
    /* Translators: a field such as Grade, and the scenario's word for it. */
    char *text =
        g_strdup_printf(_("%s: the charts have no “%s”, so units with that have the usual one instead."),
                        adj_translate(field->label), word);

    if (!g_hash_table_contains(noticed, text))
        g_ptr_array_add(setup->notices, g_strdup(text));
    g_hash_table_add(noticed, text);
}

static gboolean substitute_guns(AdjSetup *setup, GHashTable *noticed, const AdjField *field, const char *text,
                                AdjValue *out)
{
    g_auto(GStrv) parts = g_strsplit(text, "+", -1);

    for (guint i = 0; parts[i] != NULL; i++) {
        char *kind = strchr(g_strstrip(parts[i]), ' ');

        if (kind == NULL || adj_field_parse(&setup->context, field, parts[i], out, NULL))
            continue;
        notice(setup, noticed, field, kind + 1);
        *kind = '\0';
    }
    g_autofree char *known = g_strjoinv("+", parts);
    return adj_field_parse(&setup->context, field, known, out, NULL);
}

gboolean adj_scenario_substitute(AdjSetup *setup, GHashTable *noticed, const AdjField *field,
                                 const char *text, AdjValue *out)
{
    if (field == &adj_unit_fields[ADJ_UNIT_GUNS])
        return substitute_guns(setup, noticed, field, text, out);
    if (field != &adj_unit_fields[ADJ_UNIT_GRADE] && field != &adj_unit_fields[ADJ_UNIT_WEAPON] &&
        field != &adj_unit_fields[ADJ_UNIT_COVER])
        return FALSE;
    notice(setup, noticed, field, text);
    *out = ADJ_NONE;
    return TRUE;
}
