/* A roster that is exported, and read back. */
#include <glib/gstdio.h>
#include <unistd.h>

#include "engine/fields.h"
#include "engine/system.h"
#include "files/roster-export.h"
#include "support/random-order.h"
#include "systems/adf-armies.h"
#include "systems/registry.h"

static void describe_fields(GString *text, const AdjContext *context, const AdjRecord *record)
{
    for (guint index = 0; index < adj_kind_n_fields(record->kind); index++) {
        const AdjField *field = adj_kind_field(record->kind, index);
        g_autofree char *value = adj_field_to_text(context, field, adj_record_get(record, index));
        if (index != ADJ_PARENT && adj_record_has(record, index) && adj_field_applies(record, index))
            g_string_append_printf(text, " %s=%s", field->id, value);
    }
}

/* Every field of a unit and of those above it, without the keys, which an import gives afresh. */
static char *describe(const AdjContext *context, const AdjRecord *unit)
{
    GString *text = g_string_new(NULL);
    for (const AdjRecord *record = unit; record; record = adj_army_parent(context->state, record))
        describe_fields(text, context, record);
    return g_string_free(text, FALSE);
}

static void assert_comes_back(const Table *t)
{
    g_autofree char *csv = adj_roster_to_csv(t->context);
    g_autoptr(Table) back = table_new(t->context->system->id, csv, NULL);
    const AdjRecord *twin = NULL;
    for (const AdjRecord *unit = NULL; (unit = adj_state_next(t->context->state, unit, ADJ_WHO_UNIT));) {
        twin = adj_state_next(back->context->state, twin, ADJ_WHO_UNIT);
        g_assert_nonnull(twin);
        g_autofree char *before = describe(t->context, unit);
        g_autofree char *after = describe(back->context, twin);
        g_assert_cmpstr(after, ==, before);
    }
    g_assert_null(adj_state_next(back->context->state, twin, ADJ_WHO_UNIT));
}

static void any_game_comes_back_unchanged(void)
{
    for (const AdjSystem *const *system = adj_systems(); *system; system++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(g_test_thorough() ? g_random_int() : 1863);
        g_autoptr(Table) t = table_new((*system)->id, adf_armies, NULL);
        for (int i = 1; i <= 600; i++) {
            g_autofree char *line = any_order(t->context, rand);
            /* A roster holds neither the charts nor the switches. */
            g_autoptr(AdjRuling) ruling = adj_game_resolve(t->game, line, ADJ_DICE_ROLL);
            if (!adj_changes_touch_charts(ruling->entry->changes))
                adj_game_commit(t->game, ruling, NULL);
            if (i % 60 == 0)
                assert_comes_back(t);
        }
    }
}

static void what_mustering_would_fill_in_stays_empty(void)
{
    g_autoptr(Table) adf = ADF(NULL);
    play(adf, "lose 1 8; attach 8 2; set 9 artillery_leader=no rating=none; set 12 arrives=\"turn 130\"");
    assert_comes_back(adf);

    g_autoptr(Table) snb3 = table_new("snb3", adf_armies, "ammo-trains");
    play(snb3, "set Ames/Bell ammo=0 column=2+1; set 13 strength=0; delete 14; transfer 6 Ames/Bell; set 7 "
               "serves=Cole");
    assert_comes_back(snb3);
}

static void text_stays_text_in_a_spreadsheet(void)
{
    static const char *const cells[][2] = {
        {"=1+1", "'=1+1"},     {"+1", "'+1"},        {"-1", "'-1"},
        {"@x", "'@x"},         {"''=x", "'''=x"},    {"007", "'007"},
        {"1-2", "'1-2"},       {"1/2", "'1/2"},      {"1e5", "'1e5"},
        {"2.00", "'2.00"},     {"May 5", "'May 5"},  {"TRUE", "'TRUE"},
        {"-", "'-"},           {"—", "'—"},          {"3:30 pm", "'3:30 pm"},
        {"3-inch", "3-inch"},  {"101", "101"},       {"101a", "101a"},
        {"'61", "'61"},        {"Évêque", "Évêque"}, {"a, \"b\"", "\"a, \"\"b\"\"\""},
        {"=a,b", "\"'=a,b\""}, {"a;b", "\"a;b\""},
    };
    g_autoptr(Table) t = ADF(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(cells); i++) {
        g_autofree char *text =
            adj_field_to_text(t->context, &adj_unit_fields[ADJ_NAME], adj_text(cells[i][0]));
        g_autofree char *order = g_strdup_printf("set 1 name=%s id=%s player=%s", text, text, text);
        g_autoptr(AdjRuling) ruling = adj_game_do(t->game, order, NULL);
        g_assert_nonnull(ruling);

        g_autofree char *csv = adj_roster_to_csv(t->context);
        g_autofree char *row = g_strdup_printf("\r\n%s,Union,,Ames,Bell,%s,", cells[i][1], cells[i][1]);
        g_assert_true(g_str_has_prefix(csv, "\xEF\xBB\xBF"
                                            "id,side,"));
        assert_has(csv, row);
        assert_comes_back(t);
        play(t, "undo");
    }
}

static void a_game_is_never_the_output(void)
{
    g_autoptr(Table) t = ADF(NULL);
    g_autoptr(Table) yesterday = ADF(NULL);
    g_autofree char *other = g_build_filename(t->folder, "other.csv", NULL);
    g_assert_cmpint(symlink(t->path, other), ==, 0);
    const char *const paths[] = {t->path, other, t->folder, yesterday->path};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(adj_roster_export(t->context, paths[i], &error));
        assert_has(error->message, "Choose another name");
    }
    g_remove(other);
    table_reopen(t);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    ADD_TEST("export", any_game_comes_back_unchanged);
    ADD_TEST("export", what_mustering_would_fill_in_stays_empty);
    ADD_TEST("export", text_stays_text_in_a_spreadsheet);
    ADD_TEST("export", a_game_is_never_the_output);
    return g_test_run();
}
