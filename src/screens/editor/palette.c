#include "screens/editor/palette.h"

#include "view/art/figure.h"
#include "view/art/swatch.h"
#include "view/text/describe.h"

enum {
    COLUMNS = 4,
    CELL_COLUMNS = 5,
    STAMP_COLUMNS = 4,
    TILE_COLUMNS = 6,
    CELL_GAP = 4,
    TOOL_HEIGHT = 40,
    CELL_HEIGHT = 40,
    TERRAIN_HEIGHT = 46,
    CELL_LABEL = 15,
    MINIMAP_LEAST = 76,
    MINIMAP_MOST = 200,
    PAGE_TILES_MAX = 16384,
};

static bool paints(Tool tool) {
    return tool >= TOOL_BRUSH && tool <= TOOL_FILL;
}

/* Returns whether it was clicked. The caller draws its icon in `picture`. */
static bool cell(Palette *palette, const char *id, Rect rect, const char *label, bool chosen,
                 Rect *picture) {
    Touch touch = ui_card(palette->app->ui, id, rect, chosen);
    Rect room = rect_inset(rect, 2, 3);
    ui_label(palette->app->ui, cut_bottom(&room, CELL_LABEL, 0), label,
             STYLE(FACE_LABEL, 11, chosen ? COLOUR_GOLD : COLOUR_TEXT, ALIGN_CENTRE));
    *picture = rect_centred(room, room.height - 1, room.height - 1);
    return touch.clicked;
}

static bool labelled_cell(Palette *palette, const char *group, const ButtonLabel *about, Rect rect,
                          bool chosen, Rect *picture) {
    Ui *ui = palette->app->ui;
    const char *label = tr(ui, about->label);
    bool clicked = cell(palette, ui_format(ui, "editor.%s.%s", group, about->id), rect, label,
                        chosen, picture);
    ui_tooltip(ui, rect, ui_format(ui, "%s (%s)", label, ui_key_name(ui, about->key)),
               tr(ui, about->hint));
    if (clicked || ui_key(ui, about->key)) {
        palette->chose = true;
        return true;
    }
    return false;
}

static void tool_grid(Palette *palette, Rect area) {
    for (int tool = 0; tool < TOOL_BUTTON_COUNT; tool++) {
        Rect picture;
        if (labelled_cell(palette, "tool", &tool_labels[tool],
                          rect_grid_cell(area, tool, COLUMNS, TOOL_HEIGHT, CELL_GAP),
                          (int)palette->tools.tool == tool, &picture)) {
            palette->tools.tool = tool;
        }
        ui_icon(palette->app->ui, picture, tool_labels[tool].icon);
    }
}

static void brush_options(Palette *palette, Rect row) {
    static const char *const mirrors[MIRROR_COUNT] = {
        [MIRROR_NONE] = N_("No mirror"),      [MIRROR_ACROSS] = N_("Left and right"),
        [MIRROR_DOWN] = N_("Top and bottom"), [MIRROR_TURN] = N_("Half turn"),
        [MIRROR_FOUR] = N_("Four ways"),
    };
    Ui *ui = palette->app->ui;
    Rect size = cut_left(&row, 90, EDITOR_GAP);
    ui_stepper(ui, "editor.brush_size", size, &palette->tools.brush_size,
               (Span){1, BRUSH_SIZE_MAX, 1});
    ui_tooltip(ui, size, NULL, tr(ui, "The width of the brush"));
    int mirror = palette->tools.mirror;
    ui_picker(ui, "editor.mirror", row, &mirror, (Choices){mirrors, MIRROR_COUNT, NULL, true});
    ui_tooltip(ui, row, NULL, tr(ui, "Mirror what you paint and place, for a fair map"));
    palette->tools.mirror = mirror;
}

static int grid_height(int count, int columns, int height) {
    return (count + columns - 1) / columns * (height + CELL_GAP) - CELL_GAP;
}

static void choose_paint(Palette *palette, int terrain, uint32_t tile) {
    palette->chose = true;
    palette->tools.terrain = terrain;
    palette->tools.tile = tile;
    palette->tools.tool = paints(palette->tools.tool) ? palette->tools.tool : TOOL_BRUSH;
}

static void terrain_page(Palette *palette, Rect rect) {
    Ui *ui = palette->app->ui;
    const Rules *rules = palette->draft->rules;
    int count = rules->counts[SECTION_TERRAIN];
    Rect area = ui_scroll_begin(ui, "editor.terrain", rect,
                                grid_height(count, CELL_COLUMNS, TERRAIN_HEIGHT));
    for (int i = 0; i < count; i++) {
        const Terrain *terrain = &rules->terrain[i];
        Rect place = rect_grid_cell(area, i, CELL_COLUMNS, TERRAIN_HEIGHT, CELL_GAP);
        Rect picture;
        if (cell(palette, ui_format(ui, "editor.terrain.%s", terrain->label.id), place,
                 tr(ui, terrain->label.name),
                 paints(palette->tools.tool) && !palette->tools.tile && palette->tools.terrain == i,
                 &picture)) {
            choose_paint(palette, i, 0);
        }
        swatch_draw(ui, palette->app->art, picture, rules, i,
                    palette->draft->survey.scenario.setting);
        if (ui_hovering(ui, place)) {
            Wording words = describe_terrain(ui_catalogue(ui), terrain);
            wording_append(&words, describe_ground(ui_catalogue(ui), rules, terrain).text);
            ui_tooltip(ui, place, tr(ui, terrain->label.name), words.text);
        }
    }
    ui_scroll_end(ui);
}

static void tile_page(Palette *palette, Rect rect) {
    Ui *ui = palette->app->ui;
    Tileset tileset = palette->draft->map.tilesets.items[palette->tools.page];
    int count =
        min_int(tileset.tile_count, tileset.image.path ? PAGE_TILES_MAX : tileset.described_count);
    int size = rect.width / TILE_COLUMNS - CELL_GAP;
    Rect area = ui_scroll_begin(ui, "editor.tiles", rect, grid_height(count, TILE_COLUMNS, size));
    uint32_t clicked = 0;
    for (int i = 0; i < count; i++) {
        Rect place = rect_grid_cell(area, i, TILE_COLUMNS, size, CELL_GAP);
        uint32_t gid = tileset.first_gid + (uint32_t)(tileset.image.path ? i : tileset.tiles[i].id);
        if (!ui_is_visible(ui, rect_inset(place, 0, -size))) {
            continue;
        }
        bool chosen = (palette->tools.tile & GID_NUMBER) == gid;
        clicked = ui_card(ui, ui_format(ui, "editor.tile.%u", gid), place, chosen).clicked
                      ? gid
                      : clicked;
        depict_tile(palette->app, palette->view, palette->draft, &palette->draft->map,
                    rect_inset(place, 3, 3), chosen ? palette->tools.tile : gid);
        const TiledTile *tile = tiled_tile_of(&palette->draft->map, gid);
        if (tile && tile->terrain) {
            ui_tooltip(ui, place, NULL, tile->terrain);
        }
    }
    ui_scroll_end(ui);
    if (clicked) {
        choose_paint(palette, palette->tools.terrain, clicked);
    }
}

/* Shown only for a map that has tilesets besides Tercet's. */
static void page_picker(Palette *palette, Rect *area) {
    Ui *ui = palette->app->ui;
    const TiledMap *map = &palette->draft->map;
    const char **labels = ui_scratch(ui, (size_t)map->tilesets.count + 1, sizeof *labels);
    int *pages = ui_scratch(ui, (size_t)map->tilesets.count + 1, sizeof *pages);
    int count = 1;
    int chosen = 0;
    labels[0] = tr(ui, "Terrain");
    pages[0] = NONE;
    for (int i = 0; i < map->tilesets.count; i++) {
        const Tileset *tileset = &map->tilesets.items[i];
        if (!tileset->is_own) {
            chosen = i == palette->tools.page ? count : chosen;
            labels[count] = ui_format(ui, "%s",
                                      *tileset->name || !tileset->path ? tileset->name
                                                                       : path_name(tileset->path));
            pages[count++] = i;
        }
    }
    if (count > 1 && ui_picker(ui, "editor.page", cut_top(area, EDITOR_ROW, EDITOR_GAP), &chosen,
                               (Choices){labels, count, NULL, false})) {
        palette->tools.page = pages[chosen];
    }
}

static void stamps(Palette *palette, Rect area) {
    for (int stamp = 0; stamp < STAMP_COUNT; stamp++) {
        Rect picture;
        if (labelled_cell(palette, "place", &stamp_labels[stamp],
                          rect_grid_cell(area, stamp, STAMP_COLUMNS, CELL_HEIGHT, CELL_GAP),
                          palette->tools.tool == TOOL_STAMP && (int)palette->tools.stamp == stamp,
                          &picture)) {
            toolbox_choose_stamp(&palette->tools, stamp, 0);
        }
        const Rules *rules = palette->draft->rules;
        int fighters = rules->counts[SECTION_FIGHTERS];
        if (stamp <= STAMP_ENEMY && fighters) {
            const Fighter *fighter = &rules->fighters[stamp == STAMP_PLAYER ? 0 : fighters - 1];
            while (fighter > rules->fighters && !fighter->minion) {
                fighter--;
            }
            figure_draw_medallion(
                palette->app->ui, palette->app->art, picture,
                figure_of_fighter(fighter, stamp == STAMP_PLAYER ? TEAM_PLAYER : TEAM_ENEMY));
        } else {
            ui_icon(palette->app->ui, picture, stamp_labels[stamp].icon);
        }
    }
}

Rect palette_show(Palette *palette, Rect rect) {
    Ui *ui = palette->app->ui;
    Rect room = ui_panel(ui, rect);
    tool_grid(palette,
              cut_top(&room, grid_height(TOOL_BUTTON_COUNT, COLUMNS, TOOL_HEIGHT), EDITOR_GAP));
    brush_options(palette, cut_top(&room, EDITOR_ROW, 0));
    ui_rule(ui, cut_top(&room, UI_PADDING, 0));
    int stamps_height = grid_height(STAMP_COUNT, STAMP_COLUMNS, CELL_HEIGHT);
    int wanted = palette->tools.page == NONE
                     ? grid_height(palette->draft->rules->counts[SECTION_TERRAIN], CELL_COLUMNS,
                                   TERRAIN_HEIGHT)
                     : room.height;
    page_picker(palette, &room);
    int spare = room.height - stamps_height - UI_PADDING - UI_GAP;
    int minimap_height = clamp_int(spare - wanted, MINIMAP_LEAST, MINIMAP_MOST);
    Rect page = cut_top(&room, min_int(wanted, spare - minimap_height), 0);
    (palette->tools.page == NONE ? terrain_page : tile_page)(palette, page);
    ui_rule(ui, cut_top(&room, UI_PADDING, 0));
    stamps(palette, cut_top(&room, stamps_height, UI_GAP));
    Rect well = cut_bottom(&room, minimap_height, 0);
    ui_well(ui, well);
    return rect_inset(well, 4, 4);
}
