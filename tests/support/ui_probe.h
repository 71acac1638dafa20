/* Looks into the last frame of the interface: its widgets, its texts and its layout faults. */
#pragma once

#include "ui/host.h"

const WidgetList *ui_widgets(const Ui *ui);
/* The live widget with this id, or null. */
const Widget *ui_find(const Ui *ui, const char *id);
/* Scrolls it into view by the next frame. */
void ui_reveal(Ui *ui, const Widget *widget);
/* The first arrow key on the shortest way from the focus to `goal`; all zeros if there is none. */
Point ui_arrow_toward(const Ui *ui, const Widget *goal);
bool ui_shows_text(const Ui *ui, const char *part);
/* Appends a line for each text that is cut, off the screen or over another, and each id that is
 * used twice. True if there is none. */
bool ui_audit(const Ui *ui, Buffer *faults);
