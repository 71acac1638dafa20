/* The party and its goods, as a campaign's and an expedition's screens show them. */
#pragma once

#include "app/app.h"

enum { SCENE_MARGIN = 16, SCENE_TOOL = 44, CARD_RADIUS = 7 };

/* A rectangle of the smallest screen size, in the middle of the screen. */
Rect scenery_stage(const Ui *ui);
void scenery_purse(Ui *ui, Rect rect, int gold);
/* A figure on its shadow. */
void scenery_standing(App *app, Rect rect, Figure figure);
/* The whole party, standing on the bottom of `rect` and facing its middle. */
void scenery_company(App *app, Rect rect, const Party *party, Attitude attitude);
/* A portrait over a bar of the HP that is left. */
void scenery_wounded(App *app, Rect rect, const Hero *hero, int hp);
/* An item's icon; one that a mod adds may have none, and shows as a star. */
void scenery_item(App *app, Rect rect, Id item);
/* "Kiln joins the party." */
const char *scenery_joins(App *app, Id fighter);
/* A word on a pill, across the foot of a portrait. */
void scenery_tag(Ui *ui, Rect portrait, const char *word, Pixel colour);
/* On the corner of the portrait of a hero who has a talent to choose. */
void scenery_talent_mark(Ui *ui, Rect portrait);
