/* libxml2 builds the tree as usual, but each element is taken from it at its end tag. An element that is
 * torn never reaches its end tag, so it never counts. */
#include "files/game-load.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <libxml/SAX2.h>
#include <unistd.h>

#include "charts/charts-xml.h"
#include "charts/tailor.h"
#include "files/game-format.h"
#include "files/game-read.h"
#include "files/soundness.h"
#include "model/error.h"
#include "systems/registry.h"

enum { CHUNK_BYTES = 64 * 1024 };

/* What the loader expects next. */
typedef enum { STAGE_ROOT, STAGE_RULES, STAGE_START, STAGE_PLAY } Stage;

typedef struct {
    const char *name;
    AdjGameContents *contents;
    AdjLoadReport *report;
    Stage stage;
    guint n_units; /* at the start */

    GError *refusal; /* the game cannot be opened at all */
} Loader;

void adj_load_report_clear(AdjLoadReport *report)
{
    g_clear_error(&report->damage);
    g_clear_pointer(&report->lost, g_free);
}

static Loader *loader_of(const xmlParserCtxt *parser)
{
    return parser->_private;
}

static gboolean has_stopped(const Loader *loader)
{
    return loader->refusal != NULL || loader->report->damage != NULL;
}

static void refuse_as_no_game(Loader *loader)
{
    g_set_error(&loader->refusal, ADJ_ERROR, ADJ_ERROR_INPUT, _("“%s” is not an Adjutant game."),
                loader->name);
}

static void note_damage(xmlParserCtxt *parser)
{
    Loader *loader = loader_of(parser);

    if (has_stopped(loader))
        return;
    if (loader->stage == STAGE_ROOT)
        refuse_as_no_game(loader);
    else
        g_set_error(&loader->report->damage, ADJ_ERROR, ADJ_ERROR_INPUT,
                    _("Line %d is cut short or garbled."), xmlSAX2GetLineNumber(parser));
}

static gboolean read_number(const xmlNode *node, const char *name, guint64 min, guint64 *out)
{
    const char *text = adj_xml_attribute(node, name);

    return text != NULL && g_ascii_string_to_unsigned(text, 10, min, G_MAXUINT64, out, NULL);
}

static void take_root(Loader *loader, const xmlNode *root)
{
    AdjGameContents *contents = loader->contents;
    const char *rules = adj_xml_attribute(root, "rules");
    guint64 format = 0;

    if (!adj_xml_is(root, ADJ_GAME_ROOT) || !read_number(root, "format", 1, &format)) {
        refuse_as_no_game(loader);
    } else if (format > ADJ_GAME_FORMAT) {
        g_set_error(&loader->refusal, ADJ_ERROR, ADJ_ERROR_NEWER,
                    _("“%s” was saved by a newer version of Adjutant, in format %s. This version reads "
                      "format %d, and has left the file as it is."),
                    loader->name, adj_xml_attribute(root, "format"), ADJ_GAME_FORMAT);
    } else if (rules == NULL || !read_number(root, "seed", 0, &contents->seed)) {
        adj_xml_fail(root, &loader->report->damage, _("The game’s rules or its seed cannot be read."));
    } else {
        contents->system = adj_systems_find(rules, &loader->refusal);
        g_prefix_error(&loader->refusal, "%s: ", loader->name);
        loader->report->is_old = format < ADJ_GAME_FORMAT;
        loader->stage = STAGE_RULES;
    }
}

static gboolean take_rules(Loader *loader, const xmlNode *node, GError **error)
{
    AdjGameContents *contents = loader->contents;

    if (!adj_xml_is(node, "rules"))
        return adj_xml_fail(node, error, _("The charts are missing."));

    g_autoptr(AdjCharts) stored = adj_charts_read(node, error);
    if (stored == NULL)
        return FALSE;
    g_autoptr(AdjCharts) shipped = adj_systems_charts(contents->system);
    contents->base_charts = adj_charts_complete(stored, shipped, error);
    if (contents->base_charts == NULL)
        return FALSE;

    contents->state = adj_state_new(&contents->system->game);
    loader->stage = STAGE_START;
    return TRUE;
}

static gboolean take_start(Loader *loader, const xmlNode *node, GError **error)
{
    AdjGameContents *contents = loader->contents;

    if (adj_xml_is(node, "unit") && ++loader->n_units > ADJ_MAX_UNITS)
        return adj_xml_fail(node, error, _("A game can have at most %d units."), ADJ_MAX_UNITS);
    if (adj_xml_is(node->parent, "start"))
        return adj_game_read_record(node, contents->system, contents->state, error);
    if (!adj_xml_is(node, "start"))
        return adj_xml_fail(node, error, _("The armies are missing."));
    if (!adj_state_check(contents->state, contents->base_charts, error))
        return FALSE;

    contents->history = adj_history_new();
    contents->set_aside = g_ptr_array_new_with_free_func(g_free);
    loader->stage = STAGE_PLAY;
    return TRUE;
}

static gboolean take_entry(AdjGameContents *contents, const xmlNode *node, GError **error)
{
    g_autoptr(AdjEntry) entry = adj_game_read_entry(node, contents->system, error);
    g_autoptr(GError) misfit = NULL;

    if (entry == NULL)
        return FALSE;
    if (adj_changes_check(contents->state, contents->base_charts, entry->changes, &misfit) &&
        adj_history_add(contents->history, contents->state, entry, &misfit))
        return TRUE;
    return adj_xml_fail(node, error, "%s", misfit->message);
}

static gboolean take_travel(AdjGameContents *contents, const xmlNode *node, GError **error)
{
    g_autoptr(GError) misfit = NULL;
    int steps = 0;

    if (!adj_game_read_travel(node, &steps, error))
        return FALSE;
    return adj_history_travel(contents->history, contents->state, steps, &misfit) ||
           adj_xml_fail(node, error, "%s", misfit->message);
}

static gboolean take_aside(AdjGameContents *contents, const xmlNode *node, GError **error)
{
    GPtrArray *lines = adj_game_read_aside(node, error);

    if (lines == NULL)
        return FALSE;
    g_ptr_array_unref(contents->set_aside);
    contents->set_aside = lines;
    return TRUE;
}

static gboolean take_play(Loader *loader, const xmlNode *node, GError **error)
{
    if (adj_xml_is(node, "aside"))
        return take_aside(loader->contents, node, error);
    if (!(adj_xml_is(node, "entry") ? take_entry : take_travel)(loader->contents, node, error))
        return FALSE;
    loader->report->n_entries++;
    return TRUE;
}

static gboolean take(Loader *loader, const xmlNode *node, GError **error)
{
    if (loader->stage == STAGE_RULES)
        return take_rules(loader, node, error);
    if (loader->stage == STAGE_START)
        return take_start(loader, node, error);
    return take_play(loader, node, error);
}

static gboolean is_root(const xmlNode *node)
{
    return node->parent->type == XML_DOCUMENT_NODE;
}

/* Whether the element is taken on its own: a child of the root, or a record of the starting state. */
static gboolean stands_alone(const Loader *loader, const xmlNode *node)
{
    if (is_root(node))
        return FALSE;
    return is_root(node->parent) || (loader->stage == STAGE_START && adj_xml_is(node->parent, "start"));
}

static void on_start_tag(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                         int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
                         const xmlChar **attributes)
{
    xmlParserCtxt *parser = data;
    Loader *loader = loader_of(parser);

    if (has_stopped(loader))
        return;
    xmlSAX2StartElementNs(parser, name, prefix, uri, n_namespaces, namespaces, n_attributes, n_defaulted,
                          attributes);
    if (loader->stage == STAGE_ROOT)
        take_root(loader, parser->node);
    else if (loader->report->lost == NULL && adj_xml_is(parser->node, "entry"))
        loader->report->lost = g_strdup(adj_xml_attribute(parser->node, "order"));
}

static goffset bytes_read(xmlParserCtxt *parser)
{
#if LIBXML_VERSION >= 21400
    unsigned long position = 0;
    xmlCtxtGetInputPosition(parser, 0, NULL, NULL, NULL, &position);
    return (goffset) position;
#else
    return xmlByteConsumed(parser);
#endif
}

static void on_end_tag(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    xmlParserCtxt *parser = data;
    Loader *loader = loader_of(parser);
    xmlNode *node = parser->node;

    if (has_stopped(loader))
        return;
    xmlSAX2EndElementNs(parser, name, prefix, uri);
    if (!stands_alone(loader, node) || !take(loader, node, &loader->report->damage))
        return;

    loader->report->end = bytes_read(parser);
    g_clear_pointer(&loader->report->lost, g_free);
    xmlUnlinkNode(node);
    xmlFreeNode(node);
}

/* Only the charts may hold text. Anywhere else it is what is left of an element that was overwritten. */
static void on_text(void *data, const xmlChar *text, int length)
{
    xmlParserCtxt *parser = data;
    Loader *loader = loader_of(parser);

    if (has_stopped(loader))
        return;
    if (loader->stage == STAGE_RULES && !is_root(parser->node)) {
        xmlSAX2Characters(parser, text, length);
        return;
    }
    for (int i = 0; i < length; i++) {
        if (!g_ascii_isspace(text[i]))
            note_damage(parser);
    }
}

static void on_doctype(void *data, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
    Loader *loader = loader_of(data);

    if (!has_stopped(loader))
        g_set_error(&loader->refusal, ADJ_ERROR, ADJ_ERROR_INPUT,
                    _("“%s” is not an Adjutant game: it has a DOCTYPE."), loader->name);
    xmlStopParser(data);
}

static xmlParserCtxt *new_parser(Loader *loader)
{
    xmlSAXHandler handler = {
        .initialized = XML_SAX2_MAGIC,
        .startDocument = xmlSAX2StartDocument,
        .internalSubset = on_doctype,
        .startElementNs = on_start_tag,
        .endElementNs = on_end_tag,
        .characters = on_text,
        .ignorableWhitespace = on_text,
    };
    xmlParserCtxt *parser = xmlCreatePushParserCtxt(&handler, NULL, NULL, 0, NULL);

    if (parser == NULL)
        g_error("Out of memory");
    xmlCtxtUseOptions(parser, ADJ_XML_OPTIONS | XML_PARSE_IGNORE_ENC | XML_PARSE_COMPACT);
    parser->_private = loader;
    return parser;
}

/* Entries are appended as UTF-8, so a file that has been saved again as UTF-16 must not open. */
static gboolean starts_as_utf8(const char *chunk, gssize length)
{
    return memchr(chunk, '\0', (gsize) MIN(length, 4)) == NULL;
}

/* Playing the entries to find that there are too many would take seconds. A < in the user's text is escaped,
 * so each one here starts a tag. */
static guint count_entries(int fd)
{
    static const char tags[][6] = {"<entr", "<undo", "<redo"};
    enum { TAG_BYTES = sizeof *tags - 1, STRIDE = CHUNK_BYTES - TAG_BYTES + 1 };
    g_autofree char *chunk = g_malloc(CHUNK_BYTES);
    guint count = 0;
    gssize length = 0;

    for (goffset offset = 0; (length = pread(fd, chunk, CHUNK_BYTES, offset)) >= TAG_BYTES;
         offset += STRIDE) {
        const char *end = chunk + length - TAG_BYTES + 1;
        for (const char *at = chunk; (at = memchr(at, '<', (gsize) (end - at))) != NULL; at++)
            for (guint i = 0; i < G_N_ELEMENTS(tags); i++)
                count += at[1] == tags[i][1] && memcmp(at, tags[i], TAG_BYTES) == 0;
    }
    return count;
}

static void report_progress(Loader *loader, AdjProgress *progress, goffset offset, goffset size)
{
    g_atomic_int_set(&progress->percent, (int) (offset * 100 / MAX(MAX(size, offset), 1)));
    if (g_atomic_int_get(&progress->is_cancelled) && loader->refusal == NULL)
        g_set_error(&loader->refusal, G_IO_ERROR, G_IO_ERROR_CANCELLED, _("“%s” was not opened."),
                    loader->name);
}

static void feed(xmlParserCtxt *parser, int fd, AdjProgress *progress)
{
    Loader *loader = loader_of(parser);
    g_autofree char *chunk = g_malloc(CHUNK_BYTES);
    goffset size = lseek(fd, 0, SEEK_END);
    goffset offset = 0;
    gssize length = 0;
    AdjXmlCount count = {0};

    do {
        length = pread(fd, chunk, CHUNK_BYTES, offset);
        if (length < 0) {
            g_set_error(&loader->refusal, ADJ_ERROR, ADJ_ERROR_READ, _("“%s” cannot be read: %s."),
                        loader->name, g_strerror(errno));
            return;
        }
        if (offset == 0 && !starts_as_utf8(chunk, length)) {
            refuse_as_no_game(loader);
            return;
        }
        offset += length;
        adj_xml_count(&count, chunk, (gsize) length);
        if (xmlParseChunk(parser, chunk, (int) length, length == 0) != XML_ERR_OK || !parser->wellFormed ||
            count.widest > ADJ_XML_MOST_IN_A_TAG ||
            offset - loader->report->end > ADJ_MAX_ELEMENT_BYTES + CHUNK_BYTES)
            note_damage(parser);
        report_progress(loader, progress, offset, size);
    } while (length > 0 && !has_stopped(loader));
}

gboolean adj_game_load(int fd, const char *name, AdjProgress *progress, AdjGameContents *contents,
                       AdjLoadReport *report, GError **error)
{
    Loader loader = {.name = name, .contents = contents, .report = report};
    xmlParserCtxt *parser = new_parser(&loader);

    if (count_entries(fd) > ADJ_MAX_ENTRIES)
        g_set_error(&loader.refusal, ADJ_ERROR, ADJ_ERROR_LIMIT,
                    _("“%s” has more than %d entries, which is the most that a game can have."), name,
                    ADJ_MAX_ENTRIES);
    else
        feed(parser, fd, progress);
    if (loader.stage != STAGE_PLAY)
        note_damage(parser);
    xmlFreeDoc(parser->myDoc);
    xmlFreeParserCtxt(parser);

    if (loader.refusal == NULL && loader.stage == STAGE_PLAY)
        return TRUE;
    if (loader.refusal != NULL)
        g_propagate_error(error, loader.refusal);
    else
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_INPUT,
                    _("“%s” is damaged before its first entry, and cannot be opened. %s"), name,
                    report->damage->message);
    adj_game_contents_clear(contents);
    return FALSE;
}
