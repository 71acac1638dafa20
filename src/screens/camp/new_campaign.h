/* Choosing a campaign and its difficulty. */
#pragma once

#include "app/app.h"

void new_campaign_screen_open(App *app);
