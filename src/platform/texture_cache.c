#include "platform/texture_cache.h"

#include "base/hash.h"
#include "base/memory.h"

/* Bytes counted for each texture besides its pixels, so that tiny ones cannot pile up. */
enum { ENTRY_OVERHEAD = 1024 };

static size_t entry_bytes(const CachedTexture *entry) {
    return (size_t)entry->size.width * (size_t)entry->size.height * sizeof(Pixel) + ENTRY_OVERHEAD;
}

static void entry_free(CachedTexture *entry) {
    if (entry->pixels) {
        SDL_DestroyTexture(entry->pixels);
    }
    free(entry);
}

static CachedTexture **link_to(TextureCache *cache, uint64_t key) {
    CachedTexture **link = &cache->buckets[hash_mix(key, 0) % TEXTURE_BUCKETS];
    while (*link && (*link)->key != key) {
        link = &(*link)->next;
    }
    return link;
}

CachedTexture *texture_cache_find(TextureCache *cache, uint64_t key) {
    CachedTexture *entry = *link_to(cache, key);
    if (entry) {
        entry->used_in_frame = cache->frame;
    }
    return entry;
}

static bool is_opaque(const Image *image) {
    for (int y = 0; y < image->height; y++) {
        /* With no branch within a row, the compiler takes many pixels at a time. */
        const Pixel *row = image->pixels + (size_t)y * (size_t)image->width;
        Pixel common = ~(Pixel)0;
        for (int x = 0; x < image->width; x++) {
            common &= row[x];
        }
        if (pixel_alpha(common) != 255) {
            return false;
        }
    }
    return true;
}

/* Null for an empty image, or one too large for the renderer. */
static SDL_Texture *upload(SDL_Renderer *renderer, const Image *image, bool opaque) {
    /* An opaque one takes the window's own format, so that drawing it is a plain copy. It is
     * streaming because the software renderer would run-length encode a static one. */
    SDL_Texture *texture =
        SDL_CreateTexture(renderer, opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888,
                          opaque ? SDL_TEXTUREACCESS_STREAMING : SDL_TEXTUREACCESS_STATIC,
                          image->width, image->height);
    if (texture) {
        SDL_UpdateTexture(texture, NULL, image->pixels, image->width * (int)sizeof(Pixel));
        /* Opaque ones are stretched only as brief full-screen stand-ins, where speed matters. */
        SDL_SetTextureScaleMode(texture, opaque ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    }
    return texture;
}

CachedTexture *texture_cache_store(TextureCache *cache, uint64_t key, const Image *image) {
    texture_cache_forget(cache, key);
    bool opaque = is_opaque(image);
    CachedTexture *entry = memory_alloc(1, sizeof *entry);
    *entry = (CachedTexture){
        .size = {image->width, image->height},
        .pixels = upload(cache->renderer, image, opaque),
        .opaque = opaque,
        .key = key,
        .serial = ++cache->last_serial,
        .used_in_frame = cache->frame,
    };
    *link_to(cache, key) = entry;
    cache->bytes += entry_bytes(entry);
    cache->count++;
    return entry;
}

void texture_cache_forget(TextureCache *cache, uint64_t key) {
    CachedTexture **link = link_to(cache, key);
    CachedTexture *entry = *link;
    if (entry) {
        *link = entry->next;
        cache->bytes -= entry_bytes(entry);
        cache->count--;
        entry->next = cache->retired;
        cache->retired = entry;
    }
}

static int compare_age(const void *a, const void *b) {
    int64_t first = (*(CachedTexture *const *)a)->used_in_frame;
    int64_t second = (*(CachedTexture *const *)b)->used_in_frame;
    return (first > second) - (first < second);
}

static void evict_down_to(TextureCache *cache, size_t bytes) {
    CachedTexture **idle = memory_alloc((size_t)cache->count, sizeof *idle);
    size_t count = 0;
    for (int i = 0; i < TEXTURE_BUCKETS; i++) {
        for (CachedTexture *entry = cache->buckets[i]; entry; entry = entry->next) {
            if (entry->used_in_frame < cache->frame) {
                idle[count++] = entry;
            }
        }
    }
    qsort(idle, count, sizeof *idle, compare_age);
    for (size_t i = 0; i < count && cache->bytes > bytes; i++) {
        texture_cache_forget(cache, idle[i]->key);
    }
    free(idle);
}

static void free_retired_before(TextureCache *cache, int64_t frame) {
    for (CachedTexture **link = &cache->retired; *link;) {
        CachedTexture *entry = *link;
        if (entry->used_in_frame < frame) {
            *link = entry->next;
            entry_free(entry);
        } else {
            link = &entry->next;
        }
    }
}

void texture_cache_end_frame(TextureCache *cache, size_t bytes_max) {
    if (cache->bytes > bytes_max) {
        evict_down_to(cache, bytes_max / 8 * 7);
    }
    free_retired_before(cache, cache->frame);
    cache->frame++;
}

void texture_cache_clear(TextureCache *cache) {
    for (int i = 0; i < TEXTURE_BUCKETS; i++) {
        while (cache->buckets[i]) {
            texture_cache_forget(cache, cache->buckets[i]->key);
        }
    }
    free_retired_before(cache, INT64_MAX);
}
