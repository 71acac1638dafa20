/* The only way to change a battle: list the legal commands, check one, apply one.
 *
 * Applying finishes at once, up to the next decision: ending a turn also runs the upkeep, the
 * triggers and the other team's bosses. */
#pragma once

#include "board/battle.h"

typedef enum CommandKind {
    COMMAND_WALK,     /* `piece`, `to` */
    COMMAND_SWITCH,   /* `piece`, `slot`: free once before walking, otherwise its action */
    COMMAND_MOVE,     /* `piece`, move `slot`, `target` (itself for a move on itself), `next` */
    COMMAND_GUARD,    /* `piece` */
    COMMAND_WAIT,     /* `piece` */
    COMMAND_GUESS,    /* `piece`, `fixture`, `word`: the first spends its action, two more follow */
    COMMAND_BATTER,   /* `piece`, move `slot`, `fixture`: a gate */
    COMMAND_VOLLEY,   /* `piece`, `target`, `volley`: from the ballista that it stands on */
    COMMAND_END_TURN, /* nothing more */
    COMMAND_REACT,    /* `reaction`: answers REQUEST_REACTION */
    COMMAND_REPLACE,  /* `slot`: answers REQUEST_REPLACEMENT */
    COMMAND_POLICY,   /* `team`, `policy`: at any time but during a Request */
    COMMAND_KIND_COUNT
} CommandKind;

typedef struct Command {
    CommandKind kind;
    int piece;
    int slot;
    int target;
    int next; /* who comes in if the move pivots; NONE leaves it to the team's ReactionPolicy */
    int fixture;
    Tile to;
    Choice reaction;
    Team team;
    ReactionPolicy policy;
    Word word;
    Volley volley;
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
    return (Command){
        .kind = COMMAND_MOVE, .piece = piece, .slot = slot, .target = target, .next = NONE};
}

/* Null if the command is legal; otherwise why not, as a sentence to translate and show. Any
 * values at all may be checked. */
const char *battle_refusal(const Scenario *scenario, const Battle *battle, const Command *command);
/* Why the lead cannot use that move on anyone (locked, no uses left, for duels), or null. */
const char *piece_move_refusal(const Rules *rules, const Piece *piece, int slot);
/* Why that member cannot be chosen to lead where the piece stands, or null. */
const char *piece_switch_refusal(const Scenario *scenario, const Battle *battle, const Piece *piece,
                                 int slot);
/* The command must be legal. Null `dice` are the battle's own. */
void battle_apply(const Scenario *scenario, Battle *battle, const Command *command, Dice *dice,
                  EventLog *events);
/* Replaces the list's contents. Of the endless guesses and volleys it lists one each: the hint and
 * the auto-aimed one. Changes of policy are left out. Empty only when the battle is over. */
void battle_list_commands(const Scenario *scenario, const Battle *battle, CommandList *out);

/* A word that fits all the answers so far, to give as a guess. */
Word battle_lock_hint(const Scenario *scenario, const Battle *battle, int fixture);
/* The seed that the piece's volley is played and scored with. */
uint64_t battle_volley_seed(const Battle *battle, int piece);
/* An auto-aimed volley by a piece that stands on a ballista. */
Command command_auto_volley(const Scenario *scenario, const Battle *battle, int piece, int target);
/* The answer that a ReactionPolicy other than POLICY_ASK would give to the pending Request. */
Command battle_answer(const Scenario *scenario, const Battle *battle, ReactionPolicy policy);
