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
            targets |= (PieceSet)1 << i;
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

static void spread_from_squad(const Play *play, const Command *command, const Move *move) {
    Action action = {.move = move, .slot = command->move.slot};
    Fight fight = play_fight(play, command->piece, NONE);
    fight.pieces[1] = command->move.target;
    if (move_begin(&fight, 0, &action, false)) {
        clash_spread(play, command->piece, &action,
                     clash_targets(play->battle, move, command->move.target), 0);
    }
    play->battle->stage = STAGE_AFTERMATH;
}

void clash_begin(const Play *play, const Command *command) {
    Battle *battle = play->battle;
    const Squad *squad = &battle->pieces[command->piece].squad;
    const Move *move = squad_move(play->scenario->rules, squad, command->move.slot);
    PLAY_DO(play, EVENT_CLASH, .piece = command->piece, .other = command->move.target,
            .move = squad_lead(squad)->moves[command->move.slot]);
    int other = move->target == TARGET_SELF ? piece_adjacent_foe(battle, command->piece)
                                            : command->move.target;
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
    } else if (battle->policies[battle->pieces[other].team] == POLICY_ASK) {
        battle->stage = STAGE_REACTION;
        battle->request = (Request){.kind = REQUEST_REACTION, .piece = (int8_t)other};
    } else {
        clash_react(play, reaction_by_policy(play, battle->policies[battle->pieces[other].team]));
    }
}

void clash_react(const Play *play, Choice reaction) {
    Clash *clash = &play->battle->clash;
    if (reaction.kind != CHOICE_NOTHING) {
        play_add_flags(play, clash->pieces[1], PIECE_REACTED);
    }
    Fight fight = clash_fight(play);
    int8_t pivot_to = clash->round.incoming[0];
    round_begin(&clash->round, &fight, clash->round.choices[0], reaction);
    clash->round.incoming[0] = pivot_to;
    play->battle->stage = STAGE_CLASH;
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
    if (clash->round.push && clash->pieces[1] != NONE) {
        motion_push(play, clash->pieces[0], clash->pieces[1], clash->round.push);
    }
    play->battle->stage = STAGE_AFTERMATH;
    return true;
}
