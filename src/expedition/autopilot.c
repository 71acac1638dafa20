/* Every worth here is in gold. */
#include "expedition/autopilot.h"

#include <limits.h>

#include "expedition/inner.h"

enum {
    WORTH_OF_LEVEL = 110,
    WORTH_OF_FULL_HEALTH = 55, /* of one hero */
    WORTH_OF_GETTING_UP = 45,  /* besides the health */
    WHIM = 40,                 /* so that it does not always build the same party */
};

static int worth_of_healing(const Expedition *run, int percent) {
    int healed = 0;
    for (int hero = 0; hero < run->party.hero_count; hero++) {
        healed += run->health[hero] > 0 ? min_int(percent, HEALTH_FULL - run->health[hero]) : 0;
    }
    return healed * WORTH_OF_FULL_HEALTH / HEALTH_FULL;
}

static int worth_of_reviving(const Expedition *run, int percent) {
    return (run->party.hero_count - expedition_count_standing(run)) *
           (WORTH_OF_GETTING_UP + percent * WORTH_OF_FULL_HEALTH / HEALTH_FULL);
}

/* It counts on the next land's squads too. */
static int worth_of_kind(const Expedition *run, OfferKind kind) {
    enum { NEEDED = 190, RESERVE = 80, SPARE = 30 };
    static const int usual[OFFER_KIND_COUNT] = {
        [OFFER_MOVE] = 70, [OFFER_TALENT] = 95, [OFFER_ITEM] = 85, [OFFER_RELIC] = 165};
    int next_land = min_int(run->land + 1, run->data->land_count - 1);
    int gaps = SQUAD_SIZE * run->data->lands[next_land].squad_count - run->party.hero_count;
    return kind != OFFER_RECRUIT ? usual[kind] : gaps > 0 ? NEEDED : gaps == 0 ? RESERVE : SPARE;
}

static int worth_of_offer(const Expedition *run, const Offer *offer, int slot) {
    enum { PER_POWER = 2 };
    if (offer->kind == OFFER_MOVE) {
        const Rules *rules = run->data->rules;
        const Loadout *hero = expedition_loadout(run, offer->hero);
        return PER_POWER * (loadout_move_worth(rules, hero, slot, offer->id) -
                            loadout_move_worth(rules, hero, slot, hero->moves[slot]));
    }
    return worth_of_kind(run, offer->kind) * (offer->is_rare ? 4 : 3) / 3;
}

/* What a battle's wounds are feared to cost, the more the weaker the party is. */
static int risk_of(const Expedition *run, StopKind tier) {
    enum { OF_BATTLE = 110, OF_ELITE = 230 };
    int health = 0;
    for (int hero = 0; hero < run->party.hero_count; hero++) {
        health += run->health[hero];
    }
    int full = HEALTH_FULL * min_int(run->party.hero_count, SQUAD_SIZE * run->party.squad_count);
    return (tier == STOP_ELITE ? OF_ELITE : OF_BATTLE) * full / clamp_int(health, 1, full);
}

static int worth_of_fight(const Expedition *run, StopKind tier, OfferKind prize) {
    return WORTH_OF_LEVEL + worth_of_kind(run, prize) - risk_of(run, tier);
}

static int worth_of_stop(const Expedition *run, const Stop *stop) {
    enum { OF_ENCOUNTER = 90 };
    switch (stop->kind) {
    case STOP_BATTLE:
    case STOP_ELITE:
        return worth_of_fight(run, stop->kind, stop->prize);
    case STOP_CAMP:
        return worth_of_reviving(run, expedition_term(run, TERM_CAMP_REVIVE)) +
               max_int(2 * WORTH_OF_LEVEL,
                       worth_of_healing(run, expedition_term(run, TERM_CAMP_HEAL)));
    case STOP_SHOP:
        return min_int(run->party.gold * 2 / 3, 2 * WORTH_OF_LEVEL);
    case STOP_ENCOUNTER:
        return OF_ENCOUNTER;
    case STOP_LOCK:
    case STOP_RANGE:
        return worth_of_kind(run, stop->prize) * 3 / 4;
    case STOP_BOSS:
        break;
    }
    return 0;
}

/* The stop's worth, and most of that of the best road on from it. */
static int worth_of_road(const Expedition *run, int row, int column) {
    const Stop *stop = &run->map.rows[row].stops[column];
    int onward = stop->next ? INT_MIN : 0;
    for (int next = 0; next < ROW_STOPS_MAX; next++) {
        if (stop->next >> next & 1) {
            onward = max_int(onward, worth_of_road(run, row + 1, next));
        }
    }
    return worth_of_stop(run, stop) + onward * 3 / 4;
}

static int worth_of_boon(const Expedition *run, const Boon *boon) {
    enum { OF_CURSE = -150 };
    int share = boon->for_hero ? run->party.hero_count : 1;
    switch (boon->kind) {
    case BOON_GOLD:
    case BOON_LUCK:
        return boon->amount;
    case BOON_UNDOS:
        break;
    case BOON_HEAL:
        return worth_of_healing(run, boon->amount) / share;
    case BOON_HURT:
        return -boon->amount * WORTH_OF_FULL_HEALTH * run->party.hero_count / HEALTH_FULL / share;
    case BOON_REVIVE:
        return worth_of_reviving(run, boon->amount);
    case BOON_LEVELS:
        return boon->amount * WORTH_OF_LEVEL / share;
    case BOON_RELIC:
        return boon->id != NONE && run->data->rules->relics[boon->id].rarity == RARITY_NEVER
                   ? OF_CURSE
                   : worth_of_kind(run, OFFER_RELIC);
    case BOON_RECRUIT:
    case BOON_ITEM:
    case BOON_TALENT:
        return worth_of_kind(run, boon_offer_kind(boon->kind));
    case BOON_LOSE_ITEM:
    case BOON_LOSE_RELIC:
        return -worth_of_kind(run, boon_offer_kind(boon->kind));
    case BOON_OFFER:
        return worth_of_kind(run, boon->offer);
    case BOON_FIGHT:
        return worth_of_fight(run, boon->is_rare || boon->id != NONE ? STOP_ELITE : STOP_BATTLE,
                              OFFER_ITEM);
    }
    return 0;
}

/* The mean of its outcomes, as a player who knows the event would reckon it. */
static int worth_of_option(const Expedition *run, const EncounterOption *option) {
    int sum = 0;
    int weights = 0;
    for (const Fate *fate = option->fates; fate < option->fates + option->fate_count; fate++) {
        weights += fate->weight;
        for (int i = 0; i < fate->boon_count; i++) {
            sum += fate->weight * worth_of_boon(run, &fate->boons[i]);
        }
    }
    return sum / max_int(weights, 1) - option->needs.gold;
}

static int worth_of_deed(const Expedition *run, CampDeed deed) {
    switch (deed) {
    case CAMP_REST:
        return worth_of_healing(run, expedition_term(run, TERM_CAMP_HEAL)) * 3 / 2;
    case CAMP_DRILL:
    case CAMP_STUDY:
        return WORTH_OF_LEVEL;
    }
    return 0;
}

/* Gold that is kept may never be spent, so a price counts for half. */
static int worth_of(const Expedition *run, const Decision *decision) {
    int index = decision->index;
    switch (decision->kind) {
    case DECIDE_TRAVEL:
        return worth_of_road(run, run->row + 1, index);
    case DECIDE_TAKE:
        return worth_of_offer(run, &run->offers[index], decision->slot) -
               run->offers[index].price / 2;
    case DECIDE_MEND:
        return worth_of_healing(run, expedition_term(run, TERM_SHOP_HEAL)) * 3 / 2 -
               expedition_mend_price(run) / 2;
    case DECIDE_CAMP:
        return worth_of_deed(run, index);
    case DECIDE_OPTION:
        return worth_of_option(run, &run->data->encounters[run->encounter].options[index]);
    case DECIDE_SELL:
        return -WHIM;
    case DECIDE_GUESS:
    case DECIDE_VOLLEY:
        return WHIM;
    case DECIDE_DRAFT:
    case DECIDE_FIGHT:
    case DECIDE_RESULT:
    case DECIDE_LEAVE:
    case DECIDE_ASSIGN:
    case DECIDE_EQUIP:
    case DECIDE_ARRANGE:
    case DECIDE_GIVE_UP:
        break;
    }
    return 0;
}

Decision autopilot_decide(const Expedition *run) {
    DecisionList legal = {0};
    expedition_list(run, &legal);
    uint64_t whims = HASH_FIELDS(expedition_dice(run, "whim").state, run->party.hero_count);
    Decision best = {.kind = DECIDE_ARRANGE};
    int most = INT_MIN;
    for (const Decision *decision = legal.items;
         legal.items && decision < legal.items + legal.count; decision++) {
        int worth = worth_of(run, decision) +
                    hash_below(HASH_FIELDS(whims, decision->kind, decision->index), WHIM);
        if (worth > most) {
            best = *decision;
            most = worth;
        }
    }
    free(legal.items);
    return best;
}
