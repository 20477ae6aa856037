#include "lookup/topics.h"

static void note_free(gpointer data)
{
    AdjLookupNote *note = data;

    g_free(note->title);
    g_free(note->value);
    g_free(note->detail);
    g_free(note->sources);
    g_ptr_array_unref(note->cells);
    g_free(note);
}

void adj_lookup_topic_free(gpointer data)
{
    AdjLookupTopic *topic = data;

    g_free(topic->title);
    g_ptr_array_unref(topic->notes);
    g_free(topic);
}

void adj_lookup_group_clear(gpointer data)
{
    g_ptr_array_unref(((AdjLookupGroup *) data)->topics);
}

AdjLookupTopic *adj_topic_new(const char *title, const char *help)
{
    AdjLookupTopic *topic = g_new(AdjLookupTopic, 1);

    *topic = (AdjLookupTopic){g_strdup(title), help, g_ptr_array_new_with_free_func(note_free)};
    return topic;
}

void adj_topic_keep(const AdjSearch *search, AdjLookupTopic *topic)
{
    if (topic->notes->len > 0)
        g_ptr_array_add(search->topics, topic);
    else
        adj_lookup_topic_free(topic);
}

AdjLookupNote *adj_topic_add_note(AdjLookupTopic *topic, char *title)
{
    AdjLookupNote *note = g_new0(AdjLookupNote, 1);

    note->title = title;
    note->cells = g_ptr_array_new();
    g_ptr_array_add(topic->notes, note);
    return note;
}

void adj_note_cite(AdjLookupNote *note, const AdjChart *chart)
{
    note->source = adj_cells_source(note->cells);
    note->sources = adj_cells_sources(note->cells);
    note->place = note->cells->len > 0 ? ((const AdjCell *) note->cells->pdata[0])->id : chart->id;
}
