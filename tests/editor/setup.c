#include "setup.h"

#include "content/rules_read.h"
#include "content/tiled/save.h"
#include "screens/editor/editor_screen.h"
#include "screens/editor/project_screen.h"

Draft *model_open(EditorModel *model, int width, int height) {
    Error error;
    ck_assert_ok(rules_read_game(&model->rules, &error), error);
    workspace_open(&model->workspace, &model->rules, test_scratch_path("user").text);
    workspace_new(&model->workspace, width, height);
    return &model->workspace.draft;
}

void model_close(EditorModel *model) {
    workspace_close(&model->workspace);
    rules_free(&model->rules);
}

Buffer draft_text(const Draft *draft) {
    Buffer text = {0};
    tiled_print(&draft->map, TILED_TMX, test_scratch_path("").text, &text);
    return text;
}

int draft_count(const Draft *draft, uint32_t gid) {
    int count = 0;
    for (int i = 0; i < draft->map.width * draft->map.height; i++) {
        count += draft->map.layers.items[0].gids[i] == gid;
    }
    return count;
}

Area draft_object_area(const Draft *draft, int id) {
    const TiledObject *object = object_with_id(&draft->map, id);
    ck_assert_ptr_nonnull(object);
    return object_area(&draft->map, object);
}

Editor *editor_open(Driver *driver, const char *path) {
    Error error;
    driver_open(driver);
    ck_assert_ok(editor_screen_open(&driver->app, path, &error), error);
    ck_assert_screen(driver, "editor");
    return &map_screen(driver)->editor;
}

MapScreen *map_screen(Driver *driver) {
    return app_screen_state(&driver->app, "editor");
}

Point editor_point(Driver *driver, int x, int y) {
    driver_step(driver);
    ProjectScreen *project = app_screen_state(&driver->app, "project");
    const Editor *editor = project ? project_screen_editor(project) : &map_screen(driver)->editor;
    return rect_centre(camera_tile_rect(&editor->board.camera, tile_at(x, y)));
}

void editor_click(Driver *driver, int x, int y) {
    driver_click_at(driver, editor_point(driver, x, y), MOUSE_LEFT);
}

void editor_drag(Driver *driver, Tile from, Tile to) {
    driver_drag_at(driver, editor_point(driver, from.x, from.y), editor_point(driver, to.x, to.y),
                   MOUSE_LEFT);
}

void editor_place(Driver *driver, const char *stamp, int x, int y) {
    char id[64];
    text_format(id, sizeof id, "editor.place.%s", stamp);
    driver_click(driver, id);
    editor_click(driver, x, y);
}

void editor_pick(Driver *driver, const char *picker, int row) {
    char id[64];
    text_format(id, sizeof id, "%s.%d", picker, row);
    driver_click(driver, picker);
    driver_click(driver, id);
}

Project *project_shown(Driver *driver) {
    ck_assert_screen(driver, "project");
    return project_screen_project(app_screen_state(&driver->app, "project"));
}

Project *project_start(Driver *driver, const char *name) {
    editor_open(driver, NULL);
    driver_click(driver, "editor.projects");
    driver_click(driver, "projects.name");
    driver_type(driver, name);
    driver_click(driver, "projects.create");
    return project_shown(driver);
}
