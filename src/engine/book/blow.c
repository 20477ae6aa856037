#include "engine/book/blow.h"

#include <string.h>

#include "charts/ladder.h"

gboolean adj_blow_is_nothing(const AdjBlow *blow)
{
    return memcmp(blow, &(AdjBlow){.margin = blow->margin}, sizeof *blow) == 0;
}

void adj_blow_add(AdjBlow *sum, const AdjBlow *blow)
{
    sum->hits += blow->hits;
    sum->stands += blow->stands;
    sum->saves += blow->saves;
    sum->recovered += blow->recovered;
    sum->drops += blow->drops;
    sum->least_rung = MAX(sum->least_rung, blow->least_rung);
    sum->checks |= blow->checks;
    sum->check_modifier += blow->check_modifier;
    sum->ammunition = MIN(sum->ammunition + blow->ammunition, ADJ_ALL_AMMUNITION);
    sum->stragglers += blow->stragglers;
    sum->fate = MAX(sum->fate, blow->fate);
    sum->wins |= blow->wins;
    sum->is_void |= blow->is_void;
    sum->margin = MAX(sum->margin, blow->margin);
}

guint adj_blow_rung(const AdjBlow *blow, const AdjCharts *charts, guint rung)
{
    return MAX(adj_rung_worsened(charts, rung, blow->drops), (guint) blow->least_rung);
}
