/* One action at a rune lock, over the battle. The screen is named "lock". */
#pragma once

#include "app/route.h"

/* It pops itself when the player leaves. */
void lock_screen_open(App *app, const LockVisit *visit);
