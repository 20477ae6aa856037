#include "session/table/board-sums.h"

#include "engine/kit/troops.h"
#include "engine/system.h"

/* A shortage is read from each member's view, which is slow, so it is counted only when it is asked for. */
typedef struct {
    gboolean has_sum;
    gboolean has_shortage;
    AdjSum sum;
    AdjShortage shortage;
} Kept;

struct AdjBoardSums {
    const AdjContext *context;
    GHashTable *kept; /* Kept, by a formation's key */
};

AdjBoardSums *adj_board_sums_new(const AdjContext *context)
{
    AdjBoardSums *self = g_new(AdjBoardSums, 1);

    *self = (AdjBoardSums){context, g_hash_table_new_full(NULL, NULL, NULL, g_free)};
    return self;
}

void adj_board_sums_free(AdjBoardSums *self)
{
    g_hash_table_unref(self->kept);
    g_free(self);
}

static Kept *kept_for(AdjBoardSums *self, const AdjRecord *formation)
{
    Kept *kept = g_hash_table_lookup(self->kept, GUINT_TO_POINTER(formation->key));

    if (!kept) {
        kept = g_new0(Kept, 1);
        g_hash_table_insert(self->kept, GUINT_TO_POINTER(formation->key), kept);
    }
    return kept;
}

AdjAmmunition adj_badge_ammunition(const AdjBadge *badge)
{
    if (g_strcmp0(badge->status, "out-of-ammo") == 0)
        return ADJ_AMMUNITION_OUT;
    if (g_strcmp0(badge->status, "low-ammo") == 0 || g_strcmp0(badge->status, "last-canister") == 0)
        return ADJ_AMMUNITION_LOW;
    return ADJ_AMMUNITION_ENOUGH;
}

static void add_strength(const AdjContext *context, const AdjRecord *unit, AdjStand *total)
{
    gboolean has_strength = adj_system_has_strengths(context->system);
    int strength = has_strength ? adj_record_int(unit, ADJ_UNIT_STRENGTH) : 1;
    int stragglers = adj_record_int(unit, ADJ_UNIT_STRAGGLERS);

    total->lost += has_strength ? adj_unit_losses(unit) : 0;
    if (adj_record_flag(unit, ADJ_UNIT_REMOVED)) {
        total->lost += strength;
        return;
    }
    total->present += strength - stragglers;
    total->straggling += stragglers;
}

static AdjSum sum_of_unit(const AdjContext *context, const AdjRecord *unit)
{
    if (!(unit->who & ADJ_WHO_TROOPS))
        return (AdjSum){0};

    AdjSum sum = {.n_troops = 1, .player = adj_record_text(unit, ADJ_UNIT_PLAYER)};
    if (adj_unit_is_to_come(context->state, unit))
        return sum;
    add_strength(context, unit, &sum.strength);
    if (adj_record_flag(unit, ADJ_UNIT_REMOVED))
        return sum;
    sum.n_present = 1;
    if (adj_record_has(unit, ADJ_UNIT_MORALE) && !adj_record_is(unit, ADJ_UNIT_MORALE, ADJ_GOOD_ORDER))
        sum.worst = unit->key;
    return sum;
}

static guint rung_of(const AdjContext *context, AdjKey unit)
{
    return adj_rung_of(context->charts, adj_state_get(context->state, unit));
}

static void add_part(const AdjContext *context, AdjSum *sum, AdjSum part)
{
    if (part.n_troops == 0)
        return;
    if (sum->n_troops == 0)
        sum->player = part.player;
    else if (g_strcmp0(sum->player, part.player) != 0)
        sum->player = NULL;
    sum->n_troops += part.n_troops;
    sum->n_present += part.n_present;
    sum->strength.present += part.strength.present;
    sum->strength.straggling += part.strength.straggling;
    sum->strength.lost += part.strength.lost;
    if (part.worst && (!sum->worst || rung_of(context, part.worst) > rung_of(context, sum->worst)))
        sum->worst = part.worst;
}

AdjSum adj_board_sums_get(AdjBoardSums *self, const AdjRecord *record)
{
    if (record->who & ADJ_WHO_UNIT)
        return sum_of_unit(self->context, record);

    Kept *kept = kept_for(self, record);
    if (!kept->has_sum) {
        g_autoptr(GPtrArray) parts = adj_army_children(self->context->state, record);

        for (guint i = 0; i < parts->len; i++)
            add_part(self->context, &kept->sum, adj_board_sums_get(self, adj_records_get(parts, i)));
        kept->has_sum = TRUE;
    }
    return kept->sum;
}

static AdjAmmunition ammunition_of(const AdjContext *context, const AdjRecord *record)
{
    g_autoptr(AdjView) view = adj_view_new(context, record);
    AdjAmmunition worst = ADJ_AMMUNITION_ENOUGH;

    for (guint i = 0; i < view->badges->len; i++)
        worst = MAX(worst, adj_badge_ammunition(&g_array_index(view->badges, AdjBadge, i)));
    return worst;
}

AdjShortage adj_board_sums_shortage(AdjBoardSums *self, const AdjRecord *formation)
{
    Kept *kept = kept_for(self, formation);
    if (kept->has_shortage)
        return kept->shortage;

    g_autoptr(GPtrArray) parts = adj_army_children(self->context->state, formation);
    for (guint i = 0; i < parts->len; i++) {
        const AdjRecord *part = adj_records_get(parts, i);
        AdjAmmunition own = ammunition_of(self->context, part);
        AdjShortage below = {0};

        if (part->who & ADJ_WHO_FORMATION)
            below = adj_board_sums_shortage(self, part);
        kept->shortage.n_low += below.n_low + (own == ADJ_AMMUNITION_LOW);
        kept->shortage.n_out += below.n_out + (own == ADJ_AMMUNITION_OUT);
    }
    kept->has_shortage = TRUE;
    return kept->shortage;
}

static void forget_above(AdjBoardSums *self, const AdjRecord *record)
{
    for (; record; record = adj_army_parent(self->context->state, record))
        g_hash_table_remove(self->kept, GUINT_TO_POINTER(record->key));
}

static void forget_arrivals(AdjBoardSums *self)
{
    for (const AdjRecord *unit = NULL;
         (unit = adj_state_next_with(self->context->state, unit, ADJ_WHO_UNIT, ADJ_UNIT_ARRIVES));)
        forget_above(self, unit);
}

void adj_board_sums_follow(AdjBoardSums *self, const GArray *changes)
{
    for (guint i = 0; i < changes->len; i++) {
        const AdjChange *change = &g_array_index(changes, AdjChange, i);

        if (change->key == ADJ_GAME_KEY && change->field == ADJ_GAME_TURN)
            forget_arrivals(self);
        forget_above(self, adj_state_get(self->context->state, change->key));
    }
}

void adj_board_sums_forget(AdjBoardSums *self)
{
    g_hash_table_remove_all(self->kept);
}
