/* The state of a battle on the board, and questions about it.
 *
 * A Battle is a flat value: copy it with battle_copy to try something out. The map stays outside,
 * in the Scenario. It changes only by battle_apply (command.h). */
#pragma once

#include "board/reach.h"
#include "board/scenario.h"
#include "combat/round.h"

enum {
    BLOW_ZONES_MAX = PIECES_MAX, /* a scatter marks a zone under each foe */
    GUESSES_PER_ACTION = LOCK_GUESSES_PER_ACTION,
};

#define DIFFICULTIES(X)                                                                            \
    X(DIFFICULTY_EASY, "easy", N_("Easy")) /* foes are two levels lower */                         \
    X(DIFFICULTY_NORMAL, "normal", N_("Normal"))                                                   \
    X(DIFFICULTY_HARD, "hard", N_("Hard")) /* two levels higher, and undo is rationed */
typedef enum Difficulty { DIFFICULTIES(KIND_VALUE) } Difficulty;
#define DIFFICULTY_COUNT KIND_COUNT(DIFFICULTIES)

/* How a team chooses its reactions, and who replaces its fallen leads. */
#define REACTION_POLICIES(X)                                                                       \
    X(POLICY_BEST, "shrewd")   /* whatever comes off best, a switch included */                    \
    X(POLICY_GREEDY, "greedy") /* the move of highest expected damage; reserves in slot order */   \
    X(POLICY_ASK, "ask")       /* the battle waits on a Request */
typedef enum ReactionPolicy { REACTION_POLICIES(KIND_VALUE) } ReactionPolicy;
#define POLICY_COUNT KIND_COUNT(REACTION_POLICIES)

#define PRESENCES(X)                                                                               \
    X(PRESENCE_ON_BOARD, "on_board")                                                               \
    X(PRESENCE_OUT, "out")                                                                         \
    X(PRESENCE_ESCAPED, "escaped")                                                                 \
    X(PRESENCE_REMOVED, "removed") /* by a trigger */
typedef enum Presence { PRESENCES(KIND_VALUE) } Presence;

typedef enum PieceFlag {
    PIECE_SWITCHED = 1, /* its free switch is spent */
    PIECE_MOVED = 2,
    PIECE_ACTED = 4, /* which ends its turn */
    PIECE_REACTED = 8,
    PIECE_ENTERED = 16, /* it has had its entrance for the round */
    /* These four are explained in BOARD_EFFECT_KINDS. */
    PIECE_LURES = 32,
    PIECE_LEAPS = 64,
    PIECE_ROOTED = 128,
    PIECE_COWED = 256,
    PIECE_AUTOMATIC = 512, /* it answers as POLICY_BEST even if its team is asked */
    /* The rest come only by a bend, or by BOARD_ENCORE. */
    PIECE_SWITCHED_AGAIN = 1024, /* its second free switch is spent */
    PIECE_REACTED_ONCE = 2048,   /* of its two reactions */
    PIECE_WITHDRAWS = 4096,      /* it has acted, and may still take its walk after that */
    PIECE_ENCORE = 8192,         /* its next action does not end its turn */
    PIECE_HAD_ENCORE = 16384,
} PieceFlag;

enum {
    FLAGS_OF_OWN_TURN = PIECE_SWITCHED | PIECE_MOVED | PIECE_ACTED | PIECE_SWITCHED_AGAIN |
                        PIECE_WITHDRAWS | PIECE_ENCORE | PIECE_HAD_ENCORE,
    CLEARED_AS_TURN_BEGINS =
        FLAGS_OF_OWN_TURN | PIECE_REACTED | PIECE_REACTED_ONCE | PIECE_ENTERED | PIECE_LURES,
    CLEARED_AS_TURN_ENDS = FLAGS_OF_OWN_TURN | PIECE_LEAPS | PIECE_ROOTED | PIECE_COWED,
    PIECE_FLAGS_ALL = 2 * PIECE_HAD_ENCORE - 1,
    /* The `placement` of a squad that a boss has summoned. No map has it. */
    PLACEMENT_SUMMONED = PLACEMENTS_MAX,
    PARRIES_MAX = 4,
};

typedef struct Piece {
    Squad squad;
    Tile at;
    int16_t placement;
    uint8_t team;
    uint8_t size; /* 1, or BOSS_SIZE */
    uint8_t posture;
    uint8_t presence;
    uint16_t flags;
    int8_t mind;  /* a boss's index into `minds`; otherwise NONE */
    bool clashed; /* since the end of its last turn */
} Piece;

/* A bit for each piece. */
typedef uint64_t PieceSet;

static inline PieceSet piece_bit(int piece) {
    return (PieceSet)1 << piece;
}

/* What a boss is about to do; boss.h makes sense of it. */
typedef struct BossMind {
    int8_t state; /* NONE until it first draws */
    uint8_t phase;
    uint8_t wait;    /* turns until it acts, or has recovered */
    bool recovering; /* it has carried the state out */
    uint8_t forced_streak;
    uint8_t parries; /* of its blows in a row, counted where a state has a riposte */
    int8_t tracked;  /* the piece that its mark follows, or NONE */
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
    bool open;         /* a village has had a visit; a lever is pulled over */
    uint8_t opened_by; /* a Team */
} FixtureState;

/* The memory of a trigger that repeats or has conditions. */
typedef struct TriggerWatch {
    uint64_t seen;    /* what it last observed */
    uint16_t firings; /* of one that repeats */
    bool stopped;     /* it was in a loop */
} TriggerWatch;

#define REQUEST_KINDS(X)                                                                           \
    X(REQUEST_NONE, "none")                                                                        \
    X(REQUEST_REACTION, "reaction")                                                                \
    X(REQUEST_REPLACEMENT, "replacement")
typedef enum RequestKind { REQUEST_KINDS(KIND_VALUE) } RequestKind;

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

#define OUTCOMES(X)                                                                                \
    X(OUTCOME_NONE, "none")                                                                        \
    X(OUTCOME_PLAYER_WON, "player_won") /* and its allies */                                       \
    X(OUTCOME_ENEMY_WON, "enemy_won")   /* the player has lost, to whichever team */
typedef enum Outcome { OUTCOMES(KIND_VALUE) } Outcome;

#define OUTCOME_REASONS(X)                                                                         \
    X(REASON_ROUT, "rout") /* the loser has no squad left */                                       \
    X(REASON_OBJECTIVE, "objective")                                                               \
    X(REASON_ROUND_LIMIT, "round_limit")                                                           \
    X(REASON_WARD_FELL, "ward_fell")                                                               \
    X(REASON_TRIGGER, "trigger")
typedef enum OutcomeReason { OUTCOME_REASONS(KIND_VALUE) } OutcomeReason;

/* What the engine is in the middle of. Between commands it is at STAGE_ORDERS, unless it waits on
 * a Request or the player is still deploying. */
#define STAGES(X)                                                                                  \
    X(STAGE_ORDERS, "orders")                                                                      \
    X(STAGE_REACTION, "reaction")                                                                  \
    X(STAGE_CLASH, "clash")                                                                        \
    X(STAGE_AFTERMATH, "aftermath")                                                                \
    X(STAGE_UPKEEP, "upkeep")                                                                      \
    X(STAGE_HANDOVER, "handover")                                                                  \
    X(STAGE_BOSSES, "bosses")                                                                      \
    X(STAGE_DEPLOYMENT, "deployment") /* before the first turn */
typedef enum Stage { STAGES(KIND_VALUE) } Stage;

enum { PLACEMENTS_PER_WORD = 64 };

typedef struct Battle {
    uint64_t seed;
    TriggerSet fired;
    /* A bit for each placement whose trigger has fired, but which has had no room to arrive. */
    uint64_t waiting[PLACEMENTS_MAX / PLACEMENTS_PER_WORD];
    int16_t round; /* from 1 */
    int16_t clash_count;
    int16_t scores[TEAMS_MAX]; /* from beacons; see battle_score */
    int8_t hint;               /* the trigger whose hint is on show, or NONE */
    uint8_t turn;              /* a Team */
    uint8_t difficulty;
    uint8_t team_count;
    Alliances alliances;
    uint8_t policies[TEAMS_MAX];
    uint8_t outcome;
    uint8_t reason;
    uint8_t stage;
    uint8_t next_boss; /* in STAGE_BOSSES: the piece to go on with */
    Request request;
    Clash clash;
    Picking picking;
    uint8_t objective; /* 0 for the map's, or 1 + an index into its later ones */
    uint8_t tune;
    uint8_t stars_lost; /* a bit for each */
    uint8_t flag_count;
    uint8_t watch_count;
    int16_t flags[FLAGS_MAX];
    /* Pieces keep their index, those that have left too, until all PIECES_MAX are taken. */
    uint8_t piece_count;
    uint8_t mind_count;
    uint8_t fixture_count;
    Piece pieces[PIECES_MAX];
    BossMind minds[BOSSES_MAX];
    FixtureState fixtures[FIXTURES_MAX];
    TriggerWatch watches[TRIGGERS_MAX];
    TileChanges changes;
} Battle;

typedef struct BattleSetup {
    uint64_t seed;
    Difficulty difficulty;
    ReactionPolicy policies[TEAMS_MAX];
    bool deploys; /* the player first places squads in Scenario.start, if the map has one */
} BattleSetup;

extern const char *const difficulty_ids[DIFFICULTY_COUNT];
extern const char *const difficulty_names[DIFFICULTY_COUNT];
extern const char *const policy_ids[POLICY_COUNT];

/* The pieces on their tiles, and nothing begun: what the editor shows, and what the events of
 * battle_start are played on. */
void battle_lay_out(Battle *battle, const Scenario *scenario, const BattleSetup *setup);
/* battle_lay_out, and then either deployment, or the bosses' first draws and the first turn. */
void battle_start(Battle *battle, const Scenario *scenario, const BattleSetup *setup,
                  EventLog *events);
/* As assignment, but skips the unused ends of the arrays. */
void battle_copy(Battle *to, const Battle *from);
/* As battle_copy, but it shares the changed tiles, however many there are. `from` must stay as it
 * is while `to`, or any copy of that, is in use. */
void battle_fork(Battle *to, const Battle *from);
/* For a copy to try things on: teams that would be asked answer as POLICY_BEST. */
void battle_stop_asking(Battle *battle);
/* Covers every named field, and is the same on every machine. Replays store it. */
uint64_t battle_hash(const Battle *battle);
/* A far quicker hash, for a search: it covers only what can change during one battle. */
uint64_t battle_key(const Battle *battle);
/* Whether a battle read from a file is one that the engine can safely go on with. */
bool battle_validate(const Scenario *scenario, const Battle *battle, Error *error);

/* The team that gives the next command. */
Team battle_deciding_team(const Battle *battle);
/* How the piece chooses its reactions and replacements. */
ReactionPolicy piece_policy(const Battle *battle, const Piece *piece);
/* Allies share a score, which is kept by the first team of their side. */
Team battle_scoring_team(const Battle *battle, Team team);
/* With the battle's changes; TERRAIN_VOID outside the map. */
int battle_terrain(const Scenario *scenario, const Battle *battle, Tile tile);
/* Those that are still on the board. */
int battle_count_summoned(const Battle *battle, Team team);
/* These three return an index, or NONE. The first finds a piece that has left too. */
int battle_piece_placed(const Battle *battle, int placement);
int battle_piece_at(const Battle *battle, Tile tile);
int scenario_fixture_at(const Scenario *scenario, Tile tile);
bool battle_fixture_blocks(const Scenario *scenario, const Battle *battle, int fixture);

/* A trigger may have changed it from the map's. */
static inline const Objective *battle_objective(const Scenario *scenario, const Battle *battle) {
    return battle->objective ? &scenario->later_objectives[battle->objective - 1]
                             : &scenario->objective;
}

/* The one that an EVENT_ACTION tells of. */
static inline const TriggerAction *event_action(const Scenario *scenario, const Event *event) {
    return &scenario->triggers[event->action.trigger].actions[event->action.index];
}

/* A bit for each Difficulty on which it takes part. */
unsigned placement_difficulties(const Placement *placement);

static inline bool battle_includes(const Battle *battle, const Placement *placement) {
    return placement_difficulties(placement) >> battle->difficulty & 1;
}

static inline bool battle_is_waiting(const Battle *battle, int placement) {
    return placement != PLACEMENT_SUMMONED &&
           battle->waiting[placement / PLACEMENTS_PER_WORD] >> placement % PLACEMENTS_PER_WORD & 1;
}

/* The beacon points of the team's side. */
static inline int battle_score(const Battle *battle, Team team) {
    return battle->scores[battle_scoring_team(battle, team)];
}

/* The one that every squad has, before it walks. */
static inline bool piece_has_first_switch(const Piece *piece) {
    return !(piece->flags & (PIECE_SWITCHED | PIECE_MOVED | PIECE_COWED));
}

static inline bool piece_has_second_switch(const Piece *piece) {
    return !(piece->flags & (PIECE_SWITCHED_AGAIN | PIECE_COWED)) &&
           squad_bends(&piece->squad, BEND_SECOND_SWITCH);
}

static inline bool piece_has_free_switch(const Piece *piece) {
    return piece_has_first_switch(piece) || piece_has_second_switch(piece);
}

/* In its team's turn: whether it has a walk left, before its action or after it. */
static inline bool piece_may_walk(const Piece *piece) {
    return piece->flags & PIECE_WITHDRAWS || !(piece->flags & (PIECE_MOVED | PIECE_ACTED));
}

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

static inline bool piece_opposes(const Battle *battle, const Piece *piece, Team team) {
    return teams_are_hostile(&battle->alliances, piece->team, team);
}

/* `other` is on the board, and hostile to `piece`. */
static inline bool pieces_are_foes(const Battle *battle, const Piece *piece, const Piece *other) {
    return piece_is_present(other) && piece_opposes(battle, other, piece->team);
}

/* Whether the battle is over, and that team is on the winning side. */
static inline bool battle_is_won_by(const Battle *battle, Team team) {
    bool opposes_player = teams_are_hostile(&battle->alliances, team, TEAM_PLAYER);
    return battle->outcome == (opposes_player ? OUTCOME_ENEMY_WON : OUTCOME_PLAYER_WON);
}

/* It is its team's turn and it can still act. Bosses take no orders. */
static inline bool piece_is_ready(const Battle *battle, const Piece *piece) {
    return piece_is_present(piece) && piece->team == battle->turn && !piece_is_boss(piece) &&
           !(piece->flags & PIECE_ACTED);
}

/* It is ready, or it has acted and may still withdraw. */
static inline bool piece_takes_orders(const Battle *battle, const Piece *piece) {
    return piece_is_ready(battle, piece) ||
           (piece->flags & PIECE_WITHDRAWS && piece_is_present(piece) &&
            piece->team == battle->turn);
}

/* Whether the objective is served by this piece's entering the goal. */
static inline bool objective_calls_to_goal(const Objective *objective, const Piece *piece) {
    bool is_called = objective->kind == OBJECTIVE_PROTECT ? piece->placement == objective->ward
                                                          : piece->team == TEAM_PLAYER;
    return is_called && objective->goal.width > 0 &&
           (objective->kind == OBJECTIVE_SEIZE || objective->kind == OBJECTIVE_ESCAPE ||
            objective->kind == OBJECTIVE_PROTECT);
}

/* It guards a tile and stands on it, so it will not walk. */
static inline bool piece_keeps_post(const Scenario *scenario, const Piece *piece) {
    return piece->posture == POSTURE_GUARD &&
           tile_equal(piece->at, scenario->placements[piece->placement].post);
}

/* The least cover of the tiles under it. */
int piece_cover(const Scenario *scenario, const Battle *battle, const Piece *piece);
/* By the terrain alone. */
bool gait_can_enter(const Scenario *scenario, const Battle *battle, Area area, Gait gait);
/* Whether the member in `slot` has a gait for the tiles under the piece. */
bool piece_can_stand(const Scenario *scenario, const Battle *battle, const Piece *piece, int slot);
/* Its reach with the member in `slot` leading, whether or not it has moved. */
void piece_reach(const Scenario *scenario, const Battle *battle, int piece, int slot, Reach *out);

/* The two halves of piece_reach. A stranded lead wades. */
Walker piece_walker(const Scenario *scenario, const Battle *battle, const Piece *piece, int slot);
void piece_reach_as(const Scenario *scenario, const Battle *battle, int piece, Walker walker,
                    Reach *out);
/* The pieces on the board that are hostile to it. */
PieceSet piece_foes(const Battle *battle, int piece);
/* The piece that takes a move aimed at `target`: a friend beside it that lures, or itself. */
int piece_taking_blow(const Battle *battle, const Move *move, int target);
/* A foe beside it, or NONE. */
int piece_adjacent_foe(const Battle *battle, int piece);
/* The nearest by steps, walls aside; or NONE. */
int piece_nearest_foe(const Battle *battle, int piece);
/* Whether a piece of that gait could be put there: no wall, lock or piece but `ignored`. */
bool battle_has_room(const Scenario *scenario, const Battle *battle, Area area, Gait gait,
                     int ignored);

enum { LOOT_MAX = 64, LOOT_GOLD_MAX = 999999 };

/* What the player has had from chests, villages and triggers. */
typedef struct Loot {
    int gold;
    int item_count;
    Id items[LOOT_MAX];
    int recruit_count;
    Loadout recruits[LOOT_MAX]; /* no fighter twice */
} Loot;

Loot battle_loot(const Scenario *scenario, const Battle *battle);
