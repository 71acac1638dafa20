#include "view/art/drawing.h"

#include <string.h>

#include "base/file.h"
#include "board/team.h"
#include "platform/picture.h"
#include "platform/svg_limits.h"
#include "ui/theme.h"

enum {
    SVG_MIB_MAX = 2,
    BITMAP_SIDE_MAX = 768,
    TRIAL_SIDE = 64,
    FIGHTER_SIDE = 128,
    BOSS_SIDE = 256
};

Pixel team_colour(int team, Shade shade) {
    static const Pixel ramps[][SHADE_COUNT] = {
        [TEAM_PLAYER] = {COLOUR_BLUE_LIGHT, COLOUR_BLUE, COLOUR_BLUE_DARK},
        [TEAM_ENEMY] = {COLOUR_RED_LIGHT, COLOUR_RED, COLOUR_RED_DARK},
        [TEAM_ALLY] = {0xffa4f0b4, 0xff22b070, 0xff146c4c},
        [TEAM_RIVAL] = {0xffffe890, 0xffe8b020, 0xff946410},
    };
    KIND_CHECK(ramps, TEAMS_MAX);
    static const Pixel nobodys[SHADE_COUNT] = {0xffd8a8f0, 0xff8e58c0, 0xff5c3488};
    return (team == NONE ? nobodys : ramps[team])[shade];
}

/* Reads the numbers of the first attribute that starts with `opening`; false if any is missing. */
static bool read_numbers(const char *svg, const char *opening, float *numbers, int count) {
    const char *text = strstr(svg, opening);
    if (!text) {
        return false;
    }
    text += strlen(opening);
    for (int i = 0; i < count; i++) {
        char *end = NULL;
        text += strspn(text, "\"' ,");
        numbers[i] = strtof(text, &end);
        if (end == text || !isfinite(numbers[i])) {
            return false;
        }
        text = end;
    }
    return true;
}

static void measure_svg(Drawing *drawing) {
    drawing->face = (Spot){0.52F, 0.34F};
    drawing->face_radius = 0.24F;
    float box[4];
    float face[3];
    if (!read_numbers(drawing->svg, "viewBox=", box, 4) || box[2] <= 0) {
        return;
    }
    drawing->side = box[2];
    if (read_numbers(drawing->svg, "data-face=", face, 3)) {
        drawing->face = (Spot){clamp_float((face[0] - box[0]) / box[2], 0, 1),
                               clamp_float((face[1] - box[1]) / box[2], 0, 1)};
        drawing->face_radius = clamp_float(face[2] / box[2], 0.1F, 0.5F);
    }
}

/* The SVG library skips what it does not know without a word. */
static bool try_svg(const char *svg, Error *fault) {
    static const char *const undrawn[] = {"<image", "<text", "<use"};
    Image trial;
    if (!picture_from_svg(svg, TRIAL_SIDE, TRIAL_SIDE, &trial, fault)) {
        return false;
    }
    bool is_blank = sprite_ink(&trial).width == 0;
    image_free(&trial);
    for (int i = 0; i < COUNT_OF(undrawn); i++) {
        if (strstr(svg, undrawn[i])) {
            error_set(fault, "its <{tag}> cannot be drawn; convert it to paths, or export a PNG",
                      TEXT_ARG("tag", undrawn[i] + 1));
            return !is_blank;
        }
    }
    return !is_blank || error_set(fault, "the picture is blank");
}

static bool read_svg(Drawing *drawing, const char *path, bool trusted, Error *fault) {
    Buffer text = {0};
    if (!file_read_text(path, SVG_MIB_MAX, &text, fault)) {
        return false;
    }
    drawing->svg = memory_copy_text(buffer_text(&text));
    buffer_free(&text);
    measure_svg(drawing);
    bool can_be_drawn = svg_check_limits(drawing->svg, SVG_FITTED, fault) &&
                        (trusted || try_svg(drawing->svg, fault));
    if (fault->text[0]) {
        error_prefix_text(fault, path);
    }
    return can_be_drawn;
}

/* As the bundled figures stand: the feet at 15/16 of the height, and room for the outline. */
static void frame_figure(Drawing *drawing, InkBox ink) {
    int side = max_int(ink.height * 16 / 14, ink.width * 16 / 15) + 1;
    drawing->frame =
        (Rect){ink.x + (ink.width - side) / 2, ink.y + ink.height - side * 15 / 16, side, side};
    /* A bitmap does not say where its face is, so take the middle of its upper part. */
    int head = ink.height * 3 / 5;
    float across = sprite_middle(&drawing->bitmap, ink.y, head) - (float)drawing->frame.x;
    float down = (float)(ink.y - drawing->frame.y) + (float)head * 0.55F;
    drawing->face = (Spot){across / (float)side, down / (float)side};
    drawing->face_radius = clamp_float((float)head * 0.55F / (float)side, 0.2F, 0.5F);
}

static bool read_bitmap(Drawing *drawing, const char *path, DrawingUse use, Error *fault) {
    Image *bitmap = &drawing->bitmap;
    if (!picture_load(path, bitmap, fault)) {
        return false;
    }
    sprite_bring_to_size(bitmap, BITMAP_SIDE_MAX);
    if (use != DRAWING_WHOLE) {
        sprite_clear_background(bitmap);
    }
    InkBox ink = sprite_ink(bitmap);
    if (ink.width == 0) {
        error_set(fault, "the picture is blank");
        return error_prefix_text(fault, path);
    }
    int side = max_int(bitmap->width, bitmap->height);
    drawing->frame = (Rect){(bitmap->width - side) / 2, bitmap->height - side, side, side};
    drawing->side = use == DRAWING_BOSS ? BOSS_SIDE : FIGHTER_SIDE;
    drawing->lacks_marks = !sprite_has_team_marks(bitmap);
    if (use != DRAWING_WHOLE) {
        frame_figure(drawing, ink);
    }
    return true;
}

Drawing *drawing_read(const char *path, DrawingUse use, bool trusted, Error *fault) {
    *fault = (Error){0};
    Drawing *drawing = memory_alloc(1, sizeof *drawing);
    if (text_ends_with(path, ".svg") ? read_svg(drawing, path, trusted, fault)
                                     : read_bitmap(drawing, path, use, fault)) {
        return drawing;
    }
    drawing_free(drawing);
    return NULL;
}

void drawing_free(Drawing *drawing) {
    if (drawing) {
        free((char *)drawing->svg);
        image_free(&drawing->bitmap);
        free(drawing);
    }
}

Drawing drawing_as_pose(const Drawing *pose, const Drawing *standing) {
    Drawing framed = *pose;
    if (pose->svg) {
        return framed;
    }
    framed.side = standing->side;
    /* Bitmaps of one size are frames of one animation. Half as much room again lets a blow reach
     * beyond the standing figure. */
    if (pose->bitmap.width == standing->bitmap.width &&
        pose->bitmap.height == standing->bitmap.height) {
        Rect frame = standing->frame;
        int excess = frame.width / 2;
        framed.frame = (Rect){frame.x - excess / 2, frame.y - excess * 15 / 16,
                              frame.width + excess, frame.width + excess};
        framed.side *= 1.5F;
    }
    return framed;
}

static void apply_team_colours(char *svg, int team) {
    static const char marker[] = "#0000";
    for (char *at = strstr(svg, marker); at; at = strstr(at + 1, marker)) {
        const char *rest = at + sizeof marker - 1;
        if ((rest[0] == 'f' || rest[0] == 'F') && rest[1] >= '1' && rest[1] < '1' + SHADE_COUNT) {
            char colour[sizeof "#rrggbb"];
            text_format(colour, sizeof colour, "#%06x",
                        team_colour(team, rest[1] - '1') & 0xffffffU);
            memcpy(at, colour, sizeof colour - 1);
        }
    }
}

/* As large as fits, with its shape kept. */
static Image paint_svg(const Drawing *drawing, int width, int height, int team) {
    char *svg = memory_copy_text(drawing->svg);
    apply_team_colours(svg, team);
    Image drawn;
    Error reported_when_read;
    picture_from_svg(svg, width, height, &drawn, &reported_when_read);
    free(svg);
    return drawn;
}

static Image paint_bitmap(const Drawing *drawing, Rect part, int width, int height, int team) {
    Image cropped = image_crop(&drawing->bitmap, part.x, part.y, part.width, part.height);
    if (!drawing->lacks_marks) {
        sprite_apply_team(&cropped, (const Pixel[]){team_colour(team, SHADE_LIGHT),
                                                    team_colour(team, SHADE_MIDDLE),
                                                    team_colour(team, SHADE_DARK)});
    }
    Image resized = image_resize(&cropped, width, height);
    image_free(&cropped);
    return resized;
}

Image drawing_paint(const Drawing *drawing, int size, int team) {
    if (!drawing) {
        return (Image){0};
    }
    if (!drawing->svg) {
        return paint_bitmap(drawing, drawing->frame, size, size, team);
    }
    Image drawn = paint_svg(drawing, size, size, team);
    if (!drawn.pixels) {
        return drawn;
    }
    Image square = image_crop(&drawn, (drawn.width - size) / 2, drawn.height - size, size, size);
    image_free(&drawn);
    return square;
}

/* The largest part of that shape. It lies high in a tall picture, where a face would be. */
static Rect part_shaped(const Image *image, int width, int height) {
    int across = clamp_int(image->height * width / height, 1, max_int(image->width, 1));
    int down = clamp_int(image->width * height / width, 1, max_int(image->height, 1));
    return (Rect){(image->width - across) / 2, (image->height - down) / 4, across, down};
}

Image drawing_paint_covering(const Drawing *drawing, int width, int height, int team) {
    Drawing flat = *drawing;
    if (drawing->svg) {
        int side = 2 * max_int(width, height);
        flat = (Drawing){.bitmap = paint_svg(drawing, side, side, team), .lacks_marks = true};
    }
    Image image =
        paint_bitmap(&flat, part_shaped(&flat.bitmap, width, height), width, height, team);
    if (drawing->svg) {
        image_free(&flat.bitmap);
    }
    return image;
}
