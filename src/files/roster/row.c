#include "files/roster/row.h"

#include <glib/gi18n-lib.h>

#include "engine/kit/sequence.h"
#include "engine/order/fields.h"
#include "engine/system.h"
#include "files/columns/arm.h"
#include "files/columns/meanings.h"
#include "files/columns/time.h"
#include "files/problems.h"
#include "model/clock.h"
#include "model/limits.h"
#include "model/text.h"

static const AdjContext *context_of(const AdjRowReader *reader)
{
    return &reader->preview->setup->context;
}

AdjRowReader *adj_row_reader_new(const AdjRosterPreview *preview, GHashTable *meanings, GPtrArray *problems)
{
    AdjRowReader *reader = g_new0(AdjRowReader, 1);

    reader->preview = preview;
    reader->meanings = meanings;
    reader->problems = problems;
    reader->labels = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    reader->ignored = g_new0(AdjRows, adj_kind_n_fields(&context_of(reader)->system->unit));
    return reader;
}

void adj_row_reader_free(AdjRowReader *reader)
{
    g_hash_table_unref(reader->labels);
    g_free(reader->ignored);
    g_free(reader);
}

static guint line(const AdjRowReader *reader)
{
    return adj_table_row(reader->preview->table, reader->row)->line;
}

/* Interned. It is for the start of a sentence or else for the middle of one. */
static const char *place_of(const AdjRowReader *reader, guint row, gboolean starts_sentence)
{
    const AdjLinePlace *place = adj_tidy_place(reader->preview->tidy, row);
    g_autofree char *text = starts_sentence ? adj_line_place_text(place, -1) : adj_line_place_phrase(place);

    return adj_intern(text);
}

void adj_row_count(const AdjRowReader *reader, AdjRows *rows)
{
    if (rows->count++ == 0)
        rows->first_place = place_of(reader, reader->row, FALSE);
}

static const AdjBinding *binding_for(const AdjRowReader *reader, AdjTarget target)
{
    AdjCounted counted = adj_target_counts(target);

    if (counted != ADJ_COUNTS_UNSAID)
        return reader->sizes[counted];
    return adj_columns_binding(reader->preview->columns, target.kind, target.index);
}

static AdjTarget field_target(const AdjRowReader *reader, guint field)
{
    return adj_target_at(context_of(reader), ADJ_TARGET_FIELD, field);
}

AdjProblem *adj_row_complain_of(AdjRowReader *reader, const AdjBinding *binding, const char *reason)
{
    AdjProblem *problem = adj_roster_problems_add(reader->problems, "%s", reason);
    g_autofree char *text = adj_binding_text(binding, reader->preview->table, reader->row);
    int first_column =
        binding != NULL && binding->columns->len > 0 ? (int) g_array_index(binding->columns, guint, 0) : -1;
    g_autofree char *place = adj_tidy_place_text(reader->preview->tidy, reader->row, first_column);

    adj_problem_in_row(problem, reader->row, line(reader), place);
    if (binding != NULL)
        adj_problem_in_cell(problem,
                            binding->columns->len == 1 ? (int) g_array_index(binding->columns, guint, 0) : -1,
                            binding->header, text);
    return problem;
}

static void complain(AdjRowReader *reader, guint field, const char *reason)
{
    adj_row_complain_of(reader, binding_for(reader, field_target(reader, field)), reason);
}

static void complain_of_value(AdjRowReader *reader, AdjTarget target, const AdjBinding *binding,
                              const AdjRecord *unit, const char *reason)
{
    const AdjContext *context = context_of(reader);
    AdjProblem *problem = adj_row_complain_of(reader, binding, reason);

    problem->word =
        binding != NULL ? adj_meanings_unknown(reader->meanings, context, target, problem->value) : NULL;
    if (problem->word == NULL)
        return;
    problem->field = target.id;
    problem->choices = adj_field_choices(context, adj_target_field(context, target), unit);
    for (guint i = 0; i < problem->choices->len; i++) {
        AdjChoice *choice = &g_array_index(problem->choices, AdjChoice, i);

        *choice = (AdjChoice){adj_intern(choice->id), adj_intern(choice->label)};
    }
}

/* A leader's name takes no state, and nor does one that has it already. */
static void drop_needless_state(const AdjRowReader *reader, const AdjBinding *names, char *name)
{
    const AdjRosterPreview *preview = reader->preview;
    guint column = g_array_index(names->columns, guint, names->columns->len - 1);
    const char *state = adj_table_cell(preview->table, reader->row, column);
    g_autofree char *arm = adj_binding_text(binding_for(reader, field_target(reader, ADJ_UNIT_ARM)),
                                            preview->table, reader->row);
    AdjValue value;

    if (*state == '\0' || !g_str_has_suffix(name, state))
        return;

    gsize own_length = strlen(name) - strlen(state);
    gboolean is_leader =
        adj_roster_cell_parse(context_of(reader), &adj_unit_fields[ADJ_UNIT_ARM], arm, &value, NULL) &&
        g_str_equal(value.text, "leader");
    if (own_length == 0 || is_leader || g_strstr_len(name, (gssize) own_length, state) != NULL) {
        name[own_length] = '\0';
        g_strchomp(name);
    }
}

static char *meant_text(const AdjRowReader *reader, AdjTarget target, const AdjBinding *binding)
{
    g_autofree char *text = adj_binding_text(binding, reader->preview->table, reader->row);

    if (binding != NULL && binding->ends_with_state)
        drop_needless_state(reader, binding, text);
    return adj_meanings_apply(reader->meanings, context_of(reader), target, text);
}

char *adj_row_text(const AdjRowReader *reader, AdjTargetKind kind, guint index)
{
    AdjTarget target = adj_target_at(context_of(reader), kind, index);

    return meant_text(reader, target, binding_for(reader, target));
}

/* A game's clock has no days, so two dates cannot both be honoured. */
static char *spell_arrival(AdjRowReader *reader, const char *text)
{
    const char *date = NULL;
    char *spelled = adj_roster_spell_arrival(text, &date);
    int minutes = 0;

    if (date != NULL && reader->date == NULL) {
        reader->date = date;
        reader->date_place = place_of(reader, reader->row, TRUE);
    } else if (date != NULL && date != reader->date) {
        g_autofree char *reason = g_strdup_printf(
            _("%s gives another day. Give a turn, or a time without the date."), reader->date_place);
        complain(reader, ADJ_UNIT_ARRIVES, reason);
    }
    if (adj_clock_parse(spelled, &minutes))
        adj_row_count(reader, minutes < adj_sequence_time_of(context_of(reader), 1)
                                  ? &reader->before_the_start
                                  : &reader->timed);
    return spelled;
}

static gboolean says_nothing(const AdjField *field, const char *text)
{
    gboolean counts_guns = g_str_equal(field->id, adj_unit_fields[ADJ_UNIT_GUNS].id);

    return *text == '\0' || (counts_guns && g_str_equal(text, "0")) ||
           (field->type != ADJ_TYPE_TEXT && g_ascii_strcasecmp(text, "n/a") == 0);
}

static gboolean is_guarded(const AdjRowReader *reader, const AdjBinding *binding)
{
    return binding != NULL && *adj_table_cell(reader->preview->table, reader->row,
                                              g_array_index(binding->columns, guint, 0)) == '\'';
}

/* ADJ_NONE for an empty cell, and for one that is wrong. `unit` is NULL until its arm is known. */
static AdjValue read_cell(AdjRowReader *reader, AdjTarget target, const AdjBinding *binding,
                          const AdjRecord *unit)
{
    const AdjField *field = adj_target_field(context_of(reader), target);
    g_autofree char *text = meant_text(reader, target, binding);
    g_autoptr(GError) error = NULL;
    AdjValue value = ADJ_NONE;

    if (says_nothing(field, text))
        return ADJ_NONE;
    /* What the rules have no use for cannot be wrong. It is left out later, with a notice. */
    if (target.kind == ADJ_TARGET_FIELD && adj_text_lists(context_of(reader)->system->unit.unused, field->id))
        return g_str_equal(text, "0") ? ADJ_NONE : adj_text(text);

    /* No spreadsheet has had its way with a guarded cell. */
    if (is_guarded(reader, binding) && adj_field_parse(context_of(reader), field, text, &value, NULL))
        return value;

    g_autofree char *arrival =
        field == &adj_unit_fields[ADJ_UNIT_ARRIVES] ? spell_arrival(reader, text) : NULL;
    if (adj_roster_cell_parse(context_of(reader), field, arrival != NULL ? arrival : text, &value, &error))
        return value;
    complain_of_value(reader, target, binding, unit, error->message);
    return ADJ_NONE;
}

static AdjValue read_field(AdjRowReader *reader, guint field, const AdjRecord *unit)
{
    AdjTarget target = field_target(reader, field);

    return read_cell(reader, target, binding_for(reader, target), unit);
}

/* `if_empty` is NULL where the name may be left out. */
static AdjValue read_name(AdjRowReader *reader, AdjTarget target, const char *if_empty)
{
    guint problems_before = reader->problems->len;
    AdjValue name = read_cell(reader, target, binding_for(reader, target), NULL);

    if (if_empty != NULL && name.type == ADJ_VALUE_NONE && reader->problems->len == problems_before)
        adj_row_complain_of(reader, binding_for(reader, target), if_empty);
    return name;
}

static AdjValue read_guns_by_type(AdjRowReader *reader)
{
    const GPtrArray *bindings = reader->preview->columns->bindings;
    g_autoptr(GArray) guns = g_array_new(FALSE, FALSE, sizeof(AdjValue));

    for (guint i = 0; i < bindings->len; i++) {
        const AdjBinding *binding = bindings->pdata[i];

        if (binding->target.kind != ADJ_TARGET_GUN)
            continue;
        for (int n = adj_value_int(read_cell(reader, binding->target, binding, NULL)); n > 0; n--)
            g_array_append_vals(guns, (AdjValue[]){adj_word(binding->target.id)}, 1);
        if (guns->len > ADJ_MAX_GUNS) {
            g_autofree char *reason = g_strdup_printf(_("A battery can have at most %d guns."), ADJ_MAX_GUNS);
            adj_row_complain_of(reader, binding, reason);
            return ADJ_NONE;
        }
    }
    return adj_list((const AdjValue *) guns->data, guns->len);
}

static AdjValue read_guns(AdjRowReader *reader)
{
    AdjValue listed = read_field(reader, ADJ_UNIT_GUNS, NULL);
    AdjValue by_type = read_guns_by_type(reader);

    if (by_type.type == ADJ_VALUE_NONE)
        return listed;
    if (listed.type != ADJ_VALUE_NONE && adj_system_has_strengths(context_of(reader)->system) &&
        adj_list_length(listed) != adj_list_length(by_type)) {
        g_autofree char *reason =
            g_strdup_printf(_("The columns for each type of gun come to %u."), adj_list_length(by_type));
        complain(reader, ADJ_UNIT_GUNS, reason);
    }
    return by_type;
}

/* FALSE when the cell is wrong, so that the arm is no guide to the rest of the row. */
static gboolean read_arm(AdjRowReader *reader, AdjRecord *unit, gboolean has_guns)
{
    guint problems_before = reader->problems->len;
    AdjValue arm = read_field(reader, ADJ_UNIT_ARM, NULL);
    gboolean is_sound = reader->problems->len == problems_before;

    if (arm.type != ADJ_VALUE_NONE && adj_row_serves_as_infantry(reader, has_guns)) {
        adj_record_set_choice(unit, ADJ_UNIT_ARM, ADJ_INFANTRY);
        adj_row_count(reader, &reader->heavy_artillery);
    } else if (arm.type != ADJ_VALUE_NONE) {
        adj_record_set(unit, ADJ_UNIT_ARM, arm);
    } else {
        AdjRows *rows = NULL;

        adj_record_set_choice(unit, ADJ_UNIT_ARM, adj_row_likely_arm(reader, has_guns, &rows));
        if (is_sound)
            adj_row_count(reader, rows);
    }
    return is_sound;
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

static void store(AdjRowReader *reader, AdjRecord *unit, guint field, AdjValue value)
{
    gboolean zero = (value.type == ADJ_VALUE_NUMBER || value.type == ADJ_VALUE_FLAG) && value.number.num == 0;

    if (value.type == ADJ_VALUE_NONE)
        return;
    if (!adj_field_applies(unit, field)) {
        if (!zero)
            adj_row_count(reader, &reader->ignored[field]);
    } else if (suits(context_of(reader), unit, adj_kind_field(unit->kind, field), value)) {
        adj_record_set(unit, field, value);
    } else {
        complain(reader, field, _("A unit of this arm cannot have that."));
    }
}

/* A column headed Rating may have the grades of the troops and the ratings of their leaders. */
static guint field_meant(const AdjRowReader *reader, const AdjRecord *unit, guint field)
{
    const AdjBinding *binding = binding_for(reader, field_target(reader, field));

    if (binding != NULL && unit->who == ADJ_WHO_LEADER &&
        adj_target_equal(binding->headed, field_target(reader, ADJ_UNIT_RATING))) {
        g_autofree char *text = adj_binding_text(binding, reader->preview->table, reader->row);

        if (strpbrk(text, G_CSET_DIGITS) != NULL)
            return ADJ_UNIT_RATING;
    }
    return field;
}

static void read_other_fields(AdjRowReader *reader, AdjRecord *unit, gboolean has_arm)
{
    for (guint field = 0; field < adj_kind_n_fields(unit->kind); field++) {
        if (field == ADJ_NAME || field == ADJ_UNIT_ARM || field == ADJ_UNIT_GUNS ||
            adj_kind_field(unit->kind, field)->type == ADJ_TYPE_WHO)
            continue;

        guint meant = field_meant(reader, unit, field);
        AdjValue value = read_cell(reader, field_target(reader, meant),
                                   binding_for(reader, field_target(reader, field)), has_arm ? unit : NULL);
        if (has_arm)
            store(reader, unit, meant, value);
    }
}

/* "Dismounted Cavalry" says how it stands as well as what it is. */
static void dismount(AdjRowReader *reader, AdjRecord *unit)
{
    if (unit->who != ADJ_WHO_CAVALRY || adj_record_has(unit, ADJ_UNIT_FORMATION))
        return;

    g_autofree char *arm = adj_row_text(reader, ADJ_TARGET_FIELD, ADJ_UNIT_ARM);
    AdjValue formation;
    if (adj_roster_mentions(arm, "dismounted") &&
        adj_field_parse(context_of(reader), &adj_unit_fields[ADJ_UNIT_FORMATION], "dismounted", &formation,
                        NULL))
        store(reader, unit, ADJ_UNIT_FORMATION, formation);
}

static gboolean has_size(const AdjRecord *unit)
{
    return adj_record_int(unit, ADJ_UNIT_MEN) > 0 || adj_record_int(unit, ADJ_UNIT_STRENGTH) > 0 ||
           adj_record_int(unit, ADJ_UNIT_FULL_STRENGTH) > 0 ||
           adj_list_length(adj_record_get(unit, ADJ_UNIT_GUNS)) > 0;
}

/* Stands are the roughest of sizes, so any other comes first. */
static void read_stands(AdjRowReader *reader, AdjRecord *unit)
{
    const AdjBinding *binding = binding_for(reader, adj_stands_target);
    g_autofree char *text = meant_text(reader, adj_stands_target, binding);

    if (*text == '\0')
        return;
    if (has_size(unit) || !adj_field_applies(unit, ADJ_UNIT_STRENGTH)) {
        adj_row_count(reader, &reader->stands_unused);
        return;
    }

    int stands = adj_value_int(read_cell(reader, adj_stands_target, binding, unit));
    if (stands > 0)
        adj_row_size_by_stands(reader, unit, stands);
}

static void check_label(AdjRowReader *reader, const AdjRecord *unit)
{
    if (adj_record_label(unit) == NULL)
        return;

    g_autofree char *label = adj_text_fold(adj_record_label(unit));
    guint first = GPOINTER_TO_UINT(g_hash_table_lookup(reader->labels, label));
    if (first == 0) {
        g_hash_table_insert(reader->labels, g_steal_pointer(&label), GUINT_TO_POINTER(reader->row));
        return;
    }
    g_autofree char *reason = g_strdup_printf(_("%s has the same label."), place_of(reader, first, TRUE));
    complain(reader, ADJ_UNIT_LABEL, reason);
}

static void check_size(AdjRowReader *reader, const AdjRecord *unit)
{
    static const guint sizes[] = {ADJ_UNIT_GUNS, ADJ_UNIT_FULL_STRENGTH, ADJ_UNIT_STRENGTH, ADJ_UNIT_MEN};
    guint at_fault = ADJ_UNIT_MEN;

    if (has_size(unit))
        return;
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        if (adj_field_applies(unit, sizes[i]) && binding_for(reader, field_target(reader, sizes[i])) != NULL)
            at_fault = sizes[i];
    }
    complain(reader, at_fault, _("A regiment needs its men or its strength, and a battery its guns."));
}

/* As mustering will, but with the line. */
static void check_numbers(AdjRowReader *reader, const AdjRecord *unit)
{
    g_autofree AdjRecord *whole = adj_record_copy(unit);
    g_autoptr(GError) error = NULL;

    if (!adj_record_has(unit, ADJ_UNIT_FULL_STRENGTH))
        adj_record_set(whole, ADJ_UNIT_FULL_STRENGTH, adj_record_get(unit, ADJ_UNIT_STRENGTH));
    if (!adj_record_has(unit, ADJ_UNIT_STRENGTH))
        adj_record_set(whole, ADJ_UNIT_STRENGTH, adj_record_get(unit, ADJ_UNIT_FULL_STRENGTH));
    if (!adj_unit_check(context_of(reader), whole, &error))
        adj_row_complain_of(reader, NULL, error->message);
}

/* Cells that have no header are most often the halves of one that held the separator. */
static gboolean check_width(AdjRowReader *reader)
{
    const AdjTable *table = reader->preview->table;
    guint n_cells = adj_table_row(table, reader->row)->n_cells;

    if (n_cells <= reader->preview->columns->width)
        return TRUE;

    AdjProblem *problem = adj_roster_problems_add(
        reader->problems,
        _("“%s” has no header above it. A cell that holds a comma must be in quotation marks."),
        adj_table_cell(table, reader->row, n_cells - 1));
    g_autofree char *place = adj_tidy_place_text(reader->preview->tidy, reader->row, (int) n_cells - 1);
    adj_problem_in_row(problem, reader->row, line(reader), place);
    g_free(problem->sentence);
    problem->sentence = g_strdup_printf(_("%s, column %u: %s"), place, n_cells, problem->reason);
    return FALSE;
}

AdjRecord *adj_row_read(AdjRowReader *reader)
{
    const AdjContext *context = context_of(reader);
    guint problems_before = reader->problems->len;
    AdjRecord *unit = adj_record_new(&context->system->unit, ADJ_NO_KEY);

    if (!check_width(reader))
        return unit;
    adj_row_sort_sizes(reader);
    for (AdjLevel level = ADJ_SIDE; level <= ADJ_BRIGADE; level++)
        read_name(reader, adj_target_at(context, ADJ_TARGET_LEVEL, level),
                  level == ADJ_SIDE ? _("Every row needs a side.") : NULL);
    adj_record_set(unit, ADJ_NAME,
                   read_name(reader, field_target(reader, ADJ_NAME), _("Every row needs a name.")));

    guint problems_before_guns = reader->problems->len;
    AdjValue guns = read_guns(reader);
    gboolean has_arm =
        read_arm(reader, unit, guns.type != ADJ_VALUE_NONE || reader->problems->len > problems_before_guns);
    store(reader, unit, ADJ_UNIT_GUNS, guns);
    read_other_fields(reader, unit, has_arm);
    dismount(reader, unit);
    if (reader->problems->len == problems_before)
        read_stands(reader, unit);
    if ((unit->who & ADJ_WHO_TROOPS) && adj_field_applies(unit, ADJ_UNIT_STRENGTH) &&
        reader->problems->len == problems_before) {
        check_size(reader, unit);
        check_numbers(reader, unit);
    }
    if (adj_record_int(unit, ADJ_UNIT_STRENGTH) >= ADJ_TOO_MANY_FIGURES)
        adj_row_count(reader, &reader->strength_like_men);
    check_label(reader, unit);
    return unit;
}
