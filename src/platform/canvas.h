/* Drawing in the window's own pixels, and the cache of textures.
 *
 * Draw the whole scene in every frame. The calls are only recorded; showing the frame repaints
 * just the parts where they differ from those of the frame shown before.
 *
 * A texture's key is a hash, made by the caller, of everything its pixels depend on. It can
 * vanish between any two frames (the cache is capped, and a renderer can be reset), so look it up
 * each frame and paint it again when it is missing:
 *
 *     const Texture *texture = canvas_find(canvas, key);
 *     if (!texture) {
 *         texture = canvas_adopt(canvas, key, paint_it());
 *     } */
#pragma once

#include "paint/image.h"
#include "platform/geometry.h"

typedef struct Canvas Canvas;

typedef struct Texture {
    int width;
    int height;
} Texture;

/* The pointers that these three return are valid until the frame ends. */
const Texture *canvas_find(Canvas *canvas, uint64_t key);
/* Copies `image`, replacing what the key named. One with no transparency is drawn much faster. */
const Texture *canvas_store(Canvas *canvas, uint64_t key, const Image *image);
/* The same for an image that the caller has finished with, which it frees. */
const Texture *canvas_adopt(Canvas *canvas, uint64_t key, Image image);
/* Gives the memory back early. */
void canvas_forget(Canvas *canvas, uint64_t key);
/* For when the files behind the textures have changed. It may be called in a frame. */
void canvas_forget_all(Canvas *canvas);

/* All zeros is a plain copy. Without a GPU, anything else costs about three times as much. */
typedef struct Blit {
    Rect source; /* empty for the whole texture */
    int fade;    /* 0 is solid, 255 invisible */
    Pixel tint;  /* multiplies the colours; 0 for none */
    bool add;    /* adds light, for glows and flashes */
    bool mirror;
    int degrees; /* clockwise, about the centre */
} Blit;

/* A null texture draws nothing. */
void canvas_draw(Canvas *canvas, const Texture *texture, int x, int y);
/* Stretches to `target`. */
void canvas_blit(Canvas *canvas, const Texture *texture, Rect target, Blit how);
/* Blends by the colour's alpha. */
void canvas_fill(Canvas *canvas, Rect rect, Pixel colour);
/* Lies inside `rect`. */
void canvas_outline(Canvas *canvas, Rect rect, int thickness, Pixel colour);

/* Clips nest: each narrows the one before. */
void canvas_push_clip(Canvas *canvas, Rect rect);
void canvas_pop_clip(Canvas *canvas);
Rect canvas_clip(const Canvas *canvas);
Rect canvas_bounds(const Canvas *canvas);

/* For tests of layout alone: every key then finds a blank texture, so nothing is painted.
 * Returns the setting that it replaces. */
bool canvas_skip_painting(Canvas *canvas, bool skip);

/* A frame starts black. */
void canvas_begin(Canvas *canvas);
void canvas_end(Canvas *canvas);
/* A new image of the last frame that was ended; it may be called in the middle of the next. */
Image canvas_read(Canvas *canvas);
