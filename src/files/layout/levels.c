#include "files/layout/levels.h"

#include <glib/gi18n-lib.h>

#include "files/layout/ditto.h"
#include "files/layout/listing-words.h"
#include "files/layout/totals.h"

/* What a table's column for one level shows of how it is kept. */
typedef struct {
    int column;           /* or -1 */
    gboolean is_repeated; /* a formation is named on two rows running */
    guint n_named;
    guint n_doubtful; /* regiments that would belong to the formation above them, were it named only once */
    guint example;    /* the first of those rows */
    const char *example_formation;
} Level;

typedef struct {
    const AdjLayoutRequest *request;
    const AdjBlock *block;
    Level levels[ADJ_N_LEVEL_ROLES];
} Survey;

static const char *cell_at(const Survey *survey, guint row, guint level)
{
    int column = survey->levels[level].column;

    return column >= 0 ? adj_table_cell(survey->block->table, row, (guint) column) : "";
}

/* Whether it is of the troops that brigades are made of, rather than a battery, a leader or a train. */
static gboolean is_regiment(const AdjBlock *block, guint row)
{
    static AdjPattern other_arm = {
        .pattern = "\\b(?:art|batt(?!al)|bty|gun|lead|gen|off|comm|hq|train|wagon|supply)"};
    const char *name = adj_block_cell(block, row, ADJ_ROLE_NAME);
    const char *guns = adj_block_cell(block, row, ADJ_ROLE_GUNS);

    if (*adj_block_cell(block, row, ADJ_ROLE_SIZE) == '\0' || (*guns != '\0' && !g_str_equal(guns, "0")))
        return FALSE;
    return !adj_pattern_matches(&other_arm, adj_block_cell(block, row, ADJ_ROLE_ARM)) &&
           !adj_name_is_battery(name);
}

/* Moves `above`, the formations in force, on to a level that a row names. Those under a new one are ended. */
static void enter(const char *above[ADJ_N_LEVEL_ROLES], guint level, const char *name)
{
    if (above[level] != NULL && g_ascii_strcasecmp(above[level], name) == 0)
        return;
    for (guint below = level; below < ADJ_N_LEVEL_ROLES; below++)
        above[below] = NULL;
    if (!adj_layout_cell_is_blank(name) && strlen(name) <= ADJ_LONGEST_REPEATED)
        above[level] = name;
}

static gboolean lacks_side(const Survey *survey, guint row)
{
    return survey->levels[ADJ_ROLE_SIDE].column >= 0 && *cell_at(survey, row, ADJ_ROLE_SIDE) == '\0';
}

static gboolean is_skipped(const Survey *survey, guint row)
{
    const AdjTableRow *line = adj_table_row(survey->block->table, row);
    AdjLinePlace place = survey->block->place;

    place.line = line->line;
    return line->is_hidden || survey->request->is_skipped(line, &place, survey->request->skip_data);
}

static void survey_row(Survey *survey, guint row, const char *above[ADJ_N_LEVEL_ROLES])
{
    gboolean names_a_new_one = FALSE;

    for (guint index = 0; index < ADJ_N_LEVEL_ROLES; index++) {
        Level *level = &survey->levels[index];
        const char *cell = cell_at(survey, row, index);

        if (*cell != '\0') {
            gboolean is_same = above[index] != NULL && g_ascii_strcasecmp(above[index], cell) == 0;

            level->n_named++;
            level->is_repeated |= is_same && *cell_at(survey, row - 1, index) != '\0';
            names_a_new_one |= !is_same;
            enter(above, index, cell);
        } else if (above[index] != NULL && !names_a_new_one && is_regiment(survey->block, row) &&
                   !is_skipped(survey, row) && level->n_doubtful++ == 0) {
            level->example = row;
            level->example_formation = above[index];
        }
    }
}

/* Adjutant's own exports name every level on every row, however few rows there are to show it. */
static gboolean is_an_export(const AdjBlock *block)
{
    static const char *const headers[] = {"id", "side", "corps", "division", "brigade", "name", "arm"};

    for (guint column = 0; column < G_N_ELEMENTS(headers); column++) {
        if (!g_str_equal(adj_table_cell(block->table, 0, column), headers[column]))
            return FALSE;
    }
    return TRUE;
}

/* Where other levels are named on every row, an odd empty cell is surely meant. Many are still in doubt. */
static gboolean is_in_doubt(const Survey *survey, guint index)
{
    const Level *level = &survey->levels[index];
    gboolean others_repeat = FALSE;

    for (guint other = ADJ_ROLE_CORPS; other < ADJ_N_LEVEL_ROLES; other++)
        others_repeat |= survey->levels[other].is_repeated;
    if (level->is_repeated || level->n_doubtful == 0)
        return FALSE;
    return !others_repeat || (level->n_doubtful >= 2 && level->n_doubtful * 2 >= level->n_named);
}

static gboolean ask(AdjQuestions *questions, const Survey *survey, const Level *level)
{
    const AdjBlock *block = survey->block;
    AdjLinePlace place = block->place;

    place.line = adj_table_row(block->table, level->example)->line;
    g_autofree char *where = adj_line_place_phrase(&place);
    const char *answer = adj_questions_ask(
        questions, ADJ_ASK_BLANKS, "above",
        _("The column “%1$s” is empty for “%2$s” (%3$s). Does it belong to “%4$s”, which is named above it?"),
        adj_table_cell(block->table, 0, (guint) level->column),
        adj_block_cell(block, level->example, ADJ_ROLE_NAME), where, level->example_formation);
    return g_str_equal(answer, "above");
}

/* For each level, whether every empty cell means "as above". */
static void decide(const AdjLayoutRequest *request, const Survey *survey, gboolean fills[ADJ_N_LEVEL_ROLES])
{
    const char *answer = request->questions->answers.values[ADJ_ASK_BLANKS];
    const Level *side = &survey->levels[ADJ_ROLE_SIDE];

    /* One side that is missing among many that are given is a slip, which the importer reports. */
    fills[ADJ_ROLE_SIDE] =
        !side->is_repeated || side->n_doubtful * 2 >= side->n_named || g_strcmp0(answer, "above") == 0;
    for (guint index = ADJ_ROLE_BRIGADE; index > ADJ_ROLE_SIDE; index--) {
        const Level *level = &survey->levels[index];

        if (!is_in_doubt(survey, index) || is_an_export(survey->block))
            fills[index] = g_strcmp0(answer, "above") == 0;
        else if (fills[ADJ_ROLE_SIDE] && lacks_side(survey, level->example) && answer == NULL)
            fills[index] = TRUE;
        else
            fills[index] = ask(request->questions, survey, level);
    }
}

static void fill_row(const Survey *survey, guint row, const gboolean fills[ADJ_N_LEVEL_ROLES],
                     const char *above[ADJ_N_LEVEL_ROLES])
{
    for (guint index = 0; index < ADJ_N_LEVEL_ROLES; index++) {
        const char *cell = cell_at(survey, row, index);

        if (*cell != '\0')
            enter(above, index, cell);
        else if (fills[index] && above[index] != NULL)
            adj_table_set_cell(survey->block->table, row, (guint) survey->levels[index].column, above[index]);
    }
}

/* Beside a side that is named only once, so is any formation that is never named twice. */
static void fill_beside_blank_sides(const Survey *survey, guint row, gboolean fills[ADJ_N_LEVEL_ROLES])
{
    if (!fills[ADJ_ROLE_SIDE] || !lacks_side(survey, row))
        return;
    for (guint index = ADJ_ROLE_CORPS; index < ADJ_N_LEVEL_ROLES && *cell_at(survey, row, index) == '\0';
         index++)
        fills[index] |= !survey->levels[index].is_repeated;
}

/* A column headed Formation, if it holds names rather than "line" and "column"; or -1. */
static int column_of_formations(const AdjLayoutRequest *request, const AdjBlock *block)
{
    for (guint column = 0; column < block->headers->len; column++) {
        if (g_strcmp0(g_array_index(block->headers, AdjHeaderSense, column).id,
                      adj_unit_fields[ADJ_UNIT_FORMATION].id) != 0)
            continue;
        for (guint row = 1; row < block->table->rows->len; row++) {
            const char *cell = adj_table_cell(block->table, row, column);

            if (!adj_layout_cell_is_blank(cell) && request->is_way_to_form(cell, request->sense_data))
                return -1;
        }
        return (int) column;
    }
    return -1;
}

void adj_levels_fill(const AdjLayoutRequest *request, const AdjBlock *block)
{
    Survey survey = {.request = request, .block = block};
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(guint));
    const char *surveyed[ADJ_N_LEVEL_ROLES] = {0};
    const char *above[ADJ_N_LEVEL_ROLES] = {0};
    gboolean fills[ADJ_N_LEVEL_ROLES];

    for (AdjColumnRole level = ADJ_ROLE_SIDE; level <= ADJ_ROLE_BRIGADE; level++)
        survey.levels[level].column = request->has_default[level] ? -1 : adj_block_column(block, level);
    if (adj_block_column(block, ADJ_ROLE_BRIGADE) < 0)
        survey.levels[ADJ_ROLE_BRIGADE].column = column_of_formations(request, block);
    for (guint row = 1; row < block->table->rows->len; row++) {
        if (adj_row_says_total(block, row))
            continue;
        g_array_append_val(rows, row);
        survey_row(&survey, row, surveyed);
    }
    decide(request, &survey, fills);

    gboolean is_declined = g_strcmp0(request->questions->answers.values[ADJ_ASK_BLANKS], "empty") == 0;
    for (guint i = 0; i < rows->len; i++) {
        gboolean row_fills[ADJ_N_LEVEL_ROLES];

        memcpy(row_fills, fills, sizeof fills);
        if (!is_declined)
            fill_beside_blank_sides(&survey, g_array_index(rows, guint, i), row_fills);
        fill_row(&survey, g_array_index(rows, guint, i), row_fills, above);
    }
}
