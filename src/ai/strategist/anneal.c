#include "ai/strategist/anneal.h"

#include <string.h>

/* The kinds of change, and how often each is tried. */
static const struct {
    unsigned variations;
    bool reorders;
    int share;
} changes[] = {
    {VARY_LEAD | VARY_TILE | VARY_ACTION, false, 30},
    {VARY_LEAD | VARY_TILE | VARY_ACTION, true, 12},
    {VARY_TILE | VARY_ACTION, false, 10},
    {VARY_TILE, false, 22},
    {VARY_ACTION, false, 10},
    {VARY_LEAD, false, 8},
    {VARY_NOTHING, true, 8},
};

/* Plays the turn from plan `first` on, into the spare positions, and scores it. */
static void play_out(Annealing *search, Turn *turn, int first, int varied, unsigned variations) {
    const Position *last = search->before[first];
    for (int i = first; i < turn->count; i++) {
        Position *next = search->spare[i + 1];
        battle_copy(&next->battle, &last->battle);
        next->fuss =
            last->fuss + rehearse(search->judge, &search->random, &next->battle, &turn->plans[i],
                                  i == varied ? variations : VARY_NOTHING);
        last = next;
    }
    turn->score = judge_turn(search->judge, &last->battle) - last->fuss;
    search->nodes++;
}

static void adopt(Annealing *search, const Turn *turn, int first) {
    search->current = *turn;
    for (int i = first + 1; i <= turn->count; i++) {
        Position *old = search->before[i];
        search->before[i] = search->spare[i];
        search->spare[i] = old;
    }
    if (turn->score > search->best.score) {
        search->best = *turn;
    }
}

void anneal_begin(Annealing *search, Judge *judge, const Battle *battle, const Turn *start,
                  int budget, int heat) {
    search->judge = judge;
    search->random.state = battle_key(battle);
    search->nodes = 0;
    search->budget = budget;
    search->heat = heat;
    for (int i = 0; i <= GROUP_MAX; i++) {
        search->before[i] = &search->room[2 * i];
        search->spare[i] = &search->room[2 * i + 1];
    }
    search->before[0]->fuss = 0;
    battle_fork(&search->before[0]->battle, battle);
    search->best = *start;
    play_out(search, &search->best, 0, NONE, VARY_NOTHING);
    adopt(search, &search->best, 0);
}

static void move_plan(Turn *turn, int from, int to) {
    Plan moved = turn->plans[from];
    if (from < to) {
        memmove(&turn->plans[from], &turn->plans[from + 1], (size_t)(to - from) * sizeof moved);
    } else {
        memmove(&turn->plans[to + 1], &turn->plans[to], (size_t)(from - to) * sizeof moved);
    }
    turn->plans[to] = moved;
}

static int draw_change(Random *random) {
    int change = 0;
    for (int left = random_below(random, 100); left >= changes[change].share; change++) {
        left -= changes[change].share;
    }
    return change;
}

static void try_change(Annealing *search) {
    Turn trial = search->current;
    int change = draw_change(&search->random);
    int from = random_below(&search->random, trial.count);
    int to = from;
    if (changes[change].reorders && trial.count > 1) {
        to = (from + 1 + random_below(&search->random, trial.count - 1)) % trial.count;
        move_plan(&trial, from, to);
    }
    int first = min_int(from, to);
    play_out(search, &trial, first, to, changes[change].variations);
    int heat = (int)((int64_t)search->heat * (search->budget - search->nodes) / search->budget);
    if (trial.score + random_below(&search->random, heat + 1) >= search->current.score) {
        adopt(search, &trial, first);
    }
}

bool anneal_step(Annealing *search, int nodes) {
    for (int last = min_int(search->nodes + nodes, search->budget); search->nodes < last;) {
        try_change(search);
    }
    return search->nodes >= search->budget;
}
