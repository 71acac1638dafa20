#include "campaign/spoils.h"

#include <assert.h>

#include "board/star.h"
#include "campaign/roads.h"

enum { BENCH_PERCENT = 75 };

static const int reward_percent[] = {
    [DIFFICULTY_EASY] = 150, [DIFFICULTY_NORMAL] = 100, [DIFFICULTY_HARD] = 75};
KIND_CHECK(reward_percent, DIFFICULTY_COUNT);

/* Whether the event is a foe being knocked out by one of the player's pieces. */
static bool is_knock_out_by_player(const Battle *battle, const Event *event) {
    return event->kind == EVENT_FELL && event->other != NONE &&
           battle->pieces[event->other].team == TEAM_PLAYER &&
           piece_opposes(battle, &battle->pieces[event->piece], TEAM_PLAYER);
}

static bool piece_has_fighter(const Piece *piece, Id fighter) {
    for (int slot = 0; slot < piece->squad.count; slot++) {
        if (!piece_is_boss(piece) && piece->squad.members[slot].fighter == fighter) {
            return true;
        }
    }
    return false;
}

/* Extra experience for knock-outs. The whole squad gets it, whoever struck the last blow. */
static int merit_of(const Battle *battle, const EventLog *events, Id fighter) {
    int merit = 0;
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        if (is_knock_out_by_player(battle, event) &&
            piece_has_fighter(&battle->pieces[event->other], fighter)) {
            merit += MERIT_PER_FOE;
        }
    }
    return min_int(merit, MERIT_MAX);
}

/* Mostly the gap to the next chapter's level, so heroes who are behind catch up with the rest. */
static int experience_earned(const HeroGain *gain, int merit, int next_level) {
    int total = hero_total_experience(&gain->before);
    int behind = max_int(0, next_level * EXPERIENCE_PER_LEVEL - total);
    int earned = gain->fielded ? behind + merit : behind * BENCH_PERCENT / 100;
    int ceiling = min_int(next_level + LEVELS_AHEAD_MAX, LEVEL_MAX) * EXPERIENCE_PER_LEVEL;
    return min_int(max_int(earned, EXPERIENCE_LEAST), max_int(0, ceiling - total));
}

static void share_experience(Party *party, const History *battle, int next_level, Spoils *spoils) {
    EventLog events = {0};
    history_events(battle, &events);
    for (int i = 0; i < party->hero_count; i++) {
        Hero *hero = &party->heroes[i];
        HeroGain *gain = &spoils->gains[i];
        *gain = (HeroGain){.before = *hero, .fielded = party_post(party, i).squad != NONE};
        int merit = merit_of(&battle->now, &events, hero->loadout.fighter);
        gain->experience = experience_earned(gain, merit, next_level);
        hero_gain(battle->scenario->rules, hero, gain->experience);
    }
    event_log_free(&events);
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
    if (progress_has_done(progress, progress->chapter)) {
        spoils.loot.gold = spoils.loot.item_count = 0;
        for (int i = 0; i < party->hero_count; i++) {
            spoils.gains[i].before = party->heroes[i];
        }
    } else {
        spoils.reward =
            campaign->chapters[progress->chapter].gold * reward_percent[progress->difficulty] / 100;
        share_experience(party, battle, roads_level_after(campaign, progress->chapter), &spoils);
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
    int level = roads_level_after(campaign, progress->chapter);
    for (int i = 0; i < party->hero_count; i++) {
        HeroGain gain = {party->heroes[i], .fielded = true};
        hero_gain(rules, &party->heroes[i], experience_earned(&gain, 0, level));
    }
    party_add_gold(party, campaign->chapters[progress->chapter].gold);
    progress->step = STEP_EPILOGUE;
}
