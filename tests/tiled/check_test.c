/* What the map check says of maps that load. */
#include <string.h>

#include "content/scenario/playable.h"
#include "content/scenario/survey.h"
#include "sample.h"

#define SET(name, value) "<property name='" name "' value='" value "'/>"
#define SIZED(class, name, x, y, side, properties)                                                 \
    "<object type='" class "' name='" name "' x='" #x "0' y='" #y "0' width='" #side               \
                           "0' height='" #side "0'><properties>" properties                        \
                           "</properties></object>"
#define OBJECT(class, name, x, y, properties) SIZED(class, name, x, y, 1, properties)
#define AREA(name, x, y) OBJECT("area", name, x, y, "")
#define TRIGGER(name, x, y, ...) OBJECT("trigger", name, x, y, SET("hint", "!") __VA_ARGS__)
#define SQUAD(name, x, y, ...)                                                                     \
    OBJECT("squad", name, x, y, SET("member1", "tindra") SET("moves1", "hot_shot") __VA_ARGS__)
#define ENEMY(name, x, y, ...) SQUAD(name, x, y, SET("team", "enemy") __VA_ARGS__)
#define BOSS(name, x, ...) SIZED("boss", name, x, 0, 2, SET("boss", "decasys") __VA_ARGS__)

#define HERO SQUAD("Hero", 0, 0, "")
#define FOE ENEMY("Foe", 15, 0, "")
#define GOAL AREA("goal", 15, 1)
#define SEIZE SET("objective", "seize")
#define HUNT SET("objective", "boss")
#define WHEN(kind, who) SET("when", kind) SET("who", who)
#define ARRIVES(trigger) SET("arrives", trigger)
#define ROUND(number) SET("round", #number)
#define PLATE SET("when", "entered")
#define OPENS(area) SET("change", area)
#define CLOSES(area) SET("change", area) SET("terrain", "wall")

/* Maps are 16 tiles by 2, # is a wall, ~ water and x a barricade. */
#define OPEN "................................"
#define GAP                                                                                        \
    "................"                                                                             \
    "......####......"
#define SHUT                                                                                       \
    "......####......"                                                                             \
    "......####......"
/* The whole of the walls of those two. */
#define DOOR "<object type='area' name='door' x='60' y='0' width='40' height='20'/>"

typedef struct CheckCase {
    const char *tiles;
    const char *properties;
    const char *objects;
    const char *wanted; /* part of the report, or "" if there must be none */
} CheckCase;

static Path write_map(const char *tiles, const char *properties, const char *objects) {
    Buffer text = {0};
    buffer_format(&text,
                  MAP_SIZED(16, 2) "<properties>%s</properties><tileset firstgid='1' "
                                   "source='tercet.tsx'/><layer><data encoding='csv'>",
                  properties);
    for (; *tiles; tiles++) {
        buffer_add_text(&text, *tiles == '#'   ? "10,"
                               : *tiles == '~' ? "6,"
                               : *tiles == 'x' ? "25,"
                                               : "1,");
    }
    buffer_format(&text, "</data></layer><objectgroup>%s</objectgroup></map>", objects);
    Path path = sample_write("map.tmx", text.data);
    buffer_free(&text);
    return path;
}

/* A line for each problem, which starts with "note: " or "fault: ". The map must load. */
static Buffer report_on(const Rules *rules, const char *path) {
    PlayableMap map;
    Error error;
    ck_assert_ok(playable_load(&map, path, rules, &error), error);
    Survey survey;
    survey_map(&survey, &map.document, rules, "");
    survey_check_winnable(&survey);
    Buffer report = {0};
    for (int i = 0; i < survey.problems.list.count; i++) {
        const Problem *problem = &survey.problems.list.items[i];
        buffer_format(&report, "%s: %s\n", problem->severity == SEVERITY_NOTE ? "note" : "fault",
                      problem_describe(problem).text);
    }
    survey_free(&survey);
    playable_free(&map);
    return report;
}

static void check_cases(const CheckCase *cases, int count) {
    Rules rules = sample_rules();
    for (int i = 0; i < count; i++) {
        const char *wanted = cases[i].wanted;
        Buffer report = report_on(
            &rules, write_map(cases[i].tiles, cases[i].properties, cases[i].objects).text);
        const char *text = buffer_text(&report);
        ck_assert_msg(*wanted ? strstr(text, wanted) != NULL : !*text, "case %d: %s", i, text);
        ck_assert_msg(!strstr(text, "fault") == !strstr(wanted, "fault"), "case %d: %s", i, text);
        buffer_free(&report);
    }
    rules_free(&rules);
}

#define NO_WAY "fault: tile 15,1: No player squad can reach the goal."
#define OUT_OF_RANGE "fault: tile 15,0: No player squad can ever get within range"
#define NEVER_ARRIVES "fault: tile 12,0: This boss must be defeated, but it can never arrive."

TEST(a_chest_blocks_the_way_and_a_gate_does_not) {
    static const CheckCase cases[] = {
        {OPEN, SEIZE, HERO GOAL OBJECT("lock", "", 15, 1, ""), NO_WAY},
        {GAP, SEIZE, HERO GOAL OBJECT("lock", "", 7, 0, ""), NO_WAY},
        {GAP, SEIZE, HERO GOAL OBJECT("lock", "", 7, 0, SET("kind", "gate")), ""},
        {OPEN, SEIZE, HERO GOAL OBJECT("lock", "", 7, 0, ""), ""},
        {SHUT, SEIZE,
         HERO GOAL OBJECT("lock", "", 7, 0, "") OBJECT("lock", "", 8, 1, "")
             DOOR TRIGGER("", 0, 0, OPENS("door")),
         NO_WAY},
        {GAP, "", HERO FOE OBJECT("lock", "", 6, 0, "") OBJECT("lock", "", 9, 0, ""), OUT_OF_RANGE},
        {GAP, "", HERO FOE OBJECT("lock", "", 7, 0, ""), ""}, /* they can shoot over it */
    };
    check_cases(cases, COUNT_OF(cases));
}

#define BEACONS SET("objective", "beacons")
#define BEACON(x) OBJECT("beacon", "", x, 1, "")

TEST(beacons_are_won_by_reaching_one_or_by_a_rout) {
    static const CheckCase cases[] = {
        {GAP, BEACONS, HERO FOE BEACON(3) BEACON(12), ""},
        {SHUT, BEACONS, HERO FOE BEACON(3) BEACON(12),
         "note: tile 12,1: No player squad can reach this beacon"},
        {SHUT, BEACONS, HERO FOE BEACON(12),
         "fault: tile 12,1: No player squad can reach this beacon"},
        {SHUT, BEACONS, HERO ENEMY("", 4, 0, "") BEACON(12), "note: tile 12,1"},
    };
    check_cases(cases, COUNT_OF(cases));
}

#define RIVER "......~~~~............~~~~......"

TEST(ground_that_can_be_broken_or_frozen_is_a_way) {
    static const CheckCase cases[] = {
        {"......xxxx............####......", SEIZE, HERO GOAL, ""},
        {RIVER, SEIZE, HERO GOAL, NO_WAY},
        {RIVER, SEIZE, SQUAD("", 0, 0, SET("member2", "rimefoot")) GOAL, ""},
    };
    check_cases(cases, COUNT_OF(cases));
}

TEST(a_foe_that_must_fall_must_be_able_to_arrive_in_time) {
    static const CheckCase cases[] = {
        {OPEN, HUNT, HERO BOSS("", 12, ARRIVES("t")) TRIGGER("t", 0, 0, ROUND(31)), NEVER_ARRIVES},
        {OPEN, HUNT, HERO BOSS("", 12, ARRIVES("t")) TRIGGER("t", 0, 0, ROUND(30)), ""},
        {OPEN, "",
         HERO ENEMY("", 15, 0, ARRIVES("t")) TRIGGER("t", 0, 0, ROUND(30) SET("team", "enemy")),
         "fault: tile 15,0: This enemy must be defeated, but it arrives too late"},
        {OPEN, "", HERO FOE ENEMY("", 14, 0, ARRIVES("t")) TRIGGER("t", 3, 0, ROUND(31)),
         "note: tile 3,0: This trigger can never fire, because the battle ends"},
        {OPEN, HUNT, HERO BOSS("b", 12, ARRIVES("t")) TRIGGER("t", 0, 0, WHEN("out", "b")),
         NEVER_ARRIVES},
        {OPEN, HUNT,
         HERO BOSS("b", 12, ARRIVES("t")) TRIGGER("t", 0, 0, WHEN("out", "e"))
             ENEMY("e", 15, 0, ARRIVES("u")) TRIGGER("u", 0, 0, WHEN("hurt", "b")),
         NEVER_ARRIVES},
        {OPEN, HUNT,
         HERO BOSS("", 12, ARRIVES("t")) TRIGGER("t", 0, 0, WHEN("out", "e"))
             ENEMY("e", 15, 0, ARRIVES("u")) TRIGGER("u", 3, 0, PLATE),
         ""},
        {OPEN, HUNT,
         HERO BOSS("", 12, ARRIVES("t"))
             TRIGGER("t", 0, 0, SET("when", "moved") SET("team", "enemy")),
         NEVER_ARRIVES},
        {OPEN, HUNT, HERO FOE BOSS("", 12, ARRIVES("t")) TRIGGER("t", 0, 0, WHEN("out", "Hero")),
         NEVER_ARRIVES},
        {OPEN, HUNT SET("ward", "w"),
         HERO SQUAD("w", 1, 0, "") FOE BOSS("", 12, ARRIVES("t"))
             TRIGGER("t", 0, 0, WHEN("out", "w")),
         NEVER_ARRIVES},
        {"................"
         "################",
         HUNT, HERO BOSS("", 12, ARRIVES("t")) TRIGGER("t", 0, 0, ""),
         "fault: tile 12,0: This enemy must be defeated, but it arrives too late or finds no room"},
    };
    check_cases(cases, COUNT_OF(cases));
}

TEST(a_way_is_open_only_if_the_trigger_that_opens_it_can_fire) {
    static const CheckCase cases[] = {
        {SHUT, SEIZE, HERO GOAL DOOR TRIGGER("", 3, 0, PLATE OPENS("door")), ""},
        {SHUT, SEIZE, HERO GOAL DOOR TRIGGER("", 12, 0, PLATE OPENS("door")), NO_WAY},
        {SHUT, SEIZE, HERO GOAL DOOR TRIGGER("", 0, 0, ROUND(31) OPENS("door")), NO_WAY},
        {SHUT, "", HERO FOE DOOR TRIGGER("", 0, 0, WHEN("out", "Foe") OPENS("door")), OUT_OF_RANGE},
        {SHUT, "",
         HERO FOE DOOR ENEMY("e", 4, 0, "") TRIGGER("", 0, 0, WHEN("out", "e") OPENS("door")), ""},
        {SHUT, "", HERO FOE DOOR TRIGGER("", 12, 0, PLATE SET("team", "enemy") OPENS("door")), ""},
        {SHUT, "", HERO FOE DOOR TRIGGER("", 3, 0, WHEN("entered", "Foe") OPENS("door")),
         OUT_OF_RANGE},
    };
    check_cases(cases, COUNT_OF(cases));
}

TEST(a_way_that_a_trigger_closes_is_a_fault_if_nobody_can_get_through_first) {
    static const CheckCase cases[] = {
        {OPEN, "", HERO FOE DOOR TRIGGER("", 0, 0, CLOSES("door")), OUT_OF_RANGE},
        {OPEN, SEIZE, HERO GOAL DOOR TRIGGER("", 0, 0, CLOSES("door")), NO_WAY},
        {OPEN, SEIZE,
         HERO GOAL DOOR TRIGGER("", 0, 0, CLOSES("door")) TRIGGER("", 0, 0, ROUND(5) OPENS("door")),
         ""},
        {OPEN, SEIZE, HERO GOAL AREA("end", 15, 1) TRIGGER("", 0, 0, ROUND(2) CLOSES("end")),
         NO_WAY},
        {OPEN, SEIZE, HERO GOAL DOOR TRIGGER("", 0, 0, ROUND(5) CLOSES("door")),
         "note: tile 15,1: A trigger can close the way"},
        {OPEN, "", HERO FOE DOOR TRIGGER("", 3, 0, PLATE CLOSES("door")),
         "note: tile 15,0: A trigger can close the way"},
        {OPEN, "", HERO FOE DOOR TRIGGER("", 12, 0, PLATE CLOSES("door")), ""}, /* behind them */
        {OPEN, "", HERO FOE AREA("spot", 15, 0) TRIGGER("", 0, 0, CLOSES("spot")),
         "note: tile 15,0: A trigger changes the ground under this piece"},
    };
    check_cases(cases, COUNT_OF(cases));
}

TEST(a_foe_out_of_range_is_only_a_note_if_it_need_not_be_called_in) {
    static const CheckCase cases[] = {
        {SHUT, "",
         HERO ENEMY("", 4, 0, "") ENEMY("", 15, 0, ARRIVES("t")) TRIGGER("t", 2, 1, PLATE),
         "note: tile 15,0: No player squad can ever get within range"},
        {SHUT, "",
         HERO ENEMY("", 4, 0, "") ENEMY("", 15, 0, ARRIVES("t")) TRIGGER("t", 0, 0, PLATE),
         OUT_OF_RANGE},
    };
    check_cases(cases, COUNT_OF(cases));
}

TEST(a_foe_is_in_range_of_a_ballista_only_if_someone_can_get_to_that) {
    static const CheckCase cases[] = {
        {SHUT, "", HERO FOE OBJECT("ballista", "", 5, 0, ""), ""},
        {SHUT, "", HERO FOE OBJECT("ballista", "", 10, 0, ""), OUT_OF_RANGE},
    };
    check_cases(cases, COUNT_OF(cases));
}

TEST(protecting_a_ward_can_be_won_by_the_goal_or_by_a_rout) {
#define PROTECT SET("objective", "protect") SET("ward", "Hero")
    static const CheckCase cases[] = {
        {SHUT, PROTECT, HERO FOE, OUT_OF_RANGE},
        {SHUT, PROTECT, HERO FOE AREA("goal", 3, 0), ""},
        {SHUT, PROTECT, HERO FOE GOAL, "fault: tile 0,0: This squad cannot reach the goal."},
        {SHUT, PROTECT, HERO ENEMY("", 4, 0, "") GOAL, "note: tile 0,0: This squad cannot reach"},
    };
    check_cases(cases, COUNT_OF(cases));
}

TEST(a_charging_boss_needs_a_way_two_tiles_wide) {
    static const CheckCase cases[] = {
        {GAP, HUNT, HERO BOSS("", 12, ""), "note: tile 12,0: This boss is too wide"},
        {OPEN, HUNT, HERO BOSS("", 12, ""), ""},
        {GAP, HUNT, HERO BOSS("", 12, SET("posture", "guard")), ""},
        {GAP, HUNT, HERO BOSS("", 12, "") DOOR TRIGGER("", 0, 0, ROUND(3) OPENS("door")), ""},
    };
    check_cases(cases, COUNT_OF(cases));
}

TEST(a_property_with_no_effect_gets_a_note) {
#define LOCK(properties) OBJECT("lock", "", 3, 0, properties)
    static const CheckCase cases[] = {
        {OPEN, SET("objectve", "survive"), HERO FOE,
         "objectve is ignored. The nearest known one is objective."},
        {OPEN, SET("fog", "true"), HERO FOE,
         "The property fog has no meaning here, and is ignored. The known ones are: name, "},
        {OPEN, SET("rounds", "5") SET("Rounds", "6"), HERO FOE, "Rounds is given twice"},
        {OPEN, SET("goal", "goal"), HERO FOE GOAL, "goal does nothing while objective is \"rout\""},
        {OPEN, SET("ward", "Foe"), HERO FOE, "ward is ignored, because it names an enemy"},
        {OPEN, SET("ward", "Lord"), HERO FOE, "no squad or boss \"Lord\""},
        {OPEN, "", HERO FOE OBJECT("area", "", 3, 0, SET("terrain", "wall")),
         "terrain has no meaning"},
        {OPEN, "", HERO FOE OBJECT("triger", "", 3, 0, PLATE), "class \"triger\" is unknown"},
        {OPEN, "", HERO FOE OBJECT("tree", "", 3, 0, SET("species", "oak")), ""},
        {OPEN, "", HERO FOE LOCK(SET("hp", "5")), "hp does nothing while kind is \"chest\""},
        {OPEN, "", HERO FOE LOCK(SET("kind", "gate") SET("gold", "5")), "gold does nothing"},
        {OPEN, "", HERO FOE LOCK(SET("word", "dark") SET("length", "5")), "length is ignored"},
        {OPEN, "", HERO FOE LOCK(SET("word", "dark") SET("length", "4")), ""},
        {OPEN, "", HERO GOAL ENEMY("", 9, 0, SET("post", "goal")), "while posture is \"charge\""},
        {OPEN, "", HERO GOAL BOSS("", 9, SET("posture", "guard") SET("post", "goal")),
         "property post"},
        {OPEN, "", HERO ENEMY("", 9, 0, SET("level2", "5")), "level2 does nothing without member2"},
        {OPEN, "", HERO FOE TRIGGER("", 3, 0, SET("terrain", "wall")), "without change"},
        {OPEN, "", HERO FOE TRIGGER("", 3, 0, PLATE ROUND(2)), "round does nothing while when"},
        {OPEN, "", HERO FOE TRIGGER("", 3, 0, SET("who", "Hero")), "who does nothing while when"},
        {OPEN, "", HERO FOE TRIGGER("", 3, 0, WHEN("moved", "Lord")), "no squad or boss \"Lord\""},
        {OPEN, "", HERO FOE TRIGGER("", 3, 0, WHEN("moved", "Hero") SET("team", "enemy")),
         "team does nothing while who is \"Hero\""},
        {OPEN, "", HERO FOE TRIGGER("", 3, 0, WHEN("moved", "Foe") SET("team", "enemy")), ""},
    };
    check_cases(cases, COUNT_OF(cases));
}

TEST(an_object_property_of_0_is_unset) {
    static const CheckCase cases[] = {
        {OPEN, SEIZE SET("goal", "0") SET("ward", "0"), HERO GOAL, ""},
        {OPEN, SET("goal", "0"), HERO ENEMY("", 9, 0, SET("post", "0") ARRIVES("0")), ""},
        {OPEN, "", HERO FOE TRIGGER("", 3, 0, WHEN("entered", "0") OPENS("0")), ""},
    };
    check_cases(cases, COUNT_OF(cases));
}

TEST(the_ward_is_read_under_any_objective_and_who_with_any_deed) {
    Rules rules = sample_rules();
    Path path = write_map(
        OPEN, SET("ward", "Hero"),
        FOE HERO TRIGGER("", 3, 0, WHEN("entered", "Hero")) TRIGGER("", 3, 0, WHEN("moved", "Foe"))
            TRIGGER("", 3, 0, WHEN("attacked", "Hero")) TRIGGER("", 3, 0, WHEN("switched", "Hero"))
                TRIGGER("", 3, 0, PLATE) TRIGGER("", 3, 0, WHEN("round", "Foe")));
    PlayableMap map;
    Error error;
    ck_assert_ok(playable_load(&map, path.text, &rules, &error), error);
    ck_assert_int_eq(map.scenario.objective.ward, 1);
    const int watched[] = {1, 0, 1, 1, NONE, NONE};
    for (int i = 0; i < COUNT_OF(watched); i++) {
        ck_assert_int_eq(map.scenario.triggers[i].placement, watched[i]);
    }
    ck_assert_int_eq(map.scenario.triggers[1].team, TEAM_ENEMY);
    playable_free(&map);
    rules_free(&rules);
}

TEST(a_resized_picture_and_properties_of_tiles_layers_and_templates_get_notes) {
    Rules rules = sample_rules();
    sample_write("foe.tx", "<template>" ENEMY("", 0, 0, SET("postur", "hold")) "</template>");
    char text[2048];
    text_format(
        text, sizeof text,
        MAP_SIZED(2, 1) "<tileset firstgid='1' name='mine' tilewidth='8' tileheight='8'>"
                        "<image source='%s' width='16' height='8'/><tile id='1'><properties>%s"
                        "</properties></tile></tileset>" CSV_LAYER(
                            "1,2") "<objectgroup "
                                   "name='Pieces'><properties>%s</properties>%s"
                                   "<object template='foe.tx' x='10' y='0'/></objectgroup></map>",
        test_asset_path("tilesets/tercet.png").text, SET("terain", "water") SET("sound", "splash"),
        SET("objective", "survive"), HERO);
    Buffer report = report_on(&rules, sample_write("map.tmx", text).text);
    ck_assert_contains(report.data, "tercet.png is 256×448 pixels, but its tileset says 16×8");
    ck_assert_contains(report.data, "terain of tile 1 in the tileset \"mine\" is ignored");
    ck_assert_contains(report.data, "objective is ignored on the layer \"Pieces\"");
    ck_assert_contains(report.data, "postur is ignored");
    ck_assert(!strstr(report.data, "sound") && !strstr(report.data, "fault"));
    buffer_free(&report);
    rules_free(&rules);
}

#define DO(n, kind, ...) SET("do" #n, kind) __VA_ARGS__
#define WITH(n, detail, value) SET("do" #n "_" detail, value)
#define LEVER(x) OBJECT("lever", "lever", x, 1, "")
#define PULLED SET("when", "used") SET("thing", "lever")
#define ON_FLAG(name) SET("when", "flag") SET("flag", name)
#define OPEN_DOOR DO(1, "tiles", WITH(1, "area", "door"))

TEST(the_check_follows_levers_flags_and_counters_to_a_way) {
#define COUNTS(...) TRIGGER("", 0, 0, PULLED DO(1, "add", WITH(1, "flag", "n")) __VA_ARGS__)
#define AT_THREE                                                                                   \
    TRIGGER("", 0, 0,                                                                              \
            ON_FLAG("n") SET("if1", "counter") SET("if1_flag", "n") SET("if1_value", "3")          \
                OPEN_DOOR)
    static const CheckCase cases[] = {
        {SHUT, SEIZE, HERO GOAL DOOR LEVER(2) TRIGGER("", 0, 0, PULLED OPEN_DOOR), ""},
        {SHUT, SEIZE, HERO GOAL DOOR LEVER(12) TRIGGER("", 0, 0, PULLED OPEN_DOOR), NO_WAY},
        {SHUT, SEIZE, HERO GOAL DOOR LEVER(2) COUNTS("") AT_THREE, NO_WAY},
        {SHUT, SEIZE, HERO GOAL DOOR LEVER(2) COUNTS(SET("repeats", "true")) AT_THREE, ""},
        {SHUT, SEIZE, HERO GOAL DOOR AT_THREE, "note: tile 0,0: Nothing on this map sets the flag"},
        {GAP, SEIZE, HERO GOAL OBJECT("village", "", 7, 0, SET("gold", "5")), NO_WAY},
        {GAP, SEIZE, HERO GOAL OBJECT("village", "", 7, 0, ""), "note: tile 7,0: This village"},
    };
    check_cases(cases, COUNT_OF(cases));
}

TEST(the_check_knows_the_other_ways_in_which_a_trigger_can_win_a_map) {
#define PLATED(x, ...) TRIGGER("", x, 1, PLATE __VA_ARGS__)
#define ON_FOE(kind) DO(1, kind, WITH(1, "squad", "Foe"))
    static const CheckCase cases[] = {
        {SHUT, "", HERO FOE PLATED(2, DO(1, "win", "")), ""},
        {SHUT, "", HERO FOE PLATED(12, DO(1, "win", "")), OUT_OF_RANGE},
        {SHUT, "", HERO FOE PLATED(2, ON_FOE("remove")), ""},
        {SHUT, "", HERO FOE PLATED(2, ON_FOE("enlist")), ""},
        {SHUT, SEIZE, HERO FOE GOAL PLATED(2, ON_FOE("enlist")), ""},
        {SHUT, SEIZE, HERO GOAL PLATED(2, DO(1, "move", WITH(1, "area", "goal"))), ""},
        {SHUT, "", HERO FOE PLATED(2, DO(1, "objective", WITH(1, "objective", "survive"))), ""},
        {SHUT, "",
         HERO FOE TRIGGER("", 0, 0, SET("when", "talked") SET("listener", "Foe") ON_FOE("enlist")),
         OUT_OF_RANGE},
        {OPEN, "", HERO FOE TRIGGER("", 0, 0, DO(1, "lose", "")),
         "fault: tile 0,0: This trigger loses"},
    };
    check_cases(cases, COUNT_OF(cases));
}

TEST(a_trigger_that_would_spoil_the_map_is_no_fault_if_it_can_be_avoided) {
#define NEAR_FOE ENEMY("", 4, 0, "")
#define CALLED ENEMY("", 15, 0, ARRIVES("t"))
    static const CheckCase cases[] = {
        {SHUT, "", HERO NEAR_FOE CALLED AREA("pit", 5, 1) TRIGGER("t", 2, 1, PLATE CLOSES("pit")),
         "note: tile 15,0: No player squad can ever get within range"},
        {SHUT, "", HERO NEAR_FOE CALLED TRIGGER("t", 2, 1, SET("when", "switched")),
         "note: tile 15,0: No player squad can ever get within range"},
        {OPEN, SEIZE, HERO GOAL DOOR TRIGGER("", 0, 0, SET("if1", "difficulty") CLOSES("door")),
         "note: tile 15,1: A trigger can close the way"},
        /* Here the same trigger is the only way to a foe that must fall. */
        {"...####..#####.."
         "...####..#####..",
         "",
         HERO ENEMY("", 8, 0, "") CALLED SIZED("area", "door", 3, 0, 4, "")
             TRIGGER("t", 2, 1, PLATE OPENS("door")),
         OUT_OF_RANGE},
    };
    check_cases(cases, COUNT_OF(cases));
}

TEST(the_check_names_a_loop_and_a_star_that_is_free_or_out_of_reach) {
#define ECHO(kind)                                                                                 \
    TRIGGER("", 3, 0, ON_FLAG("n") SET("repeats", "true") DO(1, kind, WITH(1, "flag", "n")))
#define STARTS TRIGGER("", 0, 0, DO(1, "set", WITH(1, "flag", "n")))
    static const CheckCase cases[] = {
        {OPEN, "", HERO FOE STARTS ECHO("add"), "note: tile 3,0: This trigger can set itself off"},
        {OPEN, "", HERO FOE STARTS ECHO("set"), ""},
        {OPEN, SET("star1", "standing"), HERO FOE, "note: Star 1 cannot be missed"},
        {SHUT, SET("star1", "opened") SET("star1_thing", "lever"), HERO NEAR_FOE LEVER(12),
         "note: Star 1 can never be earned"},
    };
    check_cases(cases, COUNT_OF(cases));
}

TEST(a_clause_that_is_incomplete_or_makes_no_sense_is_refused_by_name) {
    static const char *const cases[][2] = {
        {TRIGGER("", 0, 0, DO(2, "item", "")), "do2_item"},
        {TRIGGER("", 0, 0, DO(1, "heal", "")), "do1_squad"},
        {TRIGGER("", 0, 0, DO(1, "wim", "")), "Did you mean \"win\""},
        {TRIGGER("", 0, 0, SET("when", "visited")), "property thing"},
        {TRIGGER("", 0, 0, SET("if1", "squad") SET("if1_squad", "Hero")), "if1 needs a squad"},
        {TRIGGER("", 0, 0, DO(1, "objective", WITH(1, "objective", "boss"))),
         "needs an enemy boss"},
        {TRIGGER("", 0, 0, ON_FLAG("a_name_that_is_much_too_long_for_a_flag")), "31 bytes"},
    };
    Rules rules = sample_rules();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Buffer objects = {0};
        buffer_format(&objects, "%s%s", HERO FOE, cases[i][0]);
        PlayableMap map;
        Error error;
        ck_assert(!playable_load(&map, write_map(OPEN, "", objects.data).text, &rules, &error));
        ck_assert_contains(error.text, cases[i][1]);
        buffer_free(&objects);
    }
    rules_free(&rules);
}

TEST(the_fuzzers_map_of_every_action_passes_the_check) {
    Rules rules = sample_rules();
    Path path = test_source_path("tests/fuzz/inputs/map/triggers.tmx");
    Buffer report = report_on(&rules, path.text);
    ck_assert_str_eq(buffer_text(&report), "");
    PlayableMap map;
    Error error;
    ck_assert_ok(playable_load(&map, path.text, &rules, &error), error);
    for (ActionKind kind = DO_NOTHING + 1; kind < KIND_COUNT(ACTION_KINDS); kind++) {
        bool is_there = false;
        for (int i = 0; i < map.scenario.trigger_count; i++) {
            is_there |= trigger_action(&map.scenario.triggers[i], kind) != NULL;
        }
        ck_assert_msg(is_there, "it lacks action %d", kind);
    }
    playable_free(&map);
    rules_free(&rules);
}
