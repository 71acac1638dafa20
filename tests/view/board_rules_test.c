/* How entrances, the living ground, tercets and beacons are shown and told. */
#include "ai/ai.h"
#include "board/tercet.h"
#include "support/look_alike.h"
#include "theatre.h"
#include "view/animation/cue.h"
#include "view/text/beat.h"

enum { HERO, FRIEND, FOE, OTHER_FOE };

/* The hero's squad has the fighter in `slot`, a friend behind it, and two foes ahead. */
static void make_scrum(Theatre *theatre, int fighter, int slot) {
    theatre_make_map(theatre, 12, 9, "plain");
    theatre_add_squad(theatre, TEAM_PLAYER, tile_at(4, 4));
    theatre_add_squad(theatre, TEAM_PLAYER, tile_at(3, 5));
    theatre_add_squad(theatre, TEAM_ENEMY, tile_at(5, 4));
    theatre_add_squad(theatre, TEAM_ENEMY, tile_at(5, 3));
    theatre->scenario->placements[HERO].members[slot] =
        loadout_default(&theatre->rules, (Id)fighter, 10);
}

static void start(Theatre *theatre) {
    theatre_start(theatre, 1);
    stage_skip(theatre->stage);
    buffer_free(&theatre->log);
}

/* Plays all that is queued. Returns whether a scene was among it. */
static bool film(Theatre *theatre, const char *name) {
    bool had_scene = false;
    bool skipped = canvas_skip_painting(ui_canvas(theatre->ui), !getenv("TERCET_SHOTS"));
    for (int frame = 0; stage_is_busy(theatre->stage) || ui_requests(theatre->ui).animating;
         frame++) {
        ck_assert_int_lt(frame, 200);
        if (stage_dialogue(theatre->stage) != NONE) {
            stage_resume(theatre->stage);
        }
        theatre_frame(theatre, 0.1);
        theatre_shot(theatre, ui_format(theatre->ui, "%s-%03d", name, frame));
        had_scene |= stage_shows_scene(theatre->stage);
    }
    canvas_skip_painting(ui_canvas(theatre->ui), skipped);
    ck_assert(battles_look_alike(stage_shown(theatre->stage), &theatre->battle));
    return had_scene;
}

TEST(every_entrance_is_played_and_named_in_the_log) {
    Theatre *theatre = theatre_open();
    const Rules *rules = &theatre->rules;
    int played = 0;
    for (int fighter = 0; fighter < rules->counts[SECTION_FIGHTERS]; fighter++) {
        if (rules->fighters[fighter].entrance != NONE) {
            const Entrance *entrance = &rules->entrances[rules->fighters[fighter].entrance];
            make_scrum(theatre, fighter, !entrance->parting);
            start(theatre);
            theatre_apply(theatre, command_switch(HERO, 1));
            ck_assert(!film(theatre, entrance->label.id));
            ck_assert_contains(buffer_text(&theatre->log), entrance->label.name);
            played++;
        }
    }
    ck_assert_int_eq(played, rules->counts[SECTION_ENTRANCES]);
    theatre_close(theatre);
}

static const Tercet *strike_tercet(Theatre *theatre, int fighter) {
    make_scrum(theatre, fighter, 0);
    start(theatre);
    Piece *hero = &theatre->battle.pieces[HERO];
    hero->squad.meter = METER_FULL;
    stage_jump(theatre->stage, &theatre->battle);
    const Tercet *tercet = piece_tercet(&theatre->rules, hero, 0);
    if (tercet) {
        Tile aim = tercet->shape == TERCET_AROUND ? hero->at : theatre->battle.pieces[FOE].at;
        theatre_apply(theatre, command_tercet(HERO, aim));
    }
    return tercet;
}

TEST(every_tercet_has_a_scene_and_is_named_in_the_log) {
    Theatre *theatre = theatre_open();
    for (int fighter = 0; fighter < theatre->rules.counts[SECTION_FIGHTERS]; fighter++) {
        const Tercet *tercet = strike_tercet(theatre, fighter);
        if (tercet) {
            ck_assert(film(theatre, tercet->label.id));
            ck_assert_contains(buffer_text(&theatre->log), tercet->label.name);
            ck_assert_contains(buffer_text(&theatre->log), "All three strike");
        }
    }
    theatre_close(theatre);
}

TEST(with_no_scenes_a_tercet_plays_on_the_board) {
    Theatre *theatre = theatre_open();
    theatre->settings.clash_scenes = SCENES_NEVER;
    ck_assert(strike_tercet(theatre, rules_find(&theatre->rules, SECTION_FIGHTERS, "tindra")));
    ck_assert(!film(theatre, "board-tercet"));
    theatre_close(theatre);
}

/* Every other row of a forest burns, and the rest is about to. */
static Theatre *open_wildfire(void) {
    Theatre *theatre = theatre_open();
    theatre_make_map(theatre, 30, 21, "forest");
    theatre_add_squad(theatre, TEAM_PLAYER, tile_at(0, 20));
    theatre_add_squad(theatre, TEAM_ENEMY, tile_at(29, 20));
    for (int i = 0; i < 30 * 21; i++) {
        if (i / 30 % 2 == 0) {
            theatre_set_terrain(theatre, tile_at(i % 30, i / 30), i / 30 == 20 ? "road" : "fire");
        }
    }
    start(theatre);
    return theatre;
}

TEST(hundreds_of_tiles_change_in_one_line_of_the_log) {
    Theatre *theatre = open_wildfire();
    for (int turn = 0; turn < 6; turn++) {
        theatre_apply(theatre, (Command){.kind = COMMAND_END_TURN});
    }
    film(theatre, "wildfire-map");
    ck_assert_str_eq(buffer_text(&theatre->log), "Round 1: Red's turn.\n"
                                                 "The fire spreads on 300 tiles.\n"
                                                 "Round 2: Blue's turn.\n"
                                                 "Round 2: Red's turn.\n"
                                                 "Round 3: Blue's turn.\n"
                                                 "Round 3: Red's turn.\n"
                                                 "The fire burns out on 300 tiles.\n"
                                                 "Round 4: Blue's turn.\n");
    theatre_close(theatre);
}

TEST(hundreds_of_tiles_change_in_one_short_beat_with_one_sound) {
    enum { TILES = 600 };
    Theatre *theatre = open_wildfire();
    Event *events = memory_alloc(TILES, sizeof *events);
    int forest = rules_find(&theatre->rules, SECTION_TERRAIN, "forest");
    int fire = rules_find(&theatre->rules, SECTION_TERRAIN, "fire");
    for (int i = 0; i < TILES; i++) {
        events[i] = (Event){EVENT_TERRAIN, CAUSE_SPREAD, NONE, .other = NONE,
                            .terrain = {tile_at(i % 30, i / 30), forest, fire, 0}};
    }
    ck_assert_int_eq(beat_length(events, TILES), TILES);
    Show *show = memory_alloc(1, sizeof *show);
    Cue cue = {.show = show,
               .ui = theatre->ui,
               .rules = &theatre->rules,
               .event = events,
               .tempo = 1,
               .length = TILES,
               .view = {tile_at(0, 0), 30, 21}};
    ck_assert_double_eq_tol(cue_board(&cue), 0.4, 0.1);
    ck_assert_int_eq(show->sound_count, 1);
    ck_assert_int_eq(show->sounds[0].sound, SOUND_IGNITE);
    /* The bursts run from the first row to the last. */
    ck_assert_float_lt(show->sparks[0].at.y, 1);
    ck_assert_float_gt(show->sparks[show->next_spark - 1].at.y, 19);
    cue.view = area_square(tile_at(40, 40), 5);
    ck_assert_double_eq(cue_board(&cue), 0);
    free(show);
    free(events);
    theatre_close(theatre);
}

static void enter(Theatre *theatre, const char *fighter, const char *ground) {
    make_scrum(theatre, rules_find(&theatre->rules, SECTION_FIGHTERS, fighter), 1);
    for (int x = 5; x < 9; x++) {
        theatre_set_terrain(theatre, tile_at(x, 4), ground);
    }
    theatre_set_terrain(theatre, tile_at(9, 4), "water");
    theatre_set_terrain(theatre, tile_at(5, 3), "marsh");
    theatre_set_terrain(theatre, tile_at(4, 5), "lava");
    theatre_set_terrain(theatre, tile_at(4, 3), "fire");
    start(theatre);
    theatre_apply(theatre, command_switch(HERO, 1));
    film(theatre, ground);
}

TEST(the_log_tells_of_steam_a_slide_a_ducking_and_an_arc) {
    Theatre *theatre = theatre_open();
    enter(theatre, "brine", "ice");
    ck_assert_contains(buffer_text(&theatre->log), "The fire is put out. Lava cools to Crust.\n");
    ck_assert_contains(buffer_text(&theatre->log), "is shoved, and slides 4 tiles.\nWater hurts ");
    enter(theatre, "ohmwing", "marsh");
    ck_assert_contains(buffer_text(&theatre->log), "The current arcs to ");
    theatre_close(theatre);
}

TEST(a_beacon_is_told_when_it_is_taken_and_when_it_scores) {
    Theatre *theatre = theatre_open();
    make_scrum(theatre, 0, 0);
    Objective *objective = &theatre->scenario->objective;
    objective->kind = OBJECTIVE_BEACONS;
    objective->points = 12;
    objective->beacons[objective->beacon_count++] = tile_at(2, 5);
    start(theatre);
    theatre_apply(theatre, command_walk(FRIEND, tile_at(2, 5)));
    theatre_apply(theatre, (Command){.kind = COMMAND_END_TURN});
    theatre_apply(theatre, (Command){.kind = COMMAND_END_TURN});
    film(theatre, "beacon");
    ck_assert_contains(buffer_text(&theatre->log), "Brine takes a beacon.");
    ck_assert_contains(buffer_text(&theatre->log), "Brine holds a beacon, and scores: 1 of 12.");
    theatre_close(theatre);
}

/* Plays at random until a command puts those words in the log, and then queues that command again.
 */
static void queue_first(Theatre *theatre, const char *words) {
    Battle *before = memory_alloc(1, sizeof *before);
    Command command = {0};
    for (uint64_t seed = 0; !strstr(buffer_text(&theatre->log), words); seed++) {
        ck_assert_msg(seed < 200, "no game had \"%s\"", words);
        theatre_start(theatre, seed);
        Ai *ai = ai_create(AI_RANDOM, 1, seed);
        while (theatre->battle.outcome == OUTCOME_NONE &&
               !strstr(buffer_text(&theatre->log), words)) {
            buffer_free(&theatre->log);
            battle_copy(before, &theatre->battle);
            while (!ai_think(ai, theatre->scenario, &theatre->battle, &command)) {
            }
            theatre_apply(theatre, command);
            while (stage_is_busy(theatre->stage)) {
                stage_resume(theatre->stage);
                stage_skip(theatre->stage);
            }
        }
        ai_destroy(ai);
    }
    battle_copy(&theatre->battle, before);
    stage_jump(theatre->stage, before);
    theatre_apply(theatre, command);
    free(before);
}

TEST(a_parry_has_a_scene_and_a_summons_plays_on_the_board) {
    Theatre *theatre = theatre_open();
    theatre_load(theatre, "decasys");
    queue_first(theatre, "from the riposte");
    ck_assert(film(theatre, "parry"));
    buffer_free(&theatre->log);
    queue_first(theatre, "Decasys summons ");
    film(theatre, "summons");
    theatre_close(theatre);
}
