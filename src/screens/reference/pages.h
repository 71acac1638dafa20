/* The pages of the reference. Each draws itself into `area`. */
#pragma once

#include "app/app.h"

void reference_rules(App *app, Rect area);
/* The legend of what is marked on the board. */
void reference_board(App *app, Rect area);
void reference_elements(App *app, Rect area);
void reference_entrances(App *app, Rect area);
void reference_tercets(App *app, Rect area);
void reference_moves(App *app, Rect area);
void reference_abilities(App *app, Rect area);
void reference_items(App *app, Rect area);
void reference_talents(App *app, Rect area);
void reference_relics(App *app, Rect area);
void reference_terrain(App *app, Rect area);
void reference_ground(App *app, Rect area);

/* A note across the top of a page, whose room is cut off `*area`. */
void reference_preface(Ui *ui, Rect *area, const char *text);
/* An entrance or a tercet, with its owner's face or, if that is null, with the sign of its kind. */
void reference_specialty(App *app, Rect rect, Section section, Id id, const Fighter *owner);
int reference_specialty_height(App *app, int width, Section section, Id id);
/* A talent or a relic, with its story in a tooltip. */
void reference_perk(App *app, Rect rect, Section section, Id id);
