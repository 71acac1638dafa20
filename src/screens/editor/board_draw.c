/* The map, drawn as the game draws it, under what only the editor shows. */
#include "screens/editor/depict.h"
#include "screens/editor/preview.h"
#include "view/map/minimap.h"

enum {
    RULER_SIZE = 18,
    RULER_SPACING_MIN = 30,
    TAG_HEIGHT = 18,
    TAG_TILE_MIN = 24, /* units to a tile, below which there is no room for words */
    HEAT_ALPHA_LEAST = 70,
    HEAT_ALPHA_MOST = 220,
};

#define COLOUR_GRID 0x50140e20U
#define COLOUR_TRIGGER 0xff8fe4ffU
#define COLOUR_HEAT 0xffd8182cU

static MapSource board_source(const Editor *editor) {
    MapSource source = map_source_of(&editor->draft->survey.scenario);
    source.tiled = &editor->draft->map;
    return source;
}

void board_minimap(Editor *editor, Rect rect) {
    MapSource source = board_source(editor);
    minimap(editor->ui, editor->app->art, "editor.minimap", rect, &source,
            &preview_lay_out(editor)->battle, &editor->camera);
}

static void draw_grid(Editor *editor) {
    Area visible = camera_visible(&editor->camera);
    Rect rect = camera_area_rect(&editor->camera, visible);
    Canvas *canvas = ui_canvas(editor->ui);
    int tile = editor->camera.tile;
    for (int x = 1; x < visible.width; x++) {
        canvas_fill(canvas, (Rect){rect.x + x * tile, rect.y, 1, rect.height}, COLOUR_GRID);
    }
    for (int y = 1; y < visible.height; y++) {
        canvas_fill(canvas, (Rect){rect.x, rect.y + y * tile, rect.width, 1}, COLOUR_GRID);
    }
}

/* Inked on both sides, so that it reads on any terrain. */
static void draw_frame(Editor *editor, Area area, Pixel colour, int fill_alpha) {
    Canvas *canvas = ui_canvas(editor->ui);
    Rect rect = camera_area_rect(&editor->camera, area);
    int line = max_int(1, ui_px(editor->ui, 2));
    if (fill_alpha) {
        canvas_fill(canvas, rect, pixel_with_alpha(colour, fill_alpha));
    }
    canvas_outline(canvas, rect_inset(rect, -1, -1), line + 2, COLOUR_INK);
    canvas_outline(canvas, rect, line, colour);
}

static Rect units_of(const Editor *editor, Area area) {
    return ui_to_units(editor->ui, camera_area_rect(&editor->camera, area));
}

static bool is_wholly_shown(const Editor *editor, Rect units) {
    Rect viewport = ui_to_units(editor->ui, editor->camera.viewport);
    return rect_equal(rect_intersection(units, viewport), units);
}

static void draw_tag(Editor *editor, Area area, const char *icon, const char *text) {
    Ui *ui = editor->ui;
    Rect rect = rect_inset(units_of(editor, area), 3, 3);
    int room = rect.width - TAG_HEIGHT - UI_GAP;
    int width = text && room >= TAG_TILE_MIN
                    ? min_int(room, ui_text_width(ui, text, STYLE_CAPTION) + 2)
                    : 0;
    Rect tag = {rect.x, rect.y, TAG_HEIGHT + (width ? width + UI_GAP : 0), TAG_HEIGHT};
    if (rect.height >= TAG_HEIGHT && is_wholly_shown(editor, tag)) {
        ui_rounded(ui, tag, 4, pixel_with_alpha(COLOUR_EDGE, 200));
        ui_icon(ui, rect_inset(cut_left(&tag, TAG_HEIGHT, 3), 1, 1), icon);
        if (width) {
            ui_label_cut(ui, tag, text, style_coloured(STYLE_CAPTION, COLOUR_TEXT));
        }
    }
}

static void draw_regions(Editor *editor) {
    const TiledMap *map = &editor->draft->map;
    int named = editor->cursor_shown ? objects_at(editor->draft, editor->cursor) : 0;
    named = named ? named : editor->object;
    for (int i = 0; i < map->objects.count; i++) {
        const TiledObject *object = &map->objects.items[i];
        int class = object_class_of(object);
        if (!class_is_region(class) || !map->layers.items[object->layer].visible) {
            continue;
        }
        Area area = object_area(map, object);
        if (area_overlaps(area, camera_visible(&editor->camera))) {
            draw_frame(editor, area, class == CLASS_AREA ? COLOUR_GOLD : COLOUR_TRIGGER, 40);
            draw_tag(editor, area, depict_class_icon(class),
                     object->id == named ? depict_name(editor, object) : NULL);
        }
    }
}

static void draw_problems(Editor *editor) {
    const Problems *problems = &editor->draft->survey.problems;
    for (int i = 0; i < problems_count(problems, SEVERITY_UNWINNABLE); i++) {
        if (problems->list.items[i].has_tile) {
            Area tile = area_square(problems->list.items[i].at, 1);
            Rect rect = units_of(editor, tile);
            draw_frame(editor, tile, COLOUR_BAD, 50);
            ui_icon(editor->ui,
                    (Rect){rect.x + rect.width / 2, rect.y, rect.width / 2, rect.height / 2},
                    "warning");
        }
    }
}

static void draw_heat(Editor *editor) {
    const Balance *balance = &editor->balance;
    const Grid *grid = &balance->map.scenario.grid;
    int worst = balance_worst_tile(balance);
    Area visible = camera_visible(&editor->camera);
    for (int i = 0; i < area_tile_count(visible); i++) {
        Tile tile = area_tile(visible, i);
        int falls = grid_contains(grid, tile) ? balance->sim.falls[grid_index(grid, tile)] : 0;
        if (!falls) {
            continue;
        }
        Rect rect = rect_inset(units_of(editor, area_square(tile, 1)), 1, 1);
        int alpha = HEAT_ALPHA_LEAST + (HEAT_ALPHA_MOST - HEAT_ALPHA_LEAST) * falls / worst;
        ui_rounded(editor->ui, rect, rect.width / 6, pixel_with_alpha(COLOUR_HEAT, alpha));
        if (rect.width >= TAG_TILE_MIN && is_wholly_shown(editor, rect)) {
            ui_label_cut(editor->ui, rect, ui_format(editor->ui, "%d", falls),
                         style_outlined(style_centred(STYLE_LABEL)));
        }
    }
}

static void draw_mirror_axes(Editor *editor) {
    Rect map = camera_area_rect(&editor->camera, draft_area(editor->draft));
    Point middle = rect_centre(map);
    int reach = editor->mirror == MIRROR_TURN ? editor->camera.tile / 3 : 0;
    Rect upright = reach ? (Rect){middle.x - 1, middle.y - reach, 2, 2 * reach}
                         : (Rect){middle.x - 1, map.y, 2, map.height};
    Rect level = reach ? (Rect){middle.x - reach, middle.y - 1, 2 * reach, 2}
                       : (Rect){map.x, middle.y - 1, map.width, 2};
    if (editor->mirror != MIRROR_DOWN) {
        canvas_fill(ui_canvas(editor->ui), upright, COLOUR_TEXT);
    }
    if (editor->mirror != MIRROR_ACROSS) {
        canvas_fill(ui_canvas(editor->ui), level, COLOUR_TEXT);
    }
}

static void draw_paste(Editor *editor) {
    const Clip *clip = &editor->clip;
    Area target = clip_area(clip, editor->cursor);
    Area seen = area_within(target, camera_visible(&editor->camera));
    for (int i = 0; i < area_tile_count(seen); i++) {
        Tile tile = area_tile(seen, i);
        uint32_t gid =
            clip->cells->gids[(tile.y - target.at.y) * target.width + tile.x - target.at.x];
        if (gid) {
            depict_tile(editor, rect_inset(units_of(editor, area_square(tile, 1)), 1, 1), gid);
        }
    }
    for (int i = 0; i < clip->objects.count; i++) {
        Area area = clip->objects.items[i].area;
        area.at = tile_at(area.at.x + target.at.x, area.at.y + target.at.y);
        draw_frame(editor, area, COLOUR_GOLD, 0);
        draw_tag(editor, area, depict_class_icon(clip->objects.items[i].class), NULL);
    }
    draw_frame(editor, target, COLOUR_TEXT, 0);
}

static void draw_cursor(Editor *editor, const DrawContext *draw) {
    Tool tool = editor->tool;
    bool has_size = tool == TOOL_BRUSH || tool == TOOL_LINE || tool == TOOL_ERASER;
    Area area =
        tool == TOOL_STAMP
            ? board_stamp_area(editor)
            : brush_footprint((Brush){.size = has_size ? editor->brush_size : 1}, editor->cursor);
    if (tool == TOOL_STAMP && editor->gesture == GESTURE_REGION) {
        draw_frame(editor, area, COLOUR_GOLD, 40);
    } else if (tool == TOOL_STAMP && editor->gesture == GESTURE_NONE &&
               objects_have_room(editor->draft, stamp_class(editor->stamp), area, 0)) {
        Rect rect = units_of(editor, area);
        ui_icon_faded(editor->ui, rect_inset(rect, rect.width / 6, rect.height / 6),
                      stamp_legends[editor->stamp].icon, 70);
    }
    Flip flips[MIRROR_IMAGES_MAX];
    bool is_mirrored = (tool >= TOOL_BRUSH && tool <= TOOL_ERASER) || tool == TOOL_STAMP;
    int count = mirror_flips(is_mirrored ? editor->mirror : MIRROR_NONE, flips);
    for (int i = 0; i < count; i++) {
        cursor_draw(draw, area_flipped(area, draft_area(editor->draft), flips[i]),
                    i ? COLOUR_BLUE_LIGHT : COLOUR_TEXT);
    }
}

static void draw_chosen(Editor *editor, const DrawContext *draw) {
    const TiledObject *object = draft_subject(editor->draft, editor->object).object;
    if (object) {
        cursor_draw(draw, object_area(&editor->draft->map, object), COLOUR_GOLD);
        Rect handle = board_handle_rect(editor);
        if (!rect_is_empty(handle)) {
            canvas_fill(ui_canvas(editor->ui), handle, COLOUR_GOLD);
            canvas_outline(ui_canvas(editor->ui), handle, 2, COLOUR_INK);
        }
    }
    if (editor->selection.width) {
        draw_frame(editor, editor->selection, COLOUR_TEXT, 50);
    }
    if (editor->cursor_shown && editor->tool == TOOL_PASTE) {
        draw_paste(editor);
    } else if (editor->cursor_shown && area_contains(draft_area(editor->draft), editor->cursor)) {
        draw_cursor(editor, draw);
    }
}

static void draw_ruler(Editor *editor, Rect band, bool across) {
    Area visible = camera_visible(&editor->camera);
    int tile = max_int(1, units_of(editor, area_square(visible.at, 1)).width);
    int every = tile >= RULER_SPACING_MIN ? 1 : tile * 5 >= RULER_SPACING_MIN ? 5 : 10;
    int first = across ? visible.at.x : visible.at.y;
    ui_fill(editor->ui, band, pixel_with_alpha(COLOUR_EDGE, 190));
    for (int n = first; n < first + (across ? visible.width : visible.height); n++) {
        Point middle = rect_centre(units_of(editor, area_square(tile_at(n, n), 1)));
        Rect rect = across ? (Rect){middle.x - RULER_SPACING_MIN / 2 + 1, band.y,
                                    RULER_SPACING_MIN - 2, band.height}
                           : (Rect){band.x, middle.y - RULER_SIZE / 2, band.width, RULER_SIZE};
        bool is_here = editor->cursor_shown && n == (across ? editor->cursor.x : editor->cursor.y);
        if (n % every == 0 && rect_equal(rect_intersection(rect, band), rect)) {
            ui_label(
                editor->ui, rect, ui_format(editor->ui, "%d", n),
                style_coloured(style_centred(STYLE_CAPTION), is_here ? COLOUR_GOLD : COLOUR_TEXT));
        }
    }
}

void board_draw(Editor *editor) {
    const Preview *shown = preview_lay_out(editor);
    MapSource source = board_source(editor);
    DrawContext draw = {editor->ui, editor->app->art, &editor->camera};
    preview_mark_tiles(editor, shown);
    map_view_draw(editor->view, editor->ui, &source, &editor->camera, &editor->overlay);
    if (editor->shows_grid) {
        draw_grid(editor);
    }
    if (editor->mirror != MIRROR_NONE) {
        draw_mirror_axes(editor);
    }
    bool shows_heat = editor_shows_heat(editor);
    if (!shows_heat) {
        draw_regions(editor);
    }
    pieces_draw(&draw, &shown->scenario, &shown->battle, shown->poses);
    if (shows_heat) {
        draw_heat(editor);
    }
    draw_problems(editor);
    draw_chosen(editor, &draw);
    if (editor->shows_rulers) {
        Rect room = ui_to_units(editor->ui, editor->camera.viewport);
        draw_ruler(editor, cut_top(&room, RULER_SIZE, 0), true);
        draw_ruler(editor, cut_left(&room, RULER_SPACING_MIN - 2, 0), false);
    }
}
