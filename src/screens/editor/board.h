/* The map in the middle of the editor: its camera, its cursor and what the tools do on it. */
#pragma once

#include "editor/balance.h"
#include "editor/clip.h"
#include "screens/editor/depict.h"
#include "screens/editor/toolbox.h"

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

typedef struct ViewOptions {
    bool grid;
    bool rulers;
    bool danger;
} ViewOptions;

typedef struct EditorBoard {
    App *app;
    Ui *ui;
    Draft *draft;
    Toolbox *tools;
    Inspected *inspected;
    Clip clip;

    Gesture gesture;
    bool gesture_by_keys; /* then it lasts until the next press */
    Tile anchor;          /* where the gesture began */
    Area grabbed;         /* what the dragged object covered then */
    Tile cursor;
    bool cursor_shown;

    MapView *view;
    Camera camera;
    Overlay overlay;
    bool needs_fit;
    ViewOptions shows;
} EditorBoard;

/* board_input.c */
void board_handle(EditorBoard *board, Rect rect);
void board_end_gesture(EditorBoard *board);
/* The chosen layer if it can be painted on, or NONE. */
int board_open_layer(const EditorBoard *board);
/* What the stamp would cover at the cursor. */
Area board_stamp_area(const EditorBoard *board);
/* In pixels: the corner by which the selected region is stretched. It may be empty. */
Rect board_handle_rect(const EditorBoard *board);

/* board_draw.c. `heat`, unless null, holds the games whose falls are shown. */
void board_draw(EditorBoard *board, const Balance *heat);
void board_minimap(EditorBoard *board, Rect rect);

/* board_links.c: dotted lines from each trigger to what it is tied to. */
void board_draw_links(EditorBoard *board);

/* selection.c */
void selection_bar(EditorBoard *board, Rect rect);
void selection_keys(EditorBoard *board);
void selection_paste(EditorBoard *board);
