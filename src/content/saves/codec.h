/* One description of a file's fields serves both to write and to read them, so the two always
 * agree.
 *
 * Each function takes a field's present value and returns what the field should hold afterwards:
 * the same when writing, and what the file says when reading. So `x = codec_int(codec, "x", x,
 * ...)` works both ways. In a list the key is null, and means the next item. In an object, a zero,
 * a false and an id of NONE are left out. After an error, reading gives harmless values. */
#pragma once

#include "base/tile.h"
#include "combat/squad.h"
#include "content/json.h"
#include "puzzle/rune_lock.h"

typedef struct Codec {
    const Rules *rules;
    json_t *out; /* the object or list being written; null when reading */
    JsonNode in;
    int next; /* in a list being read */
} Codec;

Codec codec_reader(const Rules *rules, JsonNode object);

static inline bool codec_reads(const Codec *codec) {
    return !codec->out;
}

/* Whether what was read can be used; always true when writing. */
static inline bool codec_ok(const Codec *codec) {
    return codec->out || json_ok(codec->in);
}

/* Rejects the file being read; `cause` is marked with N_. When writing it does nothing, and the
 * written file will fail to read back. */
void codec_refuse(const Codec *codec, const char *cause);

/* Whether an optional part is there: `present` when writing. */
bool codec_has(const Codec *codec, const char *key, bool present);
Codec codec_object(Codec *codec, const char *key);
Codec codec_list(Codec *codec, const char *key, int *count, int least, int most);
/* A list of exactly `count` items. */
Codec codec_tuple(Codec *codec, const char *key, int count);

int codec_int(Codec *codec, const char *key, int value, int least, int most);
/* These three check only that the value fits its type; the caller checks its meaning. */
uint8_t codec_byte(Codec *codec, const char *key, uint8_t value);
int8_t codec_small(Codec *codec, const char *key, int8_t value);
int16_t codec_short(Codec *codec, const char *key, int16_t value);

bool codec_bool(Codec *codec, const char *key, bool value);
/* As hexadecimal text, since JSON's numbers do not hold 64 bits. */
uint64_t codec_bits(Codec *codec, const char *key, uint64_t value);
/* What is read lives as long as the JSON. */
const char *codec_text(Codec *codec, const char *key, const char *value);
/* Reads into `text`, cut to fit, or writes it. */
void codec_chars(Codec *codec, const char *key, char *text, size_t size);
int codec_choice(Codec *codec, const char *key, int value, const char *const *names, int count);
Id codec_id(Codec *codec, const char *key, Id id, Section section);
Id codec_id_or_none(Codec *codec, const char *key, Id id, Section section);
Tile codec_tile(Codec *codec, const char *key, Tile tile);
/* The word may be empty. */
Word codec_word(Codec *codec, const char *key, Word word);
/* A list of ids, which is left out when it is empty. */
void codec_relics(Codec *codec, const char *key, Relics *relics);
/* Puts a Loadout's fields directly in the codec's object. */
void codec_loadout(Codec *codec, Loadout *loadout);
/* The list "members", of one to three. */
void codec_loadouts(Codec *codec, Loadout members[SQUAD_SIZE], int *count);
