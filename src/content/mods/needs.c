#include "content/mods/needs.h"

static bool includes(const Needs *needs, const char *name) {
    for (int i = 0; i < needs->count; i++) {
        if (mod_names_match(needs->mods[i].name, name)) {
            return true;
        }
    }
    return false;
}

void needs_add(Needs *needs, const char *name, const char *version) {
    if (name[0] && needs->count < MODS_MAX && !includes(needs, name)) {
        NeededMod *mod = &needs->mods[needs->count++];
        text_copy(mod->name, sizeof mod->name, name);
        text_copy(mod->version, sizeof mod->version, version);
    }
}

static bool holds_campaign(const char *folder, const char *campaign) {
    Path path;
    text_format(path.text, sizeof path.text, "%s/campaigns/%s.json", folder, campaign);
    return file_exists(path.text);
}

Needs needs_of_game(const char *campaign) {
    Needs needs = {0};
    NameList folders = data_mods();
    for (int i = 0; i < folders.count; i++) {
        const char *folder = folders.items[i];
        if (folder_exists(path_join(folder, "rules").text) ||
            (campaign && holds_campaign(folder, campaign))) {
            Manifest manifest = manifest_of(folder);
            needs_add(&needs, manifest.name, manifest.version);
        }
    }
    name_list_free(&folders);
    return needs;
}

Needs needs_unmet(const Needs *needs) {
    if (needs->count == 0) {
        return *needs;
    }
    Needs present = {0};
    NameList folders = data_mods();
    for (int i = 0; i < folders.count; i++) {
        needs_add(&present, manifest_of(folders.items[i]).name, "");
    }
    name_list_free(&folders);
    Needs unmet = {0};
    for (int i = 0; i < needs->count; i++) {
        if (!includes(&present, needs->mods[i].name)) {
            unmet.mods[unmet.count++] = needs->mods[i];
        }
    }
    return unmet;
}

void needs_write(const Needs *needs, json_t *root) {
    if (needs->count == 0) {
        return;
    }
    json_t *list = json_array();
    for (int i = 0; i < needs->count; i++) {
        const NeededMod *mod = &needs->mods[i];
        json_array_append_new(list,
                              json_pack("{ssss}", "name", mod->name, "version", mod->version));
    }
    json_object_set_new(root, "mods", list);
}

/* The list is only advice, so a fault in it does not keep the file from opening. */
Needs needs_read(const json_t *root) {
    Needs needs = {0};
    const json_t *list = json_object_get(root, "mods");
    for (size_t i = 0; i < json_array_size(list) && i < MODS_MAX; i++) {
        const char *name = json_string_value(json_object_get(json_array_get(list, i), "name"));
        const char *version =
            json_string_value(json_object_get(json_array_get(list, i), "version"));
        needs_add(&needs, name ? name : "", version ? version : "");
    }
    return needs;
}

NamesText needs_describe(const Needs *needs) {
    char texts[MODS_MAX][MOD_NAME_SIZE + MOD_VERSION_SIZE];
    const char *names[MODS_MAX] = {0};
    for (int i = 0; i < needs->count; i++) {
        const NeededMod *mod = &needs->mods[i];
        text_format(texts[i], sizeof texts[i], "%s%s%s", mod->name, mod->version[0] ? " " : "",
                    mod->version);
        names[i] = texts[i];
    }
    return text_of_names(names, needs->count);
}

bool needs_explain(const Needs *needs, Error *error) {
    Needs unmet = needs_unmet(needs);
    return unmet.count > 0 && error_suffix(error, "(it needs mods that are not on: {names})",
                                           TEXT_ARG("names", needs_describe(&unmet).text));
}
