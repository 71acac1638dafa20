/* Finding room for reinforcements, and for pieces whose ground has changed under them. */
#include "board/boss.h"
#include "board/play.h"

/* A piece that needs somewhere to stand. */
typedef struct Seeker {
    Area area; /* where it would like to be */
    Gait gait;
    int piece; /* NONE if it is not on the board yet */
} Seeker;

/* The first free place by distance, and then in reading order. With a `reach`, distance is the
 * steps walked; without one, walls are ignored. */
static bool find_nearest(const Play *play, Seeker seeker, const Reach *reach, Tile *out) {
    Area start = area_square(seeker.area.at, 1);
    for (int steps = 0; steps <= ARRIVAL_RADIUS; steps++) {
        Area bounds = area_grown(start, steps);
        for (int i = 0; i < area_tile_count(bounds); i++) {
            *out = area_tile(bounds, i);
            int distance =
                reach ? reach_spent(reach, *out) : area_distance(start, area_square(*out, 1));
            if (distance == steps &&
                battle_has_room(play->scenario, play->battle, area_square(*out, seeker.area.width),
                                seeker.gait, seeker.piece)) {
                return true;
            }
        }
    }
    return false;
}

/* The search passes through other pieces, but not through walls or locks, so that the seeker stays
 * on its own side of them. One whose own ground is impassable has no side. */
static bool find_room(const Play *play, Seeker seeker, Tile *out) {
    const Scenario *scenario = play->scenario;
    if (!gait_can_enter(scenario, play->battle, seeker.area, seeker.gait)) {
        return find_nearest(play, seeker, NULL, out);
    }
    uint8_t steps[TERRAIN_VOID + 1];
    for (int terrain = 0; terrain < COUNT_OF(steps); terrain++) {
        steps[terrain] = scenario->rules->step_costs[seeker.gait][terrain] > 0;
    }
    Reach reach;
    reach_begin(&reach, &scenario->grid,
                (Walker){seeker.area.at, seeker.area.width, ARRIVAL_RADIUS, .costs = steps});
    reach_apply_changes(&reach, &play->battle->changes);
    for (int i = 0; i < scenario->fixture_count; i++) {
        if (battle_fixture_blocks(scenario, play->battle, i)) {
            reach_block(&reach, area_square(scenario->fixtures[i].at, 1));
        }
    }
    reach_flood(&reach);
    bool found = find_nearest(play, seeker, &reach, out);
    reach_free(&reach);
    return found;
}

/* The ward's slot is never reused, because the objective checks whether it has fallen. */
static int vacant_piece(const Scenario *scenario, const Battle *battle) {
    if (battle->piece_count < PIECES_MAX) {
        return battle->piece_count;
    }
    for (int i = 0; i < PIECES_MAX; i++) {
        const Piece *piece = &battle->pieces[i];
        if ((piece->presence == PRESENCE_OUT || piece->presence == PRESENCE_REMOVED) &&
            piece->placement != scenario->objective.ward) {
            return i;
        }
    }
    return NONE;
}

void arrival_bring_on(const Play *play, int placement) {
    Battle *battle = play->battle;
    const Placement *arrival = &play->scenario->placements[placement];
    Seeker seeker = {placement_tiles(arrival),
                     placement_fighter(play->scenario->rules, arrival, 0)->gait, NONE};
    int piece = battle_piece_placed(battle, placement);
    if (!battle_includes(battle, arrival) ||
        (piece != NONE && (piece_is_present(&battle->pieces[piece]) || arrival->boss != NONE))) {
        return;
    }
    piece = piece == NONE ? vacant_piece(play->scenario, battle) : piece;
    Tile at;
    uint64_t bit = UINT64_C(1) << placement % PLACEMENTS_PER_WORD;
    if (piece == NONE || (arrival->boss != NONE && battle->mind_count == BOSSES_MAX) ||
        !find_room(play, seeker, &at)) {
        battle->waiting[placement / PLACEMENTS_PER_WORD] |= bit;
        return;
    }
    battle->waiting[placement / PLACEMENTS_PER_WORD] &= ~bit;
    PLAY_DO(play, EVENT_ARRIVED, .piece = piece, .arrival = {placement, at});
    /* No ambushes: the player sees a new foe before it can strike. */
    if (placement_opposes_player(play->scenario, arrival) && battle->turn == arrival->team) {
        play_add_flags(play, piece, PIECE_ACTED);
    }
}

void arrival_retry_waiting(const Play *play) {
    for (int i = 0; i < play->scenario->placement_count; i++) {
        if (battle_is_waiting(play->battle, i)) {
            arrival_bring_on(play, i);
        }
    }
}

/* The event says who is called. */
static void summon(const Play *play, Event event, Id lead) {
    const Piece *caller = &play->battle->pieces[event.other];
    /* From its corner that is nearest to a foe, so that they come between the two. */
    int foe = piece_nearest_foe(play->battle, event.other);
    Tile toward = foe == NONE || caller->size == 1 ? caller->at : play->battle->pieces[foe].at;
    Tile corner =
        tile_at(caller->at.x + (toward.x > caller->at.x), caller->at.y + (toward.y > caller->at.y));
    Seeker seeker = {area_square(corner, 1), play->scenario->rules->fighters[lead].gait, NONE};
    int piece = vacant_piece(play->scenario, play->battle);
    if (piece != NONE && find_room(play, seeker, &event.summoned.at)) {
        PLAY_DO(play, EVENT_SUMMONED, .piece = piece, .other = event.other,
                .summoned = event.summoned);
        play_add_flags(play, piece, PIECE_ACTED);
    }
}

void arrival_summon(const Play *play, int boss, int state) {
    Id lead =
        piece_boss(play->scenario->rules, &play->battle->pieces[boss])->states[state].summons[0];
    summon(play, (Event){.other = boss, .summoned.state = state}, lead);
}

void arrival_call(const Play *play, int squad, Id fighter) {
    summon(play, (Event){.other = squad, .summoned.fighter = fighter}, fighter);
}

void arrival_move_to(const Play *play, int piece, Area area) {
    const Piece *moved = &play->battle->pieces[piece];
    Tile middle = tile_at(area.at.x + (area.width - 1) / 2, area.at.y + (area.height - 1) / 2);
    Gait gait = member_fighter(play->scenario->rules, squad_lead(&moved->squad))->gait;
    Tile to;
    if (find_room(play, (Seeker){area_square(middle, moved->size), gait, piece}, &to) &&
        !tile_equal(to, moved->at)) {
        PLAY_DO(play, EVENT_STEP, .piece = piece, .tile = to, .cause = CAUSE_TRIGGER);
        /* A boss's blow was aimed from where it stood. */
        if (piece_is_boss(moved) && play->battle->minds[moved->mind].blow_count > 0) {
            PLAY_DO(play, EVENT_UNMARK, .piece = piece, .mark.kind = MARK_BLOW);
        }
    }
}

static bool has_footing(const Play *play, const Piece *piece) {
    for (int slot = 0; slot < piece->squad.count; slot++) {
        if (piece->squad.members[slot].hp > 0 &&
            piece_can_stand(play->scenario, play->battle, piece, slot)) {
            return true;
        }
    }
    return false;
}

void arrival_move_aside(const Play *play, Area changed) {
    for (int i = 0; changed.width > 0 && i < play->battle->piece_count; i++) {
        const Piece *piece = &play->battle->pieces[i];
        if (!piece_is_present(piece) || !area_overlaps(changed, piece_area(piece)) ||
            has_footing(play, piece)) {
            continue;
        }
        Gait gait = member_fighter(play->scenario->rules, squad_lead(&piece->squad))->gait;
        Tile to;
        if (find_room(play, (Seeker){piece_area(piece), gait, i}, &to)) {
            PLAY_DO(play, EVENT_STEP, .piece = i, .tile = to, .cause = CAUSE_PUSH);
        }
    }
}
