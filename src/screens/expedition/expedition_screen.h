/* Expeditions, from their front page to the end of a run. */
#pragma once

#include "app/app.h"

struct ExpeditionSession;

void expedition_screen_open(App *app);
/* Null unless the screen is open. */
struct ExpeditionSession *expedition_screen_session(const App *app);
