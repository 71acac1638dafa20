/* Text as pixels: system fonts found through fontconfig, with a fallback for each character that
 * a font lacks, and line breaking for English and Korean. Sizes are in pixels. Needs no window. */
#pragma once

#include "base/error.h"
#include "paint/image.h"
#include "platform/canvas.h"

typedef struct Fonts Fonts;

typedef enum Face {
    FACE_LABEL, /* bold sans: labels and numbers */
    FACE_NAME,  /* bold serif: names and headings */
    FACE_PROSE, /* rounded: sentences */
    FACE_COUNT,
} Face;

typedef struct Font {
    Face face;
    int size;
} Font;

typedef struct Lettering {
    Font font;
    Pixel colour; /* its alpha is ignored */
    int outline;  /* thickness; the picture is larger by this on every side */
    Pixel outline_colour;
} Lettering;

/* Null if the system has no font at all. */
Fonts *fonts_open(Error *error);
void fonts_close(Fonts *fonts);
/* Forgets the widths that it has measured, since more fonts have arrived. */
void fonts_look_again(Fonts *fonts);

/* The height of a line; capitals stand in its middle. */
int font_height(Font font);
int font_width(Fonts *fonts, Font font, const char *text);
/* The width of the first `length` bytes. */
int font_span_width(Fonts *fonts, Font font, const char *text, size_t length);
bool font_has_glyph(Fonts *fonts, Face face, uint32_t character);

typedef struct LineBreak {
    size_t length; /* of the line, less the spaces or newline that end it */
    size_t next;   /* where the next line starts */
} LineBreak;

/* The first line of `text` within `width`. Breaks at newlines, then between words (Korean words
 * too), and inside a word only where it is wider than a line. Always makes progress. */
LineBreak font_break_line(Fonts *fonts, Font font, const char *text, int width);

/* One line, as a new image. */
Image font_paint(Fonts *fonts, Lettering lettering, const char *text);
/* The same through the canvas's cache. Null for empty text. */
const Texture *font_texture(Fonts *fonts, Canvas *canvas, Lettering lettering, const char *text);
