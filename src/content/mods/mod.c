#include "content/mods/mod.h"

#include "base/archive.h"
#include "base/archive_name.h"
#include "base/folder.h"

enum { WRAPPERS_MAX = 4 };

const char *const mod_folders[MOD_FOLDER_COUNT] = {"rules",  "maps",      "campaigns", "art",
                                                   "locale", "words",     "sound",     "tilesets",
                                                   "parts",  "expedition"};

static bool has_manifest(const char *folder) {
    return file_exists(path_join(folder, MANIFEST_FILE).text);
}

/* A wrapping folder may itself be called "maps"; the manifest in it tells. */
static bool holds_mod(const char *folder) {
    bool found = has_manifest(folder);
    for (int i = 0; i < MOD_FOLDER_COUNT && !found; i++) {
        Path inner = path_join(folder, mod_folders[i]);
        found = folder_exists(inner.text) && !has_manifest(inner.text);
    }
    return found;
}

/* The subfolders that are mods, or all of them if none is. Returns which it was. */
static bool list_candidates(const char *folder, NameList *out) {
    NameList names;
    Error ignored;
    folder_list(folder, NULL, &names, &ignored);
    bool are_mods = false;
    for (int i = 0; i < names.count; i++) {
        Path inner = path_join(folder, names.items[i]);
        if (!folder_exists(inner.text) || archive_name_is_litter(names.items[i])) {
            continue;
        }
        bool is_mod = holds_mod(inner.text);
        if (is_mod && !are_mods) {
            name_list_free(out);
            are_mods = true;
        }
        if (is_mod == are_mods) {
            ARRAY_PUSH(out, memory_copy_text(names.items[i]));
        }
    }
    name_list_free(&names);
    return are_mods;
}

/* Goes down from `folder` to the mod. A failure leaves `folder` as it was. */
static bool unwrap(Path *folder, Error *error) {
    Path inner = *folder;
    for (int depth = 0; !holds_mod(inner.text); depth++) {
        NameList names = {0};
        bool are_mods = list_candidates(inner.text, &names);
        NamesText listed = text_of_names((const char *const *)names.items, names.count);
        bool goes_on = names.count == 1 && depth < WRAPPERS_MAX;
        bool has_several = are_mods && names.count > 1;
        inner = goes_on ? path_join(inner.text, names.items[0]) : inner;
        name_list_free(&names);
        if (has_several) {
            return error_set(error, "it holds several mods ({names}); take them one at a time",
                             TEXT_ARG("names", listed.text));
        }
        if (!goes_on) {
            return error_set(error,
                             "it holds no mod: there is no mod.json, and none of the "
                             "folders {names}",
                             TEXT_ARG("names", text_of_names(mod_folders, MOD_FOLDER_COUNT).text));
        }
    }
    *folder = inner;
    return true;
}

static bool begin(Mod *out, const char *path, Error *error) {
    *out = (Mod){.source = path_from(path), .folder = path_from(path)};
    text_copy(out->manifest.name, sizeof out->manifest.name, path_stem(path).text);
    return folder_exists(path) || file_exists(path) ||
           error_set(error, "{path}: there is no such mod folder or zip", TEXT_ARG("path", path));
}

/* A mod with no manifest has its folder's name, so the folder is given the zip's. */
static bool unpack(Mod *mod, const char *zip, const char *name, Error *error) {
    Path inside = path_join(mod->temporary.text, "unpacked");
    mod->folder = path_join(inside.text, name[0] && name[0] != '.' ? name : "mod");
    return archive_unpack(zip, mod->folder.text, error) &&
           (unwrap(&mod->folder, error) || error_prefix_text(error, mod->source.text));
}

/* By way of a zip, so that the same files are left out and the same limits hold. */
static bool copy_folder(Mod *mod, Error *error) {
    Path zip = path_join(mod->temporary.text, "copy.zip");
    if (!unwrap(&mod->folder, error)) {
        return error_prefix_text(error, mod->source.text);
    }
    Path whole = path_absolute(mod->folder.text);
    return archive_pack(whole.text, zip.text, error) &&
           unpack(mod, zip.text, path_name(whole.text), error);
}

bool mod_open_copy(Mod *out, const char *path, const char *parent, Error *error) {
    bool ok = begin(out, path, error) && folder_make_temporary(parent, &out->temporary, error) &&
              (folder_exists(path) ? copy_folder(out, error)
                                   : unpack(out, path, path_stem(path).text, error));
    if (ok) {
        out->manifest = manifest_of(out->folder.text);
    } else {
        mod_close(out);
    }
    return ok;
}

bool mod_open(Mod *out, const char *path, Error *error) {
    if (!folder_exists(path)) {
        return mod_open_copy(out, path, NULL, error);
    }
    begin(out, path, error);
    Error ignored; /* a folder that holds nothing yet is a mod that changes nothing */
    unwrap(&out->folder, &ignored);
    out->manifest = manifest_of(out->folder.text);
    return true;
}

void mod_close(Mod *mod) {
    if (mod->temporary.text[0]) {
        folder_discard(mod->temporary.text);
        mod->temporary = mod->folder = path_from("");
    }
}

bool mod_name_source(const Mod *mod, Error *error) {
    if (mod->temporary.text[0]) {
        error_move_paths(error, mod->folder.text, mod->source.text);
    }
    return false;
}

bool mod_expect_contents(const Mod *mod, Error *error) {
    Path folder = mod->folder;
    return unwrap(&folder, error) || error_prefix_text(error, mod->source.text);
}

static void add_files(NameList *paths, const char *mod, const char *folder, const char *ending) {
    Path inner = path_join(mod, folder);
    NameList names;
    Error missing;
    folder_list(inner.text, ending, &names, &missing);
    for (int i = 0; i < names.count; i++) {
        ARRAY_PUSH(paths, memory_copy_text(path_join(inner.text, names.items[i]).text));
    }
    name_list_free(&names);
}

NameList mod_campaigns(const char *folder) {
    NameList paths = {0};
    add_files(&paths, folder, "campaigns", ".json");
    return paths;
}

NameList mod_skirmish_maps(const char *folder) {
    static const char *const endings[] = {".tmx", ".tmj", ".json"};
    NameList paths = {0};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        add_files(&paths, folder, "maps", endings[i]);
        add_files(&paths, folder, "maps/skirmish", endings[i]);
    }
    return paths;
}

json_t *mod_rule_ids(const char *folder) {
    NameList paths = {0};
    add_files(&paths, folder, "rules", ".json");
    json_t *ids = json_object();
    for (Section section = 0; section < SECTION_COUNT; section++) {
        json_object_set_new(ids, section_ids[section], json_object());
    }
    for (int i = 0; i < paths.count; i++) {
        Error ignored;
        json_t *rules = json_read_file(paths.items[i], FILE_MIB_MAX, &ignored);
        for (Section section = 0; section < SECTION_COUNT; section++) {
            const char *id;
            json_t *entry;
            json_object_foreach(json_object_get(rules, section_ids[section]), id, entry) {
                json_object_set_new(json_object_get(ids, section_ids[section]), id, json_true());
            }
        }
        json_decref(rules);
    }
    name_list_free(&paths);
    return ids;
}
