/* The cards on which the spoils of a victory show what each hero earned, and why. */
#pragma once

#include "app/app.h"
#include "campaign/spoils.h"

enum { VETERAN_CARD_LEAST = 82, VETERAN_CARD_MOST = 100, SMALL_CARD = 44 };

/* All borrowed, for one frame. */
typedef struct Victory {
    App *app;
    Ui *ui;
    const Playthrough *playthrough;
    const Party *party;
    const Spoils *spoils;
    double filled; /* how far the bars of experience have got, from 0 to 1 */
} Victory;

/* The level that the hero's bar has reached. */
int victory_level_shown(const Victory *victory, int hero);
/* For one who took the field. `is_best` crowns it. */
void victory_veteran_card(const Victory *victory, Rect card, int hero, bool is_best);
/* These three are SMALL_CARD high. */
void victory_bench_card(const Victory *victory, Rect card, int hero);
void victory_newcomer_card(const Victory *victory, Rect card, int hero);
void victory_bond_card(const Victory *victory, Rect card, int index);
