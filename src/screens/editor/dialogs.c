/* The dialogs, and the way from one to the next that keeps work from being lost. */
#include "screens/editor/form.h"

enum {
    ANCHOR_SIDE = 3,
    ANCHOR_MIDDLE = 4,
    FRAME_WIDTH = 420,
    NEW_HEIGHT = 262,
    RESIZE_HEIGHT = 336,
    SIZE_LEAST = 2
};

void dialogs_open(Editor *editor, EditorDialog dialog) {
    board_end_gesture(editor);
    editor->dialog = dialog;
    if (dialog == DIALOG_OPEN || dialog == DIALOG_SAVE_AS) {
        browser_begin(editor);
    } else if (dialog == DIALOG_RESIZE) {
        editor->frame = (MapFrame){editor->draft->map.width, editor->draft->map.height,
                                   .anchor = ANCHOR_MIDDLE};
    } else if (dialog == DIALOG_NEW) {
        editor->frame = (MapFrame){.width = MAP_WIDTH_DEFAULT, .height = MAP_HEIGHT_DEFAULT};
    } else if (dialog == DIALOG_QUIT) {
        workspace_drop_recovery(&editor->workspace);
        app_quit(editor->app);
    }
}

void dialogs_leave_map(Editor *editor, EditorDialog next) {
    board_end_gesture(editor);
    editor->after_saving = next;
    dialogs_open(editor, workspace_is_unsaved(&editor->workspace) ? DIALOG_UNSAVED : next);
}

void dialogs_save_to(Editor *editor, const char *path) {
    Ui *ui = editor->ui;
    Error error;
    if (!workspace_save(&editor->workspace, path, &error)) {
        editor->dialog = DIALOG_NONE;
        app_show_error(editor->app, tr(ui, "The map was not saved"), tr_error(ui, &error));
        return;
    }
    bool is_listed = text_equal(path_folder(editor->workspace.path.text).text,
                                workspace_maps_folder(&editor->workspace).text) &&
                     !editor_refusal_to_play(editor);
    ui_toast(ui, tr(ui,
                    is_listed ? N_("Saved {name}. It is in the game's skirmish list.")
                              : N_("Saved {name}."),
                    ARGS(TEXT_ARG("name", path_name(editor->workspace.path.text)))));
    dialogs_open(editor, editor->after_saving);
}

void dialogs_save(Editor *editor) {
    board_end_gesture(editor);
    editor->subject = editor->workspace.path;
    if (!*editor->subject.text) {
        dialogs_open(editor, DIALOG_SAVE_AS);
    } else if (workspace_file_changed(&editor->workspace)) {
        dialogs_open(editor, DIALOG_CHANGED);
    } else {
        dialogs_save_to(editor, editor->subject.text);
    }
}

static void ask_unsaved(Editor *editor) {
    Ui *ui = editor->ui;
    int answer = ui_ask(
        ui, "editor.unsaved",
        (Question){tr(ui, "Save your changes?"), tr(ui, "The map has changes that are not saved."),
                   .answers = {tr(ui, "Save"), tr(ui, "Discard"), tr(ui, "Cancel")}});
    if (answer == 0) {
        dialogs_save(editor);
    } else if (answer != NONE) {
        dialogs_open(editor, answer == 1 ? editor->after_saving : DIALOG_NONE);
    }
}

static void ask_overwrite(Editor *editor) {
    Ui *ui = editor->ui;
    int answer = ui_ask(ui, "editor.overwrite",
                        (Question){tr(ui, "Replace the file?"),
                                   tr(ui, "There is already a file named {name}.",
                                      ARGS(TEXT_ARG("name", path_name(editor->subject.text)))),
                                   .answers = {tr(ui, "Replace"), tr(ui, "Cancel")}});
    if (answer == 0) {
        dialogs_save_to(editor, editor->subject.text);
    } else if (answer != NONE) {
        editor->dialog = DIALOG_SAVE_AS;
    }
}

static void ask_changed(Editor *editor) {
    Ui *ui = editor->ui;
    const char *text = workspace_is_unsaved(&editor->workspace)
                           ? N_("Another program has changed {name}. Reloading it gives up the "
                                "changes that you made here.")
                           : N_("Another program has changed {name}.");
    int answer = ui_ask(
        ui, "editor.changed",
        (Question){tr(ui, "The file has changed"),
                   tr(ui, text, ARGS(TEXT_ARG("name", path_name(editor->workspace.path.text)))),
                   .answers = {tr(ui, "Reload"), tr(ui, "Keep mine")}});
    if (answer == NONE) {
        return;
    }
    editor->dialog = DIALOG_NONE;
    Path path = editor->workspace.path;
    Error error;
    if (answer == 0 && workspace_load(&editor->workspace, path.text, &error)) {
        editor_reset_view(editor);
        editor->needs_fit = false;
        return;
    }
    if (answer == 0) {
        app_show_error(editor->app, tr(ui, "The map cannot be opened"), tr_error(ui, &error));
    }
    workspace_overrule_change(&editor->workspace);
}

static void ask_recover(Editor *editor) {
    Ui *ui = editor->ui;
    const char *name = *editor->recovery_name ? editor->recovery_name : tr(ui, "Untitled map");
    int answer =
        ui_ask(ui, "editor.recover",
               (Question){tr(ui, "Recover your work?"),
                          tr(ui, "The editor kept a copy of changes that were never saved: {name}",
                             ARGS(TEXT_ARG("name", name))),
                          .answers = {tr(ui, "Recover"), tr(ui, "Discard"), tr(ui, "Not now")}});
    Error error;
    if (answer == 0 && workspace_recover(&editor->workspace, editor->subject.text, &error)) {
        editor_reset_view(editor);
    } else if (answer == 0) {
        app_show_error(editor->app, tr(ui, "The map cannot be opened"), tr_error(ui, &error));
    } else if (answer == 1) {
        file_remove(editor->subject.text);
    }
    editor->dialog = answer == NONE ? DIALOG_RECOVER : DIALOG_NONE;
}

/* Most maps are small, so each notch of the slider is a share larger than the last. */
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

/* A slider for the long way to 512, and a stepper for the last few. */
static void size_row(Form *form, const char *id, const char *label, int *size) {
    Ui *ui = form->editor->ui;
    Span span = {SIZE_LEAST, TILED_SIZE_MAX, 1};
    Rect row = form_row(form, label);
    form_stepper(form->editor, id, cut_right(&row, 4 * EDITOR_ROW, UI_GAP), size, span);
    int notch = notch_of_size(*size);
    if (ui_slider(ui, ui_format(ui, "%s.slider", id), row, &notch,
                  (Span){0, notch_of_size(TILED_SIZE_MAX), 1})) {
        *size = size_at_notch(notch);
    }
}

static void size_rows(Form *form) {
    Editor *editor = form->editor;
    size_row(form, "editor.frame.width", tr(editor->ui, "Width"), &editor->frame.width);
    size_row(form, "editor.frame.height", tr(editor->ui, "Height"), &editor->frame.height);
}

/* Returns whether the first was pressed. Either closes the dialog. */
static bool confirm_buttons(Editor *editor, Rect room, const char *label, const char *refusal) {
    Ui *ui = editor->ui;
    Rect row = cut_bottom(&room, UI_ROW, 0);
    bool confirmed = ui_button(ui, "editor.frame.ok", rect_column(row, 0, 2, UI_GAP),
                               (Button){.label = label, .refusal = refusal, .gold = true});
    if (ui_button(ui, "editor.frame.cancel", rect_column(row, 1, 2, UI_GAP),
                  (Button){.label = tr(ui, "Cancel"), .back = true}) ||
        confirmed) {
        editor->dialog = DIALOG_NONE;
    }
    return confirmed;
}

static void new_dialog(Editor *editor) {
    Ui *ui = editor->ui;
    MapFrame *frame = &editor->frame;
    const FieldChoices *settings = &schema_fields[FIELD_SETTING].choices;
    Form form = {editor, .room = ui_dialog_begin(ui, "editor.new_map", FRAME_WIDTH, NEW_HEIGHT,
                                                 tr(ui, "New map"))};
    FieldResult title = ui_text_field(
        ui, "editor.frame.title", form_row(&form, tr(ui, "Title")),
        (TextField){frame->title, sizeof frame->title, tr(ui, "Untitled map"), false});
    size_rows(&form);
    ui_tabs(ui, "editor.frame.setting", form_row(&form, tr(ui, "Setting")), &frame->setting,
            (Choices){settings->labels, settings->count, NULL, true});
    if (confirm_buttons(editor, form.room, tr(ui, "Create"), NULL) || title.entered) {
        editor->dialog = DIALOG_NONE;
        editor_new_map(editor, frame->width, frame->height);
        /* Not an edit: undo should stop at the map as it was asked for. */
        objects_set(editor->draft, 0, FIELD_NAME, frame->title);
        objects_set_number(editor->draft, 0, FIELD_SETTING, frame->setting);
        editor_reset_view(editor);
    }
    ui_dialog_end(ui);
}

static void anchor_rows(Form *form) {
    static const char *const arrows[] = {"↖", "↑", "↗", "←", "•", "→", "↙", "↓", "↘"};
    Ui *ui = form->editor->ui;
    int *anchor = &form->editor->frame.anchor;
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

static void resize_dialog(Editor *editor) {
    Ui *ui = editor->ui;
    const MapFrame *frame = &editor->frame;
    Draft *draft = editor->draft;
    Form form = {editor, .room = ui_dialog_begin(ui, "editor.resize_map", FRAME_WIDTH,
                                                 RESIZE_HEIGHT, tr(ui, "Resize the map"))};
    size_rows(&form);
    anchor_rows(&form);
    ui_prose(ui, cut_top(&form.room, UI_ROW + EDITOR_GAP, 0),
             tr(ui, "Objects move with their tiles, and those that are cut off are removed."),
             STYLE_NOTE);
    bool fits = layers_can_resize(draft, frame->width, frame->height);
    if (confirm_buttons(editor, form.room, tr(ui, "Resize"),
                        fits ? NULL
                             : tr(ui, "That would be over 4 million cells in all layers."))) {
        Tile corner =
            tile_at((draft->map.width - frame->width) * (frame->anchor % ANCHOR_SIDE) / 2,
                    (draft->map.height - frame->height) * (frame->anchor / ANCHOR_SIDE) / 2);
        if (frame->width != draft->map.width || frame->height != draft->map.height) {
            editor_begin(editor);
            layers_resize(draft, (Area){corner, (int16_t)frame->width, (int16_t)frame->height});
            draft_commit(draft, 0);
            editor->needs_fit = true;
        }
    }
    ui_dialog_end(ui);
}

void dialogs_show(Editor *editor) {
    static void (*const dialogs[])(Editor *) = {
        [DIALOG_NEW] = new_dialog,       [DIALOG_OPEN] = browser_show,
        [DIALOG_SAVE_AS] = browser_show, [DIALOG_OVERWRITE] = ask_overwrite,
        [DIALOG_UNSAVED] = ask_unsaved,  [DIALOG_CHANGED] = ask_changed,
        [DIALOG_RECOVER] = ask_recover,  [DIALOG_RESIZE] = resize_dialog,
    };
    if (dialogs[editor->dialog]) {
        dialogs[editor->dialog](editor);
    }
}
