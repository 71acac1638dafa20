/* The state of a battle on the board, and questions about it.
 *
 * A Battle is a flat value with no pointers: copy it to try something out. The map stays outside,
 * in the Scenario. It changes only by battle_apply (command.h). */
#pragma once

#include "board/reach.h"
#include "board/scenario.h"
#include "combat/round.h"

enum { BLOW_ZONES_MAX = 6, GUESSES_PER_ACTION = LOCK_GUESSES_PER_ACTION };

typedef enum Difficulty {
    DIFFICULTY_EASY, /* the enemy is two levels lower */
    DIFFICULTY_NORMAL,
    DIFFICULTY_HARD, /* two higher, and undo is rationed */
    DIFFICULTY_COUNT
} Difficulty;

/* How a team reacts, and replaces its leads. All but the last follow from the board alone. */
typedef enum ReactionPolicy {
    POLICY_BEST,   /* whatever comes off best, a switch included */
    POLICY_GREEDY, /* the move of highest expected damage; reserves in slot order */
    POLICY_ASK,    /* the battle waits on a Request */
    POLICY_COUNT
} ReactionPolicy;

typedef enum Presence { PRESENCE_ON_BOARD, PRESENCE_OUT, PRESENCE_ESCAPED } Presence;

/* The last is cleared as the piece's own turn begins, the others as it ends. */
typedef enum PieceFlag {
    PIECE_SWITCHED = 1, /* its free switch is spent */
    PIECE_MOVED = 2,
    PIECE_ACTED = 4, /* which ends its turn */
    PIECE_REACTED = 8,
} PieceFlag;

typedef struct Piece {
    Squad squad;
    Tile at;
    int16_t placement;
    uint8_t team;
    uint8_t size; /* 1, or BOSS_SIZE */
    uint8_t posture;
    uint8_t presence;
    uint8_t flags;
    int8_t mind;  /* a boss's index into `minds`; otherwise NONE */
    bool clashed; /* since the end of its last turn */
} Piece;

/* What a boss is about to do; boss.h makes sense of it. */
typedef struct BossMind {
    int8_t state; /* NONE until it first draws */
    uint8_t phase;
    uint8_t wait;    /* turns until it acts, or has recovered */
    bool recovering; /* it has carried the state out */
    uint8_t forced_streak;
    int8_t tracked; /* the piece that its mark follows, or NONE */
    uint8_t blow_count;
    Zone blows[BLOW_ZONES_MAX];
    Zone shockwave; /* empty if none is rolling */
    Zone trail;     /* likewise */
    int8_t shockwave_state;
    int8_t trail_state;
} BossMind;

typedef struct FixtureState {
    RuneLock lock;
    int16_t hp;
    bool open;
    uint8_t opened_by; /* a Team */
} FixtureState;

typedef enum RequestKind { REQUEST_NONE, REQUEST_REACTION, REQUEST_REPLACEMENT } RequestKind;

/* A choice in mid-action, which the next command must answer. */
typedef struct Request {
    uint8_t kind;
    int8_t piece;
    uint8_t cause;      /* of a replacement: CAUSE_FALLEN or CAUSE_PIVOT */
    uint8_t candidates; /* of a replacement: a bit for each slot */
} Request;

/* The attack in progress. */
typedef struct Clash {
    int8_t pieces[2]; /* attacker and defender */
    Round round;
} Clash;

/* The squad that has spent its action on a lock, until any other command is given. */
typedef struct Picking {
    int8_t piece;
    int8_t fixture;
    uint8_t guesses_left;
} Picking;

typedef enum Outcome { OUTCOME_NONE, OUTCOME_PLAYER_WON, OUTCOME_ENEMY_WON } Outcome;

typedef enum OutcomeReason {
    REASON_ROUT, /* the loser has no squad left */
    REASON_OBJECTIVE,
    REASON_ROUND_LIMIT,
    REASON_WARD_FELL,
} OutcomeReason;

/* What the engine is in the middle of. Only a Request leaves it anywhere but at STAGE_ORDERS. */
typedef enum Stage {
    STAGE_ORDERS,
    STAGE_REACTION,
    STAGE_CLASH,
    STAGE_AFTERMATH,
    STAGE_UPKEEP,
    STAGE_HANDOVER,
    STAGE_BOSSES,
    STAGE_COUNT
} Stage;

typedef struct Battle {
    uint64_t seed;
    uint64_t fired; /* a bit for each trigger */
    int16_t round;  /* from 1 */
    int16_t clash_count;
    int8_t hint;  /* the trigger whose hint is on show, or NONE */
    uint8_t turn; /* a Team */
    uint8_t difficulty;
    uint8_t policies[TEAM_COUNT];
    uint8_t outcome;
    uint8_t reason;
    uint8_t stage;
    uint8_t next_boss; /* in STAGE_BOSSES: the piece to go on with */
    Request request;
    Clash clash;
    Picking picking;
    /* Pieces keep their index, those that have left too, until all PIECES_MAX are taken. */
    uint8_t piece_count;
    uint8_t mind_count;
    uint8_t fixture_count;
    int16_t change_count;
    Piece pieces[PIECES_MAX];
    BossMind minds[BOSSES_MAX];
    FixtureState fixtures[FIXTURES_MAX];
    TileChange changes[TILE_CHANGES_MAX];
} Battle;

typedef struct BattleSetup {
    uint64_t seed;
    Difficulty difficulty;
    ReactionPolicy policies[TEAM_COUNT];
} BattleSetup;

extern const char *const difficulty_ids[DIFFICULTY_COUNT];
extern const char *const policy_ids[POLICY_COUNT];

/* The pieces on their tiles, and nothing begun: what the editor shows, and what the events of
 * battle_start are played on. */
void battle_lay_out(Battle *battle, const Scenario *scenario, const BattleSetup *setup);
/* battle_lay_out, then the bosses' first draws and the player's first turn. */
void battle_start(Battle *battle, const Scenario *scenario, const BattleSetup *setup,
                  EventLog *events);
/* As assignment, but skips the unused ends of the arrays. */
void battle_copy(Battle *to, const Battle *from);
/* For a copy to try things on: teams that would be asked answer as POLICY_BEST. */
void battle_stop_asking(Battle *battle);
/* Of named fields, so it is the same on every machine. */
uint64_t battle_hash(const Battle *battle);
/* Whether a battle read from a file is one that the engine can safely go on with. */
bool battle_validate(const Scenario *scenario, const Battle *battle, Error *error);

/* The team that gives the next command. */
Team battle_deciding_team(const Battle *battle);
/* With the battle's changes; TERRAIN_VOID outside the map. */
int battle_terrain(const Scenario *scenario, const Battle *battle, Tile tile);
/* These three return an index, or NONE. */
int battle_piece_at(const Battle *battle, Tile tile);
int battle_piece_of(const Battle *battle, int placement);
int scenario_fixture_at(const Scenario *scenario, Tile tile);
bool battle_fixture_blocks(const Scenario *scenario, const Battle *battle, int fixture);

static inline bool piece_is_present(const Piece *piece) {
    return piece->presence == PRESENCE_ON_BOARD;
}

static inline bool piece_is_boss(const Piece *piece) {
    return piece->mind != NONE;
}

static inline Area piece_area(const Piece *piece) {
    return area_square(piece->at, piece->size);
}

static inline int piece_distance(const Piece *a, const Piece *b) {
    return area_distance(piece_area(a), piece_area(b));
}

/* `other` is on the board, and of the other team. */
static inline bool pieces_are_foes(const Piece *piece, const Piece *other) {
    return piece_is_present(other) && other->team != piece->team;
}

/* It is its team's turn and it can still act. Bosses take no orders. */
static inline bool piece_is_ready(const Battle *battle, const Piece *piece) {
    return piece_is_present(piece) && piece->team == battle->turn && !piece_is_boss(piece) &&
           !(piece->flags & PIECE_ACTED);
}

/* Whether the objective is served by this piece's entering the goal. */
static inline bool objective_calls_to_goal(const Objective *objective, const Piece *piece) {
    return piece->team == TEAM_PLAYER && objective->goal.width > 0 &&
           (objective->kind == OBJECTIVE_SEIZE || objective->kind == OBJECTIVE_ESCAPE ||
            (objective->kind == OBJECTIVE_PROTECT && piece->placement == objective->ward));
}

/* It guards a tile and stands on it, so it will not walk. */
static inline bool piece_keeps_post(const Scenario *scenario, const Piece *piece) {
    return piece->posture == POSTURE_GUARD &&
           tile_equal(piece->at, scenario->placements[piece->placement].post);
}

/* The least cover of the tiles under it. */
int piece_cover(const Scenario *scenario, const Battle *battle, const Piece *piece);
/* Whether the member in `slot` has a gait for the tiles under the piece. */
bool piece_can_stand(const Scenario *scenario, const Battle *battle, const Piece *piece, int slot);
/* Its reach with the member in `slot` leading, whether or not it has moved. */
void piece_reach(const Scenario *scenario, const Battle *battle, int piece, int slot, Reach *out);

/* The two halves of piece_reach. A stranded lead wades. */
Walker piece_walker(const Scenario *scenario, const Battle *battle, const Piece *piece, int slot);
void piece_reach_as(const Scenario *scenario, const Battle *battle, int piece, Walker walker,
                    Reach *out);
/* A foe beside it, or NONE. */
int piece_adjacent_foe(const Battle *battle, int piece);
/* The nearest by steps, walls aside; or NONE. */
int piece_nearest_foe(const Battle *battle, int piece);
/* Whether a piece of that gait could be put there: no wall, lock or piece but `ignored`. */
bool battle_has_room(const Scenario *scenario, const Battle *battle, Area area, Gait gait,
                     int ignored);

/* What the player's squads have taken from chests. */
typedef struct Loot {
    int gold;
    int item_count;
    Id items[FIXTURES_MAX];
} Loot;

Loot battle_loot(const Scenario *scenario, const Battle *battle);
