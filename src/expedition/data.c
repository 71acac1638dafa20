#include "expedition/data.h"

const char *const stop_kind_ids[] = {STOP_KINDS(KIND_ID)};
const char *const stop_kind_names[] = {STOP_KINDS(KIND_NAME)};
const char *const offer_kind_ids[] = {OFFER_KINDS(KIND_ID)};
const char *const offer_kind_names[] = {OFFER_KINDS(KIND_NAME)};
const char *const term_ids[] = {TERMS(KIND_ID)};
const char *const tally_ids[] = {TALLIES(KIND_ID)};
const char *const boon_kind_ids[] = {BOON_KINDS(KIND_ID)};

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
