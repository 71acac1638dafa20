#include "board/battle.h"
#include "content/scenario/steps.h"

static void read_lock(Subject subject, Fixture *lock) {
    lock->kind = field_number(subject, FIELD_LOCK_KIND);
    lock->word_length = field_number(subject, FIELD_LENGTH);
    lock->gold = field_number(subject, FIELD_GOLD);
    lock->item = field_rule(subject, FIELD_LOOT, NONE);
    lock->hp = field_number(subject, FIELD_HP);
    if (field_is_set(subject, FIELD_WORD)) {
        if (word_read(field_text(subject, FIELD_WORD), &lock->word) == WORD_OK) {
            if (field_is_set(subject, FIELD_LENGTH) &&
                lock->word_length != word_length(&lock->word)) {
                subject_report(
                    subject, SEVERITY_NOTE,
                    N_("The property length is ignored, because the lock has its own word."), NULL);
            }
            lock->word_length = word_length(&lock->word);
        } else {
            subject_report(subject, SEVERITY_BROKEN,
                           N_("A lock's word needs 4 to 8 letters from A to Z with none twice, "
                              "unlike \"{value}\"."),
                           ARGS(TEXT_ARG("value", field_text(subject, FIELD_WORD))));
        }
    }
}

static void read_ballista(Subject subject, Fixture *ballista) {
    ballista->kind = FIXTURE_BALLISTA;
    ballista->range = field_number(subject, FIELD_RANGE);
    ballista->damage = field_number(subject, FIELD_DAMAGE);
    ballista->ballista.gate_width = (uint8_t)field_number(subject, FIELD_GATE_WIDTH);
    ballista->ballista.gate_speed = (uint8_t)field_number(subject, FIELD_GATE_SPEED);
}

static void read_site(Scenario *scenario, Subject subject, Fixture *site) {
    bool is_village = object_class_of(subject.object) == CLASS_VILLAGE;
    site->kind = is_village ? FIXTURE_VILLAGE : FIXTURE_LEVER;
    site->title = text_if_set(scenario, subject, FIELD_SITE_TITLE);
    site->description = text_if_set(scenario, subject, FIELD_SITE_DESCRIPTION);
    int picture = field_number(subject, FIELD_SITE_PICTURE);
    site->prop = picture > 0 ? schema_fields[FIELD_SITE_PICTURE].choices.ids[picture] : NULL;
    if (is_village) {
        site->gold = field_number(subject, FIELD_GOLD);
        site->item = field_rule(subject, FIELD_LOOT, NONE);
    }
}

static bool site_plays(const Survey *survey, Subject subject) {
    Subject map = {subject.map, NULL, subject.rules, NULL};
    bool is_village = object_class_of(subject.object) == CLASS_VILLAGE;
    bool plays =
        is_village && (field_is_set(subject, FIELD_GOLD) || field_is_set(subject, FIELD_LOOT));
    for (int i = 0; i < STARS_MAX; i++) {
        plays |=
            field_object(map, clause_field(STAR_CLAUSES, i) + STAR_PART_THING) == subject.object;
    }
    plays |=
        subject.object->id && survey_find(survey->trigger_things, survey->scenario.trigger_count,
                                          subject.object->id) != NONE;
    if (!plays) {
        subject_report(subject, SEVERITY_NOTE,
                       is_village
                           ? N_("This village is left out of the battle, until it has a gift "
                                "or a trigger waits for it.")
                           : N_("This lever is left out of the battle, until a trigger waits "
                                "for it."),
                       NULL);
    }
    return plays;
}

static bool has_room(const Scenario *scenario, Subject subject, Tile at) {
    if (scenario_fixture_at(scenario, at) != NONE) {
        subject_report(subject, SEVERITY_BROKEN, N_("Two things stand on this tile."), NULL);
        return false;
    }
    return within_limit(subject, scenario->fixture_count + 1, FIXTURES_MAX,
                        N_("A map can have at most {most} locks, ballistas, villages and levers."));
}

void fixture_read(Survey *survey, Subject subject) {
    Scenario *scenario = &survey->scenario;
    Fixture fixture = {.at = object_area(subject.map, subject.object).at, .item = NONE};
    int class = object_class_of(subject.object);
    if ((class_is_site(class) && !site_plays(survey, subject)) || !stands_on_map(subject) ||
        !has_room(scenario, subject, fixture.at)) {
        return;
    }
    if (class == CLASS_LOCK) {
        read_lock(subject, &fixture);
        fixture.description = text_if_set(scenario, subject, FIELD_SITE_DESCRIPTION);
    } else if (class_is_site(class)) {
        read_site(scenario, subject, &fixture);
    } else {
        read_ballista(subject, &fixture);
    }
    int terrain = grid_terrain(&scenario->grid, fixture.at);
    if (!fixture_is_solid(&fixture) && !subject.rules->step_costs[GAIT_WADE][terrain]) {
        subject_report(subject, SEVERITY_NOTE,
                       N_("Nobody can enter the terrain under this gate or ballista."), NULL);
    }
    survey->fixture_objects[scenario->fixture_count] = subject.object->id;
    scenario->fixtures[scenario->fixture_count++] = fixture;
}

void beacon_read(Survey *survey, Subject subject) {
    Objective *objective = &survey->scenario.objective;
    Tile at = object_area(subject.map, subject.object).at;
    if (!stands_on_map(subject) || !within_limit(subject, objective->beacon_count + 1, BEACONS_MAX,
                                                 N_("A map can have at most {most} beacons."))) {
        return;
    }
    bool is_taken = scenario_fixture_at(&survey->scenario, at) != NONE;
    for (int i = 0; i < objective->beacon_count; i++) {
        is_taken |= tile_equal(objective->beacons[i], at);
    }
    if (is_taken) {
        subject_report(subject, SEVERITY_BROKEN, N_("Two things stand on this tile."), NULL);
    } else if (!subject.rules->step_costs[GAIT_WADE][grid_terrain(&survey->scenario.grid, at)]) {
        subject_report(subject, SEVERITY_UNPLAYABLE, N_("Nobody can stand on this beacon."), NULL);
    }
    objective->beacons[objective->beacon_count++] = at;
}
