#include "engine/army/labels.h"

#include <string.h>

#include "model/text.h"

enum { LABELS_A_SIDE = 100, MOST_DIGITS = 9 };

struct AdjLabels {
    const AdjRun *run;
    GHashTable *taken;  /* beyond those of the state; interned, in any case */
    GHashTable *latest; /* for a formation's key, the last label that its search started from or gave */
};

static guint hash_label(gconstpointer label)
{
    guint hash = 0;
    for (const char *at = label; *at; at++)
        hash = hash * 33 + (guchar) g_ascii_tolower(*at);
    return hash;
}

static gboolean same_label(gconstpointer a, gconstpointer b)
{
    return g_ascii_strcasecmp(a, b) == 0;
}

AdjLabels *adj_labels_new(const AdjRun *run)
{
    AdjLabels *labels = g_new(AdjLabels, 1);
    *labels = (AdjLabels){run, g_hash_table_new(hash_label, same_label), g_hash_table_new(NULL, NULL)};
    for (guint i = 0; i < run->drafts->len; i++) {
        const AdjRecord *record = adj_records_get(run->drafts, i);
        if (adj_record_label(record))
            g_hash_table_add(labels->taken, ADJ_BORROWED(adj_record_label(record)));
    }
    return labels;
}

void adj_labels_free(AdjLabels *labels)
{
    g_hash_table_unref(labels->taken);
    g_hash_table_unref(labels->latest);
    g_free(labels);
}

gboolean adj_labels_take(AdjLabels *labels, const char *label)
{
    const AdjRecord *holder = adj_state_labelled(labels->run->state, label);
    const char *kept = holder ? adj_record_label(adj_run_record(labels->run, holder->key)) : NULL;
    if (kept && same_label(kept, label))
        return FALSE;
    return g_hash_table_add(labels->taken, ADJ_BORROWED(adj_intern(label)));
}

AdjValue adj_labels_after(AdjLabels *labels, const char *label)
{
    int stem = (int) strlen(label);
    int digits = 0;
    for (; stem > 0 && digits < MOST_DIGITS && g_ascii_isdigit(label[stem - 1]); stem--)
        digits++;
    for (guint number = digits ? (guint) g_ascii_strtoull(label + stem, NULL, 10) + 1 : 2;; number++) {
        g_autofree char *next = g_strdup_printf("%.*s%0*u", stem, label, digits, number);
        if (adj_labels_take(labels, next))
            return adj_text(next);
    }
}

int adj_labels_first_of_side(const AdjState *state, AdjKey side)
{
    int place = 1;
    for (const AdjRecord *each = NULL;
         (each = adj_state_next(state, each, ADJ_WHO_SIDE)) && each->key != side;)
        place++;
    return place * LABELS_A_SIDE + 1;
}

/* The longer of two labels is the higher, so that 10 follows 9. */
static const char *highest_label(const AdjState *state, const AdjRecord *formation)
{
    g_autoptr(GPtrArray) units = adj_army_members(state, formation, ADJ_WHO_UNIT);
    const char *highest = NULL;
    for (guint i = 0; i < units->len; i++) {
        const char *label = adj_record_label(adj_records_get(units, i));
        if (label && g_ascii_isdigit(label[strlen(label) - 1]) &&
            (!highest || strlen(label) > strlen(highest) ||
             (strlen(label) == strlen(highest) && strcmp(label, highest) > 0)))
            highest = label;
    }
    return highest;
}

/* Each formation on the way up remembers the label, so that a whole army is labelled in one pass. */
AdjValue adj_labels_within(AdjLabels *labels, AdjKey formation)
{
    const AdjState *state = labels->run->state;
    const AdjRecord *record = adj_run_record(labels->run, formation);
    const char *latest = g_hash_table_lookup(labels->latest, GUINT_TO_POINTER(formation));
    latest = latest ? latest : highest_label(state, record);

    AdjValue label;
    if (latest) {
        label = adj_labels_after(labels, latest);
    } else if (adj_record_has(record, ADJ_PARENT)) {
        label = adj_labels_within(labels, adj_record_key(record, ADJ_PARENT));
    } else {
        g_autofree char *before = g_strdup_printf("%d", adj_labels_first_of_side(state, formation) - 1);
        label = adj_labels_after(labels, before);
    }
    g_hash_table_insert(labels->latest, GUINT_TO_POINTER(formation), ADJ_BORROWED(label.text));
    return label;
}

static const char *ordinal_ending(guint number)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    return number % 10 < G_N_ELEMENTS(endings) && number % 100 / 10 != 1 ? endings[number % 10] : "th";
}

/* The name with what the pattern's first group matches counted on; NULL when it does not match. */
static char *count_on(const char *name, const GRegex *regex)
{
    g_autoptr(GMatchInfo) match = NULL;
    int start = 0;
    int end = 0;
    if (!g_regex_match(regex, name, 0, &match) || !g_match_info_fetch_pos(match, 1, &start, &end))
        return NULL;
    if (!g_ascii_isdigit(name[start]))
        return g_strdup_printf("%.*s%c%s", start, name, name[start] + 1, name + end);
    guint number = (guint) g_ascii_strtoull(name + start, NULL, 10) + 1;
    return g_strdup_printf("%.*s%u%s%s", start, name, number,
                           g_ascii_isdigit(name[end - 1]) ? "" : ordinal_ending(number), name + end);
}

static gboolean is_name_in(const AdjState *state, const AdjRecord *side, const char *name)
{
    g_autofree char *folded = adj_text_fold(name);
    g_autoptr(GPtrArray) units = g_ptr_array_new();
    adj_state_add_called(state, folded, ADJ_WHO_UNIT, units);
    for (guint i = 0; i < units->len; i++) {
        const AdjRecord *unit = adj_records_get(units, i);
        if (g_str_equal(adj_record_name(unit), name) && adj_army_side(state, unit) == side)
            return TRUE;
    }
    return FALSE;
}

/* The armies' own names are English, whatever the umpire's language. */
char *adj_name_after(const char *name, const AdjState *state, const AdjRecord *side)
{
    g_autoptr(GRegex) letter = g_regex_new("\\b(?i:battery|bty\\.?|company|co\\.) ([A-Y])\\b", 0, 0, NULL);
    g_autoptr(GRegex) number = g_regex_new("\\b([0-9]{1,6}(?i:st|nd|rd|th|d)?)\\b", 0, 0, NULL);
    char *next = g_strdup(name);
    do {
        g_autofree char *last = next;
        next = count_on(last, letter);
        next = next ? next : count_on(last, number);
        next = next ? next : g_strconcat(last, " 2", NULL);
    } while (side && is_name_in(state, side, next));
    return next;
}
