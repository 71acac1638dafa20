#include "content/protocol/protocol.h"

#include "content/event_json.h"
#include "content/saves/snapshot.h"
#include "content/scenario/schema.h"
#include "content/tiled/pack.h"

static Codec begin_message(const char *type, const Rules *rules) {
    return (Codec){.rules = rules, .out = json_pack("{ss}", "type", type)};
}

static Buffer end_message(Codec *message) {
    Buffer line = {0};
    json_print(message->out, JSON_COMPACT, &line);
    json_decref(message->out);
    return line;
}

/* Everywhere, since a lock can also inherit its word from a tile or a template. */
static void remove_words(Node *node) {
    while (node_property(node, schema_fields[FIELD_WORD].name)) {
        node_set_property(node, schema_fields[FIELD_WORD].name, NULL, NULL);
    }
    for (int i = 0; i < node->children.count; i++) {
        remove_words(node->children.items[i]);
    }
}

static void write_map(Codec *message, const char *packed) {
    TiledMap map;
    Buffer text = {0};
    Error never; /* the text was made from a map that had been read */
    if (tiled_parse(&map, packed, ".", &never)) {
        remove_words(map.root);
        tiled_pack(&map, &text);
        tiled_free(&map);
    }
    codec_text(message, "map", buffer_text(&text));
    buffer_free(&text);
}

Buffer protocol_start(const char *map, const Scenario *scenario, Team team) {
    Codec message = begin_message("start", scenario->rules);
    codec_int(&message, "protocol", PROTOCOL_VERSION, 1, PROTOCOL_VERSION);
    codec_text(&message, "team", team_ids[team]);
    Codec foes = codec_tuple(&message, "foes", 0);
    for (int other = 0; other < scenario_team_count(scenario); other++) {
        if (teams_are_hostile(&scenario->alliances, team, other)) {
            codec_text(&foes, NULL, team_ids[other]);
        }
    }
    Scenario written = *scenario;
    codec_team_relics(&message, written.relics);
    write_map(&message, map);
    codec_text(&message, "rules", scenario->rules->source);
    return end_message(&message);
}

Buffer protocol_events(const Event *events, int count) {
    Codec message = begin_message("events", NULL);
    Codec list = codec_tuple(&message, "events", count);
    for (int i = 0; i < count; i++) {
        json_array_append_new(list.out, event_to_json(&events[i]));
    }
    return end_message(&message);
}

static void write_state(Codec *message, const Scenario *scenario, const Battle *battle) {
    Codec state = codec_object(message, "state");
    Battle copy;
    battle_fork(&copy, battle);
    codec_battle(&state, scenario, &copy);
    json_object_del(state.out, "seed");
    for (int i = 0; i < battle->fixture_count; i++) {
        json_t *fixture = json_array_get(json_object_get(state.out, "fixtures"), (size_t)i);
        if (!battle->fixtures[i].open) {
            json_object_del(fixture, "word");
            json_object_set_new(fixture, "length",
                                json_integer(word_length(&battle->fixtures[i].lock.secret)));
        }
    }
}

Buffer protocol_decide(const Scenario *scenario, const Battle *battle) {
    Codec message = begin_message("decide", scenario->rules);
    write_state(&message, scenario, battle);
    CommandList commands = {0};
    battle_list_commands(scenario, battle, &commands);
    Codec list = codec_tuple(&message, "commands", commands.count);
    for (int i = 0; i < commands.count; i++) {
        Codec fields = codec_object(&list, NULL);
        codec_command(&fields, &commands.items[i]);
    }
    free(commands.items);
    return end_message(&message);
}

Buffer protocol_refused(const char *reason) {
    Codec message = begin_message("refused", NULL);
    codec_text(&message, "reason", reason);
    return end_message(&message);
}

Buffer protocol_end(const Battle *battle) {
    Codec message = begin_message("end", NULL);
    codec_text(&message, "winner",
               team_ids[battle_is_won_by(battle, TEAM_PLAYER) ? TEAM_PLAYER : TEAM_ENEMY]);
    json_object_set_new(message.out, "seed", json_integer((json_int_t)battle->seed));
    return end_message(&message);
}

/* Refuses a key of another kind of command, which would otherwise be ignored. */
static void refuse_foreign_keys(JsonNode json, CommandKind kind) {
    switch (kind) {
    case COMMAND_WALK:
    case COMMAND_DEPLOY:
    case COMMAND_TERCET:
        json_only_keys(json, JSON_KEYS("do", "piece", "to"));
        break;
    case COMMAND_SWITCH:
    case COMMAND_REPLACE:
        json_only_keys(json, JSON_KEYS("do", "piece", "slot"));
        break;
    case COMMAND_MOVE:
        json_only_keys(json, JSON_KEYS("do", "piece", "slot", "target", "next"));
        break;
    case COMMAND_AIM:
        json_only_keys(json, JSON_KEYS("do", "piece", "slot", "to"));
        break;
    case COMMAND_STANCE:
        json_only_keys(json, JSON_KEYS("do", "piece", "automatic"));
        break;
    case COMMAND_GUESS:
        json_only_keys(json, JSON_KEYS("do", "piece", "fixture", "word"));
        break;
    case COMMAND_BATTER:
        json_only_keys(json, JSON_KEYS("do", "piece", "slot", "fixture"));
        break;
    case COMMAND_USE:
        json_only_keys(json, JSON_KEYS("do", "piece", "fixture"));
        break;
    case COMMAND_TALK:
        json_only_keys(json, JSON_KEYS("do", "piece", "target"));
        break;
    case COMMAND_VOLLEY:
        json_only_keys(json, JSON_KEYS("do", "piece", "target", "shots"));
        break;
    case COMMAND_REACT:
        json_only_keys(json, JSON_KEYS("do", "piece", "reaction"));
        break;
    case COMMAND_POLICY:
        json_only_keys(json, JSON_KEYS("do", "piece", "team", "habit"));
        break;
    case COMMAND_GUARD:
    case COMMAND_WAIT:
    case COMMAND_END_TURN:
    case COMMAND_BEGIN:
        json_only_keys(json, JSON_KEYS("do", "piece"));
        break;
    }
}

bool protocol_read_command(const char *line, size_t length, Command *out, Error *error) {
    if (length > PROTOCOL_LINE_MAX) {
        return error_set(error, "the line is over the limit of {most} bytes",
                         INT_ARG("most", PROTOCOL_LINE_MAX));
    }
    json_t *json = json_read_text(line, length, "command", error);
    if (!json) {
        return false;
    }
    Codec reader = codec_reader(NULL, json_root(json, error));
    json_only_keys(reader.in, JSON_KEYS("do", "piece", "to", "slot", "target", "next", "fixture",
                                        "word", "shots", "reaction", "team", "habit", "automatic"));
    *out = (Command){0};
    codec_command(&reader, out);
    refuse_foreign_keys(reader.in, out->kind);
    json_decref(json);
    return codec_ok(&reader);
}
