#include "screens/editor/picture_import.h"

#include <string.h>

#include "base/data.h"
#include "base/hash.h"
#include "editor/project_disk.h"
#include "editor/spare_pictures.h"
#include "panels/transfer.h"
#include "platform/picture.h"

#define PICTURE_ENDINGS ".png,.svg,.jpg,.jpeg"

static void show_thumbnail(Ui *ui, FilePicker *picker, Rect room) {
    Path file = path_join(picker->folder.text, picker->name.text);
    if (transfer_has_ending(file.text, PICTURE_ENDINGS) && file_exists(file.text)) {
        Rect square = cut_top(&room, min_int(room.width, room.height), 0);
        ui_well(ui, square);
        ui_picture(ui, rect_inset(square, UI_GAP, UI_GAP), file.text);
    }
}

void picture_ask(TabContext *context, const char *id, DrawingUse use) {
    PictureImport *import = context->pictures;
    Path folder = import->picker.folder;
    file_picker_free(&import->picker);
    import->picker = (FilePicker){
        .id = "picture",
        .title = N_("Choose a picture"),
        .if_empty = N_("There are no pictures here. You can also drop one on the window."),
        .endings = {".png", ".svg", ".jpg", ".jpeg"},
        .extras = show_thumbnail,
    };
    import->is_open = true;
    import->asker = hash_text(0, id);
    import->use = use;
    import->answer = (Path){""};
    file_picker_enter(context->ui, &import->picker,
                      folder.text[0] ? folder : file_picker_usual_folder());
}

static bool check_picture(const char *path, DrawingUse use, Error *error) {
    if (!transfer_has_ending(path, PICTURE_ENDINGS)) {
        return error_set(error, "{path}: a picture must be a PNG, an SVG or a JPEG",
                         TEXT_ARG("path", path));
    }
    drawing_free(drawing_read(path, use, false, error));
    return !error->text[0];
}

void picture_import_show(TabContext *context) {
    PictureImport *import = context->pictures;
    Ui *ui = context->ui;
    if (!import->is_open) {
        if (transfer_dropped(ui, PICTURE_ENDINGS)) {
            ui_toast(
                ui,
                tr(ui, "First choose what the picture is for: a fighter or a boss in Rules, or the "
                       "folder button beside a backdrop or a portrait."));
        }
        return;
    }
    Path file;
    PickResult result = file_picker_show(ui, &import->picker, &file);
    bool is_taken =
        result == PICK_CHOSEN && check_picture(file.text, import->use, &import->picker.error);
    import->is_open = !is_taken && result != PICK_CANCELLED;
    if (is_taken) {
        import->answer = file;
    }
}

bool picture_answer(TabContext *context, const char *id, Path *file) {
    PictureImport *import = context->pictures;
    if (!import->answer.text[0] || import->asker != hash_text(0, id)) {
        return false;
    }
    *file = import->answer;
    import->answer = (Path){""};
    return true;
}

static bool show_failure(App *app, const Error *error) {
    app_show_error(app, tr(app->ui, "The picture cannot be used"), tr_error(app->ui, error));
    return false;
}

bool picture_dropped(TabContext *context, DrawingUse use, Path *file) {
    const char *dropped = context->pictures->is_open ? NULL : ui_dropped_file(context->ui);
    if (!dropped) {
        return false;
    }
    *file = path_from(dropped);
    Error error;
    return check_picture(file->text, use, &error) || show_failure(context->app, &error);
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

bool picture_import(TabContext *context, const char *file, const char *folder, const char *name) {
    Path own = path_join(context->project->folder.text, folder);
    const char *ending = strrchr(path_name(file), '.');
    Path target = path_join(own.text, ui_format(context->ui, "%s%s", name, ending ? ending : ""));
    Buffer bytes = {0};
    Error error;
    bool ok = file_read(file, FILE_MIB_MAX, &bytes, &error) && folder_make(own.text, &error) &&
              file_write(target.text, bytes.data, bytes.size, NULL, &error);
    buffer_free(&bytes);
    if (!ok) {
        return show_failure(context->app, &error);
    }
    ARRAY_PUSH(&context->pictures->written,
               memory_copy_text(path_join(folder, path_name(target.text)).text));
    art_forget_drawings(context->app->art);
    canvas_forget_all(ui_canvas(context->ui));
    ui_animate(context->ui);
    return true;
}

static void remove_spare(const Project *project, NameList *pictures) {
    NameList spare = spare_pictures_take(project, pictures);
    for (int i = 0; i < spare.count; i++) {
        file_remove(path_join(project->folder.text, spare.items[i]).text);
    }
    name_list_free(&spare);
}

/* An unsaved project's files, and its copy for recovery, may name other pictures than it does. */
void picture_import_close(TabContext *context) {
    PictureImport *import = context->pictures;
    if (!project_is_unsaved(context->project)) {
        remove_spare(context->project, &import->written);
    }
    name_list_free(&import->written);
    file_picker_free(&import->picker);
}
