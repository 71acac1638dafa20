#include "screens/editor/picture_import.h"

#include <string.h>

#include "base/data.h"
#include "platform/picture.h"

static const FilePicker picture_picker = {
    .id = "picture",
    .title = N_("Choose a picture"),
    .if_empty = N_("There are no pictures here. You can also drop one on the window."),
    .endings = {".png", ".svg", ".jpg", ".jpeg"},
};

void picture_dialog_open(Ui *ui, PictureDialog *dialog) {
    Path folder = dialog->picker.folder;
    file_picker_free(&dialog->picker);
    dialog->picker = picture_picker;
    dialog->is_open = true;
    file_picker_enter(ui, &dialog->picker, folder.text[0] ? folder : file_picker_usual_folder());
}

void picture_dialog_free(PictureDialog *dialog) {
    file_picker_free(&dialog->picker);
}

/* Null if it is no picture's. */
static const char *ending_of(const char *path) {
    for (int i = 0; i < FILE_ENDINGS_MAX && picture_picker.endings[i]; i++) {
        if (text_ends_with(path, picture_picker.endings[i])) {
            return picture_picker.endings[i];
        }
    }
    return NULL;
}

static bool check_picture(const char *path, DrawingUse use, Error *error) {
    if (!ending_of(path)) {
        return error_set(error, "{path}: a picture must be a PNG, an SVG or a JPEG",
                         TEXT_ARG("path", path));
    }
    drawing_free(drawing_read(path, use, false, error));
    return !error->text[0];
}

bool picture_dialog_show(App *app, PictureDialog *dialog, DrawingUse use, Path *chosen) {
    Ui *ui = app->ui;
    const char *dropped = ui_dropped_file(ui);
    PickResult result =
        dialog->is_open ? file_picker_show(ui, &dialog->picker, chosen) : PICK_UNDECIDED;
    dialog->is_open &= result != PICK_CANCELLED;
    if (dropped) {
        *chosen = path_from(dropped);
    } else if (result != PICK_CHOSEN) {
        return false;
    }
    if (check_picture(chosen->text, use, &dialog->picker.error)) {
        dialog->is_open = false;
        return true;
    }
    if (!dialog->is_open) {
        app_show_error(app, tr(ui, "The picture cannot be used"),
                       tr_error(ui, &dialog->picker.error));
    }
    return false;
}

Path picture_on_search_path(const char *folder, const char *name) {
    NameList folders = data_find_all(folder);
    Path found = {""};
    for (int i = folders.count - 1; i >= 0 && !found.text[0]; i--) {
        found = picture_in_folder(folders.items[i], name);
    }
    name_list_free(&folders);
    return found;
}

Path picture_new_name(const char *folder, const char *stem) {
    Path name;
    int number = 0;
    do {
        text_format(name.text, sizeof name.text, "%s-%d", path_stem_for(stem).text, ++number);
    } while (picture_on_search_path(folder, name.text).text[0]);
    return name;
}

bool picture_import(TabContext *context, const char *source, const char *folder, const char *name,
                    Path *written, Error *error) {
    Path own = path_join(context->project->folder.text, folder);
    const char *ending = strrchr(path_name(source), '.');
    Path target = path_join(own.text, ui_format(context->ui, "%s%s", name, ending ? ending : ""));
    Buffer bytes = {0};
    bool ok = file_read(source, FILE_MIB_MAX, &bytes, error) && folder_make(own.text, error) &&
              file_write(target.text, bytes.data, bytes.size, NULL, error);
    buffer_free(&bytes);
    art_forget_drawings(context->app->art);
    canvas_forget_all(ui_canvas(context->ui));
    if (written) {
        *written = target;
    }
    return ok;
}
