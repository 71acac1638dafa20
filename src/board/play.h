/* The inside of battle_apply: its context, and the parts of the board's rules that call each
 * other. Only src/board includes this. */
#pragma once

#include "board/command.h"
#include "combat/move.h"

typedef struct Play {
    const Scenario *scenario;
    Battle *battle;
    Dice *dice;
    EventLog *events;
} Play;

/* The tiles that something acts on. The zones may overlap. */
typedef struct Scope {
    const Zone *zones;
    int count;
} Scope;

/* Null unless `index`, which may be anything, is that of a piece on the board. */
static inline const Piece *battle_present_piece(const Battle *battle, int index) {
    bool present =
        in_range(index, 0, battle->piece_count - 1) && piece_is_present(&battle->pieces[index]);
    return present ? &battle->pieces[index] : NULL;
}

/* Whether it is a further guess of an action already spent. */
static inline bool battle_is_picking(const Battle *battle, const Command *command) {
    return command->kind == COMMAND_GUESS && battle->picking.guesses_left > 0 &&
           battle->picking.piece == command->piece &&
           battle->picking.fixture == command->guess.fixture;
}

static inline Scope scope_of(const Zone *zone) {
    return (Scope){zone, 1};
}

static inline Zone zone_of_area(Area area, int steps) {
    return (Zone){.core = area, .far = (uint8_t)steps};
}

/* play.c */

/* Visits each tile of the scope once, those off the map too: for (int cursor = 0; scope_next(...);)
 */
bool scope_next(Scope scope, int *cursor, Tile *tile);
/* The pieces on the board that touch it. */
PieceSet scope_pieces(const Battle *battle, Scope scope);

/* Makes a change to the board by playing its event, as a displayed copy will. */
#define PLAY_DO(play, event_kind, ...) play_do((play), (Event){.kind = (event_kind), __VA_ARGS__})
/* Fills in `slot`. An `other` that the event's kind does not use is set to NONE. */
void play_do(const Play *play, Event event);
void play_add_flags(const Play *play, int piece, int flags);
void play_clear_flags(const Play *play, int piece, int flags);
/* Takes a share of its lead's full HP. */
void play_hurt(const Play *play, int piece, Share share, Cause cause);
/* A number for this turn and this pair of pieces. Dice are hashed from it, so that each fight
 * gets rolls of its own. */
uint64_t battle_occasion(const Battle *battle, int piece, int other);
/* `piece` is side 0. `other` may be NONE. */
Fight play_fight(const Play *play, int piece, int other);
/* Outside a clash, against an adjacent foe if there is one. */
Fight play_fight_alone(const Play *play, int piece);

/* Logs that the bend of the piece's squad does what follows. */
void play_credit_bend(const Play *play, int piece, BendKind kind);

/* moment.c */

/* Plays the board effects that the member in `slot` has for the moment, from its squad's tile.
 * `shape` is the range of those with no `within`. Returns whether it has any. */
bool moment_play(const Play *play, int piece, int slot, TraitMoment moment, Scope shape);
/* The same for the lead, where the moment has no shape. */
void moment_play_for_lead(const Play *play, int piece, TraitMoment moment);
/* Plays the moments that have been noted. Returns whether there were any. */
bool moments_play_noted(const Play *play);

/* motion.c */

void motion_walk(const Play *play, int piece, const Reach *reach, Tile to);
/* A squad that is already on `to` takes the other's old tile. */
void motion_deploy(const Play *play, int piece, Tile to);
/* Away from `pusher`, or toward it for negative `tiles`. */
void motion_push(const Play *play, int pusher, int piece, int tiles);

/* The two trade places, if each can stand on the other's tile. */
void motion_swap(const Play *play, int piece, int other);

/* ground.c */

/* Starts the clocks of the map's own tiles that spread. */
void ground_lay_out(const Scenario *scenario, Battle *battle);
void ground_change(const Play *play, Tile tile, int terrain, Cause cause);
/* For a trigger. */
void ground_lay(const Play *play, Tile tile, int terrain, bool is_lasting);
/* The same, where it is the doing of a piece. */
void ground_make(const Play *play, int maker, Tile tile, int terrain, Cause cause);
/* The element that `user` has brought acts on the tiles. It arcs to no piece in `struck`. */
void ground_strike(const Play *play, int user, Scope scope, Id element, PieceSet struck);
/* The move damages each of the tiles that has HP, unless a piece stands on it. */
void ground_batter(const Play *play, int user, Scope scope, const Move *move);
/* As the team's turn comes round: what it set alight spreads, and what it made grows older. */
void ground_age(const Play *play, Team team);
/* Hurts the lead if it stands in a hazard, and returns whether it does. */
bool ground_hurt(const Play *play, int piece);
/* The hazard and the hooks of the terrain that the piece ends its turn on. */
void ground_upkeep(const Play *play, int piece);

/* board_effect.c, entrance.c, tercet.c */

/* `shape` is the range of the effects that have no `within`. */
void board_effects_apply(const Play *play, int user, BoardEffects effects, Scope shape);
/* The parting gift and the entrance, if the piece has just switched by choice or by a pivot. */
void entrance_play(const Play *play, int piece);
void tercet_strike(const Play *play, const Command *command);

/* arrival.c */

/* On its tile, or the nearest free one that it could walk to. With no room it waits. It does
 * nothing while that piece is on the board, and brings a squad afresh once it has left. */
void arrival_bring_on(const Play *play, int placement);
void arrival_retry_waiting(const Play *play);
/* One squad of the boss's state, as near to it as there is room; or none. */
void arrival_summon(const Play *play, int boss, int state);
/* The same for a squad that calls one fighter. */
void arrival_call(const Play *play, int squad, Id fighter);
/* Moves the pieces that can no longer stand in `changed` to the nearest free tiles, if any. */
void arrival_move_aside(const Play *play, Area changed);
/* To the free tile nearest to the middle of the area, if there is one. */
void arrival_move_to(const Play *play, int piece, Area area);

/* clash.c */

void clash_begin(const Play *play, const Command *command);
void clash_react(const Play *play, Choice reaction);
/* Returns false while it waits on a Request. */
bool clash_play(const Play *play);
void clash_aim(const Play *play, const Command *command);
/* The pieces that a move aimed at `target` lands on. */
PieceSet clash_targets(const Battle *battle, const Move *move, int target);
/* Lands a move that has begun on each target, with no reactions. `salt` sets its rolls apart. */
void clash_spread(const Play *play, int user, Action *action, PieceSet targets, int salt);

/* reaction.c */

/* These three are about battle->clash, whose attacker has chosen its move. */
const char *reaction_refusal(const Scenario *scenario, const Battle *battle, Choice reaction);
/* Lists what the defender could do but nothing, and returns how many. */
int reaction_options(const Scenario *scenario, const Battle *battle,
                     Choice out[MOVE_SLOTS + SQUAD_SIZE]);
Choice reaction_by_policy(const Play *play, ReactionPolicy policy);
/* Who comes in for a side of the fight; or NONE, having raised a Request. */
int replacement_by_policy(const Play *play, const Fight *fight, int side, Cause cause,
                          unsigned candidates);

/* fixture.c */

const char *guess_refusal(const Scenario *scenario, const Battle *battle, const Command *command);
const char *batter_refusal(const Scenario *scenario, const Battle *battle, const Command *command);
const char *volley_refusal(const Scenario *scenario, const Battle *battle, const Command *command);
void fixture_guess(const Play *play, const Command *command);
void fixture_batter(const Play *play, const Command *command);
void fixture_shoot(const Play *play, const Command *command);
void fixtures_lay_out(const Scenario *scenario, Battle *battle);

/* boss_draw.c, boss_act.c */

/* Draws its next state, if it is done with the last. */
void boss_draw(const Play *play, int piece);
void boss_update_phase(const Play *play, int piece);
/* The direction in which it would step back from a squad that it pins, or NONE. */
int boss_pinning_escape(const Scenario *scenario, const Battle *battle, int piece);
void boss_act(const Play *play, int piece);

/* errand.c */

const char *use_refusal(const Scenario *scenario, const Battle *battle, const Command *command);
const char *talk_refusal(const Scenario *scenario, const Battle *battle, const Command *command);
void errand_use(const Play *play, const Command *command);
void errand_talk(const Play *play, const Command *command);

/* trigger_fire.c, trigger_action.c */

void triggers_lay_out(const Scenario *scenario, Battle *battle);
/* Both go on until no more triggers are due, and may end the battle. */
void triggers_fire(const Play *play);
void triggers_set_off(const Play *play, TriggerSet triggers, int piece);
/* `piece` set it off, or is NONE. Returns how the trigger would end the battle. */
Outcome trigger_carry_out(const Play *play, int index, int piece);

/* star.c, objective.c, turn.c */

void stars_judge(const Play *play);
void objective_conclude(const Play *play, Outcome outcome, OutcomeReason reason);
/* Lets squads escape, and ends the battle if it is decided. */
void objective_judge(const Play *play);
/* A point for each beacon that the team on turn stands on. */
void objective_score(const Play *play);
void objective_time_up(const Play *play);
void turn_begin_first(const Play *play);
/* Carries on until somebody has to decide something, or the battle is over. */
void turn_advance(const Play *play);
