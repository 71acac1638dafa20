/* A boss's turn: its shockwave, then the state that it drew. */
#include "board/boss.h"
#include "board/play.h"
#include "board/route.h"

enum { SALT_BLOW, SALT_SHOCKWAVE };

/* Where a blow or a shockwave lands, and on whom. */
typedef struct Landing {
    Zone zones[MARKS_MAX];
    int zone_count;
    PieceSet targets;
} Landing;

static Scope landing_scope(const Landing *landing) {
    return (Scope){landing->zones, landing->zone_count};
}

static Landing find_landing(const Play *play, int piece, const BossState *state, MarkKind kind) {
    Mark marks[MARKS_MAX];
    Landing landing = {0};
    for (int i = 0, count = boss_marks(play->scenario, play->battle, piece, marks); i < count;
         i++) {
        if (marks[i].kind == kind) {
            landing.zones[landing.zone_count++] = marks[i].zone;
        }
    }
    landing.targets = scope_pieces(play->battle, landing_scope(&landing)) &
                      (state->hits_all ? ~piece_bit(piece) : piece_foes(play->battle, piece));
    return landing;
}

/* Each parry in a row costs the boss more, and a blow that nobody parries ends the row. */
static void riposte(const Play *play, int piece, const BossState *state, bool parried) {
    int before = play->battle->minds[play->battle->pieces[piece].mind].parries;
    int after = parried ? min_int(before + 1, PARRIES_MAX) : 0;
    if (after != before) {
        PLAY_DO(play, EVENT_PARRIES, .piece = piece, .parries = {before, after});
    }
    if (parried) {
        Share share = {(int16_t)(state->riposte.numerator * after), state->riposte.denominator};
        play_hurt(play, piece, share, CAUSE_RIPOSTE);
    }
}

/* Returns those of the targets that did not parry. */
static PieceSet meet_parries(const Play *play, int piece, PieceSet targets) {
    for (int i = 0; i < play->battle->piece_count; i++) {
        if (!(targets >> i & 1)) {
            continue;
        }
        Fight fight = play_fight(play, piece, i);
        if (fight_lead_stands(&fight, 1) && move_is_guarded(&fight, 0)) {
            targets &= ~piece_bit(i);
            play->battle->pieces[i].clashed = true;
            PLAY_DO(play, EVENT_STAGGER, .piece = piece, .other = i,
                    .staggered = {fight_stance(&fight, 0)->staggered, true});
        }
    }
    return targets;
}

static void land(const Play *play, int piece, Id move, const Landing *landing, int salt) {
    Action action = {.move = &play->scenario->rules->moves[move], .slot = NONE};
    ground_batter(play, piece, landing_scope(landing), action.move);
    clash_spread(play, piece, &action, landing->targets, salt);
    if (move_moves_ground(play->scenario->rules, action.move)) {
        ground_strike(play, piece, landing_scope(landing), action.move->element, landing->targets);
    }
}

/* Runs down the lane for as far as there is room. */
static void charge(const Play *play, int piece, const BossState *state, Zone lane) {
    const Piece *boss = &play->battle->pieces[piece];
    Gait gait = piece_boss(play->scenario->rules, boss)->body.gait;
    int direction = area_direction(piece_area(boss), lane.core);
    for (int i = 0;
         i < state->reach && squad_stands(&boss->squad) && boss->posture != POSTURE_GUARD; i++) {
        Tile next = tile_step(boss->at, direction, 1);
        if (!battle_has_room(play->scenario, play->battle, area_square(next, boss->size), gait,
                             piece)) {
            return;
        }
        PLAY_DO(play, EVENT_STEP, .piece = piece, .tile = next, .cause = CAUSE_WALK);
    }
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

static void strike(const Play *play, int piece, int state_index, Landing landing) {
    const Piece *boss = &play->battle->pieces[piece];
    const BossState *state = &piece_boss(play->scenario->rules, boss)->states[state_index];
    PieceSet marked = landing.targets;
    landing.targets = state->parry ? meet_parries(play, piece, marked) : marked;
    land(play, piece, state->move, &landing, SALT_BLOW);
    board_effects_apply(play, piece, state->effects, landing_scope(&landing));
    if (state->riposte.numerator > 0) {
        riposte(play, piece, state, landing.targets != marked);
    }
    PLAY_DO(play, EVENT_UNMARK, .piece = piece, .mark.kind = MARK_BLOW);
    if (state->charges && landing.zone_count > 0) {
        charge(play, piece, state, landing.zones[0]);
    }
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
    Landing landing = find_landing(play, piece, state, MARK_BLOW);
    PLAY_DO(play, EVENT_BOSS_ACTS, .piece = piece,
            .boss = {index, state->recovers ? state->delay : 0});
    switch (state->action) {
    case BOSS_STRIKE:
        strike(play, piece, index, landing);
        return;
    case BOSS_WALK:
        walk(play, piece, state->steps);
        break;
    case BOSS_RETREAT:
        retreat(play, piece, index);
        break;
    case BOSS_SUMMON:
        for (int left = boss_summons_left(play->battle, &play->battle->pieces[piece], state);
             left > 0; left--) {
            arrival_summon(play, piece, index);
        }
        break;
    case BOSS_REST:
        break;
    }
    board_effects_apply(play, piece, state->effects, landing_scope(&landing));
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
        const BossState *state = &piece_boss(play->scenario->rules, boss)->states[index];
        Landing landing = find_landing(play, piece, state, MARK_SHOCKWAVE);
        land(play, piece, state->shockwave, &landing, SALT_SHOCKWAVE);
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
