/* Textures by key. When there are too many, the least recently used are dropped. Private to the
 * platform. A texture used in this frame or the one before is never freed: recorded drawing still
 * points to it. */
#pragma once

#include <SDL.h>

#include "platform/canvas.h"

enum { TEXTURE_BUCKETS = 4096 };

typedef struct CachedTexture {
    Texture size; /* first, so that a Texture's address is its entry's */
    SDL_Texture *pixels;
    bool opaque;
    uint64_t key;
    uint64_t serial; /* unique, even among textures stored under the same key */
    int64_t used_in_frame;
    struct CachedTexture *next;
} CachedTexture;

typedef struct TextureCache {
    SDL_Renderer *renderer;
    CachedTexture *buckets[TEXTURE_BUCKETS];
    CachedTexture *retired; /* forgotten, but perhaps still to be drawn */
    size_t bytes;
    int count;
    uint64_t last_serial;
    int64_t frame;
} TextureCache;

CachedTexture *texture_cache_find(TextureCache *cache, uint64_t key);
CachedTexture *texture_cache_store(TextureCache *cache, uint64_t key, const Image *image);
void texture_cache_forget(TextureCache *cache, uint64_t key);
void texture_cache_end_frame(TextureCache *cache, size_t bytes_max);
void texture_cache_clear(TextureCache *cache);
