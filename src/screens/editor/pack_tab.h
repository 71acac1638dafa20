/* A project's name, version and description, what is wrong in it, and exporting it as one zip. */
#pragma once

#include "screens/editor/project_tab.h"

extern const ProjectTab pack_tab;
