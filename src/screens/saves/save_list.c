/* The list of saves, to load one or to write one. */
#include "content/saves/save_slots.h"
#include "panels/list_dialog.h"
#include "panels/saving.h"
#include "panels/transfer.h"
#include "screens/saves/save_picture.h"
#include "screens/saves/saves.h"

enum { DIALOG_WIDTH = 860, ROW = 92, FIELD_HEIGHT = 44, TRASH_SIZE = 44 };

typedef struct Slot {
    Path path;
    bool is_read; /* the fields below are filled once the row scrolls into view */
    SaveState state;
    SaveLabel label;
    int64_t changed_at;
    SavePicture picture;
} Slot;

typedef enum Confirmation { CONFIRM_NOTHING, CONFIRM_OVERWRITE, CONFIRM_DELETE } Confirmation;

typedef struct SaveList {
    bool is_saving;
    bool name_was_focused; /* it gets the focus once, so that the player can type at once */
    SaveDraft draft;
    char name[SAVE_NAME_SIZE];
    ARRAY(Slot) slots;
    Confirmation confirming;
    int confirmed_slot;
} SaveList;

static void forget_slots(SaveList *list) {
    for (int i = 0; i < list->slots.count; i++) {
        save_picture_free(&list->slots.items[i].picture);
    }
    list->slots.count = 0;
}

static void find_slots(const App *app, SaveList *list) {
    forget_slots(list);
    NameList paths = save_slots_list(app->user_folder.text, SLOTS_OF_SAVES);
    for (int i = 0; i < paths.count; i++) {
        if (!list->is_saving || !save_slots_is_autosave(paths.items[i])) {
            ARRAY_PUSH(&list->slots, (Slot){.path = path_from(paths.items[i])});
        }
    }
    name_list_free(&paths);
}

static void read_slot(App *app, Slot *slot) {
    Error ignored;
    slot->is_read = true;
    slot->state = save_peek(slot->path.text, &slot->label, &ignored);
    slot->changed_at = file_changed_at(slot->path.text);
    slot->picture = save_picture_make(app, slot->path.text);
}

static const char *slot_name(Ui *ui, const Slot *slot) {
    if (save_slots_is_autosave(slot->path.text)) {
        return tr(ui, "Autosave");
    }
    return slot->state == SAVE_SOUND ? slot->label.name : path_name(slot->path.text);
}

static const char *duration_text(Ui *ui, int seconds) {
    return ui_format(ui, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

static void draw_details(Ui *ui, Rect room, const Slot *slot) {
    const SaveLabel *label = &slot->label;
    if (slot->state != SAVE_SOUND) {
        ui_label(ui, cut_top(&room, 22, 0),
                 slot->state == SAVE_NEWER ? tr(ui, "From a newer version of Tercet")
                                           : tr(ui, "Damaged"),
                 style_coloured(STYLE_PROSE, COLOUR_BAD));
        return;
    }
    const char *place = save_place_text(ui, label);
    if (!text_equal(place, slot_name(ui, slot))) {
        ui_label_cut(ui, cut_top(&room, 22, 2), place, STYLE_PROSE);
    }
    const char *moment = label->round > 0
                             ? tr(ui, "Round {round}", ARGS(INT_ARG("round", label->round)))
                             : tr(ui, "Between battles");
    ui_icon(ui, cut_left(&room, 18, 4), label->round > 0 ? "swords" : "flag");
    ui_label(ui, cut_left(&room, 130, UI_GAP), moment, STYLE_NOTE);
    ui_label(ui, cut_left(&room, 90, UI_GAP), tr(ui, difficulty_names[label->difficulty]),
             STYLE_NOTE);
    ui_label(ui, room,
             tr(ui, "Played {time}", ARGS(TEXT_ARG("time", duration_text(ui, label->seconds)))),
             STYLE_NOTE);
}

static void draw_slot(App *app, Rect room, const Slot *slot) {
    Ui *ui = app->ui;
    Rect picture =
        cut_left(&room, room.height * SAVE_PICTURE_WIDTH / SAVE_PICTURE_HEIGHT, UI_PADDING);
    save_picture_draw(app, picture, &slot->picture);
    Rect heading = cut_top(&room, 28, 2);
    ui_label(ui, cut_right(&heading, 130, UI_GAP), list_dialog_date(ui, slot->changed_at),
             style_aligned(STYLE_CAPTION, ALIGN_RIGHT));
    ui_label_cut(ui, heading, slot_name(ui, slot),
                 style_coloured(STYLE_HEADING, save_slots_is_autosave(slot->path.text)
                                                   ? COLOUR_BLUE_LIGHT
                                                   : COLOUR_GOLD));
    draw_details(ui, room, slot);
}

static void slot_row(App *app, SaveList *list, Rect rect, int index) {
    Ui *ui = app->ui;
    Slot *slot = &list->slots.items[index];
    Rect trash = rect_centred(cut_right(&rect, TRASH_SIZE, UI_GAP), TRASH_SIZE, TRASH_SIZE);
    transfer_download_button(ui, ui_format(ui, "saves.download.%d", index), &rect, slot->path.text);
    bool chosen = ui_card(ui, ui_format(ui, "saves.slot.%d", index), rect, false).clicked;
    bool deleted = ui_button(ui, ui_format(ui, "saves.delete.%d", index), trash,
                             (Button){.icon = "trash", .tooltip = tr(ui, "Delete")});
    if (ui_is_visible(ui, rect) || chosen || deleted) {
        if (!slot->is_read) {
            read_slot(app, slot);
        }
        draw_slot(app, rect_inset(rect, UI_GAP, UI_GAP), slot);
    }
    if (deleted || (chosen && list->is_saving)) {
        list->confirming = deleted ? CONFIRM_DELETE : CONFIRM_OVERWRITE;
        list->confirmed_slot = index;
    } else if (chosen) {
        saves_load(app, slot->path.text);
    }
}

static void write_slot(App *app, SaveList *list, const char *path, const char *name) {
    SaveLabel *label = &list->draft.label;
    text_copy(label->name, sizeof label->name, *name ? name : save_place_text(app->ui, label));
    Error error;
    if (save_draft_write(&list->draft, path, &error)) {
        ui_toast(app->ui, tr(app->ui, "Saved."));
        app_pop(app);
    } else {
        app_show_error(app, tr(app->ui, "The game could not be saved"), tr_error(app->ui, &error));
    }
}

static void new_slot_row(App *app, SaveList *list, Rect row) {
    Ui *ui = app->ui;
    Rect button = cut_right(&row, 220, UI_GAP);
    TextField field = {list->name, sizeof list->name, tr(ui, "Name this save"), false};
    bool entered = ui_text_field(ui, "saves.name", row, field).entered;
    if (!list->name_was_focused) {
        list->name_was_focused = true;
        ui_focus(ui, "saves.name");
    }
    if (ui_button(ui, "saves.new", button, (Button){.label = tr(ui, "New save"), .gold = true}) ||
        entered) {
        write_slot(app, list, save_slots_new(app->user_folder.text).text, text_trim(list->name));
    }
}

static void confirm_frame(App *app, SaveList *list) {
    Ui *ui = app->ui;
    const Slot *slot = &list->slots.items[list->confirmed_slot];
    bool deletes = list->confirming == CONFIRM_DELETE;
    Question question = {
        .title = deletes ? tr(ui, "Delete this save?") : tr(ui, "Save over this one?"),
        .text =
            ui_format(ui, "%s\n%s", slot_name(ui, slot), list_dialog_date(ui, slot->changed_at)),
        .answers = {deletes ? tr(ui, "Delete") : tr(ui, "Save"), tr(ui, "Cancel")},
        .destroys = deletes,
    };
    int answer = ui_ask(ui, "saves.confirm", question);
    list->confirming = answer == NONE ? list->confirming : CONFIRM_NOTHING;
    if (answer == 0 && !deletes) {
        write_slot(app, list, slot->path.text,
                   *list->name ? text_trim(list->name) : slot->label.name);
    } else if (answer == 0) {
        if (!save_slots_remove(slot->path.text)) {
            app_show_error(app, tr(ui, "The save could not be deleted"), slot->path.text);
        }
        find_slots(app, list);
    }
}

static void take_file(App *app, SaveList *list, ListDialog *dialog) {
    const char *path = list_dialog_take_file(app->ui, dialog, ".json");
    Error error;
    if (path && save_slots_import(app->user_folder.text, SLOTS_OF_SAVES, path, &error)) {
        list->confirming = CONFIRM_NOTHING; /* the rows are about to move */
        find_slots(app, list);
        ui_scroll_to(app->ui, "saves.list", 0);
    } else if (path) {
        app_show_error(app, tr(app->ui, "The save cannot be opened"), tr_error(app->ui, &error));
    }
}

static void save_list_frame(App *app, void *state) {
    SaveList *list = state;
    Ui *ui = app->ui;
    bool was_confirming = list->confirming != CONFIRM_NOTHING;
    ListDialog dialog = {.id = "saves",
                         .title = list->is_saving ? tr(ui, "Save") : tr(ui, "Load"),
                         .if_empty = tr(ui, "There are no saves yet."),
                         .width = DIALOG_WIDTH,
                         .count = list->slots.count,
                         .columns = 1,
                         .card_height = ROW,
                         .header_height = list->is_saving ? FIELD_HEIGHT : 0};
    list_dialog_begin(ui, &dialog);
    for (int i = 0; i < list->slots.count; i++) {
        slot_row(app, list, list_dialog_card(&dialog, i), i);
    }
    if (list_dialog_finish(ui, &dialog)) {
        app_pop(app);
    }
    if (list->is_saving) {
        new_slot_row(app, list, dialog.header);
    } else {
        take_file(app, list, &dialog);
    }
    ui_label(ui, dialog.footer,
             tr(ui, "The game also saves by itself, each turn and when you leave."), STYLE_NOTE);
    ui_dialog_end(ui);
    if (was_confirming && list->confirming != CONFIRM_NOTHING) {
        confirm_frame(app, list);
    }
}

static void save_list_destroy(void *state) {
    SaveList *list = state;
    forget_slots(list);
    free(list->slots.items);
    free(list);
}

void save_screen_open(App *app, const SaveDraft *draft) {
    static const ScreenType type = {
        .name = "save", .frame = save_list_frame, .destroy = save_list_destroy, .overlay = true};
    SaveList *list = memory_alloc(1, sizeof *list);
    list->is_saving = true;
    list->draft = *draft;
    find_slots(app, list);
    app_push(app, &type, list);
}

void load_screen_open(App *app) {
    static const ScreenType type = {.name = "load",
                                    .is_menu = true,
                                    .frame = save_list_frame,
                                    .destroy = save_list_destroy,
                                    .overlay = true};
    SaveList *list = memory_alloc(1, sizeof *list);
    find_slots(app, list);
    app_push(app, &type, list);
}
