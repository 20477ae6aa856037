#include "files/roster-army.h"

#include <glib/gi18n-lib.h>

#include "engine/fields.h"
#include "engine/system.h"
#include "files/problems.h"
#include "files/roster-cell.h"
#include "files/roster-state.h"
#include "model/limits.h"
#include "model/text.h"

/* Many a roster heads its men “Strength”. No regiment on a table has this many figures. */
enum { SUSPICIOUS_STRENGTH = 100 };

/* The rows that one notice is about. */
typedef struct {
    guint count;
    guint first_line;
} Rows;

typedef struct {
    const AdjTable *table;
    const AdjColumns *columns;
    AdjSetup *setup;
    GPtrArray *problems;
    GHashTable *labels; /* from a folded label to its line */
    Rows *ignored;      /* for each field, the rows that give it to a unit that has no such thing */
    AdjKey *units;      /* for each row of the table */
    Rows no_arm;
    Rows guns_but_no_arm;
    Rows strength_like_men;
    guint row;
} Builder;

static guint line(const Builder *builder)
{
    return adj_table_row(builder->table, builder->row)->line;
}

static void count_row(const Builder *builder, Rows *rows)
{
    if (rows->count++ == 0)
        rows->first_line = line(builder);
}

static const AdjBinding *field_binding(const Builder *builder, guint field)
{
    return adj_columns_binding(builder->columns, ADJ_TARGET_FIELD, field);
}

static void complain(Builder *builder, const AdjBinding *binding, const char *reason)
{
    g_autofree char *text = adj_binding_text(binding, builder->table, builder->row);

    if (*text == '\0')
        adj_sentences_add(builder->problems, _("Line %u, column “%s” is empty: %s"), line(builder),
                          binding->header, reason);
    else if (strstr(reason, text) != NULL)
        adj_sentences_add(builder->problems, _("Line %u, column “%s”: %s"), line(builder), binding->header,
                          reason);
    else
        adj_sentences_add(builder->problems, _("Line %u, column “%s”, value “%.80s”: %s"), line(builder),
                          binding->header, text, reason);
}

static void complain_of_row(guint row, const AdjBinding *binding, const char *reason, gpointer builder)
{
    ((Builder *) builder)->row = row;
    complain(builder, binding, reason);
}

/* ADJ_NONE for an empty cell, and for one that is wrong. */
static AdjValue read_cell(Builder *builder, const AdjBinding *binding, const AdjField *field)
{
    g_autofree char *text = adj_binding_text(binding, builder->table, builder->row);
    g_autoptr(GError) error = NULL;
    AdjValue value = ADJ_NONE;

    if (*text == '\0')
        return value;

    /* No spreadsheet has had its way with a guarded cell. */
    gboolean is_guarded =
        *adj_table_cell(builder->table, builder->row, g_array_index(binding->columns, guint, 0)) == '\'';
    if ((is_guarded ? adj_field_parse : adj_roster_cell_parse)(&builder->setup->context, field, text, &value,
                                                               &error))
        return value;
    complain(builder, binding, error->message);
    return ADJ_NONE;
}

static gboolean is_filled(const Builder *builder, const AdjBinding *binding)
{
    g_autofree char *text = adj_binding_text(binding, builder->table, builder->row);

    return *text != '\0';
}

/* ADJ_NO_KEY when the row has no side. */
static AdjKey read_chain(Builder *builder)
{
    AdjKey formation = ADJ_NO_KEY;

    for (AdjLevel level = ADJ_SIDE; level <= ADJ_BRIGADE; level++) {
        const AdjBinding *binding = adj_columns_binding(builder->columns, ADJ_TARGET_LEVEL, level);
        const char *name = adj_value_text(read_cell(builder, binding, &adj_formation_fields[ADJ_NAME]));

        if (name != NULL)
            formation = adj_setup_formation(builder->setup, formation, level, name);
        if (formation != ADJ_NO_KEY)
            continue;
        if (!is_filled(builder, binding))
            complain(builder, binding, _("Every row needs a side."));
        break;
    }
    return formation;
}

static AdjValue read_guns_by_type(Builder *builder)
{
    static const AdjField count = {"guns", N_("Guns"), ADJ_TYPE_INTEGER, .max = ADJ_MAX_GUNS};
    g_autoptr(GArray) guns = g_array_new(FALSE, FALSE, sizeof(AdjValue));

    for (guint i = 0; i < builder->columns->bindings->len; i++) {
        const AdjBinding *binding = g_ptr_array_index(builder->columns->bindings, i);

        if (binding->target.kind != ADJ_TARGET_GUN)
            continue;
        AdjValue gun = adj_word(binding->target.id);
        for (int n = adj_value_int(read_cell(builder, binding, &count)); n > 0; n--)
            g_array_append_val(guns, gun);
        if (guns->len > ADJ_MAX_GUNS) {
            g_autofree char *reason = g_strdup_printf(_("A battery can have at most %d guns."), ADJ_MAX_GUNS);
            complain(builder, binding, reason);
            return ADJ_NONE;
        }
    }
    return adj_list((const AdjValue *) guns->data, guns->len);
}

static AdjValue read_guns(Builder *builder)
{
    const AdjBinding *binding = field_binding(builder, ADJ_UNIT_GUNS);
    g_autofree char *text = adj_binding_text(binding, builder->table, builder->row);
    AdjValue listed =
        g_str_equal(text, "0") ? ADJ_NONE : read_cell(builder, binding, &adj_unit_fields[ADJ_UNIT_GUNS]);
    AdjValue by_type = read_guns_by_type(builder);

    if (by_type.type == ADJ_VALUE_NONE)
        return listed;
    if (listed.type != ADJ_VALUE_NONE && adj_list_length(listed) != adj_list_length(by_type)) {
        g_autofree char *reason =
            g_strdup_printf(_("The columns for each type of gun come to %u."), adj_list_length(by_type));
        complain(builder, binding, reason);
    }
    return by_type;
}

static AdjArm read_arm(Builder *builder, AdjValue guns)
{
    const AdjField *field = &adj_unit_fields[ADJ_UNIT_ARM];
    const char *word = adj_value_word(read_cell(builder, field_binding(builder, ADJ_UNIT_ARM), field));

    for (AdjArm arm = ADJ_INFANTRY; word != NULL && field->choices[arm].id != NULL; arm++) {
        if (g_str_equal(field->choices[arm].id, word))
            return arm;
    }
    count_row(builder, guns.type != ADJ_VALUE_NONE ? &builder->guns_but_no_arm : &builder->no_arm);
    return guns.type != ADJ_VALUE_NONE ? ADJ_ARTILLERY : ADJ_INFANTRY;
}

static gboolean suits(const AdjContext *context, const AdjRecord *unit, const AdjField *field, AdjValue value)
{
    if (field->type != ADJ_TYPE_WORD || value.type != ADJ_VALUE_WORD)
        return TRUE;

    g_autoptr(GArray) choices = adj_field_choices(context, field, unit);
    for (guint i = 0; i < choices->len; i++) {
        if (g_str_equal(g_array_index(choices, AdjChoice, i).id, value.text))
            return TRUE;
    }
    return FALSE;
}

static void store(Builder *builder, const AdjRecord *unit, guint field, AdjValue value)
{
    gboolean zero = value.type == ADJ_VALUE_NUMBER && value.number.num == 0;

    if (value.type == ADJ_VALUE_NONE)
        return;
    if (!adj_field_applies(unit, field)) {
        if (!zero)
            count_row(builder, &builder->ignored[field]);
    } else if (suits(&builder->setup->context, unit, adj_kind_field(unit->kind, field), value)) {
        adj_state_set(builder->setup->state, unit->key, field, value);
    } else {
        complain(builder, field_binding(builder, field), _("A unit of this arm cannot have that."));
    }
}

/* Without a unit, the cells are still read for their problems. */
static void read_other_fields(Builder *builder, const AdjRecord *unit)
{
    const AdjKind *kind = &builder->setup->context.system->unit;

    for (guint i = 0; i < builder->columns->bindings->len; i++) {
        const AdjBinding *binding = g_ptr_array_index(builder->columns->bindings, i);
        guint field = binding->target.index;

        if (binding->target.kind != ADJ_TARGET_FIELD || field == ADJ_NAME || field == ADJ_UNIT_ARM ||
            field == ADJ_UNIT_GUNS)
            continue;
        AdjValue value = read_cell(builder, binding, adj_kind_field(kind, field));
        if (unit != NULL)
            store(builder, unit, field, value);
    }
}

static void check_label(Builder *builder, const AdjRecord *unit)
{
    if (adj_record_label(unit) == NULL)
        return;

    g_autofree char *label = adj_text_fold(adj_record_label(unit));
    guint first = GPOINTER_TO_UINT(g_hash_table_lookup(builder->labels, label));
    if (first == 0) {
        g_hash_table_insert(builder->labels, g_steal_pointer(&label), GUINT_TO_POINTER(line(builder)));
        return;
    }
    g_autofree char *reason = g_strdup_printf(_("Line %u has the same label."), first);
    complain(builder, field_binding(builder, ADJ_UNIT_LABEL), reason);
}

static void check_size(Builder *builder, const AdjRecord *unit)
{
    static const guint sizes[] = {ADJ_UNIT_GUNS, ADJ_UNIT_FULL_STRENGTH, ADJ_UNIT_STRENGTH, ADJ_UNIT_MEN};
    const char *reason = _("A regiment needs its men or its strength, and a battery its guns.");
    const AdjBinding *binding = NULL;

    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        if (adj_list_length(adj_record_get(unit, sizes[i])) > 0 &&
            (sizes[i] == ADJ_UNIT_GUNS || adj_record_int(unit, sizes[i]) > 0))
            return;
        if (adj_field_applies(unit, sizes[i]) && field_binding(builder, sizes[i]) != NULL)
            binding = field_binding(builder, sizes[i]);
    }
    if (binding != NULL)
        complain(builder, binding, reason);
    else
        adj_sentences_add(builder->problems, _("Line %u, “%s”: %s"), line(builder), adj_record_name(unit),
                          reason);
}

/* Cells that have no header are most often the halves of one that held the separator. */
static gboolean check_width(Builder *builder)
{
    guint width = adj_table_row(builder->table, builder->columns->header_row)->n_cells;
    guint n_cells = adj_table_row(builder->table, builder->row)->n_cells;

    if (n_cells <= width)
        return TRUE;
    adj_sentences_add(
        builder->problems,
        _("Line %u, column %u: “%s” has no header above it. A cell that holds a comma must be in "
          "quotation marks."),
        line(builder), n_cells, adj_table_cell(builder->table, builder->row, n_cells - 1));
    return FALSE;
}

/* It fails only past a limit. Anything else goes among the problems. */
static gboolean read_row(Builder *builder, GError **error)
{
    guint problems_before = builder->problems->len;
    const AdjBinding *name_binding = field_binding(builder, ADJ_NAME);
    AdjKey parent = read_chain(builder);
    const char *name = adj_value_text(read_cell(builder, name_binding, &adj_unit_fields[ADJ_NAME]));

    if (!is_filled(builder, name_binding))
        complain(builder, name_binding, _("Every row needs a name."));

    AdjValue guns = read_guns(builder);
    AdjArm arm = read_arm(builder, guns);
    if (parent == ADJ_NO_KEY || name == NULL) {
        read_other_fields(builder, NULL);
        return TRUE;
    }

    const AdjRecord *unit =
        adj_state_get(builder->setup->state, adj_setup_unit(builder->setup, parent, arm, name, error));
    if (unit == NULL)
        return FALSE;
    builder->units[builder->row] = unit->key;
    store(builder, unit, ADJ_UNIT_GUNS, guns);
    read_other_fields(builder, unit);
    if ((unit->who & ADJ_WHO_TROOPS) && builder->problems->len == problems_before)
        check_size(builder, unit);
    if (adj_record_int(unit, ADJ_UNIT_STRENGTH) >= SUSPICIOUS_STRENGTH)
        count_row(builder, &builder->strength_like_men);
    check_label(builder, unit);
    return TRUE;
}

static void add_notices(const Builder *builder)
{
    const AdjKind *kind = &builder->setup->context.system->unit;
    GPtrArray *notices = builder->setup->notices;
    Rows rows = builder->no_arm;

    if (rows.count > 0)
        adj_sentences_add(notices,
                          ngettext("%u row names no arm, and is taken as infantry (line %u).",
                                   "%u rows name no arm, and are taken as infantry (the first is line %u).",
                                   rows.count),
                          rows.count, rows.first_line);
    rows = builder->guns_but_no_arm;
    if (rows.count > 0)
        adj_sentences_add(
            notices,
            ngettext("%u row has guns but no arm, and is taken as artillery (line %u).",
                     "%u rows have guns but no arm, and are taken as artillery (the first is line %u).",
                     rows.count),
            rows.count, rows.first_line);
    if (builder->strength_like_men.count > 0)
        adj_sentences_add(
            notices,
            _("A strength counts figures, but that on line %u looks like a number of men. If it is, head the "
              "column “men”, or map it (--map men=Strength on the command line)."),
            builder->strength_like_men.first_line);
    for (guint field = 0; field < adj_kind_n_fields(kind); field++) {
        rows = builder->ignored[field];
        if (rows.count > 0)
            adj_sentences_add(
                notices,
                ngettext("“%s” is left out of %u row, whose arm has no use for it (line %u).",
                         "“%s” is left out of %u rows, whose arms have no use for it (the first is line %u).",
                         rows.count),
                adj_kind_field(kind, field)->id, rows.count, rows.first_line);
    }
}

gboolean adj_roster_build(const AdjTable *table, const AdjColumns *columns, AdjSetup *setup, GError **error)
{
    g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) labels = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree Rows *ignored = g_new0(Rows, adj_kind_n_fields(&setup->context.system->unit));
    g_autofree AdjKey *units = g_new0(AdjKey, table->rows->len);
    Builder builder = {table, columns, setup, problems, labels, .ignored = ignored, .units = units};

    for (builder.row = columns->header_row + 1; builder.row < table->rows->len; builder.row++) {
        if (check_width(&builder) && !read_row(&builder, error))
            return FALSE;
    }
    adj_state_columns_read(table, columns, units, setup, complain_of_row, &builder);
    if (table->fault != NULL)
        g_ptr_array_add(problems, g_strdup(table->fault->message));
    else if (table->rows->len == columns->header_row + 1)
        g_ptr_array_add(problems, g_strdup(_("There are no units below the row of headers.")));
    add_notices(&builder);
    return adj_problems_check(problems, error);
}
