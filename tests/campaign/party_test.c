#include "base/hash.h"
#include "campaign/sample_campaign.h"

static void assert_squad(const Party *party, int squad, int first, int second, int third) {
    const Lineup *lineup = &party->squads[squad];
    int wanted[SQUAD_SIZE] = {first, second, third};
    for (int slot = 0; slot < SQUAD_SIZE; slot++) {
        ck_assert_int_eq(slot < lineup->count ? lineup->heroes[slot] : NONE, wanted[slot]);
    }
}

static void assert_moves(const SampleCampaign *sample, const Hero *hero, const char *wanted) {
    Buffer text = {0};
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        buffer_format(&text, "%s,",
                      rules_id(&sample->rules, SECTION_MOVES, hero->loadout.moves[slot]));
    }
    ck_assert_str_eq(text.data, wanted);
    buffer_free(&text);
}

static bool hero_has_learned(const Rules *rules, const Hero *hero, Id move) {
    const Fighter *fighter = hero_fighter(rules, hero);
    for (int i = 0; i < fighter->move_count; i++) {
        if (fighter->moves[i].move == move) {
            return fighter->moves[i].level <= hero->loadout.level;
        }
    }
    return false;
}

TEST(a_hero_dropped_on_another_changes_places_with_it) {
    SampleCampaign *sample = sample_open();
    Party *party = &sample->progress.party;
    party_assign(party, FOX, (Post){0, 2});
    party_assign(party, CRAB, (Post){0, 1});
    party_assign(party, ELK, (Post){1, 0});
    assert_squad(party, 0, FOX, CRAB, NONE);
    party_assign(party, FOX, (Post){1, 0});
    assert_squad(party, 0, ELK, CRAB, NONE);
    assert_squad(party, 1, FOX, NONE, NONE);
    party_assign(party, GULL, (Post){0, 0});
    ck_assert_int_eq(party_post(party, ELK).squad, NONE);
    party_assign(party, GULL, BENCH);
    assert_squad(party, 0, CRAB, NONE, NONE);
    sample_close(sample);
}

TEST(no_run_of_moves_puts_a_hero_in_two_places) {
    SampleCampaign *sample = sample_open();
    Party *party = &sample->progress.party;
    Random random = {1};
    for (int i = 0; i < 2000; i++) {
        int hero = random_below(&random, party->hero_count);
        int squad = random_below(&random, party->squad_count + 1) - 1;
        party_assign(party, hero, (Post){squad, random_below(&random, SQUAD_SIZE)});
        int placed = 0;
        for (int other = 0; other < party->hero_count; other++) {
            placed += party_post(party, other).squad != NONE;
        }
        ck_assert_int_eq(party_post(party, hero).squad, squad);
        ck_assert_int_eq(placed, party->squads[0].count + party->squads[1].count);
    }
    sample_close(sample);
}

TEST(the_party_cannot_march_with_an_empty_squad) {
    SampleCampaign *sample = sample_open();
    Party *party = &sample->progress.party;
    party_assign(party, FOX, (Post){0, 0});
    ck_assert_ptr_nonnull(party_march_refusal(party));
    party_assign(party, ELK, (Post){1, 0});
    ck_assert_ptr_null(party_march_refusal(party));
    sample_close(sample);
}

TEST(a_new_move_takes_an_empty_slot_or_else_that_of_the_oldest) {
    SampleCampaign *sample = sample_open();
    Hero *heroes = sample->progress.party.heroes;
    hero_gain(&sample->rules, &heroes[CRAB], 99);
    ck_assert_int_eq(hero_move_slot(&heroes[CRAB], sample_id(sample, SECTION_MOVES, "mend")), NONE);
    hero_gain(&sample->rules, &heroes[CRAB], 1);
    ck_assert_int_eq(hero_move_slot(&heroes[CRAB], sample_id(sample, SECTION_MOVES, "mend")), 2);
    hero_gain(&sample->rules, &heroes[FOX], 250);
    assert_moves(sample, &heroes[FOX], "daze,mend,feint,flame,");
    ck_assert_int_eq(heroes[FOX].loadout.level, 12);
    ck_assert_int_eq(heroes[FOX].experience, 50);
    sample_close(sample);
}

TEST(moves_that_the_player_chose_are_not_displaced) {
    SampleCampaign *sample = sample_open();
    Hero *fox = &sample->progress.party.heroes[FOX];
    Id daze = sample_id(sample, SECTION_MOVES, "daze");
    hero_set_move(fox, 0, sample_id(sample, SECTION_MOVES, "flame"));
    ck_assert(!hero_has_learned(&sample->rules, fox, daze));
    hero_gain(&sample->rules, fox, 100);
    ck_assert(hero_has_learned(&sample->rules, fox, daze));
    assert_moves(sample, fox, "flame,brace,feint,jab,");
    sample_close(sample);
}

TEST(levels_stop_at_the_highest) {
    SampleCampaign *sample = sample_open();
    Hero *fox = &sample->progress.party.heroes[FOX];
    hero_gain(&sample->rules, fox, 1000000);
    ck_assert_int_eq(fox->loadout.level, LEVEL_MAX);
    ck_assert_int_eq(fox->experience, 0);
    sample_close(sample);
}

TEST(the_shop_sells_at_the_price_and_buys_at_half) {
    SampleCampaign *sample = sample_open();
    Party *party = &sample->progress.party;
    Id band = sample_id(sample, SECTION_ITEMS, "band");
    ck_assert(!progress_sells(&sample->progress, &sample->campaign, band));
    Progress later = progress_begin_at(&sample->campaign, &sample->rules, DIFFICULTY_NORMAL, 1);
    later.step = STEP_CAMP;
    ck_assert(progress_sells(&later, &sample->campaign, band));
    ck_assert(progress_sells(&later, &sample->campaign, sample_id(sample, SECTION_ITEMS, "coal")));
    party->gold = 300;
    ck_assert_ptr_nonnull(party_buy_refusal(party, &sample->rules, band));
    party->gold = 301;
    party_buy(party, &sample->rules, band);
    ck_assert_int_eq(party->gold, 0);
    party_sell(party, &sample->rules, band);
    ck_assert_int_eq(party->gold, 150);
    ck_assert_int_eq(party->bag_count, 0);
    sample_close(sample);
}

TEST(equipping_loses_no_item_even_with_a_full_bag) {
    SampleCampaign *sample = sample_open();
    Party *party = &sample->progress.party;
    Id coal = sample_id(sample, SECTION_ITEMS, "coal");
    Id band = sample_id(sample, SECTION_ITEMS, "band");
    for (int i = 0; i <= BAG_MAX; i++) {
        party_add_item(party, &sample->rules, coal);
    }
    ck_assert_int_eq(party->gold, 100 + 100);
    ck_assert_contains(party_buy_refusal(party, &sample->rules, coal), "full");
    party_equip(party, &sample->rules, CRAB, coal);
    ck_assert_int_eq(party_spare(party, band), 1);
    ck_assert_int_eq(party_spare(party, coal), BAG_MAX - 1);
    party_swap_items(party, CRAB, FOX);
    ck_assert_int_eq(party->heroes[FOX].loadout.item, coal);
    ck_assert_int_eq(party->heroes[CRAB].loadout.item, NONE);
    sample_close(sample);
}
