/* How the editor names and pictures what a map holds. */
#pragma once

#include "screens/editor/editor.h"

/* Its own name, or what it is. It holds until the frame ends. */
const char *depict_name(Editor *editor, const TiledObject *object);
const char *depict_icon(const Editor *editor, const TiledObject *object);
const char *depict_class_icon(ObjectClass class);
void depict_tile(Editor *editor, Rect rect, uint32_t gid);
