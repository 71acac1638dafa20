/* The rows of the fields that hold several things. Each changes a copy of its whole value. */
#include "screens/editor/rule_form.h"

enum { SET_COLUMNS = 4, INDENT = 12, ADD_WIDTH = 200, CELL_WIDTH = 190 };

static const char *part_id(RuleForm *form, const char *id, const char *part) {
    return ui_format(form->form.ui, "%s.%s", id, part);
}

static json_t *copy_of_list(const ShownField *shown) {
    return shown->value ? json_deep_copy(shown->value) : json_array();
}

static int name_at(const ShownField *shown, int index) {
    return rule_name_index(&shown->field.names,
                           json_string_value(json_array_get(shown->value, (size_t)index)));
}

static NameMenu menu_of_all(RuleForm *form, const RuleNames *names, const char *first) {
    NameMenu menu = rule_menu_begin(form, names, first);
    for (int name = names->first; name < names->count; name++) {
        rule_menu_add(form, &menu, names, name);
    }
    return menu;
}

/* A picker for each that is chosen, and one more if there is room. */
void rule_form_choices(RuleForm *form, const ShownField *shown) {
    Ui *ui = form->form.ui;
    const RuleField *field = &shown->field;
    Rect row = rule_form_row(form, field);
    int count = (int)json_array_size(shown->value);
    for (int i = 0; i <= count && i < field->most; i++) {
        NameMenu menu = menu_of_all(form, &field->names, i < field->least ? NULL : tr(ui, "None"));
        int name = name_at(shown, i);
        if (!rule_menu_pick(form, ui_format(ui, "%s.%d", shown->id, i),
                            rect_column(row, i, field->most, EDITOR_GAP), &menu, &field->names,
                            &name)) {
            continue;
        }
        json_t *list = copy_of_list(shown);
        json_array_remove(list, (size_t)i);
        if (name != NONE) {
            json_array_insert_new(list, (size_t)i, json_string(field->names.ids[name]));
        }
        rule_form_set(form, shown, list);
    }
}

static json_t *list_without(const ShownField *shown, int name) {
    json_t *list = json_array();
    for (int i = 0; i < (int)json_array_size(shown->value); i++) {
        if (name_at(shown, i) != name) {
            json_array_append(list, json_array_get(shown->value, (size_t)i));
        }
    }
    return list;
}

void rule_form_name_set(RuleForm *form, const ShownField *shown) {
    const RuleNames *names = &shown->field.names;
    rule_form_heading(form, &shown->field);
    Rect row = {0};
    for (int name = 0, cell = 0; name < names->count; name++) {
        if (!names->ids[name][0]) {
            continue;
        }
        row = cell % SET_COLUMNS ? row : cut_top(&form->form.room, EDITOR_ROW, 0);
        json_t *list = list_without(shown, name);
        bool is_in = json_array_size(list) < json_array_size(shown->value);
        if (ui_toggle(form->form.ui, part_id(form, shown->id, names->ids[name]),
                      rect_column(row, cell++ % SET_COLUMNS, SET_COLUMNS, EDITOR_GAP),
                      rule_name_label(form, names, name), &is_in)) {
            if (is_in) {
                json_array_append_new(list, json_string(names->ids[name]));
            }
            rule_form_set(form, shown, json_incref(list));
        }
        json_decref(list);
    }
    cut_top(&form->form.room, EDITOR_GAP, 0);
}

static bool table_has(const ShownField *shown, int name) {
    const char *key;
    json_t *value;
    json_object_foreach(shown->value, key, value) {
        if (text_equal_any_case(key, shown->field.names.ids[name])) {
            return true;
        }
    }
    return false;
}

/* The names that the table lacks, and `own`, which may be NONE. */
static NameMenu menu_of_free_names(RuleForm *form, const ShownField *shown, const char *first,
                                   int own) {
    const RuleNames *names = &shown->field.names;
    NameMenu menu = rule_menu_begin(form, names, first);
    for (int name = names->first; name < names->count; name++) {
        if (name == own || !table_has(shown, name)) {
            rule_menu_add(form, &menu, names, name);
        }
    }
    return menu;
}

/* A copy in the same order, with `key` renamed; or without it, if `new_key` is null. */
static json_t *table_with_key_changed(json_t *table, const char *key, const char *new_key) {
    json_t *copy = json_object();
    const char *old_key;
    json_t *value;
    json_object_foreach(table, old_key, value) {
        const char *kept = text_equal(old_key, key) ? new_key : old_key;
        if (kept) {
            json_object_set(copy, kept, value);
        }
    }
    return copy;
}

static void table_cell(RuleForm *form, const ShownField *shown, const char *id, Rect rect,
                       const char *key) {
    Ui *ui = form->form.ui;
    RuleField cell = rule_field_in(&shown->record->scope, shown->field.value);
    const json_t *value = json_object_get(shown->value, key);
    if (cell.kind == RULE_CHOICE) {
        NameMenu menu = menu_of_all(form, &cell.names, NULL);
        int name = rule_name_index(&cell.names, json_string_value(value));
        if (rule_menu_pick(form, id, rect, &menu, &cell.names, &name)) {
            rule_form_set_key(form, shown->value, key, rule_write_value(&cell, name), NULL);
        }
        return;
    }
    int number = (int)json_number_value(value);
    Rect stepper = cut_right(&rect, RULE_STEPPER_WIDTH, EDITOR_GAP);
    ui_label(ui, rect, tr(ui, cell.label), style_aligned(STYLE_FORM_LABEL, ALIGN_RIGHT));
    if (form_stepper(&form->form, id, stepper, &number, (Span){cell.least, cell.most, 1})) {
        rule_form_set_key(form, shown->value, key, json_integer(number), id);
    }
}

static bool remove_button(RuleForm *form, const char *id, Rect *row, bool can) {
    Ui *ui = form->form.ui;
    return ui_button(ui, part_id(form, id, "remove"), cut_right(row, row->height, EDITOR_GAP),
                     (Button){.icon = "close", .tooltip = tr(ui, "Remove"), .disabled = !can});
}

static void table_row(RuleForm *form, const ShownField *shown, int index, const char *key) {
    const RuleField *field = &shown->field;
    const char *id = ui_format(form->form.ui, "%s.%d", shown->id, index);
    Rect row = cut_top(&form->form.room, EDITOR_ROW, EDITOR_GAP);
    Rect rest = cut_right(&row, CELL_WIDTH + EDITOR_GAP + row.height, EDITOR_GAP);
    int name = rule_name_index(&field->names, key);
    NameMenu menu = menu_of_free_names(form, shown, NULL, name);
    if (rule_menu_pick(form, id, row, &menu, &field->names, &name)) {
        rule_form_set(form, shown,
                      table_with_key_changed(shown->value, key, field->names.ids[name]));
    }
    table_cell(form, shown, part_id(form, id, "value"), cut_left(&rest, CELL_WIDTH, EDITOR_GAP),
               key);
    Error why;
    int fewer = (int)json_object_size(shown->value) - 1;
    if (remove_button(form, id, &rest, rule_allows(&shown->record->scope, field, fewer, &why))) {
        rule_form_set(form, shown, table_with_key_changed(shown->value, key, NULL));
    }
}

/* A fighter knows only its last moves, so a new one follows the others, and is not hidden by them.
 * Talents come in pairs, some levels apart. */
static int value_for_new_row(const ShownField *shown) {
    enum { LEVELS_APART = 3 };
    int value = shown->field.value->start;
    if (shown->field.names.section == SECTION_TALENTS) {
        return value + (int)json_object_size(shown->value) / TALENT_OPTIONS * LEVELS_APART;
    }
    const char *key;
    json_t *other;
    json_object_foreach(shown->field.names.section == SECTION_MOVES ? shown->value : NULL, key,
                        other) {
        value = max_int(value, (int)json_number_value(other));
    }
    return value;
}

void rule_form_table(RuleForm *form, const ShownField *shown) {
    const RuleField *field = &shown->field;
    rule_form_heading(form, field);
    int index = 0;
    const char *key;
    json_t *value;
    json_object_foreach(shown->value, key, value) {
        table_row(form, shown, index++, key);
    }
    NameMenu menu = menu_of_free_names(form, shown, tr(form->form.ui, "Add…"), NONE);
    if (menu.choices.count == 1) {
        return;
    }
    Rect row = cut_top(&form->form.room, EDITOR_ROW, EDITOR_GAP);
    int name = NONE;
    menu.icons[0] = "plus";
    if (rule_menu_pick(form, part_id(form, shown->id, "add"), cut_left(&row, ADD_WIDTH, 0), &menu,
                       &field->names, &name)) {
        RuleField cell = rule_field_in(&shown->record->scope, field->value);
        json_t *table = shown->value ? json_copy(shown->value) : json_object();
        json_object_set_new(table, field->names.ids[name],
                            rule_write_value(&cell, value_for_new_row(shown)));
        rule_form_set(form, shown, table);
    }
}

/* With a line down its left side, from `top`. */
static void indented_record(RuleForm *form, const ShownField *shown, int index, int top) {
    Rect *room = &form->form.room;
    Rect margin = cut_left(room, INDENT, 0);
    ShownRecord inside = rule_form_inside(form, shown, index);
    rule_form_record(form, &inside, NULL);
    ui_fill(form->form.ui, (Rect){margin.x, top, 2, room->y - EDITOR_GAP - top}, COLOUR_BUTTON);
    room->x -= INDENT;
    room->width += INDENT;
}

void rule_form_group(RuleForm *form, const ShownField *shown) {
    Ui *ui = form->form.ui;
    const RuleField *field = &shown->field;
    if (field->need == RULE_REQUIRED) {
        rule_form_heading(form, field);
    } else {
        Rect row = cut_top(&form->form.room, EDITOR_ROW, EDITOR_GAP);
        bool is_on = shown->value != NULL;
        cut_left(&row, RULE_LABEL_WIDTH, EDITOR_GAP);
        ui_tooltip(ui, row, tr(ui, field->label), tr(ui, field->help));
        if (ui_toggle(ui, shown->id, row, tr(ui, field->label), &is_on)) {
            rule_form_set(form, shown, is_on ? json_object() : NULL);
        }
    }
    if (shown->value) {
        indented_record(form, shown, 0, form->form.room.y);
    }
}

static void list_item(RuleForm *form, const ShownField *shown, int index) {
    Ui *ui = form->form.ui;
    const char *id = ui_format(ui, "%s.%d", shown->id, index);
    Rect row = cut_top(&form->form.room, EDITOR_ROW, EDITOR_GAP);
    bool removes =
        remove_button(form, id, &row, (int)json_array_size(shown->value) > shown->field.least);
    bool rises =
        index > 0 && ui_button(ui, part_id(form, id, "up"), cut_right(&row, row.height, 0),
                               (Button){.icon = "arrow-up", .tooltip = tr(ui, "Do it sooner")});
    cut_left(&row, INDENT, 0);
    ui_label(ui, row, tr(ui, "Effect {number}", ARGS(INT_ARG("number", index + 1))), STYLE_LABEL);
    indented_record(form, shown, index, row.y);
    if (removes || rises) {
        json_t *list = copy_of_list(shown);
        json_array_remove(list, (size_t)index);
        if (rises) {
            json_array_insert(list, (size_t)index - 1, json_array_get(shown->value, (size_t)index));
        }
        rule_form_set(form, shown, list);
    }
}

/* Each list that is shown this way is one of effects. */
void rule_form_list(RuleForm *form, const ShownField *shown) {
    Ui *ui = form->form.ui;
    int count = (int)json_array_size(shown->value);
    rule_form_heading(form, &shown->field);
    for (int i = 0; i < count; i++) {
        list_item(form, shown, i);
    }
    Rect row = cut_top(&form->form.room, EDITOR_ROW, UI_GAP);
    if (ui_button(
            ui, part_id(form, shown->id, "add"), cut_left(&row, ADD_WIDTH, 0),
            (Button){tr(ui, "Add an effect"), "plus", .disabled = count >= shown->field.most})) {
        json_t *list = copy_of_list(shown);
        json_array_append_new(list, json_object());
        rule_form_set(form, shown, list);
    }
}
