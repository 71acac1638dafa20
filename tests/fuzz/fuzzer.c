/* libFuzzer's entry points. tools/fuzz sets the variables that this reads. */
#include <stdio.h>
#include <string.h>

#include "fuzz/exercise.h"
#include "fuzz/mutate.h"
#include "fuzz/targets.h"

enum { BYTE_MUTATION_ONE_IN = 4 };

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t size_max);

/* libFuzzer passes no context. */
static const FuzzTarget *target;
static Library library;
static NameList words;
static long accepted;

static const char *variable(const char *name) {
    const char *value = getenv(name);
    require(value, "tools/fuzz starts the fuzzer, and sets", name);
    return value;
}

static void report(void) {
    fprintf(stderr, "stat::accepted_inputs: %ld\n", accepted);
}

int LLVMFuzzerInitialize(int *argc, char ***argv) {
    (void)argc, (void)argv;
    target = target_named(variable("FUZZ_TARGET"));
    require(target, "the target exists", variable("FUZZ_TARGET"));
    library_open(&library, variable("FUZZ_SOURCE"), variable("FUZZ_SCRATCH"));
    char *list = memory_copy_text(variable("FUZZ_WORDS"));
    for (char *word = strtok(list, "\"\n"); word; word = strtok(NULL, "\"\n")) {
        ARRAY_PUSH(&words, memory_copy_text(word));
    }
    free(list);
    return atexit(report);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Error error;
    accepted += target_run(target, &library, data, size, &error);
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t size_max, unsigned seed) {
    Random random = {seed};
    Buffer text = {0};
    Buffer changed = {0};
    if (!target_is_binary(target) && random_below(&random, BYTE_MUTATION_ONE_IN) > 0) {
        buffer_add(&text, data, size);
        mutate(buffer_text(&text), &words, &random, &changed);
    }
    if (changed.size > 0 && changed.size <= size_max) {
        size = changed.size;
        memcpy(data, changed.data, size);
    } else {
        size = LLVMFuzzerMutate(data, size, size_max);
    }
    buffer_free(&text);
    buffer_free(&changed);
    return size;
}
