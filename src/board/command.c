#include "board/command.h"

#include <assert.h>

#include "board/play.h"
#include "combat/switch.h"

const char *const command_kind_ids[] = {COMMAND_KINDS(KIND_ID)};

Team command_team(const Battle *battle, const Command *command) {
    if (command->kind == COMMAND_STANCE && battle_present_piece(battle, command->piece)) {
        return battle->pieces[command->piece].team;
    }
    return command->kind == COMMAND_POLICY ? command->policy.team : battle_deciding_team(battle);
}

static void walk(const Play *play, const Command *command) {
    Reach reach;
    piece_reach(play->scenario, play->battle, command->piece,
                play->battle->pieces[command->piece].squad.lead, &reach);
    motion_walk(play, command->piece, &reach, command->to);
    play_add_flags(play, command->piece, PIECE_MOVED);
    play_clear_flags(play, command->piece, PIECE_WITHDRAWS);
}

static void switch_lead(const Play *play, const Command *command) {
    const Piece *piece = &play->battle->pieces[command->piece];
    bool is_free = piece_has_free_switch(piece);
    if (is_free && !piece_has_first_switch(piece)) {
        play_credit_bend(play, command->piece, BEND_SECOND_SWITCH);
        play_add_flags(play, command->piece, PIECE_SWITCHED_AGAIN);
        play_clear_flags(play, command->piece, PIECE_ENTERED);
    }
    Fight fight = play_fight_alone(play, command->piece);
    fight_switch(&fight, 0, command->slot, CAUSE_CHOSEN);
    entrance_play(play, command->piece);
    play_add_flags(play, command->piece, PIECE_SWITCHED | (is_free ? 0 : PIECE_ACTED));
}

static void guard(const Play *play, int piece) {
    Fight fight = play_fight(play, piece, NONE);
    if (fight_guard_holds(&fight, 0)) {
        fight_set_guard(&fight, 0, true, fight_stance(&fight, 0)->guard_streak + 1);
        moment_play_for_lead(play, piece, MOMENT_GUARDED);
    } else {
        FIGHT_TELL(&fight, 0, .kind = EVENT_FAILED, .cause = CAUSE_GUARD_BROKE);
    }
    play_add_flags(play, piece, PIECE_ACTED);
}

static void replace(const Play *play, int piece, int slot) {
    Clash *clash = &play->battle->clash;
    if (play->battle->stage == STAGE_CLASH) {
        round_answer(&clash->round, round_asked(&clash->round), slot);
    } else {
        Fight fight = play_fight_alone(play, piece);
        fight_switch(&fight, 0, slot, CAUSE_FALLEN);
    }
}

static void carry_out(const Play *play, const Command *command, Request answered) {
    switch (command->kind) {
    case COMMAND_WALK:
        walk(play, command);
        break;
    case COMMAND_SWITCH:
        switch_lead(play, command);
        break;
    case COMMAND_MOVE:
        clash_begin(play, command);
        break;
    case COMMAND_GUARD:
        guard(play, command->piece);
        break;
    case COMMAND_WAIT:
        play_clear_flags(play, command->piece, PIECE_WITHDRAWS | PIECE_ENCORE);
        play_add_flags(play, command->piece, PIECE_ACTED);
        break;
    case COMMAND_END_TURN:
        play->battle->stage = STAGE_UPKEEP;
        break;
    case COMMAND_REACT:
        clash_react(play, command->reaction);
        break;
    case COMMAND_REPLACE:
        replace(play, answered.piece, command->slot);
        break;
    case COMMAND_POLICY:
        play->battle->policies[command->policy.team] = (uint8_t)command->policy.value;
        break;
    case COMMAND_GUESS:
        fixture_guess(play, command);
        break;
    case COMMAND_BATTER:
        fixture_batter(play, command);
        break;
    case COMMAND_VOLLEY:
        fixture_shoot(play, command);
        break;
    case COMMAND_AIM:
        clash_aim(play, command);
        break;
    case COMMAND_TERCET:
        tercet_strike(play, command);
        break;
    case COMMAND_USE:
        errand_use(play, command);
        break;
    case COMMAND_TALK:
        errand_talk(play, command);
        break;
    case COMMAND_STANCE:
        (command->automatic ? play_add_flags : play_clear_flags)(play, command->piece,
                                                                 PIECE_AUTOMATIC);
        break;
    case COMMAND_DEPLOY:
        motion_deploy(play, command->piece, command->to);
        break;
    case COMMAND_BEGIN:
        turn_begin_first(play);
        break;
    }
}

void battle_apply(const Scenario *scenario, Battle *battle, const Command *command, Dice *dice,
                  EventLog *events) {
    assert(battle->outcome == OUTCOME_NONE);
    SeededDice own = dice_seeded(battle->seed);
    Play play = {scenario, battle, dice ? dice : &own.dice, events};
    Request answered = battle->request;
    battle->request = (Request){0};
    if (!command_is_preference(command->kind) && !battle_is_picking(battle, command)) {
        battle->picking = (Picking){0};
    }
    carry_out(&play, command, answered);
    turn_advance(&play);
}
