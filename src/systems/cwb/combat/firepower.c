/* Rule 20.1, and the tables of fire points on page 35. Rules and pages are those of version 3.2. */
#include "systems/cwb/combat/firepower.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

static int ranks_of(const CwbFirer *firer, const CwbCondition *losses)
{
    if (!losses)
        return firer->unit->ranks;
    return firer->unit->ranks - losses->lost[firer->place] - losses->strayed[firer->place];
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

/* Page 34: a disorganized unit fires with only a part of its points. */
static AdjFraction by_state(AdjWork *work, const AdjCharts *charts, const CwbUnit *unit, AdjFraction points)
{
    if (unit->morale != CWB_DISORGANIZED)
        return points;
    return reduce(work, points, &cwb_say_disorganized_firing,
                  adj_charts_value(charts, "fire", "disorganized"));
}

/* What is left for a stacked firer of what its hex may fire. */
static int take_room(int wanted, int *room)
{
    int taken = CLAMP(wanted, 0, *room);
    *room -= taken;
    return taken;
}

/* ---- Small arms ---- */

/* The table has a row for each single level, and the same again for plus weapons. */
static const AdjCell *level_cell(const AdjCharts *charts, const AdjHeading *level, const AdjHeading *weapon,
                                 const AdjHeading *band)
{
    gboolean is_plus = adj_cell_int(adj_row_cell(weapon, "plus"));
    g_autofree char *row = g_strconcat(level->name, is_plus ? "-plus" : "", NULL);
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

/* What one hex fires is read as single levels, the best first, and their points are added. */
static AdjFraction hex_points(AdjWork *work, const AdjCharts *charts, const CwbFirer *firer, int worth,
                              const AdjPhrase *label)
{
    AdjFraction points = ADJ_WHOLE(0);
    const AdjHeading *level = NULL;
    while ((level = single_level(charts, worth))) {
        const AdjCell *cell = level_cell(charts, level, firer->unit->weapon, firer->band);
        adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY(*label, adj_key(firer->unit->subject.key), level->term),
                      cell->value, cell);
        points = adj_fraction_add(points, adj_cell_number(cell));
        worth -= cwb_worth_of(level);
    }
    return points;
}

/* `room` is what the hex of the stacked firers may still fire. */
static AdjFraction brigade_points(AdjWork *work, const AdjCharts *charts, const CwbFirer *firer, int ranks,
                                  int *room)
{
    /* Its fire level goes by the men in the ranks: casualties and stragglers both lower it. */
    const CwbUnit *unit = firer->unit;
    const AdjHeading *level = cwb_level_for(charts, unit->levels, ranks);
    if (level && unit->levels.type == ADJ_VALUE_NONE)
        adj_work_line(work, ADJ_LINE_FACT,
                      ADJ_SAY(cwb_say_level_line, adj_key(unit->subject.key), adj_int(ranks)), level->term,
                      &level->limit);

    /* Rules 12.1, 12.3 and 17.1: a hex fires only so much, so a big brigade fires more only by extending its
     * line. */
    int most = adj_cell_int(adj_charts_value(charts, "hex", "fires"));
    AdjFraction points = ADJ_WHOLE(0);
    for (int hex = 0; hex < firer->hexes; hex++) {
        gboolean is_own_hex = hex == 0;
        int worth = cwb_hex_worth(charts, unit, ranks, hex);
        worth = MIN(worth, most);
        if (is_own_hex && firer->is_stacked)
            worth = take_room(worth, room);
        const AdjPhrase *label = is_own_hex ? &cwb_say_level_firing : &cwb_say_extension_firing;
        points = adj_fraction_add(points, hex_points(work, charts, firer, worth, label));
    }
    return by_state(work, charts, unit, points);
}

static AdjFraction small_arms_points(AdjWork *work, const CwbFirers *firers, const CwbCondition *losses)
{
    int room = adj_cell_int(adj_charts_value(firers->charts, "hex", "fires"));
    AdjFraction total = ADJ_WHOLE(0);
    for (guint i = 0; i < firers->count; i++) {
        const CwbFirer *firer = &firers->firers[i];
        if (firer->unit->who != ADJ_WHO_ARTILLERY)
            total = adj_fraction_add(
                total, brigade_points(work, firers->charts, firer, ranks_of(firer, losses), &room));
    }
    return total;
}

/* ---- Artillery ---- */

/* The gun points that each firer brings to bear. The caller frees them. */
static int *count_guns(const CwbFirers *firers, const CwbCondition *losses)
{
    int room = adj_cell_int(adj_charts_value(firers->charts, "hex", "fires-guns"));
    int *guns = g_new0(int, firers->count + 1);
    for (guint i = 0; i < firers->count; i++) {
        const CwbFirer *firer = &firers->firers[i];
        if (firer->unit->who != ADJ_WHO_ARTILLERY)
            continue;
        guns[i] = ranks_of(firer, losses);
        if (firer->is_stacked)
            guns[i] = take_room(guns[i], &room);
    }
    return guns;
}

static const AdjCell *gun_cell(const AdjCharts *charts, int guns, const AdjHeading *band)
{
    return adj_row_cell(adj_chart_row_for(adj_charts_get(charts, "gun-points"), ADJ_WHOLE(guns)),
                        column_of(band));
}

static AdjFraction read_guns(AdjWork *work, const AdjCharts *charts, const AdjHeading *band, AdjValue names,
                             int guns, int times)
{
    if (guns == 0 || times == 0)
        return ADJ_WHOLE(0);
    const AdjCell *cell = gun_cell(charts, guns, band);
    AdjFraction points = adj_fraction_multiply(adj_cell_number(cell), ADJ_WHOLE(times));
    AdjMessage label = ADJ_SAY(cwb_say_batteries_firing_close, adj_int(guns * times), names);
    if (band)
        label = ADJ_SAY(cwb_say_batteries_firing, adj_int(guns * times), band->term, names);
    adj_work_line(work, ADJ_LINE_FACT, label, adj_number(points), cell);
    return points;
}

static AdjFraction pool_points(AdjWork *work, const CwbFirers *firers, const CwbFirer *first, AdjValue names,
                               int guns)
{
    const AdjCharts *charts = firers->charts;

    /* The table is read once for each full pool of gun points, and once for those left over. */
    int pool = adj_cell_int(adj_charts_value(charts, "fire", "pool"));
    AdjFraction points = read_guns(work, charts, first->band, names, pool, guns / pool);
    points = adj_fraction_add(points, read_guns(work, charts, first->band, names, guns % pool, 1));

    /* At long range guns do less to infantry and cavalry than to other guns or wagons. */
    if (first->band && firers->at_troops)
        points = reduce(work, points, &cwb_say_long_range_firing, adj_row_cell(first->band, "troops"));

    /* They do less, too, when the army's ammunition is spent or out of reach. */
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

/* Batteries in the same band of range pool their gun points before the table is read. */
static AdjFraction gun_points(AdjWork *work, const CwbFirers *firers, const CwbCondition *losses)
{
    g_autofree int *guns = count_guns(firers, losses);
    AdjFraction total = ADJ_WHOLE(0);
    for (guint i = 0; i < firers->count; i++) {
        if (guns[i] <= 0)
            continue;
        g_autoptr(GArray) names = adj_list_begin();
        adj_list_add(names, adj_key(firers->firers[i].unit->subject.key));
        for (guint other = i + 1; other < firers->count; other++)
            if (guns[other] > 0 && fire_alike(&firers->firers[i], &firers->firers[other])) {
                adj_list_add(names, adj_key(firers->firers[other].unit->subject.key));
                guns[i] += guns[other];
                guns[other] = 0;
            }
        total = adj_fraction_add(total,
                                 pool_points(work, firers, &firers->firers[i], adj_list_end(names), guns[i]));
    }
    return total;
}

/* ---- All together ---- */

/* The fire points of a whole pool of its guns, or of each C level of its line. */
static AdjFraction yield_of(const CwbFirers *firers, const CwbFirer *firer)
{
    const AdjCharts *charts = firers->charts;
    if (firer->unit->who == ADJ_WHO_ARTILLERY)
        return pool_points(NULL, firers, firer, ADJ_NONE,
                           adj_cell_int(adj_charts_value(charts, "fire", "pool")));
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
    if (by_yield != 0)
        return by_yield;
    return cwb_by_roster(one->unit->subject.key, other->unit->subject.key);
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

/* ---- Ammunition (rules 27.0 and 28.0) ---- */

/* The army's pool pays a point for every so many gun points that fire, or part of that many. */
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

/* ---- Looking up a range: what the most that one hex may fire is worth there ---- */

static AdjBandEffect effect_of_guns(const AdjCharts *charts, const AdjHeading *band)
{
    int most = adj_cell_int(adj_charts_value(charts, "hex", "fires-guns"));
    const AdjCell *cell = gun_cell(charts, most, band);
    g_autofree char *points = adj_fraction_display(adj_cell_number(cell));
    /* Translators: FP is fire points. */
    char *text = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%s FP from %d gun point", "%s FP from %d gun points", (gulong) most),
        points, most);
    return (AdjBandEffect){"fire_points", cell, .text = text};
}

static AdjBandEffect effect_of_small_arms(const AdjCharts *charts, const AdjHeading *weapon,
                                          const AdjHeading *band)
{
    const AdjHeading *level = single_level(charts, adj_cell_int(adj_charts_value(charts, "hex", "fires")));
    if (!level)
        return (AdjBandEffect){0};
    const AdjCell *cell = level_cell(charts, level, weapon, band);
    g_autofree char *points = adj_fraction_display(adj_cell_number(cell));
    /* Translators: FP is fire points. */
    char *text = g_strdup_printf(_("%s FP at level %s"), points, adj_translate(level->label));
    return (AdjBandEffect){"fire_points", cell, .text = text};
}

AdjBandEffect cwb_band_effect(const AdjCharts *charts, const AdjHeading *weapon, const AdjHeading *band)
{
    if (g_str_equal(band->chart->id, "gun-bands"))
        return effect_of_guns(charts, band);
    return effect_of_small_arms(charts, weapon, band);
}
