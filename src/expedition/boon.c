/* Everything that the party gains or loses, each told as a Gain. */
#include "expedition/inner.h"

static void tell(const RunChange *change, Gain gain) {
    Gains *gains = change->gains;
    if (gains->count < GAINS_MAX) {
        gains->items[gains->count++] = gain;
    }
}

static void add_to(const RunChange *change, BoonKind kind, int *value, int amount, int most) {
    int before = *value;
    *value = clamp_int(before + amount, 0, most);
    if (*value != before) {
        tell(change, (Gain){kind, *value - before, NONE, NONE});
    }
}

static int health_after(Boon boon, int health) {
    if (boon.kind == BOON_REVIVE) {
        return health > 0 ? health : min_int(boon.amount, HEALTH_FULL);
    }
    int after = boon.kind == BOON_HURT ? health - boon.amount : health + boon.amount;
    return health == 0 ? 0 : clamp_int(after, 1, HEALTH_FULL);
}

/* `only` is a hero, or NONE for all; likewise below. */
static void change_health(const RunChange *change, Boon boon, int only) {
    Expedition *run = change->run;
    bool has_changed = false;
    for (int hero = 0; hero < run->party.hero_count; hero++) {
        if (only == NONE || hero == only) {
            int after = health_after(boon, run->health[hero]);
            has_changed |= after != run->health[hero];
            run->health[hero] = after;
        }
    }
    if (has_changed) {
        tell(change, (Gain){boon.kind, min_int(boon.amount, HEALTH_FULL), NONE, only});
    }
}

/* A level teaches no move here, since moves are prizes. */
static void add_levels(const RunChange *change, int levels, int only) {
    Expedition *run = change->run;
    for (int hero = 0; hero < run->party.hero_count; hero++) {
        int16_t *level = &run->party.heroes[hero].loadout.level;
        if (only == NONE || hero == only) {
            *level = (int16_t)clamp_int(*level + levels, 1, LEVEL_MAX);
        }
    }
    run->level = clamp_int(run->level + (only == NONE ? levels : 0), 1, LEVEL_MAX);
    tell(change, (Gain){BOON_LEVELS, levels, NONE, only});
}

static void add_recruit(const RunChange *change, const Offer *offer) {
    Expedition *run = change->run;
    int hero = run->party.hero_count;
    Loadout recruit = expedition_recruit(run, offer);
    party_enlist(&run->party, &recruit);
    run->health[hero] = HEALTH_FULL;
    run->tallies[TALLY_RECRUITS]++;
    arrange_place(run, hero);
    tell(change, (Gain){BOON_RECRUIT, 1, offer->id, hero});
}

void boon_take_offer(const RunChange *change, const Offer *offer, int slot) {
    Expedition *run = change->run;
    switch (offer->kind) {
    case OFFER_RECRUIT:
        add_recruit(change, offer);
        break;
    case OFFER_MOVE:
        hero_set_move(&run->party.heroes[offer->hero], slot, offer->id);
        break;
    case OFFER_TALENT:
        talents_add(&run->party.heroes[offer->hero].loadout.talents, offer->id);
        tell(change, (Gain){BOON_TALENT, 1, offer->id, offer->hero});
        break;
    case OFFER_ITEM:
        party_add_item(&run->party, run->data->rules, offer->id);
        arrange_hand_out(run, offer->id);
        tell(change, (Gain){BOON_ITEM, 1, offer->id, NONE});
        break;
    case OFFER_RELIC:
        run->relics[run->relic_count++] = offer->id;
        run->tallies[TALLY_RELICS] += run->data->rules->relics[offer->id].rarity != RARITY_NEVER;
        tell(change, (Gain){BOON_RELIC, 1, offer->id, NONE});
        break;
    }
}

/* Another of the kind stands in for one that the party has, but not for a curse. If there is none,
 * half its price does, so that a promise is never empty. */
static void give_thing(const RunChange *change, Boon boon, int hero, Random *random) {
    Expedition *run = change->run;
    OfferKind kind = boon_offer_kind(boon.kind);
    Offer offer = {kind, (Id)boon.id, NONE, .is_rare = boon.is_rare};
    bool is_curse = kind == OFFER_RELIC && boon.id != NONE &&
                    run->data->rules->relics[boon.id].rarity == RARITY_NEVER;
    if ((boon.id != NONE && !offer_refusal(run, &offer)) ||
        (!is_curse && offer_draw(run, kind, boon.is_rare, hero, random, &offer))) {
        boon_take_offer(change, &offer, 0);
    } else if (!is_curse) {
        add_to(change, BOON_GOLD, &run->party.gold, run->data->prices[kind] / 2, GOLD_MAX);
    }
}

static void lose_item(const RunChange *change, Random *random) {
    Party *party = &change->run->party;
    Draw draw = {.random = random};
    int holder = NONE;
    for (int hero = 0; party->bag_count == 0 && hero < party->hero_count; hero++) {
        holder = draw_takes(&draw, party->heroes[hero].loadout.item != NONE) ? hero : holder;
    }
    if (holder != NONE) {
        party_equip(party, change->run->data->rules, holder, NONE);
    }
    if (party->bag_count > 0) {
        Id item = party->bag[random_below(random, party->bag_count)];
        party_discard(party, item);
        tell(change, (Gain){BOON_LOSE_ITEM, 1, item, holder});
    }
}

static void lose_relic(const RunChange *change, Random *random) {
    Expedition *run = change->run;
    Draw draw = {.random = random};
    int lost = NONE;
    for (int i = 0; i < run->relic_count; i++) {
        bool is_curse = run->data->rules->relics[run->relics[i]].rarity == RARITY_NEVER;
        lost = draw_takes(&draw, !is_curse) ? i : lost;
    }
    if (lost != NONE) {
        tell(change, (Gain){BOON_LOSE_RELIC, 1, run->relics[lost], NONE});
        run->relic_count--;
        for (int i = lost; i < run->relic_count; i++) {
            run->relics[i] = run->relics[i + 1];
        }
    }
}

void boon_give(const RunChange *change, Boon boon, int hero, Random *random) {
    Expedition *run = change->run;
    int only = boon.for_hero ? hero : NONE;
    switch (boon.kind) {
    case BOON_GOLD:
        add_to(change, boon.kind, &run->party.gold, boon.amount, GOLD_MAX);
        break;
    case BOON_UNDOS:
        add_to(change, boon.kind, &run->undos, boon.amount, UNDOS_MAX);
        break;
    case BOON_LUCK:
        add_to(change, boon.kind, &run->luck, boon.amount, LUCK_CERTAIN);
        break;
    case BOON_HEAL:
    case BOON_HURT:
    case BOON_REVIVE:
        change_health(change, boon, only);
        break;
    case BOON_LEVELS:
        add_levels(change, boon.amount, only);
        break;
    case BOON_RECRUIT:
    case BOON_ITEM:
    case BOON_RELIC:
    case BOON_TALENT:
        give_thing(change, boon, hero, random);
        break;
    case BOON_LOSE_ITEM:
        lose_item(change, random);
        break;
    case BOON_LOSE_RELIC:
        lose_relic(change, random);
        break;
    case BOON_OFFER:
    case BOON_FIGHT:
        break;
    }
}
