#include "panels/transfer.h"

#include <string.h>

#include "base/file.h"
#include "platform/host.h"

enum { DOWNLOAD_SIDE_MAX = 44, ENDING_SIZE = 16 };

bool transfer_has_ending(const char *path, const char *endings) {
    while (*endings) {
        int length = (int)strcspn(endings, ",");
        char ending[ENDING_SIZE];
        text_format(ending, sizeof ending, "%.*s", length, endings);
        if (text_ends_with(path, ending)) {
            return true;
        }
        endings += length + (endings[length] == ',');
    }
    return false;
}

const char *transfer_dropped(Ui *ui, const char *endings) {
    const char *path = ui_peek_dropped_file(ui);
    return path && transfer_has_ending(path, endings) ? ui_dropped_file(ui) : NULL;
}

void transfer_upload_button(Ui *ui, const char *id, Rect rect, const char *endings) {
    if (host_is_page() &&
        ui_button(ui, id, rect,
                  (Button){tr(ui, "Upload"), "arrow-up",
                           .tooltip = tr(ui, "Bring in a file from this device")})) {
        host_ask_for_upload(endings);
    }
}

void transfer_download_button(Ui *ui, const char *id, Rect *row, const char *path) {
    if (!host_is_page()) {
        return;
    }
    int side = min_int(row->height, DOWNLOAD_SIDE_MAX);
    if (ui_button(ui, id, rect_centred(cut_right(row, side, UI_GAP), side, side),
                  (Button){.icon = "arrow-down", .tooltip = tr(ui, "Download as a file")})) {
        host_download(path);
    }
}

static bool file_holds(const char *path, const Buffer *bytes) {
    Buffer held = file_read_part(path, 0, bytes->size + 1);
    bool is_same = held.size == bytes->size && memcmp(held.data, bytes->data, held.size) == 0;
    buffer_free(&held);
    return is_same;
}

bool transfer_copy(const char *path, const char *folder, Path *copy, Error *error) {
    Buffer bytes;
    if (!folder_make(folder, error) || !file_read(path, FILE_MIB_MAX, &bytes, error)) {
        return false;
    }
    Path stem = path_stem(path);
    const char *ending = path_name(path) + strlen(stem.text);
    *copy = path_join(folder, path_name(path));
    for (int number = 2; file_exists(copy->text) && !file_holds(copy->text, &bytes); number++) {
        text_format(copy->text, sizeof copy->text, "%s-%d%s", path_join(folder, stem.text).text,
                    number, ending);
    }
    bool copied =
        file_exists(copy->text) || file_write(copy->text, bytes.data, bytes.size, NULL, error);
    buffer_free(&bytes);
    return copied;
}
