/* The dialog that looks back on a finished battle: review_graph.c draws the standing, and
 * review_dialog.c tells of the turns that swung it. */
#pragma once

#include "match/review.h"
#include "panels/battle/panels.h"

/* INTENT_GO_BACK with the moment to play on from, INTENT_BACK to close it, or INTENT_NONE. */
Intent review_dialog(Ui *ui, const Match *match, const Review *review);

/* What the player is doing with the graph; each is a moment, or NONE. */
typedef struct GraphTouch {
    int hovered;
    int clicked;
} GraphTouch;

/* Each turn is a widget, "review.turn.MOMENT". `lit` is one to light up, or NONE. `names` are of
 * the side that is ahead at the top, and at the bottom. */
GraphTouch review_graph(Ui *ui, Rect rect, const Review *review, int lit,
                        const char *const names[2]);

/* The colour of the side that gained after that moment. */
static inline Pixel review_colour(const Review *review, int moment) {
    return review_change(review, moment) >= 0 ? COLOUR_BLUE_LIGHT : COLOUR_RED_LIGHT;
}
