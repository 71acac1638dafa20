/* The only way to change a battle: list the legal commands, check one, apply one.
 *
 * Applying finishes at once, up to the next decision: ending a turn also runs the upkeep, the
 * triggers and the next team's bosses. */
#pragma once

#include "board/battle.h"

/* Each comment names the member of Command that holds the details. These are a squad's orders. */
#define SQUAD_COMMANDS(X)                                                                          \
    X(COMMAND_WALK, "walk")     /* `to` */                                                         \
    X(COMMAND_SWITCH, "switch") /* `slot`: free once before walking, otherwise its action */       \
    X(COMMAND_MOVE, "move")     /* `move` */                                                       \
    X(COMMAND_GUARD, "guard")                                                                      \
    X(COMMAND_WAIT, "wait")                                                                        \
    X(COMMAND_GUESS, "guess")   /* `guess`: the first spends its action, and two more follow */    \
    X(COMMAND_BATTER, "batter") /* `batter` a gate */                                              \
    X(COMMAND_VOLLEY, "volley") /* `volley`, from the ballista that it stands on */                \
    X(COMMAND_AIM, "aim")       /* `aim` a move at an empty tile, to change the ground */          \
    X(COMMAND_TERCET, "tercet") /* aimed at `to` */                                                \
    X(COMMAND_USE, "use")       /* the village or lever `fixture` */                               \
    X(COMMAND_TALK, "talk")     /* to the piece `listener` */

#define TEAM_COMMANDS(X)                                                                           \
    X(COMMAND_END_TURN, "end_turn")                                                                \
    X(COMMAND_REACT, "react")     /* `reaction` answers REQUEST_REACTION */                        \
    X(COMMAND_REPLACE, "replace") /* `slot` answers REQUEST_REPLACEMENT */                         \
    X(COMMAND_POLICY, "habit")    /* `policy`, at any time but during a Request */                 \
    X(COMMAND_DEPLOY, "deploy")   /* `piece` starts on `to`, changing places with a squad there */ \
    X(COMMAND_BEGIN, "begin")     /* ends deployment */                                            \
    X(COMMAND_STANCE, "stance")   /* whether `piece` is `automatic`; timed as COMMAND_POLICY is */

#define COMMAND_KINDS(X) SQUAD_COMMANDS(X) TEAM_COMMANDS(X)
typedef enum CommandKind { COMMAND_KINDS(KIND_VALUE) } CommandKind;
#define COMMAND_KIND_COUNT KIND_COUNT(COMMAND_KINDS)

typedef struct Command {
    CommandKind kind;
    int piece;
    /* clang-format off */
    union {
        Tile to;
        int slot, fixture, listener;
        bool automatic;
        Choice reaction;
        /* A move on itself has its user as `target`. `next` comes in if the move pivots; NONE
         * leaves that to the team's ReactionPolicy. */
        struct { int slot, target, next; } move;
        struct { int fixture; Word word; } guess;
        struct { int slot, fixture; } batter;
        struct { int slot; Tile at; } aim;
        struct { int target; Volley shots; } volley;
        struct { Team team; ReactionPolicy value; } policy;
    };
    /* clang-format on */
} Command;

typedef ARRAY(Command) CommandList;

extern const char *const command_kind_ids[COMMAND_KIND_COUNT];

static inline Command command_walk(int piece, Tile to) {
    return (Command){.kind = COMMAND_WALK, .piece = piece, .to = to};
}

static inline Command command_switch(int piece, int slot) {
    return (Command){.kind = COMMAND_SWITCH, .piece = piece, .slot = slot};
}

static inline Command command_move(int piece, int slot, int target) {
    return (Command){.kind = COMMAND_MOVE, .piece = piece, .move = {slot, target, NONE}};
}

static inline Command command_batter(int piece, int slot, int fixture) {
    return (Command){.kind = COMMAND_BATTER, .piece = piece, .batter = {slot, fixture}};
}

static inline Command command_aim(int piece, int slot, Tile at) {
    return (Command){.kind = COMMAND_AIM, .piece = piece, .aim = {slot, at}};
}

static inline Command command_tercet(int piece, Tile at) {
    return (Command){.kind = COMMAND_TERCET, .piece = piece, .to = at};
}

static inline Command command_use(int piece, int fixture) {
    return (Command){.kind = COMMAND_USE, .piece = piece, .fixture = fixture};
}

static inline Command command_talk(int piece, int listener) {
    return (Command){.kind = COMMAND_TALK, .piece = piece, .listener = listener};
}

/* It only says how choices are to be made, and changes nothing on the board. */
static inline bool command_is_preference(CommandKind kind) {
    return kind == COMMAND_POLICY || kind == COMMAND_STANCE;
}

static inline bool command_is_for_squad(const Command *command) {
    return (unsigned)command->kind < KIND_COUNT(SQUAD_COMMANDS);
}

/* The only team that may give the command. */
Team command_team(const Battle *battle, const Command *command);
/* Null if the command is legal; otherwise why not, as a sentence to translate and show. Any
 * values at all may be checked. */
const char *battle_refusal(const Scenario *scenario, const Battle *battle, const Command *command);
/* Why the lead cannot use that move on anyone (locked, no uses left, for duels), or null. */
const char *piece_move_refusal(const Rules *rules, const Piece *piece, int slot);
/* Why that member cannot be chosen to lead where the piece stands, or null. */
const char *piece_switch_refusal(const Scenario *scenario, const Battle *battle, const Piece *piece,
                                 int slot);
/* Why the piece could not visit or use the fixture even from beside it, or null. */
const char *piece_use_refusal(const Scenario *scenario, const Battle *battle, int piece,
                              int fixture);
/* The command must be legal. Null `dice` are the battle's own. */
void battle_apply(const Scenario *scenario, Battle *battle, const Command *command, Dice *dice,
                  EventLog *events);
/* Replaces the list's contents. Of the endless guesses and volleys it lists one each: the hint and
 * the auto-aimed one. Changes of policy and stance are left out. Empty only when the battle is
 * over. */
void battle_list_commands(const Scenario *scenario, const Battle *battle, CommandList *out);

/* A word that fits all the answers so far, to give as a guess. */
Word battle_lock_hint(const Scenario *scenario, const Battle *battle, int fixture);
/* The seed that the piece's volley is played and scored with. */
uint64_t battle_volley_seed(const Battle *battle, int piece);
/* An auto-aimed volley by a piece that stands on a ballista. */
Command command_auto_volley(const Scenario *scenario, const Battle *battle, int piece, int target);
/* The answer that a ReactionPolicy other than POLICY_ASK would give to the pending Request. */
Command battle_answer(const Scenario *scenario, const Battle *battle, ReactionPolicy policy);
