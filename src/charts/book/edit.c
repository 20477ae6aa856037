#include "charts/book/edit.h"

#include <glib/gi18n-lib.h>

#include "charts/book/sentences.h"
#include "charts/build.h"
#include "charts/reshape.h"
#include "model/error.h"
#include "model/text.h"

void adj_reshape_set_part(const char *chart_id, const char *id, const char *key, const char *text,
                          GArray *patches)
{
    g_autofree char *path = g_strjoin(".", chart_id, id, key, NULL);
    adj_patches_put(patches, path, text && *text ? text : "-");
}

static gboolean check_new_code(const AdjCharts *charts, const char *code, GError **error)
{
    if (adj_book_code(charts, code))
        return adj_fail(error, _("The book already has the code “%s”."), code);
    return adj_code_check(code, error);
}

const char *adj_reshape_add_part(const AdjCharts *charts, const char *chart_id, const char *label,
                                 GArray *patches, GError **error)
{
    const AdjChart *chart = adj_charts_get(charts, chart_id);
    gboolean is_code = g_str_equal(chart_id, ADJ_CODES);
    if (is_code && !check_new_code(charts, label, error))
        return NULL;
    if (!is_code && !g_str_equal(chart_id, ADJ_NATURALS) && !adj_reshape_check_name(chart, label, error))
        return NULL;
    /* A code's id must not use up a word such as `r` that a situation or a count might want. */
    g_autofree char *stem = g_strconcat(is_code ? "code " : "", label, NULL);
    const char *id = adj_reshape_blank(charts, chart, ADJ_ROWS, stem, patches);
    adj_reshape_set_part(chart_id, id, "label", label, patches);
    return id;
}

static void remove_row(const AdjHeading *row, GArray *patches)
{
    if (!row->model) {
        adj_reshape_remove(row, NULL, patches);
        return;
    }
    g_autofree char *scope = g_strjoin(".", row->chart->id, row->id, NULL);
    adj_patches_put(patches, scope, ADJ_PATCH_OURS);
}

void adj_reshape_remove_part(const AdjCharts *charts, const AdjHeading *row, GArray *patches)
{
    const AdjChart *naturals = adj_charts_get(charts, ADJ_NATURALS);
    gboolean is_his_table = row->model && g_str_equal(row->chart->id, ADJ_TABLES);
    for (const AdjHeading *natural = NULL; is_his_table && (natural = adj_chart_next_row(naturals, natural));)
        if (adj_cell_text(adj_row_cell(natural, "table")) == row->name)
            remove_row(natural, patches);
    remove_row(row, patches);
}

const char *adj_reshape_add_table(const AdjCharts *charts, const char *label, const AdjMoment *moment,
                                  GArray *patches, GError **error)
{
    const char *id = adj_reshape_add_part(charts, ADJ_TABLES, label, patches, error);
    if (!id)
        return NULL;
    adj_reshape_set_part(ADJ_TABLES, id, "moment", moment ? moment->row->name : NULL, patches);
    adj_reshape_set_part(ADJ_TABLES, id, "dice", "1d6", patches);
    adj_reshape_set_part(ADJ_TABLES, id, "down", "roll", patches);
    adj_reshape_set_part(ADJ_TABLES, id, "means", "lose N", patches);
    return id;
}

void adj_reshape_read_by(G_GNUC_UNUSED const AdjCharts *charts, const AdjBookTable *table, AdjAxis axis,
                         const char *by, GArray *patches)
{
    adj_reshape_set_part(ADJ_TABLES, table->row->id, axis == ADJ_ROWS ? "down" : "across", by, patches);
}

const char *adj_reshape_add_result_column(const AdjCharts *charts, const AdjBookTable *table,
                                          const char *label, const char *means, GArray *patches,
                                          GError **error)
{
    AdjReadByKind across = table->read_by[ADJ_COLUMNS].kind;
    if (!table->results || (across != ADJ_BY_NOTHING && across != ADJ_BY_ALL)) {
        adj_fail(error, _("Only one column of “%s” applies at a time. Give its results codes instead."),
                 adj_translate(table->row->label));
        return NULL;
    }
    g_autofree char *plain = adj_text_squeeze(label);
    if (!*plain) {
        adj_fail(error, _("Give it a name."));
        return NULL;
    }
    const char *id = adj_reshape_blank(charts, table->results, ADJ_COLUMNS, label, patches);
    adj_reshape_put(table->results, ADJ_COLUMNS, id, "label", label, patches);
    adj_reshape_put(table->results, ADJ_COLUMNS, id, "means", means, patches);
    /* Our tables may share their results. */
    for (guint i = 0; i < charts->book->tables->len; i++) {
        const AdjBookTable *reader = g_ptr_array_index(charts->book->tables, i);
        if (reader->results == table->results && reader->read_by[ADJ_COLUMNS].kind == ADJ_BY_NOTHING)
            adj_reshape_read_by(charts, reader, ADJ_COLUMNS, "all", patches);
    }
    return id;
}

gboolean adj_reshape_put_code(const AdjCharts *charts, const char *code, const char *effects, GArray *patches,
                              GError **error)
{
    const AdjCode *known = adj_book_code(charts, code);
    const char *id = known ? known->row->id : adj_reshape_add_part(charts, ADJ_CODES, code, patches, error);
    if (id)
        adj_reshape_set_part(ADJ_CODES, id, "effects", effects, patches);
    return id != NULL;
}

gboolean adj_reshape_rename_code(const AdjCharts *charts, const AdjCode *code, const char *text,
                                 GArray *patches, GError **error)
{
    if (g_str_equal(code->row->label, text))
        return TRUE;
    if (!check_new_code(charts, text, error))
        return FALSE;
    adj_reshape_set_part(ADJ_CODES, code->row->id, "label", text, patches);
    for (guint i = 0; i < charts->charts->len; i++) {
        const AdjChart *chart = g_ptr_array_index(charts->charts, i);
        for (guint r = 0; chart->takes_codes && r < chart->rows->len; r++) {
            const AdjHeading *row = g_ptr_array_index(chart->rows, r);
            for (guint c = 0; c < chart->columns->len; c++)
                if (adj_cell_is(&row->cells[c], code->row->label))
                    adj_patches_put(patches, row->cells[c].id, text);
        }
    }
    return TRUE;
}

const char *adj_reshape_add_natural(const AdjCharts *charts, const char *table_id, const char *shows,
                                    const char *effects, gboolean instead, GArray *patches, GError **error)
{
    AdjBookNatural read = {0};
    if (!adj_book_natural_parse(charts, shows, &read, error))
        return NULL;
    g_autofree char *label = adj_book_natural_title(&read);
    const char *id = adj_reshape_add_part(charts, ADJ_NATURALS, label, patches, error);
    adj_reshape_set_part(ADJ_NATURALS, id, "table", table_id, patches);
    adj_reshape_set_part(ADJ_NATURALS, id, "shows", shows, patches);
    adj_reshape_set_part(ADJ_NATURALS, id, "effects", effects, patches);
    adj_reshape_set_part(ADJ_NATURALS, id, "instead", instead ? "yes" : "no", patches);
    return id;
}
