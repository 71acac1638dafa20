/* A boss's next state: the odds, the draw, and the tiles that it marks. */
#include "board/boss.h"

#include "base/text.h"
#include "board/play.h"

enum { FORCED_STREAK_MAX = 2 };

/* What a state would mark, were it drawn now. */
typedef struct MarkedTiles {
    Zone zones[BLOW_ZONES_MAX];
    int count;
    int tracked;
} MarkedTiles;

static Zone lane(Area body, int direction, int length) {
    bool across = direction % 2 == 0;
    Area area = {tile_step(body.at, direction, direction < 2 ? body.width : length),
                 (int16_t)(across ? length : body.width), (int16_t)(across ? body.height : length)};
    return (Zone){.core = area};
}

static void aim_under_squads(const Battle *battle, const Piece *boss, const BossState *state,
                             MarkedTiles *aim) {
    for (int i = 0; i < battle->piece_count && aim->count < BLOW_ZONES_MAX; i++) {
        const Piece *foe = &battle->pieces[i];
        if (pieces_are_foes(battle, boss, foe) && piece_distance(boss, foe) <= state->reach) {
            aim->zones[aim->count++] = (Zone){piece_area(foe), 0, (uint8_t)state->spread, false};
        }
    }
}

static MarkedTiles aim_state(const Battle *battle, int piece, const BossState *state) {
    const Piece *boss = &battle->pieces[piece];
    Area body = piece_area(boss);
    int nearest = piece_nearest_foe(battle, piece);
    MarkedTiles aim = {.tracked = NONE};
    if (state->action != BOSS_STRIKE) {
        return aim;
    }
    switch (state->shape) {
    case SHAPE_AROUND:
        aim.zones[aim.count++] = (Zone){body, 1, (uint8_t)state->reach, true};
        break;
    case SHAPE_CROSS:
        for (; aim.count < DIRECTION_COUNT; aim.count++) {
            aim.zones[aim.count] = lane(body, aim.count, state->reach);
        }
        break;
    case SHAPE_SCATTER:
        aim_under_squads(battle, boss, state, &aim);
        break;
    case SHAPE_TRACK:
        aim.tracked = nearest;
        break;
    case SHAPE_LINE:
        if (nearest != NONE) {
            int direction = area_direction(body, piece_area(&battle->pieces[nearest]));
            aim.zones[aim.count++] = lane(body, direction, state->reach);
        }
        break;
    }
    return aim;
}

static bool has_squad_in_reach(const Battle *battle, int piece, const BossState *state) {
    const Piece *boss = &battle->pieces[piece];
    MarkedTiles aim = aim_state(battle, piece, state);
    if (state->shockwave != NONE) {
        aim.zones[0] = (Zone){piece_area(boss), 1, (uint8_t)(state->reach + 1), true};
        aim.count = max_int(aim.count, 1);
    }
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *foe = &battle->pieces[i];
        bool reached = aim.count == 0 && piece_distance(boss, foe) <= state->reach;
        for (int zone = 0; zone < aim.count; zone++) {
            reached |= zone_touches(aim.zones[zone], piece_area(foe));
        }
        if (reached && pieces_are_foes(battle, boss, foe)) {
            return true;
        }
    }
    return false;
}

static bool is_wall_to(const Scenario *scenario, const Battle *battle, const Piece *piece,
                       Tile tile) {
    Gait gait = member_fighter(scenario->rules, squad_lead(&piece->squad))->gait;
    return !battle_has_room(scenario, battle, area_square(tile, 1), gait,
                            battle_piece_at(battle, tile));
}

int boss_pinning_escape(const Scenario *scenario, const Battle *battle, int piece) {
    const Piece *boss = &battle->pieces[piece];
    Gait gait = piece_boss(scenario->rules, boss)->body.gait;
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *foe = &battle->pieces[i];
        if (!pieces_are_foes(battle, boss, foe) || piece_distance(boss, foe) != 1) {
            continue;
        }
        int toward = area_direction(piece_area(boss), piece_area(foe));
        Area behind = area_square(tile_step(boss->at, toward, -1), boss->size);
        if (is_wall_to(scenario, battle, foe, tile_step(foe->at, toward, 1)) &&
            battle_has_room(scenario, battle, behind, gait, piece)) {
            return (toward + 2) % DIRECTION_COUNT;
        }
    }
    return NONE;
}

static bool holds(const Scenario *scenario, const Battle *battle, int piece, const BossState *state,
                  BossCondition condition) {
    const Member *body = squad_lead(&battle->pieces[piece].squad);
    switch (condition) {
    case BOSS_IF_SQUAD_CLOSE:
        return piece_adjacent_foe(battle, piece) != NONE;
    case BOSS_IF_NONE_IN_REACH:
        return !has_squad_in_reach(battle, piece, state);
    case BOSS_IF_PINNING:
        return boss_pinning_escape(scenario, battle, piece) != NONE;
    case BOSS_IF_UNHURT:
        return body->hp == body->stats[STAT_HP];
    case BOSS_IF_NEVER:
        break;
    }
    return false;
}

static bool may_repeat(const BossState *state) {
    return text_equal(state->label.id, "advance") || text_equal(state->label.id, "rest");
}

int boss_summons_left(const Battle *battle, const Piece *boss, const BossState *state) {
    int room = state->summon_most - battle_count_summoned(battle, boss->team);
    return clamp_int(room, 0, state->summon_count);
}

static bool is_impossible(const Battle *battle, const Piece *boss, const BossState *state) {
    return (state->action == BOSS_WALK && boss->posture == POSTURE_GUARD) ||
           (state->action == BOSS_SUMMON && boss_summons_left(battle, boss, state) == 0);
}

static BossOdds certainty(int state, bool forced) {
    BossOdds odds = {.total = 1, .forced = forced};
    odds.weights[state] = 1;
    return odds;
}

BossOdds boss_odds(const Scenario *scenario, const Battle *battle, int piece) {
    const Piece *self = &battle->pieces[piece];
    const Boss *boss = piece_boss(scenario->rules, self);
    const BossMind *mind = &battle->minds[self->mind];
    BossOdds odds = {0};
    for (int i = 0; i < boss->state_count; i++) {
        const BossState *state = &boss->states[i];
        int weight = boss->phases[mind->phase].weights[i];
        if (weight == NONE || is_impossible(battle, self, state)) {
            continue;
        }
        if (mind->forced_streak < FORCED_STREAK_MAX &&
            holds(scenario, battle, piece, state, state->force)) {
            return certainty(i, true);
        }
        if ((i != mind->state || may_repeat(state)) &&
            !holds(scenario, battle, piece, state, state->forbid)) {
            odds.weights[i] =
                weight * (mind->state == NONE ? 1 : boss->states[mind->state].raises[i]);
            odds.total += odds.weights[i];
        }
    }
    return odds.total > 0 ? odds : certainty(boss->rest, false);
}

static int draw_state(const Play *play, int piece, const BossOdds *odds) {
    Roll roll = {.occasion = battle_occasion(play->battle, piece, NONE),
                 .purpose = ROLL_BOSS,
                 .faces = odds->total};
    int face = play->dice->roll(play->dice, &roll);
    int drawn = NONE;
    for (int i = 0; i < BOSS_STATES_MAX; i++) {
        if (odds->weights[i] > 0) {
            PLAY_DO(play, EVENT_BOSS_ODDS, .piece = piece,
                    .odds = {i, odds->weights[i], odds->total});
            drawn = face >= 0 ? i : drawn;
            face -= odds->weights[i];
        }
    }
    return drawn;
}

void boss_draw(const Play *play, int piece) {
    const Piece *self = &play->battle->pieces[piece];
    const BossMind *mind = &play->battle->minds[self->mind];
    bool busy = mind->state != NONE && (!mind->recovering || mind->wait > 0);
    if (busy || self->posture == POSTURE_HOLD) {
        return;
    }
    BossOdds odds = boss_odds(play->scenario, play->battle, piece);
    int drawn = draw_state(play, piece, &odds);
    const BossState *state = &piece_boss(play->scenario->rules, self)->states[drawn];
    MarkedTiles aim = aim_state(play->battle, piece, state);
    PLAY_DO(play, EVENT_BOSS_STATE, .piece = piece, .other = aim.tracked,
            .boss = {drawn, state->recovers ? 0 : state->delay},
            .cause = odds.forced ? CAUSE_FORCED : CAUSE_NONE);
    for (int i = 0; i < aim.count; i++) {
        PLAY_DO(play, EVENT_MARK, .piece = piece, .mark = {MARK_BLOW, drawn, aim.zones[i]});
    }
}

void boss_update_phase(const Play *play, int piece) {
    const Piece *self = &play->battle->pieces[piece];
    const Boss *boss = piece_boss(play->scenario->rules, self);
    const Member *body = squad_lead(&self->squad);
    int before = play->battle->minds[self->mind].phase;
    int after = before;
    while (after + 1 < boss->phase_count &&
           100 * body->hp <= boss->phases[after + 1].below * body->stats[STAT_HP]) {
        after++;
    }
    if (after != before) {
        PLAY_DO(play, EVENT_BOSS_PHASE, .piece = piece, .phase = {before, after});
    }
}

int boss_marks(const Scenario *scenario, const Battle *battle, int piece, Mark out[MARKS_MAX]) {
    const Piece *self = &battle->pieces[piece];
    const BossMind *mind = &battle->minds[self->mind];
    int count = 0;
    if (!piece_is_present(self)) {
        return 0;
    }
    if (mind->tracked != NONE) {
        const Piece *prey = &battle->pieces[mind->tracked];
        int reach = piece_boss(scenario->rules, self)->states[mind->state].reach;
        if (pieces_are_foes(battle, self, prey) && piece_distance(self, prey) <= reach) {
            out[count++] = (Mark){MARK_BLOW, {.core = piece_area(prey)}, mind->state, mind->wait};
        }
    }
    for (int i = 0; mind->tracked == NONE && i < mind->blow_count; i++) {
        out[count++] = (Mark){MARK_BLOW, mind->blows[i], mind->state, mind->wait};
    }
    if (mind->shockwave.core.width > 0) {
        out[count++] = (Mark){MARK_SHOCKWAVE, mind->shockwave, mind->shockwave_state, 0};
    }
    if (mind->trail.core.width > 0) {
        out[count++] = (Mark){MARK_TRAIL, mind->trail, mind->trail_state, 0};
    }
    return count;
}

unsigned marks_under(const Scenario *scenario, const Battle *battle, const Piece *piece) {
    unsigned kinds = 0;
    for (int i = 0; battle->mind_count > 0 && i < battle->piece_count; i++) {
        const Piece *boss = &battle->pieces[i];
        Mark marks[MARKS_MAX];
        for (int left = piece_is_boss(boss) ? boss_marks(scenario, battle, i, marks) : 0;
             left-- > 0;) {
            const BossState *state = &piece_boss(scenario->rules, boss)->states[marks[left].state];
            if (boss_state_hits(battle, boss, state, piece) &&
                zone_touches(marks[left].zone, piece_area(piece))) {
                kinds |= 1U << marks[left].kind;
            }
        }
    }
    return kinds;
}
