/* The parts of the interface that take no input: panels, shapes, text, icons and bars. */
#pragma once

#include "ui/ui.h"

/* The framed panel. Blocks the pointer, and returns the area inside its padding. */
Rect ui_panel(Ui *ui, Rect rect);
/* The same without ornaments, for panels that stand close together. */
void ui_plate(Ui *ui, Rect rect);
/* With a band of `colour` across the top that carries `title`; returns the area below it. */
Rect ui_titled_panel(Ui *ui, Rect rect, const char *title, Pixel colour);
/* A darker, rounded background for a group inside a panel. */
void ui_well(Ui *ui, Rect rect);
/* The background of a whole screen that has no picture. */
void ui_backdrop(Ui *ui);
/* A thin brass line across the middle of `rect`. */
void ui_rule(Ui *ui, Rect rect);

/* Colours blend by their alpha. A radius of half the side makes a circle. */
void ui_fill(Ui *ui, Rect rect, Pixel colour);
void ui_rounded(Ui *ui, Rect rect, int radius, Pixel colour);
void ui_rounded_outline(Ui *ui, Rect rect, int radius, int thickness, Pixel colour);
void ui_diamond(Ui *ui, Rect rect, Pixel colour);

/* One line, in the middle of the rectangle's height. Shrinks to fit, to three quarters of its
 * size; past that it is cut with "…", which the audit reports. Returns the width used. */
int ui_label(Ui *ui, Rect rect, const char *text, TextStyle style);
/* For a player's own text, which may be of any length: it is cut, never shrunk, and not audited. */
int ui_label_cut(Ui *ui, Rect rect, const char *text, TextStyle style);
int ui_text_width(Ui *ui, const char *text, TextStyle style);
/* Wrapped, from the top; shrinks likewise if it is too tall. Returns the height used. */
int ui_prose(Ui *ui, Rect rect, const char *text, TextStyle style);
/* Laid out as ui_prose, but shows only the first `bytes`: for speech that types itself. */
int ui_prose_partly(Ui *ui, Rect rect, const char *text, TextStyle style, size_t bytes);
int ui_prose_height(Ui *ui, int width, const char *text, TextStyle style);

typedef struct ProsePage {
    const char *text; /* holds until the frame ends */
    bool is_last;
} ProsePage;

/* Splits `text` into pages that ui_prose fits in `rect` without shrinking, and returns one. Pages
 * count from 0; a number past the end gives the last. */
ProsePage ui_prose_page(Ui *ui, Rect rect, const char *text, TextStyle style, int number);

/* art/icons/NAME.svg, centred and as large as fits. Null or a missing one draws nothing. */
void ui_icon(Ui *ui, Rect rect, const char *name);
void ui_icon_faded(Ui *ui, Rect rect, const char *name, int fade);
/* `name` if there is such an icon, and otherwise `fallback`. */
const char *ui_icon_or(Ui *ui, const char *name, const char *fallback);
/* An SVG or PNG by its path, absolute or within the data folder; centred, as large as fits.
 * The extension is only the first to be tried. A file that cannot be drawn gets a toast. */
void ui_picture(Ui *ui, Rect rect, const char *path);
/* The same, but fills `rect` and crops the rest: for scenes. */
void ui_picture_cover(Ui *ui, Rect rect, const char *path);
/* SVG given as text; centred, as large as fits. */
void ui_svg(Ui *ui, Rect rect, const char *svg);
/* Resizes `image` to fit, and caches it under `key`, which must change when the image does. */
void ui_image(Ui *ui, Rect rect, uint64_t key, const Image *image);

typedef struct Bar {
    int value;
    int max;
    int loss;     /* the top part of `value`, shown hatched */
    Pixel colour; /* 0 goes from green to red as it empties */
} Bar;

void ui_bar(Ui *ui, Rect rect, Bar bar);
