#include "base/data.h"

#include <physfs.h>
#include <string.h>

static bool library_error(Error *error, const char *path) {
    return error_set(error, "{path}: {cause}", TEXT_ARG("path", path),
                     TEXT_ARG("cause", PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode())));
}

static Path game_folder(void) {
    const char *chosen = getenv("TERCET_DATA");
    if (chosen && chosen[0]) {
        return path_from(chosen);
    }
    Path beside = path_join(PHYSFS_getBaseDir(), "assets");
    Path installed = path_join(PHYSFS_getBaseDir(), "../share/tercet");
    return folder_exists(beside.text) ? beside : path_absolute(installed.text);
}

bool data_open(const char *mod, Error *error) {
    if (PHYSFS_isInit()) {
        PHYSFS_deinit();
    }
    if (!PHYSFS_init(NULL)) {
        return library_error(error, "PhysicsFS");
    }
    PHYSFS_permitSymbolicLinks(true);
    /* Missing assets are reported when they are read, since --rules can do without them. */
    PHYSFS_mount(game_folder().text, NULL, false);
    return !mod || data_add_mod(mod, error);
}

bool data_add_mod(const char *folder, Error *error) {
    if (!folder_exists(folder)) {
        return error_set(error, "{path}: there is no such mod folder", TEXT_ARG("path", folder));
    }
    PHYSFS_unmount(folder);
    NameList mods = data_mods();
    bool has_room = mods.count < MODS_MAX;
    name_list_free(&mods);
    if (!has_room) {
        return error_set(error, "{path}: no more than {most} mods can be on at once",
                         TEXT_ARG("path", folder), INT_ARG("most", MODS_MAX));
    }
    return PHYSFS_mount(folder, NULL, false) || library_error(error, folder);
}

Path data_game_path(const char *name) {
    return path_join(game_folder().text, name);
}

Path data_find(const char *name) {
    /* PhysicsFS refuses a name with a colon, which a mod's ids may have: try the top layer. */
    const char *layer = PHYSFS_getRealDir(strchr(name, ':') ? "" : name);
    return layer ? path_join(layer, name) : data_game_path(name);
}

static NameList find_in_layers(const char *name, bool with_game) {
    Path game = game_folder();
    char **layers = PHYSFS_getSearchPath();
    int count = 0;
    while (layers && layers[count]) {
        count++;
    }
    NameList paths = {0};
    for (int i = count - 1; i >= 0; i--) {
        Path path = path_join(layers[i], name);
        if ((with_game || !text_equal(layers[i], game.text)) &&
            (file_exists(path.text) || folder_exists(path.text))) {
            ARRAY_PUSH(&paths, memory_copy_text(path.text));
        }
    }
    PHYSFS_freeList(layers);
    return paths;
}

NameList data_find_all(const char *name) {
    return find_in_layers(name, true);
}

NameList data_find_in_mods(const char *name) {
    return find_in_layers(name, false);
}

NameList data_mods(void) {
    return find_in_layers("", false);
}
