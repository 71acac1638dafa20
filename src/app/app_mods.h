/* Changing the mods while the game runs.
 *
 * These replace app->rules and app->art and clear app_memory, so call them only while no screen
 * keeps anything of those. The title screen keeps nothing. */
#pragma once

#include "app/app.h"
#include "content/mods/mod_list.h"

/* Puts app->mods into effect. A mod that cannot be loaded is left out, and gets its `fault`. */
void app_reload_mods(App *app);
/* Shows a notice for each mod that is on, but was left out. */
void app_report_faulty_mods(App *app);
/* The same as app_reload_mods, and saves the order and the switches. */
void app_mods_changed(App *app);
