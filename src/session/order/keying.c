#include "session/order/keying.h"

#include <glib/gi18n-lib.h>

#include "session/order/typed-rolls.h"

/* The characters that the keypad shows of a total, and of the latest faces. */
enum { MOST_DIGITS_SHOWN = 4, MOST_SHOWN = 11 };

/* How far the typed answer has got. */
typedef struct {
    guint whole; /* rolls */
    guint open;  /* where the digits of a roll that may have more begin; or the end of the text */
} Progress;

static Progress progress_of(AdjPending *pending)
{
    const char *typed = adj_pending_get_typed(pending);
    Progress progress = {0, (guint) strlen(typed)};

    if (!adj_pending_is_at_prompt(pending))
        return progress;

    const AdjRuling *ruling = adj_pending_get_ruling(pending);
    g_autoptr(GArray) rolls = adj_typed_rolls(ruling, typed);

    progress.whole = rolls->len;
    if (rolls->len == 0 || rolls->len > ruling->asked->len)
        return progress;

    const AdjTyped *last = &g_array_index(rolls, AdjTyped, rolls->len - 1);
    const AdjPrompt *prompt = g_ptr_array_index(ruling->asked, rolls->len - 1);
    gboolean is_full =
        rolls->len < ruling->asked->len && adj_dice_are_digits(prompt->dice) && last->end - last->start > 1;

    gboolean may_grow = last->kind == ADJ_TYPED_TOTAL || typed[last->end - 1] == '+';

    if (may_grow && typed[last->end] == '\0' && !is_full)
        progress = (Progress){rolls->len - 1, last->start};
    return progress;
}

static const char *keyed(AdjPending *pending)
{
    return adj_pending_get_typed(pending) + progress_of(pending).open;
}

guint adj_keying_place(AdjPending *pending)
{
    guint n_asked = adj_pending_get_ruling(pending)->asked->len;

    return n_asked > 0 ? MIN(progress_of(pending).whole, n_asked - 1) : 0;
}

AdjKeying adj_keying_describe(AdjPending *pending, AdjDice dice)
{
    const char *digits = keyed(pending);
    const char *blanks = digits[0] == '\0' ? "– –" : "";
    AdjKeying keying = {.highest_key = 9, .cue = C_("dice", "Total")};

    keying.can_clear = adj_pending_is_at_prompt(pending) && adj_pending_get_typed(pending)[0] != '\0';
    if (dice.reading == ADJ_DICE_TENS_UNITS) {
        keying.lowest_key = 1;
        keying.highest_key = dice.sides;
    }
    if (adj_dice_are_digits(dice) && digits[0] == '\0') {
        keying.cue = C_("die", "Tens");
    } else if (adj_dice_are_digits(dice) && strlen(digits) == 1) {
        keying.cue = C_("die", "Units");
        blanks = " –";
    }
    int shown = MOST_DIGITS_SHOWN;
    if (strchr(digits, '+') != NULL) {
        shown = MOST_SHOWN;
        keying.cue = C_("dice", "Faces");
        digits += MAX(strlen(digits), MOST_SHOWN) - MOST_SHOWN;
    }
    g_snprintf(keying.figures, sizeof keying.figures, "%.*s%s", shown, digits, blanks);
    return keying;
}

static gboolean reach_prompt(AdjPending *pending)
{
    if (!adj_pending_is_at_prompt(pending))
        adj_pending_submit(pending);
    return adj_pending_is_at_prompt(pending);
}

/* The typed answer, with this in place of any digits of the present roll. The caller frees it. */
static char *with_roll(AdjPending *pending, const char *roll)
{
    g_autofree char *before = g_strndup(adj_pending_get_typed(pending), progress_of(pending).open);

    g_strstrip(before);
    return g_strconcat(before, before[0] != '\0' ? " " : "", roll, NULL);
}

void adj_keying_choose(AdjPending *pending, const char *answer)
{
    const AdjRuling *ruling = adj_pending_get_ruling(pending);

    if (ruling == NULL || ruling->asked->len <= 1) {
        adj_pending_answer(pending, answer);
        return;
    }

    /* The answer may belong to a button that is rebuilt as the order changes. */
    g_autofree char *spaced = g_strconcat(answer, " ", NULL);

    if (!reach_prompt(pending))
        return;

    g_autofree char *text = with_roll(pending, spaced);

    adj_pending_set_typed(pending, text);
    if (progress_of(pending).whole >= adj_pending_get_ruling(pending)->asked->len)
        adj_pending_submit(pending);
}

void adj_keying_press(AdjPending *pending, AdjDice dice, int digit)
{
    if (!reach_prompt(pending))
        return;

    const char *before = adj_dice_are_digits(dice) && strlen(keyed(pending)) > 1 ? "" : keyed(pending);
    g_autofree char *total = g_strdup_printf("%s%d", before, digit);
    g_autofree char *text = with_roll(pending, total);

    if (adj_dice_are_digits(dice) && strlen(total) == 2)
        adj_keying_choose(pending, total);
    else
        adj_pending_set_typed(pending, text);
}

void adj_keying_next_die(AdjPending *pending)
{
    if (!reach_prompt(pending) || keyed(pending)[0] == '\0' || g_str_has_suffix(keyed(pending), "+"))
        return;

    g_autofree char *text = g_strconcat(adj_pending_get_typed(pending), "+", NULL);

    adj_pending_set_typed(pending, text);
}
