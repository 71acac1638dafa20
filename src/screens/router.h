/* The only code that knows every screen. Give it to the App as AppOptions.open_screen. */
#pragma once

#include "app/route.h"

void router_open_screen(App *app, const ScreenRoute *route);
