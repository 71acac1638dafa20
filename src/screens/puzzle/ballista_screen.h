/* One action at a ballista, over the battle. The screen is named "ballista". */
#pragma once

#include "app/route.h"

/* It pops itself. With the auto-aim setting it shows volley_auto_aim being played. */
void ballista_screen_open(App *app, const BallistaVisit *visit);
