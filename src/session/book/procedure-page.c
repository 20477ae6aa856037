/* A procedure as its steps, each with the tables that are played there. */
#include <glib/gi18n-lib.h>

#include "charts/book/sentences.h"
#include "charts/titles.h"
#include "session/book/page-private.h"
#include "session/book/table-grammars.h"

/* At a step, nothing is played after a table that has no conditions. */
static gboolean is_replaced(const AdjBookTable *table)
{
    const AdjMoment *moment = table->moment;

    for (guint i = 0; moment && moment->kind == ADJ_MOMENT_STEP && moment->tables->pdata[i] != table; i++)
        if (((const AdjBookTable *) moment->tables->pdata[i])->row->condition.n_terms == 0)
            return TRUE;
    return FALSE;
}

void adj_page_add_table_card(AdjPageMaker *maker, const AdjBookTable *table)
{
    const char *id = adj_book_id(ADJ_TABLES, table->row->id);
    g_autofree char *title = adj_heading_title(table->row);
    AdjPageItem *card = adj_page_add(maker, ADJ_ITEM_CARD, id, title, NULL);

    if (is_replaced(table)) {
        card->source = g_strdup(_("Replaced, and so not played"));
    } else {
        card->source =
            adj_drafts_any(maker->drafts, id) ? g_strdup(_("! Has a draft")) : adj_table_word_source(table);
        card->text = adj_table_word(maker->context, table);
    }
    adj_page_add_button(card, ADJ_BUTTON_OPEN, id, _("Change"));
}

static void add_step(AdjPageMaker *maker, const AdjMoment *moment, guint number)
{
    const char *label = adj_translate(moment->row->label);
    /* Translators: the number of a step, and its sentence. */
    g_autofree char *title = g_strdup_printf(C_("step", "%u. %s"), number, label);
    const char *new_table = adj_book_id(ADJ_PAGE_NEW_TABLE, moment->row->name);
    AdjPageItem *step = adj_page_add(maker, ADJ_ITEM_SECTION, adj_book_id(ADJ_MOMENTS, moment->row->id),
                                     title, adj_translate(moment->row->help));

    if (moment->kind == ADJ_MOMENT_STEP)
        adj_page_add_button(step, ADJ_BUTTON_OPEN, new_table, _("Replace This Step"));
    else if (moment->kind != ADJ_MOMENT_FIXED)
        adj_page_add_button(step, ADJ_BUTTON_OPEN, new_table, _("Add a Table Here"));
    for (guint i = 0; i < moment->charts->len; i++) {
        const AdjChart *chart = moment->charts->pdata[i];

        adj_page_add_button(step, ADJ_BUTTON_OPEN, chart->id, adj_translate(chart->label));
    }
    for (guint i = 0; i < moment->tables->len; i++)
        adj_page_add_table_card(maker, moment->tables->pdata[i]);
}

void adj_page_make_procedure(AdjPageMaker *maker, const char *procedure)
{
    const GPtrArray *moments = maker->charts->book->moments;
    guint number = 0;

    adj_page_add(maker, ADJ_ITEM_TITLE, "title", adj_procedure_title(procedure),
                 _("Where your book goes another way, change our table, replace the step, or add a table."));
    for (guint i = 0; i < moments->len; i++)
        if (g_str_equal(((const AdjMoment *) moments->pdata[i])->procedure, procedure))
            add_step(maker, moments->pdata[i], ++number);
}

void adj_page_make_new_table(AdjPageMaker *maker, const char *moment_name)
{
    const AdjMoment *moment = adj_book_moment(maker->charts, moment_name);
    gboolean replaces = moment && moment->kind == ADJ_MOMENT_STEP;

    adj_page_add(maker, ADJ_ITEM_TITLE, "title", replaces ? _("Replace This Step") : _("Add a Table"),
                 moment ? adj_translate(moment->row->label) : NULL);

    AdjPageItem *name = adj_page_add_field(maker, adj_book_id(ADJ_PAGE_NEW_TABLE, moment_name),
                                           _("Your book calls it"), &adj_name_grammar, NULL);
    name->text = g_strdup(replaces ? _("Type a name, and press Enter. Your table starts by rolling as ours "
                                       "does, with empty results. Remove it, and ours is played again.")
                                   : _("Type a name, and press Enter."));
}
