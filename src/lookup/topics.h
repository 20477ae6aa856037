/* Making the topics and notes that a search finds. */
#pragma once

#include "lookup/findings.h"

typedef struct {
    AdjLookup *lookup;
    const AdjContext *context;
    const GPtrArray *terms;
    GPtrArray *topics; /* where what is found goes */
} AdjSearch;

AdjLookupTopic *adj_topic_new(const char *title, const char *help);
/* It takes the topic, and drops one that has no notes. */
void adj_topic_keep(const AdjSearch *search, AdjLookupTopic *topic);
/* It takes the title. */
AdjLookupNote *adj_topic_add_note(AdjLookupTopic *topic, char *title);
/* Gives the note the sources and the place of its cells. */
void adj_note_cite(AdjLookupNote *note, const AdjChart *chart);

/* The book's tables, natural rolls and codes. */
void adj_find_in_book(const AdjSearch *search);
