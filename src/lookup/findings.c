#include "lookup/findings.h"

#include <glib/gi18n-lib.h>

char *adj_marked(const char *text, AdjSource source)
{
    return g_strconcat(text, source == ADJ_STAND_IN ? ADJ_STAND_IN_MARK : "", NULL);
}

AdjFound adj_find_in_heading(const GPtrArray *terms, const AdjHeading *heading)
{
    return adj_terms_find_label(terms, heading->label) | adj_terms_find(terms, heading->also);
}

static const char *source_of(const AdjCell *cell)
{
    if (cell->source == ADJ_SOURCED)
        return cell->citation ? adj_translate(cell->citation) : _("The published rules");
    return cell->source == ADJ_USER ? _("Your own") : _("Stand-in");
}

char *adj_cells_sources(const GPtrArray *cells)
{
    g_autoptr(GPtrArray) sources = g_ptr_array_new_null_terminated(1, NULL, TRUE);

    for (guint i = 0; i < cells->len; i++)
        if (!g_ptr_array_find_with_equal_func(sources, source_of(cells->pdata[i]), g_str_equal, NULL))
            g_ptr_array_add(sources, ADJ_BORROWED(source_of(cells->pdata[i])));
    return sources->len > 0 ? g_strjoinv(" · ", (GStrv) sources->pdata) : NULL;
}

AdjSource adj_cells_source(const GPtrArray *cells)
{
    AdjSource source = ADJ_SOURCED;

    for (guint i = 0; i < cells->len && source != ADJ_STAND_IN; i++) {
        const AdjCell *cell = cells->pdata[i];
        if (cell->source != ADJ_SOURCED)
            source = cell->source;
    }
    return source;
}
