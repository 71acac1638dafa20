/* The dialogs that give a map its size: the one for a new map, and the one for resizing. */
#pragma once

#include "screens/editor/form.h"

enum { TITLE_BYTES_MAX = 200 };

typedef struct MapFrame {
    int width;
    int height;
    int anchor; /* the side or corner at which the old map stays, counted in a 3 by 3 grid */
    int setting;
    char title[TITLE_BYTES_MAX];
} MapFrame;

typedef enum FrameResult { FRAME_OPEN, FRAME_CANCELLED, FRAME_DONE } FrameResult;

MapFrame frame_of_new_map(void);
MapFrame frame_of_draft(const Draft *draft);

/* Only fills in the frame. The form needs no draft. */
FrameResult new_map_dialog(Form *form, MapFrame *frame);
/* Gives a new draft its title and setting, and names its layers in the user's language. These are
 * not edits, so undo cannot take them back. */
void frame_set_up_draft(Ui *ui, const MapFrame *frame, Draft *draft);
/* Resizes the form's draft. Confirming the size that it has counts as cancelling. */
FrameResult resize_map_dialog(Form *form, MapFrame *frame);
