#include "session/order/chances.h"

#include <glib/gi18n-lib.h>

#include "engine/wording.h"

gboolean adj_chances_exist(const AdjRuling *ruling)
{
    return ruling != NULL && ruling->plan != NULL && ruling->status != ADJ_RULING_READY;
}

typedef struct {
    AdjPlan *plan;
    guint place;
} Count;

static void free_count(gpointer data)
{
    adj_plan_unref(((Count *) data)->plan);
    g_free(data);
}

static void count(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const Count *wanted = data;
    GError *error = NULL;
    AdjOdds *odds = adj_plan_count_odds_at(wanted->plan, wanted->place, cancellable, &error);

    if (odds != NULL)
        g_task_return_pointer(task, odds, (GDestroyNotify) adj_odds_free);
    else
        g_task_return_error(task, error);
}

void adj_chances_count(const AdjRuling *ruling, guint place, GCancellable *cancellable,
                       GAsyncReadyCallback done, gpointer data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, done, data);
    Count wanted = {adj_plan_ref(ruling->plan), place};

    g_task_set_task_data(task, g_memdup2(&wanted, sizeof wanted), free_count);
    g_task_run_in_thread(task, count);
}

AdjOdds *adj_chances_count_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}

/* Only what is certain reads as 100%. */
static char *word_whole_percent(double chance, gboolean certain)
{
    int percent = (int) (chance * 100 + 0.5);

    if (percent == 0)
        return g_strdup(_("<1%"));
    if (percent == 100 && !certain)
        return g_strdup(_(">99%"));
    return g_strdup_printf(_("%d%%"), percent);
}

static char *word_tenths(double chance)
{
    if (chance < 0.001)
        return g_strdup_printf("<%.1f%%", 0.1);
    return g_strdup_printf("%.1f%%", 100 * chance);
}

static void clear_cell(gpointer data)
{
    AdjOddsCell *cell = data;

    g_free(cell->name);
    g_free(cell->percent);
}

static GArray *word_cells(const AdjContext *context, const GArray *chances, AdjChanceRounding rounding)
{
    GArray *cells = g_array_sized_new(FALSE, FALSE, sizeof(AdjOddsCell), chances->len);

    g_array_set_clear_func(cells, clear_cell);
    for (guint i = 0; i < chances->len; i++) {
        const AdjChance *chance = &g_array_index(chances, AdjChance, i);
        AdjOddsCell cell = {adj_word_value(context, chance->outcome), .chance = chance->chance};

        if (rounding == ADJ_WHOLE_PERCENT)
            cell.percent = word_whole_percent(chance->chance, chances->len == 1);
        else
            cell.percent = word_tenths(chance->chance);
        g_array_append_val(cells, cell);
    }
    return cells;
}

static gboolean is_all_certain(const AdjOdds *odds)
{
    for (guint i = 0; i < odds->spreads->len; i++) {
        if (g_array_index(odds->spreads, AdjSpread, i).chances->len > 1)
            return FALSE;
    }
    return TRUE;
}

/* Bars take room from the working, so what is certain, or comes late in the report, is only told in words. */
static gboolean deserves_bars(const AdjOdds *odds, const AdjOddsRow *row, guint place)
{
    gboolean is_in_doubt = row->cells->len > 1;

    if (place == 0)
        return is_in_doubt || is_all_certain(odds);
    return place < ADJ_MOST_BAR_ROWS && is_in_doubt && !row->is_yes_or_no;
}

/* Such as the losses of a rally. Where nothing is in doubt, it is worth knowing that nothing can happen. */
static gboolean goes_without_saying(const AdjOdds *odds, const AdjSpread *spread)
{
    return spread->chances->len == 1 && !is_all_certain(odds) &&
           adj_value_equal(g_array_index(spread->chances, AdjChance, 0).outcome, adj_int(0));
}

static void clear_row(gpointer row)
{
    g_array_unref(((AdjOddsRow *) row)->cells);
}

GArray *adj_chances_rows(const AdjContext *context, const AdjOdds *odds, AdjChanceRounding rounding)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(AdjOddsRow));

    g_array_set_clear_func(rows, clear_row);
    for (guint i = 0; i < odds->spreads->len; i++) {
        const AdjSpread *spread = &g_array_index(odds->spreads, AdjSpread, i);

        if (goes_without_saying(odds, spread))
            continue;

        AdjOddsRow row = {
            .title = adj_translate(spread->quantity->field.label),
            .cells = word_cells(context, spread->chances, rounding),
            .is_yes_or_no = spread->quantity->field.type == ADJ_TYPE_FLAG,
        };

        row.deserves_bars = deserves_bars(odds, &row, rows->len);
        g_array_append_val(rows, row);
    }
    return rows;
}

char *adj_chances_in_brief(const AdjOddsRow *row)
{
    /* Of a yes or no that is in doubt, the chance of yes says all. */
    if (row->is_yes_or_no && row->cells->len == 2)
        return g_strdup(g_array_index(row->cells, AdjOddsCell, 1).percent);

    GString *text = g_string_new(NULL);

    for (guint i = 0; i < row->cells->len; i++) {
        const AdjOddsCell *cell = &g_array_index(row->cells, AdjOddsCell, i);

        if (i > 0)
            g_string_append(text, " · ");
        /* Translators: an outcome and its chance, as in "Shaken (25%)". */
        g_string_append_printf(text, C_("outcome (chance)", "%s (%s)"), cell->name, cell->percent);
    }
    return g_string_free(text, FALSE);
}

/* Whether the unit that the odds are about is one among several. */
static gboolean is_singled_out(const AdjRuling *ruling)
{
    const AdjProcedure *procedure = ruling->order->procedure;
    int slot = adj_procedure_slot_for(procedure, ADJ_ROLE_TARGET);

    if (slot < 0 || ruling->order->slots[slot].named->len == 0)
        slot = adj_procedure_slot_for(procedure, ADJ_ROLE_ACTOR);

    const GArray *named = slot >= 0 ? ruling->order->slots[slot].named : NULL;

    return named != NULL && named->len > 0 && ruling->principal != ADJ_NO_KEY &&
           (named->len > 1 || g_array_index(named, AdjNamed, 0).key != ruling->principal);
}

char *adj_chances_subject(const AdjContext *context, const AdjRuling *ruling, guint place)
{
    if (!is_singled_out(ruling))
        return NULL;
    if (!adj_plan_is_for_units(ruling->plan) || place >= ruling->asked->len)
        return adj_word_value(context, adj_key(ruling->principal));

    const AdjPrompt *prompt = g_ptr_array_index(ruling->asked, place);

    return prompt->roller != ADJ_NO_KEY ? adj_word_value(context, adj_key(prompt->roller)) : NULL;
}
