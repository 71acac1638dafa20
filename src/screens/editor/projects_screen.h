/* The list of projects by itself, to which the title screen leads. It is named "projects". */
#pragma once

#include "app/screen.h"

void projects_screen_open(App *app);
