#include "files/columns/meanings.h"

#include <glib/gi18n-lib.h>

#include "files/columns/cell.h"
#include "files/columns/problem.h"
#include "model/text.h"

static char *key_of(AdjTarget target, const char *word)
{
    g_autofree char *plain = g_strdelimit(g_strdup(word), "=", ' ');
    g_autofree char *folded = adj_text_fold(plain);

    return g_strjoin(":", target.id, folded, NULL);
}

GHashTable *adj_meanings_read(const AdjContext *context, const GPtrArray *means, GPtrArray *problems)
{
    GHashTable *meanings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);

    for (guint i = 0; i < means->len; i++) {
        const char *said = means->pdata[i];
        g_auto(GStrv) parts = g_regex_split_simple("^([^:=]+):([^=]*)=", said, 0, 0);
        AdjTarget target = g_strv_length(parts) == 4 ? adj_roster_target(context, parts[1], NULL)
                                                     : (AdjTarget){ADJ_TARGET_NONE};

        if (target.kind != ADJ_TARGET_NONE)
            g_hash_table_insert(meanings, key_of(target, parts[2]), adj_text_clean(parts[3]));
        else
            adj_roster_problems_add(problems,
                                    _("“%s” does not say what a word means. Write FIELD:WORD=MEANING, as in "
                                      "grade:Superb=elite."),
                                    said);
    }
    return meanings;
}

static const char *meaning_of(GHashTable *meanings, AdjTarget target, const char *word)
{
    g_autofree char *key = key_of(target, word);
    const char *meaning = g_hash_table_lookup(meanings, key);

    return meaning != NULL ? meaning : word;
}

/* What stands before the first kind of gun, and then in turn a kind and what follows it. */
static GStrv split_guns(const char *text)
{
    return g_regex_split_simple(
        "(?:^|(?<=[+,;&])|(?<= and)) *\\d+(?: *[x×] *| +)\\K(.+?)(?= *(?:[+,;&]| and |$))", text,
        G_REGEX_CASELESS, 0);
}

static char *explain_guns(GHashTable *meanings, AdjTarget target, const char *text)
{
    g_auto(GStrv) parts = split_guns(text);
    GString *meant = g_string_new(NULL);

    for (guint i = 0; parts[i] != NULL; i++)
        g_string_append(meant, i % 2 == 1 ? meaning_of(meanings, target, parts[i]) : parts[i]);
    return g_string_free(meant, FALSE);
}

char *adj_meanings_apply(GHashTable *meanings, const AdjContext *context, AdjTarget target, const char *text)
{
    if (g_hash_table_size(meanings) == 0)
        return g_strdup(text);

    const char *whole = meaning_of(meanings, target, text);
    if (whole != text || *text == '\0' || adj_target_field(context, target)->type != ADJ_TYPE_TALLY)
        return g_strdup(whole);

    g_autofree char *as_written = explain_guns(meanings, target, text);
    g_autofree char *spelled = adj_roster_spell_guns(text);
    if (!g_str_equal(as_written, text))
        return g_steal_pointer(&as_written);

    g_autofree char *as_spelled = explain_guns(meanings, target, spelled);
    return g_strdup(g_str_equal(as_spelled, spelled) ? text : as_spelled);
}

const char *adj_meanings_unknown(GHashTable *meanings, const AdjContext *context, AdjTarget target,
                                 const char *text)
{
    const AdjField *field = adj_target_field(context, target);

    if (field->type == ADJ_TYPE_WORD || field->type == ADJ_TYPE_FLAG)
        return adj_intern(text);
    if (field->type != ADJ_TYPE_TALLY)
        return NULL;

    g_autofree char *spelled = adj_roster_spell_guns(text);
    g_auto(GStrv) parts = split_guns(spelled);
    for (guint i = 1; i < g_strv_length(parts); i += 2) {
        g_autofree char *one = g_strconcat("1 ", meaning_of(meanings, target, parts[i]), NULL);
        AdjValue value;

        if (!adj_roster_cell_parse(context, field, one, &value, NULL))
            return adj_intern(parts[i]);
    }
    return NULL;
}
