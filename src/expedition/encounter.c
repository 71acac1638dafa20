/* Events: which one is met, who can take an option, and how it turns out. */
#include "expedition/inner.h"

#include <string.h>

static const Encounter *encounter_of(const Expedition *run) {
    return &run->data->encounters[run->encounter];
}

static bool was_met(const Expedition *run, int encounter) {
    for (int i = 0; i < run->met_count; i++) {
        if (run->met[i] == encounter) {
            return true;
        }
    }
    return false;
}

/* Nobody should meet themselves by the road. */
static bool shows_own_hero(const Expedition *run, const Encounter *encounter) {
    Id figure = rules_find(run->data->rules, SECTION_FIGHTERS, encounter->figure);
    return figure != NONE && party_find(&run->party, figure) != NONE;
}

static void remember(Expedition *run) {
    if (run->met_count == ENCOUNTERS_REMEMBERED) {
        memmove(run->met, run->met + 1, (size_t)--run->met_count * sizeof *run->met);
    }
    run->met[run->met_count++] = run->encounter;
}

void encounter_begin(Expedition *run) {
    Random random = expedition_dice(run, "event");
    Draw draw = {.random = &random};
    for (int repeats = 0; repeats <= 1 && draw.total == 0; repeats++) {
        for (int i = 0; i < run->data->encounter_count; i++) {
            const Encounter *encounter = &run->data->encounters[i];
            bool is_fresh = !was_met(run, i) && !shows_own_hero(run, encounter);
            if (draw_takes(&draw, encounter->lands >> run->land & 1 && (repeats || is_fresh))) {
                run->encounter = i;
            }
        }
    }
    remember(run);
    draw.total = 0;
    for (int hero = 0; hero < run->party.hero_count; hero++) {
        run->hero = draw_takes(&draw, run->health[hero] > 0) ? hero : run->hero;
    }
}

static bool hero_meets(const Expedition *run, int hero, const OptionNeeds *needs) {
    Id id = expedition_loadout(run, hero)->fighter;
    const Fighter *fighter = &run->data->rules->fighters[id];
    return run->health[hero] > 0 && (needs->hero == NONE || needs->hero == id) &&
           (needs->gait == NONE || needs->gait == (int)fighter->gait) &&
           (needs->element == NONE || needs->element == fighter->elements[0] ||
            needs->element == fighter->elements[1]);
}

int expedition_option_hero(const Expedition *run, int option) {
    for (int i = 0; i < run->party.hero_count; i++) {
        int hero = (run->hero + i) % run->party.hero_count;
        if (hero_meets(run, hero, &encounter_of(run)->options[option].needs)) {
            return hero;
        }
    }
    return NONE;
}

static bool has_item(const Party *party) {
    bool any = party->bag_count > 0;
    for (int hero = 0; hero < party->hero_count; hero++) {
        any |= party->heroes[hero].loadout.item != NONE;
    }
    return any;
}

static bool has_relic_to_give(const Expedition *run) {
    bool any = false;
    for (int i = 0; i < run->relic_count; i++) {
        any |= run->data->rules->relics[run->relics[i]].rarity != RARITY_NEVER;
    }
    return any;
}

const char *encounter_option_refusal(const Expedition *run, int option) {
    if (!in_range(option, 0, encounter_of(run)->option_count - 1)) {
        return N_("There is no such choice.");
    }
    const OptionNeeds *needs = &encounter_of(run)->options[option].needs;
    if (run->party.gold < needs->gold) {
        return N_("You do not have enough gold.");
    }
    if (expedition_option_hero(run, option) == NONE) {
        return N_("Nobody who is standing can do that.");
    }
    if (needs->item && !has_item(&run->party)) {
        return N_("You have no item.");
    }
    if (needs->relic && !has_relic_to_give(run)) {
        return N_("You have no relic.");
    }
    bool all_stand = expedition_count_standing(run) == run->party.hero_count;
    return needs->fallen && all_stand ? N_("Nobody has fallen.") : NULL;
}

void encounter_choose(const RunChange *change, int index) {
    Expedition *run = change->run;
    const EncounterOption *option = &encounter_of(run)->options[index];
    Random random = {HASH_FIELDS(expedition_dice(run, "outcome").state, index)};
    Draw draw = {.random = &random};
    run->hero = expedition_option_hero(run, index);
    run->option = index;
    for (int i = 0; i < option->fate_count; i++) {
        run->fate = draw_takes(&draw, option->fates[i].weight) ? i : run->fate;
    }
    run->tallies[TALLY_ENCOUNTERS]++;
    boon_give_amount(change, BOON_GOLD, -option->needs.gold);
    const Fate *fate = &option->fates[run->fate];
    for (int i = 0; i < fate->boon_count; i++) {
        boon_give(change, fate->boons[i], run->hero, &random);
    }
}

const Boon *encounter_sequel(const Expedition *run) {
    const Fate *fate = &encounter_of(run)->options[run->option].fates[run->fate];
    for (int i = 0; i < fate->boon_count; i++) {
        if (fate->boons[i].kind == BOON_OFFER || fate->boons[i].kind == BOON_FIGHT) {
            return &fate->boons[i];
        }
    }
    return NULL;
}
