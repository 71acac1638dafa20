/* The pictures of a fighter or a boss: its figure, its other poses and its portrait.
 *
 * A change copies the whole set into the project under a new name, and puts that in the entry's
 * `art`, so that undo brings the old set back. */
#pragma once

#include "screens/editor/project_tab.h"
#include "screens/editor/rule_form.h"

/* Shows them, and cuts the room that it takes off the top of `room`. */
void figure_pictures_show(TabContext *context, RuleForm *form, Rect *room);
/* Takes a file that is dropped on the window for the figure. */
void figure_pictures_take_drop(TabContext *context, RuleForm *form);
