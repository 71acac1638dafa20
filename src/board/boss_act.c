/* A boss's turn: its shockwave, then the state that it drew. */
#include "board/boss.h"
#include "board/play.h"
#include "board/route.h"

enum { SALT_BLOW, SALT_SHOCKWAVE };

static PieceSet foes_under(const Play *play, int piece, MarkKind kind) {
    const Battle *battle = play->battle;
    Mark marks[MARKS_MAX];
    int count = boss_marks(play->scenario, battle, piece, marks);
    PieceSet foes = 0;
    for (int i = 0; i < battle->piece_count; i++) {
        for (int mark = 0; mark < count; mark++) {
            if (marks[mark].kind == kind &&
                pieces_are_foes(battle, &battle->pieces[piece], &battle->pieces[i]) &&
                zone_touches(marks[mark].zone, piece_area(&battle->pieces[i]))) {
                foes |= (PieceSet)1 << i;
            }
        }
    }
    return foes;
}

/* Returns those of the targets that did not parry. */
static PieceSet meet_parries(const Play *play, int piece, PieceSet targets) {
    for (int i = 0; i < play->battle->piece_count; i++) {
        if (!(targets >> i & 1)) {
            continue;
        }
        Fight fight = play_fight(play, piece, i);
        if (fight_lead_stands(&fight, 1) && move_is_guarded(&fight, 0)) {
            targets &= ~((PieceSet)1 << i);
            play->battle->pieces[i].clashed = true;
            PLAY_DO(play, EVENT_STAGGER, .piece = piece, .other = i,
                    .staggered = {fight_stance(&fight, 0)->staggered, true});
        }
    }
    return targets;
}

static void land(const Play *play, int piece, Id move, PieceSet targets, int salt) {
    Action action = {.move = &play->scenario->rules->moves[move], .slot = NONE};
    clash_spread(play, piece, &action, targets, salt);
}

static void walk(const Play *play, int piece, int points) {
    const Piece *boss = &play->battle->pieces[piece];
    if (points == 0 || !squad_stands(&boss->squad) || boss->posture == POSTURE_GUARD ||
        piece_adjacent_foe(play->battle, piece) != NONE) {
        return;
    }
    Walker walker = piece_walker(play->scenario, play->battle, boss, 0);
    walker.points = piece_can_stand(play->scenario, play->battle, boss, 0) ? points : walker.points;
    Reach reach;
    piece_reach_as(play->scenario, play->battle, piece, walker, &reach);
    Goals goals = {0};
    goals_add_foes(&goals, play->battle, boss);
    Route route;
    route_find(&route, play->scenario, play->battle, boss, 0, &goals);
    Tile to = route_best_stop(&route, &reach);
    route_free(&route);
    free(goals.items);
    motion_walk(play, piece, &reach, to);
}

/* The tiles that a body left by going `steps` in a direction. */
static Area tiles_left(Area was, int direction, int steps) {
    bool across = direction % 2 == 0;
    Tile at = direction < 2 ? was.at : tile_step(was.at, direction, steps - was.width);
    return (Area){at, (int16_t)(across ? steps : was.width),
                  (int16_t)(across ? was.height : steps)};
}

static void retreat(const Play *play, int piece, int state_index) {
    const Battle *battle = play->battle;
    const Piece *boss = &battle->pieces[piece];
    const Boss *kind = piece_boss(play->scenario->rules, boss);
    const BossState *state = &kind->states[state_index];
    Area was = piece_area(boss);
    int direction = boss_pinning_escape(play->scenario, battle, piece);
    int nearest = piece_nearest_foe(battle, piece);
    if (direction == NONE && nearest != NONE) {
        direction = area_direction(piece_area(&battle->pieces[nearest]), was);
    }
    int steps = 0;
    for (; direction != NONE && steps < state->steps; steps++) {
        Tile next = tile_step(boss->at, direction, 1);
        if (!battle_has_room(play->scenario, battle, area_square(next, boss->size), kind->body.gait,
                             piece)) {
            break;
        }
        PLAY_DO(play, EVENT_STEP, .piece = piece, .tile = next, .cause = CAUSE_WALK);
    }
    if (steps > 0 && state->trail.numerator > 0) {
        PLAY_DO(play, EVENT_MARK, .piece = piece,
                .mark = {MARK_TRAIL, state_index, {.core = tiles_left(was, direction, steps)}});
    }
}

static void strike(const Play *play, int piece, int state_index, PieceSet targets) {
    const Piece *boss = &play->battle->pieces[piece];
    const BossState *state = &piece_boss(play->scenario->rules, boss)->states[state_index];
    land(play, piece, state->move, state->parry ? meet_parries(play, piece, targets) : targets,
         SALT_BLOW);
    PLAY_DO(play, EVENT_UNMARK, .piece = piece, .mark.kind = MARK_BLOW);
    if (state->shockwave != NONE) {
        uint8_t radius = (uint8_t)(state->reach + 1);
        PLAY_DO(play, EVENT_MARK, .piece = piece,
                .mark = {MARK_SHOCKWAVE, state_index, {piece_area(boss), radius, radius, true}});
    }
    walk(play, piece, state->steps);
}

static void carry_out_state(const Play *play, int piece, int index) {
    const BossState *state =
        &piece_boss(play->scenario->rules, &play->battle->pieces[piece])->states[index];
    PieceSet targets = foes_under(play, piece, MARK_BLOW);
    PLAY_DO(play, EVENT_BOSS_ACTS, .piece = piece,
            .boss = {index, state->recovers ? state->delay : 0});
    switch (state->action) {
    case BOSS_STRIKE:
        strike(play, piece, index, targets);
        return;
    case BOSS_WALK:
        walk(play, piece, state->steps);
        break;
    case BOSS_RETREAT:
        retreat(play, piece, index);
        break;
    case BOSS_REST:
        break;
    }
    if (state->move != NONE) {
        Fight fight = play_fight(play, piece, NONE);
        Action action = {.move = &fight.rules->moves[state->move], .slot = NONE};
        move_apply_effects(&fight, 0, &action, AFFECTS_USER);
    }
}

void boss_act(const Play *play, int piece) {
    const Piece *boss = &play->battle->pieces[piece];
    const BossMind *mind = &play->battle->minds[boss->mind];
    if (boss->squad.stance.staggered) {
        PLAY_DO(play, EVENT_STAGGER, .piece = piece, .other = NONE, .staggered = {true, false});
    }
    if (mind->trail.core.width > 0) {
        PLAY_DO(play, EVENT_UNMARK, .piece = piece, .mark.kind = MARK_TRAIL);
    }
    if (mind->shockwave.core.width > 0) {
        int index = (int)mind->shockwave_state;
        PLAY_DO(play, EVENT_BOSS_ACTS, .piece = piece, .boss.state = index,
                .cause = CAUSE_SHOCKWAVE);
        land(play, piece, piece_boss(play->scenario->rules, boss)->states[index].shockwave,
             foes_under(play, piece, MARK_SHOCKWAVE), SALT_SHOCKWAVE);
        PLAY_DO(play, EVENT_UNMARK, .piece = piece, .mark.kind = MARK_SHOCKWAVE);
    }
    if (mind->state == NONE || !squad_stands(&boss->squad)) {
        return;
    }
    if (mind->wait > 0) {
        PLAY_DO(play, EVENT_BOSS_WAITS, .piece = piece, .boss = {mind->state, mind->wait - 1},
                .cause = mind->recovering ? CAUSE_RECOVERY : CAUSE_NONE);
    } else if (!mind->recovering) {
        carry_out_state(play, piece, mind->state);
    }
}
