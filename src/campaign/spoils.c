#include "campaign/spoils.h"

#include <assert.h>

#include "board/star.h"
#include "campaign/roads.h"
#include "campaign/sickbay.h"

static const int reward_percent[] = {
    [DIFFICULTY_EASY] = 150, [DIFFICULTY_NORMAL] = 100, [DIFFICULTY_HARD] = 75};
KIND_CHECK(reward_percent, DIFFICULTY_COUNT);

/* The Spoils have each hero's Service. */
static void reward_service(Progress *progress, const Campaign *campaign, const Rules *rules,
                           Spoils *spoils) {
    Party *party = &progress->party;
    experience_share(party, spoils->services, roads_level_after(campaign, progress->chapter),
                     spoils->earnings);
    for (int i = 0; i < party->hero_count; i++) {
        hero_gain(rules, &party->heroes[i], spoils->earnings[i].total);
    }
    bonds_grow(campaign, &progress->rapports, party, spoils->services, spoils->bond_points);
}

static bool road_goes_on(const Progress *progress, const Campaign *campaign) {
    int here =
        campaign->chapters[progress->chapter].is_side ? progress->station : progress->chapter;
    return here != NONE && roads_count_battles(campaign, roads_reach(campaign, here)) > 0;
}

/* Those who missed this battle are back, and those who fell in it take their beds. */
static void tend_the_fallen(Progress *progress, const Campaign *campaign, const Service *services) {
    Party *party = &progress->party;
    bool lays_up = progress->lasting_wounds && road_goes_on(progress, campaign);
    sickbay_discharge_all(party);
    for (int i = 0; lays_up && i < party->hero_count; i++) {
        if (services[i].fell) {
            sickbay_admit(party, i);
        }
    }
}

static void add_prize(Loot *loot, const Rules *rules, Prize prize, int level) {
    loot->gold += prize.gold;
    if (prize.item != NONE && loot->item_count < LOOT_MAX) {
        loot->items[loot->item_count++] = prize.item;
    }
    if (prize.recruit != NONE && loot->recruit_count < LOOT_MAX) {
        loot->recruits[loot->recruit_count++] = loadout_default(rules, prize.recruit, level);
    }
}

static void earn_stars(Progress *progress, const Campaign *campaign, const History *battle,
                       Spoils *spoils) {
    uint8_t *kept = &progress->stars[progress->chapter];
    spoils->star_count = battle->scenario->star_count;
    spoils->new_stars = battle_stars(battle->scenario, &battle->now) & ~(unsigned)*kept;
    *kept |= (uint8_t)spoils->new_stars;
    for (int i = 0; i < STARS_MAX; i++) {
        if (spoils->new_stars >> i & 1) {
            add_prize(&spoils->loot, battle->scenario->rules,
                      campaign->chapters[progress->chapter].prizes[i],
                      roads_level_after(campaign, progress->chapter));
        }
    }
}

static void take_loot(Party *party, const Rules *rules, const Loot *loot) {
    party_add_gold(party, loot->gold);
    for (int i = 0; i < loot->item_count; i++) {
        party_add_item(party, rules, loot->items[i]);
    }
    for (int i = 0; i < loot->recruit_count; i++) {
        party_enlist(party, &loot->recruits[i]);
    }
}

Spoils progress_win(Progress *progress, const Campaign *campaign, const History *battle) {
    assert(progress->step == STEP_BATTLE && battle->now.outcome == OUTCOME_PLAYER_WON);
    Party *party = &progress->party;
    Spoils spoils = {.veteran_count = party->hero_count,
                     .loot = battle_loot(battle->scenario, &battle->now),
                     .rounds = battle->now.round};
    deeds_count(party, battle, spoils.services);
    for (int i = 0; i < party->hero_count; i++) {
        spoils.before[i] = party->heroes[i];
        party->heroes[i].untried = spoils.services[i].fielded ? 0 : party->heroes[i].untried;
    }
    if (progress_has_done(progress, progress->chapter)) {
        spoils.loot.gold = spoils.loot.item_count = 0;
    } else {
        spoils.reward =
            campaign->chapters[progress->chapter].gold * reward_percent[progress->difficulty] / 100;
        reward_service(progress, campaign, battle->scenario->rules, &spoils);
        tend_the_fallen(progress, campaign, spoils.services);
        flags_carry_out(&progress->flags, battle->scenario, &battle->now);
    }
    earn_stars(progress, campaign, battle, &spoils);
    party_add_gold(party, spoils.reward);
    take_loot(party, battle->scenario->rules, &spoils.loot);
    progress->step = STEP_EPILOGUE;
    return spoils;
}

void progress_skip_battle(Progress *progress, const Campaign *campaign, const Rules *rules) {
    assert(progress->step == STEP_CAMP);
    Party *party = &progress->party;
    Spoils spoils = {0};
    for (int i = 0; i < party->hero_count; i++) {
        spoils.services[i] =
            (Service){.fielded = party_marches(party, i), .squad = party_post(party, i).squad};
    }
    reward_service(progress, campaign, rules, &spoils);
    tend_the_fallen(progress, campaign, spoils.services);
    party_add_gold(party, campaign->chapters[progress->chapter].gold);
    progress->step = STEP_EPILOGUE;
}
