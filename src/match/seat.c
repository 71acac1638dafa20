#include "match/seat.h"

Seat seat_of_ai(AiSetup setup, uint64_t seed) {
    return (Seat){SEAT_COMPUTER,
                  .computer = {setup.kind, setup.budget, ai_create_from(setup, seed)}};
}

void seat_free(Seat *seat) {
    if (seat->kind == SEAT_COMPUTER) {
        ai_destroy(seat->computer.ai);
    }
    *seat = (Seat){0};
}

int seat_player(const Seat *seat) {
    return seat->kind == SEAT_COMPUTER ? (int)seat->computer.kind : PLAYED_BY_PERSON;
}

ReactionPolicy seat_policy(const Seat *seat, bool asks) {
    if (seat->kind == SEAT_COMPUTER) {
        return ai_policy(seat->computer.kind);
    }
    return asks || seat->kind != SEAT_PERSON ? POLICY_ASK : POLICY_BEST;
}
