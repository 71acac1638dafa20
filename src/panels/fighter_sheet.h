/* Fighters and moves as the menus show them: in the reference, the camp and a squad's sheet. */
#pragma once

#include "app/app.h"
#include "view/art/figure.h"

enum {
    FIGHTER_SHEET_WIDTH = 400,
    FIGHTER_HEADER_HEIGHT = 132,
    STAT_BARS_HEIGHT = 66,
    TRAIT_ROW_HEIGHT = 58
};

/* The name of an element's icon, valid until the frame ends. */
const char *element_icon(Ui *ui, const Rules *rules, Id element);
/* Draws the elements' icons, with tooltips, and cuts their room off the left of `*row`. */
void element_icons_draw(Ui *ui, const Rules *rules, Rect *row, const Id elements[ELEMENT_SLOTS]);

/* Portrait, name, role, elements, gait and story. */
void fighter_header_draw(App *app, const Rules *rules, Rect rect, const Fighter *fighter,
                         Figure figure);
/* The six stats at a level, in two columns. `now` is null, or their present values by Stat. */
void stat_bars_draw(App *app, Rect rect, const Fighter *fighter, int level, const int *now);
/* The name of a trait's icon, valid until the frame ends. */
const char *trait_icon(Ui *ui, const Rules *rules, Section section, Id trait);
/* A trait's name over what it does. */
void trait_row_draw(Ui *ui, const Rules *rules, Rect rect, Section section, Id trait);
/* The height that it needs at that width, and no less than TRAIT_ROW_HEIGHT. */
int trait_row_height(Ui *ui, const Rules *rules, int width, Section section, Id trait);
/* A tooltip for `rect`, with the trait's name and what it does. */
void trait_tooltip(Ui *ui, const Rules *rules, Rect rect, Section section, Id trait);
/* The header, stats, weaknesses, resistances, ability and item of a squad's lead. Returns the room
 * left. */
Rect fighter_sheet_draw(App *app, const Rules *rules, Rect area, const Squad *squad, int team);
/* A scrolling list of the boss's states. */
void boss_states_draw(Ui *ui, const Rules *rules, Rect area, const Boss *boss);

/* A tooltip for `rect`, with the move's name and description. */
void move_tooltip(Ui *ui, const Rules *rules, Rect rect, const Move *move);
/* Its power, accuracy and range, in columns that are cut off the right of `*row`. */
void move_figures_draw(Ui *ui, const Rules *rules, Rect *row, const Move *move);
/* Element, name and figures on one line; and its effects below, if `rect` has room for two. */
void move_row_draw(Ui *ui, const Rules *rules, Rect rect, const Move *move);
