#include "files/roster/cell.h"

#include "engine/order/fields.h"
#include "model/text.h"

/* Squeezed, in the order of AdjArm. */
static const char *const *const arm_spellings[] = {
    (const char *const[]){"i", "inf", "foot", NULL},
    (const char *const[]){"c", "cav", "horse", NULL},
    (const char *const[]){"a", "art", "arty", "battery", "bty", "guns", "horseartillery", NULL},
    (const char *const[]){"l", "ldr", "general", "commander", "officer", "hq", NULL},
    (const char *const[]){"wagon", "wagons", "supply", "supplytrain", "ammunitiontrain", NULL},
};

static char *spell_arm(const AdjField *field, const char *text)
{
    g_autofree char *squeezed = adj_text_squeeze(text);

    for (guint arm = 0; arm < G_N_ELEMENTS(arm_spellings); arm++) {
        if (g_strv_contains(arm_spellings[arm], squeezed))
            return g_strdup(field->choices[arm].id);
    }
    return g_strdup(text);
}

/* A column formatted as numbers makes 101.00 of the label 101. */
static char *spell_label(const char *text)
{
    gsize digits = strspn(text, G_CSET_DIGITS);
    const char *rest = text + digits;
    gboolean only_zeros = (*rest == '.' || *rest == ',') && rest[1 + strspn(rest + 1, "0")] == '\0';

    return digits > 0 && only_zeros && strlen(rest) <= strlen(".00") ? g_strndup(text, digits)
                                                                     : g_strdup(text);
}

gboolean adj_roster_cell_parse(const AdjContext *context, const AdjField *field, const char *text,
                               AdjValue *out, GError **error)
{
    g_autofree char *spelled = NULL;

    if (field == &adj_unit_fields[ADJ_UNIT_ARM])
        spelled = spell_arm(field, text);
    else if (field == &adj_unit_fields[ADJ_UNIT_LABEL])
        spelled = spell_label(text);
    return adj_field_parse(context, field, spelled != NULL ? spelled : text, out, error);
}
