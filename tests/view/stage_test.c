#include "ai/ai.h"
#include "board/playback.h"
#include "support/look_alike.h"
#include "theatre.h"

/* Runs the stage with no drawing, and returns how long it took to watch. */
static double watch(Theatre *theatre, double frame_seconds) {
    double start = theatre->now;
    while (stage_is_busy(theatre->stage)) {
        ck_assert_double_lt(theatre->now - start, 120);
        if (stage_dialogue(theatre->stage) != NONE) {
            stage_resume(theatre->stage);
        }
        theatre_begin(theatre, frame_seconds);
        stage_update(theatre->stage, theatre->ui, &theatre->camera);
        ui_end(theatre->ui);
    }
    return theatre->now - start;
}

static void play_one(Theatre *theatre, Ai *ai) {
    Command command;
    while (!ai_think(ai, theatre->scenario, &theatre->battle, &command)) {
    }
    theatre_apply(theatre, command);
}

static void check_caught_up(const Theatre *theatre) {
    ck_assert(battles_look_alike(stage_shown(theatre->stage), &theatre->battle));
}

TEST(the_shown_battle_catches_up_whether_watched_skipped_or_calm) {
    static const char *const maps[] = {"decasys", "toll-gate", "broken-floes"};
    Theatre *theatre = theatre_open();
    for (int i = 0; i < 2 * COUNT_OF(maps); i++) {
        theatre_load(theatre, maps[i / 2]);
        theatre->settings.reduced_motion = i == 3;
        theatre_start(theatre, (uint64_t)i);
        Ai *ai = ai_create(i % 2 ? AI_GREEDY : AI_RANDOM, 200, (uint64_t)i);
        for (int step = 0; step < 250 && theatre->battle.outcome == OUTCOME_NONE; step++) {
            play_one(theatre, ai);
            if (step % 3 == 0) {
                stage_skip(theatre->stage);
            }
            watch(theatre, 0.1);
            check_caught_up(theatre);
        }
        ai_destroy(ai);
    }
    ck_assert_int_gt(theatre->heard, 1000);
    theatre_close(theatre);
}

TEST(once_all_has_played_the_board_looks_as_after_a_jump) {
    Theatre *theatre = theatre_open();
    theatre_load(theatre, "decasys");
    theatre_start(theatre, 2);
    Ai *ai = ai_create(AI_GREEDY, 200, 0);
    while (theatre->battle.round < 3 && theatre->battle.outcome == OUTCOME_NONE) {
        play_one(theatre, ai);
    }
    theatre_settle(theatre);
    Image played = theatre_capture(theatre);
    stage_jump(theatre->stage, &theatre->battle);
    theatre_frame(theatre, 0);
    Image jumped = theatre_capture(theatre);
    ck_assert(images_equal(&played, &jumped));
    image_free(&jumped);
    image_free(&played);
    ai_destroy(ai);
    theatre_close(theatre);
}

/* Twelve enemy squads, each with a few steps to walk and a squad to fight. */
static double watch_enemy_turn(int speed, double frame_seconds) {
    Theatre *theatre = theatre_open();
    theatre->settings.animation_speed = speed;
    theatre_make_map(theatre, 30, 26, "plain");
    for (int i = 0; i < 24; i++) {
        theatre_add_squad(theatre, i % 2, tile_at(12 + i % 2 * 4, i / 2 * 2));
    }
    theatre_start(theatre, 5);
    watch(theatre, 0.1);
    theatre_apply(theatre, (Command){.kind = COMMAND_END_TURN});
    double seconds = watch(theatre, frame_seconds);
    Ai *ai = ai_create(AI_GREEDY, 200, 0);
    while (theatre->battle.turn == TEAM_ENEMY) {
        play_one(theatre, ai);
        seconds += watch(theatre, frame_seconds);
    }
    ck_assert_int_eq(theatre->battle.clash_count, 12);
    ai_destroy(ai);
    theatre_close(theatre);
    return seconds;
}

TEST(a_turn_of_twelve_squads_takes_under_ten_seconds_of_the_games_clock) {
    double usual = watch_enemy_turn(100, 1 / 60.0);
    ck_assert_double_lt(usual, 10);
    ck_assert_double_gt(usual, 4);
    ck_assert_double_lt(watch_enemy_turn(300, 1 / 60.0), usual / 2);
}

static Theatre *open_with_trigger(Trigger *trigger) {
    Theatre *theatre = theatre_open();
    theatre_make_map(theatre, 8, 6, "plain");
    theatre_add_squad(theatre, TEAM_PLAYER, tile_at(1, 1));
    theatre_add_squad(theatre, TEAM_ENEMY, tile_at(7, 5));
    theatre->scenario->triggers = trigger;
    theatre->scenario->trigger_count = trigger != NULL;
    theatre_start(theatre, 1);
    return theatre;
}

TEST(even_a_skip_stops_at_a_dialogue_and_changed_tiles_follow_the_shown_battle) {
    Trigger trigger = {.kind = TRIGGER_MOVED,
                       .placement = NONE,
                       .lines = &(Line){"", "Hark."},
                       .line_count = 1,
                       .hint = "",
                       .actions = &(TriggerAction){DO_TILES, .subject = TERRAIN_VOID,
                                                   .area = area_square(tile_at(4, 4), 1)},
                       .action_count = 1};
    Theatre *theatre = open_with_trigger(&trigger);
    Battle start = theatre->battle;
    theatre_apply(theatre, command_walk(0, tile_at(2, 1)));
    stage_skip(theatre->stage);
    ck_assert_int_eq(stage_dialogue(theatre->stage), 0);
    ck_assert(stage_is_busy(theatre->stage));
    watch(theatre, 0.1);
    check_caught_up(theatre);
    ck_assert_int_eq(grid_terrain(stage_map(theatre->stage).grid, tile_at(4, 4)), TERRAIN_VOID);
    stage_jump(theatre->stage, &start);
    ck_assert_int_ne(grid_terrain(stage_map(theatre->stage).grid, tile_at(4, 4)), TERRAIN_VOID);
    theatre_close(theatre);
}

TEST(a_paused_stage_plays_nothing_and_asks_for_no_frames) {
    Theatre *theatre = open_with_trigger(NULL);
    theatre_settle(theatre);
    stage_set_pace(theatre->stage, 0);
    theatre_apply(theatre, command_walk(0, tile_at(2, 1)));
    theatre_frame(theatre, 0.1);
    ck_assert(!ui_requests(theatre->ui).animating);
    ck_assert_int_eq(stage_shown(theatre->stage)->pieces[0].at.x, 1);
    stage_set_pace(theatre->stage, 1);
    watch(theatre, 0.1);
    check_caught_up(theatre);
    theatre_close(theatre);
}

TEST(pieces_have_idle_life_unless_motion_is_reduced) {
    Theatre *theatre = open_with_trigger(NULL);
    for (int reduced = 0; reduced < 2; reduced++) {
        theatre->settings.reduced_motion = reduced;
        theatre_settle(theatre);
        Image first = theatre_capture(theatre);
        bool moved = false;
        for (int i = 0; i < 3; i++) {
            theatre_frame(theatre, 0.4);
            Image later = theatre_capture(theatre);
            moved |= !images_equal(&first, &later);
            image_free(&later);
        }
        ck_assert_int_eq(moved, !reduced);
        ck_assert_int_eq(ui_requests(theatre->ui).wake_at < theatre->now + 1, !reduced);
        image_free(&first);
    }
    theatre_close(theatre);
}
