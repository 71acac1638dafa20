#include "board/playback.h"
#include "content/event_json.h"
#include "content/rules_read.h"
#include "content/saves/parts.h"
#include "content/saves/peek.h"

enum { STEP_EVENTS_MAX = 1000000 };

/* Each event is played on `shown` as it is read, to check that it can happen there. For this, a
 * duel is treated as two pieces on an empty board. */
typedef struct ReplayReader {
    Replay *replay;
    const Scenario *scenario;
    Battle shown;
} ReplayReader;

static bool event_fits(const ReplayReader *reader, const Event *event) {
    return (reader->replay->battle || event_is_of_round(event)) &&
           playback_accepts(reader->scenario, &reader->shown, event);
}

static void read_events(ReplayReader *reader, JsonNode parent) {
    JsonNode list = json_key(parent, "events");
    int count = json_count(list, 0, STEP_EVENTS_MAX);
    for (int i = 0; i < count; i++) {
        JsonNode node = json_item(list, i);
        Event event = event_from_json(node);
        if (!json_ok(node) || !event_fits(reader, &event)) {
            json_fail(node, "this event cannot happen here");
            return;
        }
        playback_apply(reader->scenario, &reader->shown, &event);
        event_log_add(&reader->replay->events, event);
    }
}

static void read_command(Replay *replay, Codec *step) {
    if (replay->battle) {
        HistoryEntry entry = {0};
        codec_command(step, &entry.command);
        ARRAY_PUSH(&replay->battle->history.entries, entry);
    } else {
        DuelCommand command = {0};
        codec_duel_command(step, &command);
        ARRAY_PUSH(&replay->duel.commands, command);
    }
}

static void read_steps(ReplayReader *reader, Codec *codec) {
    Replay *replay = reader->replay;
    int count = 0;
    Codec list = codec_list(codec, "steps", &count, 0, COMMANDS_MAX);
    for (int i = 0; i < count && codec_ok(codec); i++) {
        Codec fields = codec_object(&list, NULL);
        ReplayStep step = {.first_event = replay->events.count};
        read_command(replay, &fields);
        read_events(reader, fields.in);
        step.event_count = replay->events.count - step.first_event;
        step.hash = codec_bits(&fields, "hash", 0);
        ARRAY_PUSH(&replay->steps, step);
    }
}

static void read_battle(Replay *replay, Codec *codec) {
    replay->battle = record_read_setting(codec);
    if (!replay->battle) {
        return;
    }
    record_read_state(codec, "start", replay->battle);
    ReplayReader reader = {replay, &replay->battle->scenario, replay->battle->history.start};
    read_steps(&reader, codec);
}

static void read_duel(Replay *replay, Codec *codec) {
    codec_duel_record(codec, &replay->duel);
    if (!codec_ok(codec)) {
        return;
    }
    Squad squads[2];
    duel_record_squads(&replay->duel, &replay->rules, squads);
    Scenario nowhere = {.rules = &replay->rules};
    ReplayReader reader = {replay, &nowhere, {.piece_count = 2}};
    for (int side = 0; side < 2; side++) {
        reader.shown.pieces[side] =
            (Piece){.squad = squads[side], .team = (uint8_t)side, .size = 1, .mind = NONE};
    }
    read_events(&reader, codec->in);
    read_steps(&reader, codec);
}

static void read_contents(Replay *replay, Codec *codec) {
    codec_replay_label(codec, &replay->label);
    codec_chars(codec, "engine", replay->engine, sizeof replay->engine);
    const char *rules = codec_text(codec, "rules", NULL);
    Error cause;
    if (!codec_ok(codec)) {
        return;
    }
    if (!rules_parse(&replay->rules, rules, "rules", &cause)) {
        json_fail_with(codec->in, &cause);
    } else if (replay->label.is_duel) {
        read_duel(replay, codec);
    } else {
        read_battle(replay, codec);
    }
}

/* Frees `json`, which is null if it could not be read. */
static Replay *read_replay(json_t *json, const char *name, Error *error) {
    Replay *replay = memory_alloc(1, sizeof *replay);
    Codec codec = envelope_reader(replay_kind, &replay->rules, json, NULL, error);
    read_contents(replay, &codec);
    if (!envelope_close(&codec, name)) {
        replay_destroy(replay);
        return NULL;
    }
    return replay;
}

Replay *replay_read(const char *path, Error *error) {
    return read_replay(json_read_file(path, SAVE_MIB_MAX, error), path, error);
}

Replay *replay_parse(const char *text, size_t size, const char *name, Error *error) {
    return read_replay(json_read_text(text, size, name, error), name, error);
}

void replay_destroy(Replay *replay) {
    if (replay) {
        loaded_battle_destroy(replay->battle);
        free(replay->duel.commands.items);
        free(replay->steps.items);
        event_log_free(&replay->events);
        rules_free(&replay->rules);
        free(replay);
    }
}

bool replay_peek(const char *path, ReplayLabel *out, Error *error) {
    *out = (ReplayLabel){0};
    Codec codec = envelope_reader(replay_kind, NULL, peek_label(path, error), NULL, error);
    if (codec_ok(&codec)) {
        codec_replay_label(&codec, out);
    }
    return envelope_close(&codec, path);
}
