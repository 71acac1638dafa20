#include "board/star.h"

#include "board/ground.h"
#include "board/play.h"

/* Among the squads that the map gives the player. One that changes sides may come with losses. */
static bool anyone_has_fallen(const Scenario *scenario, const Battle *battle) {
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *piece = &battle->pieces[i];
        bool is_own = piece->placement != PLACEMENT_SUMMONED && piece->team == TEAM_PLAYER &&
                      scenario->placements[piece->placement].team == TEAM_PLAYER;
        for (int slot = 0; is_own && slot < piece->squad.count; slot++) {
            if (piece->squad.members[slot].hp == 0) {
                return true;
            }
        }
    }
    return false;
}

static bool is_forfeit(const Scenario *scenario, const Battle *battle, const Star *star) {
    switch (star->kind) {
    case STAR_ROUND:
        return battle->round > star->subject;
    case STAR_STANDING:
        return ground_count_destroyed(scenario, battle, star->area, star->buildings_only) > 0;
    case STAR_UNFALLEN:
        return anyone_has_fallen(scenario, battle);
    case STAR_SURVIVES: {
        int piece = battle_piece_placed(battle, star->subject);
        return piece != NONE && battle->pieces[piece].presence == PRESENCE_OUT;
    }
    case STAR_OPENED:
        return scenario->fixtures[star->subject].kind != FIXTURE_LEVER &&
               battle->fixtures[star->subject].open &&
               battle->fixtures[star->subject].opened_by != TEAM_PLAYER;
    case STAR_NO_FLAG:
        return battle->flags[star->subject] >= star->least;
    case STAR_FLAG:
    case STAR_NONE:
        break;
    }
    return false;
}

void stars_judge(const Play *play) {
    const Scenario *scenario = play->scenario;
    for (int i = 0; i < scenario->star_count; i++) {
        if (!(play->battle->stars_lost >> i & 1) &&
            is_forfeit(scenario, play->battle, &scenario->stars[i])) {
            PLAY_DO(play, EVENT_STAR_LOST, .piece = NONE, .star = i);
        }
    }
}

StarState star_state(const Scenario *scenario, const Battle *battle, int star) {
    const Star *about = &scenario->stars[star];
    if (battle->stars_lost >> star & 1) {
        return STAR_IS_LOST;
    }
    bool is_pending = (about->kind == STAR_OPENED && !battle->fixtures[about->subject].open) ||
                      (about->kind == STAR_FLAG && battle->flags[about->subject] < about->least);
    return is_pending ? STAR_IS_PENDING : STAR_IS_KEPT;
}

unsigned battle_stars(const Scenario *scenario, const Battle *battle) {
    unsigned earned = 0;
    for (int i = 0; battle->outcome == OUTCOME_PLAYER_WON && i < scenario->star_count; i++) {
        earned |= (unsigned)(star_state(scenario, battle, i) == STAR_IS_KEPT) << i;
    }
    return earned;
}
