#include "board/team.h"

const char *const team_ids[] = {TEAMS(KIND_ID)};
const char *const team_names[] = {TEAMS(KIND_NAME)};
const Temperament team_temperaments[] = {TEAMS(KIND_COLUMN_4)};

void alliances_join(Alliances *alliances, Team team, Team friend) {
    for (Team other = 0; other < TEAMS_MAX; other++) {
        if (other != team && !teams_are_hostile(alliances, other, friend)) {
            alliances->allies[team] |= (uint8_t)(1U << other);
            alliances->allies[other] |= (uint8_t)(1U << team);
        }
    }
}
