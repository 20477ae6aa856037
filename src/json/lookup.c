#include "json/json.h"

#include "lookup/listing.h"
#include "json/value.h"

static void fill_line(json_t *object, const AdjLookupLine *line)
{
    json_object_set_new(object, "label", adj_json_text(line->label));
    json_object_set_new(object, "value", adj_json_value(NULL, line->value));
    json_object_set_new(object, "source", adj_json_text(adj_source_id(line->source)));
    json_object_set_new(object, "kind", adj_json_text(adj_line_kind_id(line->kind)));
    if (line->detail)
        json_object_set_new(object, "detail", adj_json_text(line->detail));
    if (line->sources)
        json_object_set_new(object, "citation", adj_json_text(line->sources));
    if (line->cell)
        json_object_set_new(object, "chart_value", adj_json_text(line->cell));
}

static void add_values(json_t *values, const AdjLookup *lookup)
{
    if (!lookup->best)
        return;
    json_object_set_new(values, "weapon", adj_json_text(lookup->best->row->name));
    if (!adj_lookup_is_a_shot(lookup))
        return;

    const AdjLookupBand *band = lookup->best->there;
    json_object_set_new(values, "distance", adj_json_value(NULL, lookup->distance));
    json_object_set_new(values, "band", adj_json_text(band ? band->row->name : "out"));
    if (band && band->effect.cell)
        json_object_set_new(values, band->effect.quantity, adj_json_value(NULL, band->effect.cell->value));
}

/* It has the keys of a ruling, so that one script can read both. */
json_t *adj_json_lookup(const AdjLookup *lookup)
{
    g_autoptr(AdjLookupListing) listing = adj_lookup_listing(lookup);
    json_t *object = json_object();

    json_object_set_new(object, "summary", adj_json_text(lookup->summary));
    add_values(adj_json_add_object(object, "values"), lookup);

    json_t *lines = adj_json_add_array(object, "lines");
    for (guint i = 0; i < listing->lines->len; i++)
        fill_line(adj_json_append_object(lines), &g_array_index(listing->lines, AdjLookupLine, i));

    adj_json_add_array(object, "rolls");
    adj_json_add_array(object, "changes");
    adj_json_add_array(object, "warnings");
    json_object_set_new(object, "stand_ins", adj_json_texts(listing->stand_ins));
    return object;
}
