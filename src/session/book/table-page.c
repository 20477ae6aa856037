/* A table's form. It asks only what the answers so far call for, but never hides a field that holds anything.
 */
#include <glib/gi18n-lib.h>

#include "charts/titles.h"
#include "model/text.h"
#include "session/book/page-private.h"
#include "session/book/table-grammars.h"

/* Whether the field holds one of the words, as a draft or in force. */
static gboolean holds(const AdjPageMaker *maker, const AdjBookTable *table, const char *key,
                      const char *words)
{
    g_autofree char *value = adj_page_part_value(maker, table->row, key);

    return adj_text_lists(words, value);
}

static AdjPageItem *ask(AdjPageMaker *maker, const AdjBookTable *table, const char *key, const char *title,
                        const AdjGrammar *grammar)
{
    return adj_page_add_part_field(maker, table->row, key, title, grammar);
}

static gboolean is_asked(const AdjPageMaker *maker, const AdjBookTable *table, const char *key,
                         gboolean is_needed)
{
    return is_needed || !holds(maker, table, key, "-");
}

static void ask_when(AdjPageMaker *maker, const AdjBookTable *table)
{
    if (table->is_his) {
        ask(maker, table, "label", _("Name"), &adj_name_grammar);
        ask(maker, table, "moment", _("Played at"), &adj_moment_grammar);
    }
    if ((table->moment && table->moment->kind == ADJ_MOMENT_AFTER) || !holds(maker, table, "for", "- unit"))
        ask(maker, table, "for", _("Played for"), &adj_for_grammar);
    ask(maker, table, "when", _("Conditions"), &adj_conditions_grammar);
}

static void ask_roll(AdjPageMaker *maker, const AdjBookTable *table)
{
    gboolean has_dice = !holds(maker, table, "dice", "-");
    gboolean is_test = holds(maker, table, "reading", "beat within");

    adj_page_add(maker, ADJ_ITEM_SECTION, "roll", _("The roll"), NULL);
    ask(maker, table, "dice", _("Dice"), &adj_dice_grammar);
    if (is_asked(maker, table, "times", has_dice))
        ask(maker, table, "times", _("How many"), &adj_times_grammar);
    if (has_dice || !holds(maker, table, "reading", "- total"))
        ask(maker, table, "reading", _("Read as"), &adj_reading_grammar);
    if (is_asked(maker, table, "against", is_test || holds(maker, table, "reading", "pool percent")))
        ask(maker, table, "against", _("Number needed"), &adj_against_grammar);

    /* A step brings modifiers of its own, which "Modifiers: None" would seem to deny. */
    gboolean is_step = table->moment && table->moment->kind == ADJ_MOMENT_STEP;
    AdjPageItem *modifiers = ask(maker, table, "modifiers", is_step ? _("Further modifiers") : _("Modifiers"),
                                 &adj_modifiers_grammar);
    if (table->modifiers)
        adj_page_add_button(modifiers, ADJ_BUTTON_OPEN, table->modifiers->id, _("Open the Modifiers"));
    if (is_asked(maker, table, "passes", is_test || !has_dice))
        ask(maker, table, "passes", has_dice ? _("If it passes") : _("What happens"), &adj_effects_grammar);
    if (is_asked(maker, table, "fails", is_test))
        ask(maker, table, "fails", _("If it fails"), &adj_effects_grammar);
}

static void ask_column(AdjPageMaker *maker, const AdjHeading *column)
{
    g_autofree char *name = adj_heading_title(column);
    g_autofree char *title = g_strdup_printf(_("In “%s” it means"), name);
    AdjPageItem *item =
        adj_page_add_field(maker, adj_book_id(adj_book_id(column->chart->id, "means"), column->id), title,
                           &adj_meaning_grammar, column->means);

    adj_page_add_button(item, ADJ_BUTTON_REMOVE_COLUMN, adj_book_id(column->chart->id, column->id),
                        _("Remove This Column"));
}

static void ask_columns(AdjPageMaker *maker, const AdjBookTable *table)
{
    AdjReadByKind across = table->read_by[ADJ_COLUMNS].kind;
    g_autoptr(GPtrArray) columns = adj_chart_in_force(table->results, ADJ_COLUMNS);

    for (guint i = 0; i < columns->len; i++)
        if (across == ADJ_BY_ALL || ((const AdjHeading *) columns->pdata[i])->means)
            ask_column(maker, columns->pdata[i]);
    if (across != ADJ_BY_NOTHING && across != ADJ_BY_ALL)
        return;

    AdjPageItem *item = adj_page_add_field(maker, adj_book_id(ADJ_FIELD_NEW_COLUMN, table->row->name),
                                           _("New column"), &adj_name_grammar, NULL);
    item->text =
        g_strdup(_("For numbers with effects of their own, such as prisoners. Type its name, and press "
                   "Enter."));
}

static void ask_results(AdjPageMaker *maker, const AdjBookTable *table)
{
    adj_page_add(maker, ADJ_ITEM_SECTION, "results", _("The results"), NULL);

    AdjPageItem *results = ask(maker, table, "results", _("Chart"), &adj_results_grammar);
    if (table->results)
        adj_page_add_button(results, ADJ_BUTTON_OPEN, table->results->id, _("Open the Results"));
    if (is_asked(maker, table, "down", table->results != NULL))
        ask(maker, table, "down", _("Rows are read by"), &adj_down_grammar);
    if (is_asked(maker, table, "across", table->results != NULL))
        ask(maker, table, "across", _("Columns are read by"), &adj_across_grammar);
    ask(maker, table, "means",
        holds(maker, table, "reading", "pool percent") ? _("The number of successes means")
                                                       : _("A number means"),
        &adj_meaning_grammar);
    if (table->results)
        ask_columns(maker, table);
}

static void ask_naturals(AdjPageMaker *maker, const AdjBookTable *table)
{
    adj_page_add(maker, ADJ_ITEM_SECTION, "naturals", _("Natural rolls"),
                 _("What the dice themselves show, before any modifier."));
    for (guint i = 0; i < table->naturals->len; i++) {
        const AdjHeading *row = g_array_index(table->naturals, AdjBookNatural, i).row;

        adj_page_add_part_field(maker, row, "shows", _("When they show"), &adj_shows_grammar);
        adj_page_add_part_field(maker, row, "effects", _("Then"), &adj_effects_grammar);
        adj_page_add_button(
            adj_page_add_part_field(maker, row, "instead", _("That comes"), &adj_instead_grammar),
            ADJ_BUTTON_REMOVE, adj_book_id(ADJ_NATURALS, row->id), _("Remove This Natural Roll"));
    }
    adj_page_add_button(adj_page_add(maker, ADJ_ITEM_BUTTONS, "add-natural", NULL, NULL),
                        ADJ_BUTTON_ADD_NATURAL, table->row->name, _("Add a Natural Roll"));
}

void adj_page_make_table(AdjPageMaker *maker, const AdjBookTable *table)
{
    const char *id = adj_book_id(ADJ_TABLES, table->row->id);
    g_autofree char *name = adj_heading_title(table->row);
    g_autofree char *sentences = adj_table_word(maker->context, table);

    maker->page->table = table->row->name;
    adj_page_add(maker, ADJ_ITEM_TITLE, "title", name, sentences)->source = adj_table_word_source(table);
    ask_when(maker, table);
    ask_roll(maker, table);
    ask_results(maker, table);
    if (table->dice || table->naturals->len > 0)
        ask_naturals(maker, table);

    AdjPageItem *end = adj_page_add(maker, ADJ_ITEM_SECTION, "end", _("The whole table"), NULL);
    if (adj_table_is_stand_in(table))
        adj_page_add_button(end, ADJ_BUTTON_CONFIRM, id, _("My Book Rolls It So"));
    if (!table->is_his)
        adj_page_add_button(end, ADJ_BUTTON_RETURN, id, _("Return It to Adjutant’s"));
    adj_page_add_button(end, ADJ_BUTTON_REMOVE, id, _("Remove This Table"));
}
