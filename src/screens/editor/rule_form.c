/* The walk over a record, and the rows of the fields that hold one value. */
#include "screens/editor/rule_form.h"

#include "base/hash.h"
#include "content/rules/entries.h"

enum {
    PARAGRAPH_HEIGHT = 48,
    HEADING_HEIGHT = 30,
    SLASH_WIDTH = 14,
    CHANNELS = 3,
    CHANNEL_MAX = 0xff,
    DENOMINATOR_HANDY = 4
};

static const Rules *rules_of(const RuleForm *form) {
    return &form->book->project->rules;
}

ShownRecord rule_form_entry(const RuleForm *form) {
    RuleName name = form->entry;
    const Rules *rules = rules_of(form);
    json_t *json = json_object_get(rule_book_section(form->book, name.section), name.id);
    /* Every entry begins with its label. With no arena, the scope is only looked at. */
    void *entry =
        (void *)rules_label(rules, name.section, rules_find(rules, name.section, name.id));
    return (ShownRecord){rule_scope(rules, name.section, name.id, entry, json), json,
                         "rules.field"};
}

static ShownField show_field(const RuleForm *form, const ShownRecord *record,
                             const RuleField *field) {
    ShownField shown = {record, rule_field_in(&record->scope, field), record->json, record->path};
    if (field->kind != RULE_PART) {
        json_t *value = json_object_get(record->json, field->key);
        shown.value = json_is_null(value) ? NULL : value;
        shown.id = ui_format(form->form.ui, "%s.%s", record->path, field->key);
    }
    return shown;
}

ShownField rule_form_find(const RuleForm *form, const ShownRecord *record, const char *key) {
    const RuleField *field = record->scope.schema->fields;
    while (!field->key || !text_equal(field->key, key)) {
        field++;
    }
    return show_field(form, record, field);
}

ShownRecord rule_form_inside(const RuleForm *form, const ShownField *shown, int index) {
    const RuleScope *scope = &shown->record->scope;
    const char *id = shown->field.kind == RULE_STATES ? scope->state_ids[index] : "";
    ShownRecord inside = {rule_scope_inside(scope, &shown->field, index, id), shown->value,
                          shown->id};
    if (shown->field.kind == RULE_STATES || shown->field.kind == RULE_LIST) {
        inside.json = json_is_array(shown->value) ? json_array_get(shown->value, (size_t)index)
                                                  : json_object_get(shown->value, id);
        inside.path = ui_format(form->form.ui, "%s.%d", shown->id, index);
    }
    return inside;
}

void rule_form_set_key(RuleForm *form, json_t *object, const char *key, json_t *value,
                       const char *dragged) {
    uint64_t entry = hash_text(hash_mix(1, form->entry.section), form->entry.id);
    json_decref(form->change.value);
    form->change = (RuleChange){object, key, value, dragged ? hash_text(entry, dragged) : 0};
}

void rule_form_set(RuleForm *form, const ShownField *shown, json_t *value) {
    rule_form_set_key(form, shown->record->json, shown->field.key, value, NULL);
}

static void set_by_degrees(RuleForm *form, const ShownField *shown, json_t *value) {
    rule_form_set_key(form, shown->record->json, shown->field.key, value, shown->id);
}

static void explain(RuleForm *form, Rect rect, const RuleField *field) {
    Ui *ui = form->form.ui;
    if (field->help) {
        ui_tooltip(ui, rect, tr(ui, field->label), tr(ui, field->help));
    }
}

static Rect labelled_row(RuleForm *form, const RuleField *field, int height) {
    Ui *ui = form->form.ui;
    Rect row = cut_top(&form->form.room, height, EDITOR_GAP);
    explain(form, row, field);
    Rect label = cut_left(&row, RULE_LABEL_WIDTH, EDITOR_GAP);
    ui_label(ui, cut_top(&label, EDITOR_ROW, 0), tr(ui, field->label), STYLE_FORM_LABEL);
    return row;
}

Rect rule_form_row(RuleForm *form, const RuleField *field) {
    return labelled_row(form, field, EDITOR_ROW);
}

Rect rule_form_heading(RuleForm *form, const RuleField *field) {
    Ui *ui = form->form.ui;
    Rect row = cut_top(&form->form.room, HEADING_HEIGHT, EDITOR_GAP);
    explain(form, row, field);
    ui_label(ui, row, tr(ui, field->label), style_coloured(STYLE_LABEL, COLOUR_GOLD));
    return row;
}

static void text_row(RuleForm *form, const ShownField *shown) {
    Ui *ui = form->form.ui;
    TextField field = form_text_field(ui, shown->value ? json_string_value(shown->value) : "");
    field.multiline = shown->field.kind == RULE_PARAGRAPH;
    field.hint = shown->field.usually_id ? shown->record->scope.id : NULL;
    Rect rect = labelled_row(form, &shown->field, field.multiline ? PARAGRAPH_HEIGHT : EDITOR_ROW);
    if (ui_text_field(ui, shown->id, rect, field).changed) {
        set_by_degrees(form, shown, field.text[0] ? json_string(field.text) : NULL);
    }
}

static const char *art_of(const RuleForm *form, const char *id) {
    const json_t *entry = json_object_get(rule_book_section(form->book, form->entry.section), id);
    const char *art = json_string_value(json_object_get(entry, "art"));
    return art ? art : id;
}

/* Borrows the picture of another entry. */
static void art_row(RuleForm *form, const ShownField *shown) {
    Ui *ui = form->form.ui;
    RuleNames names =
        rule_field_in(&shown->record->scope, &(RuleField){.names = NAMES_IN(form->entry.section)})
            .names;
    NameMenu menu = rule_menu_begin(form, &names, tr(ui, "Itself"));
    int lender = NONE;
    for (int i = names.count - 1; i >= 0; i--) {
        if (!text_equal(names.ids[i], form->entry.id)) {
            rule_menu_add(form, &menu, &names, i);
            lender =
                shown->value && text_equal(names.ids[i], art_of(form, form->entry.id)) ? i : lender;
        }
    }
    if (rule_menu_pick(form, shown->id, rule_form_row(form, &shown->field), &menu, &names,
                       &lender)) {
        rule_form_set(form, shown,
                      lender == NONE ? NULL : json_string(art_of(form, names.ids[lender])));
    }
}

static void colour_row(RuleForm *form, const ShownField *shown) {
    Ui *ui = form->form.ui;
    int colour = shown->value ? (int)strtol(json_string_value(shown->value) + 1, NULL, 16)
                              : shown->field.usual;
    Rect row = rule_form_row(form, &shown->field);
    ui_rounded(ui, cut_left(&row, row.height, UI_GAP), 6, pixel_with_alpha((Pixel)colour, 255));
    for (int i = 0; i < CHANNELS; i++) {
        int shift = 8 * (CHANNELS - 1 - i);
        int channel = colour >> shift & CHANNEL_MAX;
        if (ui_slider(ui, ui_format(ui, "%s.%d", shown->id, i), rect_column(row, i, CHANNELS, 0),
                      &channel, (Span){0, CHANNEL_MAX, 1})) {
            colour = (colour & ~(CHANNEL_MAX << shift)) | channel << shift;
            set_by_degrees(form, shown, rule_write_value(&shown->field, colour));
        }
    }
}

static void flag_row(RuleForm *form, const ShownField *shown) {
    Ui *ui = form->form.ui;
    Rect row = cut_top(&form->form.room, EDITOR_ROW, EDITOR_GAP);
    cut_left(&row, RULE_LABEL_WIDTH, EDITOR_GAP);
    explain(form, row, &shown->field);
    bool is_on = json_is_true(shown->value);
    if (ui_toggle(ui, shown->id, row, tr(ui, shown->field.label), &is_on)) {
        rule_form_set(form, shown, is_on ? json_true() : NULL);
    }
}

bool rule_form_slider(RuleForm *form, const char *id, Rect rect, const RuleField *field,
                      int *value) {
    Ui *ui = form->form.ui;
    Rect stepper = cut_right(&rect, RULE_STEPPER_WIDTH, EDITOR_GAP);
    Span handy = {field->least, field->handy ? field->handy : field->most, 1};
    bool slid = ui_slider(ui, id, rect, value, handy);
    return form_stepper(&form->form, ui_format(ui, "%s.exact", id), stepper, value,
                        (Span){field->least, field->most, 1}) ||
           slid;
}

static void number_row(RuleForm *form, const ShownField *shown) {
    const RuleScope *scope = &shown->record->scope;
    RuleField field = shown->field;
    int value = shown->value ? (int)json_number_value(shown->value) : field.usual;
    Error why;
    field.least += !rule_allows(scope, &field, field.least, &why);
    /* One step below the least stands for no value, where that has a meaning of its own. */
    bool may_be_none = field.need == RULE_OPTIONAL && field.usual < shown->field.least;
    field.least = may_be_none ? field.usual : field.least;
    if (rule_form_slider(form, shown->id, rule_form_row(form, &field), &field, &value) &&
        rule_allows(scope, &field, value, &form->refusal)) {
        set_by_degrees(form, shown,
                       may_be_none && value == field.usual ? NULL : json_integer(value));
    }
}

static void share_row(RuleForm *form, const ShownField *shown) {
    Ui *ui = form->form.ui;
    int over = (int)json_number_value(json_array_get(shown->value, 0));
    int under =
        shown->value ? (int)json_number_value(json_array_get(shown->value, 1)) : DENOMINATOR_HANDY;
    Rect row = rule_form_row(form, &shown->field);
    bool changed =
        form_stepper(&form->form, ui_format(ui, "%s.over", shown->id),
                     cut_left(&row, RULE_STEPPER_WIDTH, 0), &over, (Span){0, SHARE_MAX, 1});
    ui_label(ui, cut_left(&row, SLASH_WIDTH, 0), "/", style_centred(STYLE_LABEL));
    changed |=
        form_stepper(&form->form, ui_format(ui, "%s.under", shown->id),
                     cut_left(&row, RULE_STEPPER_WIDTH, UI_GAP), &under, (Span){1, SHARE_MAX, 1});
    ui_label(ui, row, ui_format(ui, "= %d%%", (100 * over + under / 2) / under), STYLE_FORM_LABEL);
    if (changed) {
        set_by_degrees(form, shown, json_pack("[ii]", over, under));
    }
}

/* It offers only what the field's check allows. */
static void choice_row(RuleForm *form, const ShownField *shown) {
    const RuleScope *scope = &shown->record->scope;
    const RuleField *field = &shown->field;
    int name = shown->value ? rule_name_index(&field->names, json_string_value(shown->value))
                            : field->usual;
    Error why;
    bool may_be_none = field->need == RULE_OPTIONAL && field->usual == NONE &&
                       rule_allows(scope, field, NONE, &why);
    NameMenu menu =
        rule_menu_begin(form, &field->names, may_be_none ? tr(form->form.ui, "None") : NULL);
    for (int i = field->names.first; i < field->names.count; i++) {
        if (rule_allows(scope, field, i, &why)) {
            rule_menu_add(form, &menu, &field->names, i);
        }
    }
    if (rule_menu_pick(form, shown->id, rule_form_row(form, field), &menu, &field->names, &name)) {
        rule_form_set(form, shown, rule_write_value(field, name));
        if (field->suggest) {
            field->suggest(shown->record->json, name);
        }
    }
}

static void show_rows(RuleForm *form, const ShownField *shown, const char *const *but) {
    switch (shown->field.kind) {
    case RULE_TEXT:
    case RULE_PARAGRAPH:
        text_row(form, shown);
        break;
    case RULE_ART:
        art_row(form, shown);
        break;
    case RULE_COLOUR:
        colour_row(form, shown);
        break;
    case RULE_FLAG:
        flag_row(form, shown);
        break;
    case RULE_NUMBER:
        number_row(form, shown);
        break;
    case RULE_SHARE:
        share_row(form, shown);
        break;
    case RULE_CHOICE:
        choice_row(form, shown);
        break;
    case RULE_CHOICES:
        rule_form_choices(form, shown);
        break;
    case RULE_SET:
        rule_form_name_set(form, shown);
        break;
    case RULE_TABLE:
        rule_form_table(form, shown);
        break;
    case RULE_PART: {
        ShownRecord part = rule_form_inside(form, shown, 0);
        rule_form_record(form, &part, but);
        break;
    }
    case RULE_GROUP:
        rule_form_group(form, shown);
        break;
    case RULE_LIST:
        rule_form_list(form, shown);
        break;
    case RULE_STATES:
        break; /* they have a page of their own: boss_page.h */
    }
}

static bool is_among(const char *key, const char *const *keys) {
    while (key && keys && *keys && !text_equal(key, *keys)) {
        keys++;
    }
    return key && keys && *keys;
}

void rule_form_record(RuleForm *form, const ShownRecord *record, const char *const *but) {
    const RuleRecord *schema = record->scope.schema;
    for (int i = 0; i < schema->field_count; i++) {
        ShownField shown = show_field(form, record, &schema->fields[i]);
        if (rule_field_applies(&shown.field) && !is_among(shown.field.key, but)) {
            show_rows(form, &shown, but);
        }
    }
}
