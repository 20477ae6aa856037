#include "charts/reshape.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "charts/book/book.h"
#include "charts/patch-apply.h"
#include "model/error.h"
#include "model/text.h"

enum { LONGEST_ID = 40 };

AdjGrowth adj_chart_growth(const AdjChart *chart, AdjAxis axis)
{
    if (axis == ADJ_ROWS && chart->role == ADJ_CHART_FIXED)
        return ADJ_GROWS_NOT;
    if (chart->is_banded[axis])
        return ADJ_GROWS_BY_LIMIT;
    if (axis == ADJ_COLUMNS)
        return adj_chart_bands_id(chart) ? ADJ_GROWS_BY_NAME : ADJ_GROWS_NOT;
    return chart->role == ADJ_CHART_MODIFIERS ? ADJ_GROWS_MODIFIERS : ADJ_GROWS_BY_NAME;
}

/* A column of ranges stands for a row of the chart of bands. */
static const AdjHeading *band_of(const AdjCharts *charts, const AdjHeading *heading)
{
    const char *bands = adj_heading_axis(heading) == ADJ_COLUMNS ? adj_chart_bands_id(heading->chart) : NULL;
    return bands ? adj_chart_row(adj_charts_get(charts, bands), heading->name) : heading;
}

gboolean adj_heading_can_be_copied(const AdjCharts *charts, const AdjHeading *heading)
{
    return adj_chart_growth(heading->chart, adj_heading_axis(heading)) != ADJ_GROWS_NOT &&
           band_of(charts, heading);
}

/* A step's last table is the one that is played when no other applies. */
static gboolean is_last_resort(const AdjCharts *charts, const AdjHeading *heading)
{
    const AdjBookTable *table = adj_book_table(charts, heading->name);
    if (!table || table->row != heading || !table->moment || table->moment->kind != ADJ_MOMENT_STEP)
        return FALSE;
    return !table->is_his && heading->condition.n_terms == 0;
}

static gboolean holds_word(const AdjChart *chart, const char *word)
{
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row));)
        for (guint c = 0; c < chart->columns->len; c++)
            if (((const AdjHeading *) chart->columns->pdata[c])->in_force &&
                adj_cell_is(&row->cells[c], word))
                return TRUE;
    return FALSE;
}

static gboolean is_code_in_use(const AdjCharts *charts, const AdjHeading *heading)
{
    const AdjCode *code = adj_book_code(charts, heading->label);
    for (guint i = 0; code && code->row == heading && i < charts->book->tables->len; i++) {
        const AdjBookTable *table = g_ptr_array_index(charts->book->tables, i);
        if (table->results && holds_word(table->results, heading->label))
            return TRUE;
    }
    return FALSE;
}

gboolean adj_heading_is_removable(const AdjCharts *charts, const AdjHeading *heading)
{
    return adj_heading_can_be_copied(charts, heading) && !is_last_resort(charts, heading) &&
           !is_code_in_use(charts, heading) && (heading->chart->role != ADJ_CHART_LADDER || heading->model);
}

gboolean adj_row_needs_heir(const AdjHeading *row)
{
    return adj_heading_axis(row) == ADJ_ROWS && adj_chart_growth(row->chart, ADJ_ROWS) == ADJ_GROWS_BY_NAME &&
           row->chart->role != ADJ_CHART_WORDS && row->chart->role != ADJ_CHART_PARTS;
}

void adj_reshape_put(const AdjChart *chart, AdjAxis axis, const char *id, const char *key, const char *value,
                     GArray *patches)
{
    g_autofree char *path =
        g_strjoin(".", chart->id, axis == ADJ_ROWS ? id : key, axis == ADJ_ROWS ? key : id, NULL);
    adj_patches_put(patches, path, value);
}

static gboolean is_being_added(const GArray *patches, const char *id)
{
    for (guint i = 0; i < patches->len; i++) {
        g_auto(GStrv) parts = g_strsplit(g_array_index(patches, AdjPatch, i).id, ".", -1);
        if (parts[0] && g_strv_contains((const char *const *) parts + 1, id))
            return TRUE;
    }
    return FALSE;
}

static gboolean chart_uses(const AdjChart *chart, const char *id)
{
    return adj_headings_find(chart->rows, id) || adj_headings_named(chart->rows, id) ||
           adj_headings_find(chart->columns, id);
}

/* A table gives its id to its charts. */
static gboolean names_chart(const AdjCharts *charts, const char *id)
{
    g_autofree char *modifiers = g_strconcat(id, "-modifiers", NULL);
    return adj_charts_get(charts, id) || adj_charts_get(charts, modifiers) ||
           g_str_has_suffix(id, "-modifiers");
}

/* A unit is tagged with the names of its rows, so a new name must be new to every chart. */
static gboolean is_taken(const AdjCharts *charts, const AdjChart *chart, const GArray *patches,
                         const char *id)
{
    for (guint i = 0; charts && i < charts->charts->len; i++)
        if (chart_uses(g_ptr_array_index(charts->charts, i), id))
            return TRUE;
    return chart_uses(chart, id) || (charts && adj_charts_tag(charts, id) != ADJ_NO_TAG) ||
           adj_patch_reserves(id) || adj_text_lists("at from roll rolls anyway all each means stand", id) ||
           (charts && chart->role == ADJ_CHART_PARTS && names_chart(charts, id)) ||
           is_being_added(patches, id);
}

static const char *new_id(const AdjCharts *charts, const AdjChart *chart, const char *label,
                          const GArray *patches)
{
    g_autofree char *ascii = g_str_to_ascii(label, "C");
    g_autoptr(GString) stem = g_string_new(NULL);
    for (const char *at = ascii; *at && stem->len < LONGEST_ID; at++)
        if (g_ascii_isalnum(*at))
            g_string_append_printf(stem, "%s%c", stem->len && !g_ascii_isalnum(at[-1]) ? "-" : "",
                                   g_ascii_tolower(*at));
    if (!strpbrk(stem->str, G_CSET_a_2_z))
        g_string_prepend(stem, stem->len ? "new-" : "new");

    g_autofree char *id = g_strdup(stem->str);
    for (guint number = 2; is_taken(charts, chart, patches, id); number++) {
        g_free(id);
        id = g_strdup_printf("%s-%u", stem->str, number);
    }
    return adj_intern(id);
}

gboolean adj_reshape_check_name(const AdjChart *chart, const char *label, GError **error)
{
    g_autofree char *plain = adj_text_squeeze(label);
    if (!*plain)
        return adj_fail(error, _("Give it a name."));
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row));) {
        g_autofree char *other = adj_text_squeeze(adj_translate(row->label));
        if (g_str_equal(plain, other))
            return adj_fail(error, _("%s already has “%s”."), adj_translate(chart->label),
                            adj_translate(row->label));
    }
    return TRUE;
}

static void carry_cell(const AdjCell *cell, const char *chart, const char *row, const char *column,
                       GArray *patches)
{
    if (cell->source != ADJ_USER)
        return;
    g_autofree char *id = g_strjoin(".", chart, row, column, NULL);
    g_autofree char *text = adj_cell_to_text(cell);
    adj_patches_put(patches, id, text);
}

/* The copy is made of our values, so those of the model that are his are given again. */
static void carry_his_values(const AdjHeading *model, const char *id, GArray *patches)
{
    const AdjChart *chart = model->chart;
    gboolean is_row = adj_heading_axis(model) == ADJ_ROWS;
    const GPtrArray *across = is_row ? chart->columns : chart->rows;
    for (guint i = 0; i < across->len; i++) {
        const AdjHeading *other = g_ptr_array_index(across, i);
        if (is_row)
            carry_cell(&model->cells[i], chart->id, id, other->id, patches);
        else
            carry_cell(&other->cells[model->index], chart->id, other->id, id, patches);
    }
}

static void carry_his_ranges(const AdjCharts *charts, const AdjHeading *band, const char *id, GArray *patches)
{
    for (guint i = 0; i < charts->charts->len; i++) {
        const AdjChart *chart = g_ptr_array_index(charts->charts, i);
        for (guint c = 0; adj_chart_bands_id(chart) == band->chart->id && c < chart->columns->len; c++) {
            const AdjHeading *column = g_ptr_array_index(chart->columns, c);
            g_autofree char *copy = column->name == band->name ? adj_band_column_id(id, column) : NULL;
            if (copy)
                carry_his_values(column, copy, patches);
        }
    }
}

const char *adj_reshape_copy(const AdjCharts *charts, const AdjHeading *model, gboolean before,
                             const char *label, GArray *patches)
{
    AdjAxis axis = adj_heading_axis(model);
    const char *id = new_id(charts, model->chart, label ? label : "band", patches);
    adj_reshape_put(model->chart, axis, id, before ? "before" : "after", model->id, patches);
    if (label)
        adj_reshape_put(model->chart, axis, id, "label", label, patches);
    carry_his_values(model, id, patches);
    if (charts)
        carry_his_ranges(charts, model, id, patches);
    return id;
}

const char *adj_reshape_blank(const AdjCharts *charts, const AdjChart *chart, AdjAxis axis, const char *stem,
                              GArray *patches)
{
    const char *id = new_id(charts, chart, stem, patches);
    adj_reshape_put(chart, axis, id, "after", "-", patches);
    return id;
}

gboolean adj_reshape_add(const AdjCharts *charts, const AdjHeading *model, gboolean before, const char *label,
                         GArray *patches, GError **error)
{
    g_assert(model);
    const AdjHeading *row = band_of(charts, model);
    if (!row)
        return adj_fail(error, _("“%s” is not a range band, so a new one cannot be like it."),
                        adj_translate(model->label));
    if (!adj_reshape_check_name(row->chart, label, error))
        return FALSE;
    adj_reshape_copy(charts, row, before, label, patches);
    return TRUE;
}

gboolean adj_reshape_add_band(const AdjChart *chart, AdjAxis axis, const char *limit, GArray *patches,
                              GError **error)
{
    AdjFraction number;
    if (!adj_fraction_parse(limit, &number))
        return adj_fail(error, _("Give the highest number of the new band. “%s” is not a number."), limit);
    const AdjHeading *split = (axis == ADJ_ROWS ? adj_chart_row_for : adj_chart_column_for)(chart, number);
    if (split->limit.id && adj_fraction_compare(adj_cell_number(&split->limit), number) == 0)
        return adj_fail(error, _("%s already has a band that ends at %s."), adj_translate(chart->label),
                        limit);
    adj_reshape_put(chart, axis, adj_reshape_copy(NULL, split, TRUE, NULL, patches), "to", limit, patches);
    return TRUE;
}

typedef struct {
    guint of_unit[2]; /* by AdjOwner: how often the chart's conditions test such a word on the unit */
    guint of_enemy[2];
} Habits;

static void count_habit(const AdjChart *chart, AdjTag tag, AdjOwner owner, Habits *habits)
{
    for (guint r = 0; r < chart->rows->len; r++) {
        const AdjCondition *condition = &((const AdjHeading *) chart->rows->pdata[r])->condition;
        for (guint t = 0; t < condition->n_terms; t++)
            if (adj_tags_have(&condition->terms[t].any, tag))
                (condition->terms[t].of_enemy ? habits->of_enemy : habits->of_unit)[owner]++;
    }
}

static Habits habits_of(const AdjCharts *charts, const AdjChart *chart)
{
    Habits habits = {0};
    for (guint i = 0; i < charts->charts->len; i++) {
        const AdjChart *words = g_ptr_array_index(charts->charts, i);
        for (guint w = 0;
             (words->role == ADJ_CHART_WORDS || words->role == ADJ_CHART_CHOICE) && w < words->rows->len;
             w++) {
            const AdjHeading *word = g_ptr_array_index(words->rows, w);
            count_habit(chart, adj_charts_tag(charts, word->name), word->owner, &habits);
        }
    }
    return habits;
}

AdjOwner adj_modifiers_usual_owner(const AdjCharts *charts, const AdjChart *chart)
{
    Habits habits = habits_of(charts, chart);
    return habits.of_unit[ADJ_OWNER_TARGET] + habits.of_enemy[ADJ_OWNER_TARGET] >
                   habits.of_unit[ADJ_OWNER_ACTOR] + habits.of_enemy[ADJ_OWNER_ACTOR]
               ? ADJ_OWNER_TARGET
               : ADJ_OWNER_ACTOR;
}

static const AdjChart *chart_of_words(const AdjCharts *charts)
{
    for (guint i = 0; i < charts->charts->len; i++)
        if (((const AdjChart *) charts->charts->pdata[i])->role == ADJ_CHART_WORDS)
            return charts->charts->pdata[i];
    return NULL;
}

static const AdjHeading *last_of_all(const AdjChart *chart)
{
    return chart && chart->rows->len ? g_ptr_array_index(chart->rows, chart->rows->len - 1) : NULL;
}

/* Fire is worked out for the firer, so a word about its target is the enemy's; morale is worked out for the
 * target itself. The chart's other conditions show which kind this is. */
static char *add_word(const AdjCharts *charts, const AdjChart *chart, const AdjNewModifier *modifier,
                      const char *id, GArray *patches)
{
    const AdjHeading *model = last_of_all(chart_of_words(charts));
    gboolean is_target = modifier->owner == ADJ_OWNER_TARGET;
    adj_reshape_put(model->chart, ADJ_ROWS, id, "after", model->id, patches);
    adj_reshape_put(model->chart, ADJ_ROWS, id, "label", modifier->label, patches);
    adj_reshape_put(model->chart, ADJ_ROWS, id, "owner", is_target ? "target" : "actor", patches);
    Habits habits = habits_of(charts, chart);
    return g_strconcat(is_target && habits.of_unit[ADJ_OWNER_TARGET] <= habits.of_enemy[ADJ_OWNER_TARGET]
                           ? "enemy."
                           : "unit.",
                       id, NULL);
}

gboolean adj_reshape_add_modifier(const AdjCharts *charts, const AdjChart *chart,
                                  const AdjNewModifier *modifier, GArray *patches, GError **error)
{
    if (!modifier->when && !last_of_all(chart_of_words(charts)))
        return adj_fail(error, _("The chart “%s” needs at least one row."), adj_translate(chart->label));
    if (!adj_reshape_check_name(chart, modifier->label, error))
        return FALSE;
    const char *id = last_of_all(chart)
                         ? adj_reshape_copy(charts, last_of_all(chart), FALSE, modifier->label, patches)
                         : adj_reshape_blank(charts, chart, ADJ_ROWS, modifier->label, patches);
    adj_reshape_put(chart, ADJ_ROWS, id, "label", modifier->label, patches);
    g_autofree char *when =
        modifier->when ? g_strdup(modifier->when) : add_word(charts, chart, modifier, id, patches);
    adj_reshape_put(chart, ADJ_ROWS, id, "when", when, patches);
    g_autoptr(GPtrArray) columns = adj_chart_in_force(chart, ADJ_COLUMNS);
    if (columns->len > 0)
        adj_reshape_put(chart, ADJ_ROWS, id, ((const AdjHeading *) columns->pdata[0])->id, modifier->value,
                        patches);
    return TRUE;
}

/* A column of ranges is renamed and removed as the row of the chart of bands that names it. */
static void put_on(const AdjHeading *heading, const char *key, const char *value, GArray *patches)
{
    const AdjChart *chart = heading->chart;
    g_autofree char *id =
        heading->is_range ? g_strjoin(".", adj_chart_bands_id(chart), heading->name, key, NULL) : NULL;
    if (id)
        adj_patches_put(patches, id, value);
    else
        adj_reshape_put(chart, adj_heading_axis(heading), heading->id, key, value, patches);
}

void adj_reshape_set(const AdjHeading *heading, const char *key, const char *text, GArray *patches)
{
    put_on(heading, key, text ? text : "", patches);
}

void adj_reshape_remove(const AdjHeading *heading, const AdjHeading *heir, GArray *patches)
{
    put_on(heading, "removed", heir && adj_row_needs_heir(heading) ? heir->name : "yes", patches);
}
