#include "session/order/ranges.h"

#include <glib/gi18n-lib.h>

#include "engine/wording.h"

/* How finely a click measures. */
static const AdjFraction steps[] = {
    [ADJ_INCHES] = {1, 4}, [ADJ_CENTIMETRES] = {1, 2}, [ADJ_HEXES] = {1, 1}, [ADJ_SQUARES] = {1, 1}};

static void clear_band(gpointer data)
{
    AdjRangeBand *band = data;

    g_free(band->name);
    g_free(band->limit_text);
}

static const AdjRangeBand *band_at(const AdjRanges *ranges, guint index)
{
    return &g_array_index(ranges->bands, AdjRangeBand, index);
}

static GArray *word_bands(const AdjContext *context, const AdjRuler *ruler, AdjMeasure measure)
{
    GArray *bands = g_array_new(FALSE, FALSE, sizeof(AdjRangeBand));
    double start = 0;

    g_array_set_clear_func(bands, clear_band);
    for (guint i = 0; i < ruler->bands->len; i++) {
        const AdjRulerBand *given = &g_array_index(ruler->bands, AdjRulerBand, i);
        double end = adj_fraction_to_double(given->limit);
        AdjRangeBand band = {adj_word_value(context, given->band), .limit = given->limit, .start = start,
                             .length = end - start};

        if (adj_label_has_length(band.name, band.limit, measure))
            band.limit_text = g_strdup("");
        else
            band.limit_text = adj_length_display(band.limit, measure);
        g_array_append_val(bands, band);
        start = end;
    }
    return bands;
}

static void mark(AdjRanges *ranges, AdjFraction distance)
{
    for (ranges->marked = 0; ranges->marked < ranges->bands->len; ranges->marked++) {
        const AdjRangeBand *band = band_at(ranges, ranges->marked);
        /* On a grid the mark is in the middle of its hex or square. */
        double into =
            adj_fraction_to_double(distance) - band->start - (adj_measure_is_grid(ranges->measure) ? 0.5 : 0);

        if (adj_fraction_compare(distance, band->limit) <= 0) {
            ranges->into = band->length > 0 ? into / band->length : 1;
            return;
        }
    }
}

/* The band that holds the distance is named in the working. */
static char *describe(const AdjRanges *ranges)
{
    GString *words = g_string_new(NULL);

    for (guint i = 0; i < ranges->bands->len; i++) {
        const AdjRangeBand *band = band_at(ranges, i);

        if (band->limit_text[0] != '\0')
            g_string_append_printf(words, _("%s to %s"), band->name, band->limit_text);
        else
            g_string_append(words, band->name);
        g_string_append_c(words, '\n');
    }
    return g_string_free(words, FALSE);
}

AdjRanges *adj_ranges_new(const AdjContext *context, const AdjRuler *ruler)
{
    AdjRanges *ranges = g_new0(AdjRanges, 1);
    AdjMeasure measure = adj_measure_shown(context->charts->measure);
    g_autofree char *weapon = adj_word_value(context, ruler->weapon);

    ranges->bands = word_bands(context, ruler, measure);
    ranges->measure = measure;
    ranges->has_distance = ruler->distance.type != ADJ_VALUE_NONE;
    ranges->marked = ranges->bands->len;
    if (ranges->has_distance)
        mark(ranges, adj_value_number(ruler->distance));
    ranges->tip = g_strdup_printf(_("Ranges for %s. Click to set the distance."), weapon);
    ranges->description = describe(ranges);
    return ranges;
}

void adj_ranges_free(AdjRanges *ranges)
{
    g_array_unref(ranges->bands);
    g_free(ranges->tip);
    g_free(ranges->description);
    g_free(ranges);
}

char *adj_ranges_distance_at(const AdjRanges *ranges, double along)
{
    double place = CLAMP(along, 0, 1) * ranges->bands->len;
    guint index = MIN((guint) place, ranges->bands->len - 1);
    const AdjRangeBand *band = band_at(ranges, index);
    double length = band->start + (place - index) * band->length;
    AdjFraction step = adj_measure_length(steps[ranges->measure], ranges->measure);
    double one_step = adj_fraction_to_double(step);
    /* On a grid each hex or square has an equal share of its band. */
    gint64 count = (gint64) (length / one_step + (adj_measure_is_grid(ranges->measure) ? 1 : 0.5));
    AdjFraction start = index > 0 ? band_at(ranges, index - 1)->limit : ADJ_WHOLE(0);
    /* Rounding must not carry the distance out of the band that was clicked. */
    gint64 least = adj_fraction_floor(adj_fraction_divide(start, step)) + 1;
    AdjFraction distance = adj_fraction_multiply(adj_fraction(MAX(count, least), 1), step);

    if (adj_fraction_compare(distance, band->limit) > 0)
        distance = band->limit;
    return adj_length_to_text(distance, ranges->measure);
}
