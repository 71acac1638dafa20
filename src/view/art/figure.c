#include "view/art/figure.h"

#include "base/clock.h"
#include "base/hash.h"
#include "board/scenario.h"
#include "paint/finish.h"
#include "ui/draw.h"

/* The shapes in which a figure is cached. */
typedef enum Crop { CROP_BODY, CROP_MEDALLION, CROP_PORTRAIT } Crop;

enum { DRAWN_SIZE_MAX = 2048 };

static const char stand_in_svg[] =
    "<svg width='128' height='128' viewBox='0 0 128 128'>"
    "<g stroke='#2a1c30' stroke-width='2.2' stroke-linejoin='round'>"
    "<path fill='#0000f3' d='M46 62H82Q98 92 98 120H30Q30 92 46 62Z'/>"
    "<path fill='#0000f2' d='M62 10Q94 22 94 52Q94 74 65 74Q36 74 36 52Q36 30 62 10Z'/>"
    "<ellipse fill='#2a1c30' cx='69' cy='51' rx='18' ry='15'/></g>"
    "<ellipse fill='#ffe27a' cx='63' cy='50' rx='3.5' ry='5'/>"
    "<ellipse fill='#ffe27a' cx='77' cy='50' rx='3.5' ry='5'/></svg>";
static const Drawing stand_in = {.svg = stand_in_svg, .face = {0.52F, 0.37F}, .face_radius = 0.25F};

const char *const attitude_folders[] = {"", "windup", "strike", "hurt", "cheer"};

bool team_is_drawn_as_foe(int team) {
    return team == TEAM_ENEMY || team == TEAM_RIVAL;
}

Figure figure_of_fighter(const Fighter *fighter, int team) {
    return (Figure){.art = fighter->art, .team = team, .faces_left = team_is_drawn_as_foe(team)};
}

Figure figure_of_boss(const Boss *boss, int team) {
    Figure figure = figure_of_fighter(&boss->body, team);
    figure.boss = true;
    return figure;
}

Figure figure_of_member(const Rules *rules, const Member *member, int team) {
    static const Fighter nobody = {.art = ""};
    Figure figure =
        figure_of_fighter(member->fighter == NONE ? &nobody : member_fighter(rules, member), team);
    figure.boss = member->boss;
    figure.dim = member->hp <= 0;
    return figure;
}

bool figure_of_id(const Rules *rules, const char *id, int team, Figure *out) {
    Id fighter = rules_find(rules, SECTION_FIGHTERS, id);
    Id boss = rules_find(rules, SECTION_BOSSES, id);
    if (fighter != NONE) {
        *out = figure_of_fighter(&rules->fighters[fighter], team);
    } else if (boss != NONE) {
        *out = figure_of_boss(&rules->bosses[boss], team);
    }
    return fighter != NONE || boss != NONE;
}

/* A boss may borrow a fighter's drawings, and a fighter a boss's. */
static const char *folder_of(Art *art, Figure figure) {
    const char *own = figure.boss ? "bosses" : "fighters";
    const char *other = figure.boss ? "fighters" : "bosses";
    return art_drawing(art, own, figure.art) ? own : other;
}

static const Drawing *standing_drawing(Art *art, Figure figure) {
    const Drawing *drawing = art_drawing(art, folder_of(art, figure), figure.art);
    return drawing ? drawing : &stand_in;
}

/* A drawing, and the side at which it shows its figure at the size wanted. */
typedef struct FigureFit {
    Drawing drawing;
    int side;
} FigureFit;

/* An attitude's drawing has the scale of the standing figure, but may have a larger canvas. */
static FigureFit fit_body(Art *art, Figure figure, int size) {
    const Drawing *standing = standing_drawing(art, figure);
    if (figure.attitude == ATTITUDE_STANDING || standing->side <= 0) {
        return (FigureFit){*standing, size};
    }
    char folder[32];
    text_format(folder, sizeof folder, "%s/%s", folder_of(art, figure),
                attitude_folders[figure.attitude]);
    const Drawing *attitude = art_drawing(art, folder, figure.art);
    /* A figure that a mod has redrawn must not turn back into the game's when it moves. */
    if (!attitude || attitude->layer < standing->layer) {
        return (FigureFit){*standing, size};
    }
    Drawing pose = drawing_as_pose(attitude, standing);
    return (FigureFit){pose, (int)((float)size * clamp_float(pose.side / standing->side, 1, 2))};
}

static Image rasterise(FigureFit fitting, Figure figure, int size) {
    Image image = drawing_paint(&fitting.drawing, fitting.side, figure.team);
    if (!image.pixels) {
        image = drawing_paint(&stand_in, fitting.side, figure.team);
    }
    if (figure.faces_left) {
        image_mirror(&image);
    }
    finish_shade(&image, max_int(1, size * (figure.boss ? 25 : 45) / 1000));
    return image;
}

static float ink_width(int size) {
    return clamp_float(0.75F + (float)size / 155, 1, 4);
}

static float halo_width(int size) {
    return clamp_float((float)size / 32, 1.5F, 5);
}

static int margin_of(int size) {
    return (int)(ink_width(size) + halo_width(size)) + 2;
}

Rect figure_bounds(Art *art, Figure figure, Rect body) {
    int side = fit_body(art, figure, body.width).side;
    int excess = side - body.width;
    int margin = margin_of(body.width);
    return rect_inset((Rect){body.x - excess / 2, body.y - excess * 15 / 16, side, side}, -margin,
                      -margin);
}

static void apply_tints(Image *image, Figure figure) {
    if (figure.dim) {
        finish_dim(image);
    }
    if (figure.flash) {
        finish_tint(image, figure.flash);
    }
}

Image figure_paint(Art *art, Figure figure, int size) {
    int margin = margin_of(size);
    FigureFit fitting = fit_body(art, figure, size);
    Image body = rasterise(fitting, figure, size);
    /* With no cloth in the team's colours, a rim in them tells whose it is. */
    if (fitting.drawing.lacks_marks) {
        finish_outline(&body, ink_width(size) * 1.3F, team_colour(figure.team, SHADE_MIDDLE));
    }
    Image image =
        image_crop(&body, -margin, -margin, body.width + 2 * margin, body.height + 2 * margin);
    image_free(&body);
    finish_outline(&image, ink_width(size), INK);
    apply_tints(&image, figure);
    if (figure.selected) {
        finish_outline(&image, halo_width(size), 0xffffffff);
    }
    return image;
}

static void paint_likeness(Image *image, const Drawing *portrait, Figure figure) {
    Image likeness = drawing_paint_covering(portrait, image->width, image->height, figure.team);
    if (figure.faces_left) {
        image_mirror(&likeness);
    }
    image_draw(image, &likeness, 0, 0, 255);
    image_free(&likeness);
}

/* Draws the figure's own portrait, or else the figure with its head at that radius and centre. */
static void paint_head(Image *image, Art *art, Figure figure, Spot centre, float radius) {
    const Drawing *drawing = standing_drawing(art, figure);
    const Drawing *portrait = art_drawing(art, "portraits", figure.art);
    if (portrait && portrait->layer >= drawing->layer) {
        paint_likeness(image, portrait, figure);
        return;
    }
    int size = clamp_int((int)(radius / drawing->face_radius), 1, DRAWN_SIZE_MAX);
    Image body = rasterise((FigureFit){*drawing, size}, figure, size);
    float across = figure.faces_left ? 1 - drawing->face.x : drawing->face.x;
    Image head = image_crop(&body, (int)lroundf(across * (float)size - centre.x),
                            (int)lroundf(drawing->face.y * (float)size - centre.y), image->width,
                            image->height);
    finish_outline(&head, ink_width(size) * 0.7F, INK);
    image_draw(image, &head, 0, 0, 255);
    image_free(&head);
    image_free(&body);
}

/* The medallion's outline, drawn `inset` pixels in from the image's edge. */
static void paint_badge(Image *image, int team, float inset, Pixel colour) {
    enum { CORNERS = 6 };
    static const Spot hexagon[CORNERS] = {{0, -1}, {0.93F, -0.52F}, {0.93F, 0.52F},
                                          {0, 1},  {-0.93F, 0.52F}, {-0.93F, -0.52F}};
    float half = (float)image->width / 2;
    if (!team_is_drawn_as_foe(team)) {
        shape_circle(image, (Spot){half, half}, half - inset, colour);
        return;
    }
    Spot points[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        points[i] = (Spot){half + hexagon[i].x * half, half + hexagon[i].y * half};
    }
    shape_polygon(image, points, CORNERS, -inset, colour);
}

static Image paint_medallion(Art *art, Figure figure, int size) {
    float half = (float)size / 2;
    float edge = clamp_float((float)size / 26, 1, 3);
    float rim = edge + clamp_float((float)size / 17, 1.2F, 5);
    Image face = image_make(size, size);
    image_fill(&face, pixel_mix(team_colour(figure.team, SHADE_LIGHT), 0xffffff, 70));
    /* The smaller it is, the more of it the face must fill to be told from others. */
    paint_head(&face, art, figure, (Spot){half, half}, (half - rim) * (size < 32 ? 1.08F : 0.92F));
    Image mask = image_make(size, size);
    paint_badge(&mask, figure.team, rim, 0xffffffff);
    finish_mask(&face, &mask);
    Image image = image_make(size, size);
    paint_badge(&image, figure.team, 0, INK);
    paint_badge(&image, figure.team, edge,
                figure.selected ? COLOUR_GOLD : team_colour(figure.team, SHADE_MIDDLE));
    image_draw(&image, &face, 0, 0, 255);
    apply_tints(&image, figure);
    image_free(&mask);
    image_free(&face);
    return image;
}

static Image paint_portrait(Art *art, Figure figure, int width, int height) {
    float side = (float)min_int(width, height);
    Spot centre = {(float)width / 2, (float)height * 0.46F};
    Image image = image_make(width, height);
    image_fill(&image, team_colour(figure.team, SHADE_DARK));
    shape_glow(&image, centre, side * 0.8F, side * 0.8F, team_colour(figure.team, SHADE_MIDDLE));
    paint_head(&image, art, figure, centre, side * 0.31F);
    apply_tints(&image, figure);
    Image mask = image_make(width, height);
    shape_box(&mask, (Spot){0, 0}, (float)width, (float)height, side / 14, 0xffffffff);
    finish_mask(&image, &mask);
    image_free(&mask);
    return image;
}

static uint64_t key_of(Figure figure, Crop crop, int width, int height) {
    int flags = figure.boss | figure.faces_left << 1 | figure.dim << 2 | figure.selected << 3;
    flags |= crop == CROP_BODY ? (int)figure.attitude << 4 : 0;
    uint64_t key = hash_text(hash_text(crop, "figure"), figure.art);
    key = hash_mix(hash_mix(key, (uint64_t)flags << 32 | figure.flash), (uint64_t)figure.team);
    return hash_mix(key, (uint64_t)width << 32 | (uint64_t)height);
}

static const Texture *texture_of(Canvas *canvas, Art *art, Figure figure, Crop crop, int width,
                                 int height) {
    if (width <= 0 || height <= 0) {
        return NULL;
    }
    uint64_t key = key_of(figure, crop, width, height);
    const Texture *texture = canvas_find(canvas, key);
    if (!texture) {
        Image image = crop == CROP_BODY        ? figure_paint(art, figure, width)
                      : crop == CROP_MEDALLION ? paint_medallion(art, figure, width)
                                               : paint_portrait(art, figure, width, height);
        texture = canvas_adopt(canvas, key, image);
    }
    return texture;
}

const Texture *figure_texture(Canvas *canvas, Art *art, Figure figure, int size) {
    return texture_of(canvas, art, figure, CROP_BODY, size, size);
}

void figure_draw_stretched(Canvas *canvas, Art *art, Figure figure, int size, Rect body) {
    canvas_blit(canvas, figure_texture(canvas, art, figure, size), figure_bounds(art, figure, body),
                (Blit){0});
}

const Texture *figure_medallion_texture(Canvas *canvas, Art *art, Figure figure, int size) {
    return texture_of(canvas, art, figure, CROP_MEDALLION, size, size);
}

const Texture *figure_texture_soon(Ui *ui, Art *art, Figure figure, int size, bool medallion) {
    const double seconds_a_frame = 0.002;
    Canvas *canvas = ui_canvas(ui);
    Crop crop = medallion ? CROP_MEDALLION : CROP_BODY;
    FigureBudget *budget = art_figure_budget(art);
    int *last_size = &budget->sizes[key_of(figure, crop, 0, 0) % RECENT_FIGURES];
    const Texture *texture = canvas_find(canvas, key_of(figure, crop, size, size));
    if (budget->frame != ui_time(ui)) {
        budget->frame = ui_time(ui);
        budget->seconds = 0;
        budget->behind = false;
    }
    if (!texture && budget->seconds > seconds_a_frame) {
        const Texture *stale = canvas_find(canvas, key_of(figure, crop, *last_size, *last_size));
        if (stale || budget->behind) {
            budget->behind = true;
            ui_animate(ui);
            return stale;
        }
    }
    if (!texture) {
        double start = clock_seconds();
        texture = texture_of(canvas, art, figure, crop, size, size);
        budget->seconds += clock_seconds() - start;
    }
    *last_size = size;
    return texture;
}

bool figure_prepare(Ui *ui, Art *art, int side, Figure figure, bool medallion) {
    Crop crop = medallion ? CROP_MEDALLION : CROP_BODY;
    int size = ui_px(ui, side);
    return !canvas_find(ui_canvas(ui), key_of(figure, crop, size, size)) &&
           texture_of(ui_canvas(ui), art, figure, crop, size, size);
}

/* From the rectangle's size alone, so that one picture serves wherever it is drawn. */
static int size_within(const Ui *ui, Rect rect) {
    return ui_px(ui, min_int(rect.width, rect.height));
}

void figure_draw(Ui *ui, Art *art, Rect rect, Figure figure) {
    Rect pixels = ui_to_pixels(ui, rect);
    int size = size_within(ui, rect);
    Rect body = {pixels.x + (pixels.width - size) / 2, rect_bottom(pixels) - size, size, size};
    figure_draw_stretched(ui_canvas(ui), art, figure, size, body);
}

void figure_draw_shadow(Ui *ui, Rect rect) {
    int size = min_int(rect.width, rect.height);
    int width = size / 16 * 10;
    ui_svg(ui,
           (Rect){rect_centre(rect).x - width / 2, rect_bottom(rect) - size / 16 - width / 10,
                  width, width / 5},
           "<svg viewBox='0 0 100 20'><ellipse cx='50' cy='10' rx='49' ry='9' fill='#2a1c50' "
           "fill-opacity='.35'/></svg>");
}

void figure_draw_portrait(Ui *ui, Art *art, Rect rect, Figure figure) {
    Rect pixels = ui_to_pixels(ui, rect);
    canvas_draw(ui_canvas(ui),
                texture_of(ui_canvas(ui), art, figure, CROP_PORTRAIT, pixels.width, pixels.height),
                pixels.x, pixels.y);
}

void figure_draw_medallion(Ui *ui, Art *art, Rect rect, Figure figure) {
    Rect pixels = ui_to_pixels(ui, rect);
    int size = size_within(ui, rect);
    canvas_draw(ui_canvas(ui), figure_medallion_texture(ui_canvas(ui), art, figure, size),
                pixels.x + (pixels.width - size) / 2, pixels.y + (pixels.height - size) / 2);
}
