#include "view/art/particle.h"

#include "base/hash.h"
#include "paint/patch.h"

enum { SIZE_LEAST = 3, SIZE_MOST = 512, DEGREES_STEP = 15 };

static int size_step(float size) {
    int step = SIZE_LEAST;
    while ((float)step < size * 0.93F && step < SIZE_MOST) {
        step += 1 + step / 7;
    }
    return step;
}

void particle_draw(Canvas *canvas, Particle particle, Spot centre, float size, float degrees,
                   float strength) {
    if (size < SIZE_LEAST - 1 || strength <= 0) {
        return;
    }
    int side = size_step(size);
    Rect target = {(int)centre.x - side / 2, (int)centre.y - side / 2, side, side};
    if (!rect_overlaps(target, canvas_clip(canvas))) {
        return;
    }
    int angle =
        particle.shape < PARTICLE_FLAME ? 0 : (int)lroundf(degrees / DEGREES_STEP) * DEGREES_STEP;
    angle -= floor_divide(angle, 360) * 360;
    uint64_t key = hash_mix(hash_text(particle.shape, "mote"),
                            (uint64_t)particle.colour << 32 | particle.core);
    key = hash_mix(key, (uint64_t)side << 32 | (uint64_t)angle);
    const Texture *texture = canvas_find(canvas, key);
    if (!texture) {
        texture = canvas_adopt(canvas, key, particle_paint(particle, side, angle));
    }
    canvas_blit(canvas, texture, target, (Blit){.fade = (int)(255 * (1 - fminf(strength, 1)))});
}
