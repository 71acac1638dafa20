#include "editor/recovery.h"

#include "base/clock.h"
#include "base/file_lock.h"

#define RECOVERY_FOLDER "editor/recovery"

/* The copy itself cannot hold the lock, since each write replaces it. */
static Path lock_path(const char *copy) {
    Path lock;
    text_format(lock.text, sizeof lock.text, "%s.lock", copy);
    return lock;
}

Recovery recovery_make(const char *user_folder, const char *ending) {
    Recovery recovery = {.version = NONE, .lock = NONE};
    long long now = clock_date_nanoseconds();
    text_format(recovery.path.text, sizeof recovery.path.text, "%s/%012lld-%09lld%s",
                path_join(user_folder, RECOVERY_FOLDER).text, now / 1000000000, now % 1000000000,
                ending);
    return recovery;
}

bool recovery_is_behind(const Recovery *recovery, int version) {
    return recovery->version != version || (version != NONE && !file_exists(recovery->path.text));
}

bool recovery_write(Recovery *recovery, const Buffer *text, int version, Error *error) {
    if (!folder_make(path_folder(recovery->path.text).text, error)) {
        return false;
    }
    if (recovery->lock == NONE) {
        recovery->lock = file_lock(lock_path(recovery->path.text).text);
    }
    if (!file_write(recovery->path.text, text->data, text->size, NULL, error)) {
        return false;
    }
    recovery->version = version;
    return true;
}

void recovery_unlock(Recovery *recovery) {
    file_unlock(recovery->lock);
    recovery->lock = NONE;
    file_remove(lock_path(recovery->path.text).text);
}

void recovery_drop(Recovery *recovery) {
    file_remove(recovery->path.text);
    recovery_unlock(recovery);
    recovery->version = NONE;
}

NameList recovery_list(const char *user_folder, const char *ending) {
    Path folder = path_join(user_folder, RECOVERY_FOLDER);
    NameList names = {0};
    Error ignored; /* there is no folder until the first edit */
    folder_list(folder.text, ending, &names, &ignored);
    NameList copies = {0};
    for (int i = names.count - 1; i >= 0; i--) {
        Path copy = path_join(folder.text, names.items[i]);
        if (!file_is_locked(lock_path(copy.text).text)) {
            ARRAY_PUSH(&copies, memory_copy_text(copy.text));
        }
    }
    name_list_free(&names);
    return copies;
}

bool recovery_find(const char *user_folder, const char *ending, Path *out) {
    NameList copies = recovery_list(user_folder, ending);
    bool found = copies.count > 0;
    *out = path_from(found ? copies.items[0] : "");
    name_list_free(&copies);
    return found;
}

void recovery_discard(const char *copy) {
    file_remove(copy);
    file_remove(lock_path(copy).text);
}
