/* What the user has chosen: the tool in the palette, and what the inspector shows. */
#pragma once

#include "editor/stamp.h"
#include "ui/widgets.h"

typedef enum Tool {
    TOOL_POINTER,
    TOOL_BRUSH,
    TOOL_LINE,
    TOOL_RECTANGLE,
    TOOL_FILL,
    TOOL_ERASER,
    TOOL_PICKER,
    TOOL_SELECT,
    TOOL_BUTTON_COUNT,
    TOOL_STAMP = TOOL_BUTTON_COUNT,
    TOOL_PASTE,
    TOOL_COUNT
} Tool;

/* The field that is waiting for the area being drawn. */
typedef struct AreaRequest {
    bool is_open;
    int object; /* an id, or 0 for the map */
    FieldId field;
} AreaRequest;

typedef struct Toolbox {
    Tool tool;
    Stamp stamp;
    int trigger; /* the id of the trigger whose reinforcements are being stamped, or 0 */
    Path body;   /* the id of the fighter or boss that is waiting to be placed once, or empty */
    AreaRequest request;
    int terrain;
    uint32_t tile; /* a gid of another tileset, painted in place of `terrain`; or 0 */
    int page;      /* the tileset that the palette shows, or NONE for the terrain */
    int brush_size;
    Mirror mirror;
    Area marquee; /* the tiles chosen with the Select tool */
} Toolbox;

typedef enum Tab { TAB_MAP, TAB_OBJECT, TAB_LAYERS, TAB_BALANCE, TAB_COUNT } Tab;

typedef struct Inspected {
    Tab tab;
    int layer;
    int object; /* its id, or 0 */
    int slot;   /* the member, if it is a squad */
    int clause; /* the first field of the sentence whose pickers are shown, or NONE */
} Inspected;

/* The label and the hint are in English. */
typedef struct ButtonLabel {
    const char *id;
    const char *icon;
    const char *label;
    const char *hint;
    Key key;
} ButtonLabel;

extern const ButtonLabel tool_labels[TOOL_COUNT];
extern const ButtonLabel stamp_labels[STAMP_COUNT];

void toolbox_choose_stamp(Toolbox *tools, Stamp stamp, int trigger);
void toolbox_request_area(Toolbox *tools, int object, FieldId field);
/* Also turns to the right tab. An id of 0 is no object. */
void inspect_object(Inspected *inspected, int id);
/* Drops whatever the draft no longer has, as after an undo. */
void toolbox_validate(Toolbox *tools, Inspected *inspected, const Draft *draft);
/* For a map that has just been made or opened. */
void toolbox_reset(Toolbox *tools, Inspected *inspected, const Draft *draft);
