#include "session/order/typed-rolls.h"

#define DIGITS "0123456789"

enum { PERCENTILE_SIDES = 100, MOST_DIGITS = 9 };

gboolean adj_dice_are_digits(AdjDice dice)
{
    return dice.reading == ADJ_DICE_TENS_UNITS || (dice.count == 1 && dice.sides == PERCENTILE_SIDES);
}

static gboolean asks_only_digits(const AdjRuling *ruling)
{
    for (guint i = 0; i < ruling->asked->len; i++) {
        const AdjPrompt *prompt = g_ptr_array_index(ruling->asked, i);

        if (prompt->quantity != NULL || !adj_dice_are_digits(prompt->dice))
            return FALSE;
    }
    return ruling->asked->len > 0;
}

static void add_total(GArray *parts, const char *text, guint start, guint end)
{
    g_autofree char *digits = g_strndup(text + start, end - start);
    AdjTyped part = {ADJ_TYPED_GARBLED, start, end, 0};

    if (end - start <= MOST_DIGITS) {
        part.kind = ADJ_TYPED_TOTAL;
        part.total = g_str_equal(digits, "00") ? PERCENTILE_SIDES : (int) g_ascii_strtoll(digits, NULL, 10);
    }
    g_array_append_val(parts, part);
}

/* An odd number of digits is left whole, to be refused: nobody could say which roll lacks one. */
static void add_digits(GArray *parts, const AdjRuling *ruling, const char *text, guint start, guint end)
{
    guint each = (end - start) % 2 == 0 && asks_only_digits(ruling) ? 2 : end - start;

    for (guint at = start; at < end; at += each)
        add_total(parts, text, at, at + each);
}

static void add_token(GArray *parts, const AdjRuling *ruling, const char *text, guint start, guint end)
{
    guint length = end - start;

    if (strspn(text + start, "?" DIGITS) < length) {
        gboolean is_word = !g_ascii_isdigit(text[start]) || strcspn(text + start, ":=") < length;
        AdjTyped part = {is_word ? ADJ_TYPED_WORD : ADJ_TYPED_GARBLED, start, end, 0};

        g_array_append_val(parts, part);
        return;
    }
    for (guint at = start; at < end;) {
        guint digits = (guint) strspn(text + at, DIGITS);
        AdjTyped for_app = {ADJ_TYPED_FOR_APP, at, at + 1, 0};

        if (digits > 0)
            add_digits(parts, ruling, text, at, at + digits);
        else
            g_array_append_val(parts, for_app);
        at += MAX(digits, 1);
    }
}

GArray *adj_typed_parts(const AdjRuling *ruling, const char *text)
{
    GArray *parts = g_array_new(FALSE, FALSE, sizeof(AdjTyped));

    for (guint at = (guint) strspn(text, " \t"); text[at] != '\0'; at += (guint) strspn(text + at, " \t")) {
        guint end = at + (guint) strcspn(text + at, " \t");

        add_token(parts, ruling, text, at, end);
        at = end;
    }
    return parts;
}

GArray *adj_typed_rolls(const AdjRuling *ruling, const char *text)
{
    g_autoptr(GArray) parts = adj_typed_parts(ruling, text);
    GArray *rolls = g_array_new(FALSE, FALSE, sizeof(AdjTyped));

    for (guint i = 0; i < parts->len; i++) {
        if (g_array_index(parts, AdjTyped, i).kind != ADJ_TYPED_WORD)
            g_array_append_val(rolls, g_array_index(parts, AdjTyped, i));
    }
    return rolls;
}

gboolean adj_typed_is_whole_run(const AdjRuling *ruling, const char *text)
{
    gsize length = strlen(text);

    if (!asks_only_digits(ruling) || strspn(text, DIGITS) < length)
        return FALSE;
    /* 10 may be the start of 100. */
    return length % 2 == 0 && length / 2 >= ruling->asked->len && !g_str_has_suffix(text, "10");
}
