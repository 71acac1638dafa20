/* What a boss will do next, and the odds of what follows. */
#pragma once

#include "board/battle.h"

#define MARK_KINDS(X)                                                                              \
    X(MARK_BLOW, "blow")                                                                           \
    X(MARK_SHOCKWAVE, "shockwave")                                                                 \
    X(MARK_TRAIL, "trail")
typedef enum MarkKind { MARK_KINDS(KIND_VALUE) } MarkKind;

typedef struct Mark {
    MarkKind kind;
    Zone zone;
    int state; /* that made it */
    int turns; /* whole turns that pass before it lands: 0 for the boss's next one */
} Mark;

enum { MARKS_MAX = BLOW_ZONES_MAX + 2 };

/* State i is drawn weights[i] times in `total`. */
typedef struct BossOdds {
    int weights[BOSS_STATES_MAX];
    int total;
    bool forced;
} BossOdds;

static inline const Boss *piece_boss(const Rules *rules, const Piece *piece) {
    return &rules->bosses[piece->squad.members[0].fighter];
}

/* The state that it drew last; null before its first draw. */
static inline const BossState *boss_drawn_state(const Rules *rules, const Battle *battle,
                                                const Piece *piece) {
    int state = (int)battle->minds[piece->mind].state;
    return state == NONE ? NULL : &piece_boss(rules, piece)->states[state];
}

/* Whether the state's blow would land on a piece that stood on its marks. */
static inline bool boss_state_hits(const Battle *battle, const Piece *boss, const BossState *state,
                                   const Piece *piece) {
    return piece != boss && (state->hits_all || piece_opposes(battle, boss, piece->team));
}

/* The odds of its next draw, were it made on the board as it stands. */
BossOdds boss_odds(const Scenario *scenario, const Battle *battle, int piece);
/* How many squads the state would call now. */
int boss_summons_left(const Battle *battle, const Piece *boss, const BossState *state);
/* The tiles that it threatens, a tracking mark where its squad now is. Returns how many. */
int boss_marks(const Scenario *scenario, const Battle *battle, int piece, Mark out[MARKS_MAX]);
/* A bit for each MarkKind that the piece stands on, of any boss that would hit it. */
unsigned marks_under(const Scenario *scenario, const Battle *battle, const Piece *piece);
