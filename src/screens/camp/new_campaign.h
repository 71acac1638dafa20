/* Choosing a campaign and its difficulty. */
#pragma once

#include "app/app.h"

/* `first` is the path of the campaign to show at first, or null. */
void new_campaign_screen_open(App *app, const char *first);
