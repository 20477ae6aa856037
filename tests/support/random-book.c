#include "support/random-book.h"

#include "charts/book/edit.h"
#include "charts/reshape.h"
#include "support/random-order.h"

#define ONE_OF(rand, ...) \
    ((const char *[]){__VA_ARGS__}[pick(rand, G_N_ELEMENTS(((const char *[]){__VA_ARGS__})))])

enum { N_CODES = 3, N_LOOSE_TABLES = 2, TRIES = 3 };

typedef struct {
    Table *table;
    GRand *rand;
    GArray *patches;
    GStringChunk *texts;
    const AdjMoment *moment; /* of the table that is being made, or NULL; it lasts until the book changes */
    guint named;
    guint readings; /* they are taken in turn, so that a few books have them all */
} Author;

static const AdjCharts *charts_of(const Author *author)
{
    return author->table->context->charts;
}

G_GNUC_PRINTF(2, 3) static const char *text(Author *author, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *made = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return g_string_chunk_insert(author->texts, made);
}

static gboolean one_in(Author *author, guint count)
{
    return pick(author->rand, count) == 0;
}

/* FALSE if the book would not be sound with these patches. */
static gboolean offer(Author *author)
{
    g_autofree char *line = adj_patches_to_order(author->patches, ADJ_LAYER_USUAL);
    g_autoptr(GError) error = NULL;
    g_autoptr(AdjRuling) ruling = adj_game_do(author->table->game, line, &error);
    g_test_message("%s%s%s", line, error ? " REFUSED " : "", error ? error->message : "");
    g_array_set_size(author->patches, 0);
    return error == NULL;
}

static const char *any_row(Author *author, const char *chart)
{
    g_autoptr(GPtrArray) rows = adj_chart_in_force(adj_charts_get(charts_of(author), chart), ADJ_ROWS);
    return rows->len ? ((const AdjHeading *) rows->pdata[pick(author->rand, rows->len)])->name : NULL;
}

static gboolean has_enemy(const Author *author)
{
    return author->moment && author->moment->enemy;
}

static const char *any_amount(Author *author)
{
    g_autoptr(GPtrArray) amounts = adj_book_amounts_at(charts_of(author), author->moment);
    const AdjHeading *amount = amounts->pdata[pick(author->rand, amounts->len)];
    gboolean of_enemy = has_enemy(author) && adj_amount_is_of_unit(amount) && one_in(author, 3);
    return text(author, "%s%s", of_enemy ? "enemy." : "", amount->name);
}

static const char *any_number(Author *author, AdjEffectNumber number)
{
    if (number == ADJ_TAKES_NO_NUMBER)
        return "";
    const char *sign = number == ADJ_TAKES_SIGNED ? ONE_OF(author->rand, "+", "-") : "";
    return text(author, " %s%s", sign,
                one_in(author, 6) ? any_amount(author) : ONE_OF(author->rand, "1", "1", "2", "N"));
}

/* Half are of the kinds that a later step can feel, since those are what the odds must follow. */
static AdjEffectKind any_kind(Author *author)
{
    static const AdjEffectKind felt[] = {ADJ_EFFECT_LOSE, ADJ_EFFECT_CHECK, ADJ_EFFECT_DROP, ADJ_EFFECT_ROLL};
    for (;;) {
        AdjEffectKind kind = one_in(author, 2) ? felt[pick(author->rand, G_N_ELEMENTS(felt))]
                                               : (AdjEffectKind) pick(author->rand, ADJ_N_EFFECTS);
        if (adj_effect_is_offered(charts_of(author), kind) &&
            (!author->moment || adj_effect_is_heeded(author->moment->row, kind)))
            return kind;
    }
}

/* One that is at no moment, and so can be rolled on from any. */
static const char *any_loose_table(Author *author)
{
    const GPtrArray *tables = charts_of(author)->book->tables;
    g_autoptr(GPtrArray) loose = g_ptr_array_new();
    for (guint i = 0; i < tables->len; i++) {
        const AdjBookTable *table = tables->pdata[i];
        if (table->is_his && !table->moment)
            g_ptr_array_add(loose, ADJ_BORROWED(table->row->name));
    }
    return loose->len ? loose->pdata[pick(author->rand, loose->len)] : NULL;
}

static const char *any_effect(Author *author)
{
    AdjEffectKind kind = any_kind(author);
    const AdjEffectForm *form = adj_effect_form(kind);
    const char *name = "";
    if (form->names)
        name = kind == ADJ_EFFECT_ROLL ? any_loose_table(author) : any_row(author, form->names);
    if (!name)
        return "lose 1";
    if (kind == ADJ_EFFECT_SAY)
        name = "\"100% <b>{1}</b> & more\"";
    if (kind == ADJ_EFFECT_MARK)
        name = text(author, "%s until %s", name, adj_until_id(pick(author->rand, ADJ_N_UNTILS)));
    return text(author, "%s%s %s%s", has_enemy(author) && one_in(author, 4) ? "enemy: " : "", form->words,
                name, any_number(author, form->number));
}

static const char *any_effects(Author *author)
{
    const char *first = any_effect(author);
    return one_in(author, 2) ? first : text(author, "%s; %s", first, any_effect(author));
}

static const char *any_condition(Author *author)
{
    const char *choices[] = {any_row(author, "states"),
                             any_row(author, ADJ_MARKS),
                             "strength>3",
                             "just-lost>0",
                             "share-lost<1/3",
                             "tally>0"};
    return text(author, "unit.%s", choices[pick(author->rand, G_N_ELEMENTS(choices))]);
}

static void add_rows(Author *author, const char *chart, guint most)
{
    if (adj_chart_growth(adj_charts_get(charts_of(author), chart), ADJ_ROWS) == ADJ_GROWS_NOT)
        return;
    for (guint count = pick(author->rand, most + 1); count > 0; count--) {
        const char *neighbour = any_row(author, chart);
        const char *side = ONE_OF(author->rand, "before", "after");
        adj_patches_add(author->patches, text(author, "%s.added-%u.%s", chart, ++author->named, side),
                        neighbour);
        offer(author);
    }
}

static void add_count_and_mark(Author *author)
{
    adj_reshape_add_part(charts_of(author), ADJ_COUNTS, "Tally", author->patches, NULL);
    adj_reshape_add_part(charts_of(author), ADJ_MARKS, "Winded", author->patches, NULL);
    g_assert_true(offer(author));
}

static void add_codes(Author *author)
{
    author->moment = NULL;
    for (guint i = 0; i < N_CODES; i++)
        g_assert_true(adj_reshape_put_code(charts_of(author), text(author, "%u*X", i), any_effects(author),
                                           author->patches, NULL));
    g_assert_true(offer(author));
}

static void set(Author *author, const char *table, const char *key, const char *value)
{
    adj_reshape_set_part(ADJ_TABLES, table, key, value, author->patches);
}

/* The dice are small, so that every throw of them can be played out. */
static void choose_roll(Author *author, const char *id)
{
    AdjTableReading reading = author->readings++ % (has_enemy(author) ? ADJ_N_READINGS : ADJ_READ_HIGHER);
    set(author, id, "reading", adj_table_reading_id(reading));
    set(author, id, "dice", ONE_OF(author->rand, "1d4", "2d2", "2d3", "3d2"));
    if (reading == ADJ_READ_POOL) {
        set(author, id, "dice", "1d3");
        set(author, id, "times", ONE_OF(author->rand, "1", "3", "1/2*stands", "1/8*strength"));
        set(author, id, "against", ONE_OF(author->rand, "2", "3"));
    } else if (reading == ADJ_READ_PERCENT) {
        set(author, id, "dice", "d100");
        set(author, id, "against", ONE_OF(author->rand, "30", "100", "150"));
    } else if (reading == ADJ_READ_BEAT || reading == ADJ_READ_WITHIN) {
        set(author, id, "against", one_in(author, 3) ? any_amount(author) : "3");
        set(author, id, "passes", one_in(author, 2) ? any_effects(author) : NULL);
        set(author, id, "fails", any_effects(author));
    }
    if (reading == ADJ_READ_POOL || reading == ADJ_READ_PERCENT)
        set(author, id, "down", NULL);
    else if (one_in(author, 3))
        set(author, id, "across", one_in(author, 2) ? "states" : any_amount(author));

    for (guint count = pick(author->rand, 3); count > 0; count--) {
        const char *shows = ONE_OF(author->rand, "doubles", "alike", "all 1", "all 2", "2", "3+");
        adj_reshape_add_natural(charts_of(author), id, shows, any_effects(author), one_in(author, 2),
                                author->patches, NULL);
    }
}

static const char *add_table(Author *author, const char *moment)
{
    author->moment = moment ? adj_book_moment(charts_of(author), moment) : NULL;
    const char *label = text(author, "Table <%u> & 5%%s", ++author->named);
    const char *id = adj_reshape_add_table(charts_of(author), label, author->moment, author->patches, NULL);
    set(author, id, "means",
        text(author, "%s; %s", ONE_OF(author->rand, "lose N", "drop N", "save N", "count tally +N"),
             any_effect(author)));
    if (one_in(author, 6)) {
        set(author, id, "dice", NULL);
        set(author, id, "down", NULL);
        set(author, id, "passes", any_effects(author));
    } else {
        choose_roll(author, id);
    }
    if (one_in(author, 4))
        set(author, id, "when", any_condition(author));
    if (moment && author->moment->kind == ADJ_MOMENT_AFTER && one_in(author, 3))
        set(author, id, "for", adj_table_for_id(pick(author->rand, ADJ_N_FORS)));
    return offer(author) ? id : NULL;
}

static void add_bands(Author *author, const char *id)
{
    for (AdjAxis axis = ADJ_ROWS; axis <= ADJ_COLUMNS; axis++) {
        const AdjChart *results = adj_book_table(charts_of(author), id)->results;
        if (results->is_banded[axis] &&
            adj_reshape_add_band(results, axis, ONE_OF(author->rand, "1", "2", "3"), author->patches, NULL))
            g_assert_true(offer(author));
    }
}

static void fill_results(Author *author, const char *id)
{
    const AdjBookTable *table = adj_book_table(charts_of(author), id);
    gboolean holds_targets = table->reading == ADJ_READ_POOL || table->reading == ADJ_READ_PERCENT;
    gboolean has_codes = adj_book_code(charts_of(author), "0*X") != NULL;
    for (guint r = 0; !holds_targets && r < table->results->rows->len; r++) {
        const AdjHeading *row = table->results->rows->pdata[r];
        for (guint c = 0; c < table->results->columns->len; c++) {
            const char *code = text(author, "%u*X", pick(author->rand, N_CODES));
            adj_patches_put(author->patches, row->cells[c].id,
                            has_codes && one_in(author, 2) ? code : ONE_OF(author->rand, "-", "1", "2"));
        }
    }
    if (one_in(author, 2)) {
        AdjNewModifier modifier = {
            .label = "Pressed", ONE_OF(author->rand, "1", "-1"), any_condition(author)};
        adj_reshape_add_modifier(charts_of(author), table->modifiers, &modifier, author->patches, NULL);
    }
    if (author->patches->len > 0)
        offer(author);
}

static void add_whole_table(Author *author, const char *moment)
{
    const char *id = NULL;
    for (guint i = 0; !id && i < TRIES; i++)
        id = add_table(author, moment);
    if (id) {
        add_bands(author, id);
        fill_results(author, id);
    }
}

void give_random_book(Table *table, GRand *rand, guint rarity)
{
    Author author = {table, rand, adj_patches_new(), .texts = g_string_chunk_new(1024),
                     .readings = pick(rand, ADJ_N_READINGS)};
    add_rows(&author, "states", 2);
    add_rows(&author, "phases", 1);
    add_count_and_mark(&author);
    add_whole_table(&author, NULL);
    add_codes(&author);
    for (guint i = 1; i < N_LOOSE_TABLES; i++)
        add_whole_table(&author, NULL);
    for (guint i = 0; i < charts_of(&author)->book->moments->len; i++) {
        const AdjMoment *moment = charts_of(&author)->book->moments->pdata[i];
        if (moment->kind != ADJ_MOMENT_FIXED && one_in(&author, rarity))
            add_whole_table(&author, moment->row->name);
    }
    g_array_unref(author.patches);
    g_string_chunk_free(author.texts);
}
