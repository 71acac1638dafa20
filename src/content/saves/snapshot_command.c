#include "content/saves/snapshot.h"

Choice codec_round_choice(Codec *codec, const char *key, Choice choice) {
    static const char *const kinds[] = {CHOICE_KINDS(KIND_ID)};
    Codec pair = codec_tuple(codec, key, 2);
    choice.kind = (uint8_t)codec_choice(&pair, NULL, choice.kind, kinds, COUNT_OF(kinds));
    choice.slot = codec_byte(&pair, NULL, choice.slot);
    return choice;
}

static void codec_volley(Codec *codec, Volley *volley) {
    int count = volley->count;
    Codec shots = codec_list(codec, "shots", &count, 0, VOLLEY_BOLTS);
    volley->count = (uint16_t)count;
    for (int i = 0; i < count; i++) {
        Codec fields = codec_object(&shots, NULL);
        Shot *shot = &volley->shots[i];
        shot->tick = (uint16_t)codec_int(&fields, "tick", shot->tick, 0, UINT16_MAX);
        shot->x = (uint16_t)codec_int(&fields, "x", shot->x, 0, UINT16_MAX);
    }
}

static int codec_index(Codec *codec, const char *key, int index) {
    return codec_int(codec, key, index, NONE, INT8_MAX);
}

void codec_command(Codec *codec, Command *command) {
    command->kind = codec_choice(codec, "do", command->kind, command_kind_ids, COMMAND_KIND_COUNT);
    command->piece = codec_index(codec, "piece", command->piece);
    switch (command->kind) {
    case COMMAND_WALK:
    case COMMAND_DEPLOY:
    case COMMAND_TERCET:
        command->to = codec_tile(codec, "to", command->to);
        break;
    case COMMAND_SWITCH:
    case COMMAND_REPLACE:
        command->slot = codec_index(codec, "slot", command->slot);
        break;
    case COMMAND_MOVE:
        command->move.slot = codec_index(codec, "slot", command->move.slot);
        command->move.target = codec_index(codec, "target", command->move.target);
        command->move.next = codec_index(codec, "next", command->move.next);
        break;
    case COMMAND_AIM:
        command->aim.slot = codec_index(codec, "slot", command->aim.slot);
        command->aim.at = codec_tile(codec, "to", command->aim.at);
        break;
    case COMMAND_USE:
        command->fixture = codec_index(codec, "fixture", command->fixture);
        break;
    case COMMAND_TALK:
        command->listener = codec_index(codec, "target", command->listener);
        break;
    case COMMAND_STANCE:
        command->automatic = codec_bool(codec, "automatic", command->automatic);
        break;
    case COMMAND_GUESS:
        command->guess.fixture = codec_index(codec, "fixture", command->guess.fixture);
        command->guess.word = codec_word(codec, "word", command->guess.word);
        break;
    case COMMAND_BATTER:
        command->batter.slot = codec_index(codec, "slot", command->batter.slot);
        command->batter.fixture = codec_index(codec, "fixture", command->batter.fixture);
        break;
    case COMMAND_VOLLEY:
        command->volley.target = codec_index(codec, "target", command->volley.target);
        codec_volley(codec, &command->volley.shots);
        break;
    case COMMAND_REACT:
        command->reaction = codec_round_choice(codec, "reaction", command->reaction);
        break;
    case COMMAND_POLICY:
        command->policy.team =
            codec_choice(codec, "team", command->policy.team, team_ids, TEAMS_MAX);
        command->policy.value =
            codec_choice(codec, "habit", command->policy.value, policy_ids, POLICY_COUNT);
        break;
    case COMMAND_GUARD:
    case COMMAND_WAIT:
    case COMMAND_END_TURN:
    case COMMAND_BEGIN:
        break;
    }
}
