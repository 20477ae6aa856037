#include "lookup/findings.h"

#include <glib/gi18n-lib.h>

static const AdjFraction centimetre = {50, 127};

AdjFraction adj_measure_inches(AdjFraction number, AdjMeasure measure)
{
    return measure == ADJ_CENTIMETRES ? adj_fraction_multiply(number, centimetre) : number;
}

char *adj_length_number(AdjFraction inches, AdjMeasure measure)
{
    if (measure == ADJ_INCHES)
        return adj_fraction_display(inches);

    /* Rounded down, so that a limit that is shown and typed again is still within its band. */
    AdjFraction tenths = adj_fraction_multiply(adj_fraction_divide(inches, centimetre), ADJ_WHOLE(10));
    return adj_fraction_display(adj_fraction(adj_fraction_floor(tenths), 10));
}

char *adj_length_display(AdjFraction inches, AdjMeasure measure)
{
    g_autofree char *number = adj_length_number(inches, measure);
    return g_strdup_printf(measure == ADJ_INCHES ? _("%s″") : _("%s cm"), number);
}

char *adj_length_to_text(AdjFraction inches)
{
    if (inches.den % centimetre.den != 0)
        return adj_fraction_to_text(inches);

    g_autofree char *number = adj_fraction_to_text(adj_fraction_divide(inches, centimetre));
    return g_strconcat(number, "cm", NULL);
}

char *adj_marked(const char *text, AdjSource source)
{
    return g_strconcat(text, source == ADJ_STAND_IN ? ADJ_STAND_IN_MARK : "", NULL);
}

AdjFound adj_find_in_heading(const GPtrArray *terms, const AdjHeading *heading)
{
    return adj_terms_find(terms, adj_translate(heading->label)) | adj_terms_find(terms, heading->also);
}

static const char *source_of(const AdjCell *cell)
{
    if (cell->source == ADJ_SOURCED)
        return cell->citation ? cell->citation : _("The published rules");
    return cell->source == ADJ_USER ? _("Your own") : _("Stand-in°");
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
