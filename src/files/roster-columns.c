#include "files/roster-columns.h"

#include <glib/gi18n-lib.h>

#include "files/cell-guard.h"
#include "files/problems.h"
#include "model/error.h"
#include "model/text.h"

typedef struct {
    const AdjTable *table;
    const AdjContext *context;
    AdjColumns *columns;
    const AdjTableRow *row;
    gboolean mapped[ADJ_MAX_COLUMNS];
    GPtrArray *problems;
} Matcher;

static gboolean same_header(const char *a, const char *b)
{
    g_autofree char *squeezed_a = adj_text_squeeze(a);
    g_autofree char *squeezed_b = adj_text_squeeze(b);

    return *squeezed_a != '\0' ? g_str_equal(squeezed_a, squeezed_b) : *a != '\0' && g_str_equal(a, b);
}

static gboolean is_mapped(const char *const *maps, const char *header)
{
    for (guint i = 0; maps != NULL && maps[i] != NULL; i++) {
        g_auto(GStrv) parts = g_strsplit_set(maps[i], "=+", -1);

        for (guint part = 1; parts[0] != NULL && parts[part] != NULL; part++) {
            if (same_header(parts[part], header))
                return TRUE;
        }
    }
    return FALSE;
}

guint adj_columns_find_header(const AdjTable *table, const AdjContext *context, const char *const *maps,
                              guint *row)
{
    guint best = 0;

    *row = 0;
    for (guint candidate = 0; candidate < MIN(table->rows->len, ADJ_MAX_TITLE_ROWS + 1); candidate++) {
        guint known = 0;

        for (guint column = 0; column < MIN(adj_table_row(table, candidate)->n_cells, ADJ_MAX_COLUMNS);
             column++) {
            const char *cell = adj_table_cell(table, candidate, column);

            if (is_mapped(maps, cell) || adj_roster_target(context, cell, NULL).kind != ADJ_TARGET_NONE)
                known++;
        }
        if (known > best) {
            best = known;
            *row = candidate;
        }
    }
    return best;
}

static const char *header_at(const Matcher *matcher, guint column)
{
    return adj_table_cell(matcher->table, matcher->columns->header_row, column);
}

static char *all_headers(const Matcher *matcher)
{
    g_autoptr(GPtrArray) headers = g_ptr_array_new_with_free_func(g_free);

    for (guint column = 0; column < matcher->row->n_cells; column++) {
        if (*header_at(matcher, column) != '\0')
            g_ptr_array_add(headers, g_strdup(header_at(matcher, column)));
    }
    return adj_strings_join(headers, ", ");
}

static void binding_free(gpointer data)
{
    AdjBinding *binding = data;

    g_array_unref(binding->columns);
    g_free(binding->header);
    g_free(binding);
}

static AdjBinding *add_binding(Matcher *matcher, AdjTarget target)
{
    AdjBinding *binding = g_new0(AdjBinding, 1);

    binding->target = target;
    binding->columns = g_array_new(FALSE, FALSE, sizeof(guint));
    g_ptr_array_add(matcher->columns->bindings, binding);
    return binding;
}

static void bind_column(const Matcher *matcher, AdjBinding *binding, guint column)
{
    g_autofree char *before = binding->header;

    binding->header = before != NULL ? g_strjoin("+", before, header_at(matcher, column), NULL)
                                     : g_strdup(header_at(matcher, column));
    g_array_append_val(binding->columns, column);
}

static gboolean is_bound(const AdjColumns *columns, AdjTarget target)
{
    for (guint i = 0; i < columns->bindings->len; i++) {
        if (adj_target_equal(((AdjBinding *) columns->bindings->pdata[i])->target, target))
            return TRUE;
    }
    return FALSE;
}

static gboolean map_column(Matcher *matcher, AdjBinding *binding, const char *header)
{
    for (guint column = 0; column < matcher->row->n_cells; column++) {
        if (same_header(header_at(matcher, column), header)) {
            matcher->mapped[column] = TRUE;
            bind_column(matcher, binding, column);
            return TRUE;
        }
    }
    return FALSE;
}

static void map_columns(Matcher *matcher, AdjBinding *binding, const char *headers)
{
    /* A header may itself have a + in it. */
    if (map_column(matcher, binding, headers))
        return;

    g_auto(GStrv) parts = g_strsplit(headers, "+", -1);
    for (guint i = 0; parts[i] != NULL; i++) {
        if (map_column(matcher, binding, parts[i]))
            continue;
        g_autofree char *known = all_headers(matcher);
        adj_sentences_add(matcher->problems,
                          _("Line %u: there is no column “%s” to map. The columns are: %s."),
                          matcher->row->line, parts[i], known);
    }
}

static void apply_map(Matcher *matcher, const char *map)
{
    g_auto(GStrv) parts = g_strsplit(map, "=", 2);

    if (g_strv_length(parts) != 2) {
        adj_sentences_add(matcher->problems, _("“%s” is not a map. Write FIELD=COLUMN, as in side=army."),
                          map);
        return;
    }

    AdjTarget target = adj_roster_target(matcher->context, parts[0], NULL);
    if (target.kind == ADJ_TARGET_NONE) {
        g_autofree char *ids = adj_roster_target_ids(matcher->context);
        adj_sentences_add(matcher->problems,
                          _("A column cannot be mapped to “%s”. Use a type of gun, or: %s."), parts[0], ids);
    } else if (is_bound(matcher->columns, target)) {
        adj_sentences_add(matcher->problems, _("“%s” is mapped twice. To join columns, write COLUMN+COLUMN."),
                          parts[0]);
    } else {
        map_columns(matcher, add_binding(matcher, target), parts[1]);
    }
}

typedef struct {
    AdjTarget target;
    guint rank;
} Claim;

/* Of the columns that could hold one field, the closest match has it. Two that are equally close are a
 * problem, since taking either would be a guess. */
static gboolean wins(Matcher *matcher, const Claim *claims, guint column)
{
    const Claim *claim = &claims[column];

    for (guint other = 0; other < matcher->row->n_cells; other++) {
        if (adj_target_equal(claims[other].target, claim->target) && claims[other].rank < claim->rank)
            return FALSE;
    }
    for (guint other = 0; other < column; other++) {
        if (adj_target_equal(claims[other].target, claim->target) && claims[other].rank == claim->rank) {
            adj_sentences_add(matcher->problems,
                              _("Line %u: the columns “%s” and “%s” both hold “%s”. Rename one of them."),
                              matcher->row->line, header_at(matcher, other), header_at(matcher, column),
                              claim->target.id);
            return FALSE;
        }
    }
    return TRUE;
}

static void match_headers(Matcher *matcher)
{
    g_autofree Claim *claims = g_new0(Claim, matcher->row->n_cells);

    for (guint column = 0; column < matcher->row->n_cells; column++) {
        Claim claim;

        claim.target = adj_roster_target(matcher->context, header_at(matcher, column), &claim.rank);
        if (!matcher->mapped[column] && !is_bound(matcher->columns, claim.target))
            claims[column] = claim;
    }
    for (guint column = 0; column < matcher->row->n_cells; column++) {
        AdjTarget target = claims[column].target;

        /* Two columns may count guns that these rules treat alike. */
        if (target.kind == ADJ_TARGET_GUN ||
            (target.kind != ADJ_TARGET_NONE && wins(matcher, claims, column)))
            bind_column(matcher, add_binding(matcher, target), column);
        else if (!matcher->mapped[column] && *header_at(matcher, column) != '\0')
            g_ptr_array_add(matcher->columns->unused, g_strdup(header_at(matcher, column)));
    }
}

static void require(Matcher *matcher, AdjTargetKind kind, guint index, const char *id)
{
    if (adj_columns_binding(matcher->columns, kind, index) != NULL)
        return;

    g_autofree char *known = all_headers(matcher);
    adj_sentences_add(
        matcher->problems,
        _("Line %u: no column holds “%s”. Give one that header, or map it (--map %s=COLUMN on the "
          "command line). The columns are: %s."),
        matcher->row->line, id, id, known);
}

AdjColumns *adj_columns_match(const AdjTable *table, const AdjContext *context, const char *const *maps,
                              GError **error)
{
    g_autoptr(AdjColumns) columns = g_new0(AdjColumns, 1);
    g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func(g_free);

    columns->bindings = g_ptr_array_new_with_free_func(binding_free);
    columns->unused = g_ptr_array_new_with_free_func(g_free);
    if (adj_columns_find_header(table, context, maps, &columns->header_row) == 0) {
        g_set_error(
            error, ADJ_ERROR, ADJ_ERROR_INPUT,
            _("No row of headers was found. A roster starts with one, such as: side, brigade, name, men."));
        return NULL;
    }

    Matcher matcher = {table, context, columns, adj_table_row(table, columns->header_row),
                       .problems = problems};
    if (matcher.row->n_cells > ADJ_MAX_COLUMNS) {
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT, _("A roster can have at most %d columns."),
                    ADJ_MAX_COLUMNS);
        return NULL;
    }
    for (guint i = 0; maps != NULL && maps[i] != NULL; i++)
        apply_map(&matcher, maps[i]);
    if (!adj_problems_check(problems, error))
        return NULL;

    match_headers(&matcher);
    require(&matcher, ADJ_TARGET_LEVEL, ADJ_SIDE, "side");
    require(&matcher, ADJ_TARGET_FIELD, ADJ_NAME, "name");
    return adj_problems_check(problems, error) ? g_steal_pointer(&columns) : NULL;
}

void adj_columns_free(AdjColumns *columns)
{
    g_ptr_array_unref(columns->bindings);
    g_ptr_array_unref(columns->unused);
    g_free(columns);
}

const AdjBinding *adj_columns_binding(const AdjColumns *columns, AdjTargetKind kind, guint index)
{
    for (guint i = 0; i < columns->bindings->len; i++) {
        const AdjBinding *binding = g_ptr_array_index(columns->bindings, i);

        if (binding->target.kind == kind && binding->target.index == index && binding->columns->len > 0)
            return binding;
    }
    return NULL;
}

char *adj_binding_text(const AdjBinding *binding, const AdjTable *table, guint row)
{
    static const char *const blanks[] = {"", "-", "–", "—", NULL};
    GString *text = g_string_new(NULL);

    for (guint i = 0; binding != NULL && i < binding->columns->len; i++) {
        const char *cell = adj_table_cell(table, row, g_array_index(binding->columns, guint, i));

        if (g_strv_contains(blanks, cell))
            continue;
        if (text->len > 0)
            g_string_append(text, binding->target.index == ADJ_UNIT_GUNS ? " + " : " ");
        g_string_append(text, adj_cell_unguarded(cell));
    }
    return g_string_free(text, FALSE);
}
