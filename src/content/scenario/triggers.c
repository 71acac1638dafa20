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

Speech speech_read(Scenario *scenario, Subject subject, FieldId field) {
    ARRAY(Line) lines = {0};
    char *all = arena_copy_text(&scenario->arena, field_text(subject, field));
    char *rest = NULL;
    for (char *text = strtok_r(all, "\r\n", &rest); text; text = strtok_r(NULL, "\r\n", &rest)) {
        Line line = dialogue_split(text_trim(text));
        line.text += strspn(line.text, " \t");
        if (*line.text) {
            ARRAY_PUSH(&lines, (Line){speaker_id(subject.rules, line.speaker), line.text});
        }
    }
    Speech speech = {arena_copy(&scenario->arena, lines.items, (size_t)lines.count, sizeof(Line)),
                     lines.count};
    free(lines.items);
    return speech;
}

/* A fall or a wound is usually one squad's, so a whole team has to be asked for. */
static bool read_who(const Survey *survey, Subject subject, Trigger *trigger) {
    bool needs_one =
        (trigger->kind == TRIGGER_OUT || trigger->kind == TRIGGER_HURT) &&
        (field_is_set(subject, FIELD_WHO) || !field_is_set(subject, FIELD_TRIGGER_TEAM));
    if (field_matters(subject, FIELD_WHO)) {
        trigger->placement =
            (needs_one ? placement_named_by : placement_if_named_by)(survey, subject, FIELD_WHO);
    }
    if (trigger->placement != NONE) {
        trigger->team = survey->scenario.placements[trigger->placement].team;
    } else if (needs_one) {
        subject_report(subject, SEVERITY_BROKEN, N_("This trigger needs a squad to watch."), NULL);
    }
    return trigger->placement != NONE || !needs_one;
}

/* A village is visited and anything else is used, whichever word the map has. */
static void read_thing(const Survey *survey, Subject subject, Trigger *trigger) {
    trigger->subject = fixture_needed(survey, subject, FIELD_THING);
    if (trigger->subject != NONE) {
        bool is_village = survey->scenario.fixtures[trigger->subject].kind == FIXTURE_VILLAGE;
        trigger->kind = is_village ? TRIGGER_VISITED : TRIGGER_USED;
    }
}

static void read_when(Survey *survey, Subject subject, Trigger *trigger) {
    TriggerKind kind = trigger->kind = field_number(subject, FIELD_WHEN);
    trigger->team = field_number(subject, FIELD_TRIGGER_TEAM);
    trigger->round = field_number(subject, FIELD_ROUND);
    trigger->repeats = field_number(subject, FIELD_REPEATS);
    trigger->pause = field_number(subject, FIELD_EVERY) - 1;
    if (kind == TRIGGER_ENTERED || kind == TRIGGER_DESTROYED) {
        trigger->area = area_on_map(subject, subject.object);
    } else if (kind == TRIGGER_VISITED || kind == TRIGGER_USED) {
        read_thing(survey, subject, trigger);
    } else if (kind == TRIGGER_TALKED) {
        trigger->subject = placement_needed(survey, subject, FIELD_LISTENER);
    } else if (kind == TRIGGER_FLAG) {
        trigger->subject = flag_needed(survey, subject, FIELD_FLAG);
    }
    if (!read_who(survey, subject, trigger) || trigger->subject == NONE) {
        trigger->kind = TRIGGER_ENTERED; /* it has no area, so it never fires */
    }
}

static int linked_id(Subject subject, FieldId field) {
    subject = subject_quiet(subject);
    const TiledObject *object = field_matters(subject, field) ? field_object(subject, field) : NULL;
    return object ? object->id : 0;
}

/* Fixtures and pieces are read before the triggers that name them, and need to know of these. */
static void gather_links(Survey *survey, Subject subject, int index) {
    survey->trigger_things[index] = linked_id(subject, FIELD_THING);
    for (int i = 0; i < ACTIONS_MAX; i++) {
        FieldId head = clause_field(ACTION_CLAUSES, i);
        if (field_number(subject_quiet(subject), head) == DO_BRING) {
            survey->trigger_arrivals[index][i] = linked_id(subject, head + DO_PART_SQUAD);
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
        gather_links(survey, subject, scenario->trigger_count);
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
    Trigger *trigger = &scenario->triggers[index];
    Speech speech = speech_read(scenario, subject, FIELD_DIALOGUE);
    *trigger = (Trigger){
        .placement = NONE,
        .name = arena_copy_text(&scenario->arena, subject.object->name),
        .id = subject.object->id,
        .lines = speech.lines,
        .line_count = speech.count,
        .hint = arena_copy_text(&scenario->arena, field_text(subject, FIELD_HINT)),
    };
    read_when(survey, subject, trigger);
    conditions_read(survey, subject, trigger);
    actions_read(survey, subject, trigger);
    if (!trigger->line_count && !*trigger->hint && !trigger->action_count &&
        !field_is_set(subject, FIELD_DO) && !brings_anyone(scenario, index)) {
        subject_report(subject, SEVERITY_NOTE, N_("This trigger does nothing yet."), NULL);
    }
}
