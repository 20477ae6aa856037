/* Plays the pieces that follow a game's starting state. An entry that is spoilt, or that no longer follows,
 * leaves an empty one in its place, so that later undos, mends and dice count as they did. */
#pragma once

#include "charts/xml.h"
#include "files/game/contents.h"
#include "files/game/pieces.h"

typedef struct {
    AdjGameContents *contents;
    AdjLoadReport *report;
    xmlParserCtxt *parser;
    gboolean is_closed; /* the root's closing tag has been passed */
    guint doubt;        /* the entries up to here lie behind damage that hid an unknown number of steps */
} AdjReplay;

void adj_replay_take(AdjReplay *replay, const AdjPiece *piece);
