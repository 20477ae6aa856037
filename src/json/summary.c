#include "json/json.h"

#include "engine/kit/sequence.h"
#include "session/between/summary-words.h"
#include "json/value.h"

static const char *const news_keys[ADJ_N_NEWS] = {
    [ADJ_NEWS_KILLED] = "killed",   [ADJ_NEWS_WOUNDED] = "wounded",  [ADJ_NEWS_REMOVED] = "removed",
    [ADJ_NEWS_BROKE] = "broke",     [ADJ_NEWS_RALLIED] = "rallied",  [ADJ_NEWS_STILL_BROKEN] = "still_broken",
    [ADJ_NEWS_ARRIVED] = "arrived", [ADJ_NEWS_HOLDS] = "objectives",
};

static void set_integer(json_t *object, const char *name, gint64 number)
{
    json_object_set_new(object, name, json_integer(number));
}

/* The roster's numbers of men are not on the table for the enemy to count. */
static void fill_line(json_t *object, const AdjState *state, const AdjSummaryLine *line, gboolean is_known)
{
    const AdjRecord *formation = adj_state_get(state, line->key);

    json_object_set_new(object, "id", adj_json_take_text(adj_army_path(state, formation)));
    json_object_set_new(object, "name", adj_json_text(adj_record_name(formation)));
    set_integer(object, "lost", line->in_turn.figures + line->in_turn.units);
    set_integer(object, "lost_in_all", line->in_all.figures + line->in_all.units);
    set_integer(object, "guns_lost", line->in_turn.guns);
    set_integer(object, "guns_lost_in_all", line->in_all.guns);
    if (is_known) {
        set_integer(object, "men_lost", line->in_turn.men);
        set_integer(object, "men_lost_in_all", line->in_all.men);
    }
    set_integer(object, "stragglers", line->stragglers);
}

static void add_records(json_t *object, const char *name, const AdjState *state, const GPtrArray *records)
{
    json_t *array = adj_json_add_array(object, name);

    for (guint i = 0; i < records->len; i++)
        json_array_append_new(array, adj_json_value(state, adj_key(adj_records_get(records, i)->key)));
}

static void add_items(json_t *object, const char *name, const AdjState *state, const GArray *items)
{
    json_t *array = adj_json_add_array(object, name);

    for (guint i = 0; i < items->len; i++) {
        const AdjSummaryItem *item = &g_array_index(items, AdjSummaryItem, i);
        json_t *element = adj_json_append_object(array);

        json_object_set_new(element, "who", adj_json_value(state, adj_key(item->key)));
        json_object_set_new(element, "text", adj_json_text(item->state));

        json_t *orders = adj_json_add_array(element, "orders");
        for (guint a = 0; a < item->actions->len; a++)
            json_array_append_new(orders,
                                  adj_json_text(g_array_index(item->actions, AdjSummaryAction, a).order));
    }
}

static void add_kept(json_t *object, const AdjState *state, const AdjSummarySide *side)
{
    json_t *counts = json_object();
    json_t *marks = json_object();

    for (guint i = 0; i < side->kept->len; i++) {
        const AdjSummaryKept *kept = &g_array_index(side->kept, AdjSummaryKept, i);
        if (kept->total > 0)
            set_integer(counts, kept->row->name, kept->total);
        else
            add_records(marks, kept->row->name, state, kept->records);
    }
    json_object_set_new(object, "counts", counts);
    json_object_set_new(object, "marks", marks);
}

static void fill_side(json_t *object, const AdjSummary *summary, const AdjSummarySide *side)
{
    const AdjState *now = summary->context->state;
    const AdjState *then = summary->books->state;

    fill_line(object, now, &side->total, side->is_known);
    json_object_set_new(object, "text", adj_json_take_text(adj_summary_losses(summary, side)));
    set_integer(object, "points", adj_tally_points(then, adj_state_get(now, side->total.key)));

    json_t *lines = adj_json_add_array(object, "brigades");
    for (guint i = 0; i < side->lines->len; i++)
        fill_line(adj_json_append_object(lines), now, &g_array_index(side->lines, AdjSummaryLine, i),
                  side->is_known);
    for (AdjNews news = 0; news < ADJ_N_NEWS; news++)
        add_records(object, news_keys[news], then, side->news[news]);
    add_kept(object, then, side);
    if (!side->is_known)
        return;

    add_items(object, "needs", then, side->needs);
    json_object_set_new(object, "arrival_turn",
                        side->arrival_turn ? json_integer(side->arrival_turn) : json_null());
    add_records(object, "arriving", then, side->coming);
}

json_t *adj_json_summary(const AdjSummary *summary)
{
    json_t *object = json_object();

    set_integer(object, "turn", summary->turn);
    json_object_set_new(
        object, "time",
        adj_json_value(NULL, adj_time(adj_sequence_time_of(summary->context, summary->turn))));
    json_object_set_new(object, "current", json_boolean(summary->is_current));

    json_t *sides = adj_json_add_array(object, "sides");
    for (guint i = 0; i < summary->sides->len; i++)
        fill_side(adj_json_append_object(sides), summary, adj_summary_side(summary, i));
    add_items(object, "due", summary->context->state, summary->due);
    return object;
}
