/* Reading and writing our XML files: the parser's options and the wording of its errors, in one place. */
#pragma once

#include <glib.h>
#include <libxml/parser.h>

/* No network, and line numbers past 65,535. */
enum { ADJ_XML_OPTIONS = XML_PARSE_NONET | XML_PARSE_BIG_LINES | XML_PARSE_NOERROR | XML_PARSE_NOWARNING };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)

/* Parses a whole small file. Refuses a DOCTYPE, and more than ADJ_MAX_INPUT_BYTES. */
xmlDoc *adj_xml_parse(GBytes *bytes, GError **error);

gboolean adj_xml_is(const xmlNode *node, const char *name);
/* The attribute's value, which belongs to the node, or NULL. */
const char *adj_xml_attribute(const xmlNode *node, const char *name);
/* Sets an ADJ_ERROR_INPUT that starts with the node's line, and returns FALSE. */
gboolean adj_xml_fail(const xmlNode *node, GError **error, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* Fails on an attribute that is not among the NULL-terminated `known`. */
gboolean adj_xml_check_attributes(const xmlNode *node, const char *const *known, GError **error);

/* Appends ` name="value"`, escaped; nothing when the value is NULL. */
void adj_xml_append_attribute(GString *out, const char *name, const char *value);
