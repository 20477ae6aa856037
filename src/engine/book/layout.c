#include "engine/book/layout.h"

#include "engine/phrases.h"

enum { CERTAIN = 100 };

static gboolean is_test(const AdjBookTable *table)
{
    return table->reading == ADJ_READ_BEAT || table->reading == ADJ_READ_WITHIN;
}

static gboolean has_a_number(const AdjBookTable *table)
{
    return table->reading != ADJ_READ_TOTAL && !adj_table_is_contest(table);
}

static const AdjHeading *first_in_force(const AdjChart *chart, AdjAxis axis)
{
    const GPtrArray *headings = adj_chart_headings(chart, axis);
    for (guint i = 0; i < headings->len; i++) {
        const AdjHeading *heading = headings->pdata[i];
        if (heading->in_force)
            return heading;
    }
    return NULL;
}

gboolean adj_table_has_results(const AdjBookTable *table)
{
    if (!table->results)
        return FALSE;
    if (table->read_by[ADJ_ROWS].kind != ADJ_BY_NOTHING || table->read_by[ADJ_COLUMNS].kind != ADJ_BY_NOTHING)
        return TRUE;
    const AdjCell *cell =
        &first_in_force(table->results, ADJ_ROWS)->cells[first_in_force(table->results, ADJ_COLUMNS)->index];
    return cell->id && !adj_cell_is(cell, "-");
}

static const AdjHeading *band_for(const AdjChart *chart, AdjAxis axis, AdjFraction value)
{
    return axis == ADJ_ROWS ? adj_chart_row_for(chart, value) : adj_chart_column_for(chart, value);
}

static const AdjHeading *heading_named(const AdjChart *chart, AdjAxis axis, const char *name)
{
    return axis == ADJ_ROWS ? adj_chart_row(chart, name) : adj_chart_column(chart, name);
}

/* The step's word if it gives one, and otherwise the last that the party has, since a state that was added
 * is tagged as well as the one that it counts as. With none of them it is the first: no cover is the open. */
static const AdjHeading *heading_by_words(const AdjScene *scene, const AdjChart *results, AdjAxis axis,
                                          const AdjReadBy *by)
{
    const AdjSceneAmount *given = adj_scene_supplied(scene, by->words->id);
    const AdjSubject *subject = scene->cast[by->of_enemy ? ADJ_THE_ENEMY : ADJ_THE_UNIT].subject;
    const char *word = given ? adj_value_word(given->value) : NULL;

    for (const AdjHeading *row = NULL; !given && subject && (row = adj_chart_next_row(by->words, row));)
        if (adj_tags_have(&subject->tags, adj_charts_tag(scene->charts, row->name)) && (!word || row->model))
            word = row->name;
    const AdjHeading *heading = word ? heading_named(results, axis, word) : NULL;
    return heading ? heading : first_in_force(results, axis);
}

static AdjFraction show_operand(AdjWork *work, const AdjLayout *layout, const AdjOperand *operand)
{
    AdjFraction value = adj_scene_operand(layout->scene, operand, ADJ_WHOLE(0));
    gboolean is_shown_already = layout->is_step && !layout->table->is_his;
    if (!adj_work_is_shown(work) || is_shown_already)
        return value;

    const AdjHeading *amount =
        operand->kind == ADJ_OPERAND_AMOUNT ? adj_book_amount(layout->scene->charts, operand->name) : NULL;
    AdjValue enemy = adj_cast_names(&layout->scene->cast[ADJ_THE_ENEMY]);
    if (amount && operand->of_enemy && enemy.type != ADJ_VALUE_NONE)
        adj_work_fact(work, ADJ_LINE_FACT, ADJ_SAY(adj_say_about, adj_book_name(amount), enemy),
                      adj_number(value));
    else if (amount)
        adj_work_fact(work, ADJ_LINE_FACT, ADJ_SAY(adj_say_plain, adj_book_name(amount)), adj_number(value));
    else if (operand->kind == ADJ_OPERAND_VALUE)
        adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY(adj_say_plain, adj_cell_term(operand->cell)),
                      adj_number(value), operand->cell);
    return value;
}

static const AdjHeading *fix_axis(AdjWork *work, const AdjLayout *layout, AdjAxis axis)
{
    const AdjChart *results = layout->table->results;
    const AdjReadBy *by = &layout->table->read_by[axis];

    if (by->kind == ADJ_BY_NOTHING)
        return first_in_force(results, axis);
    if (by->kind == ADJ_BY_AMOUNT)
        return band_for(results, axis, show_operand(work, layout, &by->amount));
    if (by->kind != ADJ_BY_WORDS)
        return NULL;

    const AdjHeading *heading = heading_by_words(layout->scene, results, axis, by);
    if (adj_work_is_shown(work)) {
        const AdjHeading *word = adj_chart_row(by->words, heading->name);
        adj_work_fact(work, ADJ_LINE_FACT, ADJ_SAY(adj_say_plain, adj_term("charts", by->words->id)),
                      adj_book_name(word ? word : heading));
    }
    return heading;
}

static int count_times(AdjWork *work, const AdjLayout *layout)
{
    AdjFraction product = ADJ_WHOLE(1);
    for (guint i = 0; i < layout->table->n_factors; i++)
        product = adj_fraction_multiply(product, show_operand(work, layout, &layout->table->factors[i]));
    /* Past a pool's limit the roll is refused, so the exact number no longer matters. */
    return CLAMP(adj_fraction_ceiling(product), 0, G_MAXINT / ADJ_MAX_POOL);
}

static int sum_modifiers(AdjWork *work, const AdjLayout *layout)
{
    const AdjScene *scene = layout->scene;
    int modifier = layout->is_step ? scene->cast[ADJ_THE_UNIT].modifier : 0;
    if (scene->cast[ADJ_THE_UNIT].takes_own_modifier)
        modifier += adj_work_own_modifier(work);
    if (!layout->table->modifiers)
        return modifier;
    AdjSubject unit = adj_scene_subject(scene, ADJ_THE_UNIT);
    return modifier +
           adj_work_modifiers(work, layout->table->modifiers, &unit, scene->cast[ADJ_THE_ENEMY].subject);
}

/* The table's number as the book gives it, and where. */
typedef struct {
    AdjFraction value;
    const AdjCell *cell;
    gboolean is_percentage;
} Number;

const AdjCell *adj_layout_number_cell(const AdjLayout *layout)
{
    const AdjChart *results = layout->table->results;
    if (!adj_table_has_results(layout->table) || layout->reads_results)
        return NULL;
    const AdjHeading *column = layout->fixed[ADJ_COLUMNS];
    return &layout->fixed[ADJ_ROWS]->cells[(column ? column : first_in_force(results, ADJ_COLUMNS))->index];
}

static Number find_number(AdjWork *work, AdjLayout *layout)
{
    const AdjBookTable *table = layout->table;
    const AdjCell *cell = adj_layout_number_cell(layout);
    if (cell) {
        layout->is_idle |= cell->value.type != ADJ_VALUE_NUMBER;
        return (Number){adj_cell_number(cell), .cell = cell};
    }
    const AdjSceneAmount *supplied = table->against.kind == ADJ_OPERAND_AMOUNT
                                         ? adj_scene_supplied(layout->scene, table->against.name)
                                         : NULL;
    return (Number){show_operand(work, layout, &table->against), adj_row_cell(table->row, "against"),
                    supplied && supplied->is_percentage};
}

static void set_number(AdjLayout *layout, Number number)
{
    AdjDice dice = adj_layout_dice(layout);
    int whole = adj_fraction_floor(number.value);

    if (layout->table->reading == ADJ_READ_POOL) {
        layout->against = CLAMP(adj_fraction_ceiling(number.value) - layout->modifier, 1, dice.sides + 1);
    } else if (layout->table->reading == ADJ_READ_PERCENT) {
        whole = MAX(whole + layout->modifier, 0);
        layout->sure = whole / CERTAIN;
        layout->against = dice.count > 0 ? adj_dice_within(dice, whole % CERTAIN) : 0;
    } else {
        whole += layout->modifier;
        layout->against = number.is_percentage && dice.count > 0 ? adj_dice_within(dice, whole) : whole;
    }
}

static void show_number(AdjWork *work, const AdjLayout *layout, Number number)
{
    static const AdjPhrase *const labels[ADJ_N_READINGS] = {
        [ADJ_READ_BEAT] = &adj_say_table_beat,
        [ADJ_READ_WITHIN] = &adj_say_table_within,
        [ADJ_READ_POOL] = &adj_say_table_succeeds_on,
        [ADJ_READ_PERCENT] = &adj_say_table_one_more,
    };
    if (layout->is_step && layout->table->reading == ADJ_READ_BEAT &&
        adj_value_equal(layout->scene->to_beat, adj_int(layout->against)))
        return;
    if (!layout->is_step || layout->table->is_his || layout->modifier != 0)
        adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY(*labels[layout->table->reading], adj_int(layout->sure)),
                      adj_int(layout->against), number.cell);
}

static gboolean names_n(const GArray *effects)
{
    for (guint i = 0; i < effects->len; i++)
        if (g_array_index(effects, AdjEffect, i).operand.kind == ADJ_OPERAND_N)
            return TRUE;
    return FALSE;
}

gboolean adj_table_is_read_by_roll(const AdjBookTable *table)
{
    return table->read_by[ADJ_ROWS].kind == ADJ_BY_ROLL || table->read_by[ADJ_COLUMNS].kind == ADJ_BY_ROLL;
}

/* Whether N itself is the result, with no cell to turn it into another. */
static gboolean means_its_n(const AdjLayout *layout)
{
    const AdjBookTable *table = layout->table;
    if (table->reading == ADJ_READ_POOL || table->reading == ADJ_READ_PERCENT)
        return !layout->reads_results || !adj_table_is_read_by_roll(table);
    return !layout->reads_results && !is_test(table);
}

AdjLayout adj_lay_out(AdjWork *work, const AdjScene *scene, const AdjBookTable *table, gboolean is_step)
{
    AdjLayout layout = {scene, table, .is_step = is_step};

    layout.reads_results =
        adj_table_has_results(table) &&
        (!has_a_number(table) || adj_table_is_read_by_roll(table) || table->against.kind != ADJ_OPERAND_NONE);
    layout.needs_n = means_its_n(&layout) || names_n(table->passes) || names_n(table->fails);
    if (table->dice && (table->n_factors > 0 || table->reading == ADJ_READ_POOL)) {
        layout.times = count_times(work, &layout);
        layout.is_idle = layout.times == 0;
    }
    for (AdjAxis axis = ADJ_ROWS; table->results && axis <= ADJ_COLUMNS; axis++)
        layout.fixed[axis] = fix_axis(work, &layout, axis);

    Number number = has_a_number(table) ? find_number(work, &layout) : (Number){0};
    layout.modifier = sum_modifiers(work, &layout);
    if (has_a_number(table) && !layout.is_idle) {
        set_number(&layout, number);
        show_number(work, &layout, number);
    }
    return layout;
}

AdjLayout adj_lay_out_answer(AdjWork *work, const AdjScene *turned, const AdjLayout *first)
{
    AdjLayout layout = *first;

    layout.scene = turned;
    if (layout.table->dice && layout.table->n_factors > 0) {
        layout.times = count_times(work, &layout);
        layout.is_idle = layout.times == 0;
    }
    layout.modifier = sum_modifiers(work, &layout);
    return layout;
}

AdjDice adj_layout_dice(const AdjLayout *layout)
{
    if (!layout->table->dice || layout->is_idle)
        return (AdjDice){0};
    return adj_roll_table_dice(&(AdjRollTable){.dice = layout->table->dice,
                                               .times = layout->times,
                                               .is_pool = layout->table->reading == ADJ_READ_POOL,
                                               .succeeds_on = layout->against});
}

static void locate(const AdjLayout *layout, AdjVerdict *verdict)
{
    for (AdjAxis axis = ADJ_ROWS; layout->reads_results && axis <= ADJ_COLUMNS; axis++)
        verdict->at[axis] = layout->table->read_by[axis].kind == ADJ_BY_ROLL
                                ? band_for(layout->table->results, axis, ADJ_WHOLE(verdict->n))
                                : layout->fixed[axis];
}

AdjVerdict adj_layout_read(const AdjLayout *layout, int natural, AdjNaturalSet met)
{
    const AdjBookTable *table = layout->table;
    AdjVerdict verdict = {natural, .total = natural, .n = natural, .met = met};

    if (table->reading == ADJ_READ_TOTAL) {
        verdict.n = verdict.total = natural + layout->modifier;
    } else if (table->reading == ADJ_READ_PERCENT) {
        verdict.n = layout->sure + (table->dice && natural <= layout->against);
    } else if (is_test(table)) {
        verdict.has_failed = (natural > layout->against) != (table->reading == ADJ_READ_BEAT);
        verdict.n = ABS(natural - layout->against);
    }
    if (!is_test(table) || verdict.has_failed)
        locate(layout, &verdict);
    return verdict;
}

AdjVerdict adj_layout_read_lead(const AdjLayout *layout, int lead)
{
    AdjVerdict verdict = {.total = ABS(lead), .n = ABS(lead), .has_failed = lead < 0};
    if (lead != 0)
        locate(layout, &verdict);
    return verdict;
}

const AdjCell *adj_verdict_cell(const AdjVerdict *verdict)
{
    const AdjHeading *column = verdict->at[ADJ_COLUMNS];
    return verdict->at[ADJ_ROWS] && column ? &verdict->at[ADJ_ROWS]->cells[column->index] : NULL;
}

gboolean adj_verdict_is_replaced(const AdjLayout *layout, const AdjVerdict *verdict)
{
    const GArray *naturals = layout->table->naturals;
    for (guint i = 0; verdict->met && i < naturals->len; i++)
        if ((verdict->met & 1U << i) && g_array_index(naturals, AdjBookNatural, i).instead)
            return TRUE;
    return FALSE;
}

AdjStroke adj_natural_stroke(const AdjBookNatural *natural)
{
    return (AdjStroke){natural->effects, ADJ_WHOLE(0), adj_row_cell(natural->row, "effects"),
                       .natural = natural};
}

static AdjStroke stroke_in(const AdjLayout *layout, const AdjVerdict *verdict, const GArray *effects,
                           const char *key)
{
    return (AdjStroke){effects, ADJ_WHOLE(verdict->n), .written = adj_row_cell(layout->table->row, key)};
}

/* The strokes that a verdict may call for, in order. Those of the columns and then of the naturals follow. */
enum { OF_THE_TEST, OF_ITS_N, FIRST_COLUMN };

/* One with no `effects` is not called for. */
static AdjStroke result_stroke(const AdjLayout *layout, const AdjVerdict *verdict, guint place)
{
    const AdjBookTable *table = layout->table;
    gboolean is_contest = adj_table_is_contest(table);
    AdjStroke stroke = {0};

    if (place == OF_THE_TEST) {
        if (is_test(table) || !table->dice || (is_contest && verdict->n > 0))
            return verdict->has_failed ? stroke_in(layout, verdict, table->fails, "fails")
                                       : stroke_in(layout, verdict, table->passes, "passes");
    } else if (place == OF_ITS_N) {
        if (means_its_n(layout) && verdict->n > 0)
            stroke = stroke_in(layout, verdict, table->means, "means");
    } else if (verdict->at[ADJ_ROWS]) {
        const AdjHeading *column = table->results->columns->pdata[place - FIRST_COLUMN];
        if (verdict->at[ADJ_COLUMNS] ? column != verdict->at[ADJ_COLUMNS] : !column->in_force)
            return stroke;
        AdjTableResult result = adj_book_result(layout->scene->charts, table, verdict->at[ADJ_ROWS], column);
        stroke = (AdjStroke){result.effects, result.n, &verdict->at[ADJ_ROWS]->cells[column->index], column,
                             .code = result.code};
    }
    stroke.is_turned = is_contest && !verdict->has_failed;
    return stroke;
}

gboolean adj_verdict_next(const AdjLayout *layout, const AdjVerdict *verdict, guint *place, AdjStroke *stroke)
{
    const AdjBookTable *table = layout->table;
    guint first_natural = FIRST_COLUMN + (verdict->at[ADJ_ROWS] ? table->results->columns->len : 0);

    if (*place == 0 && adj_verdict_is_replaced(layout, verdict))
        *place = first_natural;
    while (*place < first_natural) {
        *stroke = result_stroke(layout, verdict, (*place)++);
        if (stroke->effects)
            return TRUE;
    }
    while (verdict->met && *place - first_natural < table->naturals->len) {
        guint index = (*place)++ - first_natural;
        if (verdict->met & 1U << index) {
            *stroke = adj_natural_stroke(&g_array_index(table->naturals, AdjBookNatural, index));
            return TRUE;
        }
    }
    return FALSE;
}
