#include "campaign/talents.h"

#include <assert.h>

#include "combat/trait.h"

static const TalentChoice *choice_of(const Rules *rules, const Hero *hero, int choice) {
    return &hero_fighter(rules, hero)->talent_choices[choice];
}

static Id option_among(const TalentChoice *choice, const Talents *talents) {
    for (int i = 0; i < COUNT_OF(choice->options); i++) {
        if (choice->options[i] != NONE && talents_have(talents, choice->options[i])) {
            return choice->options[i];
        }
    }
    return NONE;
}

Id talent_picked(const Rules *rules, const Hero *hero, int choice) {
    return option_among(choice_of(rules, hero, choice), &hero->loadout.talents);
}

static bool is_owed(const Rules *rules, const Hero *hero, int choice) {
    return choice_of(rules, hero, choice)->level <= hero->loadout.level &&
           talent_picked(rules, hero, choice) == NONE && hero->loadout.talents.count < TALENTS_MAX;
}

int talent_owed(const Rules *rules, const Hero *hero) {
    for (int choice = 0; choice < hero_fighter(rules, hero)->talent_choice_count; choice++) {
        if (is_owed(rules, hero, choice)) {
            return choice;
        }
    }
    return NONE;
}

int talents_first_owed(const Party *party, const Rules *rules) {
    for (int hero = 0; hero < party->hero_count; hero++) {
        if (talent_owed(rules, &party->heroes[hero]) != NONE) {
            return hero;
        }
    }
    return NONE;
}

int talents_count_owed(const Party *party, const Rules *rules) {
    int count = 0;
    for (const Hero *hero = party->heroes; hero < party->heroes + party->hero_count; hero++) {
        for (int choice = 0; choice < hero_fighter(rules, hero)->talent_choice_count; choice++) {
            count += is_owed(rules, hero, choice);
        }
    }
    return count;
}

int talent_price(const Rules *rules, const Hero *hero, int choice) {
    bool is_tried = talent_picked(rules, hero, choice) != NONE && !(hero->untried >> choice & 1);
    return is_tried ? RETRAINING_PRICE : 0;
}

const char *talent_refusal(const Party *party, const Rules *rules, int hero, int choice) {
    const Hero *pupil = &party->heroes[hero];
    if (choice_of(rules, pupil, choice)->level > pupil->loadout.level) {
        return N_("This choice comes at a higher level.");
    }
    if (talent_picked(rules, pupil, choice) == NONE && !is_owed(rules, pupil, choice)) {
        return N_("This fighter has no room for another talent.");
    }
    return party->gold < talent_price(rules, pupil, choice) ? N_("You do not have enough gold.")
                                                            : NULL;
}

void talent_pick(Party *party, const Rules *rules, int hero, int choice, Id talent) {
    assert(!talent_refusal(party, rules, hero, choice));
    Hero *pupil = &party->heroes[hero];
    Id old = talent_picked(rules, pupil, choice);
    party->gold -= talent_price(rules, pupil, choice);
    pupil->untried |= (uint8_t)(1U << choice);
    Talents *talents = &pupil->loadout.talents;
    for (int i = 0; i < talents->count; i++) {
        talents->ids[i] = talents->ids[i] == old ? talent : talents->ids[i];
    }
    if (old == NONE) {
        talents_add(talents, talent);
    }
}

static Id option_on_map(const Scenario *scenario, Id fighter, const TalentChoice *choice) {
    for (int i = 0; i < scenario->placement_count; i++) {
        const Placement *squad = &scenario->placements[i];
        for (int slot = 0; squad->team == TEAM_PLAYER && slot < squad->member_count; slot++) {
            if (squad->members[slot].fighter == fighter) {
                return option_among(choice, &squad->members[slot].talents);
            }
        }
    }
    return NONE;
}

static Id usable_option(const Rules *rules, const Hero *hero, const TalentChoice *choice) {
    bool first_suits = loadout_suits(rules, &hero->loadout, &rules->talents[choice->options[0]]);
    return first_suits || choice->options[1] == NONE ? choice->options[0] : choice->options[1];
}

void talents_suggest(Party *party, const Rules *rules, const Scenario *scenario) {
    for (int i = 0; i < party->hero_count; i++) {
        const Hero *hero = &party->heroes[i];
        for (int index = 0; index < hero_fighter(rules, hero)->talent_choice_count; index++) {
            const TalentChoice *choice = choice_of(rules, hero, index);
            Id talent = scenario ? option_on_map(scenario, hero->loadout.fighter, choice) : NONE;
            if (is_owed(rules, hero, index)) {
                talent_pick(party, rules, i, index,
                            talent == NONE ? usable_option(rules, hero, choice) : talent);
            }
        }
    }
}
