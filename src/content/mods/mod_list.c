#include "content/mods/mod_list.h"

#include <limits.h>

#include "base/folder.h"

#define MODS_FOLDER "mods"
#define CHOICES_FILE "mods.json"

enum { CHOICES_FORMAT = 1, CHOICES_MIB_MAX = 1, CHOICES_MAX = 10000 };

static void add(ModList *list, const char *path, ModOrigin origin) {
    ARRAY_PUSH(&list->mods, (ListedMod){.origin = origin, .is_on = origin == MOD_GIVEN});
    ListedMod *listed = &list->mods.items[list->mods.count - 1];
    listed->is_open = mod_open(&listed->mod, path, &listed->fault);
}

bool mod_list_give(ModList *list, const char *const *paths, Error *error) {
    for (; *paths; paths++) {
        add(list, *paths, MOD_GIVEN);
        const ListedMod *listed = &list->mods.items[list->mods.count - 1];
        if (!listed->is_open) {
            *error = listed->fault;
            return false;
        }
    }
    return true;
}

int mod_list_find(const ModList *list, const char *name) {
    int index = list->mods.count - 1;
    while (index >= 0 && !mod_names_match(list->mods.items[index].mod.manifest.name, name)) {
        index--;
    }
    return index;
}

int mod_list_find_installed(const ModList *list, const char *name) {
    for (int i = list->mods.count - 1; i >= 0; i--) {
        const ListedMod *listed = &list->mods.items[i];
        if (listed->origin == MOD_INSTALLED && mod_names_match(listed->mod.manifest.name, name)) {
            return i;
        }
    }
    return NONE;
}

/* A bundled mod gives way to an installed one of the same name. */
static void add_folder(ModList *list, const char *folder, ModOrigin origin) {
    NameList names;
    Error missing;
    folder_list(folder, NULL, &names, &missing);
    for (int i = 0; i < names.count; i++) {
        Path path = path_join(folder, names.items[i]);
        bool is_mod = folder_exists(path.text) || text_ends_with(path.text, ".zip");
        if (is_mod && (origin != MOD_BUNDLED ||
                       mod_list_find_installed(list, manifest_of(path.text).name) == NONE)) {
            add(list, path.text, origin);
        }
    }
    name_list_free(&names);
}

/* Moves the first mod of that name, or with null the first of all, to the end of another list. */
static ListedMod *transfer(ModList *from, ModList *to, const char *name) {
    for (int i = 0; i < from->mods.count; i++) {
        if (!name || mod_names_match(from->mods.items[i].mod.manifest.name, name)) {
            ARRAY_PUSH(&to->mods, from->mods.items[i]);
            for (from->mods.count--; i < from->mods.count; i++) {
                from->mods.items[i] = from->mods.items[i + 1];
            }
            return &to->mods.items[to->mods.count - 1];
        }
    }
    return NULL;
}

static void transfer_all(ModList *from, ModList *to) {
    while (from->mods.count > 0) {
        transfer(from, to, NULL);
    }
    mod_list_free(from);
}

/* `choices` are as in mods.json, and may be null. Mods that they do not name come after, and off.
 */
static void rebuild(ModList *list, const json_t *choices) {
    ModList given = {0};
    for (int i = 0; i < list->mods.count; i++) {
        if (list->mods.items[i].origin == MOD_GIVEN) {
            ARRAY_PUSH(&given.mods, list->mods.items[i]);
        } else {
            mod_close(&list->mods.items[i].mod);
        }
    }
    list->mods.count = 0;
    ModList found = {0};
    add_folder(&found, path_join(list->user_folder.text, MODS_FOLDER).text, MOD_INSTALLED);
    add_folder(&found, data_game_path(MODS_FOLDER).text, MOD_BUNDLED);
    for (size_t i = 0; i < json_array_size(choices); i++) {
        const json_t *choice = json_array_get(choices, i);
        ListedMod *listed =
            transfer(&found, list, json_string_value(json_object_get(choice, "name")));
        if (listed) {
            listed->is_on = json_is_true(json_object_get(choice, "on"));
        }
    }
    transfer_all(&found, list);
    transfer_all(&given, list);
}

static bool check_format(JsonNode root) {
    int format = json_int(json_key(root, "format"), 1, INT_MAX);
    return !json_ok(root) || format <= CHOICES_FORMAT ||
           json_fail(root, "this file is from a newer version of Tercet");
}

static bool check_choices(const json_t *json, Error *error) {
    JsonNode root = json_root(json, error);
    check_format(root);
    JsonNode choices = json_key(root, "mods");
    int count = json_count(choices, 0, CHOICES_MAX);
    for (int i = 0; i < count; i++) {
        json_text(json_key(json_item(choices, i), "name"));
        json_bool_or(json_key(json_item(choices, i), "on"), false);
    }
    return json_ok(root);
}

bool mod_list_load(ModList *list, const char *user_folder, Error *error) {
    list->user_folder = path_from(user_folder);
    Path path = path_join(user_folder, CHOICES_FILE);
    bool exists = file_exists(path.text);
    json_t *json = exists ? json_read_file(path.text, CHOICES_MIB_MAX, error) : NULL;
    bool is_read = json && (check_choices(json, error) || error_prefix_text(error, path.text));
    rebuild(list, is_read ? json_object_get(json, "mods") : NULL);
    json_decref(json);
    return is_read || !exists;
}

static json_t *choices_of(const ModList *list) {
    json_t *choices = json_array();
    for (int i = 0; i < list->mods.count; i++) {
        const ListedMod *listed = &list->mods.items[i];
        if (listed->origin != MOD_GIVEN) {
            json_array_append_new(choices, json_pack("{sssb}", "name", listed->mod.manifest.name,
                                                     "on", listed->is_on));
        }
    }
    return choices;
}

void mod_list_refresh(ModList *list) {
    json_t *choices = choices_of(list);
    rebuild(list, choices);
    json_decref(choices);
}

bool mod_list_save(const ModList *list, Error *error) {
    Path path = path_join(list->user_folder.text, CHOICES_FILE);
    json_t *old = json_read_file(path.text, CHOICES_MIB_MAX, error);
    bool is_newer = old && !check_format(json_root(old, error));
    json_decref(old);
    if (is_newer) {
        return error_prefix_text(error, path.text);
    }
    json_t *json = json_pack("{siso}", "format", CHOICES_FORMAT, "mods", choices_of(list));
    bool ok = json_write_file(path.text, json, JSON_INDENT(2),
                              &(WriteOptions){.keep_previous = true}, error);
    json_decref(json);
    return ok;
}

void mod_list_free(ModList *list) {
    for (int i = 0; i < list->mods.count; i++) {
        mod_close(&list->mods.items[i].mod);
    }
    free(list->mods.items);
    *list = (ModList){0};
}

static bool is_ready(const ListedMod *listed) {
    return listed->is_on && !listed->fault.text[0];
}

/* Every mod of --mod is used, since folders in different places may well share a name. */
bool mod_list_uses(const ModList *list, int index) {
    const ListedMod *listed = &list->mods.items[index];
    for (int i = index + 1; listed->origin != MOD_GIVEN && i < list->mods.count; i++) {
        const ListedMod *later = &list->mods.items[i];
        if (is_ready(later) &&
            mod_names_match(later->mod.manifest.name, listed->mod.manifest.name)) {
            return false;
        }
    }
    return is_ready(listed);
}

bool mod_list_lay(const ModList *list, Error *error) {
    bool ok = data_open(NULL, error);
    for (int i = 0; ok && i < list->mods.count; i++) {
        ok = !mod_list_uses(list, i) || data_add_mod(list->mods.items[i].mod.folder.text, error);
    }
    return ok;
}

bool mod_list_lay_given(const ModList *list, const char *except, Error *error) {
    bool ok = data_open(NULL, error);
    for (int i = 0; ok && i < list->mods.count; i++) {
        const char *folder = list->mods.items[i].mod.folder.text;
        if (list->mods.items[i].origin == MOD_GIVEN &&
            !text_equal(path_absolute(folder).text, path_absolute(except).text)) {
            ok = data_add_mod(folder, error);
        }
    }
    return ok;
}

bool mod_list_can_move(const ModList *list, int index, int step) {
    return in_range(index + step, 0, list->mods.count - 1) &&
           list->mods.items[index].origin != MOD_GIVEN &&
           list->mods.items[index + step].origin != MOD_GIVEN;
}

void mod_list_move(ModList *list, int index, int step) {
    ListedMod moved = list->mods.items[index];
    list->mods.items[index] = list->mods.items[index + step];
    list->mods.items[index + step] = moved;
}

static Path free_place(const char *parent, const char *name) {
    Path first = path_join(parent, path_stem_for(name).text);
    Path place = first;
    for (int number = 2; folder_exists(place.text) || file_exists(place.text); number++) {
        text_format(place.text, sizeof place.text, "%s-%d", first.text, number);
    }
    return place;
}

/* The installed folder gets another name, which must not become the mod's. */
static bool provide_manifest(const Mod *copy, Error *error) {
    Path path = path_join(copy->folder.text, MANIFEST_FILE);
    json_t *json = json_pack("{ss}", "name", copy->manifest.name);
    bool ok =
        file_exists(path.text) || json_write_file(path.text, json, JSON_INDENT(2), NULL, error);
    json_decref(json);
    return ok;
}

/* The old mod is set aside in the copy's temporary folder, from where it can be put back. */
static bool move_into_place(const Mod *copy, const char *parent, const char *old, Path *place,
                            Error *error) {
    Path aside = path_join(copy->temporary.text, "replaced");
    if (old && !folder_move(old, aside.text, error)) {
        return false;
    }
    *place = free_place(parent, copy->manifest.name);
    bool is_moved = folder_move(copy->folder.text, place->text, error);
    Error ignored;
    if (old && !is_moved) {
        folder_move(aside.text, old, &ignored);
    }
    return is_moved;
}

bool mod_list_install(ModList *list, const Mod *copy, Error *error) {
    Path parent = path_join(list->user_folder.text, MODS_FOLDER);
    int old = mod_list_find_installed(list, copy->manifest.name);
    const char *old_path = old == NONE ? NULL : list->mods.items[old].mod.source.text;
    Path place;
    if (!provide_manifest(copy, error) || !folder_make(parent.text, error) ||
        !move_into_place(copy, parent.text, old_path, &place, error)) {
        return false;
    }
    mod_list_refresh(list);
    for (int i = 0; i < list->mods.count; i++) {
        list->mods.items[i].is_on |= text_equal(list->mods.items[i].mod.source.text, place.text);
    }
    return true;
}

bool mod_list_remove(ModList *list, int index, Error *error) {
    bool is_removed = folder_remove(list->mods.items[index].mod.source.text, error);
    list->mods.items[index].is_on = false;
    mod_list_refresh(list);
    return is_removed;
}
