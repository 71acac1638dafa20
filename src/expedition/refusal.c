/* Which decisions are legal. */
#include "expedition/inner.h"

#include "board/star.h"

#define IN(phase) (1U << (phase))

enum {
    UNDER_WAY = ~(IN(PHASE_WON) | IN(PHASE_LOST)) & (IN(PHASE_COUNT) - 1),
    AT_LEISURE = UNDER_WAY & ~(IN(PHASE_DRAFT) | IN(PHASE_BATTLE)),
};

static const unsigned phases_of[] = {
    [DECIDE_DRAFT] = IN(PHASE_DRAFT),
    [DECIDE_TRAVEL] = IN(PHASE_MAP),
    [DECIDE_FIGHT] = IN(PHASE_MUSTER),
    [DECIDE_RESULT] = IN(PHASE_BATTLE),
    [DECIDE_TAKE] = IN(PHASE_PRIZE) | IN(PHASE_SHOP),
    [DECIDE_MEND] = IN(PHASE_SHOP),
    [DECIDE_SELL] = IN(PHASE_SHOP),
    [DECIDE_CAMP] = IN(PHASE_CAMP),
    [DECIDE_OPTION] = IN(PHASE_ENCOUNTER),
    [DECIDE_GUESS] = IN(PHASE_LOCK),
    [DECIDE_VOLLEY] = IN(PHASE_RANGE),
    [DECIDE_LEAVE] =
        IN(PHASE_PRIZE) | IN(PHASE_SHOP) | IN(PHASE_FATE) | IN(PHASE_LOCK) | IN(PHASE_RANGE),
    [DECIDE_ASSIGN] = AT_LEISURE,
    [DECIDE_EQUIP] = AT_LEISURE,
    [DECIDE_ARRANGE] = AT_LEISURE,
    [DECIDE_GIVE_UP] = UNDER_WAY,
};
KIND_CHECK(phases_of, DECIDE_GIVE_UP + 1);

static const char *unless_there(bool exists) {
    return exists ? NULL : N_("There is no such choice.");
}

static bool is_below(int index, int count) {
    return in_range(index, 0, count - 1);
}

static const char *price_refusal(const Expedition *run, int price) {
    return run->party.gold < price ? N_("You do not have enough gold.") : NULL;
}

const char *offer_refusal(const Expedition *run, const Offer *offer) {
    const Party *party = &run->party;
    const char *has_it = N_("You have that already.");
    switch (offer->kind) {
    case OFFER_RECRUIT:
        return party_find(party, offer->id) != NONE         ? has_it
               : party->hero_count == EXPEDITION_HEROES_MAX ? N_("The party is full.")
                                                            : NULL;
    case OFFER_MOVE:
        return hero_move_slot(&party->heroes[offer->hero], offer->id) != NONE ? has_it : NULL;
    case OFFER_TALENT: {
        const Talents *talents = &expedition_loadout(run, offer->hero)->talents;
        return talents_have(talents, offer->id) ? has_it
               : talents->count == TALENTS_MAX  ? N_("That fighter can learn no more talents.")
                                                : NULL;
    }
    case OFFER_ITEM:
        return party->bag_count == BAG_MAX ? N_("The bag is full.") : NULL;
    case OFFER_RELIC:
        return expedition_has_relic(run, offer->id)        ? has_it
               : run->relic_count == EXPEDITION_RELICS_MAX ? N_("You can carry no more relics.")
                                                           : NULL;
    }
    return NULL;
}

static const char *take_refusal(const Expedition *run, const Decision *decision) {
    if (!is_below(decision->index, run->offer_count)) {
        return unless_there(false);
    }
    const Offer *offer = &run->offers[decision->index];
    if (offer->is_taken) {
        return N_("You have taken that already.");
    }
    const char *refusal = offer_refusal(run, offer);
    refusal = refusal ? refusal : price_refusal(run, offer->price);
    return refusal
               ? refusal
               : unless_there(offer->kind != OFFER_MOVE || is_below(decision->slot, MOVE_SLOTS));
}

static const char *mend_refusal(const Expedition *run) {
    bool any_hurt = false;
    for (int hero = 0; hero < run->party.hero_count; hero++) {
        any_hurt |= in_range(run->health[hero], 1, HEALTH_FULL - 1);
    }
    return run->has_mended ? N_("The kettle is empty now.")
           : !any_hurt     ? N_("Nobody who is standing is hurt.")
                           : price_refusal(run, expedition_mend_price(run));
}

static const char *result_refusal(const Expedition *run, const BattleResult *result) {
    enum { TERCETS_MOST = 9999 };
    bool fits = result->stars <= STARS_ALL && in_range(result->gold, 0, GOLD_MAX) &&
                in_range(result->tercets, 0, TERCETS_MOST) &&
                in_range(result->undos_left, 0, run->undos);
    for (int hero = 0; hero < run->party.hero_count; hero++) {
        fits &= expedition_fields(run, hero) ? in_range(result->health[hero], 0, HEALTH_FULL)
                                             : result->health[hero] == NONE;
    }
    return fits ? NULL : N_("That is not the result of this battle.");
}

static const char *guess_refusal(const Expedition *run, const Word *word) {
    Word read;
    WordFault fault = rune_lock_read_guess(&run->lock, word->letters, &read);
    return fault != WORD_OK ? word_fault_text(fault) : unless_there(word_equal(word, &read));
}

static const char *bag_refusal(const Party *party, Id item) {
    return party_spare(party, item) > 0 ? NULL : N_("That is not in the bag.");
}

static const char *equip_refusal(const Party *party, const Decision *decision) {
    if (!is_below(decision->index, party->hero_count)) {
        return unless_there(false);
    }
    if (decision->item != NONE) {
        return bag_refusal(party, decision->item);
    }
    return party->bag_count == BAG_MAX ? N_("The bag is full.") : NULL;
}

const char *expedition_refusal(const Expedition *run, const Decision *decision) {
    const Party *party = &run->party;
    int index = decision->index;
    if (!(phases_of[decision->kind] & IN(run->phase))) {
        return expedition_is_over(run) ? N_("The expedition is over.")
                                       : N_("That cannot be done now.");
    }
    switch (decision->kind) {
    case DECIDE_DRAFT:
        return unless_there(is_below(index, DRAFT_TRIOS));
    case DECIDE_TRAVEL:
        return is_below(index, ROW_STOPS_MAX) && expedition_ways(run) >> index & 1
                   ? NULL
                   : N_("No road leads there from here.");
    case DECIDE_FIGHT:
        return expedition_can_field(run) ? NULL : N_("Put a fighter who is standing in a squad.");
    case DECIDE_RESULT:
        return result_refusal(run, &decision->result);
    case DECIDE_TAKE:
        return take_refusal(run, decision);
    case DECIDE_MEND:
        return mend_refusal(run);
    case DECIDE_SELL:
        return bag_refusal(party, decision->item);
    case DECIDE_CAMP:
        return unless_there(is_below(index, CAMP_DEED_COUNT));
    case DECIDE_OPTION:
        return encounter_option_refusal(run, index);
    case DECIDE_GUESS:
        return guess_refusal(run, &decision->word);
    case DECIDE_VOLLEY:
        return unless_there(volley_is_valid(&decision->volley));
    case DECIDE_ASSIGN:
        return unless_there(is_below(index, party->hero_count) &&
                            in_range(decision->post.squad, NONE, party->squad_count - 1) &&
                            is_below(decision->post.slot, SQUAD_SIZE));
    case DECIDE_EQUIP:
        return equip_refusal(party, decision);
    case DECIDE_LEAVE:
    case DECIDE_ARRANGE:
    case DECIDE_GIVE_UP:
        break;
    }
    return NULL;
}

static void list_if_legal(const Expedition *run, Decision decision, DecisionList *out) {
    if (!expedition_refusal(run, &decision)) {
        ARRAY_PUSH(out, decision);
    }
}

static void list_trade(const Expedition *run, DecisionList *out) {
    for (int i = 0; i < run->offer_count; i++) {
        for (int slot = 0; slot < (run->offers[i].kind == OFFER_MOVE ? MOVE_SLOTS : 1); slot++) {
            list_if_legal(run, (Decision){DECIDE_TAKE, i, .slot = slot}, out);
        }
    }
    for (int item = 0; item < run->data->rules->counts[SECTION_ITEMS]; item++) {
        list_if_legal(run, (Decision){DECIDE_SELL, .item = (Id)item}, out);
    }
    list_if_legal(run, (Decision){.kind = DECIDE_MEND}, out);
}

void expedition_list(const Expedition *run, DecisionList *out) {
    static const DecisionKind by_index[] = {DECIDE_DRAFT, DECIDE_TRAVEL, DECIDE_CAMP,
                                            DECIDE_OPTION};
    for (int i = 0; i < COUNT_OF(by_index); i++) {
        for (int index = 0; index < OFFERS_MAX; index++) {
            list_if_legal(run, (Decision){by_index[i], .index = index}, out);
        }
    }
    list_trade(run, out);
    if (run->phase == PHASE_LOCK) {
        uint64_t hash = HASH_FIELDS(expedition_dice(run, "guess").state, run->lock.total);
        Word word = rune_lock_hint(&run->lock, run->data->words, hash);
        list_if_legal(run, (Decision){DECIDE_GUESS, .word = word}, out);
    } else if (run->phase == PHASE_RANGE) {
        Volley volley = volley_auto_aim(expedition_range_setup(run), expedition_range_seed(run));
        list_if_legal(run, (Decision){DECIDE_VOLLEY, .volley = volley}, out);
    }
    list_if_legal(run, (Decision){.kind = DECIDE_FIGHT}, out);
    list_if_legal(run, (Decision){.kind = DECIDE_LEAVE}, out);
}
