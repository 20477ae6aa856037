/* Drafts outlast the program, in the user's state folder. Each book has its own, of each kind. */
#pragma once

#include "session/charts/drafts.h"

typedef enum { ADJ_DRAFTS_OF_VALUES, ADJ_DRAFTS_OF_PARTS } AdjDraftsKind;

/* What the drafts of the reference's book are kept under. Interned. */
const char *adj_drafts_owner(AdjReference *reference);
/* Puts those that were kept in place of those that are there. */
void adj_drafts_load(GHashTable *drafts, const char *owner, AdjDraftsKind kind);
/* It writes nothing if they are as they were kept. */
gboolean adj_drafts_keep(GHashTable *drafts, const char *owner, AdjDraftsKind kind, GError **error);
