/* What the pointer, or the arrows and Enter, do on the map. */
#include "editor/layers.h"
#include "editor/own_tileset.h"
#include "screens/editor/board.h"

enum { HANDLE_SIZE = 16 };

int board_open_layer(const EditorBoard *board) {
    const TiledMap *map = &board->draft->map;
    if (board->inspected->layer == NONE || board->inspected->layer >= map->layers.count) {
        return NONE;
    }
    const TiledLayer *layer = &map->layers.items[board->inspected->layer];
    return layer->kind == LAYER_TILES && layer->visible && !layer->locked ? board->inspected->layer
                                                                          : NONE;
}

Area board_stamp_area(const EditorBoard *board) {
    if (board->gesture == GESTURE_REGION) {
        return area_within(area_between(board->anchor, board->cursor), draft_area(board->draft));
    }
    return area_square(board->cursor, board->tools->stamp == STAMP_BOSS ? BOSS_SIZE : 1);
}

Rect board_handle_rect(const EditorBoard *board) {
    const TiledObject *object = draft_subject(board->draft, board->inspected->object).object;
    if (!object || !class_is_region(object_class_of(object)) ||
        !objects_can_edit(board->draft, object) ||
        (board->tools->tool != TOOL_POINTER && board->tools->tool != TOOL_STAMP)) {
        return (Rect){0};
    }
    Rect rect = camera_area_rect(&board->camera, object_area(&board->draft->map, object));
    int size = min_int(ui_px(board->ui, HANDLE_SIZE), board->camera.tile / 2);
    return (Rect){rect_right(rect) - size, rect_bottom(rect) - size, size, size};
}

static void refuse(EditorBoard *board, const char *why) {
    ui_sound(board->ui, UI_SOUND_REFUSE);
    ui_toast(board->ui, why);
}

/* Call it within an edit, since it may add a tileset to the map. */
static Brush ready_brush(EditorBoard *board) {
    Brush brush = {board->inspected->layer, board->tools->tile, board->tools->brush_size,
                   board->tools->mirror};
    if (board->tools->tool == TOOL_ERASER) {
        brush.gid = 0;
    } else if (!board->tools->tile) {
        brush.gid = own_tileset_provide(board->draft, board->tools->terrain);
    }
    return brush;
}

static bool begin_painting(EditorBoard *board) {
    Draft *draft = board->draft;
    if (board->inspected->layer == NONE ||
        draft->map.layers.items[board->inspected->layer].kind != LAYER_TILES) {
        board->inspected->layer = layers_topmost_open(draft, LAYER_TILES);
    }
    if (board_open_layer(board) == NONE) {
        board->inspected->tab = TAB_LAYERS;
        refuse(board, tr(board->ui, "Choose a tile layer that is shown and not locked."));
        return false;
    }
    draft_begin(draft);
    return true;
}

static void pick(EditorBoard *board) {
    const TiledMap *map = &board->draft->map;
    for (int i = map->layers.count - 1; i >= 0; i--) {
        const TiledLayer *layer = &map->layers.items[i];
        uint32_t gid =
            layer->gids && layer->visible ? draft_cell(board->draft, i, board->cursor) : 0;
        const Tileset *tileset = tiled_tileset_of(map, gid);
        int terrain = grid_terrain(&board->draft->survey.scenario.grid, board->cursor);
        if (tileset && (!tileset->is_own || terrain != TERRAIN_VOID)) {
            board->tools->tile = tileset->is_own ? 0 : gid;
            board->tools->page = tileset->is_own ? NONE : (int)(tileset - map->tilesets.items);
            board->tools->terrain = tileset->is_own ? terrain : board->tools->terrain;
            board->tools->tool =
                board->tools->tool == TOOL_PICKER ? TOOL_BRUSH : board->tools->tool;
            return;
        }
    }
}

static void grab(EditorBoard *board, int id, Gesture gesture) {
    inspect_object(board->inspected, id);
    board->grabbed = object_area(&board->draft->map, object_with_id(&board->draft->map, id));
    board->gesture = gesture;
    draft_begin(board->draft);
}

static void stamp(EditorBoard *board, Area area) {
    Stamping how = {board->tools->stamp, board->tools->mirror, board->tools->trigger,
                    board->tools->request.is_open, board->tools->body.text};
    draft_begin(board->draft);
    int id = stamp_place(board->draft, how, area);
    AreaRequest request = board->tools->request;
    if (id && *how.body) {
        board->tools->tool = TOOL_POINTER;
    }
    if (id && request.is_open) {
        objects_set_number(board->draft, request.object, request.field, id);
    }
    if (id) {
        inspect_object(board->inspected, request.is_open ? request.object : id);
        ui_sound(board->ui, UI_SOUND_CLICK);
    } else {
        refuse(board, tr(board->ui, "There is no room for it here."));
    }
    draft_commit(board->draft, 0);
}

static int solid_object_at_cursor(const EditorBoard *board) {
    int id = objects_at(board->draft, board->cursor);
    return id && !class_is_region(object_class_of(object_with_id(&board->draft->map, id))) ? id : 0;
}

static void press_stamp(EditorBoard *board) {
    ObjectClass class = stamp_class(board->tools->stamp);
    Area area = board_stamp_area(board);
    if (class_is_region(class)) {
        board->gesture = GESTURE_REGION;
    } else if (solid_object_at_cursor(board) && !objects_have_room(board->draft, class, area, 0)) {
        grab(board, solid_object_at_cursor(board), GESTURE_MOVE);
    } else {
        stamp(board, area);
    }
}

static void press_pointer(EditorBoard *board) {
    int id = objects_at(board->draft, board->cursor);
    if (id) {
        grab(board, id, GESTURE_MOVE);
    } else {
        inspect_object(board->inspected, 0);
        board->gesture = board->gesture_by_keys ? GESTURE_NONE : GESTURE_PAN;
    }
}

static void follow(EditorBoard *board, Tile from) {
    Draft *draft = board->draft;
    Tile to = board->cursor;
    if (board->gesture == GESTURE_STROKE) {
        brush_line(draft, ready_brush(board), from, to);
    } else if (board->gesture == GESTURE_SHAPE) {
        draft_rewind_cells(draft);
        if (board->tools->tool == TOOL_LINE) {
            brush_line(draft, ready_brush(board), board->anchor, to);
        } else {
            brush_rectangle(draft, ready_brush(board), area_between(board->anchor, to));
        }
    } else if (board->gesture == GESTURE_MARQUEE) {
        board->tools->marquee = area_within(area_between(board->anchor, to), draft_area(draft));
    } else if (board->gesture == GESTURE_MOVE) {
        Area area = board->grabbed;
        area.at = tile_at(area.at.x + to.x - board->anchor.x, area.at.y + to.y - board->anchor.y);
        objects_move(draft, board->inspected->object, area);
    } else if (board->gesture == GESTURE_STRETCH) {
        objects_move(draft, board->inspected->object,
                     area_within(area_between(board->grabbed.at, to), draft_area(draft)));
    }
}

static void press_paint(EditorBoard *board) {
    if (board->tools->tool == TOOL_ERASER && solid_object_at_cursor(board)) {
        DRAFT_EDIT(board->draft, objects_remove(board->draft, solid_object_at_cursor(board)));
    } else if (!begin_painting(board)) {
        return;
    } else if (board->tools->tool == TOOL_FILL) {
        brush_fill(board->draft, ready_brush(board), board->cursor);
        draft_commit(board->draft, 0);
    } else {
        bool is_shape = board->tools->tool == TOOL_LINE || board->tools->tool == TOOL_RECTANGLE;
        board->gesture = is_shape ? GESTURE_SHAPE : GESTURE_STROKE;
        follow(board, board->cursor);
    }
}

static void press(EditorBoard *board, bool on_handle) {
    board->anchor = board->cursor;
    if (on_handle) {
        grab(board, board->inspected->object, GESTURE_STRETCH);
    } else if (board->tools->tool == TOOL_PICKER || ui_key_held(board->ui, WITH_ALT)) {
        pick(board);
    } else if (board->tools->tool == TOOL_POINTER) {
        press_pointer(board);
    } else if (board->tools->tool == TOOL_SELECT) {
        board->gesture = GESTURE_MARQUEE;
        follow(board, board->cursor);
    } else if (board->tools->tool == TOOL_STAMP) {
        press_stamp(board);
    } else if (board->tools->tool == TOOL_PASTE) {
        selection_paste(board);
    } else {
        press_paint(board);
    }
}

void board_end_gesture(EditorBoard *board) {
    Area region = board_stamp_area(board);
    Gesture ended = board->gesture;
    board->gesture = GESTURE_NONE;
    if (ended >= GESTURE_STROKE) {
        draft_end_edit(board->draft);
    } else if (ended == GESTURE_REGION && region.width) {
        stamp(board, region);
        board->tools->tool = TOOL_POINTER;
    }
}

/* Cancels the first of these that there is: gesture, paste, marquee, tool, selected object. */
static void step_back(EditorBoard *board) {
    if (board->gesture != GESTURE_NONE) {
        if (board->gesture >= GESTURE_STROKE) {
            draft_cancel(board->draft);
        }
        board->gesture = GESTURE_NONE;
    } else if (board->tools->tool == TOOL_PASTE) {
        board->tools->tool = TOOL_SELECT;
    } else if (board->tools->marquee.width) {
        board->tools->marquee = (Area){0};
    } else if (board->tools->tool != TOOL_POINTER) {
        board->tools->tool = TOOL_POINTER;
    } else {
        inspect_object(board->inspected, 0);
    }
}

static void move_camera(EditorBoard *board, WorldInput input) {
    bool pans =
        input.held == MOUSE_MIDDLE || input.held == MOUSE_RIGHT || board->gesture == GESTURE_PAN;
    if (pans && input.dragging) {
        camera_drag(&board->camera, input.drag);
    }
    if (input.wheel) {
        camera_zoom(&board->camera, input.wheel, input.pointer);
    }
}

static void move_cursor(EditorBoard *board, WorldInput input) {
    const TiledMap *map = &board->draft->map;
    if (input.step.x || input.step.y) {
        board->cursor = tile_at(clamp_int(board->cursor.x + input.step.x, 0, map->width - 1),
                                clamp_int(board->cursor.y + input.step.y, 0, map->height - 1));
        camera_reveal(&board->camera, area_square(board->cursor, 1), false);
    } else if (!ui_using_keys(board->ui) && (input.hovered || input.held)) {
        board->cursor = camera_tile_at(&board->camera, input.pointer);
    }
    board->cursor_shown =
        input.hovered || input.held || (input.focused && ui_using_keys(board->ui));
}

static void frame_camera(EditorBoard *board, Rect rect) {
    Ui *ui = board->ui;
    Rect viewport = ui_to_pixels(ui, rect);
    Rect clear = rect_inset(viewport, ui_px(ui, UI_GAP), ui_px(ui, UI_GAP));
    /* A view that showed the whole map goes on doing so in a resized window. */
    board->needs_fit |= !rect_equal(viewport, board->camera.viewport) && board->camera.tile > 0 &&
                        area_tile_count(camera_visible(&board->camera)) ==
                            area_tile_count(draft_area(board->draft));
    camera_frame(&board->camera, viewport, clear, board->draft->map.width, board->draft->map.height,
                 ui_scale(ui));
    if (board->needs_fit) {
        camera_fit(&board->camera);
        board->needs_fit = false;
    }
    if (camera_advance(&board->camera, ui_elapsed(ui))) {
        ui_animate(ui);
    }
}

void board_handle(EditorBoard *board, Rect rect) {
    WorldInput input = ui_world(board->ui, "editor.board", rect);
    frame_camera(board, rect);
    if (board->gesture >= GESTURE_STROKE && !draft_is_editing(board->draft)) {
        board->gesture = GESTURE_NONE; /* a panel ended its edit, to make another */
    }
    Tile before = board->cursor;
    move_camera(board, input);
    move_cursor(board, input);
    if (!tile_equal(before, board->cursor)) {
        follow(board, before);
    }
    bool is_pressed = input.pressed == MOUSE_LEFT || input.confirmed;
    if (input.clicked == MOUSE_RIGHT || (input.focused && ui_back(board->ui))) {
        step_back(board);
    } else if (board->gesture != GESTURE_NONE) {
        bool goes_on =
            board->gesture_by_keys ? input.focused && !is_pressed : input.held == MOUSE_LEFT;
        if (!goes_on || input.released == MOUSE_LEFT) {
            board_end_gesture(board);
        }
    } else if (is_pressed) {
        board->gesture_by_keys = input.confirmed;
        press(board, !input.confirmed && rect_contains(board_handle_rect(board), input.pointer));
    }
}
