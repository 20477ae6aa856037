#include "files/game/pieces.h"

#include "files/game/format.h"

enum { CHUNK_BYTES = 64 * 1024, LONGEST_MARK = 32, LONGEST_PIECE = ADJ_MAX_ELEMENT_BYTES };

struct AdjPieces {
    const AdjFile *file;
    goffset size;
    goffset offset;  /* of the next read */
    GString *buffer; /* ends at `offset` */
    gsize start;     /* of the piece, in the buffer */
    int line;
    GError *failure;
};

AdjPieces *adj_pieces_new(const AdjFile *file, goffset size)
{
    AdjPieces *pieces = g_new(AdjPieces, 1);

    *pieces = (AdjPieces){.file = file, .size = size, .buffer = g_string_new(NULL), .line = 1};
    return pieces;
}

void adj_pieces_free(AdjPieces *pieces)
{
    g_string_free(pieces->buffer, TRUE);
    g_clear_error(&pieces->failure);
    g_free(pieces);
}

const GError *adj_pieces_failure(const AdjPieces *pieces)
{
    return pieces->failure;
}

const char *adj_piece_find(const AdjPiece *piece, const char *text)
{
    gsize length = strlen(text);

    for (gsize at = 0; at + length <= piece->length; at++) {
        if (piece->text[at] == text[0] && memcmp(piece->text + at, text, length) == 0)
            return piece->text + at;
    }
    return NULL;
}

gboolean adj_piece_holds(const AdjPiece *piece, const char *text)
{
    return adj_piece_find(piece, text) != NULL;
}

static void read_more(AdjPieces *pieces)
{
    GString *buffer = g_string_erase(pieces->buffer, 0, (gssize) pieces->start);
    gsize held = buffer->len;
    gsize wanted = (gsize) MIN(pieces->size - pieces->offset, CHUNK_BYTES);

    pieces->start = 0;
    g_string_set_size(buffer, held + wanted);
    gssize got = adj_file_read_at(pieces->file, pieces->offset, buffer->str + held, wanted, &pieces->failure);
    if (got <= 0)
        pieces->size = pieces->offset;
    pieces->offset += MAX(got, 0);
    g_string_truncate(buffer, held + (gsize) MAX(got, 0));
}

/* The text at a place in the piece, with enough after it to tell a tag by; NULL past the end of the file, or
 * of the longest piece. It is good until the next call. */
static const char *text_at(AdjPieces *pieces, gsize at)
{
    while (pieces->start + at + LONGEST_MARK > pieces->buffer->len && pieces->offset < pieces->size)
        read_more(pieces);
    if (at >= LONGEST_PIECE || pieces->start + at >= pieces->buffer->len)
        return NULL;
    return pieces->buffer->str + pieces->start + at;
}

/* Moves `at` to the next such character, or to where text_at() gives out. */
static const char *find(AdjPieces *pieces, gsize *at, char wanted)
{
    for (const char *text; (text = text_at(pieces, *at)) != NULL;) {
        gsize held = MIN(pieces->buffer->len - pieces->start, LONGEST_PIECE) - *at;
        const char *found = memchr(text, wanted, held);

        *at += found != NULL ? (gsize) (found - text) : held;
        if (found != NULL)
            return text_at(pieces, *at);
    }
    return NULL;
}

static inline gboolean is_tag(const char *text, const char *start)
{
    gsize length = strlen(start);

    return text[1] == start[1] && strncmp(text, start, length) == 0 && !g_ascii_isalnum(text[length]);
}

/* With no attributes. */
static gboolean is_bare(const char *text, const char *start)
{
    return is_tag(text, start) && text[strlen(start)] == '>';
}

static AdjPieceKind kind_starting(const char *text)
{
    if (is_tag(text, "<entry"))
        return ADJ_PIECE_ENTRY;
    if (is_tag(text, "<undo") || is_tag(text, "<redo"))
        return ADJ_PIECE_TRAVEL;
    if (is_tag(text, "<aside"))
        return ADJ_PIECE_ASIDE;
    return is_tag(text, "</" ADJ_GAME_ROOT) ? ADJ_PIECE_CLOSING : ADJ_PIECE_OTHER;
}

static gboolean ends_a_piece(const char *text)
{
    return is_tag(text, "</entry") || is_tag(text, "</aside") || is_tag(text, "</undo") ||
           is_tag(text, "</redo") || is_tag(text, "</start");
}

/* Moves `at` from a tag's < to past its >. A tag that never closes stops at the next. */
static gboolean pass_tag(AdjPieces *pieces, gsize *at)
{
    char quote = '\0';

    for (const char *text; (text = text_at(pieces, ++*at)) != NULL && *text != '<';) {
        if (quote == '\0' && *text == '>') {
            ++*at;
            return TRUE;
        }
        if (quote == '\0' && (*text == '"' || *text == '\''))
            quote = *text;
        else if (*text == quote)
            quote = '\0';
    }
    return FALSE;
}

/* The length of the white space or the comment that the piece starts with. */
static gsize measure_blank(AdjPieces *pieces)
{
    const char *text = text_at(pieces, 0);
    gsize at = 0;

    if (strncmp(text, "<!--", strlen("<!--")) != 0) {
        while ((text = text_at(pieces, at)) != NULL && g_ascii_isspace(*text))
            at++;
        return at;
    }
    /* Two hyphens may stand only at a comment's end. */
    at = strlen("<!--");
    while ((text = find(pieces, &at, '-')) != NULL && text[1] != '-')
        at++;
    return text != NULL && text[2] == '>' ? at + strlen("-->") : 0;
}

/* Moves `at` to the piece's end, and says whether it found one. */
static gboolean measure(AdjPieces *pieces, AdjPieceKind kind, gsize *at)
{
    if (kind == ADJ_PIECE_OTHER)
        *at = 1;
    else if (pass_tag(pieces, at) && (kind == ADJ_PIECE_CLOSING || *text_at(pieces, *at - 2) == '/'))
        return TRUE;

    for (const char *text; (text = find(pieces, at, '<')) != NULL; ++*at) {
        /* A closing tag whose slash is spoilt must not pass for the start of another piece. */
        if (text[1] == '<' && (is_bare(text + 1, "<entry") || is_bare(text + 1, "<aside"))) {
            ++*at;
            return pass_tag(pieces, at);
        }
        if (kind_starting(text) != ADJ_PIECE_OTHER)
            return TRUE;
        if (ends_a_piece(text))
            return pass_tag(pieces, at) || text_at(pieces, *at) != NULL;
    }
    return *at >= LONGEST_PIECE;
}

gboolean adj_pieces_next(AdjPieces *pieces, AdjPiece *piece)
{
    if (text_at(pieces, 0) == NULL)
        return FALSE;

    *piece = (AdjPiece){ADJ_PIECE_BLANK, .length = measure_blank(pieces), .line = pieces->line};
    if (piece->length == 0) {
        piece->kind = kind_starting(text_at(pieces, 0));
        piece->is_torn = !measure(pieces, piece->kind, &piece->length);
    }
    piece->text = pieces->buffer->str + pieces->start;
    pieces->start += piece->length;
    piece->end = pieces->offset - (goffset) (pieces->buffer->len - pieces->start);

    const char *end = piece->text + piece->length;
    for (const char *at = piece->text; (at = memchr(at, '\n', (gsize) (end - at))) != NULL; at++)
        pieces->line++;
    return pieces->failure == NULL;
}
