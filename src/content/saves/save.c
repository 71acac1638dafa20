#include "content/saves/save.h"

#include <limits.h>

#include "content/saves/parts.h"

SavedCampaign saved_campaign_from(const Campaign *campaign, const Progress *progress, int run) {
    SavedCampaign saved = {.run = run, .progress = *progress};
    text_copy(saved.id, sizeof saved.id, campaign->id);
    text_copy(saved.chapter_map, sizeof saved.chapter_map,
              campaign->chapters[progress->chapter].map);
    return saved;
}

bool save_resume(const SavedCampaign *saved, const Campaign *campaign, const Rules *rules,
                 Progress *out, Error *error) {
    *out = saved->progress;
    out->chapter = campaign_find_chapter(campaign, saved->chapter_map);
    if (out->chapter == NONE) {
        return error_set(error, "the campaign \"%s\" no longer has a chapter on the map \"%s\"",
                         campaign->id, saved->chapter_map);
    }
    if (out->step >= STEP_ENDING && out->chapter + 1 < campaign->chapter_count) {
        out->chapter++;
        out->step = STEP_JOURNEY;
    }
    progress_reconcile(out, campaign, rules);
    return true;
}

static void codec_label(Codec *parent, SaveLabel *label) {
    Codec codec = codec_object(parent, "label");
    codec_chars(&codec, "name", label->name, sizeof label->name);
    codec_chars(&codec, "place", label->place, sizeof label->place);
    label->chapter = codec_int(&codec, "chapter", label->chapter, 0, CHAPTERS_MAX);
    label->round = codec_int(&codec, "round", label->round, 0, INT16_MAX);
    label->difficulty =
        codec_choice(&codec, "difficulty", label->difficulty, difficulty_ids, DIFFICULTY_COUNT);
    label->seconds = codec_int(&codec, "seconds", label->seconds, 0, INT_MAX);
}

static void codec_campaign(Codec *parent, SavedCampaign *campaign) {
    Codec codec = codec_object(parent, "campaign");
    codec_chars(&codec, "id", campaign->id, sizeof campaign->id);
    codec_chars(&codec, "chapter", campaign->chapter_map, sizeof campaign->chapter_map);
    campaign->run = codec_int(&codec, "run", campaign->run, 1, RUN_MAX);
    codec_progress(&codec, &campaign->progress);
}

static void codec_history_entry(Codec *list, HistoryEntry *entry) {
    Codec fields = codec_object(list, NULL);
    codec_command(&fields, &entry->command);
    entry->starts_step = codec_bool(&fields, "starts_step", entry->starts_step);
}

static void write_battle(Codec *parent, const BattleRecord *battle) {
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

/* Plays the commands from the History's start. True if all are legal, and those done lead to the
 * state with that hash. */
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
        arrives = i + 1 == done ? battle_hash(&history->now) == hash : arrives;
    }
    history->done = done;
    return arrives && codec_ok(past);
}

/* Puts a past behind the present. One that no longer plays the same, as after the rules are
 * rebalanced, is dropped without complaint: only undo is lost. */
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

static LoadedBattle *read_battle(Codec *parent) {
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

void save_encode(const SaveRecord *record, Buffer *out) {
    Codec codec = codec_begin_file(record->rules, "save", SAVE_FORMAT);
    SaveLabel label = record->label;
    codec_label(&codec, &label);
    if (record->campaign) {
        SavedCampaign campaign = *record->campaign;
        codec_campaign(&codec, &campaign);
    }
    if (record->battle) {
        write_battle(&codec, record->battle);
    }
    codec_end_file(&codec, out);
}

static bool reads_back(const char *path, void *context, Error *error) {
    const SaveRecord *record = context;
    Save save;
    bool read = save_read(&save, path, record->rules, error);
    save_free(&save);
    return read;
}

bool save_write(const char *path, const SaveRecord *record, Error *error) {
    SaveLabel label;
    SaveState old = save_peek(path, &label, error);
    if (old == SAVE_NEWER || !folder_make(path_folder(path).text, error)) {
        return false;
    }
    SaveRecord context = *record;
    WriteOptions options = {
        .keep_previous = old == SAVE_SOUND, .verify = reads_back, .context = &context};
    Buffer text = {0};
    save_encode(record, &text);
    bool written = file_write(path, text.data, text.size, &options, error);
    buffer_free(&text);
    return written;
}

static void read_contents(Codec *codec, Save *out) {
    codec_label(codec, &out->label);
    out->has_campaign = codec_has(codec, "campaign", false);
    if (out->has_campaign) {
        codec_campaign(codec, &out->campaign);
    }
    if (!out->has_campaign || codec_has(codec, "battle", false)) {
        out->battle = read_battle(codec);
    }
    if (out->has_campaign && out->battle && out->campaign.progress.step != STEP_BATTLE) {
        json_fail(codec->in, "it holds a battle, but its campaign is not at one");
    }
}

/* Frees `json`, which is null if it could not be read. */
static bool read_save(Save *out, json_t *json, const char *name, const Rules *rules, Error *error) {
    *out = (Save){0};
    if (!json) {
        return false;
    }
    Codec codec = codec_reader(rules, json_root(json, error));
    if (codec_check_format(codec.in, "save", SAVE_FORMAT, NULL)) {
        read_contents(&codec, out);
    }
    json_decref(json);
    if (!codec_ok(&codec)) {
        save_free(out);
        return error_prefix(error, "%s", name);
    }
    return true;
}

bool save_read(Save *out, const char *path, const Rules *rules, Error *error) {
    return read_save(out, json_read_file(path, SAVE_MIB_MAX, error), path, rules, error);
}

bool save_parse(Save *out, const char *text, size_t size, const char *name, const Rules *rules,
                Error *error) {
    return read_save(out, json_read_text(text, size, name, error), name, rules, error);
}

void save_free(Save *save) {
    loaded_battle_destroy(save->battle);
    *save = (Save){0};
}

SaveState save_peek(const char *path, SaveLabel *out, Error *error) {
    *out = (SaveLabel){0};
    json_t *json = json_read_file(path, SAVE_MIB_MAX, error);
    if (!json) {
        return SAVE_DAMAGED;
    }
    bool is_newer = false;
    Codec codec = codec_reader(NULL, json_root(json, error));
    if (codec_check_format(codec.in, "save", SAVE_FORMAT, &is_newer)) {
        codec_label(&codec, out);
    }
    json_decref(json);
    if (codec_ok(&codec)) {
        return SAVE_SOUND;
    }
    error_prefix(error, "%s", path);
    return is_newer ? SAVE_NEWER : SAVE_DAMAGED;
}
