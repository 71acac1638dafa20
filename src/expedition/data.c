#include "expedition/data.h"

const char *const stop_kind_ids[] = {STOP_KINDS(KIND_ID)};
const char *const stop_kind_names[] = {STOP_KINDS(KIND_NAME)};
const char *const offer_kind_ids[] = {OFFER_KINDS(KIND_ID)};
const char *const offer_kind_names[] = {OFFER_KINDS(KIND_NAME)};
const char *const boon_kind_ids[] = {BOON_KINDS(KIND_ID)};

const char *const term_ids[] = {
    [TERM_LEVEL] = "level",
    [TERM_GOLD] = "gold",
    [TERM_UNDOS] = "undos",
    [TERM_FOE_LEVELS] = "foe_levels",
    [TERM_ELITE_LEVELS] = "elite_levels",
    [TERM_BOSS_LEVELS] = "boss_levels",
    [TERM_WARD_LEVELS] = "ward_levels",
    [TERM_FOE_ITEMS] = "foe_items",
    [TERM_FOE_RESERVES] = "reserves",
    [TERM_ROUNDS] = "rounds",
    [TERM_BATTLE_HEAL] = "battle_heal",
    [TERM_BOSS_HEAL] = "boss_heal",
    [TERM_CAMP_REVIVE] = "camp_revive",
    [TERM_CAMP_HEAL] = "camp_heal",
    [TERM_SHOP_HEAL] = "shop_heal",
    [TERM_MEND_PRICE] = "mend_price",
    [TERM_PRICES] = "prices",
    [TERM_BATTLE_GOLD] = "battle_gold",
    [TERM_STAR_GOLD] = "star_gold",
    [TERM_BOLT_GOLD] = "bolt_gold",
    [TERM_OFFERS] = "offers",
    [TERM_LUCK_STEP] = "luck_step",
    [TERM_STAR_LUCK] = "star_luck",
    [TERM_GUESSES] = "guesses",
};
KIND_CHECK(term_ids, TERM_COUNT);

const char *const tally_ids[] = {
    [TALLY_BATTLES] = "battles", [TALLY_ELITES] = "elites",     [TALLY_BOSSES] = "bosses",
    [TALLY_STARS] = "stars",     [TALLY_PERFECT] = "perfect",   [TALLY_TERCETS] = "tercets",
    [TALLY_LOCKS] = "locks",     [TALLY_BOLTS] = "bolts",       [TALLY_ENCOUNTERS] = "events",
    [TALLY_SPENT] = "spent",     [TALLY_RECRUITS] = "recruits", [TALLY_RELICS] = "relics",
    [TALLY_WINS] = "wins",
};
KIND_CHECK(tally_ids, TALLY_COUNT);

Section offer_section(OfferKind kind) {
    static const Section sections[] = {[OFFER_RECRUIT] = SECTION_FIGHTERS,
                                       [OFFER_MOVE] = SECTION_MOVES,
                                       [OFFER_TALENT] = SECTION_TALENTS,
                                       [OFFER_ITEM] = SECTION_ITEMS,
                                       [OFFER_RELIC] = SECTION_RELICS};
    KIND_CHECK(sections, OFFER_KIND_COUNT);
    return sections[kind];
}

int boon_offer_kind(BoonKind kind) {
    return kind == BOON_RECRUIT                            ? OFFER_RECRUIT
           : kind == BOON_TALENT                           ? OFFER_TALENT
           : kind == BOON_ITEM || kind == BOON_LOSE_ITEM   ? OFFER_ITEM
           : kind == BOON_RELIC || kind == BOON_LOSE_RELIC ? OFFER_RELIC
                                                           : NONE;
}

int feat_unlocking(const ExpeditionData *data, OfferKind kind, Id id) {
    for (int i = 0; i < data->feat_count && (kind == OFFER_RECRUIT || kind == OFFER_RELIC); i++) {
        const Feat *feat = &data->feats[i];
        const Id *ids = kind == OFFER_RECRUIT ? feat->heroes : feat->relics;
        for (int k = 0; k < (kind == OFFER_RECRUIT ? feat->hero_count : feat->relic_count); k++) {
            if (ids[k] == id) {
                return i;
            }
        }
    }
    return NONE;
}

bool fighter_can_join(const ExpeditionData *data, Id fighter) {
    return !data->rules->fighters[fighter].minion ||
           feat_unlocking(data, OFFER_RECRUIT, fighter) != NONE;
}

void expedition_data_free(ExpeditionData *data) {
    map_parts_free(&data->parts);
    arena_free(&data->arena);
    *data = (ExpeditionData){0};
}
