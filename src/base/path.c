#include "base/path.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"

Path path_from(const char *text) {
    Path path;
    text_copy(path.text, sizeof path.text, text);
    return path;
}

Path path_join(const char *folder, const char *relative) {
    if (relative[0] == '/' || folder[0] == '\0') {
        return path_from(relative);
    }
    Path path;
    const char *slash = text_ends_with(folder, "/") || relative[0] == '\0' ? "" : "/";
    text_format(path.text, sizeof path.text, "%s%s%s", folder, slash, relative);
    return path;
}

Path path_folder(const char *path) {
    Path folder = path_from(path);
    char *slash = strrchr(folder.text, '/');
    if (!slash) {
        return path_from(".");
    }
    slash[slash == folder.text] = '\0';
    return folder;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

Path path_stem(const char *path) {
    Path stem = path_from(path_name(path));
    char *dot = strrchr(stem.text, '.');
    if (dot && dot != stem.text) {
        *dot = '\0';
    }
    return stem;
}

Path path_absolute(const char *path) {
    Path here;
    Path whole = path_join(getcwd(here.text, sizeof here.text) ? here.text : "/", path);
    Path clean = path_from("/");
    char *rest = NULL;
    for (char *part = strtok_r(whole.text, "/", &rest); part; part = strtok_r(NULL, "/", &rest)) {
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
    size_t length = text_equal(folder, "/") ? 0 : strlen(folder);
    if (strncmp(folder, path, length) != 0 || (path[length] && path[length] != '/')) {
        return NULL;
    }
    return path + length + (path[length] == '/');
}

Path path_relative(const char *folder, const char *path) {
    Path from = path_absolute(folder);
    Path to = path_absolute(path);
    Path up = path_from("");
    const char *rest;
    while (!(rest = below(from.text, to.text))) {
        from = path_folder(from.text);
        up = path_join(up.text, "..");
    }
    return up.text[0] || rest[0] ? path_join(up.text, rest) : path_from(".");
}
