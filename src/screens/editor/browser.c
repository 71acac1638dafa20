#include "screens/editor/browser.h"

#include <string.h>

#include "base/data.h"
#include "content/tiled/save.h"

enum { WIDTH = 820, HEIGHT = 560, PLACES_WIDTH = 176, ROW_GAP = 2, ACTION_WIDTH = 120 };

void browser_free(Browser *browser) {
    name_list_free(&browser->folders);
    name_list_free(&browser->maps);
}

static bool is_map_name(const char *name) {
    TiledFormat format;
    Error ignored;
    return tiled_format_of(name, &format, &ignored);
}

static void enter(Browser *browser, Path folder) {
    browser_free(browser);
    browser->folder = path_absolute(folder.text);
    browser->shows_recent = false;
    browser->error = (Error){0};
    NameList names = {0};
    folder_list(browser->folder.text, NULL, &names, &browser->error);
    for (int i = 0; i < names.count; i++) {
        if (folder_exists(path_join(browser->folder.text, names.items[i]).text)) {
            ARRAY_PUSH(&browser->folders, memory_copy_text(names.items[i]));
        } else if (is_map_name(names.items[i])) {
            ARRAY_PUSH(&browser->maps, memory_copy_text(names.items[i]));
        }
    }
    name_list_free(&names);
    ui_scroll_to(browser->app->ui, "editor.browser.list", 0);
}

static Path bundled_folder(void) {
    return path_absolute(data_game_path("maps").text);
}

static Path name_from_title(Browser *browser) {
    Path name;
    text_format(name.text, sizeof name.text, "%s.tmx",
                depict_title(browser->app->ui, browser->workspace));
    for (char *at = name.text; (at = strpbrk(at, "/\\:*?\"<>|\n"));) {
        *at = '-';
    }
    name.text[0] = name.text[0] == '.' ? '-' : name.text[0];
    return name;
}

/* Saving one of the game's maps starts in the player's own folder. */
void browser_begin(Browser *browser, App *app, const Workspace *workspace, bool saves) {
    browser_free(browser);
    *browser = (Browser){app, workspace, .saves = saves};
    const char *path = workspace->path.text;
    Path bundled = bundled_folder();
    Path own = workspace_maps_folder(browser->workspace);
    Error ignored; /* listing it will say why */
    folder_make(own.text, &ignored);
    bool is_bundled = strncmp(path, bundled.text, strlen(bundled.text)) == 0;
    enter(browser, *path && !(saves && is_bundled) ? path_folder(path) : own);
    browser->name = !saves  ? (Path){""}
                    : *path ? path_from(path_name(path))
                            : name_from_title(browser);
}

/* Enters the folder that is named, or returns true with the file's path. */
static bool accept(Browser *browser, Path *chosen) {
    Path typed = browser->name;
    const char *name = text_trim(typed.text);
    Path path = path_absolute(path_join(browser->folder.text, name).text);
    if (*name && folder_exists(path.text)) {
        browser->name = browser->saves ? name_from_title(browser) : (Path){""};
        enter(browser, path);
    } else if (*name) {
        text_format(chosen->text, sizeof chosen->text, "%s%s", path.text,
                    browser->saves && !is_map_name(path.text) ? ".tmx" : "");
        return true;
    }
    return false;
}

static void place_button(Browser *browser, Rect *room, const char *id, Button button, Path folder) {
    button.selected = !browser->shows_recent && text_equal(browser->folder.text, folder.text);
    if (ui_button(browser->app->ui, id, cut_top(room, UI_ROW, EDITOR_GAP), button)) {
        enter(browser, folder);
    }
}

/* These change the name's ending, which decides the format. */
static void format_tabs(Browser *browser, Rect rect) {
    static const char *const labels[] = {[TILED_TMX] = "TMX", [TILED_JSON] = "JSON"};
    Path *name = &browser->name;
    TiledFormat format;
    Error ignored;
    bool has_ending = tiled_format_of(name->text, &format, &ignored);
    int chosen = format;
    if (ui_tabs(browser->app->ui, "editor.browser.format", rect, &chosen,
                (Choices){labels, COUNT_OF(labels), NULL, false})) {
        char *end = has_ending ? strrchr(name->text, '.') : strchr(name->text, 0);
        text_copy(end, sizeof name->text - (size_t)(end - name->text),
                  chosen == TILED_JSON ? ".tmj" : ".tmx");
    }
}

static void places(Browser *browser, Rect room) {
    Ui *ui = browser->app->ui;
    place_button(browser, &room, "editor.browser.mine",
                 (Button){tr(ui, "My maps"), "star",
                          .tooltip = tr(ui, "Maps saved here are in the game's skirmish list.")},
                 workspace_maps_folder(browser->workspace));
    if (!browser->saves) {
        browser->shows_recent |=
            ui_button(ui, "editor.browser.recent", cut_top(&room, UI_ROW, EDITOR_GAP),
                      (Button){tr(ui, "Recent"), "clock", .selected = browser->shows_recent});
        place_button(browser, &room, "editor.browser.bundled",
                     (Button){.label = tr(ui, "The game's maps"), .icon = "book"},
                     bundled_folder());
    } else {
        format_tabs(browser, cut_bottom(&room, EDITOR_ROW, 0));
    }
    const char *home = getenv("HOME");
    if (home && *home) {
        place_button(browser, &room, "editor.browser.home",
                     (Button){.label = tr(ui, "Home folder"), .icon = "folder"},
                     path_absolute(home));
    }
}

/* One click enters a folder or names a map, and a double click on a map returns true. */
static bool listing(Browser *browser, Rect rect) {
    Ui *ui = browser->app->ui;
    const NameList *maps = browser->shows_recent ? &browser->workspace->recent : &browser->maps;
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
        enter(browser, path_join(browser->folder.text, entered));
    }
    return accepted;
}

static void folder_row(Browser *browser, Rect row) {
    Ui *ui = browser->app->ui;
    if (ui_button(ui, "editor.browser.up", cut_left(&row, UI_ROW + EDITOR_GAP, UI_GAP),
                  (Button){.icon = "arrow-up",
                           .tooltip = tr(ui, "The folder above"),
                           .disabled = browser->shows_recent})) {
        enter(browser, path_join(browser->folder.text, ".."));
    }
    /* A path that is too long loses its start, since the end matters more. */
    const char *shown = browser->shows_recent ? tr(ui, "Recent") : browser->folder.text;
    const char *tail = browser->folder.text;
    while (ui_text_width(ui, shown, STYLE_LABEL) > row.width && *tail &&
           (tail = strchr(tail + 1, '/'))) {
        shown = ui_format(ui, "…%s", tail);
    }
    ui_label_cut(ui, row, shown, style_coloured(STYLE_LABEL, COLOUR_MUTED));
}

static BrowserResult name_row(Browser *browser, Rect row) {
    Ui *ui = browser->app->ui;
    Rect cancel = cut_right(&row, ACTION_WIDTH, UI_GAP);
    Rect action = cut_right(&row, ACTION_WIDTH, UI_GAP);
    ui_default_focus(ui, "editor.browser.name");
    FieldResult name = ui_text_field(ui, "editor.browser.name", row,
                                     (TextField){browser->name.text, sizeof browser->name.text,
                                                 tr(ui, "A file's name, or a whole path"), false});
    bool pressed = ui_button(ui, "editor.browser.ok", action,
                             (Button){browser->saves ? tr(ui, "Save") : tr(ui, "Open"),
                                      .disabled = !*browser->name.text, .gold = true});
    if (ui_button(ui, "editor.browser.cancel", cancel, (Button){tr(ui, "Cancel"), .back = true})) {
        return BROWSER_CANCELLED;
    }
    return pressed || name.entered ? BROWSER_CHOSEN : BROWSER_UNDECIDED;
}

BrowserResult browser_show(Browser *browser, Path *chosen) {
    Ui *ui = browser->app->ui;
    const char *title = browser->saves ? tr(ui, "Save the map") : tr(ui, "Open a map");
    Rect room = ui_dialog_begin(ui, "editor.browser", WIDTH, HEIGHT, title);
    Rect bottom = cut_bottom(&room, UI_ROW, UI_GAP);
    if (*browser->error.text) {
        const char *error = tr_error(ui, &browser->error);
        int height = ui_prose_height(ui, room.width, error, STYLE_NOTE);
        ui_prose(ui, cut_bottom(&room, height, UI_GAP), error,
                 style_coloured(STYLE_NOTE, COLOUR_BAD));
    }
    places(browser, cut_left(&room, PLACES_WIDTH, UI_PADDING));
    folder_row(browser, cut_top(&room, UI_ROW, EDITOR_GAP));
    bool double_clicked = listing(browser, room);
    BrowserResult result = name_row(browser, bottom);
    ui_dialog_end(ui);
    if (double_clicked || result == BROWSER_CHOSEN) {
        return accept(browser, chosen) ? BROWSER_CHOSEN : BROWSER_UNDECIDED;
    }
    return result;
}
