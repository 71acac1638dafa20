/* Pieces changing place: walking, deploying and being pushed. */
#include "board/play.h"

#include "board/boss.h"
#include "board/ground.h"

static const Share collision_share = {1, 8};

/* The bosses whose trails it has stepped on are added to `crossed`. */
static void step(const Play *play, int piece, Tile to, Cause cause, PieceSet *crossed) {
    const Battle *battle = play->battle;
    PLAY_DO(play, EVENT_STEP, .piece = piece, .tile = to, .cause = cause);
    for (int i = 0; battle->mind_count > 0 && i < battle->piece_count; i++) {
        const Piece *boss = &battle->pieces[i];
        if (i != piece && piece_is_present(boss) && piece_is_boss(boss) &&
            zone_touches(battle->minds[boss->mind].trail, piece_area(&battle->pieces[piece]))) {
            *crossed |= piece_bit(i);
        }
    }
}

/* Once for each trail and after the last step, so that nobody falls halfway along a path. */
static void suffer_trails(const Play *play, int piece, PieceSet crossed) {
    for (int i = 0; crossed; i++, crossed >>= 1) {
        if (crossed & 1) {
            const Piece *boss = &play->battle->pieces[i];
            int state = (int)play->battle->minds[boss->mind].trail_state;
            play_hurt(play, piece, piece_boss(play->scenario->rules, boss)->states[state].trail,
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

static void bruise(const Play *play, int pusher, int piece) {
    const Piece *culprit = &play->battle->pieces[pusher];
    Fight fight = play_fight(play, piece, NONE);
    const Member *lead = fight_lead(&fight, 0);
    int harm = member_share(lead, collision_share);
    if (pieces_are_foes(play->battle, culprit, &play->battle->pieces[piece])) {
        harm += lead_bend_hp(fight.rules, &culprit->squad, BEND_COLLISION, lead);
    }
    fight_change_hp(&fight, 0, -harm, CAUSE_COLLISION);
}

static void collide(const Play *play, int pusher, int piece, Tile with) {
    if (lead_bends(&play->battle->pieces[pusher].squad, BEND_COLLISION)) {
        play_credit_bend(play, pusher, BEND_COLLISION);
    }
    int other = battle_piece_at(play->battle, with);
    PLAY_DO(play, EVENT_COLLISION, .piece = piece, .other = other, .tile = with);
    bruise(play, pusher, piece);
    if (other != NONE) {
        bruise(play, pusher, other);
    }
}

void motion_swap(const Play *play, int piece, int other) {
    Piece pair[2] = {play->battle->pieces[piece], play->battle->pieces[other]};
    Tile first_at = pair[0].at;
    pair[0].at = pair[1].at;
    pair[1].at = first_at;
    for (int i = 0; i < 2; i++) {
        if (piece_is_boss(&pair[i]) || !piece_is_present(&pair[i]) ||
            !piece_can_stand(play->scenario, play->battle, &pair[i], pair[i].squad.lead)) {
            return;
        }
    }
    PLAY_DO(play, EVENT_STEP, .piece = other, .tile = pair[1].at, .cause = CAUSE_SWAP);
    PLAY_DO(play, EVENT_STEP, .piece = piece, .tile = pair[0].at, .cause = CAUSE_SWAP);
}

/* A hazard lets in a piece that could not walk into it. */
static bool gives_way(const Play *play, int piece, Tile tile) {
    const Squad *squad = &play->battle->pieces[piece].squad;
    Gait gait = member_fighter(play->scenario->rules, squad_lead(squad))->gait;
    bool is_hazard = ground_at(play->scenario, play->battle, tile)->hazard.share.numerator > 0;
    return battle_has_room(play->scenario, play->battle, area_square(tile, 1),
                           is_hazard ? (Gait)GAIT_WADE : gait, piece);
}

/* How far the piece really goes, by its own bends and its pusher's; negative for a pull. */
static int bent_push(const Play *play, int pusher, int piece, int tiles) {
    if (lead_bends(&play->battle->pieces[piece].squad, BEND_ANCHORED)) {
        play_credit_bend(play, piece, BEND_ANCHORED);
        return 0;
    }
    int more = lead_bend_by(play->scenario->rules, &play->battle->pieces[pusher].squad, BEND_PUSH);
    if (more != 0) {
        play_credit_bend(play, pusher, BEND_PUSH);
    }
    return max_int(0, abs(tiles) + more) * (tiles > 0 ? 1 : -1);
}

void motion_push(const Play *play, int pusher, int piece, int tiles) {
    const Battle *battle = play->battle;
    const Piece *pushed = &battle->pieces[piece];
    if (piece_is_boss(pushed) || !squad_lead_stands(&pushed->squad)) {
        return;
    }
    if (tiles != 0 && (tiles = bent_push(play, pusher, piece, tiles)) == 0) {
        return;
    }
    if (squad_lead(&pushed->squad)->moments >> MOMENT_PUSHED & 1) {
        Fight fight = play_fight(play, piece, pusher);
        fight_note(&fight, 0, MOMENT_PUSHED);
    }
    int direction = area_direction(piece_area(&battle->pieces[pusher]), piece_area(pushed));
    PieceSet crossed = 0;
    for (int i = 0; i < abs(tiles) || ground_at(play->scenario, battle, pushed->at)->slippery;
         i++) {
        Tile next = tile_step(pushed->at, direction, tiles > 0 ? 1 : -1);
        if (!gives_way(play, piece, next)) {
            /* A pull that brings it up to the puller has simply arrived. */
            if (battle_piece_at(battle, next) != pusher) {
                collide(play, pusher, piece, next);
            }
            break;
        }
        step(play, piece, next, i < abs(tiles) ? CAUSE_PUSH : CAUSE_SLIDE, &crossed);
        if (ground_hurt(play, piece)) {
            break;
        }
    }
    suffer_trails(play, piece, crossed);
}
