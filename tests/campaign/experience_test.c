#include "campaign/experience.h"

#include "campaign/sample_campaign.h"

enum { FIELDED = 4 };

/* All but the newt take the field. Returns what those earn together. */
static int share(const Party *party, Service *services, int level, Earnings *out) {
    int sum = 0;
    for (int i = 0; i < FIELDED; i++) {
        services[i].fielded = true;
    }
    experience_share(party, services, level, out);
    for (int i = 0; i < FIELDED; i++) {
        sum += out[i].total;
    }
    return sum;
}

TEST(deeds_decide_the_shares_and_never_the_sum) {
    SampleCampaign *sample = sample_open();
    const Party *party = &sample->progress.party;
    Service services[ROSTER_MAX] = {0};
    Earnings earned[ROSTER_MAX];
    int idle = share(party, services, 11, earned);
    ck_assert(idle == FIELDED * 150 && earned[FOX].total == earned[ELK].total);
    services[FOX].deeds[DEED_BLOW] = 4;
    services[CRAB].deeds[DEED_BLOW] = 2;
    services[ELK].deeds[DEED_BLOW] = 2;
    ck_assert_int_eq(share(party, services, 11, earned), idle);
    ck_assert_int_eq(earned[FOX].for_deeds[DEED_BLOW], 2 * earned[ELK].for_deeds[DEED_BLOW]);
    ck_assert_int_eq(earned[GULL].total, earned[GULL].for_marching);
    sample_close(sample);
}

TEST(a_deed_done_over_and_over_soon_stops_paying) {
    Service brisk = {.deeds[DEED_HEALING] = 4};
    Service stalling = {.deeds[DEED_HEALING] = 400};
    ck_assert_int_gt(service_merit(&brisk), 0);
    ck_assert_int_eq(service_merit(&stalling), service_merit(&brisk));
}

TEST(a_favourite_gets_a_level_ahead_and_nobody_more_than_one_behind) {
    SampleCampaign *sample = sample_open();
    Party *party = &sample->progress.party;
    Service services[ROSTER_MAX] = {[FOX].deeds[DEED_FELLED] = 5, [CRAB].deeds[DEED_FELLED] = 2};
    Earnings earned[ROSTER_MAX];
    for (int level = 11; level <= 20; level++) {
        share(party, services, level, earned);
        for (int i = 0; i < party->hero_count; i++) {
            hero_gain(&sample->rules, &party->heroes[i], earned[i].total);
            ck_assert_int_le(abs(party->heroes[i].loadout.level - level), 1);
        }
    }
    ck_assert(party->heroes[FOX].loadout.level == 21 && party->heroes[NEWT].loadout.level == 19);
    ck_assert(earned[FOX].levelling < 0 && earned[NEWT].levelling > 0);
    sample_close(sample);
}

TEST(drill_sells_the_rest_of_a_level_up_to_the_chapters) {
    SampleCampaign *sample = sample_open();
    Party *party = &sample->progress.party;
    party->heroes[FOX].experience = 50;
    ck_assert_ptr_null(drill_refusal(party, FOX, 11));
    drill(party, &sample->rules, FOX);
    ck_assert_int_eq(hero_total_experience(&party->heroes[FOX]), 11 * EXPERIENCE_PER_LEVEL);
    ck_assert_int_eq(party->gold, 100 - DRILL_PRICE / 2);
    ck_assert_contains(drill_refusal(party, FOX, 11), "no further");
    party->gold = DRILL_PRICE - 1;
    ck_assert_contains(drill_refusal(party, ELK, 11), "gold");
    sample_close(sample);
}
