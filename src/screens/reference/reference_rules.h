/* The page of the reference that tells the rules in words. */
#pragma once

#include "app/app.h"

void reference_rules(App *app, Rect area);
