#include "base/file.h"
#include "content/scenario/steps.h"
#include "content/tiled/legacy.h"

/* References between objects are found by linear search, so these limits bound the loading time. */
enum { OBJECTS_MAX = 50000, OWN_OBJECTS_MAX = 1024 };

typedef void ObjectStep(Survey *survey, Subject subject);

int survey_find(const int *objects, int count, int id) {
    for (int i = 0; i < count; i++) {
        if (objects[i] == id) {
            return i;
        }
    }
    return NONE;
}

bool within_limit(Subject subject, int count, int most, const char *pattern) {
    if (count > most) {
        subject_report(subject, SEVERITY_BROKEN, pattern, ARGS(INT_ARG("most", most)));
    }
    return count <= most;
}

bool stands_on_map(Subject subject) {
    Area area = object_area(subject.map, subject.object);
    bool is_inside = area_is_inside(area, area_of_size(subject.map->width, subject.map->height));
    if (!is_inside) {
        subject_report(subject, SEVERITY_BROKEN, N_("This lies outside the map."), NULL);
    }
    return is_inside;
}

Area area_on_map(Subject subject, const TiledObject *object) {
    if (!object) {
        return (Area){0};
    }
    subject.object = object;
    Area area = area_within(object_area(subject.map, object),
                            area_of_size(subject.map->width, subject.map->height));
    if (!area.width) {
        stands_on_map(subject);
    }
    return area;
}

void faults_report(const TiledMap *map, Problems *problems) {
    for (int i = 0; i < map->faults.count; i++) {
        problems_add(problems,
                     (Problem){.severity = SEVERITY_BROKEN,
                               .pattern = N_("A tileset or template cannot be read"),
                               .cause = map->faults.items[i].cause},
                     NULL);
    }
}

static void check_image(Subject map, const TiledImage *image) {
    if (image->path && !file_exists(image->path)) {
        subject_report(map, SEVERITY_UNPLAYABLE, N_("The picture {path} is missing."),
                       ARGS(TEXT_ARG("path", image->path)));
    }
}

static NumberText size_text(const TiledImage *image) {
    NumberText size;
    text_format(size.text, sizeof size.text, "%d×%d", image->width, image->height);
    return size;
}

/* A sheet of another width has other columns, so its tiles' numbers show other pictures. */
static void check_tile_image(Subject map, const TiledImage *image) {
    check_image(map, image);
    TiledImage real = {.path = image->path};
    legacy_measure_image(&real);
    if (real.width && image->width && image->height &&
        (real.width != image->width || real.height != image->height)) {
        subject_report(map, SEVERITY_NOTE,
                       N_("The picture {path} is {size} pixels, but its tileset says {value}, so "
                          "the wrong tiles may show. Update the tileset in Tiled."),
                       ARGS(TEXT_ARG("path", image->path), TEXT_ARG("size", size_text(&real).text),
                            TEXT_ARG("value", size_text(image).text)));
    }
}

static void check_images(Subject map) {
    for (int i = 0; i < map.map->tilesets.count; i++) {
        const Tileset *tileset = &map.map->tilesets.items[i];
        if (tileset->is_own) {
            continue;
        }
        check_tile_image(map, &tileset->image);
        const char *last = "";
        for (int tile = 0; tile < tileset->described_count; tile++) {
            const TiledImage *image = &tileset->tiles[tile].image;
            if (image->path && !text_equal(image->path, last)) {
                check_tile_image(map, image);
                last = image->path;
            }
        }
    }
    for (int i = 0; i < map.map->layers.count; i++) {
        check_image(map, &map.map->layers.items[i].image);
    }
}

static void for_objects(Survey *survey, Subject subject, unsigned classes, ObjectStep *step) {
    for (int i = 0; i < subject.map->objects.count; i++) {
        subject.object = &subject.map->objects.items[i];
        int class = object_class_of(subject.object);
        if (class != NONE && classes >> class & 1) {
            step(survey, subject);
        }
    }
}

static bool has_few_enough_objects(Subject map) {
    if (!within_limit(map, map.map->objects.count, OBJECTS_MAX,
                      N_("A map can have at most {most} objects."))) {
        return false;
    }
    int count = 0;
    for (int i = 0; i < map.map->objects.count; i++) {
        count += object_class_of(&map.map->objects.items[i]) != NONE;
    }
    return within_limit(map, count, OWN_OBJECTS_MAX,
                        N_("A map can have at most {most} objects that play."));
}

static void read_board(Survey *survey, Subject map) {
    for_objects(survey, map, 1U << CLASS_TRIGGER, trigger_number);
    for_objects(survey, map,
                1U << CLASS_LOCK | 1U << CLASS_BALLISTA | 1U << CLASS_VILLAGE | 1U << CLASS_LEVER,
                fixture_read);
    /* Under any other objective an object of this class may be the maker's own scenery. */
    if (field_number(map, FIELD_OBJECTIVE) == OBJECTIVE_BEACONS) {
        for_objects(survey, map, 1U << CLASS_BEACON, beacon_read);
    }
    for_objects(survey, map, 1U << CLASS_SQUAD | 1U << CLASS_BOSS, placement_read);
}

/* Only `protect` must have a ward, so with another objective a wrong one is just left out. */
static int read_ward(const Survey *survey, Subject map) {
    const Scenario *scenario = &survey->scenario;
    bool is_needed = scenario->objective.kind == OBJECTIVE_PROTECT;
    int ward = (is_needed ? placement_named_by : placement_if_named_by)(survey, map, FIELD_WARD);
    if (ward != NONE && !placement_opposes_player(scenario, &scenario->placements[ward])) {
        return ward;
    }
    if (is_needed) {
        subject_report(map, SEVERITY_BROKEN,
                       N_("The objective needs one of the player's squads to protect."), NULL);
    } else if (ward != NONE) {
        subject_report(map, SEVERITY_NOTE,
                       N_("The property ward is ignored, because it names an enemy."), NULL);
    }
    return NONE;
}

static void read_points(Objective *objective, Subject map) {
    objective->points = field_number(map, FIELD_POINTS);
    objective->head_start = field_number(map, FIELD_HEAD_START);
    if (objective->beacon_count == 0) {
        subject_report(map, SEVERITY_UNPLAYABLE, N_("The objective needs a beacon."), NULL);
    } else if (objective->head_start >= objective->points) {
        subject_report(map, SEVERITY_UNPLAYABLE, N_("The enemy's head start already wins."), NULL);
    }
}

static void read_objective(Survey *survey, Subject map) {
    Objective *objective = &survey->scenario.objective;
    objective->kind = field_number(map, FIELD_OBJECTIVE);
    objective->round_limit = field_number(map, FIELD_ROUNDS);
    objective->text = text_if_set(&survey->scenario, map, FIELD_OBJECTIVE_TEXT);
    if (field_matters(map, FIELD_GOAL)) {
        objective->goal = area_on_map(map, field_object(map, FIELD_GOAL));
    }
    objective->ward = read_ward(survey, map);
    if (objective->kind == OBJECTIVE_BEACONS) {
        read_points(objective, map);
    } else if (objective->kind == OBJECTIVE_PROTECT) {
        if (objective->ward == NONE) {
            *objective = (Objective){.round_limit = objective->round_limit, .ward = NONE};
        }
    } else if (field_matters(map, FIELD_GOAL) && !objective->goal.width) {
        subject_report(map, SEVERITY_BROKEN, N_("The objective needs an area as its goal."), NULL);
        objective->kind = OBJECTIVE_ROUT;
    }
}

static void read_side(Scenario *scenario, Subject map, FieldId field, Team team) {
    int side = field_number(map, field);
    if (side != SIDE_OWN) {
        alliances_join(&scenario->alliances, team, side);
    }
}

static void check_sides(const Scenario *scenario, Subject map) {
    int players = 0;
    int enemies = 0;
    int bosses = 0;
    for (int i = 0; i < scenario->placement_count; i++) {
        const Placement *placement = &scenario->placements[i];
        players += placement->team == TEAM_PLAYER && placement->trigger == NONE;
        enemies += placement_opposes_player(scenario, placement);
        bosses += placement_opposes_player(scenario, placement) && placement->boss != NONE;
    }
    ObjectiveKind kind = scenario->objective.kind;
    if (!players) {
        subject_report(map, SEVERITY_UNPLAYABLE, N_("There is no player squad."), NULL);
    }
    if (kind == OBJECTIVE_BOSS && !bosses) {
        subject_report(map, SEVERITY_UNPLAYABLE, N_("The objective needs an enemy boss."), NULL);
    } else if (!enemies && kind != OBJECTIVE_SEIZE && kind != OBJECTIVE_ESCAPE) {
        subject_report(map, SEVERITY_UNPLAYABLE, N_("There is no enemy squad."), NULL);
    }
}

void survey_map(Survey *out, const TiledMap *map, const Rules *rules, const char *name) {
    *out = (Survey){.scenario.rules = rules};
    Scenario *scenario = &out->scenario;
    Arena *arena = &scenario->arena;
    Subject subject = {map, NULL, rules, &out->problems};
    scenario->name = arena_copy_text(
        arena, field_is_set(subject, FIELD_NAME) ? field_text(subject, FIELD_NAME) : name);
    scenario->description = arena_copy_text(arena, field_text(subject, FIELD_DESCRIPTION));
    scenario->setting =
        schema_fields[FIELD_SETTING].choices.ids[field_number(subject, FIELD_SETTING)];
    scenario->grid =
        (Grid){map->width, map->height, arena_alloc(arena, (size_t)map->width * map->height, 1)};
    scenario->placements = arena_alloc(arena, PLACEMENTS_MAX, sizeof(Placement));
    scenario->fixtures = arena_alloc(arena, FIXTURES_MAX, sizeof(Fixture));
    scenario->triggers = arena_alloc(arena, TRIGGERS_MAX, sizeof(Trigger));
    scenario->flags = arena_alloc(arena, FLAGS_MAX, sizeof(MapFlag));
    scenario->later_objectives = arena_alloc(arena, LATER_OBJECTIVES_MAX, sizeof(Objective));

    faults_report(map, &out->problems);
    check_images(subject);
    terrain_read(&scenario->grid, area_of_size(map->width, map->height), map, rules,
                 &out->problems);
    read_side(scenario, subject, FIELD_ALLY_SIDE, TEAM_ALLY);
    read_side(scenario, subject, FIELD_RIVAL_SIDE, TEAM_RIVAL);
    scenario->relics[TEAM_PLAYER] = field_relics(subject, FIELD_RELICS);
    scenario->relics[TEAM_ENEMY] = field_relics(subject, FIELD_ENEMY_RELICS);
    bool has_objects = has_few_enough_objects(subject);
    if (has_objects) {
        read_board(out, subject);
    }
    /* Before the triggers, whose objectives start from this one. */
    read_objective(out, subject);
    if (has_objects) {
        for_objects(out, subject, 1U << CLASS_TRIGGER, trigger_read);
        stars_read(out, subject);
        properties_check(out, subject);
    }
    scenario->start = area_on_map(subject, field_object(subject, FIELD_START));
    check_sides(scenario, subject);
}

void survey_free(Survey *survey) {
    scenario_free(&survey->scenario);
    problems_free(&survey->problems);
}
