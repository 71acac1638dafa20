/* Finding campaigns, and the maps and pictures that they name. */
#include "content/saves/campaign_read.h"

#include "base/data.h"
#include "campaign/muster.h"

static void add_or_replace(NameList *paths, const char *path) {
    for (int i = 0; i < paths->count; i++) {
        if (text_equal(path_name(paths->items[i]), path_name(path))) {
            free(paths->items[i]);
            paths->items[i] = memory_copy_text(path);
            return;
        }
    }
    ARRAY_PUSH(paths, memory_copy_text(path));
}

NameList campaign_list(const char *user_folder) {
    NameList folders = data_find_all("campaigns");
    ARRAY_PUSH(&folders, memory_copy_text(path_join(user_folder, "campaigns").text));
    NameList paths = {0};
    for (int i = 0; i < folders.count; i++) {
        NameList names = {0};
        Error no_folder;
        folder_list(folders.items[i], ".json", &names, &no_folder);
        for (int j = 0; j < names.count; j++) {
            add_or_replace(&paths, path_join(folders.items[i], names.items[j]).text);
        }
        name_list_free(&names);
    }
    name_list_free(&folders);
    return paths;
}

Path campaign_file(const Campaign *campaign, const char *relative) {
    Path own = path_join(campaign->folder, relative);
    Path games = data_game_path(relative);
    /* Absolute, or a picture would be looked for on the search path. */
    return path_absolute(!file_exists(own.text) && file_exists(games.text) ? games.text : own.text);
}

NameList campaign_pictures(const Campaign *campaign, const char *folder) {
    NameList folders = data_find_all(folder);
    ARRAY_PUSH(&folders, memory_copy_text(path_join(campaign->folder, folder).text));
    NameList names = {0};
    for (int i = folders.count - 1; i >= 0; i--) {
        NameList files = {0};
        Error no_folder;
        folder_list(folders.items[i], NULL, &files, &no_folder);
        for (int j = 0; j < files.count; j++) {
            Path name = path_stem(files.items[j]);
            if (file_exists(path_join(folders.items[i], files.items[j]).text) &&
                name_list_find(&names, name.text) == NONE) {
                ARRAY_PUSH(&names, memory_copy_text(name.text));
            }
        }
        name_list_free(&files);
    }
    name_list_free(&folders);
    return names;
}

Path campaign_map_path(const Campaign *campaign, int chapter) {
    const char *map = campaign->chapters[chapter].map;
    Path usual = campaign_file(campaign, path_join("maps/campaign", map).text);
    Path skirmish = campaign_file(campaign, path_join("maps/skirmish", map).text);
    return !file_exists(usual.text) && file_exists(skirmish.text) ? skirmish : usual;
}

int campaign_squad_count(const Campaign *campaign, int chapter, const Scenario *scenario) {
    int count = muster_squad_count(scenario, &campaign->chapters[chapter]);
    bool is_own = path_is_inside(path_absolute(campaign->folder).text,
                                 campaign_map_path(campaign, chapter).text);
    return is_own ? count : min_int(count, muster_places(scenario));
}
