#include "files/columns/columns.h"

#include <glib/gi18n-lib.h>

#include "files/columns/problem.h"
#include "files/problems.h"
#include "files/table/cell-guard.h"
#include "model/text.h"

typedef struct {
    const AdjTable *table;
    const AdjContext *context;
    AdjColumns *columns;
    const AdjTableRow *row;
    gboolean mapped[ADJ_MAX_COLUMNS];
    GPtrArray *problems;
    const char *place; /* of the headers */
} Matcher;

static gboolean same_header(const char *a, const char *b)
{
    g_autofree char *squeezed_a = adj_text_squeeze(a);
    g_autofree char *squeezed_b = adj_text_squeeze(b);

    return *squeezed_a != '\0' ? g_str_equal(squeezed_a, squeezed_b) : *a != '\0' && g_str_equal(a, b);
}

static const char *header_at(const Matcher *matcher, guint column)
{
    return adj_table_cell(matcher->table, 0, column);
}

static void binding_free(gpointer data)
{
    AdjBinding *binding = data;

    g_array_unref(binding->columns);
    g_free(binding->header);
    g_free(binding);
}

AdjBinding *adj_columns_bind(AdjColumns *columns, AdjTarget target)
{
    AdjBinding *binding = g_new0(AdjBinding, 1);

    binding->target = target;
    binding->columns = g_array_new(FALSE, FALSE, sizeof(guint));
    g_ptr_array_add(columns->bindings, binding);
    return binding;
}

AdjBinding *adj_columns_find(const AdjColumns *columns, AdjTarget target)
{
    for (guint i = 0; i < columns->bindings->len; i++) {
        if (adj_target_equal(((AdjBinding *) columns->bindings->pdata[i])->target, target))
            return columns->bindings->pdata[i];
    }
    return NULL;
}

static gboolean is_bound(const AdjColumns *columns, AdjTarget target)
{
    return adj_columns_find(columns, target) != NULL;
}

void adj_binding_join(AdjBinding *binding, guint column, const char *header)
{
    g_autofree char *before = binding->header;

    binding->header = before != NULL ? g_strjoin("+", before, header, NULL) : g_strdup(header);
    g_array_append_val(binding->columns, column);
}

/* Columns that count guns are added up rather than joined, so each has a binding of its own. */
static void bind_column(Matcher *matcher, AdjTarget target, guint column)
{
    AdjBinding *binding = adj_columns_find(matcher->columns, target);

    if (binding == NULL || (target.kind == ADJ_TARGET_GUN && binding->columns->len > 0))
        binding = adj_columns_bind(matcher->columns, target);
    adj_binding_join(binding, column, header_at(matcher, column));
}

static gboolean map_column(Matcher *matcher, AdjTarget target, const char *header)
{
    guint64 number = 0;
    guint column = 0;

    if (*header == '#' && g_ascii_string_to_unsigned(header + 1, 10, 1, ADJ_MAX_COLUMNS, &number, NULL))
        column = (guint) number - 1;
    while (number == 0 && column < matcher->row->n_cells && !same_header(header_at(matcher, column), header))
        column++;
    if (column >= matcher->row->n_cells)
        return FALSE;
    matcher->mapped[column] = TRUE;
    bind_column(matcher, target, column);
    return TRUE;
}

static void map_columns(Matcher *matcher, AdjTarget target, const char *headers)
{
    /* A header may itself have a + in it. */
    if (map_column(matcher, target, headers))
        return;

    g_auto(GStrv) parts = g_strsplit(headers, "+", -1);
    for (guint i = 0; parts[i] != NULL; i++) {
        if (map_column(matcher, target, parts[i]))
            continue;
        g_autofree char *known = adj_columns_list(matcher->columns, matcher->table, FALSE, NULL);
        adj_roster_problems_add(matcher->problems,
                                _("%s: there is no column “%s” to map. The columns are: %s."), matcher->place,
                                parts[i], known);
    }
}

static void apply_map(Matcher *matcher, const char *map)
{
    g_auto(GStrv) parts = g_strsplit(map, "=", 2);

    if (g_strv_length(parts) != 2) {
        adj_roster_problems_add(matcher->problems,
                                _("“%s” is not a map. Write FIELD=COLUMN, as in side=army."), map);
        return;
    }

    AdjTarget target = adj_roster_target(matcher->context, parts[0], NULL);
    if (target.kind == ADJ_TARGET_NONE) {
        g_autofree char *ids = adj_roster_target_ids(matcher->context);
        adj_roster_problems_add(matcher->problems,
                                _("A column cannot be mapped to “%s”. Use a type of gun, or: %s."), parts[0],
                                ids);
    } else if (is_bound(matcher->columns, target)) {
        adj_roster_problems_add(matcher->problems,
                                _("“%s” is mapped twice. To join columns, write COLUMN+COLUMN."), parts[0]);
    } else {
        adj_columns_bind(matcher->columns, target)->is_mapped = TRUE;
        map_columns(matcher, target, parts[1]);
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
            adj_roster_problems_add(matcher->problems,
                                    _("%s: the columns “%s” and “%s” both hold “%s”. Use only one of them."),
                                    matcher->place, header_at(matcher, other), header_at(matcher, column),
                                    adj_target_label(matcher->context, claim->target));
            break;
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
            bind_column(matcher, target, column);
    }
}

AdjColumns *adj_columns_match(const AdjTable *table, const char *place, const AdjContext *context,
                              const GPtrArray *maps, GPtrArray *problems)
{
    g_autoptr(AdjColumns) columns = g_new0(AdjColumns, 1);

    columns->bindings = g_ptr_array_new_with_free_func(binding_free);

    Matcher matcher = {table,         context, columns, adj_table_row(table, 0), .problems = problems,
                       .place = place};
    columns->width = matcher.row->n_cells;
    for (guint i = 0; i < maps->len; i++)
        apply_map(&matcher, maps->pdata[i]);
    match_headers(&matcher);
    return g_steal_pointer(&columns);
}

void adj_columns_free(AdjColumns *columns)
{
    g_ptr_array_unref(columns->bindings);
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

const AdjBinding *adj_columns_binding_of(const AdjColumns *columns, guint column)
{
    for (guint i = 0; i < columns->bindings->len; i++) {
        const AdjBinding *binding = g_ptr_array_index(columns->bindings, i);

        for (guint j = 0; j < binding->columns->len; j++) {
            if (g_array_index(binding->columns, guint, j) == column)
                return binding;
        }
    }
    return NULL;
}

char *adj_columns_name(const AdjColumns *columns, const AdjTable *table, guint column)
{
    const char *header = adj_table_cell(table, 0, column);
    gboolean tells = *header != '\0' && strpbrk(header, "+#") == NULL;

    for (guint other = 0; tells && other < column; other++)
        tells = !same_header(adj_table_cell(table, 0, other), header);
    return tells ? g_strdup(header) : g_strdup_printf("#%u", column + 1);
}

static gboolean holds_anything(const AdjTable *table, guint first_row, guint column)
{
    for (guint row = first_row; row < table->rows->len; row++) {
        if (*adj_table_cell(table, row, column) != '\0')
            return TRUE;
    }
    return FALSE;
}

static gboolean is_unused(const AdjColumns *columns, guint column)
{
    return adj_columns_binding_of(columns, column) == NULL && !columns->names_generals[column];
}

char *adj_columns_list(const AdjColumns *columns, const AdjTable *table, gboolean only_unused, guint *count)
{
    g_autoptr(GPtrArray) headers = g_ptr_array_new_with_free_func(g_free);

    for (guint column = 0; column < columns->width; column++) {
        const char *header = adj_table_cell(table, 0, column);

        if (holds_anything(table, 0, column) && (!only_unused || is_unused(columns, column)))
            g_ptr_array_add(headers,
                            *header != '\0' ? g_strdup(header) : adj_columns_name(columns, table, column));
    }
    if (count != NULL)
        *count = headers->len;
    return adj_strings_join(headers, ", ");
}

gboolean adj_cell_is_blank(const char *cell)
{
    static const char *const blanks[] = {"", "-", "–", "—", NULL};

    return g_strv_contains(blanks, cell);
}

char *adj_binding_text(const AdjBinding *binding, const AdjTable *table, guint row)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; binding != NULL && i < binding->columns->len; i++) {
        const char *cell = adj_table_cell(table, row, g_array_index(binding->columns, guint, i));

        if (adj_cell_is_blank(cell))
            continue;
        if (text->len > 0)
            g_string_append(text, binding->target.index == ADJ_UNIT_GUNS ? " + " : " ");
        g_string_append(text, adj_cell_unguarded(cell));
    }
    return g_string_free(text, FALSE);
}
