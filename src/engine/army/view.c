#include "engine/army/view.h"

#include <glib/gi18n-lib.h>

#include "charts/book/book.h"
#include "engine/order/fields.h"
#include "engine/system.h"
#include "model/counts.h"

static void clear_badge(gpointer data)
{
    g_free(((AdjBadge *) data)->label);
}

static void clear_level(gpointer data)
{
    g_free(((AdjTrackLevel *) data)->label);
}

void adj_view_add_level(AdjView *view, const char *label, int least)
{
    AdjTrackLevel level = {g_strdup(label), least};
    g_array_append_val(view->track.levels, level);
}

void adj_view_add_badge(AdjView *view, const char *status, AdjTone tone, char *label)
{
    guint at = view->badges->len;
    while (at > 0 && g_array_index(view->badges, AdjBadge, at - 1).tone < tone)
        at--;
    AdjBadge badge = {status, label, tone};
    g_array_insert_val(view->badges, at, badge);
}

void adj_view_badge_if(AdjView *view, gboolean applies, const char *status, AdjTone tone, const char *label)
{
    if (applies)
        adj_view_add_badge(view, status, tone, g_strdup(label));
}

void adj_view_add_row_badge(AdjView *view, const AdjContext *context, const AdjRecord *record, guint field,
                            AdjTone tone)
{
    const AdjHeading *row =
        adj_field_row(context->charts, adj_kind_field(record->kind, field), adj_record_text(record, field));
    if (row && row != adj_chart_next_row(row->chart, NULL))
        adj_view_add_badge(view, NULL, tone, g_strdup(adj_translate(row->label)));
}

static void clear_note(gpointer data)
{
    AdjNote *note = data;
    g_free(note->title);
    g_free(note->text);
    g_free(note->detail);
    g_free(note->state);
}

void adj_view_add_note(AdjView *view, AdjNote note)
{
    g_array_append_val(view->notes, note);
}

static void view_any_unit(const AdjContext *context, const AdjRecord *unit, AdjView *view)
{
    const AdjRecord *with = adj_state_get(context->state, adj_record_key(unit, ADJ_UNIT_ATTACHED));
    const AdjRecord *leader = adj_unit_attached_leader(context->state, unit);
    if (adj_unit_is_to_come(context->state, unit))
        adj_view_add_badge(view, "to-come", ADJ_TONE_PLAIN,
                           g_strdup_printf(_("Due turn %d"), adj_record_int(unit, ADJ_UNIT_ARRIVES)));
    if (with)
        adj_view_add_badge(view, "attached", ADJ_TONE_GOOD,
                           g_strdup_printf(_("With %s"), adj_record_label(with)));
    if (leader)
        adj_view_add_badge(view, NULL, ADJ_TONE_GOOD, g_strdup(_("Leader")));
    adj_view_add_row_badge(view, context, unit, ADJ_UNIT_COVER, ADJ_TONE_PLAIN);
}

/* Those of the book in force. */
static void view_counts_and_marks(const AdjCharts *charts, const AdjRecord *record, AdjView *view)
{
    AdjValue counts = adj_record_counts(record);
    AdjValue marks = adj_record_marks(record);
    for (guint i = 0; i < adj_pairs_length(marks); i++) {
        const AdjHeading *row = adj_charts_row(charts, ADJ_MARKS, adj_pairs_word(marks, i));
        if (row)
            adj_view_add_badge(view, NULL, ADJ_TONE_CAUTION, g_strdup(adj_translate(row->label)));
    }
    for (guint i = 0; i < adj_pairs_length(counts); i++) {
        const AdjHeading *row = adj_charts_row(charts, ADJ_COUNTS, adj_pairs_word(counts, i));
        if (row)
            adj_view_add_badge(view, NULL, ADJ_TONE_PLAIN,
                               g_strdup_printf("%s %d", adj_translate(row->label),
                                               adj_value_int(adj_pairs_value(counts, i))));
    }
}

AdjView *adj_view_new(const AdjContext *context, const AdjRecord *record)
{
    AdjView *view = g_new0(AdjView, 1);
    view->stands = g_array_new(FALSE, FALSE, sizeof(AdjStand));
    view->gauges = g_array_new(FALSE, FALSE, sizeof(AdjGauge));
    view->badges = g_array_new(FALSE, FALSE, sizeof(AdjBadge));
    g_array_set_clear_func(view->badges, clear_badge);
    view->notes = g_array_new(FALSE, FALSE, sizeof(AdjNote));
    g_array_set_clear_func(view->notes, clear_note);
    view->track.levels = g_array_new(FALSE, FALSE, sizeof(AdjTrackLevel));
    g_array_set_clear_func(view->track.levels, clear_level);

    gboolean is_unit = (record->who & ADJ_WHO_UNIT) != 0;
    gboolean is_removed = is_unit && adj_record_flag(record, ADJ_UNIT_REMOVED);
    if (is_removed)
        adj_view_add_badge(view, "removed", ADJ_TONE_DANGER, g_strdup(_("Removed")));
    context->system->view(context, record, view);
    if (is_unit && !is_removed)
        view_any_unit(context, record, view);
    if (record->who & (ADJ_WHO_UNIT | ADJ_WHO_FORMATION))
        view_counts_and_marks(context->charts, record, view);
    return view;
}

void adj_view_free(AdjView *view)
{
    g_array_unref(view->track.levels);
    g_array_unref(view->stands);
    g_array_unref(view->badges);
    g_array_unref(view->notes);
    g_array_unref(view->gauges);
    g_free(view->strength);
    g_free(view->reorder);
    g_free(view);
}
