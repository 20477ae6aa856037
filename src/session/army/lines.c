#include "session/army/lines.h"

#include <glib/gi18n-lib.h>

#include "engine/order/fields.h"
#include "engine/order/lexer.h"
#include "engine/order/who.h"
#include "engine/system.h"
#include "model/error.h"
#include "model/text.h"

/* By AdjArm. Only something to type over: troops cannot be mustered with no size. */
static const char *const first_sizes[] = {" men=400", " men=400", " men=none guns=4", "", ""};

static char *join(const AdjContext *context, const GPtrArray *records)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < records->len; i++) {
        g_autofree char *who = adj_who_to_text(context->state, adj_records_get(records, i));
        g_string_append_printf(text, "%s%s", i > 0 ? "+" : "", who);
    }
    return g_string_free(text, FALSE);
}

/* A bare number of guns has no form but the one that was typed. */
static char *write_value(const AdjContext *context, const AdjField *field, AdjValue value, const char *typed)
{
    g_autofree char *clean = adj_text_clean(typed);

    return field->type == ADJ_TYPE_TALLY ? adj_lex_quote(clean) : adj_field_to_text(context, field, value);
}

char *adj_line_set(const AdjContext *context, const GPtrArray *chosen, const AdjField *field,
                   const char *text, GError **error)
{
    g_autofree char *meant = adj_field_as_typed(context, field, text);
    g_autoptr(GString) typed = g_string_new(meant);
    AdjValue value = ADJ_NONE;

    if (field->flags & ADJ_FIELD_PROSE)
        g_string_replace(typed, "\n", "¶", 0);
    if (!adj_field_parse(context, field, typed->str, &value, error))
        return NULL;

    g_autofree char *who = join(context, chosen);
    g_autofree char *written = write_value(context, field, value, text);
    return g_strdup_printf("set %s %s=%s", who, field->id, written);
}

/* The one choice that the text begins, or NULL. */
static const char *begun_choice(const GArray *choices, const char *text)
{
    g_autofree char *wanted = adj_text_squeeze(text);
    const char *begun = NULL;
    guint n_begun = 0;

    for (guint i = 0; *wanted && i < choices->len; i++) {
        const AdjChoice *choice = &g_array_index(choices, AdjChoice, i);
        g_autofree char *label = adj_text_squeeze(choice->label);
        g_autofree char *id = adj_text_squeeze(choice->id);

        if (g_str_equal(label, wanted) || g_str_equal(id, wanted))
            return choice->id;
        if (g_str_has_prefix(label, wanted) || g_str_has_prefix(id, wanted)) {
            begun = choice->id;
            n_begun++;
        }
    }
    return n_begun == 1 ? begun : NULL;
}

static gboolean refuse_choice(const GArray *choices, const char *text, GError **error)
{
    g_autoptr(GString) labels = g_string_new(NULL);

    for (guint i = 0; i < choices->len; i++)
        g_string_append_printf(labels, "%s%s", i > 0 ? ", " : "", g_array_index(choices, AdjChoice, i).label);
    return adj_fail(error, _("“%s” is not one of: %s."), text, labels->str);
}

static gboolean suits(const AdjContext *context, const AdjField *field, AdjValue value, const AdjRecord *unit)
{
    if (field->type != ADJ_TYPE_WORD)
        return TRUE;

    g_autoptr(GArray) choices = adj_field_choices(context, field, unit);
    for (guint i = 0; i < choices->len; i++)
        if (g_str_equal(g_array_index(choices, AdjChoice, i).id, adj_value_word(value)))
            return TRUE;
    return FALSE;
}

/* What is being put in a column, and in whom. */
typedef struct {
    const AdjContext *context;
    const AdjColumn *column;
    guint index;
    const AdjField *field;
    AdjValue value;
    GPtrArray *named;
    gboolean has_taker;
} Fill;

static gboolean takes(const Fill *fill, const AdjRecord *record)
{
    guint index = 0;

    return adj_column_field(fill->column, record, &index) && index == fill->index &&
           suits(fill->context, fill->field, fill->value, record);
}

static gboolean would_change(const Fill *fill, const AdjRecord *record)
{
    return !adj_value_equal(adj_field_value(record, fill->index), fill->value);
}

static void fill_one(Fill *fill, const AdjRecord *record)
{
    if (!takes(fill, record))
        return;
    fill->has_taker = TRUE;
    if (would_change(fill, record))
        adj_records_add(fill->named, record);
}

/* The formation itself is named where that means the same, so that the log has one sentence for it. */
static void fill_formation(Fill *fill, const AdjRecord *formation)
{
    g_autoptr(GPtrArray) units = adj_army_members(fill->context->state, formation, ADJ_WHO_UNIT);
    gboolean means_the_same = TRUE;
    guint before = fill->named->len;

    for (guint i = 0; i < units->len; i++) {
        const AdjRecord *unit = adj_records_get(units, i);

        fill_one(fill, unit);
        means_the_same &= takes(fill, unit) == adj_field_applies(unit, fill->index);
    }
    if (means_the_same && fill->named->len > before) {
        g_ptr_array_set_size(fill->named, (int) before);
        adj_records_add(fill->named, formation);
    }
}

static gboolean read_value(Fill *fill, const AdjRecord *in_hand, const char *text, GError **error)
{
    g_autoptr(GArray) choices = adj_column_choices(fill->context, fill->column, in_hand);
    const char *begun = begun_choice(choices, text);
    g_autofree char *meant = adj_field_as_typed(fill->context, fill->field, text);

    if (choices->len == 0 || !*text)
        return adj_field_parse(fill->context, fill->field, meant, &fill->value, error);
    return (adj_field_parse(fill->context, fill->field, begun ? begun : text, &fill->value, NULL) &&
            suits(fill->context, fill->field, fill->value, in_hand)) ||
           refuse_choice(choices, text, error);
}

/* Beside a formation, a size is that of its regiments. */
static guint field_meant(const AdjContext *context, const AdjColumn *column, const AdjRecord *in_hand)
{
    g_autoptr(GPtrArray) regiments = adj_army_members(context->state, in_hand, ADJ_WHO_REGIMENT);
    g_autoptr(GPtrArray) troops = adj_army_members(context->state, in_hand, ADJ_WHO_TROOPS);
    const GPtrArray *samples = regiments->len > 0 ? regiments : troops;
    guint index = 0;

    adj_column_field(column, samples->len > 0 ? adj_records_get(samples, 0) : in_hand, &index);
    return index;
}

/* A regiment's men serve for horse or foot, but say nothing of a battery, nor its guns of a regiment. */
static const char *size_for_new_arm(const Fill *fill)
{
    AdjArm arm = ADJ_INFANTRY;

    while (!g_str_equal(fill->field->choices[arm].id, adj_value_word(fill->value)))
        arm++;
    for (guint i = 0; i < fill->named->len; i++) {
        AdjWho who = adj_records_get(fill->named, i)->who;
        if ((who & ADJ_WHO_FORMATION) || ((who & ADJ_WHO_REGIMENT) && arm != ADJ_ARTILLERY))
            return "";
    }
    return first_sizes[arm];
}

char *adj_line_fill(const AdjContext *context, const GPtrArray *chosen, const AdjRecord *in_hand,
                    const AdjColumn *column, const char *text, GError **error)
{
    g_autoptr(GPtrArray) named = g_ptr_array_new();
    Fill fill = {context, column, field_meant(context, column, in_hand), .named = named};

    fill.field = adj_kind_field(&context->system->unit, fill.index);
    if (!read_value(&fill, in_hand, text, error))
        return NULL;
    if (!adj_column_spreads(column))
        fill_one(&fill, in_hand);
    for (guint i = 0; adj_column_spreads(column) && i < chosen->len; i++) {
        const AdjRecord *record = adj_records_get(chosen, i);
        (record->who & ADJ_WHO_UNIT ? fill_one : fill_formation)(&fill, record);
    }
    if (!fill.has_taker)
        adj_fail(error, _("None of the units chosen can take that under “%s”."),
                 adj_column_heading(context, column));
    if (named->len == 0)
        return NULL;

    g_autofree char *line =
        adj_line_set(context, named, fill.field,
                     fill.field->type == ADJ_TYPE_WORD ? adj_value_word(fill.value) : text, error);
    return line ? g_strconcat(line, fill.index == ADJ_UNIT_ARM ? size_for_new_arm(&fill) : "", NULL) : NULL;
}

/* The unit in hand, or else the last such unit of the nearest formation that has one. */
static const AdjRecord *find_pattern(const AdjState *state, const AdjRecord *in_hand, AdjWho like)
{
    if (in_hand->who & like)
        return in_hand;
    for (const AdjRecord *above = in_hand; above; above = adj_army_parent(state, above)) {
        g_autoptr(GPtrArray) units = adj_army_members(state, above, like);
        if (units->len > 0)
            return adj_records_get(units, units->len - 1);
    }
    return NULL;
}

char *adj_line_add(const AdjContext *context, const AdjRecord *in_hand, AdjWho like, AdjArm arm)
{
    const AdjState *state = context->state;
    const AdjRecord *pattern = find_pattern(state, in_hand, like);
    g_autofree char *formation = adj_who_to_text(state, adj_army_above(state, in_hand, ADJ_WHO_FORMATION));

    if (!pattern)
        return g_strdup_printf("add %s arm=%s%s", formation, adj_unit_fields[ADJ_UNIT_ARM].choices[arm].id,
                               first_sizes[arm]);

    g_autofree char *who = adj_who_to_text(state, pattern);
    return g_strdup_printf("add %s like=%s", formation, who);
}

/* One that nothing else has, so that an order can tell the formation by it. */
static char *name_for(const AdjState *state, AdjLevel level)
{
    static const char *const names[] = {"New side", "New corps", "New division", "New brigade"};
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    char *name = g_strdup(names[level]);

    for (const AdjRecord *other = NULL; (other = adj_state_next(state, other, ADJ_WHO_FORMATION));)
        g_hash_table_add(taken, ADJ_BORROWED(adj_record_name(other)));
    for (int number = 2; g_hash_table_contains(taken, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s %d", names[level], number);
    }
    return name;
}

char *adj_line_organize(const AdjContext *context, const AdjRecord *in_hand, AdjLevel level)
{
    static const AdjWho higher[] = {[ADJ_CORPS] = ADJ_WHO_SIDE,
                                    [ADJ_DIVISION] = ADJ_WHO_SIDE | ADJ_WHO_CORPS,
                                    [ADJ_BRIGADE] = ADJ_WHO_SIDE | ADJ_WHO_CORPS | ADJ_WHO_DIVISION};
    g_autofree char *name = name_for(context->state, level);
    g_autofree char *quoted = adj_lex_quote(name);
    if (level == ADJ_SIDE)
        return g_strdup_printf("organize side %s", quoted);

    g_autofree char *above =
        adj_who_to_text(context->state, adj_army_above(context->state, in_hand, higher[level]));
    return g_strdup_printf("organize %s %s in=%s", adj_level_choices[level].id, quoted, above);
}

char *adj_line_transfer(const AdjContext *context, const GPtrArray *chosen, const AdjRecord *formation)
{
    g_autofree char *who = join(context, chosen);
    g_autofree char *where = adj_who_to_text(context->state, formation);

    return g_strdup_printf("transfer %s %s", who, where);
}

char *adj_line_attach(const AdjContext *context, const AdjRecord *leader, const AdjRecord *unit)
{
    g_autofree char *who = adj_who_to_text(context->state, leader);
    if (adj_record_key(leader, ADJ_UNIT_ATTACHED) == unit->key)
        return g_strdup_printf("set %s attached=none", who);

    /* Not `attach`, which is a move on the table, and so is not for those who are still to come. */
    g_autofree char *with = adj_who_to_text(context->state, unit);
    return g_strdup_printf("set %s attached=%s", who, with);
}

char *adj_line_renumber(const AdjContext *context, const GPtrArray *chosen, const char *first)
{
    g_autofree char *who = join(context, chosen);
    g_autofree char *clean = adj_text_clean(first);
    g_autofree char *number = *clean ? adj_lex_quote(clean) : NULL;

    return g_strjoin(" ", "renumber", who, number, NULL);
}

char *adj_line_delete(const AdjContext *context, const GPtrArray *chosen)
{
    g_autofree char *who = join(context, chosen);
    return g_strdup_printf("delete %s", who);
}
