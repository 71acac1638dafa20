/* The editor's state, and the parts of its screen, for the files of this folder. */
#pragma once

#include "app/app.h"
#include "editor/balance.h"
#include "editor/clip.h"
#include "editor/layers.h"
#include "editor/stamp.h"
#include "editor/workspace.h"
#include "view/map/map_view.h"

enum { EDITOR_ROW = 30, EDITOR_GAP = 6, TITLE_BYTES_MAX = 200, TYPED_DIGITS_MAX = 6 };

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

/* What the held button is doing. From GESTURE_STROKE on, it has an edit open. */
typedef enum Gesture {
    GESTURE_NONE,
    GESTURE_PAN,
    GESTURE_MARQUEE,
    GESTURE_REGION,
    GESTURE_STROKE,
    GESTURE_SHAPE,
    GESTURE_MOVE,
    GESTURE_STRETCH,
} Gesture;

typedef enum Tab { TAB_MAP, TAB_OBJECT, TAB_LAYERS, TAB_BALANCE, TAB_COUNT } Tab;

typedef enum EditorDialog {
    DIALOG_NONE,
    DIALOG_NEW,
    DIALOG_OPEN,
    DIALOG_QUIT, /* never shown: like the two above, it is where DIALOG_UNSAVED leads */
    DIALOG_SAVE_AS,
    DIALOG_OVERWRITE,
    DIALOG_UNSAVED,
    DIALOG_CHANGED,
    DIALOG_RECOVER,
    DIALOG_RESIZE,
} EditorDialog;

typedef struct Browser {
    Path folder;
    Path name;
    bool shows_recent;
    NameList folders;
    NameList maps;
    Error trouble; /* empty, or why the last step failed */
} Browser;

/* What the dialogs for a new map and for resizing hold. */
typedef struct MapFrame {
    int width;
    int height;
    int anchor; /* which of three by three places the old map keeps to */
    int setting;
    char title[TITLE_BYTES_MAX];
} MapFrame;

/* The stepper whose number is being typed. */
typedef struct TypedNumber {
    uint64_t owner; /* the hash of its id, or 0 */
    char digits[TYPED_DIGITS_MAX + 1];
} TypedNumber;

typedef struct Editor {
    App *app;
    Ui *ui;
    Workspace workspace;
    Draft *draft; /* the workspace's */
    Balance balance;
    SimSetup balance_setup;

    Tool tool;
    Stamp stamp;
    int summoner; /* the id of the trigger whose reinforcements the stamp places, or 0 */
    int terrain;
    uint32_t tile; /* a gid of another tileset, painted in place of `terrain`; or 0 */
    int page;      /* of the palette: a tileset, or NONE for the terrain */
    int brush_size;
    Mirror mirror;
    int layer;
    int object; /* the selected one's id, or 0 */
    int slot;   /* the member of it that the inspector shows */
    Area selection;
    Clip clip;

    Gesture gesture;
    bool gesture_by_keys; /* then it lasts until the next press */
    Tile anchor;          /* where it began */
    Area grabbed;         /* what the object covered then */
    Tile cursor;
    bool cursor_shown;

    MapView *view;
    Camera camera;
    Overlay overlay;
    bool needs_fit;
    bool shows_grid;
    bool shows_rulers;
    bool shows_danger;
    Tab tab;
    int form_height; /* of the inspector's rows in the frame before */
    TypedNumber typed;

    EditorDialog dialog;
    EditorDialog after_saving; /* where a save that DIALOG_UNSAVED asked for leads */
    Browser browser;
    MapFrame frame;
    Path subject; /* the file that DIALOG_OVERWRITE or DIALOG_RECOVER is about */
    char recovery_name[TITLE_BYTES_MAX];
    double next_watch;
    bool recovery_failed;
} Editor;

static inline bool editor_shows_heat(const Editor *editor) {
    return editor->tab == TAB_BALANCE && editor->balance.started;
}

/* A name, an icon and a line of help, the texts still in English. */
typedef struct ButtonLabel {
    const char *id;
    const char *icon;
    const char *label;
    const char *hint;
    Key key;
} ButtonLabel;

extern const ButtonLabel tool_legends[TOOL_COUNT];
extern const ButtonLabel stamp_legends[STAMP_COUNT];

/* editor_screen.c */
/* draft_begin, after ending any gesture. */
void editor_begin(Editor *editor);
/* In place of the present one, with its layers named in the user's language. */
void editor_new_map(Editor *editor, int width, int height);
/* For a map that has just been made or opened. */
void editor_reset_view(Editor *editor);
void editor_select_object(Editor *editor, int id);
/* Selects the object unless that is 0, and shows the tile unless that is null. */
void editor_jump_to(Editor *editor, int object, const Tile *tile);
void editor_choose_stamp(Editor *editor, Stamp stamp, int summoner);
void editor_play(Editor *editor);
/* These three are translated, and hold until the frame ends. The last is null if it can be played.
 */
const char *editor_title(Editor *editor);
const char *editor_problem_text(Editor *editor, const Problem *problem);
const char *editor_refusal_to_play(Editor *editor);

/* board_input.c */
void board_handle(Editor *editor, WorldInput input);
void board_end_gesture(Editor *editor);
/* The chosen layer if it can be painted on, or NONE. */
int board_open_layer(const Editor *editor);
/* What the stamp would cover at the cursor. */
Area board_stamp_area(const Editor *editor);
/* In pixels: the corner by which the selected region is stretched. It may be empty. */
Rect board_handle_rect(const Editor *editor);

/* board_draw.c */
void board_draw(Editor *editor);
void board_minimap(Editor *editor, Rect rect);

/* selection.c */
void selection_bar(Editor *editor, Rect board);
void selection_keys(Editor *editor);
void selection_delete(Editor *editor);
void selection_paste(Editor *editor);

/* bars.c, palette.c, inspector.c and its tabs */
void top_bar(Editor *editor, Rect rect);
void status_bar(Editor *editor, Rect rect);
void palette(Editor *editor, Rect rect);
void inspector(Editor *editor, Rect rect);
/* Takes what it needs off the bottom of `room`. */
void problem_list(Editor *editor, Rect *room);
void layers_tab(Editor *editor, Rect rect);
void balance_tab(Editor *editor, Rect rect);

/* dialogs.c */
void dialogs_show(Editor *editor);
/* Goes on to DIALOG_NEW, DIALOG_OPEN or DIALOG_QUIT, once unsaved work is seen to. */
void dialogs_leave_map(Editor *editor, EditorDialog next);
void dialogs_save(Editor *editor);
void dialogs_save_to(Editor *editor, const char *path);
void dialogs_open(Editor *editor, EditorDialog dialog);

/* browser.c */
void browser_begin(Editor *editor);
void browser_show(Editor *editor);
void browser_free(Browser *browser);
