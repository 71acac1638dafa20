/* The toolkit's functions for the main loop. Screens do not need them. */
#pragma once

#include "base/memory.h"
#include "base/text.h"
#include "ui/ui.h"

/* All of these must outlive the Ui. */
typedef struct UiHost {
    Window *window;
    Fonts *fonts;
    const Settings *settings;
    const Catalogue *catalogue;
} UiHost;

Ui *ui_create(UiHost host);
void ui_destroy(Ui *ui);

/* These begin and end the canvas's frame too. */
void ui_begin(Ui *ui, double now, Input input);
void ui_end(Ui *ui);

/* What the last frame asked for. */
typedef struct UiRequests {
    bool again; /* it changed something after it was drawn, so another must run before showing */
    bool animating; /* the next frame at the full rate */
    double wake_at; /* otherwise by this time */
    UiSound sound;
} UiRequests;

UiRequests ui_requests(const Ui *ui);

/* As ui_shortcut, but under a dialog too. */
bool ui_global_shortcut(Ui *ui, Shortcut shortcut);

typedef uint64_t WidgetId;

WidgetId ui_focused(const Ui *ui);
/* Forgets the widgets, presses and typing of the screen that was shown. `focus` may be 0. */
void ui_change_screen(Ui *ui, WidgetId focus);

typedef enum WidgetKind { WIDGET_CONTROL, WIDGET_FIELD, WIDGET_WORLD, WIDGET_BLOCK } WidgetKind;

typedef struct Widget {
    WidgetKind kind;
    WidgetId id;
    const char *name;
    TouchFlags flags;
    Rect rect;    /* in pixels */
    Rect visible; /* the part inside its clip */
    WidgetId modal;
    WidgetId scroll;
} Widget;

typedef ARRAY(Widget) WidgetList;

/* Whether it can take input: it is not a WIDGET_BLOCK, and no dialog lies over it. */
bool ui_is_live(const Ui *ui, const Widget *widget);
/* What a click at this pixel would land on, or null. */
const Widget *ui_widget_at(const Ui *ui, Point at);
