#include "view/map/ambience.h"

#include "paint/noise.h"
#include "view/art/particle.h"

/* With tiles smaller than this, the animations would be too small to see and too many to draw. */
enum { TILE_LEAST = 32 };

typedef struct AnimatedTile {
    Canvas *canvas;
    Tile tile;
    Rect rect;
    double time;
} AnimatedTile;

/* A glint, bubble or spark. It comes and goes, at a new place in the tile each time. */
typedef struct Fleck {
    Spot at;
    float progress; /* from 0 to 1, and over 1 in the pause before the next */
} Fleck;

static Spot spot_in(Rect rect, float x, float y) {
    return (Spot){(float)rect.x + x * (float)rect.width, (float)rect.y + y * (float)rect.height};
}

static Fleck fleck_of(const AnimatedTile *animated, double period, double share_present) {
    int x = animated->tile.x;
    int y = animated->tile.y;
    double rounds = animated->time / period + noise_signed(x, y, 0) + 1;
    uint32_t round = (uint32_t)rounds;
    return (Fleck){spot_in(animated->rect, 0.5F + noise_signed(x, y, 2 * round + 1) * 0.2F,
                           0.6F + noise_signed(x, y, 2 * round + 2) * 0.2F),
                   (float)((rounds - round) / share_present)};
}

static void draw_glint(const AnimatedTile *animated) {
    Fleck fleck = fleck_of(animated, 4.2, 0.4);
    if (fleck.progress < 1) {
        float tile = (float)animated->rect.width;
        float swell = sinf(fleck.progress * (float)M_PI);
        Particle wavelet = {PARTICLE_WAVELET, 0xe0f0fffc, 0};
        fleck.at.x += (fleck.progress - 0.5F) * tile * 0.12F;
        particle_draw(animated->canvas, wavelet, fleck.at, tile * 0.26F * swell, 0, 1);
        particle_draw(animated->canvas, wavelet,
                      (Spot){fleck.at.x + tile * 0.1F, fleck.at.y + tile * 0.07F},
                      tile * 0.13F * swell, 0, 1);
    }
}

static void draw_bubble(const AnimatedTile *animated) {
    const float bursts_at = 0.7F;
    Fleck fleck = fleck_of(animated, 3.4, 0.45);
    float tile = (float)animated->rect.width;
    if (fleck.progress < bursts_at) {
        particle_draw(animated->canvas, (Particle){PARTICLE_PUFF, 0xffffb030, 0xfffff0a0}, fleck.at,
                      tile * 0.26F * fleck.progress, 0, 1);
    } else if (fleck.progress < 1) {
        particle_draw(animated->canvas, (Particle){PARTICLE_RING, 0xfffff0a0, 0}, fleck.at,
                      tile * 0.4F * fleck.progress, 0, 1);
    }
}

static void draw_flame(const AnimatedTile *animated) {
    float tile = (float)animated->rect.width;
    int flicker = (int)fmod(animated->time * 8, 1 << 20);
    float height = 0.46F + noise_signed(animated->tile.x, flicker, 0) * 0.05F;
    particle_draw(animated->canvas, (Particle){PARTICLE_FLAME, 0xffff8630, 0xffffe880},
                  spot_in(animated->rect, 0.5F, 0.44F - height * 0.4F), tile * height,
                  noise_signed(animated->tile.y, flicker, 1) * 13, 1);
    Fleck spark = fleck_of(animated, 1.3, 1);
    spark.at.y = (float)animated->rect.y + tile * (0.1F - spark.progress * 0.45F);
    particle_draw(animated->canvas, (Particle){PARTICLE_PUFF, 0xffffc850, 0}, spark.at,
                  tile * 0.08F * (1.2F - spark.progress), 0, 1);
}

/* The tile's own drawing has the still flames. These tongues lick up in front of them. */
static void draw_blaze(const AnimatedTile *animated) {
    static const struct {
        Spot foot;
        float height;
    } tongues[] = {{{0.5F, 0.8F}, 0.66F}, {{0.24F, 0.88F}, 0.4F}, {{0.77F, 0.9F}, 0.44F}};
    float tile = (float)animated->rect.width;
    int flicker = (int)fmod(animated->time * 8, 1 << 20);
    for (int i = 0; i < COUNT_OF(tongues); i++) {
        uint32_t seed = noise_hash(animated->tile.x, animated->tile.y, (uint32_t)i);
        float height = tongues[i].height * (1 + noise_signed(flicker, 0, seed) * 0.16F);
        particle_draw(animated->canvas, (Particle){PARTICLE_FLAME, 0xffff9a2c, 0xfffff0a0},
                      spot_in(animated->rect, tongues[i].foot.x, tongues[i].foot.y - height * 0.4F),
                      tile * height, noise_signed(flicker, 1, seed) * 12, 1);
    }
    Fleck spark = fleck_of(animated, 1.1, 1);
    spark.at.y = (float)animated->rect.y + tile * (0.3F - spark.progress * 0.5F);
    particle_draw(animated->canvas, (Particle){PARTICLE_PUFF, 0xffffd860, 0}, spark.at,
                  tile * 0.1F * (1.2F - spark.progress), 0, 1);
}

static void draw_smoke(const AnimatedTile *animated) {
    Fleck fleck = fleck_of(animated, 5, 0.5);
    if (fleck.progress < 1) {
        float tile = (float)animated->rect.width;
        fleck.at.x += sinf(fleck.progress * 5) * tile * 0.04F;
        fleck.at.y -= fleck.progress * tile * 0.45F;
        particle_draw(animated->canvas, (Particle){PARTICLE_PUFF, 0xffb8b0bc, 0xffdcd6dc}, fleck.at,
                      tile * (0.08F + fleck.progress * 0.16F), 0, 0.8F * (1 - fleck.progress));
    }
}

static void draw_twinkle(const AnimatedTile *animated) {
    Fleck fleck = fleck_of(animated, 3.6, 0.25);
    if (fleck.progress < 1) {
        float swell = sinf(fleck.progress * (float)M_PI);
        particle_draw(animated->canvas, (Particle){PARTICLE_STAR, 0xffd8f8ff, 0xffffffff}, fleck.at,
                      (float)animated->rect.width * 0.26F * swell, 0, 1);
    }
}

static void draw_well(const AnimatedTile *animated) {
    float tile = (float)animated->rect.width;
    Fleck ring = fleck_of(animated, 1.8, 1);
    particle_draw(animated->canvas, (Particle){PARTICLE_RING, 0xfff0fffa, 0},
                  spot_in(animated->rect, 0.5F, 0.6F), tile * 0.6F * ring.progress, 0,
                  2 * (1 - ring.progress));
    Fleck mote = fleck_of(animated, 2.4, 0.8);
    mote.at.y -= mote.progress * tile * 0.5F;
    particle_draw(animated->canvas, (Particle){PARTICLE_PLUS, 0xffa8ffc0, 0}, mote.at, tile * 0.18F,
                  0, 3 * fminf(mote.progress, 1 - mote.progress));
}

void ambience_draw(Ui *ui, const Camera *camera, const Scenery *scenery) {
    static void (*const drawers[AMBIENCE_COUNT])(const AnimatedTile *) = {
        [AMBIENCE_GLINT] = draw_glint, [AMBIENCE_BUBBLE] = draw_bubble,
        [AMBIENCE_FLAME] = draw_flame, [AMBIENCE_BLAZE] = draw_blaze,
        [AMBIENCE_SMOKE] = draw_smoke, [AMBIENCE_TWINKLE] = draw_twinkle,
        [AMBIENCE_WELL] = draw_well};
    if (camera->tile < TILE_LEAST || ui_settings(ui)->reduced_motion) {
        return;
    }
    Area visible = camera_visible(camera);
    for (int i = 0; i < area_tile_count(visible); i++) {
        Tile tile = area_tile(visible, i);
        const Look *look = land_look(&scenery->land, tile.x, tile.y);
        if (look && look->ambience != AMBIENCE_NONE && scenery_shows_terrain(scenery, tile)) {
            drawers[look->ambience](&(AnimatedTile){
                ui_canvas(ui), tile, camera_tile_rect(camera, tile), ui_ambient_time(ui)});
        }
    }
}
