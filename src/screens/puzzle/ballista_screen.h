/* One action at a ballista, over the battle. The screen is named "ballista". */
#pragma once

#include "app/route.h"

/* It pops itself. With the auto-aim setting on, the player only watches the volley. */
void ballista_screen_open(App *app, const BallistaVisit *visit);
