/* The project's Rules tab: a list of each section's entries, the form of one, and its preview. */
#pragma once

#include "screens/editor/project_tab.h"

extern const ProjectTab rules_tab;
