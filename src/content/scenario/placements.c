#include "board/battle.h"
#include "content/scenario/steps.h"

static void read_members(Subject subject, Placement *squad) {
    field_number(subject, FIELD_LEVEL); /* reported once here, not for each member */
    bool names_any = false;
    for (int slot = 0; slot < SQUAD_SIZE; slot++) {
        names_any |= field_is_set(subject, FIELD_MEMBER + slot) &&
                     !text_equal_any_case(field_text(subject, FIELD_MEMBER + slot), VALUE_NONE);
        Loadout member = field_member(subject, slot);
        if (member.fighter != NONE) {
            squad->members[squad->member_count++] = member;
        }
    }
    if (!names_any) {
        subject_report(subject, SEVERITY_BROKEN, N_("This squad has no members."), NULL);
    }
}

static void read_boss(Subject subject, Placement *boss) {
    int before = subject.problems->list.count;
    boss->boss = field_rule(subject, FIELD_BOSS, NONE);
    if (boss->boss == NONE && subject.problems->list.count == before) {
        subject_report(subject, SEVERITY_BROKEN, N_("Nothing says which boss this is."), NULL);
    }
    boss->member_count = boss->boss != NONE;
    boss->members[0] = (Loadout){NONE,
                                 (int16_t)field_number(subject, FIELD_LEVEL),
                                 {NONE, NONE, NONE, NONE},
                                 NONE,
                                 .item = NONE};
}

static bool is_within_limits(const Scenario *scenario, Subject subject, const Placement *new) {
    int bosses = new->boss != NONE;
    int present = new->trigger == NONE;
    for (int i = 0; i < scenario->placement_count; i++) {
        bosses += scenario->placements[i].boss != NONE;
        present += scenario->placements[i].trigger == NONE;
    }
    return within_limit(subject, scenario->placement_count + 1, PLACEMENTS_MAX,
                        N_("A map can have at most {most} pieces, reinforcements included.")) &&
           within_limit(subject, present, PIECES_MAX,
                        N_("At most {most} pieces can be on the board at once.")) &&
           within_limit(subject, bosses, BOSSES_MAX, N_("A map can have at most {most} bosses."));
}

/* Pieces that never meet, being for different difficulties, may share a tile. */
static bool is_taken(const Scenario *scenario, const Placement *new) {
    Area tiles = placement_tiles(new);
    for (int i = 0; i < scenario->placement_count; i++) {
        const Placement *other = &scenario->placements[i];
        if (other->trigger == NONE && placement_difficulties(other) & placement_difficulties(new) &&
            area_overlaps(placement_tiles(other), tiles)) {
            return true;
        }
    }
    for (int i = 0; i < scenario->fixture_count; i++) {
        const Fixture *fixture = &scenario->fixtures[i];
        if (fixture->kind != FIXTURE_BALLISTA && area_contains(tiles, fixture->at)) {
            return true;
        }
    }
    return false;
}

/* A reinforcement's tile may have changed by the time it comes, so that is only a note. */
static void check_footing(const Scenario *scenario, Subject subject, const Placement *placement) {
    const Rules *rules = subject.rules;
    const Fighter *lead = placement_fighter(rules, placement, 0);
    Area tiles = placement_tiles(placement);
    for (int i = 0; i < area_tile_count(tiles); i++) {
        int terrain = grid_terrain(&scenario->grid, area_tile(tiles, i));
        if (rules->step_costs[lead->gait][terrain]) {
            continue;
        }
        Severity severity = placement->trigger == NONE ? SEVERITY_UNPLAYABLE : SEVERITY_NOTE;
        if (terrain == TERRAIN_VOID) {
            subject_report(subject, severity, N_("{fighter} stands on an empty tile."),
                           ARGS(TERM_ARG("fighter", lead->label.name)));
        } else {
            subject_report(subject, severity,
                           N_("{fighter} cannot stand on this terrain: {terrain}."),
                           ARGS(TERM_ARG("fighter", lead->label.name),
                                TERM_ARG("terrain", rules->terrain[terrain].label.name)));
        }
        return;
    }
}

/* The trigger under its `arrives`, or else the first with an action that brings it; or NONE. */
static int find_bringer(const Survey *survey, Subject subject) {
    const TiledObject *trigger = field_object(subject, FIELD_ARRIVES);
    if (trigger) {
        return survey_find(survey->trigger_objects, survey->scenario.trigger_count, trigger->id);
    }
    for (int i = 0; subject.object->id && i < survey->scenario.trigger_count; i++) {
        if (survey_find(survey->trigger_arrivals[i], ACTIONS_MAX, subject.object->id) != NONE) {
            return i;
        }
    }
    return NONE;
}

static void read_orders(const Survey *survey, Subject subject, Placement *placement) {
    placement->trigger = find_bringer(survey, subject);
    placement->attendance = field_number(subject, FIELD_DIFFICULTY);
    placement->posture = field_number(subject, FIELD_POSTURE);
    Area post = field_belongs_to(FIELD_POST, object_class_of(subject.object))
                    ? area_on_map(subject, field_object(subject, FIELD_POST))
                    : (Area){0};
    placement->post =
        post.width ? tile_at(post.at.x + (post.width - 1) / 2, post.at.y + (post.height - 1) / 2)
                   : placement->at;
}

void placement_read(Survey *survey, Subject subject) {
    Scenario *scenario = &survey->scenario;
    bool is_boss = object_class_of(subject.object) == CLASS_BOSS;
    Placement placement = {
        .at = object_area(subject.map, subject.object).at,
        .team = field_number(subject, is_boss ? FIELD_BOSS_TEAM : FIELD_TEAM),
        .boss = NONE,
    };
    (is_boss ? read_boss : read_members)(subject, &placement);
    read_orders(survey, subject, &placement);
    if (!stands_on_map(subject) || placement.member_count == 0 ||
        !is_within_limits(scenario, subject, &placement)) {
        return;
    }
    if (placement.trigger == NONE && is_taken(scenario, &placement)) {
        subject_report(subject, SEVERITY_BROKEN, N_("Two things stand on this tile."), NULL);
        return;
    }
    check_footing(scenario, subject, &placement);
    if (placement.team == TEAM_PLAYER && placement.trigger == NONE &&
        placement.attendance != ON_ALL) {
        subject_report(subject, SEVERITY_BROKEN,
                       N_("The player starts with the same squads on every difficulty. Make this "
                          "one an ally or a reinforcement."),
                       NULL);
    }
    placement.name = arena_copy_text(&scenario->arena, subject.object->name);
    survey->placement_objects[scenario->placement_count] = subject.object->id;
    scenario->placements[scenario->placement_count++] = placement;
}

int placement_named_by(const Survey *survey, Subject subject, FieldId field) {
    const TiledObject *object = field_object(subject, field);
    return object ? survey_find(survey->placement_objects, survey->scenario.placement_count,
                                object->id)
                  : NONE;
}

int placement_if_named_by(const Survey *survey, Subject subject, FieldId field) {
    if (field_is_set(subject, field) && !field_object(subject_quiet(subject), field)) {
        subject_report(subject, SEVERITY_NOTE,
                       N_("The property {property} is ignored, because the map has no squad or "
                          "boss \"{value}\"."),
                       ARGS(TEXT_ARG("property", schema_fields[field].name),
                            TEXT_ARG("value", field_text(subject, field))));
        return NONE;
    }
    return placement_named_by(survey, subject, field);
}
