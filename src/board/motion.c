/* Pieces changing place: walking, deploying and being pushed. */
#include "board/play.h"

#include "board/boss.h"

static const Share collision_share = {1, 8};

static void hurt(const Play *play, int piece, Share share, Cause cause) {
    Fight fight = play_fight(play, piece, NONE);
    fight_change_hp(&fight, 0, -member_share(fight_lead(&fight, 0), share), cause);
}

/* The bosses whose trails it has stepped on are added to `crossed`. */
static void step(const Play *play, int piece, Tile to, Cause cause, PieceSet *crossed) {
    const Battle *battle = play->battle;
    PLAY_DO(play, EVENT_STEP, .piece = piece, .tile = to, .cause = cause);
    for (int i = 0; battle->mind_count > 0 && i < battle->piece_count; i++) {
        const Piece *boss = &battle->pieces[i];
        if (i != piece && piece_is_present(boss) && piece_is_boss(boss) &&
            zone_touches(battle->minds[boss->mind].trail, piece_area(&battle->pieces[piece]))) {
            *crossed |= (PieceSet)1 << i;
        }
    }
}

/* Once for each trail and after the last step, so that nobody falls halfway along a path. */
static void suffer_trails(const Play *play, int piece, PieceSet crossed) {
    for (int i = 0; crossed; i++, crossed >>= 1) {
        if (crossed & 1) {
            const Piece *boss = &play->battle->pieces[i];
            int state = (int)play->battle->minds[boss->mind].trail_state;
            hurt(play, piece, piece_boss(play->scenario->rules, boss)->states[state].trail,
                 CAUSE_TRAIL);
        }
    }
}

void motion_walk(const Play *play, int piece, const Reach *reach, Tile to) {
    Tile path[PATH_TILES_MAX];
    PieceSet crossed = 0;
    for (int i = 1, length = reach_path(reach, to, path, PATH_TILES_MAX); i < length; i++) {
        step(play, piece, path[i], CAUSE_WALK, &crossed);
    }
    suffer_trails(play, piece, crossed);
}

void motion_deploy(const Play *play, int piece, Tile to) {
    int other = battle_piece_at(play->battle, to);
    if (other != NONE) {
        PLAY_DO(play, EVENT_STEP, .piece = other, .tile = play->battle->pieces[piece].at,
                .cause = CAUSE_DEPLOYED);
    }
    PLAY_DO(play, EVENT_STEP, .piece = piece, .tile = to, .cause = CAUSE_DEPLOYED);
}

static void collide(const Play *play, int piece, Tile with) {
    int other = battle_piece_at(play->battle, with);
    PLAY_DO(play, EVENT_COLLISION, .piece = piece, .other = other, .tile = with);
    hurt(play, piece, collision_share, CAUSE_COLLISION);
    if (other != NONE) {
        hurt(play, other, collision_share, CAUSE_COLLISION);
    }
}

void motion_push(const Play *play, int pusher, int piece, int tiles) {
    const Battle *battle = play->battle;
    const Piece *pushed = &battle->pieces[piece];
    if (piece_is_boss(pushed) || !squad_lead_stands(&pushed->squad)) {
        return;
    }
    Gait gait = member_fighter(play->scenario->rules, squad_lead(&pushed->squad))->gait;
    int direction = area_direction(piece_area(&battle->pieces[pusher]), piece_area(pushed));
    PieceSet crossed = 0;
    for (int i = 0; i < abs(tiles); i++) {
        Tile next = tile_step(pushed->at, direction, tiles > 0 ? 1 : -1);
        if (!battle_has_room(play->scenario, battle, area_square(next, 1), gait, piece)) {
            /* A pull that brings it up to the puller has simply arrived. */
            if (battle_piece_at(battle, next) != pusher) {
                collide(play, piece, next);
            }
            break;
        }
        step(play, piece, next, CAUSE_PUSH, &crossed);
    }
    suffer_trails(play, piece, crossed);
}
