#include "ai/ai.h"
#include "support/look_alike.h"
#include "theatre.h"
#include "view/animation/clash_scene.h"

enum { HERO, FOE, BYSTANDER };

/* Two squads side by side, on a bridge and in a forest, and a third behind the foe. */
static Theatre *open_skirmish(SceneChoice choice) {
    Theatre *theatre = theatre_open();
    theatre->settings.clash_scenes = choice;
    theatre_make_map(theatre, 10, 8, "plain");
    theatre_add_squad(theatre, TEAM_PLAYER, tile_at(4, 4));
    theatre_add_squad(theatre, TEAM_ENEMY, tile_at(5, 4));
    theatre_add_squad(theatre, TEAM_ENEMY, tile_at(6, 4));
    theatre_set_terrain(theatre, tile_at(4, 4), "bridge");
    theatre_set_terrain(theatre, tile_at(5, 4), "forest");
    theatre_start(theatre, 1);
    theatre_settle(theatre);
    return theatre;
}

/* The hero attacks with its last move, which is its strongest. */
static void attack(Theatre *theatre) {
    theatre_apply(theatre, command_move(HERO, MOVE_SLOTS - 1, FOE));
}

static void leave_foe_one_hp(Theatre *theatre) {
    Squad *squad = &theatre->battle.pieces[FOE].squad;
    for (int slot = 0; slot < SQUAD_SIZE; slot++) {
        squad->members[slot].hp = (int16_t)(slot == squad->lead);
    }
    stage_jump(theatre->stage, &theatre->battle);
}

/* Plays all that is queued, and returns for how long a scene was open. */
static double film(Theatre *theatre, const char *name) {
    const double frame = 0.05;
    int frames = 0;
    while (stage_is_busy(theatre->stage)) {
        ck_assert_int_lt(frames, 400);
        if (stage_dialogue(theatre->stage) != NONE) {
            stage_resume(theatre->stage);
        }
        theatre_frame(theatre, frame);
        if (stage_shows_scene(theatre->stage)) {
            theatre_shot(theatre, ui_format(theatre->ui, "%s-%03d", name, frames++));
        }
    }
    ck_assert(battles_look_alike(stage_shown(theatre->stage), &theatre->battle));
    return frames * frame;
}

TEST(a_plain_clash_has_a_scene_only_if_all_are_asked_for) {
    for (SceneChoice choice = 0; choice < KIND_COUNT(SCENE_CHOICES); choice++) {
        Theatre *theatre = open_skirmish(choice);
        attack(theatre);
        ck_assert_int_eq(film(theatre, "plain") > 0, choice == SCENES_ALWAYS);
        theatre_close(theatre);
    }
}

TEST(a_squads_last_fall_has_a_scene_of_about_two_seconds_at_the_speed_chosen) {
    static const struct {
        SceneChoice choice;
        int speed;
        bool calm;
        double seconds;
    } cases[] = {{SCENES_NEVER, 100, false, 0},
                 {SCENES_HIGHLIGHTS, 200, false, 1},
                 {SCENES_HIGHLIGHTS, 100, true, 2},
                 {SCENES_HIGHLIGHTS, 100, false, 2}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Theatre *theatre = open_skirmish(cases[i].choice);
        theatre->settings.animation_speed = cases[i].speed;
        theatre->settings.reduced_motion = cases[i].calm;
        leave_foe_one_hp(theatre);
        attack(theatre);
        ck_assert(!piece_is_present(&theatre->battle.pieces[FOE]));
        ck_assert_double_le(fabs(film(theatre, "fall") - cases[i].seconds), cases[i].seconds / 4);
        theatre_close(theatre);
    }
}

TEST(a_scene_that_is_skipped_at_any_moment_loses_no_event) {
    Theatre *theatre = open_skirmish(SCENES_ALWAYS);
    canvas_skip_painting(ui_canvas(theatre->ui), true);
    Battle start = theatre->battle;
    int heard = NONE;
    for (int frames = 1; frames < 30; frames += 2) {
        theatre->battle = start;
        theatre->heard = 0;
        stage_jump(theatre->stage, &start);
        attack(theatre);
        for (int i = 0; i < frames; i++) {
            theatre_frame(theatre, 0.1);
        }
        stage_skip_scene(theatre->stage);
        ck_assert_double_eq(film(theatre, "skipped"), 0);
        ck_assert(heard == NONE || theatre->heard == heard);
        heard = theatre->heard;
    }
    theatre_close(theatre);
}

TEST(a_bosss_blows_have_scenes) {
    Theatre *theatre = theatre_open();
    theatre_load(theatre, "decasys");
    theatre_start(theatre, 2);
    Ai *ai = ai_create(AI_GREEDY, 200, 0);
    double seconds = 0;
    while (seconds == 0 && theatre->battle.outcome == OUTCOME_NONE) {
        Command command;
        while (!ai_think(ai, theatre->scenario, &theatre->battle, &command)) {
        }
        theatre_apply(theatre, command);
        /* The boss acts as the player's turn ends, before any squad of its team. */
        if (command.kind == COMMAND_END_TURN && theatre->battle.turn != TEAM_PLAYER) {
            seconds = film(theatre, "boss");
        }
        stage_jump(theatre->stage, &theatre->battle);
    }
    ck_assert_double_gt(seconds, 1.2);
    ai_destroy(ai);
    theatre_close(theatre);
}

static Event blow(int from, int on, int before, int after) {
    return (Event){EVENT_HP, CAUSE_BLOW, on, .other = from, .hp = {before, after, 0, 0, false}};
}

TEST(a_scene_starts_with_the_reactions_switch_and_leaves_the_push_to_the_board) {
    Theatre *theatre = open_skirmish(SCENES_ALWAYS);
    const Event events[] = {{EVENT_SWITCH, CAUSE_CHOSEN, HERO, .other = NONE, .lead = {0, 1}},
                            {EVENT_MOVE, .piece = FOE, .other = HERO},
                            blow(FOE, HERO, 20, 10),
                            {EVENT_STEP, CAUSE_PUSH, HERO, .other = NONE},
                            {EVENT_CLASH_END, .piece = FOE, .other = HERO}};
    SceneScript script =
        scene_script_find(&theatre->battle, events, COUNT_OF(events), SCENES_ALWAYS);
    ck_assert_int_eq(script.length, 3);
    ck_assert_int_eq(script.pieces[0], HERO);
    ck_assert_int_eq(script.pieces[1], FOE);
    theatre_close(theatre);
}

TEST(a_boss_faces_whoever_parries_or_else_whoever_loses_most) {
    Theatre *theatre = open_skirmish(SCENES_HIGHLIGHTS);
    Event events[] = {{EVENT_BOSS_ACTS, .piece = HERO, .other = NONE},
                      blow(HERO, FOE, 20, 15),
                      blow(HERO, BYSTANDER, 20, 5)};
    SceneScript script = scene_script_find(&theatre->battle, events, 3, SCENES_HIGHLIGHTS);
    ck_assert_int_eq(script.pieces[1], BYSTANDER);
    ck_assert(!scene_script_adapt(&script, &events[1], &(Event){0}));
    events[1] = (Event){EVENT_STAGGER, .piece = HERO, .other = FOE, .staggered = {false, true}};
    ck_assert_int_eq(scene_script_find(&theatre->battle, events, 3, SCENES_HIGHLIGHTS).pieces[1],
                     FOE);
    ck_assert_int_eq(scene_script_find(&theatre->battle, events, 1, SCENES_ALWAYS).length, 0);
    theatre_close(theatre);
}
