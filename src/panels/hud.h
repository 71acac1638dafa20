/* Small texts and widgets that the battle's panels share. Texts are valid until the frame ends. */
#pragma once

#include "board/forecast.h"
#include "ui/widgets.h"

enum { HUD_TOOL = 36, HUD_INSET = 10, HUD_GAP = 4 };

/* Below these odds a knock-out needs a critical hit, so the damage is shown instead. */
#define NOTABLE_ODDS 0.1

/* Only an impossible result is shown as 0%, and only a certain one as 100%. */
const char *hud_percent(Ui *ui, double odds);
/* "15–19", or one number where they are the same. */
const char *hud_span(Ui *ui, int least, int most);
/* The text, after a "≈" if it is estimated. */
const char *hud_estimate(Ui *ui, const char *text, bool estimated);
const char *hud_hp(Ui *ui, const Member *member);
const char *hud_member_name(Ui *ui, const Rules *rules, const Member *member);
const char *hud_move_name(Ui *ui, const Rules *rules, Id move);
const char *hud_terrain_name(Ui *ui, const Rules *rules, int terrain);
/* An element that a mod adds may have no icon, and shows as a dot of its colour. */
void hud_element(Ui *ui, Rect rect, const Rules *rules, Id element);
Bar hud_hp_bar(const Member *member, int loss);
const char *hud_boss_icon(BossAction action);

/* A square button, cut off the right of `row`. */
bool hud_tool(Ui *ui, const char *id, Rect *row, Button button);

typedef struct Pill {
    const char *icon;
    const char *text;
    const char *tooltip;
    Pixel colour;
} Pill;

int hud_pill_width(Ui *ui, int height, Pill pill);
/* Cuts its room off the left of `row`. If room is short it shows only its icon, or nothing. */
void hud_pill(Ui *ui, Rect *row, Pill pill);
/* A caption over a large figure. `tooltip` may be null, and `accent` 0. */
void hud_figure(Ui *ui, Rect rect, const char *caption, const char *value, const char *tooltip,
                Pixel accent);
/* A number on a disc, which fills the square. */
void hud_number(Ui *ui, Rect square, int number, Pixel colour);
/* Darkens a card that cannot be chosen. */
void hud_dim(Ui *ui, Rect rect);
/* Tells the player that a guess at a lock, or a volley, puts an end to undo. */
void hud_undo_warning(Ui *ui, Rect rect);
