/* Seeded random play on a field that has one of everything. */
#include "board/field.h"

#include "ai/ai.h"
#include "base/hash.h"
#include "board/forecast.h"
#include "board/history.h"
#include "board/playback.h"
#include "content/saves/snapshot.h"
#include "support/look_alike.h"

enum { GAMES = 1000, GAMES_CHECKED_CLOSELY = 60, ROUND_LIMIT = 5, COMMANDS_MAX = 1000 };

static TriggerAction *add_repeating(TriggerKind kind, int subject, ActionKind action) {
    Trigger *trigger = add_trigger(kind);
    trigger->subject = subject;
    trigger->repeats = true;
    return add_action(trigger, action);
}

/* Villages, levers, stars, a loop, and the actions that change the state. */
static void lay_script(void) {
    static Objective later = {OBJECTIVE_SURVIVE, ROUND_LIMIT, .ward = NONE};
    Scenario *scenario = &field.scenario;
    scenario->later_objectives = &later;
    scenario->later_objective_count = scenario->star_count = 1;
    scenario->stars[0] = (Star){.kind = STAR_UNFALLEN};
    place_fixture(FIXTURE_VILLAGE, 3, 4);
    place_fixture(FIXTURE_LEVER, 2, 1);
    add_repeating(TRIGGER_VISITED, 3, DO_MOVE)->area = area_square(tile_at(6, 3), 1);
    add_repeating(TRIGGER_VISITED, 3, DO_OBJECTIVE);
    add_repeating(TRIGGER_USED, 4, DO_ADD)->amount = 1;
    add_repeating(TRIGGER_USED, 4, DO_REMOVE)->placement = 2;
    add_repeating(TRIGGER_FLAG, 0, DO_ADD)->amount = 1;
    add_repeating(TRIGGER_TALKED, 3, DO_ENLIST)->placement = 3;
    add_repeating(TRIGGER_TALKED, 7, DO_TEAM)->subject = TEAM_ALLY;
    add_repeating(TRIGGER_SWITCHED, 0, DO_HURT)->amount = 20;
    add_repeating(TRIGGER_ATTACKED, 0, DO_HEAL)->amount = 20;
    add_repeating(TRIGGER_ATTACKED, 0, DO_MUSIC)->subject = TUNE_CAMP;
    add_repeating(TRIGGER_MOVED, 0, DO_POSTURE)->subject = POSTURE_GUARD;
    add_repeating(TRIGGER_OUT, 0, DO_BRING)->placement = 2;
}

/* Talents, relics and wounds, by the game's number. */
static void hand_out_perks(int game) {
    Scenario *scenario = &field.scenario;
    Random random = {game};
    int count = scenario->rules->counts[SECTION_TALENTS];
    for (int i = 0; i < scenario->placement_count * SQUAD_SIZE; i++) {
        Loadout *member = &scenario->placements[i / SQUAD_SIZE].members[i % SQUAD_SIZE];
        for (int left = random_below(&random, TALENTS_MAX); left > 0; left--) {
            talents_add(&member->talents, (Id)random_below(&random, count));
        }
        member->wound = (int16_t)(random_below(&random, 2) * random_below(&random, WOUND_FELLS));
    }
    for (int left = random_below(&random, RELICS_MAX); left > 0; left--) {
        relics_add(&scenario->relics[left % 2], (Id)random_below(&random, count));
    }
}

static void lay_everything(int game) {
    if (game == 0) {
        sample_add_living_rules();
    }
    draw("..f..~f*/.#.=.~ff/h..h.f~~/.s~...../ff~~..#.");
    place(TEAM_PLAYER, 2, 0,
          "pivot drag blast crush thorns, flier shove aid, ember singe mend regrowth");
    place(TEAM_PLAYER, 2, 2, "last_word hook daze numb menace band, reckless leech rations");
    place(TEAM_ENEMY, 4, 0,
          "flier crush drag pivot steadfast, arrow shove pilfer menace, sprout pilfer hit mimicry");
    place(TEAM_ENEMY, 4, 1, "reckless blast scorch sharpen helm, shade, caller pilfer")->posture =
        POSTURE_HOLD;
    place_giant(4, 3);
    place(TEAM_ENEMY, 0, 0, "crush, crush")->trigger = 0;
    place(TEAM_PLAYER, 3, 3, "barger torch frost hit, runner bolt hit, trader splash seed hit");
    place(TEAM_ENEMY, 4, 2, "taunter firebomb hit, hexer frost bolt hit, runner torch shove hit");
    Trigger *flood = add_trigger(TRIGGER_ROUND);
    flood->round = 2;
    add_tile_change(flood, (Area){{3, 0}, 1, 3}, game % 4);
    place_fixture(FIXTURE_GATE, 1, 2);
    place_fixture(FIXTURE_CHEST, 1, 0);
    place_fixture(FIXTURE_BALLISTA, 3, 2);
    if (game % 3 == 2) {
        lay_script();
    }
    if (game % 5 >= 3) {
        hand_out_perks(game);
    }
    ObjectiveKind kind = game % OBJECTIVE_COUNT;
    field.scenario.objective = (Objective){kind, ROUND_LIMIT, area_square(tile_at(7, 0), 1),
                                           .ward = kind == OBJECTIVE_PROTECT ? 1 : NONE};
    field.scenario.objective.points = 3;
    field.scenario.objective.beacon_count = 2;
    field.scenario.objective.beacons[0] = tile_at(3, 3);
    field.scenario.objective.beacons[1] = tile_at(4, 1);
    field.setup =
        (BattleSetup){game, game % 2, .policies = {game % POLICY_COUNT, game / 7 % POLICY_COUNT}};
}

/* Random play seldom fills a meter, so two trios start with theirs full. */
static void prime(Battle *battle) {
    battle->pieces[5].squad.meter = battle->pieces[6].squad.meter = METER_FULL;
}

static void begin_primed(void) {
    begin();
    prime(&field.battle);
}

static Command next_command(Ai *ai, const Battle *battle) {
    Command command;
    ck_assert(ai_think(ai, &field.scenario, battle, &command) &&
              !battle_refusal(&field.scenario, battle, &command));
    return command;
}

TEST(a_thousand_random_games_end) {
    Ai *ai = ai_create(AI_RANDOM, 0, 1);
    int wins[3] = {0};
    for (int game = 0; game < GAMES; game++) {
        lay_everything(game);
        begin_primed();
        for (int i = 0; i < COMMANDS_MAX && field.battle.outcome == OUTCOME_NONE; i++) {
            Command command = next_command(ai, &field.battle);
            battle_apply(&field.scenario, &field.battle, &command, NULL, NULL);
        }
        wins[field.battle.outcome]++;
    }
    ck_assert_int_eq(wins[OUTCOME_NONE], 0);
    ck_assert_int_gt(wins[OUTCOME_PLAYER_WON], 0);
    ck_assert_int_gt(wins[OUTCOME_ENEMY_WON], 0);
    ai_destroy(ai);
}

static void follow(Battle *shown, bool seen[EVENT_KIND_COUNT]) {
    for (int i = 0; i < field.events.count; i++) {
        const Event *event = &field.events.items[i];
        if (!playback_accepts(&field.scenario, shown, event)) {
            ck_abort_msg("a real %s event is refused", event_kind_ids[event->kind]);
        }
        playback_apply(&field.scenario, shown, event);
        seen[event->kind] = true;
    }
    field.events.count = 0;
    Error error;
    ck_assert(battles_look_alike(shown, &field.battle));
    ck_assert_ok(battle_validate(&field.scenario, &field.battle, &error), error);
}

TEST(the_displayed_state_equals_the_real_one_after_the_events) {
    Ai *ai = ai_create(AI_RANDOM, 0, 2);
    bool seen[EVENT_KIND_COUNT] = {0};
    for (int game = 0; game < 3 * GAMES_CHECKED_CLOSELY; game++) {
        lay_everything(game);
        Battle shown;
        battle_lay_out(&shown, &field.scenario, &field.setup);
        prime(&shown);
        begin_primed();
        for (follow(&shown, seen); field.battle.outcome == OUTCOME_NONE; follow(&shown, seen)) {
            Command command = next_command(ai, &field.battle);
            battle_apply(&field.scenario, &field.battle, &command, NULL, &field.events);
        }
    }
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        ck_assert_msg(seen[kind], "no game had a %s event", event_kind_ids[kind]);
    }
    ai_destroy(ai);
}

static void check_exchange(const Exchange *exchange, const Battle *after, int game) {
    for (int i = 0; i < 2 && !exchange->estimated; i++) {
        const SideForecast *side = &exchange->sides[i];
        int hp = after->pieces[side->piece].squad.members[side->slot].hp;
        ck_assert_msg(in_range(hp, side->hp_least, side->hp_most),
                      "game %d: piece %d has %d HP, not %d to %d", game, side->piece, hp,
                      side->hp_least, side->hp_most);
    }
}

TEST(with_perks_every_attack_ends_within_its_forecast) {
    Ai *ai = ai_create(AI_RANDOM, 0, 6);
    static Forecast forecast;
    int checked = 0;
    for (int game = 0; game < GAMES_CHECKED_CLOSELY; game++) {
        lay_everything(3 * game); /* with no script */
        hand_out_perks(game);
        field.setup.policies[TEAM_PLAYER] = field.setup.policies[TEAM_ENEMY] = POLICY_BEST;
        begin_primed();
        while (field.battle.outcome == OUTCOME_NONE) {
            Command command = next_command(ai, &field.battle);
            forecast.count = 0;
            if (command.kind == COMMAND_MOVE || command.kind == COMMAND_TERCET) {
                forecast_command(&field.scenario, &field.battle, &command, &forecast);
            }
            battle_apply(&field.scenario, &field.battle, &command, NULL, NULL);
            /* Each of several targets is forecast by itself. */
            if (forecast.count == 1) {
                check_exchange(&forecast.exchanges[0], &field.battle, game);
                checked++;
            }
        }
    }
    ck_assert_int_gt(checked, GAMES_CHECKED_CLOSELY);
    ai_destroy(ai);
}

TEST(the_quick_key_changes_whenever_the_full_hash_does) {
    Ai *ai = ai_create(AI_RANDOM, 0, 4);
    for (int game = 0; game < GAMES_CHECKED_CLOSELY; game++) {
        lay_everything(game);
        begin_primed();
        while (field.battle.outcome == OUTCOME_NONE) {
            Battle before;
            battle_copy(&before, &field.battle);
            ck_assert_uint_eq(battle_key(&before), battle_key(&field.battle));
            Command command = next_command(ai, &field.battle);
            battle_apply(&field.scenario, &field.battle, &command, NULL, NULL);
            ck_assert((battle_key(&before) == battle_key(&field.battle)) ==
                      (battle_hash(&before) == battle_hash(&field.battle)));
        }
    }
    ai_destroy(ai);
}

static void reload(const Battle *battle, Battle *out) {
    static Battle copy;
    battle_copy(&copy, battle);
    Codec writer = {.rules = field.scenario.rules, .out = json_object()};
    codec_battle(&writer, &field.scenario, &copy);
    Error error;
    Codec reader = codec_reader(field.scenario.rules, json_root(writer.out, &error));
    memset(out, 0, offsetof(Battle, changes.places));
    codec_battle(&reader, &field.scenario, out);
    ck_assert_ok(codec_ok(&reader), error);
    json_decref(writer.out);
}

static Command reloaded_command(Command command) {
    Codec writer = {.out = json_object()};
    codec_command(&writer, &command);
    Error error;
    Codec reader = codec_reader(NULL, json_root(writer.out, &error));
    Command read = {0};
    codec_command(&reader, &read);
    json_decref(writer.out);
    return read;
}

TEST(a_stored_state_and_a_stored_command_play_on_as_the_real_ones) {
    Ai *ai = ai_create(AI_RANDOM, 0, 5);
    static Battle twin;
    unsigned kinds = 0;
    for (int game = 0; game < GAMES_CHECKED_CLOSELY / 2; game++) {
        lay_everything(game);
        begin_primed();
        for (int i = 0; field.battle.outcome == OUTCOME_NONE; i++) {
            Command stance = {COMMAND_STANCE, 0, .automatic = i % 2};
            Command command =
                i % 9 == 0 && !refusal(stance) ? stance : next_command(ai, &field.battle);
            Command stored = reloaded_command(command);
            reload(&field.battle, &twin);
            battle_apply(&field.scenario, &field.battle, &command, NULL, NULL);
            battle_apply(&field.scenario, &twin, &stored, NULL, NULL);
            ck_assert(battle_hash(&twin) == battle_hash(&field.battle));
            kinds |= 1U << command.kind;
        }
    }
    unsigned wanted = 1U << COMMAND_AIM | 1U << COMMAND_TERCET | 1U << COMMAND_STANCE |
                      1U << COMMAND_USE | 1U << COMMAND_TALK;
    ck_assert_uint_eq(kinds & wanted, wanted);
    ai_destroy(ai);
}

TEST(undo_then_redo_gives_the_same_state) {
    Ai *ai = ai_create(AI_RANDOM, 0, 3);
    static History history;
    for (int game = 0; game < GAMES_CHECKED_CLOSELY / 4; game++) {
        lay_everything(game);
        begin_primed();
        history_begin(&history, &field.scenario, &field.battle);
        while (history.now.outcome == OUTCOME_NONE) {
            uint64_t before = battle_hash(&history.now);
            Command command = next_command(ai, &history.now);
            history_apply(&history, &command, true, NULL);
            uint64_t after = battle_hash(&history.now);
            if (!history_undo_refusal(&history)) {
                history_undo(&history);
                ck_assert(battle_hash(&history.now) == before);
                history_redo(&history, NULL);
                ck_assert(battle_hash(&history.now) == after);
            }
        }
        history_free(&history);
    }
    ai_destroy(ai);
}

TEST(any_command_at_all_is_refused_or_safe) {
    Random random = {4};
    int legal = 0;
    for (int game = 0; game < GAMES_CHECKED_CLOSELY; game++) {
        lay_everything(game);
        begin_primed();
        for (int i = 0; i < COMMANDS_MAX; i++) {
            int values[8];
            for (int j = 0; j < COUNT_OF(values); j++) {
                values[j] = random_below(&random, 8) - 1;
            }
            Command command = {random_below(&random, COMMAND_KIND_COUNT + 1), values[0],
                               .move = {values[1], values[2], values[3]}};
            if (command.kind == COMMAND_WALK || command.kind == COMMAND_DEPLOY) {
                command.to = tile_at(values[5], values[6]);
            } else if (command.kind == COMMAND_REACT) {
                command.reaction = (Choice){values[7], values[4]};
            } else if (command.kind == COMMAND_STANCE) {
                command.automatic = values[1] > 2;
            } else if (command.kind == COMMAND_GUESS) {
                command.guess.word = (Word){"ruin"};
            }
            if (!refusal(command)) {
                battle_apply(&field.scenario, &field.battle, &command, NULL, NULL);
                legal++;
            }
        }
        Error error;
        ck_assert_ok(battle_validate(&field.scenario, &field.battle, &error), error);
    }
    ck_assert_int_gt(legal, GAMES_CHECKED_CLOSELY);
}
