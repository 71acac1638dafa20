/* A battle looked back on: who was ahead as each of a person's turns began, what happened from one
 * of those turns to the next, and which of them swung it. */
#pragma once

#include "match/match.h"

enum { SWINGS_MAX = 3 };

/* What befell one side in a turn and the replies to it. */
typedef struct Fortunes {
    int hp_lost;
    int fallen;
    Member first_fallen;
    int tercets;  /* that it struck */
    int arrivals; /* of squads */
    int points;   /* from beacons */
} Fortunes;

typedef struct Moment {
    int done; /* as in History */
    int round;
    Team turn;
    int standing;      /* of TEAM_PLAYER, as battle_standing gives it */
    Fortunes sides[2]; /* until the next moment: the player's side, and those against it */
} Moment;

/* All zeros is an empty one. */
typedef struct Review {
    ARRAY(Moment) moments;  /* the last is the battle as it stands, and no turn */
    int swings[SWINGS_MAX]; /* the moments after which the standing moved most, earliest first */
    int swing_count;
} Review;

/* Whether a person has given any orders in what the history holds. */
bool match_has_turn_to_review(const Match *match);
/* Replaces the contents. A battle that has lost its history is reviewed from where that starts. */
void review_make(Review *review, const Match *match);
void review_free(Review *review);

static inline int review_turn_count(const Review *review) {
    return review->moments.count - 1;
}

/* By how much the standing rose after that moment. */
static inline int review_change(const Review *review, int moment) {
    return review->moments.items[moment + 1].standing - review->moments.items[moment].standing;
}

/* Going back to a moment costs an undo for each turn that is taken back. */
static inline int review_undos_to(const Review *review, int moment) {
    return review_turn_count(review) - moment;
}
