/* Draws what is on offer: trios to draft, prizes and a shop's stock. The weights lean toward what
 * the party can use. */
#include "expedition/inner.h"

#include <string.h>

#include "combat/trait.h"

enum { TAUGHT_POWER_LEAST = 65, RARE_POWER_LEAST = 95 };

static bool is_locked(const Expedition *run, OfferKind kind, Id id) {
    int feat = feat_unlocking(run->data, kind, id);
    return feat != NONE && seed_lacking(&run->seed) & feat_bit(feat);
}

static int count_of_element(const Expedition *run, Id element) {
    int count = 0;
    for (int hero = 0; hero < run->party.hero_count; hero++) {
        count += hero_fighter(run->data->rules, &run->party.heroes[hero])->elements[0] == element;
    }
    return count;
}

/* More for a new element, and for each of the party's relics that is made for such a fighter. */
static int recruit_weight(const Expedition *run, Id fighter) {
    const Rules *rules = run->data->rules;
    if (!fighter_can_join(run->data, fighter) || is_locked(run, OFFER_RECRUIT, fighter) ||
        party_find(&run->party, fighter) != NONE ||
        run->party.hero_count == EXPEDITION_HEROES_MAX) {
        return 0;
    }
    Loadout loadout = loadout_default(rules, fighter, run->level);
    int weight = count_of_element(run, rules->fighters[fighter].elements[0]) == 0 ? 4 : 2;
    for (int i = 0; i < run->relic_count; i++) {
        const Trait *relic = &rules->relics[run->relics[i]];
        bool is_choosy = relic->knack != KNACK_NONE || relic->element != NONE;
        weight += is_choosy && loadout_suits(rules, &loadout, relic);
    }
    return weight;
}

static int relic_weight(const Expedition *run, Id id, bool is_rare) {
    enum { USERS_COUNTED = 3 };
    const Trait *relic = &run->data->rules->relics[id];
    if (relic->rarity == RARITY_NEVER || (relic->rarity == RARITY_RARE) != is_rare ||
        is_locked(run, OFFER_RELIC, id) || expedition_has_relic(run, id) ||
        run->relic_count == EXPEDITION_RELICS_MAX) {
        return 0;
    }
    int users = 0;
    for (int hero = 0; hero < run->party.hero_count; hero++) {
        users += loadout_suits(run->data->rules, expedition_loadout(run, hero), relic);
    }
    return users == 0
               ? 0
               : (1 + min_int(users, USERS_COUNTED)) * (relic->rarity == RARITY_COMMON ? 3 : 2);
}

static int item_weight(const Expedition *run, Id item, bool is_rare) {
    Rarity rarity = run->data->item_rarities[item];
    bool is_usable = false;
    bool is_owned = party_spare(&run->party, item) > 0;
    for (int hero = 0; hero < run->party.hero_count; hero++) {
        is_usable |= loadout_can_use_item(run->data->rules, expedition_loadout(run, hero), item);
        is_owned |= expedition_loadout(run, hero)->item == item;
    }
    if (rarity == RARITY_NEVER || (rarity == RARITY_RARE) != is_rare || !is_usable) {
        return 0;
    }
    return (is_owned ? 1 : 3) * (rarity == RARITY_COMMON ? 3 : 2);
}

/* The level at which the fighter learns it, or NONE. */
static int level_of_move(const Fighter *fighter, Id move) {
    for (int i = 0; i < fighter->move_count; i++) {
        if (fighter->moves[i].move == move) {
            return fighter->moves[i].level;
        }
    }
    return NONE;
}

static bool some_hero_knows(const Rules *rules, Id move) {
    for (int id = 0; id < rules->counts[SECTION_FIGHTERS]; id++) {
        if (!rules->fighters[id].minion && level_of_move(&rules->fighters[id], move) != NONE) {
            return true;
        }
    }
    return false;
}

/* One that the hero would learn later in a campaign; or another hero's blow, if it suits this one's
 * better stat and brings a new element. */
static int move_weight(const Expedition *run, Id id, int hero, bool is_rare) {
    enum { OF_OWN = 12, OF_TAUGHT = 1 };
    const Rules *rules = run->data->rules;
    const Loadout *loadout = expedition_loadout(run, hero);
    const Move *move = &rules->moves[id];
    if (hero_move_slot(&run->party.heroes[hero], id) != NONE ||
        (move->power >= RARE_POWER_LEAST) != is_rare) {
        return 0;
    }
    if (level_of_move(&rules->fighters[loadout->fighter], id) > expedition_term(run, TERM_LEVEL)) {
        return OF_OWN;
    }
    bool suits = move->power >= TAUGHT_POWER_LEAST &&
                 (move->kind == MOVE_PHYSICAL) == loadout_is_physical(rules, loadout) &&
                 !loadout_has_element(rules, loadout, move->element) && some_hero_knows(rules, id);
    return suits ? OF_TAUGHT : 0;
}

/* The hero's last pair is the rare one. */
static int talent_weight(const Expedition *run, Id talent, int hero, bool is_rare) {
    const Loadout *loadout = expedition_loadout(run, hero);
    const Fighter *fighter = &run->data->rules->fighters[loadout->fighter];
    int level = fighter_talent_level(fighter, talent);
    if (level == NONE || talents_have(&loadout->talents, talent) ||
        loadout->talents.count == TALENTS_MAX) {
        return 0;
    }
    int last = fighter->talent_choice_count - 1;
    return (last > 0 && level == fighter->talent_choices[last].level) == is_rare;
}

static int offer_weight(const Expedition *run, const Offer *offer) {
    enum { FOR_THE_FIELDED = 3 };
    int favour = offer->hero != NONE && expedition_fields(run, offer->hero) ? FOR_THE_FIELDED : 1;
    switch (offer->kind) {
    case OFFER_RECRUIT:
        return recruit_weight(run, offer->id);
    case OFFER_MOVE:
        return favour * move_weight(run, offer->id, offer->hero, offer->is_rare);
    case OFFER_TALENT:
        return favour * talent_weight(run, offer->id, offer->hero, offer->is_rare);
    case OFFER_ITEM:
        return item_weight(run, offer->id, offer->is_rare);
    case OFFER_RELIC:
        return relic_weight(run, offer->id, offer->is_rare);
    }
    return 0;
}

static bool is_on_offer(const Expedition *run, const Offer *offer) {
    for (int i = 0; i < run->offer_count; i++) {
        if (run->offers[i].kind == offer->kind && run->offers[i].id == offer->id) {
            return true;
        }
    }
    return false;
}

bool offer_draw(const Expedition *run, OfferKind kind, bool is_rare, int hero, Random *random,
                Offer *out) {
    bool is_learned = kind == OFFER_MOVE || kind == OFFER_TALENT;
    int first = !is_learned ? NONE : max_int(hero, 0);
    int last = is_learned && hero == NONE ? run->party.hero_count - 1 : first;
    Draw draw = {.random = random};
    for (int learner = first; learner <= last; learner++) {
        for (int id = 0; id < run->data->rules->counts[offer_section(kind)]; id++) {
            Offer offer = {kind, (Id)id, learner, .is_rare = is_rare};
            if (!is_on_offer(run, &offer) && draw_takes(&draw, offer_weight(run, &offer))) {
                *out = offer;
            }
        }
    }
    return draw.total > 0 || (is_rare && offer_draw(run, kind, false, hero, random, out));
}

static bool add_offer(Expedition *run, OfferKind kind, bool is_rare, Random *random) {
    bool is_drawn = offer_draw(run, kind, is_rare, NONE, random, &run->offers[run->offer_count]);
    run->offer_count += is_drawn;
    return is_drawn;
}

/* Recruits are likelier while the squads have gaps. `tried` has a bit for each kind not to draw. */
static int draw_kind(const Expedition *run, unsigned tried, Random *random) {
    bool has_gaps = run->party.hero_count < SQUAD_SIZE * run->party.squad_count;
    const int weights[] = {[OFFER_RECRUIT] = has_gaps ? 8 : 3,
                           [OFFER_MOVE] = 3,
                           [OFFER_TALENT] = 4,
                           [OFFER_ITEM] = 3,
                           [OFFER_RELIC] = 2};
    KIND_CHECK(weights, OFFER_KIND_COUNT);
    Draw draw = {.random = random};
    int drawn = NONE;
    for (int kind = 0; kind < OFFER_KIND_COUNT; kind++) {
        drawn = draw_takes(&draw, tried >> kind & 1 ? 0 : weights[kind]) ? kind : drawn;
    }
    return drawn;
}

static bool has_rare_offer(const Expedition *run) {
    bool any = false;
    for (int i = 0; i < run->offer_count; i++) {
        any |= run->offers[i].is_rare;
    }
    return any;
}

void offers_prize(Expedition *run, OfferKind first, bool mixed, bool all_rare) {
    Random random = expedition_dice(run, "prize");
    int count = clamp_int(expedition_term(run, TERM_OFFERS), 1, OFFERS_MAX);
    bool is_lucky = random_below(&random, LUCK_CERTAIN) < run->luck;
    int lucky_place = random_below(&random, count);
    unsigned tried = 0;
    run->offer_count = 0;
    for (int kind = first; kind != NONE && run->offer_count < count;) {
        bool is_rare = all_rare || (is_lucky && run->offer_count == lucky_place);
        if (!add_offer(run, kind, is_rare, &random) || mixed) {
            tried |= 1U << kind;
            kind = draw_kind(run, tried, &random);
        }
    }
    if (!all_rare) {
        int grown = min_int(run->luck + expedition_term(run, TERM_LUCK_STEP), LUCK_CERTAIN);
        run->luck = has_rare_offer(run) ? 0 : grown;
    }
}

void offers_stock_shop(Expedition *run) {
    static const OfferKind shelves[] = {OFFER_RELIC,  OFFER_RELIC, OFFER_ITEM,   OFFER_ITEM,
                                        OFFER_TALENT, OFFER_MOVE,  OFFER_RECRUIT};
    enum { HAGGLE = 15, COIN = 5 };
    Random random = expedition_dice(run, "shop");
    int rare_shelf = random_below(&random, COUNT_OF(shelves));
    for (int i = 0; i < COUNT_OF(shelves); i++) {
        if (add_offer(run, shelves[i], i == rare_shelf, &random)) {
            Offer *offer = &run->offers[run->offer_count - 1];
            int usual = run->data->prices[offer->kind] * (offer->is_rare ? 3 : 2) / 2 *
                        expedition_term(run, TERM_PRICES) / 100;
            int percent = 100 - HAGGLE + random_below(&random, 2 * HAGGLE + 1);
            offer->price = min_int(usual * percent / 100 / COIN * COIN, GOLD_MAX);
        }
    }
}

/* The trio that the fighter is in, or NONE. */
static int trio_of(const Expedition *run, Id fighter) {
    for (int i = 0; run->party.hero_count > 0 && i < DRAFT_TRIOS * SQUAD_SIZE; i++) {
        if (run->trios[i / SQUAD_SIZE][i % SQUAD_SIZE] == fighter) {
            return i / SQUAD_SIZE;
        }
    }
    return NONE;
}

/* Whether the two would make a dull pair: alike in element, or just now passed over together. */
static bool are_poor_mates(const Expedition *run, Id one, Id other) {
    const Fighter *fighters = run->data->rules->fighters;
    return fighters[one].elements[0] == fighters[other].elements[0] ||
           (trio_of(run, one) != NONE && trio_of(run, one) == trio_of(run, other));
}

/* For the place that follows the `count` who are `drawn`. It shuns those, and poor mates. */
static int draft_weight(const Expedition *run, const Id *drawn, int count, Id fighter) {
    enum { FRESH = 4096, REPEAT_DIVISOR = 64 };
    int weight = FRESH;
    for (int i = 0; i < count; i++) {
        bool is_mate = i / SQUAD_SIZE == count / SQUAD_SIZE;
        if (is_mate && drawn[i] == fighter) {
            return 0;
        }
        if (drawn[i] == fighter || (is_mate && are_poor_mates(run, drawn[i], fighter))) {
            weight = max_int(1, weight / REPEAT_DIVISOR / (is_mate ? 1 : REPEAT_DIVISOR));
        }
    }
    return weight * recruit_weight(run, fighter);
}

void offers_draft(Expedition *run) {
    Random random = {HASH_FIELDS(expedition_dice(run, "draft").state, run->party.hero_count)};
    Id drawn[DRAFT_TRIOS * SQUAD_SIZE] = {0};
    for (int i = 0; i < COUNT_OF(drawn); i++) {
        Draw draw = {.random = &random};
        for (int id = 0; id < run->data->rules->counts[SECTION_FIGHTERS]; id++) {
            if (draw_takes(&draw, draft_weight(run, drawn, i, (Id)id))) {
                drawn[i] = (Id)id;
            }
        }
    }
    memcpy(run->trios, drawn, sizeof drawn);
}
