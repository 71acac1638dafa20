/* The widgets. Including this brings in the whole toolkit.
 *
 * Options come as a struct, in which whatever is left out has a sensible default:
 *     if (ui_button(ui, "battle.undo", rect, (Button){.label = tr(ui, "Undo")})) ...
 * A widget that edits a value returns true in the frame in which it changed it. */
#pragma once

#include "ui/draw.h"

typedef struct Button {
    const char *label;
    const char *icon; /* before the label, or alone */
    const char *tooltip;
    const char *refusal; /* if set, the button is disabled and this is its tooltip */
    bool disabled;
    bool gold;         /* the one main action of a screen */
    bool red;          /* it destroys something */
    bool dark;         /* a background for small text, which the caller draws */
    bool selected;     /* shown as switched on */
    bool back;         /* ui_back presses it too */
    Shortcut shortcut; /* either of these presses it, and is named in the tooltip */
    Key key;
} Button;

bool ui_button(Ui *ui, const char *id, Rect rect, Button button);
/* The same, for a caller that also previews on hover. */
Touch ui_button_touch(Ui *ui, const char *id, Rect rect, Button button);
/* The width that shows its label in full at this height. */
int ui_button_width(Ui *ui, int height, Button button);
/* The background of a list row or a card, lit when hovered or selected; draw its contents after. */
Touch ui_card(Ui *ui, const char *id, Rect rect, bool selected);

/* A check box and its label. */
bool ui_toggle(Ui *ui, const char *id, Rect rect, const char *label, bool *value);

typedef struct Span {
    int low;
    int high;
    int step; /* 0 means 1 */
} Span;

bool ui_slider(Ui *ui, const char *id, Rect rect, int *value, Span span);
/* A number between the buttons "ID.less" and "ID.more". Shift steps ten times as far. */
bool ui_stepper(Ui *ui, const char *id, Rect rect, int *value, Span span);

typedef struct Choices {
    const char *const *labels;
    int count;
    const char *const *icons; /* may be null, and so may each */
    bool translate;           /* the labels are still in English */
} Choices;

/* Side by side, one chosen. Each has the id "ID.INDEX". */
bool ui_tabs(Ui *ui, const char *id, Rect rect, int *chosen, Choices choices);
/* A drop-down list, whose rows have the ids "ID.INDEX". `chosen` may be NONE. */
bool ui_picker(Ui *ui, const char *id, Rect rect, int *chosen, Choices choices);

/* A region that scrolls by wheel, by its bar and by following the focus. Returns the rectangle to
 * lay the contents out in, `content_height` high. */
Rect ui_scroll_begin(Ui *ui, const char *id, Rect rect, int content_height);
void ui_scroll_end(Ui *ui);
/* `offset` is clamped, so a huge one goes to the end. */
void ui_scroll_to(Ui *ui, const char *id, int offset);
/* Whether any of it is inside the clip; a long list need not draw the rest. */
bool ui_is_visible(const Ui *ui, Rect rect);
/* A scrolling list of labels, whose rows have the ids "ID.INDEX". True when one is clicked. */
bool ui_list(Ui *ui, const char *id, Rect rect, int *chosen, Choices choices);

typedef struct TextField {
    char *text; /* edited in place */
    size_t size;
    const char *hint; /* shown while it is empty */
    bool multiline;   /* wraps, and Enter starts a line */
} TextField;

typedef struct FieldResult {
    bool changed;
    bool entered;  /* Enter, but never the one that ends an IME's composing */
    bool finished; /* entered, or the focus left it */
    bool editing;
} FieldResult;

FieldResult ui_text_field(Ui *ui, const char *id, Rect rect, TextField field);

/* Shown once the pointer has rested in `rect`. Of several, the last wins. `title` may be null. */
void ui_tooltip(Ui *ui, Rect rect, const char *title, const char *text);
/* The same, but at the foot of the screen, so that it hides none of the widget's neighbours. */
void ui_tooltip_docked(Ui *ui, Rect rect, const char *title, const char *text);
/* For this frame: tooltips of widgets below `y` are drawn above `y`, clear of the panels there. */
void ui_tooltips_above(Ui *ui, int y);
/* For this frame: tooltips of widgets in `area` stay inside it. */
void ui_tooltips_within(Ui *ui, Rect area);
/* A notice that fades by itself. The text is copied; these may be called between frames. */
void ui_toast(Ui *ui, const char *text);
void ui_toast_error(Ui *ui, const char *text);
void ui_toast_picture_fault(Ui *ui, const Error *fault);

/* A panel in the middle of a dimmed screen, which alone takes input while it is shown. Call it
 * after the rest of the screen; the last of several is on top. Returns the area inside. */
Rect ui_dialog_begin(Ui *ui, const char *id, int width, int height, const char *title);
void ui_dialog_end(Ui *ui);
/* Takes all input as a dialog does, but draws nothing: for menus and speech. */
void ui_modal_begin(Ui *ui, const char *id);
void ui_modal_end(Ui *ui);

enum { QUESTION_ANSWERS_MAX = 3 };

typedef struct Question {
    const char *title;
    const char *text;
    const char *answers[QUESTION_ANSWERS_MAX]; /* the first is gold; ui_back gives the last */
    bool destroys;                             /* then the first is red */
} Question;

/* A whole dialog, whose buttons have the ids "ID.INDEX". Returns the answer, or NONE so far. */
int ui_ask(Ui *ui, const char *id, Question question);

/* Drag and drop. The payload is any number that the screen chooses. Pass each source and target the
 * Touch of its widget. By keys, confirming on a source picks up and on a target puts down. A mouse
 * click that never dragged is still a click. */
void ui_drag_source(Ui *ui, Touch *touch, int payload);
/* The payload dropped here in this frame, or NONE. Ask before ui_drag_source, if it is both. */
int ui_drop_target(Ui *ui, Touch *touch, Rect rect);
/* The payload being dragged, or NONE; `at` is where to draw it, after everything else. */
int ui_dragged(const Ui *ui, Point *at);
