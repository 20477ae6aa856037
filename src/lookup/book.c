/* What a search finds in the book: its tables, natural rolls and codes, and what it makes of a range band. */
#include <glib/gi18n-lib.h>

#include "charts/book/sentences.h"
#include "engine/book/layout.h"
#include "engine/book/play.h"
#include "engine/book/reach.h"
#include "lookup/conditions.h"
#include "lookup/tables.h"
#include "lookup/topics.h"

static void rest_on(AdjLookupNote *note, const AdjHeading *part, const char *column)
{
    const AdjCell *cell = adj_row_cell(part, column);

    if (cell->id)
        g_ptr_array_add(note->cells, ADJ_BORROWED(cell));
    adj_note_cite(note, part->chart);
}

static void add_code(AdjLookupTopic *topic, const AdjCharts *charts, const AdjCode *code)
{
    AdjLookupNote *note = adj_topic_add_note(topic, g_strdup(code->row->label));

    note->detail = adj_code_description(charts, code);
    rest_on(note, code->row, "effects");
}

gboolean adj_find_code(AdjLookup *lookup, const AdjContext *context, const char *text)
{
    const GPtrArray *codes = context->charts->book->codes;
    g_autofree char *typed = g_strstrip(g_strdup(text));
    AdjLookupTopic *topic = adj_topic_new(_("Result codes"), NULL);

    for (guint i = 0; i < codes->len; i++) {
        const AdjCode *code = codes->pdata[i];
        if (g_ascii_strcasecmp(code->row->label, typed) == 0)
            add_code(topic, context->charts, code);
    }
    adj_topic_keep(&(AdjSearch){lookup, context, .topics = lookup->topics}, topic);
    return lookup->topics->len > 0;
}

static AdjFound find_in_table(const AdjSearch *search, const AdjBookTable *table)
{
    return adj_find_in_heading(search->terms, table->row) |
           adj_terms_find_label(search->terms, table->moment ? table->moment->row->label : NULL);
}

static void find_tables(const AdjSearch *search)
{
    const AdjCharts *charts = search->context->charts;
    AdjLookupTopic *topic = adj_topic_new(_("Tables"), NULL);
    /* Translators: words that find a book's tables in Lookup. */
    AdjFound by_title = adj_terms_find_label(search->terms, N_("tables steps"));

    for (guint i = 0; i < charts->book->tables->len; i++) {
        const AdjBookTable *table = charts->book->tables->pdata[i];
        g_autofree char *occasion = adj_table_occasion(table);
        g_autofree char *description = adj_table_description(search->context, table);
        /* One of ours would crowd out its own charts, so it is found only by being asked for. */
        gboolean is_a_step = table->moment && table->moment->kind == ADJ_MOMENT_STEP;
        gboolean is_plain = is_a_step && adj_table_is_as_shipped(charts, table);
        AdjFound found = by_title | find_in_table(search, table) |
                         (is_plain ? 0 : adj_terms_find(search->terms, description));
        if (!adj_table_is_played(table) || !adj_terms_all(search->terms, found) || (is_plain && !by_title))
            continue;

        AdjLookupNote *note = adj_topic_add_note(topic, g_strdup(adj_translate(table->row->label)));
        note->detail = g_strdup_printf(C_("moment, how a table is played", "%s. %s"), occasion, description);
        rest_on(note, table->row, "reading");
    }
    adj_topic_keep(search, topic);
}

static void find_naturals_of(const AdjSearch *search, const AdjBookTable *table, AdjLookupTopic *topic)
{
    const AdjCharts *charts = search->context->charts;
    /* Translators: words that find natural rolls in Lookup. */
    AdjFound by_title = adj_terms_find_label(search->terms, N_("naturals rolls doubles"));

    for (guint i = 0; i < table->naturals->len; i++) {
        const AdjBookNatural *natural = &g_array_index(table->naturals, AdjBookNatural, i);
        g_autofree char *shows = adj_book_natural_title(natural);
        g_autofree char *effects = adj_natural_description(charts, table, natural);
        AdjFound found = by_title | find_in_table(search, table) | adj_terms_find(search->terms, shows) |
                         adj_terms_find(search->terms, effects);
        if (!adj_natural_is_played(charts, natural) || !adj_terms_all(search->terms, found))
            continue;

        AdjLookupNote *note =
            adj_topic_add_note(topic, g_strdup_printf(C_("table, natural roll", "%s: %s"),
                                                      adj_translate(table->row->label), shows));
        note->detail = g_steal_pointer(&effects);
        rest_on(note, natural->row, "effects");
    }
}

static void find_naturals(const AdjSearch *search)
{
    const AdjCharts *charts = search->context->charts;
    AdjLookupTopic *topic = adj_topic_new(_("Natural rolls"), NULL);

    for (guint i = 0; i < charts->book->tables->len; i++)
        if (adj_table_is_played(charts->book->tables->pdata[i]))
            find_naturals_of(search, charts->book->tables->pdata[i], topic);
    adj_topic_keep(search, topic);
}

static void find_codes(const AdjSearch *search)
{
    const AdjCharts *charts = search->context->charts;
    AdjLookupTopic *topic = adj_topic_new(_("Result codes"), NULL);
    AdjFound by_title = adj_terms_find_label(search->terms, N_("Result codes"));

    for (guint i = 0; i < charts->book->codes->len; i++) {
        const AdjCode *code = charts->book->codes->pdata[i];
        g_autofree char *effects = adj_effects_sentence(charts, code->effects, NULL);
        if (adj_terms_all(search->terms,
                          by_title | (code->row->model ? adj_terms_find(search->terms, effects) : 0)))
            add_code(topic, charts, code);
    }
    adj_topic_keep(search, topic);
}

void adj_find_in_book(const AdjSearch *search)
{
    find_tables(search);
    find_naturals(search);
    find_codes(search);
}

/* ---- Range bands ---- */

static gboolean is_read_by(const AdjBookTable *table, const AdjChart *words)
{
    return table->read_by[ADJ_ROWS].words == words || table->read_by[ADJ_COLUMNS].words == words;
}

/* The number that the table gives for the band, if it gives one. */
static AdjBandEffect number_for_band(const AdjScene *scene, const AdjBookTable *table, const AdjChart *bands)
{
    AdjLayout layout = adj_lay_out(NULL, scene, table, TRUE);
    const AdjCell *cell = is_read_by(table, bands) && table->dice ? adj_layout_number_cell(&layout) : NULL;
    if (!cell || cell->value.type != ADJ_VALUE_NUMBER)
        return (AdjBandEffect){0};

    g_autofree char *number = adj_fraction_display(cell->value.number);
    g_autofree char *dice = adj_dice_to_text(table->dice->dice);
    AdjBandEffect effect = {"needs", .cell = cell};
    if (table->reading == ADJ_READ_POOL)
        effect.text = g_strdup_printf(_("each %s hits on %s"), dice, number);
    else if (table->reading == ADJ_READ_PERCENT)
        effect.text = g_strdup_printf(_("%s%%"), number);
    else if (table->reading == ADJ_READ_BEAT)
        effect.text = g_strdup_printf(_("%s over %s"), dice, number);
    else
        effect.text = g_strdup_printf(_("%s up to %s"), dice, number);
    return effect;
}

/* It is for ordinary troops with that weapon, who fire at infantry in the open. */
AdjBandEffect adj_band_effect(const AdjContext *context, const AdjHeading *weapon, const AdjHeading *band)
{
    const AdjCharts *charts = context->charts;
    AdjBandEffect own = context->system->band_effect ? context->system->band_effect(charts, weapon, band)
                                                     : (AdjBandEffect){0};
    if (!own.amount)
        return own;

    AdjSubject target = {0};
    AdjSubject firer = {0};
    adj_subject_tag(&target, charts, "infantry", TRUE);
    adj_subject_tag(&firer, charts, g_str_equal(weapon->chart->id, "guns") ? "artillery" : "infantry", TRUE);
    adj_subject_tag(&firer, charts, weapon->name, TRUE);
    AdjScene scene = {charts, .cast = {{.subject = &target}, {.subject = &firer}},
                      .amounts = {{band->chart->id, .value = band->term}}};
    const AdjBookTable *table = adj_book_step(&scene, "fire-roll");
    if (!table || adj_table_reads(table, own.amount))
        return own;
    g_free(own.text);
    return number_for_band(&scene, table, band->chart);
}
