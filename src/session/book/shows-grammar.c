/* What the dice must show for a natural roll. */
#include <glib/gi18n-lib.h>

#include "charts/book/sentences.h"
#include "model/text.h"
#include "session/book/table-grammars.h"

enum { KIND, FIRST, SECOND };
enum { USUAL_MOST = 12 };

typedef enum { EXACTLY, AT_LEAST, BETWEEN, TOP, ALL, DOUBLES, ALIKE, N_KINDS } Kind;

/* One that a chart or an amount decides is none of these. Its whole text is its kind. */
static const struct {
    const char *word;
    const char *label;
    guint n_numbers;
} kinds[N_KINDS] = {
    [EXACTLY] = {"exactly", N_("A total of"), 1},
    [AT_LEAST] = {"least", N_("A total of at least"), 1},
    [BETWEEN] = {"between", N_("A total from"), 2},
    [TOP] = {"top", N_("The highest total, or short of it by up to"), 1},
    [ALL] = {"all", N_("Every die shows"), 1},
    [DOUBLES] = {"doubles", N_("Doubles: any two dice alike"), 0},
    [ALIKE] = {"alike", N_("All the dice alike"), 0},
};

static Kind kind_of(const AdjSentence *sentence)
{
    Kind kind = EXACTLY;

    while (kind < N_KINDS && g_strcmp0(kinds[kind].word, sentence->words[KIND]) != 0)
        kind++;
    return kind;
}

static Kind kind_shown(AdjShows shows)
{
    if (shows.kind == ADJ_SHOWS_ALL)
        return ALL;
    if (shows.kind == ADJ_SHOWS_TOP)
        return TOP;
    if (shows.number == shows.highest)
        return EXACTLY;
    return shows.highest == G_MAXINT ? AT_LEAST : BETWEEN;
}

static const char *digits(int number)
{
    g_autofree char *text = g_strdup_printf("%d", number);

    return adj_intern(text);
}

static void read_shows(const AdjCharts *charts, const char *text, GArray *sentences)
{
    AdjSentence sentence = {{[KIND] = adj_intern(text)}};
    AdjShows shows;

    if (adj_shows_parse(text, &shows) && shows.kind != ADJ_SHOWS_DOUBLES && shows.kind != ADJ_SHOWS_ALIKE) {
        Kind kind = kind_shown(shows);

        sentence = (AdjSentence){{[KIND] = kinds[kind].word,
                                  [FIRST] = digits(shows.number),
                                  [SECOND] = kind == BETWEEN ? digits(shows.highest) : NULL}};
    }
    g_array_append_val(sentences, sentence);
}

static char *write_shows(const AdjCharts *charts, const AdjSentence *sentence)
{
    const char *first = sentence->words[FIRST];

    switch (kind_of(sentence)) {
    case EXACTLY:
        return g_strdup(first);
    case AT_LEAST:
        return g_strconcat(first, "+", NULL);
    case TOP:
        return g_strconcat("top ", first, NULL);
    case BETWEEN:
        return g_strconcat(first, "-", sentence->words[SECOND], NULL);
    case ALL:
        return g_strconcat("all ", first, NULL);
    case DOUBLES:
    case ALIKE:
    case N_KINDS:
    default:
        return g_strdup(sentence->words[KIND]);
    }
}

static void follow(AdjSentence *sentence, guint slot)
{
    if (!sentence->words[FIRST])
        sentence->words[FIRST] = "2";
    if (slot == KIND)
        sentence->words[SECOND] = digits((int) g_ascii_strtoll(sentence->words[FIRST], NULL, 10) + 1);
}

static void offer_special(const AdjCharts *charts, AdjPicker *picker)
{
    for (const AdjHeading *row = NULL;
         (row = adj_chart_next_row(adj_charts_get(charts, ADJ_NATURALS), row));) {
        g_autofree char *text = adj_cell_to_text(adj_row_cell(row, "shows"));
        AdjBookNatural natural = {0};
        AdjShows plain;

        if (adj_book_natural_parse(charts, text, &natural, NULL) && !adj_shows_parse(text, &plain)) {
            g_autofree char *title = adj_book_natural_title(&natural);
            adj_picker_offer(picker, text, title, NULL);
        }
    }
}

static void lay_out(const AdjSetting *setting, const AdjSentence *sentence, GArray *pickers)
{
    AdjPicker *picker = adj_pickers_add(pickers, KIND, _("What the dice show"), sentence->words[KIND]);
    Kind chosen = kind_of(sentence);

    for (Kind kind = EXACTLY; kind < N_KINDS; kind++)
        adj_picker_offer(picker, kinds[kind].word, _(kinds[kind].label), NULL);
    offer_special(setting->context->charts, picker);
    for (guint i = 0; chosen < N_KINDS && i < kinds[chosen].n_numbers; i++) {
        picker = adj_pickers_add(pickers, FIRST + i, i == 0 ? _("Number shown") : _("Highest number shown"),
                                 sentence->words[FIRST + i]);
        picker->lead = i == 0 ? NULL : C_("range of totals", "to");
        adj_picker_offer_numbers(picker, 1, USUAL_MOST);
    }
}

const AdjGrammar adj_shows_grammar = {
    .read = read_shows, .write = write_shows, .lay_out = lay_out, .follow = follow};
