#include "content/user/catalogue.h"

#include <string.h>

#include "base/file.h"
#include "base/hash.h"

enum { FIRST_CAPACITY = 256 };

typedef struct CatalogueEntry {
    const char *english; /* null in an empty slot */
    const char *translation;
} CatalogueEntry;

typedef enum Part { PART_NONE, PART_CONTEXT, PART_ENGLISH, PART_TRANSLATION, PART_UNUSED } Part;

/* The entry being read. */
typedef struct PoReader {
    Catalogue *catalogue;
    Part part; /* that a line of bare text continues */
    Buffer english;
    Buffer translation;
    bool has_english;
    bool has_translation;
    bool left_out; /* fuzzy, or in a context that the game never asks for */
} PoReader;

static CatalogueEntry *slot_for(const Catalogue *catalogue, const char *english) {
    int at = hash_below(hash_text(0, english), catalogue->capacity);
    while (catalogue->slots[at].english && !text_equal(catalogue->slots[at].english, english)) {
        at = (at + 1) % catalogue->capacity;
    }
    return &catalogue->slots[at];
}

static void grow(Catalogue *catalogue) {
    CatalogueEntry *old = catalogue->slots;
    int old_capacity = catalogue->capacity;
    catalogue->capacity = max_int(FIRST_CAPACITY, 2 * old_capacity);
    catalogue->slots = memory_alloc((size_t)catalogue->capacity, sizeof *old);
    for (int i = 0; i < old_capacity; i++) {
        if (old[i].english) {
            *slot_for(catalogue, old[i].english) = old[i];
        }
    }
    free(old);
}

static void add_entry(Catalogue *catalogue, const char *english, const char *translation) {
    if (2 * catalogue->count >= catalogue->capacity) {
        grow(catalogue);
    }
    CatalogueEntry *slot = slot_for(catalogue, english);
    if (!slot->english) {
        slot->english = arena_copy_text(&catalogue->arena, english);
        catalogue->count++;
    }
    slot->translation = arena_copy_text(&catalogue->arena, translation);
}

static void finish_entry(PoReader *reader) {
    if (reader->english.size > 0 && reader->translation.size > 0 && !reader->left_out) {
        add_entry(reader->catalogue, reader->english.data, reader->translation.data);
    }
    buffer_free(&reader->english);
    buffer_free(&reader->translation);
    *reader = (PoReader){.catalogue = reader->catalogue};
}

static bool read_quoted(const char *text, Buffer *out, Error *error) {
    static const char escapes[] = "ntrabfv\"\\'?";
    static const char meanings[] = "\n\t\r\a\b\f\v\"\\'?";
    if (*text != '"') {
        return error_set(error, "expected text in double quotes");
    }
    for (text++; *text != '"'; text++) {
        const char *character = text;
        if (*text == '\\' && text[1]) {
            const char *escape = strchr(escapes, *++text);
            if (!escape) {
                return error_set(error, "unknown escape after a backslash");
            }
            character = &meanings[escape - escapes];
        } else if (!*text) {
            return error_set(error, "the closing quote is missing");
        }
        if (out) {
            buffer_add(out, character, 1);
        }
    }
    return !text[1] || error_set(error, "there is more after the closing quote");
}

static bool start_part(PoReader *reader, const char *keyword, Error *error) {
    bool is_english = text_equal(keyword, "msgid");
    if (is_english || text_equal(keyword, "msgctxt")) {
        if (reader->has_translation) {
            finish_entry(reader);
        } else if (reader->has_english) {
            return error_set(error, "the msgid before this has no msgstr");
        }
        reader->part = is_english ? PART_ENGLISH : PART_CONTEXT;
        reader->has_english = is_english;
        reader->left_out |= !is_english;
        return true;
    }
    bool is_translation = text_equal(keyword, "msgstr") || text_equal(keyword, "msgstr[0]");
    if (!is_translation && !text_equal(keyword, "msgid_plural") &&
        strncmp(keyword, "msgstr[", strlen("msgstr[")) != 0) {
        return error_set(error, "unknown keyword \"{keyword}\"", TEXT_ARG("keyword", keyword));
    }
    if (!reader->has_english || (is_translation && reader->has_translation)) {
        return error_set(error, "{keyword} has no msgid", TEXT_ARG("keyword", keyword));
    }
    reader->part = is_translation ? PART_TRANSLATION : PART_UNUSED;
    reader->has_translation |= is_translation;
    return true;
}

static bool read_line(PoReader *reader, char *line, Error *error) {
    if (!*line || *line == '#') {
        /* The flags of an obsolete entry (#~) must not pass to the next. */
        if ((*line && reader->has_translation) || strncmp(line, "#~", 2) == 0) {
            finish_entry(reader);
        }
        reader->left_out |= strncmp(line, "#,", 2) == 0 && strstr(line, "fuzzy");
        return true;
    }
    size_t length = strcspn(line, " \t\"");
    if (length > 0) {
        char keyword[32];
        text_format(keyword, sizeof keyword, "%.*s", (int)length, line);
        if (!start_part(reader, keyword, error)) {
            return false;
        }
    } else if (reader->part == PART_NONE) {
        return error_set(error, "text with no msgid or msgstr before it");
    }
    Buffer *out = reader->part == PART_TRANSLATION ? &reader->translation : NULL;
    return read_quoted(text_trim(line + length),
                       reader->part == PART_ENGLISH ? &reader->english : out, error);
}

bool catalogue_parse(Catalogue *catalogue, const char *text, Error *error) {
    PoReader reader = {.catalogue = catalogue};
    char *copy = memory_copy_text(text);
    bool ok = true;
    int number = 0;
    for (char *line = copy, *next; ok && line; line = next) {
        next = strchr(line, '\n');
        if (next) {
            *next++ = '\0';
        }
        number++;
        ok = read_line(&reader, text_trim(line), error);
    }
    if (ok && reader.has_english && !reader.has_translation) {
        ok = error_set(error, "the last msgid has no msgstr");
    }
    reader.left_out |= !ok;
    finish_entry(&reader);
    free(copy);
    return ok || error_prefix(error, "line {line}", INT_ARG("line", number));
}

static bool add_file(Catalogue *catalogue, const char *path, Error *error) {
    Buffer text = {0};
    bool ok =
        file_read_text(path, FILE_MIB_MAX, &text, error) &&
        (catalogue_parse(catalogue, buffer_text(&text), error) || error_prefix_text(error, path));
    buffer_free(&text);
    return ok;
}

static bool add_files(Catalogue *catalogue, const char *folder, const char *ending, Error *error) {
    NameList names = {0};
    bool ok = !folder_exists(folder) || folder_list(folder, ending, &names, error);
    for (int i = 0; ok && i < names.count; i++) {
        ok = add_file(catalogue, path_join(folder, names.items[i]).text, error);
    }
    name_list_free(&names);
    return ok;
}

bool catalogue_add_folder(Catalogue *catalogue, const char *folder, const char *language,
                          Error *error) {
    char ending[32];
    text_format(ending, sizeof ending, ".%s.po", language);
    Path main_file = path_join(folder, ending + 1);
    return (!file_exists(main_file.text) || add_file(catalogue, main_file.text, error)) &&
           add_files(catalogue, folder, ending, error) &&
           add_files(catalogue, path_join(folder, language).text, ".po", error);
}

const char *catalogue_translate(const Catalogue *catalogue, const char *english) {
    const char *translation =
        catalogue->count > 0 ? slot_for(catalogue, english)->translation : NULL;
    return translation ? translation : english;
}

void catalogue_free(Catalogue *catalogue) {
    arena_free(&catalogue->arena);
    free(catalogue->slots);
    *catalogue = (Catalogue){0};
}
