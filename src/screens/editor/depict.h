/* How the editor names and pictures a map and what it holds. Each text is translated, and stays
 * valid until the frame ends. */
#pragma once

#include "app/app.h"
#include "editor/project.h"
#include "editor/workspace.h"
#include "view/map/map_view.h"

enum { EDITOR_ROW = 30, EDITOR_GAP = 6 };

/* The map's own title, or else the name of its file, if `path` is not empty. */
const char *depict_map_title(Ui *ui, const Draft *draft, const char *path);
/* For a map of a project, which without a title of its own has its chapter's. */
const char *depict_project_map(Ui *ui, const Project *project, const char *name);
const char *depict_title(Ui *ui, const Workspace *workspace);
const char *depict_problem(Ui *ui, const Problem *problem);
/* Why the map cannot be played, or null if it can. */
const char *depict_refusal(Ui *ui, const Draft *draft);
/* The object's own name, or else what it is. */
const char *depict_name(Ui *ui, const Draft *draft, const TiledObject *object);
const char *depict_icon(const Draft *draft, const TiledObject *object);
const char *depict_class_icon(ObjectClass class);
/* `gid` is one of `map`, which is the draft's or a clip's. */
void depict_tile(App *app, MapView *view, const Draft *draft, const TiledMap *map, Rect rect,
                 uint32_t gid);
