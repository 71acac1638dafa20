#include <libxml/tree.h>
#include <string.h>

#include "content/tiled/cell_codec.h"
#include "content/tiled/formats.h"

static const char *escape_of(const char *at, bool in_attribute) {
    switch (*at) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '\r':
        return "&#13;";
    case '"':
        return in_attribute ? "&quot;" : NULL;
    case '\n':
        return in_attribute ? "&#10;" : NULL;
    case '\t':
        return in_attribute ? "&#9;" : NULL;
    default:
        return (unsigned char)*at < ' ' ? "" : NULL; /* XML cannot hold other controls */
    }
}

static void write_escaped(const char *text, bool in_attribute, Buffer *out) {
    for (; *text; text++) {
        const char *escape = escape_of(text, in_attribute);
        buffer_add(out, escape ? escape : text, escape ? strlen(escape) : 1);
    }
}

static void write_cells(const Node *node, const Node *data, int depth, Buffer *out) {
    const Cells *cells = node->cells;
    buffer_add_text(out, "\n");
    if (!*node_text(data, "encoding", "")) {
        for (int i = 0; i < cells->width * cells->height; i++) {
            buffer_format(out, cells->gids[i] ? "%*s<tile gid=\"%u\"/>\n" : "%*s<tile/>\n",
                          depth + 1, "", cells->gids[i]);
        }
    } else {
        cells_encode(cells, data, out);
        buffer_add_text(out, "\n");
    }
    buffer_format(out, "%*s", depth, "");
}

static void write_node(const Node *node, const Node *parent, int depth, Buffer *out) {
    if (node_is(node, NODE_COMMENT)) {
        buffer_format(out, "%*s<!--%s-->\n", depth, "", node->text ? node->text : "");
        return;
    }
    buffer_format(out, "%*s<%s", depth, "", node->tag);
    for (int i = 0; i < node->attributes.count; i++) {
        const Attribute *attribute = &node->attributes.items[i];
        if (xmlValidateName((const xmlChar *)attribute->name, 0) == 0) {
            buffer_format(out, " %s=\"", attribute->name);
            write_escaped(attribute->value, true, out);
            buffer_add_text(out, "\"");
        }
    }
    if (!node->text && !node->cells && node->children.count == 0) {
        buffer_add_text(out, "/>\n");
        return;
    }
    buffer_add_text(out, ">");
    if (node->cells) {
        write_cells(node, node_is(node, "chunk") ? parent : node, depth, out);
    }
    write_escaped(node->text ? node->text : "", false, out);
    /* Indenting beside text would add to that text with every save. */
    bool indents = node->children.count && !node->text;
    buffer_add_text(out, indents ? "\n" : "");
    for (int i = 0; i < node->children.count; i++) {
        write_node(node->children.items[i], node, indents ? depth + 1 : 0, out);
        if (!indents) {
            out->data[--out->size] = 0;
        }
    }
    buffer_format(out, "%*s</%s>\n", indents ? depth : 0, "", node->tag);
}

void tree_write_xml(const Node *root, Buffer *out) {
    write_node(root, NULL, 0, out);
}
