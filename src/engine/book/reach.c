#include "engine/book/reach.h"

#include "engine/book/layout.h"
#include "engine/system.h"

static void add_once(GPtrArray *array, gconstpointer item)
{
    if (!g_ptr_array_find(array, item, NULL))
        g_ptr_array_add(array, ADJ_BORROWED(item));
}

/* Each list of effects that its results stand for, once; and each code, if `codes` is not NULL. */
static void read_results(const AdjCharts *charts, const AdjBookTable *table, GPtrArray *lists,
                         GPtrArray *codes)
{
    for (const AdjHeading *row = NULL; table->results && (row = adj_chart_next_row(table->results, row));) {
        for (guint i = 0; i < table->results->columns->len; i++) {
            const AdjHeading *column = table->results->columns->pdata[i];
            if (!column->in_force)
                continue;
            AdjTableResult result = adj_book_result(charts, table, row, column);
            add_once(lists, result.effects);
            if (codes && result.code)
                add_once(codes, result.code);
        }
    }
}

/* Every AdjEffect that it can have. Free only the array. */
static GPtrArray *effects_of(const AdjCharts *charts, const AdjBookTable *table)
{
    g_autoptr(GPtrArray) lists = g_ptr_array_new();
    GPtrArray *effects = g_ptr_array_new();

    add_once(lists, table->passes);
    add_once(lists, table->fails);
    add_once(lists, table->means);
    read_results(charts, table, lists, NULL);
    for (guint i = 0; i < table->naturals->len; i++)
        add_once(lists, g_array_index(table->naturals, AdjBookNatural, i).effects);
    for (guint i = 0; i < lists->len; i++) {
        GArray *list = lists->pdata[i];
        for (guint e = 0; e < list->len; e++)
            g_ptr_array_add(effects, &g_array_index(list, AdjEffect, e));
    }
    return effects;
}

GPtrArray *adj_table_codes(const AdjCharts *charts, const AdjBookTable *table)
{
    g_autoptr(GPtrArray) lists = g_ptr_array_new();
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    GPtrArray *codes = g_ptr_array_new();

    read_results(charts, table, lists, found);
    for (guint i = 0; i < charts->book->codes->len; i++)
        if (g_ptr_array_find(found, charts->book->codes->pdata[i], NULL))
            g_ptr_array_add(codes, charts->book->codes->pdata[i]);
    return codes;
}

void adj_table_add_family(const AdjCharts *charts, const AdjBookTable *table, GPtrArray *tables)
{
    if (g_ptr_array_find(tables, table, NULL))
        return;
    g_ptr_array_add(tables, ADJ_BORROWED(table));

    g_autoptr(GPtrArray) effects = effects_of(charts, table);
    for (guint i = 0; i < effects->len; i++) {
        const AdjEffect *effect = effects->pdata[i];
        if (effect->kind == ADJ_EFFECT_ROLL)
            adj_table_add_family(charts, adj_book_table(charts, effect->name), tables);
    }
}

typedef struct {
    const AdjCharts *charts;
    GPtrArray *played[ADJ_N_CAST]; /* the tables that have been followed with each party as their unit */
    guint *kinds;
} Befalling;

static void follow_effects(const Befalling *walk, const AdjBookTable *table, AdjWhom unit)
{
    if (g_ptr_array_find(walk->played[unit], table, NULL))
        return;
    g_ptr_array_add(walk->played[unit], ADJ_BORROWED(table));

    g_autoptr(GPtrArray) effects = effects_of(walk->charts, table);
    for (guint i = 0; i < effects->len; i++) {
        const AdjEffect *effect = effects->pdata[i];
        AdjWhom whom = effect->on_enemy ? ADJ_THE_ENEMY - unit : unit;
        if (effect->kind == ADJ_EFFECT_ROLL)
            follow_effects(walk, adj_book_table(walk->charts, effect->name), whom);
        else
            walk->kinds[whom] |= 1U << effect->kind;
    }
    if (adj_table_is_contest(table)) {
        walk->kinds[unit] |= 1U << ADJ_EFFECT_WINS;
        follow_effects(walk, table, ADJ_THE_ENEMY - unit);
    }
}

void adj_table_effects_on(const AdjCharts *charts, const AdjBookTable *table, guint kinds[ADJ_N_CAST])
{
    g_autoptr(GPtrArray) for_unit = g_ptr_array_new();
    g_autoptr(GPtrArray) for_enemy = g_ptr_array_new();

    kinds[ADJ_THE_UNIT] = kinds[ADJ_THE_ENEMY] = 0;
    follow_effects(&(Befalling){charts, {for_unit, for_enemy}, kinds}, table, ADJ_THE_UNIT);
}

gboolean adj_table_leads_on(const AdjCharts *charts, const AdjBookTable *table)
{
    g_autoptr(GPtrArray) family = g_ptr_array_new();
    adj_table_add_family(charts, table, family);
    return family->len > 1;
}

static void read_amount(const AdjCharts *charts, const char *name, gboolean of_enemy, AdjReads *reads)
{
    const AdjHeading *amount = adj_book_amount(charts, name);
    guint whose = 1U << (of_enemy ? ADJ_THE_ENEMY : ADJ_THE_UNIT);
    if (amount && adj_amount_is_of_unit(amount))
        reads->units |= whose;
    if (g_str_equal(name, "rating"))
        reads->ratings |= whose;
}

static void read_operand(const AdjCharts *charts, const AdjOperand *operand, AdjReads *reads)
{
    if (operand->kind == ADJ_OPERAND_AMOUNT)
        read_amount(charts, operand->name, operand->of_enemy, reads);
}

static void add_tags(AdjTags *sum, const AdjTags *tags)
{
    for (gsize i = 0; i < G_N_ELEMENTS(sum->bits); i++)
        sum->bits[i] |= tags->bits[i];
}

static void read_condition(const AdjCharts *charts, const AdjCondition *condition, gboolean is_turned,
                           AdjReads *reads)
{
    for (guint i = 0; i < condition->n_terms; i++) {
        const AdjTerm *term = &condition->terms[i];
        gboolean of_enemy = !term->of_enemy != !is_turned;
        if (term->amount)
            read_amount(charts, term->amount, of_enemy, reads);
        add_tags(&reads->tags[of_enemy ? ADJ_THE_ENEMY : ADJ_THE_UNIT], &term->any);
    }
}

static void read_axis(const AdjCharts *charts, const AdjReadBy *by, AdjReads *reads)
{
    if (by->kind == ADJ_BY_AMOUNT)
        read_operand(charts, &by->amount, reads);
    if (by->kind != ADJ_BY_WORDS)
        return;
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(by->words, row));)
        adj_tags_put(&reads->tags[by->of_enemy ? ADJ_THE_ENEMY : ADJ_THE_UNIT],
                     adj_charts_tag(charts, row->name), TRUE);
}

static void read_modifiers(const AdjCharts *charts, const AdjChart *modifiers, AdjReads *reads)
{
    for (const AdjHeading *row = NULL; modifiers && (row = adj_chart_next_row(modifiers, row));) {
        gboolean of_enemy;
        const char *each = adj_modifier_each(row, &of_enemy);
        read_condition(charts, &row->condition, FALSE, reads);
        if (each)
            read_amount(charts, each, of_enemy, reads);
    }
}

/* What is read of either may be read of both. */
static void spread(AdjReads *reads)
{
    enum { BOTH = 1U << ADJ_THE_UNIT | 1U << ADJ_THE_ENEMY };
    add_tags(&reads->tags[ADJ_THE_UNIT], &reads->tags[ADJ_THE_ENEMY]);
    reads->tags[ADJ_THE_ENEMY] = reads->tags[ADJ_THE_UNIT];
    reads->units = reads->units ? BOTH : 0;
    reads->ratings = reads->ratings ? BOTH : 0;
}

/* TRUE if it can turn another table on the enemy. */
static gboolean read_table(const AdjCharts *charts, const AdjBookTable *table, AdjReads *reads)
{
    g_autoptr(GPtrArray) effects = effects_of(charts, table);
    gboolean turns = FALSE;

    read_condition(charts, &table->row->condition, FALSE, reads);
    for (guint i = 0; i < table->n_factors; i++)
        read_operand(charts, &table->factors[i], reads);
    read_operand(charts, &table->against, reads);
    read_axis(charts, &table->read_by[ADJ_ROWS], reads);
    read_axis(charts, &table->read_by[ADJ_COLUMNS], reads);
    read_modifiers(charts, table->modifiers, reads);
    for (guint i = 0; i < effects->len; i++) {
        const AdjEffect *effect = effects->pdata[i];
        read_operand(charts, &effect->operand, reads);
        reads->changes_strength |= effect->kind == ADJ_EFFECT_LOSE || effect->kind == ADJ_EFFECT_LOSE_STAND ||
                                   effect->kind == ADJ_EFFECT_SAVE || effect->kind == ADJ_EFFECT_RECOVER;
        if (effect->kind != ADJ_EFFECT_ROLL)
            continue;
        read_condition(charts, &adj_book_table(charts, effect->name)->row->condition, effect->on_enemy,
                       reads);
        turns |= effect->on_enemy || adj_table_is_contest(table);
    }
    if (adj_table_is_contest(table))
        spread(reads);
    return turns;
}

AdjReads adj_tables_read(const AdjCharts *charts, const GPtrArray *tables)
{
    g_autoptr(GPtrArray) family = g_ptr_array_new();
    AdjReads reads = {0};
    gboolean turns = FALSE;

    for (guint i = 0; i < tables->len; i++)
        adj_table_add_family(charts, tables->pdata[i], family);
    for (guint i = 0; i < family->len; i++)
        turns |= read_table(charts, family->pdata[i], &reads);
    if (turns)
        spread(&reads);
    for (AdjWhom whom = ADJ_THE_UNIT; whom < ADJ_N_CAST; whom++)
        if (adj_tags_overlap(&reads.tags[whom], &reads.tags[whom]))
            reads.units |= 1U << whom;
    return reads;
}

static void drop_rows(const AdjCharts *charts, const char *chart_ids, AdjTags *tags)
{
    g_auto(GStrv) ids = g_strsplit(chart_ids ? chart_ids : "", " ", -1);
    for (char **id = ids; *id; id++) {
        const AdjChart *chart = adj_charts_get(charts, *id);
        for (const AdjHeading *row = NULL; chart && (row = adj_chart_next_row(chart, row));)
            adj_tags_put(tags, adj_charts_tag(charts, row->name), FALSE);
    }
}

/* A word is secret unless the order gives it, or a public field does. */
static AdjTags secret_among(const AdjContext *context, AdjTags secret)
{
    const AdjCharts *charts = context->charts;
    const AdjKind *unit = &context->system->unit;

    drop_rows(charts, "situations cover", &secret);
    for (guint i = 0; i < adj_kind_n_fields(unit); i++) {
        const AdjField *field = adj_kind_field(unit, i);
        if (!(field->flags & ADJ_FIELD_PUBLIC))
            continue;
        adj_tags_put(&secret, adj_charts_tag(charts, field->id), FALSE);
        for (const AdjChoice *choice = field->choices; choice && choice->id; choice++)
            adj_tags_put(&secret, adj_charts_tag(charts, choice->id), FALSE);
        drop_rows(charts, field->charts, &secret);
    }
    return secret;
}

gboolean adj_reads_secrets(const AdjContext *context, const AdjReads *reads, AdjWhom whom)
{
    if (!(reads->units & 1U << whom))
        return FALSE;
    AdjTags secret = secret_among(context, reads->tags[whom]);
    return (reads->ratings & 1U << whom) || adj_tags_overlap(&secret, &secret);
}

AdjSubject adj_subject_as_seen(const AdjContext *context, AdjSubject subject)
{
    AdjTags secret = secret_among(context, subject.tags);

    for (gsize i = 0; i < G_N_ELEMENTS(secret.bits); i++)
        subject.tags.bits[i] &= ~secret.bits[i];
    subject.amounts.rating = 0;
    return subject;
}

gboolean adj_book_losses_rest_on_secrets(const AdjContext *context, const char *procedure)
{
    const GPtrArray *moments = context->charts->book->moments;

    for (guint i = 0; i < moments->len; i++) {
        const AdjMoment *moment = moments->pdata[i];
        gboolean is_a_check = g_str_equal(moment->procedure, "morale");
        if (moment->kind == ADJ_MOMENT_AFTER || (!is_a_check && !g_str_equal(moment->procedure, procedure)))
            continue;
        AdjReads reads = adj_tables_read(context->charts, moment->tables);
        if (reads.changes_strength && (is_a_check || adj_reads_secrets(context, &reads, ADJ_THE_UNIT)))
            return TRUE;
    }
    return FALSE;
}
