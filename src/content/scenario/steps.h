/* The steps of survey_map, in their order, for the files of this folder. */
#pragma once

#include "content/scenario/field.h"
#include "content/scenario/outlook.h"
#include "content/scenario/survey.h"

/* Each takes one object. Triggers are numbered first, since they and pieces refer to each other. */
void trigger_number(Survey *survey, Subject subject);
void fixture_read(Survey *survey, Subject subject);
void beacon_read(Survey *survey, Subject subject);
void placement_read(Survey *survey, Subject subject);
void trigger_read(Survey *survey, Subject subject);
/* The parts of trigger_read. */
void conditions_read(Survey *survey, Subject subject, Trigger *trigger);
void actions_read(Survey *survey, Subject subject, Trigger *trigger);
Speech speech_read(Scenario *scenario, Subject subject, FieldId field);
/* Takes the map. */
void stars_read(Survey *survey, Subject map);
/* Takes the map, and notes each property of it or of its parts that has no effect. */
void properties_check(const Survey *survey, Subject subject);
/* Part of survey_check_winnable: the triggers, flags and stars that will not work as meant. */
void triggers_check(Survey *survey, Outlook *outlook);

/* The placement that a field refers to, or NONE. */
int placement_named_by(const Survey *survey, Subject subject, FieldId field);
/* The same where the map can be played without one, so that a bad reference is only a note. */
int placement_if_named_by(const Survey *survey, Subject subject, FieldId field);

/* These return the index of what a field names. Where it names nothing they report that, and return
 * NONE. A flag that is new to the map is added to it. */
int placement_needed(const Survey *survey, Subject subject, FieldId field);
int fixture_needed(const Survey *survey, Subject subject, FieldId field);
int flag_needed(Survey *survey, Subject subject, FieldId field);
int rule_needed(Subject subject, FieldId field);
/* Returns whether the field is filled in, and reports it if not. */
bool field_needed(Subject subject, FieldId field);
/* A copy of the field's text, or null where it is blank. */
const char *text_if_set(Scenario *scenario, Subject subject, FieldId field);

/* Reports a count that is over its limit, with a `pattern` that names the limit as {most}. */
bool within_limit(Subject subject, int count, int most, const char *pattern);
/* Whether the object is wholly on the map. Reports a problem if it is not. */
bool stands_on_map(Subject subject);
/* The part of an object's area that is on the map, and a problem if none is. `object` may be
 * null. */
Area area_on_map(Subject subject, const TiledObject *object);
