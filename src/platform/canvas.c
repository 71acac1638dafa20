#include "platform/canvas_sdl.h"

#include <assert.h>

#include "base/hash.h"
#include "platform/damage.h"
#include "platform/texture_cache.h"

enum {
    CLIP_DEPTH_MAX = 32,
    CACHE_BASE_BYTES = 16 << 20,
    CACHE_SCREENFULS = 6,
    BLANK_SIDE = 64,
    PATCHES_MAX = 128, /* past this many, repainting everything is as quick */
};

typedef struct DrawCommand {
    const CachedTexture *texture; /* null for a fill with the tint */
    Rect target;
    Blit how;
    Rect covered; /* all that it can touch, inside its clip */
} DrawCommand;

typedef ARRAY(DrawCommand) DrawList;

struct Canvas {
    SDL_Window *window;
    SDL_Renderer *renderer;
    bool keeps_pixels; /* a GPU's back buffer does not */
    TextureCache textures;
    DrawList recording;
    DrawList finished;
    Rect clips[CLIP_DEPTH_MAX]; /* the first is the whole window */
    int clip_depth;
    Damage damage;
    RectList patches;
    bool painted_unshown;
    bool skips_painting;
};

static Rect output_bounds(const Canvas *canvas) {
    Rect bounds = {0};
    SDL_GetRendererOutputSize(canvas->renderer, &bounds.width, &bounds.height);
    return bounds;
}

Canvas *canvas_create(SDL_Window *window, SDL_Renderer *renderer) {
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    Canvas *canvas = memory_alloc(1, sizeof *canvas);
    canvas->window = window;
    canvas->renderer = renderer;
    canvas->keeps_pixels = info.flags & SDL_RENDERER_SOFTWARE;
    canvas->textures.renderer = renderer;
    canvas->clips[0] = output_bounds(canvas);
    return canvas;
}

void canvas_destroy(Canvas *canvas) {
    canvas_lose_textures(canvas);
    free(canvas->recording.items);
    free(canvas->finished.items);
    free(canvas->patches.items);
    free(canvas);
}

void canvas_invalidate(Canvas *canvas) {
    damage_reset(&canvas->damage);
}

void canvas_lose_textures(Canvas *canvas) {
    canvas->recording.count = 0;
    canvas->finished.count = 0;
    texture_cache_clear(&canvas->textures);
    canvas_invalidate(canvas);
}

const Texture *canvas_find(Canvas *canvas, uint64_t key) {
    static const CachedTexture blank = {.size = {BLANK_SIDE, BLANK_SIDE}};
    return canvas->skips_painting ? &blank.size
                                  : (const Texture *)texture_cache_find(&canvas->textures, key);
}

bool canvas_skip_painting(Canvas *canvas, bool skip) {
    bool skipped = canvas->skips_painting;
    canvas->skips_painting = skip;
    return skipped;
}

const Texture *canvas_store(Canvas *canvas, uint64_t key, const Image *image) {
    return (const Texture *)texture_cache_store(&canvas->textures, key, image);
}

const Texture *canvas_adopt(Canvas *canvas, uint64_t key, Image image) {
    const Texture *texture = canvas_store(canvas, key, &image);
    image_free(&image);
    return texture;
}

void canvas_forget(Canvas *canvas, uint64_t key) {
    texture_cache_forget(&canvas->textures, key);
}

void canvas_forget_all(Canvas *canvas) {
    for (int i = 0; i < TEXTURE_BUCKETS; i++) {
        while (canvas->textures.buckets[i]) {
            canvas_forget(canvas, canvas->textures.buckets[i]->key);
        }
    }
}

static void record(Canvas *canvas, const CachedTexture *texture, Rect target, Blit how) {
    int overhang = how.degrees ? max_int(target.width, target.height) / 2 + 1 : 0;
    Rect covered = rect_intersection(rect_inset(target, -overhang, -overhang), canvas_clip(canvas));
    if (!rect_is_empty(covered) && !rect_is_empty(target)) {
        ARRAY_PUSH(&canvas->recording, (DrawCommand){texture, target, how, covered});
    }
}

void canvas_draw(Canvas *canvas, const Texture *texture, int x, int y) {
    if (texture) {
        canvas_blit(canvas, texture, (Rect){x, y, texture->width, texture->height}, (Blit){0});
    }
}

void canvas_blit(Canvas *canvas, const Texture *texture, Rect target, Blit how) {
    const CachedTexture *entry = (const CachedTexture *)texture;
    if (!entry || !entry->pixels || how.fade >= 255) {
        return;
    }
    if (rect_is_empty(how.source)) {
        how.source = (Rect){0, 0, texture->width, texture->height};
    }
    how.tint = pixel_with_alpha(how.tint ? how.tint : 0xffffffU, 255 - max_int(how.fade, 0));
    record(canvas, entry, target, how);
}

void canvas_fill(Canvas *canvas, Rect rect, Pixel colour) {
    if (pixel_alpha(colour) > 0) {
        record(canvas, NULL, rect, (Blit){.tint = colour});
    }
}

void canvas_outline(Canvas *canvas, Rect rect, int thickness, Pixel colour) {
    Rect inner = rect_inset(rect, thickness, thickness);
    canvas_fill(canvas, (Rect){rect.x, rect.y, rect.width, thickness}, colour);
    canvas_fill(canvas, (Rect){rect.x, rect_bottom(inner), rect.width, thickness}, colour);
    canvas_fill(canvas, (Rect){rect.x, inner.y, thickness, inner.height}, colour);
    canvas_fill(canvas, (Rect){rect_right(inner), inner.y, thickness, inner.height}, colour);
}

void canvas_push_clip(Canvas *canvas, Rect rect) {
    assert(canvas->clip_depth + 1 < CLIP_DEPTH_MAX);
    Rect clip = rect_intersection(rect, canvas_clip(canvas));
    canvas->clips[++canvas->clip_depth] = clip;
}

void canvas_pop_clip(Canvas *canvas) {
    assert(canvas->clip_depth > 0);
    canvas->clip_depth--;
}

Rect canvas_clip(const Canvas *canvas) {
    return canvas->clips[canvas->clip_depth];
}

Rect canvas_bounds(const Canvas *canvas) {
    return canvas->clips[0];
}

void canvas_begin(Canvas *canvas) {
    canvas->recording.count = 0;
    canvas->clip_depth = 0;
    canvas->clips[0] = output_bounds(canvas);
}

void canvas_end(Canvas *canvas) {
    assert(canvas->clip_depth == 0);
    DrawList spare = canvas->finished;
    canvas->finished = canvas->recording;
    canvas->recording = spare;
    Rect bounds = canvas_bounds(canvas);
    size_t screenful = (size_t)bounds.width * (size_t)bounds.height * sizeof(Pixel);
    texture_cache_end_frame(&canvas->textures, CACHE_BASE_BYTES + CACHE_SCREENFULS * screenful);
}

static uint64_t hash_rect(uint64_t hash, Rect rect) {
    hash = hash_mix(hash, (uint64_t)(uint32_t)rect.x << 32 | (uint32_t)rect.y);
    return hash_mix(hash, (uint64_t)(uint32_t)rect.width << 32 | (uint32_t)rect.height);
}

static uint64_t hash_command(const DrawCommand *command) {
    const Blit *how = &command->how;
    uint64_t hash = hash_mix(command->texture ? command->texture->serial : 0, how->tint);
    hash = hash_mix(hash, (uint64_t)how->degrees << 2 | (uint64_t)how->add << 1 | how->mirror);
    return hash_rect(hash_rect(hash_rect(hash, command->target), command->covered), how->source);
}

static bool is_resampled(const DrawCommand *command) {
    const Blit *how = &command->how;
    return command->texture && (how->degrees || how->source.width != command->target.width ||
                                how->source.height != command->target.height);
}

/* SDL rounds a stretched copy differently under each clip, so half of one would leave a seam. */
static Rect with_whole_resampled_copies(const Canvas *canvas, Rect patch) {
    for (Rect before = {0}; !rect_equal(before, patch);) {
        before = patch;
        for (int i = 0; i < canvas->finished.count; i++) {
            const DrawCommand *command = &canvas->finished.items[i];
            if (is_resampled(command) && rect_overlaps(command->covered, patch)) {
                patch = rect_union(patch, command->covered);
            }
        }
    }
    return patch;
}

static void find_patches(Canvas *canvas) {
    Rect bounds = canvas_bounds(canvas);
    damage_begin(&canvas->damage, bounds);
    for (int i = 0; i < canvas->finished.count; i++) {
        const DrawCommand *command = &canvas->finished.items[i];
        Rect covered = rect_intersection(command->covered, bounds);
        if (!rect_is_empty(covered)) {
            damage_add(&canvas->damage, covered, hash_command(command));
        }
    }
    RectList *patches = &canvas->patches;
    damage_collect(&canvas->damage, patches);
    int64_t area = 0;
    for (int i = 0; i < min_int(patches->count, PATCHES_MAX); i++) {
        Rect *patch = &patches->items[i];
        *patch = rect_intersection(with_whole_resampled_copies(canvas, *patch), bounds);
        area += (int64_t)patch->width * patch->height;
    }
    if (patches->count > PATCHES_MAX || area > (int64_t)bounds.width * bounds.height * 3 / 4 ||
        (patches->count > 0 && !canvas->keeps_pixels)) {
        patches->items[0] = bounds;
        patches->count = 1;
    }
}

static SDL_Rect to_sdl(Rect rect) {
    return (SDL_Rect){rect.x, rect.y, rect.width, rect.height};
}

static SDL_Color to_sdl_colour(Pixel pixel) {
    return (SDL_Color){(Uint8)(pixel >> 16), (Uint8)(pixel >> 8), (Uint8)pixel,
                       (Uint8)(pixel >> 24)};
}

static void paint_fill(SDL_Renderer *renderer, const SDL_Rect *area, Pixel pixel) {
    SDL_Color colour = to_sdl_colour(pixel);
    SDL_SetRenderDrawBlendMode(renderer,
                               colour.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderFillRect(renderer, area);
}

static void paint_copy(SDL_Renderer *renderer, const DrawCommand *command) {
    const Blit *how = &command->how;
    SDL_Texture *texture = command->texture->pixels;
    SDL_Color tint = to_sdl_colour(how->tint);
    bool solid = command->texture->opaque && tint.a == 255 && !how->degrees;
    /* SDL 3.4's software renderer spoils the last columns of a faded opaque texture, unless it is
     * tinted as well. This tint is too slight to see. */
    tint.b = command->texture->opaque && tint.a < 255 && tint.b == 255 ? 254 : tint.b;
    SDL_BlendMode blend = solid ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
    SDL_SetTextureBlendMode(texture, how->add ? SDL_BLENDMODE_ADD : blend);
    SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture, tint.a);
    SDL_Rect source = to_sdl(how->source);
    SDL_Rect target = to_sdl(command->target);
    SDL_RenderCopyEx(renderer, texture, &source, &target, how->degrees, NULL,
                     how->mirror ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

/* The last command that hides all of the patch, so that those before it need no painting; or 0. */
static int first_seen_in(const Canvas *canvas, Rect patch) {
    for (int i = canvas->finished.count - 1; i > 0; i--) {
        const DrawCommand *command = &canvas->finished.items[i];
        bool solid = command->texture && command->texture->opaque &&
                     pixel_alpha(command->how.tint) == 255 && !command->how.degrees &&
                     !command->how.add;
        if (solid && rect_equal(rect_intersection(command->covered, patch), patch)) {
            return i;
        }
    }
    return 0;
}

static void paint_patch(Canvas *canvas, Rect patch) {
    SDL_Rect area = to_sdl(patch);
    SDL_RenderSetClipRect(canvas->renderer, &area);
    paint_fill(canvas->renderer, &area, 0xff000000U);
    for (int i = first_seen_in(canvas, patch); i < canvas->finished.count; i++) {
        const DrawCommand *command = &canvas->finished.items[i];
        area = to_sdl(rect_intersection(command->covered, patch));
        if (SDL_RectEmpty(&area)) {
            continue;
        }
        SDL_RenderSetClipRect(canvas->renderer, &area);
        if (command->texture) {
            paint_copy(canvas->renderer, command);
        } else {
            paint_fill(canvas->renderer, &area, command->how.tint);
        }
    }
}

static void paint_changes(Canvas *canvas) {
    find_patches(canvas);
    for (int i = 0; i < canvas->patches.count; i++) {
        paint_patch(canvas, canvas->patches.items[i]);
    }
    SDL_RenderSetClipRect(canvas->renderer, NULL);
    SDL_RenderFlush(canvas->renderer);
}

void canvas_present(Canvas *canvas) {
    paint_changes(canvas);
    const RectList *patches = &canvas->patches;
    if (canvas->painted_unshown || (patches->count > 0 && !canvas->keeps_pixels)) {
        SDL_RenderPresent(canvas->renderer);
    } else if (patches->count > 0) {
        SDL_Rect areas[PATCHES_MAX];
        for (int i = 0; i < patches->count; i++) {
            areas[i] = to_sdl(patches->items[i]);
        }
        SDL_UpdateWindowSurfaceRects(canvas->window, areas, patches->count);
    }
    canvas->painted_unshown = false;
}

Image canvas_read(Canvas *canvas) {
    if (!canvas->keeps_pixels) {
        canvas_invalidate(canvas);
    }
    paint_changes(canvas);
    canvas->painted_unshown = true;
    SDL_Rect area = to_sdl(canvas_bounds(canvas));
    Image image = image_make(area.w, area.h);
    SDL_RenderReadPixels(canvas->renderer, &area, SDL_PIXELFORMAT_ARGB8888, image.pixels,
                         image.width * (int)sizeof(Pixel));
    return image;
}
