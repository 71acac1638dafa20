/* The game's colours, type and common sizes. */
#pragma once

#include "platform/font.h"

#define COLOUR_INK 0xff2a1c30U
#define COLOUR_EDGE 0xff140e20U
#define COLOUR_TEXT 0xfffff4dcU
#define COLOUR_MUTED 0xffb4aed0U
#define COLOUR_FAINT 0xff7d76a0U
#define COLOUR_GOLD 0xffffd05aU
#define COLOUR_BRASS 0xffc99a4aU
#define COLOUR_GOOD 0xff6cd45cU
#define COLOUR_WARNING 0xffffa23aU
#define COLOUR_BAD 0xffff6a5cU
#define COLOUR_PANEL_TOP 0xff383058U
#define COLOUR_PANEL_BOTTOM 0xff1f1a36U
#define COLOUR_BUTTON 0xff4e4678U
#define COLOUR_WELL 0x90140e20U
#define COLOUR_BLUE_LIGHT 0xff8cc8ffU
#define COLOUR_BLUE 0xff3b82f0U
#define COLOUR_BLUE_DARK 0xff2450b0U
#define COLOUR_RED_LIGHT 0xffff9a80U
#define COLOUR_RED 0xffe23a3eU
#define COLOUR_RED_DARK 0xff9a2038U

enum {
    UI_GAP = 8,      /* between neighbours */
    UI_PADDING = 14, /* inside a panel */
    UI_ROW = 34,     /* the height of a button, field or list row */
};

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

/* A line needs a rectangle about 1.3 times as high as its size. */
typedef struct TextStyle {
    Face face;
    int size;
    Pixel colour; /* an alpha under 255 fades it */
    Align align;
    bool outlined; /* in ink, for text that stands on a picture */
} TextStyle;

#define STYLE(face, size, colour, align) ((TextStyle){(face), (size), (colour), (align), false})

#define STYLE_TITLE STYLE(FACE_NAME, 28, COLOUR_GOLD, ALIGN_LEFT)
#define STYLE_HEADING STYLE(FACE_NAME, 19, COLOUR_GOLD, ALIGN_LEFT)
#define STYLE_NAME STYLE(FACE_NAME, 16, COLOUR_TEXT, ALIGN_LEFT)
#define STYLE_NUMBER STYLE(FACE_LABEL, 18, COLOUR_TEXT, ALIGN_RIGHT)
#define STYLE_LABEL STYLE(FACE_LABEL, 14, COLOUR_TEXT, ALIGN_LEFT)
#define STYLE_CAPTION STYLE(FACE_LABEL, 12, COLOUR_MUTED, ALIGN_LEFT)
#define STYLE_PROSE STYLE(FACE_PROSE, 14, COLOUR_TEXT, ALIGN_LEFT)
#define STYLE_NOTE STYLE(FACE_PROSE, 13, COLOUR_MUTED, ALIGN_LEFT)

static inline TextStyle style_coloured(TextStyle style, Pixel colour) {
    style.colour = colour;
    return style;
}

static inline TextStyle style_aligned(TextStyle style, Align align) {
    style.align = align;
    return style;
}

static inline TextStyle style_centred(TextStyle style) {
    return style_aligned(style, ALIGN_CENTRE);
}

static inline TextStyle style_sized(TextStyle style, int size) {
    style.size = size;
    return style;
}

static inline TextStyle style_outlined(TextStyle style) {
    style.outlined = true;
    return style;
}
