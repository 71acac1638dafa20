#include "base/archive_name.h"

#include <ctype.h>
#include <string.h>

#include "base/archive.h"
#include "base/utf8.h"

enum { ASCII_END = 0x80, FIRST_KOREAN_BYTE = 0xa1 };

/* From the Unicode standard's "Hangul Syllable Composition". */
enum {
    FIRST_SYLLABLE = 0xac00,
    FIRST_INITIAL = 0x1100,
    FIRST_VOWEL = 0x1161,
    NO_FINAL = 0x11a7,
    INITIALS = 19,
    VOWELS = 21,
    FINALS = 28,
};

/* Reads one character, or a run of Korean letters as the syllable that they spell. */
static uint32_t next_composed(const char **text) {
    uint32_t first = utf8_next(text);
    const char *ahead = *text;
    uint32_t initial = first - FIRST_INITIAL;
    uint32_t vowel = utf8_next(&ahead) - FIRST_VOWEL;
    if (initial >= INITIALS || vowel >= VOWELS) {
        return first;
    }
    *text = ahead;
    uint32_t final = utf8_next(&ahead) - NO_FINAL;
    bool has_final = final > 0 && final < FINALS;
    *text = has_final ? ahead : *text;
    return FIRST_SYLLABLE + (initial * VOWELS + vowel) * FINALS + (has_final ? final : 0);
}

/* Tells Korean from the accented letters of other Windows encodings, which lie lower. */
static bool has_only_korean_bytes(const char *text) {
    for (; *text; text++) {
        if (in_range((unsigned char)*text, ASCII_END, FIRST_KOREAN_BYTE - 1)) {
            return false;
        }
    }
    return true;
}

/* Korean Windows stores names in its own encoding without saying so, and macOS takes syllables
 * apart. Either way, a campaign would no longer find a map that has a Korean name. */
Path archive_name_decode(const char *stored, const char *guessed) {
    Buffer korean = {0};
    buffer_add_text(&korean, stored);
    Error ignored;
    bool is_korean = !text_equal(stored, guessed) && has_only_korean_bytes(stored) &&
                     utf8_convert(&korean, "EUC-KR", &ignored);
    Path name = {""};
    size_t length = 0;
    for (const char *rest = is_korean ? korean.data : guessed;
         *rest && length + UTF8_BYTES_MAX < sizeof name.text;) {
        uint32_t character = next_composed(&rest);
        length += (size_t)utf8_encode(character == '\\' ? '/' : character, name.text + length);
    }
    buffer_free(&korean);
    return name;
}

/* Copies the next folder's or file's name out of a path, passing over ".". False at the end. */
static bool next_part(const char **rest, Path *part) {
    do {
        *rest += strspn(*rest, "/");
        int length = (int)strcspn(*rest, "/");
        text_format(part->text, sizeof part->text, "%.*s", length, *rest);
        *rest += length;
    } while (text_equal(part->text, "."));
    return part->text[0];
}

static bool part_is_litter(const char *part) {
    static const char *const names[] = {"__MACOSX", "Thumbs.db", "desktop.ini", "Icon\r"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (text_equal_any_case(part, names[i])) {
            return true;
        }
    }
    return (part[0] == '.' && !text_equal(part, "..")) || text_ends_with(part, ":Zone.Identifier");
}

bool archive_name_is_litter(const char *name) {
    for (Path part; next_part(&name, &part);) {
        if (part_is_litter(part.text)) {
            return true;
        }
    }
    return false;
}

/* Windows takes these for devices, in any folder and with any ending. */
static bool part_is_device(const char *part) {
    static const char *const devices[] = {"con", "prn", "aux", "nul", "conin$", "conout$"};
    char stem[sizeof "conout$ "];
    text_format(stem, sizeof stem, "%.*s", (int)strcspn(part, "."), part);
    if (strlen(stem) == strlen("com1") && isdigit((unsigned char)stem[3])) {
        stem[3] = '\0';
        return text_equal_any_case(stem, "com") || text_equal_any_case(stem, "lpt");
    }
    return text_find(stem, devices, COUNT_OF(devices)) != NONE;
}

static bool part_is_portable(const char *part) {
    for (const char *at = part; *at; at++) {
        if ((unsigned char)*at < ' ' || *at == ':' || *at == '\\') {
            return false;
        }
    }
    return !part_is_device(part);
}

bool archive_name_check(const char *name, Error *error) {
    if (strlen(name) > ARCHIVE_NAME_BYTES_MAX) {
        return error_set(error, "the name is over the limit of {most} bytes",
                         INT_ARG("most", ARCHIVE_NAME_BYTES_MAX));
    }
    /* Dropbox begins its zips with a folder called "/". */
    bool escapes = (name[0] == '/' && name[1]) || (name[0] && name[1] == ':');
    bool is_portable = true;
    int depth = 0;
    Path part;
    for (const char *rest = name; next_part(&rest, &part); depth++) {
        escapes |= text_equal(part.text, "..");
        is_portable &= part_is_portable(part.text);
    }
    if (escapes) {
        return error_set(error, "this would be written outside the pack's folder");
    }
    if (depth > ARCHIVE_DEPTH_MAX) {
        return error_set(error, "the folders are nested deeper than the limit of {most}",
                         INT_ARG("most", ARCHIVE_DEPTH_MAX));
    }
    return is_portable || archive_name_is_litter(name) ||
           error_set(error, "Windows does not allow this name; rename the file");
}
