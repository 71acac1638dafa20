/* Effects that turn a rasterised drawing into a sprite. All of them work in place. */
#pragma once

#include "paint/image.h"

/* The outline of fighters and signals. */
#define INK 0xff2a1c30U

/* Darkens a rim `depth` pixels deep on the side away from the light, which is at the top left. */
void finish_shade(Image *image, int depth);
/* Puts an outline behind the picture, which needs that much empty margin. */
void finish_outline(Image *image, float width, Pixel colour);
/* Moves every colour toward `colour` by its alpha. */
void finish_tint(Image *image, Pixel colour);
/* Greys and darkens the picture, for a piece that has acted or a member that has fallen. */
void finish_dim(Image *image);
/* Keeps only what lies on the opaque part of `mask`, which has the same size. */
void finish_mask(Image *image, const Image *mask);
