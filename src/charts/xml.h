/* Reading and writing our XML files: the parser's options and the wording of its errors, in one place. */
#pragma once

#include <glib.h>
#include <libxml/parser.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlParserCtxt, xmlFreeParserCtxt)

/* libxml2 has no limit on these. Its time grows with the square of one tag's attributes, and its tree is up
 * to fifty times the size of the text, so they are counted before it sees them. */
enum { ADJ_XML_MOST_IN_A_TAG = 1000, ADJ_XML_MOST_TAGS = 400000, ADJ_XML_MOST_ATTRIBUTES = 1000000 };
enum { ADJ_XML_DEEPEST = 256 };

typedef struct {
    gsize tags;
    gsize attributes;
    guint widest; /* the most attributes in one tag */
    guint in_this_tag;
    gboolean is_in_tag;
    char quote;
} AdjXmlCount;

/* Adds the next part of a file to a count that starts as zeros. */
void adj_xml_count(AdjXmlCount *count, const char *text, gsize length);

/* Parses a whole small file. Refuses a DOCTYPE, more than ADJ_MAX_INPUT_BYTES, and more than the above. */
xmlDoc *adj_xml_parse(GBytes *bytes, GError **error);
/* Parses one element of a larger file, in which it starts on `first_line`; NULL if it is not XML. One parser
 * serves for many. */
xmlDoc *adj_xml_parse_element(xmlParserCtxt *parser, const char *text, gsize size, int first_line);

int adj_xml_line(const xmlNode *node);
/* For a tree that is not built by the functions above. */
void adj_xml_set_line(xmlNode *node, int line);

gboolean adj_xml_is(const xmlNode *node, const char *name);
/* The attribute's value, which belongs to the node, or NULL. */
const char *adj_xml_attribute(const xmlNode *node, const char *name);
/* Sets an ADJ_ERROR_INPUT that starts with the node's line, and returns FALSE. */
gboolean adj_xml_fail(const xmlNode *node, GError **error, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Fails on an attribute that is not among the NULL-terminated `known`. */
gboolean adj_xml_check_attributes(const xmlNode *node, const char *const *known, GError **error);

/* Appends ` name="value"`, escaped; nothing when the value is NULL. */
void adj_xml_append_attribute(GString *out, const char *name, const char *value);
