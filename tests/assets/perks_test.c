/* The game's own talents and relics. */
#include "assets/bundled.h"

#include "ai/ai.h"
#include "base/hash.h"
#include "board/playback.h"
#include "support/look_alike.h"
#include "support/test.h"

TEST(every_hero_has_three_pairs_of_talents_and_there_are_relics_of_each_rarity) {
    Rules rules = bundled_rules(NULL);
    for (int i = 0; i < rules.counts[SECTION_FIGHTERS]; i++) {
        const Fighter *fighter = &rules.fighters[i];
        ck_assert_msg(fighter->minion || fighter->talent_choice_count == 3, "%s",
                      fighter->label.id);
        for (int j = 0; j < fighter->talent_choice_count; j++) {
            ck_assert_int_eq(fighter->talent_choices[j].level, 12 + 3 * j);
            ck_assert_int_ne(fighter->talent_choices[j].options[1], NONE);
        }
    }
    int counts[RARITY_COUNT] = {0};
    for (int i = 0; i < rules.counts[SECTION_RELICS]; i++) {
        counts[rules.relics[i].rarity]++;
    }
    ck_assert(counts[RARITY_COMMON] >= 20 && counts[RARITY_UNCOMMON] >= 12 &&
              counts[RARITY_RARE] >= 8);
    rules_free(&rules);
}

TEST(talents_and_relics_use_every_bend_and_moment) {
    Rules rules = bundled_rules(NULL);
    uint32_t bends = 0;
    uint32_t moments = 0;
    for (Section section = SECTION_TALENTS; section <= SECTION_RELICS; section++) {
        for (int i = 0; i < rules.counts[section]; i++) {
            const Trait *trait = rules_trait(&rules, section, (Id)i);
            ck_assert_msg(trait->hooks || trait->moments || trait->bend_kinds, "%s does nothing",
                          trait->label.id);
            bends |= trait->bend_kinds;
            moments |= trait->moments;
        }
    }
    ck_assert_uint_eq(bends, (UINT64_C(1) << BEND_COUNT) - 1);
    ck_assert_uint_eq(moments, (1U << MOMENT_COUNT) - 1);
    rules_free(&rules);
}

static void hand_out_perks(Scenario *scenario, Random *random) {
    const int *counts = scenario->rules->counts;
    for (int i = 0; i < scenario->placement_count * SQUAD_SIZE; i++) {
        Talents *talents = &scenario->placements[i / SQUAD_SIZE].members[i % SQUAD_SIZE].talents;
        *talents = (Talents){0};
        for (int left = 3; left > 0; left--) {
            talents_add(talents, (Id)random_below(random, counts[SECTION_TALENTS]));
        }
    }
    for (Team team = 0; team < TEAMS_MIN; team++) {
        scenario->relics[team] = (Relics){0};
        for (int left = random_below(random, RELICS_MAX); left > 0; left--) {
            relics_add(&scenario->relics[team], (Id)random_below(random, counts[SECTION_RELICS]));
        }
    }
}

static void follow(const Scenario *scenario, const Battle *real, EventLog *events, Battle *shown) {
    for (int i = 0; i < events->count; i++) {
        ck_assert(playback_accepts(scenario, shown, &events->items[i]));
        playback_apply(scenario, shown, &events->items[i]);
    }
    events->count = 0;
    Error error;
    ck_assert(battles_look_alike(shown, real));
    ck_assert_ok(battle_validate(scenario, real, &error), error);
}

static void play_out(const Scenario *scenario, AiKind kind, uint64_t seed) {
    enum { COMMANDS_MAX = 3000, BUDGET = 30 };
    static Battle real;
    static Battle shown;
    BattleSetup setup = {seed, DIFFICULTY_NORMAL, .policies = {ai_policy(kind), ai_policy(kind)}};
    EventLog events = {0};
    Ai *ai = ai_create(kind, BUDGET, seed);
    battle_lay_out(&shown, scenario, &setup);
    battle_start(&real, scenario, &setup, &events);
    for (int i = 0; i < COMMANDS_MAX && real.outcome == OUTCOME_NONE; i++) {
        Command command;
        while (!ai_think(ai, scenario, &real, &command)) {
        }
        ck_assert_ptr_null(battle_refusal(scenario, &real, &command));
        battle_apply(scenario, &real, &command, NULL, &events);
        follow(scenario, &real, &events, &shown);
    }
    ck_assert_int_ne(real.outcome, OUTCOME_NONE);
    ai_destroy(ai);
    free(events.items);
}

TEST(every_ai_plays_out_battles_with_random_perks_and_their_events_show_them) {
    enum { GAMES_PER_MAP = 2 * AI_KIND_COUNT };
    static const char *const maps[] = {"assets/maps/skirmish/mirror.tmx",
                                       "assets/maps/skirmish/broken-floes.tmx",
                                       "assets/maps/skirmish/decasys.tmx"};
    Rules rules = bundled_rules(NULL);
    Random random = {1};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        PlayableMap map = bundled_map(&rules, test_source_path(maps[i]).text);
        for (int game = 0; game < GAMES_PER_MAP; game++) {
            hand_out_perks(&map.scenario, &random);
            play_out(&map.scenario, game % AI_KIND_COUNT, game);
        }
        playable_free(&map);
    }
    rules_free(&rules);
}
