/* The casualty roll of a volley, and whom its hits fall on. */
#include <stdlib.h>

#include "systems/snb3/volley.h"

enum { BITS = 32 };

gboolean snb_did_fire(const SnbVolley *volley, const SnbEffect *effect, guint index)
{
    return index < BITS ? (effect->fired >> index & 1) != 0 : volley->shooters[index] != NULL;
}

/* Each whole hundred of a percentage is a casualty, and a roll within the rest is one more. */
typedef struct {
    int sure;
    int one_more_on;
} Toll;

typedef struct {
    const SnbVolley *volley;
    const SnbEffect *effect;
    guint n_tolls;     /* 0 when the hits are known */
    const Toll *tolls; /* of those aimed at, and then of each regiment behind a front */
} Firing;

static const AdjCell *fire_dice(const SnbVolley *volley)
{
    return adj_charts_value(volley->units[0].charts, "dice", "fire");
}

static Toll toll_of(const SnbVolley *volley, AdjFraction percent)
{
    int points = adj_fraction_floor(percent);
    return (Toll){points / SNB_CERTAIN, snb_roll_within(fire_dice(volley)->dice, points % SNB_CERTAIN)};
}

static int hits_for(Toll toll, int total)
{
    return toll.sure + (total <= toll.one_more_on);
}

static gboolean roll_runs_low(const Firing *firing, guint index, int total)
{
    if (!snb_did_fire(firing->volley, firing->effect, index))
        return FALSE;
    int threshold = firing->volley->shooters[index]->runs_low_on;
    return threshold > 0 && total >= threshold;
}

static int count_running_low(const Firing *firing, int total)
{
    int count = 0;
    for (guint i = 0; i < firing->volley->count; i++)
        count += roll_runs_low(firing, i, total);
    return count;
}

/* Hits only fall and shortages only rise with the roll, so the two counts tell every result apart. */
static AdjRollResult hits_and_shortages(const Firing *firing, int roll)
{
    int hits = 0;
    for (guint i = 0; i < firing->n_tolls; i++)
        hits += hits_for(firing->tolls[i], roll);

    int shortages = count_running_low(firing, roll);
    AdjMessage meaning =
        ADJ_SAY(*(shortages > 0 ? &snb_say_need_casualties_low : &snb_say_need_casualties), adj_int(hits));
    if (firing->n_tolls == 0)
        meaning = ADJ_SAY_ONLY(*(shortages > 0 ? &snb_say_need_low : &snb_say_need_plenty));
    return (AdjRollResult){adj_int(hits), meaning, shortages};
}

/* The highest roll that does just what this one does. */
static int alike_up_to(const Firing *firing, int roll)
{
    int highest = ADJ_OR_MORE;
    for (guint i = 0; i < firing->n_tolls; i++) {
        if (firing->tolls[i].one_more_on >= roll)
            highest = MIN(highest, firing->tolls[i].one_more_on);
    }
    for (guint i = 0; i < firing->volley->count; i++) {
        if (snb_did_fire(firing->volley, firing->effect, i) &&
            firing->volley->shooters[i]->runs_low_on > roll)
            highest = MIN(highest, firing->volley->shooters[i]->runs_low_on - 1);
    }
    return highest;
}

/* The caller frees them. */
static AdjRollBand *lay_out_bands(const Firing *firing)
{
    guint most = firing->n_tolls + firing->volley->count + 1;
    AdjRollBand *bands = g_new(AdjRollBand, most);
    int roll = 1;
    for (guint i = 0; i < most; i++) {
        bands[i] = (AdjRollBand){alike_up_to(firing, roll), hits_and_shortages(firing, roll)};
        if (bands[i].highest == ADJ_OR_MORE)
            break;
        roll = bands[i].highest + 1;
    }
    return bands;
}

static guint list_tolls(AdjWork *work, const SnbVolley *volley, const SnbAim *aim, Toll *tolls)
{
    guint count = 0;
    tolls[count++] = toll_of(volley, aim->percent);
    for (guint i = 0; i < volley->n_targets; i++) {
        const SnbUnit *target = &volley->targets[i];
        if (snb_is_aimed_at(target) || !snb_reach_of(target))
            continue;
        AdjFraction part = adj_fraction_multiply(aim->percent, aim->shares[i]);
        adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY(snb_say_reaches_rank, adj_key(target->subject.key)),
                      adj_number(part), snb_reach_of(target));
        tolls[count++] = toll_of(volley, part);
    }
    return count;
}

static void show_threshold(AdjWork *work, const Firing *firing, int total)
{
    for (guint i = 0; i < firing->volley->count; i++) {
        const SnbShooter *shooter = firing->volley->shooters[i];
        if (roll_runs_low(firing, i, total)) {
            adj_work_line(work, ADJ_LINE_FACT, ADJ_SAY(snb_say_runs_low_on, adj_key(shooter->holder)),
                          adj_int(shooter->runs_low_on), shooter->threshold);
            return;
        }
    }
}

gboolean snb_shoot(AdjWork *work, const SnbVolley *volley, const SnbCondition *firers, const SnbAim *aim,
                   gboolean hits_are_known, SnbEffect *effect)
{
    *effect = (SnbEffect){0};
    g_autofree Toll *tolls = g_new(Toll, volley->n_targets);
    Firing firing = {volley, effect, .tolls = tolls};
    for (guint i = 0; i < MIN(volley->count, BITS); i++)
        effect->fired |= (guint32) snb_is_firing(volley, firers, i) << i;
    if (aim->percent.num < 0 || (hits_are_known && count_running_low(&firing, G_MAXINT) == 0))
        return TRUE;
    if (!hits_are_known)
        firing.n_tolls = list_tolls(work, volley, aim, tolls);

    g_autofree AdjRollBand *bands = lay_out_bands(&firing);
    AdjRollTable table = {volley->title, fire_dice(volley), .bands = bands,
                          .roller = volley->units[0].subject.key};
    const AdjRolled *rolled = adj_work_roll(work, &table);
    if (!rolled)
        return FALSE;
    effect->roll = rolled->reading.natural;
    effect->is_rolled = !hits_are_known;
    if (effect->is_rolled)
        effect->hits = hits_for(tolls[0], effect->roll);
    show_threshold(work, &firing, effect->roll);
    return TRUE;
}

/* What is left of a target's share once it has had its whole hits. */
typedef struct {
    guint target;
    guint place;
    AdjFraction rest;
} Claim;

static int largest_claim_first(gconstpointer a, gconstpointer b)
{
    const Claim *one = a;
    const Claim *other = b;
    int order = adj_fraction_compare(other->rest, one->rest);
    return order != 0 ? order : (int) one->place - (int) other->place;
}

int *snb_deal_hits(const SnbVolley *volley, const SnbAim *aim, const SnbEffect *effect)
{
    int *hits = g_new0(int, volley->n_targets);
    if (!aim->shares)
        return hits;

    g_autofree Claim *claims = g_new(Claim, volley->n_targets);
    guint n_claims = 0;
    int odd = effect->hits;
    for (guint i = 0; i < volley->n_targets; i++) {
        if (snb_is_aimed_at(&volley->targets[i])) {
            AdjFraction due = adj_fraction_multiply(ADJ_WHOLE(effect->hits), aim->shares[i]);
            hits[i] = adj_fraction_floor(due);
            odd -= hits[i];
            claims[n_claims++] =
                (Claim){i, volley->targets[i].place, adj_fraction_subtract(due, ADJ_WHOLE(hits[i]))};
        } else if (effect->is_rolled) {
            AdjFraction part = adj_fraction_multiply(aim->percent, aim->shares[i]);
            hits[i] = hits_for(toll_of(volley, part), effect->roll);
        }
    }
    qsort(claims, n_claims, sizeof *claims, largest_claim_first);
    for (guint i = 0; i < n_claims && (int) i < odd; i++)
        hits[claims[i].target]++;
    return hits;
}
