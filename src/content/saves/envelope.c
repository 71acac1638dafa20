#include "content/saves/envelope.h"

#include <limits.h>

#include "content/mods/needs.h"

Codec envelope_writer(FileKind kind, const Rules *rules, const char *campaign) {
    Codec writer = {.rules = rules, .out = json_object()};
    codec_text(&writer, "kind", kind.name);
    codec_int(&writer, "format", kind.format, 1, kind.format);
    Needs needs = needs_of_game(campaign);
    needs_write(&needs, writer.out);
    return writer;
}

void envelope_write(Codec *writer, Buffer *out) {
    json_print(writer->out, JSON_COMPACT, out);
    json_decref(writer->out);
}

static void check_kind(JsonNode root, FileKind kind, bool *is_newer) {
    if (!text_equal(json_text_or(json_key(root, "kind"), ""), kind.name)) {
        json_fail(root, "this is not a {kind} of Tercet", TERM_ARG("kind", kind.name));
    }
    int format = json_int(json_key(root, "format"), 1, INT_MAX);
    if (json_ok(root) && format > kind.format) {
        json_fail(root,
                  "this {kind} is from a newer Tercet: its format is {format}, and this version "
                  "reads up to {newest}",
                  TERM_ARG("kind", kind.name), INT_ARG("format", format),
                  INT_ARG("newest", kind.format));
        if (is_newer) {
            *is_newer = true;
        }
    }
}

Codec envelope_reader(FileKind kind, const Rules *rules, json_t *json, bool *is_newer,
                      Error *error) {
    if (!json) {
        return codec_reader(rules, (JsonNode){.error = error});
    }
    JsonNode root = json_root(json, error);
    check_kind(root, kind, is_newer);
    return codec_reader(rules, root);
}

bool envelope_close(Codec *reader, const char *name) {
    if (!reader->in.value) {
        return false;
    }
    json_decref((json_t *)reader->in.value);
    reader->in.value = NULL;
    return codec_ok(reader) || error_prefix_text(reader->in.error, name);
}
