/* Visiting a village, pulling a lever and talking: the actions that set triggers off. */
#include "board/play.h"
#include "board/trigger_watch.h"

const char *piece_use_refusal(const Scenario *scenario, const Battle *battle, int piece,
                              int fixture) {
    if (!in_range(fixture, 0, scenario->fixture_count - 1) ||
        !fixture_is_used(&scenario->fixtures[fixture])) {
        return N_("There is no village or lever there.");
    }
    bool is_village = scenario->fixtures[fixture].kind == FIXTURE_VILLAGE;
    bool is_spent = battle->fixtures[fixture].open;
    if ((is_village && !is_spent && battle->pieces[piece].team == TEAM_PLAYER) ||
        triggers_of_use(scenario, battle, piece, fixture)) {
        return NULL;
    }
    return is_village && is_spent ? N_("This village has had its visit.")
                                  : N_("Nothing would come of it.");
}

const char *use_refusal(const Scenario *scenario, const Battle *battle, const Command *command) {
    const char *refusal = piece_use_refusal(scenario, battle, command->piece, command->fixture);
    if (!refusal && area_distance(piece_area(&battle->pieces[command->piece]),
                                  area_square(scenario->fixtures[command->fixture].at, 1)) != 1) {
        return N_("The squad must stand beside it.");
    }
    return refusal;
}

const char *talk_refusal(const Scenario *scenario, const Battle *battle, const Command *command) {
    const Piece *other = battle_present_piece(battle, command->listener);
    if (!other || !triggers_of_talk(scenario, battle, command->piece, command->listener)) {
        return N_("They have nothing to say to each other.");
    }
    return piece_distance(&battle->pieces[command->piece], other) == 1
               ? NULL
               : N_("The squad must stand beside it.");
}

void errand_use(const Play *play, const Command *command) {
    TriggerSet due =
        triggers_of_use(play->scenario, play->battle, command->piece, command->fixture);
    PLAY_DO(play, EVENT_USE, .piece = command->piece, .fixture = command->fixture);
    play_add_flags(play, command->piece, PIECE_ACTED);
    triggers_set_off(play, due, command->piece);
}

void errand_talk(const Play *play, const Command *command) {
    TriggerSet due =
        triggers_of_talk(play->scenario, play->battle, command->piece, command->listener);
    PLAY_DO(play, EVENT_TALK, .piece = command->piece, .other = command->listener);
    play_add_flags(play, command->piece, PIECE_ACTED);
    triggers_set_off(play, due, command->piece);
}
