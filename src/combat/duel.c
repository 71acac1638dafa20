#include "combat/duel.h"

#include <assert.h>

#include "base/hash.h"
#include "combat/switch.h"

Fight duel_fight(Duel *duel, const Rules *rules, Dice *dice, EventLog *events) {
    return (Fight){.rules = rules,
                   .squads = {&duel->squads[0], &duel->squads[1]},
                   .dice = dice,
                   .events = events,
                   .occasion = (uint64_t)duel->rounds_played << 32,
                   .pieces = {0, 1}};
}

void duel_start(Duel *duel, const Rules *rules, const Squad squads[2], uint64_t seed, Dice *dice,
                EventLog *events) {
    *duel =
        (Duel){.squads = {squads[0], squads[1]}, .seed = seed, .round = round_of_replacements()};
    SeededDice own = dice_seeded(seed);
    Fight fight = duel_fight(duel, rules, dice ? dice : &own.dice, events);
    fight_greet(&fight);
    round_play(&fight, &duel->round);
}

int duel_winner(const Duel *duel) {
    return duel->round.winner;
}

bool duel_is_over(const Duel *duel) {
    return duel_winner(duel) != NONE ||
           (duel->rounds_played >= DUEL_ROUNDS_MAX && duel_asked(duel) == NONE);
}

int duel_choices(const Duel *duel, int side, Choice out[DUEL_CHOICES_MAX]) {
    const Squad *squad = &duel->squads[side];
    /* Each is written first and counted only if legal, to avoid unpredictable branches. */
    int count = 0;
    for (int slot = 0; slot < MOVE_SLOTS; slot++) {
        out[count] = (Choice){CHOICE_MOVE, (uint8_t)slot};
        bool known = squad_lead(squad)->moves[slot] != NONE;
        bool open = !squad_move_is_locked_out(squad, slot);
        count += known & open;
    }
    if (count == 0) {
        out[count++] = (Choice){CHOICE_NOTHING, 0};
    }
    unsigned reserves = squad_reserves(squad);
    for (int other = 1; other < SQUAD_SIZE; other++) {
        int slot = other - (other <= squad->lead);
        out[count] = (Choice){CHOICE_SWITCH, (uint8_t)slot};
        count += (int)(reserves >> slot & 1);
    }
    return count;
}

bool duel_allows(const Duel *duel, int side, Choice choice) {
    Choice legal[DUEL_CHOICES_MAX];
    for (int i = duel_choices(duel, side, legal) - 1; i >= 0; i--) {
        if (legal[i].kind == choice.kind && legal[i].slot == choice.slot) {
            return true;
        }
    }
    return false;
}

void duel_play_round(Duel *duel, const Rules *rules, const Choice choices[2], Dice *dice,
                     EventLog *events) {
    assert(duel_winner(duel) == NONE && duel_asked(duel) == NONE);
    duel->rounds_played++;
    SeededDice own = dice_seeded(duel->seed);
    Fight fight = duel_fight(duel, rules, dice ? dice : &own.dice, events);
    round_begin(&duel->round, &fight, choices[0], choices[1]);
    round_play(&fight, &duel->round);
}

int duel_asked(const Duel *duel) {
    return round_asked(&duel->round);
}

void duel_answer(Duel *duel, const Rules *rules, int slot, Dice *dice, EventLog *events) {
    assert(duel_asked(duel) != NONE);
    SeededDice own = dice_seeded(duel->seed);
    Fight fight = duel_fight(duel, rules, dice ? dice : &own.dice, events);
    round_answer(&duel->round, duel_asked(duel), slot);
    round_play(&fight, &duel->round);
}

uint64_t duel_hash(const Duel *duel) {
    uint64_t hash = HASH_FIELDS(duel->seed, duel->rounds_played);
    return round_hash(squad_hash(squad_hash(hash, &duel->squads[0]), &duel->squads[1]),
                      &duel->round);
}
