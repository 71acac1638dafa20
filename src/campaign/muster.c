#include "campaign/muster.h"

#include <assert.h>
#include <limits.h>

#include "campaign/sickbay.h"
#include "campaign/talents.h"

/* The weights by which a candidate for a squad is scored. */
enum {
    WORTH_OF_LEVEL = 4,
    WORTH_OF_EDGE = 12, /* for an element that does double damage to every enemy */
    WORTH_OF_NEW_ELEMENT = 6,
    WORTH_OF_NEW_GAIT = 4,
};

int muster_placement(const Scenario *scenario, int squad) {
    for (int i = 0; i < scenario->placement_count; i++) {
        const Placement *placement = &scenario->placements[i];
        bool is_open = placement->team == TEAM_PLAYER && placement->boss == NONE &&
                       placement->trigger == NONE && i != scenario->objective.ward;
        if (is_open && squad-- == 0) {
            return i;
        }
    }
    return NONE;
}

int muster_places(const Scenario *scenario) {
    int count = 1;
    while (count < CAMP_SQUADS_MAX && muster_placement(scenario, count) != NONE) {
        count++;
    }
    return count;
}

int muster_squad_count(const Scenario *scenario, const Chapter *chapter) {
    return chapter->squad_count == SQUADS_OF_MAP ? muster_places(scenario) : chapter->squad_count;
}

bool muster_check(const Scenario *scenario, int squad_count, Error *error) {
    if (muster_placement(scenario, squad_count - 1) == NONE) {
        return error_set(error,
                         "the chapter fields {count} squads, but the map has fewer player squads",
                         INT_ARG("count", squad_count));
    }
    return true;
}

void muster_prepare(Party *party, const Scenario *scenario, int squad_count) {
    bool is_empty = party->hero_count == 0;
    for (int squad = 0; is_empty && squad < squad_count; squad++) {
        const Placement *placement = &scenario->placements[muster_placement(scenario, squad)];
        for (int slot = 0; slot < placement->member_count; slot++) {
            party_enlist(party, &placement->members[slot]);
        }
    }
    party_set_squad_count(party, min_int(squad_count, party->hero_count));
}

void muster_field(const Party *party, Scenario *scenario) {
    assert(!party_march_refusal(party));
    for (int squad = 0; squad < party->squad_count; squad++) {
        const Lineup *lineup = &party->squads[squad];
        Placement *placement = &scenario->placements[muster_placement(scenario, squad)];
        placement->member_count = lineup->count;
        for (int slot = 0; slot < lineup->count; slot++) {
            placement->members[slot] = party->heroes[lineup->heroes[slot]].loadout;
        }
    }
}

static const Fighter *fighter_at(const Rules *rules, const Party *party, int hero) {
    return hero_fighter(rules, &party->heroes[hero]);
}

/* From -1 to 1: how effective the attacker's first element is against the defender. */
static int edge_over(const Rules *rules, const Fighter *attacker, const Fighter *defender) {
    return clamp_int(rules_effectiveness(rules, attacker->elements[0], defender->elements), -1, 1);
}

static int worth_against_enemies(const Scenario *scenario, const Fighter *fighter) {
    const Rules *rules = scenario->rules;
    int edge = 0;
    int enemies = 0;
    for (int i = 0; i < scenario->placement_count; i++) {
        const Placement *placement = &scenario->placements[i];
        int count = placement->boss == NONE ? placement->member_count : 1;
        for (int slot = 0; placement_opposes_player(scenario, placement) && slot < count; slot++) {
            const Fighter *enemy = placement_fighter(rules, placement, slot);
            edge += edge_over(rules, fighter, enemy) - edge_over(rules, enemy, fighter);
            enemies++;
        }
    }
    return WORTH_OF_EDGE * edge / max_int(enemies, 1);
}

static int worth_in_squad(const Party *party, const Scenario *scenario, int hero,
                          const Lineup *lineup) {
    const Fighter *fighter = fighter_at(scenario->rules, party, hero);
    bool new_element = true;
    bool new_gait = true;
    for (int slot = 0; slot < lineup->count; slot++) {
        const Fighter *mate = fighter_at(scenario->rules, party, lineup->heroes[slot]);
        new_element = new_element && mate->elements[0] != fighter->elements[0];
        new_gait = new_gait && mate->gait != fighter->gait;
    }
    return WORTH_OF_LEVEL * party->heroes[hero].loadout.level +
           worth_against_enemies(scenario, fighter) + WORTH_OF_NEW_ELEMENT * new_element +
           WORTH_OF_NEW_GAIT * new_gait;
}

static bool is_free(const Party *party, int hero) {
    return hero != NONE && party_post(party, hero).squad == NONE && !party->heroes[hero].laid_up;
}

static int best_on_bench(const Party *party, const Scenario *scenario, const Lineup *lineup) {
    int best = NONE;
    int best_worth = INT_MIN;
    for (int hero = 0; hero < party->hero_count; hero++) {
        int worth = is_free(party, hero) ? worth_in_squad(party, scenario, hero, lineup) : INT_MIN;
        if (worth > best_worth) {
            best = hero;
            best_worth = worth;
        }
    }
    return best;
}

/* `hero` may be NONE. */
static void join_squad(Party *party, int hero, int squad) {
    if (hero != NONE) {
        party_assign(party, hero, (Post){squad, party->squads[squad].count});
    }
}

static void fill_as_the_map_does(Party *party, const Scenario *scenario, int squad, int size) {
    const Placement *placement = &scenario->placements[muster_placement(scenario, squad)];
    for (int slot = 0; slot < placement->member_count; slot++) {
        int hero = party_find(party, placement->members[slot].fighter);
        if (is_free(party, hero) && party->squads[squad].count < size) {
            join_squad(party, hero, squad);
        }
    }
}

/* Up to `size` members each, and evenly. */
static void fill_from_bench(Party *party, const Scenario *scenario, int size) {
    for (int squad = 0; squad < party->squad_count; squad++) {
        fill_as_the_map_does(party, scenario, squad, size);
    }
    for (int members = 0; members < size; members++) {
        for (int squad = 0; squad < party->squad_count; squad++) {
            if (party->squads[squad].count == members) {
                join_squad(party, best_on_bench(party, scenario, &party->squads[squad]), squad);
            }
        }
    }
}

static void call_up_squads(Party *party) {
    for (int squad = 0; squad < party->squad_count; squad++) {
        for (int other = party->squad_count; other < CAMP_SQUADS_MAX; other++) {
            if (party->squads[squad].count == 0 && party->squads[other].count > 0) {
                party_swap_squads(party, squad, other);
            }
        }
    }
}

/* The last member of the fullest squad, if that has one to spare. */
static int spare_member(const Party *party) {
    const Lineup *fullest = &party->squads[0];
    for (int squad = 1; squad < party->squad_count; squad++) {
        if (party->squads[squad].count >= fullest->count) {
            fullest = &party->squads[squad];
        }
    }
    return fullest->count > 1 ? fullest->heroes[fullest->count - 1] : NONE;
}

static void split_into_empty_squads(Party *party) {
    for (int squad = 0; squad < party->squad_count; squad++) {
        if (party->squads[squad].count == 0) {
            join_squad(party, spare_member(party), squad);
        }
    }
}

static bool is_all_laid_up(const Party *party, const Lineup *lineup) {
    for (int slot = 0; slot < lineup->count; slot++) {
        if (!party->heroes[lineup->heroes[slot]].laid_up) {
            return false;
        }
    }
    return lineup->count > 0;
}

static int count_fit(const Party *party) {
    int count = 0;
    for (int hero = 0; hero < party->hero_count; hero++) {
        count += !party->heroes[hero].laid_up;
    }
    return count;
}

/* The party must be able to march: the lead of a squad that has fallen whole gets up if nobody
 * stands in, and so do others while there are fewer fighters than squads. */
static void rouse_the_needed(Party *party) {
    for (int squad = 0; squad < party->squad_count; squad++) {
        if (party->squads[squad].count == 0 && is_all_laid_up(party, &party->usual[squad])) {
            sickbay_discharge(party, party->usual[squad].heroes[0]);
        }
    }
    for (int hero = 0; hero < party->hero_count && count_fit(party) < party->squad_count; hero++) {
        sickbay_discharge(party, hero);
    }
}

void muster_fill(Party *party, const Scenario *scenario) {
    call_up_squads(party);
    fill_from_bench(party, scenario, 1);
    rouse_the_needed(party);
    fill_from_bench(party, scenario, SQUAD_SIZE);
}

/* As if all were fit, so that those who are laid up have places to come back to. */
static void arrange_anew(Party *party, const Scenario *scenario) {
    bool laid_up[ROSTER_MAX] = {false};
    for (int hero = 0; hero < party->hero_count; hero++) {
        laid_up[hero] = party->heroes[hero].laid_up;
    }
    sickbay_discharge_all(party);
    for (int hero = 0; hero < party->hero_count; hero++) {
        party_assign(party, hero, BENCH);
    }
    muster_fill(party, scenario);
    for (int hero = 0; hero < party->hero_count; hero++) {
        if (laid_up[hero]) {
            sickbay_admit(party, hero);
        }
    }
    fill_from_bench(party, scenario, 1);
    split_into_empty_squads(party);
    muster_fill(party, scenario);
    split_into_empty_squads(party);
}

static void equip_as_the_map_does(Party *party, const Scenario *scenario, int squad) {
    const Placement *placement = &scenario->placements[muster_placement(scenario, squad)];
    for (int slot = 0; slot < placement->member_count; slot++) {
        const Loadout *wanted = &placement->members[slot];
        int hero = party_find(party, wanted->fighter);
        if (hero != NONE && party->heroes[hero].loadout.item == NONE &&
            party_spare(party, wanted->item) > 0) {
            party_equip(party, scenario->rules, hero, wanted->item);
        }
    }
}

/* False for an item that only strengthens an element of which the hero has no move. */
static bool item_suits(const Rules *rules, const Hero *hero, const Trait *item) {
    for (int i = 0; i < item->effect_count; i++) {
        const Effect *effect = &item->effects[i];
        if (effect->hook != HOOK_ATTACKING || effect->element == NONE) {
            return true;
        }
        for (int slot = 0; slot < MOVE_SLOTS; slot++) {
            Id move = hero->loadout.moves[slot];
            if (move != NONE && rules->moves[move].element == effect->element) {
                return true;
            }
        }
    }
    return false;
}

static void equip_from_bag(Party *party, const Rules *rules, int hero) {
    const Hero *holder = &party->heroes[hero];
    for (int i = 0; i < party->bag_count && holder->loadout.item == NONE; i++) {
        if (item_suits(rules, holder, &rules->items[party->bag[i]])) {
            party_equip(party, rules, hero, party->bag[i]);
        }
    }
}

void muster_suggest(Party *party, const Scenario *scenario) {
    arrange_anew(party, scenario);
    talents_suggest(party, scenario->rules, scenario);
    for (int squad = 0; squad < party->squad_count; squad++) {
        equip_as_the_map_does(party, scenario, squad);
    }
    for (int slot = 0; slot < SQUAD_SIZE; slot++) {
        for (int squad = 0; squad < party->squad_count; squad++) {
            if (slot < party->squads[squad].count) {
                equip_from_bag(party, scenario->rules, party->squads[squad].heroes[slot]);
            }
        }
    }
}

static bool has_had_squads(const Party *party) {
    for (int squad = 0; squad < CAMP_SQUADS_MAX; squad++) {
        if (party->squads[squad].count > 0 || party->usual[squad].count > 0) {
            return true;
        }
    }
    return false;
}

void muster_arrive(Party *party, const Scenario *scenario) {
    if (has_had_squads(party)) {
        muster_fill(party, scenario);
    } else {
        muster_suggest(party, scenario);
    }
}
