#include "walker.h"

#include "base/bits.h"
#include "board/star.h"
#include "combat/trait.h"
#include "expedition/autopilot.h"
#include "expedition/logbook.h"

static void check_row(const StopRow *row, const StopRow *next) {
    unsigned reached = 0;
    for (const Stop *stop = row->stops; stop < row->stops + row->count; stop++) {
        ck_assert_msg(stop->next && reached >> lowest_bit(stop->next) <= 1, "roads cross");
        reached |= stop->next;
        ck_assert(stop_is_fought(stop->kind) == (stop->group != NONE));
    }
    ck_assert_uint_eq(reached, (1U << next->count) - 1);
}

TEST(every_stop_is_on_a_road_to_the_boss_and_no_roads_cross) {
    int forks = 0;
    unsigned kinds = 0;
    for (int seed = 0; seed < 100; seed++) {
        Seed text = seed_of(seed);
        LandMap map = expedition_begin(game_data(), &text, 0).map;
        for (const StopRow *row = map.rows; row < map.rows + map.row_count - 1; row++) {
            check_row(row, row + 1);
            for (int i = 0; i < row->count; i++) {
                forks += count_bits(row->stops[i].next) > 1;
                kinds |= 1U << row->stops[i].kind;
            }
        }
        ck_assert_int_eq(map.rows[map.row_count - 1].stops[0].kind, STOP_BOSS);
    }
    ck_assert_int_gt(forks, 5 * 100);
    ck_assert_uint_eq(kinds | 1U << STOP_BOSS, (1U << STOP_KIND_COUNT) - 1);
}

static void check_offers(const Expedition *run) {
    FeatSet lacking = seed_lacking(&run->seed);
    for (int i = 0; i < run->offer_count; i++) {
        const Offer *offer = &run->offers[i];
        int feat = feat_unlocking(run->data, offer->kind, offer->id);
        ck_assert(feat == NONE || !(lacking & feat_bit(feat)));
        for (int other = 0; other < i; other++) {
            ck_assert(run->offers[other].kind != offer->kind || run->offers[other].id != offer->id);
        }
        bool suits = offer->kind != OFFER_RELIC;
        for (int hero = 0; !suits && hero < run->party.hero_count; hero++) {
            const Trait *relic = &game_rules()->relics[offer->id];
            suits = relic->rarity != RARITY_NEVER &&
                    loadout_suits(game_rules(), &run->party.heroes[hero].loadout, relic);
        }
        ck_assert(suits);
    }
}

TEST(any_legal_decisions_keep_a_run_sound_and_lead_to_its_end) {
    const ExpeditionData *data = game_data();
    unsigned phases = 0;
    for (int seed = 0; seed < 30; seed++) {
        Random random = {(uint64_t)seed};
        Seed text = seed_random((uint64_t)seed, seed % 2 ? feat_bit(data->feat_count) - 1 : 0);
        Expedition run = expedition_begin(data, &text, seed % (data->rank_count + 1));
        while (!expedition_is_over(&run)) {
            ExpeditionPhase before = run.phase;
            decide(&run, any_decision(&run, &random));
            phases |= 1U << before;
            ck_assert_pstr_eq(expedition_fault(&run), NULL);
            if (run.phase != before) {
                check_offers(&run);
            }
        }
        ck_assert_int_eq(run.phase, PHASE_WON);
        ck_assert_int_eq(run.tallies[TALLY_BOSSES], data->land_count);
    }
    ck_assert_uint_eq(phases, (1U << PHASE_WON) - 1);
}

TEST(a_refusal_says_why) {
    Expedition run = run_at(PHASE_SHOP, 1);
    run.party.gold = 0;
    const struct {
        Decision decision;
        const char *refusal;
    } cases[] = {
        {{.kind = DECIDE_TAKE}, "not have enough gold"},
        {{DECIDE_TAKE, .index = OFFERS_MAX}, "no such choice"},
        {{.kind = DECIDE_TRAVEL}, "cannot be done now"},
        {{DECIDE_SELL, .item = NONE}, "not in the bag"},
        {{DECIDE_ASSIGN, .post = {CAMP_SQUADS_MAX - 1, 0}}, "no such choice"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_contains(expedition_refusal(&run, &cases[i].decision), cases[i].refusal);
    }
    decide(&run, (Decision){.kind = DECIDE_GIVE_UP});
    ck_assert_contains(expedition_refusal(&run, &cases[0].decision), "is over");
}

TEST(wounds_carry_and_the_fallen_stay_down_until_a_camp) {
    Expedition run = run_at(PHASE_BATTLE, 1);
    Decision end = clean_victory(&run);
    end.result.health[0] = 0;
    end.result.health[1] = 10;
    end.result.undos_left = 1;
    decide(&run, end);
    ck_assert_int_eq(run.health[0], 0);
    ck_assert_int_eq(run.health[1], 10 + expedition_term(&run, TERM_BATTLE_HEAL));
    ck_assert_int_eq(run.undos, 1);
    decide(&run, (Decision){.kind = DECIDE_LEAVE});

    int next = lowest_bit(expedition_ways(&run));
    run.map.rows[1].stops[next].kind = STOP_CAMP;
    decide(&run, (Decision){DECIDE_TRAVEL, .index = next});
    int revived = expedition_term(&run, TERM_CAMP_REVIVE);
    ck_assert_int_eq(run.health[0], revived);
    Expedition drilled = run;
    decide(&drilled, (Decision){DECIDE_CAMP, .index = CAMP_DRILL});
    decide(&run, (Decision){DECIDE_CAMP, .index = CAMP_REST});
    ck_assert_int_gt(run.health[0], drilled.health[0]);
    ck_assert_int_eq(drilled.party.heroes[0].loadout.level, run.party.heroes[0].loadout.level + 1);
}

TEST(a_lost_battle_ends_the_run_and_undos_cannot_grow_in_one) {
    Expedition run = run_at(PHASE_BATTLE, 1);
    Decision end = clean_victory(&run);
    end.result.undos_left++;
    ck_assert_ptr_nonnull(expedition_refusal(&run, &end));
    end.result.undos_left--;
    end.result.is_won = false;
    decide(&run, end);
    ck_assert_int_eq(run.phase, PHASE_LOST);
}

TEST(stars_add_gold_and_all_three_a_second_pick) {
    Expedition plain = run_at(PHASE_BATTLE, 1);
    Expedition starred = plain;
    Decision end = clean_victory(&plain);
    decide(&plain, end);
    end.result.stars = STARS_ALL;
    decide(&starred, end);
    ck_assert_int_eq(starred.party.gold - plain.party.gold,
                     3 * expedition_term(&plain, TERM_STAR_GOLD));
    ck_assert_int_eq(plain.offer_count, 3);
    ck_assert_int_eq(plain.offers[0].kind, expedition_stop(&plain)->prize);
    ck_assert_int_eq(plain.picks, 1);
    ck_assert_int_eq(starred.picks, 2);
}

TEST(a_rare_offer_grows_likelier_until_it_comes) {
    for (int seed = 0; seed < 20; seed++) {
        Expedition run = run_at(PHASE_BATTLE, seed);
        run.luck = seed % 2 * 100;
        decide(&run, clean_victory(&run));
        int rare = run.offers[0].is_rare + run.offers[1].is_rare + run.offers[2].is_rare;
        ck_assert_int_eq(rare, seed % 2);
        ck_assert_int_eq(run.luck, rare ? 0 : expedition_term(&run, TERM_LUCK_STEP));
    }
}

TEST(an_opened_lock_and_a_good_volley_bring_a_prize_and_failure_none) {
    Expedition opened = run_at(PHASE_LOCK, 1);
    Expedition shut = opened;
    decide(&opened, (Decision){DECIDE_GUESS, .word = opened.lock.secret});
    ck_assert_int_eq(opened.phase, PHASE_PRIZE);
    Decision wrong = {DECIDE_GUESS, .word = shut.lock.secret};
    wrong.word.letters[0] = shut.lock.secret.letters[1];
    wrong.word.letters[1] = shut.lock.secret.letters[0];
    for (int i = expedition_term(&shut, TERM_GUESSES); i > 0; i--) {
        decide(&shut, wrong);
    }
    ck_assert_int_eq(shut.phase, PHASE_MAP);

    Expedition range = run_at(PHASE_RANGE, 1);
    Expedition one_bolt = range;
    Decision volley = autopilot_decide(&range);
    decide(&range, volley);
    ck_assert_int_ge(range.tallies[TALLY_BOLTS], 2);
    ck_assert_int_eq(range.phase, PHASE_PRIZE);
    volley.volley.count = 1;
    decide(&one_bolt, volley);
    ck_assert_int_eq(one_bolt.phase, PHASE_MAP);
}

TEST(every_option_of_every_event_can_be_taken_or_says_what_it_needs) {
    const ExpeditionData *data = game_data();
    ck_assert_int_ge(data->encounter_count, 15);
    for (int i = 0; i < data->encounter_count * ENCOUNTER_OPTIONS_MAX; i++) {
        Expedition run = run_at(PHASE_ENCOUNTER, i % 5);
        run.encounter = i / ENCOUNTER_OPTIONS_MAX;
        run.party.gold = 1000;
        Decision option = {DECIDE_OPTION, .index = i % ENCOUNTER_OPTIONS_MAX};
        if (!expedition_refusal(&run, &option)) {
            decide(&run, option);
            decide(&run, (Decision){.kind = DECIDE_LEAVE});
            ck_assert(run.phase == PHASE_MAP || run.phase == PHASE_PRIZE ||
                      run.phase == PHASE_MUSTER);
            ck_assert_pstr_eq(expedition_fault(&run), NULL);
        }
    }
}

TEST(each_of_ten_ranks_adds_one_rule) {
    const ExpeditionData *data = game_data();
    ck_assert_int_eq(data->rank_count, 10);
    Seed seed = seed_of(1);
    for (int rank = 1; rank <= data->rank_count; rank++) {
        Expedition below = drafted(&seed, rank - 1);
        Expedition run = drafted(&seed, rank);
        int rules =
            run.relic_count - below.relic_count + (data->ranks[rank - 1].enemy_relic != NONE);
        for (Term term = 0; term < TERM_COUNT; term++) {
            rules += expedition_term(&run, term) != expedition_term(&below, term);
        }
        ck_assert_int_eq(rules, 1);
    }
}

TEST(a_seeds_text_alone_says_what_is_locked) {
    Seed made = seed_random(7, 0x2a);
    Seed typed;
    char lower[SEED_TEXT_SIZE + 2] = " ";
    for (int i = 0; made.text[i]; i++) {
        lower[i + 1] =
            (char)(in_range(made.text[i], 'A', 'Z') ? made.text[i] - 'A' + 'a' : made.text[i]);
    }
    ck_assert_pstr_eq(seed_read(lower, &typed), NULL);
    ck_assert_uint_eq(seed_number(&typed), seed_number(&made));
    ck_assert_uint_eq(seed_lacking(&typed), 0x2a);

    Seed daily = seed_daily(2027, 1, 2);
    ck_assert_str_eq(daily.text, "2027-01-02");
    ck_assert_uint_eq(seed_lacking(&daily), 0);
    ck_assert_pstr_eq(seed_read("v1.2 주전자", &typed), NULL);
    ck_assert_uint_eq(seed_lacking(&typed), 0);
    ck_assert_ptr_nonnull(seed_read("  ", &typed));
    char long_text[SEED_TEXT_SIZE + 1] = "";
    memset(long_text, 'a', SEED_TEXT_SIZE);
    ck_assert_contains(seed_read(long_text, &typed), "too long");
}

TEST(a_win_earns_its_feats_and_opens_the_next_rank_once) {
    const ExpeditionData *data = game_data();
    Expedition run = run_at(PHASE_WON, 1);
    Logbook logbook = {0};
    FeatSet fresh = logbook_earn(&logbook, data, expedition_feats(&run));
    ck_assert(fresh &
              feat_bit(feat_unlocking(data, OFFER_RECRUIT, id_of(SECTION_FIGHTERS, "motley"))));
    ck_assert(logbook_lacking(&logbook, data) &
              feat_bit(feat_unlocking(data, OFFER_RECRUIT, id_of(SECTION_FIGHTERS, "writ"))));
    ck_assert_uint_eq(logbook_earn(&logbook, data, fresh), 0);
    for (int number = 1; number <= PAST_RUNS_KEPT + 5; number++) {
        logbook_add(&logbook, &run, number, 60);
        logbook_add(&logbook, &run, number, 60);
    }
    ck_assert_int_eq(logbook.open_rank, 1);
    ck_assert_int_eq(logbook.win_count, PAST_RUNS_KEPT + 5);
    ck_assert_int_eq(logbook.runs.count, PAST_RUNS_KEPT);
    ck_assert_int_eq(logbook.runs.items[0].number, 6);
    logbook_free(&logbook);
}

TEST(an_event_neither_comes_twice_nor_shows_one_of_the_party) {
    const ExpeditionData *data = game_data();
    Id tally = id_of(SECTION_FIGHTERS, "tally");
    Expedition before = run_at(PHASE_MAP, 1);
    before.party.heroes[0].loadout = loadout_default(game_rules(), tally, before.level);
    before.map.rows[0].stops[0].kind = STOP_ENCOUNTER;
    for (int i = 0; i < 10; i++) {
        Expedition run = before;
        decide(&run, (Decision){.kind = DECIDE_TRAVEL});
        ck_assert_str_ne(data->encounters[run.encounter].figure, "tally");
        for (int met = 0; met < before.met_count; met++) {
            ck_assert_int_ne(before.met[met], run.encounter);
        }
        before.met[before.met_count++] = run.encounter;
    }
}

TEST(the_bench_stands_in_for_the_fallen_before_a_battle) {
    Expedition run = run_at(PHASE_MAP, 1);
    decide(&run, (Decision){DECIDE_ASSIGN, 0, .post = BENCH});
    run.health[4] = run.health[5] = 0;
    Post place = party_post(&run.party, 4);
    decide(&run, (Decision){.kind = DECIDE_TRAVEL});
    ck_assert_int_eq(run.party.squads[place.squad].heroes[place.slot], 0);
    ck_assert_int_eq(party_post(&run.party, 4).squad, NONE);
    ck_assert_int_eq(party_post(&run.party, 5).squad, place.squad);
}

static int count_shared(const Id *one, const Id *other) {
    int shared = 0;
    for (int i = 0; i < SQUAD_SIZE * SQUAD_SIZE; i++) {
        shared += one[i / SQUAD_SIZE] == other[i % SQUAD_SIZE];
    }
    return shared;
}

TEST(the_second_draft_offers_no_trio_that_the_first_did) {
    for (int seed = 0; seed < 200; seed++) {
        Expedition first = run_at(PHASE_DRAFT, seed);
        Expedition second = first;
        decide(&second, (Decision){DECIDE_DRAFT, .index = 0});
        for (int i = 0; i < DRAFT_TRIOS * DRAFT_TRIOS; i++) {
            ck_assert_int_lt(
                count_shared(first.trios[i / DRAFT_TRIOS], second.trios[i % DRAFT_TRIOS]),
                SQUAD_SIZE);
        }
    }
}
