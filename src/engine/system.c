#include "engine/system.h"

#include <glib/gi18n-lib.h>

#include "charts/book/book.h"
#include "engine/book/happenings.h"
#include "engine/orders/orders.h"
#include "engine/phrases.h"
#include "model/text.h"

gboolean adj_system_has_strengths(const AdjSystem *system)
{
    return !adj_text_lists(system->unit.unused, adj_unit_fields[ADJ_UNIT_STRENGTH].id);
}

const AdjKind *adj_system_kind(const AdjSystem *system, const char *id)
{
    const AdjKind *const shared[] = {&system->game,        &system->formation, &system->unit,
                                     &adj_correction_kind, &adj_check_kind,    &adj_objective_kind,
                                     &adj_owed_roll_kind};
    for (size_t i = 0; i < G_N_ELEMENTS(shared); i++)
        if (g_str_equal(shared[i]->id, id))
            return shared[i];
    for (const AdjKind *const *kind = system->other_kinds; kind && *kind; kind++)
        if (g_str_equal((*kind)->id, id))
            return *kind;
    return NULL;
}

/* Opening a game looks up every sentence of every entry, and most ids differ in their first letter. */
static const AdjPhrase *find_phrase(const AdjPhrase *const *phrases, const char *id)
{
    for (; *phrases; phrases++)
        if ((*phrases)->id[0] == id[0] && g_str_equal((*phrases)->id, id))
            break;
    return *phrases;
}

const AdjPhrase *adj_system_phrase(const AdjSystem *system, const char *id)
{
    const AdjPhrase *phrase = find_phrase(adj_engine_phrases, id);
    return phrase ? phrase : find_phrase(system->phrases, id);
}

static const AdjProcedure *find_procedure(const AdjProcedure *const *procedures, const char *verb)
{
    for (; *procedures; procedures++)
        if (g_ascii_strcasecmp((*procedures)->verb, verb) == 0 ||
            ((*procedures)->short_verb && g_ascii_strcasecmp((*procedures)->short_verb, verb) == 0))
            break;
    return *procedures;
}

const AdjProcedure *adj_system_procedure(const AdjSystem *system, const char *verb)
{
    const AdjProcedure *procedure = find_procedure(system->procedures, verb);
    static const AdjProcedure *const never_offered[] = {&adj_reinforce_procedure, NULL};
    if (!procedure)
        procedure = find_procedure(adj_engine_procedures, verb);
    return procedure ? procedure : find_procedure(never_offered, verb);
}

/* The orders that play tables are no use without any. */
static gboolean has_a_use(const AdjCharts *charts, const AdjProcedure *procedure)
{
    const AdjMoment *night = adj_book_moment(charts, ADJ_MOMENT_NIGHT);
    if (procedure == &adj_table_procedure)
        return charts->book->tables->len > 0;
    if (procedure == &adj_night_procedure)
        return night && night->tables->len > 0;
    return !procedure->needs || adj_charts_is_on(charts, procedure->needs);
}

static void offer(const AdjContext *context, const AdjProcedure *const *procedures, GPtrArray *offered)
{
    for (; *procedures; procedures++) {
        const AdjProcedure *procedure = *procedures;
        if (adj_system_procedure(context->system, procedure->verb) == procedure &&
            has_a_use(context->charts, procedure))
            g_ptr_array_add(offered, ADJ_BORROWED(procedure));
    }
}

GPtrArray *adj_system_procedures(const AdjContext *context)
{
    GPtrArray *offered = g_ptr_array_new();
    offer(context, context->system->procedures, offered);
    offer(context, adj_engine_procedures, offered);
    return offered;
}

const char *adj_system_strength_title(const AdjSystem *system)
{
    return system->strength_title ? _(system->strength_title) : _("Figures");
}
