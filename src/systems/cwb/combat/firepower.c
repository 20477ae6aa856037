#include "systems/cwb/combat/firepower.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

static int ranks_of(const CwbFirer *firer, const CwbCondition *losses)
{
    return firer->unit->ranks - (losses ? losses->lost[firer->place] + losses->strayed[firer->place] : 0);
}

static const char *column_of(const AdjHeading *band)
{
    return band ? band->name : "close";
}

/* A factor on one firer's points is shown as what it takes off, so that the lines still add up. */
static AdjFraction reduce(AdjWork *work, AdjFraction points, const AdjPhrase *why, const AdjCell *factor)
{
    AdjFraction left = adj_fraction_multiply(points, adj_cell_number(factor));
    if (adj_fraction_compare(left, points) != 0)
        adj_work_line(work, ADJ_LINE_MODIFIER, ADJ_SAY(*why, factor->value),
                      adj_number(adj_fraction_subtract(left, points)), factor);
    return left;
}

static AdjFraction by_state(AdjWork *work, const AdjCharts *charts, const CwbUnit *unit, AdjFraction points)
{
    return unit->morale == CWB_DISORGANIZED ? reduce(work, points, &cwb_say_disorganized_firing,
                                                     adj_charts_value(charts, "fire", "disorganized"))
                                            : points;
}

/* The table has a row for each single level, and the same again for plus weapons. */
static const AdjCell *level_cell(const AdjCharts *charts, const AdjHeading *level, const AdjHeading *weapon,
                                 const AdjHeading *band)
{
    char row[32];
    g_snprintf(row, sizeof row, "%s%s", level->name,
               adj_cell_int(adj_row_cell(weapon, "plus")) ? "-plus" : "");
    return adj_charts_cell(charts, "small-arms-points", row, column_of(band));
}

/* The best single level within `worth`; or NULL. */
static const AdjHeading *single_level(const AdjCharts *charts, int worth)
{
    const AdjChart *table = adj_charts_get(charts, "small-arms-points");
    const AdjHeading *level = cwb_level_worth(charts, worth);
    while (level && !adj_chart_row(table, level->name))
        level = cwb_level_worth(charts, cwb_worth_of(level) - 1);
    return level;
}

static AdjFraction hex_points(AdjWork *work, const AdjCharts *charts, const CwbFirer *firer, int worth,
                              const AdjPhrase *label)
{
    AdjFraction points = ADJ_WHOLE(0);
    for (const AdjHeading *level = NULL; (level = single_level(charts, worth));
         worth -= cwb_worth_of(level)) {
        const AdjCell *cell = level_cell(charts, level, firer->unit->weapon, firer->band);
        adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY(*label, adj_key(firer->unit->subject.key), level->term),
                      cell->value, cell);
        points = adj_fraction_add(points, adj_cell_number(cell));
    }
    return points;
}

/* What is left for a stacked firer of what its hex may fire. */
static int take_room(int wanted, int *room)
{
    int taken = CLAMP(wanted, 0, *room);
    *room -= taken;
    return taken;
}

static AdjFraction small_arms_points(AdjWork *work, const CwbFirers *firers, const CwbCondition *losses)
{
    const AdjCharts *charts = firers->charts;
    int most = adj_cell_int(adj_charts_value(charts, "hex", "fires"));
    int room = most;
    AdjFraction total = ADJ_WHOLE(0);
    for (guint i = 0; i < firers->count; i++) {
        const CwbFirer *firer = &firers->firers[i];
        if (firer->unit->who == ADJ_WHO_ARTILLERY)
            continue;
        int ranks = ranks_of(firer, losses);
        const AdjHeading *level = cwb_level_for(charts, firer->unit->levels, ranks);
        if (level && firer->unit->levels.type == ADJ_VALUE_NONE)
            adj_work_line(work, ADJ_LINE_FACT,
                          ADJ_SAY(cwb_say_level_line, adj_key(firer->unit->subject.key), adj_int(ranks)),
                          level->term, &level->limit);

        AdjFraction points = ADJ_WHOLE(0);
        for (int hex = 0; hex < firer->hexes; hex++) {
            int worth = MIN(cwb_hex_worth(charts, firer->unit, ranks, hex), most);
            worth = hex == 0 && firer->is_stacked ? take_room(worth, &room) : worth;
            points =
                adj_fraction_add(points, hex_points(work, charts, firer, worth,
                                                    hex ? &cwb_say_extension_firing : &cwb_say_level_firing));
        }
        total = adj_fraction_add(total, by_state(work, charts, firer->unit, points));
    }
    return total;
}

/* The gun points that each firer brings to bear. The caller frees them. */
static int *count_guns(const CwbFirers *firers, const CwbCondition *losses)
{
    int room = adj_cell_int(adj_charts_value(firers->charts, "hex", "fires-guns"));
    int *guns = g_new0(int, firers->count + 1);
    for (guint i = 0; i < firers->count; i++) {
        const CwbFirer *firer = &firers->firers[i];
        if (firer->unit->who == ADJ_WHO_ARTILLERY)
            guns[i] = firer->is_stacked ? take_room(ranks_of(firer, losses), &room) : ranks_of(firer, losses);
    }
    return guns;
}

static const AdjCell *gun_cell(const AdjCharts *charts, int guns, const AdjHeading *band)
{
    return adj_row_cell(adj_chart_row_for(adj_charts_get(charts, "gun-points"), ADJ_WHOLE(guns)),
                        column_of(band));
}

static AdjFraction read_guns(AdjWork *work, const AdjCharts *charts, const AdjHeading *band, int guns,
                             int times)
{
    if (guns == 0 || times == 0)
        return ADJ_WHOLE(0);
    const AdjCell *cell = gun_cell(charts, guns, band);
    AdjFraction points = adj_fraction_multiply(adj_cell_number(cell), ADJ_WHOLE(times));
    adj_work_line(work, ADJ_LINE_FACT,
                  band ? ADJ_SAY(cwb_say_guns_firing, adj_int(guns * times), band->term)
                       : ADJ_SAY(cwb_say_guns_firing_close, adj_int(guns * times)),
                  adj_number(points), cell);
    return points;
}

static AdjFraction pool_points(AdjWork *work, const CwbFirers *firers, const CwbFirer *first, int guns)
{
    const AdjCharts *charts = firers->charts;
    int pool = adj_cell_int(adj_charts_value(charts, "fire", "pool"));
    AdjFraction points = read_guns(work, charts, first->band, pool, guns / pool);
    points = adj_fraction_add(points, read_guns(work, charts, first->band, guns % pool, 1));
    if (first->band && firers->at_troops)
        points = reduce(work, points, &cwb_say_long_range_firing, adj_row_cell(first->band, "troops"));
    if (first->unit->is_low)
        points =
            reduce(work, points, &cwb_say_unsupplied_firing, adj_charts_value(charts, "fire", "unsupplied"));
    return by_state(work, charts, first->unit, points);
}

static gboolean fire_alike(const CwbFirer *one, const CwbFirer *other)
{
    return one->band == other->band && one->unit->is_low == other->unit->is_low &&
           (one->unit->morale == CWB_DISORGANIZED) == (other->unit->morale == CWB_DISORGANIZED);
}

static AdjFraction gun_points(AdjWork *work, const CwbFirers *firers, const CwbCondition *losses)
{
    g_autofree int *guns = count_guns(firers, losses);
    AdjFraction total = ADJ_WHOLE(0);
    for (guint i = 0; i < firers->count; i++) {
        if (guns[i] <= 0)
            continue;
        for (guint other = i + 1; other < firers->count; other++)
            if (fire_alike(&firers->firers[i], &firers->firers[other])) {
                guns[i] += guns[other];
                guns[other] = 0;
            }
        total = adj_fraction_add(total, pool_points(work, firers, &firers->firers[i], guns[i]));
    }
    return total;
}

/* The fire points of a whole pool of its guns, or of each C level of its line. */
static AdjFraction yield_of(const CwbFirers *firers, const CwbFirer *firer)
{
    const AdjCharts *charts = firers->charts;
    if (firer->unit->who == ADJ_WHO_ARTILLERY)
        return pool_points(NULL, firers, firer, adj_cell_int(adj_charts_value(charts, "fire", "pool")));
    int most = adj_cell_int(adj_charts_value(charts, "hex", "fires"));
    int worth = MIN(cwb_hex_worth(charts, firer->unit, firer->unit->ranks, 0), most);
    AdjFraction points = hex_points(NULL, charts, firer, worth, &cwb_say_level_firing);
    return adj_fraction_divide(by_state(NULL, charts, firer->unit, points), ADJ_WHOLE(MAX(worth, 1)));
}

static int best_first(gconstpointer a, gconstpointer b)
{
    const CwbFirer *one = a;
    const CwbFirer *other = b;
    int by_yield = adj_fraction_compare(other->yield, one->yield);
    return by_yield != 0 ? by_yield : cwb_by_roster(one->unit->subject.key, other->unit->subject.key);
}

void cwb_rank_firers(CwbFirers *firers)
{
    int stacked = 0;
    for (guint i = 0; i < firers->count; i++)
        stacked += firers->firers[i].is_stacked;
    if (stacked < 2)
        return;
    for (guint i = 0; i < firers->count; i++)
        firers->firers[i].yield = yield_of(firers, &firers->firers[i]);
    qsort(firers->firers, firers->count, sizeof(CwbFirer), best_first);
}

AdjFraction cwb_fire_points(AdjWork *work, const CwbFirers *firers, const CwbCondition *losses)
{
    AdjFraction small_arms = small_arms_points(work, firers, losses);
    return adj_fraction_add(small_arms, gun_points(work, firers, losses));
}

gboolean cwb_has_small_arms(const CwbFirers *firers)
{
    for (guint i = 0; i < firers->count; i++)
        if (firers->firers[i].unit->who != ADJ_WHO_ARTILLERY)
            return TRUE;
    return FALSE;
}

static void draw_on_pool(AdjRun *run, const AdjRecord *battery, int guns)
{
    AdjRecord *side = adj_run_edit(run, adj_army_side(run->state, battery)->key);
    int served = adj_cell_int(adj_charts_value(run->charts, "fire", "ammunition"));
    int held = adj_record_int(side, CWB_GUN_AMMO);
    int spent = MIN(adj_fraction_ceiling(adj_fraction(guns, served)), held);
    adj_record_set(side, CWB_GUN_AMMO, adj_int(held - spent));
    adj_run_say(run, ADJ_SAY(cwb_say_guns_spend, adj_int(spent), adj_int(held - spent)));
}

void cwb_spend_ammunition(AdjRun *run, const CwbFirers *firers, gboolean runs_low)
{
    g_autofree int *guns = count_guns(firers, NULL);
    const AdjRecord *battery = NULL;
    int supplied = 0;
    AdjValue low = ADJ_NONE;
    for (guint i = 0; i < firers->count; i++) {
        const CwbUnit *unit = firers->firers[i].unit;
        if (unit->is_low)
            continue;
        if (unit->who == ADJ_WHO_ARTILLERY) {
            battery = adj_state_get(run->state, unit->subject.key);
            supplied += guns[i];
        } else if (runs_low && !adj_record_flag(adj_run_record(run, unit->subject.key), ADJ_UNIT_REMOVED)) {
            adj_record_set_choice(adj_run_edit(run, unit->subject.key), CWB_AMMO, CWB_AMMO_LOW);
            low = adj_list_append(low, adj_key(unit->subject.key));
        }
    }
    if (low.type != ADJ_VALUE_NONE)
        adj_run_say(run, ADJ_SAY(cwb_say_runs_low, low));
    if (supplied > 0)
        draw_on_pool(run, battery, supplied);
}

/* For all that one hex may fire. */
AdjBandEffect cwb_band_effect(const AdjCharts *charts, const AdjHeading *weapon, const AdjHeading *band)
{
    gboolean is_gun = g_str_equal(band->chart->id, "gun-bands");
    int most = adj_cell_int(adj_charts_value(charts, "hex", is_gun ? "fires-guns" : "fires"));
    const AdjHeading *level = is_gun ? NULL : single_level(charts, most);
    if (!is_gun && !level)
        return (AdjBandEffect){0};
    const AdjCell *cell = is_gun ? gun_cell(charts, most, band) : level_cell(charts, level, weapon, band);
    g_autofree char *points = adj_fraction_display(adj_cell_number(cell));
    /* Translators: FP is fire points. */
    char *text = is_gun ? g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%s FP from %d gun point",
                                                      "%s FP from %d gun points", (gulong) most),
                                          points, most)
                        : g_strdup_printf(_("%s FP at level %s"), points, adj_translate(level->label));
    return (AdjBandEffect){"fire_points", cell, text};
}
