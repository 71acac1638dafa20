#include "view/map/ground_marks.h"

#include "base/hash.h"
#include "board/ground.h"
#include "view/map/badges.h"

/* In units. */
enum { FLAG_SIZE = 44, BEACON_SIZE = 80, BEACON_BOTTOM = 66 };

/* Under this many pixels to a tile, a sign would be a speck. */
enum { SIGN_TILE_LEAST = 24 };

/* What spreads shows its element; anything else, a clock. */
void ground_marks_draw_change(const DrawContext *draw, const Rules *rules, Rect tile,
                              const Terrain *next) {
    int size = tile.width * 3 / 10;
    int margin = tile.width / 8;
    Badge sign = {BADGE_ICON,
                  {rect_right(tile) - margin - size, tile.y + margin, size, size},
                  "",
                  .name = "clock"};
    Badge frame = {BADGE_DASHES, tile, .colour = COLOUR_TEXT};
    if (next->spreads != NONE) {
        sign.prefix = "element-";
        sign.name = rules_id(rules, SECTION_ELEMENTS, next->spreads);
        sign.colour = pixel_with_alpha(rules->elements[next->spreads].colour, 255);
        frame.colour = pixel_mix(sign.colour, COLOUR_GOLD, 128);
    }
    badge_draw(draw, &frame);
    if (tile.width >= SIGN_TILE_LEAST) {
        badge_draw(draw, &sign);
    }
}

/* A fire that is about to go out is left unmarked: its dashes would read as a fire to come. */
static void draw_changes(const DrawContext *draw, const Scenario *scenario, const Battle *battle) {
    Area visible = camera_visible(draw->camera);
    for (int i = 0; battle->changes.timed_count > 0 && i < area_tile_count(visible); i++) {
        Tile tile = area_tile(visible, i);
        int next = ground_at(scenario, battle, tile)->spreads == NONE
                       ? ground_next(scenario, battle, tile)
                       : NONE;
        if (next != NONE) {
            ground_marks_draw_change(draw, scenario->rules, camera_tile_rect(draw->camera, tile),
                                     terrain_or_void(scenario->rules, next));
        }
    }
}

static void draw_damage(const DrawContext *draw, const Scenario *scenario, const Battle *battle) {
    TileChange change;
    for (TileScan scan = tile_scan(&battle->changes, camera_visible(draw->camera));
         tile_scan_next(&scan, &change);) {
        if (change.damage > 0 && battle_piece_at(battle, change.at) == NONE) {
            int hp = ground_hp(scenario, battle, change.at);
            Rect rect = plate_rect(draw->camera, camera_tile_rect(draw->camera, change.at));
            Badge plate = badge_plate(rect, hp, (float)hp, hp + change.damage, NONE);
            badge_draw(draw, &plate);
        }
    }
}

static int beacon_count(const Scenario *scenario, const Battle *battle) {
    const Objective *objective = battle_objective(scenario, battle);
    return objective->kind == OBJECTIVE_BEACONS ? objective->beacon_count : 0;
}

/* NONE if nobody stands on it. */
static int holding_team(const Battle *battle, Tile beacon) {
    int holder = battle_piece_at(battle, beacon);
    return holder == NONE ? NONE : battle->pieces[holder].team;
}

static Rect beacon_rect(const Camera *camera, Tile beacon) {
    Rect tile = camera_tile_rect(camera, beacon);
    int size = camera_units(camera, BEACON_SIZE);
    return (Rect){tile.x + (tile.width - size) / 2,
                  tile.y + camera_units(camera, BEACON_BOTTOM) - size, size, size};
}

static Image paint_beacon(Art *art, int size, int team) {
    return drawing_paint(art_drawing(art, "props", team == NONE ? "beacon" : "beacon-lit"), size,
                         team);
}

static void draw_beacons(const DrawContext *draw, const Scenario *scenario, const Battle *battle) {
    Canvas *canvas = ui_canvas(draw->ui);
    for (int i = 0; i < beacon_count(scenario, battle); i++) {
        Rect rect = beacon_rect(draw->camera, scenario->objective.beacons[i]);
        int team = holding_team(battle, scenario->objective.beacons[i]);
        uint64_t key = hash_text(HASH_FIELDS(0, rect.width, team), "beacon");
        const Texture *texture = canvas_find(canvas, key);
        if (!texture) {
            texture = canvas_adopt(canvas, key, paint_beacon(draw->art, rect.width, team));
        }
        canvas_draw(canvas, texture, rect.x, rect.y);
    }
}

void ground_marks_paint_beacons(Image *image, Art *art, const Camera *camera,
                                const Scenario *scenario, const Battle *battle) {
    for (int i = 0; i < beacon_count(scenario, battle); i++) {
        Tile tile = scenario->objective.beacons[i];
        Rect rect = beacon_rect(camera, tile);
        Image beacon = paint_beacon(art, rect.width, holding_team(battle, tile));
        image_draw(image, &beacon, rect.x, rect.y, 255);
        image_free(&beacon);
    }
}

/* One flag stands for the whole goal. */
static void draw_flag(const DrawContext *draw, Area goal) {
    if (goal.width > 0) {
        int size = camera_units(draw->camera, FLAG_SIZE);
        Rect rect = rect_centred(camera_area_rect(draw->camera, goal), size, size);
        badge_draw(draw, &(Badge){BADGE_ICON, rect, "", .name = "flag"});
    }
}

void ground_marks_draw(const DrawContext *draw, const Scenario *scenario, const Battle *battle) {
    draw_flag(draw, battle_objective(scenario, battle)->goal);
    draw_beacons(draw, scenario, battle);
    draw_changes(draw, scenario, battle);
    draw_damage(draw, scenario, battle);
}
