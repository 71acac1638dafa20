#include "screens/mods/mods_screen.h"

#include "panels/file_picker.h"
#include "panels/page.h"
#include "screens/mods/mod_details.h"

enum {
    PAGE_WIDTH = 1160,
    PAGE_HEIGHT = 620,
    LIST_WIDTH = 410,
    ROW_HEIGHT = 54,
    ROW_GAP = 4,
    SWITCH_WIDTH = 30,
    INSTALL_HEIGHT = 46,
    HINT_HEIGHT = 22,
    TOOL_HEIGHT = 38,
    REMOVE_WIDTH = 140,
};

typedef enum ModsDialog { MODS_NO_DIALOG, MODS_BROWSING, MODS_REPLACING, MODS_REMOVING } ModsDialog;

typedef struct ModsScreen {
    bool has_looked; /* for mods that were put in the folder by hand */
    ModPage page;
    NameList waiting; /* packs to install; several may be dropped at once */
    ModsDialog dialog;
    FilePicker picker;
    Mod incoming; /* unpacked, while the player is asked whether it replaces another */
} ModsScreen;

static ListedMod *listed_at(const App *app, int index) {
    return &app->mods->mods.items[index];
}

static void choose(App *app, ModsScreen *screen, int index) {
    screen->page.index = min_int(max_int(index, 0), app->mods->mods.count - 1);
    screen->page.is_new = false;
    mod_contents_free(&screen->page.contents);
    if (screen->page.index != NONE && listed_at(app, screen->page.index)->is_open) {
        screen->page.contents =
            mod_contents_read(listed_at(app, screen->page.index)->mod.folder.text);
    }
}

static void read_catalogues(const App *app, Catalogue *catalogue) {
    catalogue_free(catalogue);
    for (int i = 0; i < app->mods->mods.count; i++) {
        Error reported_when_on;
        if (listed_at(app, i)->is_open) {
            catalogue_add_folder(catalogue,
                                 path_join(listed_at(app, i)->mod.folder.text, "locale").text,
                                 app_language(app), &reported_when_on);
        }
    }
}

/* A mod that was left out is what the player most likely came to see. */
static int first_choice(const App *app) {
    for (int i = 0; i < app->mods->mods.count; i++) {
        if (listed_at(app, i)->is_on && listed_at(app, i)->fault.text[0]) {
            return i;
        }
    }
    return 0;
}

static void refuse_pack(App *app, const Error *error) {
    app_show_error(app, tr(app->ui, "The pack was not installed"), tr_error(app->ui, error));
}

static void install_incoming(App *app, ModsScreen *screen) {
    Error error;
    if (mod_list_install(app->mods, &screen->incoming, &error)) {
        app_mods_changed(app);
        read_catalogues(app, &screen->page.catalogue);
        choose(app, screen, mod_list_find_installed(app->mods, screen->incoming.manifest.name));
        screen->page.is_new = true;
        ui_focus(app->ui, "mods.play.0");
    } else {
        refuse_pack(app, &error);
    }
    mod_close(&screen->incoming);
}

static void open_next_pack(App *app, ModsScreen *screen) {
    char *path = screen->waiting.items[--screen->waiting.count];
    Error error;
    if (!mod_open_copy(&screen->incoming, path, app->user_folder.text, &error)) {
        error_move_paths(&error, path_folder(path).text, "");
        refuse_pack(app, &error);
    } else if (mod_list_find_installed(app->mods, screen->incoming.manifest.name) != NONE) {
        screen->dialog = MODS_REPLACING;
    } else {
        install_incoming(app, screen);
    }
    free(path);
    ui_wake_in(app->ui, 0);
}

static void take_packs(App *app, ModsScreen *screen) {
    if (!screen->has_looked) {
        screen->has_looked = true;
        mod_list_refresh(app->mods);
        app_reload_mods(app);
        read_catalogues(app, &screen->page.catalogue);
        choose(app, screen, first_choice(app));
    }
    const char *dropped = ui_dropped_file(app->ui);
    if (dropped) {
        ARRAY_PUSH(&screen->waiting, memory_copy_text(dropped));
        screen->dialog = screen->dialog == MODS_REPLACING ? MODS_REPLACING : MODS_NO_DIALOG;
    }
    if (screen->waiting.count > 0 && screen->dialog == MODS_NO_DIALOG) {
        open_next_pack(app, screen);
    }
}

/* Null for a mod that the player installed, which alone can be removed. */
static const char *origin_note(Ui *ui, const ListedMod *listed) {
    return listed->origin == MOD_BUNDLED ? tr(ui, "Comes with the game")
           : listed->origin == MOD_GIVEN ? tr(ui, "Given with --mod")
                                         : NULL;
}

static void draw_row(App *app, const Catalogue *catalogue, Rect row, int index) {
    Ui *ui = app->ui;
    const ListedMod *listed = listed_at(app, index);
    bool is_faulty = listed->fault.text[0];
    bool is_used = mod_list_uses(app->mods, index);
    row = rect_inset(row, UI_PADDING, 5);
    if (is_faulty) {
        ui_icon(ui, cut_right(&row, 26, UI_GAP), "warning");
    }
    ui_label_cut(ui, cut_top(&row, 24, 0),
                 catalogue_translate(catalogue, listed->mod.manifest.name),
                 style_coloured(STYLE_NAME, is_used ? COLOUR_TEXT : COLOUR_MUTED));
    const char *state = is_faulty ? N_("Cannot be loaded") : listed->is_on ? N_("On") : N_("Off");
    Pixel colour = is_faulty ? COLOUR_BAD : is_used ? COLOUR_GOOD : COLOUR_MUTED;
    cut_left(&row, ui_label(ui, row, tr(ui, state), style_coloured(STYLE_CAPTION, colour)), UI_GAP);
    if (origin_note(ui, listed)) {
        ui_label(ui, row, origin_note(ui, listed), style_aligned(STYLE_CAPTION, ALIGN_RIGHT));
    }
}

/* A row's widgets are named after its mod: "mods.on.old-mill". A namesake's have its place too. */
static const char *row_id(App *app, const char *kind, int index) {
    const char *name = listed_at(app, index)->mod.manifest.name;
    const char *id = ui_format(app->ui, "mods.%s.%s", kind, path_stem_for(name).text);
    return mod_list_find(app->mods, name) == index ? id : ui_format(app->ui, "%s.%d", id, index);
}

/* Returns whether a mod was turned on or off. */
static bool run_rows(App *app, ModsScreen *screen, Rect area) {
    Ui *ui = app->ui;
    int count = app->mods->mods.count;
    bool switched = false;
    area = ui_scroll_begin(ui, "mods.list", area, count * (ROW_HEIGHT + ROW_GAP));
    for (int i = 0; i < count; i++) {
        ListedMod *listed = listed_at(app, i);
        Rect row = cut_top(&area, ROW_HEIGHT, ROW_GAP);
        Rect box = cut_left(&row, SWITCH_WIDTH, UI_GAP);
        bool toggled = listed->origin != MOD_GIVEN &&
                       ui_toggle(ui, row_id(app, "on", i), box, "", &listed->is_on);
        Touch touch = ui_card(ui, row_id(app, "row", i), row, i == screen->page.index);
        if (i != screen->page.index && (toggled || touch.clicked)) {
            choose(app, screen, i);
        }
        draw_row(app, &screen->page.catalogue, row, i);
        switched |= toggled;
    }
    ui_scroll_end(ui);
    return switched;
}

static void browse(Ui *ui, ModsScreen *screen) {
    Path folder = screen->picker.id ? screen->picker.folder : file_picker_usual_folder();
    file_picker_free(&screen->picker);
    screen->picker = (FilePicker){.id = "mods.file",
                                  .title = N_("Install a pack"),
                                  .if_empty = N_("There is no zip in this folder."),
                                  .endings = {".zip"}};
    file_picker_enter(ui, &screen->picker, folder);
    screen->dialog = MODS_BROWSING;
}

static void run_list(App *app, ModsScreen *screen, Rect area) {
    Ui *ui = app->ui;
    Rect hint = cut_bottom(&area, HINT_HEIGHT, 4);
    Rect install = cut_bottom(&area, INSTALL_HEIGHT, UI_GAP);
    if (run_rows(app, screen, area)) {
        app_mods_changed(app);
    }
    if (ui_button(ui, "mods.install", install,
                  (Button){.label = tr(ui, "Install a pack…"), .icon = "plus"})) {
        browse(ui, screen);
    }
    ui_label(ui, hint, tr(ui, "Or drop its zip on this window."), style_centred(STYLE_NOTE));
}

/* Returns how far the player moved the chosen mod. */
static int run_tools(App *app, ModsScreen *screen, Rect row) {
    Ui *ui = app->ui;
    Button up = {.icon = "arrow-up",
                 .tooltip = tr(ui, "Move up"),
                 .disabled = !mod_list_can_move(app->mods, screen->page.index, -1)};
    Button down = {.icon = "arrow-down",
                   .tooltip = tr(ui, "Move down"),
                   .disabled = !mod_list_can_move(app->mods, screen->page.index, 1)};
    Button remove = {.label = tr(ui, "Remove"),
                     .icon = "trash",
                     .refusal = origin_note(ui, listed_at(app, screen->page.index))};
    int step = -ui_button(ui, "mods.up", cut_left(&row, row.height, 4), up);
    step += ui_button(ui, "mods.down", cut_left(&row, row.height, UI_PADDING), down);
    if (ui_button(ui, "mods.remove", cut_right(&row, REMOVE_WIDTH, UI_GAP), remove)) {
        screen->dialog = MODS_REMOVING;
    }
    ui_label(ui, row, tr(ui, "Where two mods change the same thing, the lower one wins."),
             STYLE_NOTE);
    return step;
}

static void play(App *app, ModsScreen *screen, const Playable *playable) {
    ListedMod *listed = listed_at(app, screen->page.index);
    if (!listed->is_on) {
        listed->is_on = true;
        app_mods_changed(app);
    }
    if (!listed->fault.text[0]) {
        app_pop(app);
        app_go(app, (ScreenRoute){playable->is_campaign ? SCREEN_NEW_CAMPAIGN : SCREEN_MAP_LIST,
                                  .file = playable->path});
    }
}

static void run_chosen(App *app, ModsScreen *screen, Rect area) {
    if (screen->page.index == NONE) {
        ui_prose(app->ui, rect_centred(area, area.width * 2 / 3, ROW_HEIGHT),
                 tr(app->ui, "A mod adds campaigns, maps and fighters. None is installed yet."),
                 style_centred(STYLE_PROSE));
        return;
    }
    Rect tools = cut_bottom(&area, TOOL_HEIGHT, UI_PADDING);
    const Playable *playable = mod_details_show(app, area, &screen->page);
    int step = run_tools(app, screen, tools);
    if (playable) {
        play(app, screen, playable);
    } else if (step != 0) {
        mod_list_move(app->mods, screen->page.index, step);
        screen->page.index += step;
        app_mods_changed(app);
    }
}

static const char *name_with_version(Ui *ui, const Manifest *manifest) {
    return ui_format(ui, "%s%s%s", manifest->name, manifest->version[0] ? " " : "",
                     manifest->version);
}

static bool ask_to_replace(App *app, ModsScreen *screen) {
    Ui *ui = app->ui;
    const Manifest *incoming = &screen->incoming.manifest;
    const ListedMod *old = listed_at(app, mod_list_find_installed(app->mods, incoming->name));
    Question question = {
        tr(ui, "Replace the installed mod?"),
        tr(ui, "Installed: {old}\nIn this pack: {new}\nYour saves are kept.",
           ARGS(TEXT_ARG("old", name_with_version(ui, &old->mod.manifest)),
                TEXT_ARG("new", name_with_version(ui, incoming)))),
        .answers = {tr(ui, "Replace"), tr(ui, "Cancel")},
    };
    int answer = ui_ask(ui, "mods.replace", question);
    if (answer == 0) {
        install_incoming(app, screen);
    } else if (answer != NONE) {
        mod_close(&screen->incoming);
    }
    return answer != NONE;
}

static bool ask_to_remove(App *app, ModsScreen *screen) {
    Ui *ui = app->ui;
    const Manifest *manifest = &listed_at(app, screen->page.index)->mod.manifest;
    Question question = {
        tr(ui, "Remove this mod?"),
        tr(ui,
           "The files of {name} are deleted. Saves that need it are kept, for when it is "
           "installed again.",
           ARGS(TEXT_ARG("name", name_with_version(ui, manifest)))),
        .answers = {tr(ui, "Remove"), tr(ui, "Cancel")},
        .destroys = true,
    };
    int answer = ui_ask(ui, "mods.confirm_remove", question);
    if (answer == 0) {
        Error error;
        if (!mod_list_remove(app->mods, screen->page.index, &error)) {
            app_show_error(app, tr(ui, "The mod was not removed"), tr_error(ui, &error));
        }
        app_mods_changed(app);
        choose(app, screen, screen->page.index);
    }
    return answer != NONE;
}

static bool ask_for_pack(Ui *ui, ModsScreen *screen) {
    Path path;
    PickResult result = file_picker_show(ui, &screen->picker, &path);
    if (result == PICK_CHOSEN) {
        ARRAY_PUSH(&screen->waiting, memory_copy_text(path.text));
    }
    return result != PICK_UNDECIDED;
}

/* Returns whether it is answered. */
static bool run_dialog(App *app, ModsScreen *screen) {
    switch (screen->dialog) {
    case MODS_NO_DIALOG:
        break;
    case MODS_BROWSING:
        return ask_for_pack(app->ui, screen);
    case MODS_REPLACING:
        return ask_to_replace(app, screen);
    case MODS_REMOVING:
        return ask_to_remove(app, screen);
    }
    return false;
}

static void run_frame(App *app, void *state) {
    ModsScreen *screen = state;
    Ui *ui = app->ui;
    take_packs(app, screen);
    Rect room = page_begin(app, "title", tr(ui, "Mods"), PAGE_WIDTH, PAGE_HEIGHT);
    Rect rest = room;
    run_list(app, screen, ui_panel(ui, cut_left(&rest, LIST_WIDTH, UI_PADDING)));
    run_chosen(app, screen, rect_inset(ui_panel(ui, rest), UI_GAP, 4));
    ui_default_focus(ui, "mods.install");
    page_end(app, room);
    if (run_dialog(app, screen)) {
        screen->dialog = MODS_NO_DIALOG;
    }
}

static void destroy(void *state) {
    ModsScreen *screen = state;
    mod_contents_free(&screen->page.contents);
    catalogue_free(&screen->page.catalogue);
    name_list_free(&screen->waiting);
    file_picker_free(&screen->picker);
    mod_close(&screen->incoming);
    free(screen);
}

void mods_screen_open(App *app, const char *pack) {
    static const ScreenType type = {
        .name = "mods", .frame = run_frame, .destroy = destroy, .is_menu = true};
    ModsScreen *screen = memory_alloc(1, sizeof *screen);
    if (pack) {
        ARRAY_PUSH(&screen->waiting, memory_copy_text(pack));
    }
    app_push(app, &type, screen);
}
