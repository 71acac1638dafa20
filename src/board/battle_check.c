/* Whether a battle read from a file is safe to play on. */
#include "board/battle.h"

#include "board/boss.h"
#include "board/play.h"

static bool zone_is_valid(const Zone *zone) {
    return in_range(zone->core.width, 0, ZONE_SIDE_MAX) &&
           in_range(zone->core.height, 0, ZONE_SIDE_MAX) &&
           abs(zone->core.at.x) <= 2 * GRID_SIZE_MAX && abs(zone->core.at.y) <= 2 * GRID_SIZE_MAX &&
           zone->far <= ZONE_SIDE_MAX;
}

static bool mind_is_valid(const Battle *battle, const Boss *boss, const BossMind *mind) {
    int last = boss->state_count - 1;
    bool valid =
        in_range(mind->state, NONE, last) && mind->phase < boss->phase_count &&
        in_range(mind->tracked, NONE, battle->piece_count - 1) &&
        mind->blow_count <= BLOW_ZONES_MAX && mind->parries <= PARRIES_MAX &&
        (mind->state != NONE || (mind->tracked == NONE && mind->blow_count == 0)) &&
        in_range(mind->shockwave_state, 0, last) && in_range(mind->trail_state, 0, last) &&
        zone_is_valid(&mind->shockwave) && zone_is_valid(&mind->trail) &&
        (mind->shockwave.core.width == 0 || boss->states[mind->shockwave_state].shockwave != NONE);
    for (int i = 0; valid && i < mind->blow_count; i++) {
        valid = zone_is_valid(&mind->blows[i]);
    }
    return valid;
}

static bool piece_is_valid(const Scenario *scenario, const Battle *battle, const Piece *piece) {
    bool boss = piece_is_boss(piece);
    bool valid =
        squad_is_valid(scenario->rules, &piece->squad) && piece->team < battle->team_count &&
        piece->posture < POSTURE_COUNT && piece->presence < KIND_COUNT(PRESENCES) &&
        piece->flags <= PIECE_FLAGS_ALL && piece->squad.noted_other <= battle->piece_count &&
        (piece->placement == PLACEMENT_SUMMONED
             ? piece->posture == POSTURE_CHARGE
             : in_range(piece->placement, 0, scenario->placement_count - 1)) &&
        piece->size == (boss ? BOSS_SIZE : 1) && grid_contains(&scenario->grid, piece->at) &&
        grid_contains(&scenario->grid,
                      tile_at(piece->at.x + piece->size - 1, piece->at.y + piece->size - 1)) &&
        (!piece_is_present(piece) || squad_lead_stands(&piece->squad) ||
         battle->request.kind == REQUEST_REPLACEMENT);
    for (int slot = 0; valid && slot < piece->squad.count; slot++) {
        valid = piece->squad.members[slot].boss == boss;
    }
    return valid &&
           (!boss || (piece->squad.count == 1 && in_range(piece->mind, 0, battle->mind_count - 1) &&
                      mind_is_valid(battle, piece_boss(scenario->rules, piece),
                                    &battle->minds[piece->mind])));
}

static bool has_own_mind(const Battle *battle, int piece) {
    for (int i = 0; piece_is_boss(&battle->pieces[piece]) && i < piece; i++) {
        if (battle->pieces[i].mind == battle->pieces[piece].mind) {
            return false;
        }
    }
    return true;
}

static bool word_is_valid(const Word *word) {
    Word read;
    return !word->letters[WORD_LENGTH_MAX] && word_read(word->letters, &read) == WORD_OK &&
           word_equal(&read, word);
}

static bool lock_is_valid(const FixtureState *fixture) {
    const RuneLock *lock = &fixture->lock;
    bool valid = word_is_valid(&lock->secret) && lock->kept <= LOCK_GUESSES_KEPT;
    for (int i = 0; valid && i < lock->kept; i++) {
        const Guess *guess = &lock->guesses[i];
        valid = word_is_valid(&guess->word) &&
                word_length(&guess->word) == word_length(&lock->secret) &&
                guess->bulls + guess->cows <= word_length(&lock->secret);
    }
    return valid && (fixture->open || !rune_lock_is_open(lock));
}

static bool clash_is_valid(const Scenario *scenario, const Battle *battle) {
    const Clash *clash = &battle->clash;
    const Request *request = &battle->request;
    const Piece *attacker = battle_present_piece(battle, clash->pieces[0]);
    if (!attacker || clash->pieces[1] == clash->pieces[0] ||
        (clash->pieces[1] != NONE && !battle_present_piece(battle, clash->pieces[1]))) {
        return false;
    }
    if (request->kind == REQUEST_REACTION) {
        Choice choice = clash->round.choices[0];
        return request->piece == clash->pieces[1] && choice.kind == CHOICE_MOVE &&
               !piece_move_refusal(scenario->rules, attacker, choice.slot) &&
               squad_move(scenario->rules, &attacker->squad, choice.slot)->target == TARGET_FOE &&
               in_range(clash->round.incoming[0], NONE, SQUAD_SIZE - 1);
    }
    Battle copy;
    battle_copy(&copy, battle);
    Fight fight =
        play_fight(&(Play){scenario, &copy, NULL, NULL}, clash->pieces[0], clash->pieces[1]);
    return round_is_valid(&fight, &clash->round) &&
           clash->pieces[round_asked(&clash->round)] == request->piece;
}

static bool request_is_valid(const Scenario *scenario, const Battle *battle) {
    const Request *request = &battle->request;
    if (request->kind == REQUEST_NONE) {
        return battle->stage == STAGE_ORDERS;
    }
    const Piece *piece = battle_present_piece(battle, request->piece);
    if (!piece || request->kind > REQUEST_REPLACEMENT ||
        (request->kind == REQUEST_REACTION) != (battle->stage == STAGE_REACTION)) {
        return false;
    }
    if (request->kind == REQUEST_REPLACEMENT &&
        (!request->candidates || request->candidates & ~squad_reserves(&piece->squad))) {
        return false;
    }
    if (battle->stage == STAGE_REACTION || battle->stage == STAGE_CLASH) {
        return clash_is_valid(scenario, battle);
    }
    return battle->stage != STAGE_AFTERMATH ||
           (in_range(battle->clash.pieces[0], 0, battle->piece_count - 1) &&
            in_range(battle->clash.pieces[1], NONE, battle->piece_count - 1));
}

static bool header_is_valid(const Scenario *scenario, const Battle *battle) {
    const Picking *picking = &battle->picking;
    return in_range(battle->round, 1, ROUND_LIMIT_MAX) && battle->turn < battle->team_count &&
           in_range(battle->hint, NONE, scenario->trigger_count - 1) &&
           battle->difficulty < DIFFICULTY_COUNT && battle->outcome < KIND_COUNT(OUTCOMES) &&
           battle->reason < KIND_COUNT(OUTCOME_REASONS) && battle->stage < STAGE_DEPLOYMENT &&
           battle->piece_count <= PIECES_MAX && battle->mind_count <= BOSSES_MAX &&
           battle->fixture_count == scenario->fixture_count &&
           battle->objective <= scenario->later_objective_count && battle->tune < TUNE_COUNT &&
           battle->stars_lost >> scenario->star_count == 0 &&
           (picking->guesses_left == 0 ||
            (picking->guesses_left < LOCK_GUESSES_PER_ACTION &&
             in_range(picking->piece, 0, battle->piece_count - 1) &&
             in_range(picking->fixture, 0, battle->fixture_count - 1) &&
             fixture_is_lock(&scenario->fixtures[picking->fixture])));
}

/* A tile that has rounds or damage is of a terrain that counts them, and is not used up. */
static bool change_is_valid(const Scenario *scenario, const Battle *battle, TileChange change) {
    if (!grid_contains(&scenario->grid, change.at) ||
        change.terrain >= scenario->rules->counts[SECTION_TERRAIN]) {
        return grid_contains(&scenario->grid, change.at) && change.terrain == TERRAIN_VOID &&
               !change.timed && change.damage == 0;
    }
    const Terrain *terrain = &scenario->rules->terrain[change.terrain];
    return change.timed
               ? terrain->lasts > 0 && change.rounds > 0 && change.team < battle->team_count
               : change.damage == 0 || change.damage < terrain->hp;
}

static bool has_been_called(const Scenario *scenario, const Battle *battle, int placement) {
    for (int i = 0; placement < scenario->placement_count && i < scenario->trigger_count; i++) {
        if (battle->fired & trigger_bit(i) &&
            (scenario->placements[placement].trigger == i ||
             trigger_acts_on(&scenario->triggers[i], DO_BRING, placement))) {
            return true;
        }
    }
    return false;
}

/* Only a reinforcement whose trigger has fired can wait, and only until it arrives. */
static bool waiting_is_valid(const Scenario *scenario, const Battle *battle) {
    for (int i = 0; i < PLACEMENTS_MAX; i++) {
        if (battle_is_waiting(battle, i) && !has_been_called(scenario, battle, i)) {
            return false;
        }
    }
    for (int i = 0; i < battle->piece_count; i++) {
        if (piece_is_present(&battle->pieces[i]) &&
            battle_is_waiting(battle, battle->pieces[i].placement)) {
            return false;
        }
    }
    return true;
}

bool battle_validate(const Scenario *scenario, const Battle *battle, Error *error) {
    if (!header_is_valid(scenario, battle)) {
        return error_set(error, "the battle's round, turn or counts do not fit its map");
    }
    for (int i = 0; i < battle->piece_count; i++) {
        if (!piece_is_valid(scenario, battle, &battle->pieces[i]) || !has_own_mind(battle, i)) {
            return error_set(error, "piece {piece} is in a state that no battle can reach",
                             INT_ARG("piece", i));
        }
    }
    for (int i = 0; i < battle->fixture_count; i++) {
        if (fixture_is_lock(&scenario->fixtures[i]) && !lock_is_valid(&battle->fixtures[i])) {
            return error_set(error, "lock {lock} has a word or a guess that no lock can have",
                             INT_ARG("lock", i));
        }
    }
    TileChange change;
    TileScan scan = tile_scan_all(&battle->changes);
    for (int i = 0; tile_scan_next(&scan, &change); i++) {
        if (!change_is_valid(scenario, battle, change)) {
            return error_set(error, "changed tile {tile} is off the map, or of no known terrain",
                             INT_ARG("tile", i));
        }
    }
    if (!waiting_is_valid(scenario, battle)) {
        return error_set(error, "the battle's round, turn or counts do not fit its map");
    }
    return request_is_valid(scenario, battle) ||
           error_set(error, "the pending choice does not fit the board");
}
