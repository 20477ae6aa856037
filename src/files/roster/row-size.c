/* A row's size, which it may give in men, figures, stands or guns. */
#include <glib/gi18n-lib.h>

#include "engine/order/fields.h"
#include "files/roster/row.h"
#include "model/limits.h"

/* Only the answer that is offered first, where the rules do not say. It is never taken unasked. */
#define COMMON_STAND "4"

AdjCounted adj_target_counts(AdjTarget target)
{
    if (target.kind == ADJ_TARGET_STANDS)
        return ADJ_COUNTS_STANDS;
    if (target.kind != ADJ_TARGET_FIELD)
        return ADJ_COUNTS_UNSAID;
    switch (target.index) {
    case ADJ_UNIT_MEN:
        return ADJ_COUNTS_MEN;
    case ADJ_UNIT_STRENGTH:
        return ADJ_COUNTS_FIGURES;
    case ADJ_UNIT_GUNS:
        return ADJ_COUNTS_GUNS;
    default:
        return ADJ_COUNTS_UNSAID;
    }
}

void adj_row_sort_sizes(AdjRowReader *reader)
{
    const AdjRosterPreview *preview = reader->preview;
    AdjCounted said[ADJ_COUNTS_UNSAID];
    const AdjBinding *headed[ADJ_COUNTS_UNSAID] = {0};
    gboolean is_filled[ADJ_COUNTS_UNSAID] = {0};

    for (guint i = 0; i < preview->columns->bindings->len; i++) {
        const AdjBinding *binding = preview->columns->bindings->pdata[i];
        AdjCounted own = adj_target_counts(binding->target);

        if (own == ADJ_COUNTS_UNSAID || binding->columns->len == 0)
            continue;

        g_autofree char *text = adj_binding_text(binding, preview->table, reader->row);
        AdjCounted counted = adj_roster_cell_counts(&preview->setup->context, text);
        headed[own] = binding;
        said[own] = counted == ADJ_COUNTS_UNSAID ? own : counted;
        is_filled[own] = *text != '\0' && said[own] == own;
    }
    memcpy(reader->sizes, headed, sizeof headed);
    /* A cell whose place is taken stays where it is, and is refused there. */
    for (AdjCounted own = 0; own < ADJ_COUNTS_UNSAID; own++) {
        if (headed[own] == NULL || said[own] == own || is_filled[said[own]])
            continue;
        if (reader->sizes[own] == headed[own])
            reader->sizes[own] = NULL;
        reader->sizes[said[own]] = headed[own];
        is_filled[said[own]] = TRUE;
    }
}

static int figures_on_a_stand(AdjRowReader *reader, const AdjRecord *unit, int stands)
{
    const AdjCharts *charts = reader->preview->setup->context.charts;
    int by_the_rules =
        adj_cell_int(adj_charts_cell(charts, "arms", adj_record_text(unit, ADJ_UNIT_ARM), "stand"));

    if (!(unit->who & ADJ_WHO_REGIMENT)) {
        adj_row_count(reader, &reader->stands_of_guns);
        return MAX(by_the_rules, 1);
    }

    g_autofree char *likely = by_the_rules > 0 ? g_strdup_printf("%d", by_the_rules) : g_strdup(COMMON_STAND);
    const char *answer =
        adj_questions_ask(reader->preview->questions, ADJ_ASK_STAND_SIZE, likely,
                          ngettext("“%1$s” has %2$d stand. How many figures make a stand?",
                                   "“%1$s” has %2$d stands. How many figures make a stand?", (gulong) stands),
                          adj_record_name(unit), stands);
    return (int) g_ascii_strtoll(answer, NULL, 10);
}

/* Some rules count a regiment's stands themselves, up to a limit. */
static void keep_basing(AdjRowReader *reader, AdjRecord *unit, int stands)
{
    guint field = 0;

    if (!adj_kind_find_field(unit->kind, "basing", &field) || !adj_field_applies(unit, field) ||
        adj_record_has(unit, field))
        return;
    if (stands <= adj_kind_field(unit->kind, field)->max)
        adj_record_set(unit, field, adj_int(stands));
    else
        adj_row_count(reader, &reader->rebased);
}

void adj_row_size_by_stands(AdjRowReader *reader, AdjRecord *unit, int stands)
{
    int strength = stands * figures_on_a_stand(reader, unit, stands);

    if (strength > ADJ_MAX_STRENGTH) {
        g_autofree char *reason = g_strdup_printf(
            _("That makes %1$d figures, and a unit can have at most %2$d."), strength, ADJ_MAX_STRENGTH);

        adj_row_complain_of(reader, reader->sizes[ADJ_COUNTS_STANDS], reason);
        return;
    }
    adj_record_set(unit, ADJ_UNIT_STRENGTH, adj_int(strength));
    keep_basing(reader, unit, stands);
}
