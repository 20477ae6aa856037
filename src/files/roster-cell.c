#include "files/roster-cell.h"

#include "engine/fields.h"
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

/* A whole number has no decimals, so a mark with exactly three digits after it can only group thousands. */
static char *spell_integer(const char *text)
{
    if (strspn(text, "0123456789") == strlen(text) ||
        !g_regex_match_simple("^[1-9][0-9]{0,2}([,.'’ \\x{a0}\\x{202f}][0-9]{3})+([.,]0{1,2})?$", text, 0, 0))
        return g_strdup(text);

    const char *last_mark = text + strlen(text);
    while (g_ascii_isdigit(last_mark[-1]))
        last_mark--;

    g_autofree char *whole =
        strlen(last_mark) == 3 ? g_strdup(text) : g_strndup(text, (gsize) (last_mark - text));
    return adj_text_squeeze(whole);
}

gboolean adj_roster_cell_parse(const AdjContext *context, const AdjField *field, const char *text,
                               AdjValue *out, GError **error)
{
    g_autofree char *spelled = NULL;

    if (field == &adj_unit_fields[ADJ_UNIT_ARM])
        spelled = spell_arm(field, text);
    else if (field->type == ADJ_TYPE_INTEGER)
        spelled = spell_integer(text);
    return adj_field_parse(context, field, spelled != NULL ? spelled : text, out, error);
}
