#include "match/opponents.h"

enum { GLANCE_BUDGET = 60 };

const Opponent opponents[OPPONENT_COUNT] = {
    {"motley", N_("Motley the Fool"), N_("A plan? I toss a coin, and then I do something else."),
     AI_RANDOM, .duels = true},
    {"gnaw", N_("Captain Gnaw"), N_("I bite whoever is nearest. Switching is for cowards."),
     AI_GREEDY, .duels = true},
    {"dynam", N_("Dynam the Rash"), N_("Hardest hitter to the front, and charge! What danger?"),
     AI_HASTY, .duels = false},
    {"anvor", N_("Marshal Anvor"), N_("I weigh every blow and every switch, one at a time."),
     AI_TACTICIAN, .duels = true},
    {"vesper", N_("Vesper the Sly"), N_("My squads hunt as one, but I trust my first idea."),
     AI_STRATEGIST, GLANCE_BUDGET, .duels = false},
    {"ohmwing", N_("Old Ohmwing"), N_("I have seen my whole turn, and your answer to it."),
     AI_STRATEGIST, .duels = true},
};

int opponent_rung(int kind, int budget) {
    for (int rung = 0; rung < OPPONENT_COUNT; rung++) {
        if ((int)opponents[rung].kind == kind && opponents[rung].budget == budget) {
            return rung;
        }
    }
    return NONE;
}
