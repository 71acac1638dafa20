/* The panel on the right: the map's and the selected object's properties, over the problems. */
#include "screens/editor/depict.h"
#include "screens/editor/form.h"

enum { LIST_GAP = 3 };

/* Returns whether it was clicked, which selects the object. */
static bool object_row(Form *form, int index) {
    Editor *editor = form->editor;
    Ui *ui = editor->ui;
    const TiledObject *object = &editor->draft->map.objects.items[index];
    Rect row = cut_top(&form->room, EDITOR_ROW, LIST_GAP);
    if (!ui_is_visible(ui, rect_inset(row, 0, -2 * EDITOR_ROW))) {
        return false;
    }
    Tile at = object_area(&editor->draft->map, object).at;
    bool clicked = ui_card(ui, ui_format(ui, "editor.list.%d", index), row, false).clicked;
    row = rect_inset(row, EDITOR_GAP, 4);
    ui_icon(ui, cut_left(&row, row.height, EDITOR_GAP), depict_icon(editor, object));
    ui_label_cut(ui, cut_right(&row, 2 * EDITOR_ROW, 0), ui_format(ui, "%d,%d", at.x, at.y),
                 style_aligned(STYLE_CAPTION, ALIGN_RIGHT));
    ui_label_cut(ui, row, depict_name(editor, object), STYLE_LABEL);
    if (clicked) {
        editor_jump_to(editor, object->id, &at);
    }
    return clicked;
}

/* With nothing selected; it also reaches a trigger that lies under something else. */
static void object_list(Form *form) {
    const TiledMap *map = &form->editor->draft->map;
    form_note(form, tr(form->editor->ui,
                       "Place a piece from the palette, or click one with the Edit tool."));
    for (int i = 0; i < map->objects.count; i++) {
        if (object_class_of(&map->objects.items[i]) != NONE && object_row(form, i)) {
            return;
        }
    }
}

static void reinforcement_rows(Form *form) {
    Editor *editor = form->editor;
    Ui *ui = editor->ui;
    const TiledMap *map = &editor->draft->map;
    const TiledObject *trigger = object_with_id(map, form->object);
    form_caption(form, tr(ui, "Reinforcements"));
    for (int i = 0; i < map->objects.count; i++) {
        Subject piece = {map, &map->objects.items[i], editor->app->rules, NULL};
        int class = object_class_of(piece.object);
        if (class != NONE && field_belongs_to(FIELD_ARRIVES, class) &&
            field_object(piece, FIELD_ARRIVES) == trigger && object_row(form, i)) {
            return;
        }
    }
    if (form_button(form, "editor.add_reinforcements",
                    (Button){tr(ui, "Add reinforcements"), "swords",
                             .selected = editor->summoner == form->object})) {
        editor_choose_stamp(editor, STAMP_ENEMY, form->object);
    }
}

static void goal_button(Form *form) {
    Editor *editor = form->editor;
    if (!field_object(draft_subject(editor->draft, 0), FIELD_GOAL) &&
        form_button(
            form, "editor.mark_goal",
            (Button){tr(editor->ui, "Mark the goal on the map"), "flag",
                     .selected = editor->tool == TOOL_STAMP && editor->stamp == STAMP_AREA})) {
        editor_choose_stamp(editor, STAMP_AREA, 0);
    }
}

static void schema_rows(Form *form, ObjectClass class) {
    for (FieldId field = 0; field < FIELD_COUNT; field++) {
        Subject subject = draft_subject(form->editor->draft, form->object);
        bool is_idle = !field_matters(subject, field) ||
                       (field == FIELD_LEVEL && class == CLASS_SQUAD) ||
                       (field == FIELD_TERRAIN && !field_is_set(subject, FIELD_CHANGE));
        if (!field_belongs_to(field, class) || is_idle) {
            continue;
        }
        if (field == FIELD_MEMBER) {
            form_members(form);
        } else if (!field_is_of_member(field)) {
            form_field(form, field);
        }
        if (field == FIELD_DIALOGUE) {
            reinforcement_rows(form);
        } else if (field == FIELD_GOAL) {
            goal_button(form);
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

static void object_form(Form *form) {
    Editor *editor = form->editor;
    Ui *ui = editor->ui;
    const TiledObject *object = draft_subject(editor->draft, form->object).object;
    ObjectClass class = object_class_of(object);
    if (!objects_can_edit(editor->draft, object)) {
        form_note(form, tr(ui, "Its layer is hidden or locked."));
        return;
    }
    Rect row = form_row(form, tr(ui, "Name"));
    Rect corner = cut_right(&row, UI_ROW, EDITOR_GAP);
    form_name(form, row);
    bool deletes = ui_button(ui, "editor.object.delete", corner,
                             (Button){.icon = "trash", .tooltip = tr(ui, "Delete")});
    if (class == CLASS_AREA) {
        form_note(form,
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
    int object = editor->tab == TAB_OBJECT ? editor->object : 0;
    const char *id = ui_format(editor->ui, "editor.form.%d.%d", editor->tab, object);
    Form form = form_begin(editor, id, rect, object);
    (editor->tab == TAB_MAP ? map_form : object ? object_form : object_list)(&form);
    form_end(&form);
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
