/* What the pointer, or the arrows and Enter, do on the map. */
#include "editor/own_tileset.h"
#include "screens/editor/editor.h"

enum { HANDLE_SIZE = 16 };

int board_open_layer(const Editor *editor) {
    const TiledMap *map = &editor->draft->map;
    if (editor->layer == NONE || editor->layer >= map->layers.count) {
        return NONE;
    }
    const TiledLayer *layer = &map->layers.items[editor->layer];
    return layer->kind == LAYER_TILES && layer->visible && !layer->locked ? editor->layer : NONE;
}

Area board_stamp_area(const Editor *editor) {
    if (editor->gesture == GESTURE_REGION) {
        return area_within(area_between(editor->anchor, editor->cursor), draft_area(editor->draft));
    }
    return area_square(editor->cursor, editor->stamp == STAMP_BOSS ? BOSS_SIZE : 1);
}

Rect board_handle_rect(const Editor *editor) {
    const TiledObject *object = draft_subject(editor->draft, editor->object).object;
    if (!object || !class_is_region(object_class_of(object)) ||
        !objects_can_edit(editor->draft, object) ||
        (editor->tool != TOOL_POINTER && editor->tool != TOOL_STAMP)) {
        return (Rect){0};
    }
    Rect rect = camera_area_rect(&editor->camera, object_area(&editor->draft->map, object));
    int size = min_int(ui_px(editor->ui, HANDLE_SIZE), editor->camera.tile / 2);
    return (Rect){rect_right(rect) - size, rect_bottom(rect) - size, size, size};
}

static void refuse(Editor *editor, const char *why) {
    ui_sound(editor->ui, UI_SOUND_REFUSE);
    ui_toast(editor->ui, why);
}

/* Part of the open edit, since the map may lack the tileset or even a tile layer. */
static Brush ready_brush(Editor *editor) {
    Brush brush = {editor->layer, editor->tile, editor->brush_size, editor->mirror};
    if (editor->tool == TOOL_ERASER) {
        brush.gid = 0;
    } else if (!editor->tile) {
        brush.gid = own_tileset_provide(editor->draft, editor->terrain);
    }
    return brush;
}

static bool begin_painting(Editor *editor) {
    Draft *draft = editor->draft;
    if (editor->layer == NONE || draft->map.layers.items[editor->layer].kind != LAYER_TILES) {
        editor->layer = layers_topmost_open(draft, LAYER_TILES);
    }
    if (board_open_layer(editor) == NONE) {
        editor->tab = TAB_LAYERS;
        refuse(editor, tr(editor->ui, "Choose a tile layer that is shown and not locked."));
        return false;
    }
    draft_begin(draft);
    return true;
}

static void pick(Editor *editor) {
    const TiledMap *map = &editor->draft->map;
    for (int i = map->layers.count - 1; i >= 0; i--) {
        const TiledLayer *layer = &map->layers.items[i];
        uint32_t gid =
            layer->gids && layer->visible ? draft_cell(editor->draft, i, editor->cursor) : 0;
        const Tileset *tileset = tiled_tileset_of(map, gid);
        int terrain = grid_terrain(&editor->draft->survey.scenario.grid, editor->cursor);
        if (tileset && (!tileset->is_own || terrain != TERRAIN_VOID)) {
            editor->tile = tileset->is_own ? 0 : gid;
            editor->page = tileset->is_own ? NONE : (int)(tileset - map->tilesets.items);
            editor->terrain = tileset->is_own ? terrain : editor->terrain;
            editor->tool = editor->tool == TOOL_PICKER ? TOOL_BRUSH : editor->tool;
            return;
        }
    }
}

static void grab(Editor *editor, int id, Gesture gesture) {
    editor_select_object(editor, id);
    editor->grabbed = object_area(&editor->draft->map, object_with_id(&editor->draft->map, id));
    editor->gesture = gesture;
    draft_begin(editor->draft);
}

static void stamp(Editor *editor, Area area) {
    Stamping how = {editor->stamp, editor->mirror, editor->summoner};
    draft_begin(editor->draft);
    int id = stamp_place(editor->draft, how, area);
    if (id) {
        editor_select_object(editor, id);
        ui_sound(editor->ui, UI_SOUND_CLICK);
    } else {
        refuse(editor, tr(editor->ui, "There is no room for it here."));
    }
    draft_commit(editor->draft, 0);
}

static int solid_object_at_cursor(const Editor *editor) {
    int id = objects_at(editor->draft, editor->cursor);
    return id && !class_is_region(object_class_of(object_with_id(&editor->draft->map, id))) ? id
                                                                                            : 0;
}

static void press_stamp(Editor *editor) {
    ObjectClass class = stamp_class(editor->stamp);
    Area area = board_stamp_area(editor);
    if (class_is_region(class)) {
        editor->gesture = GESTURE_REGION;
    } else if (solid_object_at_cursor(editor) &&
               !objects_have_room(editor->draft, class, area, 0)) {
        grab(editor, solid_object_at_cursor(editor), GESTURE_MOVE);
    } else {
        stamp(editor, area);
    }
}

static void press_pointer(Editor *editor) {
    int id = objects_at(editor->draft, editor->cursor);
    if (id) {
        grab(editor, id, GESTURE_MOVE);
    } else {
        editor_select_object(editor, 0);
        editor->gesture = editor->gesture_by_keys ? GESTURE_NONE : GESTURE_PAN;
    }
}

static void follow(Editor *editor, Tile from) {
    Draft *draft = editor->draft;
    Tile to = editor->cursor;
    if (editor->gesture == GESTURE_STROKE) {
        brush_line(draft, ready_brush(editor), from, to);
    } else if (editor->gesture == GESTURE_SHAPE) {
        draft_rewind_cells(draft);
        if (editor->tool == TOOL_LINE) {
            brush_line(draft, ready_brush(editor), editor->anchor, to);
        } else {
            brush_rectangle(draft, ready_brush(editor), area_between(editor->anchor, to));
        }
    } else if (editor->gesture == GESTURE_MARQUEE) {
        editor->selection = area_within(area_between(editor->anchor, to), draft_area(draft));
    } else if (editor->gesture == GESTURE_MOVE) {
        Area area = editor->grabbed;
        area.at = tile_at(area.at.x + to.x - editor->anchor.x, area.at.y + to.y - editor->anchor.y);
        objects_move(draft, editor->object, area);
    } else if (editor->gesture == GESTURE_STRETCH) {
        objects_move(draft, editor->object,
                     area_within(area_between(editor->grabbed.at, to), draft_area(draft)));
    }
}

static void press_paint(Editor *editor) {
    if (editor->tool == TOOL_ERASER && solid_object_at_cursor(editor)) {
        draft_begin(editor->draft);
        objects_remove(editor->draft, solid_object_at_cursor(editor));
        draft_commit(editor->draft, 0);
    } else if (!begin_painting(editor)) {
        return;
    } else if (editor->tool == TOOL_FILL) {
        brush_fill(editor->draft, ready_brush(editor), editor->cursor);
        draft_commit(editor->draft, 0);
    } else {
        bool is_shape = editor->tool == TOOL_LINE || editor->tool == TOOL_RECTANGLE;
        editor->gesture = is_shape ? GESTURE_SHAPE : GESTURE_STROKE;
        follow(editor, editor->cursor);
    }
}

static void press(Editor *editor, bool on_handle) {
    editor->anchor = editor->cursor;
    if (on_handle) {
        grab(editor, editor->object, GESTURE_STRETCH);
    } else if (editor->tool == TOOL_PICKER || ui_key_held(editor->ui, WITH_ALT)) {
        pick(editor);
    } else if (editor->tool == TOOL_POINTER) {
        press_pointer(editor);
    } else if (editor->tool == TOOL_SELECT) {
        editor->gesture = GESTURE_MARQUEE;
        follow(editor, editor->cursor);
    } else if (editor->tool == TOOL_STAMP) {
        press_stamp(editor);
    } else if (editor->tool == TOOL_PASTE) {
        selection_paste(editor);
    } else {
        press_paint(editor);
    }
}

void board_end_gesture(Editor *editor) {
    Area region = board_stamp_area(editor);
    Gesture ended = editor->gesture;
    editor->gesture = GESTURE_NONE;
    if (ended >= GESTURE_STROKE) {
        draft_commit(editor->draft, 0);
    } else if (ended == GESTURE_REGION && region.width) {
        stamp(editor, region);
        editor->tool = TOOL_POINTER;
    }
}

/* One step at a time: the gesture, the paste, the selection, the object, the tool. */
static void step_back(Editor *editor) {
    if (editor->gesture != GESTURE_NONE) {
        if (editor->gesture >= GESTURE_STROKE) {
            draft_cancel(editor->draft);
        }
        editor->gesture = GESTURE_NONE;
    } else if (editor->tool == TOOL_PASTE) {
        editor->tool = TOOL_SELECT;
    } else if (editor->selection.width) {
        editor->selection = (Area){0};
    } else if (editor->tool != TOOL_POINTER) {
        editor->tool = TOOL_POINTER;
    } else {
        editor_select_object(editor, 0);
    }
}

static void move_camera(Editor *editor, WorldInput input) {
    bool pans =
        input.held == MOUSE_MIDDLE || input.held == MOUSE_RIGHT || editor->gesture == GESTURE_PAN;
    if (pans && input.dragging) {
        camera_drag(&editor->camera, input.drag);
    }
    if (input.wheel) {
        camera_zoom(&editor->camera, input.wheel, input.pointer);
    }
}

static void move_cursor(Editor *editor, WorldInput input) {
    const TiledMap *map = &editor->draft->map;
    if (input.step.x || input.step.y) {
        editor->cursor = tile_at(clamp_int(editor->cursor.x + input.step.x, 0, map->width - 1),
                                 clamp_int(editor->cursor.y + input.step.y, 0, map->height - 1));
        camera_reveal(&editor->camera, area_square(editor->cursor, 1), false);
    } else if (!ui_using_keys(editor->ui) && (input.hovered || input.held)) {
        editor->cursor = camera_tile_at(&editor->camera, input.pointer);
    }
    editor->cursor_shown =
        input.hovered || input.held || (input.focused && ui_using_keys(editor->ui));
}

void board_handle(Editor *editor, WorldInput input) {
    Tile before = editor->cursor;
    move_camera(editor, input);
    move_cursor(editor, input);
    if (!tile_equal(before, editor->cursor)) {
        follow(editor, before);
    }
    bool is_pressed = input.pressed == MOUSE_LEFT || input.confirmed;
    if (input.clicked == MOUSE_RIGHT || (input.focused && ui_back(editor->ui))) {
        step_back(editor);
    } else if (editor->gesture != GESTURE_NONE) {
        bool goes_on =
            editor->gesture_by_keys ? input.focused && !is_pressed : input.held == MOUSE_LEFT;
        if (!goes_on || input.released == MOUSE_LEFT) {
            board_end_gesture(editor);
        }
    } else if (is_pressed) {
        editor->gesture_by_keys = input.confirmed;
        press(editor, !input.confirmed && rect_contains(board_handle_rect(editor), input.pointer));
    }
}
