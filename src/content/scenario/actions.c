/* Reads a trigger's `change`, and its `do1` to `do12`. A broken action is reported and left out. */
#include "content/scenario/steps.h"

typedef struct ActionReader {
    Survey *survey;
    Subject subject;
    Trigger *trigger;
    FieldId head; /* of the clause at hand */
    TriggerAction action;
} ActionReader;

static int number_in(const ActionReader *reader, int part) {
    return field_number(reader->subject, reader->head + part);
}

static bool read_area(ActionReader *reader) {
    FieldId field = reader->head + DO_PART_AREA;
    if (field_needed(reader->subject, field)) {
        reader->action.area = area_on_map(reader->subject, field_object(reader->subject, field));
    }
    return reader->action.area.width > 0;
}

static bool read_squad(ActionReader *reader) {
    reader->action.placement =
        placement_needed(reader->survey, reader->subject, reader->head + DO_PART_SQUAD);
    return reader->action.placement != NONE;
}

static bool read_targets(ActionReader *reader) {
    if (field_is_set(reader->subject, reader->head + DO_PART_SQUAD)) {
        return read_squad(reader);
    }
    reader->action.whose = number_in(reader, DO_PART_WHOSE) - 1;
    bool has_target = reader->action.whose != NONE || trigger_kind_has_piece(reader->trigger->kind);
    return has_target || read_squad(reader);
}

static int tiles_changed_so_far(const Scenario *scenario) {
    int total = 0;
    for (int i = 0; i < scenario->trigger_count; i++) {
        for (int j = 0; j < scenario->triggers[i].action_count; j++) {
            const TriggerAction *action = &scenario->triggers[i].actions[j];
            total += action->kind == DO_TILES ? area_tile_count(action->area) : 0;
        }
    }
    return total;
}

/* The action has its area already. */
static bool read_terrain(ActionReader *reader, FieldId field) {
    Subject subject = reader->subject;
    Id terrain = field_rule(subject, field, rules_find(subject.rules, SECTION_TERRAIN, "plain"));
    int total =
        tiles_changed_so_far(&reader->survey->scenario) + area_tile_count(reader->action.area);
    reader->action.subject = terrain == NONE ? TERRAIN_VOID : terrain;
    return within_limit(subject, total, TRIGGER_TILES_MAX,
                        N_("Triggers can change at most {most} tiles between them."));
}

static bool has_hostile_boss(const Scenario *scenario) {
    for (int i = 0; i < scenario->placement_count; i++) {
        const Placement *placement = &scenario->placements[i];
        if (placement->boss != NONE && placement_opposes_player(scenario, placement)) {
            return true;
        }
    }
    return false;
}

static bool objective_is_possible(const ActionReader *reader, const Objective *objective) {
    const char *fault =
        objective->kind == OBJECTIVE_PROTECT && objective->ward == NONE
            ? N_("The objective needs one of the player's squads to protect.")
        : objective->kind == OBJECTIVE_BOSS && !has_hostile_boss(&reader->survey->scenario)
            ? N_("The objective needs an enemy boss.")
            : NULL;
    if (fault) {
        subject_report(reader->subject, SEVERITY_BROKEN, fault, NULL);
    }
    return !fault;
}

static bool read_objective(ActionReader *reader) {
    Scenario *scenario = &reader->survey->scenario;
    Objective objective = scenario->objective;
    objective.kind = number_in(reader, DO_PART_OBJECTIVE);
    objective.round_limit =
        clamp_int(objective.round_limit + number_in(reader, DO_PART_ROUNDS), 1, ROUND_LIMIT_MAX);
    objective.text = text_if_set(scenario, reader->subject, reader->head + DO_PART_TEXT);
    bool has_goal = objective.kind == OBJECTIVE_SEIZE || objective.kind == OBJECTIVE_ESCAPE ||
                    (objective.kind == OBJECTIVE_PROTECT &&
                     field_is_set(reader->subject, reader->head + DO_PART_AREA));
    if ((has_goal && !read_area(reader)) || !objective_is_possible(reader, &objective) ||
        !within_limit(reader->subject, scenario->later_objective_count + 1, LATER_OBJECTIVES_MAX,
                      N_("Triggers can change the objective in at most {most} places."))) {
        return false;
    }
    objective.goal = reader->action.area;
    reader->action.subject = scenario->later_objective_count++;
    scenario->later_objectives[reader->action.subject] = objective;
    return true;
}

static bool read_hint(ActionReader *reader) {
    FieldId field = reader->head + DO_PART_TEXT;
    if (!field_needed(reader->subject, field)) {
        return false;
    }
    if (*reader->trigger->hint) {
        subject_report(reader->subject, SEVERITY_NOTE,
                       N_("This trigger has several hints, and the last is shown."), NULL);
    }
    reader->trigger->hint = text_if_set(&reader->survey->scenario, reader->subject, field);
    return true;
}

static bool read_details(ActionReader *reader) {
    TriggerAction *action = &reader->action;
    Subject subject = reader->subject;
    FieldId head = reader->head;
    switch (action->kind) {
    case DO_SPEAK:
        action->speech = speech_read(&reader->survey->scenario, subject, head + DO_PART_DIALOGUE);
        return field_needed(subject, head + DO_PART_DIALOGUE);
    case DO_HINT:
        return read_hint(reader);
    case DO_LOOK:
        return read_area(reader);
    case DO_BRING:
    case DO_ENLIST:
        return read_squad(reader);
    case DO_MOVE:
        return read_targets(reader) && read_area(reader);
    case DO_REMOVE:
        return read_targets(reader);
    case DO_TEAM:
    case DO_POSTURE:
        action->subject =
            number_in(reader, action->kind == DO_TEAM ? DO_PART_TEAM : DO_PART_POSTURE);
        return read_targets(reader);
    case DO_TILES:
        action->is_lasting = number_in(reader, DO_PART_LASTING);
        return read_area(reader) && read_terrain(reader, head + DO_PART_TERRAIN);
    case DO_GOLD:
        action->amount = number_in(reader, DO_PART_GOLD);
        break;
    case DO_ITEM:
        action->subject = rule_needed(subject, head + DO_PART_ITEM);
        break;
    case DO_RECRUIT:
        action->subject = rule_needed(subject, head + DO_PART_FIGHTER);
        action->amount = number_in(reader, DO_PART_LEVEL);
        break;
    case DO_HEAL:
    case DO_HURT:
        action->amount = number_in(reader, DO_PART_PERCENT);
        return read_targets(reader);
    case DO_SET:
    case DO_ADD:
        action->subject = flag_needed(reader->survey, subject, head + DO_PART_FLAG);
        action->amount = number_in(reader, DO_PART_VALUE);
        break;
    case DO_OBJECTIVE:
        return read_objective(reader);
    case DO_MUSIC:
        action->subject = number_in(reader, DO_PART_MUSIC);
        break;
    case DO_WIN:
    case DO_LOSE:
        action->reason = text_if_set(&reader->survey->scenario, subject, head + DO_PART_TEXT);
        break;
    case DO_NOTHING:
        return false;
    }
    return action->subject != NONE;
}

void actions_read(Survey *survey, Subject subject, Trigger *trigger) {
    ActionReader reader = {survey, subject, trigger,
                           .action = {DO_TILES, .placement = NONE, .whose = NONE}};
    trigger->actions = arena_alloc(&survey->scenario.arena, 1 + ACTIONS_MAX, sizeof(TriggerAction));
    reader.action.area = area_on_map(subject, field_object(subject, FIELD_CHANGE));
    if (read_terrain(&reader, FIELD_TERRAIN) && reader.action.area.width) {
        trigger->actions[trigger->action_count++] = reader.action;
    }
    for (int i = 0; i < ACTIONS_MAX; i++) {
        reader.head = clause_field(ACTION_CLAUSES, i);
        reader.action =
            (TriggerAction){field_number(subject, reader.head), .placement = NONE, .whose = NONE};
        if (read_details(&reader)) {
            trigger->actions[trigger->action_count++] = reader.action;
        }
    }
}
