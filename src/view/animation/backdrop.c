#include "view/animation/backdrop.h"

#include "base/hash.h"
#include "base/memory.h"
#include "paint/finish.h"
#include "paint/noise.h"
#include "ui/theme.h"
#include "view/animation/close_up.h"

/* In a close-up's tiles. Each side stands on an oval of its ground, seen at a slant. */
#define HORIZON 0.42F
#define OVAL_OFFSET 1.92F /* of its middle from the scene's */
#define OVAL_WIDTH 3.55F
#define OVAL_HEIGHT 0.98F
#define GROUND_TILE 1.25F /* the width of one of the map's tiles */
#define SLANT 0.55F

/* Where the oval's middle is in its picture, which has room for the tallest prop. */
#define GROUND_ANCHOR ((Spot){2.2F, 2.6F})

#define GLOW 0xffffd0a0U
#define DUSK 0xffa878b8U
#define NIGHT 0xff38449cU

/* Ground is painted with tiles of at most this many pixels, and enlarged, to bound the time. */
enum { GROUND_TILE_MAX = 160 };

typedef struct Painter {
    Image image;
    Point ground; /* between the two leads */
    float tile;
    Art *art;
    const Setting *setting;
} Painter;

static int row_of(const Painter *painter, float y) {
    return painter->ground.y + (int)((y - CLOSE_UP_GROUND) * painter->tile);
}

static Pixel blend(Pixel from, Pixel to, float share) {
    return pixel_with_alpha(pixel_mix(from, to, (int)(256 * clamp_float(share, 0, 1))), 255);
}

static Pixel haze_of(const Setting *setting) {
    return blend(setting_look(setting, "plain")->colour, GLOW, 0.8F);
}

static void paint_sky_and_plain(Painter *painter) {
    Image *image = &painter->image;
    Pixel plain = setting_look(painter->setting, "plain")->colour;
    Pixel haze = haze_of(painter->setting);
    Pixel zenith = blend(painter->setting->backdrop, NIGHT, 0.6F);
    Pixel dusk = blend(painter->setting->backdrop, DUSK, 0.85F);
    Pixel far = blend(blend(plain, haze, 0.3F), NIGHT, 0.25F);
    int horizon = row_of(painter, HORIZON);
    for (int y = 0; y < image->height; y++) {
        float down = (float)(y - horizon) / painter->tile;
        Pixel colour = down < -1.2F ? blend(dusk, zenith, -1.2F - down)
                       : down < 0   ? blend(haze, dusk, (-down - 0.35F) / 0.85F)
                                    : blend(far, blend(plain, 0xff181838, 0.72F), down / 1.5F);
        image_fill(&(Image){image_row(image, y), image->width, 1}, colour);
    }
}

/* A range of hills on the horizon, up to `height` tiles high and with peaks `spacing` apart. */
static void paint_ridge(Painter *painter, float height, float spacing, Pixel colour) {
    Image *image = &painter->image;
    int horizon = min_int(row_of(painter, HORIZON), image->height);
    for (int x = 0; x < image->width; x++) {
        float along = (float)(x - painter->ground.x) / (painter->tile * spacing);
        float peak = 0.62F + 0.3F * noise_smooth(along, 0, colour) +
                     0.08F * noise_smooth(along * 3.3F, 5, 1);
        float top = (float)horizon - peak * height * painter->tile;
        for (int y = max_int((int)top, 0); y < horizon; y++) {
            Pixel *pixel = &image_row(image, y)[x];
            *pixel = shape_blend(*pixel, colour, fminf((float)y + 1 - top, 1));
        }
    }
}

/* Leaves what lies flat, so that nothing stands where the fighters do. */
static void flatten(Setting *setting) {
    setting->grid = 0;
    for (Look *look = setting->looks; look < setting->looks + setting->look_count; look++) {
        look->structure = look->structure == STRUCTURE_BRIDGE ? look->structure : STRUCTURE_NONE;
        for (int i = 0; i < look->scatter_count; i++) {
            look->scatters[i].chance *= look->scatters[i].kind != SCATTER_PROP;
        }
    }
}

/* A field of one terrain, from above. A bridge runs across the middle of a river. */
static Image paint_field(const Painter *painter, const char *look) {
    enum { SIDE = 9, MIDDLE = SIDE / 2, SUBJECT = 0, RIVER = 1 };
    Setting *flat = memory_alloc(1, sizeof *flat);
    *flat = *painter->setting;
    flatten(flat);
    uint8_t tiles[SIDE * SIDE] = {SUBJECT};
    Land land = {.setting = flat,
                 .tiles = tiles,
                 .width = SIDE,
                 .height = SIDE,
                 .looks = {setting_look(flat, look), setting_look(flat, "water")}};
    bool is_bridge = land.looks[SUBJECT]->structure == STRUCTURE_BRIDGE;
    for (int i = 0; is_bridge && i < SIDE * SIDE; i++) {
        tiles[i] = i / SIDE == MIDDLE ? SUBJECT : RIVER;
    }
    int tile = clamp_int((int)(GROUND_TILE * painter->tile), 1, GROUND_TILE_MAX);
    int width = (int)(OVAL_WIDTH / GROUND_TILE * (float)tile);
    int height = (int)(OVAL_HEIGHT / GROUND_TILE / SLANT * (float)tile);
    Patch patch = {image_make(width, height), (SIDE * tile - width) / 2, (SIDE * tile - height) / 2,
                   tile};
    terrain_paint(&patch, &land, art_props(painter->art, painter->setting), NULL);
    free(flat);
    return patch.image;
}

static void paint_oval(Painter *painter, const Look *look, Spot centre) {
    float across = OVAL_WIDTH * painter->tile / 2;
    float down = OVAL_HEIGHT * painter->tile / 2;
    float rim = painter->tile / 40;
    shape_ellipse(&painter->image, (Spot){centre.x, centre.y + 2.5F * rim}, across + rim,
                  down + rim, blend(look->colour, COLOUR_EDGE, 0.7F));
    Image field = paint_field(painter, look->id);
    Image oval = image_resize(&field, (int)(2 * across), (int)(2 * down));
    Image mask = image_make(oval.width, oval.height);
    shape_ellipse(&mask, (Spot){across, down}, across - 1, down - 1, UINT32_MAX);
    finish_mask(&oval, &mask);
    image_draw(&painter->image, &oval, (int)(centre.x - across), (int)(centre.y - down), 255);
    image_free(&mask);
    image_free(&oval);
    image_free(&field);
}

/* The terrain's trees, houses or reeds, along the far edge of its oval. */
static void paint_props(Painter *painter, const Look *look, Spot centre) {
    enum { PROPS_MAX = 5, VARIANTS = 2 };
    PropSource props = art_props(painter->art, painter->setting);
    for (const Scatter *scatter = look->scatters; scatter < look->scatters + look->scatter_count;
         scatter++) {
        int size = (int)(scatter->size / TILE_UNITS * 1.6F * painter->tile);
        int count = scatter->spot_count > 1 ? PROPS_MAX : 2;
        bool is_usual =
            scatter->kind == SCATTER_PROP && scatter->art_count > 0 && scatter->chance > 25;
        for (int i = 0; is_usual && i < count; i++) {
            float across = ((float)i + 0.5F) / (float)count * 1.8F - 0.9F;
            float back = sqrtf(1 - across * across) * 0.72F;
            int art = scatter->arts[i % VARIANTS * (scatter->art_count / VARIANTS)];
            const Image *prop = props.find(props.context, art, size, pixel_with_alpha(NIGHT, 72));
            if (prop) {
                image_draw(
                    &painter->image, prop,
                    (int)(centre.x + across * OVAL_WIDTH * painter->tile / 2) - size / 2,
                    (int)(centre.y - back * OVAL_HEIGHT * painter->tile / 2) - size * 15 / 16, 255);
            }
        }
    }
}

static uint64_t key_of(const Painter *painter, const char *what) {
    return hash_text(
        hash_text(hash_text((uint64_t)painter->tile, "backdrop"), painter->setting->id), what);
}

const Texture *backdrop_sky(Canvas *canvas, Art *art, const Camera *camera, const char *setting) {
    Rect view = camera->viewport;
    Point ground = camera_point(camera, (Spot){CLOSE_UP_MIDDLE, CLOSE_UP_GROUND});
    Painter painter = {.ground = {ground.x - view.x, ground.y - view.y},
                       .tile = (float)camera->tile,
                       .setting = art_setting(art, setting)};
    uint64_t key =
        hash_mix(key_of(&painter, "sky"), (uint64_t)view.width << 32 | (uint64_t)view.height);
    const Texture *texture = canvas_find(canvas, key);
    if (texture) {
        return texture;
    }
    Pixel rock = blend(setting_look(painter.setting, "mountain")->colour, NIGHT, 0.45F);
    Pixel woods = blend(setting_look(painter.setting, "forest")->colour, NIGHT, 0.45F);
    painter.image = image_make(view.width, view.height);
    paint_sky_and_plain(&painter);
    paint_ridge(&painter, 1.0F, 0.9F, blend(rock, DUSK, 0.45F));
    paint_ridge(&painter, 0.45F, 1.3F, blend(woods, haze_of(painter.setting), 0.12F));
    return canvas_adopt(canvas, key, painter.image);
}

const Texture *backdrop_ground(Canvas *canvas, Art *art, const Camera *camera, const char *setting,
                               const char *look) {
    Painter painter = {
        .tile = (float)camera->tile, .art = art, .setting = art_setting(art, setting)};
    uint64_t key = key_of(&painter, look);
    const Texture *texture = canvas_find(canvas, key);
    if (texture) {
        return texture;
    }
    Spot centre = {GROUND_ANCHOR.x * painter.tile, GROUND_ANCHOR.y * painter.tile};
    painter.image =
        image_make((int)(2 * centre.x), (int)(centre.y + OVAL_HEIGHT * 0.65F * painter.tile));
    paint_oval(&painter, setting_look(painter.setting, look), centre);
    paint_props(&painter, setting_look(painter.setting, look), centre);
    return canvas_adopt(canvas, key, painter.image);
}

Point backdrop_ground_place(const Camera *camera, int side) {
    return camera_point(
        camera, (Spot){CLOSE_UP_MIDDLE + (side ? OVAL_OFFSET : -OVAL_OFFSET) - GROUND_ANCHOR.x,
                       CLOSE_UP_GROUND - 0.06F - GROUND_ANCHOR.y});
}
