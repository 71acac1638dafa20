#include "content/saves/codec.h"

#include <inttypes.h>
#include <string.h>

#include "base/utf8.h"

enum { BITS_DIGITS = 16, TILE_RANGE = 4096 };

Codec codec_reader(const Rules *rules, JsonNode object) {
    return (Codec){.rules = rules, .in = object};
}

static json_t *put(Codec *codec, const char *key, json_t *value) {
    if (key) {
        json_object_set_new(codec->out, key, value);
    } else {
        json_array_append_new(codec->out, value);
    }
    return value;
}

static JsonNode take(Codec *codec, const char *key) {
    return key ? json_key(codec->in, key) : json_item(codec->in, codec->next++);
}

void codec_refuse(const Codec *codec, const char *cause) {
    if (codec_reads(codec)) {
        json_fail(codec->in, "{cause}", TERM_ARG("cause", cause));
    }
}

bool codec_has(const Codec *codec, const char *key, bool present) {
    return codec_reads(codec) ? json_has(json_key(codec->in, key)) : present;
}

Codec codec_object(Codec *codec, const char *key) {
    if (!codec_reads(codec)) {
        return (Codec){.rules = codec->rules, .out = put(codec, key, json_object())};
    }
    JsonNode node = take(codec, key);
    if (!json_is_object(node.value)) {
        json_fail(node, "expected an object");
    }
    return codec_reader(codec->rules, node);
}

Codec codec_list(Codec *codec, const char *key, int *count, int least, int most) {
    if (!codec_reads(codec)) {
        return (Codec){.rules = codec->rules, .out = put(codec, key, json_array())};
    }
    JsonNode node = take(codec, key);
    *count = json_count(node, least, most);
    return codec_reader(codec->rules, node);
}

Codec codec_tuple(Codec *codec, const char *key, int count) {
    return codec_list(codec, key, &count, count, count);
}

int codec_int(Codec *codec, const char *key, int value, int least, int most) {
    bool zero_is_unsaid = key && least <= 0 && most >= 0;
    if (codec_reads(codec)) {
        JsonNode node = take(codec, key);
        return zero_is_unsaid ? json_int_or(node, least, most, 0) : json_int(node, least, most);
    }
    if (value != 0 || !zero_is_unsaid) {
        put(codec, key, json_integer(value));
    }
    return value;
}

uint8_t codec_byte(Codec *codec, const char *key, uint8_t value) {
    return (uint8_t)codec_int(codec, key, value, 0, UINT8_MAX);
}

int8_t codec_small(Codec *codec, const char *key, int8_t value) {
    return (int8_t)codec_int(codec, key, value, INT8_MIN, INT8_MAX);
}

int16_t codec_short(Codec *codec, const char *key, int16_t value) {
    return (int16_t)codec_int(codec, key, value, INT16_MIN, INT16_MAX);
}

bool codec_bool(Codec *codec, const char *key, bool value) {
    if (codec_reads(codec)) {
        return json_bool_or(take(codec, key), false);
    }
    if (value || !key) {
        put(codec, key, json_boolean(value));
    }
    return value;
}

uint64_t codec_bits(Codec *codec, const char *key, uint64_t value) {
    if (!codec_reads(codec)) {
        put(codec, key, json_sprintf("%016" PRIx64, value));
        return value;
    }
    JsonNode node = take(codec, key);
    const char *text = json_text(node);
    if (strlen(text) != BITS_DIGITS || strspn(text, "0123456789abcdef") != BITS_DIGITS) {
        json_fail(node, "expected {count} hexadecimal digits", INT_ARG("count", BITS_DIGITS));
        return 0;
    }
    return strtoull(text, NULL, 16);
}

/* Replaces bad bytes: JSON holds only UTF-8, and a name taken from a file's name may not be. */
static json_t *mended_string(const char *text) {
    Buffer mended = {0};
    for (uint32_t character = utf8_next(&text); character; character = utf8_next(&text)) {
        char bytes[UTF8_BYTES_MAX];
        buffer_add(&mended, bytes, utf8_encode(character, bytes));
    }
    json_t *string = json_string(buffer_text(&mended));
    buffer_free(&mended);
    return string;
}

const char *codec_text(Codec *codec, const char *key, const char *value) {
    if (codec_reads(codec)) {
        return json_text(take(codec, key));
    }
    json_t *string = json_string(value);
    put(codec, key, string ? string : mended_string(value));
    return value;
}

void codec_chars(Codec *codec, const char *key, char *text, size_t size) {
    const char *value = codec_text(codec, key, text);
    if (codec_reads(codec)) {
        text_copy(text, size, value);
    }
}

int codec_choice(Codec *codec, const char *key, int value, const char *const *names, int count) {
    if (codec_reads(codec)) {
        return json_choice(take(codec, key), names, count, key ? key : "value");
    }
    codec_text(codec, key, names[value]);
    return value;
}

Id codec_id(Codec *codec, const char *key, Id id, Section section) {
    if (codec_reads(codec)) {
        return json_id(take(codec, key), codec->rules, section);
    }
    codec_text(codec, key, rules_id(codec->rules, section, id));
    return id;
}

Id codec_id_or_none(Codec *codec, const char *key, Id id, Section section) {
    if (codec_reads(codec)) {
        return json_id_or_none(take(codec, key), codec->rules, section);
    }
    if (id != NONE || !key) {
        codec_id(codec, key, id, section);
    }
    return id;
}

Tile codec_tile(Codec *codec, const char *key, Tile tile) {
    Codec pair = codec_tuple(codec, key, 2);
    int x = codec_int(&pair, NULL, tile.x, -TILE_RANGE, TILE_RANGE);
    return tile_at(x, codec_int(&pair, NULL, tile.y, -TILE_RANGE, TILE_RANGE));
}

Word codec_word(Codec *codec, const char *key, Word word) {
    if (!codec_reads(codec)) {
        codec_text(codec, key, word.letters);
        return word;
    }
    JsonNode node = take(codec, key);
    const char *text = json_text(node);
    WordFault fault = word_read(text, &word);
    if (fault != WORD_OK && *text) {
        json_fail(node, "{cause}", TERM_ARG("cause", word_fault_text(fault)));
    }
    return word;
}

/* Returns how many there are. In an object, an empty list is left out. */
static int codec_ids(Codec *codec, const char *key, Section section, Id *ids, int count, int most) {
    if (key && !codec_has(codec, key, count > 0)) {
        return 0;
    }
    Codec list = codec_list(codec, key, &count, 0, most);
    for (int i = 0; i < count; i++) {
        ids[i] = codec_id(&list, NULL, ids[i], section);
        for (int earlier = 0; earlier < i && codec_ok(&list); earlier++) {
            if (ids[earlier] == ids[i]) {
                codec_refuse(&list, N_("it names the same one twice"));
            }
        }
    }
    return codec_ok(codec) ? count : 0;
}

void codec_relics(Codec *codec, const char *key, Relics *relics) {
    Id ids[RELICS_MAX];
    for (int i = 0; i < RELICS_MAX; i++) {
        ids[i] = relics->ids[i];
    }
    int count = codec_ids(codec, key, SECTION_RELICS, ids, relics->count, RELICS_MAX);
    *relics = (Relics){0};
    for (int i = 0; i < count; i++) {
        relics_add(relics, ids[i]);
    }
}

void codec_loadout(Codec *codec, Loadout *loadout) {
    loadout->fighter = codec_id(codec, "fighter", loadout->fighter, SECTION_FIGHTERS);
    loadout->level = (int16_t)codec_int(codec, "level", loadout->level, 1, LEVEL_MAX);
    Codec moves = codec_tuple(codec, "moves", MOVE_SLOTS);
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        loadout->moves[slot] = codec_id_or_none(&moves, NULL, loadout->moves[slot], SECTION_MOVES);
    }
    loadout->ability = codec_id_or_none(codec, "ability", loadout->ability, SECTION_ABILITIES);
    loadout->item = codec_id_or_none(codec, "item", loadout->item, SECTION_ITEMS);
    Talents *talents = &loadout->talents;
    talents->count = (uint8_t)codec_ids(codec, "talents", SECTION_TALENTS, talents->ids,
                                        talents->count, TALENTS_MAX);
    loadout->wound = (int16_t)codec_int(codec, "wound", loadout->wound, 0, WOUND_FELLS);
}

void codec_loadouts(Codec *codec, Loadout members[SQUAD_SIZE], int *count) {
    Codec list = codec_list(codec, "members", count, 1, SQUAD_SIZE);
    bool any_stands = false;
    for (int slot = 0; slot < *count; slot++) {
        Codec member = codec_object(&list, NULL);
        codec_loadout(&member, &members[slot]);
        any_stands |= members[slot].wound < WOUND_FELLS;
    }
    if (!any_stands && codec_ok(codec)) {
        codec_refuse(&list, N_("none of them stands"));
    }
}
