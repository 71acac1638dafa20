#include "screens/editor/inspector.h"

#include "screens/editor/clause_form.h"
#include "screens/editor/sentences.h"

enum { LIST_GAP = 3 };

/* Selects the object, unless that is 0. */
static void jump_to(Inspector *inspector, int object, bool has_tile, Tile tile) {
    inspector->result = (InspectorResult){.jumps = has_tile, .tile = tile};
    if (object) {
        inspect_object(inspector->inspected, object);
        inspector->tools->tool = TOOL_POINTER;
    }
}

bool inspector_object_row(Inspector *inspector, int index) {
    Form *form = &inspector->form;
    Ui *ui = form->ui;
    const TiledObject *object = &form->draft->map.objects.items[index];
    Rect row = cut_top(&form->room, EDITOR_ROW, LIST_GAP);
    if (!ui_is_visible(ui, rect_inset(row, 0, -2 * EDITOR_ROW))) {
        return false;
    }
    Tile at = object_area(&form->draft->map, object).at;
    bool clicked = ui_card(ui, ui_format(ui, "editor.list.%d", index), row, false).clicked;
    row = rect_inset(row, EDITOR_GAP, 4);
    ui_icon(ui, cut_left(&row, row.height, EDITOR_GAP), depict_icon(form->draft, object));
    ui_label_cut(ui, cut_right(&row, 2 * EDITOR_ROW, 0), ui_format(ui, "%d,%d", at.x, at.y),
                 style_aligned(STYLE_CAPTION, ALIGN_RIGHT));
    bool is_nameless_trigger = object_class_of(object) == CLASS_TRIGGER && !*object->name;
    ui_label_cut(ui, row,
                 is_nameless_trigger ? sentence_of(ui, form->draft, object->id, FIELD_WHEN)
                                     : depict_name(ui, form->draft, object),
                 STYLE_LABEL);
    if (clicked) {
        jump_to(inspector, object->id, true, at);
    }
    return clicked;
}

/* Shown while nothing is selected. It also reaches a trigger that lies under something else. */
static void object_list(Inspector *inspector, Form *form) {
    const TiledMap *map = &form->draft->map;
    form_note(form,
              tr(form->ui, "Place a piece from the palette, or click one with the Edit tool."));
    for (int i = 0; i < map->objects.count; i++) {
        if (object_class_of(&map->objects.items[i]) != NONE && inspector_object_row(inspector, i)) {
            return;
        }
    }
}

static void goal_button(Inspector *inspector, Form *form) {
    if (!field_object(draft_subject(form->draft, 0), FIELD_GOAL) &&
        form_button(form, "editor.mark_goal",
                    (Button){tr(form->ui, "Mark the goal on the map"), "flag",
                             .selected = inspector->tools->tool == TOOL_STAMP &&
                                         inspector->tools->stamp == STAMP_AREA})) {
        toolbox_choose_stamp(inspector->tools, STAMP_AREA, 0);
    }
}

static void beacon_button(Inspector *inspector, Form *form) {
    if (form_button(form, "editor.mark_beacons",
                    (Button){tr(form->ui, "Place beacons on the map"), "beacon",
                             .selected = inspector->tools->tool == TOOL_STAMP &&
                                         inspector->tools->stamp == STAMP_BEACON})) {
        toolbox_choose_stamp(inspector->tools, STAMP_BEACON, 0);
    }
}

static void schema_rows(Inspector *inspector, Form *form, ObjectClass class) {
    for (FieldId field = 0; !field_is_of_clause(field); field++) {
        Subject subject = draft_subject(form->draft, form->object);
        bool is_hidden = !field_matters(subject, field) ||
                         (field == FIELD_LEVEL && class == CLASS_SQUAD) ||
                         (field == FIELD_MODS && !field_is_set(subject, field));
        if (!field_belongs_to(field, class) || is_hidden) {
            continue;
        }
        if (field == FIELD_MEMBER) {
            linked_triggers_form(inspector); /* below the members it would be out of sight */
            form_members(form, &inspector->inspected->slot);
        } else if (!field_is_of_member(field)) {
            form_field(form, field);
        }
        if (field == FIELD_GOAL) {
            goal_button(inspector, form);
        } else if (field == FIELD_HEAD_START) {
            beacon_button(inspector, form);
        }
    }
}

static void map_form(Inspector *inspector, Form *form) {
    Ui *ui = form->ui;
    schema_rows(inspector, form, CLASS_MAP);
    const TiledMap *map = &form->draft->map;
    if (ui_button(ui, "editor.resize", form_row(form, tr(ui, "Size")),
                  (Button){ui_format(ui, "%d × %d", map->width, map->height), "resize",
                           .tooltip = tr(ui, "Resize the map")})) {
        inspector->result.resizes = true;
    }
    stars_form(inspector);
}

static void object_form(Inspector *inspector, Form *form) {
    Ui *ui = form->ui;
    const TiledObject *object = draft_subject(form->draft, form->object).object;
    ObjectClass class = object_class_of(object);
    if (!objects_can_edit(form->draft, object)) {
        form_note(form, tr(ui, "Its layer is hidden or locked."));
        return;
    }
    Rect row = form_row(form, tr(ui, "Name"));
    Rect corner = cut_right(&row, UI_ROW, EDITOR_GAP);
    form_name(form, row);
    bool deletes = ui_button(ui, "editor.object.delete", corner,
                             (Button){.icon = "trash", .tooltip = tr(ui, "Delete")});
    if (class == CLASS_BEACON) {
        form_note(form,
                  tr(ui, "A squad that stands here as its turn begins scores a point. Set the "
                         "objective and the points to win on the Map tab."));
    } else if (class == CLASS_AREA) {
        form_note(form,
                  tr(ui, "Drag its corner to resize it. Choose it as the goal on the Map tab, as a "
                         "squad's post, or as the tiles that a trigger changes."));
    }
    if (class == CLASS_TRIGGER) {
        trigger_form(inspector);
    } else {
        schema_rows(inspector, form, class);
    }
    if (class != CLASS_TRIGGER && class != CLASS_SQUAD) {
        linked_triggers_form(inspector);
    }
    if (deletes) {
        DRAFT_EDIT(form->draft, objects_remove(form->draft, form->object));
        inspect_object(inspector->inspected, 0);
    }
}

static void form_tab(Inspector *inspector, Rect rect) {
    Form *form = &inspector->form;
    Tab tab = inspector->inspected->tab;
    int object = tab == TAB_OBJECT ? inspector->inspected->object : 0;
    form_begin(form, ui_format(form->ui, "editor.form.%d.%d", tab, object), rect, object);
    (tab == TAB_MAP ? map_form : object ? object_form : object_list)(inspector, form);
    form_end(form);
}

InspectorResult inspector_show(Inspector *inspector, Rect rect, const char *map_name) {
    static const char *const tabs[TAB_COUNT] = {[TAB_MAP] = N_("Map"),
                                                [TAB_OBJECT] = N_("Object"),
                                                [TAB_LAYERS] = N_("Layers"),
                                                [TAB_BALANCE] = N_("Balance")};
    Form *form = &inspector->form;
    Inspected *inspected = inspector->inspected;
    form->map_name = map_name;
    inspector->result = (InspectorResult){0};
    Rect room = ui_panel(form->ui, rect);
    int tab = inspected->tab;
    ui_tabs(form->ui, "editor.tab", cut_top(&room, EDITOR_ROW, UI_GAP), &tab,
            (Choices){tabs, TAB_COUNT, NULL, true});
    const Problem *clicked = problem_list(form->ui, &room, &form->draft->survey.problems);
    inspected->tab = clicked && !clicked->has_tile ? TAB_MAP : tab;
    if (clicked) {
        jump_to(inspector, clicked->object, clicked->has_tile, clicked->at);
    }
    toolbox_validate(inspector->tools, inspected, form->draft);
    if (inspected->tab == TAB_LAYERS) {
        layers_tab(form->ui, room, form->draft, &inspected->layer);
    } else if (inspected->tab == TAB_BALANCE) {
        balance_tab(form, room, &inspector->balance);
    } else {
        form_tab(inspector, room);
    }
    return inspector->result;
}
