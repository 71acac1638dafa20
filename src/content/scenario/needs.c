/* The fields that a trigger or a star cannot do without. */
#include <string.h>

#include "content/scenario/steps.h"

static void report_missing(Subject subject, FieldId field) {
    const Field *about = &schema_fields[field];
    const Field *kind = &schema_fields[about->depends_on];
    int chosen = field_number(subject_quiet(subject), about->depends_on);
    subject_report(subject, SEVERITY_BROKEN,
                   N_("\"{what}\" is not complete: {label} (the property {property}) is missing."),
                   ARGS(TERM_ARG("what", kind->choices.labels[chosen]),
                        TERM_ARG("label", about->label), TEXT_ARG("property", about->name)));
}

bool field_needed(Subject subject, FieldId field) {
    bool is_set = field_is_set(subject, field);
    if (!is_set) {
        report_missing(subject, field);
    }
    return is_set;
}

int placement_needed(const Survey *survey, Subject subject, FieldId field) {
    return field_needed(subject, field) ? placement_named_by(survey, subject, field) : NONE;
}

int fixture_needed(const Survey *survey, Subject subject, FieldId field) {
    const TiledObject *object = field_needed(subject, field) ? field_object(subject, field) : NULL;
    return object ? survey_find(survey->fixture_objects, survey->scenario.fixture_count, object->id)
                  : NONE;
}

int rule_needed(Subject subject, FieldId field) {
    if (text_equal_any_case(field_text(subject, field), VALUE_NONE)) {
        report_missing(subject, field);
        return NONE;
    }
    return field_needed(subject, field) ? field_rule(subject, field, NONE) : NONE;
}

int flag_needed(Survey *survey, Subject subject, FieldId field) {
    Scenario *scenario = &survey->scenario;
    if (!field_needed(subject, field)) {
        return NONE;
    }
    const char *name = text_trim(arena_copy_text(&scenario->arena, field_text(subject, field)));
    int flag = scenario_find_flag(scenario, name);
    if (flag == NONE &&
        within_limit(subject, (int)strlen(name), FLAG_NAME_SIZE - 1,
                     N_("A flag's name can have at most {most} bytes.")) &&
        within_limit(subject, scenario->flag_count + 1, FLAGS_MAX,
                     N_("A map can have at most {most} flags and counters."))) {
        flag = scenario->flag_count++;
        scenario->flags[flag].name = name;
    }
    return flag;
}

const char *text_if_set(Scenario *scenario, Subject subject, FieldId field) {
    return field_is_set(subject, field)
               ? arena_copy_text(&scenario->arena, field_text(subject, field))
               : NULL;
}
