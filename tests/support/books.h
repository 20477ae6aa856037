/* Playing a test's game by one of the books in tests/fixtures/books. */
#pragma once

#include "files/charts/own-book.h"
#include "support/patching.h"

static inline void take_up_book(Table *t, const char *file)
{
    g_autoptr(GError) error = NULL;
    char *text = NULL;
    gsize length = 0;
    g_file_get_contents(g_test_get_filename(G_TEST_DIST, "fixtures", "books", file, NULL), &text, &length,
                        &error);
    g_assert_no_error(error);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, length);
    g_autoptr(xmlDoc) document = adj_xml_parse(bytes, &error);
    g_assert_no_error(error);
    g_autoptr(AdjOwnBook) book =
        adj_own_book_from_xml(xmlFirstElementChild(xmlDocGetRootElement(document)), &error);
    g_assert_no_error(error);
    amend(t, book->patches);
}
