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

void ambience_draw(Ui *ui, const Camera *camera, const Land *land) {
    static void (*const drawers[])(const AnimatedTile *) = {[AMBIENCE_GLINT] = draw_glint,
                                                            [AMBIENCE_BUBBLE] = draw_bubble,
                                                            [AMBIENCE_FLAME] = draw_flame};
    if (camera->tile < TILE_LEAST || ui_settings(ui)->reduced_motion) {
        return;
    }
    Area visible = camera_visible(camera);
    for (int i = 0; i < area_tile_count(visible); i++) {
        Tile tile = area_tile(visible, i);
        const Look *look = land_look(land, tile.x, tile.y);
        if (look && look->ambience != AMBIENCE_NONE) {
            drawers[look->ambience](&(AnimatedTile){
                ui_canvas(ui), tile, camera_tile_rect(camera, tile), ui_ambient_time(ui)});
        }
    }
}
