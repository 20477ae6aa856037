#include "charts/xml.h"

#include <glib/gi18n-lib.h>

#include "model/error.h"
#include "model/limits.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlParserCtxt, xmlFreeParserCtxt)

/* Stopping here means that no entity is ever declared, let alone expanded. */
static void stop_at_doctype(void *data, const xmlChar *name, const xmlChar *external, const xmlChar *system)
{
    xmlParserCtxt *parser = data;
    *(gboolean *) parser->_private = TRUE;
    xmlStopParser(parser);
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
    if (!check_count(text, size, error))
        return NULL;

    gboolean has_doctype = FALSE;
    g_autoptr(xmlParserCtxt) parser = xmlNewParserCtxt();
    parser->_private = &has_doctype;
    parser->sax->internalSubset = stop_at_doctype;
    g_autoptr(xmlDoc) doc =
        xmlCtxtReadMemory(parser, text ? text : "", (int) size, NULL, NULL, ADJ_XML_OPTIONS);
    if (has_doctype) {
        g_set_error_literal(error, ADJ_ERROR, ADJ_ERROR_INPUT,
                            _("The file has a DOCTYPE, which Adjutant’s files never have."));
        return NULL;
    }
    if (!doc || !xmlDocGetRootElement(doc)) {
        const xmlError *cause = xmlCtxtGetLastError(parser);
        g_autofree char *reason =
            g_strchomp(g_utf8_make_valid(cause && cause->message ? cause->message : "", -1));
        g_set_error(error, ADJ_ERROR, ADJ_ERROR_INPUT, _("Line %d is not well-formed XML: %s"),
                    cause ? cause->line : 1, reason);
        return NULL;
    }
    return g_steal_pointer(&doc);
}

gboolean adj_xml_is(const xmlNode *node, const char *name)
{
    return node && node->type == XML_ELEMENT_NODE && g_str_equal((const char *) node->name, name);
}

const char *adj_xml_attribute(const xmlNode *node, const char *name)
{
    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next)
        if (g_str_equal((const char *) attribute->name, name))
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
    g_set_error(error, ADJ_ERROR, ADJ_ERROR_INPUT, _("Line %ld: %s"), xmlGetLineNo(node), cause);
    return FALSE;
}

gboolean adj_xml_check_attributes(const xmlNode *node, const char *const *known, GError **error)
{
    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next)
        if (!g_strv_contains(known, (const char *) attribute->name))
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
