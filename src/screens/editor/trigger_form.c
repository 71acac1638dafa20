/* The forms that are made of clause_form.c's cards. */
#include "editor/clauses.h"
#include "editor/links.h"
#include "editor/ready_triggers.h"
#include "screens/editor/clause_form.h"

enum { READY_COLUMNS = 2 };

static void reinforcement_rows(Inspector *inspector, Form *form) {
    Ui *ui = form->ui;
    const TiledMap *map = &form->draft->map;
    const TiledObject *trigger = object_with_id(map, form->object);
    for (int i = 0; i < map->objects.count; i++) {
        Subject piece = {map, &map->objects.items[i], form->draft->rules, NULL};
        int class = object_class_of(piece.object);
        if (class != NONE && field_belongs_to(FIELD_ARRIVES, class) &&
            field_object(piece, FIELD_ARRIVES) == trigger && inspector_object_row(inspector, i)) {
            return;
        }
    }
    if (form_button(form, "editor.add_reinforcements",
                    (Button){tr(ui, "Add reinforcements"), "swords",
                             .selected = inspector->tools->trigger == form->object})) {
        toolbox_choose_stamp(inspector->tools, STAMP_ENEMY, form->object);
    }
}

/* Actions do the same, so these are shown only where a map has them. */
static void short_form_rows(Form *form) {
    if (field_is_set(draft_subject(form->draft, form->object), FIELD_CHANGE)) {
        form_field(form, FIELD_CHANGE);
        form_field(form, FIELD_TERRAIN);
    }
    if (*field_text(draft_subject(form->draft, form->object), FIELD_HINT) ||
        ui_has_focus(form->ui, form_id(form, FIELD_HINT))) {
        form_field(form, FIELD_HINT);
    }
}

void trigger_form(Inspector *inspector) {
    Form *form = &inspector->form;
    Ui *ui = form->ui;
    form_heading(form, tr(ui, "When"));
    form_when(inspector);
    form_heading(form, tr(ui, "If"));
    form_clauses(inspector, CONDITION_CLAUSES, "condition", tr(ui, "Add a condition"));
    form_heading(form, tr(ui, "Then"));
    short_form_rows(form);
    form_clauses(inspector, ACTION_CLAUSES, "action", tr(ui, "Add an action"));
    reinforcement_rows(inspector, form);
    /* An action that speaks has its own button for adding a line. */
    if (field_is_set(draft_subject(form->draft, form->object), FIELD_DIALOGUE) ||
        clauses_find(form->draft, form->object, ACTION_CLAUSES, DO_SPEAK) == NONE) {
        form_dialogue(form, FIELD_DIALOGUE);
    }
}

/* A trigger's links come together in the list, so each has one row. */
static void linked_rows(Inspector *inspector) {
    const Form *form = &inspector->form;
    Links links = links_find(form->draft);
    const TiledObject *last = NULL;
    for (int i = 0; i < links.count; i++) {
        const Link *link = &links.items[i];
        if (link->other->id == form->object && link->trigger != last) {
            last = link->trigger;
            inspector_object_row(inspector, (int)(last - form->draft->map.objects.items));
        }
    }
    free(links.items);
}

/* The card with the most to choose opens, and a speech is ready to be typed into. */
static void show_ready(Inspector *inspector, const ReadyTrigger *ready, int id) {
    Form *form = &inspector->form;
    bool speaks = ready->speaks && ready->action != DO_RECRUIT;
    int card =
        clauses_find(form->draft, id, ACTION_CLAUSES, (int)(speaks ? DO_SPEAK : ready->action));
    inspect_object(inspector->inspected, id);
    inspector->tools->tool = TOOL_POINTER;
    inspector->inspected->clause = card;
    if (speaks && card != NONE) {
        form_focus_dialogue(form, card + DO_PART_DIALOGUE);
    }
    if (ready->action == DO_TILES) {
        toolbox_request_area(inspector->tools, id, FIELD_DO + DO_PART_AREA);
    }
}

static int add_ready(Form *form, const ReadyTrigger *ready) {
    draft_begin(form->draft);
    int id = ready_trigger_add(ready, form->draft, form->object);
    draft_commit(form->draft, 0);
    if (!id) {
        ui_toast(form->ui, tr(form->ui, "There is no room for it here."));
    }
    return id;
}

/* It is lit while the object has such a trigger, and then leads to that. */
static void ready_button(Inspector *inspector, Rect rect, const ReadyTrigger *ready) {
    Form *form = &inspector->form;
    Ui *ui = form->ui;
    int id = ready_trigger_find(ready, form->draft, form->object);
    if (ui_button(ui, ui_format(ui, "editor.ready.%s", ready->id), rect,
                  (Button){tr(ui, ready->label), ready->icon, tr(ui, ready->help),
                           .selected = id != 0})) {
        id = id ? id : add_ready(form, ready);
        if (id) {
            show_ready(inspector, ready, id);
        }
    }
}

void linked_triggers_form(Inspector *inspector) {
    Form *form = &inspector->form;
    Rect row = {0};
    linked_rows(inspector);
    for (int i = 0, shown = 0; i < READY_TRIGGER_COUNT; i++) {
        const ReadyTrigger *ready = &ready_triggers[i];
        if (!ready_trigger_suits(ready, form->draft, form->object)) {
            continue;
        }
        int column = shown++ % READY_COLUMNS;
        row = column == 0 ? cut_top(&form->room, EDITOR_ROW, EDITOR_GAP) : row;
        ready_button(inspector, rect_column(row, column, READY_COLUMNS, EDITOR_GAP), ready);
    }
}

void stars_form(Inspector *inspector) {
    Ui *ui = inspector->form.ui;
    form_heading(&inspector->form, tr(ui, "Stars"));
    form_clauses(inspector, STAR_CLAUSES, "star", tr(ui, "Add a side objective"));
}
