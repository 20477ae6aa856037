#include "files/workbook/part.h"

#include <libxml/xmlreader.h>

#include "charts/xml.h"

/* libxml2's time grows with the square of a tag's attributes, and with the namespaces in force at each tag.
 */
enum { MOST_IN_A_TAG = 128, MOST_NAMESPACES = 128 };
/* It slows down likewise as it learns more names, of tags or of processing instructions. */
enum { MOST_NAMES = 50000, MOST_INSTRUCTIONS = 100 };
enum { LONGEST_MARKUP = 400000, DEEPEST = 64, HIGHEST_COUNT = 1 << 30 };

/* With the encoding fixed, what is counted in the bytes is what libxml2 sees. */
enum { OPTIONS = XML_PARSE_NONET | XML_PARSE_IGNORE_ENC | XML_PARSE_NOERROR | XML_PARSE_NOWARNING };

struct AdjPart {
    AdjPackage *package;
    char *path;
    GBytes *bytes;
    xmlTextReader *reader;
    const xmlNode *node;
    guint n_namespaces[DEEPEST]; /* in force at each depth */
};

static void count_tags(AdjPackage *package, const char *path, const char *text, gsize size)
{
    AdjXmlCount count = {0};

    adj_xml_count(&count, text, size);
    package->n_tags += count.tags;
    package->n_attributes += count.attributes;
    if (package->n_tags > ADJ_WORKBOOK_MOST_TAGS || package->n_attributes > ADJ_WORKBOOK_MOST_ATTRIBUTES)
        adj_package_fail_limit(package, ADJ_LIMIT_TAGS, NULL);
    else if (count.widest > MOST_IN_A_TAG)
        adj_package_fail_damaged(package, path);
}

static gboolean starts_with(const char *text, const char *end, const char *prefix)
{
    return (gsize) (end - text) >= strlen(prefix) && memcmp(text, prefix, strlen(prefix)) == 0;
}

/* Of the tag, comment or the like that starts at `text`; `end` if it is never closed. */
static const char *end_of_markup(const char *text, const char *end)
{
    static const struct {
        const char *opening;
        const char *closing;
    } kinds[] = {{"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<?", "?>"}, {"&", ";"}};

    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (!starts_with(text, end, kinds[i].opening))
            continue;
        for (text += strlen(kinds[i].opening); text < end && !starts_with(text, end, kinds[i].closing);)
            text++;
        return text;
    }
    for (char quote = '\0'; text < end && (quote != '\0' || *text != '>'); text++) {
        if (*text == quote)
            quote = '\0';
        else if (quote == '\0' && (*text == '"' || *text == '\''))
            quote = *text;
    }
    return text;
}

/* Only a DOCTYPE can declare an entity, and the reader reports one only after it has read it. The reader also
 * goes over unfinished markup again for each block of input, which takes the square of its length. */
static gboolean is_plain_xml(AdjPackage *package, const char *text, gsize size)
{
    const char *end = text + size;
    guint n_instructions = 0;

    while (text < end) {
        if (*text != '<' && *text != '&') {
            text++;
            continue;
        }

        guint64 length = (guint64) (end_of_markup(text, end) - text);

        package->markup_squared += length * length;
        if (starts_with(text, end, "<!DOCTYPE") ||
            (starts_with(text, end, "<?") && ++n_instructions > MOST_INSTRUCTIONS))
            return FALSE;
        text += length;
    }
    return package->markup_squared <= (guint64) LONGEST_MARKUP * LONGEST_MARKUP;
}

/* Without a handler, libxml2 prints some errors whatever its options say. */
static void ignore_error(void *data, const char *message, xmlParserSeverities severity, void *locator)
{
}

AdjPart *adj_part_open(AdjPackage *package, const char *path)
{
    AdjPart *part = g_new0(AdjPart, 1);
    gsize size = 0;

    part->package = package;
    part->path = g_strdup(path);
    part->bytes = adj_package_take(package, path);
    if (package->fault != NULL)
        return part;

    const char *text = g_bytes_get_data(part->bytes, &size);
    if (size == 0 || memchr(text, '\0', size) != NULL || !is_plain_xml(package, text, size)) {
        adj_package_fail_damaged(package, path);
        return part;
    }
    count_tags(package, path, text, size);
    part->reader = xmlReaderForMemory(text, (int) size, NULL, "UTF-8", OPTIONS);
    xmlTextReaderSetErrorHandler(part->reader, ignore_error, NULL);
    return part;
}

void adj_part_free(AdjPart *part)
{
    xmlFreeTextReader(part->reader);
    g_clear_pointer(&part->bytes, g_bytes_unref);
    g_free(part->path);
    g_free(part);
}

AdjElement adj_part_element(const AdjPart *part)
{
    return (AdjElement){xmlTextReaderDepth(part->reader), xmlTextReaderIsEmptyElement(part->reader)};
}

static gboolean is_element_within_limits(AdjPart *part, int depth)
{
    if (depth >= DEEPEST || xmlDictSize(part->node->doc->dict) > MOST_NAMES)
        return FALSE;

    part->n_namespaces[depth] = depth > 0 ? part->n_namespaces[depth - 1] : 0;
    for (const xmlNs *declared = part->node->nsDef; declared != NULL; declared = declared->next)
        part->n_namespaces[depth]++;
    return part->n_namespaces[depth] <= MOST_NAMESPACES;
}

static gboolean is_text(const xmlNode *node)
{
    return node->type == XML_TEXT_NODE || node->type == XML_CDATA_SECTION_NODE;
}

gboolean adj_part_next(AdjPart *part, AdjElement element)
{
    while (!element.is_empty && part->package->fault == NULL) {
        int status = xmlTextReaderRead(part->reader);

        if (status < 0)
            adj_package_fail_damaged(part->package, part->path);
        if (status <= 0)
            return FALSE;

        int depth = xmlTextReaderDepth(part->reader);
        if (depth <= element.depth)
            return FALSE;

        part->node = xmlTextReaderCurrentNode(part->reader);
        if (is_text(part->node))
            return TRUE;
        if (xmlTextReaderNodeType(part->reader) != XML_READER_TYPE_ELEMENT)
            continue;
        if (is_element_within_limits(part, depth))
            return TRUE;
        adj_package_fail_damaged(part->package, part->path);
    }
    return FALSE;
}

gboolean adj_part_find(AdjPart *part, AdjElement element, const char *name)
{
    while (adj_part_next(part, element))
        if (adj_part_is(part, name))
            return TRUE;
    return FALSE;
}

void adj_part_finish(AdjPart *part, GString *text)
{
    AdjElement element = adj_part_element(part);

    while (adj_part_next(part, element))
        if (text != NULL)
            g_string_append(text, adj_part_text(part));
}

gboolean adj_part_is(const AdjPart *part, const char *name)
{
    return part->node->type == XML_ELEMENT_NODE && g_str_equal(part->node->name, name);
}

const char *adj_part_text(const AdjPart *part)
{
    return is_text(part->node) && part->node->content != NULL ? (const char *) part->node->content : "";
}

const char *adj_part_attribute(const AdjPart *part, const char *name)
{
    for (const xmlAttr *attribute = part->node->properties; attribute != NULL; attribute = attribute->next)
        if (g_str_equal(attribute->name, name) && attribute->children != NULL)
            return (const char *) attribute->children->content;
    return "";
}

gboolean adj_part_attribute_is(const AdjPart *part, const char *name, const char *value)
{
    return g_str_equal(adj_part_attribute(part, name), value);
}

gboolean adj_part_flag(const AdjPart *part, const char *name)
{
    return adj_part_attribute_is(part, name, "1") || adj_part_attribute_is(part, name, "true");
}

guint adj_part_count(const AdjPart *part, const char *name, guint otherwise)
{
    const char *text = adj_part_attribute(part, name);

    if (!g_ascii_isdigit(*text))
        return otherwise;

    guint64 count = g_ascii_strtoull(text, NULL, 10);
    return (guint) MIN(count, HIGHEST_COUNT);
}
