/* The logbook's file. The unlocks come first in it, so that one that is cut short still has them.
 */
#include "content/saves/expedition_files.h"

#include <limits.h>
#include <string.h>

#include "content/saves/envelope.h"

static const FileKind logbook_kind = {N_("logbook"), LOGBOOK_FORMAT};

enum { LOGGED_FEATS_MAX = 4096 };

static void codec_ids(Codec *list, LoggedId *ids, int count) {
    for (int i = 0; i < count; i++) {
        codec_chars(list, NULL, ids[i].text, sizeof ids[i].text);
    }
}

static void codec_past_run(Codec *list, PastRun *past) {
    Codec codec = codec_object(list, NULL);
    past->number = codec_int(&codec, "number", past->number, 1, RUN_NUMBER_MAX);
    codec_chars(&codec, "seed", past->seed.text, sizeof past->seed.text);
    past->rank = codec_int(&codec, "rank", past->rank, 0, RANKS_MAX);
    past->is_won = codec_bool(&codec, "won", past->is_won);
    codec_chars(&codec, "land", past->land.text, sizeof past->land.text);
    codec_chars(&codec, "group", past->group.text, sizeof past->group.text);
    past->battles = codec_int(&codec, "battles", past->battles, 0, INT_MAX);
    past->stars = codec_int(&codec, "stars", past->stars, 0, INT_MAX);
    past->seconds = codec_int(&codec, "seconds", past->seconds, 0, INT_MAX);
    Codec heroes = codec_list(&codec, "heroes", &past->hero_count, 0, EXPEDITION_HEROES_MAX);
    codec_ids(&heroes, past->heroes, past->hero_count);
    Codec relics = codec_list(&codec, "relics", &past->relic_count, 0, EXPEDITION_RELICS_MAX);
    codec_ids(&relics, past->relics, past->relic_count);
}

/* Writing leaves the logbook as it was. */
static void codec_logbook(Codec *codec, Logbook *logbook) {
    logbook->open_rank = codec_int(codec, "open_rank", logbook->open_rank, 0, RANKS_MAX);
    int count = logbook->feats.count;
    Codec feats = codec_list(codec, "feats", &count, 0, LOGGED_FEATS_MAX);
    while (logbook->feats.count < count) {
        ARRAY_PUSH(&logbook->feats, (LoggedId){""});
    }
    codec_ids(&feats, logbook->feats.items, count);
    logbook->run_count = codec_int(codec, "run_count", logbook->run_count, 0, RUN_NUMBER_MAX - 1);
    logbook->win_count = codec_int(codec, "win_count", logbook->win_count, 0, logbook->run_count);
    count = logbook->runs.count;
    Codec runs = codec_list(codec, "runs", &count, 0, PAST_RUNS_KEPT);
    for (int i = 0; i < count; i++) {
        if (i == logbook->runs.count) {
            ARRAY_PUSH(&logbook->runs, (PastRun){0});
        }
        codec_past_run(&runs, &logbook->runs.items[i]);
    }
}

void logbook_encode(const Logbook *logbook, Buffer *out) {
    Codec codec = envelope_writer(logbook_kind, NULL, NULL);
    json_object_del(codec.out, "mods"); /* it opens with any, or none */
    Logbook view = *logbook;
    codec_logbook(&codec, &view);
    envelope_write(&codec, out);
}

SaveState logbook_read(Logbook *out, const char *path, Error *error) {
    *out = (Logbook){0};
    bool is_newer = false;
    Codec codec = envelope_reader(logbook_kind, NULL, json_read_file(path, FILE_MIB_MAX, error),
                                  &is_newer, error);
    if (codec_ok(&codec)) {
        codec_logbook(&codec, out);
    }
    if (envelope_close(&codec, path)) {
        return SAVE_SOUND;
    }
    logbook_free(out);
    return is_newer ? SAVE_NEWER : SAVE_DAMAGED;
}

void logbook_salvage(Logbook *logbook, const char *path, const ExpeditionData *data) {
    static const char rank_key[] = "\"open_rank\":";
    Buffer text;
    Error ignored;
    if (!file_read(path, FILE_MIB_MAX, &text, &ignored)) {
        return;
    }
    for (size_t i = 0; i < text.size; i++) {
        text.data[i] = (char)(text.data[i] ? text.data[i] : ' ');
    }
    for (int feat = 0; feat < data->feat_count; feat++) {
        char quoted[LOGGED_ID_SIZE + 2];
        text_format(quoted, sizeof quoted, "\"%s\"", data->feats[feat].label.id);
        logbook_earn(logbook, data, strstr(buffer_text(&text), quoted) ? feat_bit(feat) : 0);
    }
    const char *found = strstr(buffer_text(&text), rank_key);
    long rank = found ? strtol(found + strlen(rank_key), NULL, 10) : 0;
    if (rank > logbook->open_rank && rank <= RANKS_MAX) {
        logbook->open_rank = (int)rank;
    }
    buffer_free(&text);
}
