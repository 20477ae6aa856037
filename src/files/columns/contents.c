#include "files/columns/contents.h"

#include <glib/gi18n-lib.h>

#include "engine/system.h"
#include "files/columns/arm.h"
#include "files/columns/cell.h"
#include "files/columns/meanings.h"
#include "files/columns/sense.h"
#include "files/problems.h"
#include "model/text.h"

/* Enough to tell what a column holds. */
enum { CELLS_SAMPLED = 200 };

static AdjTarget field_target(const AdjSurvey *survey, guint field)
{
    return adj_target_at(survey->context, ADJ_TARGET_FIELD, field);
}

/* NULL where no column holds that field, or the umpire has said which does. */
static AdjBinding *bound_by_header(const AdjSurvey *survey, guint field)
{
    AdjBinding *binding = adj_columns_find(survey->columns, field_target(survey, field));

    return binding != NULL && !binding->is_mapped && binding->headed.kind == ADJ_TARGET_NONE ? binding : NULL;
}

static gboolean is_free(const AdjSurvey *survey, AdjTarget target)
{
    return adj_columns_find(survey->columns, target) == NULL;
}

static void rebind(AdjBinding *binding, AdjTarget target)
{
    binding->headed = binding->target;
    binding->target = target;
}

static const char *header_at(const AdjSurvey *survey, guint column)
{
    return adj_table_cell(survey->table, 0, column);
}

static char *field_text(const AdjSurvey *survey, guint field, guint row)
{
    AdjTarget target = field_target(survey, field);
    g_autofree char *text = adj_binding_text(adj_columns_find(survey->columns, target), survey->table, row);

    return adj_meanings_apply(survey->meanings, survey->context, target, text);
}

/* The first of its cells that are not empty. Free the array. */
static GPtrArray *sample(const AdjSurvey *survey, const AdjBinding *binding)
{
    GPtrArray *cells = g_ptr_array_new_with_free_func(g_free);

    for (guint row = 1; row < survey->table->rows->len && cells->len < CELLS_SAMPLED; row++) {
        g_autofree char *text = adj_binding_text(binding, survey->table, row);

        if (*text != '\0')
            g_ptr_array_add(cells, g_steal_pointer(&text));
    }
    return cells;
}

static gboolean reads_as(const AdjSurvey *survey, guint field, const char *cell, AdjValue *value)
{
    AdjTarget target = field_target(survey, field);
    g_autofree char *meant = adj_meanings_apply(survey->meanings, survey->context, target, cell);

    return adj_roster_cell_parse(survey->context, adj_target_field(survey->context, target), meant, value,
                                 NULL);
}

static guint count_read_as(const AdjSurvey *survey, const GPtrArray *cells, guint field)
{
    guint count = 0;
    AdjValue value;

    for (guint i = 0; i < cells->len; i++) {
        if (reads_as(survey, field, cells->pdata[i], &value))
            count++;
    }
    return count;
}

static guint count_mentions(const GPtrArray *cells, const char *words)
{
    guint count = 0;

    for (guint i = 0; i < cells->len; i++) {
        if (adj_roster_mentions(cells->pdata[i], words))
            count++;
    }
    return count;
}

static void rebind_with_notice(const AdjSurvey *survey, AdjBinding *binding, AdjTarget target)
{
    rebind(binding, target);
    adj_sentences_add(survey->notices, _("The column “%1$s” is read as “%2$s”, going by what it holds."),
                      binding->header, adj_target_label(survey->context, target));
}

/* A and C are far more often grades than artillery and cavalry. */
static gboolean are_letters(const GPtrArray *cells)
{
    for (guint i = 0; i < cells->len; i++) {
        if (strlen(cells->pdata[i]) > 1)
            return FALSE;
    }
    return TRUE;
}

/* Morale, Rating, Type and Class are each used for more than one thing. */
static void read_words(const AdjSurvey *survey, guint headed)
{
    static const guint likeliest_first[] = {ADJ_UNIT_GRADE, ADJ_UNIT_ARM, ADJ_UNIT_WEAPON};
    AdjBinding *binding = bound_by_header(survey, headed);

    if (binding == NULL)
        return;

    g_autoptr(GPtrArray) cells = sample(survey, binding);
    guint as_headed = count_read_as(survey, cells, headed);
    /* The numbers among the grades are the leaders', and are still read as their ratings. */
    guint most = headed == ADJ_UNIT_RATING ? 0 : as_headed;
    guint best = headed;
    for (guint i = 0; as_headed < cells->len && i < G_N_ELEMENTS(likeliest_first); i++) {
        guint field = likeliest_first[i];
        guint count = is_free(survey, field_target(survey, field)) ? count_read_as(survey, cells, field) : 0;

        if (count > most && (field == ADJ_UNIT_GRADE || (2 * count > cells->len && !are_letters(cells)))) {
            most = count;
            best = field;
        }
    }
    if (best != headed)
        rebind_with_notice(survey, binding, field_target(survey, best));
}

/* A formation is how a unit stands, and also a body of troops. */
static void read_formations(const AdjSurvey *survey)
{
    AdjBinding *binding = bound_by_header(survey, ADJ_UNIT_FORMATION);

    if (binding == NULL)
        return;

    g_autoptr(GPtrArray) cells = sample(survey, binding);
    if (cells->len == 0 || count_read_as(survey, cells, ADJ_UNIT_FORMATION) > 0 ||
        2 * count_mentions(cells, ADJ_WAYS_TO_FORM) > cells->len)
        return;

    AdjLevel level = ADJ_BRIGADE;
    if (2 * count_mentions(cells, "division div") > cells->len)
        level = ADJ_DIVISION;
    else if (2 * count_mentions(cells, "corps") > cells->len)
        level = ADJ_CORPS;

    AdjTarget target = adj_target_at(survey->context, ADJ_TARGET_LEVEL, level);
    if (is_free(survey, target))
        rebind_with_notice(survey, binding, target);
}

/* The next unused column from `*column` on whose header says that it holds the target. */
static gboolean find_runner_up(const AdjSurvey *survey, AdjTarget target, guint *column)
{
    for (; *column < survey->columns->width; ++*column) {
        if (adj_columns_binding_of(survey->columns, *column) == NULL &&
            adj_target_equal(adj_roster_target(survey->context, header_at(survey, *column), NULL), target))
            return TRUE;
    }
    return FALSE;
}

static gboolean fills_a_gap(const AdjSurvey *survey, const AdjBinding *names, guint column)
{
    for (guint row = 1; row < survey->table->rows->len; row++) {
        g_autofree char *name = adj_binding_text(names, survey->table, row);

        if (*name == '\0' && !adj_cell_is_blank(adj_table_cell(survey->table, row, column)))
            return TRUE;
    }
    return FALSE;
}

/* Regiment and Battery, of which each row has one. */
static void join_name_columns(const AdjSurvey *survey)
{
    AdjBinding *names = bound_by_header(survey, ADJ_NAME);

    for (guint column = 0; names != NULL && find_runner_up(survey, names->target, &column); column++) {
        if (!fills_a_gap(survey, names, column))
            continue;
        adj_sentences_add(survey->notices, _("Names are taken from both “%1$s” and “%2$s”."), names->header,
                          header_at(survey, column));
        adj_binding_join(names, column, header_at(survey, column));
    }
}

static gboolean is_ordinal(const char *text)
{
    const char *ending = text + strspn(text, G_CSET_DIGITS);

    return ending > text && (*ending == '\0' || adj_text_lists("st nd rd th d", ending));
}

/* "19th" is no name without its "Indiana". */
static void join_state(const AdjSurvey *survey)
{
    AdjBinding *names = bound_by_header(survey, ADJ_NAME);
    guint column = 0;

    for (; column < survey->columns->width; column++) {
        if (adj_columns_binding_of(survey->columns, column) == NULL &&
            adj_roster_mentions(header_at(survey, column), "state"))
            break;
    }
    if (names == NULL || column == survey->columns->width)
        return;

    g_autoptr(GPtrArray) cells = sample(survey, names);
    guint n_ordinals = 0;
    for (guint i = 0; i < cells->len; i++) {
        if (is_ordinal(cells->pdata[i]))
            n_ordinals++;
    }
    /* Batteries, legions and leaders have names, and may well be half of a roster. */
    if (3 * n_ordinals <= cells->len)
        return;
    adj_sentences_add(survey->notices, _("“%1$s” is joined to the names, as “%2$s” has little but numbers."),
                      header_at(survey, column), names->header);
    adj_binding_join(names, column, header_at(survey, column));
    names->ends_with_state = TRUE;
}

/* Only a regiment's size tells men from figures: a battery has few of either. */
static gboolean is_regiment(const AdjSurvey *survey, guint row)
{
    g_autofree char *arm = field_text(survey, ADJ_UNIT_ARM, row);
    g_autofree char *guns = field_text(survey, ADJ_UNIT_GUNS, row);
    g_autofree char *name = field_text(survey, ADJ_NAME, row);
    AdjArm named = ADJ_INFANTRY;
    AdjValue value;

    if (reads_as(survey, ADJ_UNIT_ARM, arm, &value))
        return adj_text_lists("infantry cavalry", value.text);
    adj_roster_arm_in(name, &named);
    return named != ADJ_ARTILLERY && (*guns == '\0' || g_str_equal(guns, "0"));
}

typedef struct {
    guint n_regiments;
    guint n_like_men;
    int largest;
} Sizes;

/* Of the cells that do not say what they count. */
static Sizes measure_regiments(const AdjSurvey *survey, guint field)
{
    Sizes sizes = {0};

    for (guint row = 1; row < survey->table->rows->len && sizes.n_regiments < CELLS_SAMPLED; row++) {
        g_autofree char *text = field_text(survey, field, row);
        AdjValue value;

        if (adj_roster_cell_counts(survey->context, text) != ADJ_COUNTS_UNSAID ||
            !adj_roster_cell_parse(survey->context, &adj_unit_fields[ADJ_UNIT_MEN], text, &value, NULL) ||
            adj_value_int(value) == 0 || !is_regiment(survey, row))
            continue;
        sizes.n_regiments++;
        if (adj_value_int(value) >= ADJ_TOO_MANY_FIGURES)
            sizes.n_like_men++;
        sizes.largest = MAX(sizes.largest, adj_value_int(value));
    }
    return sizes;
}

/* The field that the column turns out to hold. */
static guint ask_size(const AdjSurvey *survey, const AdjBinding *binding)
{
    guint headed = binding->target.index;
    Sizes sizes = measure_regiments(survey, headed);
    const char *answer = survey->questions->answers.values[ADJ_ASK_SIZE];

    if (headed == ADJ_UNIT_STRENGTH && 2 * sizes.n_like_men > sizes.n_regiments)
        answer = adj_questions_ask(
            survey->questions, ADJ_ASK_SIZE, "men",
            _("The column “%1$s” gives a regiment as many as %2$d. Does it count men or figures?"),
            binding->header, sizes.largest);
    else if (headed == ADJ_UNIT_MEN && sizes.n_regiments > 0 && sizes.largest < ADJ_TOO_FEW_MEN)
        answer = adj_questions_ask(
            survey->questions, ADJ_ASK_SIZE, "figures",
            _("The column “%1$s” gives no regiment more than %2$d. Does it count men or figures?"),
            binding->header, sizes.largest);
    if (answer == NULL)
        return headed;
    return g_str_equal(answer, "men") ? ADJ_UNIT_MEN : ADJ_UNIT_STRENGTH;
}

/* A roster with columns for both, or for the full strength too, has said which is which. */
static void read_sizes(const AdjSurvey *survey, guint headed, guint other)
{
    AdjBinding *binding = bound_by_header(survey, headed);
    guint column = 0;

    if (binding == NULL || !adj_system_has_strengths(survey->context->system) ||
        !is_free(survey, field_target(survey, other)) ||
        !is_free(survey, field_target(survey, ADJ_UNIT_FULL_STRENGTH)) || ask_size(survey, binding) == headed)
        return;
    rebind(binding, field_target(survey, other));
    /* Figures, which had lost to Strength. */
    if (find_runner_up(survey, binding->headed, &column))
        adj_binding_join(adj_columns_bind(survey->columns, binding->headed), column,
                         header_at(survey, column));
}

void adj_roster_read_contents(const AdjSurvey *survey)
{
    static const guint vague[] = {ADJ_UNIT_ARM, ADJ_UNIT_GRADE, ADJ_UNIT_MORALE, ADJ_UNIT_RATING};

    for (guint i = 0; i < G_N_ELEMENTS(vague); i++)
        read_words(survey, vague[i]);
    read_formations(survey);
    join_name_columns(survey);
    join_state(survey);
    read_sizes(survey, ADJ_UNIT_STRENGTH, ADJ_UNIT_MEN);
    read_sizes(survey, ADJ_UNIT_MEN, ADJ_UNIT_STRENGTH);
}
