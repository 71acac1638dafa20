/* The teams of a battle, and who is hostile to whom.
 *
 * A team is only a group of pieces that share a turn. Who plays it is up to its seat (match/), and
 * its colour is up to the view. The objective is always the player's team's. */
#pragma once

#include "base/kinds.h"

/* How the computer plays a team: a careful one guards and avoids danger, a bold one charges. */
typedef enum Temperament { TEMPERAMENT_CAREFUL, TEMPERAMENT_BOLD } Temperament;

/* In the order of their turns. Every battle has the first two. */
#define TEAMS(X)                                                                                   \
    X(TEAM_PLAYER, "player", N_("Player"), TEMPERAMENT_CAREFUL)                                    \
    X(TEAM_ENEMY, "enemy", N_("Enemy"), TEMPERAMENT_BOLD)                                          \
    X(TEAM_ALLY, "ally", N_("Ally"), TEMPERAMENT_CAREFUL)                                          \
    X(TEAM_RIVAL, "rival", N_("Rival"), TEMPERAMENT_BOLD)

typedef enum Team { TEAMS(KIND_VALUE) } Team;
#define TEAMS_MAX KIND_COUNT(TEAMS)
#define TEAMS_MIN 2

extern const char *const team_ids[TEAMS_MAX];
extern const char *const team_names[TEAMS_MAX];
extern const Temperament team_temperaments[TEAMS_MAX];

/* With all zeros, each team fights all the others. */
typedef struct Alliances {
    uint8_t allies[TEAMS_MAX]; /* for each team, a bit for each other team on its side */
} Alliances;

/* Puts a team that has no allies yet on the side of `friend`, and so of friend's allies too. */
void alliances_join(Alliances *alliances, Team team, Team friend);

static inline bool teams_are_hostile(const Alliances *alliances, Team a, Team b) {
    return a != b && !(alliances->allies[a] >> b & 1);
}
