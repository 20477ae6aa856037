#include "session/book/trial.h"

#include "model/kinds.h"
#include "model/text.h"
#include "session/book/page.h"

/* A table that no shot, check or charge would come to is rolled on by itself. */
static gboolean is_tried_alone(const AdjBookTable *table)
{
    return !table->moment || table->moment->kind == ADJ_MOMENT_AFTER ||
           g_str_equal(table->moment->procedure, "orders");
}

/* The worst but one, from which any rules let a unit rally. */
static const char *state_to_rally_from(const AdjCharts *charts)
{
    g_autoptr(GPtrArray) states = adj_chart_in_force(adj_charts_get(charts, "states"), ADJ_ROWS);

    return ((const AdjHeading *) states->pdata[states->len - 2])->name;
}

gboolean adj_book_trial_for(const AdjCharts *charts, const char *page, AdjBookTrial *out)
{
    static const char *const procedures[ADJ_WHAT_IF_N_KINDS] = {
        [ADJ_WHAT_IF_SHOT] = "fire", [ADJ_WHAT_IF_CHECK] = "morale", [ADJ_WHAT_IF_CHARGE] = "charge"};
    const AdjBookTable *table = adj_book_page_table(charts, page);
    const char *procedure = adj_book_id_after(adj_book_page_listed(charts, page), ADJ_PAGE_PROCEDURE);

    if (table && is_tried_alone(table)) {
        g_autofree char *order = g_strconcat("table ", table->row->name, NULL);
        gboolean has_enemy = !table->moment || table->moment->enemy;

        *out = (AdjBookTrial){has_enemy ? ADJ_WHAT_IF_SHOT : ADJ_WHAT_IF_CHECK, adj_intern(order), NULL};
        return TRUE;
    }
    if (g_strcmp0(procedure, "rally") == 0) {
        *out = (AdjBookTrial){ADJ_WHAT_IF_CHECK, adj_intern("rally"), state_to_rally_from(charts)};
        return TRUE;
    }
    for (AdjWhatIfKind kind = 0; procedure && kind < ADJ_WHAT_IF_N_KINDS; kind++) {
        *out = (AdjBookTrial){kind, NULL, NULL};
        if (g_strcmp0(procedures[kind], procedure) == 0)
            return TRUE;
    }
    return FALSE;
}

char *adj_book_trial_line(const AdjWhatIf *what_if, const AdjBookTrial *trial)
{
    const AdjRecord *target = adj_what_if_unit(what_if, ADJ_WHAT_IF_TARGET);
    const AdjRecord *actor = adj_what_if_unit(what_if, ADJ_WHAT_IF_ACTOR);

    if (!trial->order)
        return NULL;
    if (!actor)
        return g_strjoin(" ", trial->order, adj_record_label(target), NULL);
    return g_strjoin(" ", trial->order, adj_record_label(target), "at", adj_record_label(actor), NULL);
}
