#include "screens/editor/projects_screen.h"

#include "panels/page.h"
#include "screens/editor/project_list.h"

typedef struct ProjectsScreen {
    Workspace workspace; /* for its recent projects */
    ProjectList list;
    char *old_title; /* the window's, which an open project changes */
} ProjectsScreen;

static void frame(App *app, void *state) {
    ProjectsScreen *screen = state;
    scene_draw(app->ui, "title");
    if (!project_list_show(&screen->list) && !screen->list.has_opened) {
        app_pop(app);
    }
}

/* The project that has just been closed may be new, or have another name. */
static void shown(App *app, void *state) {
    ProjectsScreen *screen = state;
    window_set_title(app->window, screen->old_title);
    project_list_open(&screen->list, app, &screen->workspace);
}

static void destroy(void *state) {
    ProjectsScreen *screen = state;
    project_list_free(&screen->list);
    workspace_close(&screen->workspace);
    free(screen->old_title);
    free(screen);
}

void projects_screen_open(App *app) {
    static const ScreenType type = {
        .name = "projects", .frame = frame, .shown = shown, .destroy = destroy};
    ProjectsScreen *screen = memory_alloc(1, sizeof *screen);
    workspace_open(&screen->workspace, app->rules, app->user_folder.text);
    screen->old_title = memory_copy_text(window_title(app->window));
    app_push(app, &type, screen);
}
