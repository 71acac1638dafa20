#include "content/saves/parts.h"

void duel_record_squads(const DuelRecord *duel, const Rules *rules, Squad out[2]) {
    for (int side = 0; side < 2; side++) {
        out[side] = squad_from_loadouts(rules, duel->members[side], duel->member_counts[side]);
    }
}

void duel_record_start(const DuelRecord *record, const Rules *rules, Duel *duel, EventLog *events) {
    Squad squads[2];
    duel_record_squads(record, rules, squads);
    duel_start(duel, rules, squads, record->seed, NULL, events);
}

bool duel_record_apply(Duel *duel, const Rules *rules, const DuelCommand *command,
                       EventLog *events) {
    int asked = duel_asked(duel);
    if (command->answer != NONE) {
        if (asked == NONE || !(squad_reserves(&duel->squads[asked]) >> command->answer & 1)) {
            return false;
        }
        duel_answer(duel, rules, command->answer, NULL, events);
        return true;
    }
    if (asked != NONE || duel_is_over(duel) || !duel_allows(duel, 0, command->choices[0]) ||
        !duel_allows(duel, 1, command->choices[1])) {
        return false;
    }
    duel_play_round(duel, rules, command->choices, NULL, events);
    return true;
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
