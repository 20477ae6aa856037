/* Cuts a game file into pieces without parsing it, so that damage in one cannot spread to the next. A < in
 * the user's text is escaped, so each one starts a tag. Private to src/files. */
#pragma once

#include "platform/file.h"

typedef enum {
    ADJ_PIECE_BLANK, /* white space, or a comment */
    ADJ_PIECE_ENTRY,
    ADJ_PIECE_TRAVEL, /* an undo or a redo */
    ADJ_PIECE_ASIDE,
    ADJ_PIECE_CLOSING, /* the root's closing tag */
    ADJ_PIECE_OTHER,   /* all that comes before the first entry, or what is left of something spoilt */
} AdjPieceKind;

typedef struct {
    AdjPieceKind kind; /* as it starts */
    const char *text;  /* not terminated, and good until the next piece is read */
    gsize length;
    goffset end; /* in the file */
    int line;
    gboolean is_torn; /* the file ends in the middle of it */
} AdjPiece;

typedef struct AdjPieces AdjPieces;

/* Reads no further than `size`, so that it never meets what a writer adds meanwhile. */
AdjPieces *adj_pieces_new(const AdjFile *file, goffset size);
void adj_pieces_free(AdjPieces *pieces);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjPieces, adj_pieces_free)

/* Each starts where the last ended. One that outgrows the limit on an entry is cut off. */
gboolean adj_pieces_next(AdjPieces *pieces, AdjPiece *piece);
/* Why a read failed; or NULL. */
const GError *adj_pieces_failure(const AdjPieces *pieces);
/* Where the text first stands in the piece, which may hold NULs; or NULL. */
const char *adj_piece_find(const AdjPiece *piece, const char *text);
gboolean adj_piece_holds(const AdjPiece *piece, const char *text);
