#include "screens/editor/project_screen.h"

#include "app/app_mods.h"
#include "content/rules_read.h"
#include "editor/project_disk.h"
#include "platform/audio/audio.h"
#include "screens/editor/bars.h"
#include "screens/editor/campaign_tab.h"
#include "screens/editor/maps_tab.h"
#include "screens/editor/pack_tab.h"
#include "screens/editor/picture_import.h"
#include "screens/editor/project_dialogs.h"
#include "screens/editor/rules_tab.h"

/* In the order of their buttons. */
static const ProjectTab *const tabs[] = {
    &maps_tab, &campaign_tab, &story_tab, &rules_tab, &pack_tab,
};

enum { MAPS_TAB = 0, TAB_TOTAL = COUNT_OF(tabs) };

struct ProjectScreen {
    Project project; /* its `view` is the tab that is shown */
    CampaignDraft campaign;
    PictureImport pictures;
    TabContext context;
    ProjectDialogs dialogs;
    void *states[TAB_TOTAL];
    /* What the App had before the project, to give back on closing. */
    const Rules *old_rules;
    Art *old_art;
};

Project *project_screen_project(ProjectScreen *screen) {
    return &screen->project;
}

const CampaignDraft *project_screen_campaign(const ProjectScreen *screen) {
    return &screen->campaign;
}

Editor *project_screen_editor(ProjectScreen *screen) {
    return maps_tab_editor(screen->states[MAPS_TAB]);
}

static void interrupt_tab(ProjectScreen *screen) {
    int tab = screen->project.view;
    if (tabs[tab]->interrupt) {
        tabs[tab]->interrupt(screen->states[tab]);
    }
    project_update(&screen->project);
}

static void take_step(ProjectScreen *screen, bool backwards) {
    const ProjectFile *file = (backwards ? project_undo : project_redo)(&screen->project);
    if (file && file->content.draft && screen->project.view == MAPS_TAB) {
        screen->context.map_wanted = path_from(file->name);
    }
    project_update(&screen->project);
}

static void play(ProjectScreen *screen) {
    App *app = screen->context.app;
    const Error *fault = &screen->project.rules_error;
    project_dialogs_keep_recovery(&screen->dialogs);
    if (*fault->text) {
        app_show_error(app, tr(app->ui, "The project's rules have a fault"),
                       tr_error(app->ui, fault));
        return;
    }
    int tab = tabs[screen->project.view]->play ? screen->project.view : MAPS_TAB;
    tabs[tab]->play(&screen->context, screen->states[tab]);
}

static void tab_buttons(ProjectScreen *screen, Rect *row) {
    Ui *ui = screen->context.ui;
    for (int i = 0; i < TAB_TOTAL; i++) {
        Button button = {tr(ui, tabs[i]->label), tabs[i]->icon, tr(ui, tabs[i]->help),
                         .selected = i == screen->project.view, .key = WITH_CTRL | (Key)('1' + i)};
        if (bar_button(ui, row, cut_left, ui_format(ui, "project.tab.%s", tabs[i]->id), button)) {
            interrupt_tab(screen);
            screen->project.view = i;
        }
    }
    cut_left(row, BAR_GROUP_GAP - EDITOR_GAP, 0);
}

static const char *marked_title(Ui *ui, const Project *project) {
    return ui_format(ui, "%s%s", project_title(project), project_is_unsaved(project) ? " *" : "");
}

static void show_bar(ProjectScreen *screen, Rect rect) {
    Project *project = &screen->project;
    Ui *ui = screen->context.ui;
    Rect row = bar_begin(ui, rect);
    tab_buttons(screen, &row);
    bool saves = bar_button(
        ui, &row, cut_left, "editor.save",
        (Button){tr(ui, "Save"), "save", tr(ui, "Save the project"), .key = WITH_CTRL | 's'});
    BarAction step = bar_undo_buttons(ui, &row, project->done, project->steps.count);
    bool leaves = bar_button(
        ui, &row, cut_right, "project.close",
        (Button){.icon = "close", .tooltip = tr(ui, "Close the project"), .key = WITH_CTRL | 'w'});
    bool plays = ui_button(ui, "editor.play", cut_right(&row, BAR_PLAY_WIDTH, BAR_GROUP_GAP),
                           (Button){tr(ui, "Play"), "play", tr(ui, "Play it as it is now"),
                                    .gold = true, .key = KEY_F5});
    ui_label_cut(ui, row, marked_title(ui, project), style_centred(STYLE_HEADING));
    ui_tooltip(ui, row, project_title(project), project->folder.text);
    if (saves || leaves || plays || step != BAR_NOTHING) {
        interrupt_tab(screen);
    }
    if (saves) {
        project_dialogs_save(&screen->dialogs);
    } else if (plays) {
        play(screen);
    } else if (step != BAR_NOTHING) {
        take_step(screen, step == BAR_UNDO);
    } else if (leaves && project_dialogs_may_close(&screen->dialogs, QUESTION_LEAVE)) {
        app_pop(screen->context.app);
    }
}

static void turn_to_wanted_tab(ProjectScreen *screen) {
    TabContext *context = &screen->context;
    const ProjectTab *wanted = *context->map_wanted.text ? &maps_tab : context->tab_wanted;
    context->tab_wanted = NULL;
    for (int i = 0; i < TAB_TOTAL; i++) {
        if (tabs[i] == wanted && i != screen->project.view) {
            interrupt_tab(screen);
            screen->project.view = i;
        }
    }
}

static void frame(App *app, void *state) {
    ProjectScreen *screen = state;
    Project *project = &screen->project;
    Ui *ui = app->ui;
    Rect room = ui_screen(ui);
    project_update(project);
    ui_fill(ui, room, COLOUR_EDGE);
    show_bar(screen, cut_top(&room, TOP_BAR_HEIGHT, 0));
    turn_to_wanted_tab(screen);
    tabs[project->view]->show(&screen->context, screen->states[project->view], room);
    picture_import_show(&screen->context);
    project_dialogs_show(&screen->dialogs);
    window_set_title(app->window, tr(ui, "{file} – Tercet map editor",
                                     ARGS(TEXT_ARG("file", marked_title(ui, project)))));
}

static void shown(App *app, void *state) {
    (void)state;
    audio_play_music(app->audio, MUSIC_NONE);
}

static bool closing(App *app, void *state) {
    ProjectScreen *screen = state;
    interrupt_tab(screen);
    if (project_dialogs_may_close(&screen->dialogs, QUESTION_QUIT)) {
        return true;
    }
    app_pop_to(app, "project");
    return false;
}

static bool keep(App *app, void *state) {
    (void)app;
    ProjectScreen *screen = state;
    project_dialogs_keep_recovery(&screen->dialogs);
    return !project_is_unsaved(&screen->project);
}

static void close_project(App *app, ProjectScreen *screen) {
    Error ignored; /* a mod that has vanished meanwhile is only missed for its pictures */
    mod_list_lay(app->mods, &ignored);
    project_close(&screen->project);
    free(screen);
}

static void destroy(void *state) {
    ProjectScreen *screen = state;
    App *app = screen->context.app;
    for (int i = 0; i < TAB_TOTAL; i++) {
        if (tabs[i]->release) {
            tabs[i]->release(screen->states[i]);
        }
        free(screen->states[i]);
    }
    picture_import_close(&screen->context);
    campaign_draft_free(&screen->campaign);
    recovery_unlock(&screen->dialogs.recovery);
    art_close(app->art);
    app->art = screen->old_art;
    app->rules = screen->old_rules;
    canvas_forget_all(ui_canvas(app->ui));
    close_project(app, screen);
}

/* The mods that the maker has installed are set aside, since a friend may not have them. */
static bool open_over_game(App *app, Project *project, const char *folder, Error *error) {
    Rules base;
    if (!mod_list_lay_given(app->mods, folder, error) || !rules_read_game(&base, error)) {
        return false;
    }
    bool is_open = project_open(project, folder, &base, error);
    rules_free(&base);
    return is_open && data_add_mod(project->folder.text, error);
}

ProjectScreen *project_screen_create(App *app, Workspace *workspace, const char *folder,
                                     Error *error) {
    ProjectScreen *screen = memory_alloc(1, sizeof *screen);
    Project *project = &screen->project;
    Art *art = open_over_game(app, project, folder, error) ? art_open(error) : NULL;
    if (!art) {
        close_project(app, screen);
        return NULL;
    }
    screen->old_art = app->art;
    screen->old_rules = app->rules;
    app->art = art;
    app->rules = &project->rules;
    canvas_forget_all(ui_canvas(app->ui));
    screen->campaign.project = project;
    screen->context = (TabContext){app,
                                   app->ui,
                                   project,
                                   .campaign = &screen->campaign,
                                   .dialogs = &screen->dialogs,
                                   .pictures = &screen->pictures};
    screen->dialogs = project_dialogs_start(&screen->context);
    for (int i = 0; i < TAB_TOTAL; i++) {
        screen->states[i] = memory_alloc(1, tabs[i]->state_size);
    }
    workspace_note_project(workspace, project->folder.text);
    return screen;
}

void project_screen_push(ProjectScreen *screen) {
    static const ScreenType type = {.name = "project",
                                    .frame = frame,
                                    .shown = shown,
                                    .closing = closing,
                                    .keep = keep,
                                    .destroy = destroy};
    app_push(screen->context.app, &type, screen);
}
