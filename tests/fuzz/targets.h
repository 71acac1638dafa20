/* What is fuzzed: each reader, and then a use of whatever it accepted.
 *
 * libFuzzer calls these with its inputs, and the suite with those in inputs/NAME/. A target aborts
 * where a promise is broken. */
#pragma once

#include "base/path.h"
#include "board/scenario.h"
#include "content/scenario/playable.h"

/* What the targets read against. */
typedef struct Library {
    Rules game;   /* for maps and campaigns */
    Rules sample; /* for saves: the rules of the sample in tests/saves */
    WordList words;
    Path scratch; /* a folder to write in, which has the picture that the seed maps name */
} Library;

void library_open(Library *library, const char *source_folder, const char *scratch);
void library_close(Library *library);

typedef struct FuzzTarget {
    const char *name;
    bool (*use)(const Library *library, const Buffer *text, Error *error);
} FuzzTarget;

enum { TARGET_KINDS = 13 };
extern const FuzzTarget targets[TARGET_KINDS];

/* Null for an unknown name. */
const FuzzTarget *target_named(const char *name);
/* Whether it gets the bytes as they are, and not as UTF-8. */
bool target_is_binary(const FuzzTarget *target);
/* Takes a file's bytes. False, with the reader's error, if they are refused. */
bool target_run(const FuzzTarget *target, const Library *library, const void *bytes, size_t size,
                Error *error);
