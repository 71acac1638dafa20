#include "ai/duel_ai.h"

#include <limits.h>

#include "ai/common/sample.h"
#include "ai/duel_search.h"
#include "combat/worth.h"

enum {
    SEARCH_ROUNDS = 3,
    FIRST_ROUND_SAMPLES = 4,
    PLAYOUT_ROUNDS = 8,
    /* After these, harm to the foe counts for more and more, so that no duel stalls. */
    PATIENT_ROUNDS = 10,
    AGGRESSION_PER_ROUND = 25,
    WORTH_OF_WINNING = 1500,
    /* The foe is expected to use its strongest move, but not counted on to. */
    EXPECTED_PERCENT = 85,
};

typedef struct DuelSearch {
    const Rules *rules;
    int side;
    int aggression; /* what the foe's worth counts for, in percent of its own */
} DuelSearch;

static DuelSearch search_for(const Rules *rules, const Duel *duel, int side) {
    return (DuelSearch){
        rules, side, 100 + AGGRESSION_PER_ROUND * max_int(0, duel->rounds_played - PATIENT_ROUNDS)};
}

static Choice greedy_choice(const Rules *rules, const Duel *duel, int side) {
    Duel copy = *duel;
    Fight fight = duel_fight(&copy, rules, NULL, NULL);
    int locked = (int)duel->squads[side].stance.locked_slot;
    int slot = strongest_move(&fight, side, locked == NONE ? ~0U : 1U << locked);
    Choice legal[DUEL_CHOICES_MAX];
    duel_choices(duel, side, legal);
    return slot == NONE ? legal[0] : (Choice){CHOICE_MOVE, (uint8_t)slot};
}

static void answer_plainly(const DuelSearch *search, Duel *duel, Dice *dice) {
    for (int side; (side = duel_asked(duel)) != NONE;) {
        Fight fight = duel_fight(duel, search->rules, NULL, NULL);
        unsigned reserves = squad_reserves(&duel->squads[side]);
        int slot =
            side == search->side ? best_replacement(&fight, side, reserves) : slots_first(reserves);
        duel_answer(duel, search->rules, slot, dice, NULL);
    }
}

static void play_round(const DuelSearch *search, Duel *duel, Choice own, Choice foe, Dice *dice) {
    Choice choices[2];
    choices[search->side] = own;
    choices[!search->side] = foe;
    duel_play_round(duel, search->rules, choices, dice, NULL);
    answer_plainly(search, duel, dice);
}

static int standing(const DuelSearch *search, const Duel *duel) {
    int won = duel_winner(duel) == NONE ? 0 : duel_winner(duel) == search->side ? 1 : -1;
    return squad_worth(&duel->squads[search->side]) -
           squad_worth(&duel->squads[!search->side]) * search->aggression / 100 +
           won * WORTH_OF_WINNING;
}

/* Where things stand now, and where they would end if both just traded their strongest blows. */
static int judge(const DuelSearch *search, Duel *duel) {
    int now = standing(search, duel);
    Dice dice = dice_typical();
    for (int i = 0; i < PLAYOUT_ROUNDS && duel_winner(duel) == NONE; i++) {
        play_round(search, duel, duel_likely_choice(search->rules, duel, search->side),
                   duel_likely_choice(search->rules, duel, !search->side), &dice);
    }
    return now + 2 * standing(search, duel);
}

/* The best that can be made of the duel in so many more rounds, on typical dice. */
static int best_value(const DuelSearch *search, Duel *duel, int rounds) {
    if (rounds == 0 || duel_winner(duel) != NONE) {
        /* Sooner is better, or a sure win would be put off for ever. */
        return judge(search, duel) + rounds * (duel_winner(duel) == search->side);
    }
    Choice foe = duel_likely_choice(search->rules, duel, !search->side);
    Choice legal[DUEL_CHOICES_MAX];
    Dice dice = dice_typical();
    int best = INT_MIN;
    for (int i = duel_choices(duel, search->side, legal) - 1; i >= 0; i--) {
        Duel next = *duel;
        play_round(search, &next, legal[i], foe, &dice);
        best = max_int(best, best_value(search, &next, rounds - 1));
    }
    return best;
}

static int value_against(const DuelSearch *search, const Duel *duel, Choice own, Choice foe,
                         int samples, int rounds) {
    int sum = 0;
    for (int i = 0; i < samples; i++) {
        Duel next = *duel;
        SampleDice dice = dice_sample(i, samples);
        play_round(search, &next, own, foe, &dice.dice);
        sum += standing(search, &next) / 4 + best_value(search, &next, rounds - 1);
    }
    return sum / samples;
}

static int value_of_choice(const DuelSearch *search, const Duel *duel, Choice own) {
    Choice answers[DUEL_CHOICES_MAX];
    int worst = INT_MAX;
    for (int i = duel_choices(duel, !search->side, answers) - 1; i >= 0; i--) {
        worst = min_int(worst, value_against(search, duel, own, answers[i], 1, 1));
    }
    int expected =
        value_against(search, duel, own, greedy_choice(search->rules, duel, !search->side),
                      FIRST_ROUND_SAMPLES, SEARCH_ROUNDS);
    return expected * EXPECTED_PERCENT + worst * (100 - EXPECTED_PERCENT);
}

static Choice choose_for_round(AiKind kind, const Rules *rules, const Duel *duel, int side,
                               Random *random) {
    if (kind == AI_GREEDY || kind == AI_HASTY) {
        return greedy_choice(rules, duel, side);
    }
    Choice legal[DUEL_CHOICES_MAX];
    int count = duel_choices(duel, side, legal);
    if (kind == AI_RANDOM) {
        return legal[random_below(random, count)];
    }
    if (kind == AI_STRATEGIST) {
        return duel_search(rules, duel, side, DUEL_PLAYOUTS_DEFAULT, random);
    }
    DuelSearch search = search_for(rules, duel, side);
    Choice best = legal[0];
    for (int i = 0, highest = INT_MIN; count > 1 && i < count; i++) {
        int value = value_of_choice(&search, duel, legal[i]);
        if (value > highest) {
            best = legal[i];
            highest = value;
        }
    }
    return best;
}

static int value_of_replacement(const DuelSearch *search, const Duel *duel, int slot) {
    Duel next = *duel;
    Dice dice = dice_typical();
    round_answer(&next.round, search->side, slot);
    Fight fight = duel_fight(&next, search->rules, &dice, NULL);
    round_play(&fight, &next.round);
    answer_plainly(search, &next, &dice);
    return best_value(search, &next, SEARCH_ROUNDS);
}

static int choose_replacement(AiKind kind, const Rules *rules, const Duel *duel, Random *random) {
    DuelSearch search = search_for(rules, duel, duel_asked(duel));
    unsigned reserves = squad_reserves(&duel->squads[search.side]);
    int first = slots_first(reserves);
    int second = slots_first(reserves & (reserves - 1));
    if (kind == AI_GREEDY || kind == AI_HASTY || second == NONE) {
        return first;
    }
    if (kind == AI_RANDOM) {
        return random_below(random, 2) ? second : first;
    }
    /* After a pivot the other side's move is still to come, and still a secret. */
    Duel blind = *duel;
    if (blind.round.choices[!search.side].kind == CHOICE_MOVE) {
        blind.round.choices[!search.side] = greedy_choice(rules, duel, !search.side);
    }
    /* Nor is what the other side has already answered for this one to see. */
    blind.round.incoming[!search.side] = NONE;
    if (kind == AI_STRATEGIST) {
        return duel_search(rules, &blind, search.side, DUEL_PLAYOUTS_DEFAULT, random).slot;
    }
    return value_of_replacement(&search, &blind, second) >
                   value_of_replacement(&search, &blind, first)
               ? second
               : first;
}

Choice duel_ai_choose(AiKind kind, const Rules *rules, const Duel *duel, int side, Random *random) {
    if (duel_asked(duel) != NONE) {
        return (Choice){CHOICE_SWITCH, (uint8_t)choose_replacement(kind, rules, duel, random)};
    }
    return choose_for_round(kind, rules, duel, side, random);
}

int loadouts_draw(const Rules *rules, int level, Random *random, Loadout out[SQUAD_SIZE]) {
    /* Reservoir sampling, with the reservoir shuffled as it fills. */
    int seen = 0;
    for (Id fighter = 0; fighter < rules->counts[SECTION_FIGHTERS]; fighter++) {
        int at = rules->fighters[fighter].minion ? NONE : random_below(random, ++seen);
        if (in_range(at, 0, SQUAD_SIZE - 1)) {
            if (seen <= SQUAD_SIZE && at < seen - 1) {
                out[seen - 1] = out[at];
            }
            out[at] = loadout_default(rules, fighter, level);
        }
    }
    return min_int(seen, SQUAD_SIZE);
}
