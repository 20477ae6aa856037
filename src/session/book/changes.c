#include "session/book/changes.h"

#include <glib/gi18n-lib.h>

#include "charts/book/edit.h"
#include "charts/book/sentences.h"
#include "charts/reshape.h"
#include "model/error.h"
#include "model/text.h"
#include "session/charts/places.h"

static const AdjCharts *charts_of(AdjReference *reference)
{
    return adj_reference_get_context(reference)->charts;
}

/* The part that an id names or lies in; or NULL. */
static const AdjHeading *find_row(const AdjCharts *charts, const char *id)
{
    g_auto(GStrv) parts = g_strsplit(id, ".", 3);

    return adj_live_heading(adj_charts_get(charts, parts[0]), ADJ_ROWS, parts[1]);
}

static const char *last_part(const char *id)
{
    const char *dot = strrchr(id, '.');

    return dot ? dot + 1 : id;
}

/* The column that an id ends with; or NULL. */
static const AdjHeading *find_column(const AdjCharts *charts, const char *id)
{
    g_autofree char *chart = g_strndup(id, strcspn(id, "."));

    return adj_live_heading(adj_charts_get(charts, chart), ADJ_COLUMNS, last_part(id));
}

/* Making things */

/* A table that replaces a step is likelier to differ from ours in a few things than in all. */
static void copy_table(AdjReference *reference, const AdjBookTable *model, const char *id, GArray *patches)
{
    static const char *const copied[] = {"dice", "times", "reading", "against", "means", "passes", "fails"};
    static const char *const axes[] = {[ADJ_ROWS] = "down", [ADJ_COLUMNS] = "across"};
    g_autoptr(AdjCharts) tried = adj_reference_try(reference, patches, NULL);

    for (guint i = 0; i < G_N_ELEMENTS(copied); i++) {
        g_autofree char *text = adj_cell_to_text(adj_row_cell(model->row, copied[i]));
        adj_reshape_set_part(ADJ_TABLES, id, copied[i], text, patches);
    }
    if (model->modifiers)
        adj_reshape_set_part(ADJ_TABLES, id, "modifiers", model->modifiers->id, patches);
    for (AdjAxis axis = ADJ_ROWS; tried && axis <= ADJ_COLUMNS; axis++) {
        g_autofree char *by = adj_cell_to_text(adj_row_cell(model->row, axes[axis]));

        if (model->read_by[axis].kind != ADJ_BY_ALL)
            adj_reshape_read_by(tried, adj_book_table(tried, id), axis, by, patches);
    }
}

static gboolean make_table(AdjReference *reference, const char *moment_name, const char *name,
                           GArray *patches, AdjBookTurn *turn, GError **error)
{
    const AdjMoment *moment = adj_book_moment(charts_of(reference), moment_name);
    const char *id = adj_reshape_add_table(charts_of(reference), name, moment, patches, error);

    if (!id)
        return FALSE;
    if (moment && moment->kind == ADJ_MOMENT_STEP && moment->tables->len > 0)
        copy_table(reference, moment->tables->pdata[moment->tables->len - 1], id, patches);
    turn->show = adj_book_id(ADJ_TABLES, id);
    turn->field = adj_book_id(turn->show, "dice");
    return TRUE;
}

static gboolean make_part(const AdjCharts *charts, const char *chart, const char *name, GArray *patches,
                          AdjBookTurn *turn, GError **error)
{
    const char *id = adj_reshape_add_part(charts, chart, name, patches, error);

    if (id && g_str_equal(chart, ADJ_CODES))
        turn->show = adj_book_id(ADJ_CODES, id);
    return id != NULL;
}

static gboolean make_column(const AdjCharts *charts, const char *table_name, const char *name,
                            GArray *patches, AdjBookTurn *turn, GError **error)
{
    const AdjBookTable *table = adj_book_table(charts, table_name);
    const char *id = adj_reshape_add_result_column(charts, table, name, "-", patches, error);

    if (id)
        turn->field = adj_book_id(adj_book_id(table->results->id, "means"), id);
    return id != NULL;
}

static gboolean is_maker(const char *field)
{
    return adj_book_id_after(field, ADJ_PAGE_NEW_TABLE) || adj_book_id_after(field, ADJ_FIELD_NEW_PART) ||
           adj_book_id_after(field, ADJ_FIELD_NEW_COLUMN);
}

static gboolean make(AdjReference *reference, const char *field, const char *name, AdjBookTurn *turn,
                     GError **error)
{
    const char *what = last_part(field);
    g_autoptr(GArray) patches = adj_patches_new();
    gboolean is_patched;

    if (adj_book_id_after(field, ADJ_PAGE_NEW_TABLE))
        is_patched = make_table(reference, what, name, patches, turn, error);
    else if (adj_book_id_after(field, ADJ_FIELD_NEW_PART))
        is_patched = make_part(charts_of(reference), what, name, patches, turn, error);
    else
        is_patched = make_column(charts_of(reference), what, name, patches, turn, error);
    return is_patched && adj_reference_amend(reference, patches, error);
}

/* Drafts */

/* One of his is named for what it shows. */
static void rename_natural(const AdjCharts *charts, const AdjHeading *row, const char *shows, GArray *patches)
{
    AdjBookNatural natural = {0};
    if (!row->model || !adj_book_natural_parse(charts, shows, &natural, NULL))
        return;

    g_autofree char *title = adj_book_natural_title(&natural);
    adj_reshape_set_part(ADJ_NATURALS, row->id, "label", title, patches);
}

/* Whether its results are still the one dash that a new table starts with. */
static gboolean has_blank_results(const AdjBookTable *table)
{
    if (!table->is_his || !table->results || table->read_by[ADJ_COLUMNS].kind != ADJ_BY_NOTHING)
        return FALSE;

    g_autoptr(GPtrArray) rows = adj_chart_in_force(table->results, ADJ_ROWS);
    const AdjHeading *row = rows->pdata[0];
    return rows->len == 1 && table->results->columns->len == 1 && adj_cell_is(&row->cells[0], "-");
}

/* Successes count for themselves: looked up in blank results, they would all come to nothing. A total has to
 * be looked up. */
static void follow_reading(const AdjCharts *charts, const AdjBookTable *table, const char *reading,
                           GArray *patches)
{
    AdjReadByKind down = table->read_by[ADJ_ROWS].kind;

    if (!has_blank_results(table))
        return;
    if (down == ADJ_BY_ROLL && adj_text_lists("pool percent", reading))
        adj_reshape_read_by(charts, table, ADJ_ROWS, "-", patches);
    else if (down == ADJ_BY_NOTHING && g_str_equal(reading, "total"))
        adj_reshape_read_by(charts, table, ADJ_ROWS, "roll", patches);
}

/* Blank results are read by the roll only while there is one. */
static void follow_dice(const AdjCharts *charts, const AdjBookTable *table, const char *dice, GArray *patches)
{
    AdjReadByKind down = table->read_by[ADJ_ROWS].kind;

    if (!has_blank_results(table))
        return;
    if (down == ADJ_BY_ROLL && g_str_equal(dice, "-"))
        adj_reshape_read_by(charts, table, ADJ_ROWS, "-", patches);
    else if (down == ADJ_BY_NOTHING && !table->dice && !g_str_equal(dice, "-"))
        adj_reshape_read_by(charts, table, ADJ_ROWS, "roll", patches);
}

static gboolean patch_field(const AdjCharts *charts, const char *field, const char *text, GArray *patches,
                            GError **error)
{
    const AdjHeading *row = find_row(charts, field);
    const char *key = last_part(field);
    gboolean is_table = adj_book_id_after(field, ADJ_TABLES) != NULL;

    if (row && g_str_equal(key, "label") && g_str_equal(text, "-") && !adj_book_id_after(field, ADJ_CODES))
        return adj_fail(error, _("Give it a name."));
    if (row && g_str_equal(key, "label") && adj_book_id_after(field, ADJ_CODES))
        return adj_reshape_rename_code(charts, adj_book_code(charts, row->label), text, patches, error);
    if (row && g_str_equal(key, "shows"))
        rename_natural(charts, row, text, patches);
    if (row && is_table && g_str_equal(key, "reading"))
        follow_reading(charts, adj_book_table(charts, row->name), text, patches);
    if (row && is_table && g_str_equal(key, "dice"))
        follow_dice(charts, adj_book_table(charts, row->name), text, patches);
    if (row && is_table && adj_text_lists("down across", key))
        adj_reshape_read_by(charts, adj_book_table(charts, row->name),
                            g_str_equal(key, "down") ? ADJ_ROWS : ADJ_COLUMNS, text, patches);
    else
        adj_patches_put(patches, field, text);
    return TRUE;
}

/* `fields` are the ids of drafts. */
static gboolean put_in_force(AdjReference *reference, GHashTable *drafts, const GPtrArray *fields,
                             GError **error)
{
    g_autoptr(GArray) patches = adj_patches_new();

    for (guint i = 0; i < fields->len; i++) {
        const AdjDraft *draft = g_hash_table_lookup(drafts, fields->pdata[i]);

        if (!patch_field(charts_of(reference), fields->pdata[i], draft->text, patches, error))
            return FALSE;
    }

    g_autoptr(AdjCharts) tried = adj_reference_try(reference, patches, error);
    if (!tried || !adj_reference_amend(reference, patches, error))
        return FALSE;
    for (guint i = 0; i < fields->len; i++)
        g_hash_table_remove(drafts, fields->pdata[i]);
    return TRUE;
}

static void hold_back(GHashTable *drafts, const char *field, const GError *error)
{
    AdjDraft *draft = g_hash_table_lookup(drafts, field);

    g_free(draft->reason);
    draft->reason = g_strdup(error->message);
}

/* One field may be sound only with others of its part, as a test is with the number that it needs. */
static gboolean settle_one(AdjReference *reference, GHashTable *drafts, const GList *all, const char *field)
{
    const AdjHeading *row = find_row(charts_of(reference), field);
    g_autoptr(GPtrArray) fields = g_ptr_array_new();
    g_autoptr(GError) error = NULL;

    g_ptr_array_add(fields, ADJ_BORROWED(field));
    for (const GList *other = all; row && other; other = other->next)
        if (other->data != field && find_row(charts_of(reference), other->data) == row)
            g_ptr_array_add(fields, other->data);
    if (fields->len > 1 && put_in_force(reference, drafts, fields, NULL))
        return TRUE;
    g_ptr_array_set_size(fields, 1);
    if (put_in_force(reference, drafts, fields, &error))
        return TRUE;
    hold_back(drafts, field, error);
    return FALSE;
}

static gboolean settle_any(AdjReference *reference, GHashTable *drafts)
{
    g_autoptr(GList) all = g_list_sort(g_hash_table_get_keys(drafts), (GCompareFunc) g_strcmp0);

    for (const GList *field = all; field; field = field->next)
        if (!is_maker(field->data) && settle_one(reference, drafts, all, field->data))
            return TRUE;
    return FALSE;
}

static gboolean has_lost_its_place(gpointer field, gpointer draft, gpointer reference)
{
    const AdjCharts *charts = charts_of(reference);

    return !is_maker(field) && !find_row(charts, field) &&
           !(strstr(field, ".means.") && find_column(charts, field));
}

void adj_book_settle(AdjReference *reference, GHashTable *drafts)
{
    do
        g_hash_table_foreach_remove(drafts, has_lost_its_place, reference);
    while (settle_any(reference, drafts));
}

AdjBookTurn adj_book_fill(AdjReference *reference, GHashTable *drafts, const char *field, const char *text)
{
    g_autoptr(GError) error = NULL;
    AdjBookTurn turn = {0};

    if (!is_maker(field)) {
        adj_drafts_put(drafts, field, text);
        adj_book_settle(reference, drafts);
        return turn;
    }
    g_hash_table_remove(drafts, field);
    if (g_str_equal(text, "-") || make(reference, field, text, &turn, &error))
        return turn;
    adj_drafts_put(drafts, field, text);
    hold_back(drafts, field, error);
    return (AdjBookTurn){0};
}

guint adj_book_drop_drafts(AdjReference *reference, GHashTable *drafts, const char *page)
{
    g_autoptr(AdjBookPage) shown = adj_book_page_new(adj_reference_get_context(reference), drafts, page);
    guint count = 0;

    for (guint i = 0; i < shown->items->len; i++)
        if (g_hash_table_remove(drafts, ((const AdjPageItem *) shown->items->pdata[i])->id))
            count++;
    return count;
}

/* Buttons */

/* It starts at a total that the dice can show, and that no other natural roll of the table has. */
static gboolean add_natural(const AdjCharts *charts, const char *table_name, GArray *patches,
                            AdjBookTurn *turn, GError **error)
{
    const AdjBookTable *table = adj_book_table(charts, table_name);
    int total = table->dice ? MAX(table->dice->dice.count, 1) : 1;

    for (guint i = 0; i < table->naturals->len; i++)
        if (g_array_index(table->naturals, AdjBookNatural, i).shows.highest == total)
            total++;

    g_autofree char *shows = g_strdup_printf("%d", total);
    const char *id = adj_reshape_add_natural(charts, table->row->id, shows, "-", FALSE, patches, error);
    if (id)
        turn->field = adj_book_id(adj_book_id(ADJ_NATURALS, id), "shows");
    return id != NULL;
}

gboolean adj_book_press(AdjReference *reference, GHashTable *drafts, const AdjPageButton *button,
                        AdjBookTurn *turn, GError **error)
{
    const AdjCharts *charts = charts_of(reference);
    g_autoptr(GArray) patches = adj_patches_new();

    *turn = (AdjBookTurn){0};
    switch (button->verb) {
    case ADJ_BUTTON_OPEN:
        turn->show = button->target;
        return TRUE;
    case ADJ_BUTTON_DROP_DRAFT:
        g_hash_table_remove(drafts, button->target);
        turn->field = button->target;
        break;
    case ADJ_BUTTON_REMOVE:
        if (adj_book_page_for(charts, button->target) == button->target)
            turn->show = adj_book_page_listed(charts, button->target);
        adj_reshape_remove_part(charts, find_row(charts, button->target), patches);
        break;
    case ADJ_BUTTON_REMOVE_COLUMN:
        adj_reshape_remove(find_column(charts, button->target), NULL, patches);
        break;
    case ADJ_BUTTON_RETURN:
        adj_drafts_drop(drafts, button->target);
        adj_patches_add(patches, button->target, ADJ_PATCH_OURS);
        break;
    case ADJ_BUTTON_CONFIRM:
        adj_patches_add(patches, button->target, ADJ_PATCH_CONFIRMED);
        break;
    case ADJ_BUTTON_ADD_NATURAL:
        if (!add_natural(charts, button->target, patches, turn, error))
            return FALSE;
        break;
    default:
        g_assert_not_reached();
    }
    if (!adj_reference_amend(reference, patches, error))
        return FALSE;
    adj_book_settle(reference, drafts);
    return TRUE;
}
