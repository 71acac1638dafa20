/* The toolkit's own state, and the functions that its files share. Private to src/ui. */
#pragma once

#include "ui/host.h"
#include "ui/widgets.h"

enum { NESTING_MAX = 8, TOASTS_MAX = 4, SCROLL_OFFSETS_MAX = 256, DRAG_THRESHOLD = 6 };
enum { FAULTY_PICTURES_MAX = 64 };

typedef struct ShownText {
    const char *text;
    Rect ink; /* in pixels, as is the clip */
    Rect clip;
    int widgets_before;
    bool cut;
    bool scrolls;
    bool floats; /* it is meant to lie over other text */
} ShownText;

/* A frame's widgets and texts. Input goes by the previous frame, which the player saw. */
typedef struct UiFrame {
    Arena arena;
    WidgetList widgets;
    ARRAY(ShownText) texts;
    WidgetId top_modal;
    int modal_count;
    WidgetId default_focus;
} UiFrame;

/* How far a list is scrolled, kept between frames. */
typedef struct ScrollOffset {
    WidgetId id;
    int64_t frame; /* when it was last used */
    int value;
} ScrollOffset;

typedef struct Pointer {
    Point at; /* in pixels, like the next two */
    Point before;
    Point pressed_at;
    bool inside;
    MouseButton held;
    bool dragged; /* it has moved past DRAG_THRESHOLD since the press */
    bool double_click;
    bool releasing; /* in this frame */
    bool by_finger;
    bool lifted;      /* the finger: it still points at the world, but at no widget */
    WidgetId swiping; /* the region that the finger scrolls */
    int swiped_from;  /* its offset at the press */
    WidgetId over;
    WidgetId holding;
    int blocks_to_come; /* panels under the pointer that this frame has not declared yet */
} Pointer;

typedef struct Focus {
    WidgetId id;
    bool shown;
    bool navigated;  /* a key moved it last, so Enter goes to the focused widget */
    bool arrived;    /* in this frame */
    bool arriving;   /* in the next */
    bool confirmed;  /* in this frame */
    bool confirming; /* in the next */
    WidgetId under_modal[NESTING_MAX];
} Focus;

typedef struct Editing {
    WidgetId id;
    WidgetId ended; /* a field whose editing ended, until it has reported that */
    bool multiline;
    bool seen;
    size_t caret; /* in bytes, as is the other end of the selection */
    size_t anchor;
    char composing[INPUT_TEXT_MAX];
    Point scroll;
    Rect caret_rect;
    Key key;
} Editing;

typedef struct OpenScroll {
    WidgetId id;
    const char *name;
    Rect rect;
    int content_height;
    int widgets_before;
} OpenScroll;

typedef struct OpenPicker {
    WidgetId id;
    const char *name; /* null unless the picker was declared in this frame */
    Rect rect;
    Choices choices;
    int chosen;
    bool fresh;
    bool picked;
} OpenPicker;

typedef struct Drag {
    bool active;
    bool by_keys;
    bool lifted_now;
    int payload;
} Drag;

typedef struct Tip {
    Rect rect;
    const char *title;
    const char *text;
    bool docked;
} Tip;

typedef struct Toast {
    char text[400];
    bool error;
    double until; /* 0 before it is first shown */
} Toast;

struct Ui {
    UiHost host;
    Canvas *canvas;
    double scale;
    Rect screen;
    double now;
    double elapsed;
    int64_t frame_number;
    UiFrame frame;
    UiFrame last;
    UiRequests requests;
    ScrollOffset offsets[SCROLL_OFFSETS_MAX];

    Input input;
    Key key; /* this frame's key press; 0 once a widget has taken it */
    Key modifiers;
    bool held_keys[KEY_COUNT];
    Device device;
    Pointer pointer;
    Focus focus;
    Editing editing;
    Drag drag;

    WidgetId modals[NESTING_MAX];
    int modal_depth;
    OpenScroll scrolls[NESTING_MAX];
    int scroll_depth;
    WidgetId reveal;
    OpenPicker picker;

    Tip tip;
    int tip_bottom; /* 0 for none */
    Rect tip_area;  /* may be empty */
    Rect tip_rested_on;
    double tip_due;
    Toast toasts[TOASTS_MAX];
    int toast_count;
    uint64_t faulty_pictures[FAULTY_PICTURES_MAX]; /* hashes of the paths reported lately */
};

WidgetId widget_id(const char *name);
/* The widget of the last frame with this id, if it can take input; else null. */
const Widget *widget_find(const Ui *ui, WidgetId id);
const Widget *widget_first_world(const Ui *ui);
/* Where an arrow key takes the focus from `from`, or null. */
const Widget *widget_toward(const Ui *ui, const Widget *from, Point direction);
bool widget_takes_focus(const Widget *widget);
const Widget *widget_declare(Ui *ui, WidgetKind kind, const char *name, Rect rect,
                             TouchFlags flags);
Touch widget_touch(Ui *ui, WidgetKind kind, const char *id, Rect rect, TouchFlags flags);
/* 0 outside any dialog. */
WidgetId modal_being_declared(const Ui *ui);
/* False if a dialog covers the widgets that are now being declared. */
bool takes_input(const Ui *ui);
bool key_confirms(Key key);
/* All zeros unless it is an arrow or a D-pad direction. */
Point key_direction(Key key);
/* Takes an arrow along this axis, and returns -1, 0 or 1. */
int take_step(Ui *ui, bool sideways);

/* What each part of the toolkit does as a frame begins and ends. */
void pointer_begin(Ui *ui);
void pointer_end(Ui *ui);
void keys_begin(Ui *ui);
void focus_begin(Ui *ui);
void focus_draw(Ui *ui, Rect rect);
/* Call it once `last` is the frame just ended. `modals_before` counts those of the one before. */
void focus_end(Ui *ui, int modals_before);
void field_begin(Ui *ui);
void field_end(Ui *ui);
void drag_begin(Ui *ui);
void drag_end(Ui *ui);
void picker_end(Ui *ui);
void notices_end(Ui *ui);
