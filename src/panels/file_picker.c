#include "panels/file_picker.h"

#include <string.h>

#include "panels/transfer.h"
#include "platform/host.h"
#include "platform/system.h"

enum {
    WIDTH = 820,
    HEIGHT = 560,
    PLACES_WIDTH = 176,
    GAP = 6,
    ROW_HEIGHT = 30,
    ROW_GAP = 2,
    ACTION_WIDTH = 120,
};

static const char *id_of(Ui *ui, const FilePicker *picker, const char *part) {
    return ui_format(ui, "%s.%s", picker->id, part);
}

static Path downloads_folder(void) {
    return path_join(system_home_folder().text, "Downloads");
}

Path file_picker_usual_folder(void) {
    return folder_exists(downloads_folder().text) ? downloads_folder() : system_home_folder();
}

void file_picker_free(FilePicker *picker) {
    name_list_free(&picker->folders);
    name_list_free(&picker->files);
}

static bool has_ending(const FilePicker *picker, const char *name) {
    for (int i = 0; i < FILE_ENDINGS_MAX && picker->endings[i]; i++) {
        if (text_ends_with(name, picker->endings[i])) {
            return true;
        }
    }
    return false;
}

void file_picker_enter(Ui *ui, FilePicker *picker, Path folder) {
    file_picker_free(picker);
    if (!picker->folder.text[0]) {
        picker->first_name = picker->name;
    }
    picker->folder = path_absolute(folder.text);
    picker->shows_recent = false;
    picker->error = (Error){0};
    NameList names = {0};
    folder_list(picker->folder.text, NULL, &names, &picker->error);
    for (int i = 0; i < names.count; i++) {
        if (folder_exists(path_join(picker->folder.text, names.items[i]).text)) {
            ARRAY_PUSH(&picker->folders, memory_copy_text(names.items[i]));
        } else if (has_ending(picker, names.items[i])) {
            ARRAY_PUSH(&picker->files, memory_copy_text(names.items[i]));
        }
    }
    name_list_free(&names);
    ui_scroll_to(ui, id_of(ui, picker, "list"), 0);
}

/* Enters the folder that is named, or returns true with the file's path. */
static bool accept(Ui *ui, FilePicker *picker, Path *chosen) {
    Path typed = picker->name;
    const char *name = text_trim(typed.text);
    Path path = path_absolute(path_join(picker->folder.text, name).text);
    if (*name && folder_exists(path.text)) {
        picker->name = picker->first_name;
        file_picker_enter(ui, picker, path);
    } else if (*name) {
        text_format(chosen->text, sizeof chosen->text, "%s%s", path.text,
                    picker->saves && !has_ending(picker, path.text) ? picker->endings[0] : "");
        return true;
    }
    return false;
}

static void place_button(Ui *ui, FilePicker *picker, Rect *room, const FilePlace *place) {
    Button button = {.label = tr(ui, place->label),
                     .icon = place->icon,
                     .tooltip = place->tooltip ? tr(ui, place->tooltip) : NULL,
                     .selected = !picker->shows_recent &&
                                 text_equal(picker->folder.text, place->folder.text)};
    if (ui_button(ui, id_of(ui, picker, place->id), cut_top(room, UI_ROW, GAP), button)) {
        file_picker_enter(ui, picker, place->folder);
    }
}

static const char *ending_list(Ui *ui, const FilePicker *picker) {
    const char *list = picker->endings[0];
    for (int i = 1; i < FILE_ENDINGS_MAX && picker->endings[i]; i++) {
        list = ui_format(ui, "%s,%s", list, picker->endings[i]);
    }
    return list;
}

static bool take_dropped(Ui *ui, FilePicker *picker, Path *chosen) {
    const char *path = picker->saves ? NULL : transfer_dropped(ui, ending_list(ui, picker));
    if (path && picker->keeps_uploads && host_is_page()) {
        return transfer_copy(path, picker->places[0].folder.text, chosen, &picker->error);
    }
    if (path) {
        *chosen = path_absolute(path);
    }
    return path;
}

static void places(Ui *ui, FilePicker *picker, Rect room) {
    for (int i = 0; i < FILE_PLACES_MAX && picker->places[i].id; i++) {
        place_button(ui, picker, &room, &picker->places[i]);
    }
    if (picker->recent) {
        picker->shows_recent |=
            ui_button(ui, id_of(ui, picker, "recent"), cut_top(&room, UI_ROW, GAP),
                      (Button){tr(ui, "Recent"), "clock", .selected = picker->shows_recent});
    }
    FilePlace downloads = {"downloads", N_("Downloads"), "arrow-down", NULL, downloads_folder()};
    if (folder_exists(downloads.folder.text)) {
        place_button(ui, picker, &room, &downloads);
    }
    place_button(ui, picker, &room,
                 &(FilePlace){"home", N_("Home folder"), "folder", NULL, system_home_folder()});
    if (host_is_page() && !picker->saves) {
        transfer_upload_button(ui, id_of(ui, picker, "upload"), cut_bottom(&room, UI_ROW, GAP),
                               ending_list(ui, picker));
    }
    if (picker->extras) {
        picker->extras(ui, picker, room);
    }
}

/* One click enters a folder or names a file, and a double click on a file returns true. */
static bool listing(Ui *ui, FilePicker *picker, Rect rect) {
    const NameList *files = picker->shows_recent ? picker->recent : &picker->files;
    int folders = picker->shows_recent ? 0 : picker->folders.count;
    int count = folders + files->count;
    ui_well(ui, rect);
    if (count == 0) {
        ui_label(ui, rect, tr(ui, picker->if_empty), style_centred(STYLE_NOTE));
    }
    Rect rows = ui_scroll_begin(ui, id_of(ui, picker, "list"), rect_inset(rect, 4, 4),
                                count * (ROW_HEIGHT + ROW_GAP));
    const char *entered = NULL;
    bool accepted = false;
    for (int i = 0; i < count; i++) {
        Rect row = cut_top(&rows, ROW_HEIGHT, ROW_GAP);
        const char *name = i < folders ? picker->folders.items[i] : files->items[i - folders];
        if (!ui_is_visible(ui, rect_inset(row, 0, -2 * ROW_HEIGHT))) {
            continue;
        }
        if (i >= folders) {
            transfer_download_button(ui, ui_format(ui, "%s.download.%d", picker->id, i), &row,
                                     path_join(picker->folder.text, name).text);
        }
        Touch touch = ui_card(ui, ui_format(ui, "%s.row.%d", picker->id, i), row,
                              text_equal(name, picker->name.text));
        row = rect_inset(row, GAP, 4);
        ui_icon(ui, cut_left(&row, row.height, UI_GAP), i < folders ? "folder" : "file");
        cut_left(&row, ui_label_cut(ui, row, path_name(name), STYLE_LABEL), UI_PADDING);
        if (picker->shows_recent && row.width > 0) {
            ui_label_cut(ui, row, path_folder(name).text, STYLE_CAPTION);
        }
        if (touch.clicked && i < folders) {
            entered = name;
        } else if (touch.clicked || touch.double_clicked) {
            accepted = touch.double_clicked && text_equal(name, picker->name.text);
            picker->name = i < folders ? picker->name : path_from(name);
        }
    }
    ui_scroll_end(ui);
    if (entered) {
        file_picker_enter(ui, picker, path_join(picker->folder.text, entered));
    }
    return accepted;
}

static void folder_row(Ui *ui, FilePicker *picker, Rect row) {
    /* A page stores nothing outside the home folder. */
    bool is_top = host_is_page() && text_equal(picker->folder.text, system_home_folder().text);
    if (ui_button(ui, id_of(ui, picker, "up"), cut_left(&row, UI_ROW + GAP, UI_GAP),
                  (Button){.icon = "arrow-up",
                           .tooltip = tr(ui, "The folder above"),
                           .disabled = picker->shows_recent || is_top})) {
        file_picker_enter(ui, picker, path_join(picker->folder.text, ".."));
    }
    /* A path that is too long loses its start, since the end matters more. */
    const char *shown = picker->shows_recent ? tr(ui, "Recent") : picker->folder.text;
    const char *tail = picker->folder.text;
    while (ui_text_width(ui, shown, STYLE_LABEL) > row.width && *tail &&
           (tail = strchr(tail + 1, '/'))) {
        shown = ui_format(ui, "…%s", tail);
    }
    ui_label_cut(ui, row, shown, style_coloured(STYLE_LABEL, COLOUR_MUTED));
}

static PickResult name_row(Ui *ui, FilePicker *picker, Rect row) {
    Rect cancel = cut_right(&row, ACTION_WIDTH, UI_GAP);
    Rect action = cut_right(&row, ACTION_WIDTH, UI_GAP);
    ui_default_focus(ui, id_of(ui, picker, "name"));
    FieldResult name = ui_text_field(ui, id_of(ui, picker, "name"), row,
                                     (TextField){picker->name.text, sizeof picker->name.text,
                                                 tr(ui, "A file's name, or a whole path"), false});
    bool pressed = ui_button(ui, id_of(ui, picker, "ok"), action,
                             (Button){picker->saves ? tr(ui, "Save") : tr(ui, "Open"),
                                      .disabled = !*picker->name.text, .gold = true});
    if (ui_button(ui, id_of(ui, picker, "cancel"), cancel,
                  (Button){tr(ui, "Cancel"), .back = true})) {
        return PICK_CANCELLED;
    }
    return pressed || name.entered ? PICK_CHOSEN : PICK_UNDECIDED;
}

PickResult file_picker_show(Ui *ui, FilePicker *picker, Path *chosen) {
    Rect room = ui_dialog_begin(ui, picker->id, WIDTH, HEIGHT, tr(ui, picker->title));
    Rect bottom = cut_bottom(&room, UI_ROW, UI_GAP);
    if (*picker->error.text) {
        const char *error = tr_error(ui, &picker->error);
        int height = ui_prose_height(ui, room.width, error, STYLE_NOTE);
        ui_prose(ui, cut_bottom(&room, height, UI_GAP), error,
                 style_coloured(STYLE_NOTE, COLOUR_BAD));
    }
    places(ui, picker, cut_left(&room, PLACES_WIDTH, UI_PADDING));
    folder_row(ui, picker, cut_top(&room, UI_ROW, GAP));
    bool double_clicked = listing(ui, picker, room);
    PickResult result = name_row(ui, picker, bottom);
    ui_dialog_end(ui);
    if (double_clicked || result == PICK_CHOSEN) {
        return accept(ui, picker, chosen) ? PICK_CHOSEN : PICK_UNDECIDED;
    }
    return take_dropped(ui, picker, chosen) ? PICK_CHOSEN : result;
}
