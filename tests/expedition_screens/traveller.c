#include "expedition_screens/traveller.h"

#include "base/file.h"
#include "expedition/autopilot.h"
#include "screens/battle/game.h"
#include "screens/expedition/expedition_screen.h"
#include "screens/title/title_screen.h"

enum { SMALL_BUDGET = 20, STEPS_MAX = 3000 };

void traveller_open(Traveller *traveller, bool is_strong) {
    *traveller = (Traveller){0};
    Path mod = test_scratch_path("strong");
    test_write_file("strong/mod.json", "{\"name\": \"Strong\"}");
    test_write_file("strong/expedition/settings.json",
                    "{\"settings\": {\"terms\": {\"level\": 80, \"rounds\": 10}}}");
    Driver *driver = &traveller->driver;
    driver_open_with(
        driver, (AppOptions){.has_seed = true, .seed = 1, .mods = {is_strong ? mod.text : NULL}});
    canvas_skip_painting(ui_canvas(driver->app.ui), !getenv("TERCET_SHOTS"));
    driver->app.settings.reduced_motion = true;
    title_screen_open(&driver->app);
    traveller_press(traveller, "title.expedition");
    ck_assert_screen(driver, "expedition");
}

void traveller_close(Traveller *traveller) {
    driver_close(&traveller->driver);
    free(traveller->trail.items);
}

ExpeditionSession *traveller_session(Traveller *traveller) {
    ExpeditionSession *session = expedition_screen_session(&traveller->driver.app);
    ck_assert_ptr_nonnull(session);
    return session;
}

Expedition *traveller_run(Traveller *traveller) {
    return &traveller_session(traveller)->run;
}

static Game *game_of(Traveller *traveller) {
    ck_assert_screen(&traveller->driver, "battle");
    return app_screen_state(&traveller->driver.app, "battle");
}

Match *traveller_match(Traveller *traveller) {
    return &game_of(traveller)->match;
}

Path traveller_file(const Traveller *traveller, const char *name) {
    return path_join(path_join(traveller->driver.app.user_folder.text, "expedition").text, name);
}

void traveller_press(Traveller *traveller, const char *id, ...) {
    char whole[64];
    va_list arguments;
    va_start(arguments, id);
    text_vformat(whole, sizeof whole, id, arguments);
    va_end(arguments);
    if (traveller->left) {
        driver_focus_by_arrows(&traveller->driver, whole, traveller->left);
        driver_key(&traveller->driver, traveller->left == PAD_LEFT ? PAD_A : KEY_ENTER);
    } else {
        driver_click(&traveller->driver, whole);
    }
    driver_settle(&traveller->driver);
}

void traveller_begin(Traveller *traveller, const char *seed) {
    driver_click(&traveller->driver, "front.seed");
    driver_type(&traveller->driver, seed);
    traveller_press(traveller, "front.begin");
}

void traveller_come_back(Traveller *traveller) {
    app_pop_to(&traveller->driver.app, "title");
    driver_step(&traveller->driver);
    traveller_press(traveller, "title.expedition");
}

static void take(Traveller *traveller, Decision decision) {
    bool in_shop = traveller_run(traveller)->phase == PHASE_SHOP;
    traveller_press(traveller, "%s.%d", in_shop ? "shop" : "prize", decision.index);
    traveller_press(traveller, "%s", in_shop ? "shop.buy" : "prize.take");
    if (driver_has(&traveller->driver, "forget.0")) {
        traveller_press(traveller, "forget.%d", decision.slot);
    }
}

static void travel(Traveller *traveller, int index) {
    const Expedition *run = traveller_run(traveller);
    if (expedition_ways(run) != 1U << index) {
        traveller_press(traveller, "map.%d.%d", run->row + 1, index);
    }
    traveller_press(traveller, "map.go");
}

static void sell(Traveller *traveller, Id item) {
    int place = 0;
    while (traveller_run(traveller)->party.bag[place] != item) {
        place++;
    }
    traveller_press(traveller, "shop.sell");
    traveller_press(traveller, "sell.%d", place);
    traveller_press(traveller, "sell.close");
}

static void guess(Traveller *traveller, Word word) {
    traveller_press(traveller, "trial.play");
    for (const char *letter = word.letters; *letter; letter++) {
        traveller_press(traveller, "lock.letter.%c", *letter);
    }
    traveller_press(traveller, "lock.guess");
    traveller_press(traveller, "%s",
                    driver_has(&traveller->driver, "puzzle.continue") ? "puzzle.continue"
                                                                      : "lock.leave");
}

static void shoot(Traveller *traveller) {
    traveller->driver.app.settings.auto_aim = true;
    traveller_press(traveller, "trial.play");
    traveller_press(traveller, "puzzle.continue");
}

static void leave(Traveller *traveller) {
    ExpeditionPhase phase = traveller_run(traveller)->phase;
    traveller_press(traveller, "%s",
                    phase == PHASE_PRIZE  ? "prize.leave"
                    : phase == PHASE_SHOP ? "shop.leave"
                    : phase == PHASE_FATE ? "event.go"
                                          : "trial.leave");
}

void traveller_decide(Traveller *traveller, Decision decision) {
    switch (decision.kind) {
    case DECIDE_DRAFT:
        traveller_press(traveller, "draft.%d", decision.index);
        traveller_press(traveller, "draft.take");
        break;
    case DECIDE_TRAVEL:
        travel(traveller, decision.index);
        break;
    case DECIDE_FIGHT:
        traveller_press(traveller, "camp.march");
        break;
    case DECIDE_TAKE:
        take(traveller, decision);
        break;
    case DECIDE_MEND:
        traveller_press(traveller, "shop.mend");
        break;
    case DECIDE_SELL:
        sell(traveller, decision.item);
        break;
    case DECIDE_CAMP:
        traveller_press(traveller, "campfire.%d", decision.index);
        traveller_press(traveller, "campfire.go");
        break;
    case DECIDE_OPTION:
        traveller_press(traveller, "event.%d", decision.index);
        break;
    case DECIDE_GUESS:
        guess(traveller, decision.word);
        break;
    case DECIDE_VOLLEY:
        shoot(traveller);
        break;
    case DECIDE_LEAVE:
        leave(traveller);
        break;
    case DECIDE_ARRANGE:
        traveller_press(traveller, "camp.suggest");
        break;
    case DECIDE_RESULT:
    case DECIDE_ASSIGN:
    case DECIDE_EQUIP:
    case DECIDE_GIVE_UP:
        ck_abort_msg("the traveller does not make decision %d", decision.kind);
    }
}

/* The orders go to the screen's match, since battle_screen's tests cover the clicks on the board.
 * A squad's whole plan is given at once, as one gesture gives a walk and a blow. */
static void give_orders(Traveller *traveller) {
    Game *game = game_of(traveller);
    Match *match = &game->match;
    seat_free(&match->seats[TEAM_ENEMY]);
    match->seats[TEAM_ENEMY] = seat_computer(AI_TACTICIAN, SMALL_BUDGET, 0);
    Ai *ai = ai_create(AI_TACTICIAN, SMALL_BUDGET, 0);
    Command command;
    do {
        while (!ai_think(ai, match_scenario(match), match_battle(match), &command)) {
        }
        ck_assert_ptr_null(match_give(match, &command, 1));
    } while ((command.kind == COMMAND_WALK || command.kind == COMMAND_SWITCH) &&
             match_awaits(match, SEAT_PERSON));
    ai_destroy(ai);
    game->skipping = true;
    driver_settle(&traveller->driver);
}

/* Without the clock, and the checksum that depends on it. */
static uint64_t hash_of_run_file(const Traveller *traveller) {
    Buffer text = {0};
    Path path = traveller_file(traveller, "run.json");
    if (!file_exists(path.text)) {
        return 0;
    }
    Error error;
    ck_assert_ok(file_read_text(path.text, 16, &text, &error), error);
    uint64_t hash = 0;
    char *rest = NULL;
    for (char *part = strtok_r(text.data, ",\n", &rest); part;
         part = strtok_r(NULL, ",\n", &rest)) {
        bool varies = strstr(part, "\"seconds\"") || strstr(part, "\"checksum\"");
        hash = varies ? hash : hash_text(hash, part);
    }
    buffer_free(&text);
    return hash;
}

void traveller_step(Traveller *traveller) {
    if (traveller_run(traveller)->phase != PHASE_BATTLE) {
        traveller_decide(traveller, autopilot_decide(traveller_run(traveller)));
    } else if (driver_has(&traveller->driver, "result.continue")) {
        traveller_press(traveller, "result.continue");
    } else {
        give_orders(traveller);
    }
    ARRAY_PUSH(&traveller->trail, hash_of_run_file(traveller));
    ck_assert_int_lt(traveller->trail.count, STEPS_MAX);
    if (traveller->reloads && !expedition_is_over(traveller_run(traveller))) {
        traveller_come_back(traveller);
        traveller_press(traveller, "front.continue");
    }
}

void traveller_go_until(Traveller *traveller, ExpeditionPhase phase) {
    while (traveller_run(traveller)->phase != phase) {
        ck_assert_msg(!expedition_is_over(traveller_run(traveller)), "the run is %s",
                      phase_ids[traveller_run(traveller)->phase]);
        traveller_step(traveller);
    }
}

void traveller_visit(Traveller *traveller, StopKind kind) {
    Expedition *run = traveller_run(traveller);
    int index = 0;
    while (!(expedition_ways(run) >> index & 1)) {
        index++;
    }
    Stop *stop = &run->map.rows[run->row + 1].stops[index];
    *stop = (Stop){kind, stop->next, NONE, .prize = OFFER_RELIC};
    travel(traveller, index);
}
