#include "match/seat.h"

Seat seat_computer(AiKind kind, int budget, uint64_t seed) {
    return (Seat){SEAT_COMPUTER, .computer = {kind, ai_create(kind, budget, seed)}};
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
