#include "session/table/who-question.h"

#include <glib/gi18n-lib.h>

#include "engine/order/edit.h"
#include "engine/order/parse.h"
#include "engine/order/who.h"

/* The search reaches the rest. */
enum { MOST_OFFERED = 40 };

struct AdjWhoQuestion {
    const AdjContext *context;
    AdjOrder *order; /* with those chosen so far */
    guint slot;
    GArray *candidates; /* AdjKey */
};

AdjWhoQuestion *adj_who_question_new(const AdjContext *context, const AdjDueItem *item)
{
    AdjWhoQuestion *self = g_new(AdjWhoQuestion, 1);

    *self = (AdjWhoQuestion){context, adj_order_parse(context, item->order), item->asks_slot,
                             g_array_copy(item->candidates)};
    return self;
}

void adj_who_question_free(AdjWhoQuestion *self)
{
    adj_order_unref(self->order);
    g_array_unref(self->candidates);
    g_free(self);
}

static void offer(GArray *offered, AdjKey key)
{
    for (guint i = 0; i < offered->len; i++)
        if (g_array_index(offered, AdjKey, i) == key)
            return;
    g_array_append_val(offered, key);
}

static void offer_matches(const AdjWhoQuestion *self, GArray *offered, const char *search)
{
    AdjWho takes = self->order->procedure->slots[self->slot].field.takes;
    g_autoptr(GPtrArray) found = adj_who_search(self->context->state, search, takes);

    for (guint i = 0; i < MIN(found->len, MOST_OFFERED); i++)
        offer(offered, adj_records_get(found, i)->key);
}

static void offer_candidates(const AdjWhoQuestion *self, GArray *offered)
{
    const GArray *chosen = self->order->slots[self->slot].named;

    for (guint i = 0; i < chosen->len; i++)
        offer(offered, g_array_index(chosen, AdjNamed, i).key);
    for (guint i = 0; i < MIN(self->candidates->len, MOST_OFFERED); i++)
        offer(offered, g_array_index(self->candidates, AdjKey, i));
}

GArray *adj_who_question_offer(const AdjWhoQuestion *self, const char *search)
{
    GArray *offered = g_array_new(FALSE, FALSE, sizeof(AdjKey));

    if (*search)
        offer_matches(self, offered, search);
    else
        offer_candidates(self, offered);
    return offered;
}

gboolean adj_who_question_is_chosen(const AdjWhoQuestion *self, AdjKey key)
{
    return adj_list_contains(self->order->slots[self->slot].value, adj_key(key));
}

void adj_who_question_toggle(AdjWhoQuestion *self, AdjKey key)
{
    g_autofree char *line = adj_order_toggle_who(self->context, self->order, self->slot, key);

    adj_order_unref(self->order);
    self->order = adj_order_parse(self->context, line);
}

const char *adj_who_question_answer(const AdjWhoQuestion *self)
{
    return self->order->slots[self->slot].named->len > 0 ? _("Done") : _("Nobody");
}

char *adj_who_question_order(const AdjWhoQuestion *self)
{
    return adj_order_in_full(self->context, self->order, NULL);
}
