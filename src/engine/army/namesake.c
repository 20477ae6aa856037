#include "engine/army/namesake.h"

#include "model/army.h"
#include "model/text.h"

/* Squeezed. An army's own name is not among them, since two armies of one nation may be kept apart. */
static const char *const sides[] = {
    "union unionarmy unionforces theunion federal federals federalarmy us usa usarmy unitedstates north "
    "northern yankee yankees",
    "confederate confederates confederatearmy confederateforces confederacy theconfederacy confederatestates "
    "confed cs csa csarmy south southern rebel rebels reb rebs",
};

const char *adj_side_meaning(const char *name)
{
    g_autofree char *squeezed = adj_text_squeeze(name);

    if (*squeezed == '\0')
        return adj_intern(name);
    for (guint i = 0; i < G_N_ELEMENTS(sides); i++) {
        if (adj_text_lists(sides[i], squeezed))
            return adj_intern(sides[i]);
    }
    return adj_intern(squeezed);
}

static const AdjRecord *side_meant(const AdjState *state, const char *name)
{
    const char *meaning = adj_side_meaning(name);

    for (const AdjRecord *side = NULL; (side = adj_state_next(state, side, ADJ_WHO_SIDE));) {
        if (adj_side_meaning(adj_record_name(side)) == meaning)
            return side;
    }
    return NULL;
}

const AdjRecord *adj_namesake(const AdjState *state, const AdjRecord *formation, AdjKey parent)
{
    const AdjRecord *above = adj_state_get(state, parent);
    g_autoptr(GPtrArray) peers = g_ptr_array_new();
    const AdjRecord *found = NULL;
    guint count = 0;

    if (parent != ADJ_NO_KEY && above == NULL)
        return NULL;
    adj_state_add_called(state, formation->folded_name, formation->who, peers);
    for (guint i = 0; i < peers->len; i++) {
        const AdjRecord *peer = adj_records_get(peers, i);

        if (adj_record_key(peer, ADJ_PARENT) == parent)
            return peer;
        if (above != NULL && adj_army_is_under(state, peer, above)) {
            found = peer;
            count++;
        }
    }
    if (formation->who == ADJ_WHO_SIDE)
        return side_meant(state, adj_record_name(formation));
    return count == 1 ? found : NULL;
}
