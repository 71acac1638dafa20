/* The outer JSON object of every save and replay, which states its `kind` and `format`. */
#pragma once

#include "content/saves/codec.h"

typedef struct FileKind {
    const char *name; /* English, translated in errors */
    int format;       /* the one that is written, and the newest that is read */
} FileKind;

/* It names the mods in use, among them that of `campaign`, which is an id or null. */
Codec envelope_writer(FileKind kind, const Rules *rules, const char *campaign);
/* Appends the text, and frees what the writer made. */
void envelope_write(Codec *writer, Buffer *out);

/* Takes over `json`, which is null if it could not be read, with the cause in `error`. The reader
 * is not codec_ok then, nor for another kind or a newer format. `is_newer` may be null. */
Codec envelope_reader(FileKind kind, const Rules *rules, json_t *json, bool *is_newer,
                      Error *error);
/* Frees the JSON, and returns whether all was read. `name` stands for the file in the error. */
bool envelope_close(Codec *reader, const char *name);
