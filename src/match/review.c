#include "match/review.h"

#include "ai/advice.h"

/* A change of less than the greatest, divided by this, is no swing. */
enum { SWING_SHARE_MIN = 5 };

void review_free(Review *review) {
    free(review->moments.items);
    *review = (Review){0};
}

static void note_event(Moment *moment, const Battle *battle, const Event *event) {
    if (event->piece == NONE) {
        return;
    }
    const Piece *piece = &battle->pieces[event->piece];
    Fortunes *side = &moment->sides[piece_opposes(battle, piece, TEAM_PLAYER)];
    if (event->kind == EVENT_HP) {
        side->hp_lost += max_int(0, event->hp.before - event->hp.after);
    } else if (event->kind == EVENT_FELL && side->fallen++ == 0) {
        side->first_fallen = piece->squad.members[event->slot];
    } else if (event->kind == EVENT_SCORE) {
        side->points += event->score.after - event->score.before;
    }
    side->tercets += event->kind == EVENT_TERCET;
    side->arrivals += event->kind == EVENT_ARRIVED || event->kind == EVENT_SUMMONED;
}

static void add_moment(Review *review, const Scenario *scenario, const Battle *battle, int done) {
    Moment moment = {done, battle->round, battle->turn,
                     .standing = battle_standing(scenario, battle, TEAM_PLAYER)};
    ARRAY_PUSH(&review->moments, moment);
}

static Moment *latest(const Review *review) {
    return review->moments.count > 0 ? &review->moments.items[review->moments.count - 1] : NULL;
}

static bool begins_turn(const Review *review, const Match *match, const Battle *battle) {
    const Moment *last = latest(review);
    return match->seats[battle->turn].kind == SEAT_PERSON && battle->request.kind == REQUEST_NONE &&
           (!last || last->round != battle->round || last->turn != battle->turn);
}

/* How many turns moved the standing more than this one. Of equals, the earlier counts as more. */
static int rank_of(const Review *review, int moment) {
    int rank = 0;
    for (int other = 0; other < review_turn_count(review); other++) {
        int excess = abs(review_change(review, other)) - abs(review_change(review, moment));
        rank += excess > 0 || (excess == 0 && other < moment);
    }
    return rank;
}

static void find_swings(Review *review) {
    int greatest = 1;
    for (int i = 0; i < review_turn_count(review); i++) {
        greatest = max_int(greatest, abs(review_change(review, i)));
    }
    for (int i = 0; i < review_turn_count(review); i++) {
        if (abs(review_change(review, i)) * SWING_SHARE_MIN >= greatest &&
            rank_of(review, i) < SWINGS_MAX) {
            review->swings[review->swing_count++] = i;
        }
    }
}

bool match_has_turn_to_review(const Match *match) {
    const History *history = match_history(match);
    for (int i = 0; i < history->done; i++) {
        const HistoryEntry *entry = &history->entries.items[i];
        bool is_order =
            command_is_for_squad(&entry->command) || entry->command.kind == COMMAND_END_TURN;
        if (entry->starts_step && is_order) {
            return true;
        }
    }
    return false;
}

void review_make(Review *review, const Match *match) {
    const History *history = match_history(match);
    review_free(review);
    EventLog events = {0};
    Battle battle;
    battle_copy(&battle, &history->start);
    for (int done = 0; done < history->done; done++) {
        if (begins_turn(review, match, &battle)) {
            add_moment(review, history->scenario, &battle, done);
        }
        events.count = 0;
        battle_apply(history->scenario, &battle, &history->entries.items[done].command, NULL,
                     &events);
        for (int i = 0; i < events.count && latest(review); i++) {
            note_event(latest(review), &battle, &events.items[i]);
        }
    }
    event_log_free(&events);
    add_moment(review, history->scenario, &battle, history->done);
    find_swings(review);
}
