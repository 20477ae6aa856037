/* A real game in a scratch folder, for tests that play orders. */
#pragma once

#include "game/game.h"

typedef struct {
    char *folder;
    char *path;
    AdjGame *game;
    const AdjContext *context;
    AdjRuling *last; /* of the latest order or preview */
    char *text;
} Table;

/* `armies` is an example's id, a roster's own text, or NULL for two empty sides. `settings` lists, with
 * spaces between, switches to turn on, -switches to turn off and an @scale; it may be NULL. */
Table *table_new(const char *rules, const char *armies, const char *settings);
void table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)
void table_reopen(Table *table);

/* Carries out orders, separated by semicolons, each of which must be allowed. */
void play(Table *table, const char *orders);
void preview(Table *table, const char *order);
/* The order must be refused with these words in the reason, and change nothing. */
void refuse(Table *table, const char *order, const char *words);

/* Of the last ruling. A name may be `losses.102`. Text lasts until the next call. */
int quantity(Table *table, const char *name);
const char *quantity_text(Table *table, const char *name);
const char *said(Table *table);
const char *warned(Table *table);
double chance(Table *table, const char *quantity, const char *outcome);

const AdjRecord *who(Table *table, const char *name);
/* A field's value as `set` would take it. */
const char *field(Table *table, const char *name, const char *field_id);
gboolean has_status(Table *table, const char *name, const char *status);
/* The figures in each stand that is left: "4 3". */
const char *stands(Table *table, const char *name);
/* The orders on Due, each in brackets: "[morale 101][reform 102]". */
const char *due(Table *table);
/* Every field of every record. The caller frees it. */
char *snapshot(Table *table);

/* Plays out every throw of every roll, and checks that the odds are the sum of them. */
void assert_odds_are_exact(Table *table, const char *order);

#define assert_has(text, part)                                            \
    G_STMT_START                                                          \
    {                                                                     \
        const char *whole_ = (text);                                      \
        if (!strstr(whole_, part))                                        \
            g_error("%s: “%s” should hold “%s”", G_STRLOC, whole_, part); \
    }                                                                     \
    G_STMT_END
#define assert_field(table, name, id, value) g_assert_cmpstr(field(table, name, id), ==, value)

/* A test is named for its function, which says the rule. */
#define ADD_TEST(group, test) g_test_add_func("/" group "/" #test, test)

/* For a test of every system: the id of one of the examples that it plays, taken in turn by any number. */
const char *example_for(const char *rules, guint number);
