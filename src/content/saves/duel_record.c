#include "content/saves/parts.h"

void duel_record_squads(const DuelRecord *duel, const Rules *rules, Squad out[2]) {
    for (int side = 0; side < 2; side++) {
        out[side] = squad_from_loadouts(rules, duel->members[side], duel->member_counts[side]);
    }
}

bool duel_command_is_legal(const Duel *duel, const DuelCommand *command) {
    int asked = duel_asked(duel);
    if (command->answer != NONE) {
        return asked != NONE && squad_reserves(&duel->squads[asked]) >> command->answer & 1;
    }
    return asked == NONE && !duel_is_over(duel) && duel_allows(duel, 0, command->choices[0]) &&
           duel_allows(duel, 1, command->choices[1]);
}

void duel_command_apply(Duel *duel, const Rules *rules, const DuelCommand *command,
                        EventLog *events) {
    if (command->answer != NONE) {
        duel_answer(duel, rules, command->answer, NULL, events);
    } else {
        duel_play_round(duel, rules, command->choices, NULL, events);
    }
}

void codec_duel_record(Codec *codec, DuelRecord *duel) {
    duel->seed = codec_bits(codec, "seed", duel->seed);
    Codec sides = codec_tuple(codec, "sides", 2);
    for (int side = 0; side < 2; side++) {
        Codec fields = codec_object(&sides, NULL);
        duel->players[side] = codec_player(&fields, "player", duel->players[side]);
        codec_loadouts(&fields, duel->members[side], &duel->member_counts[side]);
    }
}

void codec_duel_command(Codec *codec, DuelCommand *command) {
    if (codec_has(codec, "choices", command->answer == NONE)) {
        command->answer = NONE;
        Codec choices = codec_tuple(codec, "choices", 2);
        for (int side = 0; side < 2; side++) {
            command->choices[side] = codec_round_choice(&choices, NULL, command->choices[side]);
        }
    } else {
        command->answer = codec_int(codec, "answer", command->answer, 0, SQUAD_SIZE - 1);
    }
}
