#include "content/scenario/areas.h"

#include <stdlib.h>

Area area_between(Tile a, Tile b) {
    return (Area){tile_at(min_int(a.x, b.x), min_int(a.y, b.y)), (int16_t)(abs(a.x - b.x) + 1),
                  (int16_t)(abs(a.y - b.y) + 1)};
}

static Tile last_tile(Area area) {
    return tile_at(area.at.x + area.width - 1, area.at.y + area.height - 1);
}

Area area_within(Area area, Area bounds) {
    Tile a = last_tile(area);
    Tile b = last_tile(bounds);
    return area_overlaps(area, bounds) ? area_between(tile_at(max_int(area.at.x, bounds.at.x),
                                                              max_int(area.at.y, bounds.at.y)),
                                                      tile_at(min_int(a.x, b.x), min_int(a.y, b.y)))
                                       : (Area){0};
}

bool area_is_inside(Area area, Area bounds) {
    return area_tile_count(area_within(area, bounds)) == area_tile_count(area);
}
