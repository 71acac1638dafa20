#include "theatre.h"

#include "content/rules_read.h"
#include "platform/picture.h"
#include "view/text/narrate.h"

Theatre *theatre_open(void) {
    Theatre *theatre = memory_alloc(1, sizeof *theatre);
    Error error;
    ck_assert_ok(rules_read_game(&theatre->rules, &error), error);
    ck_assert_ok(theatre->window =
                     window_open((WindowOptions){"", .width = 1280, .height = 720}, &error),
                 error);
    ck_assert_ok(theatre->fonts = fonts_open(&error), error);
    ck_assert_ok(theatre->art = art_open(&error), error);
    settings_reset(&theatre->settings);
    theatre->ui = ui_create(
        (UiHost){theatre->window, theatre->fonts, &theatre->settings, &theatre->catalogue});
    theatre->scenario = &theatre->map.scenario;
    theatre->accents = NO_ACCENTS;
    return theatre;
}

void theatre_close(Theatre *theatre) {
    stage_destroy(theatre->stage);
    buffer_free(&theatre->log);
    overlay_free(&theatre->overlay);
    playable_free(&theatre->map);
    ui_destroy(theatre->ui);
    art_close(theatre->art);
    fonts_close(theatre->fonts);
    window_close(theatre->window);
    catalogue_free(&theatre->catalogue);
    rules_free(&theatre->rules);
    free(theatre);
}

void theatre_load(Theatre *theatre, const char *name) {
    char relative[80];
    Error error;
    text_format(relative, sizeof relative, "maps/skirmish/%s.tmx", name);
    Path path = test_asset_path(relative);
    playable_free(&theatre->map);
    ck_assert_ok(playable_load(&theatre->map, path.text, &theatre->rules, &error), error);
}

void theatre_make_map(Theatre *theatre, int width, int height, const char *terrain) {
    playable_free(&theatre->map);
    Scenario *scenario = theatre->scenario;
    *scenario = (Scenario){.rules = &theatre->rules,
                           .setting = "meadow",
                           .objective = {.round_limit = ROUND_LIMIT_DEFAULT, .ward = NONE}};
    scenario->grid = (Grid){width, height, arena_alloc(&scenario->arena, width, height)};
    memset(scenario->grid.cells, rules_find(&theatre->rules, SECTION_TERRAIN, terrain),
           (size_t)width * height);
    scenario->placements = arena_alloc(&scenario->arena, PIECES_MAX, sizeof(Placement));
}

void theatre_set_terrain(Theatre *theatre, Tile at, const char *terrain) {
    Grid *grid = &theatre->scenario->grid;
    grid->cells[grid_index(grid, at)] =
        (uint8_t)rules_find(&theatre->rules, SECTION_TERRAIN, terrain);
}

void theatre_add_squad(Theatre *theatre, Team team, Tile at) {
    static const char *const fighters[] = {"tindra", "brine", "sorrel", "ohmwing", "anvor"};
    int index = theatre->scenario->placement_count++;
    Placement *placement = &theatre->scenario->placements[index];
    *placement =
        (Placement){"", at, team, .boss = NONE, .member_count = SQUAD_SIZE, .trigger = NONE};
    for (int slot = 0; slot < SQUAD_SIZE; slot++) {
        const char *id = fighters[(index + slot) % COUNT_OF(fighters)];
        placement->members[slot] =
            loadout_default(&theatre->rules, rules_find(&theatre->rules, SECTION_FIGHTERS, id), 10);
    }
}

static void listen_to(void *context, const Battle *before, const Event *event, int count) {
    Theatre *theatre = context;
    Wording line = narrate_battle(&(Narrator){&theatre->catalogue, theatre->scenario, true}, before,
                                  event, count);
    ck_assert_msg(!strchr(line.text, '{') && !strstr(line.text, "  ") && !strstr(line.text, " .") &&
                      line.text[0] != ' ',
                  "%s has a gap: %s", event_kind_ids[event->kind], line.text);
    theatre->heard += count;
    if (line.text[0]) {
        buffer_format(&theatre->log, "%s\n", line.text);
    }
}

void theatre_start(Theatre *theatre, uint64_t seed) {
    BattleSetup setup = {.seed = seed, .difficulty = DIFFICULTY_NORMAL};
    battle_lay_out(&theatre->battle, theatre->scenario, &setup);
    stage_destroy(theatre->stage);
    theatre->stage = stage_create(&(StageSetup){.art = theatre->art,
                                                .scenario = theatre->scenario,
                                                .listener = listen_to,
                                                .context = theatre},
                                  &theatre->battle);
    EventLog events = {0};
    battle_start(&theatre->battle, theatre->scenario, &setup, &events);
    stage_play(theatre->stage, events.items, events.count);
    event_log_free(&events);
    overlay_reset(&theatre->overlay, &theatre->scenario->grid);
}

void theatre_apply(Theatre *theatre, Command command) {
    ck_assert_pstr_eq(battle_refusal(theatre->scenario, &theatre->battle, &command), NULL);
    EventLog events = {0};
    battle_apply(theatre->scenario, &theatre->battle, &command, NULL, &events);
    stage_play(theatre->stage, events.items, events.count);
    event_log_free(&events);
}

void theatre_begin(Theatre *theatre, double seconds) {
    const Grid *grid = &theatre->scenario->grid;
    theatre->now += seconds;
    ui_begin(theatre->ui, theatre->now, (Input){0});
    Rect screen = canvas_bounds(ui_canvas(theatre->ui));
    camera_frame(&theatre->camera, screen, screen, grid->width, grid->height, 1);
}

void theatre_frame(Theatre *theatre, double seconds) {
    theatre_begin(theatre, seconds);
    stage_update(theatre->stage, theatre->ui, &theatre->camera);
    overlay_add_battle(&theatre->overlay, theatre->scenario, stage_shown(theatre->stage));
    stage_draw(theatre->stage, theatre->ui, &theatre->camera, &theatre->overlay, theatre->accents);
    ui_end(theatre->ui);
}

void theatre_settle(Theatre *theatre) {
    int frames = 0;
    do {
        ck_assert_int_lt(frames++, 5000);
        stage_resume(theatre->stage);
        theatre_frame(theatre, 0.1);
    } while (ui_requests(theatre->ui).animating || stage_is_busy(theatre->stage));
}

Image theatre_capture(Theatre *theatre) {
    return canvas_read(ui_canvas(theatre->ui));
}

void theatre_shot(Theatre *theatre, const char *name) {
    const char *folder = getenv("TERCET_SHOTS");
    if (folder) {
        Path path;
        Error error;
        text_format(path.text, sizeof path.text, "%s/%s.png", folder, name);
        Image image = theatre_capture(theatre);
        ck_assert_ok(picture_save_png(&image, path.text, &error), error);
        image_free(&image);
    }
}

bool images_equal(const Image *a, const Image *b) {
    return a->width == b->width && a->height == b->height &&
           memcmp(a->pixels, b->pixels, sizeof(Pixel) * a->width * a->height) == 0;
}
