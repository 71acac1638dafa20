#include "editor/brush.h"

int mirror_flips(Mirror mirror, Flip out[MIRROR_IMAGES_MAX]) {
    int count = 0;
    out[count++] = FLIP_NONE;
    if (mirror == MIRROR_ACROSS || mirror == MIRROR_FOUR) {
        out[count++] = FLIP_X;
    }
    if (mirror == MIRROR_DOWN || mirror == MIRROR_FOUR) {
        out[count++] = FLIP_Y;
    }
    if (mirror == MIRROR_TURN || mirror == MIRROR_FOUR) {
        out[count++] = FLIP_X | FLIP_Y;
    }
    return count;
}

Area area_flipped(Area area, Area frame, Flip flip) {
    area.at = tile_at(
        flip & FLIP_X ? 2 * frame.at.x + frame.width - area.at.x - area.width : area.at.x,
        flip & FLIP_Y ? 2 * frame.at.y + frame.height - area.at.y - area.height : area.at.y);
    return area;
}

uint32_t gid_flipped(const TiledMap *map, uint32_t gid, Flip flip) {
    const Tileset *tileset = tiled_tileset_of(map, gid);
    if (!tileset || tileset->is_own) {
        return gid;
    }
    return gid ^ (flip & FLIP_X ? GID_FLIP_HORIZONTAL : 0) ^
           (flip & FLIP_Y ? GID_FLIP_VERTICAL : 0);
}

Area brush_footprint(Brush brush, Tile at) {
    int back = (brush.size - 1) / 2;
    return area_square(tile_at(at.x - back, at.y - back), brush.size);
}

/* The original is painted last, so that it wins where a mirror image overlaps it. */
static void paint(Draft *draft, Brush brush, Area area) {
    Flip flips[MIRROR_IMAGES_MAX];
    area = area_within(area, draft_area(draft));
    for (int image = mirror_flips(brush.mirror, flips) - 1; image >= 0; image--) {
        Area target = area_flipped(area, draft_area(draft), flips[image]);
        uint32_t gid = gid_flipped(&draft->map, brush.gid, flips[image]);
        for (int i = 0; i < area_tile_count(target); i++) {
            draft_set_cell(draft, brush.layer, area_tile(target, i), gid);
        }
    }
}

void brush_line(Draft *draft, Brush brush, Tile from, Tile to) {
    int width = abs(to.x - from.x);
    int height = abs(to.y - from.y);
    for (int x = 0, y = 0; x <= width && y <= height;) {
        Tile at = tile_at(from.x + (to.x < from.x ? -x : x), from.y + (to.y < from.y ? -y : y));
        paint(draft, brush, brush_footprint(brush, at));
        bool goes_across = (int64_t)(2 * x + 1) * height < (int64_t)(2 * y + 1) * width;
        x += goes_across;
        y += !goes_across;
    }
    draft_show_cells(draft);
}

void brush_rectangle(Draft *draft, Brush brush, Area area) {
    paint(draft, brush, area);
    draft_show_cells(draft);
}

void brush_fill(Draft *draft, Brush brush, Tile at) {
    const Grid *grid = &draft->survey.scenario.grid;
    if (!grid_contains(grid, at)) {
        return;
    }
    uint32_t old = draft_cell(draft, brush.layer, at);
    bool *seen = memory_alloc((size_t)grid->width * grid->height, sizeof *seen);
    ARRAY(Tile) region = {0};
    ARRAY_PUSH(&region, at);
    seen[grid_index(grid, at)] = true;
    for (int i = 0; i < region.count; i++) {
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            Tile next = tile_step(region.items[i], direction, 1);
            if (grid_contains(grid, next) && !seen[grid_index(grid, next)] &&
                draft_cell(draft, brush.layer, next) == old) {
                seen[grid_index(grid, next)] = true;
                ARRAY_PUSH(&region, next);
            }
        }
    }
    for (int i = 0; i < region.count; i++) {
        paint(draft, brush, area_square(region.items[i], 1));
    }
    free(region.items);
    free(seen);
    draft_show_cells(draft);
}
