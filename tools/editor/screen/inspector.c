/* The panel on the right: the map's and the selected object's properties, over the problems. */
#include "editor/screen/form.h"

enum { PROBLEMS_HEADING = 22, PROBLEMS_HEIGHT_MAX = 132, PROBLEM_PADDING = 5, PROBLEM_ICON = 18 };

static void schema_rows(Form *form, ObjectClass class) {
    for (FieldId field = 0; field < FIELD_COUNT; field++) {
        Subject subject = draft_subject(form->editor->draft, form->object);
        bool is_of_member = field >= FIELD_MEMBER && field < FIELD_POSTURE;
        bool is_idle = !field_matters(subject, field) ||
                       (field == FIELD_LEVEL && class == CLASS_SQUAD) ||
                       (field == FIELD_TERRAIN && !field_is_set(subject, FIELD_CHANGE));
        if (!field_belongs_to(field, class) || is_idle) {
            continue;
        }
        if (field == FIELD_MEMBER) {
            form_members(form);
        } else if (!is_of_member) {
            form_field(form, field);
        }
    }
}

static void map_form(Form *form) {
    Editor *editor = form->editor;
    Ui *ui = editor->ui;
    schema_rows(form, CLASS_MAP);
    const TiledMap *map = &editor->draft->map;
    if (ui_button(ui, "editor.resize", form_row(form, tr(ui, "Size")),
                  (Button){ui_format(ui, "%d × %d", map->width, map->height), "resize",
                           .tooltip = tr(ui, "Resize the map")})) {
        dialogs_open(editor, DIALOG_RESIZE);
    }
}

static void note(Form *form, const char *text) {
    Ui *ui = form->editor->ui;
    int height = ui_prose_height(ui, form->room.width, text, STYLE_NOTE);
    ui_prose(ui, cut_top(&form->room, height, UI_GAP), text, STYLE_NOTE);
}

static void jump_to(Editor *editor, int object, const Tile *tile) {
    board_end_gesture(editor);
    if (object) {
        editor_select_object(editor, object);
        editor->tool = TOOL_POINTER;
    }
    if (tile) {
        camera_centre_on(&editor->camera, area_square(*tile, 1), false);
        editor->cursor = *tile;
    }
}

/* With nothing selected; it also reaches a trigger that lies under something else. */
static void object_list(Form *form) {
    Editor *editor = form->editor;
    Ui *ui = editor->ui;
    const TiledMap *map = &editor->draft->map;
    note(form, tr(ui, "Place a piece from the palette, or click one with the Edit tool."));
    for (int i = 0; i < map->objects.count; i++) {
        const TiledObject *object = &map->objects.items[i];
        if (object_class_of(object) == NONE) {
            continue;
        }
        Rect row = cut_top(&form->room, EDITOR_ROW, 3);
        if (!ui_is_visible(ui, rect_inset(row, 0, -2 * EDITOR_ROW))) {
            continue;
        }
        Tile at = object_area(map, object).at;
        bool clicked = ui_card(ui, ui_format(ui, "editor.list.%d", i), row, false).clicked;
        row = rect_inset(row, EDITOR_GAP, 4);
        ui_icon(ui, cut_left(&row, row.height, EDITOR_GAP),
                form_class_icon(object_class_of(object)));
        ui_label_cut(ui, cut_right(&row, 2 * EDITOR_ROW, 0), ui_format(ui, "%d,%d", at.x, at.y),
                     style_aligned(STYLE_CAPTION, ALIGN_RIGHT));
        ui_label_cut(ui, row, form_object_name(editor, object), STYLE_LABEL);
        if (clicked) {
            jump_to(editor, object->id, &at);
            return;
        }
    }
}

static void object_form(Form *form) {
    Editor *editor = form->editor;
    Ui *ui = editor->ui;
    const TiledObject *object = draft_subject(editor->draft, form->object).object;
    ObjectClass class = object_class_of(object);
    if (!objects_can_edit(editor->draft, object)) {
        note(form, tr(ui, "Its layer is hidden or locked."));
        return;
    }
    Rect row = form_row(form, tr(ui, "Name"));
    Rect corner = cut_right(&row, UI_ROW, EDITOR_GAP);
    form_name(form, row);
    bool deletes = ui_button(ui, "editor.object.delete", corner,
                             (Button){.icon = "trash", .tooltip = tr(ui, "Delete")});
    if (class == CLASS_AREA) {
        note(form,
             tr(ui, "Drag its corner to resize it. Choose it as the goal on the Map tab, as a "
                    "squad's post, or as the tiles that a trigger changes."));
    }
    schema_rows(form, class);
    if (deletes) {
        editor->selection = (Area){0};
        selection_delete(editor);
    }
}

static void form_tab(Editor *editor, Rect rect) {
    Ui *ui = editor->ui;
    Form form = {editor, editor->tab == TAB_OBJECT ? editor->object : 0, {0}};
    const char *id = ui_format(ui, "editor.form.%d.%d", editor->tab, form.object);
    form.room = ui_scroll_begin(ui, id, rect, editor->form_height);
    int top = form.room.y;
    (editor->tab == TAB_MAP ? map_form : form.object ? object_form : object_list)(&form);
    ui_scroll_end(ui);
    int height = form.room.y - top - EDITOR_GAP;
    if (height != editor->form_height) {
        editor->form_height = height;
        ui_animate(ui);
    }
}

static int problem_height(Editor *editor, const Problem *problem, int width) {
    int room = width - PROBLEM_ICON - 3 * PROBLEM_PADDING - UI_PADDING;
    return max_int(PROBLEM_ICON,
                   ui_prose_height(editor->ui, room, editor_problem_text(editor, problem),
                                   STYLE_NOTE)) +
           2 * PROBLEM_PADDING;
}

static bool problem_row(Editor *editor, Rect rect, int index) {
    Ui *ui = editor->ui;
    const Problem *problem = &editor->draft->survey.problems.list.items[index];
    bool clicked = ui_card(ui, ui_format(ui, "editor.problem.%d", index), rect, false).clicked;
    Rect room = rect_inset(rect, PROBLEM_PADDING, PROBLEM_PADDING);
    Rect icon = cut_left(&room, PROBLEM_ICON, PROBLEM_PADDING);
    ui_icon(ui, cut_top(&icon, PROBLEM_ICON, 0),
            problem->severity == SEVERITY_NOTE ? "hint" : "warning");
    ui_prose(ui, room, editor_problem_text(editor, problem),
             style_coloured(STYLE_NOTE, COLOUR_TEXT));
    return clicked;
}

static void follow_problem(Editor *editor, Problem problem) {
    editor->tab = problem.has_tile ? editor->tab : TAB_MAP;
    jump_to(editor, problem.object, problem.has_tile ? &problem.at : NULL);
}

/* Takes what it needs off the bottom of `room`. */
static void problem_list(Editor *editor, Rect *room) {
    Ui *ui = editor->ui;
    const Problems *problems = &editor->draft->survey.problems;
    int count = problems->list.count;
    int *heights = ui_scratch(ui, (size_t)count + 1, sizeof *heights);
    int total = 0;
    for (int i = 0; i < count; i++) {
        heights[i] = problem_height(editor, &problems->list.items[i], room->width);
        total += heights[i] + (i ? 3 : 0);
    }
    Rect list = cut_bottom(room, min_int(total, PROBLEMS_HEIGHT_MAX), count ? 3 : 0);
    Rect heading = cut_bottom(room, PROBLEMS_HEADING, 0);
    ui_rule(ui, cut_bottom(room, UI_PADDING, 0));
    int grave = problems_count(problems, SEVERITY_UNWINNABLE);
    ui_icon(ui, cut_left(&heading, PROBLEMS_HEADING, EDITOR_GAP), grave ? "warning" : "check");
    ui_label(ui, heading,
             grave ? tr(ui, "Problems: {count}", ARGS(INT_ARG("count", grave)))
                   : tr(ui, "Ready to play"),
             style_coloured(STYLE_NAME, grave ? COLOUR_WARNING : COLOUR_GOOD));
    Rect rows = ui_scroll_begin(ui, "editor.problems", list, total);
    int clicked = NONE;
    for (int i = 0; i < count; i++) {
        Rect row = cut_top(&rows, heights[i], 3);
        if (ui_is_visible(ui, rect_inset(row, 0, -PROBLEMS_HEIGHT_MAX)) &&
            problem_row(editor, row, i)) {
            clicked = i;
        }
    }
    ui_scroll_end(ui);
    if (clicked != NONE) {
        follow_problem(editor, problems->list.items[clicked]);
    }
}

void inspector(Editor *editor, Rect rect) {
    static const char *const tabs[TAB_COUNT] = {N_("Map"), N_("Object"), N_("Layers"),
                                                N_("Balance")};
    Ui *ui = editor->ui;
    Rect room = ui_panel(ui, rect);
    int tab = editor->tab;
    ui_tabs(ui, "editor.tab", cut_top(&room, EDITOR_ROW, UI_GAP), &tab,
            (Choices){tabs, TAB_COUNT, NULL, true});
    editor->tab = tab;
    problem_list(editor, &room);
    if (editor->object && !draft_subject(editor->draft, editor->object).object) {
        editor->object = 0;
    }
    (editor->tab == TAB_LAYERS    ? layers_tab
     : editor->tab == TAB_BALANCE ? balance_tab
                                  : form_tab)(editor, room);
}
