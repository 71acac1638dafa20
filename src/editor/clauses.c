#include "editor/clauses.h"

#define FIRST_FLAG "flag1"

int clauses_used(const Draft *draft, int id, Clauses clauses) {
    int used = clauses.most;
    while (used > 0 && !field_is_set(draft_subject(draft, id), clause_field(clauses, used - 1))) {
        used--;
    }
    return used;
}

/* The id of the map's last object of one of these classes, or 0. */
static int last_of(const Draft *draft, unsigned classes) {
    for (int i = draft->map.objects.count - 1; i >= 0; i--) {
        int class = object_class_of(&draft->map.objects.items[i]);
        if (class != NONE && classes >> class & 1) {
            return draft->map.objects.items[i].id;
        }
    }
    return 0;
}

static void guess_thing(Draft *draft, int id, FieldId field, unsigned classes) {
    int thing = last_of(draft, classes);
    if (thing) {
        objects_set_number(draft, id, field, thing);
    }
}

static void guess_flag(Draft *draft, int id, FieldId field) {
    const Scenario *scenario = &draft->survey.scenario;
    char name[FLAG_NAME_SIZE];
    text_copy(name, sizeof name,
              scenario->flag_count ? scenario->flags[scenario->flag_count - 1].name : FIRST_FLAG);
    objects_set(draft, id, field, name);
}

static void guess_detail(Draft *draft, int id, FieldId field) {
    const Field *about = &schema_fields[field];
    if (field_is_flag(field)) {
        guess_flag(draft, id, field);
    } else if (about->kind == KIND_DIALOGUE) {
        objects_set(draft, id, field, ": ");
    } else if (about->kind == KIND_RULE && about->section != SECTION_TERRAIN &&
               draft->rules->counts[about->section] > 0) {
        objects_set(draft, id, field, rules_id(draft->rules, about->section, 0));
    } else if (about->kind == KIND_OBJECT && about->targets & 1U << CLASS_VILLAGE &&
               !(about->targets & 1U << CLASS_AREA)) {
        guess_thing(draft, id, field, about->targets);
    }
}

int clauses_find(const Draft *draft, int id, Clauses clauses, int kind) {
    for (int i = 0; i < clauses.most; i++) {
        if (field_number(draft_subject(draft, id), clause_field(clauses, i)) == kind) {
            return (int)clause_field(clauses, i);
        }
    }
    return NONE;
}

int clauses_add(Draft *draft, int id, Clauses clauses, int kind) {
    int index = clauses_used(draft, id, clauses);
    if (index == clauses.most) {
        return NONE;
    }
    FieldId head = clause_field(clauses, index);
    objects_set_number(draft, id, head, kind);
    for (int part = 1; part < clauses.parts; part++) {
        if (field_matters(draft_subject(draft, id), head + part)) {
            guess_detail(draft, id, head + part);
        }
    }
    return (int)head;
}

/* Without a refresh. */
static void swap_fields(Draft *draft, int id, FieldId one, FieldId other) {
    Subject subject = draft_subject(draft, id);
    char *first = memory_copy_text(field_text(subject, one));
    char *second = memory_copy_text(field_text(subject, other));
    objects_write(subject, one, second);
    objects_write(subject, other, first);
    free(first);
    free(second);
}

static void swap_clauses(Draft *draft, int id, Clauses clauses, int index, int other) {
    for (int part = 0; part < clauses.parts; part++) {
        swap_fields(draft, id, clause_field(clauses, index) + part,
                    clause_field(clauses, other) + part);
    }
}

void clauses_swap(Draft *draft, int id, Clauses clauses, int index, int other) {
    swap_clauses(draft, id, clauses, index, other);
    draft_refresh(draft);
}

void clauses_remove(Draft *draft, int id, Clauses clauses, int index) {
    int last = clauses_used(draft, id, clauses) - 1;
    for (; index < last; index++) {
        swap_clauses(draft, id, clauses, index, index + 1);
    }
    for (int part = 0; part < clauses.parts; part++) {
        objects_write(draft_subject(draft, id), clause_field(clauses, index) + part, NULL);
    }
    draft_refresh(draft);
}

void trigger_set_when(Draft *draft, int id, TriggerKind kind) {
    objects_set_number(draft, id, FIELD_WHEN, (int)kind);
    Subject trigger = draft_subject(draft, id);
    if (kind == TRIGGER_FLAG && !field_is_set(trigger, FIELD_FLAG)) {
        guess_flag(draft, id, FIELD_FLAG);
    } else if (kind == TRIGGER_VISITED || kind == TRIGGER_USED) {
        guess_thing(draft, id, FIELD_THING,
                    kind == TRIGGER_VISITED ? 1U << CLASS_VILLAGE
                                            : 1U << CLASS_LEVER | 1U << CLASS_LOCK);
    } else if ((kind == TRIGGER_OUT || kind == TRIGGER_HURT) && !field_is_set(trigger, FIELD_WHO)) {
        objects_set_number(draft, id, FIELD_TRIGGER_TEAM,
                           field_number(trigger, FIELD_TRIGGER_TEAM));
    }
}
