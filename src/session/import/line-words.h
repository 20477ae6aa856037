/* The lines of a roster as the preview lists them: each beside what became of it, under its sheet's title. */
#pragma once

#include "files/roster/preview.h"

typedef struct {
    guint item;        /* of the ledger */
    gboolean is_title; /* it stands for the whole sheet or file of that item */
} AdjPreviewLine;

typedef struct {
    char *number; /* "" for a title */
    char *name;   /* "Union, row 7" */
    char *text;
    char *outcome; /* "3rd Ohio · Alder · Infantry · 400 men", or why it is left out */
    guint row;     /* of the table, which the umpire can correct; or 0 */
    gboolean is_heading;
    gboolean is_left_out;
    gboolean is_faulty;
    gboolean can_flip;
} AdjLineWords;

/* AdjPreviewLine. They are worded only when they are shown, as there may be very many. `preview` may be NULL.
 */
GArray *adj_preview_lines(const AdjRosterPreview *preview, gboolean only_left_out);
/* A sheet that is left out whole counts as one. */
guint adj_preview_n_left_out(const AdjRosterPreview *preview);

AdjLineWords adj_preview_line(const AdjRosterPreview *preview, AdjPreviewLine line);
void adj_line_words_clear(AdjLineWords *words);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AdjLineWords, adj_line_words_clear)

/* Chooses in `import` to take a line that is left out, or the reverse. FALSE if there is no such choice. */
gboolean adj_preview_flip_line(const AdjRosterPreview *preview, AdjImport *import, AdjPreviewLine line);
