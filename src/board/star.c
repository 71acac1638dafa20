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

static unsigned stars_ruined_in_a_round(const Scenario *scenario, Battle *battle) {
    Dice dice = dice_typical();
    for (int round = battle->round; battle->outcome == OUTCOME_NONE && battle->round == round;) {
        battle_apply(scenario, battle, &(Command){.kind = COMMAND_END_TURN}, &dice, NULL);
    }
    unsigned ruined = 0;
    for (int i = 0; i < scenario->star_count; i++) {
        ruined |= scenario->stars[i].kind == STAR_STANDING ? battle->stars_lost & 1U << i : 0;
    }
    return ruined;
}

bool plan_risks_star(const Scenario *scenario, const Battle *battle, const Plan *plan) {
    Battle idle;
    Battle acted;
    battle_fork(&idle, battle);
    battle_stop_asking(&idle);
    if (scenario->star_count == 0 || plan_prepare(scenario, &idle, plan, &acted)) {
        return false;
    }
    Dice dice = dice_typical();
    battle_apply(scenario, &acted, &plan->action, &dice, NULL);
    /* `acted` borrows the changed tiles of `idle`, so it is played first. */
    unsigned ruined = stars_ruined_in_a_round(scenario, &acted);
    return ruined && ruined & ~stars_ruined_in_a_round(scenario, &idle);
}
