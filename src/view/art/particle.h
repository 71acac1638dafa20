/* Draws one particle. Sizes and angles are rounded to a few steps, each painted once, since
 * stretching or rotating a picture is slow without a GPU. */
#pragma once

#include "paint/particle.h"
#include "paint/shape.h"
#include "platform/canvas.h"

/* In pixels; `strength` is 1 for solid and 0 for unseen. */
void particle_draw(Canvas *canvas, Particle particle, Spot centre, float size, float degrees,
                   float strength);
