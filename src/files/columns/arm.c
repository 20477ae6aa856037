#include "files/columns/arm.h"

#include "model/text.h"

/* More than any name. */
enum { BYTES_SEARCHED = 200 };

gboolean adj_roster_mentions(const char *text, const char *words)
{
    g_autofree char *lower =
        g_strcanon(g_ascii_strdown(text, (gssize) MIN(strlen(text), BYTES_SEARCHED)), G_CSET_a_2_z, ' ');
    g_auto(GStrv) own = g_strsplit(lower, " ", -1);

    for (guint i = 0; own[i] != NULL; i++) {
        if (*own[i] != '\0' && adj_text_lists(words, own[i]))
            return TRUE;
    }
    return FALSE;
}

gboolean adj_roster_is_heavy_artillery(const char *text)
{
    return adj_roster_mentions(text, "heavy hvy") && adj_roster_mentions(text, "artillery arty art");
}

gboolean adj_roster_arm_in(const char *name, AdjArm *arm)
{
    if (adj_roster_mentions(name, "battery bty btry artillery arty"))
        *arm = ADJ_ARTILLERY;
    else if (adj_roster_mentions(name, "cavalry cav mounted dragoons"))
        *arm = ADJ_CAVALRY;
    else
        return FALSE;
    return TRUE;
}
