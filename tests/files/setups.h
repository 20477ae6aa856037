/* Looking into a setup that a roster or scenario has filled. */
#pragma once

#include "engine/order/who.h"
#include "files/scratch.h"
#include "game/recipe.h"
#include "model/error.h"

static inline const AdjRecord *unit_of(const AdjSetup *setup, const char *who)
{
    g_autoptr(GError) error = NULL;
    const AdjRecord *unit = adj_who_find(setup->state, who, ADJ_WHO_UNIT, &error);

    g_assert_no_error(error);
    return unit;
}

static inline void assert_belongs_to(const AdjSetup *setup, const char *who, const char *path)
{
    g_autofree char *found = adj_army_path(setup->state, adj_army_parent(setup->state, unit_of(setup, who)));

    g_assert_cmpstr(found, ==, path);
}

/* `expected` is as adj_value_encode() gives it. */
static inline void assert_field(const AdjRecord *record, guint field, const char *expected)
{
    g_autofree char *found = adj_value_encode(adj_record_get(record, field));

    g_assert_cmpstr(found, ==, expected);
}
