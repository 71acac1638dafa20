#include "content/saves/save_slots.h"

#include <string.h>

#include "content/json.h"
#include "content/saves/replay.h"

enum { SERIAL_MAX = 999999999 };

static Path slot_folder(const char *user_folder, SlotKind kind) {
    return path_join(user_folder, kind == SLOTS_OF_SAVES ? "saves" : "replays");
}

/* A folder that cannot be read counts as empty; writing to it will report why. */
static NameList names_in(const Path *folder) {
    NameList names = {0};
    Error ignored;
    folder_list(folder->text, ".json", &names, &ignored);
    return names;
}

static int compare_newest_first(const void *a, const void *b) {
    const char *first = *(char *const *)a;
    const char *second = *(char *const *)b;
    int64_t first_changed = file_changed_at(first);
    int64_t second_changed = file_changed_at(second);
    if (first_changed == second_changed) {
        return strcmp(second, first);
    }
    return first_changed > second_changed ? -1 : 1;
}

NameList save_slots_list(const char *user_folder, SlotKind kind) {
    Path folder = slot_folder(user_folder, kind);
    NameList paths = names_in(&folder);
    for (int i = 0; i < paths.count; i++) {
        char *name = paths.items[i];
        paths.items[i] = memory_copy_text(path_join(folder.text, name).text);
        free(name);
    }
    if (paths.count > 1) {
        qsort(paths.items, paths.count, sizeof *paths.items, compare_newest_first);
    }
    return paths;
}

bool save_slots_latest(const char *user_folder, Path *path, SaveLabel *label) {
    NameList paths = save_slots_list(user_folder, SLOTS_OF_SAVES);
    bool any = paths.count > 0;
    Error told_on_loading;
    *path = path_from(any ? paths.items[0] : "");
    if (!any || save_peek(path->text, label, &told_on_loading) != SAVE_SOUND) {
        *label = (SaveLabel){0};
    }
    name_list_free(&paths);
    return any;
}

static Path numbered(const Path *folder, const char *prefix, int number) {
    char name[64];
    text_format(name, sizeof name, "%s%04d.json", prefix, number);
    return path_join(folder->text, name);
}

/* The number in a name that `numbered` could have made; otherwise 0. */
static int number_of(const char *name, const char *prefix) {
    int number = 0;
    bool fits = strncmp(name, prefix, strlen(prefix)) == 0 &&
                text_to_int(path_stem(name).text + strlen(prefix), &number);
    if (!fits || number <= 0 || number >= SERIAL_MAX) {
        return 0;
    }
    return text_equal(name, path_name(numbered(&(Path){"."}, prefix, number).text)) ? number : 0;
}

Path save_slots_new(const char *user_folder) {
    Path folder = slot_folder(user_folder, SLOTS_OF_SAVES);
    int number = 1;
    while (number < SERIAL_MAX && file_exists(numbered(&folder, "slot-", number).text)) {
        number++;
    }
    return numbered(&folder, "slot-", number);
}

int save_slots_new_run(const char *user_folder) {
    bool is_saved[RUN_MAX + 1] = {false};
    NameList paths = save_slots_list(user_folder, SLOTS_OF_SAVES);
    for (int i = 0; i < paths.count; i++) {
        is_saved[save_peek_run(paths.items[i])] = true;
    }
    name_list_free(&paths);
    int run = 1;
    while (run < RUN_MAX &&
           (is_saved[run] || file_exists(save_slots_autosave(user_folder, run).text))) {
        run++;
    }
    return run;
}

Path save_slots_autosave(const char *user_folder, int run) {
    Path folder = slot_folder(user_folder, SLOTS_OF_SAVES);
    return run == RUN_SKIRMISH ? path_join(folder.text, "auto-skirmish.json")
                               : numbered(&folder, "auto-", run);
}

bool save_slots_is_autosave(const char *path) {
    return strncmp(path_name(path), "auto-", strlen("auto-")) == 0;
}

bool save_slots_remove(const char *path) {
    if (!file_remove(path)) {
        return false;
    }
    file_remove(file_previous_path(path).text);
    return true;
}

bool save_slots_add_replay(const char *user_folder, const Buffer *replay, Error *error) {
    static const char prefix[] = "replay-";
    Path folder = slot_folder(user_folder, SLOTS_OF_REPLAYS);
    NameList names = names_in(&folder);
    int newest = 1;
    for (int i = 0; i < names.count; i++) {
        newest = max_int(newest, number_of(names.items[i], prefix) + 1);
    }
    bool written =
        folder_make(folder.text, error) &&
        file_write(numbered(&folder, prefix, newest).text, replay->data, replay->size, NULL, error);
    for (int i = 0; written && i < names.count; i++) {
        int number = number_of(names.items[i], prefix);
        if (number > 0 && number <= newest - REPLAYS_KEPT) {
            file_remove(path_join(folder.text, names.items[i]).text);
        }
    }
    name_list_free(&names);
    return written;
}

static bool import_save(const char *user_folder, const char *path, Error *error) {
    SaveLabel label;
    json_t *save = save_peek(path, &label, error) == SAVE_SOUND
                       ? json_read_file(path, SAVE_MIB_MAX, error)
                       : NULL;
    if (!save) {
        return false;
    }
    if (!label.name[0]) { /* an autosave */
        json_object_set_new(json_object_get(save, "label"), "name", json_string(label.place));
    }
    /* With no campaign, jansson ignores this. */
    json_object_set_new(json_object_get(save, "campaign"), "run",
                        json_integer(save_slots_new_run(user_folder)));
    bool written =
        folder_make(slot_folder(user_folder, SLOTS_OF_SAVES).text, error) &&
        json_write_file(save_slots_new(user_folder).text, save, JSON_COMPACT, NULL, error);
    json_decref(save);
    return written;
}

static bool import_replay(const char *user_folder, const char *path, Error *error) {
    Buffer text = {0};
    bool written = replay_peek(path, &(ReplayLabel){0}, error) &&
                   file_read(path, SAVE_MIB_MAX, &text, error) &&
                   save_slots_add_replay(user_folder, &text, error);
    buffer_free(&text);
    return written;
}

bool save_slots_import(const char *user_folder, SlotKind kind, const char *path, Error *error) {
    return (kind == SLOTS_OF_SAVES ? import_save : import_replay)(user_folder, path, error);
}
