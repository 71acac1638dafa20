#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <string.h>

#include "content/tiled/formats.h"
#include "content/tiled/map.h"

#define WHITE_SPACE " \t\r\n"

/* How libxml2 lists an element's attributes. */
enum { FIELD_NAME, FIELD_PREFIX, FIELD_URI, FIELD_VALUE, FIELD_END, FIELD_COUNT };

typedef struct XmlReader {
    Node *root;
    Node *open[TREE_DEPTH_MAX];
    Buffer texts[TREE_DEPTH_MAX];
    int depth;
    int cell_depth; /* nesting inside a cell's <tile>, where no nodes are made */
    int elements;
    bool failed;
    Error *error;
} XmlReader;

static XmlReader *reader_of(void *parser) {
    return ((xmlParserCtxt *)parser)->_private;
}

#define xml_fail(parser, ...) stop_reading((parser), MESSAGE(__VA_ARGS__))

static void stop_reading(void *parser, const char *pattern, const Arg *args) {
    XmlReader *reader = reader_of(parser);
    if (!reader->failed) {
        error_fill(reader->error, pattern, args);
        error_prefix(reader->error, "line {line}", INT_ARG("line", xmlSAX2GetLineNumber(parser)));
    }
    reader->failed = true;
    xmlStopParser(parser);
}

static Path qualified(const xmlChar *prefix, const xmlChar *name) {
    Path full;
    text_format(full.text, sizeof full.text, "%s%s%s", prefix ? (const char *)prefix : "",
                prefix && name ? ":" : "", name ? (const char *)name : "");
    return full;
}

/* Like Tiled, it takes a blank or negative gid for an empty cell. */
static void add_cell(Buffer *csv, const xmlChar **attributes, int count) {
    buffer_add_text(csv, csv->size ? "," : "");
    for (const xmlChar **field = attributes; count-- > 0; field += FIELD_COUNT) {
        if (text_equal((const char *)field[FIELD_NAME], "gid") &&
            field[FIELD_VALUE] != field[FIELD_END] && *field[FIELD_VALUE] != '-') {
            buffer_add(csv, field[FIELD_VALUE], (size_t)(field[FIELD_END] - field[FIELD_VALUE]));
            return;
        }
    }
    buffer_add_text(csv, "0");
}

static void add_attributes(Node *node, const xmlChar **attributes, int count) {
    for (const xmlChar **field = attributes; count-- > 0; field += FIELD_COUNT) {
        Buffer value = {0};
        buffer_add(&value, field[FIELD_VALUE], (size_t)(field[FIELD_END] - field[FIELD_VALUE]));
        node_add_attribute(node, qualified(field[FIELD_PREFIX], field[FIELD_NAME]).text,
                           buffer_text(&value), false);
        buffer_free(&value);
    }
}

static bool is_blank(const char *text) {
    return text[strspn(text, WHITE_SPACE)] == 0;
}

static bool holds_cells(const Node *node) {
    return node_is(node, "data") || node_is(node, "chunk");
}

static bool within_limits(void *parser, int attribute_count) {
    XmlReader *reader = reader_of(parser);
    if (reader->depth == TREE_DEPTH_MAX) {
        xml_fail(parser, "elements are nested deeper than the limit of {most}",
                 INT_ARG("most", TILED_NESTING_MAX));
    } else if (++reader->elements > ELEMENTS_IN_FILE_MAX) {
        xml_fail(parser, "there are more elements than the limit of {most}",
                 INT_ARG("most", ELEMENTS_IN_FILE_MAX));
    } else if (attribute_count > ATTRIBUTES_MAX) {
        xml_fail(parser, "an element has more attributes than the limit of {most}",
                 INT_ARG("most", ATTRIBUTES_MAX));
    }
    return !reader->failed;
}

static void on_start(void *parser, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int space_count, const xmlChar **spaces, int count, int defaulted,
                     const xmlChar **attributes) {
    (void)uri;
    XmlReader *reader = reader_of(parser);
    Node *parent = reader->depth ? reader->open[reader->depth - 1] : NULL;
    if (reader->cell_depth || (holds_cells(parent) && text_equal((const char *)name, "tile"))) {
        if (reader->cell_depth++ == 0) {
            add_cell(&reader->texts[reader->depth - 1], attributes, count);
        }
        return;
    }
    if (!within_limits(parser, count + space_count)) {
        return;
    }
    Node *node = node_new(qualified(prefix, name).text);
    node->line = xmlSAX2GetLineNumber(parser);
    for (int i = 0; i < space_count; i++) {
        const char *address = spaces[2 * i + 1] ? (const char *)spaces[2 * i + 1] : "";
        node_set(node, qualified((const xmlChar *)"xmlns", spaces[2 * i]).text, address);
    }
    add_attributes(node, attributes, count - defaulted);
    reader->open[reader->depth++] = parent ? node_append(parent, node) : (reader->root = node);
}

static void on_end(void *parser, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri) {
    (void)name, (void)prefix, (void)uri;
    XmlReader *reader = reader_of(parser);
    if (reader->cell_depth) {
        reader->cell_depth--;
        return;
    }
    Node *node = reader->open[--reader->depth];
    Buffer *text = &reader->texts[reader->depth];
    bool keeps_spaces = node->children.count == 0 && !node_get(node, "type") &&
                        (node_is(node, "property") || node_is(node, "text"));
    if (text->size && (keeps_spaces || !is_blank(text->data))) {
        node->text = text->data;
        *text = (Buffer){0};
    }
    buffer_free(text);
}

static void on_text(void *parser, const xmlChar *bytes, int size) {
    XmlReader *reader = reader_of(parser);
    if (reader->depth == 0 || reader->cell_depth) {
        return;
    }
    Buffer *text = &reader->texts[reader->depth - 1];
    size_t before = text->size;
    buffer_add(text, bytes, (size_t)size);
    if (before == 0 && holds_cells(reader->open[reader->depth - 1]) && is_blank(text->data)) {
        buffer_free(text); /* so that add_cell can tell the first cell */
    }
}

static void on_comment(void *parser, const xmlChar *text) {
    XmlReader *reader = reader_of(parser);
    if (reader->depth && !reader->cell_depth && within_limits(parser, 0)) {
        Node *comment = node_append(reader->open[reader->depth - 1], node_new(NODE_COMMENT));
        node_set_text(comment, (const char *)text);
    }
}

static void on_entity(void *parser, const xmlChar *name, int type, const xmlChar *public_id,
                      const xmlChar *system_id, xmlChar *content) {
    (void)type, (void)public_id, (void)system_id, (void)content;
    xml_fail(parser, "it declares the entity \"{name}\", and maps may have none",
             TEXT_ARG("name", (const char *)name));
}

static void on_error(void *parser, const xmlError *problem) {
    XmlReader *reader = reader_of(parser);
    if (!reader->failed && problem->level >= XML_ERR_ERROR &&
        problem->domain != XML_FROM_NAMESPACE) {
        const char *cause = problem->message ? problem->message : "";
        char first_line[ERROR_TEXT_SIZE];
        text_format(first_line, sizeof first_line, "%.*s", (int)strcspn(cause, "\n"), cause);
        error_set(reader->error, "line {line}: the XML is broken: {cause}",
                  INT_ARG("line", problem->line), TEXT_ARG("cause", first_line));
        reader->failed = true;
    }
}

Node *tree_read_xml(const char *text, Error *error) {
    XmlReader reader = {.error = error};
    xmlParserCtxt *parser = xmlNewParserCtxt();
    if (!parser) {
        error_set(error, "the XML parser cannot start");
        return NULL;
    }
    /* With no handlers for them, libxml2 neither fetches a DTD nor remembers an entity. */
    *parser->sax = (xmlSAXHandler){
        .initialized = XML_SAX2_MAGIC,
        .startElementNs = on_start,
        .endElementNs = on_end,
        .characters = on_text,
        .ignorableWhitespace = on_text,
        .cdataBlock = on_text,
        .comment = on_comment,
        .entityDecl = on_entity,
        .serror = (xmlStructuredErrorFunc)on_error, /* its parameter is const only since 2.12 */
    };
    parser->_private = &reader;
    int options = XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_HUGE | XML_PARSE_IGNORE_ENC;
    xmlFreeDoc(xmlCtxtReadMemory(parser, text, (int)strlen(text), NULL, NULL, options));
    xmlFreeParserCtxt(parser);
    if (!reader.failed && (!reader.root || reader.depth)) {
        reader.failed = !error_set(error, "the XML ends too soon");
    }
    while (reader.depth) {
        buffer_free(&reader.texts[--reader.depth]);
    }
    if (reader.failed) {
        node_free(reader.root);
        return NULL;
    }
    return reader.root;
}
