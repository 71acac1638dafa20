#include "ai/duel_search.h"

#include "base/memory.h"
#include "combat/damage.h"
#include "combat/worth.h"

enum {
    WIN = 4096,         /* the result of a playout, for side 0, is from 0 to this */
    CLEAR_LEAD = 600,   /* in worth: it counts as three quarters of a win */
    CURIOSITY = 900,    /* how much a choice that was seldom tried is favoured */
    DEPTH_MAX = 12,     /* choices in the tree */
    PLAYOUT_ROUNDS = 4, /* played beyond the tree, by trading the strongest blows */
    MIXED_PERCENT = 60, /* a choice tried less than this much of the favourite is never played */
};

typedef struct Tally {
    int visits;
    int results; /* their sum, for the side that chooses */
} Tally;

/* All the positions that the same choices have led to, with the same members leading and standing.
 * Their HP differ with the dice. */
typedef struct Node {
    uint64_t key; /* 0 for none */
    int visits;
    int root_of_visits; /* their square root */
    Tally tallies[2][DUEL_CHOICES_MAX];
} Node;

typedef struct Tree {
    const Rules *rules;
    Random *random;
    Node *nodes; /* a hash table, which is never more than half full */
    int capacity;
} Tree;

typedef struct Options {
    Choice choices[DUEL_CHOICES_MAX];
    int count;
} Options;

Choice duel_likely_choice(const Rules *rules, Duel *duel, int side) {
    Fight fight = duel_fight(duel, rules, NULL, NULL);
    Choice legal[DUEL_CHOICES_MAX];
    int count = duel_choices(duel, side, legal);
    Choice best = legal[0];
    for (int i = 0, most = 0; i < count && legal[i].kind == CHOICE_MOVE; i++) {
        const Move *move = squad_move(rules, &duel->squads[side], legal[i].slot);
        int damage = damage_typical(&fight, side, move) * move->accuracy;
        if (damage > most) {
            best = legal[i];
            most = damage;
        }
    }
    return best;
}

static Options options_of(const Duel *duel, int side) {
    Options options = {0};
    if (duel_asked(duel) == NONE) {
        options.count = duel_choices(duel, side, options.choices);
    } else if (duel->round.asking[side] != CAUSE_NONE && duel->round.incoming[side] == NONE) {
        for (unsigned left = squad_reserves(&duel->squads[side]); left; left &= left - 1) {
            options.choices[options.count++] = (Choice){CHOICE_SWITCH, (uint8_t)lowest_bit(left)};
        }
    } else {
        options.choices[options.count++] = (Choice){CHOICE_NOTHING, 0};
    }
    return options;
}

static void play_choices(const Rules *rules, Duel *duel, const Choice choices[2]) {
    int asked = duel_asked(duel);
    if (asked == NONE) {
        duel_play_round(duel, rules, choices, NULL, NULL);
        return;
    }
    if (choices[!asked].kind == CHOICE_SWITCH) {
        round_answer(&duel->round, !asked, choices[!asked].slot);
    }
    duel_answer(duel, rules, choices[asked].slot, NULL, NULL);
}

static int result_of(const Duel *duel) {
    if (duel_winner(duel) != NONE) {
        return duel_winner(duel) == 0 ? WIN : 0;
    }
    int lead = squad_worth(&duel->squads[0]) - squad_worth(&duel->squads[1]);
    return WIN / 2 + WIN / 2 * lead / (abs(lead) + CLEAR_LEAD);
}

static int play_out(const Rules *rules, Duel *duel) {
    for (int last = duel->rounds_played + PLAYOUT_ROUNDS;
         duel_winner(duel) == NONE && duel->rounds_played < last;) {
        int side = duel_asked(duel);
        if (side == NONE) {
            Choice choices[2] = {duel_likely_choice(rules, duel, 0),
                                 duel_likely_choice(rules, duel, 1)};
            duel_play_round(duel, rules, choices, NULL, NULL);
        } else {
            Fight fight = duel_fight(duel, rules, NULL, NULL);
            int slot = best_replacement(&fight, side, squad_reserves(&duel->squads[side]));
            duel_answer(duel, rules, slot, NULL, NULL);
        }
    }
    return result_of(duel);
}

/* `path` stands for the choices that led to the duel. */
static Node *node_of(Tree *tree, uint64_t path, const Duel *duel) {
    int position = 0;
    for (int side = 0; side < 2; side++) {
        const Squad *squad = &duel->squads[side];
        position = position << 10 | (int)squad_reserves(squad) << 6 | squad->lead << 4 |
                   (squad->stance.locked_slot + 1) << 1 | (duel->round.asking[side] != CAUSE_NONE);
    }
    uint64_t key = hash_mix(path, (uint64_t)position) | 1;
    int at = hash_below(key, tree->capacity);
    while (tree->nodes[at].key && tree->nodes[at].key != key) {
        at = (at + 1) % tree->capacity;
    }
    tree->nodes[at].key = key;
    return &tree->nodes[at];
}

/* Each choice is tried once, in a random order, and then by its mean result and by curiosity. */
static int pick(Tree *tree, const Node *node, int side, int count) {
    int best = 0;
    int start = node->visits < DUEL_CHOICES_MAX ? random_below(tree->random, count) : 0;
    for (int i = 0, highest = -1; i < count; i++) {
        int choice = (start + i) % count;
        const Tally *tally = &node->tallies[side][choice];
        if (tally->visits == 0) {
            return choice;
        }
        int appeal = (tally->results + CURIOSITY * node->root_of_visits) / tally->visits;
        if (appeal > highest) {
            best = choice;
            highest = appeal;
        }
    }
    return best;
}

static void count_visit(Node *node) {
    node->visits++;
    node->root_of_visits += (node->root_of_visits + 1) * (node->root_of_visits + 1) <= node->visits;
}

/* Goes down the tree until it has added a node, and plays on from there. */
static void explore(Tree *tree, Duel *duel) {
    Tally *picked[DEPTH_MAX][2];
    int depth = 0;
    for (uint64_t path = 0; depth < DEPTH_MAX && duel_winner(duel) == NONE; depth++) {
        Node *node = node_of(tree, path, duel);
        count_visit(node);
        if (node->visits == 1) {
            break;
        }
        Choice choices[2];
        path = node->key;
        for (int side = 0; side < 2; side++) {
            Options options = options_of(duel, side);
            int choice = pick(tree, node, side, options.count);
            choices[side] = options.choices[choice];
            picked[depth][side] = &node->tallies[side][choice];
            path = path * DUEL_CHOICES_MAX + (uint64_t)choice;
        }
        play_choices(tree->rules, duel, choices);
    }
    int result = play_out(tree->rules, duel);
    for (int i = 0; i < 2 * depth; i++) {
        Tally *tally = picked[i / 2][i % 2];
        tally->visits++;
        tally->results += i % 2 == 0 ? result : WIN - result;
    }
}

static int draw_from_mix(const Tally *tallies, int count, Random *random) {
    int most = 0;
    for (int i = 0; i < count; i++) {
        most = max_int(most, tallies[i].visits);
    }
    int drawn = 0;
    for (int i = 0, total = 0; i < count; i++) {
        int weight = 100 * tallies[i].visits >= MIXED_PERCENT * most ? tallies[i].visits : 0;
        total += weight;
        drawn = random_below(random, total) < weight ? i : drawn;
    }
    return drawn;
}

Choice duel_search(const Rules *rules, const Duel *duel, int side, int playouts, Random *random) {
    Options options = options_of(duel, side);
    if (options.count == 1) {
        return options.choices[0];
    }
    Tree tree = {rules, random, memory_alloc(2 * (size_t)playouts, sizeof(Node)), 2 * playouts};
    for (int i = 0; i < playouts; i++) {
        Duel copy = *duel;
        copy.seed = random_next(random);
        explore(&tree, &copy);
    }
    int drawn = draw_from_mix(node_of(&tree, 0, duel)->tallies[side], options.count, random);
    free(tree.nodes);
    return options.choices[drawn];
}
