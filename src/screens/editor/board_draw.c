/* Draws the map as the game does, then the editor's own marks over it. */
#include "screens/editor/preview.h"
#include "view/map/minimap.h"

enum {
    RULER_SIZE = 18,
    RULER_SPACING_MIN = 30,
    TAG_HEIGHT = 18,
    TAG_TILE_MIN = 24, /* the smallest tile, in UI units, that has room for words */
    HEAT_ALPHA_LEAST = 70,
    HEAT_ALPHA_MOST = 220,
};

#define COLOUR_GRID 0x50140e20U
#define COLOUR_TRIGGER 0xff8fe4ffU
#define COLOUR_HEAT 0xffd8182cU

static MapSource board_source(const EditorBoard *board) {
    MapSource source = map_source_of(&board->draft->survey.scenario);
    source.tiled = &board->draft->map;
    return source;
}

void board_minimap(EditorBoard *board, Rect rect) {
    MapSource source = board_source(board);
    minimap(board->ui, board->app->art, "editor.minimap", rect, &source,
            &preview_lay_out(board)->battle, &board->camera);
}

static void draw_grid(EditorBoard *board) {
    Area visible = camera_visible(&board->camera);
    Rect rect = camera_area_rect(&board->camera, visible);
    Canvas *canvas = ui_canvas(board->ui);
    int tile = board->camera.tile;
    for (int x = 1; x < visible.width; x++) {
        canvas_fill(canvas, (Rect){rect.x + x * tile, rect.y, 1, rect.height}, COLOUR_GRID);
    }
    for (int y = 1; y < visible.height; y++) {
        canvas_fill(canvas, (Rect){rect.x, rect.y + y * tile, rect.width, 1}, COLOUR_GRID);
    }
}

/* It has a dark edge on both sides, so that it shows on any terrain. */
static void draw_frame(EditorBoard *board, Area area, Pixel colour, int fill_alpha) {
    Canvas *canvas = ui_canvas(board->ui);
    Rect rect = camera_area_rect(&board->camera, area);
    int line = max_int(1, ui_px(board->ui, 2));
    if (fill_alpha) {
        canvas_fill(canvas, rect, pixel_with_alpha(colour, fill_alpha));
    }
    canvas_outline(canvas, rect_inset(rect, -1, -1), line + 2, COLOUR_INK);
    canvas_outline(canvas, rect, line, colour);
}

static Rect units_of(const EditorBoard *board, Area area) {
    return ui_to_units(board->ui, camera_area_rect(&board->camera, area));
}

static bool is_wholly_shown(const EditorBoard *board, Rect units) {
    Rect viewport = ui_to_units(board->ui, board->camera.viewport);
    return rect_equal(rect_intersection(units, viewport), units);
}

static void draw_tag(EditorBoard *board, Area area, const char *icon, const char *text) {
    Ui *ui = board->ui;
    Rect rect = rect_inset(units_of(board, area), 3, 3);
    int room = rect.width - TAG_HEIGHT - UI_GAP;
    int width = text && room >= TAG_TILE_MIN
                    ? min_int(room, ui_text_width(ui, text, STYLE_CAPTION) + 2)
                    : 0;
    Rect tag = {rect.x, rect.y, TAG_HEIGHT + (width ? width + UI_GAP : 0), TAG_HEIGHT};
    if (rect.height >= TAG_HEIGHT && is_wholly_shown(board, tag)) {
        ui_rounded(ui, tag, 4, pixel_with_alpha(COLOUR_EDGE, 200));
        ui_icon(ui, rect_inset(cut_left(&tag, TAG_HEIGHT, 3), 1, 1), icon);
        if (width) {
            ui_label_cut(ui, tag, text, style_coloured(STYLE_CAPTION, COLOUR_TEXT));
        }
    }
}

/* Beacons are among them, since the board shows those only under their own objective. */
static void draw_regions(EditorBoard *board) {
    const TiledMap *map = &board->draft->map;
    int named = board->cursor_shown ? objects_at(board->draft, board->cursor) : 0;
    named = named ? named : board->inspected->object;
    for (int i = 0; i < map->objects.count; i++) {
        const TiledObject *object = &map->objects.items[i];
        int class = object_class_of(object);
        if (!(class_is_region(class) || class == CLASS_BEACON) ||
            !map->layers.items[object->layer].visible) {
            continue;
        }
        Area area = object_area(map, object);
        if (area_overlaps(area, camera_visible(&board->camera))) {
            draw_frame(board, area, class == CLASS_TRIGGER ? COLOUR_TRIGGER : COLOUR_GOLD, 40);
            draw_tag(board, area, depict_class_icon(class),
                     object->id == named ? depict_name(board->ui, board->draft, object) : NULL);
        }
    }
}

static void draw_problems(EditorBoard *board) {
    const Problems *problems = &board->draft->survey.problems;
    for (int i = 0; i < problems_count(problems, SEVERITY_UNWINNABLE); i++) {
        if (problems->list.items[i].has_tile) {
            Area tile = area_square(problems->list.items[i].at, 1);
            Rect rect = units_of(board, tile);
            draw_frame(board, tile, COLOUR_BAD, 50);
            ui_icon(board->ui,
                    (Rect){rect.x + rect.width / 2, rect.y, rect.width / 2, rect.height / 2},
                    "warning");
        }
    }
}

static void draw_heat(EditorBoard *board, const Balance *balance) {
    const Grid *grid = &balance->map.scenario.grid;
    int worst = balance_worst_tile(balance);
    Area visible = camera_visible(&board->camera);
    for (int i = 0; i < area_tile_count(visible); i++) {
        Tile tile = area_tile(visible, i);
        int falls = grid_contains(grid, tile) ? balance->sim.falls[grid_index(grid, tile)] : 0;
        if (!falls) {
            continue;
        }
        Rect rect = rect_inset(units_of(board, area_square(tile, 1)), 1, 1);
        int alpha = HEAT_ALPHA_LEAST + (HEAT_ALPHA_MOST - HEAT_ALPHA_LEAST) * falls / worst;
        ui_rounded(board->ui, rect, rect.width / 6, pixel_with_alpha(COLOUR_HEAT, alpha));
        if (rect.width >= TAG_TILE_MIN && is_wholly_shown(board, rect)) {
            ui_label_cut(board->ui, rect, ui_format(board->ui, "%d", falls),
                         style_outlined(style_centred(STYLE_LABEL)));
        }
    }
}

static void draw_mirror_axes(EditorBoard *board) {
    Rect map = camera_area_rect(&board->camera, draft_area(board->draft));
    Point middle = rect_centre(map);
    int reach = board->tools->mirror == MIRROR_TURN ? board->camera.tile / 3 : 0;
    Rect upright = reach ? (Rect){middle.x - 1, middle.y - reach, 2, 2 * reach}
                         : (Rect){middle.x - 1, map.y, 2, map.height};
    Rect level = reach ? (Rect){middle.x - reach, middle.y - 1, 2 * reach, 2}
                       : (Rect){map.x, middle.y - 1, map.width, 2};
    if (board->tools->mirror != MIRROR_DOWN) {
        canvas_fill(ui_canvas(board->ui), upright, COLOUR_TEXT);
    }
    if (board->tools->mirror != MIRROR_ACROSS) {
        canvas_fill(ui_canvas(board->ui), level, COLOUR_TEXT);
    }
}

static void draw_paste(EditorBoard *board) {
    const Clip *clip = &board->clip;
    Area target = clip_area(clip, board->cursor);
    Area seen = area_within(target, camera_visible(&board->camera));
    for (int i = 0; i < area_tile_count(seen); i++) {
        Tile tile = area_tile(seen, i);
        uint32_t gid =
            clip->cells->gids[(tile.y - target.at.y) * target.width + tile.x - target.at.x];
        if (gid) {
            depict_tile(board->app, board->view, board->draft, &clip->source,
                        rect_inset(units_of(board, area_square(tile, 1)), 1, 1), gid);
        }
    }
    for (int i = 0; i < clip->objects.count; i++) {
        Area area = clip->objects.items[i].area;
        area.at = tile_at(area.at.x + target.at.x, area.at.y + target.at.y);
        draw_frame(board, area, COLOUR_GOLD, 0);
        draw_tag(board, area, depict_class_icon(clip->objects.items[i].class), NULL);
    }
    draw_frame(board, target, COLOUR_TEXT, 0);
}

static void draw_cursor(EditorBoard *board, const DrawContext *draw) {
    Tool tool = board->tools->tool;
    bool has_size = tool == TOOL_BRUSH || tool == TOOL_LINE || tool == TOOL_ERASER;
    Area area = tool == TOOL_STAMP
                    ? board_stamp_area(board)
                    : brush_footprint((Brush){.size = has_size ? board->tools->brush_size : 1},
                                      board->cursor);
    if (tool == TOOL_STAMP && board->gesture == GESTURE_REGION) {
        draw_frame(board, area, COLOUR_GOLD, 40);
    } else if (tool == TOOL_STAMP && board->gesture == GESTURE_NONE &&
               objects_have_room(board->draft, stamp_class(board->tools->stamp), area, 0)) {
        Rect rect = units_of(board, area);
        ui_icon_faded(board->ui, rect_inset(rect, rect.width / 6, rect.height / 6),
                      stamp_labels[board->tools->stamp].icon, 70);
    }
    Flip flips[MIRROR_IMAGES_MAX];
    bool is_mirrored = (tool >= TOOL_BRUSH && tool <= TOOL_ERASER) || tool == TOOL_STAMP;
    int count = mirror_flips(is_mirrored ? board->tools->mirror : MIRROR_NONE, flips);
    for (int i = 0; i < count; i++) {
        cursor_draw(draw, area_flipped(area, draft_area(board->draft), flips[i]),
                    i ? COLOUR_BLUE_LIGHT : COLOUR_TEXT);
    }
}

static void draw_chosen(EditorBoard *board, const DrawContext *draw) {
    const TiledObject *object = draft_subject(board->draft, board->inspected->object).object;
    if (object) {
        cursor_draw(draw, object_area(&board->draft->map, object), COLOUR_GOLD);
        Rect handle = board_handle_rect(board);
        if (!rect_is_empty(handle)) {
            canvas_fill(ui_canvas(board->ui), handle, COLOUR_GOLD);
            canvas_outline(ui_canvas(board->ui), handle, 2, COLOUR_INK);
        }
    }
    if (board->tools->marquee.width) {
        draw_frame(board, board->tools->marquee, COLOUR_TEXT, 50);
    }
    if (board->cursor_shown && board->tools->tool == TOOL_PASTE) {
        draw_paste(board);
    } else if (board->cursor_shown && area_contains(draft_area(board->draft), board->cursor)) {
        draw_cursor(board, draw);
    }
}

static void draw_ruler(EditorBoard *board, Rect band, bool across) {
    Area visible = camera_visible(&board->camera);
    int tile = max_int(1, units_of(board, area_square(visible.at, 1)).width);
    int every = tile >= RULER_SPACING_MIN ? 1 : tile * 5 >= RULER_SPACING_MIN ? 5 : 10;
    int first = across ? visible.at.x : visible.at.y;
    ui_fill(board->ui, band, pixel_with_alpha(COLOUR_EDGE, 190));
    for (int n = first; n < first + (across ? visible.width : visible.height); n++) {
        Point middle = rect_centre(units_of(board, area_square(tile_at(n, n), 1)));
        Rect rect = across ? (Rect){middle.x - RULER_SPACING_MIN / 2 + 1, band.y,
                                    RULER_SPACING_MIN - 2, band.height}
                           : (Rect){band.x, middle.y - RULER_SIZE / 2, band.width, RULER_SIZE};
        bool is_here = board->cursor_shown && n == (across ? board->cursor.x : board->cursor.y);
        if (n % every == 0 && rect_equal(rect_intersection(rect, band), rect)) {
            ui_label(
                board->ui, rect, ui_format(board->ui, "%d", n),
                style_coloured(style_centred(STYLE_CAPTION), is_here ? COLOUR_GOLD : COLOUR_TEXT));
        }
    }
}

void board_draw(EditorBoard *board, const Balance *heat) {
    const Preview *shown = preview_lay_out(board);
    MapSource source = board_source(board);
    DrawContext draw = {board->ui, board->app->art, &board->camera};
    preview_mark_tiles(board, shown, !heat);
    map_view_draw(board->view, board->ui, &source, &board->camera, &board->overlay);
    if (board->shows.grid) {
        draw_grid(board);
    }
    if (board->tools->mirror != MIRROR_NONE) {
        draw_mirror_axes(board);
    }
    if (!heat) {
        draw_regions(board);
    }
    pieces_draw(&draw, &shown->scenario, &shown->battle, shown->poses);
    if (heat) {
        draw_heat(board, heat);
    } else {
        board_draw_links(board);
    }
    draw_problems(board);
    draw_chosen(board, &draw);
    if (board->shows.rulers) {
        Rect room = ui_to_units(board->ui, board->camera.viewport);
        draw_ruler(board, cut_top(&room, RULER_SIZE, 0), true);
        draw_ruler(board, cut_left(&room, RULER_SPACING_MIN - 2, 0), false);
    }
}
