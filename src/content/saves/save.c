#include "content/saves/save.h"

#include <limits.h>

#include "content/saves/parts.h"
#include "content/saves/peek.h"

static const FileKind save_kind = {N_("save"), SAVE_FORMAT};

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

void save_encode(const SaveRecord *record, Buffer *out) {
    Codec codec =
        envelope_writer(save_kind, record->rules, record->campaign ? record->campaign->id : NULL);
    SaveLabel label = record->label;
    codec_label(&codec, &label);
    if (record->campaign) {
        SavedCampaign campaign = *record->campaign;
        codec_campaign(&codec, &campaign);
    }
    if (record->battle) {
        saved_battle_write(&codec, record->battle);
    }
    envelope_write(&codec, out);
}

static bool reads_back(const char *path, void *context, Error *error) {
    const SaveRecord *record = context;
    return save_opens(path, record->rules, error);
}

/* A save that does not open may only need another mod, so it is kept if no better one is there. */
static bool is_worth_keeping(const char *path, const Rules *rules) {
    Error ignored;
    return save_opens(path, rules, &ignored) ||
           !save_opens(file_previous_path(path).text, rules, &ignored);
}

bool save_write(const char *path, const SaveRecord *record, Error *error) {
    SaveLabel label;
    SaveState old = save_peek(path, &label, error);
    if (old == SAVE_NEWER || !folder_make(path_folder(path).text, error)) {
        return false;
    }
    SaveRecord context = *record;
    WriteOptions options = {.keep_previous =
                                old == SAVE_SOUND && is_worth_keeping(path, record->rules),
                            .verify = reads_back,
                            .context = &context};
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
        out->battle = saved_battle_read(codec);
    }
    if (out->has_campaign && out->battle && out->campaign.progress.step != STEP_BATTLE) {
        codec_refuse(codec, N_("it holds a battle, but its campaign is not at one"));
    }
}

/* Frees `json`, which is null if it could not be read. */
static bool read_save(Save *out, json_t *json, const char *name, const Rules *rules, Error *error) {
    *out = (Save){0};
    Codec codec = envelope_reader(save_kind, rules, json, NULL, error);
    if (codec_ok(&codec)) {
        read_contents(&codec, out);
    }
    bool read = envelope_close(&codec, name);
    if (!read) {
        save_free(out);
    }
    return read;
}

bool save_read(Save *out, const char *path, const Rules *rules, Error *error) {
    return read_save(out, json_read_file(path, SAVE_MIB_MAX, error), path, rules, error);
}

bool save_read_without_undo(Save *out, const char *path, const Rules *rules, Error *error) {
    return read_save(out, peek_without_history(path, error), path, rules, error);
}

bool save_parse(Save *out, const char *text, size_t size, const char *name, const Rules *rules,
                Error *error) {
    return read_save(out, json_read_text(text, size, name, error), name, rules, error);
}

void save_free(Save *save) {
    loaded_battle_destroy(save->battle);
    *save = (Save){0};
}

bool save_opens(const char *path, const Rules *rules, Error *error) {
    Save save;
    bool read = save_read(&save, path, rules, error);
    save_free(&save);
    return read;
}

SaveState save_peek(const char *path, SaveLabel *out, Error *error) {
    *out = (SaveLabel){0};
    bool is_newer = false;
    Codec codec = envelope_reader(save_kind, NULL, peek_label(path, error), &is_newer, error);
    if (codec_ok(&codec)) {
        codec_label(&codec, out);
    }
    return envelope_close(&codec, path) ? SAVE_SOUND : is_newer ? SAVE_NEWER : SAVE_DAMAGED;
}

int save_peek_run(const char *path) {
    Error ignored;
    json_t *json = peek_without_history(path, &ignored);
    JsonNode campaign = json_key(json_root(json, &ignored), "campaign");
    int run = json_int_or(json_key(campaign, "run"), 0, RUN_MAX, 0);
    json_decref(json);
    return run;
}
