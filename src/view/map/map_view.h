/* Draws a map's terrain with its overlays.
 *
 * The picture is painted ("baked") in chunks, visible ones first, within a time budget for each
 * frame. Each cached chunk has a hash of the tiles that it shows, so callers never invalidate
 * anything: they change the grid or the Tiled layers in place, and the chunks are baked again. */
#pragma once

#include "ui/ui.h"
#include "view/art/art.h"
#include "view/map/camera.h"
#include "view/map/overlay.h"

struct TiledMap;

typedef struct MapSource {
    const Rules *rules;
    const Grid *grid;
    const char *setting; /* may be null */
    /* May be null. Tiles of foreign tilesets are drawn as Tiled draws them; where their pictures
     * cannot be read, the grid's terrain shows instead. */
    const struct TiledMap *tiled;
    /* May be null. The grid as the map has it: a tile that differs shows its new terrain, even
     * where foreign tiles cover it. */
    const Grid *original;
} MapSource;

typedef struct MapView MapView;

MapView *map_view_create(Art *art);
void map_view_destroy(MapView *view);
/* Fills the camera's viewport. `overlay` may be null. Asks for frames until all is baked. */
void map_view_draw(MapView *view, Ui *ui, const MapSource *source, const Camera *camera,
                   const Overlay *overlay);

/* One tile of a foreign tileset, as large as fits in `rect`, which is in units: for palettes. */
void map_view_draw_tile(MapView *view, Ui *ui, Rect rect, const struct TiledMap *map, uint32_t gid);

typedef struct MapViewCounts {
    int baked; /* since it was created */
    int kept;
    int waiting; /* on screen, and not yet baked or marked */
} MapViewCounts;

MapViewCounts map_view_counts(const MapView *view);

static inline MapSource map_source_of(const Scenario *scenario) {
    return (MapSource){scenario->rules, &scenario->grid, scenario->setting, NULL, NULL};
}
