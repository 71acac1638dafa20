/* A stranger's files cannot hang Tercet, or lead it out of its own folders. Nothing here is timed:
 * what these tests guard against would take hours, or all memory. */
#include <unistd.h>

#include "ai/duel_ai.h"
#include "base/data.h"
#include "board/forecast.h"
#include "content/rules_read.h"
#include "fuzz/exercise.h"
#include "fuzz/samples.h"
#include "match/match.h"
#include "support/driver.h"
#include "view/art/art.h"

#define MAP "tests/fuzz/inputs/map/everything.tmx"
#define ENDLESS_SVG                                                                                \
    "<svg viewBox='0 0 9 9'><path d='M0 0L1e12 9' stroke='red' stroke-dasharray='3 3'/></svg>"

static Rules read_rules(const char *relative) {
    Rules rules;
    Error error;
    ck_assert_ok(rules_read(&rules, test_source_path(relative).text, &error), error);
    return rules;
}

static bool run_text(const char *target, const Buffer *text, Error *error) {
    Library library;
    samples_open_library(&library);
    bool is_accepted = target_run(target_named(target), &library, text->data, text->size, error);
    library_close(&library);
    return is_accepted;
}

/* As run_text, with one change made to a sample. */
static bool run_changed(const char *target, const char *sample, const char *from, const char *to,
                        Error *error) {
    Buffer text = sample_read(sample);
    sample_replace_all(&text, from, to);
    bool is_accepted = run_text(target, &text, error);
    buffer_free(&text);
    return is_accepted;
}

TEST(a_name_that_would_become_a_path_cannot_hold_a_folder) {
    static const char campaign[] = "tests/fuzz/inputs/campaign/small.json";
    static const char rules[] = "tests/campaign/sample/rules.json";
    static const char *const changes[][4] = {
        {"campaign", campaign, "one.tmx", "../one.tmx"},
        {"campaign", campaign, "one.tmx", "..\\\\one.tmx"},
        {"campaign", campaign, "yard", "/yard"},
        {"campaign", campaign, "\"road\"", "\"../road\""},
        {"rules", rules, "\"newt\"", "\"../newt\""},
        {"rules", rules, "\"cover\"", "\"art\": \"/forest\", \"cover\""},
    };
    for (int i = 0; i < COUNT_OF(changes); i++) {
        Error error;
        ck_assert(!run_changed(changes[i][0], changes[i][1], changes[i][2], changes[i][3], &error));
        ck_assert_contains(error.text, "no folder");
    }
}

TEST(the_only_part_of_a_save_that_names_a_file_to_write_is_a_number) {
    Error error;
    ck_assert(!run_changed("save", "tests/saves/samples/save-1.json", "\"run\":1",
                           "\"run\":\"../1\"", &error));
    ck_assert_contains(error.text, "run: must be a whole number");
}

TEST(a_write_follows_no_link_but_the_one_that_the_user_named) {
    Path other = test_write_file("other", "kept");
    static const char *const links[] = {".map.tmx.new", ".real.tmx.new", "map.tmx.previous",
                                        "real.tmx.previous"};
    Path real = test_write_file("real.tmx", "old");
    ck_assert_int_eq(symlink(real.text, test_scratch_path("map.tmx").text), 0);
    for (int i = 0; i < COUNT_OF(links); i++) {
        ck_assert_int_eq(symlink(other.text, test_scratch_path(links[i]).text), 0);
    }
    Error error;
    ck_assert_ok(file_write(test_scratch_path("map.tmx").text, "new", 3,
                            &(WriteOptions){.keep_previous = true}, &error),
                 error);
    Buffer text = {0};
    ck_assert_ok(file_read(other.text, FILE_MIB_MAX, &text, &error), error);
    ck_assert_str_eq(text.data, "kept");
    buffer_free(&text);
}

TEST(a_template_or_tileset_that_refers_to_itself_is_read_once) {
    test_write_file("fuzz/loop.tx", "<template><tileset firstgid='1' source='loop.tsx'/>"
                                    "<object template='loop.tx' gid='1'/></template>");
    test_write_file("fuzz/loop.tsx", "<tileset source='loop.tsx' tilewidth='8' tileheight='8'>"
                                     "<tile id='0'><animation><frame tileid='0'/></animation>"
                                     "<objectgroup><object template='loop.tx'/></objectgroup>"
                                     "</tile></tileset>");
    Buffer text = sample_read(MAP);
    sample_replace_all(&text, "<object id=\"9\"", "<object template='loop.tx' id='9'");
    sample_replace_all(&text, "<layer ", "<tileset firstgid='99' source='loop.tsx'/><layer ");
    TiledMap map;
    Error error;
    ck_assert_ok(tiled_parse(&map, text.data, test_scratch_path("fuzz").text, &error), error);
    ck_assert_int_eq(map.files.count, 3);
    ck_assert_ok(run_text("map", &text, &error), error);
    tiled_free(&map);
    buffer_free(&text);
}

static void add_piece(Buffer *text, const char *kind, Tile at, const char *properties) {
    buffer_format(text,
                  "<object type='%s' x='%d' y='%d'><properties><property name='member1' "
                  "value='husk'/><property name='boss' value='decasys'/>%s</properties></object>",
                  kind, at.x * 8, at.y * 8, properties);
}

/* Each trigger covers the map, and is set off by the pieces that the others bring. */
static void add_crowd(Buffer *text) {
    for (int i = 1; i <= TRIGGERS_MAX; i++) {
        buffer_format(text,
                      "<object id='%d' type='trigger' x='0' y='0' width='4096' height='4096'>"
                      "<properties><property name='when' value='entered'/></properties></object>",
                      i);
    }
    for (int i = 0; i < PLACEMENTS_MAX; i++) {
        char properties[128];
        text_format(properties, sizeof properties,
                    "<property name='team' value='%s'/><property name='%s' value='%d'/>",
                    team_ids[i % TEAMS_MAX], i < PIECES_MAX ? "note" : "arrives",
                    1 + i % TRIGGERS_MAX);
        add_piece(text, i < BOSSES_MAX ? "boss" : "squad", tile_at(i % 16 * 2, i / 16 * 2),
                  properties);
    }
}

TEST(a_map_at_every_limit_at_once_is_played_and_saved) {
    Buffer text = {0};
    buffer_add_text(&text, "<map orientation='orthogonal' width='512' height='512' tilewidth='8' "
                           "tileheight='8'><tileset firstgid='1' source='tercet.tsx'/>"
                           "<layer width='512' height='512'><data encoding='csv'>1");
    for (int i = 1; i < TILED_SIZE_MAX * TILED_SIZE_MAX; i++) {
        buffer_add_text(&text, ",1");
    }
    buffer_add_text(&text, "</data></layer><objectgroup>");
    add_crowd(&text);
    buffer_add_text(&text, "</objectgroup></map>");
    Error error;
    ck_assert_ok(run_text("map", &text, &error), error);
    buffer_free(&text);
}

/* Two squads of the rules' first fighter, side by side. */
static Forecast forecast_first_move(const Rules *rules) {
    Loadout member = loadout_default(rules, 0, LEVEL_MAX);
    Placement squads[TEAMS_MAX];
    for (Team team = 0; team < TEAMS_MAX; team++) {
        squads[team] = (Placement){"",
                                   tile_at(team, 0),
                                   team,
                                   .boss = NONE,
                                   .members = {member, member, member},
                                   .member_count = SQUAD_SIZE,
                                   .trigger = NONE};
    }
    Scenario scenario = {rules, .grid = {2, 1, (uint8_t[]){0, 0}},
                         .objective = {.round_limit = 9, .ward = NONE}, .placements = squads,
                         .placement_count = TEAMS_MAX};
    Battle battle;
    battle_start(&battle, &scenario,
                 &(BattleSetup){1, DIFFICULTY_NORMAL, .policies = {POLICY_GREEDY, POLICY_GREEDY}},
                 NULL);
    Command command = command_move(0, 0, 1);
    Forecast forecast;
    forecast_command(&scenario, &battle, &command, &forecast);
    return forecast;
}

TEST(a_forecast_of_millions_of_branches_is_estimated) {
    Rules rules = read_rules("tests/fuzz/inputs/rules/chances.json");
    Exchange exchange = forecast_first_move(&rules).exchanges[0];
    ck_assert(exchange.estimated);
    ck_assert_double_eq_tol(exchange.sides[0].acts, 1, 1e-9);
    ck_assert_double_eq_tol(exchange.sides[0].hits, 0.9, 0.02);
    rules_free(&rules);
}

TEST(a_duel_that_nobody_can_win_is_drawn) {
    Rules rules = read_rules("tests/fuzz/inputs/rules/stalemate.json");
    Loadout member = loadout_default(&rules, 0, LEVEL_MAX);
    Squad squad = squad_from_loadouts(&rules, (Loadout[]){member, member, member}, SQUAD_SIZE);
    Match match = {.seats = {seat_computer(AI_RANDOM, 0, 0), seat_computer(AI_GREEDY, 0, 0)}};
    match_begin_duel(&match, &rules, (Squad[]){squad, squad}, 1);
    ck_assert(match_run(&match, &(Error){0}));
    ck_assert_int_eq(duel_winner(&match.duel.now), NONE);
    ck_assert_int_eq(match.duel.now.rounds_played, DUEL_ROUNDS_MAX);
    match_free(&match);
    rules_free(&rules);
}

TEST(the_largest_numbers_and_hooks_that_set_each_other_off_are_played_safely) {
    Library library;
    samples_open_library(&library);
    Rules rules = read_rules("tests/fuzz/inputs/rules/extremes.json");
    for (uint64_t seed = 0; seed < 100; seed++) {
        exercise_rules(&rules, &library.words, seed);
    }
    rules_free(&rules);
    library_close(&library);
}

TEST(a_mods_drawing_that_never_ends_gives_way_to_the_games_own) {
    test_write_file("mod/art/fighters/tindra.svg", ENDLESS_SVG);
    Error error;
    test_use_mod(test_scratch_path("mod").text);
    Art *art = art_open(&error);
    ck_assert_ok(art, error);
    ck_assert_contains(art_drawing(art, "fighters", "tindra")->svg, "data-face");
    art_close(art);
}

static void show_backdrop(App *app, void *path) {
    ui_picture_cover(app->ui, ui_screen(app->ui), path);
}

static void check_left_blank(Driver *driver, Path *backdrop) {
    static const ScreenType type = {.name = "scene", .frame = show_backdrop};
    app_push(&driver->app, &type, backdrop->text);
    driver_settle(driver);
    Image screen = driver_capture(driver);
    ck_assert_uint_eq(image_at(&screen, screen.width / 2, screen.height / 2), COLOUR_PANEL_BOTTOM);
    ck_assert(driver_sees(driver, "endless.svg"));
    image_free(&screen);
}

TEST(a_campaigns_backdrop_that_never_ends_is_left_blank) {
    Path path = test_write_file("art/scenes/endless.svg", ENDLESS_SVG);
    Driver driver;
    driver_open(&driver);
    check_left_blank(&driver, &path);
    driver_close(&driver);
}

TEST(a_folder_whose_name_only_begins_like_the_games_own_is_not_trusted) {
    Path data = test_scratch_path("tercet");
    ck_assert_int_eq(symlink(test_asset_path(".").text, data.text), 0);
    setenv("TERCET_DATA", data.text, true);
    Path path = test_write_file("tercet-mods/art/scenes/endless.svg", ENDLESS_SVG);
    Driver driver;
    driver_open(&driver);
    ck_assert_str_eq(data_game_path("").text, data.text);
    check_left_blank(&driver, &path);
    driver_close(&driver);
}
