/* The game from its title screen on, with nothing but a gamepad plugged into SDL. */
#include "camp_screens/player.h"
#include "platform/virtual_pad.h"
#include "screens/puzzle/yard_drills.h"
#include "ui/host.h"

enum { STEPS_MAX = 100 };

typedef struct Couch {
    Driver driver;
    SDL_Joystick *pad;
} Couch;

static void couch_open(Couch *couch) {
    player_open(&couch->driver);
    couch->pad = virtual_pad_plug_in();
    driver_step(&couch->driver);
}

static void tap(Couch *couch, Key key) {
    virtual_pad_set(couch->pad, key, true);
    driver_step(&couch->driver);
    virtual_pad_set(couch->pad, key, false);
    driver_settle(&couch->driver);
}

/* Goes to the widget by the cross, and presses A. */
static void choose(Couch *couch, const char *id) {
    Ui *ui = couch->driver.app.ui;
    ck_assert_msg(driver_has(&couch->driver, id), "there is no \"%s\"", id);
    for (int steps = 0; !ui_has_focus(ui, id); steps++) {
        Point way = ui_arrow_toward(ui, ui_find(ui, id));
        ck_assert_msg((way.x || way.y) && steps < STEPS_MAX, "the cross does not reach %s", id);
        tap(couch, way.x < 0 ? PAD_LEFT : way.x > 0 ? PAD_RIGHT : way.y < 0 ? PAD_UP : PAD_DOWN);
    }
    tap(couch, PAD_A);
}

#define CHOOSE(couch, ...) choose_each(couch, (const char *[]){__VA_ARGS__, NULL})

static void choose_each(Couch *couch, const char *const *ids) {
    while (*ids) {
        choose(couch, *ids++);
    }
}

static void sit_out_the_battle(Couch *couch) {
    ck_assert_screen(&couch->driver, "battle");
    couch->driver.app.settings.idle_warning = false;
    if (driver_has(&couch->driver, "battle.begin")) {
        tap(couch, PAD_Y);
    }
    tap(couch, PAD_Y);
    CHOOSE(couch, "result.continue", "victory.continue");
    while (driver_has(&couch->driver, "talents.option.1")) {
        choose(couch, "talents.option.1");
    }
}

TEST(a_campaign_is_played_from_its_choice_to_its_end_by_gamepad) {
    Couch couch;
    couch_open(&couch);
    player_write_map(&couch.driver, "tea.tmx", "survive");
    CHOOSE(&couch, "title.campaign", "new_campaign.next", "new_campaign.easy", "new_campaign.begin",
           "journey.go", "story.next", "story.next");
    sit_out_the_battle(&couch);
    CHOOSE(&couch, "journey.go", "camp.move.0", "camp.moves.1", "camp.suggest", "camp.march");
    ck_assert_int_eq(player_progress(&couch.driver)->difficulty, DIFFICULTY_EASY);
    sit_out_the_battle(&couch);
    CHOOSE(&couch, "story.next", "finale.title");
    ck_assert_screen(&couch.driver, "title");
    driver_close(&couch.driver);
}

TEST(a_gamepad_shops_saves_saves_over_loads_and_deletes) {
    Couch couch;
    couch_open(&couch);
    player_jump_to(&couch.driver, 2, STEP_CAMP);
    CHOOSE(&couch, "campaign.save", "saves.name", "camp.item", "camp.buy.rations");
    int gold = player_progress(&couch.driver)->party.gold;
    ck_assert_int_lt(gold, 1000);
    CHOOSE(&couch, "campaign.save", "saves.slot.0", "saves.confirm.0", "camp.shop",
           "camp.buy.rations", "camp.close");
    ck_assert_int_lt(player_progress(&couch.driver)->party.gold, gold);
    CHOOSE(&couch, "campaign.load", "saves.slot.0");
    ck_assert_int_eq(player_progress(&couch.driver)->party.gold, gold);
    CHOOSE(&couch, "campaign.load", "saves.delete.0", "saves.confirm.0");
    ck_assert(driver_sees(&couch.driver, "no saves"));
    driver_close(&couch.driver);
}

TEST(a_gamepad_opens_a_lock_and_sets_a_high_score) {
    Couch couch;
    couch_open(&couch);
    choose(&couch, "title.yard");
    const Yard *yard = app_screen_state(&couch.driver.app, "yard");
    Word secret =
        word_list_draw(yard->words, training_word_length(1), couch.driver.app.options.seed);
    choose(&couch, "yard.locks");
    for (const char *letter = secret.letters; *letter; letter++) {
        char id[32];
        text_format(id, sizeof id, "lock.letter.%c", *letter);
        choose(&couch, id);
    }
    CHOOSE(&couch, "lock.guess", "puzzle.continue", "lock.hint", "lock.leave", "yard.leave.0");
    ck_assert_screen(&couch.driver, "yard");
    ck_assert_int_eq(yard->scores.tables[DRILL_LOCKS].runs[0].score, 360);
    driver_close(&couch.driver);
}
