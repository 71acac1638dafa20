#include "view/map/badge.h"

#include "base/hash.h"
#include "base/tile.h"
#include "ui/theme.h"
#include "view/art/figure.h"

#define TRACK_COLOUR 0xff241c38U

/* In pixels. A lower plate is a bare bar. */
enum { NUMBERED_PLATE_LEAST = 10 };

enum { LOW_HP_PERCENT = 30 };

Badge badge_plate(Rect rect, int hp, float shown, int full, int team) {
    bool is_low = hp * 100 <= full * LOW_HP_PERCENT;
    return (Badge){BADGE_PLATE,
                   rect,
                   .colour = is_low ? COLOUR_GOLD : team_colour(team, SHADE_MIDDLE),
                   .team = team,
                   .number = rect.height >= NUMBERED_PLATE_LEAST ? (int)lroundf(shown) : NONE,
                   .filled = fminf((float)hp, shown) / (float)full,
                   .changed = fmaxf((float)hp, shown) / (float)full};
}

/* Any HP at all shows as a pixel at least, and any wound as one missing. */
static int length_of(float share, int whole) {
    if (share <= 0 || share >= 1) {
        return share <= 0 ? 0 : whole;
    }
    return max_int(1, min_int((int)lroundf(share * (float)whole), whole - 1));
}

uint64_t badge_key(const Badge *badge) {
    int steps = max_int(badge->rect.width, badge->rect.height);
    uint64_t key = HASH_FIELDS(badge->colour, (int)badge->kind, badge->rect.width,
                               badge->rect.height, badge->team, badge->number,
                               length_of(badge->filled, steps), length_of(badge->changed, steps));
    key = hash_text(hash_mix(key, badge->second), "badge");
    return badge->name ? hash_text(hash_text(key, badge->prefix), badge->name) : key;
}

/* A rounded box, `inset` pixels in from the image's edge. */
static void paint_box(Image *image, float inset, float radius, Pixel colour) {
    shape_box(image, (Spot){inset, inset}, (float)image->width - 2 * inset,
              (float)image->height - 2 * inset, fmaxf(radius - inset, 0), colour);
}

/* Gives the pixels in `part` another colour, and leaves their shape. */
static void recolour(Image *image, Rect part, Pixel colour) {
    part = rect_intersection(part, (Rect){0, 0, image->width, image->height});
    for (int y = part.y; y < rect_bottom(part); y++) {
        Pixel *row = image_row(image, y);
        for (int x = part.x; x < rect_right(part); x++) {
            row[x] = pixel_mix(row[x], colour, pixel_alpha(colour) + (pixel_alpha(colour) >> 7));
        }
    }
}

static void paint_number(Image *image, Fonts *fonts, const Badge *plate, int margin) {
    RealText digits = text_of_real(plate->number);
    Pixel colour = plate->colour == COLOUR_GOLD ? COLOUR_GOLD : 0xffffffff;
    Lettering lettering = {
        {FACE_LABEL, image->height * 5 / 6 + 1}, colour, 1 + image->height / 24, COLOUR_EDGE};
    int width = font_width(fonts, lettering.font, digits.text);
    int room = image->width - image->height / 2 - margin;
    if (width > room) {
        lettering.font.size = max_int(1, lettering.font.size * room / width);
    }
    Image text = font_paint(fonts, lettering, digits.text);
    image_draw(image, &text, image->width - margin - text.width, (image->height - text.height) / 2,
               255);
    image_free(&text);
}

/* A friend's plate is round and pale at the rim, and a foe's square and dark, so that they differ
 * without colour. */
static void paint_plate(Image *image, Fonts *fonts, const Badge *badge) {
    bool is_foe = team_is_drawn_as_foe(badge->team);
    int edge = 1 + image->height / 24;
    int rim = badge->number == NONE ? edge : 2 * edge;
    float radius = (float)image->height * (is_foe ? 0.15F : 0.5F);
    paint_box(image, 0, radius, COLOUR_EDGE);
    paint_box(image, (float)edge, radius,
              team_colour(badge->team, is_foe ? SHADE_DARK : SHADE_LIGHT));
    Image bar = image_make(image->width, image->height);
    /* A low bar is gold for every team, so there the empty part tells whose it is. */
    bool is_low = badge->colour == COLOUR_GOLD;
    paint_box(&bar, (float)rim, radius,
              pixel_mix(TRACK_COLOUR, team_colour(badge->team, SHADE_DARK), is_low ? 150 : 0));
    int whole = image->width - 2 * rim;
    int filled = length_of(badge->filled, whole);
    recolour(&bar, (Rect){rim, 0, length_of(badge->changed, whole), bar.height}, COLOUR_TEXT);
    recolour(&bar, (Rect){rim, 0, filled, bar.height}, badge->colour);
    recolour(&bar, (Rect){rim, 0, filled, bar.height * 2 / 5}, 0x30ffffff);
    image_draw(image, &bar, 0, 0, 255);
    image_free(&bar);
    if (badge->number != NONE) {
        paint_number(image, fonts, badge, edge);
    }
}

static void paint_disc(Image *image, Pixel rim, Pixel colour) {
    float half = (float)image->width / 2;
    shape_circle(image, (Spot){half, half}, half, rim);
    shape_circle(image, (Spot){half, half}, half - fmaxf(1, half / 7), colour);
}

static void paint_icon(Image *image, Art *art, const Badge *badge) {
    Path name;
    text_format(name.text, sizeof name.text, "%s%s", badge->prefix, badge->name);
    Image icon = drawing_paint(art_drawing(art, "icons", name.text), image->width, NONE);
    if (badge->colour) {
        paint_disc(image, COLOUR_EDGE, badge->colour);
    }
    image_draw(image, &icon, 0, 0, 255);
    image_free(&icon);
}

/* The rim keeps the element's colour however little HP is left. */
static void paint_pip(Image *image, const Badge *badge) {
    int edge = 1 + image->height / 24;
    float radius = (float)image->width / 3;
    paint_box(image, 0, radius, COLOUR_EDGE);
    Image body = image_make(image->width, image->height);
    paint_box(&body, (float)edge, radius, badge->colour);
    recolour(&body, (Rect){body.width / 2, 0, body.width, body.height}, badge->second);
    image_draw(image, &body, 0, 0, 255);
    image_free(&body);
    Rect inside = rect_inset((Rect){0, 0, image->width, image->height}, 2 * edge, 2 * edge);
    inside.height -= length_of(badge->filled, inside.height);
    recolour(image, inside, TRACK_COLOUR);
}

static void paint_shaped_pip(Image *image, Art *art, const Badge *badge) {
    paint_icon(image, art, badge);
    int empty = image->height - length_of(badge->filled, image->height);
    recolour(image, (Rect){0, 0, image->width, empty}, pixel_with_alpha(TRACK_COLOUR, 0x80));
}

static Spot share_of(const Image *image, float x, float y) {
    return (Spot){x * (float)image->width, y * (float)image->height};
}

static void paint_fallen_pip(Image *image) {
    float width = fmaxf(1.3F, (float)image->width / 7);
    paint_box(image, 0, (float)image->width / 3, COLOUR_EDGE);
    shape_line(image, share_of(image, 0.27F, 0.3F), share_of(image, 0.73F, 0.7F), width,
               COLOUR_TEXT);
    shape_line(image, share_of(image, 0.73F, 0.3F), share_of(image, 0.27F, 0.7F), width,
               COLOUR_TEXT);
}

static void paint_triangle(Image *image, float tip, float base, Pixel colour) {
    const Spot corners[] = {share_of(image, 0.5F, tip), share_of(image, 0.78F, base),
                            share_of(image, 0.22F, base)};
    shape_polygon(image, corners, COUNT_OF(corners), 0, colour);
}

static void paint_matchup(Image *image, Matchup matchup) {
    float side = (float)image->width;
    Spot middle = share_of(image, 0.5F, 0.5F);
    switch (matchup) {
    case MATCHUP_NONE:
        break;
    case MATCHUP_EVEN:
        paint_disc(image, COLOUR_EDGE, COLOUR_TEXT);
        shape_ring(image, middle, side * 0.25F, side * 0.09F, COLOUR_RED_DARK);
        shape_circle(image, middle, side * 0.1F, COLOUR_RED_DARK);
        break;
    case MATCHUP_STRONG:
        paint_disc(image, COLOUR_EDGE, COLOUR_GOLD);
        paint_triangle(image, 0.19F, 0.69F, COLOUR_EDGE);
        break;
    case MATCHUP_WEAK:
        paint_disc(image, COLOUR_EDGE, COLOUR_BUTTON);
        paint_triangle(image, 0.81F, 0.31F, COLOUR_TEXT);
        break;
    case MATCHUP_NO_EFFECT:
        paint_disc(image, COLOUR_EDGE, TRACK_COLOUR);
        shape_ring(image, middle, side * 0.25F, side * 0.09F, COLOUR_TEXT);
        shape_line(image, share_of(image, 0.76F, 0.24F), share_of(image, 0.24F, 0.76F),
                   side * 0.09F, COLOUR_TEXT);
        break;
    }
}

static void paint_meter(Image *image, unsigned lit) {
    float half = (float)image->height / 2;
    float step = ((float)image->width - 2 * half) / (SQUAD_SIZE - 1);
    for (int slot = 0; slot < SQUAD_SIZE; slot++) {
        float x = half + (float)slot * step;
        const Spot corners[] = {{x, 0}, {x + half, half}, {x, 2 * half}, {x - half, half}};
        shape_polygon(image, corners, COUNT_OF(corners), 0, COLOUR_EDGE);
        shape_polygon(image, corners, COUNT_OF(corners), -fmaxf(0.9F, half / 5),
                      lit >> slot & 1 ? COLOUR_GOLD : COLOUR_BUTTON);
    }
}

static void paint_dashes(Image *image, Pixel colour) {
    enum { DASHES = 4 }; /* along each side */
    const float inset = 0.07F;
    const float period = (1 - 2 * inset) / DASHES;
    float width = fmaxf(1.4F, (float)image->width / 24);
    for (int i = 0; i < DIRECTION_COUNT * DASHES; i++) {
        int side = i / DASHES;
        float across = side / 2 ? 1 - inset : inset;
        float from = inset + period * ((float)(i % DASHES) + 0.25F);
        float to = from + period / 2;
        Spot start = side % 2 ? share_of(image, across, from) : share_of(image, from, across);
        Spot end = side % 2 ? share_of(image, across, to) : share_of(image, to, across);
        shape_line(image, start, end, width * 2, COLOUR_INK);
        shape_line(image, start, end, width, colour);
    }
}

Image badge_paint(Art *art, Fonts *fonts, const Badge *badge) {
    Image image = image_make(badge->rect.width, badge->rect.height);
    switch (badge->kind) {
    case BADGE_PLATE:
        paint_plate(&image, fonts, badge);
        break;
    case BADGE_ICON:
        paint_icon(&image, art, badge);
        break;
    case BADGE_PIP:
        paint_pip(&image, badge);
        break;
    case BADGE_SHAPED_PIP:
        paint_shaped_pip(&image, art, badge);
        break;
    case BADGE_FALLEN_PIP:
        paint_fallen_pip(&image);
        break;
    case BADGE_MATCHUP:
        paint_matchup(&image, (Matchup)badge->number);
        break;
    case BADGE_METER:
        paint_meter(&image, (unsigned)badge->number);
        break;
    case BADGE_DASHES:
        paint_dashes(&image, badge->colour);
        break;
    }
    return image;
}
