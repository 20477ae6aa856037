/* Throwing a table's dice, through the one door for them. */
#include "engine/book/layout.h"
#include "engine/phrases.h"

/* Dice with more totals than this are worth searching for runs of totals that do the same. */
enum { FEW_TOTALS = 20 };

typedef struct {
    const AdjLayout *layout;
    gboolean is_shown;
    const AdjRider *rider; /* if it rides on this roll */
    AdjDice dice;
    guint n_naturals;
    AdjRollNatural naturals[ADJ_MOST_NATURALS];
    guint places[ADJ_MOST_NATURALS]; /* of each among the table's own */
    gboolean is_stand_in;            /* all that touches the ammunition is */
} Throw;

AdjShows adj_natural_shows(const AdjScene *scene, const AdjBookNatural *natural, AdjDice dice,
                           const AdjCell **cell)
{
    AdjShows shows = natural->shows;
    *cell = adj_row_cell(natural->row, "shows");
    if (natural->margins) {
        *cell = adj_row_cell(adj_chart_row_for(natural->margins, ADJ_WHOLE(dice.count)), "value");
        shows.number = adj_cell_int(*cell);
    } else if (natural->within) {
        const AdjSceneAmount *supplied = adj_scene_supplied(scene, natural->within);
        int most = adj_fraction_floor(adj_scene_amount(scene, natural->within));
        if (supplied && supplied->is_percentage)
            most = adj_dice_within(dice, most);
        shows = (AdjShows){ADJ_SHOWS_TOTAL, MIN(adj_dice_lowest(dice), most), most};
    }
    return shows;
}

static gboolean leaves_out_ammunition(const AdjLayout *layout)
{
    return layout->is_step && !layout->scene->ammunition.question.phrase &&
           g_str_equal(layout->table->moment->procedure, "fire");
}

/* The prompt gives it as the result of its totals, so it need not say so twice. */
static gboolean is_told_by_the_totals(const Throw *throw, const AdjBookNatural *natural,
                                      const AdjRollNatural *listed)
{
    return natural->instead && !listed->is_apart && !adj_naturals_read_faces(&listed->shows, 1) &&
           throw->dice.reading != ADJ_DICE_POOL && !adj_table_is_contest(throw->layout->table);
}

static void list_naturals(Throw *throw)
{
    const AdjLayout *layout = throw->layout;
    const GArray *naturals = layout->table->naturals;

    throw->is_stand_in = TRUE;
    for (guint i = 0; i < naturals->len; i++) {
        const AdjBookNatural *natural = &g_array_index(naturals, AdjBookNatural, i);
        if (adj_effects_are_all_ammunition(natural->effects) && leaves_out_ammunition(layout))
            continue;
        const AdjCell *cell;
        AdjRollNatural *listed = &throw->naturals[throw->n_naturals];
        listed->shows = adj_natural_shows(layout->scene, natural, throw->dice, &cell);
        /* The runs of totals in the prompt tell of one that is `within` and stands instead. */
        gboolean is_told = throw->is_shown && !(natural->within && natural->instead);
        listed->meaning = is_told ? adj_natural_meaning(layout, natural) : ADJ_NO_MESSAGE;
        listed->is_apart = adj_effects_touch_ammunition(natural->effects) && !leaves_out_ammunition(layout);
        if (is_told_by_the_totals(throw, natural, listed))
            listed->meaning = ADJ_NO_MESSAGE;
        throw->is_stand_in &= !listed->is_apart || cell->source == ADJ_STAND_IN;
        throw->places[throw->n_naturals++] = i;
    }
}

static void prepare(Throw *throw, AdjWork *work, const AdjLayout *layout)
{
    const AdjRider *rider = &layout->scene->rider;

    throw->layout = layout;
    throw->is_shown = adj_work_is_shown(work);
    throw->dice = adj_layout_dice(layout);
    throw->n_naturals = 0;
    throw->rider =
        layout->is_step && rider->dice && adj_dice_equal(rider->dice->dice, throw->dice) ? rider : NULL;
    list_naturals(throw);
}

static AdjNaturalSet in_the_table(const Throw *throw, AdjNaturalSet met)
{
    AdjNaturalSet places = 0;
    for (guint i = 0; met && i < throw->n_naturals; i++)
        if (met & 1U << i)
            places |= 1U << throw->places[i];
    return places;
}

static int ridden(const Throw *throw, int natural)
{
    return throw->rider ? throw->rider->read(natural, throw->layout->scene->data) : 0;
}

/* Equal for two verdicts only if their results have the same effects. */
static AdjValue result_read(const AdjVerdict *verdict, const AdjBookTable *table)
{
    const AdjCell *cell = adj_verdict_cell(verdict);
    if (cell && table->read_by[ADJ_COLUMNS].kind != ADJ_BY_ROLL)
        return cell->value;
    if (!verdict->at[ADJ_ROWS])
        return ADJ_NONE;
    guint column = cell ? verdict->at[ADJ_COLUMNS]->index : 0;
    return adj_int((int) (verdict->at[ADJ_ROWS]->index * table->results->columns->len + column));
}

/* The rest that tells verdicts apart: the rider's number, N where it matters, and the test. */
static int side_effect_of(const Throw *throw, const AdjVerdict *verdict)
{
    enum { N_VALUES = 1 << 16 };
    int n = throw->layout->needs_n ? verdict->n & (N_VALUES - 1) : 0;
    return (ridden(throw, verdict->natural) * N_VALUES + n) * 2 + (verdict->has_failed ? 1 : 0);
}

static AdjRollResult result_of(const AdjReading *reading, gconstpointer data)
{
    const Throw *throw = data;
    AdjVerdict verdict = adj_layout_read(throw->layout, reading->natural, in_the_table(throw, reading->met));
    AdjRollResult result = {.meaning = throw->is_shown ? adj_verdict_meaning(throw->layout, &verdict)
                                                       : ADJ_NO_MESSAGE};
    result.value = result_read(&verdict, throw->layout->table);
    result.side_effect = side_effect_of(throw, &verdict);
    return result;
}

static gboolean are_alike(const Throw *throw, const AdjVerdict *one, int natural)
{
    AdjVerdict other = adj_layout_read(throw->layout, natural, 0);
    return one->at[ADJ_ROWS] == other.at[ADJ_ROWS] && one->at[ADJ_COLUMNS] == other.at[ADJ_COLUMNS] &&
           side_effect_of(throw, one) == side_effect_of(throw, &other);
}

/* Nothing that a roll decides comes round again as the roll rises, so the end of a run is found by halving.
 */
static int alike_up_to(int natural, gconstpointer data)
{
    const Throw *throw = data;
    AdjVerdict verdict = adj_layout_read(throw->layout, natural, 0);
    int alike = natural;
    int unlike = adj_dice_highest(throw->dice);

    if (are_alike(throw, &verdict, unlike))
        return unlike;
    while (unlike - alike > 1) {
        int middle = (alike + unlike) / 2;
        if (are_alike(throw, &verdict, middle))
            alike = middle;
        else
            unlike = middle;
    }
    return alike;
}

static AdjRollTable roll_table_of(const Throw *throw)
{
    const AdjLayout *layout = throw->layout;
    const AdjScene *scene = layout->scene;
    AdjRollTable table = {.dice = layout->table->dice,
                          .times = layout->times,
                          .is_pool = layout->table->reading == ADJ_READ_POOL,
                          .succeeds_on = layout->against,
                          .naturals = throw->naturals,
                          .n_naturals = throw->n_naturals,
                          .data = throw};

    if (layout->is_step && scene->title.phrase) {
        table.question = scene->title;
        table.asked_as = scene->asked_as;
        table.roller = scene->roller;
    } else if (throw->is_shown) {
        table.question = adj_table_question(scene, layout->table);
        table.roller = adj_cast_key(&scene->cast[ADJ_THE_UNIT], 0);
    }
    return table;
}

void adj_verdict_describe(const AdjLayout *layout, const AdjVerdict *verdict, AdjPlayed *played)
{
    const AdjScene *scene = layout->scene;
    const AdjBlow *blow = &played->blows[ADJ_THE_UNIT];
    gboolean is_replaced = adj_verdict_is_replaced(layout, verdict);

    played->has_failed = is_replaced ? blow->drops > 0 || blow->least_rung > 0 : verdict->has_failed;
    played->has_ridden = layout->is_step && scene->rider.dice &&
                         adj_dice_equal(scene->rider.dice->dice, adj_layout_dice(layout));
    played->natural = verdict->natural;
    played->totals[ADJ_THE_UNIT] = verdict->total;
    played->against = layout->against;
    played->row = is_replaced ? NULL : verdict->at[ADJ_ROWS];
    played->cell = is_replaced ? NULL : adj_verdict_cell(verdict);
}

/* The verdict on a total that the umpire gives, which has its modifiers in it. */
static AdjVerdict read_total(const AdjLayout *layout, int total)
{
    int modifier = layout->table->reading == ADJ_READ_TOTAL ? layout->modifier : 0;
    return adj_layout_read(layout, total - modifier, 0);
}

gboolean adj_throw_table(AdjWork *work, const AdjLayout *layout, gboolean is_given, AdjVerdict *verdict)
{
    const AdjScene *scene = layout->scene;
    const AdjQuantity *total = layout->is_step && !is_given ? scene->total : NULL;
    if (total && adj_work_is_overruled(work, total, ADJ_NO_KEY)) {
        *verdict = read_total(layout, adj_work_total(work, total, ADJ_NO_KEY, 0));
        verdict->natural = 0;
        return TRUE;
    }
    if (!layout->table->dice || layout->is_idle) {
        *verdict = adj_layout_read(layout, 0, 0);
        return TRUE;
    }

    Throw throw;
    prepare(&throw, work, layout);
    AdjRollTable table = roll_table_of(&throw);
    table.result_of = result_of;
    table.alike_up_to = adj_dice_highest(throw.dice) > FEW_TOTALS ? alike_up_to : NULL;
    table.is_given = is_given;
    if (layout->is_step) {
        table.decides = scene->decides;
        table.subject = scene->subject;
        table.apart = (AdjRollApart){
            scene->ammunition.question, {scene->ammunition.holds, {ADJ_NONE}}, throw.is_stand_in};
    }
    const AdjRolled *rolled = adj_work_roll(work, &table);
    if (!rolled)
        return FALSE;
    *verdict = adj_layout_read(layout, rolled->reading.natural, in_the_table(&throw, rolled->reading.met));
    if (total)
        adj_work_total(work, total, ADJ_NO_KEY, verdict->total);
    return TRUE;
}

/* ---- Contests ---- */

static int total_of(const AdjLayout *side, int natural)
{
    return side->table->reading == ADJ_READ_LOWER ? natural - side->modifier : natural + side->modifier;
}

int adj_contest_lead(const AdjBookTable *table, const int *totals)
{
    int lead = totals[ADJ_THE_UNIT] - totals[ADJ_THE_ENEMY];
    return table->reading == ADJ_READ_LOWER ? -lead : lead;
}

typedef struct {
    const AdjLayout *sides;
    int first_total;
} Standing;

/* The margin matters as well as the winner, so every total is a result of its own. */
static AdjRollResult answer_of(const AdjReading *reading, gconstpointer data)
{
    const Standing *standing = data;
    const int totals[] = {standing->first_total, total_of(&standing->sides[ADJ_THE_ENEMY], reading->natural)};
    return (AdjRollResult){
        adj_int(reading->natural),
        .meaning = adj_contest_meaning(standing->sides, adj_contest_lead(standing->sides->table, totals))};
}

static gboolean throw_side(AdjWork *work, const AdjLayout *sides, AdjWhom whom, int *totals,
                           AdjNaturalSet *met)
{
    const AdjLayout *side = &sides[whom];
    const AdjCast *cast = &side->scene->cast[ADJ_THE_UNIT];
    totals[whom] = total_of(side, 0);
    if (!side->table->dice || side->is_idle)
        return TRUE;

    Throw throw;
    prepare(&throw, work, side);
    Standing standing = {sides, totals[ADJ_THE_UNIT]};
    AdjRollTable table = roll_table_of(&throw);
    if (side->is_step && cast->question.phrase) {
        table.question = cast->question;
        table.asked_as = ADJ_NO_MESSAGE;
        table.roller = cast->side;
        adj_work_heading(work, cast->question, ADJ_NO_KEY);
    } else if (throw.is_shown) {
        table.question = adj_table_question(side->scene, side->table);
        table.asked_as = ADJ_NO_MESSAGE;
        table.roller = adj_cast_key(cast, 0);
    }
    if (whom == ADJ_THE_ENEMY && throw.is_shown) {
        table.result_of = answer_of;
        table.data = &standing;
    }
    const AdjRolled *rolled = adj_work_roll(work, &table);
    if (!rolled)
        return FALSE;
    totals[whom] = total_of(side, rolled->reading.natural);
    met[whom] = in_the_table(&throw, rolled->reading.met);
    return TRUE;
}

static gboolean can_throw_as_one(const AdjWork *work, const AdjLayout *sides)
{
    AdjDice first = adj_layout_dice(&sides[ADJ_THE_UNIT]);
    AdjDice second = adj_layout_dice(&sides[ADJ_THE_ENEMY]);
    return adj_work_tries_every_roll(work) && sides->table->naturals->len == 0 &&
           first.reading == ADJ_DICE_SUM && first.count > 0 && second.count > 0 &&
           first.count + second.count <= ADJ_MAX_DICE;
}

/* The odds need only the difference. A die is as likely to show a face as its opposite, so the difference
 * falls as the sum of all the dice does, and there are far fewer sums than pairs of totals. */
static void throw_as_one(AdjWork *work, const AdjLayout *sides, int *totals)
{
    AdjDice second = adj_layout_dice(&sides[ADJ_THE_ENEMY]);
    AdjRollTable table = {.dice = sides->table->dice,
                          .times = MAX(sides[ADJ_THE_UNIT].times, 1) + MAX(sides[ADJ_THE_ENEMY].times, 1)};

    totals[ADJ_THE_UNIT] = total_of(&sides[ADJ_THE_UNIT], adj_work_roll(work, &table)->reading.natural);
    totals[ADJ_THE_ENEMY] = total_of(&sides[ADJ_THE_ENEMY], second.count * (second.sides + 1));
}

gboolean adj_throw_contest(AdjWork *work, const AdjLayout *sides, int *totals, AdjNaturalSet *met)
{
    if (can_throw_as_one(work, sides)) {
        throw_as_one(work, sides, totals);
        return TRUE;
    }
    return throw_side(work, sides, ADJ_THE_UNIT, totals, met) &&
           throw_side(work, sides, ADJ_THE_ENEMY, totals, met);
}
