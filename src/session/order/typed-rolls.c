#include "session/order/typed-rolls.h"

#define DIGITS "0123456789"

enum { PERCENTILE_SIDES = 100, MOST_DIGITS = 9 };

gboolean adj_dice_are_digits(AdjDice dice)
{
    if (dice.reading == ADJ_DICE_SUM)
        return dice.count == 1 && dice.sides == PERCENTILE_SIDES;
    return dice.reading == ADJ_DICE_TENS_UNITS;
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

static void add_total(GArray *parts, guint start, guint end)
{
    AdjTyped part = {end - start <= MOST_DIGITS ? ADJ_TYPED_TOTAL : ADJ_TYPED_GARBLED, start, end, -1};

    g_array_append_val(parts, part);
}

/* An odd number of digits is left whole, to be refused: nobody could say which roll lacks one. */
static void add_digits(GArray *parts, const AdjRuling *ruling, guint start, guint end)
{
    guint each = (end - start) % 2 == 0 && asks_only_digits(ruling) ? 2 : end - start;

    for (guint at = start; at < end; at += each)
        add_total(parts, at, at + each);
}

static AdjTypedKind kind_of(const char *token)
{
    AdjGivenRoll roll;

    if (adj_given_roll_parse(token, &roll))
        return ADJ_TYPED_TOTAL;
    return g_ascii_isdigit(*token) && strpbrk(token, ":=") == NULL ? ADJ_TYPED_GARBLED : ADJ_TYPED_WORD;
}

static void add_token(GArray *parts, const AdjRuling *ruling, const char *text, guint start, guint end)
{
    guint length = end - start;

    if (strspn(text + start, "?" DIGITS) < length) {
        g_autofree char *token = g_strndup(text + start, length);
        AdjTyped part = {kind_of(token), start, end, -1};

        g_array_append_val(parts, part);
        return;
    }
    for (guint at = start; at < end;) {
        guint digits = (guint) strspn(text + at, DIGITS);
        AdjTyped for_app = {ADJ_TYPED_FOR_APP, at, at + 1, -1};

        if (digits > 0)
            add_digits(parts, ruling, at, at + digits);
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

/* What a whole roll comes to on the dice that are asked; negative if it does not suit them. */
static int total_on(AdjDice dice, const AdjTyped *part, const char *text)
{
    g_autofree char *token = g_strndup(text + part->start, part->end - part->start);
    gboolean is_pool = dice.reading == ADJ_DICE_POOL;
    AdjGivenRoll roll;

    if (!adj_given_roll_parse(token, &roll))
        return -1;
    if (roll.faces.count > 0)
        return adj_dice_suit_faces(dice, &roll.faces) ? adj_dice_total(dice, &roll.faces) : -1;
    if (roll.is_successes == is_pool)
        return roll.value;
    return is_pool && dice.count == 1 ? adj_dice_face_worth(dice, roll.value) : -1;
}

GArray *adj_typed_rolls(const AdjRuling *ruling, const char *text)
{
    g_autoptr(GArray) parts = adj_typed_parts(ruling, text);
    GArray *rolls = g_array_new(FALSE, FALSE, sizeof(AdjTyped));

    for (guint i = 0; i < parts->len; i++) {
        AdjTyped part = g_array_index(parts, AdjTyped, i);

        if (part.kind == ADJ_TYPED_TOTAL && rolls->len < ruling->asked->len)
            part.total = total_on(((const AdjPrompt *) ruling->asked->pdata[rolls->len])->dice, &part, text);
        if (part.kind != ADJ_TYPED_WORD)
            g_array_append_val(rolls, part);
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
