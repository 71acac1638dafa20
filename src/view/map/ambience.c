#include "view/map/ambience.h"

#include "paint/noise.h"
#include "view/art/particle.h"

/* Further out than this it would be too small to see, and there would be too much of it. */
enum { TILE_LEAST = 32 };

typedef struct Living {
    Canvas *canvas;
    Tile tile;
    Rect rect;
    double time;
} Living;

/* Something that comes and goes at a new place each time. */
typedef struct Visit {
    Spot at;
    float progress; /* over 1 while it is away */
} Visit;

static Spot spot_in(Rect rect, float x, float y) {
    return (Spot){(float)rect.x + x * (float)rect.width, (float)rect.y + y * (float)rect.height};
}

static Visit visit_of(const Living *living, double period, double share_present) {
    int x = living->tile.x;
    int y = living->tile.y;
    double rounds = living->time / period + noise_signed(x, y, 0) + 1;
    uint32_t round = (uint32_t)rounds;
    return (Visit){spot_in(living->rect, 0.5F + noise_signed(x, y, 2 * round + 1) * 0.2F,
                           0.6F + noise_signed(x, y, 2 * round + 2) * 0.2F),
                   (float)((rounds - round) / share_present)};
}

static void draw_glint(const Living *living) {
    Visit visit = visit_of(living, 4.2, 0.4);
    if (visit.progress < 1) {
        float tile = (float)living->rect.width;
        float swell = sinf(visit.progress * (float)M_PI);
        Mote wavelet = {MOTE_WAVELET, 0xe0f0fffc, 0};
        visit.at.x += (visit.progress - 0.5F) * tile * 0.12F;
        particle_draw(living->canvas, wavelet, visit.at, tile * 0.26F * swell, 0, 1);
        particle_draw(living->canvas, wavelet,
                      (Spot){visit.at.x + tile * 0.1F, visit.at.y + tile * 0.07F},
                      tile * 0.13F * swell, 0, 1);
    }
}

static void draw_bubble(const Living *living) {
    const float bursts_at = 0.7F;
    Visit visit = visit_of(living, 3.4, 0.45);
    float tile = (float)living->rect.width;
    if (visit.progress < bursts_at) {
        particle_draw(living->canvas, (Mote){MOTE_PUFF, 0xffffb030, 0xfffff0a0}, visit.at,
                      tile * 0.26F * visit.progress, 0, 1);
    } else if (visit.progress < 1) {
        particle_draw(living->canvas, (Mote){MOTE_RING, 0xfffff0a0, 0}, visit.at,
                      tile * 0.4F * visit.progress, 0, 1);
    }
}

static void draw_flame(const Living *living) {
    float tile = (float)living->rect.width;
    int flicker = (int)fmod(living->time * 8, 1 << 20);
    float height = 0.46F + noise_signed(living->tile.x, flicker, 0) * 0.05F;
    particle_draw(living->canvas, (Mote){MOTE_FLAME, 0xffff8630, 0xffffe880},
                  spot_in(living->rect, 0.5F, 0.44F - height * 0.4F), tile * height,
                  noise_signed(living->tile.y, flicker, 1) * 13, 1);
    Visit spark = visit_of(living, 1.3, 1);
    spark.at.y = (float)living->rect.y + tile * (0.1F - spark.progress * 0.45F);
    particle_draw(living->canvas, (Mote){MOTE_PUFF, 0xffffc850, 0}, spark.at,
                  tile * 0.08F * (1.2F - spark.progress), 0, 1);
}

void ambience_draw(Ui *ui, const Camera *camera, const Land *land) {
    static void (*const drawers[LIFE_COUNT])(const Living *) = {
        [LIFE_GLINT] = draw_glint, [LIFE_BUBBLE] = draw_bubble, [LIFE_FLAME] = draw_flame};
    if (camera->tile < TILE_LEAST || ui_settings(ui)->reduced_motion) {
        return;
    }
    Area visible = camera_visible(camera);
    for (int i = 0; i < area_tile_count(visible); i++) {
        Tile tile = area_tile(visible, i);
        const Look *look = land_look(land, tile.x, tile.y);
        if (look && look->life != LIFE_NONE) {
            drawers[look->life](&(Living){ui_canvas(ui), tile, camera_tile_rect(camera, tile),
                                          ui_ambient_time(ui)});
        }
    }
}
