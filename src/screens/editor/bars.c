#include "screens/editor/bars.h"

enum { BAR_BUTTON = 34, ICON_BUTTON = 40, PLACE_WIDTH = 190 };

static void draw_bar(Ui *ui, Rect rect, bool line_below) {
    ui_block(ui, rect);
    ui_fill(ui, rect, COLOUR_PANEL_BOTTOM);
    ui_fill(ui, line_below ? cut_bottom(&rect, 2, 0) : cut_top(&rect, 2, 0), COLOUR_EDGE);
}

Rect bar_begin(Ui *ui, Rect rect) {
    draw_bar(ui, rect, true);
    return (Rect){rect.x + UI_GAP, rect.y + (rect.height - BAR_BUTTON) / 2 - 1,
                  rect.width - 2 * UI_GAP, BAR_BUTTON};
}

bool bar_button(Ui *ui, Rect *row, Rect cut(Rect *, int, int), const char *id, Button button) {
    int width = button.label ? ui_button_width(ui, row->height, button) : ICON_BUTTON;
    return ui_button(ui, id, cut(row, width, EDITOR_GAP), button);
}

static BarAction file_buttons(Ui *ui, Rect *row) {
    const struct {
        BarAction action;
        const char *id;
        Button button;
    } buttons[] = {
        {BAR_PROJECTS,
         "editor.projects",
         {tr(ui, "Projects"),
          .tooltip =
              tr(ui, "Make a whole game, with a campaign, a story and fighters of your own")}},
        {BAR_NEW,
         "editor.new",
         {tr(ui, "New"), "file", tr(ui, "Start a new map"), .key = WITH_CTRL | 'n'}},
        {BAR_GENERATE,
         "editor.generate",
         {tr(ui, "Generate"), NULL, tr(ui, "Make a whole map from a seed"),
          .key = WITH_CTRL | 'g'}},
        {BAR_OPEN,
         "editor.open",
         {tr(ui, "Open"), "folder", tr(ui, "Open a map, or a recent one"), .key = WITH_CTRL | 'o'}},
        {BAR_SAVE,
         "editor.save",
         {tr(ui, "Save"), "save", tr(ui, "Save the map"), .key = WITH_CTRL | 's'}},
        {BAR_SAVE_AS,
         "editor.save_as",
         {tr(ui, "Save as"), NULL, tr(ui, "Save under another name"),
          .key = WITH_CTRL | WITH_SHIFT | 's'}},
    };
    BarAction action = BAR_NOTHING;
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        if (bar_button(ui, row, cut_left, buttons[i].id, buttons[i].button)) {
            action = buttons[i].action;
        }
    }
    return action;
}

BarAction bar_undo_buttons(Ui *ui, Rect *row, int done, int steps) {
    cut_left(row, BAR_GROUP_GAP - EDITOR_GAP, 0);
    bool undoes = bar_button(
        ui, row, cut_left, "editor.undo",
        (Button){NULL, "undo", tr(ui, "Undo"), .disabled = done == 0, .key = WITH_CTRL | 'z'});
    bool redoes = bar_button(
        ui, row, cut_left, "editor.redo",
        (Button){NULL, "redo", tr(ui, "Redo"), .disabled = done == steps, .key = WITH_CTRL | 'y'});
    redoes |= ui_key(ui, WITH_CTRL | WITH_SHIFT | 'z');
    return undoes ? BAR_UNDO : redoes ? BAR_REDO : BAR_NOTHING;
}

/* Inside the game it leads back to the title screen; in tercet-edit it ends the program. */
static bool leave_button(App *app, Rect *row) {
    Button button = {
        .icon = "close", .tooltip = tr(app->ui, "Leave the editor"), .key = WITH_CTRL | 'q'};
    bool in_game = app_screen_state(app, "title");
    if (in_game) {
        button.label = tr(app->ui, "Back");
        button.icon = "arrow-left";
    }
    return bar_button(app->ui, row, in_game ? cut_left : cut_right, "editor.quit", button);
}

void bar_view_buttons(Ui *ui, Rect *row, ViewOptions *shows) {
    shows->danger ^=
        bar_button(ui, row, cut_right, "editor.danger",
                   (Button){NULL, "skull", tr(ui, "Show every tile that the enemy could hit"),
                            .selected = shows->danger, .key = 'd'});
    shows->rulers ^= bar_button(ui, row, cut_right, "editor.rulers",
                                (Button){"x, y", .tooltip = tr(ui, "Show coordinates"),
                                         .selected = shows->rulers, .key = 'c'});
    shows->grid ^= bar_button(ui, row, cut_right, "editor.grid",
                              (Button){.icon = "grid",
                                       .tooltip = tr(ui, "Show the grid"),
                                       .selected = shows->grid,
                                       .key = 'g'});
}

BarAction top_bar(App *app, Rect rect, const Workspace *workspace, ViewOptions *shows) {
    Ui *ui = app->ui;
    Rect row = bar_begin(ui, rect);
    bool leaves = leave_button(app, &row);
    BarAction action = file_buttons(ui, &row);
    BarAction step =
        bar_undo_buttons(ui, &row, workspace->draft.done, workspace->draft.steps.count);
    action = step == BAR_NOTHING ? action : step;
    if (ui_button(ui, "editor.play", cut_right(&row, BAR_PLAY_WIDTH, BAR_GROUP_GAP),
                  (Button){tr(ui, "Play"), "play", tr(ui, "Play the map as it is now"),
                           depict_refusal(ui, &workspace->draft), .gold = true, .key = KEY_F5})) {
        action = BAR_PLAY;
    }
    bar_view_buttons(ui, &row, shows);
    row = rect_inset(row, BAR_GROUP_GAP, 0);
    const char *title = depict_title(ui, workspace);
    ui_label_cut(ui, row, workspace_is_unsaved(workspace) ? ui_format(ui, "%s *", title) : title,
                 style_centred(STYLE_HEADING));
    ui_tooltip(ui, row, title,
               *workspace->path.text ? workspace->path.text : tr(ui, "This map has no file yet."));
    return leaves ? BAR_LEAVE : action;
}

static void zoom_buttons(Ui *ui, Rect *row, Camera *camera) {
    Point middle = rect_centre(camera->viewport);
    if (bar_button(
            ui, row, cut_right, "editor.zoom_fit",
            (Button){.icon = "resize", .tooltip = tr(ui, "Show the whole map"), .key = '0'})) {
        camera_fit(camera);
    }
    if (bar_button(
            ui, row, cut_right, "editor.zoom_in",
            (Button){.icon = "plus", .tooltip = tr(ui, "Zoom in"), .shortcut = SHORTCUT_ZOOM_IN})) {
        camera_zoom(camera, 1, middle);
    }
    if (bar_button(ui, row, cut_right, "editor.zoom_out",
                   (Button){.icon = "minus",
                            .tooltip = tr(ui, "Zoom out"),
                            .shortcut = SHORTCUT_ZOOM_OUT})) {
        camera_zoom(camera, -1, middle);
    }
}

void status_bar(Ui *ui, Rect rect, const Draft *draft, const Toolbox *tools, const Tile *cursor,
                Camera *camera) {
    draw_bar(ui, rect, false);
    Rect row = rect_moved(rect_inset(rect, UI_GAP, 4), 0, 1);
    zoom_buttons(ui, &row, camera);
    Rect place = cut_right(&row, PLACE_WIDTH, UI_GAP);
    const Grid *grid = &draft->survey.scenario.grid;
    if (cursor && grid_contains(grid, *cursor)) {
        int terrain = grid_terrain(grid, *cursor);
        const char *name = terrain == TERRAIN_VOID
                               ? tr(ui, "Empty")
                               : tr(ui, draft->rules->terrain[terrain].label.name);
        ui_label_cut(ui, rect_inset(place, EDITOR_GAP, 0),
                     ui_format(ui, "%s   %d,%d", name, cursor->x, cursor->y),
                     style_aligned(STYLE_LABEL, ALIGN_RIGHT));
    }
    const ButtonLabel *about =
        tools->tool == TOOL_STAMP ? &stamp_labels[tools->stamp] : &tool_labels[tools->tool];
    ui_icon(ui, rect_inset(cut_left(&row, row.height, EDITOR_GAP), 2, 2), about->icon);
    const char *hint = tools->trigger
                           ? N_("Click the tiles where the reinforcements arrive. Esc stops.")
                           : about->hint;
    const Fighter *body = rules_find_body(draft->rules, tools->body.text);
    ui_label(ui, row,
             body ? tr(ui,
                       "Click the tile where {name} starts. For another map, use the list above "
                       "the board.",
                       ARGS(TEXT_ARG("name", tr(ui, body->label.name))))
                  : tr(ui, hint),
             style_coloured(STYLE_NOTE, COLOUR_TEXT));
}
