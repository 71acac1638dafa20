/* The picture of a campaign's journey, with its roads and markers: for playing and for editing. */
#pragma once

#include "campaign/campaign.h"
#include "ui/widgets.h"

enum { JOURNEY_MARKER = 36 };

/* Fills `rect` with one of the campaign's scenes. */
void campaign_scene_draw(Ui *ui, Rect rect, const Campaign *campaign, const char *name);

/* Draws the picture as large as fits in `room`, and returns where it is. */
Rect journey_draw_picture(Ui *ui, Rect room, const Campaign *campaign);
Point journey_place(Rect picture, const Chapter *chapter);

static inline Rect square_at(Point middle, int side) {
    return (Rect){middle.x - side / 2, middle.y - side / 2, side, side};
}

typedef struct Road {
    Point from;
    Point to;
    double bow; /* how far it bends to the side, as a share of its length */
} Road;

Road journey_road(Rect picture, const Campaign *campaign, int from, int to);
/* `along` runs from 0 to 1. */
Point road_point(Road road, double along);
/* The part that is `walked` has the colour, and the rest is faint. */
void road_draw(Ui *ui, Road road, double walked, Pixel colour);

typedef enum MarkerLook {
    MARKER_AHEAD,
    MARKER_OPEN,
    MARKER_DONE,
    MARKER_PASSED /* on a road that has closed */
} MarkerLook;

void marker_draw(Ui *ui, Point at, const Chapter *chapter, MarkerLook look, bool selected);
/* These two go under the marker. `earned` has a bit for each star. */
void marker_name(Ui *ui, Point at, const char *name);
void marker_stars(Ui *ui, Point at, int count, unsigned earned);
/* For a story stop or a side mission; null for a battle on the road, which shows its number. */
const char *chapter_icon(const Chapter *chapter);
