/* The one error domain. Every message is translated and names the cause and the place. */
#pragma once

#include <glib.h>

#define ADJ_ERROR (adj_error_quark())

typedef enum {
    ADJ_ERROR_INPUT,     /* an order, a value or a file's content is wrong */
    ADJ_ERROR_FORBIDDEN, /* the rules forbid it; `anyway` would carry it out */
    ADJ_ERROR_ENCODING,  /* a file's bytes are not text in the encoding named */
    ADJ_ERROR_LIMIT,     /* past a stated limit */
    ADJ_ERROR_NEWER,     /* a file of a later format */
    ADJ_ERROR_LOCKED,    /* another program is writing the game */
    ADJ_ERROR_READ,
    ADJ_ERROR_WRITE,
} AdjError;

GQuark adj_error_quark(void);

/* Sets an ADJ_ERROR_INPUT, and returns FALSE. */
gboolean adj_fail(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
