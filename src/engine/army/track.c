#include "engine/army/track.h"

#include <glib/gi18n-lib.h>

const AdjTrackLevel *adj_track_level(const AdjTrack *track, int strength)
{
    for (guint i = 0; i < track->levels->len; i++)
        if (strength >= g_array_index(track->levels, AdjTrackLevel, i).least)
            return &g_array_index(track->levels, AdjTrackLevel, i);
    return NULL;
}

int adj_track_left(const AdjTrack *track)
{
    return track->boxes - track->lost - track->straggling;
}

char *adj_track_describe(const AdjTrack *track)
{
    const AdjTrackLevel *level = adj_track_level(track, adj_track_left(track));
    int to_wreck = track->wrecked_at - track->lost - track->straggling;
    GString *text = g_string_new(NULL);

    g_string_printf(text, _("Loss track: %d of %d left, %d lost, %d straggling."), adj_track_left(track),
                    track->boxes, track->lost, track->straggling);
    if (level) {
        g_string_append_c(text, ' ');
        g_string_append_printf(text, _("Fire level %s, down to a strength of %d."), level->label,
                               level->least);
    }
    if (track->wrecked_at == 0)
        return g_string_free(text, FALSE);
    g_string_append_c(text, ' ');
    if (to_wreck > 0)
        g_string_append_printf(text,
                               g_dngettext(GETTEXT_PACKAGE, "%d more loss wrecks it.",
                                           "%d more losses wreck it.", (gulong) to_wreck),
                               to_wreck);
    else
        g_string_append_printf(text, _("It has reached its wreck limit of %d."), track->wrecked_at);
    return g_string_free(text, FALSE);
}

AdjTrackBox adj_track_box(const AdjTrack *track, int index, int across)
{
    AdjTrackBox box = {
        .strength = track->boxes - index,
        .is_lost = index < track->lost,
        .is_straggling = index >= track->lost && index < track->lost + track->straggling,
        .wrecks = index + 1 == track->wrecked_at,
        .level = adj_track_level(track, track->boxes - index),
    };

    if (box.level && (index % across == 0 || box.level != adj_track_level(track, box.strength + 1)))
        box.run = MIN(box.strength - MAX(box.level->least, 1) + 1, across - index % across);
    return box;
}
