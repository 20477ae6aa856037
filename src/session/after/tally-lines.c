#include "session/after/tally-lines.h"

#include <glib/gi18n-lib.h>

#include "engine/order/fields.h"
#include "engine/order/who.h"
#include "platform/locale.h"

G_DEFINE_FINAL_TYPE(AdjTallyLine, adj_tally_line, G_TYPE_OBJECT)

static void adj_tally_line_finalize(GObject *object)
{
    g_free(ADJ_TALLY_LINE(object)->name);
    g_clear_object(&ADJ_TALLY_LINE(object)->parts);
    G_OBJECT_CLASS(adj_tally_line_parent_class)->finalize(object);
}

static void adj_tally_line_class_init(AdjTallyLineClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = adj_tally_line_finalize;
}

static void adj_tally_line_init(AdjTallyLine *self)
{
}

/* NULL when `who` takes in none of them. */
static GListModel *lines_for(const AdjContext *context, const GPtrArray *records, AdjWho who)
{
    GListStore *lines = NULL;

    for (guint i = 0; i < records->len; i++) {
        const AdjRecord *record = adj_records_get(records, i);
        if (!(record->who & who))
            continue;

        g_autoptr(GPtrArray) parts = adj_tally_parts(context->state, record);
        g_autoptr(AdjTallyLine) line = g_object_new(ADJ_TYPE_TALLY_LINE, NULL);

        line->key = record->key;
        line->name = adj_record_label(record) ? adj_who_display(context->state, record)
                                              : g_strdup(adj_record_short_name(record));
        line->who = record->who;
        line->tally = adj_tally(context, record);
        line->parts = lines_for(context, parts, who);
        if (!lines)
            lines = g_list_store_new(ADJ_TYPE_TALLY_LINE);
        g_list_store_append(lines, line);
    }
    return G_LIST_MODEL(lines);
}

GListModel *adj_tally_lines(const AdjContext *context, AdjWho who)
{
    g_autoptr(GPtrArray) sides = adj_army_sides(context->state);
    GListModel *lines = lines_for(context, sides, who);

    return lines ? lines : G_LIST_MODEL(g_list_store_new(ADJ_TYPE_TALLY_LINE));
}

gboolean adj_tally_has_stragglers(const AdjState *state)
{
    const AdjRecord *regiment = adj_state_next(state, NULL, ADJ_WHO_REGIMENT);
    return regiment && adj_field_applies(regiment, ADJ_UNIT_STRAGGLERS);
}

const char *adj_tally_column_title(AdjTallyColumn column)
{
    const char *const titles[] = {_("In All"), _("Lost"), _("Share"), _("Straggling"), _("Left")};
    return titles[column];
}

char *adj_tally_line_cell(const AdjTallyLine *line, AdjCounting counting, AdjTallyColumn column)
{
    AdjCount count = adj_tally_count(&line->tally, counting);
    const gint64 values[] = {count.full, count.lost, count.lost, count.straggling, count.left};

    if (values[column] == 0 && (column != ADJ_TALLY_LEFT || count.full == 0))
        return g_strdup("–");
    if (column != ADJ_TALLY_SHARE)
        return adj_locale_group_digits(values[column]);
    /* Translators: the share that was lost. */
    return g_strdup_printf(_("%d%%"), count.percent_lost);
}
