/* The file browser, for opening and for saving. */
#include <string.h>

#include "base/data.h"
#include "content/tiled/save.h"
#include "screens/editor/editor.h"

enum { WIDTH = 820, HEIGHT = 560, PLACES_WIDTH = 176, ROW_GAP = 2, ACTION_WIDTH = 120 };

void browser_free(Browser *browser) {
    name_list_free(&browser->folders);
    name_list_free(&browser->maps);
    browser->folders = browser->maps = (NameList){0};
}

static bool is_map_name(const char *name) {
    TiledFormat format;
    Error ignored;
    return tiled_format_of(name, &format, &ignored);
}

static void enter(Editor *editor, Path folder) {
    Browser *browser = &editor->browser;
    browser_free(browser);
    browser->folder = path_absolute(folder.text);
    browser->shows_recent = false;
    browser->trouble = (Error){0};
    NameList names = {0};
    folder_list(browser->folder.text, NULL, &names, &browser->trouble);
    for (int i = 0; i < names.count; i++) {
        if (folder_exists(path_join(browser->folder.text, names.items[i]).text)) {
            ARRAY_PUSH(&browser->folders, memory_copy_text(names.items[i]));
        } else if (is_map_name(names.items[i])) {
            ARRAY_PUSH(&browser->maps, memory_copy_text(names.items[i]));
        }
    }
    name_list_free(&names);
    ui_scroll_to(editor->ui, "editor.browser.list", 0);
}

static Path bundled_folder(void) {
    return path_absolute(data_game_path("maps").text);
}

static Path name_from_title(Editor *editor) {
    Path name;
    text_format(name.text, sizeof name.text, "%s.tmx", editor_title(editor));
    for (char *at = name.text; (at = strpbrk(at, "/\\:*?\"<>|\n"));) {
        *at = '-';
    }
    name.text[0] = name.text[0] == '.' ? '-' : name.text[0];
    return name;
}

/* A copy of a bundled map belongs with the player's own. */
void browser_begin(Editor *editor) {
    const char *path = editor->workspace.path.text;
    Path bundled = bundled_folder();
    Path own = workspace_maps_folder(&editor->workspace);
    Error ignored; /* listing it will say why */
    folder_make(own.text, &ignored);
    bool saves = editor->dialog == DIALOG_SAVE_AS;
    bool is_bundled = strncmp(path, bundled.text, strlen(bundled.text)) == 0;
    enter(editor, *path && !(saves && is_bundled) ? path_folder(path) : own);
    editor->browser.name = !saves  ? (Path){""}
                           : *path ? path_from(path_name(path))
                                   : name_from_title(editor);
}

static void accept(Editor *editor) {
    Browser *browser = &editor->browser;
    Path typed = browser->name;
    const char *name = text_trim(typed.text);
    Path path = path_absolute(path_join(browser->folder.text, name).text);
    if (!*name) {
        return;
    }
    if (folder_exists(path.text)) {
        browser->name = editor->dialog == DIALOG_OPEN ? (Path){""} : name_from_title(editor);
        enter(editor, path);
    } else if (editor->dialog == DIALOG_SAVE_AS) {
        text_format(editor->subject.text, sizeof editor->subject.text, "%s%s", path.text,
                    is_map_name(path.text) ? "" : ".tmx");
        if (file_exists(editor->subject.text)) {
            editor->dialog = DIALOG_OVERWRITE;
        } else {
            dialogs_save_to(editor, editor->subject.text);
        }
    } else if (workspace_load(&editor->workspace, path.text, &browser->trouble)) {
        editor->dialog = DIALOG_NONE;
        editor_reset_view(editor);
    }
}

static void place_button(Editor *editor, Rect *room, const char *id, Button button, Path folder) {
    button.selected =
        !editor->browser.shows_recent && text_equal(editor->browser.folder.text, folder.text);
    if (ui_button(editor->ui, id, cut_top(room, UI_ROW, EDITOR_GAP), button)) {
        enter(editor, folder);
    }
}

/* The format follows the name's ending, which this changes. */
static void format_tabs(Editor *editor, Rect rect) {
    static const char *const labels[] = {[TILED_TMX] = "TMX", [TILED_JSON] = "JSON"};
    Path *name = &editor->browser.name;
    TiledFormat format;
    Error ignored;
    bool has_ending = tiled_format_of(name->text, &format, &ignored);
    int chosen = format;
    if (ui_tabs(editor->ui, "editor.browser.format", rect, &chosen,
                (Choices){labels, COUNT_OF(labels), NULL, false})) {
        char *end = has_ending ? strrchr(name->text, '.') : strchr(name->text, 0);
        text_copy(end, sizeof name->text - (size_t)(end - name->text),
                  chosen == TILED_JSON ? ".tmj" : ".tmx");
    }
}

static void places(Editor *editor, Rect room) {
    Ui *ui = editor->ui;
    place_button(editor, &room, "editor.browser.mine",
                 (Button){tr(ui, "My maps"), "star",
                          .tooltip = tr(ui, "Maps saved here are in the game's skirmish list.")},
                 workspace_maps_folder(&editor->workspace));
    if (editor->dialog == DIALOG_OPEN) {
        editor->browser.shows_recent |= ui_button(
            ui, "editor.browser.recent", cut_top(&room, UI_ROW, EDITOR_GAP),
            (Button){tr(ui, "Recent"), "clock", .selected = editor->browser.shows_recent});
        place_button(editor, &room, "editor.browser.bundled",
                     (Button){.label = tr(ui, "The game's maps"), .icon = "book"},
                     bundled_folder());
    }
    if (editor->dialog == DIALOG_SAVE_AS) {
        format_tabs(editor, cut_bottom(&room, EDITOR_ROW, 0));
    }
    const char *home = getenv("HOME");
    if (home && *home) {
        place_button(editor, &room, "editor.browser.home",
                     (Button){.label = tr(ui, "Home folder"), .icon = "folder"},
                     path_absolute(home));
    }
}

/* One click enters a folder or names a map, and a double click accepts the map. */
static void listing(Editor *editor, Rect rect) {
    Ui *ui = editor->ui;
    Browser *browser = &editor->browser;
    const NameList *maps = browser->shows_recent ? &editor->workspace.recent : &browser->maps;
    int folders = browser->shows_recent ? 0 : browser->folders.count;
    int count = folders + maps->count;
    ui_well(ui, rect);
    if (count == 0) {
        ui_label(ui, rect, tr(ui, "There are no maps here yet."), style_centred(STYLE_NOTE));
    }
    Rect rows = ui_scroll_begin(ui, "editor.browser.list", rect_inset(rect, 4, 4),
                                count * (EDITOR_ROW + ROW_GAP));
    const char *entered = NULL;
    bool accepted = false;
    for (int i = 0; i < count; i++) {
        Rect row = cut_top(&rows, EDITOR_ROW, ROW_GAP);
        const char *name = i < folders ? browser->folders.items[i] : maps->items[i - folders];
        if (!ui_is_visible(ui, rect_inset(row, 0, -2 * EDITOR_ROW))) {
            continue;
        }
        Touch touch = ui_card(ui, ui_format(ui, "editor.browser.row.%d", i), row,
                              text_equal(name, browser->name.text));
        row = rect_inset(row, EDITOR_GAP, 4);
        ui_icon(ui, cut_left(&row, row.height, UI_GAP), i < folders ? "folder" : "file");
        cut_left(&row, ui_label_cut(ui, row, path_name(name), STYLE_LABEL), UI_PADDING);
        if (browser->shows_recent && row.width > 0) {
            ui_label_cut(ui, row, path_folder(name).text, STYLE_CAPTION);
        }
        if (touch.clicked && i < folders) {
            entered = name;
        } else if (touch.clicked || touch.double_clicked) {
            accepted = touch.double_clicked && text_equal(name, browser->name.text);
            browser->name = i < folders ? browser->name : path_from(name);
        }
    }
    ui_scroll_end(ui);
    if (entered) {
        enter(editor, path_join(browser->folder.text, entered));
    } else if (accepted) {
        accept(editor);
    }
}

static void folder_row(Editor *editor, Rect row) {
    Ui *ui = editor->ui;
    Browser *browser = &editor->browser;
    if (ui_button(ui, "editor.browser.up", cut_left(&row, UI_ROW + EDITOR_GAP, UI_GAP),
                  (Button){.icon = "arrow-up",
                           .tooltip = tr(ui, "The folder above"),
                           .disabled = browser->shows_recent})) {
        enter(editor, path_join(browser->folder.text, ".."));
    }
    /* Of a long path, the end matters. */
    const char *shown = browser->shows_recent ? tr(ui, "Recent") : browser->folder.text;
    const char *tail = browser->folder.text;
    while (ui_text_width(ui, shown, STYLE_LABEL) > row.width && *tail &&
           (tail = strchr(tail + 1, '/'))) {
        shown = ui_format(ui, "…%s", tail);
    }
    ui_label_cut(ui, row, shown, style_coloured(STYLE_LABEL, COLOUR_MUTED));
}

static void name_row(Editor *editor, Rect row) {
    Ui *ui = editor->ui;
    Browser *browser = &editor->browser;
    Rect cancel = cut_right(&row, ACTION_WIDTH, UI_GAP);
    Rect action = cut_right(&row, ACTION_WIDTH, UI_GAP);
    ui_default_focus(ui, "editor.browser.name");
    FieldResult name = ui_text_field(ui, "editor.browser.name", row,
                                     (TextField){browser->name.text, sizeof browser->name.text,
                                                 tr(ui, "A file's name, or a whole path"), false});
    bool pressed =
        ui_button(ui, "editor.browser.ok", action,
                  (Button){editor->dialog == DIALOG_OPEN ? tr(ui, "Open") : tr(ui, "Save"),
                           .disabled = !*browser->name.text, .gold = true});
    if (ui_button(ui, "editor.browser.cancel", cancel, (Button){tr(ui, "Cancel"), .back = true})) {
        editor->dialog = DIALOG_NONE;
    } else if (pressed || name.entered) {
        accept(editor);
    }
}

void browser_show(Editor *editor) {
    Ui *ui = editor->ui;
    EditorDialog dialog = editor->dialog;
    const char *title = dialog == DIALOG_OPEN ? tr(ui, "Open a map") : tr(ui, "Save the map");
    Rect room = ui_dialog_begin(ui, "editor.browser", WIDTH, HEIGHT, title);
    Rect bottom = cut_bottom(&room, UI_ROW, UI_GAP);
    if (*editor->browser.trouble.text) {
        const char *trouble = tr_error(ui, &editor->browser.trouble);
        int height = ui_prose_height(ui, room.width, trouble, STYLE_NOTE);
        ui_prose(ui, cut_bottom(&room, height, UI_GAP), trouble,
                 style_coloured(STYLE_NOTE, COLOUR_BAD));
    }
    places(editor, cut_left(&room, PLACES_WIDTH, UI_PADDING));
    folder_row(editor, cut_top(&room, UI_ROW, EDITOR_GAP));
    listing(editor, room);
    if (editor->dialog == dialog) {
        name_row(editor, bottom);
    }
    ui_dialog_end(ui);
}
