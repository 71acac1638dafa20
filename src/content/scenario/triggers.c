#include <string.h>

#include "content/scenario/steps.h"

/* A colon further along a line than this is part of what the narrator says. */
enum { SPEAKER_BYTES_MAX = 48 };

Line dialogue_split(char *text) {
    char *colon = strchr(text, ':');
    if (!colon || colon - text > SPEAKER_BYTES_MAX) {
        return (Line){"", text};
    }
    *colon = 0;
    return (Line){text_trim(text), colon + 1 + (colon[1] == ' ')};
}

static const char *speaker_id(const Rules *rules, const char *speaker) {
    const Fighter *body = rules_find_body(rules, speaker);
    return body ? body->label.id : speaker;
}

static void read_dialogue(Scenario *scenario, Subject subject, Trigger *trigger) {
    ARRAY(Line) lines = {0};
    char *all = arena_copy_text(&scenario->arena, field_text(subject, FIELD_DIALOGUE));
    char *rest = NULL;
    for (char *text = strtok_r(all, "\r\n", &rest); text; text = strtok_r(NULL, "\r\n", &rest)) {
        Line line = dialogue_split(text_trim(text));
        line.text += strspn(line.text, " \t");
        if (*line.text) {
            ARRAY_PUSH(&lines, (Line){speaker_id(subject.rules, line.speaker), line.text});
        }
    }
    trigger->lines = arena_copy(&scenario->arena, lines.items, (size_t)lines.count, sizeof(Line));
    trigger->line_count = lines.count;
    free(lines.items);
}

static void read_change(const Survey *survey, Subject subject, Trigger *trigger) {
    Area area = area_on_map(subject, field_object(subject, FIELD_CHANGE));
    Id terrain =
        field_rule(subject, FIELD_TERRAIN, rules_find(subject.rules, SECTION_TERRAIN, "plain"));
    int total = area_tile_count(area);
    for (int i = 0; i < survey->scenario.trigger_count; i++) {
        total += area_tile_count(survey->scenario.triggers[i].changed);
    }
    if (within_limit(subject, total, TRIGGER_TILES_MAX,
                     N_("Triggers can change at most {most} tiles between them.")) &&
        area.width) {
        trigger->changed = area;
        trigger->terrain = (uint8_t)(terrain == NONE ? TERRAIN_VOID : terrain);
    }
}

static void read_condition(const Survey *survey, Subject subject, Trigger *trigger) {
    trigger->kind = field_number(subject, FIELD_WHEN);
    trigger->team = field_number(subject, FIELD_TRIGGER_TEAM);
    trigger->round = field_number(subject, FIELD_ROUND);
    if (trigger->kind == TRIGGER_ENTERED) {
        trigger->area = area_on_map(subject, subject.object);
    }
    if (trigger->kind == TRIGGER_OUT || trigger->kind == TRIGGER_HURT) {
        trigger->placement = placement_named_by(survey, subject, FIELD_WHO);
        if (trigger->placement == NONE) {
            subject_report(subject, SEVERITY_BROKEN, N_("This trigger needs a squad to watch."),
                           NULL);
            trigger->kind = TRIGGER_ENTERED; /* it has no area, so it never fires */
        }
    } else if (field_matters(subject, FIELD_WHO)) {
        trigger->placement = placement_if_named_by(survey, subject, FIELD_WHO);
        if (trigger->placement != NONE) {
            trigger->team = survey->scenario.placements[trigger->placement].team;
        }
    }
}

void trigger_number(Survey *survey, Subject subject) {
    Scenario *scenario = &survey->scenario;
    if (scenario->trigger_count == TRIGGERS_MAX) {
        subject_report(subject, SEVERITY_BROKEN, N_("A map can have at most {most} triggers."),
                       ARGS(INT_ARG("most", TRIGGERS_MAX)));
    } else if (survey_find(survey->trigger_objects, scenario->trigger_count, subject.object->id) !=
               NONE) {
        subject_report(subject, SEVERITY_BROKEN, N_("Two triggers have the id {id}."),
                       ARGS(INT_ARG("id", subject.object->id)));
    } else {
        survey->trigger_tiles[scenario->trigger_count] =
            object_area(subject.map, subject.object).at;
        survey->trigger_objects[scenario->trigger_count++] = subject.object->id;
    }
}

static bool brings_anyone(const Scenario *scenario, int trigger) {
    for (int i = 0; i < scenario->placement_count; i++) {
        if (scenario->placements[i].trigger == trigger) {
            return true;
        }
    }
    return false;
}

void trigger_read(Survey *survey, Subject subject) {
    Scenario *scenario = &survey->scenario;
    int index = survey_find(survey->trigger_objects, scenario->trigger_count, subject.object->id);
    if (index == NONE) {
        return;
    }
    Trigger trigger = {
        .placement = NONE,
        .hint = arena_copy_text(&scenario->arena, field_text(subject, FIELD_HINT)),
    };
    read_condition(survey, subject, &trigger);
    read_dialogue(scenario, subject, &trigger);
    read_change(survey, subject, &trigger);
    if (!trigger.line_count && !*trigger.hint && !trigger.changed.width &&
        !brings_anyone(scenario, index)) {
        subject_report(subject, SEVERITY_NOTE, N_("This trigger does nothing yet."), NULL);
    }
    scenario->triggers[index] = trigger;
}
