#include "screens/editor/clause_form.h"

#include "editor/clauses.h"
#include "screens/editor/sentences.h"

enum { HEADING_HEIGHT = 24, CARD_PADDING = 7, CARD_GAP = 4, SIDE_BUTTON = 30, INDENT = 8 };

static Subject subject_of(const Form *form) {
    return draft_subject(form->draft, form->object);
}

void form_heading(Form *form, const char *text) {
    ui_label(form->ui, cut_top(&form->room, HEADING_HEIGHT, 0), text,
             style_sized(STYLE_HEADING, 16));
}

/* A name can be typed, or taken from those that the map has. */
static void flag_row(Form *form, FieldId field) {
    Ui *ui = form->ui;
    const Scenario *scenario = &form->draft->survey.scenario;
    Rect row = form_row(form, tr(ui, schema_fields[field].label));
    Rect list = cut_right(&row, SIDE_BUTTON + EDITOR_GAP, CARD_GAP);
    TextField name = form_text_field(ui, field_text(subject_of(form), field));
    if (ui_text_field(ui, form_id(form, field), row, name).changed) {
        form_type(form, field, name.text);
    }
    const char *known[FLAGS_MAX];
    for (int i = 0; i < scenario->flag_count; i++) {
        known[i] = ui_format(ui, "%s", scenario->flags[i].name);
    }
    int chosen = NONE;
    if (ui_picker(ui, ui_format(ui, "%s.known", form_id(form, field)), list, &chosen,
                  (Choices){known, scenario->flag_count, NULL, false})) {
        form_set(form, field, known[chosen]);
    }
    ui_tooltip(ui, list, NULL, tr(ui, "The flags that this map has already"));
}

static void place_row(Inspector *inspector, FieldId field) {
    Form *form = &inspector->form;
    Ui *ui = form->ui;
    AreaRequest request = inspector->tools->request;
    bool is_drawing = request.is_open && request.object == form->object && request.field == field;
    form_object_picker(form, field, form_row(form, tr(ui, schema_fields[field].label)));
    if (ui_button(ui, ui_format(ui, "%s.draw", form_id(form, field)), form_row(form, ""),
                  (Button){is_drawing ? tr(ui, "Drag over the map") : tr(ui, "Draw a new area"),
                           "area", .selected = is_drawing})) {
        toolbox_request_area(inspector->tools, form->object, field);
    }
}

/* One picker for two fields: the choices of `group`, which are called `groups`, and every piece. */
static void squad_row(Form *form, FieldId field, FieldId group, const char *const *groups) {
    Ui *ui = form->ui;
    const TiledMap *map = &form->draft->map;
    int first = schema_fields[group].choices.count;
    size_t most = (size_t)first + (size_t)map->objects.count;
    const char **labels = ui_scratch(ui, most, sizeof *labels);
    int *ids = ui_scratch(ui, most, sizeof *ids);
    const TiledObject *current = field_object(subject_of(form), field);
    int chosen = field_number(subject_of(form), group);
    int count = 0;
    for (; count < first; count++) {
        labels[count] = tr(ui, groups[count]);
    }
    for (int i = 0; i < map->objects.count; i++) {
        const TiledObject *object = &map->objects.items[i];
        int class = object_class_of(object);
        if (class == CLASS_SQUAD || class == CLASS_BOSS) {
            chosen = object == current ? count : chosen;
            labels[count] = depict_name(ui, form->draft, object);
            ids[count++] = object->id;
        }
    }
    if (ui_picker(ui, form_id(form, field), form_row(form, tr(ui, schema_fields[field].label)),
                  &chosen, (Choices){labels, count, NULL, false})) {
        draft_begin(form->draft);
        objects_set(form->draft, form->object, field,
                    chosen < first ? NULL : number_text(ids[chosen]).text);
        objects_set(form->draft, form->object, group,
                    chosen < first ? schema_fields[group].choices.ids[chosen] : NULL);
        draft_commit(form->draft, 0);
    }
}

/* Whether the clause's kind has that detail, even if another detail has taken its place. */
static bool kind_has(const Form *form, FieldId field) {
    const Field *about = &schema_fields[field];
    return about->needs >> field_number(subject_of(form), about->depends_on) & 1;
}

/* Only some objectives have a goal. */
static bool is_idle_goal(const Form *form, FieldId head) {
    int objective = field_number(subject_of(form), head + DO_PART_OBJECTIVE);
    return field_number(subject_of(form), head) == DO_OBJECTIVE &&
           !(schema_fields[FIELD_GOAL].needs >> objective & 1);
}

static void detail_row(Inspector *inspector, FieldId head, int part) {
    Form *form = &inspector->form;
    FieldId field = head + part;
    const Field *about = &schema_fields[field];
    bool is_action = head >= FIELD_DO && head < FIELD_STAR;
    if (is_action &&
        (part == DO_PART_WHOSE || (part == DO_PART_AREA && is_idle_goal(form, head)))) {
        return;
    }
    if (is_action && part == DO_PART_SQUAD && kind_has(form, head + DO_PART_WHOSE)) {
        squad_row(form, field, head + DO_PART_WHOSE,
                  schema_fields[head + DO_PART_WHOSE].choices.labels);
    } else if (field_is_flag(field)) {
        flag_row(form, field);
    } else if (about->kind == KIND_OBJECT && about->targets & 1U << CLASS_AREA) {
        place_row(inspector, field);
    } else {
        form_field(form, field);
    }
}

/* Returns whether its pickers are to be shown. `side`, unless null, gets the place for a button. */
static bool sentence_card(Inspector *inspector, FieldId head, Rect *side) {
    Form *form = &inspector->form;
    Ui *ui = form->ui;
    int *open = &inspector->inspected->clause;
    const char *text = sentence_of(ui, form->draft, form->object, head);
    int width = form->room.width - (side ? SIDE_BUTTON + CARD_GAP : 0) - 2 * CARD_PADDING;
    int height = ui_prose_height(ui, width, text, STYLE_PROSE);
    Rect card = cut_top(&form->room, max_int(EDITOR_ROW, height + 2 * CARD_PADDING), CARD_GAP);
    if (side) {
        *side = rect_centred(cut_right(&card, SIDE_BUTTON, CARD_GAP), SIDE_BUTTON, EDITOR_ROW);
    }
    const char *id = ui_format(ui, "editor.clause.%s", schema_fields[head].name);
    if (ui_card(ui, id, card, *open == (int)head).clicked) {
        *open = *open == (int)head ? NONE : (int)head;
    }
    ui_prose(ui, rect_centred(card, width, height), text, STYLE_PROSE);
    return *open == (int)head;
}

/* The rows between a call with INDENT and one with its negative are set in. */
static void indent(Form *form, int by) {
    form->room.x += by;
    form->room.width -= by;
}

static void when_rows(Form *form) {
    Ui *ui = form->ui;
    const FieldChoices *kinds = &schema_fields[FIELD_WHEN].choices;
    int kind = field_number(subject_of(form), FIELD_WHEN);
    if (ui_picker(ui, form_id(form, FIELD_WHEN), cut_top(&form->room, EDITOR_ROW, EDITOR_GAP),
                  &kind, (Choices){kinds->labels, kinds->count, NULL, true})) {
        DRAFT_EDIT(form->draft, trigger_set_when(form->draft, form->object, kind));
    }
    for (FieldId field = FIELD_TRIGGER_TEAM; field <= FIELD_EVERY; field++) {
        if (!field_matters(subject_of(form), field) ||
            (field == FIELD_TRIGGER_TEAM && field_matters(subject_of(form), FIELD_WHO))) {
            continue;
        }
        if (field == FIELD_WHO) {
            squad_row(form, field, FIELD_TRIGGER_TEAM, any_squad_labels);
        } else {
            (field_is_flag(field) ? flag_row : form_field)(form, field);
        }
    }
    if (kind == TRIGGER_ENTERED || kind == TRIGGER_DESTROYED) {
        form_note(form,
                  tr(ui, "“Here” is the trigger's own rectangle. Drag its corner to resize it."));
    }
}

void form_when(Inspector *inspector) {
    if (sentence_card(inspector, FIELD_WHEN, NULL)) {
        indent(&inspector->form, INDENT);
        when_rows(&inspector->form);
        indent(&inspector->form, -INDENT);
    }
}

static void order_buttons(Inspector *inspector, Clauses clauses, int index, int used) {
    Form *form = &inspector->form;
    Ui *ui = form->ui;
    Rect row = cut_top(&form->room, EDITOR_ROW, EDITOR_GAP);
    for (int later = 0; later < 2; later++) {
        int other = index + (later ? 1 : -1);
        Button button = {later ? tr(ui, "Later") : tr(ui, "Earlier"),
                         later ? "arrow-down" : "arrow-up", .disabled = other < 0 || other >= used};
        if (ui_button(ui, later ? "editor.clause.later" : "editor.clause.earlier",
                      rect_column(row, later, 2, CARD_GAP), button)) {
            DRAFT_EDIT(form->draft, clauses_swap(form->draft, form->object, clauses, index, other));
            inspector->inspected->clause = (int)clause_field(clauses, other);
            inspector->tools->request.is_open = false;
        }
    }
}

/* Returns whether it is to be removed. */
static bool clause_card(Inspector *inspector, Clauses clauses, int index, int used) {
    Form *form = &inspector->form;
    Ui *ui = form->ui;
    FieldId head = clause_field(clauses, index);
    Rect side;
    bool is_open = sentence_card(inspector, head, &side);
    bool removes = ui_button(ui, ui_format(ui, "editor.clause.%s.remove", schema_fields[head].name),
                             side, (Button){.icon = "trash", .tooltip = tr(ui, "Delete")});
    indent(form, INDENT);
    for (int part = 1; is_open && part < clauses.parts; part++) {
        if (kind_has(form, head + part)) {
            detail_row(inspector, head, part);
        }
    }
    if (is_open && clauses.first == FIELD_DO && used > 1) {
        order_buttons(inspector, clauses, index, used);
    }
    indent(form, -INDENT);
    return removes;
}

/* Its first row, which is the kind that means none, carries the label. */
static void add_picker(Inspector *inspector, Clauses clauses, const char *name, const char *label) {
    Form *form = &inspector->form;
    Ui *ui = form->ui;
    const FieldChoices *kinds = &schema_fields[clauses.first].choices;
    const char **labels = ui_scratch(ui, (size_t)kinds->count, sizeof *labels);
    const char **icons = ui_scratch(ui, (size_t)kinds->count, sizeof *icons);
    for (int i = 0; i < kinds->count; i++) {
        labels[i] = i ? tr(ui, kinds->labels[i]) : label;
    }
    icons[0] = "plus";
    int kind = 0;
    if (ui_picker(ui, ui_format(ui, "editor.add_%s", name),
                  cut_top(&form->room, EDITOR_ROW, EDITOR_GAP), &kind,
                  (Choices){labels, kinds->count, icons, false})) {
        draft_begin(form->draft);
        inspector->inspected->clause = clauses_add(form->draft, form->object, clauses, kind);
        draft_commit(form->draft, 0);
    }
}

void form_clauses(Inspector *inspector, Clauses clauses, const char *name, const char *add_label) {
    Form *form = &inspector->form;
    int used = clauses_used(form->draft, form->object, clauses);
    int removed = NONE;
    for (int i = 0; i < used; i++) {
        removed = clause_card(inspector, clauses, i, used) ? i : removed;
    }
    if (used < clauses.most) {
        add_picker(inspector, clauses, name, add_label);
    }
    if (removed != NONE) {
        DRAFT_EDIT(form->draft, clauses_remove(form->draft, form->object, clauses, removed));
        inspector->inspected->clause = NONE;
        inspector->tools->request.is_open = false;
    }
}
