#include "view/map/map_view.h"

#include "base/clock.h"
#include "base/hash.h"
#include "view/map/ambience.h"
#include "view/map/chunks.h"
#include "view/map/surround.h"

/* Time budgets for each frame: for visible chunks, and for those just off the screen. */
#define BAKING_SECONDS 0.0035
#define BAKING_AHEAD_SECONDS 0.0005
/* And for laying a new overlay on them. A chunk that misses it keeps its old one for a frame. */
#define MARKING_SECONDS 0.002

/* Chunks kept beyond those that the screen can touch, along each axis. */
enum { SPARE_CHUNKS = 2 };

enum { STALLED_FRAMES_MAX = 4 };

struct MapView {
    Art *art;
    Marker *marker;
    Chunks chunks;
    Chunks earlier; /* of the zoom before */
    Image marked;   /* scratch space for drawing the overlay on a chunk */
    uint64_t identity;
    int baked;
    int waiting;
    int unmarked;
    int stalled; /* frames in a row in which chunks waited and none was baked */
};

/* One frame's work. */
typedef struct Job {
    MapView *view;
    Canvas *canvas;
    Scenery scenery;
    const Overlay *overlay;
    Point origin;        /* the map's top left on screen */
    TileRange seen;      /* the chunks on screen */
    double marking_ends; /* 0 until some chunk needs a new overlay */
    int unmarked;        /* chunks left with their old one */
} Job;

MapView *map_view_create(Art *art) {
    MapView *view = memory_alloc(1, sizeof *view);
    view->art = art;
    /* A new view reads its pictures afresh, in case their files have changed. */
    sheets_free(art_sheets(art));
    view->marker = marker_create();
    view->marked = image_make(CHUNK_SIZE, CHUNK_SIZE);
    return view;
}

void map_view_destroy(MapView *view) {
    if (view) {
        chunks_free(&view->chunks, NULL);
        chunks_free(&view->earlier, NULL);
        marker_destroy(view->marker);
        image_free(&view->marked);
        free(view);
    }
}

MapViewCounts map_view_counts(const MapView *view) {
    return (MapViewCounts){view->baked, chunks_count(&view->chunks) + chunks_count(&view->earlier),
                           view->waiting + view->unmarked};
}

static TileRange chunks_under(Rect pixels) {
    return (TileRange){floor_divide(pixels.x, CHUNK_SIZE), floor_divide(pixels.y, CHUNK_SIZE),
                       floor_divide(rect_right(pixels) - 1, CHUNK_SIZE),
                       floor_divide(rect_bottom(pixels) - 1, CHUNK_SIZE)};
}

static bool range_holds(TileRange range, int column, int row) {
    return column >= range.left && column <= range.right && row >= range.top && row <= range.bottom;
}

static void follow_camera(MapView *view, Canvas *canvas, const Camera *camera, uint64_t identity) {
    if (identity != view->identity) {
        chunks_free(&view->chunks, canvas);
        chunks_free(&view->earlier, canvas);
        view->identity = identity;
    }
    int columns = camera->viewport.width / CHUNK_SIZE + 2 + SPARE_CHUNKS;
    int rows = camera->viewport.height / CHUNK_SIZE + 2 + SPARE_CHUNKS;
    Chunks present = view->chunks;
    if (present.tile != camera->tile || present.columns != columns || present.rows != rows) {
        /* Keep the last fully baked zoom as the stand-in: a half baked one would leave holes. */
        if (view->waiting == 0 || view->earlier.tile == camera->tile || !view->earlier.slots) {
            view->chunks = view->earlier;
            view->earlier = present;
        }
        chunks_fit(&view->chunks, canvas, camera->tile, columns, rows);
    }
}

static bool has_time_to_mark(Job *job) {
    double now = clock_seconds();
    job->marking_ends = job->marking_ends > 0 ? job->marking_ends : now + MARKING_SECONDS;
    return now < job->marking_ends;
}

static const Texture *texture_of(Job *job, Chunk *chunk) {
    const Overlay *overlay = job->overlay;
    MapView *view = job->view;
    const Patch *patch = &chunk->patch;
    uint64_t marks = overlay ? marks_fingerprint(patch, &overlay->marks) : 0;
    uint64_t key = hash_mix(chunk->fingerprint, marks);
    key = hash_mix(hash_mix(key, (uint64_t)patch->tile), (uint64_t)patch->x);
    key = hash_mix(key, (uint64_t)patch->y);
    if (chunk->texture && chunk->texture != key) {
        const Texture *stale = canvas_find(job->canvas, chunk->texture);
        if (stale && !has_time_to_mark(job)) {
            job->unmarked++;
            return stale;
        }
        canvas_forget(job->canvas, chunk->texture);
    }
    chunk->texture = key;
    const Texture *texture = canvas_find(job->canvas, key);
    if (texture || !marks) {
        return texture ? texture : canvas_store(job->canvas, key, &patch->image);
    }
    Patch marked = {view->marked, patch->x, patch->y, patch->tile};
    image_paste(&marked.image, &patch->image, 0, 0);
    marker_paint(view->marker, &marked, chunk->cover, &overlay->marks);
    return canvas_store(job->canvas, key, &marked.image);
}

static bool skips_painting(Canvas *canvas) {
    bool skips = canvas_skip_painting(canvas, false);
    canvas_skip_painting(canvas, skips);
    return skips;
}

/* Bakes a chunk that needs it, if there is time. Returns whether it is up to date. */
static bool bake(Job *job, int column, int row, double deadline) {
    if (skips_painting(job->canvas)) {
        return true;
    }
    MapView *view = job->view;
    Patch place = {
        {NULL, CHUNK_SIZE, CHUNK_SIZE}, column * CHUNK_SIZE, row * CHUNK_SIZE, view->chunks.tile};
    uint64_t fingerprint = scenery_fingerprint(&job->scenery, &place);
    Chunk *chunk = chunks_find(&view->chunks, column, row);
    if (chunk && chunk->fingerprint == fingerprint) {
        return true;
    }
    const Scenery *scenery = &job->scenery;
    if (clock_seconds() > deadline ||
        (scenery_needs_terrain(scenery, &place) &&
         !terrain_fetch_props(&place, &scenery->land, scenery->props, deadline))) {
        return false;
    }
    chunk = chunks_claim(&view->chunks, column, row);
    if (chunk->texture) {
        canvas_forget(job->canvas, chunk->texture);
        chunk->texture = 0;
    }
    scenery_paint(&job->scenery, &chunk->patch, chunk->cover);
    surround_dim(&chunk->patch, &job->scenery);
    chunk->fingerprint = fingerprint;
    if (range_holds(job->seen, column, row)) {
        texture_of(job, chunk); /* so that the overlay counts against the budget too */
    }
    view->baked++;
    return true;
}

/* Bakes the visible chunks, from the middle of the screen outward. Returns how many are left. */
static int bake_seen(Job *job, double seconds) {
    TileRange seen = job->seen;
    int middle_x = floor_divide(seen.left + seen.right, 2);
    int middle_y = floor_divide(seen.top + seen.bottom, 2);
    int rings = max_int(seen.right - middle_x, seen.bottom - middle_y);
    int baked_before = job->view->baked;
    int waiting = 0;
    double deadline = clock_seconds() + seconds;
    for (int ring = 0; ring <= rings; ring++) {
        for (int row = middle_y - ring; row <= middle_y + ring; row++) {
            int step = abs(row - middle_y) == ring ? 1 : 2 * ring;
            for (int column = middle_x - ring; column <= middle_x + ring; column += step) {
                if (range_holds(seen, column, row)) {
                    /* However slow the machine, a chunk gets done every few frames. */
                    bool overdue = job->view->stalled >= STALLED_FRAMES_MAX &&
                                   job->view->baked == baked_before;
                    waiting += !bake(job, column, row, overdue ? INFINITY : deadline);
                }
            }
        }
    }
    return waiting;
}

static void bake_ahead(Job *job) {
    TileRange seen = job->seen;
    double deadline = clock_seconds() + BAKING_AHEAD_SECONDS;
    for (int row = seen.top - 1; row <= seen.bottom + 1; row++) {
        for (int column = seen.left - 1; column <= seen.right + 1; column++) {
            if (!range_holds(seen, column, row) && !chunks_find(&job->view->chunks, column, row)) {
                bake(job, column, row, deadline);
            }
        }
    }
}

static Rect chunk_rect(const Job *job, int column, int row) {
    return (Rect){job->origin.x + column * CHUNK_SIZE, job->origin.y + row * CHUNK_SIZE, CHUNK_SIZE,
                  CHUNK_SIZE};
}

static bool is_missing(const Job *job, int column, int row) {
    return range_holds(job->seen, column, row) && !chunks_find(&job->view->chunks, column, row);
}

/* The flat colours of its tiles, for a chunk that there has been no time for. */
static void draw_flat(const Job *job, int column, int row) {
    int tile = job->view->chunks.tile;
    Rect rect = chunk_rect(job, column, row);
    Patch place = {{NULL, CHUNK_SIZE, CHUNK_SIZE}, column * CHUNK_SIZE, row * CHUNK_SIZE, tile};
    TileRange tiles = patch_tiles(&place, 0);
    for (int y = tiles.top; y <= tiles.bottom; y++) {
        for (int x = tiles.left; x <= tiles.right; x++) {
            Rect square = {job->origin.x + x * tile, job->origin.y + y * tile, tile, tile};
            const Land *land = &job->scenery.land;
            canvas_fill(job->canvas, rect_intersection(square, rect),
                        land_holds(land, x, y) ? land_colour(land, x, y) : job->scenery.backdrop);
        }
    }
}

static bool covers_a_missing_chunk(const Job *job, Rect pixels) {
    TileRange under = chunks_under(pixels);
    for (int row = under.top; row <= under.bottom; row++) {
        for (int column = under.left; column <= under.right; column++) {
            if (is_missing(job, column, row)) {
                return true;
            }
        }
    }
    return false;
}

/* Covers missing chunks with the previous zoom's picture, stretched. */
static void draw_earlier(const Job *job) {
    const Chunks *earlier = &job->view->earlier;
    int tile = job->view->chunks.tile;
    for (int i = 0; i < earlier->columns * earlier->rows; i++) {
        const Chunk *chunk = &earlier->slots[i];
        Rect pixels = {floor_divide(chunk->patch.x * tile, earlier->tile),
                       floor_divide(chunk->patch.y * tile, earlier->tile), 0, 0};
        pixels.width = floor_divide((chunk->patch.x + CHUNK_SIZE) * tile, earlier->tile) - pixels.x;
        pixels.height =
            floor_divide((chunk->patch.y + CHUNK_SIZE) * tile, earlier->tile) - pixels.y;
        if (chunk->texture && covers_a_missing_chunk(job, pixels)) {
            canvas_blit(job->canvas, canvas_find(job->canvas, chunk->texture),
                        rect_moved(pixels, job->origin.x, job->origin.y), (Blit){0});
        }
    }
}

static bool earlier_covers(const Job *job, int column, int row) {
    const Chunks *earlier = &job->view->earlier;
    int tile = job->view->chunks.tile;
    int side = CHUNK_SIZE * earlier->tile / tile + 2;
    TileRange under =
        chunks_under((Rect){floor_divide(column * CHUNK_SIZE * earlier->tile, tile),
                            floor_divide(row * CHUNK_SIZE * earlier->tile, tile), side, side});
    for (int y = under.top; y <= under.bottom; y++) {
        for (int x = under.left; x <= under.right; x++) {
            const Chunk *chunk = chunks_find(earlier, x, y);
            if (!chunk || !chunk->texture || !canvas_find(job->canvas, chunk->texture)) {
                return false;
            }
        }
    }
    return true;
}

static void draw_stand_ins(const Job *job) {
    for (int row = job->seen.top; row <= job->seen.bottom; row++) {
        for (int column = job->seen.left; column <= job->seen.right; column++) {
            if (is_missing(job, column, row) && !earlier_covers(job, column, row)) {
                draw_flat(job, column, row);
            }
        }
    }
    draw_earlier(job);
}

static void draw_chunks(Job *job) {
    for (int row = job->seen.top; row <= job->seen.bottom; row++) {
        for (int column = job->seen.left; column <= job->seen.right; column++) {
            Rect rect = chunk_rect(job, column, row);
            Chunk *chunk = chunks_find(&job->view->chunks, column, row);
            if (chunk) {
                canvas_draw(job->canvas, texture_of(job, chunk), rect.x, rect.y);
            }
        }
    }
}

void map_view_draw(MapView *view, Ui *ui, const MapSource *source, const Camera *camera,
                   const Overlay *overlay) {
    if (rect_is_empty(camera->viewport)) {
        return;
    }
    Job job = {view, ui_canvas(ui), scenery_of(view->art, art_sheets(view->art), source), overlay,
               .origin = camera_point(camera, (Spot){0, 0})};
    int tile = camera->tile;
    job.seen = chunks_under(rect_moved(camera->viewport, -job.origin.x, -job.origin.y));
    /* A fire at the map's edge does not spread beyond it. */
    job.scenery.land.surround = (source->original ? source->original : source->grid)->cells;
    /* A map's first frame is better a little late than half drawn. */
    bool is_new = job.scenery.identity != view->identity;
    /* The first frame of a new zoom bakes nothing, since it must repaint the pieces. */
    double seconds = is_new ? INFINITY : view->chunks.tile != tile ? -1 : BAKING_SECONDS;
    follow_camera(view, job.canvas, camera, job.scenery.identity);
    int baked_before = view->baked;
    view->waiting = bake_seen(&job, seconds);
    view->stalled = view->waiting > 0 && view->baked == baked_before ? view->stalled + 1 : 0;
    if (view->waiting > 0) {
        ui_animate(ui);
    } else if (view->baked == baked_before) {
        bake_ahead(&job);
    }
    canvas_push_clip(job.canvas, camera->viewport);
    if (view->waiting > 0) {
        draw_stand_ins(&job);
    }
    draw_chunks(&job);
    view->unmarked = job.unmarked;
    if (view->unmarked > 0) {
        ui_animate(ui);
    }
    ambience_draw(ui, camera, &job.scenery);
    canvas_pop_clip(job.canvas);
}

void map_view_draw_tile(MapView *view, Ui *ui, Rect rect, const TiledMap *map, uint32_t gid) {
    const Tileset *tileset = tiled_tileset_of(map, gid);
    if (!tileset) {
        return;
    }
    Rect pixels = ui_to_pixels(ui, rect);
    int size = min_int(pixels.width, pixels.height);
    uint64_t key = hash_text(hash_text(gid - tileset->first_gid, "tile"), map->folder.text);
    key = hash_text(hash_mix(key, (uint64_t)size), tileset->path ? tileset->path : tileset->name);
    const Texture *texture = canvas_find(ui_canvas(ui), key);
    if (!texture && size > 0) {
        texture = canvas_adopt(ui_canvas(ui), key,
                               layers_paint_tile(map, art_sheets(view->art), gid, size));
    }
    canvas_draw(ui_canvas(ui), texture, pixels.x + (pixels.width - size) / 2,
                pixels.y + (pixels.height - size) / 2);
}
