/* The battle in a save: its current state, and the history that undo needs. */
#include <limits.h>

#include "content/saves/parts.h"

static void codec_history_entry(Codec *list, HistoryEntry *entry) {
    Codec fields = codec_object(list, NULL);
    codec_command(&fields, &entry->command);
    entry->starts_step = codec_bool(&fields, "starts_step", entry->starts_step);
    entry->is_free = codec_bool(&fields, "free", entry->is_free);
}

void saved_battle_write(Codec *parent, const BattleRecord *battle) {
    const History *history = battle->history;
    Codec codec = codec_object(parent, "battle");
    record_write_setting(&codec, battle);
    record_write_state(&codec, "now", history->scenario, &history->now);
    codec_int(&codec, "undos_left", history->undos_left, NONE, INT_MAX);

    Codec past = codec_object(&codec, "history");
    record_write_state(&past, "start", history->scenario, &history->start);
    codec_int(&past, "done", history->done, 0, COMMANDS_MAX);
    Codec list = codec_tuple(&past, "commands", history->entries.count);
    for (int i = 0; i < history->entries.count; i++) {
        HistoryEntry entry = history->entries.items[i];
        codec_history_entry(&list, &entry);
    }
}

/* Replays the commands from the History's start. True if all are legal, and the first `done` of
 * them lead to the state with that hash. */
static bool read_commands(Codec *past, History *history, uint64_t hash) {
    int count = 0;
    Codec list = codec_list(past, "commands", &count, 0, COMMANDS_MAX);
    int done = codec_int(past, "done", 0, 0, count);
    bool arrives = done == 0 && battle_hash(&history->now) == hash;
    for (int i = 0; i < count; i++) {
        HistoryEntry entry = {0};
        codec_history_entry(&list, &entry);
        if (!codec_ok(past) || battle_refusal(history->scenario, &history->now, &entry.command)) {
            return false;
        }
        history_apply(history, &entry.command, entry.starts_step, NULL);
        history->entries.items[i].is_free = entry.is_free;
        arrives = i + 1 == done ? battle_hash(&history->now) == hash : arrives;
    }
    history->done = done;
    return arrives && codec_ok(past);
}

/* Reads the undo history. If it no longer plays the same, as after the rules are rebalanced, it is
 * dropped without an error: only undo is lost. */
static void read_past(const Codec *codec, LoadedBattle *battle) {
    History present = battle->history;
    battle->history = (History){0};
    Error ignored;
    Codec past =
        codec_reader(codec->rules, json_root(json_key(codec->in, "history").value, &ignored));
    record_read_state(&past, "start", battle);
    if (codec_ok(&past) && read_commands(&past, &battle->history, battle_hash(&present.now))) {
        battle->history.now = present.now;
        history_free(&present);
    } else {
        history_free(&battle->history);
        battle->history = present;
    }
}

LoadedBattle *saved_battle_read(Codec *parent) {
    Codec codec = codec_object(parent, "battle");
    LoadedBattle *battle = record_read_setting(&codec);
    if (battle) {
        record_read_state(&codec, "now", battle);
    }
    if (battle && codec_ok(&codec)) {
        read_past(&codec, battle);
        battle->history.undos_left = codec_int(&codec, "undos_left", 0, NONE, INT_MAX);
    }
    return battle;
}
