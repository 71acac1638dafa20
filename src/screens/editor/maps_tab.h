/* The tab in which a project's maps are made. */
#pragma once

#include "screens/editor/editor.h"
#include "screens/editor/project_tab.h"

extern const ProjectTab maps_tab;

Editor *maps_tab_editor(void *state);
