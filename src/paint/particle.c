#include "paint/particle.h"

#include "paint/finish.h"
#include "paint/shape.h"

enum { CORNERS_MAX = 16 };

/* Corners are in tenths of the radius. */
typedef struct Outline {
    int count;
    int8_t corners[CORNERS_MAX][2];
} Outline;

/* clang-format off */
static const Outline outlines[PARTICLE_SHAPE_COUNT] = {
    [PARTICLE_FLAME] = {12, {{1, -10}, {2, -6}, {5, -2}, {6, 2}, {5, 6}, {2, 8}, {-2, 8}, {-5, 6},
        {-6, 2}, {-5, -4}, {-3, -2}, {-2, -6}}},
    [PARTICLE_DROP] = {9, {{0, 10}, {-4, 1}, {-5, -3}, {-4, -6}, {-1, -8}, {1, -8}, {4, -6},
        {5, -3}, {4, 1}}},
    [PARTICLE_LEAF] = {8, {{0, -10}, {4, -5}, {5, 0}, {3, 5}, {0, 9}, {-3, 5}, {-5, 0}, {-3, -5}}},
    [PARTICLE_STAR] = {8, {{0, -10}, {2, -2}, {10, 0}, {2, 2}, {0, 10}, {-2, 2}, {-10, 0},
        {-2, -2}}},
    [PARTICLE_BURST] = {16, {{0, -10}, {2, -4}, {6, -6}, {4, -2}, {10, 0}, {4, 2}, {7, 7}, {2, 4},
        {0, 9}, {-2, 4}, {-6, 6}, {-4, 2}, {-10, 0}, {-4, -2}, {-7, -7}, {-2, -4}}},
    [PARTICLE_SHARD] = {6, {{0, -10}, {3, -4}, {2, 7}, {0, 10}, {-2, 7}, {-3, -4}}},
    [PARTICLE_BOLT] = {10, {{-1, -10}, {3, -9}, {1, -4}, {4, -4}, {1, 2}, {3, 2}, {-2, 10}, {-1, 4},
        {-3, 4}, {-1, -2}}},
    [PARTICLE_SLASH] = {10, {{-10, 2}, {-7, -1}, {-3, -3}, {3, -3}, {7, -1}, {10, 2}, {6, 0},
        {2, -1}, {-2, -1}, {-6, 0}}},
    [PARTICLE_PLUS] = {12, {{-3, -9}, {3, -9}, {3, -3}, {9, -3}, {9, 3}, {3, 3}, {3, 9}, {-3, 9},
        {-3, 3}, {-9, 3}, {-9, -3}, {-3, -3}}},
    [PARTICLE_CHEVRON] = {6, {{0, -7}, {8, 1}, {8, 6}, {0, -1}, {-8, 6}, {-8, 1}}},
    [PARTICLE_SHIELD] = {8, {{0, -9}, {7, -7}, {7, 1}, {4, 7}, {0, 10}, {-4, 7}, {-7, 1},
        {-7, -7}}},
};
/* clang-format on */

static void paint_outline(Image *image, const Outline *outline, float radius, int degrees,
                          float grow, Pixel colour) {
    float middle = (float)image->width / 2;
    float sine = sinf((float)degrees * (float)M_PI / 180) * radius / 10;
    float cosine = cosf((float)degrees * (float)M_PI / 180) * radius / 10;
    Spot points[CORNERS_MAX];
    for (int i = 0; i < outline->count; i++) {
        float x = outline->corners[i][0];
        float y = outline->corners[i][1];
        points[i] = (Spot){middle + x * cosine - y * sine, middle + x * sine + y * cosine};
    }
    shape_polygon(image, points, outline->count, grow, colour);
}

static void paint_polygon(Image *image, Particle particle, int degrees) {
    const Outline *outline = &outlines[particle.shape];
    float edge = clamp_float((float)image->width / 22, 0.8F, 2.4F);
    float radius = (float)image->width / 2 - edge - 1;
    paint_outline(image, outline, radius, degrees, edge + 0.4F,
                  pixel_mix(particle.colour, INK, 150));
    paint_outline(image, outline, radius, degrees, 0.4F, particle.colour);
    if (particle.core) {
        paint_outline(image, outline, radius * 0.56F, degrees, 0, particle.core);
    }
}

static void paint_ground_ring(Image *image, Pixel colour) {
    int size = image->width;
    float radius = (float)size / 2;
    Image round = image_make(size, size);
    shape_ring(&round, (Spot){radius, radius}, radius * 0.88F, radius * 0.16F, colour);
    Image flat = image_resize(&round, size, size * 2 / 5);
    image_paste(image, &flat, 0, (size - flat.height) / 2);
    image_free(&flat);
    image_free(&round);
}

Image particle_paint(Particle particle, int size, int degrees) {
    Image image = image_make(size, size);
    float radius = (float)size / 2;
    Spot centre = {radius, radius};
    Spot lit = {radius * 0.78F, radius * 0.74F};
    if (outlines[particle.shape].count) {
        paint_polygon(&image, particle, degrees);
    } else if (particle.shape == PARTICLE_GLOW) {
        shape_glow(&image, centre, radius, radius, particle.colour);
        shape_glow(&image, centre, radius / 2, radius / 2, particle.core);
    } else if (particle.shape == PARTICLE_PUFF) {
        shape_circle(&image, centre, radius - 0.5F, particle.colour);
        shape_circle(&image, lit, radius * 0.56F, particle.core);
    } else if (particle.shape == PARTICLE_BUBBLE) {
        shape_circle(&image, centre, radius - 1, pixel_with_alpha(particle.colour, 110));
        shape_ring(&image, centre, radius * 0.82F, radius * 0.26F, particle.colour);
        shape_circle(&image, lit, radius * 0.2F, particle.core);
    } else if (particle.shape == PARTICLE_RING) {
        paint_ground_ring(&image, particle.colour);
    } else if (particle.shape == PARTICLE_WAVELET) {
        shape_ellipse(&image, centre, radius - 0.5F, fmaxf(radius * 0.13F, 0.7F), particle.colour);
    }
    return image;
}
