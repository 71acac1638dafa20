#include "screens/editor/project_list.h"

#include "editor/project_disk.h"
#include "screens/editor/project_screen.h"

enum {
    WIDTH = 680,
    HEIGHT = 520,
    INTRO_HEIGHT = 42,
    CAPTION_HEIGHT = 20,
    CARD_HEIGHT = 50,
    CARD_GAP = 4,
    BUTTON_WIDTH = 170,
};

static Path own_folder(const ProjectList *list) {
    return path_absolute(path_join(list->app->user_folder.text, PROJECTS_FOLDER).text);
}

static void add_known(ProjectList *list, const char *folder) {
    for (int i = 0; i < list->known.count; i++) {
        if (text_equal(list->known.items[i].folder, folder)) {
            return;
        }
    }
    Error ignored; /* opening it will say why */
    json_t *manifest =
        json_read_file(path_join(folder, PROJECT_MANIFEST).text, FILE_MIB_MAX, &ignored);
    const char *name = json_string_value(json_object_get(manifest, "name"));
    KnownProject known = {memory_copy_text(folder),
                          memory_copy_text(name && *name ? name : path_name(folder)),
                          project_find_recovery(folder, list->app->user_folder.text, &(Path){""})};
    ARRAY_PUSH(&list->known, known);
    json_decref(manifest);
}

void project_list_open(ProjectList *list, App *app, Workspace *workspace) {
    project_list_free(list);
    *list = (ProjectList){.app = app, .workspace = workspace};
    for (int i = 0; i < workspace->recent_projects.count; i++) {
        add_known(list, workspace->recent_projects.items[i]);
    }
    NameList names = {0};
    Error no_folder;
    folder_list(own_folder(list).text, NULL, &names, &no_folder);
    for (int i = 0; i < names.count; i++) {
        Path folder = path_join(own_folder(list).text, names.items[i]);
        if (folder_is_project(folder.text)) {
            add_known(list, folder.text);
        }
    }
    name_list_free(&names);
}

void project_list_free(ProjectList *list) {
    for (int i = 0; i < list->known.count; i++) {
        free(list->known.items[i].folder);
        free(list->known.items[i].title);
    }
    free(list->known.items);
    file_picker_free(&list->picker);
    *list = (ProjectList){0};
}

static bool open_project(ProjectList *list, const char *folder) {
    Ui *ui = list->app->ui;
    Error error;
    ProjectScreen *screen = project_screen_create(list->app, list->workspace, folder, &error);
    if (screen) {
        project_screen_push(screen);
        list->has_opened = true;
    } else {
        app_show_error(list->app, tr(ui, "The project cannot be opened"), tr_error(ui, &error));
    }
    return screen;
}

static bool create_project(ProjectList *list, const char *name) {
    Ui *ui = list->app->ui;
    Path folder;
    Error error;
    if (!project_create(own_folder(list).text, name, &folder, &error)) {
        app_show_error(list->app, tr(ui, "The project cannot be made"), tr_error(ui, &error));
        return false;
    }
    return open_project(list, folder.text);
}

/* This and the next two return whether a project was opened. */
static bool new_project_row(ProjectList *list, Rect row) {
    Ui *ui = list->app->ui;
    const char *fallback = tr(ui, "My game");
    Rect button = cut_right(&row, BUTTON_WIDTH, UI_GAP);
    FieldResult field = ui_text_field(ui, "projects.name", row,
                                      (TextField){list->name, sizeof list->name, fallback, false});
    if (!ui_button(ui, "projects.create", button,
                   (Button){tr(ui, "New project"), "plus", .gold = true}) &&
        !field.entered) {
        return false;
    }
    const char *name = text_trim(list->name);
    return create_project(list, *name ? name : fallback);
}

static bool known_projects(ProjectList *list, Rect rect) {
    Ui *ui = list->app->ui;
    ui_well(ui, rect);
    if (list->known.count == 0) {
        ui_label(ui, rect, tr(ui, "You have no projects yet."), style_centred(STYLE_NOTE));
    }
    Rect rows = ui_scroll_begin(ui, "projects.list", rect_inset(rect, CARD_GAP, CARD_GAP),
                                list->known.count * (CARD_HEIGHT + CARD_GAP));
    const char *chosen = NULL;
    for (int i = 0; i < list->known.count; i++) {
        const KnownProject *known = &list->known.items[i];
        Rect card = cut_top(&rows, CARD_HEIGHT, CARD_GAP);
        if (ui_card(ui, ui_format(ui, "projects.row.%d", i), card, false).clicked) {
            chosen = known->folder;
        }
        card = rect_inset(card, UI_PADDING, CARD_GAP);
        ui_label_cut(ui, cut_bottom(&card, CAPTION_HEIGHT, 0), known->folder, STYLE_CAPTION);
        if (known->has_recovery) {
            ui_label(ui, cut_right(&card, BUTTON_WIDTH, UI_GAP), tr(ui, "Has unsaved work"),
                     STYLE(FACE_LABEL, 13, COLOUR_WARNING, ALIGN_RIGHT));
        }
        ui_label_cut(ui, card, known->title, STYLE_NAME);
    }
    ui_scroll_end(ui);
    return chosen && open_project(list, chosen);
}

static bool browse(ProjectList *list) {
    Path manifest;
    PickResult result = file_picker_show(list->app->ui, &list->picker, &manifest);
    list->browses = result == PICK_UNDECIDED;
    return result == PICK_CHOSEN && open_project(list, path_folder(manifest.text).text);
}

static void begin_browsing(ProjectList *list) {
    file_picker_free(&list->picker);
    list->picker = (FilePicker){.id = "projects.browser",
                                .title = N_("Choose a project's mod.json"),
                                .if_empty = N_("This folder is not a project."),
                                .endings = {PROJECT_MANIFEST}};
    file_picker_enter(list->app->ui, &list->picker, file_picker_usual_folder());
    list->browses = true;
}

bool project_list_show(ProjectList *list) {
    if (list->browses) {
        return !browse(list);
    }
    Ui *ui = list->app->ui;
    Rect room = ui_dialog_begin(ui, "projects", WIDTH, HEIGHT, tr(ui, "Projects"));
    ui_prose(ui, cut_top(&room, INTRO_HEIGHT, UI_GAP),
             tr(ui, "A project is a game of your own: maps, a campaign with its story, and new "
                    "fighters. You can hand it to a friend as one file."),
             STYLE_PROSE);
    bool closes = new_project_row(list, cut_top(&room, UI_ROW, UI_PADDING));
    Rect row = cut_bottom(&room, UI_ROW, UI_GAP);
    ui_label(ui, cut_top(&room, CAPTION_HEIGHT, CARD_GAP), tr(ui, "Your projects"), STYLE_CAPTION);
    closes |= known_projects(list, room);
    if (ui_button(ui, "projects.browse", cut_left(&row, BUTTON_WIDTH, 0),
                  (Button){tr(ui, "Open another"), .icon = "folder"})) {
        begin_browsing(list);
    }
    closes |= ui_button(ui, "projects.close", cut_right(&row, BUTTON_WIDTH, 0),
                        (Button){tr(ui, "Close"), .back = true});
    ui_dialog_end(ui);
    return !closes;
}
