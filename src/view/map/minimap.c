#include "view/map/minimap.h"

#include "base/hash.h"
#include "paint/finish.h"
#include "view/art/figure.h"
#include "view/art/particle.h"
#include "view/map/fixture.h"
#include "view/map/scenery.h"

/* With fewer pixels to a tile than these, terrain is shown as flat colours, and squads as dots. */
enum { PAINTED_TILE_LEAST = 6, FIGURE_TILE_LEAST = 14 };

/* Smaller tiles are painted this large and then shrunk, which keeps their detail. */
enum { FINE_TILE = 20 };

/* As large as fits with the grid's shape, in the middle. */
static Rect fitted(Rect room, const Grid *grid) {
    int columns = max_int(grid->width, 1);
    int rows = max_int(grid->height, 1);
    int width = max_int(1, min_int(room.width, room.height * columns / rows));
    int height = max_int(1, min_int(room.height, room.width * rows / columns));
    return rect_centred(room, width, height);
}

static Image paint_flat(const Land *land, int width, int height) {
    Image image = image_make(width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            image_row(&image, y)[x] = land_colour(land, (2 * x + 1) * land->width / (2 * width),
                                                  (2 * y + 1) * land->height / (2 * height));
        }
    }
    return image;
}

static Image paint_scenery(const Scenery *scenery, int width, int height) {
    const Land *land = &scenery->land;
    int tile = land->width > 0 ? (width + land->width - 1) / land->width : 0;
    if (tile == 0 || (scenery->has_terrain && tile < PAINTED_TILE_LEAST)) {
        return paint_flat(land, width, height);
    }
    tile = tile < FINE_TILE ? min_int(2 * tile, FINE_TILE) : tile;
    Patch patch = {image_make(land->width * tile, land->height * tile), 0, 0, tile};
    scenery_paint(scenery, &patch, NULL);
    if (patch.image.width == width && patch.image.height == height) {
        return patch.image;
    }
    Image image = image_resize(&patch.image, width, height);
    image_free(&patch.image);
    return image;
}

/* A foreign tileset is shown with its own pictures, since flat colours say little about it. That
 * needs all its layers hashed in every frame, so large maps get flat colours anyway. */
static const Texture *minimap_texture(Canvas *canvas, Art *art, const MapSource *source,
                                      Rect size) {
    enum { PICTURED_TILES_MAX = 128 * 128 };
    Scenery scenery = scenery_of(art, art_sheets(art), source);
    const Land *land = &scenery.land;
    bool pictured = !scenery.has_terrain && land->width * land->height <= PICTURED_TILES_MAX;
    Patch whole = {{NULL, land->width, land->height}, 0, 0, 1};
    uint64_t key = pictured ? scenery_fingerprint(&scenery, &whole) : land_fingerprint(land);
    key = hash_mix(hash_text(key, "minimap"), (uint64_t)size.width);
    const Texture *texture = canvas_find(canvas, key);
    if (!texture) {
        texture = canvas_adopt(canvas, key,
                               pictured ? paint_scenery(&scenery, size.width, size.height)
                                        : paint_flat(land, size.width, size.height));
    }
    return texture;
}

static void draw_minimap_pieces(Ui *ui, Rect pixels, const Grid *grid, const Battle *battle) {
    float tile = (float)pixels.width / (float)grid->width;
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *piece = &battle->pieces[i];
        float half = (float)piece->size / 2;
        Spot at = {(float)pixels.x + ((float)piece->at.x + half) * tile,
                   (float)pixels.y + ((float)piece->at.y + half) * tile};
        float size = fmaxf(tile, (float)ui_px(ui, 5)) * (float)piece->size;
        Pixel colour = team_colour(piece->team, SHADE_MIDDLE);
        if (!piece_is_present(piece)) {
            continue;
        }
        /* Like the medallions: round for the player, and pointed for the enemy. */
        if (!piece_opposes(battle, piece, TEAM_PLAYER)) {
            particle_draw(ui_canvas(ui), (Particle){PARTICLE_PUFF, COLOUR_TEXT, 0}, at, size + 3, 0,
                          1);
            particle_draw(ui_canvas(ui), (Particle){PARTICLE_PUFF, colour, 0}, at, size, 0, 1);
        } else {
            particle_draw(ui_canvas(ui), (Particle){PARTICLE_SHIELD, colour, 0}, at, size + 6, 0,
                          1);
        }
    }
}

static void draw_minimap_frame(Ui *ui, Rect pixels, const Camera *camera) {
    Point origin = camera_point(camera, (Spot){0, 0});
    double shrink = (double)pixels.width / max_int(1, camera->map_width * camera->tile);
    Rect seen = {pixels.x + (int)((camera->viewport.x - origin.x) * shrink),
                 pixels.y + (int)((camera->viewport.y - origin.y) * shrink),
                 max_int(4, (int)(camera->viewport.width * shrink)),
                 max_int(4, (int)(camera->viewport.height * shrink))};
    seen = rect_intersection(seen, pixels);
    int thickness = max_int(1, ui_px(ui, 1));
    canvas_outline(ui_canvas(ui), seen, thickness, COLOUR_TEXT);
    canvas_outline(ui_canvas(ui), rect_inset(seen, thickness, thickness), thickness, 0x80140e20);
}

void minimap(Ui *ui, Art *art, const char *id, Rect rect, const MapSource *source,
             const Battle *battle, Camera *camera) {
    const Grid *grid = source->grid;
    rect = fitted(rect, grid);
    Touch touch = ui_touch(ui, id, rect, TOUCH_NO_FOCUS | TOUCH_SILENT);
    if (touch.held || touch.pressed) {
        Point pointer = ui_pointer(ui);
        int x = clamp_int(pointer.x - rect.x, 0, rect.width - 1) * grid->width / rect.width;
        int y = clamp_int(pointer.y - rect.y, 0, rect.height - 1) * grid->height / rect.height;
        camera_centre_on(camera, area_square(tile_at(x, y), 1), true);
    }
    Canvas *canvas = ui_canvas(ui);
    Rect pixels = ui_to_pixels(ui, rect);
    canvas_push_clip(canvas, pixels);
    canvas_draw(canvas, minimap_texture(canvas, art, source, pixels), pixels.x, pixels.y);
    draw_minimap_frame(ui, pixels, camera);
    if (battle) {
        draw_minimap_pieces(ui, pixels, grid, battle);
    }
    canvas_pop_clip(canvas);
}

static void paint_piece(Image *image, Art *art, const Rules *rules, const Piece *piece,
                        float tile) {
    float side = tile * (float)piece->size;
    Spot centre = {(float)piece->at.x * tile + side / 2, (float)piece->at.y * tile + side / 2};
    Pixel colour = team_colour(piece->team, SHADE_MIDDLE);
    if (tile < FIGURE_TILE_LEAST) {
        shape_circle(image, centre, fmaxf(side * 0.5F, 2) + 1, INK);
        shape_circle(image, centre, fmaxf(side * 0.5F, 2), colour);
        return;
    }
    Spot feet = {centre.x, centre.y + side * 0.3F};
    shape_ellipse(image, feet, side * 0.46F, side * 0.2F, team_colour(piece->team, SHADE_DARK));
    shape_ellipse(image, feet, side * 0.41F, side * 0.16F, colour);
    int size = (int)(side * 1.18F);
    Figure figure = figure_of_member(rules, squad_lead(&piece->squad), piece->team);
    Rect bounds = figure_bounds(
        art, figure, (Rect){(int)feet.x - size / 2, (int)feet.y - size * 15 / 16, size, size});
    Image body = figure_paint(art, figure, size);
    image_draw(image, &body, bounds.x, bounds.y, 255);
    image_free(&body);
}

Image thumbnail_paint(Art *art, const MapSource *source, const Battle *battle, int width,
                      int height) {
    Rect size = fitted((Rect){0, 0, width, height}, source->grid);
    Sheets sheets = {0};
    Scenery scenery = scenery_of(art, &sheets, source);
    Image image = paint_scenery(&scenery, size.width, size.height);
    sheets_free(&sheets);
    for (int row = 0; battle && row < source->grid->height; row++) {
        for (int i = 0; i < battle->piece_count; i++) {
            const Piece *piece = &battle->pieces[i];
            if (piece_is_present(piece) && piece->at.y + piece->size - 1 == row) {
                paint_piece(&image, art, source->rules, piece,
                            (float)size.width / (float)source->grid->width);
            }
        }
    }
    return image;
}

void thumbnail_add_fixtures(Image *image, Art *art, const Scenario *scenario) {
    float tile = (float)image->width / (float)max_int(scenario->grid.width, 1);
    for (int i = 0; i < scenario->fixture_count && tile >= PAINTED_TILE_LEAST; i++) {
        const Fixture *fixture = &scenario->fixtures[i];
        FixtureLook look = fixture_look(art, scenario, fixture, false);
        int size = (int)(look.size * tile / TILE_UNITS);
        Image prop = drawing_paint(art_drawing(art, "props", look.prop), size, NONE);
        image_draw(image, &prop, (int)(((float)fixture->at.x + 0.5F) * tile) - size / 2,
                   (int)(((float)fixture->at.y + look.bottom / TILE_UNITS) * tile) - size, 255);
        image_free(&prop);
    }
    Area goal = scenario->objective.goal;
    if (goal.width > 0) {
        int size = max_int((int)(tile * 1.4F), image->width / 12);
        Image flag = drawing_paint(art_drawing(art, "icons", "flag"), size, NONE);
        image_draw(
            image, &flag, (int)(((float)goal.at.x + (float)goal.width / 2) * tile) - size / 4,
            max_int(0, (int)(((float)goal.at.y + (float)goal.height / 2) * tile) - size), 255);
        image_free(&flag);
    }
}

void thumbnail_draw(Ui *ui, Art *art, Rect rect, const Scenario *scenario) {
    thumbnail_draw_on(ui, art, rect, scenario, DIFFICULTY_NORMAL);
}

void thumbnail_draw_on(Ui *ui, Art *art, Rect rect, const Scenario *scenario,
                       Difficulty difficulty) {
    Rect pixels = fitted(ui_to_pixels(ui, rect), &scenario->grid);
    MapSource source = map_source_of(scenario);
    Land land = land_of(art, &source);
    uint64_t key =
        hash_mix(hash_text(land_fingerprint(&land), "thumbnail"), (uint64_t)pixels.width);
    key = hash_mix(key, difficulty);
    for (int i = 0; i < scenario->placement_count; i++) {
        const Placement *placement = &scenario->placements[i];
        key = hash_mix(hash_mix(key, (uint64_t)grid_index(&scenario->grid, placement->at)),
                       (uint64_t)(placement->members[0].fighter * TEAMS_MAX) + placement->team);
    }
    const Texture *texture = canvas_find(ui_canvas(ui), key);
    if (!texture) {
        Battle battle;
        battle_lay_out(&battle, scenario, &(BattleSetup){.difficulty = difficulty});
        Image image = thumbnail_paint(art, &source, &battle, pixels.width, pixels.height);
        thumbnail_add_fixtures(&image, art, scenario);
        texture = canvas_adopt(ui_canvas(ui), key, image);
    }
    canvas_draw(ui_canvas(ui), texture, pixels.x, pixels.y);
}
