/* Queries on a battle that change nothing. */
#include "board/battle.h"

#include <limits.h>
#include <string.h>

#include "combat/damage.h"
#include "combat/trait.h"

const char *const difficulty_ids[] = {DIFFICULTIES(KIND_ID)};
const char *const difficulty_names[] = {DIFFICULTIES(KIND_NAME)};
const char *const policy_ids[] = {REACTION_POLICIES(KIND_ID)};

static void copy_all_but_tiles(Battle *to, const Battle *from) {
    memcpy(to, from, offsetof(Battle, pieces) + from->piece_count * sizeof *from->pieces);
    memcpy(to->minds, from->minds, from->mind_count * sizeof *from->minds);
    memcpy(to->fixtures, from->fixtures, from->fixture_count * sizeof *from->fixtures);
    if (from->watch_count > 0) {
        memcpy(to->watches, from->watches, from->watch_count * sizeof *from->watches);
    }
}

void battle_copy(Battle *to, const Battle *from) {
    copy_all_but_tiles(to, from);
    tile_changes_copy(&to->changes, &from->changes);
}

void battle_fork(Battle *to, const Battle *from) {
    copy_all_but_tiles(to, from);
    tile_changes_fork(&to->changes, &from->changes);
}

void battle_stop_asking(Battle *battle) {
    for (Team team = 0; team < TEAMS_MAX; team++) {
        if (battle->policies[team] == POLICY_ASK) {
            battle->policies[team] = POLICY_BEST;
        }
    }
}

Team battle_deciding_team(const Battle *battle) {
    return battle->request.kind == REQUEST_NONE ? battle->turn
                                                : battle->pieces[battle->request.piece].team;
}

ReactionPolicy piece_policy(const Battle *battle, const Piece *piece) {
    ReactionPolicy policy = battle->policies[piece->team];
    return policy == POLICY_ASK && piece->flags & PIECE_AUTOMATIC ? POLICY_BEST : policy;
}

Team battle_scoring_team(const Battle *battle, Team team) {
    return lowest_bit(battle->alliances.allies[team] | 1U << team);
}

int battle_terrain(const Scenario *scenario, const Battle *battle, Tile tile) {
    int changed = battle->changes.count > 0 ? tile_changes_get(&battle->changes, tile) : NONE;
    return changed == NONE ? grid_terrain(&scenario->grid, tile) : changed;
}

unsigned placement_difficulties(const Placement *placement) {
    enum {
        EASY = 1 << DIFFICULTY_EASY,
        NORMAL = 1 << DIFFICULTY_NORMAL,
        HARD = 1 << DIFFICULTY_HARD
    };
    static const uint8_t sets[] = {[ON_ALL] = EASY | NORMAL | HARD, [ON_EASY] = EASY,
                                   [ON_NOT_HARD] = EASY | NORMAL,   [ON_NORMAL] = NORMAL,
                                   [ON_NOT_EASY] = NORMAL | HARD,   [ON_HARD] = HARD};
    KIND_CHECK(sets, KIND_COUNT(ATTENDANCES));
    return sets[placement->attendance];
}

int battle_piece_placed(const Battle *battle, int placement) {
    for (int i = 0; i < battle->piece_count; i++) {
        if (battle->pieces[i].placement == placement) {
            return i;
        }
    }
    return NONE;
}

int battle_count_summoned(const Battle *battle, Team team) {
    int count = 0;
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *piece = &battle->pieces[i];
        count += piece_is_present(piece) && piece->placement == PLACEMENT_SUMMONED &&
                 piece->team == team;
    }
    return count;
}

int battle_piece_at(const Battle *battle, Tile tile) {
    for (int i = 0; i < battle->piece_count; i++) {
        if (piece_is_present(&battle->pieces[i]) &&
            area_contains(piece_area(&battle->pieces[i]), tile)) {
            return i;
        }
    }
    return NONE;
}

int scenario_fixture_at(const Scenario *scenario, Tile tile) {
    for (int i = 0; i < scenario->fixture_count; i++) {
        if (tile_equal(scenario->fixtures[i].at, tile)) {
            return i;
        }
    }
    return NONE;
}

bool battle_fixture_blocks(const Scenario *scenario, const Battle *battle, int fixture) {
    switch (scenario->fixtures[fixture].kind) {
    case FIXTURE_CHEST:
    case FIXTURE_VILLAGE:
    case FIXTURE_LEVER:
        return true;
    case FIXTURE_GATE:
        return !battle->fixtures[fixture].open;
    case FIXTURE_BALLISTA:
        break;
    }
    return false;
}

int piece_cover(const Scenario *scenario, const Battle *battle, const Piece *piece) {
    int least = INT_MAX;
    for (int i = 0; i < area_tile_count(piece_area(piece)); i++) {
        int terrain = battle_terrain(scenario, battle, area_tile(piece_area(piece), i));
        least =
            min_int(least, terrain == TERRAIN_VOID ? 0 : scenario->rules->terrain[terrain].cover);
    }
    return least;
}

bool gait_can_enter(const Scenario *scenario, const Battle *battle, Area area, Gait gait) {
    for (int i = 0; i < area_tile_count(area); i++) {
        if (!scenario->rules
                 ->step_costs[gait][battle_terrain(scenario, battle, area_tile(area, i))]) {
            return false;
        }
    }
    return true;
}

bool piece_can_stand(const Scenario *scenario, const Battle *battle, const Piece *piece, int slot) {
    Gait gait = member_fighter(scenario->rules, &piece->squad.members[slot])->gait;
    return gait_can_enter(scenario, battle, piece_area(piece), gait);
}

bool battle_has_room(const Scenario *scenario, const Battle *battle, Area area, Gait gait,
                     int ignored) {
    for (int i = 0; i < area_tile_count(area); i++) {
        int piece = battle_piece_at(battle, area_tile(area, i));
        int fixture = scenario_fixture_at(scenario, area_tile(area, i));
        if ((piece != NONE && piece != ignored) ||
            (fixture != NONE && battle_fixture_blocks(scenario, battle, fixture))) {
            return false;
        }
    }
    return gait_can_enter(scenario, battle, area, gait);
}

Walker piece_walker(const Scenario *scenario, const Battle *battle, const Piece *piece, int slot) {
    const Rules *rules = scenario->rules;
    bool walks = !(piece->flags & PIECE_ROOTED);
    if (!piece_can_stand(scenario, battle, piece, slot)) {
        return (Walker){piece->at, piece->size, walks, rules->step_costs[GAIT_WADE],
                        .passes_foes = piece->flags & PIECE_LEAPS};
    }
    Squad squad = piece->squad;
    if (slot != squad.lead) {
        squad_set_lead(&squad, slot);
    }
    Gait gait = member_fighter(rules, squad_lead(&squad))->gait;
    int points = piece->flags & PIECE_WITHDRAWS
                     ? min_int(lead_bend_by(rules, &squad, BEND_WITHDRAW), MOVE_POINTS_MAX)
                     : squad_move_points(rules, &squad);
    bool is_nimble = piece->flags & PIECE_LEAPS || lead_bends(&squad, BEND_SURE_FOOTED);
    return (Walker){piece->at, piece->size, walks ? points : 0,
                    is_nimble ? rules->leap_costs[gait] : rules->step_costs[gait],
                    .passes_foes = piece->flags & PIECE_LEAPS || lead_bends(&squad, BEND_SLIPS)};
}

void piece_reach_as(const Scenario *scenario, const Battle *battle, int piece, Walker walker,
                    Reach *out) {
    reach_begin(out, &scenario->grid, walker);
    reach_apply_changes(out, &battle->changes);
    for (int i = 0; i < scenario->fixture_count; i++) {
        if (battle_fixture_blocks(scenario, battle, i)) {
            reach_block(out, area_square(scenario->fixtures[i].at, 1));
        }
    }
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *other = &battle->pieces[i];
        if (i == piece || !piece_is_present(other)) {
            continue;
        }
        if (!piece_opposes(battle, other, battle->pieces[piece].team) || walker.passes_foes) {
            reach_occupy(out, piece_area(other));
        } else {
            reach_block(out, piece_area(other));
        }
    }
    reach_flood(out);
    for (int i = 0; battle->mind_count > 0 && i < battle->piece_count; i++) {
        const Piece *boss = &battle->pieces[i];
        if (i != piece && piece_is_boss(boss) && piece_is_present(boss) &&
            area_tile_count(battle->minds[boss->mind].trail.core) > 0) {
            reach_avoid(out, battle->minds[boss->mind].trail);
        }
    }
}

void piece_reach(const Scenario *scenario, const Battle *battle, int piece, int slot, Reach *out) {
    piece_reach_as(scenario, battle, piece,
                   piece_walker(scenario, battle, &battle->pieces[piece], slot), out);
}

PieceSet piece_foes(const Battle *battle, int piece) {
    PieceSet foes = 0;
    for (int i = 0; i < battle->piece_count; i++) {
        foes |=
            pieces_are_foes(battle, &battle->pieces[piece], &battle->pieces[i]) ? piece_bit(i) : 0;
    }
    return foes;
}

int piece_taking_blow(const Battle *battle, const Move *move, int target) {
    const Piece *aimed_at = &battle->pieces[target];
    bool can_be_drawn =
        move->target == TARGET_FOE && move->area == 0 && !(aimed_at->flags & PIECE_LURES);
    for (int i = 0; can_be_drawn && i < battle->piece_count; i++) {
        const Piece *other = &battle->pieces[i];
        if (other->flags & PIECE_LURES && piece_is_present(other) &&
            !piece_opposes(battle, other, aimed_at->team) && piece_distance(other, aimed_at) == 1) {
            return i;
        }
    }
    return target;
}

int piece_nearest_foe(const Battle *battle, int piece) {
    const Piece *self = &battle->pieces[piece];
    int nearest = NONE;
    int least = INT_MAX;
    for (int i = 0; i < battle->piece_count; i++) {
        const Piece *other = &battle->pieces[i];
        if (pieces_are_foes(battle, self, other) && squad_stands(&other->squad) &&
            piece_distance(self, other) < least) {
            nearest = i;
            least = piece_distance(self, other);
        }
    }
    return nearest;
}

int piece_adjacent_foe(const Battle *battle, int piece) {
    int foe = piece_nearest_foe(battle, piece);
    return foe != NONE && piece_distance(&battle->pieces[piece], &battle->pieces[foe]) == 1 ? foe
                                                                                            : NONE;
}
