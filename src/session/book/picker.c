#include "session/book/picker.h"

#include <glib/gi18n-lib.h>

#include "charts/book/edit.h"
#include "charts/reshape.h"
#include "model/text.h"

static void clear_picker(gpointer data)
{
    g_array_unref(((AdjPicker *) data)->options);
}

GArray *adj_pickers_new(void)
{
    GArray *pickers = g_array_new(FALSE, FALSE, sizeof(AdjPicker));

    g_array_set_clear_func(pickers, clear_picker);
    return pickers;
}

AdjPicker *adj_pickers_add(GArray *pickers, guint slot, const char *name, const char *word)
{
    AdjPicker picker = {.slot = slot,
                        .name = adj_intern(name),
                        .word = adj_intern(word),
                        .options = g_array_new(FALSE, FALSE, sizeof(AdjOption))};

    g_array_append_val(pickers, picker);
    return &g_array_index(pickers, AdjPicker, pickers->len - 1);
}

static const AdjOption *find_option(const GArray *options, const char *word)
{
    for (guint i = 0; i < options->len; i++)
        if (g_strcmp0(g_array_index(options, AdjOption, i).word, word) == 0)
            return &g_array_index(options, AdjOption, i);
    return NULL;
}

void adj_picker_offer(AdjPicker *picker, const char *word, const char *label, const char *detail)
{
    AdjOption option = {.word = adj_intern(word), .label = adj_intern(label), .detail = adj_intern(detail)};

    if (!find_option(picker->options, word))
        g_array_append_val(picker->options, option);
}

void adj_picker_offer_rows(AdjPicker *picker, const AdjChart *chart, const char *detail)
{
    for (const AdjHeading *row = NULL; chart && (row = adj_chart_next_row(chart, row));) {
        g_autofree char *title = adj_heading_title(row);
        adj_picker_offer(picker, row->name, title, detail);
    }
}

void adj_picker_offer_numbers(AdjPicker *picker, int first, int last)
{
    for (int number = first; number <= last; number++) {
        g_autofree char *digits = g_strdup_printf("%d", number);
        adj_picker_offer(picker, digits, digits, NULL);
    }
    picker->typed = ADJ_TYPED_NUMBER;
}

void adj_picker_offer_to_make(AdjPicker *picker, const AdjCharts *charts, const char *chart)
{
    adj_picker_offer_rows(picker, adj_charts_get(charts, chart), NULL);
    picker->typed = ADJ_TYPED_NAME;
    picker->makes = adj_intern(chart);
    picker->empty = _("Choose, or type a new name…");
}

const char *adj_picker_label(const AdjPicker *picker)
{
    if (!picker->word)
        return picker->empty ? picker->empty : _("Choose…");

    const AdjOption *option = find_option(picker->options, picker->word);
    return option ? option->label : picker->word;
}

typedef enum { MATCH_WHOLE, MATCH_START, MATCH_WORDS, MATCH_DETAIL, MATCH_NONE } Match;

static Match match(const AdjOption *option, const char *text)
{
    g_autofree char *wanted = adj_text_fold(text);
    g_autofree char *label = adj_text_fold(option->label);

    if (g_str_equal(label, wanted))
        return MATCH_WHOLE;
    if (g_str_has_prefix(label, wanted))
        return MATCH_START;
    if (g_str_match_string(text, option->label, TRUE))
        return MATCH_WORDS;
    return option->detail && g_str_match_string(text, option->detail, TRUE) ? MATCH_DETAIL : MATCH_NONE;
}

static void add_matches(const AdjPicker *picker, const char *text, Match wanted, GArray *found)
{
    for (guint i = 0; i < picker->options->len; i++)
        if (match(&g_array_index(picker->options, AdjOption, i), text) == wanted)
            g_array_append_val(found, g_array_index(picker->options, AdjOption, i));
}

/* Such a word is stored among others, so it cannot have a space. */
static void add_as_typed(const AdjPicker *picker, const char *text, GArray *found)
{
    AdjFraction number;
    AdjDice dice;
    AdjOption option = {.label = adj_intern(text)};

    if (picker->typed == ADJ_TYPED_NUMBER && adj_fraction_parse(text, &number)) {
        g_autofree char *word = adj_fraction_to_text(number);
        option.word = adj_intern(word);
    } else if (picker->typed == ADJ_TYPED_DICE && adj_dice_parse(text, &dice)) {
        option.word = option.label;
    }
    if (option.word)
        g_array_append_val(found, option);
}

static const char *word_new(const char *chart)
{
    if (g_str_equal(chart, ADJ_COUNTS))
        return _("Make this a new count");
    if (g_str_equal(chart, ADJ_MARKS))
        return _("Make this a new mark");
    return g_str_equal(chart, ADJ_TABLES) ? _("Make this a new table") : _("Add this to the chart");
}

/* Where a state stands among the others matters, so each place is offered. */
static void add_new_rows(const AdjPicker *picker, const AdjCharts *charts, const char *name, GArray *found)
{
    const AdjChart *chart = adj_charts_get(charts, picker->makes);
    AdjOption option = {adj_intern(name), adj_intern(name), word_new(picker->makes), TRUE, NULL};

    if (adj_chart_lists_parts(chart)) {
        g_array_append_val(found, option);
        return;
    }
    for (const AdjHeading *row = NULL; (row = adj_chart_next_row(chart, row));) {
        g_autofree char *title = adj_heading_title(row);
        g_autofree char *detail = g_strdup_printf(_("Add this after “%s”"), title);

        option.detail = adj_intern(detail);
        option.after = row->name;
        if (adj_heading_can_be_copied(charts, row))
            g_array_append_val(found, option);
    }
}

GArray *adj_picker_search(const AdjPicker *picker, const AdjCharts *charts, const char *text)
{
    g_autofree char *clean = adj_text_clean(text);
    GArray *found = g_array_new(FALSE, FALSE, sizeof(AdjOption));

    add_matches(picker, clean, MATCH_WHOLE, found);

    gboolean is_novel = *clean && found->len == 0;
    if (is_novel)
        add_as_typed(picker, clean, found);
    for (Match wanted = MATCH_START; wanted < MATCH_NONE; wanted++)
        add_matches(picker, clean, wanted, found);
    if (is_novel && picker->typed == ADJ_TYPED_NAME)
        add_new_rows(picker, charts, clean, found);
    return found;
}

static const char *patch_new_row(const AdjPicker *picker, const AdjOption *option, const AdjCharts *charts,
                                 GArray *patches, GError **error)
{
    if (option->after)
        return adj_reshape_copy(charts, adj_chart_row(adj_charts_get(charts, picker->makes), option->after),
                                FALSE, option->word, patches);
    if (g_str_equal(picker->makes, ADJ_TABLES))
        return adj_reshape_add_table(charts, option->word, NULL, patches, error);
    return adj_reshape_add_part(charts, picker->makes, option->word, patches, error);
}

const char *adj_picker_take(const AdjPicker *picker, const AdjOption *option, AdjReference *reference,
                            GError **error)
{
    if (!option->is_new)
        return option->word;

    g_autoptr(GArray) patches = adj_patches_new();
    const char *id =
        patch_new_row(picker, option, adj_reference_get_context(reference)->charts, patches, error);
    return id && adj_reference_amend(reference, patches, error) ? id : NULL;
}
