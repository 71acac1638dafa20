#include "platform/svg_limits.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

enum { ELEMENTS_MAX = 50000, LAYERS_MAX = 500, LAYER_PIXELS = 1 << 20, EDGES_MAX = 1 << 16 };
enum { CROSSINGS_MAX = 1 << 27, LOOKUPS_MAX = 1 << 25, DEPTH_MAX = 128, TYPICAL_PIXELS = 1000 };

/* The worst case of what an element inherits. Lengths are in the element's own units. */
typedef struct SvgStyle {
    double scale;  /* one unit, as a share of the picture's side */
    double offset; /* how far the origin has been moved */
    double stroke;
    double dash_rate; /* dashes in one unit; 0 for a solid line */
} SvgStyle;

/* A shape's outline, measured along its control points. */
typedef struct SvgOutline {
    double at[2], low[2], high[2], length, edges;
} SvgOutline;

typedef struct SvgScan {
    SvgStyle groups[DEPTH_MAX];
    int depth;
    double side;   /* of the viewBox */
    double pixels; /* in the size that it declares */
    SvgSizing sizing;
    Buffer style_sheet;
    double elements, gradient_parts, lookups, layers, squared_edges, crossings;
} SvgScan;

/* Reads up to `most` numbers and moves `*text` past them. A bare sign or point counts as 0. */
static int read_numbers(const char **text, double *numbers, int most) {
    int count = 0;
    while (count < most && *(*text += strspn(*text, " \t\r\n,")) &&
           strchr("+-.0123456789", **text)) {
        char *end = NULL;
        numbers[count++] = strtod(*text, &end);
        *text = end > *text ? end : *text + 1;
    }
    return count;
}

/* The value of the next attribute, style property or function called `name`; null if none. */
static const char *next_value(const char *text, const char *name) {
    for (const char *at = strstr(text, name); at; at = strstr(at + 1, name)) {
        const char *value = at + strlen(name);
        bool starts_word = at == text || !(isalpha((unsigned char)at[-1]) || strchr("-.", at[-1]));
        if (starts_word && strspn(value + strspn(value, " \t\r\n"), "=:(")) {
            return value + strspn(value, " \t\r\n=:(\"'");
        }
    }
    return NULL;
}

#define EACH_VALUE(value, text, name)                                                              \
    for (const char *(value) = next_value(text, name); (value); (value) = next_value(value, name))

/* The value furthest from 0, where 100% is `side`. An em is taken to be large. */
static double length_of(const char *tag, const char *name, double side) {
    static const char *const units[] = {"%", "in", "cm", "mm", "pc", "pt", "em", "ex"};
    const double factors[] = {side / 100, 96, 37.8, 3.78, 16, 1.33, 100, 50};
    double length = 0;
    EACH_VALUE(value, tag, name) {
        double number = 0;
        read_numbers(&value, &number, 1);
        for (int i = 0; i < COUNT_OF(units); i++) {
            number *= strncmp(value, units[i], strlen(units[i])) == 0 ? factors[i] : 1;
        }
        length = fabs(number) > fabs(length) ? number : length;
    }
    return length;
}

static SvgStyle add_style(SvgStyle style, const char *text, double side) {
    static const char *const kinds[] = {"matrix", "scale", "translate", "rotate", "skewX", "skewY"};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        EACH_VALUE(value, text, kinds[i]) {
            double n[6] = {0};
            int count = read_numbers(&value, n, 6);
            double skew = tan(n[0] * M_PI / 180);
            /* For each kind: its greatest stretch, how it scales areas, and how far it shifts. */
            const double effects[][3] = {
                {fmax(hypot(n[0], n[1]), hypot(n[2], n[3])), n[0] * n[3] - n[1] * n[2],
                 hypot(n[4], n[5])},
                {fmax(fabs(n[0]), fabs(n[1])), n[0] * n[count > 1], 0},
                {1, 1, hypot(n[0], n[1])},
                {1, 1, 2 * hypot(n[1], n[2])},
                {hypot(1, skew), 1, 0},
                {hypot(1, skew), 1, 0},
            };
            style.scale *= effects[i][0];
            style.offset = (style.offset + effects[i][2]) * effects[i][0] / fabs(effects[i][1]);
        }
    }
    EACH_VALUE(value, text, "stroke-dasharray") {
        double n[2] = {0};
        read_numbers(&value, n, 2);
        double unit = *value == '%' ? side / 100 : *value == 'e' ? 1e-3 : 1;
        double period = (fabs(n[0]) + fabs(n[1])) * unit;
        style.dash_rate = fmax(style.dash_rate, period > 0 ? 1 / period : 0);
    }
    style.stroke = fmax(style.stroke, length_of(text, "stroke-width", side));
    return style;
}

/* `pen` is 0 for a jump, which draws nothing. */
static void trace(SvgOutline *outline, double x, double y, double pen) {
    outline->length += pen * hypot(x - outline->at[0], y - outline->at[1]);
    for (int axis = 0; axis < 2; axis++) {
        outline->at[axis] = axis ? y : x;
        outline->low[axis] = fmin(outline->low[axis], outline->at[axis]);
        outline->high[axis] = fmax(outline->high[axis], outline->at[axis]);
    }
}

/* Traces one segment of a path; false if its numbers run out. */
static bool trace_segment(SvgOutline *outline, const char **data, char command, double scale) {
    static const char counts[] = "h1v1m2l2t2s4q4c6a2";
    char kind = (char)tolower((unsigned char)command);
    double arc[3] = {0};
    double n[6];
    bool is_large_arc = false;
    /* An arc's two flags need no space after them. */
    for (int i = 0; kind == 'a' && i < 2 && (i || read_numbers(data, arc, 3) == 3); i++) {
        *data += strspn(*data, " \t\r\n,");
        is_large_arc |= i == 0 && **data != '0';
        *data += isdigit((unsigned char)**data) != 0;
    }
    int count =
        islower((unsigned char)kind) && strchr(counts, kind) ? strchr(counts, kind)[1] - '0' : 0;
    if (count == 0 || read_numbers(data, n, count) < count) {
        return false;
    }
    SvgOutline from = *outline;
    for (int i = 0; i < count; i += 2) {
        double x = n[i] + (kind == command ? from.at[0] : 0);
        double y = n[i + (count > 1)] + (kind == command ? from.at[1] : 0);
        trace(outline, kind == 'v' ? from.at[0] : x, kind == 'h' ? from.at[1] : y, kind != 'm');
    }
    if (is_large_arc) {
        double width = 2 * fmax(fabs(arc[0]), fabs(arc[1]));
        trace(outline, outline->at[0] + width, outline->at[1] + width, 1);
        trace(outline, outline->at[0] - width, outline->at[1] - width, 1);
    }
    double pixels = (outline->length - from.length) * scale * TYPICAL_PIXELS;
    outline->edges += 1 + (strchr("hvml", kind) ? 0 : sqrt(pixels) / 2);
    return true;
}

static void trace_path(SvgOutline *outline, const char *data, char command, double scale) {
    double start[2] = {0};
    while (*data && !strchr("\"'", *data)) {
        if (trace_segment(outline, &data, command, scale)) {
            if (command == 'm' || command == 'M') {
                memcpy(start, outline->at, sizeof start);
                command = command == 'm' ? 'l' : 'L';
            }
        } else if (*data && !strchr("\"'", *data) &&
                   tolower((unsigned char)(command = *data++)) == 'z') {
            trace(outline, start[0], start[1], 1);
        }
    }
}

static SvgOutline outline_of(const char *tag, double scale, double side) {
    static const char *const names[][6] = {{"x", "cx", "x1", "x2", "width", "rx"},
                                           {"y", "cy", "y1", "y2", "height", "ry"}};
    SvgOutline outline = {.low = {INFINITY, INFINITY}, .high = {-INFINITY, -INFINITY}};
    if (next_value(tag, "d") || next_value(tag, "points")) {
        const char *name = next_value(tag, "d") ? "d" : "points";
        EACH_VALUE(data, tag, name) {
            trace_path(&outline, data, 'M', scale);
        }
        return outline;
    }
    double from[2], to[2];
    for (int axis = 0; axis < 2; axis++) {
        const char *const *name = names[axis];
        double origin = length_of(tag, name[0], side) + length_of(tag, name[1], side);
        double size = length_of(tag, name[4], side);
        double radius = length_of(tag, "r", side) + length_of(tag, name[5], side);
        from[axis] = origin + length_of(tag, name[2], side);
        to[axis] = origin + length_of(tag, name[3], side) + (size > 0 ? size : 2 * radius);
    }
    trace(&outline, from[0], from[1], 0);
    trace(&outline, to[0], to[1], 3);
    return outline;
}

static void add_shape(SvgScan *scan, const char *tag, SvgStyle style) {
    SvgOutline outline = outline_of(tag, style.scale, scan->side);
    if (outline.length == 0) {
        return;
    }
    double width = (outline.high[0] - outline.low[0] + style.stroke) * style.scale;
    double height = (outline.high[1] - outline.low[1] + style.stroke) * style.scale;
    scan->layers += fmin(width, 1) * fmin(height, 1);
    /* A wide stroke has more edges at each corner. */
    double corner = 1 + sqrt(style.stroke * style.scale * TYPICAL_PIXELS) / 4;
    /* Far from the origin, a dash that is lost in rounding would never reach the line's end. */
    double distance = style.offset + hypot(outline.low[0], outline.low[1]);
    double dashes = style.dash_rate > 0 ? (outline.length + distance / 100) * style.dash_rate : 0;
    double edges = (outline.edges + 2 * dashes) * corner;
    /* The rasteriser sorts the edges on each row, in time that grows with their square. */
    scan->squared_edges += edges * edges;
    scan->crossings += edges * fmin(edges, outline.length * style.scale / fmin(width + height, 2));
}

static bool is_named(const char *tag, const char *name) {
    return strncmp(tag, name, strlen(name)) == 0 && strchr(" \t\r\n\v\f/", tag[strlen(name)]);
}

static void add_element(SvgScan *scan, const char *tag) {
    static const char *const shapes[] = {"path", "rect",     "circle", "ellipse",
                                         "line", "polyline", "polygon"};
    SvgStyle *group = &scan->groups[scan->depth];
    if (is_named(tag, "svg")) {
        const char *view = next_value(tag, "viewBox");
        double box[4] = {0, 0, length_of(tag, "width", 0), length_of(tag, "height", 0)};
        double declared = box[2] * box[3];
        read_numbers(&view, box, view ? 4 : 0);
        scan->pixels = declared > 0 ? declared : box[2] * box[3];
        scan->side = box[2] * box[3] > 0 ? sqrt(box[2] * box[3]) : TYPICAL_PIXELS;
        group->scale = 1 / scan->side;
        group->offset += hypot(box[0], box[1]);
    }
    SvgStyle style = add_style(*group, tag, scan->side);
    if (next_value(tag, "class")) {
        style = add_style(style, buffer_text(&scan->style_sheet), scan->side);
        scan->lookups += (double)scan->style_sheet.size / 16;
    }
    scan->elements += *tag != '/';
    scan->gradient_parts += is_named(tag, "stop") || strstr(tag, "Gradient");
    scan->lookups += *tag != '/' ? scan->gradient_parts : 0;
    if (is_named(tag, "svg") || is_named(tag, "stop")) {
        *group = style;
    } else if (is_named(tag, "g") && tag[strlen(tag) - 1] != '/') {
        scan->depth = min_int(scan->depth + 1, DEPTH_MAX - 1);
        scan->groups[scan->depth] = style;
    } else if (is_named(tag, "/g")) {
        scan->depth = max_int(scan->depth - 1, 0);
    }
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        if (is_named(tag, shapes[i])) {
            add_shape(scan, tag, style);
        }
    }
}

static bool is_within_limits(const SvgScan *scan) {
    double weight = scan->sizing == SVG_OWN_SIZE ? fmax(scan->pixels / LAYER_PIXELS, 1) : 1;
    return scan->elements <= ELEMENTS_MAX && scan->layers * weight <= LAYERS_MAX &&
           sqrt(scan->squared_edges) <= EDGES_MAX && scan->crossings <= CROSSINGS_MAX &&
           scan->lookups <= LOOKUPS_MAX;
}

/* The text is split as SDL2_image splits it, which accepts much that is not XML. */
bool svg_check_limits(const char *svg, SvgSizing sizing, Error *error) {
    if (!strstr(svg, "<svg")) {
        return error_set(error, "not an SVG picture");
    }
    SvgScan scan = {
        .groups = {{.scale = 1.0 / TYPICAL_PIXELS}}, .side = TYPICAL_PIXELS, .sizing = sizing};
    char *copy = memory_copy_text(svg);
    char *text = copy;
    for (char *tag, *end;
         is_within_limits(&scan) && (tag = strchr(text, '<')) && (end = strchr(tag, '>'));
         text = end + 1) {
        *tag++ = ' ';
        *end = '\0';
        if (memchr(text, '{', (size_t)(tag - text))) {
            buffer_add_text(&scan.style_sheet, " ");
            buffer_add(&scan.style_sheet, text, (size_t)(tag - text));
        }
        add_element(&scan, tag + strspn(tag, " \t\r\n\v\f"));
    }
    /* A rule that sets `class` can refer to itself, which overflows SDL2_image's stack. */
    bool ok = is_within_limits(&scan) && !next_value(buffer_text(&scan.style_sheet), "class");
    buffer_free(&scan.style_sheet);
    free(copy);
    return ok ||
           error_set(error,
                     "the drawing is over the limit of {elements} elements, {layers} layers of "
                     "paint or {edges} edges and dashes, or its outlines or styles are too tangled",
                     INT_ARG("elements", ELEMENTS_MAX), INT_ARG("layers", LAYERS_MAX),
                     INT_ARG("edges", EDGES_MAX));
}
