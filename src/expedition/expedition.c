#include "expedition/inner.h"

#include "puzzle/training.h"

const char *const phase_ids[] = {PHASES(KIND_ID)};

int expedition_term(const Expedition *run, Term term) {
    int value = run->data->terms[term];
    for (int i = 0; i < run->rank; i++) {
        value += run->data->ranks[i].terms[term];
    }
    bool is_signed = term == TERM_FOE_LEVELS || term == TERM_ELITE_LEVELS ||
                     term == TERM_BOSS_LEVELS || term == TERM_ROUNDS;
    return is_signed ? value : max_int(value, 0);
}

const Stop *expedition_stop(const Expedition *run) {
    return run->row == NONE ? NULL : &run->map.rows[run->row].stops[run->map.rows[run->row].taken];
}

Stop *expedition_own_stop(Expedition *run) {
    return &run->map.rows[run->row].stops[run->map.rows[run->row].taken];
}

unsigned expedition_ways(const Expedition *run) {
    return run->row == NONE ? (1U << run->map.rows[0].count) - 1 : expedition_stop(run)->next;
}

Random expedition_dice(const Expedition *run, const char *purpose) {
    int column = run->row == NONE ? NONE : run->map.rows[run->row].taken;
    return (Random){
        hash_text(HASH_FIELDS(seed_number(&run->seed), run->land, run->row, column), purpose)};
}

/* A saved map may have more rows than its land now has. */
static int row_level(const Expedition *run, int row) {
    const ExpeditionLand *land = expedition_land(run);
    return land->rows[min_int(row, land->row_count - 1)].level;
}

int expedition_foe_level(const Expedition *run, int row, const Stop *stop) {
    const FoeGroup *group = &run->data->groups[stop->group];
    int level = row_level(run, row) + group->levels + run->data->battles[stop->battle].levels +
                expedition_term(run, TERM_FOE_LEVELS) +
                (group->tier == STOP_ELITE ? expedition_term(run, TERM_ELITE_LEVELS) : 0);
    return clamp_int(level, 1, LEVEL_MAX);
}

int expedition_boss_level(const Expedition *run, int row, const Stop *stop) {
    int level = row_level(run, row) + run->data->groups[stop->group].boss_levels +
                expedition_term(run, TERM_BOSS_LEVELS);
    return clamp_int(level, 1, LEVEL_MAX);
}

bool expedition_meets_squad(const Expedition *run, const FoeGroup *group, int squad) {
    int earlier = 0;
    for (int i = 0; i < squad; i++) {
        earlier += group->squads[i].is_reserve;
    }
    return !group->squads[squad].is_reserve || earlier < expedition_term(run, TERM_FOE_RESERVES);
}

int expedition_hero_hp(const Expedition *run, int hero) {
    Member member = member_from_loadout(run->data->rules, expedition_loadout(run, hero));
    member_wound(&member, HEALTH_FULL - run->health[hero]);
    return member.hp;
}

/* One who joins late has a talent for each land crossed, so as not to lag behind the others. A rare
 * one is a veteran. */
Loadout expedition_recruit(const Expedition *run, const Offer *offer) {
    enum { VETERAN_LEVELS = 2 };
    const Rules *rules = run->data->rules;
    const Fighter *fighter = &rules->fighters[offer->id];
    int level = min_int(run->level + VETERAN_LEVELS * offer->is_rare, LEVEL_MAX);
    Loadout recruit = loadout_default(rules, offer->id, level);
    Random random = {hash_text(seed_number(&run->seed), fighter->label.id)};
    for (int i = 0; i < min_int(run->land + offer->is_rare, fighter->talent_choice_count); i++) {
        const Id *options = fighter->talent_choices[i].options;
        talents_add(&recruit.talents, options[options[1] == NONE ? 0 : random_below(&random, 2)]);
    }
    return recruit;
}

bool expedition_has_relic(const Expedition *run, Id relic) {
    for (int i = 0; i < run->relic_count; i++) {
        if (run->relics[i] == relic) {
            return true;
        }
    }
    return false;
}

int expedition_count_standing(const Expedition *run) {
    int count = 0;
    for (int hero = 0; hero < run->party.hero_count; hero++) {
        count += run->health[hero] > 0;
    }
    return count;
}

bool expedition_fields(const Expedition *run, int hero) {
    return run->health[hero] > 0 &&
           in_range(party_post(&run->party, hero).squad, 0, run->party.squad_count - 1);
}

bool expedition_can_field(const Expedition *run) {
    bool any = false;
    for (int hero = 0; hero < run->party.hero_count; hero++) {
        any |= expedition_fields(run, hero);
    }
    return any;
}

int expedition_mend_price(const Expedition *run) {
    return expedition_term(run, TERM_MEND_PRICE) * expedition_term(run, TERM_PRICES) / 100;
}

int expedition_sale_price(const Expedition *run, Id item) {
    return run->data->prices[OFFER_ITEM] / (run->data->item_rarities[item] == RARITY_RARE ? 2 : 3);
}

int expedition_guesses_left(const Expedition *run) {
    return clamp_int(expedition_term(run, TERM_GUESSES), 1, LOCK_GUESSES_KEPT) - run->lock.total;
}

BallistaSetup expedition_range_setup(const Expedition *run) {
    return training_gate(2 * (run->land + 1));
}

uint64_t expedition_range_seed(const Expedition *run) {
    return expedition_dice(run, "range").state;
}

FeatSet expedition_feats(const Expedition *run) {
    FeatSet achieved = 0;
    for (int i = 0; i < run->data->feat_count; i++) {
        const Feat *feat = &run->data->feats[i];
        if (run->rank >= feat->rank && run->tallies[feat->tally] >= feat->least) {
            achieved |= feat_bit(i);
        }
    }
    return achieved;
}
