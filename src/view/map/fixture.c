#include "view/map/fixture.h"

#include "view/map/badges.h"

static bool is_wall(const Art *art, const Scenario *scenario, Tile tile) {
    int terrain = grid_terrain(&scenario->grid, tile);
    if (terrain == TERRAIN_VOID) {
        return false;
    }
    const Look *look =
        setting_look(art_setting(art, scenario->setting), scenario->rules->terrain[terrain].art);
    return look->structure == STRUCTURE_WALL || look->structure == STRUCTURE_TOWER;
}

FixtureLook fixture_look(const Art *art, const Scenario *scenario, const Fixture *fixture,
                         bool open) {
    FixtureKind kind = fixture->kind;
    if (kind == FIXTURE_BALLISTA) {
        return (FixtureLook){"ballista", 68, 62};
    }
    if (kind == FIXTURE_CHEST) {
        return (FixtureLook){open ? "chest-open" : "chest", 58, 60};
    }
    if (fixture->prop) {
        return (FixtureLook){fixture->prop, kind == FIXTURE_VILLAGE ? 72 : 58, 64};
    }
    if (kind == FIXTURE_VILLAGE) {
        return (FixtureLook){open ? "village-visited" : "village", 72, 64};
    }
    if (kind == FIXTURE_LEVER) {
        return (FixtureLook){open ? "lever-pulled" : "lever", 58, 60};
    }
    int walls[2] = {0};
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        walls[direction % 2] += is_wall(art, scenario, tile_step(fixture->at, direction, 1));
    }
    return walls[1] > walls[0] ? (FixtureLook){open ? "gate-ns-open" : "gate-ns", 88, 62}
                               : (FixtureLook){open ? "gate-open" : "gate", 86, 68};
}

void fixture_draw(const DrawContext *draw, const Scenario *scenario, const Fixture *fixture,
                  bool open) {
    FixtureLook look = fixture_look(draw->art, scenario, fixture, open);
    Canvas *canvas = ui_canvas(draw->ui);
    Rect tile = camera_tile_rect(draw->camera, fixture->at);
    int side = camera_units(draw->camera, look.size);
    canvas_push_clip(canvas, draw->camera->viewport);
    canvas_draw(canvas, badge_texture(draw, "props", look.prop, side),
                tile.x + (tile.width - side) / 2,
                tile.y + camera_units(draw->camera, look.bottom) - side);
    canvas_pop_clip(canvas);
}
