#include "screens/editor/dialogs.h"

#include "content/tiled/save.h"
#include "editor/layers.h"

enum {
    ANCHOR_SIDE = 3,
    ANCHOR_MIDDLE = 4,
    FRAME_WIDTH = 420,
    NEW_HEIGHT = 262,
    RESIZE_HEIGHT = 336,
    SIZE_LEAST = 2
};

/* How often the recovery copy is written, and the file checked for another program's changes. */
#define WATCH_SECONDS 1.0

void dialogs_open(EditorDialogs *dialogs, EditorDialog dialog) {
    dialogs->shown = dialog;
    if (dialog == DIALOG_OPEN || dialog == DIALOG_SAVE_AS) {
        browser_begin(&dialogs->browser, dialogs->form.app, dialogs->workspace,
                      dialog == DIALOG_SAVE_AS);
    } else if (dialog == DIALOG_RESIZE) {
        dialogs->frame = (MapFrame){dialogs->form.draft->map.width, dialogs->form.draft->map.height,
                                    .anchor = ANCHOR_MIDDLE};
    } else if (dialog == DIALOG_NEW) {
        dialogs->frame = (MapFrame){.width = MAP_WIDTH_DEFAULT, .height = MAP_HEIGHT_DEFAULT};
    } else if (dialog == DIALOG_GENERATE) {
        random_map_open(dialogs->form.app, &dialogs->random);
    } else if (dialog == DIALOG_LEAVE || dialog == DIALOG_QUIT) {
        recovery_drop(&dialogs->workspace->recovery);
        (dialog == DIALOG_QUIT ? app_quit : app_pop)(dialogs->form.app);
    }
}

void dialogs_leave_map(EditorDialogs *dialogs, EditorDialog next) {
    dialogs->after_saving = next;
    dialogs_open(dialogs, workspace_is_unsaved(dialogs->workspace) ? DIALOG_UNSAVED : next);
}

static void save_to(EditorDialogs *dialogs, const char *path) {
    Ui *ui = dialogs->form.ui;
    Error error;
    if (!workspace_save(dialogs->workspace, path, &error)) {
        dialogs->shown = DIALOG_NONE;
        app_show_error(dialogs->form.app, tr(ui, "The map was not saved"), tr_error(ui, &error));
        return;
    }
    bool is_listed = text_equal(path_folder(dialogs->workspace->path.text).text,
                                workspace_maps_folder(dialogs->workspace).text) &&
                     !depict_refusal(dialogs->form.ui, dialogs->form.draft);
    ui_toast(ui, tr(ui,
                    is_listed ? N_("Saved {name}. It is in the game's skirmish list.")
                              : N_("Saved {name}."),
                    ARGS(TEXT_ARG("name", path_name(dialogs->workspace->path.text)))));
    dialogs_open(dialogs, dialogs->after_saving);
}

static void save(EditorDialogs *dialogs, bool asks_for_name) {
    if (asks_for_name || !*dialogs->workspace->path.text) {
        dialogs_open(dialogs, DIALOG_SAVE_AS);
    } else if (workspace_file_changed(dialogs->workspace)) {
        dialogs_open(dialogs, DIALOG_CHANGED);
    } else {
        save_to(dialogs, dialogs->workspace->path.text);
    }
}

void dialogs_save(EditorDialogs *dialogs, bool asks_for_name) {
    dialogs->after_saving = DIALOG_NONE;
    save(dialogs, asks_for_name);
}

static MapChange browse(EditorDialogs *dialogs) {
    BrowserResult result = browser_show(&dialogs->browser, &dialogs->file);
    const char *path = dialogs->file.text;
    if (result != BROWSER_CHOSEN) {
        dialogs->shown = result == BROWSER_CANCELLED ? DIALOG_NONE : dialogs->shown;
    } else if (dialogs->shown == DIALOG_SAVE_AS && file_exists(path)) {
        dialogs->shown = DIALOG_OVERWRITE;
    } else if (dialogs->shown == DIALOG_SAVE_AS) {
        save_to(dialogs, path);
    } else if (workspace_load(dialogs->workspace, path, &dialogs->browser.error)) {
        dialogs->shown = DIALOG_NONE;
        return MAP_REPLACED;
    }
    return MAP_UNCHANGED;
}

static MapChange ask_unsaved(EditorDialogs *dialogs) {
    Ui *ui = dialogs->form.ui;
    int answer = ui_ask(
        ui, "editor.unsaved",
        (Question){tr(ui, "Save your changes?"), tr(ui, "The map has changes that are not saved."),
                   .answers = {tr(ui, "Save"), tr(ui, "Discard"), tr(ui, "Cancel")}});
    if (answer == 0) {
        save(dialogs, false);
    } else if (answer != NONE) {
        dialogs_open(dialogs, answer == 1 ? dialogs->after_saving : DIALOG_NONE);
    }
    return MAP_UNCHANGED;
}

static MapChange ask_overwrite(EditorDialogs *dialogs) {
    Ui *ui = dialogs->form.ui;
    int answer = ui_ask(ui, "editor.overwrite",
                        (Question){tr(ui, "Replace the file?"),
                                   tr(ui, "There is already a file named {name}.",
                                      ARGS(TEXT_ARG("name", path_name(dialogs->file.text)))),
                                   .answers = {tr(ui, "Replace"), tr(ui, "Cancel")}});
    if (answer == 0) {
        save_to(dialogs, dialogs->file.text);
    } else if (answer != NONE) {
        dialogs->shown = DIALOG_SAVE_AS;
    }
    return MAP_UNCHANGED;
}

static MapChange ask_changed(EditorDialogs *dialogs) {
    Ui *ui = dialogs->form.ui;
    const char *text = workspace_is_unsaved(dialogs->workspace)
                           ? N_("Another program has changed {name}. Reloading it gives up the "
                                "changes that you made here.")
                           : N_("Another program has changed {name}.");
    int answer = ui_ask(
        ui, "editor.changed",
        (Question){tr(ui, "The file has changed"),
                   tr(ui, text, ARGS(TEXT_ARG("name", path_name(dialogs->workspace->path.text)))),
                   .answers = {tr(ui, "Reload"), tr(ui, "Keep mine")}});
    if (answer == NONE) {
        return MAP_UNCHANGED;
    }
    dialogs->shown = DIALOG_NONE;
    Path path = dialogs->workspace->path;
    Error error;
    if (answer == 0 && workspace_load(dialogs->workspace, path.text, &error)) {
        return MAP_RELOADED;
    }
    if (answer == 0) {
        app_show_error(dialogs->form.app, tr(ui, "The map cannot be opened"), tr_error(ui, &error));
    }
    workspace_overrule_change(dialogs->workspace);
    return MAP_UNCHANGED;
}

static MapChange ask_recover(EditorDialogs *dialogs) {
    Ui *ui = dialogs->form.ui;
    const char *name =
        *dialogs->recovery_name.text ? dialogs->recovery_name.text : tr(ui, "Untitled map");
    int answer =
        ui_ask(ui, "editor.recover",
               (Question){tr(ui, "Recover your work?"),
                          tr(ui, "The editor kept a copy of changes that were never saved: {name}",
                             ARGS(TEXT_ARG("name", name))),
                          .answers = {tr(ui, "Recover"), tr(ui, "Discard"), tr(ui, "Not now")}});
    dialogs->shown = answer == NONE ? DIALOG_RECOVER : DIALOG_NONE;
    Error error;
    if (answer == 0 && workspace_recover(dialogs->workspace, dialogs->file.text, &error)) {
        return MAP_REPLACED;
    }
    if (answer == 0) {
        app_show_error(dialogs->form.app, tr(ui, "The map cannot be opened"), tr_error(ui, &error));
    } else if (answer == 1) {
        recovery_discard(dialogs->file.text);
    }
    return MAP_UNCHANGED;
}

/* Most maps are small, so each notch of the slider adds a tenth to the size. */
static int size_at_notch(int notch) {
    int size = SIZE_LEAST;
    while (notch-- > 0) {
        size += max_int(1, size / 10);
    }
    return min_int(size, TILED_SIZE_MAX);
}

static int notch_of_size(int size) {
    int notch = 0;
    while (size_at_notch(notch) < min_int(size, TILED_SIZE_MAX)) {
        notch++;
    }
    return notch;
}

/* The slider is for big changes, and the stepper for exact ones. */
static void size_row(Form *form, const char *id, const char *label, int *size) {
    Ui *ui = form->ui;
    Span span = {SIZE_LEAST, TILED_SIZE_MAX, 1};
    Rect row = form_row(form, label);
    form_stepper(form, id, cut_right(&row, 4 * EDITOR_ROW, UI_GAP), size, span);
    int notch = notch_of_size(*size);
    if (ui_slider(ui, ui_format(ui, "%s.slider", id), row, &notch,
                  (Span){0, notch_of_size(TILED_SIZE_MAX), 1})) {
        *size = size_at_notch(notch);
    }
}

static void size_rows(Form *form, MapFrame *frame) {
    size_row(form, "editor.frame.width", tr(form->ui, "Width"), &frame->width);
    size_row(form, "editor.frame.height", tr(form->ui, "Height"), &frame->height);
}

/* Returns whether the user confirmed. Both buttons close the dialog. */
static bool confirm_buttons(EditorDialogs *dialogs, Rect room, const char *label,
                            const char *refusal) {
    Ui *ui = dialogs->form.ui;
    Rect row = cut_bottom(&room, UI_ROW, 0);
    bool confirmed = ui_button(ui, "editor.frame.ok", rect_column(row, 0, 2, UI_GAP),
                               (Button){.label = label, .refusal = refusal, .gold = true});
    if (ui_button(ui, "editor.frame.cancel", rect_column(row, 1, 2, UI_GAP),
                  (Button){.label = tr(ui, "Cancel"), .back = true}) ||
        confirmed) {
        dialogs->shown = DIALOG_NONE;
    }
    return confirmed;
}

/* Its layers are named in the user's language. */
static void new_map(EditorDialogs *dialogs, int width, int height) {
    Draft *draft = dialogs->form.draft;
    workspace_new(dialogs->workspace, width, height);
    layers_rename(draft, layers_topmost_open(draft, LAYER_TILES), tr(dialogs->form.ui, "Terrain"));
    layers_rename(draft, layers_topmost_open(draft, LAYER_OBJECTS),
                  tr(dialogs->form.ui, "Object layer"));
}

static MapChange new_dialog(EditorDialogs *dialogs) {
    Ui *ui = dialogs->form.ui;
    MapFrame *frame = &dialogs->frame;
    const FieldChoices *settings = &schema_fields[FIELD_SETTING].choices;
    Form *form = &dialogs->form;
    form->room = ui_dialog_begin(ui, "editor.new_map", FRAME_WIDTH, NEW_HEIGHT, tr(ui, "New map"));
    FieldResult title = ui_text_field(
        ui, "editor.frame.title", form_row(form, tr(ui, "Title")),
        (TextField){frame->title, sizeof frame->title, tr(ui, "Untitled map"), false});
    size_rows(form, frame);
    ui_tabs(ui, "editor.frame.setting", form_row(form, tr(ui, "Setting")), &frame->setting,
            (Choices){settings->labels, settings->count, NULL, true});
    bool creates = confirm_buttons(dialogs, form->room, tr(ui, "Create"), NULL) || title.entered;
    if (creates) {
        dialogs->shown = DIALOG_NONE;
        new_map(dialogs, frame->width, frame->height);
        /* These are not edits, so undo cannot take them back. */
        objects_set(dialogs->form.draft, 0, FIELD_NAME, frame->title);
        objects_set_number(dialogs->form.draft, 0, FIELD_SETTING, frame->setting);
    }
    ui_dialog_end(ui);
    return creates ? MAP_REPLACED : MAP_UNCHANGED;
}

static void anchor_rows(Form *form, int *anchor) {
    static const char *const arrows[] = {"↖", "↑", "↗", "←", "•", "→", "↙", "↓", "↘"};
    Ui *ui = form->ui;
    for (int y = 0; y < ANCHOR_SIDE; y++) {
        Rect row = form_row(form, y ? "" : tr(ui, "Anchor"));
        for (int i = y * ANCHOR_SIDE; i < (y + 1) * ANCHOR_SIDE; i++) {
            if (ui_button(ui, ui_format(ui, "editor.frame.anchor.%d", i),
                          cut_left(&row, UI_ROW, EDITOR_GAP),
                          (Button){.label = arrows[i], .selected = i == *anchor})) {
                *anchor = i;
            }
        }
    }
}

static MapChange resize_dialog(EditorDialogs *dialogs) {
    Ui *ui = dialogs->form.ui;
    MapFrame *frame = &dialogs->frame;
    Draft *draft = dialogs->form.draft;
    Form *form = &dialogs->form;
    form->room = ui_dialog_begin(ui, "editor.resize_map", FRAME_WIDTH, RESIZE_HEIGHT,
                                 tr(ui, "Resize the map"));
    size_rows(form, frame);
    anchor_rows(form, &frame->anchor);
    ui_prose(ui, cut_top(&form->room, UI_ROW + EDITOR_GAP, 0),
             tr(ui, "Objects move with their tiles, and those that are cut off are removed."),
             STYLE_NOTE);
    bool fits = layers_can_resize(draft, frame->width, frame->height);
    const char *refusal = fits ? NULL : tr(ui, "That would be over 4 million cells in all layers.");
    bool confirmed = confirm_buttons(dialogs, form->room, tr(ui, "Resize"), refusal);
    ui_dialog_end(ui);
    if (!confirmed || (frame->width == draft->map.width && frame->height == draft->map.height)) {
        return MAP_UNCHANGED;
    }
    Tile corner = tile_at((draft->map.width - frame->width) * (frame->anchor % ANCHOR_SIDE) / 2,
                          (draft->map.height - frame->height) * (frame->anchor / ANCHOR_SIDE) / 2);
    DRAFT_EDIT(draft,
               layers_resize(draft, (Area){corner, (int16_t)frame->width, (int16_t)frame->height}));
    return MAP_RESIZED;
}

static MapChange generate_dialog(EditorDialogs *dialogs) {
    GenerateResult result = generate_dialog_show(&dialogs->form, &dialogs->random);
    dialogs->shown = result == GENERATE_OPEN ? DIALOG_GENERATE : DIALOG_NONE;
    return result == GENERATE_DONE ? MAP_REPLACED : MAP_UNCHANGED;
}

void dialogs_keep_recovery(EditorDialogs *dialogs) {
    if (!workspace_recovery_is_behind(dialogs->workspace)) {
        return;
    }
    Error error;
    bool failed = !workspace_update_recovery(dialogs->workspace, &error);
    if (failed && !dialogs->recovery_failed) {
        ui_toast_error(dialogs->form.ui,
                       tr(dialogs->form.ui, "No recovery copy can be kept: {cause}",
                          ARGS(TEXT_ARG("cause", tr_error(dialogs->form.ui, &error)))));
    }
    dialogs->recovery_failed = failed;
}

static void watch_files(EditorDialogs *dialogs) {
    double now = ui_time(dialogs->form.ui);
    if (now >= dialogs->next_watch && !draft_is_editing(dialogs->form.draft)) {
        dialogs->next_watch = now + WATCH_SECONDS;
        dialogs_keep_recovery(dialogs);
        if (dialogs->shown == DIALOG_NONE && workspace_file_changed(dialogs->workspace)) {
            dialogs_open(dialogs, DIALOG_CHANGED);
        }
    }
    ui_wake_in(dialogs->form.ui, WATCH_SECONDS);
}

MapChange dialogs_show(EditorDialogs *dialogs) {
    static MapChange (*const shows[])(EditorDialogs *) = {
        [DIALOG_NEW] = new_dialog,           [DIALOG_OPEN] = browse,
        [DIALOG_SAVE_AS] = browse,           [DIALOG_OVERWRITE] = ask_overwrite,
        [DIALOG_UNSAVED] = ask_unsaved,      [DIALOG_CHANGED] = ask_changed,
        [DIALOG_RECOVER] = ask_recover,      [DIALOG_RESIZE] = resize_dialog,
        [DIALOG_GENERATE] = generate_dialog,
    };
    watch_files(dialogs);
    return shows[dialogs->shown] ? shows[dialogs->shown](dialogs) : MAP_UNCHANGED;
}

static bool open_first(Workspace *workspace, const char *path, Error *error) {
    if (file_exists(path) || folder_exists(path)) {
        return workspace_load(workspace, path, error);
    }
    TiledFormat format;
    workspace->path = path_absolute(path);
    return tiled_format_of(path, &format, error) &&
           (folder_exists(path_folder(path).text) ||
            error_set(error, "{path}: there is no such file or folder", TEXT_ARG("path", path)));
}

bool dialogs_start(EditorDialogs *dialogs, const char *path, Error *error) {
    new_map(dialogs, MAP_WIDTH_DEFAULT, MAP_HEIGHT_DEFAULT);
    if (recovery_find(dialogs->workspace->user_folder.text, MAP_RECOVERY_ENDING, &dialogs->file)) {
        dialogs->shown = DIALOG_RECOVER;
        dialogs->recovery_name = workspace_recovery_name(dialogs->file.text);
    }
    return !path || open_first(dialogs->workspace, path, error);
}
