#include "content/mods/manifest.h"

#include <string.h>

enum { MANIFEST_MIB_MAX = 1 };

/* Each key is read by itself, so that a fault in one does not lose the others. */
static void read_text(JsonNode root, const char *key, char *out, size_t size) {
    JsonNode node = json_key(root, key);
    const char *text = json_string_value(json_object_get(root.value, key));
    text_copy(out, size, text ? text : "");
    if (strlen(json_text_or(node, "")) >= size) {
        json_fail(node, "the text is over the limit of {most} bytes",
                  INT_ARG("most", (int)size - 1));
    }
}

static void make_one_line(char *text) {
    for (char *at = text; *at; at++) {
        *at = (unsigned char)*at < ' ' ? ' ' : *at;
    }
    const char *trimmed = text_trim(text);
    memmove(text, trimmed, strlen(trimmed) + 1);
}

static bool read_file(const char *path, Manifest *out, Error *error) {
    json_t *json = json_read_file(path, MANIFEST_MIB_MAX, error);
    if (!json) {
        return false;
    }
    JsonNode root = json_root(json, error);
    json_only_keys(root, JSON_KEYS("name", "version", "description"));
    read_text(root, "name", out->name, sizeof out->name);
    read_text(root, "version", out->version, sizeof out->version);
    read_text(root, "description", out->description, sizeof out->description);
    make_one_line(out->name);
    make_one_line(out->version);
    json_decref(json);
    return json_ok(root) || error_prefix_text(error, path);
}

bool manifest_read(const char *folder, Manifest *out, Error *error) {
    *out = (Manifest){0};
    Path path = path_join(folder, MANIFEST_FILE);
    bool ok = !file_exists(path.text) || read_file(path.text, out, error);
    if (!out->name[0]) {
        Path whole = path_absolute(folder);
        const char *name = path_name(whole.text);
        json_t *valid = json_string(name); /* a folder's name need not be UTF-8 */
        text_copy(out->name, sizeof out->name, valid && name[0] ? name : "mod");
        json_decref(valid);
    }
    return ok;
}

Manifest manifest_of(const char *folder) {
    Manifest manifest;
    Error ignored;
    manifest_read(folder, &manifest, &ignored);
    return manifest;
}

bool mod_names_match(const char *a, const char *b) {
    return text_equal(path_stem_for(a).text, path_stem_for(b).text);
}
