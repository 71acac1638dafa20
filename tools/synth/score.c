#include "score.h"

#include <string.h>

#include "base/text.h"
#include "notes.h"

/* A number that a statement may set, as name=value. */
typedef struct Parameter {
    const char *name;
    size_t offset;
    double least;
    double most;
    double usual;
} Parameter;

#define SETTING(Type, field, least, most, usual)                                                   \
    { #field, offsetof(Type, field), least, most, usual }

static const Parameter LAYER_SETTINGS[] = {
    SETTING(Layer, gain, 0, 100, 1),         SETTING(Layer, hz, 1, 15000, 0),
    SETTING(Layer, ratio, 0.01, 64, 1),      SETTING(Layer, attack, 0.001, 10, 0.002),
    SETTING(Layer, decay, 0.001, 10, 0.3),   SETTING(Layer, sustain, 0, 1, 0),
    SETTING(Layer, release, 0.005, 10, 0.1), SETTING(Layer, bend, -72, 72, 0),
    SETTING(Layer, glide, 0.001, 10, 0.05),  SETTING(Layer, slide, -500, 500, 0),
    SETTING(Layer, vibrato, 0, 24, 0),       SETTING(Layer, tremolo, 0, 1, 0),
    SETTING(Layer, rate, 0, 200, 5.2),       SETTING(Layer, fm, 0, 30, 0),
    SETTING(Layer, fm_ratio, 0.01, 32, 1),   SETTING(Layer, fm_decay, 0.001, 10, 0.3),
    SETTING(Layer, lowpass, 0.01, 64, 0),    SETTING(Layer, bandpass, 0.01, 64, 0),
    SETTING(Layer, highpass, 0.01, 64, 0),   SETTING(Layer, resonance, 0.3, 30, 0.7),
    SETTING(Layer, sweep, -72, 72, 0),       SETTING(Layer, sweep_time, 0.001, 10, 0.1),
    SETTING(Layer, drive, 0, 30, 0),
};

static const Parameter PIECE_SETTINGS[] = {
    SETTING(Composition, tempo, 20, 400, 60),
    SETTING(Composition, meter, 1, 16, 4),
    SETTING(Composition, room, 0, 1, 0.1),
    SETTING(Composition, level, -20, 6, 0),
};

static const Parameter TRACK_SETTINGS[] = {
    SETTING(Track, gain, 0, 100, 1),
    SETTING(Track, pan, -1, 1, 0),
    SETTING(Track, transpose, -48, 48, 0),
};

typedef struct SettingTable {
    const Parameter *settings;
    int count;
} SettingTable;

#define TABLE(settings) ((SettingTable){(settings), COUNT_OF(settings)})

static double *setting_field(const Parameter *setting, void *target) {
    return (double *)((char *)target + setting->offset);
}

static void set_defaults(SettingTable table, void *target) {
    for (int i = 0; i < table.count; i++) {
        *setting_field(&table.settings[i], target) = table.settings[i].usual;
    }
}

/* What follows "name=", or null if the token sets something else. */
static const char *value_of(const Token *token, const char *name) {
    size_t length = strlen(name);
    bool named = strncmp(token->text, name, length) == 0 && token->text[length] == '=';
    return named ? token->text + length + 1 : NULL;
}

static bool read_setting(SettingTable table, const Token *token, void *target, Error *error) {
    for (int i = 0; i < table.count; i++) {
        const Parameter *setting = &table.settings[i];
        const char *value = value_of(token, setting->name);
        if (value) {
            return token_number(token, value, setting->least, setting->most,
                                setting_field(setting, target), error);
        }
    }
    return token_fail(token, error, "unknown setting");
}

static bool read_harmonics(const Token *token, const char *list, Layer *layer, Error *error) {
    for (int i = 0; i < HARMONICS_MAX; i++) {
        char number[32];
        int length = (int)strcspn(list, ",");
        text_format(number, sizeof number, "%.*s", length, list);
        if (!token_number(token, number, 0, 1, &layer->harmonics[i], error)) {
            return false;
        }
        if (!list[length]) {
            return true;
        }
        list += length + 1;
    }
    return token_fail(token, error, "more than {most} harmonics", INT_ARG("most", HARMONICS_MAX));
}

static bool read_layer_word(Instrument *instrument, const Token *token, Error *error) {
    static const char *const sources[] = {[SOURCE_SINE] = "sine",
                                          [SOURCE_SAW] = "saw",
                                          [SOURCE_SQUARE] = "square",
                                          [SOURCE_NOISE] = "noise"};
    int source = text_find(token->text, sources, COUNT_OF(sources));
    if (source != NONE) {
        if (instrument->layer_count == LAYERS_MAX) {
            return token_fail(token, error, "more than {most} layers", INT_ARG("most", LAYERS_MAX));
        }
        Layer *layer = &instrument->layers[instrument->layer_count++];
        *layer = (Layer){.source = (Source)source, .harmonics = {1}};
        set_defaults(TABLE(LAYER_SETTINGS), layer);
        return true;
    }
    if (instrument->layer_count == 0) {
        return token_fail(token, error, "expected sine, saw, square or noise");
    }
    Layer *layer = &instrument->layers[instrument->layer_count - 1];
    const char *harmonics = value_of(token, "harmonics");
    return harmonics ? read_harmonics(token, harmonics, layer, error)
                     : read_setting(TABLE(LAYER_SETTINGS), token, layer, error);
}

static bool read_instrument(Score *score, Statement statement, Error *error) {
    Instrument instrument = {.name = statement.tokens[1].text};
    for (int i = 2; i < statement.count; i++) {
        if (!read_layer_word(&instrument, &statement.tokens[i], error)) {
            return false;
        }
    }
    ARRAY_PUSH(&score->instruments, instrument);
    return true;
}

static bool read_piece(Score *score, Statement statement, bool loops, Error *error) {
    const Token *name = &statement.tokens[1];
    if (name->text[strspn(name->text, "abcdefghijklmnopqrstuvwxyz0123456789_")]) {
        return token_fail(name, error, "a name may hold only a to z, digits and _");
    }
    Composition piece = {.name = name->text, .loops = loops};
    set_defaults(TABLE(PIECE_SETTINGS), &piece);
    for (int i = 2; i < statement.count; i++) {
        if (!read_setting(TABLE(PIECE_SETTINGS), &statement.tokens[i], &piece, error)) {
            return false;
        }
    }
    ARRAY_PUSH(&score->pieces, piece);
    return true;
}

static int find_instrument(const Score *score, const char *name) {
    for (int i = score->instruments.count - 1; i >= 0; i--) {
        if (text_equal(score->instruments.items[i].name, name)) {
            return i;
        }
    }
    return NONE;
}

static bool read_track(Score *score, Composition *piece, Statement statement, Error *error) {
    Track track = {.instrument = find_instrument(score, statement.tokens[1].text),
                   .floor = MIDDLE_C};
    if (track.instrument == NONE) {
        return token_fail(&statement.tokens[1], error, "unknown instrument");
    }
    set_defaults(TABLE(TRACK_SETTINGS), &track);
    int first = 2;
    for (; first < statement.count && strchr(statement.tokens[first].text, '='); first++) {
        const Token *token = &statement.tokens[first];
        const char *floor = value_of(token, "floor");
        if (!(floor ? notes_read_pitch(token, floor, &track.floor, error)
                    : read_setting(TABLE(TRACK_SETTINGS), token, &track, error))) {
            return false;
        }
    }
    return notes_read_track(score, piece, track, statement, first, error);
}

static bool read_statement(Score *score, Statement statement, Error *error) {
    enum { INSTRUMENT, PHRASE, EFFECT, MUSIC, HARMONY, TRACK };
    static const char *const keywords[] = {
        [INSTRUMENT] = "instrument", [PHRASE] = "phrase",   [EFFECT] = "effect",
        [MUSIC] = "music",           [HARMONY] = "harmony", [TRACK] = "track"};
    const Token *first = &statement.tokens[0];
    int keyword = text_find(first->text, keywords, COUNT_OF(keywords));
    if (keyword == NONE) {
        return token_fail(first, error, "unknown statement; is its line meant to be indented?");
    }
    if (statement.count < 2) {
        return token_fail(first, error, "nothing follows it");
    }
    if (keyword == INSTRUMENT) {
        return read_instrument(score, statement, error);
    }
    if (keyword == PHRASE) {
        ARRAY_PUSH(&score->phrases, statement);
        return true;
    }
    if (keyword == EFFECT || keyword == MUSIC) {
        return read_piece(score, statement, keyword == MUSIC, error);
    }
    if (score->pieces.count == 0) {
        return token_fail(first, error, "comes before any effect or music");
    }
    Composition *piece = &score->pieces.items[score->pieces.count - 1];
    return keyword == TRACK ? read_track(score, piece, statement, error)
                            : notes_read_harmony(score, piece, statement, error);
}

bool score_read(Score *score, const char *file, const char *text, Error *error) {
    Scanner scanner = {&score->arena, arena_copy_text(&score->arena, file), text, 1};
    for (Statement next = statement_next(&scanner); next.count; next = statement_next(&scanner)) {
        if (!read_statement(score, next, error)) {
            return false;
        }
    }
    for (int i = 0; i < score->pieces.count; i++) {
        if (score->pieces.items[i].notes.count == 0) {
            return error_set(error, "{path}: \"{name}\" has no notes", TEXT_ARG("path", file),
                             TEXT_ARG("name", score->pieces.items[i].name));
        }
    }
    return true;
}

void score_free(Score *score) {
    for (int i = 0; i < score->pieces.count; i++) {
        free(score->pieces.items[i].harmony.items);
        free(score->pieces.items[i].notes.items);
    }
    free(score->pieces.items);
    free(score->phrases.items);
    free(score->instruments.items);
    arena_free(&score->arena);
    *score = (Score){0};
}
