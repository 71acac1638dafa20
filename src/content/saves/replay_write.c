#include "content/event_json.h"
#include "content/saves/parts.h"

const FileKind replay_kind = {N_("replay"), REPLAY_FORMAT};

void codec_replay_label(Codec *parent, ReplayLabel *label) {
    Codec codec = codec_object(parent, "label");
    codec_chars(&codec, "place", label->place, sizeof label->place);
    label->is_duel = codec_bool(&codec, "duel", label->is_duel);
    label->rounds = codec_int(&codec, "rounds", label->rounds, 0, INT16_MAX);
    label->winner = codec_int(&codec, "winner", label->winner, NONE, 1);
    codec_players(&codec, label->players, COUNT_OF(label->players));
}

static Codec begin_replay(const Rules *rules) {
    Codec codec = envelope_writer(replay_kind, rules, NULL);
    codec_text(&codec, "engine", ENGINE_NAME);
    codec_text(&codec, "rules", rules->source);
    return codec;
}

/* Empties the log. */
static void write_events(Codec *codec, EventLog *events) {
    Codec list = codec_tuple(codec, "events", events->count);
    for (int i = 0; i < events->count; i++) {
        json_array_append_new(list.out, event_to_json(&events->items[i]));
    }
    event_log_free(events);
}

static ReplayLabel label_of_battle(const BattleRecord *record) {
    const Battle *battle = &record->history->now;
    ReplayLabel label = {.rounds = battle->round,
                         .winner = NONE,
                         .players = {record->players[0], record->players[1]}};
    if (battle->outcome != OUTCOME_NONE) {
        label.winner = battle->outcome == OUTCOME_PLAYER_WON ? TEAM_PLAYER : TEAM_ENEMY;
    }
    text_copy(label.place, sizeof label.place, record->history->scenario->name);
    return label;
}

void replay_encode_battle(const BattleRecord *battle, Buffer *out) {
    const History *history = battle->history;
    Codec codec = begin_replay(history->scenario->rules);
    ReplayLabel label = label_of_battle(battle);
    codec_replay_label(&codec, &label);
    record_write_setting(&codec, battle);
    record_write_state(&codec, "start", history->scenario, &history->start);

    Battle state = history->start;
    Codec steps = codec_tuple(&codec, "steps", history->done);
    for (int i = 0; i < history->done; i++) {
        Command command = history->entries.items[i].command;
        EventLog events = {0};
        battle_apply(history->scenario, &state, &command, NULL, &events);
        Codec step = codec_object(&steps, NULL);
        codec_command(&step, &command);
        write_events(&step, &events);
        codec_bits(&step, "hash", battle_hash(&state));
    }
    envelope_write(&codec, out);
}

void replay_encode_duel(const Rules *rules, const DuelRecord *duel, Buffer *out) {
    Codec codec = begin_replay(rules);
    DuelRecord record = *duel;
    codec_duel_record(&codec, &record);
    Duel state;
    EventLog events = {0};
    Squad squads[2];
    duel_record_squads(duel, rules, squads);
    duel_start(&state, rules, squads, duel->seed, NULL, &events);
    write_events(&codec, &events);

    Codec steps = codec_tuple(&codec, "steps", duel->commands.count);
    for (int i = 0; i < duel->commands.count; i++) {
        DuelCommand command = duel->commands.items[i];
        duel_command_apply(&state, rules, &command, &events);
        Codec step = codec_object(&steps, NULL);
        codec_duel_command(&step, &command);
        write_events(&step, &events);
        codec_bits(&step, "hash", duel_hash(&state));
    }
    ReplayLabel label = {.is_duel = true,
                         .rounds = state.rounds_played,
                         .winner = duel_winner(&state),
                         .players = {duel->players[0], duel->players[1]}};
    codec_replay_label(&codec, &label);
    envelope_write(&codec, out);
}
