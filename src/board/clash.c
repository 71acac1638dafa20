/* A move on the board: a round against one foe, or a spread over several pieces. */
#include "board/play.h"

#include "combat/switch.h"

static Fight clash_fight(const Play *play) {
    return play_fight(play, play->battle->clash.pieces[0], play->battle->clash.pieces[1]);
}

static void note_clash(const Play *play, int a, int b) {
    play->battle->pieces[a].clashed = play->battle->pieces[b].clashed = true;
}

PieceSet clash_targets(const Battle *battle, const Move *move, int target) {
    const Piece *centre = &battle->pieces[target];
    PieceSet targets = 0;
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *piece = &battle->pieces[i];
        if (piece_is_present(piece) && !piece_opposes(battle, piece, centre->team) &&
            piece_distance(centre, piece) <= move->area) {
            targets |= piece_bit(i);
        }
    }
    return targets;
}

void clash_spread(const Play *play, int user, Action *action, PieceSet targets, int salt) {
    const Battle *battle = play->battle;
    Sequel sequels[PIECES_MAX] = {0};
    bool landed = false;
    int dealt = 0;
    for (int i = 0; i < battle->piece_count; i++) {
        if (targets >> i & 1 && squad_lead_stands(&battle->pieces[i].squad)) {
            Fight fight = play_fight(play, user, i);
            fight.occasion += (uint64_t)salt;
            action->dealt = 0;
            landed |= move_land(&fight, 0, action, AFFECTS_OTHER, &sequels[i]);
            dealt += action->dealt;
            if (action->move->target == TARGET_FOE) {
                note_clash(play, user, i);
            }
        }
    }
    /* This waits until every target is struck, so that one's fate cannot change the next blow. */
    action->dealt = dealt;
    if (landed) {
        Fight fight = play_fight(play, user, NONE);
        move_apply_effects(&fight, 0, action, AFFECTS_USER);
    }
    for (int i = 0; i < battle->piece_count; i++) {
        if (sequels[i].drag && squad_lead_stands(&battle->pieces[i].squad)) {
            Fight fight = play_fight(play, user, i);
            fight_drag(&fight, 1);
        }
        if (sequels[i].push) {
            motion_push(play, user, i, sequels[i].push);
        }
    }
}

static void land_on_zone(const Play *play, int user, Action *action, Zone zone, PieceSet targets) {
    ground_batter(play, user, scope_of(&zone), action->move);
    clash_spread(play, user, action, targets, 0);
    if (move_moves_ground(play->scenario->rules, action->move)) {
        ground_strike(play, user, scope_of(&zone), action->move->element, targets);
    }
}

static void spread_from_squad(const Play *play, const Command *command, const Move *move) {
    Action action = {.move = move, .slot = command->move.slot};
    Fight fight = play_fight(play, command->piece, NONE);
    fight.pieces[1] = command->move.target;
    if (move_begin(&fight, 0, &action, false)) {
        Zone zone =
            zone_of_area(piece_area(&play->battle->pieces[command->move.target]), move->area);
        land_on_zone(play, command->piece, &action, zone,
                     clash_targets(play->battle, move, command->move.target));
    }
    play->battle->stage = STAGE_AFTERMATH;
}

void clash_aim(const Play *play, const Command *command) {
    Battle *battle = play->battle;
    int user = command->piece;
    Fight fight = play_fight(play, user, NONE);
    Action action = {.move = squad_move(fight.rules, fight.squads[0], command->aim.slot),
                     .slot = command->aim.slot};
    PLAY_DO(play, EVENT_AIM, .piece = user,
            .aim = {fight_lead(&fight, 0)->moves[action.slot], command->aim.at});
    if (move_begin(&fight, 0, &action, false)) {
        Zone zone = zone_of_area(area_square(command->aim.at, 1), action.move->area);
        land_on_zone(play, user, &action, zone,
                     scope_pieces(battle, scope_of(&zone)) & piece_foes(battle, user));
    }
    battle->clash = (Clash){.pieces = {(int8_t)user, NONE}};
    battle->stage = STAGE_AFTERMATH;
}

void clash_begin(const Play *play, const Command *command) {
    Battle *battle = play->battle;
    const Squad *squad = &battle->pieces[command->piece].squad;
    const Move *move = squad_move(play->scenario->rules, squad, command->move.slot);
    int target = piece_taking_blow(battle, move, command->move.target);
    PLAY_DO(play, EVENT_CLASH, .piece = command->piece, .other = target,
            .move = squad_lead(squad)->moves[command->move.slot]);
    if (target != command->move.target) {
        int flags = battle->pieces[target].flags;
        PLAY_DO(play, EVENT_FLAGS, .piece = target, .cause = CAUSE_EFFECT,
                .flags = {flags, flags & ~PIECE_LURES});
    }
    int other = move->target == TARGET_SELF ? piece_adjacent_foe(battle, command->piece) : target;
    battle->clash = (Clash){.pieces = {(int8_t)command->piece, (int8_t)other},
                            .round = {.choices = {{CHOICE_MOVE, (uint8_t)command->move.slot}},
                                      .incoming = {(int8_t)command->move.next, NONE}}};
    if (move->area > 0 || move->target == TARGET_ALLY) {
        spread_from_squad(play, command, move);
        return;
    }
    Choice options[MOVE_SLOTS + SQUAD_SIZE];
    if (move->target == TARGET_FOE) {
        note_clash(play, command->piece, other);
    }
    if (move->target == TARGET_SELF || reaction_options(play->scenario, battle, options) == 0) {
        clash_react(play, (Choice){CHOICE_NOTHING, 0});
    } else if (piece_policy(battle, &battle->pieces[other]) == POLICY_ASK) {
        battle->stage = STAGE_REACTION;
        battle->request = (Request){.kind = REQUEST_REACTION, .piece = (int8_t)other};
    } else {
        clash_react(play, reaction_by_policy(play, piece_policy(battle, &battle->pieces[other])));
    }
}

static void spend_reaction(const Play *play, int defender, Choice reaction) {
    const Piece *piece = &play->battle->pieces[defender];
    bool is_second = piece->flags & PIECE_REACTED_ONCE;
    if (is_second) {
        play_credit_bend(play, defender, BEND_SECOND_REACTION);
    } else if (reaction.kind == CHOICE_MOVE && lead_bends(&piece->squad, BEND_FIRST_STRIKE)) {
        play_credit_bend(play, defender, BEND_FIRST_STRIKE);
    }
    bool has_another = !is_second && lead_bends(&piece->squad, BEND_SECOND_REACTION);
    play_add_flags(play, defender, has_another ? PIECE_REACTED_ONCE : PIECE_REACTED);
}

void clash_react(const Play *play, Choice reaction) {
    Clash *clash = &play->battle->clash;
    if (reaction.kind != CHOICE_NOTHING) {
        spend_reaction(play, clash->pieces[1], reaction);
    }
    Fight fight = clash_fight(play);
    int8_t pivot_to = clash->round.incoming[0];
    round_begin(&clash->round, &fight, clash->round.choices[0], reaction);
    clash->round.incoming[0] = pivot_to;
    play->battle->stage = STAGE_CLASH;
}

/* What one side's move does to the other's tile, and to its place. */
static void move_board(const Play *play, const Clash *clash, int side) {
    int user = (int)clash->pieces[side];
    int target = (int)clash->pieces[!side];
    if (clash->round.ground[side]) {
        Zone zone = zone_of_area(piece_area(&play->battle->pieces[target]), 0);
        ground_strike(play, user, scope_of(&zone), (Id)(clash->round.ground[side] - 1),
                      piece_bit(target));
    }
    if (clash->round.push[side]) {
        motion_push(play, user, target, clash->round.push[side]);
    }
}

/* What the round leaves for the board to do. */
static void affect_board(const Play *play, const Clash *clash) {
    int attacker = (int)clash->pieces[0];
    int defender = (int)clash->pieces[1];
    for (int side = 0; defender != NONE && side < 2; side++) {
        move_board(play, clash, side);
    }
    entrance_play(play, attacker);
    if (defender != NONE) {
        entrance_play(play, defender);
    }
}

bool clash_play(const Play *play) {
    Clash *clash = &play->battle->clash;
    Fight fight = clash_fight(play);
    while (!round_play(&fight, &clash->round)) {
        int side = round_asked(&clash->round);
        int slot = replacement_by_policy(play, &fight, side, clash->round.asking[side],
                                         round_candidates(&fight, &clash->round, side));
        if (slot == NONE) {
            return false;
        }
        round_answer(&clash->round, side, slot);
    }
    affect_board(play, clash);
    play->battle->stage = STAGE_AFTERMATH;
    return true;
}
