#include "base/file.h"
#include "content/scenario/field.h"
#include "content/scenario/playable.h"
#include "content/scenario/survey.h"
#include "sample.h"

#define SET(name, value) "<property name='" name "' value='" value "'/>"
#define OBJECT(class, name, x, y, properties)                                                      \
    "<object type='" class "' name='" name "' x='" #x "0' y='" #y                                  \
                           "0' width='10' height='10'><properties>" properties                     \
                           "</properties></object>"
#define HERO OBJECT("squad", "Hero", 0, 0, SET("member1", "tindra"))
#define FOE OBJECT("squad", "Foe", 7, 0, SET("member1", "husk") SET("team", "enemy"))

#define OPEN_ROW "1,1,1,1,1,1,1,1"
#define WALLED_ROW "1,10,10,10,10,10,10,1"

/* Eight tiles by one. */
static Path write_map(const char *row, const char *properties, const char *objects) {
    Buffer text = {0};
    buffer_format(&text,
                  MAP_SIZED(8, 1) "<properties>%s</properties><tileset firstgid='1' "
                                  "source='tercet.tsx'/>" CSV_LAYER(
                                      "%s") "<objectgroup>%s</objectgroup></map>",
                  properties, row, objects);
    Path path = sample_write("Little Map.tmx", text.data);
    buffer_free(&text);
    return path;
}

/* The gravest, or "" if there is none. */
static Error first_problem(const Rules *rules, const char *path) {
    TiledMap map;
    Error text;
    ck_assert_ok(tiled_read(&map, path, &text), text);
    Survey survey;
    survey_map(&survey, &map, rules, "");
    survey_check_winnable(&survey);
    text = (Error){0};
    if (survey.problems.list.count) {
        text = problem_describe(&survey.problems.list.items[0]);
    }
    survey_free(&survey);
    tiled_free(&map);
    return text;
}

TEST(terrain_is_that_of_the_topmost_visible_tile_that_has_one) {
    Rules rules = sample_rules();
    Path path = sample_write(
        "map.tmx",
        MAP_SIZED(4, 1) "<tileset firstgid='1' source='tercet.tsx'/><tileset "
                        "firstgid='50'/>" CSV_LAYER("3,3,0,0")
                            CSV_LAYER("2147483654,50,50,0") "<group visible='0'>" CSV_LAYER(
                                "10,10,10,10") "</group></map>");
    Grid grid;
    Error error;
    ck_assert_ok(playable_load_grid(&grid, path.text, &rules, &error), error);
    const char *const wanted[] = {"water", "forest", "plain"};
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        ck_assert_str_eq(rules_id(&rules, SECTION_TERRAIN, grid.cells[i]), wanted[i]);
    }
    ck_assert_int_eq(grid.cells[3], TERRAIN_VOID);
    free(grid.cells);
    rules_free(&rules);
}

static void check_full_scenario(const Scenario *scenario) {
    const Rules *rules = scenario->rules;
    const Placement *hero = &scenario->placements[0];
    const Placement *late = &scenario->placements[1];
    const Trigger *trigger = &scenario->triggers[0];
    ck_assert_str_eq(scenario->name, "Little Map");
    ck_assert_str_eq(scenario->setting, "frost");
    ck_assert(scenario->objective.kind == OBJECTIVE_PROTECT && scenario->objective.ward == 0);
    ck_assert(scenario->objective.round_limit == 7 && scenario->objective.goal.at.x == 5);
    ck_assert(hero->member_count == 2 && hero->members[0].level == 12 &&
              hero->members[1].level == 20);
    ck_assert_str_eq(rules_id(rules, SECTION_FIGHTERS, hero->members[1].fighter), "brine");
    ck_assert_str_eq(rules_id(rules, SECTION_ITEMS, hero->members[0].item), "war_band");
    ck_assert_int_eq(hero->members[1].ability, NONE);
    ck_assert(late->team == TEAM_ENEMY && late->trigger == 0 && late->post.x == 5);
    ck_assert(trigger->kind == TRIGGER_HURT && trigger->placement == 0 &&
              trigger->actions[0].area.at.x == 5);
    ck_assert_int_eq(trigger->line_count, 3);
    ck_assert_str_eq(trigger->lines[0].speaker, "tindra");
    ck_assert_str_eq(trigger->lines[0].text, "100%s <sure>: 가자");
    ck_assert_str_eq(trigger->lines[1].speaker, "");
    ck_assert_str_eq(trigger->lines[2].text, "Mind: ice");
    ck_assert(scenario->fixtures[0].kind == FIXTURE_GATE && scenario->fixtures[0].word_length == 5);
    ck_assert_int_eq(scenario->fixtures[1].ballista.gate_speed, 20);
}

TEST(every_object_is_read_in_any_letter_case_and_survives_packing) {
    Rules rules = sample_rules();
    Path path = write_map(
        OPEN_ROW,
        SET("Objective", " Protect") SET("ward", "hero") SET("rounds", "7") SET("setting", "FROST"),
        OBJECT("Squad", "Hero", 0, 0,
               SET("member1", "Tindra ") SET("member3", "brine") SET("level", "12")
                   SET("level3", "20") SET("item1", "war_band") SET("ability3", "none"))
            OBJECT("squad", "", 7, 0,
                   SET("member1", "husk") SET("team", "enemy") SET("arrives", "alarm")
                       SET("posture", "guard") SET("post", "3")) OBJECT("area", "goal", 5, 0, "")
                OBJECT("trigger", "Alarm", 0, 0,
                       SET("when", "hurt") SET("who", "Hero") SET("change", "goal")
                           SET("terrain",
                               "water") "<property name='dialogue'>Tindra: 100%s &lt;sure&gt;: "
                                        "가자\n\n Snow falls.\n:Mind: ice</property>")
                    OBJECT("lock", "", 2, 0, SET("kind", "gate") SET("word", "Brave"))
                        OBJECT("ballista", "", 0, 0, SET("gate_speed", "20")));
    PlayableMap map;
    Error error;
    ck_assert_ok(playable_load(&map, path.text, &rules, &error), error);
    check_full_scenario(&map.scenario);
    char *packed = playable_pack(&map);
    playable_free(&map);
    ck_assert_ok(playable_unpack(&map, packed, "save", &rules, &error), error);
    check_full_scenario(&map.scenario);
    playable_free(&map);
    free(packed);
    rules_free(&rules);
}

TEST(a_map_gives_talents_to_members_and_relics_to_teams) {
    Rules rules = sample_rules();
    Path path =
        write_map(OPEN_ROW, SET("relics", "spyglass, echo_shell") SET("enemy_relics", "barn_door"),
                  FOE OBJECT("squad", "Hero", 0, 0,
                             SET("member1", "tindra") SET("member2", "brine")
                                 SET("talents2", "backwash, riposte")));
    PlayableMap map;
    Error error;
    ck_assert_ok(playable_load(&map, path.text, &rules, &error), error);
    const Scenario *scenario = &map.scenario;
    const Placement *hero = &scenario->placements[scenario->placements[0].team != TEAM_PLAYER];
    ck_assert(hero->members[0].talents.count == 0 && hero->members[1].talents.count == 2);
    ck_assert_int_eq(scenario->relics[TEAM_PLAYER].count, 2);
    ck_assert(relics_have(&scenario->relics[TEAM_ENEMY],
                          rules_find(&rules, SECTION_RELICS, "barn_door")));
    playable_free(&map);
    rules_free(&rules);
}

TEST(each_problem_is_named_with_its_tile) {
    static const char *const cases[][4] = {
        {OPEN_ROW, "", FOE, "There is no player squad."},
        {OPEN_ROW, "", HERO, "There is no enemy squad."},
        {OPEN_ROW, SET("relics", "spyglas"), HERO FOE, "spyglass"},
        {OPEN_ROW, SET("enemy_relics", "spyglass, spyglass"), HERO FOE, "twice"},
        {OPEN_ROW, "",
         FOE OBJECT("squad", "Hero", 0, 0, SET("member1", "tindra") SET("talents1", "ripost")),
         "riposte"},
        {OPEN_ROW, SET("objective", "boss"), HERO FOE, "needs an enemy boss"},
        {OPEN_ROW, SET("objective", "sieze"), HERO FOE, "Did you mean \"seize\"?"},
        {OPEN_ROW, "", HERO FOE OBJECT("boss", "", 3, 0, SET("boss", "troll")),
         "The known ones are: decasys, maelora"},
        {OPEN_ROW, SET("objective", "escape"), HERO FOE, "needs an area as its goal"},
        {OPEN_ROW, SET("objective", "protect") SET("ward", "Foe"), HERO FOE, "to protect"},
        {OPEN_ROW, SET("rounds", "0"), HERO FOE, "from 1 to 999, not \"0\""},
        {OPEN_ROW, "", HERO HERO FOE, "tile 0,0: Two things stand"},
        {OPEN_ROW, "", HERO FOE OBJECT("lock", "", 7, 0, ""), "tile 7,0: Two things stand"},
        {OPEN_ROW, "", HERO FOE OBJECT("lock", "", 8, 0, ""), "tile 8,0: This lies outside"},
        {OPEN_ROW, "", HERO FOE OBJECT("lock", "", 3, 0, SET("word", "hello")), "unlike \"hello\""},
        {OPEN_ROW, "", HERO FOE OBJECT("boss", "", 3, 0, SET("boss", "decasys")),
         "outside the map"},
        {OPEN_ROW, "", HERO FOE OBJECT("squad", "", 3, 0, ""),
         "tile 3,0: This squad has no members."},
        {OPEN_ROW, "", HERO FOE OBJECT("squad", "", 3, 0, SET("member1", "tindar")),
         "Did you mean \"tindra\"?"},
        {OPEN_ROW, "", HERO FOE OBJECT("lock", "", 3, 0, SET("gld", "5")),
         "gld is ignored. The nearest known one is gold."},
        {OPEN_ROW, "", HERO FOE OBJECT("trigger", "", 3, 0, SET("when", "out")),
         "needs a squad to watch"},
        {OPEN_ROW, "", HERO FOE OBJECT("trigger", "", 3, 0, SET("change", "moat")),
         "refers to \"moat\""},
        {"10,1,1,1,1,1,1,1", "", HERO FOE, "tile 0,0: Tindra cannot stand on this terrain"},
        {"0,1,1,1,1,1,1,1", "", HERO FOE, "tile 0,0: Tindra stands on an empty tile."},
        {WALLED_ROW, "", HERO FOE, "tile 7,0: No player squad can ever get within range"},
        {WALLED_ROW, SET("objective", "seize"), HERO OBJECT("area", "goal", 7, 0, ""),
         "tile 7,0: No player squad can reach"},
        {WALLED_ROW, SET("objective", "escape"), HERO OBJECT("area", "goal", 7, 0, ""),
         "tile 0,0: This squad cannot reach"},
    };
    Rules rules = sample_rules();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error problem =
            first_problem(&rules, write_map(cases[i][0], cases[i][1], cases[i][2]).text);
        ck_assert_contains(problem.text, cases[i][3]);
    }
    rules_free(&rules);
}

TEST(a_way_that_a_trigger_or_a_reserve_opens_counts) {
    Rules rules = sample_rules();
    Error problem = first_problem(
        &rules, write_map("1,1,10,1,1,1,1,1", SET("objective", "seize"),
                          HERO OBJECT("area", "goal", 7, 0, "") OBJECT("area", "gap", 2, 0, "")
                              OBJECT("trigger", "", 0, 0, SET("change", "gap")))
                    .text);
    ck_assert_str_eq(problem.text, "");
    problem = first_problem(
        &rules,
        write_map("1,1,6,1,1,1,1,1", SET("objective", "seize"),
                  OBJECT("squad", "", 0, 0, SET("member1", "tindra") SET("member2", "ohmwing"))
                      OBJECT("area", "goal", 7, 0, ""))
            .text);
    ck_assert_str_eq(problem.text, "");
    rules_free(&rules);
}

TEST(a_missing_tileset_or_picture_is_named) {
    Rules rules = sample_rules();
    PlayableMap map;
    Error error;
    Path path =
        sample_write("a.tmx", MAP_SIZED(1, 1) "<tileset firstgid='1' source='caves.tsx'/></map>");
    ck_assert(!playable_load(&map, path.text, &rules, &error));
    ck_assert_contains(error.text, "caves.tsx");
    sample_write("caves.tsx", "<tileset><image source='caves.png'/></tileset>");
    ck_assert(!playable_load(&map, path.text, &rules, &error));
    ck_assert_contains(error.text, "caves.png is missing");
    rules_free(&rules);
}

TEST(the_manual_lists_every_class_property_and_choice) {
    Buffer manual = {0};
    Error error;
    ck_assert_ok(file_read_text(test_source_path("docs/making-maps.md").text, 1, &manual, &error),
                 error);
    Buffer more = {0};
    ck_assert_ok(file_read_text(test_source_path("docs/triggers.md").text, 1, &more, &error),
                 error);
    buffer_add_text(&manual, more.data);
    buffer_free(&more);
    char word[64];
    for (FieldId field = 0; field < FIELD_COUNT; field++) {
        const Field *about = &schema_fields[field];
        /* The first clause of each sort stands for the others. */
        bool is_listed =
            !field_is_of_clause(field) || strtol(strpbrk(about->name, "123456789"), NULL, 10) == 1;
        for (int i = NONE; is_listed && i < about->choices.count; i++) {
            text_format(word, sizeof word, "`%s`", i == NONE ? about->name : about->choices.ids[i]);
            ck_assert_contains(manual.data, word);
        }
    }
    for (int class = 0; class < OBJECT_CLASS_COUNT; class ++) {
        text_format(word, sizeof word, "### `%s`", object_class_ids[class]);
        ck_assert_contains(manual.data, word);
    }
    buffer_free(&manual);
}
