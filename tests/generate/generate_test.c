#include "base/text.h"
#include "content/rules_read.h"
#include "content/scenario/generated.h"
#include "content/scenario/parts_read.h"
#include "content/scenario/schema.h"
#include "content/scenario/survey.h"
#include "generate/recipe.h"
#include "generate/sketch.h"
#include "generate/small.h"
#include "generate/trial.h"
#include "support/test.h"

static Rules game_rules(void) {
    Rules rules;
    Error error;
    ck_assert_ok(rules_read_game(&rules, &error), error);
    return rules;
}

static const MapParts *game_parts(void) {
    static MapParts parts;
    Error error;
    if (parts.theme_count == 0) {
        ck_assert_ok(map_parts_load(&parts, &error), error);
    }
    return &parts;
}

static Scenario generate(const Rules *rules, MapRequest request) {
    Scenario scenario;
    Error error;
    ck_assert_ok(generate_scenario(&scenario, rules, game_parts(), request, &error), error);
    return scenario;
}

static uint64_t ground_hash(const Scenario *scenario) {
    uint64_t hash = hash_text(0, scenario->setting);
    for (int i = 0; i < scenario->grid.width * scenario->grid.height; i++) {
        hash = hash_text(hash, rules_id(scenario->rules, SECTION_TERRAIN, scenario->grid.cells[i]));
    }
    return hash;
}

static uint64_t members_hash(const Placement *piece) {
    uint64_t hash = HASH_FIELDS(0, piece->boss, piece->member_count);
    for (int slot = 0; slot < piece->member_count; slot++) {
        const Loadout *member = &piece->members[slot];
        hash = HASH_FIELDS(hash, member->fighter, member->level, member->ability, member->item,
                           member->moves[0], member->moves[MOVE_SLOTS - 1]);
    }
    return hash;
}

static uint64_t whole_hash(const Scenario *scenario) {
    const Objective *objective = &scenario->objective;
    uint64_t hash = HASH_FIELDS(
        hash_text(ground_hash(scenario), scenario->name), objective->kind, objective->round_limit,
        objective->ward, objective->goal.at.x, objective->goal.at.y, objective->goal.height,
        objective->points, objective->head_start, objective->beacon_count, objective->beacons[0].y);
    for (int i = 0; i < scenario->placement_count; i++) {
        const Placement *piece = &scenario->placements[i];
        int round = piece->trigger == NONE ? 0 : scenario->triggers[piece->trigger].round;
        hash = HASH_FIELDS(hash_mix(hash, members_hash(piece)), piece->at.x, piece->at.y,
                           piece->team, piece->posture, round);
    }
    for (int i = 0; i < scenario->fixture_count; i++) {
        const Fixture *fixture = &scenario->fixtures[i];
        hash = HASH_FIELDS(hash, fixture->kind, fixture->at.x, fixture->at.y, fixture->gold,
                           fixture_is_lock(fixture) ? fixture->word_length : 0, fixture->range,
                           fixture->damage);
    }
    for (int i = 0; i < scenario->star_count; i++) {
        const Star *star = &scenario->stars[i];
        hash = HASH_FIELDS(hash, star->kind, star->subject, star->area.width, star->buildings_only);
    }
    return hash;
}

/* Frees the scenario. */
static void check_written(Scenario *made, int seed) {
    TiledMap map;
    generated_write(&map, made, 1);
    Survey survey;
    survey_map(&survey, &map, made->rules, "");
    survey_check_winnable(&survey);
    if (survey.problems.list.count > 0) {
        ck_abort_msg("%s, %s %d: %s", made->name, objective_ids[made->objective.kind], seed,
                     problem_describe(&survey.problems.list.items[0]).text);
    }
    ck_assert_uint_eq(whole_hash(&survey.scenario), whole_hash(made));
    scenario_free(made);
    survey_free(&survey);
    tiled_free(&map);
}

static void check_document(const Rules *rules, MapRequest request) {
    Scenario made = generate(rules, request);
    check_written(&made, (int)request.seed);
}

TEST(every_layout_makes_a_sound_map_of_each_of_its_kinds_with_three_stars) {
    Rules rules = game_rules();
    const MapParts *parts = game_parts();
    for (int i = 0; i < 6 * MAP_KIND_COUNT * parts->layout_count; i++) {
        int layout = i % parts->layout_count;
        MapRequest request = {i / parts->layout_count % MAP_KIND_COUNT, (uint64_t)i, .level = 12};
        Scenario made;
        Error error;
        if (generate_on_layout(&made, &rules, parts, layout, request, &error)) {
            ck_assert_int_eq(made.star_count, STARS_MAX);
            check_written(&made, i);
        } else {
            ck_assert_msg(strstr(error.text, "is not for a battle of the kind"), "%s: %s",
                          parts->layouts[layout].id, error.text);
        }
    }
    Error error;
    ck_assert_ok(map_parts_try(parts, &rules, &error), error);
    rules_free(&rules);
}

TEST(every_map_can_be_won_has_no_note_and_reads_back_as_it_was_made) {
    Rules rules = game_rules();
    for (MapKind kind = 0; kind < MAP_KIND_COUNT; kind++) {
        for (int seed = 0; seed < LEVEL_MAX; seed++) {
            check_document(&rules, (MapRequest){kind, (uint64_t)seed, 1 + seed, seed % 2});
        }
    }
    rules_free(&rules);
}

TEST(every_objective_comes_in_every_setting) {
    const FieldChoices *settings = &schema_fields[FIELD_SETTING].choices;
    Rules rules = game_rules();
    unsigned seen[OBJECTIVE_COUNT] = {0};
    for (int i = 0; i < 20 * MAP_KIND_COUNT; i++) {
        Scenario map = generate(&rules, (MapRequest){i % MAP_KIND_COUNT, (uint64_t)i, .level = 9});
        seen[map.objective.kind] |= 1U << text_find(map.setting, settings->ids, settings->count);
        scenario_free(&map);
    }
    for (int objective = 0; objective < OBJECTIVE_COUNT; objective++) {
        ck_assert_uint_eq(seen[objective], (1U << settings->count) - 1);
    }
    rules_free(&rules);
}

static void check_even(const Scenario *map, bool sides_differ) {
    int tiles = map->grid.width * map->grid.height;
    for (int i = 0; i < tiles; i++) {
        ck_assert(map->grid.cells[i] == map->grid.cells[tiles - 1 - i]);
    }
    const Objective *objective = &map->objective;
    ck_assert_int_eq(objective->beacon_count, objective->kind == OBJECTIVE_BEACONS ? 3 : 0);
    for (int i = 0; i < objective->beacon_count; i++) {
        ck_assert_int_eq(objective->beacons[i].x, map->grid.width / 2);
    }
    int squads = map->placement_count / 2;
    bool differ = false;
    ck_assert(in_range(squads, 4, 5));
    for (int i = 0; i < squads; i++) {
        const Placement *own = &map->placements[i];
        const Placement *twin = &map->placements[squads + i];
        ck_assert(own->team == TEAM_PLAYER && twin->team == TEAM_ENEMY);
        ck_assert_int_eq(grid_index(&map->grid, own->at),
                         tiles - 1 - grid_index(&map->grid, twin->at));
        differ |= members_hash(own) != members_hash(twin);
    }
    ck_assert(differ == sides_differ);
}

TEST(an_even_map_is_the_same_after_a_half_turn) {
    Rules rules = game_rules();
    for (MapKind kind = 0; kind < MAP_KIND_COUNT; kind++) {
        for (int seed = 0; recipe_of(kind)->is_even && seed < 100; seed++) {
            Scenario map = generate(&rules, (MapRequest){kind, (uint64_t)seed, 12, seed % 2});
            check_even(&map, seed % 2);
            scenario_free(&map);
        }
    }
    rules_free(&rules);
}

/* It differs where a compiler orders two draws of the dice differently. A change to the parts is
 * meant to change it. */
TEST(a_seed_gives_the_same_ground_on_every_machine) {
    Rules rules = game_rules();
    uint64_t hash = 0;
    for (int i = 0; i < 10 * MAP_KIND_COUNT; i++) {
        Scenario map = generate(&rules, (MapRequest){i % MAP_KIND_COUNT, (uint64_t)i, .level = 9});
        hash = hash_mix(hash, ground_hash(&map));
        scenario_free(&map);
    }
    ck_assert_uint_eq(hash % 1000000007, 924310979);
    rules_free(&rules);
}

/* The figures in docs/balance.md rest on these. */
TEST(the_even_maps_stay_as_they_were_released) {
    Rules rules = game_rules();
    uint64_t hash = 0;
    for (int seed = 0; seed < 20; seed++) {
        MapKind kind = seed % 2 ? MAP_KIND_BEACONS : MAP_KIND_MIRROR;
        Scenario map = generate(&rules, (MapRequest){kind, (uint64_t)seed, .level = 12});
        hash = hash_mix(hash, ground_hash(&map));
        for (int i = 0; i < map.placement_count * SQUAD_SIZE; i++) {
            const Placement *squad = &map.placements[i / SQUAD_SIZE];
            hash = hash_text(HASH_FIELDS(hash, squad->at.x, squad->at.y),
                             placement_fighter(&rules, squad, i % SQUAD_SIZE)->label.id);
        }
        scenario_free(&map);
    }
    ck_assert_uint_eq(hash % 1000000007, 169546036);
    rules_free(&rules);
}

/* A part that could never be used would otherwise go unnoticed, since another is tried. */
TEST(every_crossing_and_site_turns_up) {
    Rules rules = game_rules();
    Buffer names = {0};
    for (int i = 0; i < 150 * MAP_KIND_COUNT; i++) {
        Scenario map = generate(&rules, (MapRequest){i % MAP_KIND_COUNT, (uint64_t)i, .level = 9});
        buffer_format(&names, "%s\n", map.name);
        scenario_free(&map);
    }
    const MapParts *parts = game_parts();
    for (int i = 0; i < parts->crossing_count + parts->site_count; i++) {
        const char *name = i < parts->site_count ? parts->sites[i].name
                                                 : parts->crossings[i - parts->site_count].name;
        ck_assert_msg(strstr(names.data, name), "%s", name);
    }
    buffer_free(&names);
    rules_free(&rules);
}

#define WALKS "{\"cost\": {\"foot\": 1, \"swift\": 1, \"heavy\": 1, \"wing\": 1, \"fin\": 1}}"
#define ONE_HERO                                                                                   \
    "\"elements\": {\"air\": {}},"                                                                 \
    "\"moves\": {\"jab\": {\"element\": \"air\", \"kind\": \"physical\", \"power\": 40}},"         \
    "\"fighters\": {\"solo\": {\"elements\": [\"air\"], \"moves\": {\"jab\": 1}, \"stats\": "      \
    "{\"hp\": 50, \"attack\": 50, \"defense\": 50, \"magic\": 50, \"resist\": 50, \"speed\": "     \
    "50}}}"

TEST(rules_with_one_hero_and_one_terrain_still_get_a_map) {
    Rules rules;
    Error error;
    ck_assert_ok(
        rules_parse(&rules, "{" ONE_HERO ", \"terrain\": {\"plain\": " WALKS "}}", "few", &error),
        error);
    for (MapKind kind = 0; kind < MAP_KIND_COUNT; kind++) {
        if (!recipe_of(kind)->has_boss) {
            check_document(&rules, (MapRequest){kind, 1, .level = 5});
        }
    }
    rules_free(&rules);
}

TEST(rules_that_lack_what_a_map_needs_are_refused_with_the_cause) {
    static const struct {
        const char *rules;
        MapKind kind;
        const char *cause;
    } cases[] = {
        {"{}", MAP_KIND_ROUT, "no heroes"},
        {"{" ONE_HERO "}", MAP_KIND_BOSS, "no boss"},
        {"{" ONE_HERO "}", MAP_KIND_ROUT, "no terrain \"plain\""},
        {"{" ONE_HERO ", \"terrain\": {\"plain\": {\"cost\": {}}}}", MAP_KIND_MIRROR, "every gait"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Rules rules;
        Scenario map;
        Error error;
        ck_assert_ok(rules_parse(&rules, cases[i].rules, "few", &error), error);
        ck_assert(!generate_scenario(&map, &rules, game_parts(),
                                     (MapRequest){cases[i].kind, .level = 5}, &error));
        ck_assert_contains(error.text, cases[i].cause);
        rules_free(&rules);
    }
}

#define PLAIN_ROWS "\"......\", \"......\", \"......\""
#define LAYOUT(kind, rows)                                                                         \
    "{\"layouts\": {\"pit\": {\"name\": \"Pit\", \"kinds\": [\"" kind "\"], \"rows\": [" rows "]}" \
    "}}"
#define MARKED_ROWS "\"123..V\", \"......\", \"felvp.\", " PLAIN_ROWS

static bool load_with_mod(MapParts *parts, const char *text, Error *error) {
    test_write_file("mod/parts/mine.json", text);
    test_use_mod(test_scratch_path("mod").text);
    return map_parts_load(parts, error);
}

TEST(a_mod_adds_a_layout_and_one_that_cannot_be_walked_is_named) {
    Rules rules = game_rules();
    MapParts parts;
    Error error;
    ck_assert_ok(load_with_mod(&parts, LAYOUT("rout", MARKED_ROWS), &error), error);
    Scenario made;
    ck_assert_ok(generate_on_layout(&made, &rules, &parts,
                                    map_parts_find_layout(&parts, "pit", &error),
                                    (MapRequest){MAP_KIND_ROUT, .level = 9}, &error),
                 error);
    ck_assert_str_eq(made.name, "Pit");
    check_written(&made, 0);
    map_parts_free(&parts);

    ck_assert_ok(load_with_mod(&parts,
                               LAYOUT("rout", "\"123..V\", \"######\", \"felvp.\", " PLAIN_ROWS),
                               &error),
                 error);
    ck_assert(!map_parts_try(&parts, &rules, &error));
    ck_assert_contains(error.text, "layouts.pit: not every gait");
    map_parts_free(&parts);
    rules_free(&rules);
}

TEST(a_faulty_part_is_refused_with_its_file_place_and_cause) {
    static const char *const cases[][2] = {
        {LAYOUT("seize", MARKED_ROWS),
         "layouts.pit.rows: must have from 1 to 11 of \"FGgE\", not 0"},
        {LAYOUT("survive", MARKED_ROWS), "layouts.pit.kinds[0]: unknown kind of map"},
        {LAYOUT("rout", MARKED_ROWS ", \"...\""), "rows[6]: must be as long as the first row"},
        {LAYOUT("rout", MARKED_ROWS ", \"..한.\""), "rows[6]: the symbol in column 3"},
        {LAYOUT("rout", PLAIN_ROWS ", " PLAIN_ROWS), "of \"1\", not 0"},
        {LAYOUT("boss", MARKED_ROWS ", \"BBBB..\""), "must make a square"},
        {"{\"landmarks\": {\"x\": {\"country\": \"farm\", \"rows\": [\"$\"]}}}", "column 1"},
        {"{\"themes\": {\"fen\": {\"swaps\": \"i\"}}}", "themes.fen.swaps: the symbols must"},
        {"{\"themes\": {\"fen\": {\"fuels\": \"\"}}}", "themes.fen.fuels: must have from 1"},
        {"{\"layout\": {}}", "did you mean \"layouts\""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        MapParts parts;
        Error error;
        ck_assert(!load_with_mod(&parts, cases[i][0], &error));
        ck_assert_contains(error.text, "mine.json: ");
        ck_assert_contains(error.text, cases[i][1]);
    }
}
