/* The panel on the left: tools, terrain or tiles, things to place, and the minimap. */
#include "screens/editor/depict.h"
#include "view/art/figure.h"
#include "view/art/swatch.h"
#include "view/text/describe.h"

enum {
    COLUMNS = 4,
    TILE_COLUMNS = 6,
    CELL_GAP = 4,
    TOOL_HEIGHT = 44,
    CELL_HEIGHT = 54,
    CELL_LABEL = 15,
    MINIMAP_LEAST = 84,
    MINIMAP_MOST = 200,
    PAGE_TILES_MAX = 16384,
};

const ButtonLabel tool_legends[TOOL_COUNT] = {
    {"pointer", "pointer", N_("Edit"),
     N_("Click a piece to edit it, and drag it to move it. Drag the ground to look around."), 'v'},
    {"brush", "brush", N_("Brush"),
     N_("Drag to paint. Alt and a click picks a terrain, the right button pans, and the wheel "
        "zooms."),
     'b'},
    {"line", "line", N_("Line"), N_("Drag from one end of the line to the other."), 'l'},
    {"rectangle", "rectangle", N_("Box"), N_("Drag from one corner of the rectangle to the other."),
     'r'},
    {"fill", "fill", N_("Fill"), N_("Click to repaint a whole patch of the same terrain."), 'f'},
    {"eraser", "eraser", N_("Eraser"),
     N_("Click a piece to remove it, or drag to empty tiles. Nobody can enter an empty tile."),
     'e'},
    {"picker", "picker", N_("Picker"), N_("Click a tile to paint with its terrain."), 'i'},
    {"select", "select", N_("Select"),
     N_("Drag over tiles, then copy, flip or delete them together with the pieces on them."), 's'},
    [TOOL_PASTE] =
        {"paste", "paste", N_("Paste"),
         N_("Click to put the copy down, as often as you like. X and Y flip it, and Esc stops."),
         0},
};

const ButtonLabel stamp_legends[STAMP_COUNT] = {
    {"player", "squad", N_("Player"),
     N_("Click a tile to place one of the player's squads, then choose its members on the right."),
     '1'},
    {"enemy", "swords", N_("Enemy"),
     N_("Click a tile to place an enemy squad, then choose its members on the right."), '2'},
    {"boss", "boss", N_("Boss"), N_("Click to place a boss. It needs two by two free tiles."), '3'},
    {"chest", "chest", N_("Chest"), N_("Click to place a chest, which a rune lock holds shut."),
     '4'},
    {"gate", "gate", N_("Gate"), N_("Click to place a gate, which can be unlocked or broken."),
     '5'},
    {"ballista", "ballista", N_("Ballista"),
     N_("Click to place a ballista, which the squad that stands on it can fire."), '6'},
    {"area", "area", N_("Area"),
     N_("Drag out an area: a goal, a post to guard, or tiles for a trigger to change."), '7'},
    {"trigger", "trigger", N_("Trigger"),
     N_("Click to add a trigger, or drag out one that fires when a piece enters it."), '8'},
};

static bool paints(Tool tool) {
    return tool >= TOOL_BRUSH && tool <= TOOL_FILL;
}

/* Returns whether it was chosen; `picture` is where to draw what it stands for. */
static bool cell(Editor *editor, const char *id, Rect rect, const char *label, bool chosen,
                 Rect *picture) {
    Touch touch = ui_card(editor->ui, id, rect, chosen);
    Rect room = rect_inset(rect, 2, 3);
    ui_label(editor->ui, cut_bottom(&room, CELL_LABEL, 0), label,
             STYLE(FACE_LABEL, 11, chosen ? COLOUR_GOLD : COLOUR_TEXT, ALIGN_CENTRE));
    *picture = rect_centred(room, room.height - 1, room.height - 1);
    return touch.clicked;
}

static bool legend_cell(Editor *editor, const char *group, const ButtonLabel *legend, Rect rect,
                        bool chosen, Rect *picture) {
    Ui *ui = editor->ui;
    const char *label = tr(ui, legend->label);
    bool clicked = cell(editor, ui_format(ui, "editor.%s.%s", group, legend->id), rect, label,
                        chosen, picture);
    ui_tooltip(ui, rect, ui_format(ui, "%s (%s)", label, ui_key_name(ui, legend->key)),
               tr(ui, legend->hint));
    if (clicked || ui_key(ui, legend->key)) {
        board_end_gesture(editor);
        editor->selection = (Area){0};
        return true;
    }
    return false;
}

static void tools(Editor *editor, Rect area) {
    for (int tool = 0; tool < TOOL_BUTTON_COUNT; tool++) {
        Rect picture;
        if (legend_cell(editor, "tool", &tool_legends[tool],
                        rect_grid_cell(area, tool, COLUMNS, TOOL_HEIGHT, CELL_GAP),
                        (int)editor->tool == tool, &picture)) {
            editor->tool = tool;
        }
        ui_icon(editor->ui, picture, tool_legends[tool].icon);
    }
}

static void brush_options(Editor *editor, Rect row) {
    static const char *const mirrors[MIRROR_COUNT] = {
        N_("No mirror"), N_("Left and right"), N_("Top and bottom"),
        N_("Half turn"), N_("Four ways"),
    };
    Ui *ui = editor->ui;
    Rect size = cut_left(&row, 90, EDITOR_GAP);
    ui_stepper(ui, "editor.brush_size", size, &editor->brush_size, (Span){1, BRUSH_SIZE_MAX, 1});
    ui_tooltip(ui, size, NULL, tr(ui, "The width of the brush"));
    int mirror = editor->mirror;
    ui_picker(ui, "editor.mirror", row, &mirror, (Choices){mirrors, MIRROR_COUNT, NULL, true});
    ui_tooltip(ui, row, NULL, tr(ui, "Mirror what you paint and place, for a fair map"));
    editor->mirror = mirror;
}

static int grid_height(int count, int columns, int height) {
    return (count + columns - 1) / columns * (height + CELL_GAP) - CELL_GAP;
}

static void choose_paint(Editor *editor, int terrain, uint32_t tile) {
    board_end_gesture(editor);
    editor->terrain = terrain;
    editor->tile = tile;
    editor->tool = paints(editor->tool) ? editor->tool : TOOL_BRUSH;
    editor->selection = (Area){0};
}

static void terrain_page(Editor *editor, Rect rect) {
    Ui *ui = editor->ui;
    const Rules *rules = editor->app->rules;
    int count = rules->counts[SECTION_TERRAIN];
    Rect area =
        ui_scroll_begin(ui, "editor.terrain", rect, grid_height(count, COLUMNS, CELL_HEIGHT));
    for (int i = 0; i < count; i++) {
        const Terrain *terrain = &rules->terrain[i];
        Rect place = rect_grid_cell(area, i, COLUMNS, CELL_HEIGHT, CELL_GAP);
        Rect picture;
        if (cell(editor, ui_format(ui, "editor.terrain.%s", terrain->label.id), place,
                 tr(ui, terrain->label.name),
                 paints(editor->tool) && !editor->tile && editor->terrain == i, &picture)) {
            choose_paint(editor, i, 0);
        }
        swatch_draw(ui, editor->app->art, picture, rules, i,
                    editor->draft->survey.scenario.setting);
        if (ui_hovering(ui, place)) {
            ui_tooltip(ui, place, tr(ui, terrain->label.name),
                       ui_format(ui, "%s", describe_terrain(ui_catalogue(ui), terrain).text));
        }
    }
    ui_scroll_end(ui);
}

static void tile_page(Editor *editor, Rect rect) {
    Ui *ui = editor->ui;
    Tileset tileset = editor->draft->map.tilesets.items[editor->page];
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
        bool chosen = (editor->tile & GID_NUMBER) == gid;
        clicked = ui_card(ui, ui_format(ui, "editor.tile.%u", gid), place, chosen).clicked
                      ? gid
                      : clicked;
        depict_tile(editor, rect_inset(place, 3, 3), chosen ? editor->tile : gid);
        const TiledTile *tile = tiled_tile_of(&editor->draft->map, gid);
        if (tile && tile->terrain) {
            ui_tooltip(ui, place, NULL, ui_format(ui, "%s", tile->terrain));
        }
    }
    ui_scroll_end(ui);
    if (clicked) {
        choose_paint(editor, editor->terrain, clicked);
    }
}

/* Shown only for a map with tilesets of its own. */
static void page_picker(Editor *editor, Rect *area) {
    Ui *ui = editor->ui;
    const TiledMap *map = &editor->draft->map;
    const char **labels = ui_scratch(ui, (size_t)map->tilesets.count + 1, sizeof *labels);
    int *pages = ui_scratch(ui, (size_t)map->tilesets.count + 1, sizeof *pages);
    int count = 1;
    int chosen = 0;
    labels[0] = tr(ui, "Terrain");
    pages[0] = NONE;
    for (int i = 0; i < map->tilesets.count; i++) {
        const Tileset *tileset = &map->tilesets.items[i];
        if (!tileset->is_own) {
            chosen = i == editor->page ? count : chosen;
            labels[count] = ui_format(ui, "%s",
                                      *tileset->name || !tileset->path ? tileset->name
                                                                       : path_name(tileset->path));
            pages[count++] = i;
        }
    }
    if (count > 1 && ui_picker(ui, "editor.page", cut_top(area, EDITOR_ROW, EDITOR_GAP), &chosen,
                               (Choices){labels, count, NULL, false})) {
        editor->page = pages[chosen];
    }
}

static void stamps(Editor *editor, Rect area) {
    for (int stamp = 0; stamp < STAMP_COUNT; stamp++) {
        Rect picture;
        if (legend_cell(editor, "place", &stamp_legends[stamp],
                        rect_grid_cell(area, stamp, COLUMNS, CELL_HEIGHT, CELL_GAP),
                        editor->tool == TOOL_STAMP && (int)editor->stamp == stamp, &picture)) {
            editor_choose_stamp(editor, stamp, 0);
        }
        const Rules *rules = editor->app->rules;
        int fighters = rules->counts[SECTION_FIGHTERS];
        if (stamp <= STAMP_ENEMY && fighters) {
            const Fighter *fighter = &rules->fighters[stamp == STAMP_PLAYER ? 0 : fighters - 1];
            figure_draw_medallion(
                editor->ui, editor->app->art, picture,
                figure_of_fighter(fighter, stamp == STAMP_PLAYER ? TEAM_PLAYER : TEAM_ENEMY));
        } else {
            ui_icon(editor->ui, picture, stamp_legends[stamp].icon);
        }
    }
}

void palette(Editor *editor, Rect rect) {
    Ui *ui = editor->ui;
    Rect room = ui_panel(ui, rect);
    tools(editor, cut_top(&room, grid_height(TOOL_BUTTON_COUNT, COLUMNS, TOOL_HEIGHT), EDITOR_GAP));
    brush_options(editor, cut_top(&room, EDITOR_ROW, 0));
    ui_rule(ui, cut_top(&room, UI_PADDING, 0));
    int stamps_height = grid_height(STAMP_COUNT, COLUMNS, CELL_HEIGHT);
    int wanted = editor->page == NONE ? grid_height(editor->app->rules->counts[SECTION_TERRAIN],
                                                    COLUMNS, CELL_HEIGHT)
                                      : room.height;
    page_picker(editor, &room);
    int spare = room.height - stamps_height - UI_PADDING - UI_GAP;
    int minimap_height = clamp_int(spare - wanted, MINIMAP_LEAST, MINIMAP_MOST);
    Rect page = cut_top(&room, min_int(wanted, spare - minimap_height), 0);
    (editor->page == NONE ? terrain_page : tile_page)(editor, page);
    ui_rule(ui, cut_top(&room, UI_PADDING, 0));
    stamps(editor, cut_top(&room, stamps_height, UI_GAP));
    Rect well = cut_bottom(&room, minimap_height, 0);
    ui_well(ui, well);
    board_minimap(editor, rect_inset(well, 4, 4));
}
