#include "screens/editor/form.h"

#include <string.h>

#include "base/hash.h"
#include "panels/fighter_sheet.h"
#include "view/text/describe.h"

enum {
    LABEL_WIDTH = 84,
    TYPING_ROOM = 1024,
    PARAGRAPH_HEIGHT = 76,
    CAPTION_HEIGHT = 20,
    GOLD_STEP = 10
};

static Subject subject_of(const Form *form) {
    return draft_subject(form->draft, form->object);
}

const char *form_id(const Form *form, FieldId field) {
    return ui_format(form->ui, "editor.field.%s", schema_fields[field].name);
}

Rect form_row(Form *form, const char *label) {
    Rect row = cut_top(&form->room, EDITOR_ROW, EDITOR_GAP);
    ui_label(form->ui, cut_left(&row, LABEL_WIDTH, EDITOR_GAP), label, STYLE_FORM_LABEL);
    return row;
}

void form_begin(Form *form, const char *id, Rect rect, int object) {
    form->object = object;
    form->room = ui_scroll_begin(form->ui, id, rect, form->height);
    form->top = form->room.y;
}

void form_end(Form *form) {
    int height = form->room.y - form->top - EDITOR_GAP;
    ui_scroll_end(form->ui);
    if (height != form->height) {
        form->height = height;
        ui_animate(form->ui);
    }
}

Rect form_caption(Form *form, const char *text) {
    Rect rect = cut_top(&form->room, CAPTION_HEIGHT, 0);
    ui_label(form->ui, rect, text, STYLE_FORM_LABEL);
    return rect;
}

void form_note(Form *form, const char *text) {
    Ui *ui = form->ui;
    int height = ui_prose_height(ui, form->room.width, text, STYLE_NOTE);
    ui_prose(ui, cut_top(&form->room, height, UI_GAP), text, STYLE_NOTE);
}

bool form_button(Form *form, const char *id, Button button) {
    return ui_button(form->ui, id, cut_top(&form->room, EDITOR_ROW, EDITOR_GAP), button);
}

static void explain_field(Ui *ui, Rect rect, FieldId field) {
    if (schema_help[field]) {
        ui_tooltip(ui, rect, tr(ui, schema_fields[field].label), tr(ui, schema_help[field]));
    }
}

static Rect field_row(Form *form, FieldId field) {
    Rect rest = form->room;
    explain_field(form->ui, cut_top(&rest, EDITOR_ROW, 0), field);
    return form_row(form, tr(form->ui, schema_fields[field].label));
}

static uint64_t merge_key(const Form *form, int what) {
    return hash_mix(hash_mix(1, (uint64_t)form->object), (uint64_t)what);
}

static void set_field(Form *form, FieldId field, const char *value, uint64_t merge) {
    draft_begin(form->draft);
    objects_set(form->draft, form->object, field, value);
    draft_commit(form->draft, merge);
}

void form_set(Form *form, FieldId field, const char *value) {
    set_field(form, field, value, 0);
}

void form_type(Form *form, FieldId field, const char *value) {
    set_field(form, field, value, merge_key(form, field));
}

TextField form_text_field(Ui *ui, const char *text) {
    TextField field = {.size = strlen(text) + TYPING_ROOM};
    field.text = ui_scratch(ui, field.size, 1);
    text_copy(field.text, field.size, text);
    return field;
}

void form_name(Form *form, Rect rect) {
    const TiledObject *object = subject_of(form).object;
    TextField field = form_text_field(form->ui, object->name);
    field.hint = depict_name(form->ui, form->draft, object);
    if (ui_text_field(form->ui, "editor.object.name", rect, field).changed) {
        draft_begin(form->draft);
        objects_rename(form->draft, form->object, field.text);
        draft_commit(form->draft, merge_key(form, FIELD_COUNT));
    }
}

static void text_row(Form *form, FieldId id) {
    Ui *ui = form->ui;
    TextField field = form_text_field(ui, field_text(subject_of(form), id));
    field.multiline =
        id == FIELD_DESCRIPTION || id == FIELD_HINT || (id >= FIELD_DO && id < FIELD_STAR);
    field.hint = id == FIELD_WORD                                 ? tr(ui, "Drawn at random")
                 : id == FIELD_NAME                               ? form->map_name
                 : id == FIELD_OBJECTIVE_TEXT || id >= FIELD_STAR ? tr(ui, "Optional")
                                                                  : NULL;
    if (field.multiline) {
        explain_field(ui, form_caption(form, tr(ui, schema_fields[id].label)), id);
    }
    Rect rect =
        field.multiline ? cut_top(&form->room, PARAGRAPH_HEIGHT, EDITOR_GAP) : field_row(form, id);
    if (ui_text_field(ui, form_id(form, id), rect, field).changed) {
        form_type(form, id, field.text);
    }
}

void form_number(Form *form, FieldId field, int shown) {
    const Field *about = &schema_fields[field];
    Span span = {about->least, about->most, text_ends_with(about->name, "gold") ? GOLD_STEP : 1};
    if (form_stepper(form, form_id(form, field), field_row(form, field), &shown, span)) {
        form_type(form, field, number_text(shown).text);
    }
}

static void choice_row(Form *form, FieldId field) {
    const FieldChoices *about = &schema_fields[field].choices;
    int chosen = field_number(subject_of(form), field);
    Choices choices = {about->labels, about->count, NULL, true};
    if ((about->count == 2 ? ui_tabs : ui_picker)(form->ui, form_id(form, field),
                                                  field_row(form, field), &chosen, choices)) {
        form_set(form, field, about->ids[chosen]);
    }
}

static const char *rule_icon(Form *form, Section section, Id id) {
    const Rules *rules = form->draft->rules;
    Id element = section == SECTION_MOVES      ? rules->moves[id].element
                 : section == SECTION_FIGHTERS ? rules->fighters[id].elements[0]
                                               : NONE;
    if (section == SECTION_ITEMS || section == SECTION_RELICS) {
        return trait_icon(form->ui, rules, section, id);
    }
    return element == NONE
               ? NULL
               : ui_format(form->ui, "element-%s", rules_id(rules, SECTION_ELEMENTS, element));
}

Choices form_rule_choices(Form *form, Section section, const char *first) {
    const Rules *rules = form->draft->rules;
    int skip = first != NULL;
    int count = rules->counts[section] + skip;
    const char **labels = ui_scratch(form->ui, (size_t)count + 1, sizeof *labels);
    const char **icons = ui_scratch(form->ui, (size_t)count + 1, sizeof *icons);
    labels[0] = first;
    for (int i = skip; i < count; i++) {
        labels[i] = tr(form->ui, rules_label(rules, section, (Id)(i - skip))->name);
        icons[i] = rule_icon(form, section, (Id)(i - skip));
    }
    return (Choices){labels, count, icons[count ? count - 1 : 0] ? icons : NULL, false};
}

static void explain_trait(Form *form, Rect rect, Section section, Id id) {
    const Rules *rules = form->draft->rules;
    Ui *ui = form->ui;
    if (id != NONE && section_has_traits(section) && ui_hovering(ui, rect)) {
        const Trait *trait = rules_trait(rules, section, id);
        ui_tooltip(ui, rect, tr(ui, trait->label.name),
                   describe_trait(ui_catalogue(ui), rules, trait).text);
    }
}

void form_rule(Form *form, FieldId field, Id shown) {
    Section section = schema_fields[field].section;
    bool is_optional =
        section != SECTION_BOSSES && section != SECTION_TERRAIN && !field_is_of_clause(field);
    Choices choices = form_rule_choices(form, section, is_optional ? tr(form->ui, "None") : NULL);
    Rect rect = field_row(form, field);
    int chosen = shown + is_optional;
    explain_trait(form, rect, section, shown);
    if (ui_picker(form->ui, form_id(form, field), rect, &chosen, choices)) {
        Id id = (Id)(chosen - is_optional);
        form_set(form, field, id == NONE ? VALUE_NONE : rules_id(form->draft->rules, section, id));
    }
}

void form_set_rules(Form *form, FieldId field, const Id *ids, int count) {
    Buffer text = {0};
    for (int i = 0; i < count; i++) {
        if (ids[i] != NONE) {
            buffer_format(&text, "%s%s", text.size ? ", " : "",
                          rules_id(form->draft->rules, schema_fields[field].section, ids[i]));
        }
    }
    form_set(form, field, buffer_text(&text));
    buffer_free(&text);
}

/* A picker for each that is listed, and one more while there is room. */
static void rule_list_rows(Form *form, FieldId field) {
    const Field *about = &schema_fields[field];
    RuleList list = field_rules(subject_of(form), field);
    Choices choices = form_rule_choices(form, about->section, tr(form->ui, "None"));
    for (int i = 0; i <= list.count && i < about->most; i++) {
        Rect rect = i == 0 ? field_row(form, field) : form_row(form, "");
        int chosen = i < list.count ? list.ids[i] + 1 : 0;
        explain_trait(form, rect, about->section, (Id)(chosen - 1));
        if (ui_picker(form->ui, ui_format(form->ui, "%s.%d", form_id(form, field), i), rect,
                      &chosen, choices)) {
            list.ids[i] = (Id)(chosen - 1);
            form_set_rules(form, field, list.ids, max_int(list.count, i + 1));
        }
    }
}

static const char *label_of_no_object(FieldId field) {
    return field == FIELD_ARRIVES ? N_("At the start")
           : field == FIELD_POST  ? N_("Its own tile")
           : field >= FIELD_STAR && schema_fields[field].targets == 1U << CLASS_AREA
               ? N_("Every building")
           : field_is_of_clause(field) || field == FIELD_THING || field == FIELD_LISTENER
               ? N_("Choose…")
               : N_("None");
}

void form_object_picker(Form *form, FieldId field, Rect rect) {
    const TiledMap *map = &form->draft->map;
    const TiledObject *current = field_object(subject_of(form), field);
    const char **labels = ui_scratch(form->ui, (size_t)map->objects.count + 1, sizeof *labels);
    int *ids = ui_scratch(form->ui, (size_t)map->objects.count + 1, sizeof *ids);
    int count = 1;
    int chosen = 0;
    labels[0] = tr(form->ui, label_of_no_object(field));
    for (int i = 0; i < map->objects.count; i++) {
        const TiledObject *object = &map->objects.items[i];
        int class = object_class_of(object);
        if (class != NONE && schema_fields[field].targets >> class & 1) {
            chosen = object == current ? count : chosen;
            labels[count] = depict_name(form->ui, form->draft, object);
            ids[count++] = object->id;
        }
    }
    if (ui_picker(form->ui, form_id(form, field), rect, &chosen,
                  (Choices){labels, count, NULL, false})) {
        /* The map's "None" is 0: with no value, an area named "goal" or "start" would be used. */
        form_set(form, field,
                 chosen || (!form->object && !field_is_of_clause(field))
                     ? number_text(ids[chosen]).text
                     : NULL);
    }
}

void form_field(Form *form, FieldId field) {
    Subject subject = subject_of(form);
    const Field *about = &schema_fields[field];
    Id usual = about->kind == KIND_RULE && about->section == SECTION_TERRAIN
                   ? rules_find(subject.rules, SECTION_TERRAIN, "plain")
                   : NONE;
    switch (about->kind) {
    case KIND_TEXT:
        text_row(form, field);
        break;
    case KIND_DIALOGUE:
        form_dialogue(form, field);
        break;
    case KIND_NUMBER:
        form_number(form, field, field_number(subject, field));
        break;
    case KIND_CHOICE:
        choice_row(form, field);
        break;
    case KIND_RULE:
        form_rule(form, field, field_rule(subject, field, usual));
        break;
    case KIND_OBJECT:
        form_object_picker(form, field, field_row(form, field));
        break;
    case KIND_RULES:
        rule_list_rows(form, field);
        break;
    }
}
