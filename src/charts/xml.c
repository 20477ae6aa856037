#include "charts/xml.h"

#include <glib/gi18n-lib.h>
#include <libxml/SAX2.h>

#include "model/error.h"
#include "model/limits.h"

#if LIBXML_VERSION >= 21200
typedef const xmlError ReportedError;
#else
typedef xmlError ReportedError;
#endif

enum { OPTIONS = XML_PARSE_NONET | XML_PARSE_BIG_LINES, CHUNK_BYTES = 64 * 1024 };

typedef struct {
    int lines_before;
    int depth;
    GError *fault; /* the first, of which the others are only echoes */
} Parsing;

/* Stopping here means that no entity is ever declared, let alone expanded. */
static void stop_at_doctype(void *data, const xmlChar *name, const xmlChar *external, const xmlChar *system)
{
    xmlParserCtxt *parser = data;
    Parsing *parsing = parser->_private;

    if (!parsing->fault)
        adj_fail(&parsing->fault, _("The file has a DOCTYPE, which Adjutant’s files never have."));
    xmlStopParser(parser);
}

static void keep_first_error(void *data, ReportedError *cause)
{
    Parsing *parsing = ((xmlParserCtxt *) data)->_private;
    int line = parsing->lines_before + cause->line;

    if (parsing->fault || cause->level != XML_ERR_FATAL)
        return;
    if (cause->code == XML_ERR_TAG_NAME_MISMATCH && cause->str1 && cause->str2) {
        adj_fail(&parsing->fault, _("Line %1$d: <%2$s> is not closed before </%3$s> on line %4$d."),
                 parsing->lines_before + cause->int1, cause->str1, cause->str2, line);
        return;
    }
    g_autofree char *reason = g_utf8_make_valid(cause->message ? cause->message : "", -1);
    reason[strcspn(reason, "\n")] = '\0';
    adj_fail(&parsing->fault, _("Line %d is not well-formed XML: %s"), line, reason);
}

/* libxml2 keeps an element's line in 16 bits. */
void adj_xml_set_line(xmlNode *node, int line)
{
    node->_private = GINT_TO_POINTER(line);
}

int adj_xml_line(const xmlNode *node)
{
    return node->_private ? GPOINTER_TO_INT(node->_private) : (int) xmlGetLineNo(node);
}

static void start_element(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                          int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
                          const xmlChar **attributes)
{
    xmlParserCtxt *parser = data;
    Parsing *parsing = parser->_private;
    int line = parsing->lines_before + xmlSAX2GetLineNumber(parser);

    if (++parsing->depth > ADJ_XML_DEEPEST) {
        if (!parsing->fault)
            g_set_error(&parsing->fault, ADJ_ERROR, ADJ_ERROR_LIMIT,
                        _("Line %1$d: elements can be nested at most %2$d deep."), line, ADJ_XML_DEEPEST);
        xmlStopParser(parser);
        return;
    }
    xmlSAX2StartElementNs(parser, name, prefix, uri, n_namespaces, namespaces, n_attributes, n_defaulted,
                          attributes);
    if (parser->node)
        adj_xml_set_line(parser->node, line);
}

static void end_element(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    Parsing *parsing = ((xmlParserCtxt *) data)->_private;

    parsing->depth--;
    xmlSAX2EndElementNs(data, name, prefix, uri);
}

static void watch(xmlParserCtxt *parser, Parsing *parsing)
{
    parser->_private = parsing;
    parser->sax->internalSubset = stop_at_doctype;
    parser->sax->startElementNs = start_element;
    parser->sax->endElementNs = end_element;
    parser->sax->serror = keep_first_error;
}

static xmlDoc *parse(const char *text, gsize size, GError **error)
{
    g_autoptr(xmlParserCtxt) parser = xmlNewParserCtxt();
    Parsing parsing = {0};

    watch(parser, &parsing);
    g_autoptr(xmlDoc) doc = xmlCtxtReadMemory(parser, text ? text : "", (int) size, NULL, NULL, OPTIONS);
    if (parsing.fault)
        g_propagate_error(error, parsing.fault);
    else if (!doc || !xmlDocGetRootElement(doc))
        adj_fail(error, _("Line %d is cut short or garbled."), 1);
    else
        return g_steal_pointer(&doc);
    return NULL;
}

void adj_xml_count(AdjXmlCount *count, const char *text, gsize length)
{
    for (gsize i = 0; i < length; i++) {
        char c = text[i];
        if (c == '<') {
            *count = (AdjXmlCount){count->tags + 1, count->attributes, count->widest, .is_in_tag = TRUE};
        } else if (count->quote) {
            if (c == count->quote)
                count->quote = '\0';
        } else if (c == '>') {
            count->is_in_tag = FALSE;
        } else if (count->is_in_tag && (c == '"' || c == '\'')) {
            count->quote = c;
            count->attributes++;
            count->in_this_tag++;
            count->widest = MAX(count->widest, count->in_this_tag);
        }
    }
}

static gboolean check_count(const char *text, gsize size, GError **error)
{
    AdjXmlCount count = {0};

    adj_xml_count(&count, text, size);
    if (count.tags <= ADJ_XML_MOST_TAGS && count.attributes <= ADJ_XML_MOST_ATTRIBUTES &&
        count.widest <= ADJ_XML_MOST_IN_A_TAG)
        return TRUE;
    g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT,
                _("The file can have at most %d tags, with %d attributes in one and %d in all."),
                ADJ_XML_MOST_TAGS, ADJ_XML_MOST_IN_A_TAG, ADJ_XML_MOST_ATTRIBUTES);
    return FALSE;
}

xmlDoc *adj_xml_parse(GBytes *bytes, GError **error)
{
    gsize size = 0;
    const char *text = g_bytes_get_data(bytes, &size);
    if (size > ADJ_MAX_INPUT_BYTES) {
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_LIMIT, _("The file is larger than the limit of %d MiB."),
                    ADJ_MAX_INPUT_BYTES >> 20);
        return NULL;
    }
    return check_count(text, size, error) ? parse(text, size, error) : NULL;
}

/* The text is pushed. Left to read from memory, libxml2 asks for more at each token of the last 250 bytes,
 * which in a short element is a fifth of the parsing. */
xmlDoc *adj_xml_parse_element(xmlParserCtxt *parser, const char *text, gsize size, int first_line)
{
    AdjXmlCount count = {0};

    if (size > ADJ_XML_MOST_IN_A_TAG * strlen(" a=''"))
        adj_xml_count(&count, text, size);
    if (count.widest > ADJ_XML_MOST_IN_A_TAG)
        return NULL;

    Parsing parsing = {.lines_before = first_line - 1};
    xmlCtxtResetPush(parser, NULL, 0, NULL, NULL);
    xmlCtxtUseOptions(parser, OPTIONS | XML_PARSE_COMPACT);
    watch(parser, &parsing);
    for (gsize done = 0; done < size && !parsing.fault; done += CHUNK_BYTES) {
        gsize length = MIN(size - done, CHUNK_BYTES);
        xmlParseChunk(parser, text + done, (int) length, done + length == size);
    }

    g_autoptr(xmlDoc) doc = g_steal_pointer(&parser->myDoc);
    g_autoptr(GError) fault = parsing.fault;
    if (fault || !parser->wellFormed || !xmlDocGetRootElement(doc))
        return NULL;
    return g_steal_pointer(&doc);
}

/* Opening a long game is largely comparing names, most of which differ at once. */
static inline gboolean is_named(const xmlChar *name, const char *wanted)
{
    return (char) *name == *wanted && g_str_equal(name, wanted);
}

static gboolean is_among(const xmlChar *name, const char *const *known)
{
    while (*known && !is_named(name, *known))
        known++;
    return *known != NULL;
}

gboolean adj_xml_is(const xmlNode *node, const char *name)
{
    return node && node->type == XML_ELEMENT_NODE && is_named(node->name, name);
}

const char *adj_xml_attribute(const xmlNode *node, const char *name)
{
    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next)
        if (is_named(attribute->name, name))
            return attribute->children && attribute->children->content
                       ? (const char *) attribute->children->content
                       : "";
    return NULL;
}

gboolean adj_xml_fail(const xmlNode *node, GError **error, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *cause = g_strdup_vprintf(format, args);
    va_end(args);
    g_set_error(error, ADJ_ERROR, ADJ_ERROR_INPUT, _("Line %ld: %s"), (long) adj_xml_line(node), cause);
    return FALSE;
}

gboolean adj_xml_check_attributes(const xmlNode *node, const char *const *known, GError **error)
{
    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next)
        if (!is_among(attribute->name, known))
            return adj_xml_fail(node, error, _("<%s> has no key called “%s”."), (const char *) node->name,
                                (const char *) attribute->name);
    return TRUE;
}

void adj_xml_append_attribute(GString *out, const char *name, const char *value)
{
    if (!value)
        return;
    g_autofree char *escaped = g_markup_escape_text(value, -1);
    g_autoptr(GString) text = g_string_new(escaped);
    /* The value stands in double quotes, and every text in a game starts with an apostrophe. */
    g_string_replace(text, "&apos;", "'", 0);
    /* A parser would turn these into spaces. */
    g_string_replace(text, "\n", "&#10;", 0);
    g_string_replace(text, "\t", "&#9;", 0);
    g_string_replace(text, "\r", "&#13;", 0);
    g_string_append_printf(out, " %s=\"%s\"", name, text->str);
}
