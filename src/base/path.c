#include "base/path.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/utf8.h"

enum { STEM_BYTES_MAX = 60, ASCII_END = 0x80 };

#ifdef _WIN32
enum { HAS_DRIVES = true };
#else
enum { HAS_DRIVES = false };
#endif

static const char *const SEPARATORS = HAS_DRIVES ? "/\\" : "/";

static bool is_separator(char letter) {
    return letter && strchr(SEPARATORS, letter);
}

/* The length of the "C:" or "//server/share" that it starts with, or 0. */
static size_t drive_length(const char *path) {
    if (HAS_DRIVES && isalpha((unsigned char)path[0]) && path[1] == ':') {
        return 2;
    }
    if (!HAS_DRIVES || !is_separator(path[0]) || !is_separator(path[1])) {
        return 0;
    }
    size_t server = 2 + strcspn(path + 2, SEPARATORS);
    return path[server] ? server + 1 + strcspn(path + server + 1, SEPARATORS) : server;
}

static Path with_forward_slashes(Path path) {
    for (char *at = path.text; *at; at++) {
        *at = is_separator(*at) ? '/' : *at;
    }
    return path;
}

Path path_from(const char *text) {
    Path path;
    text_copy(path.text, sizeof path.text, text);
    return HAS_DRIVES ? with_forward_slashes(path) : path;
}

bool path_is_absolute(const char *path) {
    return is_separator(path[0]) || drive_length(path) > 0;
}

Path path_join(const char *folder, const char *relative) {
    if (path_is_absolute(relative) || folder[0] == '\0') {
        return path_from(relative);
    }
    Path path;
    const char *slash = is_separator(folder[strlen(folder) - 1]) || !relative[0] ? "" : "/";
    text_format(path.text, sizeof path.text, "%s%s%s", folder, slash, relative);
    return HAS_DRIVES ? with_forward_slashes(path) : path;
}

Path path_folder(const char *path) {
    Path folder = path_from(path);
    char *root = folder.text + drive_length(folder.text);
    char *slash = strrchr(root, '/');
    if (!slash) {
        *root = '\0';
        return folder.text[0] ? folder : path_from(".");
    }
    slash[slash == root] = '\0';
    return folder;
}

const char *path_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !is_separator(name[-1])) {
        name--;
    }
    return name;
}

Path path_stem(const char *path) {
    Path stem = path_from(path_name(path));
    char *dot = strrchr(stem.text, '.');
    if (dot && dot != stem.text) {
        *dot = '\0';
    }
    return stem;
}

/* Letters beyond ASCII are kept, since a title may have no others. */
Path path_stem_for(const char *title) {
    Path stem = {""};
    size_t length = 0;
    size_t end = utf8_whole_length(title, strnlen(title, STEM_BYTES_MAX));
    for (size_t i = 0; i < end; i++) {
        unsigned char byte = (unsigned char)title[i];
        if (byte >= ASCII_END || isalnum(byte)) {
            stem.text[length++] = (char)(byte >= ASCII_END ? byte : tolower(byte));
        } else if (byte != '\'' && length > 0 && stem.text[length - 1] != '-') {
            stem.text[length++] = '-';
        }
    }
    length -= length > 0 && stem.text[length - 1] == '-';
    stem.text[length] = '\0';
    return length > 0 ? stem : path_from("untitled");
}

/* Such as "/" or "C:/". Windows ignores the case of a drive's letter, so it is made a capital. */
static Path root_of(const char *path) {
    Path root;
    text_format(root.text, sizeof root.text, "%.*s/", (int)drive_length(path), path);
    root.text[0] = (char)toupper((unsigned char)root.text[0]);
    return path_from(root.text);
}

Path path_absolute(const char *path) {
    Path buffer;
    const char *here = getcwd(buffer.text, sizeof buffer.text) ? buffer.text : "/";
    Path whole = path_join(here, path);
    size_t drive = drive_length(whole.text);
    Path clean = root_of(drive > 0 ? whole.text : here);
    char *rest = NULL;
    for (char *part = strtok_r(whole.text + drive, "/", &rest); part;
         part = strtok_r(NULL, "/", &rest)) {
        if (text_equal(part, "..")) {
            clean = path_folder(clean.text);
        } else if (!text_equal(part, ".")) {
            clean = path_join(clean.text, part);
        }
    }
    return clean;
}

/* What follows `folder` in `path`, or null where `path` is not inside it. */
static const char *below(const char *folder, const char *path) {
    size_t length = strlen(folder) - text_ends_with(folder, "/");
    if (strncmp(folder, path, length) != 0 || (path[length] && path[length] != '/')) {
        return NULL;
    }
    return path + length + (path[length] == '/');
}

bool path_is_inside(const char *folder, const char *path) {
    return below(path_absolute(folder).text, path_absolute(path).text);
}

Path path_relative(const char *folder, const char *path) {
    Path from = path_absolute(folder);
    Path to = path_absolute(path);
    if (!text_equal(root_of(from.text).text, root_of(to.text).text)) {
        return to;
    }
    Path up = path_from("");
    const char *rest;
    while (!(rest = below(from.text, to.text))) {
        from = path_folder(from.text);
        up = path_join(up.text, "..");
    }
    return up.text[0] || rest[0] ? path_join(up.text, rest) : path_from(".");
}
