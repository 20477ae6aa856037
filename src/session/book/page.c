#include <glib/gi18n-lib.h>

#include "charts/book/sentences.h"
#include "model/text.h"
#include "session/book/page-private.h"
#include "session/book/table-grammars.h"
#include "session/charts/places.h"

const char *adj_book_id(const char *first, const char *second)
{
    g_autofree char *id = g_strjoin(".", first, second, NULL);

    return adj_intern(id);
}

const char *adj_book_id_after(const char *id, const char *first)
{
    return g_str_has_prefix(id, first) && id[strlen(first)] == '.' ? id + strlen(first) + 1 : NULL;
}

static void list_page(GArray *pages, const char *id, const char *label)
{
    AdjChartWord page = {adj_intern(id), adj_intern(label)};

    for (guint i = 0; i < pages->len; i++)
        if (g_array_index(pages, AdjChartWord, i).word == page.word)
            return;
    g_array_append_val(pages, page);
}

GArray *adj_book_pages_list(const AdjCharts *charts)
{
    GArray *pages = g_array_new(FALSE, FALSE, sizeof(AdjChartWord));

    for (guint i = 0; i < charts->book->moments->len; i++) {
        const AdjMoment *moment = charts->book->moments->pdata[i];

        list_page(pages, adj_book_id(ADJ_PAGE_PROCEDURE, moment->procedure),
                  adj_procedure_title(moment->procedure));
    }
    if (pages->len == 0)
        return pages;
    list_page(pages, ADJ_TABLES, _("All tables"));
    list_page(pages, ADJ_CODES, _("Result codes"));
    list_page(pages, ADJ_COUNTS, _("Counts"));
    list_page(pages, ADJ_MARKS, _("Marks"));
    return pages;
}

static const char *find_listed(const AdjCharts *charts, const char *id)
{
    g_autoptr(GArray) pages = adj_book_pages_list(charts);

    for (guint i = 0; i < pages->len; i++)
        if (g_str_equal(g_array_index(pages, AdjChartWord, i).word, id))
            return g_array_index(pages, AdjChartWord, i).word;
    return NULL;
}

static const char *page_for_row(const AdjCharts *charts, const AdjHeading *row)
{
    const char *chart = row->chart->id;

    if (g_str_equal(chart, ADJ_MOMENTS))
        return adj_book_id(ADJ_PAGE_PROCEDURE, adj_book_moment(charts, row->name)->procedure);
    if (g_str_equal(chart, ADJ_NATURALS))
        return adj_book_page_for(charts, adj_book_id(ADJ_TABLES, adj_cell_text(adj_row_cell(row, "table"))));
    if (g_str_equal(chart, ADJ_TABLES) || g_str_equal(chart, ADJ_CODES))
        return adj_book_id(chart, row->id);
    return find_listed(charts, chart);
}

const char *adj_book_page_for(const AdjCharts *charts, const char *id)
{
    g_auto(GStrv) parts = g_strsplit(id, ".", 3);
    const AdjChart *chart = adj_charts_get(charts, parts[0]);

    if (adj_book_id_after(id, ADJ_PAGE_NEW_TABLE))
        return g_str_equal(parts[1], "-") || adj_book_moment(charts, parts[1]) ? adj_intern(id) : NULL;
    if (!chart || !adj_chart_lists_parts(chart))
        return find_listed(charts, id);

    const AdjHeading *row = adj_live_heading(chart, ADJ_ROWS, parts[1]);
    const char *page = row ? page_for_row(charts, row) : find_listed(charts, chart->id);
    return page ? page : find_listed(charts, ADJ_TABLES);
}

const AdjBookTable *adj_book_page_table(const AdjCharts *charts, const char *page)
{
    const AdjHeading *row =
        adj_live_heading(adj_charts_get(charts, ADJ_TABLES), ADJ_ROWS, adj_book_id_after(page, ADJ_TABLES));

    return row ? adj_book_table(charts, row->name) : NULL;
}

const char *adj_book_page_listed(const AdjCharts *charts, const char *page)
{
    const AdjBookTable *table = adj_book_page_table(charts, page);
    const char *wanted = adj_book_id_after(page, ADJ_PAGE_NEW_TABLE);
    const AdjMoment *moment = wanted ? adj_book_moment(charts, wanted) : NULL;

    if (table)
        moment = table->moment;
    if (moment)
        return adj_book_id(ADJ_PAGE_PROCEDURE, moment->procedure);
    if (table || wanted)
        return adj_intern(ADJ_TABLES);
    return adj_intern(adj_book_id_after(page, ADJ_CODES) ? ADJ_CODES : page);
}

gboolean adj_book_page_has_draft(const AdjCharts *charts, GHashTable *drafts, const char *listed)
{
    GHashTableIter iter;
    gpointer field;

    for (g_hash_table_iter_init(&iter, drafts); g_hash_table_iter_next(&iter, &field, NULL);) {
        const char *page = adj_book_page_for(charts, field);

        if (page && g_str_equal(adj_book_page_listed(charts, page), listed))
            return TRUE;
    }
    return FALSE;
}

gboolean adj_book_wants_code(const AdjCharts *charts, const char *id, const char *text)
{
    AdjEditorPlace place;
    AdjFraction number;

    return adj_chart_place_find(charts, id, &place) && place.row && place.column &&
           place.row->chart->takes_codes && !adj_fraction_parse(text, &number) &&
           !adj_book_code(charts, text);
}

const AdjBookTable *adj_book_table_using(const AdjCharts *charts, const AdjChart *chart)
{
    for (guint i = 0; i < charts->book->tables->len; i++) {
        const AdjBookTable *table = charts->book->tables->pdata[i];

        if (table->results == chart || table->modifiers == chart)
            return table;
    }
    return NULL;
}

static char *word_bearing(const AdjBookTable *table)
{
    const char *name = adj_translate(table->row->label);

    switch (table->reading) {
    case ADJ_READ_BEAT:
        return g_strdup_printf(
            _("In “%s”, the value is added to the number to beat, so a plus makes it harder."), name);
    case ADJ_READ_WITHIN:
    case ADJ_READ_PERCENT:
        return g_strdup_printf(
            _("In “%s”, the value is added to the most that may be rolled, so a plus makes it easier."),
            name);
    case ADJ_READ_POOL:
        return g_strdup_printf(_("In “%s”, the value is added to each die."), name);
    case ADJ_READ_LOWER:
        return g_strdup_printf(_("In “%s”, the value is taken off the roll."), name);
    default:
        return g_strdup_printf(_("In “%s”, the value is added to the roll."), name);
    }
}

char *adj_book_modifier_bearing(const AdjCharts *charts, const AdjChart *modifiers)
{
    const AdjBookTable *table = adj_book_table_using(charts, modifiers);
    if (table)
        return word_bearing(table);
    if (modifiers->columns->len == 0)
        return NULL;

    const AdjHeading *column = modifiers->columns->pdata[0];
    g_autofree char *heading = g_strdup_printf(_("The value goes under “%s”."), adj_translate(column->label));
    return g_strjoin(" ", heading, adj_translate(modifiers->help), NULL);
}

static void item_free(gpointer data)
{
    AdjPageItem *item = data;

    g_free(item->id);
    g_free(item->title);
    g_free(item->source);
    g_free(item->text);
    g_free(item->value);
    g_free(item->refusal);
    g_array_unref(item->buttons);
    g_free(item);
}

AdjPageItem *adj_page_add(AdjPageMaker *maker, AdjPageItemKind kind, const char *id, const char *title,
                          const char *text)
{
    AdjPageItem *item = g_new(AdjPageItem, 1);

    *item = (AdjPageItem){.kind = kind,
                          .id = g_strdup(id),
                          .title = g_strdup(title),
                          .text = g_strdup(text),
                          .buttons = g_array_new(FALSE, FALSE, sizeof(AdjPageButton))};
    g_ptr_array_add(maker->page->items, item);
    return item;
}

void adj_page_add_button(AdjPageItem *item, AdjButtonVerb verb, const char *target, const char *label)
{
    AdjPageButton button = {verb, adj_intern(target), adj_intern(label)};

    g_array_append_val(item->buttons, button);
}

static void offer_tables_rolled(const AdjCharts *charts, AdjPageItem *item)
{
    g_autoptr(GArray) effects = adj_effects_parse(charts, item->value, NULL);

    for (guint i = 0; effects && i < effects->len; i++) {
        const AdjEffect *effect = &g_array_index(effects, AdjEffect, i);
        if (effect->kind != ADJ_EFFECT_ROLL)
            continue;

        const AdjHeading *row = adj_book_table(charts, effect->name)->row;
        g_autofree char *label = g_strdup_printf(_("Open “%s”"), adj_translate(row->label));
        adj_page_add_button(item, ADJ_BUTTON_OPEN, adj_book_id(ADJ_TABLES, row->id), label);
    }
}

AdjPageItem *adj_page_add_field(AdjPageMaker *maker, const char *id, const char *title,
                                const AdjGrammar *grammar, const char *value)
{
    AdjPageItem *item = adj_page_add(maker, ADJ_ITEM_FIELD, id, title, NULL);
    const AdjDraft *draft = g_hash_table_lookup(maker->drafts, id);

    item->grammar = grammar;
    item->value = g_strdup(draft ? draft->text : value);
    if (grammar == &adj_effects_grammar || grammar == &adj_meaning_grammar)
        offer_tables_rolled(maker->charts, item);
    if (draft && draft->reason) {
        item->refusal = g_strdup_printf(_("! A draft, not in force yet. %s"), draft->reason);
        adj_page_add_button(item, ADJ_BUTTON_DROP_DRAFT, id, _("Drop the Draft"));
    }
    return item;
}

static const char *part_id(const AdjHeading *row, const char *key)
{
    return adj_book_id(adj_book_id(row->chart->id, row->id), key);
}

char *adj_page_part_value(const AdjPageMaker *maker, const AdjHeading *row, const char *key)
{
    const AdjDraft *draft = g_hash_table_lookup(maker->drafts, part_id(row, key));

    if (draft)
        return g_strdup(draft->text);
    if (g_str_equal(key, "label"))
        return adj_heading_title(row);
    if (g_str_equal(key, "when"))
        return g_strdup(row->when && *row->when ? row->when : "-");
    return adj_cell_to_text(adj_row_cell(row, key));
}

AdjPageItem *adj_page_add_part_field(AdjPageMaker *maker, const AdjHeading *row, const char *key,
                                     const char *title, const AdjGrammar *grammar)
{
    g_autofree char *value = adj_page_part_value(maker, row, key);

    return adj_page_add_field(maker, part_id(row, key), title, grammar, value);
}

static void add_maker(AdjPageMaker *maker, const char *chart, const char *title)
{
    AdjPageItem *item =
        adj_page_add_field(maker, adj_book_id(ADJ_FIELD_NEW_PART, chart), title, &adj_name_grammar, NULL);

    item->text = g_strdup(_("Type it, and press Enter."));
}

static void make_tables(AdjPageMaker *maker)
{
    AdjPageItem *title =
        adj_page_add(maker, ADJ_ITEM_TITLE, "title", _("All tables"),
                     _("A table is played at a moment of a procedure, or when an order or another table "
                       "calls for it."));

    adj_page_add_button(title, ADJ_BUTTON_OPEN, adj_book_id(ADJ_PAGE_NEW_TABLE, "-"), _("Add a Table"));
    for (guint i = 0; i < maker->charts->book->tables->len; i++)
        adj_page_add_table_card(maker, maker->charts->book->tables->pdata[i]);
}

static void make_codes(AdjPageMaker *maker)
{
    adj_page_add(maker, ADJ_ITEM_TITLE, "title", _("Result codes"),
                 _("A table’s results can hold your book’s own codes, such as 2M or R. Say here what each "
                   "one does."));
    add_maker(maker, ADJ_CODES, _("New code"));
    for (guint i = 0; i < maker->charts->book->codes->len; i++) {
        const AdjCode *code = maker->charts->book->codes->pdata[i];
        const char *id = adj_book_id(ADJ_CODES, code->row->id);
        g_autofree char *effects = adj_effects_sentence(maker->charts, code->effects, NULL);
        AdjPageItem *card = adj_page_add(maker, ADJ_ITEM_CARD, id, code->row->label, effects);

        if (adj_drafts_any(maker->drafts, id))
            card->source = g_strdup(_("! Has a draft"));
        adj_page_add_button(card, ADJ_BUTTON_OPEN, id, _("Change"));
    }
}

static void make_code(AdjPageMaker *maker, const AdjHeading *row)
{
    g_autofree char *title = g_strdup_printf(_("The code %s"), row->label);

    adj_page_add(maker, ADJ_ITEM_TITLE, "title", title, _("It means the same in every table."));
    adj_page_add_part_field(maker, row, "effects", _("It means"), &adj_effects_grammar);
    adj_page_add_part_field(maker, row, "label", _("It is written"), &adj_name_grammar);
    add_maker(maker, ADJ_CODES, _("Next new code"));
    adj_page_add_button(adj_page_add(maker, ADJ_ITEM_BUTTONS, "end", NULL, NULL), ADJ_BUTTON_REMOVE,
                        adj_book_id(ADJ_CODES, row->id), _("Remove This Code"));
}

static void add_names(AdjPageMaker *maker, const char *chart, const char *title)
{
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(adj_charts_get(maker->charts, chart), row));)
        adj_page_add_button(adj_page_add_part_field(maker, row, "label", title, &adj_name_grammar),
                            ADJ_BUTTON_REMOVE, adj_book_id(chart, row->id), _("Remove"));
}

static void make_counts(AdjPageMaker *maker)
{
    adj_page_add(maker, ADJ_ITEM_TITLE, "title", _("Counts"),
                 _("A count is a number that each unit keeps, such as prisoners or fatigue. Effects add to "
                   "it, and conditions and modifiers can use it."));
    add_maker(maker, ADJ_COUNTS, _("New count"));
    add_names(maker, ADJ_COUNTS, _("Count"));
}

static void make_marks(AdjPageMaker *maker)
{
    adj_page_add(maker, ADJ_ITEM_TITLE, "title", _("Marks"),
                 _("A mark is a word that a unit carries for a time, such as pinned. An effect gives it, and "
                   "conditions can test it."));
    add_maker(maker, ADJ_MARKS, _("New mark"));
    add_names(maker, ADJ_MARKS, _("Mark"));
}

AdjBookPage *adj_book_page_new(const AdjContext *context, GHashTable *drafts, const char *page)
{
    AdjPageMaker maker = {g_new0(AdjBookPage, 1), context, context->charts, drafts};
    const AdjBookTable *table = adj_book_page_table(context->charts, page);
    const char *code = adj_book_id_after(page, ADJ_CODES);

    maker.page->items = g_ptr_array_new_with_free_func(item_free);
    if (table)
        adj_page_make_table(&maker, table);
    else if (code)
        make_code(&maker, adj_live_heading(adj_charts_get(context->charts, ADJ_CODES), ADJ_ROWS, code));
    else if (adj_book_id_after(page, ADJ_PAGE_PROCEDURE))
        adj_page_make_procedure(&maker, adj_book_id_after(page, ADJ_PAGE_PROCEDURE));
    else if (adj_book_id_after(page, ADJ_PAGE_NEW_TABLE))
        adj_page_make_new_table(&maker, adj_book_id_after(page, ADJ_PAGE_NEW_TABLE));
    else if (g_str_equal(page, ADJ_CODES))
        make_codes(&maker);
    else if (g_str_equal(page, ADJ_COUNTS))
        make_counts(&maker);
    else if (g_str_equal(page, ADJ_MARKS))
        make_marks(&maker);
    else
        make_tables(&maker);
    return maker.page;
}

void adj_book_page_free(AdjBookPage *page)
{
    g_ptr_array_unref(page->items);
    g_free(page);
}
