#include "screens/editor/toolbox.h"

#include "editor/layers.h"

const ButtonLabel tool_labels[TOOL_COUNT] = {
    [TOOL_POINTER] =
        {"pointer", "pointer", N_("Edit"),
         N_("Click a piece to edit it, and drag it to move it. Drag the ground to look around."),
         'v'},
    [TOOL_BRUSH] =
        {"brush", "brush", N_("Brush"),
         N_("Drag to paint. Alt and a click picks a terrain, the right button pans, and the wheel "
            "zooms."),
         'b'},
    [TOOL_LINE] = {"line", "line", N_("Line"), N_("Drag from one end of the line to the other."),
                   'l'},
    [TOOL_RECTANGLE] = {"rectangle", "rectangle", N_("Box"),
                        N_("Drag from one corner of the rectangle to the other."), 'r'},
    [TOOL_FILL] = {"fill", "fill", N_("Fill"),
                   N_("Click to repaint a whole patch of the same terrain."), 'f'},
    [TOOL_ERASER] =
        {"eraser", "eraser", N_("Eraser"),
         N_("Click a piece to remove it, or drag to empty tiles. Nobody can enter an empty tile."),
         'e'},
    [TOOL_PICKER] = {"picker", "picker", N_("Picker"),
                     N_("Click a tile to paint with its terrain."), 'i'},
    [TOOL_SELECT] =
        {"select", "select", N_("Select"),
         N_("Drag over tiles, then copy, flip or delete them together with the pieces on them."),
         's'},
    [TOOL_PASTE] =
        {"paste", "paste", N_("Paste"),
         N_("Click to put the copy down, as often as you like. X and Y flip it, and Esc stops."),
         0},
};

const ButtonLabel stamp_labels[STAMP_COUNT] = {
    [STAMP_PLAYER] = {"player", "squad", N_("Player"),
                      N_("Click a tile to place one of the player's squads, then choose its "
                         "members on the right."),
                      '1'},
    [STAMP_ENEMY] =
        {"enemy", "swords", N_("Enemy"),
         N_("Click a tile to place an enemy squad, then choose its members on the right."), '2'},
    [STAMP_BOSS] = {"boss", "boss", N_("Boss"),
                    N_("Click to place a boss. It needs two by two free tiles."), '3'},
    [STAMP_CHEST] = {"chest", "chest", N_("Chest"),
                     N_("Click to place a chest, which a rune lock holds shut."), '4'},
    [STAMP_GATE] = {"gate", "gate", N_("Gate"),
                    N_("Click to place a gate, which can be unlocked or broken."), '5'},
    [STAMP_BALLISTA] =
        {"ballista", "ballista", N_("Ballista"),
         N_("Click to place a ballista, which the squad that stands on it can fire."), '6'},
    [STAMP_AREA] =
        {"area", "area", N_("Area"),
         N_("Drag out an area: a goal, a post to guard, or tiles for a trigger to change."), '7'},
    [STAMP_TRIGGER] =
        {"trigger", "trigger", N_("Trigger"),
         N_("Click to add a trigger, or drag out one that fires when a piece enters it."), '8'},
    [STAMP_BEACON] = {"beacon", "beacon", N_("Beacon"),
                      N_("Click to place a beacon, which scores for the side that stands on it."),
                      '9'},
    [STAMP_VILLAGE] =
        {"village", "village", N_("Village"),
         N_("Click to place a village, which has a gift for the first squad to visit."), 'h'},
    [STAMP_LEVER] = {"lever", "lever", N_("Lever"),
                     N_("Click to place a lever, then choose what it does on the right."), 'p'},
};

void toolbox_choose_stamp(Toolbox *tools, Stamp stamp, int trigger) {
    tools->tool = TOOL_STAMP;
    tools->stamp = stamp;
    tools->trigger = trigger;
    tools->body = (Path){""};
    tools->request.is_open = false;
    tools->marquee = (Area){0};
}

void toolbox_request_area(Toolbox *tools, int object, FieldId field) {
    toolbox_choose_stamp(tools, STAMP_AREA, 0);
    tools->request = (AreaRequest){true, object, field};
}

void inspect_object(Inspected *inspected, int id) {
    inspected->clause = id == inspected->object ? inspected->clause : FIELD_WHEN;
    inspected->slot = id == inspected->object ? inspected->slot : 0;
    inspected->object = id;
    inspected->tab = id ? TAB_OBJECT : inspected->tab == TAB_OBJECT ? TAB_MAP : inspected->tab;
}

void toolbox_validate(Toolbox *tools, Inspected *inspected, const Draft *draft) {
    const TiledMap *map = &draft->map;
    const TiledObject *object = inspected->object ? object_with_id(map, inspected->object) : NULL;
    if (!object || object_class_of(object) == NONE) {
        inspected->object = 0;
    }
    if (tools->tool != TOOL_STAMP || !draft_subject(draft, tools->trigger).object) {
        tools->trigger = 0;
    }
    if (tools->tool != TOOL_STAMP) {
        tools->body = (Path){""};
    }
    tools->request.is_open &=
        tools->tool == TOOL_STAMP &&
        (!tools->request.object || object_with_id(map, tools->request.object));
    if (inspected->layer == NONE || inspected->layer >= map->layers.count) {
        inspected->layer = layers_topmost_open(draft, LAYER_TILES);
    }
    if (tools->page >= map->tilesets.count ||
        (tools->page != NONE && map->tilesets.items[tools->page].is_own)) {
        tools->page = NONE;
    }
    tools->marquee = area_within(tools->marquee, draft_area(draft));
}

static int first_page(const TiledMap *map) {
    for (int i = 0; i < map->tilesets.count; i++) {
        if (map->tilesets.items[i].is_own) {
            return NONE;
        }
    }
    return map->tilesets.count ? 0 : NONE;
}

void toolbox_reset(Toolbox *tools, Inspected *inspected, const Draft *draft) {
    const TiledMap *map = &draft->map;
    /* Its maker may be looking for the map to put a fighter on. */
    tools->tool = *tools->body.text ? TOOL_STAMP : map->objects.count ? TOOL_POINTER : TOOL_BRUSH;
    tools->page = first_page(map);
    tools->tile = tools->page == NONE ? 0 : map->tilesets.items[0].first_gid;
    tools->marquee = (Area){0};
    *inspected = (Inspected){TAB_MAP, .layer = layers_topmost_open(draft, LAYER_TILES)};
}
