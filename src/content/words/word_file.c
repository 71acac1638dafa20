#include "content/words/word_file.h"

#include <string.h>

#include "base/data.h"
#include "base/utf8.h"

typedef ARRAY(Word) WordArray;

static int compare_words(const void *a, const void *b) {
    return strcmp(((const Word *)a)->letters, ((const Word *)b)->letters);
}

/* Overwrites the line ends in `text`. */
static WordArray collect_words(char *text) {
    WordArray words = {0};
    while (text && *text) {
        char *line = text;
        text += strcspn(text, "\r\n");
        if (*text) {
            *text++ = '\0';
        }
        Word word;
        if (word_read(line, &word) == WORD_OK) {
            ARRAY_PUSH(&words, word);
        }
    }
    return words;
}

static WordList sort_unique(WordArray words) {
    qsort(words.items, words.count, sizeof *words.items, compare_words);
    int kept = 1;
    for (int i = 1; i < words.count; i++) {
        if (!word_equal(&words.items[i], &words.items[kept - 1])) {
            words.items[kept++] = words.items[i];
        }
    }
    return (WordList){words.items, kept};
}

static bool parse_words(Buffer *text, WordList *out, Error *error) {
    if (!utf8_convert(text, "UTF-8", error)) {
        return false;
    }
    WordArray words = collect_words(text->data);
    if (!words.items) {
        return error_set(error,
                         "no line holds a word of {least} to {most} letters with none repeated",
                         INT_ARG("least", WORD_LENGTH_MIN), INT_ARG("most", WORD_LENGTH_MAX));
    }
    *out = sort_unique(words);
    return true;
}

bool word_file_read(const void *bytes, size_t size, const char *name, WordList *out, Error *error) {
    *out = (WordList){0};
    Buffer text = {0};
    buffer_add(&text, bytes, size);
    bool read = parse_words(&text, out, error);
    buffer_free(&text);
    return read || error_prefix_text(error, name);
}

bool word_file_load(const char *path, WordList *out, Error *error) {
    *out = (WordList){0};
    Buffer bytes = {0};
    bool read = file_read(path, FILE_MIB_MAX, &bytes, error) &&
                word_file_read(buffer_text(&bytes), bytes.size, path, out, error);
    buffer_free(&bytes);
    return read;
}

bool word_file_load_game(WordList *out, Error *error) {
    return word_file_load(data_find("words/en.txt").text, out, error);
}

void word_file_free(WordList *list) {
    free((void *)list->words);
    *list = (WordList){0};
}
