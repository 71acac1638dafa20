#include "match/orders/approach.h"

#include "board/boss.h"
#include "board/ground.h"
#include "board/tercet.h"

/* What makes a tile good to act from, in falling order of weight. */
enum {
    TILE_MARKED = -100000,
    TILE_BEACON = 15000,
    TILE_PER_HP = 1000,
    TILE_PER_COVER = 50,
    TILE_PER_STRANDED = -45, /* each reserve that could not be switched to there */
    TILE_STAYING = 40,
    TILE_NEAR = 20,
    TILE_PER_POINT = -1,
};

static const Piece *self_of(const Approach *approach) {
    return &approach->battle->pieces[approach->piece];
}

static Area area_of(const Approach *approach) {
    return target_area(approach->scenario, approach->battle, approach->target);
}

/* Where a squad on `from` should aim its tercet: at a chosen tile itself, or so as to strike a
 * chosen foe and as many others as it can. NO_TILE if it cannot. */
static Tile tercet_aim(const Approach *approach, Tile from) {
    const Piece *self = self_of(approach);
    const Tercet *tercet = piece_tercet(approach->scenario->rules, self, self->squad.lead);
    Target target = approach->target;
    Tile best = NO_TILE;
    int most = 0;
    Tile aim;
    for (int cursor = 0; tercet && tercet_next_aim(tercet, from, &cursor, &aim);) {
        Zone zone = tercet_zone(tercet, from, aim);
        if (target_is_tile(target)
                ? !tile_equal(aim, target.tile)
                : target.piece == NONE || !zone_touches(zone, area_of(approach))) {
            continue;
        }
        PieceSet struck = tercet_targets(approach->battle, approach->piece, zone);
        if (!struck || (target.piece != NONE && !(struck & piece_bit(target.piece)))) {
            continue;
        }
        int score = area_contains(area_of(approach), aim);
        for (; struck; struck &= struck - 1) {
            score += 2;
        }
        if (score > most) {
            most = score;
            best = aim;
        }
    }
    return best;
}

static bool is_talk(const Approach *approach) {
    return target_is_listener(approach->scenario, approach->battle, approach->piece,
                              approach->target);
}

static bool is_use(const Approach *approach) {
    int fixture = approach->target.fixture;
    return fixture != NONE && fixture_is_used(&approach->scenario->fixtures[fixture]);
}

static bool object_is_in_range(const Approach *approach, Tile tile) {
    if (approach->target.fixture != NONE || is_talk(approach)) {
        return area_distance(area_square(tile, 1), area_of(approach)) == 1;
    }
    int fixture = scenario_fixture_at(approach->scenario, tile);
    return approach->target.piece != NONE && fixture != NONE &&
           approach->scenario->fixtures[fixture].kind == FIXTURE_BALLISTA;
}

/* A quick test that spares most tiles the engine's own. */
static bool is_in_range(const Approach *approach, int way, Tile tile) {
    Target target = approach->target;
    if (target.piece == approach->piece) {
        return way < MOVE_SLOTS && tile_equal(tile, self_of(approach)->at);
    }
    if (way == WAY_OBJECT) {
        return object_is_in_range(approach, tile);
    }
    if (way == WAY_TERCET) {
        return !tile_equal(tercet_aim(approach, tile), NO_TILE);
    }
    const Move *move = squad_move(approach->scenario->rules, &self_of(approach)->squad, way);
    return move && move_reaches(move, area_square(tile, 1), area_of(approach)) &&
           (!target_is_tile(target) ||
            ground_responds(approach->scenario, approach->battle, target.tile, move));
}

/* A guess and a volley stand in for those that the player will make. */
static Command object_action(const Approach *approach, Tile tile) {
    const Scenario *scenario = approach->scenario;
    Target target = approach->target;
    if (is_talk(approach)) {
        return command_talk(approach->piece, target.piece);
    }
    if (is_use(approach)) {
        return command_use(approach->piece, target.fixture);
    }
    if (target.fixture != NONE) {
        Word word = approach->battle->fixtures[target.fixture].lock.secret;
        return (Command){
            .kind = COMMAND_GUESS, .piece = approach->piece, .guess = {target.fixture, word}};
    }
    Volley shots =
        volley_auto_aim(scenario->fixtures[scenario_fixture_at(scenario, tile)].ballista, 0);
    return (Command){
        .kind = COMMAND_VOLLEY, .piece = approach->piece, .volley = {target.piece, shots}};
}

static Command action_of(const Approach *approach, int way, Tile tile) {
    Target target = approach->target;
    if (way == WAY_OBJECT) {
        return object_action(approach, tile);
    }
    if (way == WAY_TERCET) {
        return command_tercet(approach->piece, tercet_aim(approach, tile));
    }
    if (target_is_tile(target)) {
        return command_aim(approach->piece, way, target.tile);
    }
    return target.fixture == NONE ? command_move(approach->piece, way, target.piece)
                                  : command_batter(approach->piece, way, target.fixture);
}

const char *approach_from(const Approach *approach, int way, Tile tile, Plan *plan,
                          Battle *before) {
    if (!is_in_range(approach, way, tile)) {
        return N_("The target is out of range.");
    }
    *plan = (Plan){approach->piece, self_of(approach)->squad.lead, tile,
                   action_of(approach, way, tile)};
    return plan_prepare(approach->scenario, approach->battle, plan, before);
}

void play_typically(const Scenario *scenario, Battle *battle, const Command *command) {
    battle_stop_asking(battle);
    Dice dice = dice_typical();
    battle_apply(scenario, battle, command, &dice, NULL);
}

/* The HP of the team's pieces less that of its foes', among the first `count` pieces. What the
 * ground is about to take counts as lost. */
static int hp_advantage(const Scenario *scenario, const Battle *battle, Team team, int count) {
    int advantage = 0;
    for (int i = 0; i < count; i++) {
        const Piece *piece = &battle->pieces[i];
        int hp = piece_is_present(piece) ? -ground_harm(scenario, battle, piece) : 0;
        for (int slot = 0; slot < piece->squad.count; slot++) {
            hp += piece->squad.members[slot].hp;
        }
        advantage += piece_opposes(battle, piece, team) ? -hp : hp;
    }
    return advantage;
}

/* Plays the action on `copy`. */
static int tile_score(const Approach *approach, int way, const Plan *plan, Battle *copy,
                      int spent) {
    const Scenario *scenario = approach->scenario;
    const Piece *piece = &copy->pieces[plan->piece];
    int score = TILE_MARKED * (marks_under(scenario, copy, piece) != 0) +
                TILE_BEACON * objective_has_beacon(&scenario->objective, plan->to) +
                TILE_PER_COVER * piece_cover(scenario, copy, piece) + TILE_STAYING * (spent == 0) +
                TILE_NEAR * tile_equal(plan->to, approach->near) + TILE_PER_POINT * spent;
    for (int slot = 0; slot < piece->squad.count; slot++) {
        score += TILE_PER_STRANDED * (piece->squad.members[slot].hp > 0 &&
                                      !piece_can_stand(scenario, copy, piece, slot));
    }
    if (way != WAY_OBJECT) {
        play_typically(scenario, copy, &plan->action);
    }
    int count = approach->battle->piece_count;
    return score + TILE_PER_HP * (hp_advantage(scenario, copy, piece->team, count) -
                                  hp_advantage(scenario, approach->battle, piece->team, count));
}

/* Why the way is of no use from any tile, or null. */
static const char *way_refusal(const Approach *approach, int way) {
    const Rules *rules = approach->scenario->rules;
    if (is_use(approach) && way != WAY_OBJECT) {
        return N_("Only a gate can be broken.");
    }
    if (way == WAY_TERCET) {
        return tercet_refusal(rules, self_of(approach));
    }
    const Move *move = way < MOVE_SLOTS ? squad_move(rules, &self_of(approach)->squad, way) : NULL;
    bool is_futile =
        move && target_is_tile(approach->target) &&
        !ground_responds(approach->scenario, approach->battle, approach->target.tile, move);
    return is_futile ? N_("This move would do nothing to that tile.") : NULL;
}

const char *approach_best(const Approach *approach, int way, const Reach *reach, Plan *out) {
    const char *refusal = way_refusal(approach, way);
    if (refusal) {
        return refusal;
    }
    const Piece *piece = self_of(approach);
    refusal = N_("The target is out of range.");
    int best = 0;
    Tile tile;
    for (int cursor = 0; reach_next_stop(reach, &cursor, &tile);) {
        bool can_go = !(piece->flags & PIECE_MOVED) || tile_equal(tile, piece->at);
        if (!can_go || !is_in_range(approach, way, tile)) {
            continue;
        }
        Plan plan;
        Battle copy;
        const char *fault = approach_from(approach, way, tile, &plan, &copy);
        if (fault) {
            refusal = refusal ? fault : NULL;
            continue;
        }
        int score = tile_score(approach, way, &plan, &copy, reach_spent(reach, tile));
        if (refusal || score > best) {
            refusal = NULL;
            best = score;
            *out = plan;
        }
    }
    return refusal;
}

bool approach_exists(const Approach *approach, int way, const Reach *reach) {
    if (way_refusal(approach, way)) {
        return false;
    }
    Tile tile;
    for (int cursor = 0; reach_next_stop(reach, &cursor, &tile);) {
        Plan plan;
        Battle before;
        if (!approach_from(approach, way, tile, &plan, &before)) {
            return true;
        }
    }
    return false;
}
