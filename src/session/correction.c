#include "session/correction.h"

#include <glib/gi18n-lib.h>

#include "engine/order/fields.h"
#include "engine/order/pairs.h"
#include "model/counts.h"
#include "model/error.h"
#include "model/text.h"
#include "session/army/lines.h"
#include "session/direct-order.h"

static const AdjContext *context_of(const AdjCorrection *self)
{
    return adj_game_context(self->game);
}

/* Those that still exist. */
static GPtrArray *records_of(const AdjCorrection *self)
{
    GPtrArray *records = g_ptr_array_new();

    for (guint i = 0; i < self->keys->len; i++) {
        const AdjRecord *record =
            adj_state_get(context_of(self)->state, g_array_index(self->keys, AdjKey, i));
        if (record)
            adj_records_add(records, record);
    }
    return records;
}

/* FALSE, with ADJ_NONE, when the records differ. */
static gboolean find_value(const AdjCorrection *self, AdjValue *value)
{
    g_autoptr(GPtrArray) records = records_of(self);

    *value = records->len > 0 ? adj_field_value(adj_records_get(records, 0), self->index) : ADJ_NONE;
    for (guint i = 1; i < records->len; i++)
        if (!adj_value_equal(*value, adj_field_value(adj_records_get(records, i), self->index))) {
            *value = ADJ_NONE;
            return FALSE;
        }
    return TRUE;
}

gboolean adj_correction_give(const AdjCorrection *self, const char *text, GError **error)
{
    g_autoptr(GPtrArray) records = records_of(self);
    if (records->len == 0)
        return adj_fail(error, _("It has been deleted."));

    g_autofree char *line = adj_line_set(context_of(self), records, self->field, text, error);
    return line && adj_direct_order(self->game, line, error);
}

static GArray *list_choices(const AdjCorrection *self)
{
    const AdjState *state = context_of(self)->state;
    GArray *choices = adj_field_choices(context_of(self), self->field,
                                        adj_state_get(state, g_array_index(self->keys, AdjKey, 0)));

    for (const AdjRecord *side = NULL; (side = adj_state_next(state, side, self->field->takes));) {
        AdjChoice choice = {adj_record_name(side), adj_record_name(side)};
        g_array_append_val(choices, choice);
    }
    if ((self->field->flags & ADJ_FIELD_OPTIONAL) && !self->field->choices) {
        AdjChoice none = {"", _("None")};
        g_array_prepend_val(choices, none);
    }
    return choices;
}

char *adj_correction_text(const AdjCorrection *self)
{
    AdjValue value = self->value;

    if (value.type == ADJ_VALUE_NONE)
        return g_strdup("");
    if (value.type == ADJ_VALUE_TEXT)
        return g_strdup(adj_value_text(value));

    g_autofree char *display = adj_field_display(context_of(self), self->field, value);
    AdjValue read_back = ADJ_NONE;
    if (adj_field_parse(context_of(self), self->field, display, &read_back, NULL) &&
        adj_value_equal(read_back, value))
        return g_steal_pointer(&display);
    if (adj_field_holds_pairs(self->field))
        return adj_pairs_to_text(value);
    if (value.type == ADJ_VALUE_DISTANCE)
        return adj_length_to_text(value.number, context_of(self)->charts->measure);
    return adj_field_to_text(context_of(self), self->field, value);
}

gboolean adj_correction_read(AdjCorrection *self)
{
    AdjValue old_value = self->value;
    gboolean varied = self->varies;

    self->varies = !find_value(self, &self->value);
    return self->varies != varied || !adj_value_equal(self->value, old_value);
}

/* A value that `set` has forced on the unit, though it does not suit, joins the list. */
GArray *adj_correction_choices(const AdjCorrection *self, guint *place)
{
    const AdjRecord *side = adj_state_get(context_of(self)->state, adj_value_key(self->value));
    const char *id = side ? adj_record_name(side) : adj_value_word(self->value);
    g_autofree char *label = adj_field_display(context_of(self), self->field, self->value);
    AdjChoice wanted = {id ? id : "", self->varies ? _("Various") : adj_intern(label)};
    GArray *choices = list_choices(self);

    *place = self->varies ? choices->len : 0;
    while (*place < choices->len && !g_str_equal(g_array_index(choices, AdjChoice, *place).id, wanted.id))
        ++*place;
    if (*place == choices->len)
        g_array_append_val(choices, wanted);
    return choices;
}

const char *adj_correction_placeholder(const AdjCorrection *self)
{
    if (!(self->field->flags & ADJ_FIELD_OPTIONAL))
        return NULL;
    return self->varies ? "" : _("None");
}

const char *adj_correction_remark(const AdjCorrection *self)
{
    return self->varies && self->manner != ADJ_CORRECTION_CHOSEN ? _("They differ") : "";
}

static AdjCorrectionManner manner_of(const AdjField *field)
{
    gboolean is_one_of_few = field->type == ADJ_TYPE_WORD || field->takes == ADJ_WHO_SIDE;

    if (field->type == ADJ_TYPE_FLAG)
        return ADJ_CORRECTION_SWITCHED;
    return is_one_of_few && !(field->flags & ADJ_FIELD_LIST) ? ADJ_CORRECTION_CHOSEN : ADJ_CORRECTION_TYPED;
}

AdjCorrection *adj_correction_new(AdjGame *game, const GPtrArray *records, guint field)
{
    AdjCorrection *self = g_new0(AdjCorrection, 1);

    self->game = game;
    self->keys = g_array_new(FALSE, FALSE, sizeof(AdjKey));
    for (guint i = 0; i < records->len; i++)
        g_array_append_vals(self->keys, &adj_records_get(records, i)->key, 1);
    self->index = field;
    self->field = adj_kind_field(adj_records_get(records, 0)->kind, field);
    self->manner = manner_of(self->field);
    adj_correction_read(self);
    return self;
}

void adj_correction_free(AdjCorrection *self)
{
    g_array_unref(self->keys);
    g_free(self);
}
